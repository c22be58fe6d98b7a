import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  setOutputs,
  show,
  writeSummary
} from "./chunk-NZKXYIZH.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import {
  error
} from "./chunk-7CGK3FSW.js";
import "./chunk-YPP2U2BZ.js";
import {
  renderTrendMarkdown
} from "./chunk-T3PH5GP4.js";
import {
  changeSentence,
  commitText,
  paceText
} from "./chunk-6LCVEXAH.js";
import {
  alarmsOf,
  bySeverity
} from "./chunk-NARALVHU.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";

// src/ci/github/trend-steps.ts
function trendSteps(report, json) {
  const annotations = alarmsOf(report).sort(bySeverity).map((alarm) => {
    const place = alarm.kind === "drift" ? paceText(alarm) : `at ${commitText(alarm.commit)}`;
    return { title: `${alarm.benchmark} regressed`, message: oneLine(`${changeSentence(alarm)}, ${place}`) };
  });
  return {
    "set the outputs": async () => void setOutputs({ verdict: report.verdict, regressions: annotations.length }),
    annotate: async () => void (json || show(error, annotations)),
    "write the job summary": () => writeSummary((mostBytes) => renderTrendMarkdown(report, mostBytes))
  };
}
export {
  trendSteps
};
