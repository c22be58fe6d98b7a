import { randomLcg, randomNormal } from 'd3-random';
import { gatesOf } from '../../src/model/policy.ts';
import { findMetric } from '../../src/model/run.ts';
import { quantilesOfSorted, summarise } from '../../src/stats/summary.ts';
import { buildReport } from '../../src/verdict/build-report.ts';
import { alphaFor } from '../../src/verdict/error-rates.ts';
import { judgePairs } from '../../src/verdict/judge-pairs.ts';
import { runWith } from './runs.ts';

export const [BASE_COMMIT, HEAD_COMMIT] = ['a1b2c3d', 'e4f5a6b'].map((start) => start.padEnd(40, '0'));

const LOWER = { unit: 's', better: 'lower' };
const DEFINITIONS = {
  latency: LOWER,
  ttft: LOWER,
  tpot: LOWER,
  throughput: { unit: 'req/s', better: 'higher' },
  output_throughput: { unit: 'tokens/s', better: 'higher' },
  server_peak_memory: { unit: 'B', better: 'lower' },
};
const REQUESTS_IN_A_ROUND = 10;

/** `valuesOf` gives a metric's values. Times have one for each request, and the rest one for each round. */
function resultOf(name, { base, policy, details }, valuesOf) {
  const metrics = Object.keys(base).map((metric) => {
    const values = valuesOf(metric);
    const quantiles = metric === 'latency' ? quantilesOfSorted(Float64Array.from(values).sort()) : undefined;
    return { name: metric, ...DEFINITIONS[metric], summary: summarise(values), quantiles };
  });
  return { name, state: 'ok', metrics, policy: policy ?? { gates: [{ metric: 'latency' }] }, details, notes: [] };
}

function measured(name, benchmark, rounds, normal) {
  const { base, factors = {}, noise = 0.005 } = benchmark;
  const [before, after] = [{}, factors].map((own) => {
    const byRound = Array.from({ length: rounds }, () => {
      const luck = Math.exp(noise * normal());
      const entries = Object.entries(base).map(([metric, level]) => {
        const centre = level * (own[metric] ?? 1) * luck;
        if (DEFINITIONS[metric] !== LOWER) return [metric, [centre]];
        const spread = (_, rank) => centre * Math.exp(0.03 * (rank - (REQUESTS_IN_A_ROUND - 1) / 2));
        return [metric, Array.from({ length: REQUESTS_IN_A_ROUND }, spread)];
      });
      return Object.fromEntries(entries);
    });
    return {
      whole: resultOf(name, benchmark, (metric) => byRound.flatMap((round) => round[metric])),
      rounds: byRound.map((round) => resultOf(name, benchmark, (metric) => round[metric])),
    };
  });
  const pairs = before.rounds.map((round, index) => ({ base: round, head: after.rounds[index] }));
  return { base: before.whole, head: after.whole, pairs };
}

export function inventedRun(benchmarks, fields = {}) {
  return runWith(
    {},
    {
      suite: 'api',
      commit: HEAD_COMMIT,
      repository: 'https://github.com/example/shop',
      launch: { env: [], server: { run: 'node server.js' }, rerun: 'pacenote run', pairable: true },
      benchmarks,
      ...fields,
    },
  );
}

/**
 * A report of invented pairs, judged by the real rules. Each benchmark gives the `base` level of its metrics, and may
 * give the `factors` by which the head differs, the `noise` of a round, a `policy` and `details`.
 */
export function pairedReport(benchmarks, { rounds = 12, extra = [] } = {}) {
  const normal = randomNormal.source(randomLcg(0.14))();
  const results = new Map(
    Object.entries(benchmarks).map(([name, each]) => [name, measured(name, each, rounds, normal)]),
  );
  const baseMetric = ({ name }, metric) => findMetric(results.get(name)?.base, metric.name);
  const run = inventedRun([...[...results.values()].map(({ head }) => head), ...extra]);
  Object.assign(run.launch, { rerun: 'pacenote run --against a1b2c3d', pairable: undefined });
  const gates = run.benchmarks.flatMap(gatesOf).length;
  return buildReport(run, {
    info: { kind: 'paired', name: 'base', runs: 1, commits: [BASE_COMMIT] },
    judge(series) {
      const pairing = {
        pairs: results.get(series.benchmark.name).pairs,
        seconds: 2 * rounds,
        setting: 'budget',
        gates,
      };
      return judgePairs(
        series,
        baseMetric(series.benchmark, series.metric).summary[series.statistic],
        pairing,
        alphaFor(1),
      );
    },
    baseMetric,
    notes: () => [],
  });
}

const served = (latency, more = {}) => ({
  base: { latency, throughput: 4 / latency, server_peak_memory: 88e6 },
  ...more,
});

export function shop(searchFactor = 1) {
  const policy = {
    gates: [{ metric: 'latency' }],
    limits: [{ metric: 'latency', statistic: 'p95', operator: '<', bound: 0.2, unit: 's' }],
  };
  return {
    search: served(0.0412, { policy, factors: { latency: searchFactor, throughput: 1 / searchFactor } }),
    product: served(0.0031),
    checkout: served(0.118),
  };
}

/** The head is slower under the two highest loads. */
export function llmSweep() {
  const policy = { gates: ['latency', 'ttft', 'tpot', 'output_throughput'].map((metric) => ({ metric })) };
  const loads = [1, 4, 16, 64].map((concurrency) => {
    const [ttft, tpot, factor] = [0.04 + 0.006 * concurrency, 0.011 + 0.0004 * concurrency, concurrency > 4 ? 1.2 : 1];
    const latency = ttft + 63 * tpot;
    const whole = (ttft + 63 * tpot * factor) / latency;
    const throughput = concurrency / latency;
    const base = { latency, ttft, tpot, throughput, output_throughput: 64 * throughput };
    const factors = { latency: whole, tpot: factor, throughput: 1 / whole, output_throughput: 1 / whole };
    return [`chat/concurrency=${concurrency}`, { base, factors, policy }];
  });
  return Object.fromEntries(loads);
}

/** An LLM benchmark's entry for `pairedReport`. Each side has its tokens a second for one user, and in all. */
export function tokenRates([oneUser, inAll], [headOneUser, headInAll], gated = ['tpot', 'output_throughput']) {
  return {
    base: { ttft: 0.05, tpot: 1 / oneUser, output_throughput: inAll },
    factors: { tpot: oneUser / headOneUser, output_throughput: headInAll / inAll },
    policy: { gates: gated.map((metric) => ({ metric })) },
  };
}

/** The base works on one request at a time, and the head on all of them. */
export function batchingTurnedOn() {
  const heads = { 1: [90, 84], 4: [62, 230], 16: [26, 385] };
  return Object.fromEntries(
    Object.entries(heads).map(([load, head]) => [`chat/concurrency=${load}`, tokenRates([90, 84], head)]),
  );
}
