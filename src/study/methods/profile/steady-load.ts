import type { BenchmarkConfig } from '../../../config/config.ts';
import { CAPACITY, CAPACITY_BOUND } from '../../../model/capacity.ts';
import { type Benchmark, findMetric } from '../../../model/run.ts';
import type { LoadShape } from '../../../workloads/load/settings.ts';

/** Of the weaker side's capacity. The rest is room for the profiler's own work. */
const SHARE_OF_CAPACITY = 0.5;
const SECONDS = 1;

export type SteadyLoad = Pick<BenchmarkConfig, 'capacity' | 'warmup' | 'amount'> & Pick<LoadShape, 'rate'>;

/** A search has no load of its own to profile. This gives it one rate, which all of these results held. */
export function steadyLoadFor(benchmark: BenchmarkConfig, results: (Benchmark | undefined)[]): SteadyLoad | undefined {
  const { capacity, rate } = benchmark as BenchmarkConfig & LoadShape;
  if (!capacity || !rate) return undefined;
  const held = results.flatMap(
    (result) => (findMetric(result, CAPACITY) ?? findMetric(result, CAPACITY_BOUND))?.summary.p50 ?? [],
  );
  const perSecond = SHARE_OF_CAPACITY * Math.min(...held);
  return {
    capacity: undefined,
    rate: { ...rate, perSecond },
    warmup: capacity.warmup,
    amount: { iterations: Math.ceil(perSecond * SECONDS) },
  };
}
