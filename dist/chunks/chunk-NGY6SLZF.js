import {
  gatesOf,
  thresholdOf
} from "./chunk-JJIZLA7M.js";
import {
  OUTPUT_COUNTS
} from "./chunk-TCODVK5I.js";
import {
  centralStatistic,
  findMetric
} from "./chunk-X6YAAE4T.js";

// src/verdict/series.ts
function seriesFor(benchmark, gate, flagThreshold) {
  const found = findMetric(benchmark, gate.metric);
  if (!found) return void 0;
  const metric = found.better === "unknown" && OUTPUT_COUNTS.includes(found.name) ? { ...found, better: "lower" } : found;
  const statistic = gate.statistic ?? centralStatistic(metric.summary);
  const head = metric.summary[statistic];
  const threshold = thresholdOf(gate, benchmark.policy, flagThreshold);
  return head === void 0 ? void 0 : { benchmark, metric, statistic, head, threshold };
}
function gatedSeries(benchmark) {
  return gatesOf(benchmark).flatMap((gate) => seriesFor(benchmark, gate) ?? []);
}
function compareSeries(series, { verdict, base, change, notes, ...support }) {
  const { benchmark, metric, statistic, head, threshold } = series;
  const identity = { benchmark: benchmark.name, metric: metric.name, statistic, unit: metric.unit };
  return { ...identity, base: base ?? null, head, change, threshold, verdict, ...support, notes };
}
function readStatistic(metric, statistic) {
  const isCentral = statistic === "p50" || statistic === "mean";
  return metric.summary[statistic] ?? (isCentral ? metric.summary[centralStatistic(metric.summary)] : void 0);
}

export {
  seriesFor,
  gatedSeries,
  compareSeries,
  readStatistic
};
