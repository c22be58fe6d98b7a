import { groupBy } from '../../model/group-by.ts';
import { type Benchmark, distributionOf, findMetric, type Metric, type Run, type Summary } from '../../model/run.ts';
import { medianOf, thinned } from '../../stats/summary.ts';
import { shortHash } from '../../system/hash.ts';
import { pointOf, type TrendSeries, testbedAt } from '../../trend/collect.ts';
import { readStatistic } from '../../verdict/series.ts';
import { capacityCurves } from '../capacity-curves.ts';
import { digitsToShow, pack } from './packing.ts';
import type { PageChange, PageCommit, PageRun, PageTimeline, SeriesBody } from './page-data.ts';
import { pageTimeline } from './page-timeline.ts';

const RECENT_COMMITS = 20;
const MOST_RUNS_OF_A_COMMIT = 5;
const MOST_SAMPLES = 60;

interface Wish {
  series: TrendSeries;
  index: number;
}

interface Result {
  benchmark: Benchmark;
  metric: Metric;
}

export interface RunDetails {
  bySeries: Map<TrendSeries, SeriesBody['commits']>;
  timelines: Map<string, PageTimeline>;
}

/** From the most wanted: each series' last two commits, both sides of each change, then the other recent commits. */
function wishesByRank(all: TrendSeries[], changes: PageChange[]): Wish[][] {
  const latest = (from: number, to: number): Wish[] =>
    all.flatMap((series) =>
      [...series.places.keys()]
        .reverse()
        .slice(from, to)
        .map((index) => ({ series, index })),
    );
  const byId = new Map(all.map((series) => [series.id, series]));
  const marked = changes.flatMap(({ series, first, last }) =>
    [first - 1, last].map((index) => ({ series: byId.get(series) as TrendSeries, index })),
  );
  return [latest(0, 2), marked, latest(2, RECENT_COMMITS)];
}

/** The result of this run that the series counted at that place. */
function resultFor({ series, index }: Wish, run: Run, benchmarks: Map<string, Benchmark>): Result | undefined {
  const benchmark = benchmarks.get(series.formerNames.get(series.places[index] ?? -1) ?? series.name.benchmark);
  const metric = findMetric(benchmark, series.name.metric);
  if (!benchmark || metric?.unit !== series.name.unit || run.testbed.id !== testbedAt(series, index).id)
    return undefined;
  const { workload, inputs = series.inputs } = benchmark;
  const isAlike = workload === series.workload && inputs === (series.inputs ?? inputs);
  return isAlike && readStatistic(metric, series.name.statistic) !== undefined ? { benchmark, metric } : undefined;
}

/** As the trend merges them, so that a commit gives one answer in every view. */
function repeatsOf(summaries: Summary[]): PageCommit['repeats'] {
  if (summaries.length < 2) return undefined;
  const names = [...new Set(summaries.flatMap(Object.keys))] as (keyof Summary)[];
  const medians = names.map((name) => [name, medianOf(summaries.flatMap((summary) => summary[name] ?? []))]);
  return { count: summaries.length, summary: Object.fromEntries(medians) };
}

/** The distributions and timelines that fit in about `mostBytes`. */
export function runDetails(
  all: TrendSeries[],
  changes: PageChange[],
  load: (id: string) => Run,
  mostBytes: number,
): RunDetails {
  const details: RunDetails = { bySeries: new Map(all.map((series) => [series, {}])), timelines: new Map() };
  const commitsOf = (series: TrendSeries): SeriesBody['commits'] => details.bySeries.get(series) ?? {};
  let bytes = 0;

  function pageRun({ id, startedAt, url }: Run, { benchmark, metric }: Result): PageRun {
    const sorted = (distributionOf(metric) ?? []).toSorted((a, b) => a - b);
    const samples = pack(thinned(sorted, MOST_SAMPLES), digitsToShow(metric.unit));
    const entry: PageRun = { id: id.slice(0, 8), startedAt, url, summary: metric.summary, samples };
    const timeline = pageTimeline(benchmark.details?.timeline);
    if (timeline) {
      entry.timeline = `timeline-${shortHash([id, benchmark.name])}`;
      if (!details.timelines.has(entry.timeline)) bytes += JSON.stringify(timeline).length;
      details.timelines.set(entry.timeline, timeline);
    }
    const curves = capacityCurves(benchmark);
    return curves.length > 0 ? { ...entry, curves } : entry;
  }

  /** `ids` are the runs of the one commit that all these wish for. */
  function grant(ids: string[], wishes: Wish[]): void {
    const open = wishes
      .filter(({ series, index }) => !commitsOf(series)[index])
      .map((wish) => ({ ...wish, runs: [] as PageRun[], summaries: [] as Summary[] }));
    for (const id of open.length > 0 ? ids.toReversed() : []) {
      const run = load(id);
      const benchmarks = new Map(run.benchmarks.map((benchmark) => [benchmark.name, benchmark]));
      for (const wish of open) {
        const result = resultFor(wish, run, benchmarks);
        if (result) wish.summaries.push(result.metric.summary);
        if (result && wish.runs.length < MOST_RUNS_OF_A_COMMIT) wish.runs.unshift(pageRun(run, result));
      }
    }
    for (const { series, index, runs, summaries } of open.filter(({ runs }) => runs.length > 0)) {
      commitsOf(series)[index] = { runs, repeats: repeatsOf(summaries) };
      bytes += JSON.stringify(commitsOf(series)[index]).length;
    }
  }

  for (const wishes of wishesByRank(all, changes)) {
    const newestFirst = wishes
      .map((wish) => ({ ...wish, point: pointOf(wish.series, wish.index) }))
      .sort((a, b) => Date.parse(b.point.date) - Date.parse(a.point.date));
    for (const own of groupBy(newestFirst, ({ point }) => point.runs.join()).values()) {
      if (bytes > mostBytes) return details;
      grant(own[0]?.point.runs ?? [], own);
    }
  }
  return details;
}
