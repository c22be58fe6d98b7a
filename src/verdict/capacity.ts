// A search that did not find the server's limit gives only a lower bound. These rules stop it being judged as a capacity.
import { CAPACITY, CAPACITY_BOUND, CAPACITY_RESOLUTION } from '../model/capacity.ts';
import { formatValue } from '../model/format.ts';
import { keeps } from '../model/limit.ts';
import { caution, type Note } from '../model/note.ts';
import type { Comparison } from '../model/report.ts';
import { type Benchmark, findMetric, type Gate, type Limit, type Metric } from '../model/run.ts';
import type { Pairing } from './judge-pairs.ts';
import type { Finding, Series } from './series.ts';
import { verdictOf } from './verdict.ts';

function boundOf(benchmark: Benchmark | undefined): Metric | undefined {
  return findMetric(benchmark, CAPACITY_BOUND);
}

function boundNote(side: string, { summary, unit }: Metric, consequence: string): Note {
  const bound = formatValue(summary.p50 ?? 0, unit);
  return caution('capacity-bound', `${side} capacity is known only to be at least ${bound}, so ${consequence}.`);
}

/** The row of a gate on a capacity that has only a bound. */
export function rowForBound(benchmark: Benchmark, { metric, statistic = 'p50' }: Gate): Comparison | undefined {
  const bound = metric === CAPACITY ? boundOf(benchmark) : undefined;
  if (!bound) return undefined;
  const values = { unit: bound.unit, base: null, head: null };
  const notes = [boundNote('The', bound, 'it is not compared')];
  return { benchmark: benchmark.name, metric, statistic, ...values, verdict: 'inconclusive', notes };
}

/** A bound can show that a capacity is above a limit, and nothing else. */
export function boundThatKeeps(benchmark: Benchmark, limit: Limit): Metric | undefined {
  const bound = limit.metric === CAPACITY && limit.operator[0] === '>' ? boundOf(benchmark) : undefined;
  return bound && keeps(limit, bound.summary[limit.statistic ?? 'p50'] ?? null) ? bound : undefined;
}

/** For a capacity with no stored values. One that is below the bound of the latest run is worth measuring in pairs. */
export function judgeByStoredBound(series: Series, latest: Benchmark | undefined): Finding | undefined {
  const { metric, benchmark, head, threshold } = series;
  const bound = metric.name === CAPACITY && latest?.workload === benchmark.workload ? boundOf(latest) : undefined;
  if (!bound) return undefined;
  const suspect = head < (bound.summary.p50 ?? 0) * (1 - threshold) || undefined;
  return { verdict: 'inconclusive', suspect, notes: [boundNote("The baseline's", bound, 'the change is not known')] };
}

/** Sides that hold the same rates in every round agree only as closely as those rates lie together. */
function atResolution({ threshold, metric }: Series, finding: Finding): Finding {
  if (!finding.change) return finding;
  const { estimate, low, high } = finding.change;
  const margin = (1 + estimate) * CAPACITY_RESOLUTION;
  const change = { estimate, low: Math.min(low, estimate - margin), high: Math.max(high, estimate + margin) };
  return { ...finding, change, verdict: verdictOf(change, threshold, metric.better) };
}

function withBoundAsCapacity(benchmark: Benchmark): Benchmark {
  const bound = boundOf(benchmark);
  if (!bound || findMetric(benchmark, CAPACITY)) return benchmark;
  return { ...benchmark, metrics: [{ ...bound, name: CAPACITY }] };
}

/** A head that stays below the base's bound has lost at least that much. No other verdict may rest on a bound. */
export function judgeCapacityPairs(series: Series, result: Pairing, judge: (result: Pairing) => Finding): Finding {
  const finding = atResolution(series, judge(result));
  const bound = boundOf(result.base);
  if (!result.base || !bound || !['inconclusive', 'new'].includes(finding.verdict)) return finding;
  const pairs = result.pairs.map((pair) => ({ ...pair, base: withBoundAsCapacity(pair.base) }));
  const least = atResolution(series, judge({ ...result, pairs, base: withBoundAsCapacity(result.base) }));
  if (least.verdict === 'regressed')
    return {
      ...least,
      standardError: undefined,
      notes: [boundNote("In some rounds the base's", bound, 'the loss may be larger')],
    };
  const note = boundNote("In some rounds the base's", bound, 'those are not compared');
  return { ...finding, verdict: 'inconclusive', notes: [note, ...(finding.change ? finding.notes : [])] };
}
