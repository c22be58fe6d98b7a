import { underNewestNames } from '../model/former-names.ts';
import { gatesOf } from '../model/policy.ts';
import {
  type Benchmark,
  type Direction,
  findMetric,
  type Gate,
  type Metric,
  type PairedRatio,
  type Run,
  type Testbed,
  UNKNOWN_TESTBED,
} from '../model/run.ts';
import type { SeriesName } from '../model/trend.ts';
import { medianOf } from '../stats/summary.ts';
import { excludesZero } from '../stats/trend/moves.ts';
import { shortHash } from '../system/hash.ts';
import { readStatistic, seriesFor } from '../verdict/series.ts';
import type { Point } from './commit-line.ts';
import { giveIds } from './series-ids.ts';

const COLUMNS = ['value', 'median', 'p10', 'p90'] as const;

/** One run's ratio to the commit `base`, on the log scale. */
export interface SeriesRatio {
  place: number;
  base: string;
  isParent: boolean;
  size: number;
  error: number;
  pairs: number;
  /** Its interval excludes zero. */
  isProved: boolean;
}

/** One gated number, with an entry for each commit that measured it, oldest first. */
export interface TrendSeries {
  id: string;
  /** Where a chain spans CPU models: the ids that their own series would have, which issues may hold. */
  modelIds?: string[];
  name: SeriesName;
  /** The config's benchmark that gave it, where that has another name. */
  entry?: string;
  /** By place, where its runs have a former name for the benchmark. */
  formerNames: Map<number, string>;
  /** Of its newest entry. */
  testbed: Testbed;
  /** Where a chain spans CPU models: the one on which each entry was measured. */
  testbeds?: Testbed[];
  workload?: string;
  inputs?: string;
  better: Direction;
  exact: boolean;
  threshold: number;
  repository?: string;
  rerun?: string;
  /** All the points of the suite, and the index there of each entry. */
  line: Point[];
  places: number[];
  /** As measured. `value` is the gated statistic. NaN stands for what the runs do not give. */
  columns: Record<(typeof COLUMNS)[number], number[]>;
  ratios: SeriesRatio[];
  /** Where it has ratios: each entry as a multiple of the first, with the machine's changes taken out. */
  chain?: number[];
  /** Newer runs gate something else. It is not searched, and has only the place at which it was last gated. */
  isUngated?: boolean;
  /** Its benchmark's newest result on its testbed is a failure. */
  isFailing?: boolean;
}

/** The series of one benchmark on one testbed and workload. Its newest run says what is gated. */
interface Variant {
  testbed: string;
  workload?: string;
  inputs?: string;
  gates: { gate: Gate; byUnit: Map<string, TrendSeries> }[];
  /** Those, and the gates of the older runs read so far. */
  seen: Gate[];
  /** In the oldest run read so far, or in the newest of an import, whose ids have always held that name. */
  storedName?: string;
}

function startSeries(
  run: Run,
  benchmark: Benchmark,
  gate: Gate,
  line: Point[],
  flag?: number,
): TrendSeries | undefined {
  const found = seriesFor(benchmark, gate, flag);
  if (!found) return undefined;
  const { metric, statistic, threshold } = found;
  const { suite, testbed } = run;
  const { workload, inputs } = benchmark;
  return {
    // This tells the series apart while they are collected. `giveIds` then gives the lasting one.
    id: shortHash([suite, testbed.id, benchmark.name, workload, metric.name, statistic, metric.unit]),
    name: {
      suite,
      testbed: testbed.label ?? testbed.id,
      benchmark: benchmark.name,
      metric: metric.name,
      statistic,
      unit: metric.unit,
    },
    entry: benchmark.entry,
    formerNames: new Map(),
    testbed,
    workload,
    inputs,
    better: metric.better,
    exact: metric.exact ?? false,
    threshold,
    rerun: run.launch?.rerun,
    line,
    places: [],
    columns: { value: [], median: [], p10: [], p90: [] },
    ratios: [],
  };
}

function append(series: TrendSeries, place: number, metric: Metric): void {
  const value = readStatistic(metric, series.name.statistic);
  if (value === undefined) return;
  series.places.push(place);
  series.columns.value.push(value);
  series.columns.median.push(metric.summary.p50 ?? Number.NaN);
  series.columns.p10.push(metric.summary.p10 ?? Number.NaN);
  series.columns.p90.push(metric.summary.p90 ?? Number.NaN);
}

function appendRatio({ name, ratios }: TrendSeries, place: number, run: Run<unknown>, stored: PairedRatio[]): void {
  const ratio = stored.find(({ metric, statistic }) => metric === name.metric && statistic === name.statistic);
  if (!ratio) return;
  const { base, change, standardError: error, pairs } = ratio;
  const [isParent, isProved] = [base === run.parents?.[0], excludesZero(change)];
  ratios.push({ place, base, isParent, size: Math.log1p(change.estimate), error, pairs, isProved });
}

/** The runs of one commit become their median, so that repeating a commit gives it no more weight. */
function mergeRepeats({ places, columns }: TrendSeries): void {
  const from = places.findLastIndex((place) => place !== places.at(-1)) + 1;
  places.length = from + 1;
  for (const column of COLUMNS) {
    const known = columns[column].splice(from).filter((value) => !Number.isNaN(value));
    columns[column].push(medianOf(known));
  }
}

/** Reads one suite's runs, one at a time, and gives each point its message. */
export function collectSeries(line: Point[], load: (id: string) => Run, threshold?: number): TrendSeries[] {
  const all = new Map<string, TrendSeries>();
  const variants = new Map<string, Variant[]>();
  const variantsOfSeries = new Map<TrendSeries, Variant>();
  const withLaterInputs = new Set<TrendSeries>();
  const renamed = underNewestNames();
  let repository: string | undefined;

  function variantOf(run: Run, benchmark: Benchmark): Variant {
    const known = variants.get(benchmark.name) ?? [];
    const { workload } = benchmark;
    const alike = known.filter((variant) => variant.testbed === run.testbed.id && variant.workload === workload);
    // A run that was stored without `inputs` belongs to the earliest series that has them.
    const { inputs = alike.at(-1)?.inputs } = benchmark;
    const found = alike.find((variant) => (variant.inputs ?? inputs) === inputs);
    if (found) return found;
    const gates = gatesOf(benchmark).map((gate) => ({ gate, byUnit: new Map() }));
    const variant = { testbed: run.testbed.id, workload, inputs, gates, seen: [...gatesOf(benchmark)] };
    variants.set(benchmark.name, [...known, variant]);
    return variant;
  }

  function read(run: Run, benchmark: Benchmark, storedName: string, place: number): void {
    const variant = variantOf(run, benchmark);
    const { gates, seen } = variant;
    if (run.testbed.id === UNKNOWN_TESTBED) variant.storedName ??= storedName;
    else variant.storedName = storedName;
    for (const { gate, byUnit } of gates) {
      const metric = findMetric(benchmark, gate.metric);
      if (!metric) continue;
      const series = byUnit.get(metric.unit) ?? startSeries(run, benchmark, gate, line, threshold);
      if (!series) continue;
      if (series.places.length === 0) {
        byUnit.set(metric.unit, series);
        // The earliest series keeps the id that issues and links hold, and later input files get ids of their own.
        const later = all.get(series.id);
        if (later && later.inputs !== series.inputs) {
          later.id = shortHash([later.id, later.inputs]);
          all.set(later.id, later);
          withLaterInputs.add(later);
        }
        all.set(series.id, series);
        variantsOfSeries.set(series, variant);
      }
      if (storedName !== benchmark.name) series.formerNames.set(place, storedName);
      append(series, place, metric);
      if (benchmark.ratios) appendRatio(series, place, run, benchmark.ratios);
    }
    for (const gate of benchmark.policy?.gates ?? []) {
      if (seen.some(({ metric, statistic }) => metric === gate.metric && statistic === gate.statistic)) continue;
      seen.push(gate);
      const series = startSeries(run, benchmark, gate, line);
      if (!series || all.has(series.id)) continue;
      all.set(series.id, Object.assign(series, { isUngated: true, places: [place] }));
      variantsOfSeries.set(series, variant);
    }
  }

  for (const [place, point] of [...line.entries()].reverse()) {
    for (const id of point.runs.toReversed()) {
      const run = load(id);
      point.message ??= run.message;
      repository ??= run.repository;
      renamed(run).benchmarks.forEach((benchmark, index) => {
        if (benchmark.state === 'ok') read(run, benchmark, run.benchmarks[index]?.name ?? benchmark.name, place);
      });
    }
    for (const series of all.values()) if (series.places.at(-2) === place) mergeRepeats(series);
  }
  for (const series of all.values()) {
    series.repository = repository;
    for (const column of [series.places, ...Object.values(series.columns)]) column.reverse();
  }
  giveIds(
    [...all.values()].map((series) => ({
      series,
      firstName: variantsOfSeries.get(series)?.storedName ?? series.name.benchmark,
      hasLaterInputs: withLaterInputs.has(series),
    })),
  );
  return [...all.values()];
}

export function testbedAt({ testbed, testbeds }: TrendSeries, index: number): Testbed {
  return testbeds?.[index] ?? testbed;
}

export function pointOf({ line, places }: TrendSeries, index: number): Point {
  return line[places[index] ?? 0] as Point;
}
