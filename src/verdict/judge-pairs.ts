import { counted, formatPercent, formatSpan } from '../model/format.ts';
import { caution, info, type Note } from '../model/note.ts';
import type { Change } from '../model/report.ts';
import { type Benchmark, findMetric, type Metric } from '../model/run.ts';
import { type Interval, stretchedTo } from '../stats/interval.ts';
import { allowingForModes, pairedInterval, pairsNeeded, smallestProvable, standardErrorOf } from '../stats/paired.ts';
import { isExact, judgeExactly } from './exact.ts';
import type { Observations } from './observations.ts';
import { type Scale, scaleFor } from './scale.ts';
import { type Finding, readStatistic, type Series } from './series.ts';

/** Fewer pairs give no verdict: two or three agree too often by chance. */
export const FEWEST_PAIRS = 4;
/** Nobody makes a CI job longer than this for one benchmark, so no note advises it. */
const MOST_ADVISED_SECONDS = 15 * 60;

/** The names of the variant that is compared with, and of the one that is judged. */
export type VariantPair = [base: string, head: string];

/** One benchmark on both sides, measured at nearly the same moment. */
export interface Pair {
  base: Benchmark;
  head: Benchmark;
  /** Of a costly launch, which takes many. */
  turns?: Pair[];
  /** Whether its servers ran under the tracer, which may have slowed them. */
  wasWatched?: boolean;
}

/** What is known of launches that are too few to show their own spread. */
export interface FewLaunches {
  /** How long one takes. */
  seconds: number;
  /** Whether each side ran alone, and so met other noise than its partner. */
  areExclusive: boolean;
  stored?: Observations;
}

export interface Pairing {
  /** Over all its pairs. It may have failed, and is absent when the base has no such benchmark. */
  base?: Benchmark;
  pairs: Pair[];
  /** The time that they took, launches included. */
  seconds: number;
  /** The config key or the flag that would give more pairs. */
  setting: 'budget' | 'iterations' | 'rounds' | 'duration' | '--deadline';
  /** No setting gives more than these. */
  mostPairs?: number;
  /** The median `swingIn` of the run's gates, where it counts. */
  swing?: number;
  /** How many gates share the run's error rate. */
  gates?: number;
  launches?: FewLaunches;
}

function settlingMargin(size: number, margin: number, threshold: number): number {
  if (size >= threshold) return size;
  // A wide interval's estimate is mostly noise, and one right at the threshold will not stay there.
  return margin > threshold ? (2 * threshold) / 3 : Math.max(threshold - size, threshold / 3);
}

function settlingNote(
  { threshold }: Series,
  { estimate, low, high }: Change,
  pairs: number,
  pairing: Pairing,
  alpha: number,
): Note {
  const margin = (high - low) / 2;
  const more = pairsNeeded(pairs, margin, settlingMargin(Math.abs(estimate), margin, threshold), alpha) - pairs;
  const seconds = (more * pairing.seconds) / pairs;
  const reach = formatPercent(Math.max(margin, threshold, Math.expm1(smallestProvable(pairs, alpha, pairing.swing))));
  if (!(seconds <= MOST_ADVISED_SECONDS) || pairs + more > (pairing.mostPairs ?? Number.POSITIVE_INFINITY)) {
    const text = `The noise hides changes below about ${reach} in ${counted(pairs, 'pair')}, and a clear verdict would take too long.`;
    return info('too-noisy-to-settle', text);
  }
  return info(
    'more-pairs-needed',
    `With ${counted(pairs, 'pair')}, this run could see a change of about ${reach}. About ${formatSpan(seconds)} more (${counted(more, 'pair')}) would settle it: raise "${pairing.setting}".`,
  );
}

/**
 * Values that pool all samples hold noise that the pairs cancel, and may even differ in the other direction. So the base
 * is the head without the change. Where a value is zero or negative that could give an impossible base, so there
 * both values stand, and the interval is stretched to hold their difference.
 */
export function fromOneEstimate(series: Series, base: number, scale: Scale, move: Interval, isRatio: boolean): Finding {
  if (isRatio) return scale.judge(series, Number((series.head / Math.exp(move.estimate)).toPrecision(14)), move);
  return scale.judge(series, base, stretchedTo(scale.to(series.head) - scale.to(base), move));
}

interface Values {
  before: number[];
  after: number[];
  isExact: boolean;
}

/** Of the pairs in which both sides have the value. */
export function valuesIn(series: Series, pairs: Pair[]): Values {
  const [before, after, bases, heads]: [number[], number[], Metric[], Metric[]] = [[], [], [], []];
  for (const pair of pairs) {
    const [base, head] = [findMetric(pair.base, series.metric.name), findMetric(pair.head, series.metric.name)];
    const [was, is] = [base && readStatistic(base, series.statistic), head && readStatistic(head, series.statistic)];
    if (!base || !head || was === undefined || is === undefined) continue;
    before.push(was);
    after.push(is);
    bases.push(base);
    heads.push(head);
  }
  return { before, after, isExact: isExact(series, bases, heads) };
}

export function differencesOf({ before, after }: Values, { to }: Scale): number[] {
  return after.map((value, at) => to(value) - to(before[at] as number));
}

/** Whether three pairs in four are worse by more than the threshold, which one wild pair cannot hide. */
export function isWorseInMost({ metric, threshold }: Series, { before, after }: Values): boolean {
  const sign = { lower: 1, higher: -1, unknown: 0 }[metric.better];
  const worse = before.filter((was, at) => sign * ((after[at] as number) - was) > threshold * Math.abs(was));
  return 4 * worse.length >= 3 * before.length;
}

/** Each pair's move from the base to the head. Nothing where no noise can give a wrong verdict. */
export function movesIn(series: Series, pairs: Pair[]): number[] | undefined {
  const values = valuesIn(series, pairs);
  if (values.isExact || values.after.length === 0) return undefined;
  return differencesOf(values, scaleFor([...values.before, ...values.after]));
}

/** How far one side's values lie apart at most, on the log scale. Nothing when they do not, or one is not positive. */
export function swingIn(series: Series, pairs: Pair[]): number | undefined {
  const { before, after } = valuesIn(series, pairs);
  const swing = Math.max(...[before, after].map((side) => Math.log(Math.max(...side) / Math.min(...side))));
  return swing > 0 && Number.isFinite(swing) ? swing : undefined;
}

/**
 * `base` is the base side's value over all its pairs, as `series.head` is the head's. Each end of the interval misses
 * with the chance `alpha`. It leaves out zero only if it still does when that chance is shared among all the gates.
 */
export function judgePairs(series: Series, base: number, pairing: Pairing, alpha: number): Finding {
  const { gates = 1, swing, setting } = pairing;
  const values = valuesIn(series, pairing.pairs);
  const pairs = values.after.length;
  if (values.isExact) return { ...judgeExactly(series, base), pairs };
  if (pairs < FEWEST_PAIRS) {
    const text = `${counted(pairs, 'pair')} can never give a verdict. Set "${setting}" to at least ${FEWEST_PAIRS}, or remove it.`;
    return { verdict: 'inconclusive', base, pairs, notes: [caution('too-few-pairs', text)] };
  }
  const all = [...values.before, ...values.after];
  const [scale, isRatio] = [scaleFor(all), all.every((value) => value > 0)];
  const differences = differencesOf(values, scale);
  const own = pairedInterval(differences, alpha);
  const leavesOutZero = own.low > 0 || own.high < 0;
  const corrected = leavesOutZero && gates > 1 ? pairedInterval(differences, alpha / gates) : own;
  const { low, high } = allowingForModes(corrected, pairs, alpha / gates, swing);
  const finding = fromOneEstimate(
    series,
    base,
    scale,
    low > 0 || high < 0 ? own : { ...stretchedTo(0, own), estimate: own.estimate },
    isRatio,
  );
  if (isRatio) finding.standardError = standardErrorOf(own, pairs, alpha);
  if (finding.verdict === 'inconclusive' && finding.change) {
    // Proving a change takes the corrected interval, and clearing one does not.
    const isChange = Math.abs(finding.change.estimate) >= series.threshold;
    const needed = isChange ? alpha / gates : alpha;
    const { change = finding.change } = fromOneEstimate(
      series,
      base,
      scale,
      needed === alpha ? own : pairedInterval(differences, needed),
      isRatio,
    );
    finding.notes.push(settlingNote(series, change, pairs, pairing, needed));
    finding.suspect = isWorseInMost(series, values) || undefined;
  }
  return { ...finding, pairs };
}
