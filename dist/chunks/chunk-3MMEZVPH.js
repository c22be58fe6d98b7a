import {
  warning,
  withoutRepeats
} from "./chunk-SBQJQ7A4.js";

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
  "missing",
  "skipped"
];
function warningsOf({ notes }) {
  return notes.filter(({ severity }) => severity === "warning").map(({ text }) => text);
}
function withVerdict(report, ...verdicts) {
  return report.comparisons.filter((comparison) => verdicts.includes(comparison.verdict));
}
var LARGE_CHANGE = 0.25;
function possibleRegressions({ comparisons }) {
  return comparisons.filter(({ possible }) => possible);
}
function memoryRises({ memoryChanges = [] }) {
  return memoryChanges.filter(({ change }) => (change?.estimate ?? 0) > 0);
}
function brokenLimits(report) {
  return report.limits.filter((limit) => !limit.passed);
}
function failsOn({ acceptedBy }, { passed, fromBase }) {
  return !passed && !(fromBase && acceptedBy !== void 0);
}
function failingLimits(report) {
  return report.limits.filter((limit) => failsOn(report, limit));
}
function withDoubts(report, added) {
  if (added.length === 0) return report;
  const doubts = new Map([...report.doubts ?? [], ...added].map((each) => [JSON.stringify(each), each]));
  const notes = withoutRepeats([...added.map(({ code, text }) => warning(code, text)), ...report.notes]);
  return { ...report, notes, doubts: [...doubts.values()] };
}
var COMMENT_MODES = ["changes", "always", "never"];
var DEFAULT_ACCEPT_LABEL = "perf-accepted";

export {
  REPORT_SCHEMA,
  VERDICTS,
  warningsOf,
  withVerdict,
  LARGE_CHANGE,
  possibleRegressions,
  memoryRises,
  brokenLimits,
  failsOn,
  failingLimits,
  withDoubts,
  COMMENT_MODES,
  DEFAULT_ACCEPT_LABEL
};
