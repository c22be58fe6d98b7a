// The rules of other gates, as their documentation describes them.
import { mean, median, sampleStandardDeviation } from 'simple-statistics';
import { studentCritical } from '../../src/stats/distributions.ts';
import { rankSumPValue } from '../../src/stats/rank-sum.ts';

/** Bencher's recommended threshold: the mean plus Student's t at 0.99 standard deviations, over 64 runs at most. */
export function tTestAlarm(earlier: number[], head: number): boolean {
  const window = earlier.slice(-64);
  return head > mean(window) + studentCritical(0.01, window.length - 1) * sampleStandardDeviation(window);
}

/** github-action-benchmark with `alert-threshold: 110%`: the latest run alone is the baseline. */
export function ratioAlarm(earlier: number[], head: number): boolean {
  return head > 1.1 * (earlier.at(-1) ?? head);
}

/** benchstat: a rank test at 5% for each benchmark, with no threshold and no correction. */
export function rankTestAlarm(base: number[], head: number[]): boolean {
  return median(head) > median(base) && rankSumPValue(base, head) < 0.05;
}
