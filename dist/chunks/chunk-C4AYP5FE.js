import {
  parseResult
} from "./chunk-LNHRO5WQ.js";
import {
  readTextFile
} from "./chunk-4KEU7KZV.js";

// src/formats/run-file.ts
var MOST_RESULT_BYTES = 256e6;
function readRunFile(path, cwd) {
  return parseResult({ source: path, text: readTextFile(path, MOST_RESULT_BYTES, cwd) }).run;
}

export {
  MOST_RESULT_BYTES,
  readRunFile
};
