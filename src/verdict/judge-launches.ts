// Judges a server that is too costly to launch for every pair.
import { mean } from 'simple-statistics';
import { counted, formatPercent, formatSpan } from '../model/format.ts';
import { SERVER_START_METRICS } from '../model/metrics.ts';
import { caution, info, type Note } from '../model/note.ts';
import { LARGE_CHANGE } from '../model/report.ts';
import { normalCritical } from '../stats/distributions.ts';
import { stretchedTo } from '../stats/interval.ts';
import { ASSUMED_LAUNCH_SPREAD, type LaunchMove, launchInterval } from '../stats/launches.ts';
import { ASSUMED_NOISE, noiseMargins, RUNS_FOR_OWN_NOISE } from '../stats/prediction.ts';
import { medianOf } from '../stats/summary.ts';
import { judgeExactly } from './exact.ts';
import { levelStretches } from './judge-history.ts';
import {
  differencesOf,
  type FewLaunches,
  fromOneEstimate,
  isWorseInMost,
  type Pair,
  type Pairing,
  swingIn,
  valuesIn,
} from './judge-pairs.ts';
import { type Scale, scaleFor } from './scale.ts';
import type { Finding, Series } from './series.ts';

/** One pair could not show that its launches were odd ones. */
export const FEWEST_LAUNCH_PAIRS = 2;

/** The margin of one pair of launches, for any `alpha`. */
function expectedMargin(series: Series, scale: Scale, { stored }: FewLaunches, assumed: number) {
  const values = (stored?.comparable(series) ?? []).map(({ value }) => scale.to(value)).filter(Number.isFinite);
  const start = { name: 'server_start_time', ...SERVER_START_METRICS.server_start_time, summary: {} };
  const counts = stored?.comparable({ ...series, metric: start, statistic: 'p50' }) ?? [];
  // A run that pooled several launches has averaged some of their spread away.
  const widening = Math.sqrt(counts.length > 0 ? medianOf(counts.map(({ metric }) => metric.summary.n ?? 1)) : 1);
  const stretches = values.length > 0 ? levelStretches(values.map((value) => widening * value)) : [[0]];
  const margins = noiseMargins({ stretches, levelRuns: 1, resolution: 0 }, assumed);
  return { runs: values.length, at: (alpha: number): number => Math.max(...Object.values(margins(alpha))) };
}

function spreadNote({ seconds }: FewLaunches, runs: number, assumed: number): Note {
  const start = `A launch takes ${formatSpan(seconds)}, so each side took many turns in few launches. The interval allows for the spread between launches,`;
  if (runs >= RUNS_FOR_OWN_NOISE) return info('launch-spread-learnt', `${start} as ${runs} stored runs show it.`);
  const text = `${start} which is assumed to be ${formatPercent(assumed)} until ${RUNS_FOR_OWN_NOISE} stored runs show it.`;
  return caution(`launch-spread-assumed-${assumed}`, text);
}

/** An open guard is never shown, so the watched pair must not outvote what the others show of one. */
function isSuspect(series: Series, pairs: Pair[]): true | undefined {
  const heeded = series.threshold >= LARGE_CHANGE ? pairs.filter(({ wasWatched }) => !wasWatched) : pairs;
  return (heeded.length > 0 && isWorseInMost(series, valuesIn(series, heeded))) || undefined;
}

/** As `judgePairs`. The pair that was watched must bear a change out, but has no part in its estimate. */
export function judgeLaunches(
  series: Series,
  base: number,
  { pairs: given, gates = 1, setting }: Pairing,
  launches: FewLaunches,
  alpha: number,
): Finding {
  const kept = given.filter((pair) => valuesIn(series, [pair]).after.length > 0);
  const [values, pairs] = [valuesIn(series, kept), kept.length];
  if (values.isExact) return { ...judgeExactly(series, base), pairs };
  if (pairs < FEWEST_LAUNCH_PAIRS) {
    const text = `${counted(pairs, 'pair')} of launches can never give a verdict. Raise "${setting}".`;
    const suspect = isSuspect(series, kept);
    return { verdict: 'inconclusive', base, pairs, suspect, notes: [caution('too-few-pairs', text)] };
  }
  const all = [...values.before, ...values.after];
  const [scale, isRatio] = [scaleFor(all), all.every((value) => value > 0)];
  const moves = differencesOf(values, scale).map(
    (whole, at): LaunchMove => ({
      whole,
      turns: differencesOf(valuesIn(series, kept[at]?.turns ?? []), scale).filter(Number.isFinite),
    }),
  );
  // Without turns, nothing shows whether the machine was quiet.
  const assumed = moves.some(({ turns }) => turns.length > 1) ? ASSUMED_LAUNCH_SPREAD : ASSUMED_NOISE;
  const expected = expectedMargin(series, scale, launches, assumed);
  const estimate = mean(moves.filter((_, at) => !kept[at]?.wasWatched).map(({ whole }) => whole));
  const own = launchInterval(moves, expected.at(alpha), alpha);
  const { low, high } = launchInterval(moves, expected.at(alpha / gates), alpha / gates);
  // A side that ran alone may have met a slow spell, which is as large as those that the turns show.
  const swing =
    (launches.areExclusive &&
      swingIn(
        series,
        kept.flatMap((pair) => [pair, ...(pair.turns ?? [])]),
      )) ||
    0;
  const isProved = (low > 0 || high < 0) && Math.abs(own.estimate) > swing;
  const move = stretchedTo(estimate, isProved ? own : stretchedTo(0, own));
  const finding = fromOneEstimate(series, base, scale, move, isRatio);
  if (isRatio) finding.standardError = (move.high - move.low) / 2 / normalCritical(alpha);
  finding.notes.push(spreadNote(launches, expected.runs, assumed));
  if (finding.verdict === 'inconclusive') {
    const reach = formatPercent(Math.expm1(Math.max((high - low) / 2, swing)));
    const advice = setting === 'rounds' ? 'set "rounds" to 8 or more' : `raise "${setting}"`;
    const text = `With ${counted(pairs, 'pair')} of launches, this run could see a change of about ${reach}. To see a smaller one, ${advice}.`;
    finding.notes.push(info('more-launches-needed', text));
    finding.suspect = isSuspect(series, kept);
  }
  return { ...finding, pairs };
}
