import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  toCsv
} from "./chunk-LTVAHXDE.js";
import {
  History,
  detectCi
} from "./chunk-CACUQANS.js";
import {
  printNote,
  textTable
} from "./chunk-ZLE5LXN5.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import {
  clipped
} from "./chunk-3UPWIAOM.js";
import {
  STATISTICS,
  shortCommit
} from "./chunk-5OSLVOOU.js";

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

// src/commands/read-history.ts
async function readHistory(options, { token }, work) {
  const history = await History.open(options, options.history && await detectCi(token), "read");
  for (const note of history.notes) printNote(note);
  return history.use(work);
}

export {
  RUN_HEADINGS,
  runCells,
  renderRunTable,
  HISTORY_CSV_HEADER,
  renderRunCsv,
  readHistory
};
