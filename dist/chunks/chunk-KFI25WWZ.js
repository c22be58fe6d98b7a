import {
  parseResult
} from "./chunk-UTMRRUMK.js";
import {
  readTextFile
} from "./chunk-XNG433MC.js";

// src/formats/run-file.ts
var MOST_RESULT_BYTES = 256e6;
function readRunFile(path, cwd) {
  return parseResult({ source: path, text: readTextFile(path, MOST_RESULT_BYTES, cwd) }).run;
}

export {
  MOST_RESULT_BYTES,
  readRunFile
};
