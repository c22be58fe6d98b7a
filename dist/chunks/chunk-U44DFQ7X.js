import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  verdictOfMove
} from "./chunk-QRVVXJBC.js";
import {
  collectSeries,
  pointOf
} from "./chunk-XTJK7HZ7.js";
import {
  DEFAULT_THRESHOLD
} from "./chunk-2BOK2B74.js";
import {
  shellQuote
} from "./chunk-LH7QSFKT.js";
import {
  meanSquare,
  medianOf,
  quantileOfSorted,
  runningSums,
  thinned
} from "./chunk-QST6SKEN.js";
import {
  selectRuns
} from "./chunk-LK3E445N.js";
import {
  InputError
} from "./chunk-7667IPTE.js";
import {
  DEFAULT_RECENT_COMMITS,
  TREND_SCHEMA,
  alarmsOf,
  bySeverity
} from "./chunk-NARALVHU.js";
import {
  groupBy
} from "./chunk-5JFALPTW.js";
import {
  counted
} from "./chunk-3UPWIAOM.js";

// src/stats/trend/density.ts
function neighboursFor(count) {
  return Math.ceil(Math.sqrt(count));
}
function logDensity(sorted, value, finest) {
  const neighbours = neighboursFor(sorted.length);
  let [first, last] = [0, sorted.length - neighbours];
  while (first < last) {
    const middle = first + last >> 1;
    if (value - (sorted[middle] ?? 0) > (sorted[middle + neighbours] ?? 0) - value) first = middle + 1;
    else last = middle;
  }
  let [total, nearest] = [0, Number.POSITIVE_INFINITY];
  for (let index = first; index < first + neighbours; index++) {
    const distance = Math.abs(value - (sorted[index] ?? 0));
    total += distance;
    nearest = Math.min(nearest, distance);
  }
  const reach = total / neighbours + finest;
  return -Math.log(reach) - (nearest / reach) ** 4 * Math.log(2 * neighbours);
}
function tightness(sorted, finest) {
  const reach = neighboursFor(sorted.length);
  let total = 0;
  for (let index = 0; index < sorted.length; index++) {
    const spacing = (sorted[Math.min(index + reach, sorted.length - 1)] ?? 0) - (sorted[Math.max(index - reach, 0)] ?? 0);
    total -= Math.log(spacing + finest);
  }
  return total;
}
function finestFor(size) {
  return Math.abs(size) / 20;
}

// src/stats/trend/shift.ts
var INTERVAL_SCORE = 2.576;
function differenceAt(before, after, rank) {
  let low = (after[0] ?? 0) - (before.at(-1) ?? 0);
  let high = (after.at(-1) ?? 0) - (before[0] ?? 0);
  while (low < high) {
    const halfway = low + (high - low) / 2;
    const middle = halfway < high ? halfway : low;
    let [atMost, nearestBelow, nearestAbove] = [0, low, high];
    for (let a = 0, b = 0; a < after.length; a++) {
      const value = after[a] ?? 0;
      while (b < before.length && value - (before[b] ?? 0) > middle) b++;
      atMost += before.length - b;
      if (b < before.length) nearestBelow = Math.max(nearestBelow, value - (before[b] ?? 0));
      if (b > 0) nearestAbove = Math.min(nearestAbove, value - (before[b - 1] ?? 0));
    }
    if (atMost > rank) high = nearestBelow;
    else low = nearestAbove;
  }
  return low;
}
function aligned(before, after, size) {
  const both = new Float64Array(before.length + after.length);
  both.set(before);
  for (let index = 0; index < after.length; index++) both[before.length + index] = (after[index] ?? 0) - size;
  return both;
}
function shiftBetween(before, after, inflation) {
  const [earlier, later] = [before.slice().sort(), after.slice().sort()];
  const pairs = before.length * after.length;
  const spread = Math.sqrt(inflation * pairs * (before.length + after.length + 1) / 12);
  const outer = Math.max(0, Math.floor(pairs / 2 - INTERVAL_SCORE * spread));
  const size = differenceAt(earlier, later, pairs >> 1);
  return {
    level: medianOf(aligned(before, after, size)),
    size,
    low: differenceAt(earlier, later, outer),
    high: differenceAt(earlier, later, pairs - 1 - outer)
  };
}

// src/stats/trend/locate.ts
var NEARBY = 100;
var FARTHEST_MOVE = 30;
var RANGE_TAIL = 0.025;
var ANCHORS = [0.2, 0.5, 0.8];
function sidesOf(values, from, at, to) {
  return [values.subarray(Math.max(from, at - NEARBY), at), values.subarray(at, Math.min(to, at + NEARBY))];
}
function overlay(before, after) {
  const [earlier, later] = [before.slice().sort(), after.slice().sort()];
  const sizes = ANCHORS.map((share) => quantileOfSorted(later, share) - quantileOfSorted(earlier, share));
  const finest = finestFor(sizes[1] || Math.max(...sizes.map(Math.abs)));
  const trials = sizes.map((size) => {
    const noise = aligned(earlier, later, size).sort();
    return { size, noise, fit: tightness(noise, finest) };
  });
  return trials.reduce((best, trial) => trial.fit > best.fit ? trial : best);
}
function overlayGain(before, after) {
  const { size, noise } = overlay(before, after);
  if (size === 0) return 0;
  return tightness(noise, finestFor(size)) - tightness(aligned(before, after, 0).sort(), finestFor(size));
}
function locate(values, from, guess, to) {
  const { size, noise } = overlay(...sidesOf(values, from, guess, to));
  if (size === 0) return { at: guess, earliest: guess, latest: guess };
  const finest = finestFor(size) / 4;
  const first = Math.max(from + 1, guess - FARTHEST_MOVE);
  const fits = new Float64Array(Math.min(to - 1, guess + FARTHEST_MOVE) - first + 1);
  for (let place = 1; place < fits.length; place++) {
    const value = values[first + place - 1] ?? 0;
    fits[place] = (fits[place - 1] ?? 0) + logDensity(noise, value, finest) - logDensity(noise, value - size, finest);
  }
  const best = Math.max(...fits);
  const sums = runningSums(fits.map((fit) => Math.exp(fit - best)));
  const quantile = (share) => first - 1 + sums.findIndex((sum) => sum >= share * (sums.at(-1) ?? 0));
  return { at: quantile(0.5), earliest: quantile(RANGE_TAIL), latest: quantile(1 - RANGE_TAIL) };
}

// src/stats/trend/noise.ts
var HIGHEST_CORRELATION = 0.85;
var NEIGHBOURS = 5;
function inflationOf(residuals, fittedParameters) {
  const count = residuals.length;
  let products = 0;
  for (let index = 1; index < count; index++) products += (residuals[index] ?? 0) * (residuals[index - 1] ?? 0);
  const seen = products / count / meanSquare(residuals) || 0;
  if (seen < 1.5 / Math.sqrt(count)) return 1;
  const correlation = Math.min(seen + fittedParameters * (1 + 3 * seen) / count, HIGHEST_CORRELATION);
  return (1 + correlation) / (1 - correlation);
}
function noiseAround(values, edges) {
  const cleaned = new Float64Array(values.length);
  const residuals = new Float64Array(values.length);
  for (let level = 1; level < edges.length; level++) {
    const [from = 0, to = 0] = [edges[level - 1], edges[level]];
    const sorted = values.slice(from, to).sort();
    const [low, high] = [quantileOfSorted(sorted, 0.25), quantileOfSorted(sorted, 0.75)];
    const reach = 0.75 * (high - low);
    let total = 0;
    for (let index = from; index < to; index++) {
      const value = values[index] ?? 0;
      const isFar = value < low - reach || value > high + reach;
      const local = isFar ? medianOf(values.subarray(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1)) : low;
      cleaned[index] = Math.min(Math.max(value, Math.min(low - reach, local)), Math.max(high + reach, local));
      total += (cleaned[index] ?? 0) - low;
    }
    for (let index = from; index < to; index++) residuals[index] = (cleaned[index] ?? 0) - low - total / (to - from);
  }
  const deviation = Math.sqrt(meanSquare(residuals));
  return { cleaned, residuals, deviation, inflation: inflationOf(residuals, edges.length - 1) };
}

// src/stats/trend/ranks.ts
var Ranking = class {
  #values;
  #order;
  constructor(values) {
    this.#values = values;
    this.#order = new Uint32Array(values.length).map((_, index) => index);
    this.#order.sort((a, b) => (values[a] ?? 0) - (values[b] ?? 0));
  }
  /** The ranks of `from` up to `to`, less their mean. Ties share a rank. */
  centred(from, to) {
    const order = new Uint32Array(to - from);
    let filled = 0;
    for (let place = 0; place < this.#order.length; place++) {
      const index = this.#order[place] ?? 0;
      if (index >= from && index < to) order[filled++] = index;
    }
    const ranks = new Float64Array(order.length);
    for (let first = 0, end = 1; first < order.length; first = end++) {
      const value = this.#values[order[first] ?? 0];
      while (end < order.length && this.#values[order[end] ?? 0] === value) end++;
      for (let tied = first; tied < end; tied++) ranks[(order[tied] ?? 0) - from] = (first + end - order.length) / 2;
    }
    return ranks;
  }
};
function scoreOfTail(logTail) {
  const square = -2 * logTail;
  return square < 8 ? 0 : Math.sqrt(square - Math.log(2 * Math.PI * square));
}
function rankSumScore(ranks, split) {
  const count = ranks.length;
  const fewer = Math.min(split, count - split);
  let sum = 0;
  for (let index = 0; index < split; index++) sum += ranks[index] ?? 0;
  const normal = Math.abs(sum) / Math.sqrt(meanSquare(ranks) * split * (count - split) / (count - 1)) || 0;
  const inversions = split * (count - split) / 2 - Math.abs(sum);
  const spare = inversions + fewer * (fewer + 1) / 2;
  let logBound = 0;
  let logExtreme = 0;
  for (let index = 0; index < fewer; index++) {
    logBound += Math.log(spare / ((index + 1) * (count - index)));
    logExtreme += Math.log((index + 1) / (count - index));
  }
  return Math.max(normal, scoreOfTail(Math.min(logBound, logExtreme + inversions * Math.LN2)));
}

// src/stats/trend/steps.ts
var PROPOSED_SCORE = 2.6;
var NEEDED_SCORE = 3.7;
var DENSITY_HANDICAP = 0.7;
var SHORTEST_LEVEL = 3;
var SHORTEST_ENDED_LEVEL = 5;
var SHORTEST_WINDOW = 12;
var FEWEST_POINTS = 10;
var LONG_STRETCH = 30;
function sharpestSplit(ranks) {
  const sums = runningSums(ranks);
  let best = PROPOSED_SCORE ** 2 * meanSquare(ranks);
  let found;
  for (let width = ranks.length; width === ranks.length || width >= SHORTEST_WINDOW; width >>= 1) {
    for (let start = 0; start < ranks.length - (width >> 1) - 1; start += width >> 1) {
      const from = Math.min(start, ranks.length - width);
      const mean = ((sums[from + width] ?? 0) - (sums[from] ?? 0)) / width;
      for (let left = SHORTEST_LEVEL; left <= width - SHORTEST_LEVEL; left++) {
        const excess = (sums[from + left] ?? 0) - (sums[from] ?? 0) - left * mean;
        const square = excess * excess * width / (left * (width - left));
        if (square <= best) continue;
        best = square;
        found = from + left;
      }
    }
  }
  return found;
}
function cleanJump(values, from, to) {
  if (to < values.length || to - from < (from === 0 ? FEWEST_POINTS : LONG_STRETCH)) return void 0;
  const jumpAt = (index) => Math.abs((values[index] ?? 0) - (values[index - 1] ?? 0));
  let at = from + 1;
  for (let index = at; index < to; index++) if (jumpAt(index) > jumpAt(at)) at = index;
  if (Math.min(at - from, to - at) < SHORTEST_LEVEL) return void 0;
  const range = (side) => (side.at(-1) ?? 0) - (side[0] ?? 0);
  const widest = Math.max(range(values.slice(from, at).sort()), range(values.slice(at, to).sort()));
  return jumpAt(at) > 3 * widest ? at : void 0;
}
function propose(values, ranking) {
  const edges = [0, values.length];
  for (let level = 1; level < edges.length; ) {
    const [from = 0, to = 0] = [edges[level - 1], edges[level]];
    const split = to - from < 2 * SHORTEST_LEVEL ? void 0 : sharpestSplit(ranking.centred(from, to));
    const at = cleanJump(values, from, to) ?? (split && from + split);
    if (at === void 0) level++;
    else edges.splice(level, 0, at);
  }
  return edges;
}
function isReturn(values, [earlier = 0, from = 0, at = 0, to = 0]) {
  const [away, back] = [values.slice(from, at).sort(), values.slice(at, to).sort()];
  if ((away[0] ?? 0) <= (back.at(-1) ?? 0) && (back[0] ?? 0) <= (away.at(-1) ?? 0)) return false;
  const home = medianOf(values.subarray(earlier, from));
  return Math.abs(medianOf(back) - home) < Math.abs(medianOf(away) - home) / 4;
}
function innerLength({ length }, [from = 0, at = 0, to = 0]) {
  return Math.min(from > 0 ? at - from : length, to < length ? to - at : length);
}
function isLongEnough(values, edges) {
  const [from = 0, at = 0, to = 0] = edges;
  return Math.min(at - from, to - at) >= SHORTEST_LEVEL && innerLength(values, edges) >= SHORTEST_ENDED_LEVEL;
}
function holds(values, ranking, edges, noise) {
  const [from = 0, at = 0, to = 0] = edges;
  const needed = Math.sqrt(NEEDED_SCORE ** 2 + 2 * Math.log(values.length / innerLength(values, edges)));
  const neededInNoise = needed * Math.sqrt(noise?.inflation ?? 1);
  const byRank = rankSumScore(ranking.centred(from, to), at - from);
  if (byRank >= neededInNoise || cleanJump(values, from, to) === at) return true;
  const gain = byRank > PROPOSED_SCORE ? overlayGain(...sidesOf(values, from, at, to)) : 0;
  const score = Math.max(byRank, Math.sqrt(Math.max(0, 2 * gain)) - DENSITY_HANDICAP);
  if (!noise || score < needed) return score >= needed;
  const size = Math.abs(medianOf(values.subarray(at, to)) - medianOf(values.subarray(from, at)));
  const bySize = size / (1.25 * noise.deviation * Math.sqrt(1 / (at - from) + 1 / (to - at)));
  return Math.max(score, bySize) >= neededInNoise;
}
function prune(values, ranking, edges, noise) {
  const sums = runningSums(values);
  const meanOf = (from, to) => ((sums[to] ?? 0) - (sums[from] ?? 0)) / (to - from);
  const weightOf = (step) => {
    const [from = 0, at = 0, to = 0] = edges.slice(step, step + 3);
    const mayStay = isLongEnough(values, [from, at, to]);
    if (mayStay && holds(values, ranking, [from, at, to], noise)) return Number.POSITIVE_INFINITY;
    if (mayStay && step > 0 && isReturn(values, edges.slice(step - 1, step + 3))) return Number.POSITIVE_INFINITY;
    return Math.abs(meanOf(at, to) - meanOf(from, at)) / Math.sqrt(1 / (at - from) + 1 / (to - at));
  };
  const weights = edges.slice(2).map((_, step) => weightOf(step));
  for (let least = Math.min(...weights); Number.isFinite(least); least = Math.min(...weights)) {
    const lightest = weights.indexOf(least);
    edges.splice(lightest + 1, 1);
    weights.splice(lightest, 1);
    for (const step of [lightest - 1, lightest, lightest + 1]) if (step in weights) weights[step] = weightOf(step);
  }
}
function relocate(values, edges) {
  for (let step = 1; step < edges.length - 1; step++) {
    const [from = 0, guess = 0, to = 0] = edges.slice(step - 1, step + 2);
    edges[step] = locate(values, from, guess, to).at;
  }
}
function findLevels(values) {
  const ranking = new Ranking(values);
  const edges = propose(values, ranking);
  relocate(values, edges);
  prune(values, ranking, edges);
  relocate(values, edges);
  for (let count = 0; edges.length > 2 && edges.length !== count; ) {
    count = edges.length;
    prune(values, ranking, edges, noiseAround(values, edges));
  }
  return edges;
}

// src/stats/trend/ramp.ts
var SHORTEST_RAMP = 10;
var GRID = 16;
function fitRamp(values) {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const centred = values.map((value) => value - mean);
  const sums = runningSums(centred);
  const moments = runningSums(centred.map((value, index) => value * index));
  let best = { start: 0, end: count - 1, explained: -1, size: 0, height: 0, spread: 1 };
  function attempt(start2, end2) {
    const width = end2 - start2;
    if (start2 < 0 || end2 >= count || width < SHORTEST_RAMP) return;
    const rising = (moments[end2] ?? 0) - (moments[start2] ?? 0) - start2 * ((sums[end2] ?? 0) - (sums[start2] ?? 0));
    const product = rising / width - (sums[end2] ?? 0);
    const height2 = ((width - 1) / 2 + count - end2) / count;
    const spread2 = (width - 1) * (2 * width - 1) / (6 * width) + count - end2 - count * height2 * height2;
    const explained = product * product / spread2;
    if (explained > best.explained) best = { start: start2, end: end2, explained, size: product / spread2, height: height2, spread: spread2 };
  }
  let stride = Math.ceil(count / GRID);
  for (let start2 = 0; start2 < count; start2 += stride) {
    for (let end2 = count - 1; end2 > start2; end2 -= stride) attempt(start2, end2);
  }
  while (stride > 0) {
    const last = best;
    for (let early = -stride; early <= stride; early += stride) {
      for (let late = -stride; late <= stride; late += stride) attempt(last.start + early, last.end + late);
    }
    if (best === last) stride >>= 1;
  }
  const { start, end, size, height, spread } = best;
  const level = mean - size * height;
  const share = (index) => Math.min(Math.max((index - start) / (end - start), 0), 1);
  const residuals = values.map((value, index) => value - level - size * share(index));
  return { start, end, level, size, error: 1 / Math.sqrt(spread), residuals };
}

// src/stats/trend/moves.ts
var RAMP_COST = 5;
var STEP_COST = 12;
var SLOPE_COST = 25;
function asDrift(values, noise, edges, first, last) {
  const [from = 0, to = 0] = [edges[first - 1], edges[last + 1]];
  if (to - from <= SHORTEST_RAMP + 1) return void 0;
  const { start, end, level, size, error, residuals } = fitRamp(noise.cleaned.subarray(from, to));
  const [asRamp, asSteps] = [meanSquare(residuals), meanSquare(noise.residuals.subarray(from, to))];
  const correlated = asRamp < asSteps ? inflationOf(residuals, 3) : inflationOf(noise.residuals.subarray(from, to), 1);
  const negligible = (size * 1e-4) ** 2;
  const inflation = asRamp < negligible ? 1 : correlated;
  const variance = Math.max(Math.min(asRamp, asSteps) * inflation, negligible);
  const bySquares = (asSteps - asRamp) * (to - from) / variance;
  const pulledIn = values.slice(from, to).map((value, index) => value - (noise.cleaned[from + index] ?? 0));
  const fit = (left) => tightness(left.map((residual, index) => residual + (pulledIn[index] ?? 0)).sort(), finestFor(size));
  const byDensity = 2 * (fit(residuals) - fit(noise.residuals.subarray(from, to))) / inflation;
  const gain = Math.min((bySquares + byDensity) / 2, byDensity + RAMP_COST) + (last < first ? -SLOPE_COST : STEP_COST * (last - first)) - RAMP_COST * (end - start < 2 * SHORTEST_RAMP ? 2 : 1);
  if (!(gain > 0) || end - start === SHORTEST_RAMP) return void 0;
  const reach = 1.25 * INTERVAL_SCORE * error * Math.sqrt(variance);
  if (reach >= Math.abs(size)) return void 0;
  const span = { start: from + start, end: from + end, surelyBefore: from + start, surelyAfter: from + end };
  return { move: { kind: "drift", ...span, level, size, low: size - reach, high: size + reach }, first, last, gain };
}
function findDrifts(values, edges, noise) {
  const levels = edges.slice(1).map((to, level) => medianOf(values.subarray(edges[level], to)));
  const rises = (step) => (levels[step] ?? 0) > (levels[step - 1] ?? 0);
  const candidates = [];
  for (let first = 1; first < levels.length; first++) {
    for (let last = first; last < levels.length && rises(last) === rises(first); last++) {
      const drift = asDrift(values, noise, edges, first, last);
      if (drift) candidates.push(drift);
    }
  }
  const chosen = [];
  for (const drift of candidates.sort((a, b) => b.gain - a.gain)) {
    if (chosen.every(({ first, last }) => drift.last < first || drift.first > last)) chosen.push(drift);
  }
  for (let level = 0; level < levels.length && noise.inflation > 1; level++) {
    const isFree = chosen.every(({ first, last }) => level < first - 1 || level > last);
    const drift = isFree && asDrift(values, noise, edges, level + 1, level);
    if (drift) chosen.push(drift);
  }
  return chosen;
}
function stepAt(values, [from = 0, at = 0, to = 0], inflation) {
  const { earliest, latest } = locate(values, from, at, to);
  return {
    kind: "step",
    start: at - 1,
    end: at,
    surelyBefore: Math.min(earliest, at) - 1,
    surelyAfter: Math.max(latest, at),
    ...shiftBetween(...sidesOf(values, from, at, to), inflation)
  };
}
function findMoves(values) {
  const edges = findLevels(values);
  const noise = noiseAround(values, edges);
  const drifts = findDrifts(values, edges, noise);
  const moves = drifts.map(({ move }) => move);
  for (let step = 1; step < edges.length - 1; step++) {
    if (drifts.some(({ first, last }) => step >= first && step <= last)) continue;
    moves.push(stepAt(values, edges.slice(step - 1, step + 2), noise.inflation));
  }
  return moves.sort((a, b) => a.end - b.end);
}

// src/analysis/trend/bisect-command.ts
var WORD = /(?:'[^']*'|\\'|[\w@%+=:,./-])+/g;
var CARRIED_FLAGS = ["--config", "--format"];
function measuringWords(rerun) {
  const words = rerun.match(WORD) ?? [];
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const flags = words.slice(0, end).filter((word, at) => [word, words[at - 1]].some((one) => CARRIED_FLAGS.includes(one ?? "")));
  return [...flags, ...words.slice(end)];
}
function bisectCommand({ name, rerun, threshold }, { good, bad }) {
  if (good === null || bad === null) return void 0;
  const words = [good, bad, "--benchmark", name.benchmark, "--gate", `${name.metric}.${name.statistic}`];
  if (threshold !== DEFAULT_THRESHOLD) words.push("--threshold", `${Number((threshold * 100).toPrecision(10))}%`);
  return ["pacenote bisect", ...words.map(shellQuote), ...measuringWords(rerun ?? "")].join(" ");
}

// src/analysis/trend/series-changes.ts
var VALUES_EACH_SIDE = 8;
var ROUNDING = 1e-9;
var Scale = class {
  values;
  #isLog;
  constructor(values) {
    this.#isLog = values.every((value) => value > 0);
    this.values = new Float64Array(this.#isLog ? values.map(Math.log) : values);
  }
  levels({ level, size, low, high }) {
    const tidy = (value) => Number(value.toPrecision(10));
    const plain = (value) => tidy(this.#isLog ? Math.exp(value) : value);
    const fraction = (shift) => tidy(this.#isLog ? Math.expm1(shift) : shift / Math.abs(level));
    const change = { estimate: fraction(size), low: fraction(low), high: fraction(high) };
    return { base: plain(level), head: plain(level + size), change: this.#isLog || level !== 0 ? change : void 0 };
  }
  passes({ level, size }, threshold) {
    const { change } = this.levels({ level, size, low: size, high: size });
    return size !== 0 && (!change || Math.abs(change.estimate) >= threshold - ROUNDING);
  }
};
function exactMoves(values) {
  return [...values.subarray(1)].flatMap((value, start) => {
    const [level, end] = [values[start] ?? 0, start + 1];
    const size = value - level;
    const span = { start, end, surelyBefore: start, surelyAfter: end };
    return size === 0 ? [] : [{ kind: "step", ...span, level, size, low: size, high: size }];
  });
}
function sharedRise(earlier, later) {
  if (earlier?.kind !== "drift" || later.kind !== "drift" || later.start >= earlier.end) return 0;
  return earlier.level + earlier.size - later.level;
}
function together(moves) {
  const [first, last] = [moves[0], moves.at(-1)];
  const size = moves.reduce((sum, move, index) => sum + move.size - sharedRise(moves[index - 1], move), 0);
  const reach = (end) => Math.hypot(...moves.map((move) => move[end] - move.size));
  const span = { end: last.end, surelyAfter: last.surelyAfter };
  return { ...first, ...span, kind: "drift", size, low: size - reach("low"), high: size + reach("high") };
}
function thatMatter(moves, passes) {
  const kept = [];
  let creep = [];
  let net = 0;
  const endCreep = () => {
    if (creep.length > 1 && passes(together(creep))) kept.push(together(creep));
    [creep, net] = [[], 0];
  };
  for (const move of moves) {
    if (passes(move) || net * move.size < 0) endCreep();
    if (passes(move)) kept.push(move);
    else [creep, net] = [[...creep, move], net + move.size];
  }
  endCreep();
  return kept;
}
function joinDrifts(moves) {
  const joined = [];
  for (const move of moves) {
    const last = joined.at(-1);
    const continues = last?.kind === "drift" && move.kind === "drift" && move.start <= last.end && last.size * move.size > 0;
    joined.splice(joined.length - Number(continues), 1, continues ? together([last, move]) : move);
  }
  return joined;
}
function cameBack(move, moves, passes) {
  let size = move.size;
  return moves.some((later) => {
    if (later.end <= move.end) return false;
    size += later.size;
    return size / move.size <= 0 || size / move.size <= 0.5 && !passes({ ...move, size });
  });
}
function missedCommits(series, allDates) {
  const { places, line } = series;
  const [first = 0, last = 0] = [places[0], places.at(-1)];
  const inSuite = (line.length - 1 - last) * places.length / (last - first + 1);
  const end = line.at(-1)?.date ?? "";
  const later = allDates.length - 1 - allDates.findLastIndex((date) => date <= end);
  if (later === 0) return inSuite;
  const lifetime = Date.parse(pointOf(series, places.length - 1).date) - Date.parse(pointOf(series, 0).date);
  const silence = Date.parse(allDates.at(-1) ?? end) - Date.parse(end);
  return inSuite + Math.min(later, silence * (places.length - 1) / Math.max(lifetime, 1));
}
function findChanges(series, recentCommits, allDates) {
  const now = series.places.length - 1 + missedCommits(series, allDates);
  const { value: values } = series.columns;
  const scale = new Scale(values);
  const moves = series.exact ? exactMoves(scale.values) : findMoves(scale.values);
  const passes = (move) => scale.passes(move, series.threshold);
  return joinDrifts(thatMatter(moves, passes)).map((move) => {
    const { key, commit, date, message } = pointOf(series, move.end);
    const range = { good: pointOf(series, move.surelyBefore).commit, bad: pointOf(series, move.surelyAfter).commit };
    const around = values.slice(Math.max(0, move.start + 1 - VALUES_EACH_SIDE), move.end + VALUES_EACH_SIDE);
    const change = {
      id: `${series.id}-${key}`,
      series: series.id,
      kind: move.kind,
      ...series.name,
      commit,
      previous: pointOf(series, move.start).commit,
      range,
      commits: move.end - move.start,
      date,
      message,
      repository: series.repository,
      ...scale.levels(move),
      threshold: series.threshold,
      verdict: verdictOfMove(move.size > 0, series.better),
      recent: now - move.end < recentCommits,
      recovered: cameBack(move, moves, passes),
      values: thinned(around, 2 * VALUES_EACH_SIDE),
      bisect: move.kind === "step" ? bisectCommand(series, range) : void 0
    };
    return { change, move, series };
  });
}

// src/analysis/trend/build-trend.ts
function keysInRange({ series, move }) {
  const length = move.surelyAfter - move.surelyBefore;
  return Array.from({ length }, (_, offset) => pointOf(series, move.surelyBefore + 1 + offset).key);
}
function groupSteps(steps) {
  const ownKey = ({ series, move }) => pointOf(series, move.end).key;
  const atCommit = groupBy(steps, ownKey);
  const pull = (key) => atCommit.get(key)?.length ?? 0;
  const groups = groupBy(
    steps,
    (step) => keysInRange(step).reduce((best, key) => pull(key) > pull(best) ? key : best, ownKey(step))
  );
  return [...atCommit].flatMap(([key, [first]]) => {
    const changes = groups.get(key)?.map(({ change }) => change);
    if (!changes) return [];
    return { commit: first?.change.commit ?? null, changes: changes.sort(bySeverity).map(({ id }) => id) };
  });
}
function buildTrend(series, recentCommits, notes) {
  const searched = series.filter(({ places, exact }) => places.length >= (exact ? 2 : FEWEST_POINTS));
  const points = [...new Set(series.map(({ line }) => line))].flat();
  const allDates = [...new Map(points.map(({ key, date }) => [key, date])).values()].sort();
  const found = searched.flatMap((one) => findChanges(one, recentCommits, allDates).reverse()).sort((a, b) => Date.parse(b.change.date) - Date.parse(a.change.date));
  const steps = found.filter(({ move }) => move.kind === "step");
  const changes = steps.map(({ change }) => change);
  const drifts = found.filter(({ move }) => move.kind === "drift").map(({ change }) => change);
  const short = series.length - searched.length;
  const shortNote = () => `${counted(short, "series has", "series have")} fewer than ${FEWEST_POINTS} measured commits, too few to search.`;
  const quiet = searched.length > 0 ? "unchanged" : "new";
  const report = {
    schema: TREND_SCHEMA,
    verdict: alarmsOf({ changes, drifts }).length > 0 ? "regressed" : quiet,
    series: searched.length,
    recentCommits,
    changes,
    drifts,
    groups: groupSteps(steps),
    notes: short > 0 ? [...notes, shortNote()] : notes
  };
  return { report, series, found };
}

// src/analysis/trend/commit-line.ts
var MAIN_BRANCHES = ["main", "master"];
function chooseBranch(runs, jobBranch) {
  const names = runs.flatMap(({ branch }) => branch ?? []);
  if (jobBranch !== void 0 && names.includes(jobBranch)) return jobBranch;
  const [busiest] = [...groupBy(names, (name) => name)].sort(([, a], [, b]) => b.length - a.length);
  return names.findLast((name) => MAIN_BRANCHES.includes(name)) ?? busiest?.[0];
}
function inCommitOrder(runs) {
  const waiting = new Map(
    [...groupBy(runs, ({ commit, id }) => commit ?? id)].map(([key, own]) => {
      const time = Date.parse(own.find(({ committedAt }) => committedAt)?.committedAt ?? own[0]?.startedAt ?? "");
      const parents = own.flatMap((run) => run.parents.split(" "));
      return [key, { key, time, parents, own }];
    })
  );
  const points = [];
  for (const oldest of [...waiting.values()].sort((a, b) => a.time - b.time)) {
    const path = waiting.delete(oldest.key) ? [oldest] : [];
    for (let entry = path.at(-1); entry; entry = path.at(-1)) {
      const [parent] = entry.parents.flatMap((key2) => waiting.get(key2) ?? []);
      if (parent) {
        waiting.delete(parent.key);
        path.push(parent);
        continue;
      }
      const { key, time, own } = entry;
      points.push({
        key,
        commit: own[0]?.commit ?? null,
        date: new Date(time).toISOString(),
        runs: own.map(({ id }) => id)
      });
      path.pop();
    }
  }
  return points;
}

// src/commands/read-trend.ts
function oneBranch(runs, ci, notes) {
  const chosen = chooseBranch(runs, ci?.pullRequest?.baseBranch ?? ci?.branch);
  const kept = runs.filter(({ branch }) => branch === null || branch === chosen);
  if (kept.length < runs.length) {
    const others = counted(runs.length - kept.length, "run");
    notes.push(
      `The suite \`${kept[0]?.suite}\` follows the branch \`${chosen}\`, without ${others} of other branches. --branch chooses one.`
    );
  }
  return kept;
}
async function upToCommit(lines, database, { commit }) {
  const keys = new Set((await selectRuns(database, { commit })).map((header) => header.commit));
  const cut = lines.map((line) => line.slice(0, line.findLastIndex(({ key }) => keys.has(key)) + 1));
  if (cut.some((line) => line.length > 0)) return cut;
  throw new InputError(`The trend has no run of the commit "${commit}". "pacenote history" lists the stored runs.`);
}
async function readTrend(database, settings, ci) {
  const notes = [];
  const stored = await selectRuns(database, { ...settings, commit: void 0 });
  const clean = stored.filter(({ dirty, pullRequest }) => !dirty && pullRequest === null);
  if (stored.length === 0) notes.push(`${database.path} holds no such runs. "pacenote run" stores one.`);
  else if (clean.length === 0)
    notes.push("Every stored run is of a pull request or a dirty tree, and a trend leaves those out.");
  const whole = [...groupBy(clean, ({ suite }) => suite).values()].map(
    (runs) => inCommitOrder(oneBranch(runs, ci, notes))
  );
  const lines = settings.commit === void 0 ? whole : await upToCommit(whole, database, settings);
  const series = lines.flatMap((line) => collectSeries(line, (id) => database.load(id), settings.threshold));
  for (const one of series) one.repository ??= ci?.repository;
  return buildTrend(series, settings.recent ?? DEFAULT_RECENT_COMMITS, notes);
}

export {
  readTrend
};
