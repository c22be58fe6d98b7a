import {
  LARGE_CHANGE
} from "./chunk-3MMEZVPH.js";

// src/verdict/error-rates.ts
var ERROR_RATE = 0.01;
var POSSIBLE_FACTOR = 6;
function alphaFor(gates, errorRate = ERROR_RATE) {
  return errorRate / 2 / Math.max(gates, 1);
}
function withPossible(finding, judgeLoosely) {
  const isLarge = finding.verdict === "inconclusive" && Math.abs(finding.change?.estimate ?? 0) >= LARGE_CHANGE;
  return isLarge && judgeLoosely().verdict === "regressed" ? { ...finding, possible: true } : finding;
}

export {
  POSSIBLE_FACTOR,
  alphaFor,
  withPossible
};
