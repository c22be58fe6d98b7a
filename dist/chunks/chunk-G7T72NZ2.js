import {
  underNewestNames
} from "./chunk-7UOA5DUX.js";
import {
  INTERVAL_SCORE,
  findLevels,
  locatorOf,
  readStatistic,
  seriesFor,
  shiftBetween,
  sidesOf
} from "./chunk-JFYYYABV.js";
import {
  gatesOf
} from "./chunk-PIOBKB4T.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  UNKNOWN_TESTBED,
  findMetric
} from "./chunk-X6YAAE4T.js";
import {
  medianOf,
  runningSums
} from "./chunk-E2NOL2PG.js";

// src/stats/trend/moves.ts
var TREND_ERROR_RATE = 0.01;
var FREE_ENDS = 1.25;
function stepTo(end, shift) {
  return { kind: "step", start: end - 1, end, surelyBefore: end - 1, surelyAfter: end, ...shift };
}
function lastStepOf(moves) {
  return Math.max(0, ...moves.filter(({ kind }) => kind === "step").map(({ end }) => end));
}
function totalsOf(moves, points) {
  const rises = new Float64Array(points);
  for (const { start, end, size } of moves)
    for (let at = start + 1; at <= end; at++) rises[at] = (rises[at] ?? 0) + size / (end - start);
  return runningSums(rises).subarray(1);
}
function excludesZero({ low, high }) {
  return low > 0 || high < 0;
}
function driftMove({ start, end, level, size, error }) {
  const reach = FREE_ENDS * INTERVAL_SCORE * error;
  const span = { start, end, surelyBefore: start, surelyAfter: end };
  return { kind: "drift", ...span, level, size, low: size - reach, high: size + reach };
}
function stepAt(values, [from = 0, at = 0, to = 0], inflation, locate) {
  const { earliest, latest } = locate(from, at, to);
  return {
    kind: "step",
    start: at - 1,
    end: at,
    surelyBefore: Math.min(earliest, at) - 1,
    surelyAfter: Math.max(latest, at),
    ...shiftBetween(sidesOf(values, from, at, to), inflation)
  };
}
function findMoves(values, errorRate = TREND_ERROR_RATE) {
  const locate = locatorOf(values);
  const { edges, drifts, inflation } = findLevels(values, errorRate, locate);
  const moves = drifts.map(driftMove);
  for (let step = 1; step < edges.length - 1; step++) {
    if (drifts.some(({ first, last }) => step >= first && step <= last)) continue;
    moves.push(stepAt(values, edges.slice(step - 1, step + 2), inflation, locate));
  }
  return moves.filter(excludesZero).sort((a, b) => a.end - b.end);
}

// src/trend/series-ids.ts
function idOf({ series: { name, testbed, workload, inputs }, firstName, hasLaterInputs }) {
  const id = shortHash([name.suite, testbed.id, firstName, workload, name.metric, name.statistic, name.unit]);
  return hasLaterInputs ? shortHash([id, inputs]) : id;
}
function giveIds(all) {
  const taken = /* @__PURE__ */ new Set();
  for (const each of all.toSorted((a, b) => (a.series.places[0] ?? 0) - (b.series.places[0] ?? 0))) {
    const [id, { line, places }] = [idOf(each), each.series];
    each.series.id = taken.has(id) ? shortHash([id, line[places[0] ?? 0]?.key]) : id;
    taken.add(each.series.id);
  }
}

// src/trend/collect.ts
var COLUMNS = ["value", "median", "p10", "p90"];
function startSeries(run, benchmark, gate, line, flag) {
  const found = seriesFor(benchmark, gate, flag);
  if (!found) return void 0;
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
      unit: metric.unit
    },
    entry: benchmark.entry,
    formerNames: /* @__PURE__ */ new Map(),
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
  series.columns.median.push(metric.summary.p50 ?? Number.NaN);
  series.columns.p10.push(metric.summary.p10 ?? Number.NaN);
  series.columns.p90.push(metric.summary.p90 ?? Number.NaN);
}
function appendRatio({ name, ratios }, place, run, stored) {
  const ratio = stored.find(({ metric, statistic }) => metric === name.metric && statistic === name.statistic);
  if (!ratio) return;
  const { base, change, standardError: error, pairs } = ratio;
  const [isParent, isProved] = [base === run.parents?.[0], excludesZero(change)];
  ratios.push({ place, base, isParent, size: Math.log1p(change.estimate), error, pairs, isProved });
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
  const variantsOfSeries = /* @__PURE__ */ new Map();
  const withLaterInputs = /* @__PURE__ */ new Set();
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
        if (benchmark.state === "ok") read(run, benchmark, run.benchmarks[index]?.name ?? benchmark.name, place);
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
      hasLaterInputs: withLaterInputs.has(series)
    }))
  );
  return [...all.values()];
}
function testbedAt({ testbed, testbeds }, index) {
  return testbeds?.[index] ?? testbed;
}
function pointOf({ line, places }, index) {
  return line[places[index] ?? 0];
}

export {
  TREND_ERROR_RATE,
  stepTo,
  lastStepOf,
  totalsOf,
  excludesZero,
  findMoves,
  collectSeries,
  testbedAt,
  pointOf
};
