import {
  OUTPUT_COUNTS
} from "./chunk-REMR6CMF.js";
import {
  centralStatistic,
  findMetric
} from "./chunk-EDKGT7US.js";

// src/verdict/series.ts
var DEFAULT_THRESHOLD = 0.05;
function gatesOf(benchmark) {
  const directed = benchmark.metrics.filter(({ better }) => better !== "unknown");
  return benchmark.policy?.gates ?? directed.map(({ name }) => ({ metric: name }));
}
function seriesFor(benchmark, gate, flagThreshold) {
  const found = findMetric(benchmark, gate.metric);
  if (!found) return void 0;
  const metric = found.better === "unknown" && OUTPUT_COUNTS.includes(found.name) ? { ...found, better: "lower" } : found;
  const statistic = gate.statistic ?? centralStatistic(metric.summary);
  const head = metric.summary[statistic];
  const threshold = gate.threshold ?? flagThreshold ?? benchmark.policy?.threshold ?? DEFAULT_THRESHOLD;
  return head === void 0 ? void 0 : { benchmark, metric, statistic, head, threshold };
}
function readStatistic(metric, statistic) {
  const isCentral = statistic === "p50" || statistic === "mean";
  return metric.summary[statistic] ?? (isCentral ? metric.summary[centralStatistic(metric.summary)] : void 0);
}

export {
  DEFAULT_THRESHOLD,
  gatesOf,
  seriesFor,
  readStatistic
};
