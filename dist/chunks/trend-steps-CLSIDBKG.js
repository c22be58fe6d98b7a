import {
  renderTrendMarkdown
} from "./chunk-BEPXAGNJ.js";
import {
  changeSentence,
  commitText,
  paceText
} from "./chunk-YE3BVRHE.js";
import {
  setOutputs,
  show,
  writeSummary
} from "./chunk-YU6GHLLQ.js";
import "./chunk-WOLZRTJV.js";
import "./chunk-7QS7LHED.js";
import "./chunk-V5WPW5S3.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-4YG4J3KT.js";
import "./chunk-HOQJHMQA.js";
import "./chunk-REMR6CMF.js";
import {
  error
} from "./chunk-4VL3VBNH.js";
import {
  alarmsOf,
  bySeverity
} from "./chunk-S6RAOLXD.js";
import "./chunk-6MITTIL3.js";
import "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-BJHBIDEQ.js";
import "./chunk-H4UOLIVC.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-2DJRO7HM.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-NFLHER4B.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-WQ6AIQIT.js";
import "./chunk-SEWDMQ6Q.js";

// src/ci/runners/github-actions/trend-steps.ts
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
