import { max, mean, min, sum } from 'simple-statistics';
import { centralStatistic, PERCENTILES, STATISTICS, type Summary } from '../model/run.ts';
import { medianOf } from '../stats/summary.ts';

const BEYOND_THE_MIDDLE = ['min', ...PERCENTILES.filter((name) => name !== 'p50'), 'max'] as const;

/** Whether a tool described a whole distribution, rather than one estimate. */
export function hasTails(summary: Summary): boolean {
  return BEYOND_THE_MIDDLE.some((name) => summary[name] !== undefined);
}

/** One summary for several runs of a tool that kept its samples to itself. A percentile is the median of the runs' own. */
export function combineSummaries(summaries: Summary[]): Summary {
  const centres = summaries.map((summary) => summary.mean ?? summary[centralStatistic(summary)] ?? 0);
  const centre = mean(centres);
  const stddev = (within: number[]): number =>
    Math.sqrt(mean(within.map((each, run) => each ** 2 + ((centres[run] ?? 0) - centre) ** 2)));
  const rules: Partial<Record<keyof Summary, (values: number[]) => number>> = { n: sum, mean, stddev, min, max };
  const combined: Summary = {};
  for (const name of ['n', ...STATISTICS] as const) {
    const values = summaries.flatMap((summary) => summary[name] ?? []);
    if (values.length === summaries.length) combined[name] = (rules[name] ?? medianOf)(values);
  }
  return combined;
}
