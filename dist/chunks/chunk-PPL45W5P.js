import {
  chooseBranch,
  inCommitOrder
} from "./chunk-5ZZFODJY.js";
import {
  selectRuns
} from "./chunk-TRGUXKKY.js";
import {
  familyOf
} from "./chunk-WC3RQYHY.js";
import {
  verdictOfMove
} from "./chunk-4HKO262C.js";
import {
  studentCritical
} from "./chunk-QRXIT3GK.js";
import {
  TREND_ERROR_RATE,
  collectSeries,
  excludesZero,
  findMoves,
  lastStepOf,
  pointOf,
  stepTo,
  testbedAt,
  totalsOf
} from "./chunk-G7T72NZ2.js";
import {
  underNewestNames
} from "./chunk-7UOA5DUX.js";
import {
  INTERVAL_SCORE,
  SHORTEST_RAMP,
  evidenceNeeded,
  evidenceOfScore
} from "./chunk-JFYYYABV.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import {
  DEFAULT_RECENT_COMMITS,
  TREND_SCHEMA,
  alarmsOf,
  bisectCommand,
  bySeverity
} from "./chunk-UQMVMTWY.js";
import {
  rootMeanSquare,
  sum
} from "./chunk-6PD7TWAJ.js";
import {
  DEFAULT_THRESHOLD
} from "./chunk-PIOBKB4T.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  shellQuote
} from "./chunk-BEKPMCH2.js";
import {
  causeIn,
  someNames
} from "./chunk-XX6NGBJL.js";
import {
  UNKNOWN_TESTBED
} from "./chunk-X6YAAE4T.js";
import {
  argumentsOf,
  commandsIn
} from "./chunk-NL5Z7IYY.js";
import {
  meanSquare,
  medianOf,
  runningSums,
  thinned
} from "./chunk-E2NOL2PG.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  counted
} from "./chunk-COGMZJGP.js";

// src/stats/trend/weigh.ts
var DECISIVE = Math.log(5);
function estimateOf({ size, low, high }) {
  return { size, error: (high - low) / 2 / INTERVAL_SCORE };
}
function support(move, ratio) {
  const spread = Math.hypot(move.error, ratio.error);
  const [fromZero, fromMove] = [ratio.size / ratio.error, (ratio.size - move.size) / spread];
  return (fromZero ** 2 - fromMove ** 2) / 2 - Math.log(spread / ratio.error);
}
function pooled(move, ratio) {
  const share = move.error ** 2 / (move.error ** 2 + ratio.error ** 2);
  const size = move.size + share * (ratio.size - move.size);
  const reach = INTERVAL_SCORE * move.error * Math.sqrt(1 - share);
  return { size, low: size - reach, high: size + reach };
}
function pointsOf({ surelyBefore, surelyAfter }) {
  return Array.from({ length: surelyAfter - surelyBefore }, (_, offset) => surelyBefore + 1 + offset);
}
function weighDrift(move, links) {
  const covering = pointsOf(move).flatMap((at) => links.get(at) ?? []);
  const share = covering.length / (move.surelyAfter - move.surelyBefore);
  if (share < 0.5) return move;
  const { size, error } = estimateOf(move);
  const expected = { size: share * size, error: share * error };
  const ratio = {
    size: sum(covering.map((link) => link.size)),
    error: Math.hypot(...covering.map((link) => link.error))
  };
  return support(expected, ratio) > -DECISIVE ? move : void 0;
}
function weighStep(move, links) {
  const own = estimateOf(move);
  const places = pointsOf(move).sort((a, b) => Math.abs(a - move.end) - Math.abs(b - move.end)).map((end) => {
    const link = links.get(end);
    return { end, link, support: link ? support(own, link) : 0 };
  });
  const odds = places.reduce((total, place2) => total + Math.exp(place2.support), 0) / places.length;
  if (places.every(({ link }) => link) && Math.log(odds) <= -DECISIVE) return void 0;
  const least = Math.max(0, ...places.map((place2) => place2.support)) - DECISIVE;
  const place = places.find((one) => one.support > least);
  return place && { ...move, ...place.link && pooled(own, place.link), start: place.end - 1, end: place.end };
}
function weighed(move, links) {
  return move.kind === "drift" ? weighDrift(move, links) : weighStep(move, links);
}

// src/stats/trend/chain.ts
var SHARED_BIAS = 1e-3;
var EXPECTED_LINKS = 200;
var STEP_MULTIPLE = 5;
var JUMP_ERROR_RATE = 1e-3;
function withHonestErrors(links) {
  const least = Math.max(medianOf(links.map(({ error }) => error)), SHARED_BIAS);
  const pairNoise = medianOf(links.map(({ error, freedom }) => error * Math.sqrt(freedom + 1)));
  const floored = links.map((link) => ({
    ...link,
    error: Math.max(link.error, least, pairNoise / Math.sqrt(link.freedom + 1))
  }));
  if (links.length < SHORTEST_RAMP) return floored;
  const distances = floored.slice(1).map(({ size, error }, index) => {
    const previous = floored[index];
    return Math.abs(size - previous.size) / Math.hypot(error, previous.error);
  });
  const furthest = STEP_MULTIPLE * medianOf(distances);
  const excess = Math.max(1, rootMeanSquare(distances.filter((distance) => distance <= furthest)));
  return floored.map((link) => ({ ...link, error: link.error * excess }));
}
function sumOf(links) {
  const size = links.reduce((sum2, link) => sum2 + link.size, 0);
  const reach = INTERVAL_SCORE * Math.hypot(...links.map(({ error }) => error)) + SHARED_BIAS * links.length;
  return { size, low: size - reach, high: size + reach };
}
function strongestWindow(links, neededFor) {
  const sums = runningSums(Float64Array.from(links, ({ size }) => size));
  const variances = runningSums(Float64Array.from(links, ({ error }) => error ** 2));
  let best = { from: 0, to: 0, score: 0, spare: Number.NEGATIVE_INFINITY };
  for (let width = 1; width <= links.length; width += 1 + (width >> 5)) {
    let [start, score] = [0, 0];
    for (let from = 0; from + width <= links.length; from++) {
      const excess = Math.abs((sums[from + width] ?? 0) - (sums[from] ?? 0)) - SHARED_BIAS * width;
      const own = excess / Math.sqrt((variances[from + width] ?? 0) - (variances[from] ?? 0));
      if (own > score) [start, score] = [from, own];
    }
    const spare = evidenceOfScore(score) - neededFor(width);
    if (spare > best.spare) best = { from: start, to: start + width, score, spare };
  }
  return best;
}
function moveOver(links, step) {
  const [surelyBefore, surelyAfter] = [(links[0]?.at ?? 0) - 1, links.at(-1)?.at ?? 0];
  const span = step ? { start: step.at - 1, end: step.at } : { start: surelyBefore, end: surelyAfter };
  return { kind: step ? "step" : "drift", ...span, surelyBefore, surelyAfter, ...sumOf(links) };
}
function freedomOf(links) {
  return links.reduce((sum2, link) => sum2 + link.freedom, 0);
}
function isUndone({ size, isProved }, later) {
  const sum2 = sumOf(later);
  return sum2.size / size <= -0.5 && (!isProved || excludesZero(sum2) || later.some((link) => link.isProved && link.size * size < 0));
}
function findLinkJumps(newest, all) {
  const scoreOf = ({ size, error }) => (Math.abs(size) - SHARED_BIAS) / error;
  return newest.filter((link) => link.isProved || scoreOf(link) > studentCritical(JUMP_ERROR_RATE / 2, freedomOf(all))).filter((link) => !isUndone(link, newest.slice(newest.indexOf(link) + 1))).sort((a, b) => scoreOf(b) - scoreOf(a)).map((link) => stepTo(link.at, { level: 0, ...sumOf([link]) }));
}
function findChainMoves(links, errorRate = TREND_ERROR_RATE) {
  const freedom = freedomOf(links);
  const neededFor = (width) => width > 1 ? evidenceNeeded(errorRate, links.length, width) : Math.log(Math.max(links.length, EXPECTED_LINKS) / errorRate);
  const holds = (score, width) => score > studentCritical(Math.exp(-neededFor(width)) / 2, freedom);
  function search(part) {
    const { from, to, score } = strongestWindow(part, neededFor);
    if (score === 0 || !holds(score, to - from)) return [];
    const window = part.slice(from, to);
    const isSlow = window.length >= SHORTEST_RAMP;
    const pace = isSlow ? medianOf(window.map(({ size }) => size)) : 0;
    const direction = Math.sign(sumOf(window).size);
    const standOut = ({ size, error }) => (direction * (size - pace) - SHARED_BIAS) / error;
    const sharpest = window.reduce((best, link) => standOut(link) > standOut(best) ? link : best);
    if (holds(standOut(sharpest), 1))
      return [moveOver([sharpest], sharpest), ...search(part.filter((link) => link !== sharpest))];
    return [...search(part.slice(0, from)), moveOver(window, isSlow ? void 0 : sharpest), ...search(part.slice(to))];
  }
  return search(links).sort((a, b) => a.end - b.end);
}

// src/stats/trend/jump.ts
var LONGEST_JUMP = 10;
var FEWEST_EARLIER = 5;
var MOST_EARLIER = 60;
var MARGIN = 2;
var OVERLOOKED = 20;
function leastDistance(offsets, from, to) {
  let [least, greatest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let index = from; index < to; index++) {
    least = Math.min(least, offsets[index] ?? 0);
    greatest = Math.max(greatest, offsets[index] ?? 0);
  }
  return Math.max(0, least, -greatest);
}
function reachOf(earlier, length) {
  const count = earlier.length;
  const farthest = (distances) => distances.sort().at(-1 - Math.floor(count / OVERLOOKED)) ?? 0;
  const cap = farthest(earlier.map(Math.abs));
  const squares = meanSquare(earlier.map((offset) => Math.min(Math.abs(offset), cap)));
  const variance = squares * count / (count - 1) * (1 / length + 1 / count);
  const inRow = earlier.subarray(length - 1).map((_, from) => leastDistance(earlier, from, from + length));
  return Math.max(farthest(inRow), studentCritical(5e-3, count - 1) * Math.sqrt(variance));
}
function findJumps(values, after) {
  const jumps = [];
  for (let at = Math.max(after + 1, FEWEST_EARLIER, values.length - LONGEST_JUMP); at < values.length; at++) {
    const from = Math.max(0, at - MOST_EARLIER);
    const level = medianOf(values.subarray(from, at));
    const offsets = values.slice(from).map((value) => value - level);
    const distance = leastDistance(offsets, at - from, offsets.length);
    if (distance === 0) continue;
    const reach = reachOf(offsets.subarray(0, at - from), values.length - at);
    if (distance <= MARGIN * reach) continue;
    const size = medianOf(offsets.subarray(at - from));
    jumps.push(stepTo(at, { level, size, low: size - reach, high: size + reach }));
  }
  const isLate = ({ end, level, size }) => Number(((values[end] ?? 0) - level) / size < 0.5);
  return jumps.sort((a, b) => isLate(a) - isLate(b));
}

// src/trend/links.ts
function linkOf(at, ratios) {
  const pairs = ratios.reduce((sum2, ratio) => sum2 + ratio.pairs, 0);
  return {
    at,
    size: ratios.reduce((sum2, ratio) => sum2 + ratio.pairs * ratio.size, 0) / pairs,
    error: Math.hypot(...ratios.map((ratio) => ratio.pairs * ratio.error)) / pairs,
    freedom: pairs - ratios.length,
    isProved: ratios.some(({ isProved }) => isProved)
  };
}
function linkFromPrevious(own, reaches) {
  let { size, error, from: ownEnd } = own;
  let otherEnd = own.at - 1;
  while (ownEnd !== otherEnd) {
    const next = reaches.get(Math.max(ownEnd, otherEnd));
    if (!next) return void 0;
    size += ownEnd > otherEnd ? next.size : -next.size;
    error = Math.hypot(error, next.error);
    if (ownEnd > otherEnd) ownEnd = next.from;
    else otherEnd = next.from;
  }
  return { at: own.at, size, error, freedom: own.freedom, isProved: own.isProved && own.from === own.at - 1 };
}
function chainOf({ ratios, places, line }) {
  const byPlace = groupBy(ratios, ({ place }) => `${place}`);
  const inLine = new Map(line.map(({ commit }, place) => [commit, place]));
  const inSeries = new Map(places.map((place, at) => [line[place]?.commit, at]));
  const reaches = /* @__PURE__ */ new Map();
  const chain = { links: [], joined: /* @__PURE__ */ new Set() };
  for (const [at, place] of places.entries()) {
    const own = at > 0 ? byPlace.get(`${place}`) ?? [] : [];
    const from = Math.max(...own.map(({ base }) => inSeries.get(base) ?? -1).filter((index) => index < at));
    const nearest = own.filter(({ base }) => inSeries.get(base) === from);
    const reach = nearest.length > 0 ? { ...linkOf(at, nearest), from } : void 0;
    const whole = reach && linkFromPrevious(reach, reaches);
    const partial = own.filter(
      ({ base, isParent }) => !inSeries.has(base) && (isParent || (inLine.get(base) ?? -1) > (places[at - 1] ?? 0))
    );
    if (reach) reaches.set(at, reach);
    if (whole) chain.joined.add(at);
    if (whole || partial.length > 0) chain.links.push(whole ?? linkOf(at, partial));
  }
  return { ...chain, links: withHonestErrors(chain.links) };
}

// src/trend/bisect-flags.ts
function measuring(rerun) {
  const [first = [], second = []] = commandsIn(rerun).map(argumentsOf);
  const [folder, words] = first[0] === "cd" ? [first[1], second] : [void 0, first];
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const given = (flag) => words.slice(0, end).find((_, at) => words[at - 1] === flag);
  const [format, config] = [given("--format"), given("--config")];
  if (end < words.length) return { folder, words: [...format ? ["--format", format] : [], ...words.slice(end)] };
  return { folder, words: config ? ["--config", config] : [] };
}
function bisectFlags({ name, rerun, threshold }) {
  const target = ["--benchmark", name.benchmark, "--gate", `${name.metric}.${name.statistic}`];
  if (threshold !== DEFAULT_THRESHOLD) target.push("--threshold", `${Number((threshold * 100).toPrecision(10))}%`);
  const { words, folder } = measuring(rerun ?? "");
  return { folder, flags: [...target, ...words].map(shellQuote).join(" ") };
}

// src/trend/series-changes.ts
var FEWEST_POINTS = 10;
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
    const tidy = (value) => Number(value.toPrecision(13));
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
    const level = values[start] ?? 0;
    const size = value - level;
    return size === 0 ? [] : [stepTo(start + 1, { level, size, low: size, high: size })];
  });
}
function chooseJump(jumps, better) {
  return jumps.find(({ size }) => verdictOfMove(size > 0, better) === "regressed") ?? jumps[0];
}
function searchValues(scale, { threshold, better }) {
  const { values } = scale;
  const moves = values.length < FEWEST_POINTS ? [] : findMoves(values);
  const totals = totalsOf(moves, values.length);
  const jumps = findJumps(
    values.map((value, at) => value - (totals[at] ?? 0)),
    lastStepOf(moves)
  ).map((jump) => ({ ...jump, level: jump.level + (totals[jump.start] ?? 0) }));
  const passes = (jump) => scale.passes(jump, threshold);
  return { moves, jump: chooseJump(jumps.filter(passes), better) };
}
function sharedRise(earlier, later) {
  if (earlier?.kind !== "drift" || later.kind !== "drift" || later.start >= earlier.end) return 0;
  return earlier.level + earlier.size - later.level;
}
function together(moves) {
  const [first, last] = [moves[0], moves.at(-1)];
  const size = moves.reduce((sum2, move, index) => sum2 + move.size - sharedRise(moves[index - 1], move), 0);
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
    const continues2 = last?.kind === "drift" && move.kind === "drift" && move.start <= last.end && last.size * move.size > 0;
    joined.splice(joined.length - Number(continues2), 1, continues2 ? together([last, move]) : move);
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
function findChanges(series, { missed, recentCommits, hasEnded }, ofChain) {
  const now = series.places.length - 1 + missed;
  const { chain, columns } = series;
  const values = chain ?? columns.value;
  const scale = new Scale(values);
  const { moves, jump } = ofChain ?? (series.exact ? { moves: exactMoves(scale.values) } : searchValues(scale, series));
  const passes = (move) => scale.passes(move, series.threshold);
  function describe(move) {
    const { key, commit, date, message } = pointOf(series, move.end);
    const range = { good: pointOf(series, move.surelyBefore).commit, bad: pointOf(series, move.surelyAfter).commit };
    const around = values.slice(Math.max(0, move.start + 1 - VALUES_EACH_SIDE), move.end + VALUES_EACH_SIDE);
    const measured = columns.value[move.end] ?? 0;
    const level = chain ? Math.log(measured) - move.size : move.level;
    const factor = chain ? measured / (chain[move.end] ?? 1) : 1;
    const recent = now - move.end < recentCommits;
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
      since: pointOf(series, move.start + 1).date,
      message,
      repository: series.repository,
      ...scale.levels({ ...move, level }),
      chained: chain && true,
      threshold: series.threshold,
      verdict: verdictOfMove(move.size > 0, series.better),
      recent,
      // A series that its own suite has outlived is simply old.
      ended: recent && hasEnded && missed < DEFAULT_RECENT_COMMITS || void 0,
      recovered: cameBack(move, moves, passes),
      values: thinned(around, 2 * VALUES_EACH_SIDE).map((value) => value * factor),
      bisect: bisectCommand(range, bisectFlags(series))
    };
    return { change, move, series };
  }
  const isJump = jump && passes(jump) && now - jump.end < LONGEST_JUMP && !hasEnded;
  return {
    found: joinDrifts(thatMatter(moves, passes)).filter(excludesZero).map(describe),
    jump: isJump ? describe(jump) : void 0
  };
}

// src/trend/chained-series.ts
function modelsOf(series) {
  const byModel = groupBy(series.places.keys(), (at) => testbedAt(series, at).id);
  return [...byModel.values()].sort((a, b) => b.length - a.length);
}
function placed(move, points) {
  const at = (index) => points[index] ?? 0;
  const start = move.kind === "step" ? at(move.end) - 1 : at(move.start);
  return { ...move, start, end: at(move.end), surelyBefore: at(move.surelyBefore), surelyAfter: at(move.surelyAfter) };
}
function gathered(links, moves) {
  const steps = moves.filter(({ kind }) => kind === "step");
  const sizes = new Map([
    ...steps.flatMap(pointsOf).map((at) => [at, 0]),
    ...steps.map(({ end, size }) => [end, size])
  ]);
  return links.map((link) => ({ ...link, size: sizes.get(link.at) ?? link.size }));
}
function remainders(links, moves, points) {
  const totals = totalsOf(moves, points);
  return links.map((link) => ({ ...link, size: link.size - (totals[link.at] ?? 0) + (totals[link.at - 1] ?? 0) }));
}
function withMove(moves, move) {
  const alike = moves.filter(({ kind }) => kind === move.kind);
  if (move.kind === "drift") {
    const known = pointsOf(move).filter((at) => alike.some(({ start, end }) => at > start && at <= end));
    return known.length > (move.end - move.start) / 2 ? moves : [...moves, move];
  }
  const same = alike.find(({ end }) => end === move.end);
  if (!same) return [...moves, move];
  const corrected = { ...same, size: same.size + move.size, low: same.size + move.low, high: same.size + move.high };
  return moves.map((one) => one === same ? corrected : one);
}
function chainedLogs(logs, models, links, moves) {
  const scatter = new Float64Array(logs.length);
  const steps = new Set(moves.filter(({ kind }) => kind === "step").map(({ end }) => end));
  for (const { at, size } of remainders(links, moves, logs.length)) if (!steps.has(at)) scatter[at] = size;
  const wander = runningSums(scatter);
  const chained = totalsOf(moves, logs.length).map((total, at) => total + (wander[at + 1] ?? 0));
  const linked = new Set(links.flatMap(({ at }) => [at - 1, at]));
  for (const points of models) {
    const loose = points.filter((at) => !linked.has(at));
    const height = medianOf(loose.map((at) => (logs[at] ?? 0) - (chained[at] ?? 0)));
    for (const at of loose) chained[at] = (logs[at] ?? 0) - height;
  }
  return chained.map((log) => log - (chained[0] ?? 0));
}
function chainSeries(series) {
  if (series.ratios.length === 0 || series.exact || series.columns.value.some((value) => value <= 0)) return void 0;
  const { links: stored, joined } = chainOf(series);
  if (stored.length === 0) return void 0;
  const logs = series.columns.value.map(Math.log);
  const models = modelsOf(series);
  let moves = findChainMoves(stored).map((move) => ({ ...move, level: 0 }));
  const links = gathered(stored, moves);
  const spareLinks = () => remainders(links, moves, logs.length);
  function spareValues(points) {
    const totals = totalsOf(moves, logs.length);
    return Float64Array.from(points, (at) => (logs[at] ?? 0) - (totals[at] ?? 0));
  }
  function weigh(move, points) {
    const covering = spareLinks().filter(({ at }) => joined.has(at));
    return weighed(placed(move, points), new Map(covering.map((link) => [link.at, link])));
  }
  for (const points of models) {
    const kept = findMoves(spareValues(points)).flatMap((move) => weigh(move, points) ?? []);
    moves = kept.reduce(withMove, moves);
  }
  const settled = Math.max(lastStepOf(moves), logs.length - 1 - LONGEST_JUMP);
  const newest = models.find((points) => points.at(-1) === logs.length - 1) ?? [];
  const jumps = [
    ...findJumps(spareValues(newest), 0).flatMap((move) => weigh(move, newest) ?? []),
    ...findLinkJumps(
      spareLinks().filter(({ at }) => at > settled),
      links
    )
  ].filter(({ end, size }) => end > settled && Math.abs(Math.expm1(size)) >= series.threshold);
  const jump = chooseJump(jumps, series.better);
  const chained = chainedLogs(logs, models, links, jump ? [...moves, jump] : moves);
  const levelled = (move) => ({ ...move, level: chained[move.start] ?? 0 });
  return {
    series: { ...series, chain: Array.from(chained, Math.exp) },
    moves: moves.map(levelled).sort((a, b) => a.end - b.end),
    jump: jump && levelled(jump)
  };
}

// src/trend/across-models.ts
function keyOf({ name, testbed, workload, inputs }) {
  return JSON.stringify([{ ...name, testbed: familyOf(testbed) }, workload, inputs]);
}
function merged(models) {
  const entries = models.toSorted((a, b) => a.places.length - b.places.length).flatMap((model) => model.places.map((place, index) => [place, { model, index }]));
  const sources = [...new Map(entries)].sort(([a], [b]) => a - b);
  const [first, newest] = [sources[0]?.[1].model, sources.at(-1)?.[1].model];
  const columns = { ...newest.columns };
  for (const column of Object.keys(columns))
    columns[column] = sources.map(([, { model, index }]) => model.columns[column][index] ?? Number.NaN);
  return {
    ...newest,
    id: first.id,
    modelIds: models.map(({ id }) => id),
    name: { ...newest.name, testbed: first.name.testbed },
    formerNames: new Map(models.flatMap(({ formerNames }) => [...formerNames])),
    testbeds: sources.map(([, { model }]) => model.testbed),
    places: sources.map(([place]) => place),
    columns,
    ratios: models.flatMap(({ ratios }) => ratios)
  };
}
function chainAcrossModels(all) {
  return [...groupBy(all, keyOf).values()].flatMap((models) => {
    const isJoinable = models.length > 1 && models.some(({ ratios }) => ratios.length > 0);
    const joined = isJoinable ? chainSeries(merged(models)) : void 0;
    return joined ?? models.map((series) => chainSeries(series) ?? { series });
  });
}

// src/trend/ageing.ts
var MONTH_MS = 30 * 864e5;
function datesOf(all) {
  const points = [...new Set(all.map(({ line }) => line))].flat();
  return [...new Map(points.map(({ key, date }) => [key, date])).values()].sort();
}
function isImported({ testbed }) {
  return testbed.id === UNKNOWN_TESTBED;
}
function missedOf(series, dates) {
  const { places, line } = series;
  const [first = 0, last = 0] = [places[0], places.at(-1)];
  const inSuite = (line.length - 1 - last) * places.length / (last - first + 1);
  const end = line.at(-1)?.date ?? "";
  const later = dates.length - 1 - dates.findLastIndex((date) => date <= end);
  if (later === 0) return { inSuite, sinceSuite: 0 };
  const lifetime = Date.parse(pointOf(series, places.length - 1).date) - Date.parse(pointOf(series, 0).date);
  const silence = Date.parse(dates.at(-1) ?? end) - Date.parse(end);
  return { inSuite, sinceSuite: Math.min(later, silence * (places.length - 1) / Math.max(lifetime, 1)) };
}
function reasonFor(ended, all) {
  if (ended.isUngated) return "ungated";
  const goesOn = ({ line, name, places }) => line === ended.line && name.benchmark === ended.name.benchmark && name.metric === ended.name.metric && (places.at(-1) ?? 0) > (ended.places.at(-1) ?? 0);
  return all.some(goesOn) ? "replaced" : "unmeasured";
}
var Calendar = class {
  #all;
  #dates;
  #measuredDates;
  constructor(all) {
    this.#all = all;
    this.#dates = datesOf(all);
    this.#measuredDates = datesOf(all.filter((series) => !isImported(series)));
  }
  /** Only its own suite ages a series. An imported one goes on in whichever suite the project measures now. */
  missedCommits(series) {
    const { inSuite, sinceSuite } = missedOf(series, isImported(series) ? this.#measuredDates : []);
    return inSuite + sinceSuite;
  }
  /** A benchmark that fails is broken, not gone. A closed issue is never opened again, so a short --recent does not hurry this. */
  endingOf(series) {
    const { inSuite, sinceSuite } = missedOf(series, this.#dates);
    if (series.isFailing || inSuite + sinceSuite < DEFAULT_RECENT_COMMITS) return void 0;
    return { series, reason: reasonFor(series, this.#all) };
  }
  /** Whether what last ran on this date must have been removed since, as both many commits and a month have passed. */
  isLongAgo(date) {
    const later = this.#dates.filter((one) => one > date);
    return later.length >= DEFAULT_RECENT_COMMITS && Date.parse(later.at(-1) ?? date) - Date.parse(date) >= MONTH_MS;
  }
};

// src/trend/failures.ts
var Failures = class {
  found = [];
  #suite;
  #places;
  #renamed = underNewestNames();
  #families = /* @__PURE__ */ new Map();
  constructor(suite) {
    this.#suite = suite;
    this.#places = new Map(suite.line.flatMap(({ runs }, place) => runs.map((id) => [id, place])));
  }
  /** Call it for each run, the newest first. A later commit on another CPU model of the same label supersedes a result. */
  see(run) {
    const { suite, commit, testbed, benchmarks, partial, skipped, shard } = this.#renamed(run);
    const job = `${testbed.id} ${shard?.index}`;
    const place = this.#places.get(run.id) ?? 0;
    const newer = this.#families.get(familyOf(testbed)) ?? { answered: /* @__PURE__ */ new Map(), wholeAt: -1 };
    this.#families.set(familyOf(testbed), newer);
    if (newer.wholeAt > place) return run;
    for (const { name: benchmark, state, error } of benchmarks) {
      const answer = newer.answered.get(benchmark);
      if (state === "ok" || answer && (answer.place > place || answer.jobs.has(job))) continue;
      const { project, line } = this.#suite;
      const where = { project, suite: suite.normalize(), testbed: testbed.label ?? testbed.id };
      this.found.push({ record: { ...where, benchmark, commit, date: line[place]?.date ?? "", error }, testbed });
    }
    for (const name of benchmarks.flatMap(({ name: name2, entry = name2 }) => [name2, entry])) {
      const answer = newer.answered.get(name) ?? { place, jobs: /* @__PURE__ */ new Set() };
      newer.answered.set(name, answer);
      answer.jobs.add(job);
    }
    if (!partial && !skipped) newer.wholeAt = place;
    return run;
  }
};
function holdsUp({ record, testbed }, series) {
  const { name, entry, chain, line, places } = series;
  return (record.benchmark === name.benchmark || record.benchmark === entry) && record.project === name.project && record.suite === name.suite.normalize() && (chain ? familyOf(testbed) === familyOf(series.testbed) : testbed.id === series.testbed.id) && line.findLastIndex(({ commit, date }) => commit === record.commit && date === record.date) >= (places.at(-1) ?? 0);
}

// src/trend/build-trend.ts
function pointsNeeded({ exact, chain }) {
  return exact || chain ? 2 : FEWEST_POINTS;
}
function keysInRange({ series, move }) {
  return pointsOf(move).map((at) => pointOf(series, at).key);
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
function newestFirst(a, b) {
  return Date.parse(b.change.date) - Date.parse(a.change.date);
}
function buildTrend(collected, recentCommits, notes, failures = []) {
  const gated = chainAcrossModels(collected.filter(({ isUngated }) => !isUngated));
  const series = gated.map((one) => one.series);
  const all = [...series, ...collected.filter(({ isUngated }) => isUngated)];
  const projects = groupBy(all, ({ name }) => name.project ?? "");
  const calendars = new Map([...projects].map(([project, own]) => [project, new Calendar(own)]));
  const calendarOf = (project = "") => calendars.get(project) ?? new Calendar([]);
  const failing = failures.filter(({ record }) => !calendarOf(record.project).isLongAgo(record.date)).map((failure) => ({
    ...failure.record,
    series: series.filter((one) => holdsUp(failure, one)).map(({ id }) => id)
  })).sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  const heldUp = new Set(failing.flatMap((failure) => failure.series));
  for (const one of series) one.isFailing = heldUp.has(one.id);
  const endings = new Map(
    all.flatMap((one) => calendarOf(one.name.project).endingOf(one) ?? []).map((ending) => [ending.series.id, ending])
  );
  const searches = gated.map((one) => {
    const missed = calendarOf(one.series.name.project).missedCommits(one.series);
    const age = { missed, recentCommits, hasEnded: endings.has(one.series.id) };
    return findChanges(one.series, age, "moves" in one ? one : void 0);
  });
  const found = searches.flatMap((search) => search.found.reverse()).sort(newestFirst);
  const jumps = searches.flatMap(({ jump }) => jump ?? []).sort(newestFirst);
  const searched = series.filter((one) => one.places.length >= pointsNeeded(one));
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
    unconfirmed: jumps.map(({ change }) => change),
    failing,
    groups: groupSteps(steps),
    notes: short > 0 ? [...notes, shortNote()] : notes
  };
  return { report, series, found, jumps, endings };
}

// src/trend/collect-suites.ts
function collectSuites(suites, load, threshold) {
  const byId = /* @__PURE__ */ new Map();
  const failures = suites.flatMap((suite) => {
    const { project, line } = suite;
    const watch = new Failures(suite);
    for (const series of collectSeries(line, (id) => watch.see(load(id)), threshold)) {
      const id = byId.has(series.id) ? shortHash([series.id, project]) : series.id;
      byId.set(id, { ...series, id, name: { project, ...series.name } });
    }
    return watch.found;
  });
  return { series: [...byId.values()], failures };
}

// src/trend/left-out.ts
var LeftOut = class {
  #measured = /* @__PURE__ */ new Set();
  #failures = 0;
  /** Call it for each run that the series are collected from. */
  see(run) {
    for (const { name, state } of run.benchmarks) {
      if (state === "ok") this.#measured.add(name);
      else this.#failures++;
    }
    return run;
  }
  /** `stored` are all the runs that were asked for. */
  notes(stored, series) {
    const ofPullRequests = stored.filter(({ pullRequest }) => pullRequest !== null).length;
    const dirty = stored.filter(({ dirty: dirty2, pullRequest }) => dirty2 && pullRequest === null).length;
    const shown = new Set(series.flatMap(({ name, formerNames }) => [name.benchmark, ...formerNames.values()]));
    const ungated = [...this.#measured].filter((name) => !shown.has(name));
    const reasons = [
      [dirty, "run", " of a tree with uncommitted changes. Commit them before you measure"],
      [ofPullRequests, "run", " of pull requests"],
      [this.#failures, "failed measurement", ""],
      [ungated.length, "benchmark", ` with no gated value (${someNames(ungated)}). Set "gate" or "better"`]
    ];
    return reasons.flatMap(([count, noun, why]) => count > 0 ? `Left out: ${counted(count, noun)}${why}.` : []);
  }
};

// src/trend/projects.ts
function nameOf(repository) {
  return repository.replace(/^\w+:\/\/[^/]*\/|(\.git)?\/*$/g, "").toLowerCase();
}
function commitsOf({ commit, parents }) {
  return [commit ?? "", ...parents.split(" ")].filter(Boolean);
}
function continues(earlier, later) {
  const commits = new Set(earlier.flatMap(commitsOf));
  if (later.flatMap(commitsOf).some((commit) => commits.has(commit))) return true;
  const timeOf = ({ committedAt, startedAt }) => Date.parse(committedAt ?? startedAt);
  const end = earlier.reduce((latest, run) => Math.max(latest, timeOf(run)), 0);
  const placeOf = ({ suite, testbed }) => `${testbed} ${suite}`;
  const places = new Set(earlier.filter(({ testbed }) => testbed !== UNKNOWN_TESTBED).map(placeOf));
  return later.every((run) => timeOf(run) > end) && later.some((run) => places.has(placeOf(run)));
}
function byProject(runs, repositories) {
  const projects = [];
  for (const [project, own] of groupBy(runs, ({ id }) => nameOf(repositories.get(id) ?? ""))) {
    if (project === "") continue;
    const former = projects.find((one) => continues(one.runs, own));
    if (former) Object.assign(former, { project, runs: [...former.runs, ...own] });
    else projects.push({ project, runs: own });
  }
  if (projects.length < 2) return [{ runs }];
  const owners = new Map(
    projects.flatMap((one) => one.runs.flatMap((run) => [run.id, ...commitsOf(run)].map((key) => [key, one.project])))
  );
  const ownerOf = (run) => [run.id, ...commitsOf(run)].flatMap((key) => owners.get(key) ?? [])[0] ?? "";
  return [...groupBy(runs, ownerOf)].map(([project, own]) => ({ project: project || void 0, runs: own }));
}

// src/app/steps/read-trend.ts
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
async function upToCommit(context, suites, database, { commit }) {
  const keys = new Set((await selectRuns(context, database, { commit })).map((header) => header.commit));
  const cut = suites.map(({ project, line }) => ({
    project,
    line: line.slice(0, line.findLastIndex(({ key }) => keys.has(key)) + 1)
  }));
  if (cut.some(({ line }) => line.length > 0)) return cut;
  throw new InputError(`The trend has no run of the commit "${commit}". "pacenote history" lists the stored runs.`);
}
async function readTrend(context, database, settings, ci) {
  const notes = [];
  const stored = await selectRuns(context, database, { ...settings, commit: void 0 });
  const clean = stored.filter(({ dirty, pullRequest }) => !dirty && pullRequest === null);
  if (stored.length === 0) notes.push(`${database.path} holds no such runs. "pacenote run" stores one.`);
  const whole = byProject(clean, database.repositories()).flatMap(
    ({ project, runs: own }) => [...groupBy(own, ({ suite }) => suite).values()].map((runs) => ({
      project,
      line: inCommitOrder(oneBranch(runs, ci, notes))
    }))
  );
  const suites = settings.commit === void 0 ? whole : await upToCommit(context, whole, database, settings);
  const leftOut = new LeftOut();
  const { series, failures } = collectSuites(suites, (id) => leftOut.see(database.load(id)), settings.threshold);
  const secrets = secretsIn(context);
  for (const point of suites.flatMap(({ line }) => line)) point.message &&= secrets.scrubOutput(point.message);
  for (const { record } of failures) record.error &&= causeIn(secrets.scrubOutput(record.error));
  notes.push(...leftOut.notes(stored, series));
  for (const one of series) one.repository ??= ci?.repository;
  return buildTrend(series, settings.recent ?? DEFAULT_RECENT_COMMITS, notes, failures);
}

export {
  bisectFlags,
  pointsNeeded,
  readTrend
};
