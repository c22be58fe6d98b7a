import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  renderTrendMarkdown
} from "./chunk-5EV6NYWA.js";
import {
  changeSentence,
  commitText,
  paceText
} from "./chunk-JOP575L5.js";
import {
  setOutputs,
  show,
  writeSummary
} from "./chunk-IUPORBFE.js";
import "./chunk-GGEISAPN.js";
import "./chunk-PBX62Q4G.js";
import "./chunk-UIRMXLH5.js";
import "./chunk-37F54SRI.js";
import "./chunk-LVMS2RBJ.js";
import "./chunk-DVFIB4UK.js";
import "./chunk-VCRSUGMA.js";
import {
  alarmsOf,
  bySeverity
} from "./chunk-LRMCN247.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-3ABEG7L6.js";
import "./chunk-JAD7SBMX.js";
import "./chunk-KZYV3H5H.js";
import {
  oneLine
} from "./chunk-EBX3CGO7.js";
import {
  error
} from "./chunk-2SQYJQV3.js";
import "./chunk-BQ3R4PYG.js";
import "./chunk-YLUWDXLB.js";
import "./chunk-V3H4J2JO.js";
import "./chunk-ZKCQTTER.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";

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
