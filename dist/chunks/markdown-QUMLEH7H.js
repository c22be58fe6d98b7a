import {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
} from "./chunk-DJ7F77FU.js";
import "./chunk-4WDDX2QI.js";
import "./chunk-DNHKEMRV.js";
import "./chunk-KKAHN65R.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-EU6LYL6C.js";
import "./chunk-4INKV6PN.js";
import "./chunk-REMR6CMF.js";
import "./chunk-S6RAOLXD.js";
import "./chunk-AVJ4GCSV.js";
import "./chunk-OPP474BY.js";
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
export {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
};
