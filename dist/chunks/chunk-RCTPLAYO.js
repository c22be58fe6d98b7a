import {
  setOutput,
  summary
} from "./chunk-3M4AMCD3.js";
import {
  inert,
  oneLine
} from "./chunk-LCSABO67.js";

// src/ci/forges/github/limits.ts
var MOST_SUMMARY_BYTES = 1e6;
var MOST_ANNOTATIONS = 10;

// src/ci/runners/github-actions/runner.ts
function show(level, annotations) {
  const shown = annotations.slice(0, annotations.length > MOST_ANNOTATIONS ? MOST_ANNOTATIONS - 1 : void 0);
  for (const { title, message, file, line } of shown)
    level(inert(message), { title: oneLine(title), file, startLine: line });
  if (shown.length < annotations.length) level(`${annotations.length - shown.length} more are in the job summary.`);
}
function setOutputs(outputs) {
  if (!process.env.GITHUB_OUTPUT) return;
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
async function writeSummary(render) {
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(render(MOST_SUMMARY_BYTES), true).write();
}

export {
  show,
  setOutputs,
  writeSummary
};
