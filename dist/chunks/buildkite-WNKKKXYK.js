import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  agent,
  buildkite,
  githubRepository
} from "./chunk-Z6PL3PZW.js";
import "./chunk-TQT665QE.js";
import "./chunk-SZQQDSME.js";
import "./chunk-MCOOWD3T.js";
import "./chunk-XRFZ4NUB.js";
import "./chunk-AA4TE6JQ.js";
import "./chunk-JINZYOEZ.js";
import "./chunk-4N2TP5Z3.js";
import "./chunk-ZS7LDLFI.js";
import "./chunk-ZCGOYSO4.js";
import "./chunk-YB6ZLHNN.js";
import "./chunk-WR4L7YNA.js";
import "./chunk-GGMMQOSI.js";
import "./chunk-5XWL5JNG.js";
export {
  agent,
  buildkite,
  githubRepository
};
