import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Observations,
  countWithin,
  findLineage,
  isExact,
  judgeExactly,
  median,
  normalCritical,
  normalTail,
  ranksOf,
  recentValues,
  scaleFor,
  studentCritical
} from "./chunk-OVV7AOYI.js";
import {
  oversizedSamplesNote,
  resultFilesIn,
  writeResults
} from "./chunk-EANBKI66.js";
import {
  underCurrentNames
} from "./chunk-WCUI3KF2.js";
import {
  quantileOfSorted
} from "./chunk-QST6SKEN.js";
import {
  publicationKey
} from "./chunk-A7KWHEH2.js";
import {
  listNamedBaselines,
  namedBaselinePath
} from "./chunk-A3OVPHGH.js";
import {
  isCi,
  printError,
  printNote,
  printReport
} from "./chunk-ZLE5LXN5.js";
import {
  resolveCommit
} from "./chunk-4XRIFRKX.js";
import {
  readRunFile
} from "./chunk-NFWWD63M.js";
import {
  suggest
} from "./chunk-TQTOGI7N.js";
import {
  RESULT_FILES
} from "./chunk-4N2TP5Z3.js";
import {
  EXIT,
  InputError,
  StorageError,
  messageOf
} from "./chunk-7667IPTE.js";
import {
  counted,
  formatPercent,
  formatValue
} from "./chunk-3UPWIAOM.js";
import {
  DEFAULT_ACCEPT_LABEL,
  UNKNOWN_TESTBED,
  brokenLimits,
  shortCommit,
  withVerdict
} from "./chunk-5OSLVOOU.js";

// src/stats/prediction.ts
var FEWEST_RUNS_FOR_NOISE = 5;
var ASSUMED_NOISE = 0.12;
var NEARLY_DOUBLE = Math.log(1.8);
var SAFE_MULTIPLE = 3;
var RUNS_PER_OUTLIER = 32;
var OUTLIER_CAP = 1.5;
function levelVariance(runs) {
  return (runs > 2 ? Math.PI / 2 : 1) / runs;
}
function descending(values) {
  return values.toSorted((a, b) => b - a);
}
function assumedMargins(residuals, levelRuns, tail) {
  const assumed = normalCritical(tail) * ASSUMED_NOISE * Math.sqrt(1 + 1 / levelRuns);
  const margin = Math.max(Math.min(assumed, NEARLY_DOUBLE), SAFE_MULTIPLE * median(residuals.map(Math.abs)));
  return { below: margin, above: margin, assumed: true };
}
function bulkMargin(residuals, levels, levelRuns, tail) {
  const sizes = descending(residuals.map(Math.abs));
  const cap = OUTLIER_CAP * (sizes[Math.ceil(sizes.length / RUNS_PER_OUTLIER)] ?? 0);
  const freedom = sizes.length - levels;
  const deviation = Math.sqrt(sizes.reduce((sum, size) => sum + Math.min(size, cap) ** 2, 0) / freedom);
  return studentCritical(tail, freedom) * deviation * Math.sqrt(1 + levelVariance(levelRuns));
}
function tailMargin([extreme = 0, runnerUp = 0], runs, levelRuns, tail) {
  const fitted = (distance, rank) => distance / normalCritical((rank - 3 / 8) / (runs + 1 / 4));
  const deviation = (fitted(Math.min(extreme, OUTLIER_CAP * runnerUp), 1) + fitted(runnerUp, 2)) / 2;
  return normalCritical(tail) * deviation * Math.sqrt((1 + 1 / levelRuns) / (1 + 1 / runs));
}
function noiseMargins(stretches, levelRuns, tail) {
  const residuals = stretches.flatMap((stretch) => {
    const level = median(stretch);
    return stretch.map((value) => value - level);
  });
  if (residuals.length < FEWEST_RUNS_FOR_NOISE) return assumedMargins(residuals, levelRuns, tail);
  const [highest, lowest] = [descending(residuals), descending(residuals.map((residual) => -residual))];
  const reachOf = (side) => tailMargin(side, residuals.length, levelRuns, tail);
  const [above, below] = [reachOf(highest), reachOf(lowest)];
  const bulk = bulkMargin(residuals, stretches.length, levelRuns, tail);
  const widest = Math.max(NEARLY_DOUBLE, SAFE_MULTIPLE * Math.max(highest[1] ?? 0, lowest[1] ?? 0));
  const least = levelRuns > 2 ? bulk : Math.max(bulk, above, below);
  return {
    below: Math.min(Math.max(least, below), widest),
    above: Math.min(Math.max(least, above), widest),
    assumed: false
  };
}

// src/analysis/environment-notes.ts
function environmentNotes(head, base) {
  if (!base || base.testbed.id !== head.testbed.id) return [];
  const facts = [
    ["The kernel", base.testbed.kernel, head.testbed.kernel],
    ["The GPU driver", base.testbed.driver, head.testbed.driver],
    ["The server's command", base.launch?.server?.run, head.launch?.server?.run]
  ];
  return facts.filter(([, before, now]) => before && now && before !== now).map(([subject, before, now]) => `${subject} has changed since the baseline, from \`${before}\` to \`${now}\`.`);
}

// src/stats/level-shifts.ts
var SHORTEST_STRETCH = 3;
var RANK_SCORE_FOR_A_SHIFT = 3;
var CLEAR_STEPS = 4;
function typicalStep(values) {
  return median(values.slice(1).map((value, index) => Math.abs(value - (values[index] ?? value))));
}
function areApart(before, after, gap) {
  return Math.min(...after) - Math.max(...before) > gap || Math.min(...before) - Math.max(...after) > gap;
}
function bestSplit(values) {
  const { length } = values;
  const ranks = ranksOf(values);
  let best = { at: 0, score: 0 };
  let sum = 0;
  for (let at = 1; at <= length - SHORTEST_STRETCH; at++) {
    sum += (ranks[at - 1] ?? 0) - (length + 1) / 2;
    const score = Math.abs(sum) / Math.sqrt(at * (length - at) * (length + 1) / 12);
    if (at >= SHORTEST_STRETCH && score > best.score) best = { at, score };
  }
  if (best.score === 0) return void 0;
  const gap = CLEAR_STEPS * typicalStep(values);
  for (let at = length - SHORTEST_STRETCH; at >= SHORTEST_STRETCH; at--) {
    if (areApart(values.slice(0, at), values.slice(at), gap)) return at;
  }
  return best.score >= RANK_SCORE_FOR_A_SHIFT ? relocated(values, best.at) : void 0;
}
function relocated(values, near) {
  const [before, after] = [median(values.slice(0, near)), median(values.slice(near))];
  let best = { at: near, cost: Number.POSITIVE_INFINITY };
  let cost = 0;
  for (const [index, value] of values.slice(0, -SHORTEST_STRETCH).entries()) {
    cost += Math.abs(value - before) - Math.abs(value - after);
    if (index + 1 >= SHORTEST_STRETCH && cost < best.cost) best = { at: index + 1, cost };
  }
  return best.at;
}
function levelStretches(values) {
  const at = bestSplit(values);
  return at === void 0 ? [values] : [...levelStretches(values.slice(0, at)), ...levelStretches(values.slice(at))];
}

// src/analysis/judge-history.ts
function reachNote({ metric }, runs, { above, below }) {
  const smallest = metric.better === "higher" ? -Math.expm1(-below) : Math.expm1(above);
  return `With ${counted(runs, "stored run")}, only a change of about ${formatPercent(smallest)} or more can be seen. --against measures the base in the same job, and sees smaller ones.`;
}
function judgeByHistory(series, values, tail, noise) {
  const scale = scaleFor([...noise ?? [], ...values, series.head]);
  const stretches = levelStretches((noise ?? values).map(scale.to));
  const current = noise ? values : values.slice(-(stretches.at(-1)?.length ?? 0));
  const margins = noiseMargins(stretches, current.length, tail);
  const level = median(current);
  const latest = noise ? level : current.at(-1) ?? level;
  const moveFrom = (base2) => scale.to(series.head) - scale.to(base2);
  const stray = scale.to(latest) - scale.to(level);
  const strayMargin = stray > 0 ? margins.above : margins.below;
  const clearance = Math.min(Math.abs(stray), Math.SQRT2 * Math.max(margins.above, margins.below));
  const standsOut = Math.abs(stray) > strayMargin;
  const base = standsOut && Math.abs(moveFrom(latest)) < Math.abs(moveFrom(level)) ? latest : level;
  const move = {
    estimate: moveFrom(base),
    low: Math.min(moveFrom(level) - margins.above, moveFrom(latest) - clearance),
    high: Math.max(moveFrom(level) + margins.below, moveFrom(latest) + clearance)
  };
  const finding = scale.judge(series, base, move);
  if (finding.verdict === "inconclusive") {
    const { unit } = series.metric;
    finding.notes.push(
      standsOut ? `The latest baseline run (${formatValue(latest, unit)}) stands apart from those before it (${formatValue(level, unit)}), so the base branch may have changed. Its next runs will tell, and --against tells now.` : reachNote(series, (noise ?? values).length, margins)
    );
  }
  return { ...finding, assumedNoise: margins.assumed };
}

// src/stats/rank-sum.ts
var MOST_FOR_EXACT = 50;
var MOST_FOR_EXACT_WITH_TIES = 25;
function totalDistribution(scores, size) {
  const most = scores.reduce((sum, score) => sum + score, 0);
  const ways = Array.from({ length: size + 1 }, () => new Float64Array(most + 1));
  ways[0]?.fill(1, 0, 1);
  let reach = 0;
  for (const score of scores) {
    for (let drawn = size; drawn > 0; drawn--) {
      const [from = [], to = []] = [ways[drawn - 1], ways[drawn]];
      for (let total = 0; total <= reach; total++) to[total + score] = (to[total + score] ?? 0) + (from[total] ?? 0);
    }
    reach += score;
  }
  const counts = ways[size] ?? new Float64Array();
  const all = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => count / all);
}
var untiedDistributions = /* @__PURE__ */ new Map();
function untiedDistribution(first, second) {
  const key = `${first} ${second}`;
  const ranks = Array.from({ length: first + second }, (_, index) => index + 1);
  const chances = untiedDistributions.get(key) ?? totalDistribution(ranks, first).subarray(first * (first + 1) / 2);
  untiedDistributions.set(key, chances);
  return chances;
}
function twoSided(chances, observed) {
  const total = (part) => part.reduce((sum, chance) => sum + chance, 0);
  return Math.min(1, 2 * Math.min(total(chances.subarray(0, observed + 1)), total(chances.subarray(observed))));
}
function rankSumPValue(first, second) {
  const ranks = ranksOf([...first, ...second]);
  const rankSum = ranks.slice(0, first.length).reduce((sum, rank) => sum + rank, 0);
  const u = rankSum - first.length * (first.length + 1) / 2;
  const larger = Math.max(first.length, second.length);
  const hasTies = new Set(ranks).size < ranks.length;
  if (!hasTies && larger <= MOST_FOR_EXACT) return twoSided(untiedDistribution(first.length, second.length), u);
  if (larger <= MOST_FOR_EXACT_WITH_TIES) {
    const doubled = ranks.map((rank) => 2 * rank);
    return twoSided(totalDistribution(doubled, first.length), 2 * rankSum);
  }
  const products = first.length * second.length;
  const spread = ranks.reduce((sum, rank) => sum + (rank - (ranks.length + 1) / 2) ** 2, 0);
  const deviation = Math.sqrt(products * spread / (ranks.length * (ranks.length - 1)));
  return deviation === 0 ? 1 : Math.min(1, 2 * normalTail((Math.abs(u - products / 2) - 0.5) / deviation));
}
function rankSumDepth(first, second, tail) {
  if (Math.max(first, second) <= MOST_FOR_EXACT) return countWithin(untiedDistribution(first, second), tail);
  const deviation = Math.sqrt(first * second * (first + second + 1) / 12);
  return Math.floor(first * second / 2 - normalCritical(tail) * deviation);
}
function fewestForRankSum(tail) {
  let size = 1;
  while (rankSumDepth(size, size, tail) < 1) size++;
  return size;
}
function shiftInterval(first, second, tail) {
  const depth = rankSumDepth(first.length, second.length, tail);
  if (depth < 1) return void 0;
  const shifts = Float64Array.from(second.flatMap((after) => first.map((before) => after - before))).sort();
  return { estimate: quantileOfSorted(shifts, 0.5), low: shifts[depth - 1] ?? 0, high: shifts.at(-depth) ?? 0 };
}

// src/analysis/judge-samples.ts
function samplesOf(series, base) {
  const [before = [], after = []] = [base.metric.samples, series.metric.samples];
  return Math.min(before.length, after.length) > 1 && ["p50", "mean"].includes(series.statistic) ? [before, after] : void 0;
}
function samplesPValue(series, base) {
  const samples = samplesOf(series, base);
  return samples && rankSumPValue(...samples);
}
function testSamples(series, base, tail) {
  const [before, after] = samplesOf(series, base) ?? [];
  if (!before || !after) return void 0;
  const scale = scaleFor([...before, ...after]);
  const shift = shiftInterval(before.map(scale.to), after.map(scale.to), tail);
  if (!shift) return { advice: `A rank test needs ${fewestForRankSum(tail)} samples on each side to decide here.` };
  const estimate = scale.to(series.head) - scale.to(base.value);
  const move = { estimate, low: Math.min(shift.low, estimate), high: Math.max(shift.high, estimate) };
  return {
    finding: scale.judge(series, base.value, move),
    advice: "More samples in each file would narrow the interval."
  };
}

// src/analysis/stored.ts
var ASSUMED_NOTE = `With fewer than ${FEWEST_RUNS_FOR_NOISE} baseline runs, a run-to-run noise of ${formatPercent(ASSUMED_NOISE)} is assumed, so only large changes can be seen.`;
var RANK_TEST_NOTE = 'The samples of the two files were compared by a rank test. It cannot see the noise between two sittings, and may take that for a change. "pacenote run --against" can.';
var valuesOf = (observations) => observations.map(({ value }) => value);
function likeForLike(series, observations) {
  const { mean } = series.metric.summary;
  const lacksMedian = observations.some(({ metric }) => metric.summary.p50 === void 0);
  return series.statistic === "p50" && lacksMedian && mean !== void 0 ? { ...series, statistic: "mean", head: mean } : series;
}
function storedEvidence(head, baseline) {
  const levels = new Observations(head, baseline.runs);
  const history = baseline.history && new Observations(head, baseline.history);
  const methodNotes = /* @__PURE__ */ new Set();
  function judgeAgainst(series, observations, latest, tail) {
    const known = history?.comparable(series) ?? [];
    const noise = known.length > observations.length ? known : observations;
    const wasAlwaysZero = [...noise, ...observations].every(({ value, metric }) => value === 0 && !metric.summary.max);
    const fellToZero = series.head === 0 && !series.metric.summary.max && noise.every(({ value }) => value !== 0);
    if (wasAlwaysZero || fellToZero || isExact(
      series,
      noise.map(({ metric }) => metric)
    ))
      return judgeExactly(series, latest.value);
    const test = baseline.kind === "file" && noise.length < FEWEST_RUNS_FOR_NOISE ? testSamples(series, latest, tail) : void 0;
    const byHistory = () => {
      const { assumedNoise, ...finding2 } = judgeByHistory(
        series,
        valuesOf(observations),
        tail,
        history && valuesOf(noise)
      );
      if (assumedNoise) methodNotes.add(ASSUMED_NOTE);
      return finding2;
    };
    if (test?.finding) methodNotes.add(RANK_TEST_NOTE);
    const finding = test?.finding ?? byHistory();
    if (test && finding.verdict === "inconclusive") finding.notes.push(test.advice);
    return finding;
  }
  function judge(gated, tail) {
    const series = likeForLike(gated, levels.comparable(gated));
    const observations = levels.comparable(series);
    const latest = observations.at(-1);
    if (!latest) return levels.explainAbsence(series);
    const recent = recentValues(series, observations);
    const pValue = baseline.kind === "file" ? samplesPValue(series, latest) : void 0;
    return {
      ...judgeAgainst(series, observations, latest, tail),
      recent,
      pValue,
      statistic: series.statistic,
      head: series.head
    };
  }
  const { kind, name, runs } = baseline;
  const commits = [...new Set(runs.flatMap(({ commit }) => commit ?? []).reverse())];
  return {
    info: runs.length > 0 ? { kind, name, runs: runs.length, commits } : void 0,
    latest: runs.findLast(({ partial }) => !partial),
    judge,
    notes: () => [...baseline.notes, ...methodNotes, ...environmentNotes(head, runs.at(-1))]
  };
}

// src/commands/delivery.ts
import { join } from "node:path";

// src/analysis/exit-code.ts
function comparedNothing(report) {
  if (report.run.shard && report.run.benchmarks.length === 0) return false;
  return withVerdict(report, "regressed", "improved", "unchanged", "inconclusive").length === 0;
}
function exitCodeFor(report, failOn) {
  if (report.verdict === "failed") return EXIT.measurement;
  const brokeLimit = brokenLimits(report).length > 0;
  const regressed = brokeLimit || report.acceptedBy === void 0 && withVerdict(report, "regressed").length > 0;
  const fails = {
    never: false,
    limits: brokeLimit,
    regression: regressed,
    uncompared: regressed || comparedNothing(report)
  };
  return fails[failOn] ? EXIT.regression : EXIT.passed;
}

// src/commands/acceptance.ts
async function withAcceptance(report, ci, label = DEFAULT_ACCEPT_LABEL) {
  const number = ci?.context.pullRequest?.number ?? ci?.context.mergeGroup?.pullRequest;
  if (!ci || number === void 0 || withVerdict(report, "regressed").length === 0) return report;
  const advice = `If the regression is intended, give the pull request the label \`${label}\`, and run the job again.`;
  const notes = report.notes.filter((note) => note !== advice);
  const current = await ci.readLabels(number).catch((error) => {
    notes.push(
      `The pull request's labels could not be read (${messageOf(error)}), so only those from the start of the job count.`
    );
  });
  const isAccepted = (current ?? ci.context.labels ?? []).some((name) => name.toLowerCase() === label.toLowerCase());
  return isAccepted ? { ...report, notes, acceptedBy: label } : { ...report, notes: [...notes, advice] };
}

// src/commands/delivery.ts
var Delivery = class {
  #options;
  #ci;
  #secrets;
  #failures = /* @__PURE__ */ new Set();
  constructor(options, ci, secrets) {
    this.#options = options;
    this.#ci = ci;
    this.#secrets = secrets;
  }
  /** Gives nothing when storage failed. */
  async attempt(work) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#failures.add(this.#secrets.scrub(error.message));
      return void 0;
    }
  }
  get hasFailed() {
    return this.#failures.size > 0;
  }
  /** Writes, prints and publishes the report. Gives the exit code. */
  async finish(judged, out = this.#options.out) {
    const { json = false, comment, acceptLabel } = this.#options;
    const failOn = this.#options.failOn ?? (this.#ci?.context.isPush ? "limits" : "regression");
    const key = this.#ci && (judged.key ?? publicationKey(judged, this.#ci.job));
    const report = { ...await withAcceptance(judged, this.#ci, acceptLabel), key };
    if (failOn === "uncompared" && comparedNothing(report)) {
      report.notes.push('Nothing could be compared, which fails the run under "--fail-on uncompared".');
    }
    const samplesNote = this.#ci && out !== void 0 ? oversizedSamplesNote(out) : void 0;
    if (samplesNote && !report.notes.includes(samplesNote)) report.notes.push(samplesNote);
    const withFailures = () => this.hasFailed ? { ...report, notes: [...this.#failures, ...report.notes], undelivered: [...this.#failures] } : report;
    if (out !== void 0) await this.attempt(() => writeResults(out, withFailures()));
    printReport(report, json);
    if (this.#ci && key && out !== void 0) {
      const outcome = await this.#ci.publish({
        report: withFailures(),
        key,
        folder: out,
        files: resultFilesIn(out).filter((name) => !samplesNote || name !== RESULT_FILES.samples),
        comment,
        json
      });
      for (const note of outcome.notes) printNote(this.#secrets.scrub(note));
      for (const failure of outcome.failures) this.#failures.add(this.#secrets.scrub(failure));
    }
    for (const failure of this.#failures) printError(failure);
    if (this.hasFailed && out !== void 0 && resultFilesIn(out).includes(RESULT_FILES.report))
      printNote(`The results are kept. To send them later: pacenote publish ${join(out, RESULT_FILES.report)}`);
    return exitCodeFor(report, failOn) || (this.hasFailed ? EXIT.storage : EXIT.passed);
  }
};

// src/history/select-baseline.ts
var BASELINE_WINDOW = 64;
var MOST_RUNS_READ = 200;
var ENOUGH_OWN_RUNS = 5;
function inLineage(headers, { commits }) {
  const parents = new Map(headers.filter((header) => header.parents).map((header) => [header.commit, header.parents]));
  const distances = new Map(commits.map((commit, distance) => [commit, distance]));
  for (const commit of distances.keys()) {
    for (const parent of parents.get(commit)?.split(" ") ?? [])
      if (!distances.has(parent)) distances.set(parent, distances.size);
  }
  const distanceOf = ({ commit }) => distances.get(commit ?? "") ?? -1;
  return headers.filter((header) => distanceOf(header) >= 0).sort((a, b) => distanceOf(b) - distanceOf(a));
}
function presumedAncestors(headers, proven, { cutOff }) {
  if (!cutOff) return [];
  const ids = new Set(proven.map(({ id }) => id));
  const latest = proven[0]?.committedAt ?? cutOff.committedAt;
  return headers.filter(
    ({ id, branch, committedAt, startedAt }) => !ids.has(id) && (branch === null || branch === cutOff.branch) && (!latest || (committedAt ?? startedAt) <= latest)
  );
}
function strayImports(headers, placed, run, { commits }) {
  const isImported = ({ testbed }) => testbed === UNKNOWN_TESTBED;
  if (commits.length === 0 || placed.some(isImported)) return [];
  const latest = run.committedAt ?? run.startedAt;
  return headers.filter((header) => isImported(header) && (header.committedAt ?? header.startedAt) <= latest);
}
function readWindow(database, headers, run) {
  const wanted = new Map(run.benchmarks.map(({ name }) => [name, BASELINE_WINDOW]));
  const renamed = underCurrentNames(run.benchmarks);
  const runs = [];
  for (const { id } of headers.slice(-MOST_RUNS_READ * (run.shard?.total ?? 1)).reverse()) {
    if (wanted.size === 0) break;
    const earlier = renamed(database.load(id));
    const shared = earlier.benchmarks.filter(({ name }) => wanted.has(name));
    if (shared.length > 0 || runs.length === 0 && !run.partial) runs.push(earlier);
    for (const { name, state } of shared) {
      const left = (wanted.get(name) ?? 0) - (state === "ok" ? 1 : 0);
      if (left > 0) wanted.set(name, left);
      else wanted.delete(name);
    }
  }
  return runs.reverse();
}
function forTestbed(database, headers, run) {
  const isOwn = ({ testbed }) => testbed === run.testbed.id;
  const hasEnough = headers.filter(isOwn).length >= ENOUGH_OWN_RUNS * (run.shard?.total ?? 1);
  const usable = headers.filter((header) => isOwn(header) || !hasEnough && header.testbed === UNKNOWN_TESTBED);
  const runs = readWindow(database, usable.length > 0 ? usable : headers.slice(-1), run);
  const borrows = run.testbed.id !== UNKNOWN_TESTBED && runs.some(({ testbed }) => testbed.id === UNKNOWN_TESTBED);
  const note = `Imported runs of unknown hardware are in the baseline until this testbed has ${ENOUGH_OWN_RUNS} runs of its own.`;
  return { kind: "history", runs, notes: borrows ? [note] : [] };
}
function canCompare({ runs }, run) {
  const names = new Set(run.benchmarks.map(({ name }) => name));
  return runs.some(
    ({ testbed, benchmarks }) => [run.testbed.id, UNKNOWN_TESTBED].includes(testbed.id) && benchmarks.some(({ name, state }) => state === "ok" && names.has(name))
  );
}
function isClean({ dirty, pullRequest }) {
  return !dirty && pullRequest === null;
}
function othersInSuite(database, run) {
  return database.headers(run.suite).filter(({ id }) => id !== run.id);
}
function gapNotes({ runs }, run, { commits }) {
  const newest = runs.at(-1)?.commit;
  const base = commits[0] === run.commit ? run.parents?.[0] : commits[0];
  if (!newest || !base || newest === base || newest === run.commit || !commits.includes(newest)) return [];
  return [
    `The base \`${shortCommit(base)}\` has no stored run on this testbed, so the baseline ends at \`${shortCommit(newest)}\`. A change may come from a commit in between.`
  ];
}
function selectBaseline(database, run, lineage, inCi) {
  const others = othersInSuite(database, run);
  const clean = others.filter(isClean);
  const proven = inLineage(clean, lineage);
  const presumed = presumedAncestors(clean, proven, lineage);
  const strays = strayImports(clean, [...presumed, ...proven], run, lineage);
  const baseline = forTestbed(database, [...strays, ...presumed, ...proven], run);
  if (strays.some(({ id }) => id === baseline.runs[0]?.id))
    baseline.notes.push("The imported runs are of commits outside this one's ancestry, so they were chosen by date.");
  if (baseline.runs.some(({ id }) => presumed.some((header) => header.id === id))) {
    baseline.notes.push("This clone lacks the older commits, so part of the baseline was chosen by branch and date.");
  }
  baseline.notes.push(...lineage.notes ?? [], ...canCompare(baseline, run) ? gapNotes(baseline, run, lineage) : []);
  if (canCompare(baseline, run) || inCi && lineage.commits.length > 0) return baseline;
  const earlier = others.filter(({ startedAt }) => Date.parse(startedAt) <= Date.parse(run.startedAt));
  const fallback = forTestbed(database, earlier, run);
  if (!canCompare(fallback, run)) return baseline.runs.length > 0 ? baseline : fallback;
  const [base] = lineage.commits;
  const lack = base ? `No run of a clean tree is stored for ${shortCommit(base)} or its ancestors` : "This run has no commit";
  fallback.notes.push(`${lack}, so the baseline is the latest earlier runs of the suite.`);
  return fallback;
}
function runsAtCommit(database, run, commit) {
  const headers = othersInSuite(database, run).filter((header) => !header.dirty && header.commit === commit);
  return forTestbed(database, headers, run).runs;
}

// src/commands/find-baseline.ts
async function resolvePin(name, database, suite) {
  if (name === void 0) return void 0;
  const names = listNamedBaselines();
  if (names.includes(name)) return { kind: "named", name, run: readRunFile(namedBaselinePath(name)) };
  const resolved = await resolveCommit(".", name);
  const stored = database.headers(suite).flatMap(({ commit: commit2, dirty }) => dirty ? [] : commit2 ?? []);
  const commit = stored.find((id) => id === (resolved ?? name)) ?? (name.length >= 4 ? stored.find((id) => id.startsWith(resolved ?? name)) : void 0);
  if (commit !== void 0) return { kind: "commit", name, commit };
  if (resolved) {
    throw new InputError(
      `--baseline: ${database.path} has no run of the suite "${suite}" for a clean tree at ${name}. Measure that commit first.`
    );
  }
  const advice = suggest(name, names) || `Save one with "pacenote baseline save ${name}".`;
  throw new InputError(`--baseline: there is no ${namedBaselinePath(name)}, and no commit of that name. ${advice}`);
}
async function findBaseline(database, run, pin, ci) {
  const history = selectBaseline(database, run, await findLineage(run, ci), isCi());
  if (!pin) return history;
  const runs = pin.kind === "commit" ? runsAtCommit(database, run, pin.commit) : [pin.run];
  return { kind: pin.kind, name: pin.name, runs, history: history.runs, notes: [] };
}

export {
  storedEvidence,
  Delivery,
  resolvePin,
  findBaseline
};
