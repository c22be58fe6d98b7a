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
  /** For each factor, the share on which the headline names the newest commit, once that is so much worse. */
  caught: number[];
}

export function hasJump(report: TrendReport): boolean {
  return trendOutlook(report).jumps.length > 0;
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
  const share = (holds: (morning: (typeof mornings)[number]) => boolean, every = 1): number => {
    const tried = mornings.filter((_, index) => index % every === 0);
    return tried.filter(holds).length / tried.length;
  };
  return {
    mornings: mornings.length,
    jumped: share(({ series, night }) => hasJump(trendAfter(series, night))),
    // A share near 1 needs fewer mornings than one near 0.
    caught: factors.map((factor) =>
      share(({ series, night }) => catches(series, night, factor), Math.ceil(mornings.length / 500)),
    ),
  };
}
