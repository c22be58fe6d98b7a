import {
  underNewestNames
} from "./chunk-67FTXM3N.js";
import {
  readStatistic,
  seriesFor
} from "./chunk-NGY6SLZF.js";
import {
  gatesOf
} from "./chunk-JJIZLA7M.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  findMetric
} from "./chunk-X6YAAE4T.js";
import {
  medianOf
} from "./chunk-E2NOL2PG.js";

// src/trend/collect.ts
var COLUMNS = ["value", "median", "p10", "p90"];
function startSeries(run, benchmark, storedName, gate, line, flag) {
  const found = seriesFor(benchmark, gate, flag);
  if (!found) return void 0;
  const { metric, statistic, threshold } = found;
  const { suite, testbed } = run;
  const { workload, inputs } = benchmark;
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
    inputs,
    better: metric.better,
    exact: metric.exact ?? false,
    threshold,
    rerun: run.launch?.rerun,
    line,
    places: [],
    columns: { value: [], median: [], p10: [], p90: [] },
    ratios: []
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
function appendRatio({ name, ratios }, place, run, stored) {
  const ratio = stored.find(({ metric, statistic }) => metric === name.metric && statistic === name.statistic);
  if (!ratio) return;
  const { base, change, standardError: error, pairs } = ratio;
  ratios.push({ place, base, isParent: base === run.parents?.[0], size: Math.log1p(change.estimate), error, pairs });
}
function mergeRepeats({ places, columns }) {
  const from = places.findLastIndex((place) => place !== places.at(-1)) + 1;
  places.length = from + 1;
  for (const column of COLUMNS) {
    const known = columns[column].splice(from).filter((value) => !Number.isNaN(value));
    columns[column].push(medianOf(known));
  }
}
function collectSeries(line, load, threshold) {
  const all = /* @__PURE__ */ new Map();
  const variants = /* @__PURE__ */ new Map();
  const failures = /* @__PURE__ */ new Map();
  const renamed = underNewestNames();
  let repository;
  function variantOf(run, benchmark) {
    const known = variants.get(benchmark.name) ?? [];
    const { workload } = benchmark;
    const alike = known.filter((variant2) => variant2.testbed === run.testbed.id && variant2.workload === workload);
    const { inputs = alike.at(-1)?.inputs } = benchmark;
    const found = alike.find((variant2) => (variant2.inputs ?? inputs) === inputs);
    if (found) return found;
    const gates = gatesOf(benchmark).map((gate) => ({ gate, byUnit: /* @__PURE__ */ new Map() }));
    const variant = { testbed: run.testbed.id, workload, inputs, gates, seen: [...gatesOf(benchmark)] };
    variants.set(benchmark.name, [...known, variant]);
    return variant;
  }
  function read(run, benchmark, storedName, place) {
    const { gates, seen } = variantOf(run, benchmark);
    for (const { gate, byUnit } of gates) {
      const metric = findMetric(benchmark, gate.metric);
      if (!metric) continue;
      const series = byUnit.get(metric.unit) ?? startSeries(run, benchmark, storedName, gate, line, threshold);
      if (!series) continue;
      if (series.places.length === 0) {
        byUnit.set(metric.unit, series);
        const later = all.get(series.id);
        if (later && later.inputs !== series.inputs) {
          later.id = shortHash([later.id, later.inputs]);
          all.set(later.id, later);
        }
        all.set(series.id, series);
      }
      series.storedNames.add(storedName);
      series.repository ??= run.repository;
      append(series, place, metric);
      if (benchmark.ratios) appendRatio(series, place, run, benchmark.ratios);
    }
    for (const gate of benchmark.policy?.gates ?? []) {
      if (seen.some(({ metric, statistic }) => metric === gate.metric && statistic === gate.statistic)) continue;
      seen.push(gate);
      const series = startSeries(run, benchmark, storedName, gate, line);
      if (series && !all.has(series.id)) all.set(series.id, { ...series, isUngated: true, places: [place] });
    }
  }
  for (const [place, point] of [...line.entries()].reverse()) {
    for (const id of point.runs.toReversed()) {
      const run = load(id);
      point.message ??= run.message;
      repository ??= run.repository;
      renamed(run).benchmarks.forEach((benchmark, index) => {
        if (benchmark.state === "ok") read(run, benchmark, run.benchmarks[index]?.name ?? benchmark.name, place);
        else if (!failures.has(benchmark.name)) failures.set(benchmark.name, place);
      });
    }
    for (const series of all.values()) if (series.places.at(-2) === place) mergeRepeats(series);
  }
  for (const series of all.values()) {
    series.repository ??= repository;
    series.failedAt = failures.get(series.name.benchmark);
    for (const column of [series.places, ...Object.values(series.columns)]) column.reverse();
  }
  return [...all.values()];
}
function pointOf({ line, places }, index) {
  return line[places[index] ?? 0];
}

export {
  collectSeries,
  pointOf
};
