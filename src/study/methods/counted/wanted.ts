import type { BenchmarkConfig } from '../../../config/config.ts';
import { INSTRUCTIONS } from '../../../model/metrics.ts';
import { nameMatcher } from '../../../model/name-glob.ts';
import { kindOf } from '../../../workloads/kinds.ts';

export const COUNTED = 'counted';
/** The default budget for counts is this many times that for times. */
export const SLOWDOWN = 10;
/** Counts that this many pairs cannot settle vary as much as times do, and cost far more. */
export const MOST_COUNTS = 20;
/** A suite's rule may have a glob of its cases before the metric. */
const SELECTOR = new RegExp(`^(?:(.*\\S) *[ .])?${INSTRUCTIONS}$`);

/** Whether a gate or a limit asks for the instructions of this result, or without one, of any. */
export function wantsCounts(benchmark: BenchmarkConfig, result?: string): boolean {
  // A suite with no gates of its own does not take over the base's, which still judge it.
  const rules = (benchmark.judgedBy ?? [benchmark]).flatMap(({ policy: { gates = [], limits = [] } }) => [
    ...gates,
    ...limits,
  ]);
  const asks = ({ metric }: { metric: string }): boolean => {
    const [isCount, glob] = SELECTOR.exec(metric) ?? [];
    return isCount !== undefined && (glob === undefined || result === undefined || nameMatcher(glob)(result));
  };
  return kindOf(benchmark).canBeCounted === true && rules.some(asks);
}
