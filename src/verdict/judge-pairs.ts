import { FEWEST_PAIRS } from '../experiment/sampling.ts';
import { counted, formatPercent, formatSpan } from '../model/format.ts';
import { caution, info, type Note } from '../model/note.ts';
import type { Change } from '../model/report.ts';
import { type Benchmark, findMetric } from '../model/run.ts';
import { type Interval, stretchedTo } from '../stats/interval.ts';
import { allowingForModes, pairedInterval, pairsNeeded, smallestProvable, standardErrorOf } from '../stats/paired.ts';
import { isExact, judgeExactly } from './exact.ts';
import { type Scale, scaleFor } from './scale.ts';
import { type Finding, readStatistic, type Series } from './series.ts';

/** Nobody makes a CI job longer than this for one benchmark, so no note advises it. */
const MOST_ADVISED_SECONDS = 15 * 60;

/** One benchmark on both sides, measured at nearly the same moment. */
export interface Pair {
  base: Benchmark;
  head: Benchmark;
}

export interface Pairing {
  pairs: Pair[];
  /** The time that they took, launches included. */
  seconds: number;
  /** The config key that would give more pairs. */
  setting: 'budget' | 'iterations' | 'rounds' | 'duration';
  /** The `usualSwing` of the run's gates, where it counts. */
  swing?: number;
}

function settlingMargin(size: number, margin: number, threshold: number): number {
  if (size >= threshold) return size;
  // A wide interval's estimate is mostly noise, and one right at the threshold will not stay there.
  return margin > threshold ? 0.75 * threshold : Math.max(threshold - size, threshold / 3);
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
  if (!(seconds <= MOST_ADVISED_SECONDS)) {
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
function fromOneEstimate(series: Series, base: number, scale: Scale, move: Interval, isRatio: boolean): Finding {
  if (isRatio) return scale.judge(series, Number((series.head / Math.exp(move.estimate)).toPrecision(12)), move);
  return scale.judge(series, base, stretchedTo(scale.to(series.head) - scale.to(base), move));
}

/** `base` is the base side's value over all its pairs, as `series.head` is the head's. */
export function judgePairs(series: Series, base: number, pairing: Pairing, alpha: number): Finding {
  const usable = pairing.pairs.flatMap((pair) => {
    const [baseMetric, headMetric] = [pair.base, pair.head].map((benchmark) =>
      findMetric(benchmark, series.metric.name),
    );
    if (!baseMetric || !headMetric) return [];
    const [before, after] = [baseMetric, headMetric].map((metric) => readStatistic(metric, series.statistic));
    return before === undefined || after === undefined ? [] : { baseMetric, headMetric, before, after };
  });
  const pairs = usable.length;
  const sides = [usable.map(({ baseMetric }) => baseMetric), usable.map(({ headMetric }) => headMetric)] as const;
  if (isExact(series, ...sides)) return { ...judgeExactly(series, base), pairs };
  if (pairs < FEWEST_PAIRS) {
    const note = caution(
      'too-few-pairs',
      `${counted(pairs, 'pair')} can never give a verdict. Set "${pairing.setting}" to at least ${FEWEST_PAIRS}, or remove it.`,
    );
    return { verdict: 'inconclusive', base, pairs, notes: [note] };
  }
  const values = usable.flatMap(({ before, after }) => [before, after]);
  const scale = scaleFor(values);
  const differences = usable.map(({ before, after }) => scale.to(after) - scale.to(before));
  const interval = pairedInterval(differences, alpha);
  const isRatio = values.every((value) => value > 0);
  const finding = fromOneEstimate(
    series,
    base,
    scale,
    allowingForModes(interval, pairs, alpha, pairing.swing),
    isRatio,
  );
  if (isRatio) finding.standardError = standardErrorOf(interval, pairs, alpha);
  if (finding.verdict === 'inconclusive' && finding.change)
    finding.notes.push(settlingNote(series, finding.change, pairs, pairing, alpha));
  return { ...finding, pairs };
}
