import {
  MOST_ITERATIONS
} from "./chunk-X6YAAE4T.js";
import {
  parseDuration
} from "./chunk-COGMZJGP.js";

// src/model/setting-forms.ts
var LONGEST_SECONDS = 24 * 24 * 3600;
var SPAN_FORM = "a duration with its unit, such as 500ms, 30s or 2m";
var WARMUP_FORM = `a whole number from 0 to ${MOST_ITERATIONS.toLocaleString("en-US")}, or ${SPAN_FORM}`;
function parseSpan(text) {
  const seconds = parseDuration(text);
  return seconds && seconds <= LONGEST_SECONDS ? seconds : void 0;
}
function parsePlainNumber(text) {
  return /^\s*\d+(\.\d+)?\s*$/.test(text) ? Number(text) : void 0;
}
function parseCount(text, least, most = MOST_ITERATIONS) {
  const count = parsePlainNumber(text) ?? Number.NaN;
  return Number.isInteger(count) && count >= least && count <= most ? count : void 0;
}
function parseWarmup(text) {
  const seconds = parseSpan(text);
  return seconds === void 0 ? parseCount(text, 0) : { seconds };
}

export {
  SPAN_FORM,
  WARMUP_FORM,
  parseSpan,
  parsePlainNumber,
  parseCount,
  parseWarmup
};
