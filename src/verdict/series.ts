import { OUTPUT_COUNTS } from '../model/metrics.ts';
import type { Note } from '../model/note.ts';
import { gatesOf, thresholdOf } from '../model/policy.ts';
import type { Change, Comparison, Method, Verdict } from '../model/report.ts';
import { type Benchmark, centralStatistic, findMetric, type Gate, type Metric, type Statistic } from '../model/run.ts';

/** One gated number of the run being judged. */
export interface Series {
  benchmark: Benchmark;
  metric: Metric;
  statistic: Statistic;
  head: number;
  threshold: number;
}

/** What the evidence says of one series. */
export interface Finding {
  verdict: Verdict;
  /** With `head`, when another statistic than the gate's had to be compared. */
  statistic?: Statistic;
  head?: number;
  base?: number;
  change?: Change;
  recent?: number[];
  pairs?: number;
  method?: Method;
  standardError?: number;
  pValue?: number;
  suspect?: boolean;
  possible?: boolean;
  movedByLayout?: boolean;
  restates?: string;
  notes: Note[];
}

/** Nothing when the benchmark lacks what the gate names. */
export function seriesFor(benchmark: Benchmark, gate: Gate, flagThreshold?: number): Series | undefined {
  const found = findMetric(benchmark, gate.metric);
  if (!found) return undefined;
  const metric: Metric =
    found.better === 'unknown' && OUTPUT_COUNTS.includes(found.name) ? { ...found, better: 'lower' } : found;
  const statistic = gate.statistic ?? centralStatistic(metric.summary);
  const head = metric.summary[statistic];
  const threshold = thresholdOf(gate, benchmark.policy, flagThreshold);
  return head === undefined ? undefined : { benchmark, metric, statistic, head, threshold };
}

export function gatedSeries(benchmark: Benchmark): Series[] {
  return gatesOf(benchmark).flatMap((gate) => seriesFor(benchmark, gate) ?? []);
}

export function compareSeries(series: Series, { verdict, base, change, notes, ...support }: Finding): Comparison {
  const { benchmark, metric, statistic, head, threshold } = series;
  const identity = { benchmark: benchmark.name, metric: metric.name, statistic, unit: metric.unit };
  return { ...identity, base: base ?? null, head, change, threshold, verdict, ...support, notes };
}

/** The median and the mean stand in for each other, since some tools and trackers keep only one. */
export function readStatistic(metric: Metric, statistic: Statistic): number | undefined {
  const isCentral = statistic === 'p50' || statistic === 'mean';
  return metric.summary[statistic] ?? (isCentral ? metric.summary[centralStatistic(metric.summary)] : undefined);
}
