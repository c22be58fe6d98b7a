import {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
} from "./chunk-XHKGBHG3.js";
import "./chunk-LEHQP6NX.js";
import "./chunk-FMOQGLX6.js";
import "./chunk-EU6LYL6C.js";
import "./chunk-KKAHN65R.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-KP3RUXYE.js";
import "./chunk-REMR6CMF.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-S6RAOLXD.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-LN3INNNN.js";
import "./chunk-LAHEYH7S.js";
import "./chunk-OPP474BY.js";
import "./chunk-MT2JSGD7.js";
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
