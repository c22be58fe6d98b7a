import {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
} from "./chunk-NJ2K4YBL.js";
import "./chunk-2R56QBDK.js";
import "./chunk-4R5FK3DK.js";
import "./chunk-EU6LYL6C.js";
import "./chunk-KKAHN65R.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-7QBSUPIN.js";
import "./chunk-REMR6CMF.js";
import "./chunk-K4KZS2RJ.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-S6RAOLXD.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-RX45T66K.js";
import "./chunk-OPP474BY.js";
import "./chunk-AYXYOZWD.js";
import "./chunk-PZTVGRAX.js";
import "./chunk-EDKGT7US.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-QNODW7UM.js";
import "./chunk-SEWDMQ6Q.js";
export {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
};
