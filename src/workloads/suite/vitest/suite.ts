import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Masks } from '../../../formats/masks.ts';
import { Results } from '../../../formats/results.ts';
import { vitest } from '../../../formats/tools/vitest.ts';
import { type Benchmark, failedBenchmark, withTypedNotes } from '../../../model/run.ts';
import { shellQuote } from '../../../model/shell-quote.ts';
import type { Environment } from '../../../model/variables.ts';
import type { Place, Runner, Suite, Timing } from '../harness.ts';
import { type Resident, ResidentRunner } from '../resident.ts';
import { callOf } from '../run-program.ts';
import { casesIn, type VitestCase } from './cases.ts';
import type { Listed } from './listing.ts';
import { type Outcome, PLAN_VARIABLE, type Plan } from './plan.ts';

/** The warm-up is as long, and V8 needs about this much. */
const SECONDS_PER_RUN = 0.1;
/** V8 would take the pauses between runs for idleness, and start a full collection at a moment that no case chose. */
const V8_FLAGS = ['--no-memory-reducer'];
/** On one core, V8's helper threads only make it a matter of chance whether a compilation ends within the warm-up. */
const V8_FLAGS_ON_ONE_CORE = [...V8_FLAGS, '--single-threaded'];
/** Those that each shell sets for itself. */
const OF_THE_SHELL = /^(PACENOTE_MARKS|PWD|OLDPWD|SHLVL|_)$/;

function timingOf({ error, summary = {}, operations = 1, usage }: Outcome, { secrets }: Place): Timing {
  const results = new Results(new Masks(secrets));
  const { n: sampleCount, stddev: sd, p50: median, ...others } = summary;
  const benchmarks = [{ ...others, name: 'case', sampleCount, sd, median }];
  if (error === undefined) vitest.read({ files: [{ groups: [{ fullName: '', benchmarks }] }] }, results);
  else results.fail('case', error);
  return { result: withTypedNotes(results.benchmarks()[0] as Benchmark<string>), operations, usage };
}

/** Only the workers are counted. Vitest's own process would take a minute to start under Valgrind. */
function countedWorker({ countedNode, launcher = [] }: Place, node: string, folder: string): string | undefined {
  if (!countedNode) return undefined;
  const path = join(folder, 'worker');
  writeFileSync(path, `#!/bin/sh\n${callOf('exec', [...launcher, node, ...countedNode])} "$@"\n`, { mode: 0o755 });
  return path;
}

export class VitestSuite implements Suite {
  readonly cases: string[];
  readonly secondsPerRun = SECONDS_PER_RUN;
  readonly #listed: Listed;
  readonly #byName: Map<string, VitestCase>;
  /** What the user's script and package manager added to the environment. */
  readonly #variables: Environment;
  readonly #failed = new Set<string>();

  constructor(listed: Listed, { env, secrets }: Place) {
    const added = Object.entries(listed.launch.env).filter(
      ([key, value]) => value !== env[key] && !OF_THE_SHELL.test(key),
    );
    this.#listed = listed;
    this.#byName = new Map(casesIn(listed, secrets).map((each) => [each.name, each]));
    this.#variables = Object.fromEntries(added);
    this.cases = [...this.#byName.keys()];
  }

  open(place: Place, names: string[]): Runner {
    const resident: Resident = {
      subject: 'Vitest',
      start: (left, folder) => this.#start(place, left, folder),
      timingOf: (done) => timingOf(done, place),
    };
    const runner = new ResidentRunner(resident, place.countedNode ? { ...place, launcher: [] } : place, names);
    return {
      run: async (name, work) => {
        const { error } = this.#byName.get(name) as VitestCase;
        if (error !== undefined)
          return work.ready().then(() => ({ result: failedBenchmark(name, error), operations: 1 }));
        const timing = await runner.run(name, work);
        if (timing.result.error !== undefined) this.#failed.add(name);
        return timing;
      },
      close: () => runner.close(),
    };
  }

  /** Starts Vitest directly. The user's script may build first, which two starts in one checkout must not do at once. */
  #start(place: Place, names: string[], folder: string): { script: string; env: Environment } {
    const { words, cwd } = this.#listed.launch;
    const workerProgram = countedWorker(place, words[0] ?? '', folder);
    const planFile = join(folder, 'plan.json');
    writeFileSync(planFile, JSON.stringify({ ...this.#planFor(names, place), workerProgram }));
    const env = { ...this.#variables, [PLAN_VARIABLE]: planFile } as Record<string, string>;
    // The profiler's come on top of the script's.
    if (env.NODE_OPTIONS) env.NODE_OPTIONS = `${place.env.NODE_OPTIONS ?? ''} ${env.NODE_OPTIONS}`;
    return { script: callOf(`cd ${shellQuote(cwd)} && exec`, words), env };
  }

  #planFor(names: string[], { core }: Place): Plan {
    const { written, realFiles } = this.#listed;
    const workerFlags = [...this.#listed.workerFlags, ...(core === undefined ? V8_FLAGS : V8_FLAGS_ON_ONE_CORE)];
    const files = new Set(names.flatMap((name) => this.#byName.get(name)?.mark?.file ?? []));
    const tasks = [...this.#byName.values()].flatMap(({ name, mark, result }) => {
      if (!mark || !files.has(mark.file)) return [];
      const { file, key } = mark;
      return {
        file,
        key,
        name,
        isAvoided: this.#failed.has(name),
        result: realFiles.includes(file) ? result : undefined,
      };
    });
    return { workerFlags, written, serve: { files: [...files], tasks } };
  }
}
