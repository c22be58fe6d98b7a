import {
  changeText,
  intervalText,
  metricLabel
} from "./chunk-N4PZZ3RX.js";
import {
  oneLine
} from "./chunk-LCSABO67.js";
import {
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  counted
} from "./chunk-COGMZJGP.js";

// src/report/bisect.ts
var described = (change) => change ? ` ${changeText({ change, base: null, head: null, unit: "" })} ${intervalText({ change })}`.trimEnd() : "";
function stepLine({ commit, standing, change, error }) {
  return oneLine(`${shortCommit(commit)}: ${standing}${described(change)}${error ? `: ${error}` : ""}`);
}
function renderBisect(result) {
  const { benchmark, good, bad, change, commit, candidates } = result;
  const subject = `${benchmark} ${metricLabel(result)}`;
  const span = `from ${shortCommit(good)} to ${shortCommit(bad)}`;
  if (candidates.length === 0)
    return oneLine(`${subject} shows no clear change ${span}:${described(change)}. There is nothing to find.`);
  const finding = commit ? "This commit is responsible:" : `The evidence cannot single out one of these ${counted(candidates.length, "commit")}:`;
  return [
    oneLine(`${subject} changed${described(change)} ${span}. ${finding}`),
    ...candidates.map((candidate) => `  ${oneLine(`${candidate.commit} ${candidate.message}`)}`)
  ].join("\n");
}

export {
  stepLine,
  renderBisect
};
