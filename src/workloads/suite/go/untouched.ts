// Proves that a Go benchmark runs nothing that differs between two sides. What cannot be decided is touched.
import { MeasurementError } from '../../../model/errors.ts';
import { groupBy } from '../../../model/group-by.ts';
import { type Part, readSources, type Sources } from './declarations.ts';
import { areBuiltAlike, editedPackages, type GoPackage, listBinaries, type TestBinary } from './untouched-builds.ts';
import { Reach } from './untouched-reach.ts';
import { buildRecorder } from './untouched-recorder.ts';
import type { GoSide } from './untouched-side.ts';

export type { GoSide };

export interface GoCase {
  name: string;
  importPath: string;
  /** The package's, on the own side. */
  folder: string;
  /** The top-level function, such as `BenchmarkMul`. */
  benchmark: string;
  /** They make the test binary run exactly this case, for its usual work. */
  runFlags: string[];
}

/** The two sides' test binaries for one package, which differ in nothing but Go source. */
interface Twins {
  importPath: string;
  cases: GoCase[];
  own: TestBinary;
  other: TestBinary;
  /** The own side's packages that are edited or depend on one that is, since no other can name what differs. */
  affected: GoPackage[];
}

/** A program that fails, or a file that cannot be read, proves nothing. */
async function unlessItFails<Found>({ place }: GoSide, work: () => Promise<Found[]>): Promise<Found[]> {
  try {
    return await work();
  } catch (error) {
    place.signal.throwIfAborted();
    const isOfSystem = (error as NodeJS.ErrnoException).syscall !== undefined;
    if (error instanceof MeasurementError || error instanceof SyntaxError || isOfSystem) return [];
    throw error;
  }
}

async function findTwins(ownSide: GoSide, otherSide: GoSide, all: GoCase[]): Promise<Twins[]> {
  const byPackage = groupBy(all, ({ importPath }) => importPath);
  const paths = [...byPackage.keys()];
  const [mine, theirs] = [await listBinaries(ownSide, paths), await listBinaries(otherSide, paths)];
  return [...byPackage].flatMap(([importPath, cases]) => {
    const [own, other] = [mine.get(importPath), theirs.get(importPath)];
    const edited = own && other && editedPackages(own, other);
    if (!own || !other || !edited) return [];
    // The benchmarks' own packages are among them, so that a record shows that the case did run.
    const isAffected = (each: GoPackage): boolean =>
      [importPath, `${importPath}_test`].includes(each.importPath) ||
      edited.some((path) => path === each.importPath || each.dependencies.includes(path));
    const affected = edited.length > 0 ? [...own.packages.values()].filter(isAffected) : [];
    return [{ importPath, cases, own, other, affected }];
  });
}

function filesOf({ affected, other }: Twins): string[] {
  return affected.flatMap(({ goFiles, importPath }) => [
    ...goFiles,
    ...(other.packages.get(importPath)?.goFiles ?? []),
  ]);
}

async function untouchedIn(side: GoSide, twins: Twins, sources: Sources): Promise<GoCase[]> {
  const { importPath, cases, own, other, affected } = twins;
  if (affected.length === 0) return cases;
  const reach = new Reach(own, other, affected, sources);
  const entriesOf = ({ benchmark }: GoCase): Part[] => reach.entriesOf(importPath, benchmark);
  // The source alone shows that most of the touched cases are, and they need no run.
  const candidates = cases.filter((each) => !reach.leadsToChange(entriesOf(each)));
  if (candidates.length === 0) return [];
  const record = await buildRecorder(side, importPath, affected, sources);
  const untouched: GoCase[] = [];
  for (const each of candidates) {
    const ran = await unlessItFails(side, () => record(each.folder, each.runFlags));
    const hasRun = entriesOf(each).some((entry) => ran.includes(entry));
    if (hasRun && !reach.leadsToChange(ran)) untouched.push(each);
  }
  return untouched;
}

/** The names of the cases that are proved untouched. */
export function untouchedGoCases(own: GoSide, other: GoSide, cases: GoCase[]): Promise<string[]> {
  return unlessItFails(own, async () => {
    if (cases.length === 0 || !(await areBuiltAlike(own, other))) return [];
    const allTwins = await findTwins(own, other, cases);
    const files = allTwins.flatMap(filesOf);
    const sources = files.length > 0 ? await readSources(own, files) : {};
    const untouched: GoCase[] = [];
    for (const twins of allTwins) untouched.push(...(await unlessItFails(own, () => untouchedIn(own, twins, sources))));
    return untouched.map(({ name }) => name);
  });
}
