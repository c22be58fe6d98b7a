import {
  VERDICTS
} from "./chunk-3MMEZVPH.js";

// src/verdict/verdict.ts
var ROUNDING = 1e-12;
function verdictOfMove(rose, better) {
  if (better === "unknown") return "inconclusive";
  return rose === (better === "higher") ? "improved" : "regressed";
}
function verdictOf({ estimate, low, high }, threshold, better) {
  if ((low > 0 || high < 0) && Math.abs(estimate) >= threshold - ROUNDING) return verdictOfMove(estimate > 0, better);
  return low >= -threshold && high <= threshold ? "unchanged" : "inconclusive";
}
function overallVerdict({ run, comparisons, limits }) {
  const found = new Set(comparisons.map(({ verdict }) => verdict));
  if (run.benchmarks.some(({ state }) => state === "failed")) found.add("failed");
  if (limits.some(({ passed }) => !passed)) found.add("regressed");
  return VERDICTS.find((verdict) => found.has(verdict)) ?? "new";
}

export {
  verdictOfMove,
  verdictOf,
  overallVerdict
};
