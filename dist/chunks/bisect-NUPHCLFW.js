import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  renderBisect,
  stepLine
} from "./chunk-DJ7SR5IL.js";
import "./chunk-3ABEG7L6.js";
import "./chunk-JAD7SBMX.js";
import "./chunk-KZYV3H5H.js";
import "./chunk-EBX3CGO7.js";
import "./chunk-BQ3R4PYG.js";
import "./chunk-YLUWDXLB.js";
import "./chunk-V3H4J2JO.js";
import "./chunk-6A3KW3WI.js";
import "./chunk-5XWL5JNG.js";
export {
  renderBisect,
  stepLine
};
