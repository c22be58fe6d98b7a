import { LARGE_CHANGE } from '../model/report.ts';
import type { Finding } from './series.ts';

/** The chance that a run of unchanged code calls any gate `regressed` or `improved`. */
const ERROR_RATE = 0.01;

/** A possible regression may be wrong this many times as often as a proved one, which is in 3 runs of 100. */
export const POSSIBLE_FACTOR = 6;

/** Bonferroni's share of the error rate for each end of each interval. */
export function alphaFor(gates: number, errorRate: number = ERROR_RATE): number {
  return errorRate / 2 / Math.max(gates, 1);
}

/** Marks a large change that is `inconclusive`, but would be `regressed` at `POSSIBLE_FACTOR` times the error rate. */
export function withPossible(finding: Finding, judgeLoosely: () => Finding): Finding {
  const isLarge = finding.verdict === 'inconclusive' && Math.abs(finding.change?.estimate ?? 0) >= LARGE_CHANGE;
  return isLarge && judgeLoosely().verdict === 'regressed' ? { ...finding, possible: true } : finding;
}
