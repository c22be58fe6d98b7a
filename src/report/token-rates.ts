// The two rates of an LLM's output that batching trades: tokens a second for one user, and in all.
import type { Comparison } from '../model/report.ts';
import { findMetric } from '../model/run.ts';
import type { Result } from './results.ts';

/** In tokens a second, on each side. */
export interface TokenRate {
  base: number;
  head: number;
  gate?: Comparison;
}

export interface TokenRates {
  oneUser: TokenRate;
  inAll: TokenRate;
}

function rateOf({ benchmark, gates, base: baseMetrics }: Result, metric: string): TokenRate | undefined {
  const gate = gates.find((each) => each.metric === metric && ['p50', 'mean'].includes(each.statistic));
  const base = gate ? gate.base : baseMetrics.find((each) => each.metric === metric)?.summary.p50;
  const head = gate ? gate.head : findMetric(benchmark, metric)?.summary.p50;
  if (!base || !head || base < 0 || head < 0) return undefined;
  return metric === 'tpot' ? { base: 1 / base, head: 1 / head, gate } : { base, head, gate };
}

/** Nothing unless both sides have both, for the same work. */
export function tokenRatesOf(result: Result): TokenRates | undefined {
  if (result.gates.some(({ verdict }) => verdict === 'incomparable' || verdict === 'failed')) return undefined;
  const speeds = [rateOf(result, 'tpot'), rateOf(result, 'decode_rate')];
  const oneUser = speeds.find((rate) => rate?.gate) ?? speeds[0];
  const inAll = rateOf(result, 'output_throughput');
  return oneUser && inAll && { oneUser, inAll };
}

export function hasProvedChange({ oneUser, inAll }: TokenRates): boolean {
  return [oneUser, inAll].some(({ gate }) => gate?.verdict === 'regressed' || gate?.verdict === 'improved');
}
