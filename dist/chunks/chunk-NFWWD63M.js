import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseResult
} from "./chunk-YTLAUUQI.js";
import {
  readTextFile
} from "./chunk-VFL47D3G.js";

// src/formats/run-file.ts
var MOST_RESULT_BYTES = 256e6;
function readRunFile(path) {
  return parseResult({ source: path, text: readTextFile(path, MOST_RESULT_BYTES) }).run;
}

export {
  MOST_RESULT_BYTES,
  readRunFile
};
