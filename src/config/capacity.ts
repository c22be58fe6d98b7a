import type * as z from 'zod';
import { CAPACITY, CAPACITY_METRICS, type Condition } from '../model/capacity.ts';
import type { MetricDefinitions } from '../model/metrics.ts';
import { type BenchmarkConfig, ConfigProblem, type KeyPath } from './config.ts';
import { readGates, readLimit } from './policy.ts';
import type { BenchmarkEntry } from './schema.ts';
import { mapping, oneOrMore, rate, text } from './values.ts';

export const capacitySchema = mapping({
  while: oneOrMore(text).describe('What must hold at a rate, such as `latency.p99 < 50ms`.'),
  'min-rate': rate.optional().describe('The lowest rate to try, usually 1/s by default.'),
  'max-rate': rate.optional().describe('The highest rate to try. Set it for a server that others depend on.'),
});

const JUDGED: MetricDefinitions = { [CAPACITY]: CAPACITY_METRICS[CAPACITY] };
/** These follow from the rate or the length of an attempt, and not from how well the server keeps up. */
const SET_BY_THE_RATE = /throughput|goodput|^total_|^(dropped|events|bytes)$/;

function readCondition(written: string, path: KeyPath, metrics: MetricDefinitions): Condition {
  const { statistic = 'p50', ...limit } = readLimit(written, path, metrics);
  if (SET_BY_THE_RATE.test(limit.metric)) {
    const complaint = `${limit.metric} follows from the rate that is tried. Bound a time, such as: latency.p99 < 50ms`;
    throw new ConfigProblem(path, complaint);
  }
  return { ...limit, statistic, unit: metrics[limit.metric]?.unit ?? limit.unit };
}

/** What `entry` is read as by the rules for every benchmark. Its gates and limits are on the search's result. */
export function withoutJudging(entry: BenchmarkEntry): BenchmarkEntry {
  return { ...entry, gate: undefined, limits: undefined };
}

/** Makes a benchmark into a search, which decides for itself when to send how much. `metrics` are its kind's. */
export function asSearch(
  benchmark: BenchmarkConfig,
  entry: BenchmarkEntry,
  metrics: MetricDefinitions,
): BenchmarkConfig {
  const path = ['benchmarks', benchmark.key];
  const {
    while: written,
    'min-rate': minRate,
    'max-rate': maxRate,
  } = entry.capacity as z.output<typeof capacitySchema>;
  if (minRate && maxRate && minRate > maxRate)
    throw new ConfigProblem([...path, 'capacity', 'min-rate'], '"min-rate" is above "max-rate". Swap them.');
  const conditions = written.map((each, at) => readCondition(each, [...path, 'capacity', 'while', at], metrics));
  const { warmup, amount, amountIsSet, policy } = benchmark;
  return {
    ...benchmark,
    capacity: { conditions, minRate, maxRate, warmup, amount: amountIsSet ? amount : {} },
    warmup: { iterations: 0 },
    amount: {},
    amountIsSet: false,
    policy: {
      threshold: policy.threshold,
      ...readGates(entry.gate, [{ metric: CAPACITY }], [...path, 'gate'], JUDGED),
      limits: entry.limits?.map((limit, at) => readLimit(limit, [...path, 'limits', at], JUDGED)),
    },
  };
}
