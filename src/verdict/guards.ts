import { TOTAL_CPU_TIME } from '../model/metrics.ts';
import { info } from '../model/note.ts';
import { DEFAULT_THRESHOLD, gatesOf, isCoveredBy, isTail } from '../model/policy.ts';
import { type Comparison, LARGE_CHANGE } from '../model/report.ts';
import { type Benchmark, findMetric, type Gate, type Statistic } from '../model/run.ts';
import { isTimeOrRate } from '../model/units.ts';
import { RUNS_FOR_OWN_NOISE } from '../stats/prediction.ts';
import type { Judge } from './evidence.ts';
import { compareSeries, seriesFor } from './series.ts';

const RATES = ['throughput', 'output_throughput'];
const CPU_TIMES = ['cpu_time', 'server_cpu_time', TOTAL_CPU_TIME];
const SIZES = ['peak_memory', 'server_peak_memory'];
/** A process grows by whole pages and arenas, which are a large share of a small one. */
const LEAST_MEMORY_BYTES = 1e6;
const TAILED = ['latency', 'ttft'];
/** Each percentile, with the number of samples that it needs for five of them to lie beyond it. */
const TAILS: [Statistic, number][] = [
  ['p99', 500],
  ['p95', 100],
];

/** A guard is a wide gate that every benchmark has, unless that value has a gate of its own or is switched off. */
function guardsOf(benchmark: Benchmark): Gate[] {
  // A search for capacity puts another load on each side.
  if (benchmark.state === 'failed' || benchmark.details?.curve) return [];
  const tails = TAILED.flatMap((metric) => {
    const summary = findMetric(benchmark, metric)?.summary ?? {};
    // A tool that gives no count is trusted with the percentiles that it gives.
    const [statistic] = TAILS.find(([tail, needed]) => tail in summary && (summary.n ?? needed) >= needed) ?? [];
    return statistic ? { metric, statistic } : [];
  });
  const gates = gatesOf(benchmark);
  const [total, ofServer] = [TOTAL_CPU_TIME, 'server_cpu_time'].map((name) => findMetric(benchmark, name)?.summary.p50);
  return [...[...RATES, ...CPU_TIMES, ...SIZES].map((metric) => ({ metric })), ...tails]
    .filter((guard) => !gates.some((gate) => gate.metric === guard.metric && (isTail(gate) || !isTail(guard))))
    .filter(({ metric }) => metric !== TOTAL_CPU_TIME || total !== ofServer)
    .filter((guard) => !isCoveredBy(benchmark.policy?.off, guard))
    .map((guard) => ({ ...guard, threshold: LARGE_CHANGE }));
}

/** The noise that a short history assumes is a median time's. That of a tail or of CPU time is far higher. */
function knowsNoise(guard: Gate, { pairs, recent = [] }: Comparison): boolean {
  return (
    pairs !== undefined || recent.length > RUNS_FOR_OWN_NOISE || !(isTail(guard) || CPU_TIMES.includes(guard.metric))
  );
}

function isFar({ change }: Comparison): boolean {
  return change !== undefined && (change.low > LARGE_CHANGE || change.high < -LARGE_CHANGE);
}

/** A guard is `regressed` only when its whole interval lies beyond its threshold. Short of that it is a suspect. */
export function judgeGuards(benchmark: Benchmark, evidence: Judge): Comparison[] {
  return guardsOf(benchmark).flatMap((guard) => {
    const series = seriesFor(benchmark, guard);
    if (!series) return [];
    const found = compareSeries(series, evidence.judge(series));
    const { verdict } = found;
    if (verdict !== 'regressed') return verdict === 'improved' ? { ...found, verdict: 'unchanged' } : found;
    const key = guard.statistic ? `${guard.metric}.${guard.statistic}` : guard.metric;
    const note = info(
      'guard',
      `Throughput, tail latency, CPU time and peak memory may not get over 25% worse. To change that, give it a threshold under "gate", or switch it off with \`gate: { ${key}: off }\`.`,
    );
    if (isFar(found) && knowsNoise(guard, found)) return { ...found, notes: [note, ...found.notes] };
    return { ...found, verdict: 'inconclusive', suspect: true, possible: isFar(found) || undefined };
  });
}

/** Leaves out the times and rates of a benchmark whose gates have regressed, as they would say the same again. */
export function guardsBeside(gated: Comparison[], benchmark: Benchmark, evidence: Judge): Comparison[] {
  // A scenario's pass holds its steps.
  const isOfSameWork = ({ benchmark: name }: Comparison): boolean =>
    [benchmark.name, benchmark.entry].includes(name) ||
    (benchmark.workload !== undefined && name.startsWith(`${benchmark.name}/`));
  const isSlower = gated.some((each) => isOfSameWork(each) && each.verdict === 'regressed' && isTimeOrRate(each.unit));
  return judgeGuards(benchmark, evidence).filter(({ metric }) => !isSlower || SIZES.includes(metric));
}

/** A report shows a guard only when it regressed, or when stored runs show that much but cannot prove it. */
export function isShown(guard: Comparison): boolean {
  return guard.verdict === 'regressed' || (guard.possible === true && isFar(guard));
}

/** Whether a guard on memory fails nothing, but has its whole interval beyond the usual threshold, in either direction. */
export function isMemoryChange(guard: Comparison): boolean {
  const { metric, base, change } = guard;
  if (!SIZES.includes(metric) || !base || !change || isShown(guard)) return false;
  const proved = Math.max(change.low, -change.high);
  return proved > DEFAULT_THRESHOLD && proved * base > LEAST_MEMORY_BYTES;
}
