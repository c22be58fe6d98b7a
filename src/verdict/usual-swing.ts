import { gatesOf } from '../model/policy.ts';
import { type Benchmark, findMetric } from '../model/run.ts';
import { medianOf } from '../stats/summary.ts';
import type { Pair } from './judge-pairs.ts';
import { readStatistic, type Series, seriesFor } from './series.ts';

/** The logarithm of the largest value over the smallest. Not a number when one is absent. */
function rangeOf(results: Benchmark[], { metric, statistic }: Series): number {
  const values = results.map((result) => {
    const found = findMetric(result, metric.name);
    return (found && readStatistic(found, statistic)) ?? Number.NaN;
  });
  return Math.log(Math.max(...values) / Math.min(...values));
}

/**
 * How far one side's values lie apart in the median gate, on the log scale. A gate whose few pairs all met a slow mode
 * on the head shows no noise itself, but the other gates show that the machine has such a mode.
 */
export function usualSwing(results: { head: Benchmark; pairs: Pair[] }[]): number {
  const swings = results
    .flatMap(({ head, pairs }) =>
      gatesOf(head)
        .flatMap((gate) => seriesFor(head, gate) ?? [])
        .map((series) =>
          Math.max(
            ...(['base', 'head'] as const).map((side) =>
              rangeOf(
                pairs.map((pair) => pair[side]),
                series,
              ),
            ),
          ),
        ),
    )
    .filter((swing) => swing > 0 && Number.isFinite(swing));
  return swings.length > 0 ? medianOf(swings) : 0;
}
