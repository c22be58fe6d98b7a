import { groupBy } from '../model/group-by.ts';
import type { Comparison, Report } from '../model/report.ts';
import type { PairedRatio } from '../model/run.ts';

function ratioOf({ metric, statistic, change, pairs, standardError }: Comparison, base: string): PairedRatio[] {
  if (!change || pairs === undefined || standardError === undefined) return [];
  // JSON cannot hold an infinite end.
  return Number.isFinite(change.high) ? [{ metric, statistic, base, change, standardError, pairs }] : [];
}

/** Gives a report's run its ratios to the base, where a trend can use them. */
export function withRatios(report: Report): Report {
  const { run, baseline, comparisons } = report;
  const [base] = baseline?.kind === 'paired' ? baseline.commits : [];
  if (base === undefined || base === run.commit || run.dirty || run.pullRequest !== undefined) return report;
  // Such ratios leave out a part of the change, and would hide what the stored values show of it.
  if (report.doubts?.some(({ code }) => code === 'shared-change')) return report;
  const byBenchmark = groupBy(comparisons, ({ benchmark }) => benchmark);
  const benchmarks = run.benchmarks.map((benchmark) => {
    const ratios = (byBenchmark.get(benchmark.name) ?? []).flatMap((comparison) => ratioOf(comparison, base));
    return ratios.length > 0 ? { ...benchmark, ratios } : benchmark;
  });
  return { ...report, run: { ...run, benchmarks } };
}
