// Drives Pacenote's own decision code with timings that were recorded or generated, rather than measured now.
import { randomLcg, randomNormal } from 'd3-random';
import { BALANCED_PAIRS, blockOrder } from '../../src/experiment/block-order.ts';
import { Sampling, type SamplingPlan } from '../../src/experiment/sampling.ts';
import type { Comparison } from '../../src/model/report.ts';
import { type Benchmark, type Metric, RUN_SCHEMA, type Run } from '../../src/model/run.ts';
import { buildReport } from '../../src/verdict/build-report.ts';
import { judgeByHistory } from '../../src/verdict/judge-history.ts';
import { judgePairs, type Pair } from '../../src/verdict/judge-pairs.ts';
import type { Finding, Series } from '../../src/verdict/series.ts';
import { storedEvidence } from '../../src/verdict/stored.ts';
import { usualSwing } from '../../src/verdict/usual-swing.ts';
import { alphaFor } from '../../src/verdict/verdict.ts';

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

export interface PairedSetting {
  /** Each pair takes one second of `plan.seconds`, so that is the most pairs. */
  plan: Omit<SamplingPlan, 'blocks'> & { pairs?: number };
  threshold: number;
  /** How many gates share the run's error rate. */
  gates: number;
  errorRate?: number;
}

/** One benchmark of an `--against` run, in which the head takes `factor` times as long. */
export function simulatePaired(next: Timings, factor: number, seed: unknown, setting: PairedSetting): Finding {
  const nextOrder = blockOrder(['base', 'head'], seed, BALANCED_PAIRS);
  const nextPair = (): [number, number] => {
    const [first, second] = [next(), next()];
    return nextOrder()[0] === 'head' ? [second, first * factor] : [first, second * factor];
  };
  return simulatePairs(nextPair, setting, factor);
}

export function simulatePairs(
  nextPair: () => [base: number, head: number],
  { plan, threshold, gates, errorRate }: PairedSetting,
  factor = 1,
): Finding {
  const sampling = new Sampling({ ...plan, blocks: plan.pairs });
  const pairs: Pair[] = [];
  const judge = (share: number): Finding =>
    judgePairs(
      seriesOf(factor, threshold),
      1,
      { pairs, seconds: pairs.length, setting: 'budget' },
      alphaFor(gates, errorRate) * share,
    );
  do {
    const [base, head] = nextPair();
    pairs.push({ base: benchmarkOf(base), head: benchmarkOf(head) });
  } while (!sampling.isDone(pairs.length, pairs.length, (share) => judge(share).verdict !== 'inconclusive'));
  return judge(sampling.share);
}

/** The verdicts of one run in which each of several gates has the same fixed number of pairs. */
export function simulateFewPairs(next: Timings, factors: number[], count: number): Finding[] {
  const results = factors.map((factor) => ({
    head: benchmarkOf(factor),
    pairs: Array.from({ length: count }, () => ({ base: benchmarkOf(next()), head: benchmarkOf(factor * next()) })),
  }));
  const swing = usualSwing(results);
  return results.map(({ pairs }, index) =>
    judgePairs(
      seriesOf(factors[index] ?? 1, 0.05),
      1,
      { pairs, swing, seconds: count, setting: 'iterations' },
      alphaFor(factors.length),
    ),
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

export function covers({ change }: Finding, truth: number): boolean {
  return change !== undefined && change.low <= truth && truth <= change.high;
}

/** The share of `trials` in which `happens`. */
export function rateOf(trials: number, happens: (trial: number) => boolean): number {
  return Array.from({ length: trials }, (_, trial) => happens(trial)).filter(Boolean).length / trials;
}
