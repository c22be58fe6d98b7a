import {
  renderTrendMarkdown
} from "./chunk-NJ2K4YBL.js";
import {
  changeSentence,
  commitText,
  paceText
} from "./chunk-2R56QBDK.js";
import {
  setOutputs,
  show,
  writeSummary
} from "./chunk-6YS7K5G3.js";
import "./chunk-4R5FK3DK.js";
import "./chunk-EU6LYL6C.js";
import "./chunk-KKAHN65R.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-7QBSUPIN.js";
import "./chunk-REMR6CMF.js";
import "./chunk-K4KZS2RJ.js";
import "./chunk-E2NOL2PG.js";
import {
  alarmsOf,
  bySeverity
} from "./chunk-S6RAOLXD.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-RX45T66K.js";
import "./chunk-OPP474BY.js";
import "./chunk-AYXYOZWD.js";
import {
  oneLine
} from "./chunk-BJHBIDEQ.js";
import {
  error
} from "./chunk-4VL3VBNH.js";
import "./chunk-PZTVGRAX.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-WOLZRTJV.js";
import "./chunk-35SIKS4Z.js";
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
