import {
  launchSettings,
  rerunCommand,
  startClock,
  withStudy
} from "./chunk-VIXPFSUN.js";
import {
  familyOf
} from "./chunk-WC3RQYHY.js";
import {
  Delivery
} from "./chunk-ICWPWKGB.js";
import {
  startRun
} from "./chunk-TLCFRBHP.js";
import {
  answersByHistory,
  baseRef,
  checkResults,
  findBase,
  findBaseline,
  findLineage,
  loosenedSettings,
  recallResults,
  requireKnownBase,
  resolvePin,
  rulingRuns,
  storedEvidence,
  underRecordedRules,
  withMissing
} from "./chunk-WX7EZHD6.js";
import {
  MOST_RUNS_READ,
  ancestorRuns,
  isClean
} from "./chunk-NV3KZTMJ.js";
import {
  byName,
  namesWith,
  pairedAnswers
} from "./chunk-I2N6ZA5Q.js";
import {
  History
} from "./chunk-C53DLOG5.js";
import {
  chargedToCallers,
  chargedToRepository,
  selfTimes
} from "./chunk-SZFZ3XBI.js";
import {
  BASE,
  HEAD,
  OWN_CONFIG_ADVICE,
  baseVariant,
  configAtCommit,
  headVariant,
  launchChanges,
  readCommitConfig
} from "./chunk-4QZDH5PI.js";
import {
  BALANCED_PAIRS,
  CASE_BY_CASE,
  FEWEST_BLOCKS,
  FEWEST_PAIRS,
  Gates,
  Rounds,
  Trial,
  calls,
  checkInputs,
  checkSides,
  chooseConfig,
  clearLeftovers,
  costlySeconds,
  exactly,
  failedResults,
  filesNamedBy,
  hasSeparateSides,
  haveSameContent,
  holdsAnyOf,
  inputFilesOf,
  keyOf,
  learnSecrets,
  lfsStateOf,
  lookAtIdleGpus,
  mayTakeFewLaunches,
  profile,
  readingFor,
  requireCommit,
  requireNoFailure,
  requireOnlyMatched,
  requireRepository,
  requireSeparateSides,
  resultsOn,
  runContextFor,
  runUntimed,
  sideEnvironment,
  tracedTimeout,
  useBuildCache,
  watchSide,
  withBenchmarks,
  withOnly,
  withRecentValues,
  withShard,
  withUsableBuilds
} from "./chunk-U5VOP2U3.js";
import {
  formerKeysOf,
  ignoredKey,
  loadOtherConfig,
  renamesIn,
  textKeysOf
} from "./chunk-K7NFGVOK.js";
import {
  foreignFileNote,
  prepareResultsFolder,
  writeResults,
  writeSamples
} from "./chunk-KFNHUXKH.js";
import {
  buildReport,
  hasMoved,
  judgeGuards,
  stayedBehind,
  withComparisons,
  without
} from "./chunk-Q3WGXRAU.js";
import {
  detectCi
} from "./chunk-XC6M3CAJ.js";
import {
  inside
} from "./chunk-7XME4STG.js";
import {
  studentInterval
} from "./chunk-B5LHDBZ3.js";
import {
  alphaFor
} from "./chunk-SDQLIT4J.js";
import {
  isCode,
  isDependencyList,
  mayBeCutShort,
  ownFilesOf,
  tracing
} from "./chunk-6IJXTQXZ.js";
import {
  isCi
} from "./chunk-GQSBOOV2.js";
import {
  isForPullRequest
} from "./chunk-X5UF2KKA.js";
import {
  costsIn
} from "./chunk-DTEU6L4W.js";
import {
  countCommand,
  runCounted
} from "./chunk-YMCVC77B.js";
import {
  callgrind
} from "./chunk-ECLTUSZS.js";
import {
  underNamesOf,
  underNewestNames
} from "./chunk-7UOA5DUX.js";
import {
  gatedSeries
} from "./chunk-JFYYYABV.js";
import {
  RESULT_FILES,
  isResultFile
} from "./chunk-XZX2H4OS.js";
import {
  changeText,
  tradesOf
} from "./chunk-N4PZZ3RX.js";
import {
  withoutEvents
} from "./chunk-WWCISFGK.js";
import {
  NO_SYMBOL,
  UNATTRIBUTED,
  amountIn,
  functionKey,
  meanStacks
} from "./chunk-SUDM6T4X.js";
import {
  casesOf2 as casesOf,
  isDealtTo,
  isElfFile,
  kindOf,
  placeOf,
  suiteOn,
  supervise,
  untouchedAt
} from "./chunk-TMAVJGV3.js";
import {
  dumpsOfCommand,
  launchScripts
} from "./chunk-CYHSTXWS.js";
import {
  isRecord
} from "./chunk-R6YOUM7E.js";
import {
  mean,
  sum
} from "./chunk-6PD7TWAJ.js";
import {
  changedFiles,
  sumBy,
  trackedFiles,
  uniqBy,
  untrackedFiles
} from "./chunk-ZANITP7K.js";
import {
  isInside,
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  CAPACITY,
  CAPACITY_BOUND
} from "./chunk-MIO257XD.js";
import {
  askGit,
  listChanges,
  repositoryRoot,
  resolveCommit,
  textAt
} from "./chunk-EYIOZWDB.js";
import {
  statusOfFile,
  writtenAt
} from "./chunk-F463BRNW.js";
import {
  ProfilerUnavailable
} from "./chunk-OMS3BKHP.js";
import {
  pythonName
} from "./chunk-AG7HF4QC.js";
import {
  MEASURES,
  TERMS,
  isMemory
} from "./chunk-DDKWBQN6.js";
import {
  HOW_TO_GET_LINES,
  MOST_NAMED,
  profiledNames
} from "./chunk-EP36ANNL.js";
import {
  readTextFile
} from "./chunk-3DMTHSMX.js";
import {
  DEFAULT_THRESHOLD,
  gatesOf
} from "./chunk-PIOBKB4T.js";
import {
  MEMORY_GROWTH,
  SERVER_START_METRICS,
  growthMetricOf
} from "./chunk-OUPQN6XV.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  nameMatcher
} from "./chunk-4MS6EAZV.js";
import {
  require_picomatch
} from "./chunk-HIPR4ACX.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  causeIn,
  doubt,
  invalidates,
  someNames
} from "./chunk-XX6NGBJL.js";
import {
  centralValue,
  failedBenchmark,
  findMetric,
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  brokenLimits,
  memoryRises,
  possibleRegressions,
  withDoubts,
  withVerdict
} from "./chunk-3MMEZVPH.js";
import {
  expandAll,
  variablesIn
} from "./chunk-KQ22SBUT.js";
import {
  holdingSamples
} from "./chunk-YUEYTJ45.js";
import {
  CALL_CHANGES
} from "./chunk-WK62VT5O.js";
import {
  ProcessScope,
  stoppingAtFailure
} from "./chunk-NL5Z7IYY.js";
import {
  fileClock
} from "./chunk-NIP62INW.js";
import {
  medianOf
} from "./chunk-E2NOL2PG.js";
import {
  SERVER,
  servicesOf
} from "./chunk-3ORVKH6F.js";
import {
  DeadlineReached,
  InputError,
  Interrupted,
  MeasurementError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  caution,
  info,
  warning,
  withoutRepeats
} from "./chunk-SBQJQ7A4.js";
import {
  clipped,
  counted,
  formatSpan,
  isTimeOrRate,
  scaled
} from "./chunk-COGMZJGP.js";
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
  if (report.doubts?.some(({ code }) => code === "shared-change")) return report;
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

// src/study/compare.ts
var SIDES = [BASE, HEAD];
var SECOND_LOOK_SHARES = 2;
function canRunCases(benchmark) {
  return kindOf(benchmark).canRunCases?.(benchmark) ?? false;
}
function mayGetSecondLook({ benchmark, design, plan }) {
  if (plan.hasFewLaunches) return false;
  return canRunCases(benchmark) && design.method !== CASE_BY_CASE && !benchmark.amountIsSet && !design.cases;
}
async function withSecondLook(study, { trials }, first, shares = 1) {
  const suspects = /* @__PURE__ */ new Set();
  const followUps = trials.filter(mayGetSecondLook).flatMap((trial) => {
    const own = trial.results(HEAD).flatMap(gatedSeries).filter((series) => first.judge(series).suspect);
    for (const series of own) suspects.add(keyOf(series));
    const cases = [...new Set(own.map(({ benchmark }) => benchmark.name))];
    return cases.length > 0 ? study.trialOf(trial.benchmark, trial.design, trial.plan.mostBlocks, cases) : [];
  });
  if (followUps.length === 0) return first;
  const isWanted = (series) => suspects.has(keyOf(series));
  const title = `Measuring again what stands out: ${counted(followUps.flatMap(({ design }) => design.cases).length, "result")}`;
  const gates = new Gates(followUps, {
    duels: [SIDES],
    title,
    isWanted,
    shares: SECOND_LOOK_SHARES * shares,
    areFollowUps: true
  });
  await study.pursue(gates);
  const second = gates.evidence(SIDES);
  const again = /* @__PURE__ */ new Map();
  for (const trial of followUps) {
    const measured = trial.results(HEAD).flatMap(gatedSeries).filter(isWanted);
    for (const series of measured) again.set(keyOf(series), series);
    const text = `\`${trial.benchmark.name}\` could not be run with a filter, so its results that look slower were not measured again. Set "filter" to a command that runs only $PACENOTE_FILTER.`;
    if (measured.length === 0 && !trial.isCutShort) study.context.notes.push(info("filter-failed", text));
  }
  return {
    ...first,
    judge(series) {
      const [before, own] = [first.judge(series), again.get(keyOf(series))];
      const after = own && second.judge(own);
      if (!after || (after.pairs ?? 0) < FEWEST_PAIRS) return before;
      const text = `It stood out in the first ${counted(before.pairs ?? 0, "pair")}, so it was measured again by itself. This is that result.`;
      return { ...after, notes: [info("second-look", text), ...after.notes] };
    }
  };
}
async function compareWithBase(study, trials, asking, base) {
  const gates = new Gates(trials, { ...asking, duels: [SIDES] });
  for (const { benchmark } of trials.filter(mayGetSecondLook)) gates.followUpSeconds += benchmark.budget;
  await study.pursue(gates);
  return withSecondLook(study, gates, gates.evidence(SIDES, base), asking.shares);
}

// src/study/rehearsal.ts
async function rehearsing({ context, now }, trials, watch) {
  const wanted = trials.filter(({ benchmark, plan }) => benchmark.usesServer && mayTakeFewLaunches(plan));
  const tasks = wanted.map((trial) => ({ trial, methods: [trial.design.method] }));
  const sides = wanted.flatMap(({ design }) => design.sides);
  const isExclusive = sides.some(({ variant }) => variant.launch.server?.exclusive);
  const up = /* @__PURE__ */ new Map();
  let isCostly;
  await lookAtIdleGpus(wanted);
  return new Rounds(withoutEvents(context, "step", "progress"), now).takeOn(
    tasks,
    (measure2) => watch(async ({ variant }, slot, watchOther) => {
      const side = sides.find((each) => each.variant === variant);
      isCostly ??= costlySeconds(variant, slot.server) !== void 0;
      if (!side || !isCostly) return;
      up.set(side, slot);
      if (watchOther && !isExclusive) await watchOther();
      else {
        context.onEvent({ type: "step", text: "Measuring in this launch too, as launches are costly" });
        await measure2(up);
      }
      up.delete(side);
    })
  );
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

// src/validity/scripts.ts
import { join as join2 } from "node:path";
function scriptsOf(context, { launch, benchmarks }) {
  const folder = realPathOf(context.configFolder);
  const inherited = sideEnvironment(context, HEAD, realPathOf(context.root));
  const shared = { cwd: join2(folder, launch.cwd), env: { ...inherited, ...expandAll(launch.env, inherited) } };
  return [
    ...[launch.build?.run, launch.setup, ...launchScripts(launch.server)].map((text) => ({ text, ...shared })),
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
function invalidRun({ benchmarks }, doubts, error = INVALID) {
  return { trials: [], benchmarks: benchmarks.flatMap((benchmark) => failedResults(benchmark, error)), doubts };
}
async function withCheckedHead({ study: { context }, despiteDeadline }, config, head, watched, measure2) {
  const { benchmarks } = config;
  if (benchmarks.length === 0 || !await head.trySetUp()) return measure2();
  const [checkEdits, withInputs] = await Promise.all([
    watchEdits(context, head, benchmarks),
    hashInputs(benchmarks, head.setupTime.from)
  ]);
  const pointers = await lfsPointers(context, head, benchmarks, watched);
  if (pointers.length > 0) return invalidRun(config, pointers);
  const measured = await measure2();
  const doubts = [...measured.doubts, ...await despiteDeadline(checkEdits)];
  if (doubts.some(invalidates)) return invalidRun(config, doubts);
  return { ...measured, doubts, benchmarks: measured.benchmarks.map(withInputs) };
}
async function measureAlone(measuring, config, isCompared) {
  const { study, sides } = measuring;
  const head = sides.add(headVariant(config));
  if (config.benchmarks.length > 0) await head.trySetUp({ isCompared });
  return withCheckedHead(measuring, config, head, void 0, async () => {
    const trials = config.benchmarks.map((benchmark) => study.trialOf(benchmark, { sides: [head] }, config.rounds));
    await study.pursue({ trials });
    return { trials, benchmarks: resultsOn(trials, HEAD), doubts: [], head };
  });
}

// src/validity/command-layout.ts
import { join as join5, relative } from "node:path";

// src/validity/layout.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/validity/layout-traces.ts
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join as join4 } from "node:path";
import { isDeepStrictEqual } from "node:util";
var SIDE_VARIABLE = "PACENOTE_SIDE";
var OWN_VARIABLE = /^PACENOTE_(SIDE|MARKS)=/;
var OWN_NAMES = /\/pacenote-0*[A-Za-z\d]{6}(?![\w-])|ulimit -S -m \d+/g;
var BYTECODE = /\/([^./]+)\.[a-z]+-?\d+[^/]*\.pyc$/;
var BOOKKEEPING = /\/(\.git|__pycache__|\.pytest_cache|\.benchmarks|\.vite-temp|\.vite(\/vitest(\/\w+)?(\/results\.json)?)?)$/;
var INSTALLED_FILES = /\.dist-info\/RECORD$/;
var MOST_TEXT_BYTES = 16e6;
function statusOf(path) {
  try {
    return statSync(path);
  } catch {
    return void 0;
  }
}
var TraceComparison = class {
  #setting;
  /** Each as it was given and with its links followed. One may lie inside another, so the longest comes first. */
  #tops;
  constructor(setting) {
    this.#setting = setting;
    this.#tops = setting.tops.flatMap((top) => [top, realPathOf(top)]).sort((a, b) => b.length - a.length);
  }
  /** The files of the checkouts that the head used, and that differ. This needs no trace of the base. */
  editedIn(head) {
    const inCheckout = this.#pathsOf(head).flatMap((path) => this.#belowTop(path) ?? []);
    return [...new Set(inCheckout)].filter((path) => {
      const [one, other] = this.#setting.tops;
      return !this.#areAlike(one + path, other + path, false);
    });
  }
  /** Whether both started the same programs in the same way, and found the same files with the same content. */
  agree(base, head) {
    if (!isDeepStrictEqual(this.#wordsOf(base), this.#wordsOf(head)) || this.#asksForItsSide(head)) return false;
    const placeless = (path) => this.#placeless(path);
    const [before, after] = [groupBy(this.#pathsOf(base), placeless), groupBy(this.#pathsOf(head), placeless)];
    const opened = new Set([...base.loaded, ...head.loaded].map(placeless));
    const isMatched = ([key, paths]) => paths.every((one) => after.get(key)?.every((other) => this.#areAlike(one, other, opened.has(key))));
    return before.size === after.size && [...before].every(isMatched);
  }
  #asksForItsSide(trace) {
    const read = [...trace.touched].filter((path) => trace.loaded.has(path) || path.endsWith(".py"));
    const files = [...this.#setting.programs, ...read.filter((path) => this.#belowTop(path))];
    return [...this.#wordsOf(trace)].some((word) => word.includes(SIDE_VARIABLE)) || files.some((path) => holdsAnyOf(path, [SIDE_VARIABLE]));
  }
  /** With its leading slash. Nothing for a path outside both checkouts. */
  #belowTop(path) {
    const top = this.#tops.find((each) => `${path}/`.startsWith(`${each}/`));
    return top === void 0 ? void 0 : path.slice(top.length) || "/";
  }
  #placeless(text) {
    return this.#tops.reduce((rest, top) => rest.replaceAll(top, "\0top"), text).replace(OWN_NAMES, "\0own");
  }
  /** The variables, and the command lines but those of the harness's programs, which hold a side's own count. */
  #wordsOf({ words, commands }) {
    const variables = words.filter((word) => /^\w+=/.test(word) && !OWN_VARIABLE.test(word));
    const others = commands.filter((command) => !this.#setting.programs.some((program) => command.includes(program)));
    return new Set([...variables, ...others].map((word) => this.#placeless(word)));
  }
  /** What exists of all that it looked for, by the name that it used and by the real one. */
  #pathsOf({ touched }) {
    const { programs, since } = this.#setting;
    const names = new Set([...touched].map((path) => basename(path)));
    const standsForSource = (path) => {
      const module = BYTECODE.exec(path)?.[1];
      return module !== void 0 && names.has(`${module}.py`);
    };
    const found = [...touched].filter((path) => statusOf(path) && !standsForSource(path));
    return [.../* @__PURE__ */ new Set([...found, ...found.map(realPathOf)])].filter((path) => {
      if (programs.includes(path)) return false;
      if (this.#belowTop(path)) return !this.#isBookkeeping(path);
      const status = statusOf(path);
      return status !== void 0 && !status.isDirectory() && status.birthtimeMs < since;
    });
  }
  /** So is a folder that holds nothing but Pacenote's files, which a search for test files comes across. */
  #isBookkeeping(path) {
    if (BOOKKEEPING.test(path.replace(/\/$/, ""))) return true;
    const holdsOwnFiles = this.#setting.ownFiles.some((own) => isInside(path, dirname(own)));
    return holdsOwnFiles && statusOf(path)?.isDirectory() === true && this.#entriesOf(path).length === 0;
  }
  /** A folder's entries count only where it was opened. */
  #areAlike(one, other, isOpened) {
    const [first, second] = [statusOf(one), statusOf(other)];
    if (!first || !second || first.isDirectory() !== second.isDirectory()) return false;
    if (first.dev === second.dev && first.ino === second.ino) return true;
    try {
      if (first.isDirectory()) return !isOpened || isDeepStrictEqual(this.#entriesOf(one), this.#entriesOf(other));
      if (!first.isFile() || !second.isFile()) return false;
      if (haveSameContent({ path: one }, { path: other })) return true;
      return Math.max(first.size, second.size) <= MOST_TEXT_BYTES && this.#textOf(one) === this.#textOf(other);
    } catch {
      return false;
    }
  }
  #entriesOf(folder) {
    const isOwn = (path) => this.#setting.ownFiles.includes(path) || this.#isBookkeeping(path);
    return readdirSync(folder).filter((name) => !isOwn(join4(folder, name))).sort();
  }
  #textOf(path) {
    const text = new TextDecoder("utf8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
    return this.#placeless(INSTALLED_FILES.test(path) ? text.replace(/,.*/g, "") : text);
  }
};

// src/validity/layout.ts
var AFTER_THE_FILE = /(::| > ).*/s;
var NO_REPOSITORY = { GIT_DIR: "/dev/null" };
var OTHER_USE_OF_GIT = /^(\S*\/)?git (?!(describe --dirty --always --long --abbrev=40|rev-parse --git-dir)$)/;
function areLaunchedAlike({ secrets }, base, head, benchmark) {
  const launchOf = (side) => ({
    launch: side.variant.launch,
    benchmarks: [side.versionOf(benchmark)]
  });
  const callOf = (side) => {
    const { harness, call, command, variables, cwd, prepare } = side.versionOf(benchmark);
    return [harness, call ? [call.program, call.args] : command, variables, cwd, prepare];
  };
  return launchChanges(launchOf(base), launchOf(head), secrets).length === 0 && isDeepStrictEqual2(callOf(base), callOf(head));
}
function canBeCompared(context, base, head, benchmark) {
  const canBeWatched = (side) => !side.versionOf(benchmark).usesServer && !side.hasBackgroundProcesses;
  return [base, head].every(canBeWatched) && areLaunchedAlike(context, base, head, benchmark);
}
async function sideOf({ signal }, checkout, benchmark) {
  const version = checkout.versionOf(benchmark);
  const target = { ...checkout.targetFor(version), signal };
  const suite = await suiteOn(version, target);
  return { suite, place: placeOf(version, target), prepare: version.prepare, names: casesOf(suite, version, target) };
}
async function traceWith(place, prepare, run) {
  let hasResult = false;
  const trace = await tracing(place.ownEnv, async (launcher) => {
    const traced = {
      ...place,
      launcher,
      env: { ...place.env, ...NO_REPOSITORY },
      timeout: tracedTimeout(place.timeout)
    };
    const preparing = new ProcessScope(traced);
    try {
      const supervision = { subject: '"prepare"', timeout: traced.timeout };
      if (prepare) await supervise(preparing, preparing.spawn(stoppingAtFailure(prepare)), supervision);
      hasResult = await run(traced);
    } finally {
      await preparing.close();
    }
  });
  const isWhole = hasResult && trace.ran.size > 0 && !mayBeCutShort(trace);
  return isWhole && !trace.commands.some((command) => OTHER_USE_OF_GIT.test(command)) ? trace : void 0;
}
function traceOf({ suite, place, prepare }, name) {
  const work = { purpose: "value", seconds: suite.secondsPerRun, ready: async () => {
  } };
  return traceWith(place, prepare, async (traced) => {
    const runner = suite.open(traced, [name]);
    const { result } = await runner.run(name, work).finally(() => runner.close());
    return result.error === void 0 && result.metrics.length > 0;
  });
}
async function* withSameFiles(comparison, base, head, names) {
  for (const group of groupBy(names, (name) => name.replace(AFTER_THE_FILE, "")).values()) {
    let editedForAll;
    for (const [place, name] of [.../* @__PURE__ */ new Set([...group.slice(0, 1), ...group.slice(-1), ...group])].entries()) {
      if (place > 1 && editedForAll?.length) break;
      base.place.signal.throwIfAborted();
      const ofHead = await traceOf(head, name);
      const edited = ofHead ? comparison.editedIn(ofHead) : [];
      editedForAll = editedForAll?.filter((path) => edited.includes(path)) ?? edited;
      if (!ofHead || edited.length > 0) continue;
      const ofBase = await traceOf(base, name);
      if (ofBase && comparison.agree(ofBase, ofHead)) yield name;
    }
  }
}
async function untouchedCases(context, base, head, benchmark, names) {
  const areSuites = [base, head].every((side) => kindOf(side.versionOf(benchmark)).hasHarness);
  if (!areSuites || !canBeCompared(context, base, head, benchmark)) return [];
  const untouched = /* @__PURE__ */ new Set();
  let ownNames = /* @__PURE__ */ new Map();
  try {
    const [before, after] = [await sideOf(context, base, benchmark), await sideOf(context, head, benchmark)];
    ownNames = after.names;
    const shared = names.flatMap((name) => before.names.get(name) === ownNames.get(name) && ownNames.get(name) || []);
    const candidates = await after.suite.untouchedAmong?.(after.place, before.suite, shared) ?? shared;
    const comparison = new TraceComparison({
      tops: [base.top, head.top],
      programs: after.suite.untouchedAmong ? [before, after].flatMap(({ suite }) => suite.programs ?? []) : [],
      ownFiles: ownFilesOf(context),
      since: fileClock(context.env)
    });
    for await (const name of withSameFiles(comparison, before, after, candidates)) untouched.add(name);
  } catch (error) {
    if (!(error instanceof DeadlineReached || error instanceof MeasurementError)) throw error;
  }
  return names.filter((name) => untouched.has(ownNames.get(name)));
}

// src/validity/command-layout.ts
var FOR_ADDRESSES = ["--dump-instr=yes", "--dump-line=no", "--compress-pos=no"];
function traceOn(side, benchmark, signal) {
  const version = side.versionOf(benchmark);
  const place = { ...side.targetFor(version), signal, timeout: version.timeout };
  return traceWith(place, version.prepare, async (traced) => {
    await runCounted(traced, version.command ?? "", traced.timeout);
    return true;
  });
}
async function addressesIn(programs, side, benchmark, signal) {
  const target = { ...side.targetFor(side.versionOf(benchmark)), signal };
  const counter = callgrind(target, FOR_ADDRESSES);
  const read = (folder) => {
    const addresses = new Map(programs.map((program) => [program, /* @__PURE__ */ new Set()]));
    for (const { path } of dumpsOfCommand(folder))
      for (const { object, position } of costsIn(path)) addresses.get(object)?.add(position);
    return addresses;
  };
  return counter && countCommand({ side, benchmark, target, block: 0 }, counter, read);
}
async function isCommandUntouched(context, base, head, benchmark) {
  const { signal } = context;
  if (!canBeCompared(context, base, head, benchmark)) return false;
  try {
    const since = fileClock(context.env);
    const [before, after] = [await traceOn(base, benchmark, signal), await traceOn(head, benchmark, signal)];
    if (!before || !after) return false;
    const [baseTop, headTop] = [realPathOf(base.top), realPathOf(head.top)];
    const own = [...new Set([...after.ran].map(realPathOf))].filter(
      (path) => isInside(headTop, path) && isElfFile(path)
    );
    const onBase = (path) => join5(baseTop, relative(headTop, path));
    const programs = [...own, ...own.map(onBase)];
    const asAsked = [...before.touched, ...after.touched].filter((path) => programs.includes(realPathOf(path)));
    const comparison = new TraceComparison({
      tops: [base.top, head.top],
      programs: [...programs, ...asAsked],
      ownFiles: ownFilesOf(context),
      since
    });
    const addresses = own.length > 0 && comparison.agree(before, after) && await addressesIn(own, head, benchmark, signal);
    if (!addresses) return false;
    const place = { ...head.targetFor(benchmark), signal, timeout: benchmark.timeout };
    for (const [program, ran] of addresses)
      if (!await untouchedAt(place, program, onBase(program), ran)) return false;
    return true;
  } catch (error) {
    if (error instanceof DeadlineReached || error instanceof MeasurementError) return false;
    throw error;
  }
}

// src/app/steps/moved-by-layout.ts
var MOVED = info(
  "moved-by-layout",
  "It uses nothing that the change touched, so it moved because its code or data now lies elsewhere in memory. That does not fail the run."
);
function looksMoved(finding) {
  return hasMoved(finding) || finding.possible === true;
}
function movedCases(trial, evidence) {
  return trial.results(HEAD).flatMap(gatedSeries).filter((series) => {
    const finding = evidence.judge(series);
    return finding.method === "one-core" && looksMoved(finding);
  });
}
function movedWithoutCount(trial, evidence) {
  const gated = trial.results(HEAD).flatMap(gatedSeries);
  const count = gated.map((series) => evidence.judge(series)).find(({ method }) => method === "counted");
  if (count?.verdict !== "unchanged") return [];
  return gated.filter((series) => {
    const finding = evidence.judge(series);
    return series.metric.unit === "s" && looksMoved(finding) && stayedBehind(count, finding);
  });
}
async function withoutLayout(context, [base, head], trials, evidence) {
  const cleared = /* @__PURE__ */ new Set();
  for (const trial of trials) {
    const isSuite = kindOf(trial.benchmark).hasHarness;
    const moved = isSuite ? movedCases(trial, evidence) : movedWithoutCount(trial, evidence);
    const names = [...new Set(moved.map(({ benchmark }) => benchmark.name))];
    if (names.length === 0) continue;
    context.onEvent({ type: "step", text: "Checking whether what moved uses what the change touched" });
    const untouched = isSuite ? await untouchedCases(context, base, head, trial.benchmark, names) : await isCommandUntouched(context, base, head, trial.benchmark) ? names : [];
    for (const series of moved) if (untouched.includes(series.benchmark.name)) cleared.add(keyOf(series));
  }
  return {
    ...evidence,
    judge(series) {
      const finding = evidence.judge(series);
      if (!cleared.has(keyOf(series))) return finding;
      const undecided = { verdict: "inconclusive", possible: void 0, suspect: void 0 };
      return { ...finding, ...undecided, movedByLayout: true, notes: [MOVED] };
    }
  };
}

// src/app/steps/against.ts
var hasPassed = ({ state }) => state === "ok";
function baseFailure(trials) {
  const unstarted = trials.find((trial) => trial.launchFailure?.side === BASE && trial.blocks() === 0);
  if (unstarted) return unstarted.launchFailure?.error;
  if (resultsOn(trials, BASE).some(hasPassed)) return void 0;
  return resultsOn(
    trials.filter((trial) => trial.results(HEAD).some(hasPassed)),
    BASE
  )[0]?.error;
}
function unwatchedNotes(watched, trials) {
  const found = watched.flatMap(
    ({ checkout, errors }) => trials.flatMap(({ benchmark: { name }, failures }) => {
      const cause = errors.get(name);
      return cause === void 0 || failures.has(checkout.variant.name) ? [] : { name, cause };
    })
  );
  if (!found[0]) return [];
  const text = `Pacenote could not watch all that ${someNames(found.map(({ name }) => name))} loads, so it would not notice if both sides ran the same code. ${causeIn(found[0].cause)}`;
  return [warning("not-watched", text)];
}
function failureOfBaseAlone(trials) {
  const passed = new Set(resultsOn(trials, HEAD).flatMap((result) => hasPassed(result) ? result.name : []));
  return resultsOn(trials, BASE).find((result) => !hasPassed(result) && passed.has(result.name))?.error;
}
function measureBeside(measuring, comparing, head, base) {
  const { study, sides } = measuring;
  let other;
  const measure2 = () => {
    other = sides.add(base.variant);
    return measureSides(measuring, comparing, [head, other], base);
  };
  return withUsableBuilds(study.context, measure2, () => sides.close([other]));
}
async function measureSides(measuring, comparing, [head, other], base) {
  const { study, sides } = measuring;
  const { context } = study;
  const { config, run, earlier, casesOf: casesOf2, areFollowUps } = comparing;
  const { name, commit, launchChanges: launchChanges2 } = base;
  const schedule = { seed: `${commit} ${run.commit}`, balancedBlocks: BALANCED_PAIRS };
  const newTrials = (rehearsals2) => config.benchmarks.map(
    (benchmark) => study.trialOf(
      benchmark,
      { sides: [head, other], subject: head, schedule, rehearsals: rehearsals2 },
      config.rounds,
      casesOf2?.(benchmark)
    )
  );
  const rehearsals = newTrials();
  const past = (head === earlier?.head ? earlier.trials : []).map(
    ({ benchmark }) => study.trialOf(benchmark, { sides: [other] }, config.rounds)
  );
  const checks = await rehearsing(
    study,
    [...past, ...rehearsals],
    (rehearse) => checkSides(context, other, head, config.benchmarks, casesOf2, rehearse)
  );
  const { doubts: ofSides, watched, leftovers } = checks;
  const doubts = [...base.doubts, ...ofSides];
  if (doubts.some(invalidates)) return invalidRun(config, doubts);
  if (leftovers.length > 0) {
    await sides.close([head, other]);
    return { trials: [], benchmarks: [], doubts, leftovers };
  }
  const measured = await withCheckedHead(measuring, config, head, watched[1], async () => {
    await study.pursue({ trials: past });
    const trials = newTrials(rehearsals);
    const asking = { shares: run.shard?.total, areFollowUps };
    const found = await compareWithBase(study, trials, asking, { kind: "paired", name, runs: 1, commits: [commit] });
    const judged = await withoutLayout(context, [other, head], trials, found);
    const evidence = { ...judged, launchChanges: launchChanges2, notes: () => base.notes };
    return { trials, benchmarks: resultsOn(trials, HEAD), doubts, evidence };
  });
  if (study.secondsLeft > 0) requireNoFailure(other, failureOfBaseAlone(measured.trials));
  context.notes.push(...unwatchedNotes(watched, measured.trials));
  const failure = baseFailure(measured.trials);
  if (failure === void 0 || !base.byHeadConfig || study.secondsLeft <= 0) return measured;
  await sides.close([other]);
  context.onEvent({ type: "step", text: "The base failed with its own config. Trying the head's" });
  return measureBeside(measuring, comparing, head, base.byHeadConfig(failure));
}
function copyNote(leftovers, { benchmarks }) {
  const text = `The head used ${someNames(leftovers)}, which git ignores, and which the base lacks or builds differently. So that both start alike, it was measured in a fresh copy of your checkout.`;
  const remedy = 'Make what it needs in "setup", or reach shared data through $PACENOTE_ROOT.';
  return benchmarks.every(hasPassed) ? info("head-copied", text) : warning("head-copied", `${text} ${remedy}`);
}
async function measureAgainst(measuring, comparing, base) {
  const {
    sides,
    study: { context }
  } = measuring;
  const { config, run, earlier } = comparing;
  const head = earlier?.head ?? sides.add(headVariant(config));
  const text = `Comparing with ${shortCommit(base.commit)}${base.commit === run.commit && !run.dirty ? ", which is this very commit" : ""}`;
  context.onEvent({ type: "step", text });
  const inPlace = await measureBeside(measuring, comparing, head, base);
  if (!inPlace.leftovers) return inPlace;
  context.onEvent({ type: "step", text: "The head uses ignored files from before the run. Setting up a fresh copy" });
  const inCopy = await measureBeside(measuring, comparing, sides.add(headVariant(config, { kind: "copy" })), base);
  context.notes.push(copyNote(inPlace.leftovers, inCopy));
  return inCopy;
}

// src/app/steps/base-rules.ts
import { join as join6 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
function nothingIfRefused(error) {
  if (error instanceof InputError) return void 0;
  throw error;
}
async function configAt(context, head, reading, ref) {
  const { file, folder } = head;
  const commit = await requireCommit({ ...context, cwd: context.root }, ref, context.gitLogin);
  const yaml = await configAtCommit(context, head, commit, textKeysOf(reading.kinds));
  if (!yaml) return void 0;
  try {
    return loadOtherConfig({ file, folder, yaml }, reading);
  } catch (error) {
    nothingIfRefused(error);
    const unset = variablesIn(JSON.stringify(yaml.value())).map((name) => [name, "http://unset.invalid"]);
    const environment = { ...Object.fromEntries(unset), ...reading.environment };
    return loadOtherConfig({ file, folder: join6(folder, ".git/absent"), yaml }, { ...reading, environment });
  }
}
function counterpartIn({ benchmarks }, benchmark) {
  const callOf = ({ command, cwd, env, prefix }) => [
    command,
    cwd,
    env,
    prefix
  ];
  const sameTool = (other) => kindOf(other).readsResults === true && other.command !== void 0 && isDeepStrictEqual3(callOf(other), callOf(benchmark));
  return benchmarks.find(({ name }) => name === benchmark.name) ?? benchmarks.find(sameTool);
}
function hasTooFewPairs({ rounds }, { usesServer, amountIsSet, amount }) {
  return ((usesServer ? rounds : amountIsSet ? amount.iterations : void 0) ?? FEWEST_PAIRS) < FEWEST_PAIRS;
}
function asStrictAs(before, now, isStarved) {
  const kind = kindOf(now);
  const isSameKind = before.kind === now.kind || kindOf(before).readsResults && kind.readsResults;
  const loosenings = isSameKind && kind.loosenings?.(before, now) || [];
  const measured = loosenings.length === 0 ? now : kind.tightened?.(before, now) ?? { ...before, isFromBase: true };
  const [own, base] = [now.policy, before.policy];
  return {
    ...measured,
    renames: now.renames,
    ...isStarved && { amount: before.amount, amountIsSet: before.amountIsSet },
    budget: Math.max(now.budget, before.budget),
    budgetIsSet: now.budgetIsSet && before.budgetIsSet,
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

// src/app/steps/changed-dependencies.ts
import { existsSync } from "node:fs";
import { dirname as dirname2, join as join7 } from "node:path";

// src/formats/lockfiles.ts
function pinsBy(pattern, text) {
  return [...text.matchAll(pattern)].map(([, name = "", version = ""]) => [name, version]);
}
function withCommit(version, source) {
  const commit = /git.*(?:#|resolved_reference = ")([0-9a-f]{7})[0-9a-f]{33}/s.exec(String(source))?.[1];
  return [/[:/]/.test(version) ? "" : version, commit].filter(Boolean).join("#");
}
function npmPins(lock) {
  const { packages, dependencies } = isRecord(lock) ? lock : {};
  return Object.entries(packages ?? dependencies ?? {}).flatMap(([key, entry]) => {
    const name = packages ? /.*node_modules\/(.+)/.exec(key)?.[1] : key;
    if (!name || typeof entry?.version !== "string") return [];
    return [[name, withCommit(entry.version, entry.resolved ?? entry.version)], ...packages ? [] : npmPins(entry)];
  });
}
var PNPM_KEY = /^ {2}['"]?\/?((?:@[^/\s]+\/)?[^@/\s'"]+)[@/](\d[^_(:'"\s]*).*:$/gm;
var YARN_ENTRY = /^"?((?:@[^/\s]+\/)?[^@\s"]+)@(?!workspace:).*:\n+ +version:? "?([^"\s]+)/gm;
var REQUIREMENT = /^[ \t]*([A-Za-z0-9][\w.-]*) *(?:\[[^\]\n]*\])? *===? *([\w.!+*-]+)/gm;
function tomlPins(text, isOwn) {
  const entries = text.split(/^\[\[package\]\]/m).slice(1);
  return entries.flatMap((entry) => {
    const [name, version] = [/^name = "(.+)"/m, /^version = "(.+)"/m].map((line) => line.exec(entry)?.[1]);
    const source = /^source = .*|^\[package\.source\][^[]*/m.exec(entry)?.[0];
    return name && version && !isOwn(entry) ? [[name, withCommit(version, source)]] : [];
  });
}
function goPins(text) {
  const built = text.replace(/\/\/.*/g, "").replace(/^\s*(?:exclude|retract)\s*(?:\([^)]*\)|.*)/gm, "");
  return pinsBy(/"?([^\s"]+)"?[ \t]+(v\d\S*)[ \t]*$/gm, built);
}
var inPython = (pins) => pins.map(([name, version]) => [pythonName(name), version]);
var LOCKFILES = [
  { path: /(^|\/)(package-lock|npm-shrinkwrap)\.json$/, ecosystem: "npm", read: (text) => npmPins(JSON.parse(text)) },
  { path: /(^|\/)pnpm-lock\.yaml$/, ecosystem: "npm", read: (text) => pinsBy(PNPM_KEY, text) },
  { path: /(^|\/)yarn\.lock$/, ecosystem: "npm", read: (text) => pinsBy(YARN_ENTRY, text) },
  {
    path: /(^|\/)Cargo\.lock$/,
    ecosystem: "cargo",
    read: (text) => tomlPins(text, (entry) => !/^source = /m.test(entry))
  },
  { path: /(^|\/)go\.mod$/, ecosystem: "go", read: goPins },
  {
    path: /(^|\/)(uv|poetry)\.lock$/,
    ecosystem: "python",
    read: (text) => inPython(tomlPins(text, (entry) => /^source = \{ (editable|virtual) /m.test(entry)))
  },
  {
    path: /(^|\/)([^/]*requirements[^/]*|requirements\/[^/]+)\.txt$/,
    ecosystem: "python",
    read: (text) => inPython(pinsBy(REQUIREMENT, text))
  }
];
function ecosystemOf(file) {
  return LOCKFILES.find(({ path }) => path.test(file))?.ecosystem;
}
function readLockfile(file, text) {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const pins = LOCKFILES.find(({ path }) => path.test(file))?.read(lines.join("\n")) ?? [];
  return pins.filter(([, version]) => version !== "");
}

// src/app/steps/changed-dependencies.ts
var MOST_LOCKFILE_BYTES = 1e8;
async function pinsIn(context, files, commit) {
  const { root } = context;
  const found = [];
  for (const file of files) {
    const inTree = () => existsSync(join7(root, file)) ? readTextFile(file, MOST_LOCKFILE_BYTES, root) : void 0;
    const text = commit === void 0 ? inTree() : await textAt({ ...context, cwd: root }, commit, file);
    if (text !== void 0) found.push(readLockfile(file, text));
  }
  return found.length > 0 ? found.flat() : void 0;
}
function differences(ecosystem, before, after) {
  const sides = [before, after].map((pins) => groupBy(pins, ([name]) => name));
  return [...new Set([...after, ...before].map(([name]) => name))].flatMap((name) => {
    const [was = [], is = []] = sides.map((side) => [...new Set(side.get(name)?.map(([, version]) => version))]);
    const [base, head] = [was.filter((each) => !is.includes(each)), is.filter((each) => !was.includes(each))];
    if (base.length + head.length === 0) return [];
    return { name, ecosystem, ...base.length > 0 && head.length > 0 ? { base, head } : { base: was, head: is } };
  });
}
async function changedDependencies(context, report, base = report.baseline?.commits[0]) {
  const { run } = report;
  const worse = [
    withVerdict(report, "regressed"),
    possibleRegressions(report),
    brokenLimits(report),
    memoryRises(report)
  ];
  if (worse.flat().length === 0 || base === void 0 || run.commit === null) return [];
  const from = await resolveCommit({ ...context, cwd: context.root }, base);
  if (from === void 0) return [];
  const head = run.dirty ? void 0 : run.commit;
  const lockfiles = (await changedFiles({ ...context, cwd: context.root }, from, head)).filter(ecosystemOf);
  const changes = [];
  for (const files of groupBy(lockfiles, (file) => `${ecosystemOf(file)} ${dirname2(file)}`).values()) {
    const [first] = files;
    try {
      const [before, after] = [await pinsIn(context, files, from), await pinsIn(context, files, head)];
      if (before && after) changes.push(...differences(ecosystemOf(first), before, after));
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof InputError)) throw error;
      const text = `\`${first}\` changed, but cannot be read on both sides, so its dependencies are not listed.`;
      context.notes.push(info("lockfile-unread", text));
    }
  }
  const scrub = (text) => context.secrets.scrub(text);
  return [...new Map(changes.map((each) => [JSON.stringify(each), each])).values()].map((each) => ({
    ...each,
    name: scrub(each.name),
    base: each.base.map(scrub),
    head: each.head.map(scrub)
  }));
}

// src/history/latest-suite.ts
function latestSuite(database, run, { commits }) {
  const headers = database.headers(run.suite).filter(
    ({ dirty, pullRequest, testbedLabel }) => !dirty && pullRequest === null && testbedLabel === (run.testbed.label ?? null)
  );
  const stored = new Set(headers.map(({ commit }) => commit));
  const newest = commits.find((commit) => stored.has(commit) && (commit !== run.commit || run.dirty));
  if (newest === void 0) return [];
  const runs = headers.filter(({ commit }) => commit === newest).map(({ id }) => underNamesOf(run, database.load(id)));
  return runs.filter(({ partial, shard }) => !partial || shard).flatMap(({ benchmarks }) => benchmarks);
}

// src/validity/edited-benchmarks.ts
import { basename as basename2, join as join8, parse } from "node:path";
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
  return new Map(files.slice(0, MOST_SOURCES).map((file) => [file, textOf(join8(context.root, file))]));
}
function namesData(text, file) {
  if (OF_FIXTURES.test(file)) return text.includes(parse(file).name);
  return DATA.test(file) && text.includes(basename2(file));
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
    [...claimed].map((file) => [file, dataIn(textOf(join8(root, file))).filter((data) => OF_FIXTURES.test(data))])
  );
  const ownFiles = (result) => {
    const benchmark = configOf2(result);
    if (!benchmark || kindOf(benchmark).measuredFiles) return [];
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
function gateFailures({ key, shard }, results) {
  const { names, metrics } = namesIn(results);
  const gated = new Set(results.flatMap(({ policy }) => policy?.gates ?? []).map(({ metric }) => metric));
  if (shard && metrics.some((metric) => gated.has(metric))) return [];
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
  const notes = tools.filter(({ config }) => !config.shard).flatMap(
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
  const answersFor = (entry, result) => config.benchmarks.some(({ name, shard }) => name === entry && (!shard || isDealtTo(shard, result)));
  return suite.filter(({ name, entry = name, workload }) => {
    if (whole.benchmarks.some((each) => each.name === entry)) return answersFor(entry, name);
    const mayBeElsewhere = workload === void 0 && tools.some(({ name: key }) => !answersFor(key, name));
    return run.shard?.index === 1 && !mayBeElsewhere;
  });
}
async function checkReport(context, assignment, given, { baseline, evidence, trials, doubts, unrunnable }) {
  const { config, isPicked, ci } = assignment;
  const { run } = given;
  const entries = new Map(run.benchmarks.map(({ name, entry = name }) => [name, entry]));
  const configOf2 = (result) => config.benchmarks.find(({ name }) => name === entries.get(result));
  const isShard = run.shard !== void 0 && !isPicked;
  const expected = evidence?.latest?.benchmarks ?? (isShard ? await expectedOfShard(context, assignment, run) : []);
  const grounds = {
    earlier: byName(evidence ? [{ benchmarks: expected }] : baseline.runs),
    isPullRequest: isForPullRequest(ci),
    pairedAnswers: pairedAnswers(trials, [BASE, HEAD], context.secrets),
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

// src/app/steps/obtain-base.ts
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";

// src/validity/shared-changes.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
function commandSettings(file, keys) {
  return keys.flatMap(
    (key) => ["command", "program", "args"].map((name) => [
      `${key}.${name}`,
      file?.benchmarks?.[key]?.[name]
    ])
  );
}
function launchSettings2(file, keys) {
  return [
    ["build", file?.build],
    ["setup", file?.setup],
    ["env", file?.env],
    ["services", file?.services],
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
  return [...sharedOf(written.head)].filter(([name, value]) => !isDeepStrictEqual4(value, before.get(name))).map(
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
  const differs = own !== void 0 && (changes.length > 0 || !isDeepStrictEqual5(own.launch.server, config.launch.server));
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
function needingPairs(report, baseline, isChange) {
  const { comparisons, run } = report;
  if (run.commit === null) return [];
  const answers = answersByHistory(report, byName(baseline.runs));
  const answersDiffer = (name) => answers.some(({ benchmark, differs }) => differs && benchmark === name);
  return comparisons.filter(
    ({ benchmark, verdict, suspect }) => suspect || verdict === "regressed" || isChange && (verdict === "incomparable" || answersDiffer(benchmark))
  );
}
function counterpart(first, second) {
  const find = (wanted) => second.find(
    ({ benchmark, metric, statistic }) => benchmark === first.benchmark && metric === first.metric && statistic === wanted
  );
  return find(first.statistic) ?? (first.statistic === "mean" ? find("p50") : void 0);
}
function leansTheSameWay(first, { verdict, change, threshold = 0, movedByLayout }) {
  if (verdict !== "inconclusive" || movedByLayout) return false;
  if (!change || !first.change) return first.verdict !== "incomparable";
  return change.estimate / first.change.estimate >= 0.5 && Math.abs(change.estimate) >= threshold;
}
function casesBehind(doubted, { trials }) {
  const names = new Set(doubted.map(({ benchmark }) => benchmark));
  const entries = trials.map((trial) => [
    trial.benchmark,
    trial.results(HEAD).flatMap(({ name }) => names.has(name) ? name : [])
  ]);
  return new Map(entries.filter(([, cases]) => cases.length > 0));
}
async function measureAgain(measuring, report, doubted, { head, measured: first, ci, isThorough }) {
  const { context } = measuring.study;
  const { run, baseline } = report;
  const isPinned = baseline?.kind !== "history";
  const [measured] = baseline?.commits ?? [];
  if (isPinned && measured === void 0) throw new InputError("The baseline does not say which commit it is from.");
  const cases = casesBehind(doubted, first);
  const config = { ...head.config, benchmarks: [...cases.keys()] };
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
  const casesOf2 = (benchmark) => (isThorough ? kindOf(benchmark).hasHarness : canRunCases(benchmark)) ? cases.get(benchmark) : void 0;
  const areFollowUps = !isThorough && doubted.every(({ suspect }) => suspect);
  const comparing = { config, run, earlier: first, casesOf: casesOf2, areFollowUps };
  const { trials, benchmarks, evidence, doubts } = await measureAgainst(measuring, comparing, {
    ...base,
    byHeadConfig: void 0
  });
  requireNone(doubts);
  if (!evidence) throw new InputError("Nothing was measured.");
  const guards = benchmarks.flatMap((benchmark) => judgeGuards(benchmark, evidence));
  return { report: buildReport({ ...run, benchmarks }, evidence), guards, doubts, trials, base: base.commit };
}
async function confirmInPairs(measuring, report, doubted, confirming) {
  const stands = (cause) => caution("unconfirmed", `It could not be confirmed, so the history's verdict stands. ${cause}`);
  const outcome = await measureAgain(measuring, report, doubted, confirming).catch((error) => {
    if (error instanceof InputError || error instanceof DeadlineReached) return error;
    throw error;
  });
  if (outcome instanceof Error) {
    const note = stands(measuring.study.context.secrets.scrub(outcome.message));
    return { report: { ...report, notes: [...report.notes, note] }, doubts: [], trials: [] };
  }
  const { report: second, guards } = outcome;
  const base = shortCommit(outcome.base ?? "");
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
  const added2 = withVerdict(second, "regressed").filter((found) => !counterpart(found, comparisons));
  const moved = [
    ...(report.memoryChanges ?? []).filter((first) => counterpart(first, guards)?.pairs === void 0),
    ...second.memoryChanges ?? []
  ];
  const memoryChanges = moved.length > 0 ? moved : void 0;
  return {
    ...outcome,
    report: withComparisons({ ...report, launchChanges: second.launchChanges, memoryChanges }, [
      ...comparisons,
      ...added2
    ])
  };
}

// src/verdict/calls.ts
var PAIRS_TO_NAME = 3;
var LEAST_COUNT = 0.25;
var LEAST_SHARE = 0.1;
var LEAST_SLOWDOWN = 2;
var NONE = { count: 0, seconds: 0, misses: 0 };
function stepOf(before, after) {
  return Math.abs(after - before) >= Math.max(LEAST_COUNT, LEAST_SHARE * before) ? Math.sign(after - before) : 0;
}
function moveOf(change, base, head, requestSeconds) {
  if (change !== "seconds") return stepOf(base[change], head[change]);
  const isSlower = head.seconds / head.count >= LEAST_SLOWDOWN * base.seconds / base.count;
  return Number(isSlower && head.seconds - base.seconds >= LEAST_SHARE * requestSeconds);
}
function medians(all) {
  const of = (name) => medianOf(all.map((figures) => figures[name]));
  return { count: of("count"), seconds: of("seconds"), misses: of("misses") };
}
function addedSeconds({ base = NONE, head }) {
  return head.seconds - base.seconds;
}
function compareCalls(pairs, hasRegressed) {
  const changes = CALL_CHANGES.filter((change) => hasRegressed || change !== "seconds");
  const groups = [...pairs[0]?.head.services.keys() ?? []].flatMap((service) => {
    const own = pairs.filter(({ head }) => head.services.has(service));
    const hasBase2 = own.every(({ base }) => base?.services.has(service));
    const passes = own.flatMap(({ base, head }) => hasBase2 ? [base, head] : [head]);
    const calls2 = new Set(passes.flatMap((pass) => [...pass?.services.get(service)?.keys() ?? []]));
    return [...calls2].map((call) => {
      const figures = (pass) => pass?.services.get(service)?.get(call) ?? NONE;
      const head = medians(own.map((pair) => figures(pair.head)));
      if (!hasBase2) return { service, call, head };
      const changed = changes.find((change) => {
        const moves = own.map((pair) => moveOf(change, figures(pair.base), figures(pair.head), pair.head.seconds));
        return moves.every((move) => move !== 0 && move === moves[0]);
      });
      return { service, call, base: medians(own.map((pair) => figures(pair.base))), head, changed };
    });
  });
  const weightOf = (group) => group.changed ? addedSeconds(group) : group.head.seconds;
  return groups.sort((a, b) => Number(!a.changed) - Number(!b.changed) || weightOf(b) - weightOf(a));
}
function explainSlowdown(groups, pairs, addedCpu) {
  const relayed = medianOf(pairs.map(({ base, head }) => head.seconds - (base ?? head).seconds));
  const slowdown = addedCpu > 0 && relayed > 0 ? Math.min(relayed, addedCpu) : relayed;
  return slowdown > 0 && groups.reduce((sum2, group) => sum2 + addedSeconds(group), 0) >= slowdown / 2;
}

// src/study/methods/calls/questions.ts
function passesOf(trial) {
  const on = (side) => (trial.observations(side).get(trial.benchmark.name) ?? []).flatMap(({ recordings }) => recordings[0]?.calls ?? []);
  const bases = on(BASE);
  return on(HEAD).map((head, index) => ({ base: bases[index], head }));
}
var ChangedCalls = class {
  trials;
  title = "Checking the calls that seem to have changed";
  constructor(study, counted2) {
    const plan = { ...exactly(PAIRS_TO_NAME), fewestBlocks: 0, firstLook: 1, inRounds: false, amountAfter: () => ({}) };
    this.trials = counted2.map((task) => new Trial(study, { ...task.trial.design, plan, method: calls.name, task }));
  }
  open(trial) {
    const { pairs, groups } = this.#compare(trial);
    const isOpen = trial.misfits.size === 0 && pairs.length < PAIRS_TO_NAME && groups.some(({ changed }) => changed);
    return isOpen ? [{ method: calls.name, lead: 0 }] : [];
  }
  answerOf(trial) {
    const { pairs, groups } = this.#compare(trial);
    return { pairs, groups: pairs.length < PAIRS_TO_NAME ? groups.map(({ changed, ...rest }) => rest) : groups };
  }
  #compare(followUp) {
    const { trial, hasRegressed } = followUp.design.task;
    const pairs = [trial, followUp].flatMap(passesOf);
    return { pairs, groups: compareCalls(pairs, hasRegressed) };
  }
};

// src/app/steps/count-calls.ts
var MOST_GROUPS = 50;
var LONGEST_CALL = 2e3;
async function withCalls(study, report, trials) {
  const regressed = [...withVerdict(report, "regressed"), ...possibleRegressions(report)].map(
    ({ benchmark }) => benchmark
  );
  const counted2 = uniqBy(
    trials.filter((trial) => passesOf(trial).length > 0),
    ({ benchmark }) => benchmark.name
  ).map((trial) => {
    const results = [trial.benchmark, ...trial.benchmark.parts ?? []];
    return { trial, hasRegressed: results.some(({ name }) => regressed.includes(name)) };
  });
  if (counted2.length === 0) return { report, explained: [] };
  const questions = new ChangedCalls(study, counted2);
  await study.pursue(questions);
  const [calls2, explained] = [[], []];
  for (const trial of questions.trials) {
    const [{ pairs, groups }, kind, { name }] = [questions.answerOf(trial), kindOf(trial.benchmark), trial.benchmark];
    const per = kind.startsProcesses ? "run" : kind.operation ?? "request";
    for (const group of groups.slice(0, MOST_GROUPS))
      calls2.push({ benchmark: name, per, ...group, call: clipped(group.call, LONGEST_CALL) });
    const services = trial.design.sides[0]?.variant.launch.server?.services ?? [];
    const isOwnCode2 = (service) => services.find((each) => each.name === service)?.protocol === "http";
    const causes = groups.filter(({ changed, service }) => changed && !(changed === "seconds" && isOwnCode2(service)));
    const slower = report.comparisons.flatMap((each) => each.benchmark === name && each.services || []);
    const addedCpu = sumBy(slower, ({ base, head }) => head - base);
    if (explainSlowdown(causes, pairs, addedCpu)) explained.push(name);
  }
  return { report: calls2.length > 0 ? { ...report, calls: calls2 } : report, explained };
}

// src/history/last-measured.ts
function lastMeasuredCommit(database, run, isWanted, lineage) {
  const earlier = ancestorRuns(database, run, lineage).filter(
    ({ commit, testbedLabel }) => commit !== null && (commit !== run.commit || run.dirty) && (testbedLabel ?? void 0) === run.testbed.label
  );
  const onBranch = earlier.filter(({ branch }) => branch === run.branch);
  const renamed = underNewestNames(run);
  const found = (onBranch.length > 0 ? onBranch : earlier).slice(-MOST_RUNS_READ).findLast(({ id }) => {
    const { testbed, benchmarks } = renamed(database.load(id));
    const hasPassed2 = benchmarks.some((result) => result.state === "ok" && isWanted(result));
    return hasPassed2 && familyOf(testbed) === familyOf(run.testbed);
  });
  return found?.commit ?? void 0;
}

// src/app/steps/last-measured.ts
var LAST_MEASURED = "last-measured";
async function findLastMeasured(context, history, config, run, ci) {
  const alone = (cause) => void context.notes.push(info("measured-alone", `${cause}, so this commit was measured alone.`));
  if (config.benchmarks.length === 0) return void 0;
  if (run.commit === null) return alone("There is no earlier commit");
  if (!hasSeparateSides(config, context.root, context.env))
    return alone("The config gives two commits the same server or folder");
  const lineage = await findLineage(context, run, ci);
  const entries = config.benchmarks.flatMap(({ name, key }) => [name, key, ...formerKeysOf(config.entries?.[key])]);
  const hasTool = config.benchmarks.some((benchmark) => kindOf(benchmark).readsResults);
  const isOfRenamedTool = ({ entry, workload }) => hasTool && entry !== void 0 && workload === void 0 && !Object.hasOwn(config.entries ?? {}, entry);
  const find = (isWanted) => history.use((database) => lastMeasuredCommit(database, run, isWanted, lineage));
  const commit = await find(({ name, entry = name }) => entries.includes(entry)) ?? await find(isOfRenamedTool);
  return commit ?? alone("No earlier commit has a stored result on this testbed");
}
async function besideOrAlone(measuring, config, base, measureBeside2) {
  const { context } = measuring.study;
  let cause;
  try {
    const measured = await measureBeside2();
    cause = measured.doubts.find(invalidates)?.text ?? baseFailure(measured.trials);
    if (cause === void 0) return measured;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    cause = error.message;
  }
  const text = `This commit could not be measured beside \`${shortCommit(base)}\`, the last measured one, so it was measured alone. The cause: ${causeIn(context.secrets.scrub(cause))}`;
  context.notes.push(caution("measured-alone", text));
  await measuring.sides.close();
  context.onEvent({ type: "step", text: "The last measured commit cannot be used. Measuring this one alone" });
  return measureAlone(measuring, config, false);
}

// src/study/methods/profile/choose-service.ts
function isOwnCode({ launch }, { name }) {
  return (launch.server?.services?.find((service) => service.name === name)?.protocol ?? "http") === "http";
}
function slowestService(variant, regressed) {
  const slowest = regressed.flatMap(({ services = [] }) => services).find((each) => isOwnCode(variant, each));
  return slowest?.name === SERVER ? void 0 : slowest;
}
function leakingService(variant, head, base) {
  const changeOf = (name, metric) => ({
    name,
    base: centralValue(base, metric) ?? 0,
    head: centralValue(head, metric) ?? 0
  });
  const whole = changeOf(SERVER, MEMORY_GROWTH);
  return (variant.launch.server?.services ?? []).map(({ name }) => changeOf(name, growthMetricOf(name))).find((each) => each.head - each.base > Math.max(0, whole.head - whole.base) / 2 && isOwnCode(variant, each));
}

// src/study/methods/profile/measures.ts
var MEASURE_BY_METRIC = /* @__PURE__ */ new Map([
  ["B/op", "allocated"],
  ["allocs/op", "allocations"],
  ["alloc_bytes", "allocated"],
  ["alloc_count", "allocations"],
  ["max_alloc_bytes", "peak"],
  ["peak_memory", "peak"],
  ["server_peak_memory", "peak"],
  [MEMORY_GROWTH, "retained"]
]);
function measureOf({
  metric,
  unit,
  method
}) {
  if (method === "counted") return "instructions";
  if (Object.hasOwn(SERVER_START_METRICS, metric)) return void 0;
  return MEASURE_BY_METRIC.get(metric) ?? (isTimeOrRate(unit) ? "time" : void 0);
}

// src/study/methods/profile/memory-task.ts
function memoryTask(task, measure2, metric, head, base) {
  const isLarger = (name) => (centralValue(head, name) ?? 0) > (1 + DEFAULT_THRESHOLD) * (centralValue(base, name) ?? Number.POSITIVE_INFINITY);
  const bytes = head.metrics.find(
    ({ name, unit }) => measureOf({ metric: name, unit }) === "allocated" && isLarger(name)
  );
  if (measure2 === "allocations" && bytes) return memoryTask(task, "allocated", bytes.name, head, base);
  const watchesServer = metric.startsWith("server_");
  const added2 = (centralValue(head, metric) ?? 0) - (centralValue(base, metric) ?? 0);
  const ofProcess = watchesServer ? "launch" : "run";
  return {
    ...task,
    measure: measure2,
    memoryMetric: metric,
    watchesServer,
    sharesLaunches: measure2 === "retained" && (task.regression > 0 || task.lineup.sides.length === 1),
    per: { peak: ofProcess, retained: "request", allocated: "operation", allocations: "operation" }[measure2],
    slowdown: task.regression > 0 && added2 > 0 ? added2 : void 0
  };
}

// src/study/methods/profile/steady-load.ts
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

// src/study/methods/profile/choose-tasks.ts
var CPU_METRICS = ["cpu_time", "server_cpu_time"];
function isRate({ unit }) {
  return unit.endsWith("/s") && unit !== "B/s";
}
function timeMetricOf({ metrics }, regressed, watchesServer) {
  const usable = metrics.filter((metric) => isRate(metric) || metric.unit === "s" && !watchesServer);
  return (usable.find(({ name }) => regressed.some(({ metric }) => metric === name)) ?? usable[0])?.name;
}
function addedAmount({ base, change, unit }) {
  if (!base || !change) return void 0;
  const amount = unit.endsWith("/s") ? 1 / (base * (1 + change.estimate)) - 1 / base : base * change.estimate;
  return amount > 0 && Number.isFinite(amount) ? amount : void 0;
}
function obstacleTo(task, isLaunched, hasSiblings) {
  const { benchmark, profiler, watchesServer, timeMetric, memoryMetric } = task;
  const kind = kindOf(benchmark);
  if (watchesServer && !isLaunched && typeof profiler !== "object")
    return 'Pacenote does not launch its server. Set "server.run", or give "profiler" a "command" that writes the profile.';
  if (kind.readsResults && !watchesServer && (timeMetric ?? memoryMetric) === void 0)
    return "It reports neither a time nor a rate for one operation.";
  if (hasSiblings && !canRunCases(benchmark))
    return 'Its command runs other benchmarks too. Set "filter" to one that runs only $PACENOTE_FILTER.';
  return void 0;
}
function tasksOf(trial, head, measure2, comparisons) {
  const { benchmark: config, design } = trial;
  const { profiler = "auto", usesServer } = config;
  const { sides, schedule, cases } = design;
  if (profiler === "none") return [];
  const kind = kindOf(config);
  const isLaunched = usesServer && head.variant.launch.server?.run !== void 0;
  const watchesServer = isLaunched || !kind.startsProcesses;
  const all = trial.results(HEAD);
  const steps = all.filter(({ name }) => config.parts?.some((part) => part.name === name));
  const results = all.filter((result) => !steps.includes(result));
  const onBase = new Map(trial.results(BASE).map((result) => [result.name, result]));
  const wanted = results.filter(({ name, state }) => state === "ok" && (cases?.includes(name) ?? true));
  return wanted.flatMap((result) => {
    const { name } = result;
    const names = [result, ...steps].map((each) => each.name);
    const regressed = comparisons.filter((each) => names.includes(each.benchmark));
    const timeMetric = kind.readsResults ? timeMetricOf(result, regressed, watchesServer) : void 0;
    const times = kind.readsResults ? [timeMetric] : [...CPU_METRICS, "latency", "throughput"];
    const amounts = regressed.filter(({ metric: metric2, unit }) => [metric2, unit].includes(TERMS[measure2].unit));
    const wholes = measure2 === "time" ? times : amounts.map(({ metric: metric2 }) => metric2);
    const [typical] = wholes.flatMap(
      (whole) => regressed.filter(
        ({ benchmark, metric: metric2, statistic }) => benchmark === name && metric2 === whole && ["p50", "mean"].includes(statistic)
      )
    );
    const slowdown = typical && addedAmount(typical);
    const [before, after] = [onBase.get(name), result].map(
      (side) => kind.readsResults ? void 0 : centralValue(side, watchesServer ? "server_cpu_time" : "cpu_time")
    );
    const cpuChange = before === void 0 || after === void 0 ? void 0 : after - before;
    const isFocused = canRunCases(config) && (results.length > 1 || (cases ?? config.only) !== void 0);
    const suspects = {
      time: slowestService(head.variant, regressed),
      retained: leakingService(head.variant, result, onBase.get(name))
    };
    const service = profiler === "auto" ? suspects[measure2] : void 0;
    const ofService = service && service.head - service.base;
    const [from = 0, to = 0] = service ? [service.base, service.head] : [before, after];
    const hasDoubled = measure2 === "time" && regressed.length > 0 && from > 0 && to >= 2 * from;
    const task = {
      name,
      benchmark: config,
      measure: measure2,
      cases: isFocused ? [name] : void 0,
      profiler,
      watchesServer,
      service: service?.name,
      costlySeconds: trial.costlySeconds,
      sharesLaunches: hasDoubled && servicesOf(result).length > 0,
      timeMetric,
      load: steadyLoadFor(config, [result, onBase.get(name)])
    };
    const counted2 = kind.startsProcesses ? "run" : kind.operation ?? "request";
    const isCaseOnOneCore = kind.hasHarness && typical?.method === "one-core";
    const full = {
      ...task,
      per: timeMetric === void 0 ? counted2 : "operation",
      lineup: { sides: [head, ...onBase.get(name)?.state === "ok" ? sides.slice(1) : []], subject: head, schedule },
      regression: Math.max(0, ...regressed.map(({ change }) => Math.abs(change?.estimate ?? 1))),
      slowdown: ofService ?? slowdown,
      cpuShare: isCaseOnOneCore && typical.unit === "s" ? typical.change?.estimate : void 0,
      isLatency: !service && typical?.metric === "latency",
      addedCpu: ofService ?? (CPU_METRICS.includes(typical?.metric ?? "") ? slowdown : cpuChange)
    };
    const withObstacle = (own) => ({ ...own, obstacle: obstacleTo(own, isLaunched, results.length > 1) });
    if (!isMemory(measure2)) return measure2 === "time" || full.regression > 0 ? withObstacle(full) : [];
    const gated = config.gatesAreSet ? gatesOf(result).filter(({ metric: metric2 }) => measureOf({ metric: metric2, unit: "" }) === measure2) : [];
    const metric = [...regressed, ...gated][0]?.metric;
    return metric === void 0 ? [] : withObstacle(memoryTask(full, measure2, metric, result, onBase.get(name)));
  });
}
function chooseTasks(trials, regressed) {
  const head = trials[0]?.design.sides[0];
  return MEASURES.flatMap((measure2) => {
    const explained = regressed.filter((each) => measureOf(each) === measure2);
    return trials.flatMap((trial) => tasksOf(trial, head, measure2, explained));
  }).sort((a, b) => b.regression - a.regression);
}

// src/verdict/profile/compare-profiles.ts
var LEAST_OF_SLOWDOWN = 0.1;
var LEAST_OF_TOTAL = 0.01;
var MOST_LISTED = 20;
function added(base, head, alpha) {
  return studentInterval(
    head.map((value, index) => value - (base[index] ?? 0)),
    alpha
  );
}
function isAttributed({ frame }) {
  return frame.name !== UNATTRIBUTED.name;
}
function timeBefore(own, all, risk) {
  if (sum(own.base) > 0) return own.base;
  const shrunk = all.filter(({ frame }) => frame.file === own.frame.file || frame.name === own.frame.name).filter(({ base, head }) => sum(head) === 0 || added(base, head, risk).high < 0);
  return own.base.map((_, pair) => sum(shrunk.map(({ base, head }) => (base[pair] ?? 0) - (head[pair] ?? 0))));
}
function withoutBase(sides) {
  const functions = selfTimes(sides).filter(isAttributed).map(({ frame, head }) => ({ frame, base: null, head: mean(head) })).sort((a, b) => b.head - a.head);
  const total = { base: null, head: mean(sides.head.map(amountIn)) };
  return { total, functions: functions.slice(0, MOST_LISTED), isSettled: true };
}
function compareFunctions(sides, { measure: measure2 = "time", slowdown, addedCpu: timedCpu = 0 }, risk) {
  if (!sides.base) return withoutBase(sides);
  const addedCpu = measure2 === "time" ? timedCpu : slowdown ?? 0;
  const totals = { base: sides.base.map(amountIn), head: sides.head.map(amountIn) };
  const total = { base: mean(totals.base), head: mean(totals.head), change: added(totals.base, totals.head, risk) };
  const all = selfTimes(sides).filter(isAttributed);
  const floor = measure2 === "time" || slowdown === void 0 ? LEAST_OF_TOTAL * total.base : 0;
  const { estimate: seen } = total.change;
  const toExplain = measure2 === "peak" && slowdown ? Math.min(slowdown, Math.max(seen, LEAST_OF_SLOWDOWN * slowdown)) : slowdown;
  const least = Math.max(floor, LEAST_OF_SLOWDOWN * (toExplain ?? seen));
  const alpha = risk / Math.max(1, all.filter(({ base, head }) => mean(base) + mean(head) >= least).length);
  const sharesOf = (times, side) => times[side].map((amount, pair) => amount / (totals[side][pair] || 1));
  const isProved = (times, { estimate, low: low2 }) => {
    const grewMoreThanOthers = added(sharesOf(times, "base"), sharesOf(times, "head"), risk).low > 0;
    return low2 > 0 && (grewMoreThanOthers || estimate > total.change.estimate / 2);
  };
  const listed = all.map((times) => ({ times, base: mean(times.base), head: mean(times.head) })).sort((a, b) => b.head - b.base - (a.head - a.base)).slice(0, MOST_LISTED);
  const suspects = listed.map(({ times }) => ({ times, own: added(timeBefore(times, all, risk), times.head, alpha) })).filter(({ own }) => own.estimate >= least).sort((a, b) => b.own.estimate - a.own.estimate);
  const firstUnproved = suspects.findIndex(({ times, own }) => !isProved(times, own));
  const proved = suspects.slice(0, firstUnproved < 0 ? void 0 : firstUnproved).map(({ times }) => times);
  const functions = listed.map(({ times, base, head }) => ({
    frame: times.frame,
    base,
    head,
    change: added(times.base, times.head, alpha),
    standsOut: proved.includes(times) || void 0
  }));
  const { low, high } = total.change;
  const half = (slowdown ?? 0) / 2;
  const isTimedAsCpu = slowdown !== void 0 && addedCpu >= half;
  const isUnseen = isTimedAsCpu && high < Math.min(half, addedCpu / 2);
  const named = functions.filter((each) => each.standsOut).slice(0, MOST_NAMED);
  if (named.length > 0) {
    const isSettled = sum(named.map(({ change }) => change.estimate)) >= Math.min(half, high / 2);
    return { total, functions, finding: "functions", isUnseen, isSettled };
  }
  if (isUnseen) return { total, functions, finding: "unclear", isUnseen, isSettled: true };
  const isCpuTime = isTimedAsCpu || low > 0 && total.change.estimate >= least;
  if (slowdown !== void 0 && high < half && !isCpuTime)
    return { total, functions, finding: "waiting", isSettled: true };
  return { total, functions, finding: low > 0 ? "spread" : "unclear", isSettled: false };
}
function slowdownWithoutCrowding({ base }, { slowdown, cpuShare }) {
  return slowdown && cpuShare && base ? Math.min(slowdown, cpuShare * mean(base.map(amountIn))) : slowdown;
}
function compareProfiles(sides, timed, risk) {
  const plain = compareFunctions(sides, timed, risk);
  const [largest = 0, whole = 0] = [plain.functions[0]?.change?.estimate, plain.total.change?.estimate];
  if (plain.isSettled || timed.slowdown === void 0 || largest >= whole / 2) return plain;
  const byCallers = compareFunctions(chargedToCallers(sides), timed, risk);
  return byCallers.isSettled && byCallers.finding === "functions" ? { ...byCallers, withBuiltIns: true } : plain;
}

// src/study/methods/profile/questions.ts
var FEWEST_REPEATS = 3;
var FIRST_LOOK = 6;
var MOST_PAIRS = { regressed: 48, otherwise: 12 };
var LEAD_SHARE = 25;
function planOf({ benchmark, lineup, regression, measure: measure2, costlySeconds: costlySeconds2, sharesLaunches }) {
  const common = { ...exactly(FEWEST_REPEATS), inRounds: false, amountAfter: () => ({ iterations: 1 }) };
  if (lineup.sides.length === 1) return common;
  if (costlySeconds2 !== void 0 && measure2 !== "instructions")
    return { ...common, ...exactly(isMemory(measure2) ? FEWEST_BLOCKS : MOST_PAIRS.otherwise) };
  if (sharesLaunches && measure2 === "time") return { ...common, ...exactly(FIRST_LOOK) };
  const mostBlocks = MOST_PAIRS[regression > 0 ? "regressed" : "otherwise"];
  const [fewestBlocks, firstLook] = measure2 === "instructions" ? [FEWEST_REPEATS, FEWEST_REPEATS] : [FEWEST_BLOCKS, FIRST_LOOK];
  return { ...common, fewestBlocks, mostBlocks, mostSeconds: benchmark.budget, firstLook };
}
function judge(trial, share) {
  const task = trial.design.task;
  const takenOn = (side) => (trial.observations(side).get(task.name) ?? []).flatMap(({ recordings }) => recordings[0]?.profile ?? []);
  const [base = [], head = []] = [BASE, HEAD].map(takenOn);
  const last = head.at(-1);
  if (!last || trial.failures.size > 0 || head.length < FEWEST_REPEATS) return void 0;
  const sides = {
    base: base.length > 0 ? base.map(({ repeat }) => repeat) : void 0,
    head: head.map(({ repeat }) => repeat)
  };
  const timed = slowdownWithoutCrowding(sides, task);
  const slowdown = timed && timed / (task.isLatency ? last.concurrency : 1);
  const comparison = compareProfiles(
    isMemory(task.measure) ? chargedToRepository(sides) : sides,
    { ...task, slowdown },
    2 * share * alphaFor(1)
  );
  return { ...comparison, sides, slowdown, profiler: last.profiler };
}
function deservesOvertime(trial) {
  const { fewestBlocks, mostSeconds = Number.POSITIVE_INFINITY } = trial.plan;
  const blocks = trial.blocks();
  if (trial.seconds < mostSeconds || blocks < fewestBlocks || blocks >= MOST_PAIRS.otherwise) return false;
  const lead = judge(trial, LEAD_SHARE);
  return lead?.profiler === "jfr" && lead.finding === "functions";
}
var Causes = class {
  trials;
  title;
  #answers = /* @__PURE__ */ new Map();
  constructor(study, tasks) {
    this.title = `Profiling ${someNames(tasks.map(({ name }) => name)).replaceAll("`", "")}`;
    this.trials = tasks.map(
      (task) => new Trial(study, { ...task.lineup, benchmark: task.benchmark, plan: planOf(task), method: profile.name, task })
    );
  }
  open(trial) {
    if (!this.#answers.has(trial) && deservesOvertime(trial))
      trial.plan = { ...trial.plan, fewestBlocks: trial.blocks() + 1 };
    return this.#answers.has(trial) ? [] : [{ method: profile.name, lead: 0 }];
  }
  look(trial, _method, share) {
    const answer = judge(trial, share);
    if (answer?.isSettled) this.#answers.set(trial, answer);
  }
  /** Nothing when its trial failed, or had too few repeats. */
  answerOf(trial) {
    return this.#answers.get(trial) ?? judge(trial, trial.looks(profile.name).remainingShare);
  }
};

// src/verdict/profile/dependency-times.ts
var HOLDS = {
  npm: (dependency, library) => library.startsWith(`${dependency}/`),
  cargo: (dependency, library, symbol) => /^([^/]+?)(?:-\d+\.\d+\.\d[^/]*)?\//.exec(library)?.[1] === dependency || /^<*(\w+)::/.exec(symbol)?.[1] === dependency.replaceAll("-", "_"),
  go(dependency, library, symbol) {
    const folder = library.replace(/!([a-z])/g, (_, letter) => letter.toUpperCase());
    const rests = [folder, symbol.replaceAll("%2e", ".")].map((text) => text.split(dependency, 2));
    return rests.some(([before, after = ""]) => before === "" && /^(?:[@.]|\/(?!v\d+[@./]))/.test(after));
  },
  python(dependency, library) {
    const module = pythonName(/^_?(\w*)/.exec(library)?.[1] ?? "");
    return module !== "" && [module, `py${module}`, `python-${module}`, `${module}-py`].includes(dependency);
  }
};
function dependencyTimes({ base, head }, changes) {
  if (!base || changes.length === 0) return [];
  const longestFirst = changes.toSorted((a, b) => b.name.length - a.name.length);
  const holders = /* @__PURE__ */ new Map();
  const holderOf = (frame) => {
    const [key, library] = [functionKey(frame), frame.isOwn ? "" : frame.file];
    if (!holders.has(key))
      holders.set(key, longestFirst.find(({ name, ecosystem }) => HOLDS[ecosystem](name, library, frame.name))?.name);
    return holders.get(key);
  };
  const byDependency = (repeat) => repeat.map(({ frames, amount }) => {
    const innermost = frames.findLast((frame) => frame.isOwn || holderOf(frame) !== void 0);
    const name = innermost && holderOf(innermost);
    return { frames: [name === void 0 ? UNATTRIBUTED : { name, file: name }], amount };
  });
  const sides = { base: base.map(byDependency), head: head.map(byDependency) };
  return compareProfiles(sides, {}, alphaFor(1)).functions.flatMap(
    ({ frame, change, standsOut }) => standsOut && change ? { name: frame.name, change } : []
  );
}

// src/verdict/profile/symbols.ts
var NAMELESS = /^(\[unknown\]|\?+|0x[0-9a-f]+)$/i;
function shareWithoutSymbols(stacks, profiler) {
  const isNameless = (name = "") => name === NO_SYMBOL || NAMELESS.test(name) || name === UNATTRIBUTED.name && profiler !== "node";
  const share = amountIn(stacks.filter(({ frames }) => isNameless(frames.at(-1)?.name))) / amountIn(stacks);
  return share > 0.5 ? share : void 0;
}

// src/app/steps/describe-profile.ts
function lacksLines({ head }) {
  const own = head.flatMap(({ frames }) => frames.filter(({ isOwn }) => isOwn));
  return own.length > 0 && own.every(({ line }) => line === void 0);
}
function unseenText(name, profiler, measure2) {
  if (measure2 === "time")
    return `The added CPU time of \`${name}\` is in a process or thread that the profiler \`${profiler}\` does not see. Choose another with "profiler".`;
  const seen = `The profile of \`${name}\` shows less than half of what was added.`;
  return measure2 === "peak" || measure2 === "retained" ? `${seen} The rest may be garbage that awaits collection, or memory that \`${profiler}\` does not see.` : seen;
}
async function describeProfile({ root, env }, { name, per, measure: measure2, service }, { sides, profiler, total, slowdown, finding, functions, isUnseen, withBuiltIns }, base, changes) {
  const { placeFunctions } = await import("./place-functions-RCQ5QOVM.js");
  const meanOf = ({ base: base2, head }) => ({
    benchmark: name,
    base: base2 && meanStacks(base2),
    head: meanStacks(head)
  });
  const stacks = meanOf(sides);
  const compared = isMemory(measure2) ? meanOf(chargedToRepository(sides)) : stacks;
  const { unit } = TERMS[measure2];
  const unplaced = `The profile of \`${name}\` has no lines, and counts inlined functions as their callers. ${HOW_TO_GET_LINES}`;
  const dependencies = dependencyTimes(sides, changes);
  const profile2 = {
    benchmark: name,
    service,
    profiler,
    measure: measure2,
    unit,
    per,
    repeats: sides.head.length,
    total,
    slowdown,
    finding,
    withoutSymbols: shareWithoutSymbols(compared.head, profiler),
    functions: await placeFunctions({ cwd: root, env }, functions, compared, sides.base && base, isMemory(measure2)),
    dependencies: dependencies.length > 0 ? dependencies : void 0,
    notes: [
      ...isUnseen ? [info("cpu-time-unseen", unseenText(name, profiler, measure2))] : [],
      ...["perf", "callgrind", "dhat"].includes(profiler) && lacksLines(stacks) ? [info("no-debug-information", unplaced)] : []
    ]
  };
  return { profile: profile2, sides, withBuiltIns, stacks };
}

// src/app/steps/profiling.ts
var MOST_PROFILES = { asked: 20, unasked: 3 };
function profileChoice(flag, { PACENOTE_PROFILE: value = "" }) {
  if (flag !== void 0 || value === "") return flag;
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
  throw new InputError("PACENOTE_PROFILE is neither true nor false. Set it to one of them, or unset it.");
}
function tooCostly({ costlySeconds: costlySeconds2 }) {
  if (costlySeconds2 === void 0) return void 0;
  return `That would launch each side's server again, which takes ${formatSpan(costlySeconds2)}. Ask for it with --profile.`;
}
function planProfiles(choice, report, trials, explained) {
  if (choice === false) return [];
  const failing = withVerdict(report, "regressed");
  const rises = memoryRises(report).filter(
    ({ benchmark }) => !failing.some((each) => profiledNames(report.run, each.benchmark).includes(benchmark))
  );
  const regressed = [...failing, ...rises].filter(({ pairs }) => pairs !== void 0);
  const known = [...explained, ...tradesOf(report).map(({ benchmark }) => benchmark)];
  const wanted = chooseTasks(trials, regressed).filter(
    ({ name, measure: measure2, regression }) => choice || regression > 0 && !(measure2 === "time" && known.includes(name))
  );
  const most = MOST_PROFILES[choice ? "asked" : "unasked"];
  const tooMany = `Only ${most} benchmarks are profiled. Choose others with --only.`;
  const started = { memory: 0, other: 0 };
  const fits = ({ measure: measure2 }) => started[isMemory(measure2) ? "memory" : "other"]++ < most;
  return [...groupBy(wanted, ({ name, measure: measure2 }) => `${measure2} ${name}`).values()].map(([task]) => task).map((task) => ({
    ...task,
    obstacle: task.obstacle ?? (choice ? void 0 : tooCostly(task)) ?? (fits(task) ? void 0 : tooMany)
  }));
}
async function takeProfiles(context, study, tasks, base, changes) {
  const causes = new Causes(
    study,
    tasks.filter(({ obstacle }) => obstacle === void 0)
  );
  await study.pursue(causes);
  const [taken, notes] = [[], []];
  const lacking = tasks.flatMap((task) => task.obstacle === void 0 ? [] : { task, cause: task.obstacle });
  for (const trial of causes.trials) {
    const [task, answer, [failure]] = [trial.design.task, causes.answerOf(trial), trial.failures.values()];
    const cause = context.secrets.scrub(failure?.message ?? "The deadline came first. Raise --deadline.");
    if (answer) taken.push(await describeProfile(context, task, answer, base, changes));
    else if (failure instanceof ProfilerUnavailable) notes.push(caution("profiler-unavailable", cause));
    else lacking.push({ task, cause });
  }
  for (const [cause, group] of groupBy(lacking, (each) => each.cause)) {
    const what = group.every(({ task }) => isMemory(task.measure)) ? "memory profile" : "profile";
    const names = someNames([...new Set(group.map(({ task }) => task.name))]);
    notes.push(caution("not-profiled", `There is no ${what} of ${names}. ${cause}`));
  }
  return { taken, notes };
}
async function writeGraphs(taken, folder, notes) {
  const write = (file, text) => {
    const note = foreignFileNote(folder, file);
    if (note) notes.push(note);
    else writeResults(folder, { [file]: text });
    return note ? void 0 : file;
  };
  try {
    const { renderFlameGraphs } = await import("./page-NVTPHFYK.js");
    const { renderSpeedscope } = await import("./speedscope-OC7KIN6T.js");
    write(RESULT_FILES.speedscope, renderSpeedscope(taken));
    return write(RESULT_FILES.flameGraph, renderFlameGraphs(taken));
  } catch (error) {
    notes.push(caution("flame-graph-lost", `There is no flame graph. ${messageOf(error)}`));
    return void 0;
  }
}
async function withProfiles(report, { taken, notes: given }, folder) {
  const notes = [...given];
  const file = taken.length > 0 ? await writeGraphs(taken, folder, notes) : void 0;
  const profiles = taken.map(({ profile: profile2 }) => ({ ...profile2, file }));
  const added2 = withoutRepeats([...notes, ...profiles.flatMap((profile2) => profile2.notes)]);
  return { ...report, ...taken.length > 0 && { profiles }, notes: [...report.notes, ...added2] };
}

// src/app/steps/skip-untouched.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { realpathSync } from "node:fs";
import { basename as basename3, posix, relative as relative2 } from "node:path";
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
  if (config.file !== void 0 && files.changed.includes(posix.join(folder, basename3(config.file)))) return { config };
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
  /** `note` says what is still to come. Meanwhile a script on one of the `sides` may clean the checkout. */
  async keep(given, note, sides) {
    const write = (report) => this.#delivery.write({ ...report, notes: [...report.notes, note] }, this.#context.outFolder);
    await write(given);
    await write(await this.store(given));
    await sides.spareOwnFiles();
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
async function measure(measuring, head, run, { against, confirm, mayBeAlone }, ci) {
  const { context } = measuring.study;
  try {
    if (against === void 0) return await measureAlone(measuring, head.config, confirm !== false);
    const measureBeside2 = async () => {
      const base = await obtainBase(context, head, against === "base" ? await baseRef(context, run, ci) : against);
      if (isForPullRequest(ci) && sameCommit(run, base.commit).length > 0) throw notThePullRequest(base.commit, false);
      return measureAgainst(measuring, { config: head.config, run }, base);
    };
    return await (mayBeAlone ? besideOrAlone(measuring, head.config, against, measureBeside2) : measureBeside2());
  } catch (error) {
    if (error instanceof DeadlineReached) return invalidRun(head.config, [], error.message);
    throw error;
  }
}
function rerunOf(options, { benchmarks }, invoked, base) {
  const { config, command, only, format, warmup, iterations, budget, threshold, sameConfig } = options;
  if (typeof config === "object") return void 0;
  const flags = {
    against: base && shortCommit(base),
    "same-config": sameConfig,
    only,
    format,
    warmup,
    iterations,
    budget: budget && `${budget}s`,
    threshold: threshold === void 0 ? void 0 : `${scaled(threshold, 100)}%`
  };
  return rerunCommand("run", invoked, flags, command.length > 0 ? benchmarks.map(({ name }) => name) : []);
}
async function runBenchmarks(options, given) {
  const { command, only, shard, confirm, sameConfig, baseline: pinName, db, out } = options;
  const clock = startClock(options.deadline);
  const { config: written, source } = chooseConfig(given, command, options);
  const dealtFrom = (config2) => withShard(withOnly(config2, only), shard);
  const dealt = dealtFrom(written);
  const root = await repositoryRoot(given);
  const mayBeAlone = options.against === LAST_MEASURED;
  const named = mayBeAlone ? void 0 : options.against;
  if (options.against !== void 0 && pinName !== void 0)
    throw new InputError("Give --against or --baseline, not both.");
  if (named !== void 0 || confirm) {
    const flag = named === void 0 ? "--confirm" : "--against";
    requireRepository(root, flag);
    requireSeparateSides(dealt, root, flag, given.env);
  }
  const provider = await detectCi(given, given.token);
  const ci = provider?.context;
  const context = runContextFor(given, [dealt], { root, out, db, gitLogin: ci?.gitLogin });
  useBuildCache(context, options.buildCache, ci);
  const { secrets, outFolder } = context;
  const history = await History.open(context, options, provider, "write");
  const pin = await history.use((database) => resolvePin(context, pinName, database, dealt.suite));
  const origin = await startRun(context, { ...options, suite: dealt.suite }, { db, out }, ci);
  const started = { ...origin, renames: renamesIn(written) };
  const against = mayBeAlone ? await findLastMeasured(context, history, dealt, started, ci) : named;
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
  await checkInputs(config, given);
  prepareResultsFolder(outFolder);
  await clearLeftovers(context);
  const head = { config, source, sameConfig };
  const invoked = { cwd: given.cwd, root, configFile: source?.file };
  const delivery = new Delivery(provider, secrets);
  const profile2 = profileChoice(options.profile, context.env);
  const keeper = new VerdictKeeper(context, history, delivery);
  const judge2 = async (measuring) => {
    measuring.study.recall = (benchmarks2) => recallResults(context, history, { ...started, suite: ruled.baseSuite ?? started.suite, benchmarks: benchmarks2 }, ci);
    const taken = await measure(measuring, head, started, { against: base, confirm, mayBeAlone }, ci);
    await measuring.sides.spareOwnFiles();
    const moved = await checkMoves();
    const measured = moved.length > 0 ? invalidRun(config, moved) : taken;
    const { trials, evidence, doubts } = measured;
    if (!shard && !skipped) requireOnlyMatched(trials, HEAD);
    const { benchmarks, unrunnable } = partUnrunnable(measured.benchmarks, config.benchmarks);
    if (!isPicked && (shard?.index ?? 1) === 1) unrunnable.push(...ruled.unrunnable);
    const own = {
      ...started,
      dirty: started.dirty || doubts.some(({ code }) => code === "moved-checkout"),
      partial: isPicked || shard !== void 0 || void 0,
      skipped,
      launch: {
        ...launchSettings(config, secrets, rerunOf(options, config, invoked, evidence?.info?.commits[0])),
        pairable: against === void 0 && hasSeparateSides(config, root, given.env) || void 0
      },
      benchmarks
    };
    await delivery.attempt(() => writeSamples(outFolder, trials));
    const found = await delivery.attempt(
      () => history.use(
        (database) => findBaseline(context, database, { ...own, suite: ruled.baseSuite ?? own.suite }, pin, ci)
      )
    );
    const baseline = found ?? { kind: "history", runs: [], notes: [] };
    await inferInputs(context, baseline, own, config.benchmarks);
    const run = ruled.rules === "recorded" ? underRecordedRules(own, rulingRuns(baseline), options.threshold) : own;
    const check = (report2, pairs) => checkReport(context, assignment, report2, {
      baseline,
      evidence,
      trials: pairs?.trials ?? trials,
      doubts: [...early, ...doubts, ...pairs?.doubts ?? []],
      unrunnable
    });
    if (evidence) {
      const report2 = withRatios(await check(buildReport(run, withRecentValues(evidence, run, baseline.runs))));
      return { report: report2, trials, base: evidence.info?.commits[0] };
    }
    const first = buildReport(run, storedEvidence(run, baseline));
    const isChange = isForPullRequest(ci) || ruled.rules === "stricter";
    const doubted = confirm === false || mayBeAlone && base !== void 0 ? [] : needingPairs(first, baseline, isChange);
    if (doubted.length === 0) return { report: await check(first), trials };
    await keeper.keep(await check(first), UNCONFIRMED, measuring.sides);
    const isThorough = confirm === true || doubted.some(({ verdict }) => verdict === "regressed");
    const confirmed = await confirmInPairs(measuring, first, doubted, { head, measured, ci, isThorough });
    await measuring.sides.spareOwnFiles();
    return {
      ...confirmed,
      report: await check(confirmed.report, confirmed),
      trials: [...confirmed.trials, ...trials]
    };
  };
  const { report, profiles } = await holdingSamples(
    () => withStudy(context, clock, async (measuring) => {
      const judged = await judge2(measuring);
      const changes = await changedDependencies(context, judged.report, judged.base);
      const found = changes.length > 0 ? { ...judged.report, dependencyChanges: changes } : judged.report;
      const { report: report2, explained } = await withCalls(measuring.study, found, judged.trials);
      const tasks = planProfiles(profile2, report2, judged.trials, explained);
      if (tasks.length > 0) await keeper.keep(report2, UNPROFILED, measuring.sides);
      return { report: report2, profiles: await takeProfiles(context, measuring.study, tasks, judged.base, changes) };
    }).catch((error) => {
      throw keeper.explain(error);
    })
  );
  context.onEvent({ type: "measured" });
  return delivery.deliver(await withProfiles(await keeper.store(report), profiles, outFolder), options, outFolder);
}

export {
  runBenchmarks
};
