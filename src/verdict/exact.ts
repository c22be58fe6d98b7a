import type { Metric } from '../model/run.ts';
import { normalise } from '../model/units.ts';
import type { Finding, Series } from './series.ts';
import { verdictOf, verdictOfMove } from './verdict.ts';

/** One or two equal values are too easily a coincidence of rounding. */
export const FEWEST_AGREEING = 3;

/** How many observations these results hold, if all are the same. Otherwise 0. */
function agreeingObservations(metrics: Metric[]): number {
  const values = new Set<number | undefined>();
  let count = 0;
  for (const { summary } of metrics) {
    const { n = 1, p50, mean, min, max, stddev } = summary;
    if (stddev) return 0;
    for (const value of [p50 ?? mean, min, max]) if (value !== undefined) values.add(value);
    // Without its extremes, a summary shows only one value, however many it was made from.
    count += min !== undefined && max !== undefined ? n : 1;
  }
  return values.size === 1 ? count : 0;
}

/** A time or a rate always has noise, even where rounding hides it. */
export function isCountOrSize({ unit }: Metric): boolean {
  return unit.split('/').every((part) => normalise(1, part).unit !== 's');
}

/** Whether a series has no noise: it was declared so, or it is a count or a size on which each side always agrees. */
export function isExact(series: Series, base: Metric[], head: Metric[] = [series.metric]): boolean {
  if (series.metric.exact) return true;
  return (
    isCountOrSize(series.metric) && agreeingObservations(base) >= FEWEST_AGREEING && agreeingObservations(head) > 0
  );
}

/** Needs no statistics, but the threshold still applies. */
export function judgeExactly({ head, threshold, metric }: Series, base: number): Finding {
  if (base === 0)
    return { verdict: head === 0 ? 'unchanged' : verdictOfMove(head > 0, metric.better), base, notes: [] };
  const estimate = (head - base) / Math.abs(base);
  const change = { estimate, low: estimate, high: estimate };
  return { verdict: verdictOf(change, threshold, metric.better), base, change, notes: [] };
}
