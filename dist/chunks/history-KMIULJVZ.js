import {
  textTable
} from "./chunk-AMZJMNFF.js";
import {
  toCsv
} from "./chunk-NAJF2ZKC.js";
import "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-LCSABO67.js";
import {
  STATISTICS,
  shortCommit
} from "./chunk-X6YAAE4T.js";
import "./chunk-SBQJQ7A4.js";
import {
  clipped
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/report/history.ts
var FIGURES = ["n", ...STATISTICS];
var RUN_HEADINGS = ["Run", "Started (UTC)", "Suite", "Commit", "Branch", "Testbed", "Benchmarks"];
function runCells(run) {
  const failed = run.benchmarks.filter(({ state }) => state === "failed").length;
  return [
    run.id.slice(0, 8),
    new Date(run.startedAt).toISOString().slice(0, 16).replace("T", " "),
    run.suite,
    `${run.commit ? shortCommit(run.commit) : "\u2013"}${run.dirty ? " (dirty)" : ""}`,
    run.pullRequest === void 0 ? run.branch ?? "\u2013" : `#${run.pullRequest}`,
    run.testbed.label ?? run.testbed.id,
    `${run.benchmarks.length}${failed > 0 ? ` (${failed} failed)` : ""}`
  ].map((cell) => clipped(oneLine(cell), 40));
}
function renderRunTable(runs) {
  return textTable(RUN_HEADINGS, runs.map(runCells));
}
var HISTORY_CSV_HEADER = toCsv([
  ["run", "started_at", "suite", "commit", "branch", "testbed", "benchmark", "state", "metric", "unit", ...FIGURES]
]);
function renderRunCsv({ id, startedAt, suite, commit, branch, testbed, benchmarks }) {
  return toCsv(
    benchmarks.flatMap(
      ({ name, state, metrics }) => (metrics.length > 0 ? metrics : [void 0]).map((metric) => [
        ...[id, startedAt, suite, commit, branch, testbed.label ?? testbed.id, name, state, metric?.name, metric?.unit],
        ...FIGURES.map((figure) => metric?.summary[figure])
      ])
    )
  );
}
function renderBaselineTable(baselines) {
  return textTable(
    ["Name", ...RUN_HEADINGS],
    baselines.map(({ name, run }) => [oneLine(name), ...runCells(run)])
  );
}
export {
  HISTORY_CSV_HEADER,
  renderBaselineTable,
  renderRunCsv,
  renderRunTable
};
