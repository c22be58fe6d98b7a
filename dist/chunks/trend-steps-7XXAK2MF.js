import {
  renderTrendMarkdown
} from "./chunk-DJ7F77FU.js";
import {
  changeSentence,
  commitText,
  paceText
} from "./chunk-4WDDX2QI.js";
import {
  setOutputs,
  show,
  writeSummary
} from "./chunk-YU6GHLLQ.js";
import "./chunk-WOLZRTJV.js";
import "./chunk-DNHKEMRV.js";
import "./chunk-KKAHN65R.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-EU6LYL6C.js";
import "./chunk-4INKV6PN.js";
import "./chunk-REMR6CMF.js";
import {
  error
} from "./chunk-4VL3VBNH.js";
import {
  alarmsOf,
  bySeverity
} from "./chunk-S6RAOLXD.js";
import "./chunk-AVJ4GCSV.js";
import "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-BJHBIDEQ.js";
import "./chunk-K4KZS2RJ.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-L5TNY62A.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-LDM5QGPA.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-QNODW7UM.js";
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
