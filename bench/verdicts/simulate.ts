// Drives Pacenote's own decision code with timings that were recorded or generated, rather than measured now.
import { randomLcg, randomNormal } from 'd3-random';
import type { Comparison } from '../../src/model/report.ts';
import { type Benchmark, type Metric, RUN_SCHEMA, type Run } from '../../src/model/run.ts';
import { buildReport } from '../../src/verdict/build-report.ts';
import { alphaFor } from '../../src/verdict/error-rates.ts';
import { judgeByHistory } from '../../src/verdict/judge-history.ts';
import { judgePairs } from '../../src/verdict/judge-pairs.ts';
import type { Finding, Series } from '../../src/verdict/series.ts';
import { storedEvidence } from '../../src/verdict/stored.ts';

/** Gives the next timing, whichever side asks for it. */
export type Timings = () => number;

function latencyOf(p50: number): Metric {
  return { name: 'latency', unit: 's', better: 'lower', summary: { p50 } };
}

export function benchmarkOf(p50: number, name = 'series'): Benchmark {
  return { name, state: 'ok', metrics: [latencyOf(p50)], notes: [] };
}

export function seriesOf(head: number, threshold: number): Series {
  return { benchmark: benchmarkOf(head), metric: latencyOf(head), statistic: 'p50', head, threshold };
}

export function runOf(values: Record<string, number>): Run {
  const benchmarks = Object.entries(values).map(([name, value]) => benchmarkOf(value, name));
  return {
    schema: RUN_SCHEMA,
    id: 'run',
    suite: 'simulated',
    commit: null,
    branch: null,
    startedAt: '',
    testbed: { id: 'one' },
    benchmarks,
    notes: [],
  };
}

/** The interval from so many pairs, at a chosen error rate. */
export function pairedFinding(next: Timings, factor: number, count: number, errorRate: number, gates = 1): Finding {
  const pairs = Array.from({ length: count }, () => ({
    base: benchmarkOf(next()),
    head: benchmarkOf(factor * next()),
  }));
  return judgePairs(
    seriesOf(factor, 0.05),
    1,
    { pairs, seconds: count, setting: 'iterations', gates },
    alphaFor(1, errorRate),
  );
}

/** A whole run against stored runs, oldest first, at the default threshold. */
export function simulateStored(earlier: Run[], head: Run): Comparison[] {
  return buildReport(head, storedEvidence(head, { kind: 'history', runs: earlier, notes: [] })).comparisons;
}

/** The interval for one value against stored ones, at a chosen error rate. */
export function storedFinding(earlier: number[], head: number, errorRate: number): Finding {
  return judgeByHistory(seriesOf(head, 0.05), earlier, alphaFor(1, errorRate));
}

export const NOISE_SHAPES = ['normal', 'skewed', 'two-mode', 'outliers'] as const;

export function generatedNoise(shape: (typeof NOISE_SHAPES)[number], seed: number): Timings {
  const random = randomLcg(seed);
  const normal = randomNormal.source(random)();
  const shapes: Record<typeof shape, Timings> = {
    normal: () => 1 + 0.03 * normal(),
    skewed: () => 1 + 0.05 * Math.exp(normal()),
    'two-mode': () => (random() < 0.3 ? 1.25 : 1) + 0.01 * normal(),
    outliers: () => (random() < 0.02 ? 3 : 1) + 0.02 * normal(),
  };
  return shapes[shape];
}

export function covers({ change }: Pick<Finding, 'change'>, truth: number): boolean {
  return change !== undefined && change.low <= truth && truth <= change.high;
}

/** The share of `trials` in which `happens`. */
export function rateOf(trials: number, happens: (trial: number) => boolean): number {
  return Array.from({ length: trials }, (_, trial) => happens(trial)).filter(Boolean).length / trials;
}
