import {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
} from "./chunk-L2S46WAA.js";
import "./chunk-VKH6H2CL.js";
import "./chunk-G7T72NZ2.js";
import "./chunk-7UOA5DUX.js";
import "./chunk-JFYYYABV.js";
import "./chunk-PPJ2WYWO.js";
import "./chunk-DRG2DBP3.js";
import "./chunk-4B3Z2IN4.js";
import "./chunk-IZ7DCV7O.js";
import "./chunk-UQMVMTWY.js";
import "./chunk-N4PZZ3RX.js";
import "./chunk-OPP474BY.js";
import "./chunk-PIOBKB4T.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-OUPQN6XV.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-BEKPMCH2.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";
export {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
};
