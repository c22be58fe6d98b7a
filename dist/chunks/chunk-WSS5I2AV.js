import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  underNewestNames
} from "./chunk-V2MOQBBG.js";
import {
  gatesOf,
  readStatistic,
  seriesFor
} from "./chunk-2LHQABY7.js";
import {
  quantileOfSorted
} from "./chunk-PXDGTQSA.js";
import {
  shortHash
} from "./chunk-MCOOWD3T.js";
import {
  findMetric
} from "./chunk-GGMMQOSI.js";

// src/stats/trend/ranks.ts
var Ranking = class {
  #values;
  #order;
  constructor(values) {
    this.#values = values;
    this.#order = new Uint32Array(values.length).map((_, index) => index);
    this.#order.sort((a, b) => (values[a] ?? 0) - (values[b] ?? 0));
  }
  /** The ranks of `from` up to `to`, less their mean. Ties share a rank. */
  centred(from, to) {
    const order = new Uint32Array(to - from);
    let filled = 0;
    for (let place = 0; place < this.#order.length; place++) {
      const index = this.#order[place] ?? 0;
      if (index >= from && index < to) order[filled++] = index;
    }
    const ranks = new Float64Array(order.length);
    for (let first = 0, end = 1; first < order.length; first = end++) {
      const value = this.#values[order[first] ?? 0];
      while (end < order.length && this.#values[order[end] ?? 0] === value) end++;
      for (let tied = first; tied < end; tied++) ranks[(order[tied] ?? 0) - from] = (first + end - order.length) / 2;
    }
    return ranks;
  }
};
function runningSums(values) {
  const sums = new Float64Array(values.length + 1);
  for (let index = 0; index < values.length; index++) sums[index + 1] = (sums[index] ?? 0) + (values[index] ?? 0);
  return sums;
}
function meanSquare(values) {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += (values[index] ?? 0) ** 2;
  return total / values.length;
}
function scoreOfTail(logTail) {
  const square = -2 * logTail;
  return square < 8 ? 0 : Math.sqrt(square - Math.log(2 * Math.PI * square));
}
function rankSumScore(ranks, split) {
  const count = ranks.length;
  const fewer = Math.min(split, count - split);
  let sum = 0;
  for (let index = 0; index < split; index++) sum += ranks[index] ?? 0;
  const normal = Math.abs(sum) / Math.sqrt(meanSquare(ranks) * split * (count - split) / (count - 1)) || 0;
  const inversions = split * (count - split) / 2 - Math.abs(sum);
  const spare = inversions + fewer * (fewer + 1) / 2;
  let logBound = 0;
  let logExtreme = 0;
  for (let index = 0; index < fewer; index++) {
    logBound += Math.log(spare / ((index + 1) * (count - index)));
    logExtreme += Math.log((index + 1) / (count - index));
  }
  return Math.max(normal, scoreOfTail(Math.min(logBound, logExtreme + inversions * Math.LN2)));
}

// src/stats/trend/noise.ts
var HIGHEST_CORRELATION = 0.85;
var NEIGHBOURS = 5;
function medianOf(values) {
  return quantileOfSorted(values.slice().sort(), 0.5);
}
function inflationOf(residuals, fittedParameters) {
  const count = residuals.length;
  let products = 0;
  for (let index = 1; index < count; index++) products += (residuals[index] ?? 0) * (residuals[index - 1] ?? 0);
  const seen = products / count / meanSquare(residuals) || 0;
  if (seen < 1.5 / Math.sqrt(count)) return 1;
  const correlation = Math.min(seen + fittedParameters * (1 + 3 * seen) / count, HIGHEST_CORRELATION);
  return (1 + correlation) / (1 - correlation);
}
function noiseAround(values, edges) {
  const cleaned = new Float64Array(values.length);
  const residuals = new Float64Array(values.length);
  for (let level = 1; level < edges.length; level++) {
    const [from = 0, to = 0] = [edges[level - 1], edges[level]];
    const sorted = values.slice(from, to).sort();
    const [low, high] = [quantileOfSorted(sorted, 0.25), quantileOfSorted(sorted, 0.75)];
    const reach = 0.75 * (high - low);
    let total = 0;
    for (let index = from; index < to; index++) {
      const value = values[index] ?? 0;
      const isFar = value < low - reach || value > high + reach;
      const local = isFar ? medianOf(values.subarray(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1)) : low;
      cleaned[index] = Math.min(Math.max(value, Math.min(low - reach, local)), Math.max(high + reach, local));
      total += (cleaned[index] ?? 0) - low;
    }
    for (let index = from; index < to; index++) residuals[index] = (cleaned[index] ?? 0) - low - total / (to - from);
  }
  const deviation = Math.sqrt(meanSquare(residuals));
  return { cleaned, residuals, deviation, inflation: inflationOf(residuals, edges.length - 1) };
}

// src/analysis/trend/collect.ts
var COLUMNS = ["value", "median", "p10", "p90"];
function startSeries(run, benchmark, storedName, gate, line, flag) {
  const found = seriesFor(benchmark, gate, flag);
  if (!found) return void 0;
  const { metric, statistic, threshold } = found;
  const { suite, testbed } = run;
  const { workload } = benchmark;
  return {
    // Issues and links hold the id, so it stays when newer runs rename the benchmark.
    id: shortHash([suite, testbed.id, storedName, workload, metric.name, statistic, metric.unit]),
    name: {
      suite,
      testbed: testbed.label ?? testbed.id,
      benchmark: benchmark.name,
      metric: metric.name,
      statistic,
      unit: metric.unit
    },
    storedNames: /* @__PURE__ */ new Set(),
    testbed,
    workload,
    better: metric.better,
    exact: metric.exact ?? false,
    threshold,
    rerun: run.launch?.rerun,
    line,
    places: [],
    columns: { value: [], median: [], p10: [], p90: [] }
  };
}
function append(series, place, metric) {
  const value = readStatistic(metric, series.name.statistic);
  if (value === void 0) return;
  series.places.push(place);
  series.columns.value.push(value);
  series.columns.median.push(readStatistic(metric, "p50") ?? Number.NaN);
  series.columns.p10.push(metric.summary.p10 ?? Number.NaN);
  series.columns.p90.push(metric.summary.p90 ?? Number.NaN);
}
function mergeRepeats({ places, columns }) {
  const from = places.findLastIndex((place) => place !== places.at(-1)) + 1;
  places.length = from + 1;
  for (const column of COLUMNS) {
    const known = columns[column].splice(from).filter((value) => !Number.isNaN(value));
    columns[column].push(medianOf(Float64Array.from(known)));
  }
}
function collectSeries(line, load, threshold) {
  const all = /* @__PURE__ */ new Map();
  const variants = /* @__PURE__ */ new Map();
  const renamed = underNewestNames();
  let repository;
  function variantOf(run, benchmark) {
    const known = variants.get(benchmark.name) ?? [];
    const { workload } = benchmark;
    const found = known.find((variant2) => variant2.testbed === run.testbed.id && variant2.workload === workload);
    if (found) return found;
    const gates = gatesOf(benchmark).map((gate) => ({ gate, byUnit: /* @__PURE__ */ new Map() }));
    const variant = { testbed: run.testbed.id, workload, gates };
    variants.set(benchmark.name, [...known, variant]);
    return variant;
  }
  function read(run, benchmark, storedName, place) {
    for (const { gate, byUnit } of variantOf(run, benchmark).gates) {
      const metric = findMetric(benchmark, gate.metric);
      if (!metric) continue;
      const series = byUnit.get(metric.unit) ?? startSeries(run, benchmark, storedName, gate, line, threshold);
      if (!series) continue;
      if (series.places.length === 0) {
        byUnit.set(metric.unit, series);
        all.set(series.id, series);
      }
      series.storedNames.add(storedName);
      append(series, place, metric);
    }
  }
  for (const [place, point] of [...line.entries()].reverse()) {
    for (const id of point.runs.toReversed()) {
      const run = load(id);
      point.message ??= run.message;
      repository ??= run.repository;
      for (const [index, benchmark] of renamed(run).benchmarks.entries())
        if (benchmark.state === "ok") read(run, benchmark, run.benchmarks[index]?.name ?? benchmark.name, place);
    }
    for (const series of all.values()) if (series.places.at(-2) === place) mergeRepeats(series);
  }
  for (const series of all.values()) {
    series.repository = repository;
    for (const column of [series.places, ...Object.values(series.columns)]) column.reverse();
  }
  return [...all.values()];
}
function pointOf({ line, places }, index) {
  return line[places[index] ?? 0];
}

export {
  Ranking,
  runningSums,
  meanSquare,
  rankSumScore,
  medianOf,
  inflationOf,
  noiseAround,
  collectSeries,
  pointOf
};
