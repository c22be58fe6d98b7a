import { MEMORY_GROWTH, SERVER_START_METRICS } from '../../../model/metrics.ts';
import type { Measure } from '../../../model/profile-measures.ts';
import type { Comparison } from '../../../model/report.ts';
import { isTimeOrRate } from '../../../model/units.ts';

/** The kind of profile that explains a metric, besides times and rates. `probeFor` and `heapProfilerFor` have the profilers. */
const MEASURE_BY_METRIC = new Map<string, Measure>([
  ['B/op', 'allocated'],
  ['allocs/op', 'allocations'],
  ['alloc_bytes', 'allocated'],
  ['alloc_count', 'allocations'],
  ['max_alloc_bytes', 'peak'],
  ['peak_memory', 'peak'],
  ['server_peak_memory', 'peak'],
  [MEMORY_GROWTH, 'retained'],
]);

/** Nothing for a metric that no profile can explain. A server's start is never profiled. */
export function measureOf({
  metric,
  unit,
  method,
}: Pick<Comparison, 'metric' | 'unit' | 'method'>): Measure | undefined {
  if (method === 'counted') return 'instructions';
  if (Object.hasOwn(SERVER_START_METRICS, metric)) return undefined;
  return MEASURE_BY_METRIC.get(metric) ?? (isTimeOrRate(unit) ? 'time' : undefined);
}
