// Runs the trend after every commit, as a nightly job does.

import type { Run } from '../../src/model/run.ts';
import { alarmsOf, DEFAULT_RECENT_COMMITS, type TrendReport } from '../../src/model/trend.ts';
import { buildTrend } from '../../src/trend/build-trend.ts';
import { collectSeries, type TrendSeries } from '../../src/trend/collect.ts';
import { runOf } from '../verdicts/simulate.ts';
import { type Noise, seeded } from './noises.ts';

export const COMMITS = 200;
export const FIRST_NIGHT = 10;

/** The one series of these runs, each of which is a commit. */
export function seriesOfRuns(runs: Run[], threshold?: number): TrendSeries {
  const line = runs.map(({ commit }, index) => ({
    key: `${index}`,
    commit,
    date: new Date(Date.UTC(2025, 0, 1 + index)).toISOString(),
    runs: [`${index}`],
  }));
  return collectSeries(line, (id) => runs[Number(id)] as Run, threshold)[0] as TrendSeries;
}

/** What `pacenote trend` reports when only the first `commits` exist. */
export function trendAfter(series: TrendSeries, commits: number): TrendReport {
  const columns = { ...series.columns, value: series.columns.value.slice(0, commits) };
  const soFar = { ...series, columns, line: series.line.slice(0, commits), places: series.places.slice(0, commits) };
  return buildTrend([soFar], DEFAULT_RECENT_COMMITS, []).report;
}

/** The number of commits on the first night, from `from` on, that has an alarm. */
export function firstAlarm(series: TrendSeries, from: number = FIRST_NIGHT): number | undefined {
  for (let commits = from; commits <= series.places.length; commits++)
    if (alarmsOf(trendAfter(series, commits)).length > 0) return commits;
  return undefined;
}

function noisySeries(next: () => number, commits: number, level: (index: number) => number): TrendSeries {
  return seriesOfRuns(Array.from({ length: commits }, (_, index) => runOf({ a: level(index) * Math.exp(next()) })));
}

/** The share of flat series that are called regressed on some night. */
export function everAlarmed(noise: Noise, count: number, seed: number, commits: number = COMMITS): number {
  const random = seeded(seed);
  const flat = Array.from({ length: count }, () => noisySeries(noise(random), commits, () => 1));
  return flat.filter((series) => firstAlarm(series) !== undefined).length / count;
}

/** For each series, how many commits at a level 15% higher it takes to raise the alarm. Infinite when 30 do not. */
export function delays(noise: Noise, count: number, seed: number): number[] {
  const random = seeded(seed);
  const stepAt = COMMITS / 2;
  return Array.from({ length: count }, () => {
    const series = noisySeries(noise(random), stepAt + DEFAULT_RECENT_COMMITS, (index) => (index < stepAt ? 1 : 1.15));
    return (firstAlarm(series, stepAt + 1) ?? Number.POSITIVE_INFINITY) - stepAt;
  });
}
