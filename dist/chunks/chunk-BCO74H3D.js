import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseResult
} from "./chunk-TZPIDNI5.js";
import {
  readTextFile
} from "./chunk-XV3YMSFL.js";

// src/formats/run-file.ts
var MOST_RESULT_BYTES = 256e6;
function readRunFile(path, cwd) {
  return parseResult({ source: path, text: readTextFile(path, MOST_RESULT_BYTES, cwd) }).run;
}

export {
  MOST_RESULT_BYTES,
  readRunFile
};
