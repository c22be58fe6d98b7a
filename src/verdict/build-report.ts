import { counted } from '../model/format.ts';
import { caution, info, type Note } from '../model/note.ts';
import { gatesOf } from '../model/policy.ts';
import { type BaseMetric, type Comparison, REPORT_SCHEMA, type Report } from '../model/report.ts';
import {
  type Benchmark,
  centralStatistic,
  distributionOf,
  findMetric,
  type Gate,
  type Run,
  wholeOf,
} from '../model/run.ts';
import { rowForBound } from './capacity.ts';
import type { Evidence, Judge } from './evidence.ts';
import { guardsBeside, isMemoryChange, isShown } from './guards.ts';
import { checkLimits } from './limits.ts';
import { withParts } from './parts.ts';
import { compareSeries, type Series, seriesFor } from './series.ts';
import { withSlowerServices } from './slower-services.ts';
import { besideTheCount } from './time-and-count.ts';
import { overallVerdict } from './verdict.ts';

const FEWEST_SAMPLES_IN_TAIL = 5;

export interface Judging {
  /** From `--threshold`. */
  threshold?: number;
}

function tailNotes({ metric, statistic }: Series): Note[] {
  const { n } = metric.summary;
  const percentile = Number(statistic.slice(1));
  if (n === undefined || !statistic.startsWith('p') || percentile === 50) return [];
  const needed = Math.ceil((FEWEST_SAMPLES_IN_TAIL * 100) / Math.min(percentile, 100 - percentile));
  if (n >= needed) return [];
  return [
    info(
      'thin-tail',
      `With ${counted(n, 'sample')}, fewer than ${FEWEST_SAMPLES_IN_TAIL} lie beyond ${statistic}, so it is unsteady. Measure at least ${needed}, or gate a percentile nearer the median.`,
    ),
  ];
}

/** A row for a gate that has no head value. */
export function without(
  benchmark: Benchmark,
  gate: Gate,
  verdict: 'failed' | 'missing' | 'skipped',
  notes: Note[] = [],
): Comparison {
  const metric = findMetric(benchmark, gate.metric);
  const statistic = gate.statistic ?? (metric ? centralStatistic(metric.summary) : 'p50');
  const base = metric?.summary[statistic] ?? null;
  return {
    benchmark: benchmark.name,
    metric: gate.metric,
    statistic,
    unit: metric?.unit ?? '',
    base,
    head: null,
    verdict,
    notes,
  };
}

function compareBenchmark(benchmark: Benchmark, evidence: Judge, judging: Judging): Comparison[] {
  const gates = gatesOf(benchmark);
  if (benchmark.state === 'failed') return [without(benchmark, gates[0] ?? { metric: 'latency' }, 'failed')];
  return gates.map((gate) => {
    const series = seriesFor(benchmark, gate, judging.threshold);
    if (!series)
      return (
        rowForBound(benchmark, gate) ??
        without(benchmark, gate, 'missing', [
          caution('gate-not-measured', 'This gate names a value that was not measured.'),
        ])
      );
    const found = compareSeries(series, evidence.judge(series));
    const undirected = series.metric.better === 'unknown' && found.verdict === 'inconclusive';
    const direction = undirected ? [info('direction-unknown', 'Whether lower or higher is better is not known.')] : [];
    return { ...found, notes: [...found.notes, ...tailNotes(series), ...direction] };
  });
}

type Results = Pick<Run, 'benchmarks' | 'partial' | 'skipped'>;

/** Another tool's result that was stored without its `entry` may be of any benchmark that was skipped. */
function wasSkipped({ skipped = [] }: Results, { name, entry, workload }: Benchmark): boolean {
  return skipped.includes(entry ?? name) || (skipped.length > 0 && entry === undefined && workload === undefined);
}

function skippedIn({ skipped = [] }: Results): Comparison[] {
  const note = info('skipped', 'Skipped, because the pull request changes none of its "paths".');
  return skipped.map((name) =>
    without({ name, state: 'ok', metrics: [], notes: [] }, { metric: 'latency' }, 'skipped', [note]),
  );
}

/** With no gates set, every metric is one, so a metric that is gone leaves no row of its own. */
function missingFrom(run: Results, latest: Evidence['latest']): Comparison[] {
  const present = new Map(run.benchmarks.map((benchmark) => [benchmark.name, benchmark]));
  return (latest?.benchmarks ?? []).flatMap((earlier) => {
    const now = present.get(earlier.name);
    const isGone = now ? now.state === 'ok' && !now.policy?.gates : !run.partial && !wasSkipped(run, earlier);
    if (earlier.state !== 'ok' || !isGone || wholeOf(earlier)) return [];
    const gates = gatesOf({ ...earlier, policy: (now ?? earlier).policy });
    return gates.filter(({ metric }) => !findMetric(now, metric)).map((gate) => without(earlier, gate, 'missing'));
  });
}

export function withComparisons(report: Report, comparisons: Comparison[]): Report {
  return { ...report, verdict: overallVerdict({ ...report, comparisons }), comparisons };
}

export function comparisonsOf(run: Results, evidence: Judge, judging: Judging = {}): Comparison[] {
  return [
    ...run.benchmarks.flatMap((benchmark) =>
      besideTheCount(compareBenchmark(benchmark, evidence, judging), benchmark, evidence),
    ),
    ...missingFrom(run, evidence.latest),
    ...skippedIn(run),
  ];
}

/** The gates, and the guards that have something to say. */
function findingsOf(run: Results, evidence: Judge, judging: Judging): Pick<Report, 'comparisons' | 'memoryChanges'> {
  const gated = comparisonsOf(run, evidence, judging).map((each) =>
    withParts(each, run.benchmarks, evidence.latest?.benchmarks),
  );
  const regressed = gated.filter(({ verdict }) => verdict === 'regressed');
  const guards = run.benchmarks.flatMap((benchmark) => guardsBeside(regressed, benchmark, evidence));
  const moved = guards.filter(isMemoryChange);
  const comparisons = withSlowerServices([...gated, ...guards.filter(isShown)], run.benchmarks, evidence);
  return { comparisons, memoryChanges: moved.length > 0 ? moved : undefined };
}

function baseMetricsOf({ benchmarks }: Run, evidence: Evidence): BaseMetric[] | undefined {
  const found = benchmarks.flatMap((benchmark) =>
    benchmark.metrics.flatMap((metric) => {
      const base = evidence.baseMetric(benchmark, metric);
      if (!base) return [];
      const distribution = metric.name === 'latency' ? distributionOf(base) : undefined;
      return { benchmark: benchmark.name, metric: metric.name, summary: base.summary, distribution };
    }),
  );
  return found.length > 0 ? found : undefined;
}

export function buildReport(run: Run, evidence: Evidence, judging: Judging = {}): Report {
  const { comparisons, memoryChanges } = findingsOf(run, evidence, judging);
  const limits = run.benchmarks.flatMap(checkLimits);
  return {
    schema: REPORT_SCHEMA,
    verdict: overallVerdict({ run, comparisons, limits }),
    run,
    baseline: evidence.info,
    comparisons,
    limits,
    memoryChanges,
    notes: evidence.notes(),
    baseMetrics: baseMetricsOf(run, evidence),
    launchChanges: evidence.launchChanges?.length ? evidence.launchChanges : undefined,
  };
}
