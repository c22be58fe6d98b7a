import { gatesOf } from '../model/policy.ts';
import { type Change, type Report, VERDICTS, type Verdict } from '../model/report.ts';
import type { Direction, Run } from '../model/run.ts';

/** The chance that a run of unchanged code has any interval that misses the truth. */
const FAMILY_ERROR_RATE = 0.01;

/** Keeps 100 → 105 from missing a 5% threshold by a rounding error. */
const ROUNDING = 1e-12;

/** Bonferroni's share of the error rate for each end of each interval. */
export function alphaFor(comparisons: number, errorRate: number = FAMILY_ERROR_RATE): number {
  return errorRate / 2 / Math.max(comparisons, 1);
}

/** The shards of a suite make one verdict, so each counts the others' gates as equal to its own. */
export function alphaForRun({ benchmarks, shard }: Run): number {
  return alphaFor(benchmarks.flatMap(gatesOf).length * (shard?.total ?? 1));
}

export function verdictOfMove(rose: boolean, better: Direction): Verdict {
  if (better === 'unknown') return 'inconclusive';
  return rose === (better === 'higher') ? 'improved' : 'regressed';
}

export function verdictOf({ estimate, low, high }: Change, threshold: number, better: Direction): Verdict {
  if ((low > 0 || high < 0) && Math.abs(estimate) >= threshold - ROUNDING) return verdictOfMove(estimate > 0, better);
  return low >= -threshold && high <= threshold ? 'unchanged' : 'inconclusive';
}

/** The most pressing of a report's verdicts. A broken limit counts as a regression. */
export function overallVerdict({ run, comparisons, limits }: Pick<Report, 'run' | 'comparisons' | 'limits'>): Verdict {
  const found = new Set(comparisons.map(({ verdict }) => verdict));
  if (run.benchmarks.some(({ state }) => state === 'failed')) found.add('failed');
  if (limits.some(({ passed }) => !passed)) found.add('regressed');
  return VERDICTS.find((verdict) => found.has(verdict)) ?? 'new';
}
