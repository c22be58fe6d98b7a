// Gives the results of older runs the names that they have today.
import { heirBy, type Rename, renamedAll, renameId } from './renames.ts';
import { type Benchmark, type Run, UNKNOWN_TESTBED, wholeOf } from './run.ts';

type Renaming = (run: Run) => Run;

/** What github-action-benchmark called this benchmark, which leaves out a Go package, a Catch2 test case or a JMH mode. */
function importedNamesOf({ details }: Benchmark): string[] {
  return Array.isArray(details?.formerNames) ? details.formerNames.map((name) => String(name).normalize()) : [];
}

/** The results keep their order. */
function renamed(run: Run, heirOf: (name: string) => string): Run {
  const before = run.benchmarks.map(({ name }) => name);
  const after = renamedAll(before, heirOf);
  const benchmarks = run.benchmarks.map((result, at) => {
    const [name = result.name, whole] = [after[at], wholeOf(result)];
    if (name === result.name) return result;
    const details = whole === undefined ? result.details : { ...result.details, partOf: heirOf(whole) };
    return { ...result, name, entry: result.entry && heirOf(result.entry), details };
  });
  return { ...run, benchmarks };
}

/** A former name that two benchmarks claim joins neither. */
function fromImportedNames(current: Iterable<Benchmark>): Renaming {
  const heirs = new Map<string, string | undefined>();
  for (const benchmark of current) {
    for (const former of importedNamesOf(benchmark)) {
      const isContested = heirs.has(former) && heirs.get(former) !== benchmark.name;
      heirs.set(former, isContested ? undefined : benchmark.name);
    }
  }
  return (run) =>
    heirs.size > 0 && run.testbed.id === UNKNOWN_TESTBED ? renamed(run, (name) => heirs.get(name) ?? name) : run;
}

/**
 * Call it with each run's renames, newest first. A rename took place after the newest run that lacks it, which puts
 * a chain in order. A run that has it already has the new name, and may use the old one for something else.
 */
export function renamesSince(): (own: Rename[] | undefined) => Rename[][] {
  const seen = new Set<string>();
  const steps: Rename[][] = [];
  let unplaced: Rename[] = [];
  return (own = []) => {
    const held = new Set(own.map(renameId));
    const isLacking = (rename: Rename): boolean => !held.has(renameId(rename));
    if (unplaced.some(isLacking)) steps.unshift(unplaced.filter(isLacking));
    unplaced = [...unplaced.filter((each) => !isLacking(each)), ...own.filter((each) => !seen.has(renameId(each)))];
    for (const id of held) seen.add(id);
    // After a → b, the key of c lists both. A run that has had a → b may use a for something else.
    const isDue = (rename: Rename, _: number, step: Rename[]): boolean =>
      isLacking(rename) &&
      !step.some(({ from, to }) => to === rename.to && held.has(renameId({ from: rename.from, to: from })));
    return steps.map((step) => step.filter(isDue)).filter((step) => step.length > 0);
  };
}

/** The run then has these renames too, so that they are never made twice. */
export function afterRenames(stored: Run, steps: Rename[][]): Run {
  if (steps.length === 0) return stored;
  const run = steps.reduce((earlier, step) => renamed(earlier, heirBy(step)), stored);
  return { ...run, renames: [...(stored.renames ?? []), ...steps.flat()] };
}

/** For runs that are read newest first, from `head` back: gives each the names of those before it. */
export function underNewestNames(head?: Run): Renaming {
  const stepsFor = renamesSince();
  const heirs = new Map<string, Benchmark>();
  let fromImported = fromImportedNames([]);
  const rename: Renaming = (stored) => {
    const run = fromImported(afterRenames(stored, stepsFor(stored.renames)));
    const known = heirs.size;
    for (const benchmark of run.benchmarks)
      if (importedNamesOf(benchmark).length > 0 && !heirs.has(benchmark.name)) heirs.set(benchmark.name, benchmark);
    if (heirs.size > known) fromImported = fromImportedNames(heirs.values());
    return run;
  };
  if (head) rename(head);
  return rename;
}

/** One earlier run, under the names that `head` gives its results. */
export function underNamesOf(head: Run, earlier: Run): Run {
  return underNewestNames(head)(earlier);
}
