import { type Measurement, type Tallies, tallyOf } from '../experiment/experiment.ts';
import type { Misfit } from '../experiment/one-core/fit.ts';
import { FEWEST_PAIRS, FIRST_LOOK } from '../experiment/sampling.ts';
import type { Block } from '../experiment/stage.ts';
import type { Tally } from '../experiment/tally.ts';
import type { TrialResult } from '../experiment/trial.ts';
import { CAPACITY } from '../model/capacity.ts';
import { groupBy } from '../model/group-by.ts';
import { isOneCoreGate, onOneCore, SERVER_METRICS } from '../model/metrics.ts';
import { caution } from '../model/note.ts';
import { gatesOf } from '../model/policy.ts';
import type { BaselineInfo, Method } from '../model/report.ts';
import { type Benchmark, findMetric, type Run } from '../model/run.ts';
import { judgeCapacityPairs } from './capacity.ts';
import type { Evidence } from './evidence.ts';
import { judgePairs, type Pair, type Pairing } from './judge-pairs.ts';
import { Observations, recentValues } from './observations.ts';
import { type Finding, readStatistic, type Series, seriesFor } from './series.ts';
import { usualSwing } from './usual-swing.ts';

/** What measuring both sides gave for one benchmark. */
export interface PairedResult extends Pairing {
  /** Over all its pairs. It may have failed, and is absent when the base has no such benchmark. */
  base?: Benchmark;
  /** The share of the error rate that its last look may use. */
  share: number;
  /** The pairs of a gate on CPU time in which the sides shared one core, or why there are none. */
  oneCore?: { pairs: Pair[]; share: number };
  misfit?: Misfit;
  lookingAt?: Method;
}

/** The names of the variant that is compared with, and of the one that is judged. */
export type VariantPair = [base: string, head: string];

function withoutBaseValue({ metric }: Series, base: Benchmark | undefined): Finding {
  if (!base) return { verdict: 'new', notes: [] };
  if (base.error) return { verdict: 'new', notes: [caution('failed-on-base', `It failed on the base: ${base.error}`)] };
  // Another tool may have gained a metric. A server's usage was there, and could not be counted.
  const verdict = metric.name in SERVER_METRICS ? 'inconclusive' : 'new';
  return {
    verdict,
    notes: [
      caution('no-base-value', [`The base gave no ${metric.name}.`, ...base.notes.map(({ text }) => text)].join(' ')),
    ],
  };
}

const SHARE_THAT_STANDS_OUT = 0.75;

/** Whether the head is worse by more than the threshold in most pairs, which one wild pair cannot hide. */
function standsOut({ metric, statistic, threshold }: Series, pairs: Pair[]): boolean {
  const worse = pairs.filter((pair) => {
    const [before, after] = [pair.base, pair.head].map((side) => {
      const found = findMetric(side, metric.name);
      return (found && readStatistic(found, statistic)) ?? Number.NaN;
    }) as [number, number];
    return (metric.better === 'higher' ? before - after : after - before) > threshold * Math.abs(before);
  });
  return (
    metric.better !== 'unknown' && pairs.length >= FEWEST_PAIRS && worse.length >= SHARE_THAT_STANDS_OUT * pairs.length
  );
}

function judgeAndScreen(series: Series, base: number, pairing: Pairing, alpha: number): Finding {
  const finding = judgePairs(series, base, pairing, alpha);
  return finding.verdict === 'inconclusive' && standsOut(series, pairing.pairs)
    ? { ...finding, suspect: true }
    : finding;
}

function judgeOnOneCore(series: Series, result: PairedResult, alpha: number): Finding | undefined {
  const { oneCore } = result;
  const [before, after] = [result.base, series.benchmark].map((side) =>
    findMetric(side, onOneCore(series.metric.name)),
  );
  const [base, head] = [before?.summary.p50, after?.summary.p50];
  if (!oneCore || !after || base === undefined || head === undefined) return undefined;
  const finding = judgeAndScreen(
    { ...series, metric: after, head },
    base,
    { ...result, ...oneCore },
    alpha * oneCore.share,
  );
  return { ...finding, head, method: 'one-core' };
}

/** Whether both cannot be true. Another size of the same sure change is no contradiction. */
function contradict(first: Finding, second: Finding): boolean {
  const [a, b] = [first.change, second.change];
  return a !== undefined && b !== undefined && first.verdict !== second.verdict && (a.low > b.high || b.low > a.high);
}

function judgeCpuTime(series: Series, base: number, result: PairedResult, alpha: number): Finding {
  const { misfit } = result;
  if (misfit?.isUnmeasurable) {
    const note = caution('cpu-time-unmeasurable', `CPU time cannot be judged, because ${misfit.reason}.`);
    return { verdict: 'inconclusive', base, notes: [note] };
  }
  const inTurn = judgeAndScreen(series, base, result, alpha * result.share);
  const precise = judgeOnOneCore(series, result, alpha);
  if (precise && !contradict(precise, inTurn)) return precise;
  const reason = precise
    ? 'the two methods contradict each other, as when the sides disturb each other'
    : misfit?.reason;
  if (reason === undefined) return inTurn;
  const text = `The sides took turns, which is less precise than sharing one core, because ${reason}.`;
  return { ...inTurn, method: 'in-turn', notes: [caution('not-on-one-core', text), ...inTurn.notes] };
}

function judgeMeasured(series: Series, result: PairedResult | undefined, alpha: number): Finding {
  const metric = findMetric(result?.base, series.metric.name);
  const base = metric && readStatistic(metric, series.statistic);
  if (!result || !metric || base === undefined) return withoutBaseValue(series, result?.base);
  if (result.base?.workload !== series.benchmark.workload) {
    return {
      verdict: 'incomparable',
      notes: [
        caution('cohort-sizes-differ', 'The two servers sized the cohort differently. Set "jobs" and "prompt-tokens".'),
      ],
    };
  }
  if (metric.unit !== series.metric.unit) {
    return {
      verdict: 'incomparable',
      notes: [caution('unit-differs', `The unit is ${metric.unit} on the base, and ${series.metric.unit} here.`)],
    };
  }
  return isOneCoreGate({ metric: metric.name, statistic: series.statistic })
    ? judgeCpuTime(series, base, result, alpha)
    : judgeAndScreen(series, base, result, alpha * result.share);
}

function judgePaired(series: Series, result: PairedResult | undefined, alpha: number): Finding {
  // Another tool may have a metric of this name, with no search behind it.
  if (!result || series.metric.name !== CAPACITY || !series.benchmark.details?.curve)
    return judgeMeasured(series, result, alpha);
  return judgeCapacityPairs(series, result, (each) => judgeMeasured(series, each, alpha));
}

/** Whether more pairs could change nothing. A metric of unknown direction has no verdict to wait for. */
function isSettled(head: Benchmark, result: PairedResult, alpha: number): boolean {
  const { oneCore, misfit, lookingAt } = result;
  return gatesOf(head).every((gate) => {
    const method: Method = oneCore && isOneCoreGate(gate) ? 'one-core' : 'in-turn';
    if (method !== lookingAt || (misfit?.isUnmeasurable && isOneCoreGate(gate))) return true;
    const series = seriesFor(head, gate);
    return (
      !series || series.metric.better === 'unknown' || judgePaired(series, result, alpha).verdict !== 'inconclusive'
    );
  });
}

/** Adds each series' stored values to other evidence, for the small trend alone. */
export function withRecentValues(evidence: Evidence, head: Run, stored: Run[]): Evidence {
  const observations = new Observations(head, stored);
  return {
    ...evidence,
    judge: (series, alpha) => ({
      ...evidence.judge(series, alpha),
      recent: recentValues(series, observations.comparable(series)),
    }),
  };
}

function byName(results: Benchmark[] = []): Map<string, Benchmark> {
  return new Map(results.map((result) => [result.name, result]));
}

/** By the result's name. */
function pairsIn(blocks: Block[], [base, head]: VariantPair): Map<string, Pair[]> {
  const pairs = blocks.flatMap((block) => {
    const bases = byName(block.get(base));
    return (block.get(head) ?? []).flatMap((after) => {
      const before = bases.get(after.name);
      return before ? { base: before, head: after } : [];
    });
  });
  return groupBy(pairs, (pair) => pair.head.name);
}

/** The results of one trial as pairs of two variants: one for each of the second one's results. */
export function pairedResults(
  tallies: Tallies,
  { benchmark, blocks, oneCore, ...rest }: TrialResult,
  variants: VariantPair,
): { head: Benchmark; result: PairedResult }[] {
  const [base, head] = variants.map((name) => tallyOf(tallies, name)) as [Tally, Tally];
  const bases = base.benchmarksOf(benchmark);
  const wholeFailure = base.errorOf(benchmark) === undefined ? undefined : bases[0];
  const [baseByName, inTurn, onCore] = [
    byName(bases),
    pairsIn(blocks, variants),
    pairsIn(oneCore?.blocks ?? [], variants),
  ];
  return head.benchmarksOf(benchmark).map((judged) => ({
    head: judged,
    result: {
      ...rest,
      base: wholeFailure ?? baseByName.get(judged.name),
      pairs: inTurn.get(judged.name) ?? [],
      oneCore: oneCore && { pairs: onCore.get(judged.name) ?? [], share: oneCore.share },
    },
  }));
}

/** Whether more blocks could change no verdict between these two variants. */
export function isTrialSettled(
  tallies: Tallies,
  trial: TrialResult,
  variants: VariantPair,
  alpha: number,
  isWanted: (result: Benchmark) => boolean = () => true,
): boolean {
  return pairedResults(tallies, trial, variants).every(
    ({ head, result }) => head.state === 'failed' || !isWanted(head) || isSettled(head, result, alpha),
  );
}

/** Judges one variant of a measurement against another. */
export function pairedEvidence({ tallies, trials }: Measurement, variants: VariantPair, info?: BaselineInfo): Evidence {
  const all = trials.flatMap((trial) => pairedResults(tallies, trial, variants));
  // With more pairs, sampling may have ended on a verdict, and that must stand.
  const few = all.filter(({ result }) => result.pairs.length < FIRST_LOOK.launches);
  const swing = usualSwing(few.map(({ head, result }) => ({ head, pairs: result.pairs })));
  for (const { result } of few) result.swing = swing;
  const results = new Map(all.map(({ head, result }) => [head.name, result]));
  return {
    info,
    latest: { benchmarks: tallyOf(tallies, variants[0]).benchmarks() },
    judge: (series, alpha) => judgePaired(series, results.get(series.benchmark.name), alpha),
    baseMetric({ name, workload }, metric) {
      const base = results.get(name)?.base;
      const found = findMetric(base, metric.name);
      return base?.workload === workload && found?.unit === metric.unit ? found : undefined;
    },
    notes: () => [],
  };
}
