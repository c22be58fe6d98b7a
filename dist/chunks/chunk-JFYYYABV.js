import {
  Ranking,
  memoise
} from "./chunk-PPJ2WYWO.js";
import {
  gatesOf,
  thresholdOf
} from "./chunk-PIOBKB4T.js";
import {
  OUTPUT_COUNTS
} from "./chunk-OUPQN6XV.js";
import {
  centralStatistic,
  findMetric
} from "./chunk-X6YAAE4T.js";
import {
  meanSquare,
  medianOf,
  quantileOfSorted,
  runningSums
} from "./chunk-E2NOL2PG.js";

// src/verdict/series.ts
function seriesFor(benchmark, gate, flagThreshold) {
  const found = findMetric(benchmark, gate.metric);
  if (!found) return void 0;
  const metric = found.better === "unknown" && OUTPUT_COUNTS.includes(found.name) ? { ...found, better: "lower" } : found;
  const statistic = gate.statistic ?? centralStatistic(metric.summary);
  const head = metric.summary[statistic];
  const threshold = thresholdOf(gate, benchmark.policy, flagThreshold);
  return head === void 0 ? void 0 : { benchmark, metric, statistic, head, threshold };
}
function gatedSeries(benchmark) {
  return gatesOf(benchmark).flatMap((gate) => seriesFor(benchmark, gate) ?? []);
}
function compareSeries(series, { verdict, base, change, notes, ...support }) {
  const { benchmark, metric, statistic, head, threshold } = series;
  const identity = { benchmark: benchmark.name, metric: metric.name, statistic, unit: metric.unit };
  return { ...identity, base: base ?? null, head, change, threshold, verdict, ...support, notes };
}
function readStatistic(metric, statistic) {
  const isCentral = statistic === "p50" || statistic === "mean";
  return metric.summary[statistic] ?? (isCentral ? metric.summary[centralStatistic(metric.summary)] : void 0);
}

// src/stats/trend/shift.ts
var INTERVAL_SCORE = 2.576;
function differenceAt(before, after, rank) {
  let low = (after[0] ?? 0) - (before.at(-1) ?? 0);
  let high = (after.at(-1) ?? 0) - (before[0] ?? 0);
  while (low < high) {
    const halfway = low + (high - low) / 2;
    const middle = halfway < high ? halfway : low;
    let atMost = 0;
    let nearestBelow = low;
    let nearestAbove = high;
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
function aligned(earlier, later, size) {
  const both = new Float64Array(earlier.length + later.length);
  for (let index = 0, a = 0, b = 0; index < both.length; index++) {
    const takesEarlier = b === later.length || a < earlier.length && (earlier[a] ?? 0) <= (later[b] ?? 0) - size;
    both[index] = takesEarlier ? earlier[a++] ?? 0 : (later[b++] ?? 0) - size;
  }
  return both;
}
function shiftBetween([earlier, later], inflation) {
  const pairs = earlier.length * later.length;
  const spread = Math.sqrt(inflation * pairs * (earlier.length + later.length + 1) / 12);
  const outer = Math.max(0, Math.floor(pairs / 2 - INTERVAL_SCORE * spread));
  const size = differenceAt(earlier, later, pairs >> 1);
  return {
    level: quantileOfSorted(aligned(earlier, later, size), 0.5),
    size,
    low: differenceAt(earlier, later, outer),
    high: differenceAt(earlier, later, pairs - 1 - outer)
  };
}

// src/stats/trend/density.ts
function neighboursFor(count) {
  return Math.ceil(Math.sqrt(count));
}
function logDensityOf(sorted, finest) {
  const neighbours = neighboursFor(sorted.length);
  const farPenalty = Math.log(2 * neighbours);
  return (value) => {
    let first = 0;
    let last = sorted.length - neighbours;
    while (first < last) {
      const middle = first + last >> 1;
      if (value - (sorted[middle] ?? 0) > (sorted[middle + neighbours] ?? 0) - value) first = middle + 1;
      else last = middle;
    }
    let total = 0;
    let nearest = Number.POSITIVE_INFINITY;
    for (let index = first; index < first + neighbours; index++) {
      const distance = Math.abs(value - (sorted[index] ?? 0));
      total += distance;
      if (distance < nearest) nearest = distance;
    }
    const reach = total / neighbours + finest;
    const remoteness = nearest / reach * (nearest / reach);
    return -Math.log(reach) - remoteness * remoteness * farPenalty;
  };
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

// src/stats/trend/locate.ts
var NEARBY = 100;
var FARTHEST_MOVE = 30;
var RANGE_TAIL = 0.025;
var ANCHORS = [0.2, 0.5, 0.8];
function sidesOf(values, from, at, to) {
  return [values.slice(Math.max(from, at - NEARBY), at).sort(), values.slice(at, Math.min(to, at + NEARBY)).sort()];
}
function overlay([earlier, later]) {
  const sizes = ANCHORS.map((share) => quantileOfSorted(later, share) - quantileOfSorted(earlier, share));
  const finest = finestFor(sizes[1] || Math.max(...sizes.map(Math.abs)));
  const trials = sizes.map((size) => {
    const noise = aligned(earlier, later, size);
    return { size, noise, fit: tightness(noise, finest) };
  });
  return trials.reduce((best, trial) => trial.fit > best.fit ? trial : best);
}
function overlayGain(sides) {
  const { size, noise } = overlay(sides);
  if (size === 0) return 0;
  return tightness(noise, finestFor(size)) - tightness(aligned(...sides, 0), finestFor(size));
}
function locate(values, from, guess, to) {
  const { size, noise } = overlay(sidesOf(values, from, guess, to));
  if (size === 0) return { at: guess, earliest: guess, latest: guess };
  const logDensity = logDensityOf(noise, finestFor(size) / 4);
  const first = Math.max(from + 1, guess - FARTHEST_MOVE);
  const fits = new Float64Array(Math.min(to - 1, guess + FARTHEST_MOVE) - first + 1);
  let best = 0;
  for (let place = 1; place < fits.length; place++) {
    const value = values[first + place - 1] ?? 0;
    const fit = (fits[place - 1] ?? 0) + logDensity(value) - logDensity(value - size);
    fits[place] = fit;
    best = Math.max(best, fit);
  }
  const sums = runningSums(fits.map((fit) => Math.exp(fit - best)));
  const total = sums.at(-1) ?? 0;
  const quantile = (share) => first - 1 + sums.findIndex((sum) => sum >= share * total);
  return { at: quantile(0.5), earliest: quantile(RANGE_TAIL), latest: quantile(1 - RANGE_TAIL) };
}
function locatorOf(values) {
  return memoise((from, guess, to) => locate(values, from, guess, to));
}

// src/stats/trend/noise.ts
var HIGHEST_CORRELATION = 0.85;
var NEIGHBOURS = 5;
function inflationOf(residuals, fittedParameters) {
  const count = residuals.length;
  let products = 0;
  for (let index = 1; index < count; index++) products += (residuals[index] ?? 0) * (residuals[index - 1] ?? 0);
  const seen = products / count / meanSquare(residuals) || 0;
  const hidden = fittedParameters * (1 + 3 * Math.max(seen, 0)) / count;
  const correlation = Math.min(seen + hidden, HIGHEST_CORRELATION);
  return Math.max(1, (1 + correlation) / (1 - correlation));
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
  return { cleaned, residuals };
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

// src/stats/trend/drifts.ts
var PARAMETER_COST = 6;
function asDrift(values, noise, edges, first, last) {
  const [from = 0, to = 0] = [edges[first - 1], edges[last + 1]];
  if (to - from <= SHORTEST_RAMP + 1) return void 0;
  const ramp = fitRamp(noise.cleaned.subarray(from, to));
  if (ramp.end - ramp.start === SHORTEST_RAMP) return void 0;
  const stairs = noise.residuals.subarray(from, to);
  const [asRamp, asStairs] = [meanSquare(ramp.residuals), meanSquare(stairs)];
  const inflation = asRamp < asStairs ? inflationOf(ramp.residuals, 4) : inflationOf(stairs, 3);
  const variance = Math.min(asRamp, asStairs) * inflation;
  const bySquares = (asStairs - asRamp) * (to - from) / variance;
  const pulledIn = values.slice(from, to).map((value, index) => value - (noise.cleaned[from + index] ?? 0));
  const fit = (left) => tightness(left.map((residual, index) => residual + (pulledIn[index] ?? 0)).sort(), finestFor(ramp.size));
  const byDensity = 2 * (fit(ramp.residuals) - fit(stairs)) / inflation;
  const explained = Math.min((bySquares + byDensity) / 2, byDensity + PARAMETER_COST);
  const gain = explained + PARAMETER_COST * (2 * (last - first) - 1);
  if (!(gain > 0)) return void 0;
  const span = { start: from + ramp.start, end: from + ramp.end };
  return { ...ramp, ...span, error: ramp.error * Math.sqrt(variance), first, last, gain };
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
  return chosen;
}
function shapeOf(values, edges) {
  const noise = noiseAround(values, edges);
  const drifts = findDrifts(values, edges, noise);
  let parameters = 2 * edges.length - 1;
  for (const { residuals, first, last } of drifts) {
    noise.residuals.set(residuals, edges[first - 1]);
    parameters -= 2 * (last - first) - 1;
  }
  return { drifts, variance: meanSquare(noise.residuals), inflation: inflationOf(noise.residuals, parameters) };
}

// src/stats/trend/evidence.ts
var TRIES = 100;
function evidenceNeeded(errorRate, points, levelPoints) {
  return Math.log(TRIES * points / levelPoints / errorRate);
}
function evidenceOfScore(score) {
  return score * score / 2 + Math.log(Math.sqrt(Math.PI / 8) * (score + Math.sqrt(score * score + 8 / Math.PI)));
}
function rankEvidence(ranks, split) {
  const count = ranks.length;
  const fewer = Math.min(split, count - split);
  let sum = 0;
  for (let index = 0; index < split; index++) sum += ranks[index] ?? 0;
  const score = Math.abs(sum) / Math.sqrt(meanSquare(ranks) * split * (count - split) / (count - 1)) || 0;
  const inversions = split * (count - split) / 2 - Math.abs(sum);
  const spare = inversions + fewer * (fewer + 1) / 2;
  let logBound = 0;
  let logExtreme = 0;
  for (let index = 0; index < fewer; index++) {
    logBound += Math.log(spare / ((index + 1) * (count - index)));
    logExtreme += Math.log((index + 1) / (count - index));
  }
  return Math.max(evidenceOfScore(score), -Math.LN2 - Math.min(logBound, logExtreme + inversions * Math.LN2));
}
function sizeEvidence(before, after, variance) {
  const count = before.length + after.length;
  const errorSquared = Math.PI / 2 * variance * count / (before.length * after.length);
  return count / 2 * Math.log1p((medianOf(after) - medianOf(before)) ** 2 / errorSquared / count) || 0;
}
function chanceOfModes(before, after) {
  const share = before / (before + after);
  return share ** before * (1 - share) ** after;
}

// src/stats/trend/propose.ts
var SHORTEST_LEVEL = 3;
var PROPOSED_SCORE = 2.6;
var SHORTEST_WINDOW = 4 * SHORTEST_LEVEL;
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
function rangeOf(values) {
  let least = values[0] ?? 0;
  let greatest = least;
  for (let index = 1; index < values.length; index++) {
    least = Math.min(least, values[index] ?? 0);
    greatest = Math.max(greatest, values[index] ?? 0);
  }
  return greatest - least;
}
function cleanJump(values) {
  const jumpAt = (index) => Math.abs((values[index] ?? 0) - (values[index - 1] ?? 0));
  let at = SHORTEST_LEVEL;
  for (let index = at; index <= values.length - SHORTEST_LEVEL; index++) if (jumpAt(index) > jumpAt(at)) at = index;
  return jumpAt(at) > rangeOf(values.subarray(0, at)) + rangeOf(values.subarray(at)) ? at : void 0;
}
function proposeEdges(values, ranking) {
  const edges = [0, values.length];
  for (let level = 1; level < edges.length; ) {
    const [from = 0, to = 0] = [edges[level - 1], edges[level]];
    const isLong = to - from >= 2 * SHORTEST_LEVEL;
    const split = isLong && (cleanJump(values.subarray(from, to)) ?? sharpestSplit(ranking.centred(from, to)));
    if (split) edges.splice(level, 0, from + split);
    else level++;
  }
  return edges;
}

// src/stats/trend/levels.ts
var SHORTEST_INNER_LEVEL = 5;
var WAYS_OF_MODES = 10;
function hasLasted([from, at, to], points, errorRate) {
  const fewest = (isInner) => isInner ? SHORTEST_INNER_LEVEL : SHORTEST_LEVEL;
  if (at - from < fewest(from > 0) || to - at < fewest(to < points)) return false;
  return WAYS_OF_MODES * chanceOfModes(at, points - at) <= errorRate;
}
function prune(values, edges, holds) {
  const sums = runningSums(values);
  const meanOf = (from, to) => ((sums[to] ?? 0) - (sums[from] ?? 0)) / (to - from);
  const weightOf = (step) => {
    const [from = 0, at = 0, to = 0] = edges.slice(step, step + 3);
    if (holds([from, at, to])) return Number.POSITIVE_INFINITY;
    return Math.abs(meanOf(at, to) - meanOf(from, at)) / Math.sqrt(1 / (at - from) + 1 / (to - at));
  };
  const weights = edges.slice(2).map((_, step) => weightOf(step));
  for (let least = Math.min(...weights); Number.isFinite(least); least = Math.min(...weights)) {
    const lightest = weights.indexOf(least);
    edges.splice(lightest + 1, 1);
    weights.splice(lightest, 1);
    for (const step of [lightest - 1, lightest]) if (step in weights) weights[step] = weightOf(step);
  }
}
function relocate(locate2, edges) {
  for (let step = 1; step < edges.length - 1; step++) {
    const [from = 0, guess = 0, to = 0] = edges.slice(step - 1, step + 2);
    edges[step] = locate2(from, guess, to).at;
  }
}
function findLevels(values, errorRate, locate2 = locatorOf(values)) {
  const ranking = new Ranking(values);
  const edges = proposeEdges(values, ranking);
  let shape = { drifts: [], variance: 0, inflation: 1 };
  function holds(step) {
    if (!hasLasted(step, values.length, errorRate)) return false;
    const [from, at, to] = step;
    const { variance, inflation } = shape;
    const needed = evidenceNeeded(errorRate, values.length, Math.min(at - from, to - at));
    const byRanks = rankEvidence(ranking.centred(from, to), at - from);
    const isInDoubt = byRanks > needed / 4 && byRanks < needed * inflation;
    const evidence = isInDoubt ? Math.max(byRanks, overlayGain(sidesOf(values, from, at, to))) : byRanks;
    if (evidence < needed) return false;
    const [before, after] = [values.subarray(from, at), values.subarray(at, to)];
    return evidence / inflation >= needed || sizeEvidence(before, after, variance * inflation) >= needed;
  }
  relocate(locate2, edges);
  prune(values, edges, holds);
  for (let count = 0; edges.length > 2 && edges.length !== count; ) {
    count = edges.length;
    relocate(locate2, edges);
    shape = shapeOf(values, edges);
    prune(values, edges, holds);
  }
  return { ...shape, edges, drifts: edges.length > 2 ? shape.drifts : [] };
}

export {
  seriesFor,
  gatedSeries,
  compareSeries,
  readStatistic,
  SHORTEST_RAMP,
  evidenceNeeded,
  evidenceOfScore,
  INTERVAL_SCORE,
  shiftBetween,
  sidesOf,
  locatorOf,
  findLevels
};
