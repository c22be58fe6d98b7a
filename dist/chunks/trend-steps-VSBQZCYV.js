import {
  setOutputs,
  show,
  writeSummary
} from "./chunk-YU6GHLLQ.js";
import "./chunk-WOLZRTJV.js";
import {
  renderTrendMarkdown
} from "./chunk-VR7M3ZOQ.js";
import {
  changeSentence,
  commitText,
  paceText
} from "./chunk-GQXEYMRD.js";
import "./chunk-6BXNEI57.js";
import "./chunk-67FTXM3N.js";
import "./chunk-7MLJZQI4.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-NGY6SLZF.js";
import {
  error
} from "./chunk-4VL3VBNH.js";
import {
  alarmsOf,
  bySeverity
} from "./chunk-S6RAOLXD.js";
import "./chunk-4R4FJUJX.js";
import "./chunk-OPP474BY.js";
import {
  oneLine
} from "./chunk-BJHBIDEQ.js";
import "./chunk-JJIZLA7M.js";
import "./chunk-TCODVK5I.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-4JK5CJOY.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-JTYNSRME.js";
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
