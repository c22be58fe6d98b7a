import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  issueTitle,
  renderIssueText,
  renderTrendMarkdown
} from "./chunk-T3PH5GP4.js";
import "./chunk-6LCVEXAH.js";
import "./chunk-NARALVHU.js";
import "./chunk-TDGL2T7G.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-5JFALPTW.js";
import "./chunk-3UPWIAOM.js";
import "./chunk-5OSLVOOU.js";
import "./chunk-5XWL5JNG.js";
export {
  issueTitle,
  renderIssueText,
  renderTrendMarkdown
};
