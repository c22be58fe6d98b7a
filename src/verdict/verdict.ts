import { type Change, type Report, VERDICTS, type Verdict } from '../model/report.ts';
import type { Direction } from '../model/run.ts';

/** Keeps 100 → 105 from missing a 5% threshold by a rounding error. */
const ROUNDING = 1e-12;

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
