import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
} from "./chunk-5EV6NYWA.js";
import "./chunk-JOP575L5.js";
import "./chunk-GGEISAPN.js";
import "./chunk-PBX62Q4G.js";
import "./chunk-UIRMXLH5.js";
import "./chunk-37F54SRI.js";
import "./chunk-LVMS2RBJ.js";
import "./chunk-DVFIB4UK.js";
import "./chunk-VCRSUGMA.js";
import "./chunk-LRMCN247.js";
import "./chunk-LH7QSFKT.js";
import "./chunk-3ABEG7L6.js";
import "./chunk-JAD7SBMX.js";
import "./chunk-KZYV3H5H.js";
import "./chunk-BQ3R4PYG.js";
import "./chunk-YLUWDXLB.js";
import "./chunk-V3H4J2JO.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";
export {
  issueTitle,
  renderEndings,
  renderIssueText,
  renderTrendMarkdown
};
