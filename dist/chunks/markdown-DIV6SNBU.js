import {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
} from "./chunk-BEPXAGNJ.js";
import "./chunk-YE3BVRHE.js";
import "./chunk-7QS7LHED.js";
import "./chunk-V5WPW5S3.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-4YG4J3KT.js";
import "./chunk-HOQJHMQA.js";
import "./chunk-REMR6CMF.js";
import "./chunk-S6RAOLXD.js";
import "./chunk-6MITTIL3.js";
import "./chunk-OPP474BY.js";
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
export {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
};
