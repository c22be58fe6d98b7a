import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  agent,
  buildkite,
  githubRepository
} from "./chunk-HJIOE4MG.js";
import "./chunk-PU5WHSQZ.js";
import "./chunk-SZQQDSME.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-XRFZ4NUB.js";
import "./chunk-UONCUYOR.js";
import "./chunk-YPGMQEGN.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-UPKBW5LK.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-VVSLO64J.js";
import "./chunk-3XTCDPHQ.js";
import "./chunk-5AMYQZYR.js";
import "./chunk-5XWL5JNG.js";
export {
  agent,
  buildkite,
  githubRepository
};
