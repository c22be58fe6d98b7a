import { counted } from '../../model/format.ts';
import type { Testbed } from '../../model/run.ts';
import type { Ending } from '../../trend/ageing.ts';
import { bisectFlags } from '../../trend/bisect-flags.ts';
import { pointsNeeded, type Trend } from '../../trend/build-trend.ts';
import type { TrendSeries } from '../../trend/collect.ts';
import type { Point } from '../../trend/commit-line.ts';
import { testbedText } from '../wording.ts';
import { machineNames } from './machine-names.ts';
import { pageChanges } from './page-changes.ts';
import type { PageIndex, PagePoint, PageSeries } from './page-data.ts';

function spansOf(places: number[]): PageSeries['spans'] {
  const spans: PageSeries['spans'] = [];
  for (const place of places) {
    const last = spans.at(-1);
    if (last && last[0] + last[1] === place) last[1]++;
    else spans.push([place, 1]);
  }
  return spans;
}

function pagePoint({ key, commit, date, message }: Point): PagePoint {
  return { key, noCommit: commit === null || undefined, date, message };
}

/** Of a chain over several CPU models, only what they share. */
function sharedTestbed({ testbed, testbeds }: TrendSeries): Testbed {
  const models = [...new Set(testbeds?.map(({ id }) => id))].sort();
  return models.length > 1 ? { ...testbed, id: models.join(), cpu: counted(models.length, 'CPU model') } : testbed;
}

function pageSeries(series: TrendSeries, line: number, machine: string, ending: Ending | undefined): PageSeries {
  const { id, name, better, threshold, places, columns, repository } = series;
  return {
    id,
    ...name,
    machine,
    hardware: testbedText(sharedTestbed(series)),
    better,
    threshold,
    line,
    spans: spansOf(places),
    latest: columns.value.at(-1) ?? 0,
    chained: series.chain && true,
    needs: places.length < pointsNeeded(series) ? pointsNeeded(series) : undefined,
    ended: ending?.reason,
    failing: series.isFailing || undefined,
    repository,
    bisectFlags: bisectFlags(series),
  };
}

export function pageIndex(trend: Trend): PageIndex {
  const { report, series, endings } = trend;
  const lines = [...new Set(series.map(({ line }) => line))];
  const machines = machineNames(series.map(sharedTestbed));
  const machineOf = new Map(series.map((one) => [one.id, machines.get(sharedTestbed(one).id) ?? '']));
  return {
    recentCommits: report.recentCommits,
    notes: report.notes,
    lines: lines.map((line) => line.map(pagePoint)),
    series: series.map((one) =>
      pageSeries(one, lines.indexOf(one.line), machineOf.get(one.id) ?? '', endings.get(one.id)),
    ),
    groups: pageChanges(trend),
    failures: report.failing.map(({ error: _error, ...failure }) => ({
      ...failure,
      machine: machineOf.get(failure.series[0] ?? '') ?? machines.get(failure.testbed) ?? failure.testbed,
    })),
  };
}
