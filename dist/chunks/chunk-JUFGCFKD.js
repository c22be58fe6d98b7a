import {
  parseResult
} from "./chunk-AG7HF4QC.js";
import {
  readTextFile
} from "./chunk-3DMTHSMX.js";

// src/formats/run-file.ts
var MOST_RESULT_BYTES = 256e6;
function readRunFile(path, cwd) {
  return parseResult({ source: path, text: readTextFile(path, MOST_RESULT_BYTES, cwd) }).run;
}

export {
  MOST_RESULT_BYTES,
  readRunFile
};
