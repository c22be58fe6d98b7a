import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  identityOf,
  keepComment
} from "./chunk-EBLLUPCE.js";
import "./chunk-YPP2U2BZ.js";
import "./chunk-UPKBW5LK.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-VVSLO64J.js";
import "./chunk-3XTCDPHQ.js";
import "./chunk-5AMYQZYR.js";
import "./chunk-LTLSIAJH.js";
import "./chunk-WB2MBQ3O.js";
import "./chunk-5XWL5JNG.js";
export {
  identityOf,
  keepComment
};
