import type { BenchmarkConfig } from '../../../config/config.ts';
import { INSTRUCTIONS } from '../../../model/metrics.ts';
import { nameMatcher } from '../../../model/name-glob.ts';
import { kindOf } from '../../../workloads/kinds.ts';

export const COUNTED = 'counted';
/** The default budget for counts is this many times that for times. */
export const SLOWDOWN = 10;
/** A suite's rule may have a glob of its cases before the metric. */
const SELECTOR = new RegExp(`^(?:(.*\\S) *[ .])?${INSTRUCTIONS}$`);

/** Whether a gate or a limit asks for the instructions of this result, or without one, of any. */
export function wantsCounts(benchmark: BenchmarkConfig, result?: string): boolean {
  const { gates = [], limits = [] } = benchmark.policy;
  const asks = ({ metric }: { metric: string }): boolean => {
    const [isCount, glob] = SELECTOR.exec(metric) ?? [];
    return isCount !== undefined && (glob === undefined || result === undefined || nameMatcher(glob)(result));
  };
  return kindOf(benchmark).canBeCounted === true && [...gates, ...limits].some(asks);
}
