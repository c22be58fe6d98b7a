import { underNewestNames } from '../model/former-names.ts';
import type { Benchmark, Run } from '../model/run.ts';
import { familyOf } from '../model/testbed-family.ts';
import type { HistoryDatabase } from './database.ts';
import { ancestorRuns, type Lineage, MOST_RUNS_READ } from './select-baseline.ts';

/** The nearest earlier commit at which a wanted result passed, on any CPU model of the run's testbed. */
export function lastMeasuredCommit(
  database: HistoryDatabase,
  run: Run,
  isWanted: (result: Benchmark) => boolean,
  lineage: Lineage,
): string | undefined {
  const earlier = ancestorRuns(database, run, lineage).filter(
    ({ commit, testbedLabel }) =>
      commit !== null && (commit !== run.commit || run.dirty) && (testbedLabel ?? undefined) === run.testbed.label,
  );
  // A trend follows one branch, so a commit of a branch that was merged would break its chain.
  const onBranch = earlier.filter(({ branch }) => branch === run.branch);
  const renamed = underNewestNames(run);
  const found = (onBranch.length > 0 ? onBranch : earlier).slice(-MOST_RUNS_READ).findLast(({ id }) => {
    const { testbed, benchmarks } = renamed(database.load(id));
    const hasPassed = benchmarks.some((result) => result.state === 'ok' && isWanted(result));
    return hasPassed && familyOf(testbed) === familyOf(run.testbed);
  });
  return found?.commit ?? undefined;
}
