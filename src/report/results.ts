import { groupBy } from '../model/group-by.ts';
import type { BaseMetric, Comparison, Report } from '../model/report.ts';
import type { Benchmark } from '../model/run.ts';

/** One benchmark, with all that the report knows of it. */
export interface Result {
  benchmark: Benchmark;
  gates: Comparison[];
  base: BaseMetric[];
}

export function resultsOf({ run, comparisons, baseMetrics = [] }: Report): Result[] {
  const gates = groupBy(comparisons, ({ benchmark }) => benchmark);
  const base = groupBy(baseMetrics, ({ benchmark }) => benchmark);
  return run.benchmarks.map((benchmark) => ({
    benchmark,
    gates: gates.get(benchmark.name) ?? [],
    base: base.get(benchmark.name) ?? [],
  }));
}
