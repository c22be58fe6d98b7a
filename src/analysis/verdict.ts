import { type Change, VERDICTS, type Verdict } from '../model/report.ts';
import type { Direction, Run } from '../model/run.ts';
import { gatesOf } from './series.ts';

/** The chance that a run of unchanged code has any interval that misses the truth. */
export const FAMILY_ERROR_RATE = 0.01;

/** Keeps 100 → 105 from missing a 5% threshold by a rounding error. */
const ROUNDING = 1e-12;

/** Bonferroni's share of the error rate for each end of each interval. */
export function tailFor(comparisons: number, errorRate: number = FAMILY_ERROR_RATE): number {
  return errorRate / 2 / Math.max(comparisons, 1);
}

/** The shards of a suite make one verdict, so each counts the others' gates as equal to its own. */
export function tailForRun({ benchmarks, shard }: Run): number {
  return tailFor(benchmarks.flatMap(gatesOf).length * (shard?.total ?? 1));
}

export function verdictOfMove(rose: boolean, better: Direction): Verdict {
  if (better === 'unknown') return 'inconclusive';
  return rose === (better === 'higher') ? 'improved' : 'regressed';
}

export function verdictOf({ estimate, low, high }: Change, threshold: number, better: Direction): Verdict {
  if ((low > 0 || high < 0) && Math.abs(estimate) >= threshold - ROUNDING) return verdictOfMove(estimate > 0, better);
  return low >= -threshold && high <= threshold ? 'unchanged' : 'inconclusive';
}

export function overallVerdict(verdicts: Verdict[]): Verdict {
  return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? 'new';
}
