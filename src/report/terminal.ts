import { brokenLimits, type Report } from '../model/report.ts';
import { callGrid, changedCalls } from './calls.ts';
import { capacityPlots } from './capacity-plot.ts';
import { causeLines } from './cause.ts';
import { type CohortReport, cohortReports } from './cohorts.ts';
import { changesOf, gateGrid, isChange, limitGrid } from './gates.ts';
import { histogramGrid } from './histogram.ts';
import { changedFirst, hasOnlyUngated, latencyGrid, ungatedGrid } from './measurements.ts';
import { otherChanges, slowerServices } from './other-changes.ts';
import { listingLines } from './phrases.ts';
import { resultsOf } from './results.ts';
import { serverSeriesGrid } from './server-series.ts';
import { findSweeps, gatesOfSweep, sweepGrid, ungatedSweepGrid } from './sweeps.ts';
import { paint } from './table.ts';
import {
  closing,
  cohortLines,
  gridText,
  launchLines,
  painted,
  plotText,
  reproductionLines,
  shortName,
} from './text-sections.ts';
import { tradePlots } from './trade-plot.ts';
import { headline } from './wording.ts';

const MOST_HISTOGRAMS = 5;

function cohortSection(cohort: CohortReport): string {
  const outcome = paint(cohort.outcome === 'PASS' ? 'green' : 'red', cohort.outcome);
  return [`${paint('bold', shortName(cohort.benchmark))}: cohort ${outcome}`, ...cohortLines(cohort)].join('\n  ');
}

/** What was measured, and the gates that found no change. Each section comes after an empty line. */
export function renderMeasurements(report: Report, verbose: boolean): string {
  const results = resultsOf(report);
  const { sweeps, others } = findSweeps(results);
  const swept = new Set(verbose ? [] : sweeps.flatMap(gatesOfSweep));
  const quiet = report.comparisons.filter((gate) => !isChange(gate) && gate.verdict !== 'failed' && !swept.has(gate));
  const sections = [
    gridText(latencyGrid(results)),
    gridText(histogramGrid(changedFirst(results), verbose ? results.length : MOST_HISTOGRAMS)),
    gridText(ungatedGrid(verbose ? others : others.filter(hasOnlyUngated))),
    ...(verbose ? sweeps : []).map(ungatedSweepGrid).map(gridText),
    gridText(serverSeriesGrid(report.run)),
    verbose ? gridText(callGrid(report)) : '',
    ...capacityPlots(report.run.benchmarks).map(plotText),
    ...cohortReports(report).map(cohortSection),
    ...sweeps.map(sweepGrid).map(gridText),
    ...tradePlots(results).changed.map(plotText),
    gridText(gateGrid(quiet)),
    gridText(limitGrid(report.limits.filter(({ passed }) => passed))),
  ];
  return sections.map((section) => section && `\n${section}\n`).join('');
}

/** The verdict, what changed, why, and the command that reproduces it. It is printed last, to stay on the screen. */
export function renderVerdict(report: Report): string {
  const tone = report.doubts && !['failed', 'regressed'].includes(report.verdict) ? 'inconclusive' : report.verdict;
  const sections = [
    `${paint('bold', painted(tone, `${headline(report)}.`))} ${closing(report)}`.trimEnd(),
    gridText(gateGrid(changesOf(report))),
    listingLines(slowerServices(report)).join('\n'),
    listingLines(changedCalls(report)).join('\n'),
    causeLines(report).join('\n'),
    listingLines(otherChanges(report)).join('\n'),
    launchLines(report).join('\n'),
    gridText(limitGrid(brokenLimits(report))),
    ...reproductionLines(report),
  ];
  return sections.map((section) => section && `\n${section}\n`).join('');
}
