import { stripVTControlCharacters } from 'node:util';
import type { Report } from '../model/report.ts';
import { centralStatistic, findMetric } from '../model/run.ts';
import { changedCalls } from './calls.ts';
import { capacityPlots } from './capacity-plot.ts';
import { causeLines } from './cause.ts';
import { cohortReports } from './cohorts.ts';
import { standingOf } from './decided.ts';
import { isChange } from './gates.ts';
import { bothSides, hasOnlyUngated, rowStatistics, ungatedValues } from './measurements.ts';
import { otherChanges, slowerServices } from './other-changes.ts';
import { listingLines } from './phrases.ts';
import { oneLine } from './plain-text.ts';
import { type Result, resultsOf } from './results.ts';
import { serverSeriesRows } from './server-series.ts';
import { findSweeps, gatesOfSweep, sweepGrid } from './sweeps.ts';
import { closing, cohortLines, gridText, launchLines, plotText, reproductionLines } from './text-sections.ts';
import { tradePlots } from './trade-plot.ts';
import { comparisonSentence, headline, limitText, limitValueText, valueText } from './wording.ts';

function latencyFacts({ benchmark }: Result): string[] {
  const latency = findMetric(benchmark, 'latency');
  if (!latency) return [];
  const { summary, unit } = latency;
  const values = rowStatistics(latency).map((statistic) => `${statistic} ${valueText(summary[statistic], unit)}`);
  const central = centralStatistic(summary);
  const label = central === 'mean' && summary.n !== 1 ? 'latency mean' : 'latency';
  if (values.length === 0) return [`${label} ${valueText(summary[central], unit)}`];
  return [`latency ${values.join(', ')}${summary.n === undefined ? '' : ` (n=${summary.n})`}`];
}

function measurementLines(result: Result, verbose: boolean): string[] {
  const ungated = verbose || hasOnlyUngated(result) ? ungatedValues(result) : [];
  const facts = [...latencyFacts(result), ...ungated.map((value) => `${value.label} ${bothSides(value, '->')}`)];
  return [...new Set(facts)].map((fact) => oneLine(`${result.benchmark.name}: ${fact}`));
}

function limitLines({ limits }: Report): string[] {
  return limits.map((limit) =>
    oneLine(
      `limit ${limit.passed ? 'kept' : 'broken'}: ${limit.benchmark}: ${limitText(limit)}, found ${limitValueText(limit)}`,
    ),
  );
}

/** For a log: one fact a line. Only a sweep and a capacity's curve are tables, as their rows mean little apart. */
export function renderLog(report: Report, verbose: boolean): string {
  const results = resultsOf(report);
  const { sweeps } = findSweeps(results);
  const swept = new Set(verbose ? [] : sweeps.flatMap(gatesOfSweep));
  const cohorts = cohortReports(report).flatMap((cohort) =>
    [`cohort ${cohort.outcome}`, ...cohortLines(cohort)].map((line) => oneLine(`${cohort.benchmark}: ${line}`)),
  );
  const comparisons = report.comparisons
    .filter((comparison) => isChange(comparison) || !swept.has(comparison))
    .map((comparison) =>
      oneLine(
        `${comparison.movedByLayout ? standingOf(comparison) : comparison.verdict}: ${comparison.benchmark}: ${comparisonSentence(comparison)}`,
      ),
    );
  return [
    ...results.flatMap((result) => measurementLines(result, verbose)),
    ...serverSeriesRows(report.run).map(({ benchmark, name, figures }) => oneLine(`${benchmark}: ${name} ${figures}`)),
    ...capacityPlots(report.run.benchmarks).map(plotText),
    ...cohorts,
    ...sweeps.map((sweep) => stripVTControlCharacters(gridText(sweepGrid(sweep)))),
    ...tradePlots(results).changed.map(plotText),
    ...comparisons,
    ...listingLines(slowerServices(report)),
    ...listingLines(changedCalls(report)),
    ...causeLines(report),
    ...listingLines(otherChanges(report)),
    ...launchLines(report),
    ...limitLines(report),
    ...reproductionLines(report),
    `${headline(report)}. ${closing(report)}`.trimEnd(),
  ].join('\n');
}
