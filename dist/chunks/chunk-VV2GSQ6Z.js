import {
  launchSettings,
  rerunCommand
} from "./chunk-RHODZVPF.js";
import {
  Delivery
} from "./chunk-VXFXYYOK.js";
import {
  startRun
} from "./chunk-E5H24ORL.js";
import {
  baseRef,
  byName,
  checkResults,
  findBase,
  findBaseline,
  findLineage,
  isClean,
  loosenedSettings,
  namesWith,
  requireKnownBase,
  resolvePin,
  rulingRuns,
  storedEvidence,
  underRecordedRules,
  withMissing
} from "./chunk-7FAJXTKQ.js";
import {
  History
} from "./chunk-PTZZU6EV.js";
import {
  isCi
} from "./chunk-3COWWW3G.js";
import {
  ProfilerUnavailable
} from "./chunk-I2YRGQWE.js";
import {
  isForPullRequest
} from "./chunk-4C3ZBONL.js";
import {
  BASE,
  HEAD,
  OWN_CONFIG_ADVICE,
  baseVariant,
  configAtCommit,
  headVariant,
  launchChanges,
  readCommitConfig
} from "./chunk-2MGN3N3K.js";
import {
  FEWEST_CHOSEN_BLOCKS,
  FEWEST_PAIRS,
  Tally,
  changedFiles,
  checkInputs,
  checkSides,
  chooseConfig,
  clearLeftovers,
  hasSeparateSides,
  isCode,
  isDependencyList,
  isTrialSettled,
  learnSecrets,
  lfsStateOf,
  nameMatcher,
  ownFilesOf,
  pairedEvidence,
  readingFor,
  requireCommit,
  requireOnlyMatched,
  requireRepository,
  requireSeparateSides,
  runContextFor,
  runExperiment,
  runUntimed,
  sideEnvironment,
  statusOfFile,
  tallyOf,
  trackedFiles,
  untrackedFiles,
  watchSide,
  withBenchmarks,
  withCheckout,
  withOnly,
  withRecentValues,
  withShard,
  writtenAt
} from "./chunk-IGNLVW5V.js";
import {
  ignoredKey,
  loadOtherConfig,
  textKeysOf
} from "./chunk-LWI3CSVC.js";
import {
  foreignFileNote,
  prepareResultsFolder,
  writeResults,
  writeSamples
} from "./chunk-V4EFKG24.js";
import {
  buildReport,
  comparisonsOf,
  findingsOf,
  guardsBeside,
  judgeGuards,
  withComparisons,
  without
} from "./chunk-MPZ3L7KT.js";
import {
  alphaFor,
  alphaForRun
} from "./chunk-Y3LA35S7.js";
import {
  detectCi
} from "./chunk-NBZPVA7R.js";
import {
  inside
} from "./chunk-7XME4STG.js";
import {
  BALANCED_PAIRS,
  holdingSamples,
  kindOf,
  secondsSince,
  withoutEvents
} from "./chunk-576DBXGS.js";
import {
  expand,
  expandAll,
  variablesIn
} from "./chunk-IWADWYEQ.js";
import {
  isInside,
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  require_picomatch
} from "./chunk-KMRFYO6H.js";
import {
  SERVER_START_METRICS
} from "./chunk-REMR6CMF.js";
import {
  CAPACITY,
  CAPACITY_BOUND
} from "./chunk-MIO257XD.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  askGit,
  listChanges,
  repositoryRoot,
  resolveCommit
} from "./chunk-WENVUXNN.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  changeText
} from "./chunk-RX45T66K.js";
import {
  causeIn,
  doubt,
  invalidates,
  someNames
} from "./chunk-AYXYOZWD.js";
import {
  profiledNames
} from "./chunk-O52QSB6R.js";
import {
  readTextFile
} from "./chunk-2U7L4RXY.js";
import {
  pathsIn
} from "./chunk-BATI6RFQ.js";
import {
  RESULT_FILES,
  isResultFile
} from "./chunk-QTVSI6IQ.js";
import {
  LARGE_CHANGE,
  withDoubts,
  withVerdict
} from "./chunk-PZTVGRAX.js";
import {
  centralStatistic,
  failedBenchmark,
  findMetric,
  shortCommit
} from "./chunk-EDKGT7US.js";
import {
  caution,
  info,
  warning,
  withoutRepeats
} from "./chunk-SBQJQ7A4.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  InputError,
  Interrupted,
  MeasurementError,
  messageOf
} from "./chunk-2XLSGKA4.js";
import {
  counted,
  formatSpan,
  scaled
} from "./chunk-QNODW7UM.js";
import {
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// src/trend/store-ratios.ts
function ratioOf({ metric, statistic, change, pairs, standardError }, base) {
  if (!change || pairs === void 0 || standardError === void 0) return [];
  return Number.isFinite(change.high) ? [{ metric, statistic, base, change, standardError, pairs }] : [];
}
function withRatios(report) {
  const { run, baseline, comparisons } = report;
  const [base] = baseline?.kind === "paired" ? baseline.commits : [];
  if (base === void 0 || base === run.commit || run.dirty || run.pullRequest !== void 0) return report;
  const byBenchmark = groupBy(comparisons, ({ benchmark }) => benchmark);
  const benchmarks = run.benchmarks.map((benchmark) => {
    const ratios = (byBenchmark.get(benchmark.name) ?? []).flatMap((comparison) => ratioOf(comparison, base));
    return ratios.length > 0 ? { ...benchmark, ratios } : benchmark;
  });
  return { ...report, run: { ...run, benchmarks } };
}

// src/validity/moved-checkout.ts
var VISITS_READ = 100;
async function visitsOf(context) {
  const format = ["--format=%H %gd %gs", "--date=unix", `--max-count=${VISITS_READ}`];
  return (await askGit(context, "log", "--walk-reflogs", ...format, "HEAD", "--"))?.split("\n") ?? [];
}
async function watchCheckout(context) {
  const [first, before] = await Promise.all([resolveCommit(context, "HEAD"), visitsOf(context)]);
  return async () => {
    if (first === void 0) return [];
    const [last, after] = await Promise.all([resolveCommit(context, "HEAD"), visitsOf(context)]);
    const visited = after.filter((visit) => !before.includes(visit)).map((visit) => visit.split(" ", 1)[0]);
    const other = [last, ...visited].find((commit) => commit && commit !== first);
    if (!other) return [];
    const text = `The checkout moved from \`${shortCommit(first)}\` to \`${shortCommit(other)}\` during the run, so the numbers may come from either commit. Run it again, and leave the checkout alone meanwhile.`;
    return [doubt("moved-checkout", text)];
  };
}

// src/validity/removed-benchmarks.ts
function partUnrunnable(results, configs) {
  const fromBase = new Set(configs.flatMap(({ name, isFromBase }) => isFromBase ? name : []));
  const causes = new Set(results.flatMap(({ name, error }) => fromBase.has(name) ? [] : error ?? []));
  const failed = results.filter(({ name, error }) => fromBase.has(name) && error !== void 0 && !causes.has(error));
  return {
    benchmarks: results.filter((result) => !failed.includes(result)),
    unrunnable: failed.map(({ name, error = "" }) => ({ name, cause: error }))
  };
}
function withUnrunnable(report, unrunnable, isPullRequest) {
  const comparisons = [...report.comparisons];
  const doubts = unrunnable.map(({ name, cause }) => {
    const at = comparisons.findIndex(({ benchmark, verdict }) => benchmark === name && verdict === "missing");
    const row = comparisons[at] ?? without({ name, state: "ok", metrics: [], notes: [] }, { metric: "latency" }, "missing");
    comparisons[at < 0 ? comparisons.length : at] = { ...row, required: isPullRequest || void 0 };
    return doubt("missing", `The head cannot run \`${name}\` as the base's config has it. ${causeIn(cause)}`, [name]);
  });
  return withDoubts(withComparisons(report, comparisons), doubts);
}

// src/validity/same-commit.ts
var GITHUB_FIX = `Give actions/checkout "ref: refs/pull/NUMBER/merge" with the number of the pull request, or use the event "pull_request". Under "pull_request_target" its code then runs with that job's token and secrets.`;
function notThePullRequest(commit, isTargetEvent) {
  const fix = isTargetEvent ? GITHUB_FIX : "Check out the pull request's head or its merge, and compare it with its base.";
  return new InputError(
    `This job is for a pull request, but ${shortCommit(commit)} is checked out, which is its base, so the change would not be measured. ${fix}`
  );
}
function sameCommit({ commit, dirty }, base) {
  if (commit !== base || dirty) return [];
  const text = "The base is this very commit, so both sides ran the same code. Make a change, or name another commit.";
  return [doubt("same-commit", text)];
}

// src/app/steps/base-failure.ts
function baseFailure({ tallies, trials }) {
  const unstarted = trials.find(({ launchFailure, blocks }) => launchFailure?.variant === BASE && blocks.length === 0);
  if (unstarted) return unstarted.launchFailure?.error;
  const [base, head] = [tallyOf(tallies, BASE), tallyOf(tallies, HEAD)];
  if (base.benchmarks().some(({ state }) => state === "ok")) return void 0;
  return trials.filter(({ benchmark }) => head.benchmarksOf(benchmark).some(({ state }) => state === "ok")).flatMap(({ benchmark }) => base.benchmarksOf(benchmark))[0]?.error;
}

// src/validity/edited-checkout.ts
import { join } from "node:path";
function watchFiles(top, files) {
  const stampOf = (file) => {
    const status = statusOfFile(join(top, file));
    return `${status?.ino} ${status?.mtimeMs} ${status?.size}`;
  };
  const stamps = files.map(stampOf);
  return () => files.filter((file, at) => stampOf(file) !== stamps[at]);
}
async function watchEdits(context, checkout, benchmarks) {
  const { top } = checkout;
  const atTop = { ...context, cwd: top };
  const newCode = (await untrackedFiles(atTop)).filter((file) => isCode(join(top, file)));
  const writtenSince = watchFiles(top, [...await trackedFiles(atTop), ...newCode]);
  return async () => {
    const own = new Set(ownFilesOf(context));
    const written = writtenSince().filter((file) => !own.has(join(top, file)) && !isDependencyList(file));
    if (written.length === 0) return [];
    const writtenAgain = watchFiles(top, written);
    await runUntimed(context, checkout, benchmarks);
    const ofBenchmarks = new Set(writtenAgain());
    const edited = written.filter((file) => !ofBenchmarks.has(file));
    if (edited.length === 0) return [];
    const text = `Something edited ${someNames(edited)} during the run, so the numbers may come from either version. Run it again, and leave the checkout alone meanwhile. If a benchmark generates that file, do so in "setup".`;
    return [doubt("moved-checkout", text)];
  };
}

// src/validity/lfs-pointers.ts
import { join as join3 } from "node:path";

// src/validity/named-files.ts
import { relative, resolve } from "node:path";
function filesNamedBy({ text, env, cwd }, root) {
  const paths = pathsIn(text).map((path) => resolve(cwd, expand(path, env)));
  return fromTop(paths, root);
}
function inputFilesOf(benchmark, root) {
  return fromTop((kindOf(benchmark).inputFiles?.(benchmark) ?? []).map(realPathOf), root);
}
function fromTop(paths, root) {
  const top = realPathOf(root);
  return paths.filter((path) => isInside(top, path)).map((path) => relative(top, path));
}

// src/validity/scripts.ts
import { join as join2 } from "node:path";
function scriptsOf(context, { launch, benchmarks }) {
  const folder = realPathOf(context.configFolder);
  const inherited = sideEnvironment(context, HEAD, realPathOf(context.root));
  const shared = { cwd: join2(folder, launch.cwd), env: { ...inherited, ...expandAll(launch.env, inherited) } };
  return [
    ...[launch.setup, launch.server?.run].map((text) => ({ text, ...shared })),
    ...benchmarks.flatMap((benchmark) => {
      const env = { ...shared.env, ...expandAll(benchmark.env, shared.env) };
      const given = { cwd: join2(folder, benchmark.cwd), env, benchmark };
      return [benchmark.command, benchmark.prepare].map((text) => ({ text, ...given }));
    })
  ].filter(({ text }) => text !== void 0);
}

// src/validity/lfs-pointers.ts
async function lfsPointers(context, head, benchmarks, watched) {
  const { root } = context;
  const isPointer = (file) => lfsStateOf(join3(root, file)) === "pointer";
  const named = [
    ...scriptsOf(context, { launch: head.variant.launch, benchmarks }).flatMap((script) => filesNamedBy(script, root)),
    ...benchmarks.flatMap((benchmark) => inputFilesOf(benchmark, root))
  ];
  let pointers = named.filter(isPointer);
  const all = (await trackedFiles({ ...context, cwd: root }, ":(attr:filter=lfs)")).filter(isPointer);
  if (pointers.length === 0 && all.length > 0) {
    const { code, data, top } = watched ?? await watchSide(context, head, benchmarks);
    pointers = all.filter((file) => code.has(join3(top, file)) || data.has(join3(top, file)));
  }
  if (pointers.length === 0) return [];
  const text = `The benchmarks read a Git LFS pointer in place of ${someNames(pointers)}. Run \`git lfs pull\` first, or give actions/checkout \`lfs: true\`.`;
  return [doubt("lfs-pointers", text)];
}

// src/app/steps/input-files.ts
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
async function contentHash(path) {
  const hash = createHash("sha256");
  let isFirst = true;
  for await (const text of createReadStream(path, "latin1")) {
    hash.update((isFirst ? text.replace(/^\xEF\xBB\xBF/, "") : text).replaceAll("\r", ""), "latin1");
    isFirst = false;
  }
  return hash.digest("hex");
}
async function identityOf(path, since) {
  const status = statusOfFile(path);
  return status && (writtenAt(status) >= since ? status.size : contentHash(path));
}
function configOf(configs, { name, entry = name }) {
  return configs.find((config) => config.name === entry);
}
async function hashInputs(configs, since) {
  const known = /* @__PURE__ */ new Map();
  const hashes = /* @__PURE__ */ new Map();
  for (const config of configs) {
    const paths = kindOf(config).inputFiles?.(config) ?? [];
    for (const path of paths) if (!known.has(path)) known.set(path, await identityOf(path, since));
    if (paths.length > 0) hashes.set(config.name, shortHash(paths.map((path) => known.get(path))));
  }
  return (result) => ({ ...result, inputs: hashes.get(result.entry ?? result.name) });
}
async function inferInputs(context, baseline, head, configs) {
  const changedSince2 = /* @__PURE__ */ new Map();
  for (const now of head.benchmarks.filter(({ inputs }) => inputs !== void 0)) {
    let later;
    for (const { commit, benchmarks } of baseline.runs.toReversed()) {
      const result = benchmarks.find(({ name, workload }) => name === now.name && workload === now.workload);
      const config = configOf(configs, now);
      if (result && !result.inputs && !later && commit && config) {
        const changed = changedSince2.get(commit) ?? await changedFiles({ ...context, cwd: context.root }, commit);
        changedSince2.set(commit, changed);
        later = inputFilesOf(config, context.root).some((file) => changed.includes(file)) ? commit : now.inputs;
      }
      if (result) later = result.inputs ??= later;
    }
  }
}

// src/app/steps/checked-run.ts
var INVALID = "It has no result, because the run is invalid. The warning beside the verdict says why.";
function invalidRun({ secrets }, { benchmarks }, doubts) {
  const tally = new Tally(benchmarks, secrets);
  for (const benchmark of benchmarks) tally.fail(benchmark, INVALID);
  return { tallies: /* @__PURE__ */ new Map([[HEAD, tally]]), doubts };
}
async function withCheckedHead(context, config, head, watched, measure2) {
  const { benchmarks } = config;
  if (benchmarks.length === 0 || !await head.trySetUp()) return measure2();
  const [checkEdits, withInputs] = await Promise.all([
    watchEdits(context, head, benchmarks),
    hashInputs(benchmarks, head.setupTime.from)
  ]);
  const pointers = await lfsPointers(context, head, benchmarks, watched);
  if (pointers.length > 0) return invalidRun(context, config, pointers);
  const measured = await measure2();
  const doubts = [...measured.doubts, ...await checkEdits()];
  return doubts.some(invalidates) ? invalidRun(context, config, doubts) : { ...measured, doubts, withInputs };
}
function measureAlone(context, config, profiling) {
  const { benchmarks, rounds } = config;
  return withCheckout(context, headVariant(config), async (head) => {
    const measure2 = async () => {
      const { tallies } = await runExperiment(context, { checkouts: [head], benchmarks, rounds });
      return { tallies, doubts: [] };
    };
    const measured = await withCheckedHead(context, config, head, void 0, measure2);
    profiling.plan({ checkouts: [head], benchmarks, tallies: measured.tallies });
    return measured;
  });
}

// src/app/steps/second-look.ts
var TIME_SHARE = 0.5;
var ERROR_SHARE = 0.1;
var keyOf = ({ benchmark, metric, statistic }) => JSON.stringify([benchmark, metric, statistic]);
var estimateOf = ({ change }) => change?.estimate ?? 0;
function judge(benchmarks, evidence, alpha) {
  return comparisonsOf({ benchmarks, partial: true }, evidence, alpha);
}
function worseningOf(comparison, results) {
  const result = results.find(({ name }) => name === comparison.benchmark);
  const better = findMetric(result, comparison.metric)?.better ?? "unknown";
  return { lower: 1, higher: -1, unknown: 0 }[better] * estimateOf(comparison);
}
function doubtsAmong(results, evidence, alpha) {
  return judge(results, evidence, alpha).filter((comparison) => {
    const isLarge = worseningOf(comparison, results) >= Math.max(LARGE_CHANGE, comparison.threshold ?? 0);
    return comparison.suspect || comparison.verdict === "inconclusive" && isLarge;
  });
}
async function measureGroup(context, experiment, config, { suspects, alpha, budget, othersWait }) {
  const focus = [...new Set(suspects.map(({ benchmark }) => benchmark))];
  const keys = new Set(suspects.map(keyOf));
  const resultsIn = (tallies) => tallyOf(tallies, HEAD).benchmarks().filter(({ name }) => focus.includes(name));
  const findingsIn = (measurement2) => judge(resultsIn(measurement2.tallies), pairedEvidence(measurement2, [BASE, HEAD]), alpha / suspects.length).filter(
    (found) => found.pairs && keys.has(keyOf(found))
  );
  context.onEvent({ type: "step", text: `Measuring again what stands out: ${focus.join(", ")}` });
  const measurement = await runExperiment(withoutEvents(context, "step", "message"), {
    ...experiment,
    benchmarks: [{ ...config, focus, budget }],
    stoppingRule: (tallies) => (trial) => findingsIn({ tallies, trials: [trial] }).every(
      (found) => found.verdict !== "inconclusive" || othersWait && worseningOf(found, resultsIn(tallies)) < (found.threshold ?? 0)
    )
  });
  return findingsIn(measurement);
}
async function measureByThemselves(context, experiment, config, suspects, alpha) {
  const bySize = suspects.toSorted((a, b) => Math.abs(estimateOf(b)) - Math.abs(estimateOf(a)));
  const waiting = [...groupBy(bySize, ({ benchmark }) => benchmark).values()];
  const comparisons = [];
  let budget = TIME_SHARE * config.budget;
  for (let size = 1, share = 1 / 2; size >= 1 && waiting.length > 0; share /= 2) {
    const [startedAt, results] = [performance.now(), waiting.splice(0, size)];
    const group = { suspects: results.flat(), alpha: share * alpha, budget, othersWait: waiting.length > 0 };
    const found = await measureGroup(context, experiment, config, group);
    comparisons.push(...found);
    budget -= secondsSince(startedAt);
    const secondsForAPair = secondsSince(startedAt) / results.length / (found[0]?.pairs ?? FEWEST_CHOSEN_BLOCKS);
    size = Math.min(2 * size, Math.floor(budget / (FEWEST_CHOSEN_BLOCKS * secondsForAPair)));
  }
  if (comparisons.length === 0) {
    const text = `\`${config.name}\` could not be run with a filter, so its results that look slower were not measured again. Set "filter" to a command that runs only $PACENOTE_FILTER.`;
    context.notes.push(info("filter-failed", text));
  }
  return comparisons;
}
async function withSecondLook(context, experiment, measurement, evidence, alpha) {
  const tally = tallyOf(measurement.tallies, HEAD);
  const doubts = experiment.benchmarks.filter((config) => !config.amountIsSet && !config.focus && kindOf(config).canFocus?.(config)).map((config) => ({
    config,
    suspects: doubtsAmong(tally.benchmarksOf(config), evidence, alpha)
  })).filter(({ suspects }) => suspects.length > 0);
  const ownAlpha = ERROR_SHARE * alphaFor(doubts.length);
  const again = /* @__PURE__ */ new Map();
  for (const { config, suspects } of doubts) {
    for (const found of await measureByThemselves(context, experiment, config, suspects, ownAlpha))
      again.set(keyOf(found), found);
  }
  return {
    ...evidence,
    judge(series, runAlpha) {
      const first = evidence.judge(series, runAlpha);
      const second = again.get(
        keyOf({ benchmark: series.benchmark.name, metric: series.metric.name, statistic: series.statistic })
      );
      if (first.verdict !== "inconclusive" || !second) return first;
      const text = `It stood out in the first ${counted(first.pairs ?? 0, "pair")}, so it was measured again by itself. This is that result.`;
      const notes = [info("second-look", text), ...second.notes.filter(({ code }) => code !== "thin-tail")];
      return { ...second, base: second.base ?? void 0, head: second.head ?? void 0, notes };
    }
  };
}

// src/app/steps/against.ts
function isWantedOf({ focus }) {
  return ({ name }) => focus?.includes(name) ?? true;
}
function hasOpenGuard(tallies, trial, alpha) {
  if (trial.lookingAt !== "in-turn") return false;
  const evidence = pairedEvidence({ tallies, trials: [trial] }, [BASE, HEAD]);
  const benchmarks = tallyOf(tallies, HEAD).benchmarksOf(trial.benchmark).filter(isWantedOf(trial.benchmark));
  const gated = comparisonsOf({ benchmarks, partial: true }, evidence, alpha);
  return benchmarks.some((result) => guardsBeside(gated, result, evidence, alpha).some(({ suspect }) => suspect));
}
function alphaOf(run, tallies) {
  return alphaForRun({ ...run, benchmarks: tallyOf(tallies, HEAD).benchmarks() });
}
async function measureInPairs(context, config, run, base, checkouts) {
  const { name, commit } = base;
  const stoppingRule = (tallies2) => {
    const alpha = alphaOf(run, tallies2);
    return (trial) => isTrialSettled(tallies2, trial, [BASE, HEAD], alpha, isWantedOf(trial.benchmark)) && !hasOpenGuard(tallies2, trial, alpha);
  };
  const experiment = {
    checkouts,
    subject: checkouts[0],
    benchmarks: config.benchmarks,
    rounds: config.rounds,
    schedule: { seed: `${commit} ${run.commit}`, balancedBlocks: BALANCED_PAIRS },
    stoppingRule
  };
  const measurement = await runExperiment(context, experiment);
  const { tallies } = measurement;
  const first = pairedEvidence(measurement, [BASE, HEAD], { kind: "paired", name, runs: 1, commits: [commit] });
  const evidence = await withSecondLook(context, experiment, measurement, first, alphaOf(run, tallies));
  return {
    tallies,
    doubts: [],
    evidence: { ...evidence, launchChanges: base.launchChanges, notes: () => base.notes },
    failure: baseFailure(measurement)
  };
}
function unwatchedNotes(watched, tallies, { benchmarks }) {
  const found = watched.flatMap(
    ({ checkout, errors }) => benchmarks.flatMap((benchmark) => {
      const [cause, tally] = [errors.get(benchmark.name), tallies.get(checkout.variant.name)];
      return cause !== void 0 && tally && tally.errorOf(benchmark) === void 0 ? { name: benchmark.name, cause } : [];
    })
  );
  if (!found[0]) return [];
  const text = `Pacenote could not watch all that ${someNames(found.map(({ name }) => name))} loads, so it would not notice if both sides ran the same code. ${causeIn(found[0].cause)}`;
  return [warning("not-watched", text)];
}
async function checkAndMeasure(context, config, run, base, checkouts) {
  const [head, other] = checkouts;
  const { doubts: ofSides, watched, leftovers } = await checkSides(context, other, head, config.benchmarks);
  const doubts = [...base.doubts, ...ofSides];
  if (doubts.some(invalidates)) return invalidRun(context, config, doubts);
  if (leftovers.length > 0) return { tallies: /* @__PURE__ */ new Map(), doubts, leftovers };
  const measure2 = async () => ({
    ...await measureInPairs(context, config, run, base, checkouts),
    doubts
  });
  const attempt = await withCheckedHead(context, config, head, watched[1], measure2);
  context.notes.push(...unwatchedNotes(watched, attempt.tallies, config));
  return attempt;
}
function copyNote(leftovers, { tallies }) {
  const text = `The head used ${someNames(leftovers)}, which git ignores, and which the base lacks or builds differently. So that both start alike, it was measured in a fresh copy of your checkout.`;
  const hasFailed = tallyOf(tallies, HEAD).benchmarks().some(({ state }) => state === "failed");
  const remedy = 'Make what it needs in "setup", or reach shared data through $PACENOTE_ROOT.';
  return hasFailed ? warning("head-copied", `${text} ${remedy}`) : info("head-copied", text);
}
async function measureAgainst(context, config, run, base, profiling) {
  const { commit } = base;
  const text = `Comparing with ${shortCommit(commit)}${commit === run.commit && !run.dirty ? ", which is this very commit" : ""}`;
  context.onEvent({ type: "step", text });
  const measureBeside = async (head, other) => {
    const attempt = await withCheckout(context, other.variant, async (checkout) => {
      const checkouts = [head, checkout];
      const result = await checkAndMeasure(context, config, run, other, checkouts);
      const { tallies, evidence, failure } = result;
      const pairing = evidence && { commit, evidence, alpha: alphaOf(run, tallies) };
      if (pairing && (failure === void 0 || !other.byHeadConfig))
        profiling.plan({ checkouts, benchmarks: config.benchmarks, tallies, pairing });
      return result;
    });
    if (attempt.failure === void 0 || !other.byHeadConfig) return attempt;
    context.onEvent({ type: "step", text: "The base failed with its own config. Trying the head's" });
    return measureBeside(head, other.byHeadConfig(attempt.failure));
  };
  const measureFrom = (source) => withCheckout(context, headVariant(config, source), (head) => measureBeside(head, base));
  const inPlace = await measureFrom({ kind: "working-tree" });
  if (!inPlace.leftovers) return inPlace;
  context.onEvent({ type: "step", text: "The head uses ignored files from before the run. Setting up a fresh copy" });
  const inCopy = await measureFrom({ kind: "copy" });
  context.notes.push(copyNote(inPlace.leftovers, inCopy));
  return inCopy;
}

// src/app/steps/base-rules.ts
import { join as join4 } from "node:path";
import { isDeepStrictEqual } from "node:util";
function nothingIfRefused(error) {
  if (error instanceof InputError) return void 0;
  throw error;
}
async function configAt(context, head, reading, ref) {
  const { file, folder } = head;
  const commit = await requireCommit({ ...context, cwd: context.root }, ref, context.gitLogin);
  const yaml = file && await configAtCommit(context, file, commit, textKeysOf(reading.kinds));
  if (!yaml) return void 0;
  try {
    return loadOtherConfig({ file, folder, yaml }, reading);
  } catch (error) {
    nothingIfRefused(error);
    const unset = variablesIn(JSON.stringify(yaml.value())).map((name) => [name, "http://unset.invalid"]);
    const environment = { ...Object.fromEntries(unset), ...reading.environment };
    return loadOtherConfig({ file, folder: join4(folder, ".git/absent"), yaml }, { ...reading, environment });
  }
}
function counterpartIn({ benchmarks }, benchmark) {
  const callOf = ({ command, cwd, env, prefix }) => [
    command,
    cwd,
    env,
    prefix
  ];
  const sameTool = (other) => kindOf(other).readsResults === true && isDeepStrictEqual(callOf(other), callOf(benchmark));
  return benchmarks.find(({ name }) => name === benchmark.name) ?? benchmarks.find(sameTool);
}
function hasTooFewPairs({ rounds }, { usesServer, amountIsSet, amount }) {
  return ((usesServer ? rounds : amountIsSet ? amount.iterations : void 0) ?? FEWEST_PAIRS) < FEWEST_PAIRS;
}
function asStrictAs(before, now, isStarved) {
  const kind = kindOf(now);
  const loosenings = before.kind === now.kind && kind.loosenings?.(before, now) || [];
  const measured = loosenings.length === 0 ? now : kind.tightened?.(before, now) ?? { ...before, isFromBase: true };
  const [own, base] = [now.policy, before.policy];
  return {
    ...measured,
    ...isStarved && { amount: before.amount, amountIsSet: before.amountIsSet },
    budget: Math.max(now.budget, before.budget),
    serverSeries: now.serverSeries && { ...before.serverSeries, ...now.serverSeries },
    policy: {
      ...own,
      gates: own.gates && [...own.gates, ...base.gates ?? []],
      limits: [...own.limits ?? [], ...base.limits ?? []]
    },
    gatesAreSet: now.gatesAreSet,
    judgedBy: [now, before],
    loosenings: [...loosenings, ...isStarved ? ["the count is now too low for any verdict"] : []]
  };
}
function merged(context, head, base, isPaired) {
  let { rounds } = head;
  const kept = head.benchmarks.map((now) => {
    const before = counterpartIn(base, now);
    if (!before) return now;
    const isStarved = isPaired && hasTooFewPairs(head, now) && !hasTooFewPairs(base, before);
    if (isStarved && now.usesServer) rounds = base.rounds;
    return asStrictAs(before, now, isStarved);
  });
  const obstacleTo2 = (benchmark) => {
    if (benchmark.usesServer && !head.launch.server) return 'It needs a "server".';
    const isFit = !isPaired || hasSeparateSides({ ...head, benchmarks: [benchmark] }, context.root, context.env);
    return isFit ? void 0 : "It would reach the same server or folder from both sides.";
  };
  const removed = base.benchmarks.filter((benchmark) => !counterpartIn(head, benchmark)).map((benchmark) => ({ benchmark, cause: obstacleTo2(benchmark) }));
  const restored = removed.flatMap(
    ({ benchmark, cause }) => cause ? [] : { ...benchmark, isFromBase: true, gatesAreSet: false, loosenings: ["the benchmark is gone"] }
  );
  const config = { ...head, rounds, benchmarks: [...kept, ...restored] };
  learnSecrets(context.secrets, config, context.env);
  const unrunnable = removed.flatMap(({ benchmark: { name }, cause }) => cause ? { name, cause } : []);
  return { config, rules: "stricter", unrunnable, baseSuite: base.suite };
}
async function underBaseRules(context, head, { reading, against, ci }, run) {
  const unchanged = { config: head, unrunnable: [] };
  if (head.file === void 0 || run.commit === null) return { ...unchanged, rules: "own" };
  const { commit: start } = await findBase(context, run, ci);
  const isLocalPair = against !== void 0 && !isCi(context.env);
  if (start === run.commit && !isLocalPair) return { ...unchanged, rules: "own" };
  const ref = isLocalPair && against !== "base" ? against : start ?? await baseRef(context, run, ci).catch(nothingIfRefused);
  const base = ref === void 0 ? void 0 : await configAt(context, head, reading, ref).catch(nothingIfRefused);
  return base ? merged(context, head, base, against !== void 0) : { ...unchanged, rules: "recorded" };
}

// src/history/latest-suite.ts
function latestSuite(database, run, { commits }) {
  const headers = database.headers(run.suite).filter(
    ({ dirty, pullRequest, testbedLabel }) => !dirty && pullRequest === null && testbedLabel === (run.testbed.label ?? null)
  );
  const stored = new Set(headers.map(({ commit }) => commit));
  const newest = commits.find((commit) => stored.has(commit) && (commit !== run.commit || run.dirty));
  if (newest === void 0) return [];
  const runs = headers.filter(({ commit }) => commit === newest).map(({ id }) => database.load(id));
  return runs.filter(({ partial, shard }) => !partial || shard).flatMap(({ benchmarks }) => benchmarks);
}

// src/validity/edited-benchmarks.ts
import { basename, join as join5, parse } from "node:path";
var OF_BENCHMARKS = /(^|[/._-])bench(es|marks?)?([/._-]|$)/i;
var OF_FIXTURES = /(^|[/._-])(testdata|fixtures)([/._-]|$)/i;
var OF_TESTS = /(^|[/._-])(tests?|spec)[/._-]/i;
var DATA = /\.(json|jsonl|ndjson|csv|tsv|txt|xml|html|md|log|dat|bin|parquet|gz|zip|tar|zst|png|jpe?g|wav|mp4|pdf)$/i;
var MOST_SOURCE_BYTES = 1e6;
var MOST_SOURCES = 1e3;
async function changedSince(context, ref) {
  const atRoot = { ...context, cwd: context.root };
  const commit = await requireCommit(atRoot, ref, context.gitLogin).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (!commit) return [];
  const committed = await askGit(
    atRoot,
    "diff",
    "--name-only",
    "-z",
    "--no-renames",
    "--diff-filter=MD",
    commit,
    "HEAD"
  );
  const edited = (await listChanges(atRoot)).flatMap(({ path, tracked }) => tracked ? path : []);
  return [.../* @__PURE__ */ new Set([...(committed ?? "").split("\0"), ...edited])].filter(Boolean);
}
function textOf(path) {
  try {
    return readTextFile(path, MOST_SOURCE_BYTES);
  } catch {
    return "";
  }
}
function functionNamesIn(result) {
  return result.match(/\b(Benchmark|BM_|bench_|test_)\w+/g) ?? [];
}
async function sourcesIn(context, functions) {
  const atRoot = { ...context, cwd: context.root };
  const patterns = [...new Set(functions)].flatMap((name) => ["-e", name]);
  const [all = "", holding = ""] = await Promise.all([
    askGit(atRoot, "ls-files", "-z"),
    patterns.length > 0 ? askGit(atRoot, "grep", "-lzIF", ...patterns) : ""
  ]);
  const files = [
    ...holding.split("\0").filter((file) => OF_TESTS.test(file)),
    ...all.split("\0").filter((file) => OF_BENCHMARKS.test(file) && !DATA.test(file))
  ];
  return new Map(files.slice(0, MOST_SOURCES).map((file) => [file, textOf(join5(context.root, file))]));
}
function namesData(text, file) {
  if (OF_FIXTURES.test(file)) return text.includes(parse(file).name);
  return DATA.test(file) && text.includes(basename(file));
}
async function editedBenchmarks(context, config, report, configOf2) {
  const moved = [...namesWith(report, "regressed", "improved")];
  const [base] = report.baseline?.commits ?? [];
  if (moved.length === 0 || base === void 0) return [];
  const { root } = context;
  const isOurs = (file) => isResultFile(file.replace(/.*\//, "")) || /\.(ya?ml|md|sqlite)$/.test(file);
  const changed = await changedSince(context, base);
  const scripts = scriptsOf(context, config);
  const namedBy = (benchmark) => scripts.filter((script) => script.benchmark?.name === benchmark?.name).flatMap((script) => filesNamedBy(script, root));
  const named = new Map(config.benchmarks.map((benchmark) => [benchmark.name, namedBy(benchmark)]));
  const claimed = new Set([...named.values(), namedBy(void 0)].flat());
  const dataIn = (text) => changed.filter((file) => !isOurs(file) && namesData(text, file));
  const sources = [...await sourcesIn(context, moved.flatMap(functionNamesIn))].map(([file, text]) => ({ file, text, edits: [...changed.includes(file) ? [file] : [], ...dataIn(text)] })).filter(({ edits }) => edits.length > 0);
  const fixturesOf = new Map(
    [...claimed].map((file) => [file, dataIn(textOf(join5(root, file))).filter((data) => OF_FIXTURES.test(data))])
  );
  const ownFiles = (result) => {
    const benchmark = configOf2(result);
    if (!benchmark) return [];
    const own = named.get(benchmark.name) ?? [];
    const functions = functionNamesIn(result);
    const isOfBenchmarks = (file) => OF_BENCHMARKS.test(file) && (own.includes(file) || !(claimed.has(file) || isOurs(file)));
    const reached = /* @__PURE__ */ new Set([
      ...inputFilesOf(benchmark, root),
      ...own.filter((file) => DATA.test(file) || OF_FIXTURES.test(file)),
      ...own.flatMap((file) => fixturesOf.get(file) ?? []),
      ...sources.filter(({ file, text }) => isOfBenchmarks(file) || functions.some((name) => text.includes(name))).flatMap(({ edits }) => edits)
    ]);
    return changed.filter((file) => reached.has(file) || isOfBenchmarks(file));
  };
  const edited = moved.map((name) => ({ name, files: ownFiles(name) })).filter(({ files }) => files.length > 0);
  return [...groupBy(edited, ({ files }) => someNames(files))].map(([files, group]) => {
    const names = group.map(({ name }) => name);
    const text = `This change edits ${files}, which looks like the source or data of ${someNames(names)}, so the two sides may have been given different work.`;
    return doubt("benchmark-changed", text, names);
  });
}

// src/validity/unmatched-rules.ts
function namesIn(results) {
  const metrics = new Set(results.flatMap((result) => result.metrics.map(({ name }) => name)));
  return { names: results.map(({ name }) => name), metrics: [...metrics] };
}
function gateFailures({ key }, results) {
  const { names, metrics } = namesIn(results);
  const gated = new Set(results.flatMap(({ policy }) => policy?.gates ?? []).map(({ metric }) => metric));
  const sentences = [...gated].filter((metric) => !metrics.includes(metric)).map(
    (metric) => `The gate "${metric}" in benchmarks.${key}.gate matches no metric and no result. ${suggest(metric, [...metrics, ...names])}`
  );
  return sentences.length > 0 ? [failedBenchmark(`${key} (gate)`, sentences.join("\n"))] : [];
}
function idleKeys(config, results) {
  const { names, metrics } = namesIn(results);
  return [
    ...Object.keys(config.thresholds ?? {}).filter((glob) => !names.some(nameMatcher(glob))).map((glob) => ["threshold", glob]),
    ...(kindOf(config).namedMetrics?.(config) ?? []).filter(([, metric]) => !metrics.includes(metric))
  ];
}
function withUnmatchedRules(report, configs) {
  const tools = configs.filter((config) => kindOf(config).readsResults && !config.only && !config.isFromBase).map((config) => ({ config, results: report.run.benchmarks.filter(({ entry }) => entry === config.key) })).filter(({ results }) => results.length > 0 && results.every(({ state }) => state === "ok"));
  const failures = tools.flatMap(({ config, results }) => gateFailures(config, results));
  const notes = tools.flatMap(
    ({ config, results }) => idleKeys(config, results).map(
      ([key, name]) => ignoredKey(key, `for \`${name}\`, which \`${config.key}\` did not report`)
    )
  );
  const run = {
    ...report.run,
    benchmarks: [...report.run.benchmarks, ...failures],
    notes: [...report.run.notes, ...notes]
  };
  const rows = failures.map((failure) => without(failure, { metric: "gate" }, "failed"));
  return withComparisons({ ...report, run }, [...report.comparisons, ...rows]);
}

// src/app/steps/check-validity.ts
async function hasBase({ namesBase, history }, { suite }) {
  return namesBase || history.use((database) => database.headers(suite).some(isClean));
}
async function requirePullRequest(context, assignment, run) {
  const { ci } = assignment;
  const { commit, dirty } = run;
  if (commit === null || !isForPullRequest(ci) || commit === ci?.pullRequest?.headCommit) return [];
  const isTargetEvent = commit === ci?.pullRequest?.unrelatedCommit;
  if (!isTargetEvent && (await findBase(context, run, ci)).commit !== commit) return [];
  if (!isTargetEvent && !await hasBase(assignment, run)) {
    const text2 = "The pull request's base is checked out, so this run measured the base, and not the change.";
    context.notes.push(caution("base-alone", text2));
    return [];
  }
  if (!dirty) throw notThePullRequest(commit, isTargetEvent);
  const text = "This job is for a pull request, but its base is checked out, so only the uncommitted changes were measured. Check out the pull request's head or its merge.";
  return [doubt("same-commit", text)];
}
async function expectedOfShard(context, { whole, config, history, ci }, run) {
  const lineage = await findLineage(context, run, ci);
  const suite = await history.use((database) => latestSuite(database, run, lineage));
  const tools = whole.benchmarks.filter((benchmark) => kindOf(benchmark).readsResults);
  const has = ({ benchmarks }, wanted) => benchmarks.some(({ name }) => name === wanted);
  return suite.filter(({ name, entry = name, workload }) => {
    if (has(whole, entry)) return has(config, entry);
    const mayBeElsewhere = workload === void 0 && tools.some(({ name: key }) => !has(config, key));
    return run.shard?.index === 1 && !mayBeElsewhere;
  });
}
async function checkReport(context, assignment, given, { baseline, evidence, doubts, unrunnable }) {
  const { config, isPicked, ci } = assignment;
  const { run } = given;
  const entries = new Map(run.benchmarks.map(({ name, entry = name }) => [name, entry]));
  const configOf2 = (result) => config.benchmarks.find(({ name }) => name === entries.get(result));
  const isShard = run.shard !== void 0 && !isPicked;
  const expected = evidence?.latest?.benchmarks ?? (isShard ? await expectedOfShard(context, assignment, run) : []);
  const grounds = {
    earlier: byName(evidence ? [{ benchmarks: expected }] : baseline.runs),
    isPullRequest: isForPullRequest(ci),
    // A tool's gate that matches nothing is a fault of the config, and leaves its other numbers.
    hasOwnGates(result) {
      const benchmark = configOf2(result);
      return benchmark?.gatesAreSet === true && !kindOf(benchmark).readsResults;
    }
  };
  const complete = withUnrunnable(withMissing(given, expected), unrunnable, grounds.isPullRequest);
  const report = withUnmatchedRules(complete, config.benchmarks);
  const known = [
    ...doubts,
    ...evidence ? sameCommit(run, evidence.info?.commits[0] ?? "") : [],
    ...loosenedSettings(config.benchmarks.filter(({ name }) => !unrunnable.some((each) => each.name === name))),
    ...await editedBenchmarks(context, config, report, configOf2)
  ];
  const scrubbed = known.map((each) => ({ ...each, text: context.secrets.scrub(each.text) }));
  return checkResults(report, grounds, scrubbed);
}

// src/app/steps/confirm.ts
import { setMaxListeners } from "node:events";

// src/app/steps/obtain-base.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/validity/shared-changes.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
function commandSettings(file, keys) {
  return keys.map((key) => [`${key}.command`, file?.benchmarks?.[key]?.command]);
}
function launchSettings2(file, keys) {
  return [
    ["setup", file?.setup],
    ["env", file?.env],
    ["server.run", file?.server?.run],
    ...keys.map((key) => [`${key}.env`, file?.benchmarks?.[key]?.env])
  ];
}
function sharedChanges(written, { benchmarks }, isLaunchShared) {
  if (!written.base) return [];
  const keys = [...new Set(benchmarks.map(({ key }) => key))].filter(
    (key) => [written.base, written.head].every((file) => file?.benchmarks?.[key])
  );
  const sharedOf = (file) => new Map([...isLaunchShared ? launchSettings2(file, keys) : [], ...commandSettings(file, keys)]);
  const before = sharedOf(written.base);
  return [...sharedOf(written.head)].filter(([name, value]) => !isDeepStrictEqual2(value, before.get(name))).map(
    ([name]) => doubt(
      "shared-change",
      `"${name}" differs from the base's config, but both sides use the head's, so that change is not measured. To compare such settings, keep them in a script that the config runs.`
    )
  );
}
function relaunchedByHead(ownFailure) {
  const text = `The base failed with its own config, so it was launched again by the head's, and the change to the config is not measured. The cause: ${causeIn(ownFailure)}`;
  return doubt("shared-change", text);
}

// src/app/steps/obtain-base.ts
function whyNotOwn({ own, fault }, file) {
  if (own) return [];
  if (fault === void 0)
    return [info("base-without-config", `The base has no \`${file}\`, so the head's launched both sides.`)];
  return [
    caution("base-config-unusable", `The base's config cannot be used, so the head's launched both sides. ${fault}`)
  ];
}
async function obtainBase(context, { config, source, sameConfig }, ref) {
  const commit = await requireCommit({ ...context, cwd: context.root }, ref, context.gitLogin);
  const found = await readCommitConfig(context, config, commit);
  const own = sameConfig ? void 0 : found.own;
  const changes = own && config.benchmarks.length > 0 ? launchChanges(own, config, context.secrets) : [];
  const differs = own !== void 0 && (changes.length > 0 || !isDeepStrictEqual3(own.launch.server, config.launch.server));
  const written = { base: found.written, head: source?.yaml.value() };
  const mayNotLaunch = config.file !== void 0 && !sameConfig && !own;
  const base = {
    name: ref,
    commit,
    variant: { ...baseVariant(own ?? config, commit), mayNotLaunch, advice: differs ? OWN_CONFIG_ADVICE : void 0 },
    launchChanges: changes,
    doubts: sharedChanges(written, config, !own),
    notes: sameConfig || config.file === void 0 ? [] : whyNotOwn(found, config.file)
  };
  const byHeadConfig = (cause) => ({
    ...base,
    variant: { ...baseVariant(config, commit), mayNotLaunch: true },
    launchChanges: [],
    doubts: [relaunchedByHead(context.secrets.scrub(cause)), ...sharedChanges(written, config, false)]
  });
  return differs ? { ...base, byHeadConfig } : base;
}

// src/app/steps/confirm.ts
var SAMPLING_SECONDS = 120;
var MOST_SECONDS = 300;
function needingPairs({ comparisons, run }, isChange) {
  if (run.commit === null) return [];
  return comparisons.filter(
    ({ verdict, suspect }) => suspect || verdict === "regressed" || isChange && verdict === "incomparable"
  );
}
function counterpart(first, second) {
  const find = (wanted) => second.find(
    ({ benchmark, metric, statistic }) => benchmark === first.benchmark && metric === first.metric && statistic === wanted
  );
  return find(first.statistic) ?? (first.statistic === "mean" ? find("p50") : void 0);
}
function leansTheSameWay(first, { verdict, change, threshold = 0 }) {
  if (verdict !== "inconclusive") return false;
  if (!change || !first.change) return first.verdict !== "incomparable";
  return change.estimate / first.change.estimate >= 0.5 && Math.abs(change.estimate) >= threshold;
}
function benchmarksBehind(doubted, { head, tally, isThorough }) {
  const names = new Set(doubted.map(({ benchmark }) => benchmark));
  const configs = head.config.benchmarks.flatMap((config) => {
    const focus = tally.benchmarksOf(config).flatMap(({ name }) => names.has(name) ? name : []);
    if (focus.length === 0) return [];
    return !isThorough && kindOf(config).canFocus?.(config) ? { ...config, focus } : config;
  });
  if (isThorough) return configs;
  return configs.map((config) => ({ ...config, budget: Math.min(config.budget, SAMPLING_SECONDS / configs.length) }));
}
async function measureAgain(context, report, doubted, confirming) {
  const { head, ci, isThorough } = confirming;
  const { run, baseline } = report;
  const isPinned = baseline?.kind !== "history";
  const [measured] = baseline?.commits ?? [];
  if (isPinned && measured === void 0) throw new InputError("The baseline does not say which commit it is from.");
  const config = { ...head.config, benchmarks: benchmarksBehind(doubted, confirming) };
  requireSeparateSides(config, context.root, "Measuring in pairs", context.env);
  const hasOwnBase = !isPinned && isForPullRequest(ci);
  const ref = (hasOwnBase ? void 0 : measured) ?? await baseRef(context, run, ci);
  const base = await obtainBase(context, { ...head, config }, ref);
  const hasAlarm = doubted.some(({ verdict }) => verdict !== "incomparable");
  const requireNone = (doubts2) => {
    const found = doubts2.find(invalidates) ?? (hasAlarm ? doubts2[0] : void 0);
    if (found) throw new InputError(found.text);
  };
  requireNone(base.doubts);
  if (!isThorough && base.commit === run.commit && !run.dirty) throw new InputError("The base is this very commit.");
  const onlyByOwnConfig = { ...base, byHeadConfig: void 0 };
  const { tallies, evidence, doubts } = await measureAgainst(
    context,
    config,
    run,
    onlyByOwnConfig,
    confirming.profiling
  );
  requireNone(doubts);
  if (!evidence) throw new InputError("Nothing was measured.");
  const again = { ...run, benchmarks: tallyOf(tallies, HEAD).benchmarks() };
  const alpha = alphaForRun(again);
  const guards = again.benchmarks.flatMap((benchmark) => judgeGuards(benchmark, evidence, alpha));
  return { report: buildReport(again, evidence), guards, doubts };
}
async function tryAgain(context, report, doubted, confirming) {
  const deadline = new AbortController();
  const late = new InputError(
    `It was not done within ${formatSpan(MOST_SECONDS)}. --confirm waits for as long as it takes.`
  );
  const timer = confirming.isThorough ? void 0 : setTimeout(() => deadline.abort(late), MOST_SECONDS * 1e3);
  const signal = AbortSignal.any([context.signal, deadline.signal]);
  setMaxListeners(0, signal);
  try {
    return await measureAgain({ ...context, signal }, report, doubted, confirming);
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof InputError) return error;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
async function confirmInPairs(context, report, doubted, confirming) {
  const stands = (cause) => caution("unconfirmed", `It could not be confirmed, so the history's verdict stands. ${cause}`);
  const outcome = await tryAgain(context, report, doubted, confirming);
  if (outcome instanceof InputError)
    return {
      report: { ...report, notes: [...report.notes, stands(context.secrets.scrub(outcome.message))] },
      doubts: []
    };
  const { report: second, guards, doubts } = outcome;
  const base = shortCommit(second.baseline?.commits[0] ?? "");
  const comparisons = report.comparisons.map((first) => {
    if (!doubted.includes(first)) return first;
    const again = counterpart(first, [...second.comparisons, ...guards]);
    if (again?.pairs === void 0 || leansTheSameWay(first, again)) {
      const cause = again?.notes[0]?.text ?? second.run.benchmarks.find(({ error }) => error)?.error ?? "The base does not have it.";
      const seen = again?.change ? `Beside \`${base}\` it was ${changeText(again)}, but not clearly. ` : "";
      return { ...first, notes: [...first.notes, stands(seen + cause)] };
    }
    const note = info(
      "measured-again",
      `The history ${first.verdict === "incomparable" ? "could not judge it" : `suggested ${changeText(first)}`}, so it was measured again beside \`${base}\`. This is that result.`
    );
    return { ...again, recent: first.recent, notes: [note, ...again.notes] };
  });
  const added = withVerdict(second, "regressed").filter((found) => !counterpart(found, comparisons));
  return {
    report: withComparisons({ ...report, launchChanges: second.launchChanges }, [...comparisons, ...added]),
    doubts
  };
}

// src/app/steps/profiling.ts
import { setMaxListeners as setMaxListeners2 } from "node:events";

// src/experiment/profile/steady-load.ts
var SHARE_OF_CAPACITY = 0.5;
var SECONDS = 1;
function steadyLoadFor(benchmark, results) {
  const { capacity, rate } = benchmark;
  if (!capacity || !rate) return void 0;
  const held = results.flatMap(
    (result) => (findMetric(result, CAPACITY) ?? findMetric(result, CAPACITY_BOUND))?.summary.p50 ?? []
  );
  const perSecond = SHARE_OF_CAPACITY * Math.min(...held);
  return {
    capacity: void 0,
    rate: { ...rate, perSecond },
    warmup: capacity.warmup,
    amount: { iterations: Math.ceil(perSecond * SECONDS) }
  };
}

// src/app/steps/profile/choose-tasks.ts
var CPU_METRICS = ["cpu_time", "server_cpu_time"];
function isRate({ unit }) {
  return unit.endsWith("/s") && unit !== "B/s";
}
function isAboutSpeed({ metric, unit }) {
  return (unit === "s" || unit.endsWith("/s")) && !Object.hasOwn(SERVER_START_METRICS, metric);
}
function centralValue(result, name) {
  const summary = findMetric(result, name)?.summary;
  return summary?.[centralStatistic(summary)];
}
function timeMetricOf({ metrics }, regressed, watchesServer) {
  const usable = metrics.filter((metric) => isRate(metric) || metric.unit === "s" && !watchesServer);
  return (usable.find(({ name }) => regressed.some(({ metric }) => metric === name)) ?? usable[0])?.name;
}
function addedSeconds({ base, change, unit }) {
  if (!base || !change) return void 0;
  const seconds = unit === "s" ? base * change.estimate : 1 / (base * (1 + change.estimate)) - 1 / base;
  return seconds > 0 && Number.isFinite(seconds) ? seconds : void 0;
}
function obstacleTo(task, isLaunched, hasSiblings) {
  const { benchmark, profiler, watchesServer, timeMetric } = task;
  const kind = kindOf(benchmark);
  if (watchesServer && !isLaunched && typeof profiler !== "object")
    return 'Pacenote does not launch its server. Set "server.run", or give "profiler" a "command" that writes the profile.';
  if (kind.readsResults && !watchesServer && timeMetric === void 0)
    return "It reports neither a time nor a rate for one operation.";
  if (hasSiblings && !kind.canFocus?.(benchmark))
    return 'Its command runs other benchmarks too. Set "filter" to one that runs only $PACENOTE_FILTER.';
  return void 0;
}
function tasksOf(config, { checkouts, tallies, pairing }) {
  const { profiler = "auto", usesServer, focus } = config;
  if (profiler === "none") return [];
  const kind = kindOf(config);
  const isLaunched = usesServer && checkouts[0]?.variant.launch.server?.run !== void 0;
  const watchesServer = isLaunched || !kind.startsProcesses;
  const all = tallyOf(tallies, HEAD).benchmarksOf(config);
  const steps = all.filter(({ name }) => config.parts?.some((part) => part.name === name));
  const results = all.filter((result) => !steps.includes(result));
  const onBase = new Map((tallies.get(BASE)?.benchmarksOf(config) ?? []).map((result) => [result.name, result]));
  const wanted = results.filter(({ name, state }) => state === "ok" && (focus?.includes(name) ?? true));
  return wanted.map((result) => {
    const { name } = result;
    const comparisons = pairing && findingsOf({ benchmarks: [result, ...steps], partial: true }, pairing.evidence, pairing.alpha);
    const regressed = (comparisons ?? []).filter((each) => each.verdict === "regressed" && isAboutSpeed(each));
    const timeMetric = kind.readsResults ? timeMetricOf(result, regressed, watchesServer) : void 0;
    const wholes = kind.readsResults ? [timeMetric] : [...CPU_METRICS, "latency", "throughput"];
    const [typical] = wholes.flatMap(
      (whole) => regressed.filter(
        ({ benchmark, metric, statistic }) => benchmark === name && metric === whole && ["p50", "mean"].includes(statistic)
      )
    );
    const slowdown = typical && addedSeconds(typical);
    const [before, after] = [onBase.get(name), result].map(
      (side) => kind.readsResults ? void 0 : centralValue(side, watchesServer ? "server_cpu_time" : "cpu_time")
    );
    const cpuChange = before === void 0 || after === void 0 ? void 0 : after - before;
    const isFocused = kind.canFocus?.(config) && (results.length > 1 || (focus ?? config.only) !== void 0);
    const task = {
      name,
      benchmark: { ...config, focus: isFocused ? [name] : void 0 },
      profiler,
      watchesServer,
      timeMetric,
      load: steadyLoadFor(config, [result, onBase.get(name)])
    };
    const counted2 = kind.startsProcesses ? "run" : kind.operation ?? "request";
    return {
      ...task,
      per: timeMetric === void 0 ? counted2 : "operation",
      hasBase: onBase.get(name)?.state === "ok",
      regression: Math.max(0, ...regressed.map(({ change }) => Math.abs(change?.estimate ?? 1))),
      slowdown,
      isLatency: typical?.metric === "latency",
      addedCpu: CPU_METRICS.includes(typical?.metric ?? "") ? slowdown : cpuChange,
      obstacle: obstacleTo(task, isLaunched, results.length > 1)
    };
  });
}
function chooseTasks(measured) {
  return measured.benchmarks.flatMap((config) => tasksOf(config, measured)).sort((a, b) => b.regression - a.regression);
}

// src/app/steps/profiling.ts
var MOST_UNASKED = 3;
var MOST_UNASKED_SECONDS = 180;
var MOST_ASKED_FOR = 20;
function choiceIn({ PACENOTE_PROFILE: value = "" }) {
  if (value === "") return void 0;
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
  throw new InputError("PACENOTE_PROFILE is neither true nor false. Set it to one of them, or unset it.");
}
var Profiling = class {
  /** True for every benchmark, false for none, and otherwise for those that regress in pairs. */
  #choice;
  #taken = /* @__PURE__ */ new Map();
  /** Why a benchmark has no profile, by its name. */
  #failures = /* @__PURE__ */ new Map();
  #notes = [];
  #planned;
  constructor(choice, env) {
    this.#choice = choice ?? choiceIn(env);
  }
  get isPlanned() {
    return this.#planned !== void 0;
  }
  /** Call it while the checkouts are set up. If any profile is wanted, they stay so until `take` or `close`. */
  plan(measured) {
    const isAskedFor = this.#choice === true;
    if (this.#choice === false || !isAskedFor && !measured.pairing) return;
    const tasks = chooseTasks(measured).filter(({ regression }) => isAskedFor || regression > 0);
    if (tasks.length === 0) return;
    for (const checkout of measured.checkouts) checkout.keepOpen();
    this.#planned = { measured, tasks };
  }
  /** Drops what is still planned. */
  async close() {
    const checkouts = this.#planned?.measured.checkouts ?? [];
    this.#planned = void 0;
    for (const checkout of checkouts.toReversed()) await checkout.close();
  }
  /** An interrupt only ends it, and is left for the caller to notice. */
  async take(context) {
    if (!this.#planned) return;
    const { measured, tasks } = this.#planned;
    const isAskedFor = this.#choice === true;
    await measured.checkouts[0]?.spareOwnFiles();
    const deadline = new AbortController();
    const late = new MeasurementError(
      `Profiling was not done within ${formatSpan(MOST_UNASKED_SECONDS)}. --profile waits for as long as it takes.`
    );
    const timer = isAskedFor ? void 0 : setTimeout(() => deadline.abort(late), MOST_UNASKED_SECONDS * 1e3);
    const signal = AbortSignal.any([context.signal, deadline.signal]);
    setMaxListeners2(0, signal);
    const most = isAskedFor ? MOST_ASKED_FOR : MOST_UNASKED;
    const tooMany = `Only ${most} benchmarks are profiled. Choose others with --only.`;
    let started = 0;
    for (const task of tasks) {
      const obstacle = task.obstacle ?? (started++ < most ? void 0 : tooMany);
      if (obstacle === void 0) await this.#takeOne({ ...context, signal }, task, measured);
      else this.#failures.set(task.name, obstacle);
    }
    clearTimeout(timer);
    await this.close();
  }
  /** Writes the flame graph too. A regression that a later check withdrew needs no cause. */
  async addTo(report, folder) {
    const regressed = new Set(
      withVerdict(report, "regressed").flatMap(({ benchmark }) => profiledNames(report.run, benchmark))
    );
    const isWanted = ([name]) => this.#choice === true || regressed.has(name);
    const taken = [...this.#taken].filter(isWanted).map(([, each]) => each);
    const failures = [...groupBy([...this.#failures].filter(isWanted), ([, cause]) => cause)].map(
      ([cause, entries]) => caution("not-profiled", `There is no profile of ${someNames(entries.map(([name]) => name))}. ${cause}`)
    );
    const file = taken.length > 0 ? await this.#write(taken, folder) : void 0;
    const profiles = taken.map(({ profile }) => ({ ...profile, file }));
    const notes = withoutRepeats([...this.#notes, ...failures, ...profiles.flatMap((profile) => profile.notes)]);
    return { ...report, ...taken.length > 0 && { profiles }, notes: [...report.notes, ...notes] };
  }
  async #takeOne(context, task, measured) {
    try {
      context.signal.throwIfAborted();
      const { takeProfile } = await import("./take-profile-Y3B2VHSM.js");
      this.#taken.set(task.name, await takeProfile(context, task, measured));
      this.#failures.delete(task.name);
    } catch (error) {
      const cause = context.secrets.scrub(messageOf(error));
      if (error instanceof ProfilerUnavailable) this.#notes.push(caution("profiler-unavailable", cause));
      else if (!this.#taken.has(task.name)) this.#failures.set(task.name, cause);
    }
  }
  /** Gives the flame graph's name, if it was written. */
  async #write(taken, folder) {
    const write = (file, text) => {
      const note = foreignFileNote(folder, file);
      if (note) this.#notes.push(note);
      else writeResults(folder, { [file]: text });
      return note ? void 0 : file;
    };
    try {
      const { renderFlameGraphs } = await import("./page-WV4ZP3WB.js");
      const { renderSpeedscope } = await import("./speedscope-ENRTTCHS.js");
      write(RESULT_FILES.speedscope, renderSpeedscope(taken.map(({ stacks }) => stacks)));
      return write(RESULT_FILES.flameGraph, renderFlameGraphs(taken));
    } catch (error) {
      this.#notes.push(caution("flame-graph-lost", `There is no flame graph. ${messageOf(error)}`));
      return void 0;
    }
  }
};

// src/app/steps/skip-untouched.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { realpathSync } from "node:fs";
import { basename as basename2, posix, relative as relative2 } from "node:path";
async function filesOf(context, run, ci) {
  const atRoot = { ...context, cwd: context.root };
  const { commit: ref } = await findBase(context, run, ci);
  const base = ref && await requireCommit(atRoot, ref, context.gitLogin).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (!base || base === run.commit) return void 0;
  const difference = ["diff", "--name-only", "-z", "--no-renames", "--ignore-submodules=none", base, "HEAD", "--"];
  const [committed, present] = [await askGit(atRoot, ...difference), await askGit(atRoot, "ls-files", "-z")];
  if (committed === void 0 || present === void 0) return void 0;
  const edited = (await listChanges(atRoot, "no")).map(({ path }) => path);
  const changed = [...committed.split("\0"), ...edited].filter(Boolean);
  return { changed, all: [...changed, ...present.split("\0").filter(Boolean)] };
}
function matcherOf(glob, folder, reachesIn = true) {
  const place = (start) => posix.join(glob.startsWith("/") ? "." : start, glob).replace(/\/$/, "");
  const [plain, pattern] = [place(folder), place(folder.replace(/[()[\]{}*?!+@|]/g, "\\$&"))];
  const matches = (0, import_picomatch.default)(plain === "." ? "**" : [pattern, `${pattern}/**`], { dot: true });
  return (file) => matches(file) || reachesIn && plain.startsWith(`${file}/`);
}
async function skipUntouched(context, config, run, ci) {
  if (!ci || !isForPullRequest(ci) || !config.benchmarks.some(({ paths }) => paths)) return { config };
  const files = await filesOf(context, run, ci);
  if (!files) {
    const text = 'The files that the pull request changes could not be listed, so "paths" skipped nothing.';
    context.notes.push(caution("changes-unknown", text));
    return { config };
  }
  const folder = relative2(context.root, realpathSync(config.folder)) || ".";
  if (config.file !== void 0 && files.changed.includes(posix.join(folder, basename2(config.file)))) return { config };
  const globs = new Set(config.benchmarks.flatMap(({ paths = [] }) => paths.filter((glob) => !glob.startsWith("!"))));
  const idle = [...globs].filter((glob) => !files.all.some(matcherOf(glob, folder)));
  if (idle.length > 0) {
    const text = `Under "paths", ${someNames(idle)} matches no file that git tracks, so its benchmarks are never skipped. Paths start from the config's folder.`;
    context.notes.push(caution("unmatched-path", text));
  }
  const isTouched = ({ paths }) => {
    if (!paths || paths.some((glob) => idle.includes(glob))) return true;
    const wanted = paths.filter((glob) => !glob.startsWith("!")).map((glob) => matcherOf(glob, folder));
    const unwanted = paths.filter((glob) => glob.startsWith("!")).map((glob) => matcherOf(glob.slice(1), folder, false));
    return files.changed.some(
      (file) => (wanted.length === 0 || wanted.some((matches) => matches(file))) && !unwanted.some((matches) => matches(file))
    );
  };
  const touched = new Set(config.benchmarks.filter(isTouched));
  const skipped = config.benchmarks.filter((benchmark) => !touched.has(benchmark)).map(({ name }) => name);
  return skipped.length > 0 ? { config: withBenchmarks(config, [...touched]), skipped } : { config };
}

// src/app/steps/verdict-keeper.ts
var UNCONFIRMED = caution(
  "not-yet-confirmed",
  "This verdict is by the stored runs alone. It was written before the base was measured to confirm it."
);
var UNPROFILED = info("not-yet-profiled", "This report was written before the profile was taken.");
var VerdictKeeper = class {
  #context;
  #history;
  #delivery;
  #stored;
  constructor(context, history, delivery) {
    this.#context = context;
    this.#history = history;
    this.#delivery = delivery;
  }
  /** The run is stored once. Notes that come later, as from `teardown`, go to the report. */
  async store(report) {
    const { notes, secrets } = this.#context;
    const fresh = secrets.scrubNotes(notes);
    if (!this.#stored) {
      const run2 = { ...report.run, notes: withoutRepeats([...report.run.notes, ...fresh]) };
      this.#stored = run2;
      await this.#delivery.attempt(() => this.#history.store([run2]));
    }
    const run = this.#stored;
    const later = fresh.filter(({ text }) => !run.notes.some((note) => note.text === text));
    return { ...report, run, notes: withoutRepeats([...this.#history.notes, ...report.notes, ...later]) };
  }
  /** `note` says what is still to come. */
  async keep(given, note) {
    const write = (report) => this.#delivery.write({ ...report, notes: [...report.notes, note] }, this.#context.outFolder);
    await write(given);
    await write(await this.store(given));
  }
  /** An interrupt that left a verdict says where it is. */
  explain(error) {
    if (!(error instanceof Interrupted && this.#stored)) return error;
    this.#context.onEvent({ type: "measured" });
    const { name } = inside(this.#context.outFolder, RESULT_FILES.report);
    return new Interrupted(`${error.message} The run is stored, and its verdict is in ${name}.`, error.exitCode);
  }
};

// src/app/run.ts
async function measure(context, head, run, against, ci, profiling) {
  if (against === void 0) return measureAlone(context, head.config, profiling);
  const base = await obtainBase(context, head, against === "base" ? await baseRef(context, run, ci) : against);
  if (isForPullRequest(ci) && sameCommit(run, base.commit).length > 0) throw notThePullRequest(base.commit, false);
  return measureAgainst(context, head.config, run, base, profiling);
}
function rerunOf(options, { benchmarks }, base) {
  const { config, command, only, format, warmup, iterations, budget, threshold, sameConfig } = options;
  if (typeof config === "object") return void 0;
  const flags = {
    config,
    against: base && shortCommit(base),
    "same-config": sameConfig,
    only,
    format,
    warmup,
    iterations,
    budget: budget && `${budget}s`,
    threshold: threshold === void 0 ? void 0 : `${scaled(threshold, 100)}%`
  };
  return rerunCommand("run", flags, command.length > 0 ? benchmarks.map(({ name }) => name) : []);
}
async function runBenchmarks(options, given) {
  const { command, only, shard, against, confirm, sameConfig, baseline: pinName, db, out } = options;
  const { config: written, source } = chooseConfig(given, command, options);
  const dealtFrom = (config2) => withShard(withOnly(config2, only), shard);
  const dealt = dealtFrom(written);
  const root = await repositoryRoot(given);
  if (against !== void 0 && pinName !== void 0) throw new InputError("Give --against or --baseline, not both.");
  if (against !== void 0 || confirm) {
    const flag = against === void 0 ? "--confirm" : "--against";
    requireRepository(root, flag);
    requireSeparateSides(dealt, root, flag, given.env);
  }
  const provider = await detectCi(given, given.token);
  const ci = provider?.context;
  const context = runContextFor(given, [dealt], { root, out, db, gitLogin: ci?.gitLogin });
  const { secrets, outFolder } = context;
  const history = await History.open(context, options, provider, "write");
  const pin = await history.use((database) => resolvePin(context, pinName, database, dealt.suite));
  const started = await startRun(context, { ...options, suite: dealt.suite }, { db, out }, ci);
  const ruled = await underBaseRules(context, written, { reading: readingFor(given, options), against, ci }, started);
  const { config, skipped } = await skipUntouched(context, dealtFrom(ruled.config), started, ci);
  const base = skipped && config.benchmarks.length === 0 ? void 0 : against;
  const isPicked = only !== void 0 || command.length > 0;
  const namesBase = (against ?? pinName) !== void 0;
  if (!namesBase) await history.use((database) => requireKnownBase(context, database, started, ci));
  const assignment = { whole: ruled.config, config, isPicked, namesBase, history, ci };
  const [early, checkMoves] = await Promise.all([
    requirePullRequest(context, assignment, started),
    watchCheckout(context)
  ]);
  await checkInputs(config);
  prepareResultsFolder(outFolder);
  await clearLeftovers(context);
  const head = { config, source, sameConfig };
  const delivery = new Delivery(provider, secrets);
  const profiling = new Profiling(options.profile, context.env);
  const keeper = new VerdictKeeper(context, history, delivery);
  const judge2 = async () => {
    const taken = await measure(context, head, started, base, ci, profiling);
    const moved = await checkMoves();
    const measured = moved.length > 0 ? invalidRun(context, config, moved) : taken;
    const { tallies, evidence, doubts, withInputs = (result) => result } = measured;
    const tally = tallyOf(tallies, HEAD);
    if (!shard && !skipped) requireOnlyMatched(config, tally);
    const { benchmarks, unrunnable } = partUnrunnable(tally.benchmarks().map(withInputs), config.benchmarks);
    if (!isPicked && (shard?.index ?? 1) === 1) unrunnable.push(...ruled.unrunnable);
    const own = {
      ...started,
      dirty: started.dirty || doubts.some(({ code }) => code === "moved-checkout"),
      partial: isPicked || shard !== void 0 || void 0,
      skipped,
      launch: {
        ...launchSettings(config, secrets, rerunOf(options, config, evidence?.info?.commits[0])),
        pairable: against === void 0 && hasSeparateSides(config, root, given.env) || void 0
      },
      benchmarks
    };
    await delivery.attempt(() => writeSamples(outFolder, tallies));
    const found = await delivery.attempt(
      () => history.use(
        (database) => findBaseline(context, database, { ...own, suite: ruled.baseSuite ?? own.suite }, pin, ci)
      )
    );
    const baseline = found ?? { kind: "history", runs: [], notes: [] };
    await inferInputs(context, baseline, own, config.benchmarks);
    const run = ruled.rules === "recorded" ? underRecordedRules(own, rulingRuns(baseline), options.threshold) : own;
    const check = (report2, ofPairs = []) => checkReport(context, assignment, report2, {
      baseline,
      evidence,
      doubts: [...early, ...doubts, ...ofPairs],
      unrunnable
    });
    if (evidence) return withRatios(await check(buildReport(run, withRecentValues(evidence, run, baseline.runs))));
    const first = buildReport(run, storedEvidence(run, baseline));
    const doubted = confirm === false ? [] : needingPairs(first, isForPullRequest(ci) || ruled.rules === "stricter");
    if (doubted.length === 0) return check(first);
    await keeper.keep(await check(first), UNCONFIRMED);
    await profiling.take(context);
    const isThorough = confirm === true || doubted.some(({ verdict }) => verdict === "regressed");
    const confirmed = await confirmInPairs(context, first, doubted, { head, tally, ci, isThorough, profiling });
    return check(confirmed.report, confirmed.doubts);
  };
  const report = await holdingSamples(async () => {
    try {
      const judged = await judge2();
      if (profiling.isPlanned) await keeper.keep(judged, UNPROFILED);
      await profiling.take(context);
      context.signal.throwIfAborted();
      return judged;
    } catch (error) {
      throw keeper.explain(error);
    } finally {
      await profiling.close();
    }
  });
  context.onEvent({ type: "measured" });
  return delivery.deliver(await profiling.addTo(await keeper.store(report), outFolder), options, outFolder);
}

export {
  runBenchmarks
};
