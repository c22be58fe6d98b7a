import {
  normalCritical,
  studentCritical
} from "./chunk-QRXIT3GK.js";
import {
  countWithin
} from "./chunk-PPJ2WYWO.js";
import {
  mean,
  sampleStandardDeviation
} from "./chunk-6PD7TWAJ.js";

// src/stats/paired.ts
var MOST_PAIRS_FOR_EXACT = 100;
var MODE_GAP = Math.log(4 / 3);
var nullDistributions = /* @__PURE__ */ new Map();
function signedRankDistribution(pairs) {
  let chances = nullDistributions.get(pairs);
  if (chances) return chances;
  chances = new Float64Array(pairs * (pairs + 1) / 2 + 1);
  chances[0] = 1;
  for (let rank = 1; rank <= pairs; rank++) {
    for (let sum = rank * (rank + 1) / 2; sum >= 0; sum--)
      chances[sum] = ((chances[sum] ?? 0) + (chances[sum - rank] ?? 0)) / 2;
  }
  nullDistributions.set(pairs, chances);
  return chances;
}
function signedRankDepth(pairs, alpha) {
  if (pairs <= MOST_PAIRS_FOR_EXACT) return countWithin(signedRankDistribution(pairs), alpha);
  const deviation = Math.sqrt(pairs * (pairs + 1) * (2 * pairs + 1) / 24);
  return Math.floor(pairs * (pairs + 1) / 4 - normalCritical(alpha) * deviation);
}
function walshAverage(sorted, rank) {
  let low = 2 * (sorted[0] ?? 0);
  let high = 2 * (sorted.at(-1) ?? 0);
  while (low < high) {
    const middle = low + (high - low) / 2 < high ? low + (high - low) / 2 : low;
    let [count, justBelow, justAbove] = [0, low, high];
    for (let first = 0, second = sorted.length - 1; first <= second; ) {
      const sum = (sorted[first] ?? 0) + (sorted[second] ?? 0);
      if (sum > middle) {
        justAbove = Math.min(justAbove, sum);
        second--;
      } else {
        justBelow = Math.max(justBelow, sum);
        count += second - first + 1;
        first++;
      }
    }
    if (count >= rank) high = justBelow;
    else low = justAbove;
  }
  return low / 2;
}
function pairsForModes(alpha) {
  return Math.ceil(Math.log(alpha) / Math.log(1 / 4));
}
function smallestProvable(pairs, alpha, seenGap = 0) {
  const lacking = pairsForModes(alpha) - pairs;
  return lacking > 0 ? Math.max(MODE_GAP * lacking, seenGap) : 0;
}
function allowingForModes(interval, pairs, alpha, seenGap = 0) {
  const { estimate, low, high } = interval;
  const mayBeMode = Math.abs(estimate) < smallestProvable(pairs, alpha, seenGap);
  return mayBeMode ? { estimate, low: Math.min(low, 0), high: Math.max(high, 0) } : interval;
}
function studentInterval(differences, alpha) {
  const estimate = mean(differences);
  const margin = studentCritical(alpha, differences.length - 1) * sampleStandardDeviation(differences) / Math.sqrt(differences.length);
  return { estimate, low: estimate - margin, high: estimate + margin };
}
function pairedInterval(differences, alpha) {
  const pairs = differences.length;
  const depth = signedRankDepth(pairs, alpha);
  if (depth <= pairs) return studentInterval(differences, alpha);
  const sorted = Float64Array.from(differences).sort();
  const averages = pairs * (pairs + 1) / 2;
  const at = (rank) => walshAverage(sorted, rank);
  const estimate = (at(Math.floor((averages + 1) / 2)) + at(Math.ceil((averages + 1) / 2))) / 2;
  return { estimate, low: at(depth), high: at(averages + 1 - depth) };
}
function standardErrorOf({ low, high }, pairs, alpha) {
  return (high - low) / 2 / studentCritical(alpha, pairs - 1);
}
function pairsNeeded(pairs, margin, wanted, alpha) {
  const reachWith = (count) => studentCritical(alpha, count - 1) / Math.sqrt(count);
  let needed = Math.max(pairs + 1, pairsForModes(alpha));
  while (needed < 1e9 && margin * reachWith(needed) / reachWith(pairs) > wanted) needed = Math.ceil(needed * 1.1);
  return needed;
}

export {
  smallestProvable,
  allowingForModes,
  studentInterval,
  pairedInterval,
  standardErrorOf,
  pairsNeeded
};
