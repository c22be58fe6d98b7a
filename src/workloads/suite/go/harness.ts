import { seriesNames } from '../../../formats/identity.ts';
import { Masks } from '../../../formats/masks.ts';
import { inPackage } from '../../../formats/tools/go-names.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { groupBy } from '../../../model/group-by.ts';
import { ProcessScope } from '../../../system/process/scope.ts';
import type { Call, Harness, Place, Runner, Suite } from '../harness.ts';
import { WaitingShell } from '../waiting-shell.ts';
import { buildPackages, type GoPackage } from './build.ts';
import { benchTimeOf, type GoFlags, goCallIn, objectionToGoCall, readFlags } from './flags.ts';
import { flagsFor, functionOf, listCases, patternFor, scriptFor } from './listing.ts';
import { type GoCase, GoRunner } from './runner.ts';
import { MARKS } from './stopwatch.ts';
import { type GoSide, untouchedGoCases } from './untouched.ts';

/** Several of the system's time slices, so that two sides on one core take turns many times. */
const SECONDS_PER_RUN = 0.03;

class GoSuite implements Suite {
  readonly cases: string[];
  readonly secondsPerRun: number;
  readonly unlisted: string[];
  readonly programs: string[];
  readonly #side: GoSide;
  readonly #flags: GoFlags;
  readonly #byName: Map<string, GoCase>;

  constructor(side: GoSide, flags: GoFlags, found: GoCase[]) {
    const subjects = found.map(({ own: { importPath }, path }) => ({
      name: path === undefined ? importPath : inPackage(path, importPath),
    }));
    this.cases = seriesNames(subjects, new Masks(side.place.secrets));
    this.secondsPerRun = benchTimeOf(flags.own.benchtime ?? '')?.seconds ?? SECONDS_PER_RUN;
    this.unlisted = this.cases.filter((_, index) => found[index]?.path === undefined);
    this.programs = [...new Set(found.map(({ own }) => own.program))];
    this.#side = side;
    this.#flags = flags;
    this.#byName = new Map(found.map((each, index) => [this.cases[index] ?? '', each]));
  }

  open(place: Place): Runner {
    return new GoRunner(place, this.#byName, this.#flags);
  }

  async rehearse(place: Place, names: string[]): Promise<void> {
    const shell = new WaitingShell(place);
    try {
      for (const cases of groupBy(this.#runnable(names), ({ own }) => own.importPath).values()) {
        const paths = cases.map(({ path }) => (names.length < this.cases.length ? path : functionOf(path)));
        const flags = flagsFor(this.#flags, [...new Set(paths)].map(patternFor).join('|'), '1x');
        await shell.run(scriptFor(cases[0]?.own as GoPackage, flags), async () => {});
      }
    } finally {
      await shell.close();
    }
  }

  untouchedAmong(place: Place, other: this, names: string[]): Promise<string[]> {
    const cases = this.#runnable(names).map(({ name, own: { importPath, folder }, path }) => ({
      name,
      importPath,
      folder,
      benchmark: functionOf(path),
      runFlags: flagsFor(this.#flags, patternFor(path), this.#flags.own.benchtime ?? `${this.secondsPerRun}s`),
    }));
    // The other side was built while it was watched, perhaps, and at an earlier stage of the run.
    const otherPlace = { ...other.#side.place, launcher: undefined, signal: place.signal };
    return untouchedGoCases({ ...this.#side, place }, { ...other.#side, place: otherPlace }, cases);
  }

  #runnable(names: string[]): (GoCase & { name: string; path: string })[] {
    return names.flatMap((name) => {
      const { own, path } = this.#byName.get(name) as GoCase;
      return path === undefined ? [] : { name, own, path };
    });
  }
}

async function build({ program: go = 'go', args }: Call, place: Place, folder: string): Promise<Suite> {
  const flags = readFlags(args);
  const [scope, shell] = [new ProcessScope(place), new WaitingShell(place)];
  const found: GoCase[] = [];
  try {
    for (const own of await buildPackages(scope, go, flags, folder)) {
      const { cases = [], failure = own.error } = own.error === undefined ? await listCases(shell, own, flags) : {};
      found.push(...cases.map((listed) => ({ own, ...listed })));
      if (failure !== undefined) found.push({ own: { ...own, error: failure } });
    }
  } finally {
    await Promise.all([scope.close(), shell.close()]);
  }
  if (found.length === 0)
    throw new MeasurementError(
      'Go found no benchmark. Write a "func Benchmark…" in a _test.go file, or correct the packages and -bench in "args".',
    );
  return new GoSuite({ place, go, buildFlags: flags.build, folder }, flags, found);
}

/** `go test -bench`. */
export const go: Harness = {
  name: 'go',
  formats: ['go'],
  budgetPerCase: 2,
  marks: MARKS,
  callIn: goCallIn,
  objectionTo: objectionToGoCall,
  build,
};
