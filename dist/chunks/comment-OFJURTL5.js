import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  keepComment,
  ownComments
} from "./chunk-VMVFHTXY.js";
import "./chunk-BPYVKXKK.js";
import "./chunk-ZKCQTTER.js";
import "./chunk-RYZ335VN.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-OISEGCXW.js";
import "./chunk-DMGJ236P.js";
import "./chunk-FTW3GTVJ.js";
import "./chunk-RJHTNOKM.js";
import "./chunk-W7F7UIPX.js";
import "./chunk-QPWKF4JM.js";
import "./chunk-BRBIAYLB.js";
import "./chunk-UQZM6E3N.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";
export {
  keepComment,
  ownComments
};
