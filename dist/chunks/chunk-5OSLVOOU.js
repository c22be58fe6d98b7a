import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/report.ts
var REPORT_SCHEMA = 1;
var VERDICTS = [
  "failed",
  "regressed",
  "improved",
  "inconclusive",
  "unchanged",
  "incomparable",
  "new",
  "missing"
];
var WARNING = "Warning: ";
function warning(text) {
  return `${WARNING}${text}`;
}
function warningIn(note) {
  return note.startsWith(WARNING) ? note.slice(WARNING.length) : void 0;
}
function warningsOf(report) {
  return report.notes.flatMap((note) => warningIn(note) ?? []);
}
function withVerdict(report, ...verdicts) {
  return report.comparisons.filter((comparison) => verdicts.includes(comparison.verdict));
}
function brokenLimits(report) {
  return report.limits.filter((limit) => !limit.passed);
}
var FAIL_ON = ["regression", "limits", "uncompared", "never"];
var COMMENT_MODES = ["changes", "always", "never"];
var DEFAULT_ACCEPT_LABEL = "perf-accepted";

// src/model/run.ts
var RUN_SCHEMA = 1;
var MOST_ITERATIONS = 1e8;
var PERCENTILES = ["p10", "p25", "p50", "p75", "p90", "p95", "p99"];
var STATISTICS = ["mean", "stddev", "min", ...PERCENTILES, "max"];
var MOST_SAMPLES_IN_RUN = 200;
var UNKNOWN_TESTBED = "unknown";
var MOST_SHARDS = 1e3;
function failedBenchmark(name, error) {
  return { name, state: "failed", error, metrics: [], notes: [] };
}
function centralStatistic(summary) {
  return summary.p50 === void 0 ? "mean" : "p50";
}
function findMetric(benchmark, name) {
  return benchmark?.metrics.find((metric) => metric.name === name);
}
function shortCommit(commit) {
  return /^[0-9a-f]{40,}$/.test(commit) ? commit.slice(0, 7) : commit;
}

// src/model/units.ts
var SECONDS = {
  ps: 1e-12,
  ns: 1e-9,
  us: 1e-6,
  \u00B5s: 1e-6,
  \u03BCs: 1e-6,
  ms: 1e-3,
  s: 1,
  m: 60,
  min: 60,
  h: 3600,
  hr: 3600,
  day: 86400
};
var BYTES = {
  B: 1,
  kB: 1e3,
  KB: 1e3,
  MB: 1e6,
  GB: 1e9,
  TB: 1e12,
  KiB: 2 ** 10,
  MiB: 2 ** 20,
  GiB: 2 ** 30,
  TiB: 2 ** 40
};
var RATIO = "ratio";
var SPELLINGS = {
  picosecond: "ps",
  nanosecond: "ns",
  nsec: "ns",
  microsecond: "us",
  usec: "us",
  \u00B5sec: "us",
  \u03BCsec: "us",
  millisecond: "ms",
  msec: "ms",
  second: "s",
  sec: "s",
  minute: "min",
  min: "min",
  hour: "h",
  byte: "B",
  kilobyte: "kB",
  megabyte: "MB",
  gigabyte: "GB",
  terabyte: "TB",
  percent: "%"
};
function lookUp(table, key) {
  return Object.hasOwn(table, key) ? table[key] : void 0;
}
function symbolOf(unit) {
  return lookUp(SPELLINGS, unit.toLowerCase().replace(/s$/, "")) ?? unit;
}
function secondsPer(unit) {
  return lookUp(SECONDS, symbolOf(unit));
}
function bytesPer(unit) {
  return lookUp(BYTES, symbolOf(unit));
}
function scaled(value, factor) {
  return factor === 1 ? value : Number((value * factor).toPrecision(15));
}
function normalise(value, unit) {
  if (symbolOf(unit) === "%") return { value: scaled(value, 0.01), unit: RATIO };
  const seconds = secondsPer(unit);
  if (seconds) return { value: scaled(value, seconds), unit: "s" };
  const bytes = bytesPer(unit);
  if (bytes) return { value: scaled(value, bytes), unit: "B" };
  const slash = unit.lastIndexOf("/");
  const period = slash < 0 ? void 0 : secondsPer(unit.slice(slash + 1));
  if (!period) return { value, unit };
  const counted = unit.slice(0, slash);
  const size = bytesPer(counted);
  return { value: scaled(value, (size ?? 1) / period), unit: `${size ? "B" : counted}/s` };
}
function parseQuantity(text) {
  const [, number, unit = ""] = /^(-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*([\p{L}%/][\p{L}/_-]*)?$/iu.exec(text.trim()) ?? [];
  return number !== void 0 && Number.isFinite(Number(number)) ? normalise(Number(number), unit) : void 0;
}
function parseDuration(text) {
  const parts = text.trim().split(new RegExp("(?<=\\p{L})\\s*(?=\\d)", "u")).map(parseQuantity);
  let total = 0;
  for (const part of parts) {
    if (part?.unit !== "s" || part.value < 0) return void 0;
    total += part.value;
  }
  return total;
}
function parsePercentage(text) {
  const quantity = parseQuantity(text);
  return quantity?.unit === RATIO && quantity.value >= 0 ? quantity.value : void 0;
}
function unitFits(bound, unit) {
  if (bound.unit === "") return unit === RATIO ? bound.value <= 1 : unit !== "s";
  const countsPerSecond = (name) => name.endsWith("/s") && name !== "B/s";
  return bound.unit === unit || countsPerSecond(bound.unit) && countsPerSecond(unit);
}

export {
  REPORT_SCHEMA,
  VERDICTS,
  warning,
  warningIn,
  warningsOf,
  withVerdict,
  brokenLimits,
  FAIL_ON,
  COMMENT_MODES,
  DEFAULT_ACCEPT_LABEL,
  RUN_SCHEMA,
  MOST_ITERATIONS,
  PERCENTILES,
  STATISTICS,
  MOST_SAMPLES_IN_RUN,
  UNKNOWN_TESTBED,
  MOST_SHARDS,
  failedBenchmark,
  centralStatistic,
  findMetric,
  shortCommit,
  RATIO,
  scaled,
  normalise,
  parseQuantity,
  parseDuration,
  parsePercentage,
  unitFits
};
