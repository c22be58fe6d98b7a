import {
  selectRuns
} from "./chunk-QFAYCBQK.js";
import {
  INTERVAL_SCORE,
  SHORTEST_RAMP,
  evidenceNeeded,
  evidenceOfScore,
  findLevels,
  locatorOf,
  shiftBetween,
  sidesOf,
  studentCritical,
  verdictOfMove
} from "./chunk-FE3DJN7H.js";
import {
  collectSeries,
  pointOf
} from "./chunk-6BXNEI57.js";
import {
  secretsIn
} from "./chunk-LE3AJCHZ.js";
import {
  DEFAULT_RECENT_COMMITS,
  TREND_SCHEMA,
  alarmsOf,
  bisectCommand,
  bySeverity
} from "./chunk-S6RAOLXD.js";
import {
  rootMeanSquare
} from "./chunk-6PD7TWAJ.js";
import {
  DEFAULT_THRESHOLD
} from "./chunk-JJIZLA7M.js";
import {
  shellQuote
} from "./chunk-QXRJ3FDT.js";
import {
  someNames
} from "./chunk-4JK5CJOY.js";
import {
  argumentsOf,
  commandsIn
} from "./chunk-LOTX7A2T.js";
import {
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
} from "./chunk-JTYNSRME.js";

// src/trend/ageing.ts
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
function reasonFor(ended, all) {
  if (ended.isUngated) return "ungated";
  const goesOn = ({ line, name, places }) => line === ended.line && name.benchmark === ended.name.benchmark && name.metric === ended.name.metric && (places.at(-1) ?? 0) > (ended.places.at(-1) ?? 0);
  return all.some(goesOn) ? "replaced" : "unmeasured";
}
function endingsOf(all, allDates) {
  const hasEnded = (series) => {
    const { line, failedAt = Number.NEGATIVE_INFINITY } = series;
    const isFailing = failedAt > (series.places.at(-1) ?? 0) && line.length - failedAt <= DEFAULT_RECENT_COMMITS;
    return !isFailing && missedCommits(series, allDates) >= DEFAULT_RECENT_COMMITS;
  };
  return new Map(all.filter(hasEnded).map((series) => [series.id, { series, reason: reasonFor(series, all) }]));
}

// src/stats/trend/moves.ts
var TREND_ERROR_RATE = 0.01;
var FREE_ENDS = 1.25;
function excludesZero({ low, high }) {
  return low > 0 || high < 0;
}
function driftMove({ start, end, level, size, error }) {
  const reach = FREE_ENDS * INTERVAL_SCORE * error;
  const span = { start, end, surelyBefore: start, surelyAfter: end };
  return { kind: "drift", ...span, level, size, low: size - reach, high: size + reach };
}
function stepAt(values, [from = 0, at = 0, to = 0], inflation, locate) {
  const { earliest, latest } = locate(from, at, to);
  return {
    kind: "step",
    start: at - 1,
    end: at,
    surelyBefore: Math.min(earliest, at) - 1,
    surelyAfter: Math.max(latest, at),
    ...shiftBetween(sidesOf(values, from, at, to), inflation)
  };
}
function findMoves(values, errorRate = TREND_ERROR_RATE) {
  const locate = locatorOf(values);
  const { edges, drifts, inflation } = findLevels(values, errorRate, locate);
  const moves = drifts.map(driftMove);
  for (let step = 1; step < edges.length - 1; step++) {
    if (drifts.some(({ first, last }) => step >= first && step <= last)) continue;
    moves.push(stepAt(values, edges.slice(step - 1, step + 2), inflation, locate));
  }
  return moves.filter(excludesZero).sort((a, b) => a.end - b.end);
}

// src/stats/trend/chain.ts
var SHARED_BIAS = 1e-3;
var EXPECTED_LINKS = 200;
var STEP_MULTIPLE = 5;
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
  const size = links.reduce((sum, link) => sum + link.size, 0);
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
function findChainMoves(links, errorRate = TREND_ERROR_RATE) {
  const freedom = links.reduce((sum, link) => sum + link.freedom, 0);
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

// src/trend/links.ts
function linkOf(at, ratios) {
  const pairs = ratios.reduce((sum, ratio) => sum + ratio.pairs, 0);
  return {
    at,
    size: ratios.reduce((sum, ratio) => sum + ratio.pairs * ratio.size, 0) / pairs,
    error: Math.hypot(...ratios.map((ratio) => ratio.pairs * ratio.error)) / pairs,
    freedom: pairs - ratios.length
  };
}
function chainOf(series) {
  const byPlace = groupBy(series.ratios, ({ place }) => `${place}`);
  const measured = new Set(series.places.map((_, index) => pointOf(series, index).commit));
  const links = [];
  const joined = /* @__PURE__ */ new Set();
  for (const [at, place] of series.places.entries()) {
    const own = at > 0 ? byPlace.get(`${place}`) ?? [] : [];
    const whole = own.filter(({ base }) => base === pointOf(series, at - 1).commit);
    const usable = whole.length > 0 ? whole : own.filter(({ base, isParent }) => isParent && !measured.has(base));
    if (whole.length > 0) joined.add(at);
    if (usable.length > 0) links.push(linkOf(at, usable));
  }
  return { links: withHonestErrors(links), joined };
}

// src/trend/chained-series.ts
function totalsOf(links, points) {
  const sizes = new Float64Array(points);
  for (const { at, size } of links) sizes[at] = size;
  return runningSums(sizes).subarray(1);
}
function isWithin({ at }, { surelyBefore, surelyAfter }) {
  return at > surelyBefore && at <= surelyAfter;
}
function inGap(move, { joined }) {
  const range = Array.from({ length: move.surelyAfter - move.surelyBefore }, (_, at) => move.surelyBefore + 1 + at);
  const gaps = range.filter((at) => !joined.has(at));
  if (move.kind === "drift") return gaps.length > range.length / 2 ? move : void 0;
  const [end] = gaps.sort((a, b) => Math.abs(a - move.end) - Math.abs(b - move.end));
  return end === void 0 ? void 0 : { ...move, start: end - 1, end };
}
function isBorneOut(move, links) {
  const sum = sumOf(links.filter(({ at }) => at > move.start && at <= move.end));
  return excludesZero(sum) && sum.size / move.size >= 0.5 && sum.size / move.size <= 2;
}
function chainedLogs(logs, { links }, breaks) {
  const totals = totalsOf(links, logs.length);
  const linked = [...new Set(links.flatMap(({ at }) => [at - 1, at]))];
  const chained = logs.slice();
  const edges = [0, ...breaks, logs.length];
  for (const [index, to] of edges.slice(1).entries()) {
    const points = linked.filter((at) => at >= (edges[index] ?? 0) && at < to);
    const height = medianOf(points.map((at) => (logs[at] ?? 0) - (totals[at] ?? 0)));
    for (const at of points) chained[at] = height + (totals[at] ?? 0);
  }
  return chained;
}
function rescaled(series, factors) {
  const scaled = (column) => column.map((value2, at) => value2 * (factors[at] ?? 1));
  const { value, median, p10, p90 } = series.columns;
  const columns = { value: scaled(value), median: scaled(median), p10: scaled(p10), p90: scaled(p90) };
  return { ...series, isChained: true, columns };
}
function chainSeries(series) {
  if (series.ratios.length === 0 || series.exact || series.columns.value.some((value) => value <= 0)) return void 0;
  const chain = chainOf(series);
  if (chain.links.length === 0) return void 0;
  const logs = Float64Array.from(series.columns.value, Math.log);
  const paired = findChainMoves(chain.links);
  const isFound = (link) => paired.some((move) => isWithin(link, move));
  const explained = totalsOf(chain.links.filter(isFound), logs.length);
  const spare = chain.links.filter((link) => !isFound(link));
  const rest = findMoves(logs.map((log, at) => log - (explained[at] ?? 0))).map((move) => ({
    ...move,
    level: move.level + (explained[move.start] ?? 0)
  }));
  const borneOut = rest.filter((move) => isBorneOut(move, spare));
  const unpaired = rest.flatMap((move) => borneOut.includes(move) ? [] : inGap(move, chain) ?? []).filter(({ end }) => paired.every((move) => move.end !== end));
  const breaks = unpaired.map(({ end }) => end);
  const chained = chainedLogs(logs, chain, breaks);
  const moves = [...paired.map((move) => ({ ...move, level: chained[move.start] ?? 0 })), ...borneOut, ...unpaired];
  const factors = chained.map((log, at) => Math.exp(log - (logs[at] ?? 0)));
  return { series: rescaled(series, factors), moves: moves.sort((a, b) => a.end - b.end) };
}

// src/trend/bisect-flags.ts
var CARRIED_FLAGS = ["--config", "--format"];
function measuringWords(rerun) {
  const words = commandsIn(rerun).slice(0, 1).flatMap(argumentsOf);
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const flags = words.slice(0, end).filter((word, at) => [word, words[at - 1]].some((one) => CARRIED_FLAGS.includes(one ?? "")));
  return [...flags, ...words.slice(end)];
}
function bisectFlags({ name, rerun, threshold }) {
  const words = ["--benchmark", name.benchmark, "--gate", `${name.metric}.${name.statistic}`];
  if (threshold !== DEFAULT_THRESHOLD) words.push("--threshold", `${Number((threshold * 100).toPrecision(10))}%`);
  return [...words, ...measuringWords(rerun ?? "")].map(shellQuote).join(" ");
}

// src/trend/series-changes.ts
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
function findChanges(series, recentCommits, allDates, chainMoves) {
  const now = series.places.length - 1 + missedCommits(series, allDates);
  const { value: values } = series.columns;
  const scale = new Scale(values);
  const moves = chainMoves ?? (series.exact ? exactMoves(scale.values) : findMoves(scale.values));
  const passes = (move) => scale.passes(move, series.threshold);
  const reported = joinDrifts(thatMatter(moves, passes)).filter(excludesZero);
  return reported.map((move) => {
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
      since: pointOf(series, move.start + 1).date,
      message,
      repository: series.repository,
      ...scale.levels(move),
      chained: series.isChained,
      threshold: series.threshold,
      verdict: verdictOfMove(move.size > 0, series.better),
      recent: now - move.end < recentCommits,
      recovered: cameBack(move, moves, passes),
      values: thinned(around, 2 * VALUES_EACH_SIDE),
      bisect: bisectCommand(range, bisectFlags(series))
    };
    return { change, move, series };
  });
}

// src/trend/build-trend.ts
var FEWEST_POINTS = 10;
function pointsNeeded({ exact, isChained }) {
  return exact || isChained ? 2 : FEWEST_POINTS;
}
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
function buildTrend(collected, recentCommits, notes) {
  const gated = collected.filter(({ isUngated }) => !isUngated).map((one) => chainSeries(one) ?? { series: one });
  const series = gated.map((one) => one.series);
  const searched = gated.filter((one) => one.series.places.length >= pointsNeeded(one.series));
  const points = [...new Set(series.map(({ line }) => line))].flat();
  const allDates = [...new Map(points.map(({ key, date }) => [key, date])).values()].sort();
  const found = searched.flatMap((one) => findChanges(one.series, recentCommits, allDates, one.moves).reverse()).sort((a, b) => Date.parse(b.change.date) - Date.parse(a.change.date));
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
  return { report, series, found, endings: endingsOf(collected, allDates) };
}

// src/trend/commit-line.ts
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
    const shown = new Set(series.flatMap(({ storedNames }) => [...storedNames]));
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
async function upToCommit(context, lines, database, { commit }) {
  const keys = new Set((await selectRuns(context, database, { commit })).map((header) => header.commit));
  const cut = lines.map((line) => line.slice(0, line.findLastIndex(({ key }) => keys.has(key)) + 1));
  if (cut.some((line) => line.length > 0)) return cut;
  throw new InputError(`The trend has no run of the commit "${commit}". "pacenote history" lists the stored runs.`);
}
async function readTrend(context, database, settings, ci) {
  const notes = [];
  const stored = await selectRuns(context, database, { ...settings, commit: void 0 });
  const clean = stored.filter(({ dirty, pullRequest }) => !dirty && pullRequest === null);
  if (stored.length === 0) notes.push(`${database.path} holds no such runs. "pacenote run" stores one.`);
  const whole = [...groupBy(clean, ({ suite }) => suite).values()].map(
    (runs) => inCommitOrder(oneBranch(runs, ci, notes))
  );
  const lines = settings.commit === void 0 ? whole : await upToCommit(context, whole, database, settings);
  const leftOut = new LeftOut();
  const series = lines.flatMap(
    (line) => collectSeries(line, (id) => leftOut.see(database.load(id)), settings.threshold)
  );
  const secrets = secretsIn(context);
  for (const point of lines.flat()) point.message &&= secrets.scrubOutput(point.message);
  notes.push(...leftOut.notes(stored, series));
  for (const one of series) one.repository ??= ci?.repository;
  return buildTrend(series, settings.recent ?? DEFAULT_RECENT_COMMITS, notes);
}

export {
  bisectFlags,
  pointsNeeded,
  readTrend
};
