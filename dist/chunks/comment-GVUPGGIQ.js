import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  identityOf,
  keepComment
} from "./chunk-MYTVVIUC.js";
import "./chunk-YPP2U2BZ.js";
import "./chunk-ZS7LDLFI.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-YB6ZLHNN.js";
import "./chunk-WR4L7YNA.js";
import "./chunk-GGMMQOSI.js";
import "./chunk-LTLSIAJH.js";
import "./chunk-WB2MBQ3O.js";
import "./chunk-5XWL5JNG.js";
export {
  identityOf,
  keepComment
};
