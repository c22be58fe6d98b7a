import {
  COHORT_METRICS,
  COMMAND_METRICS,
  HTTP_METRICS,
  LLM_METRICS,
  type MetricDefinitions,
} from '../model/metrics.ts';
import type { Gate } from '../model/run.ts';
import { type Amount, ConfigProblem, type KeyPath } from './config.ts';
import type { BenchmarkEntry } from './schema.ts';

export interface KindDefaults {
  metrics?: MetricDefinitions;
  gates?: Gate[];
  warmup: Amount;
  amount: Amount;
  /** The keys that only this kind takes. */
  keys: (keyof BenchmarkEntry)[];
}

const MEDIAN_LATENCY: Gate = { metric: 'latency', statistic: 'p50' };

const LOAD_KEYS: KindDefaults['keys'] = ['concurrency', 'rate', 'arrivals', 'allow-failures'];

export const KINDS = {
  command: {
    metrics: COMMAND_METRICS,
    gates: [MEDIAN_LATENCY],
    warmup: { iterations: 3, seconds: 5 },
    amount: { iterations: 30 },
    keys: ['uses-server', 'format', 'result-file', 'prefix', 'exact', 'better'],
  },
  http: {
    metrics: HTTP_METRICS,
    gates: [MEDIAN_LATENCY],
    warmup: { seconds: 1 },
    amount: { seconds: 3 },
    keys: LOAD_KEYS,
  },
  llm: {
    metrics: LLM_METRICS,
    gates: [
      MEDIAN_LATENCY,
      { metric: 'ttft', statistic: 'p50' },
      { metric: 'tpot', statistic: 'p50' },
      { metric: 'output_throughput' },
    ],
    warmup: { iterations: 2 },
    amount: { iterations: 16 },
    keys: [...LOAD_KEYS, 'cohort'],
  },
} satisfies Record<string, KindDefaults>;

export type Kind = keyof typeof KINDS;

/** Another tool does its own warm-up and repeats, and decides which metrics there are. */
export const FORMAT_DEFAULTS: KindDefaults = { warmup: { iterations: 0 }, amount: { iterations: 1 }, keys: [] };

export const COHORT_DEFAULTS: KindDefaults = {
  ...KINDS.llm,
  metrics: COHORT_METRICS,
  warmup: { iterations: 1 },
  amount: { iterations: 1 },
};

export function kindOf(entry: BenchmarkEntry, path: KeyPath): Kind {
  const names = Object.keys(KINDS) as Kind[];
  const [kind, second] = names.filter((name) => entry[name] !== undefined);
  if (!kind)
    throw new ConfigProblem(
      path,
      `this benchmark does not say what to measure. Give it one of: ${names.join(', ')}.`,
      true,
    );
  if (second)
    throw new ConfigProblem(
      [...path, second],
      `a benchmark has "${kind}" or "${second}", not both. Split it in two.`,
      true,
    );
  const own: KindDefaults['keys'] = KINDS[kind].keys;
  for (const other of names) {
    const stray = KINDS[other].keys.find((key) => entry[key] !== undefined && !own.includes(key));
    if (stray)
      throw new ConfigProblem(
        [...path, stray],
        `"${stray}" is for "${other}" benchmarks, and this one has "${kind}". Remove it.`,
        true,
      );
  }
  return kind;
}
