// What the headline says on one morning: over a series as it is, and with its newest value made worse.
import type { TrendReport } from '../../src/model/trend.ts';
import { trendOutlook } from '../../src/report/trend/wording.ts';
import type { TrendSeries } from '../../src/trend/collect.ts';
import { runOf } from '../verdicts/simulate.ts';
import { FIRST_NIGHT, seriesOfRuns, trendAfter } from './nights.ts';

export interface Mornings {
  mornings: number;
  /** The share of them with an unconfirmed jump for the worse. */
  jumped: number;
  /** The share with one that did not become a regression within three commits of its place. */
  inVain: number;
  /** For each factor, the share on which the headline names the newest commit, once that is so much worse. */
  caught: number[];
}

export function hasJump(report: TrendReport): boolean {
  return trendOutlook(report).jumps.length > 0;
}

const MARGIN_MS = 3 * 86_400_000;

function isInVain(series: TrendSeries, commits: number): boolean {
  return trendOutlook(trendAfter(series, commits)).jumps.some(({ date }) => {
    const { changes, drifts } = trendAfter(series, series.places.length);
    return ![...changes, ...drifts].some(
      ({ verdict, since }) => verdict === 'regressed' && Math.abs(Date.parse(since) - Date.parse(date)) <= MARGIN_MS,
    );
  });
}

function catches(series: TrendSeries, commits: number, factor: number): boolean {
  const value = series.columns.value.with(commits - 1, (series.columns.value[commits - 1] ?? 0) * factor);
  const { alarms, jumps } = trendOutlook(trendAfter({ ...series, columns: { ...series.columns, value } }, commits));
  return jumps.length > 0 || alarms.some(({ date }) => date === series.line[commits - 1]?.date);
}

/** Looks at every `stride`th morning of each series, from a different start in each. */
export function scoreMornings(all: number[][], stride: number, factors: number[]): Mornings {
  const mornings = all.flatMap((values, index) => {
    const series = seriesOfRuns(values.map((value) => runOf({ a: value })));
    const nights = values
      .map((_, at) => at + 1)
      .filter((night) => night >= FIRST_NIGHT && (night + index) % stride === 0);
    return nights.map((night) => ({ series, night }));
  });
  const jumped = mornings.filter(({ series, night }) => hasJump(trendAfter(series, night)));
  // A share near 1 needs fewer mornings than one near 0.
  const tried = mornings.filter((_, index) => index % Math.ceil(mornings.length / 500) === 0);
  return {
    mornings: mornings.length,
    jumped: jumped.length / mornings.length,
    inVain: jumped.filter(({ series, night }) => isInVain(series, night)).length / mornings.length,
    caught: factors.map(
      (factor) => tried.filter(({ series, night }) => catches(series, night, factor)).length / tried.length,
    ),
  };
}
