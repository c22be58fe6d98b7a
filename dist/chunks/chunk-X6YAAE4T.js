import {
  readNote
} from "./chunk-SBQJQ7A4.js";

// src/model/run.ts
var RUN_SCHEMA = 1;
var MOST_ITERATIONS = 1e8;
var PERCENTILES = ["p10", "p25", "p50", "p75", "p90", "p95", "p99"];
var STATISTICS = ["mean", "stddev", "min", ...PERCENTILES, "max"];
var MOST_SAMPLES_IN_RUN = 200;
function distributionOf({ quantiles, samples }) {
  return quantiles ?? samples;
}
var DEFAULT_SUITE = "default";
var UNKNOWN_TESTBED = "unknown";
var MOST_SHARDS = 1e3;
var SHARD_FORM = `I/N, such as 1/4, where I counts from 1 to N, and N is at most ${MOST_SHARDS}`;
function parseShard(text) {
  const [, index = 0, total = 0] = (/^(\d+) *\/ *(\d+)$/.exec(text.trim()) ?? []).map(Number);
  return index >= 1 && index <= total && total <= MOST_SHARDS ? { index, total } : void 0;
}
function failedBenchmark(name, error) {
  return { name, state: "failed", error, metrics: [], notes: [] };
}
function centralStatistic(summary) {
  return summary.p50 === void 0 ? "mean" : "p50";
}
function findMetric(benchmark, name) {
  return benchmark?.metrics.find((metric) => metric.name === name);
}
function wholeOf({ details }) {
  return typeof details?.partOf === "string" ? details.partOf : void 0;
}
function shortCommit(commit) {
  return /^[0-9a-f]{40,}$/.test(commit) ? commit.slice(0, 7) : commit;
}
function withTypedNotes(benchmark) {
  return { ...benchmark, notes: benchmark.notes.map(readNote) };
}
function centralValue(result, name) {
  const summary = findMetric(result, name)?.summary;
  return summary?.[centralStatistic(summary)];
}

export {
  RUN_SCHEMA,
  MOST_ITERATIONS,
  PERCENTILES,
  STATISTICS,
  MOST_SAMPLES_IN_RUN,
  distributionOf,
  DEFAULT_SUITE,
  UNKNOWN_TESTBED,
  MOST_SHARDS,
  SHARD_FORM,
  parseShard,
  failedBenchmark,
  centralStatistic,
  findMetric,
  wholeOf,
  shortCommit,
  withTypedNotes,
  centralValue
};
