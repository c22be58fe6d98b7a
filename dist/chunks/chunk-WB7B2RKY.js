import {
  launchSettings,
  rerunCommand
} from "./chunk-RHODZVPF.js";
import {
  Delivery
} from "./chunk-SEDTJV25.js";
import {
  startRun
} from "./chunk-6FKXKHSE.js";
import {
  baseRef,
  byName,
  checkResults,
  findBase,
  findBaseline,
  findLineage,
  isClean,
  namesWith,
  resolvePin,
  storedEvidence,
  storedGrounds,
  withMissing
} from "./chunk-YBOUPJHY.js";
import {
  History
} from "./chunk-7FECYM2W.js";
import {
  ProfilerUnavailable
} from "./chunk-I2YRGQWE.js";
import {
  BASE,
  HEAD,
  OWN_CONFIG_ADVICE,
  baseVariant,
  configAtCommit,
  headFiles,
  headVariant,
  launchChanges,
  readCommitConfig,
  scriptsOf,
  sharedDatabases
} from "./chunk-LPQ6VPG5.js";
import {
  FEWEST_CHOSEN_BLOCKS,
  FEWEST_PAIRS,
  checkInputs,
  chooseConfig,
  clearLeftovers,
  hasSeparateSides,
  isTrialSettled,
  lfsStateOf,
  nameMatcher,
  pairedEvidence,
  readingFor,
  requireCommit,
  requireOnlyMatched,
  requireRepository,
  requireSeparateSides,
  resultPolicies,
  runContextFor,
  runExperiment,
  tallyOf,
  unstoppedScripts,
  withBenchmarks,
  withCheckout,
  withCheckouts,
  withOnly,
  withRecentValues,
  withShard
} from "./chunk-52D4FN6Y.js";
import {
  ignoredKey,
  loadConfig,
  textKeysOf
} from "./chunk-QWSKHNWQ.js";
import {
  foreignFileNote,
  prepareResultsFolder,
  writeResults,
  writeSamples
} from "./chunk-YWQVDC4N.js";
import {
  buildReport,
  comparisonsOf,
  withComparisons,
  without
} from "./chunk-SXIQCKHM.js";
import {
  alphaFor,
  alphaForRun
} from "./chunk-POD5YIZW.js";
import {
  detectCi
} from "./chunk-6JTCRRID.js";
import {
  BALANCED_PAIRS,
  holdingSamples,
  isInside,
  kindOf,
  realPathOf,
  secondsSince,
  withoutEvents
} from "./chunk-YS3OI6ID.js";
import {
  expand,
  pathIn,
  policyFor,
  wordsOf
} from "./chunk-UBXCGCEH.js";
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
} from "./chunk-F7HNFF3B.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  changeText
} from "./chunk-LN3INNNN.js";
import {
  causeIn,
  doubt,
  someNames
} from "./chunk-LAHEYH7S.js";
import {
  readTextFile
} from "./chunk-WW4YVNPW.js";
import {
  profiledNames
} from "./chunk-O52QSB6R.js";
import {
  temporaryFolderOf
} from "./chunk-3DTGXXYO.js";
import {
  RESULT_FILES,
  isResultFile
} from "./chunk-QTVSI6IQ.js";
import {
  LARGE_CHANGE,
  withVerdict
} from "./chunk-MT2JSGD7.js";
import {
  centralStatistic,
  failedBenchmark,
  findMetric,
  shortCommit
} from "./chunk-EDKGT7US.js";
import {
  caution,
  info,
  withoutRepeats
} from "./chunk-SBQJQ7A4.js";
import {
  InputError,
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

// src/app/steps/against.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/validity/shared-changes.ts
import { isDeepStrictEqual } from "node:util";
var ROOT_PATH = /\$(?:PACENOTE_ROOT|\{PACENOTE_ROOT\})"?\/([^\s"';&|)]+)/g;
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
function sharedSettings(written, { benchmarks }, onlyCommands) {
  if (!written.base) return [];
  const keys = [...new Set(benchmarks.map(({ key }) => key))].filter((key) => written.base?.benchmarks?.[key]);
  const sharedOf = (file) => new Map([...onlyCommands ? [] : launchSettings2(file, keys), ...commandSettings(file, keys)]);
  const before = sharedOf(written.base);
  return [...sharedOf(written.head)].filter(([name, value]) => !isDeepStrictEqual(value, before.get(name))).map(
    ([name]) => `"${name}" differs from the base's config, but both sides use the head's, so that change is not measured. To compare such settings, keep them in a script that the config runs.`
  );
}
function pathsThroughRoot({ launch, benchmarks }) {
  const variables = [launch, ...benchmarks].flatMap(({ env }) => Object.values(env));
  const texts = [launch.setup, launch.server?.run, ...benchmarks.map(({ command }) => command), ...variables];
  return [...new Set([...texts.join("\n").matchAll(ROOT_PATH)].map(([, path = ""]) => path))];
}
async function sharedFiles(context, config, commit) {
  const atRoot = { ...context, cwd: context.root };
  const changed = [];
  for (const path of pathsThroughRoot(config)) {
    const modified = ["--name-only", "--no-renames", "--diff-filter=M"];
    const committed = await askGit(atRoot, "diff", ...modified, commit, "HEAD", "--", path);
    if (committed || await askGit(atRoot, "status", "--porcelain", "--untracked-files=no", "--", path))
      changed.push(path);
  }
  return changed.map(
    (path) => `${path} differs from the base's, but $PACENOTE_ROOT gives both sides the head's, so that change is not measured. Give a committed file a relative path.`
  );
}
async function sharedChanges({ context, commit, configs, written, ownFailure }) {
  const relaunch = ownFailure === void 0 ? [] : [
    `The base failed with its own config, so it was launched again by the head's, and the change to the config is not measured. The cause: ${causeIn(context.secrets.scrub(ownFailure))}`
  ];
  const sentences = [
    ...relaunch,
    ...sharedSettings(written, configs.head, configs.base !== configs.head || relaunch.length > 0),
    ...await sharedFiles(context, configs.base, commit)
  ];
  return sentences.map((text) => doubt("shared-change", text));
}

// src/validity/check-sides.ts
async function checkSides(sides) {
  return [...await sharedChanges(sides), ...headFiles(sides), ...sharedDatabases(sides)];
}

// src/validity/shared-paths.ts
import { readdirSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
var OUTPUT_VARIABLES = ["CARGO_TARGET_DIR", "GOBIN", "VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT"];
var MOST_FILES_LOOKED_AT = 2e3;
function pathsHandedTo({ context, configs }, side) {
  const setup = scriptsOf(context, configs[side], side).find(({ name, benchmark }) => name === "setup" && !benchmark);
  if (!setup) return /* @__PURE__ */ new Map();
  const { text, env, own } = setup;
  const words = wordsOf(text).filter(({ role }) => role === "argument").map(pathIn);
  const named = [
    ...words.map((word) => [expand(word.replace(/^~(?=\/)/, "$HOME"), env), word]),
    ...[...Object.keys(own), ...OUTPUT_VARIABLES].map((variable) => [env[variable], `$${variable}`])
  ];
  const systems = [context.root, temporaryFolderOf(env), env.HOME ?? "/", "/tmp"].map(realPathOf);
  const isOwn = (path) => !/^\/(dev|proc|sys)(\/|$)/.test(path) && !systems.some((folder) => isInside(realPathOf(path), folder));
  return new Map(
    named.flatMap(
      ([path = "", name = ""]) => isAbsolute(path) && isOwn(path) && !/cache/i.test(name + path) ? [[resolve(path), name]] : []
    )
  );
}
function wasWrittenSince(top, time) {
  const queue = [top];
  for (const path of queue) {
    try {
      const status = statSync(path);
      if (status.mtimeMs > time || !status.isDirectory() && status.ctimeMs > time) return true;
      const room = MOST_FILES_LOOKED_AT - queue.length;
      if (status.isDirectory() && room > 0)
        queue.push(
          ...readdirSync(path).slice(0, room).map((name) => join(path, name))
        );
    } catch {
    }
  }
  return false;
}
function sharedPaths(sides, since) {
  if (since === void 0) return [];
  const ofHead = pathsHandedTo(sides, HEAD);
  return [...pathsHandedTo(sides, BASE)].filter(([path]) => ofHead.has(path) && wasWrittenSince(path, since)).map(
    ([, name]) => doubt(
      "shared-state",
      `Both sides' "setup" uses \`${name}\`, which was written again after the head was set up, so the sides may have run the same files. Put $PACENOTE_SIDE in that path, or keep it in each side's checkout.`
    )
  );
}

// src/app/steps/base-failure.ts
function baseFailure({ tallies, trials }) {
  const unstarted = trials.find(({ launchFailure, blocks }) => launchFailure?.variant === BASE && blocks.length === 0);
  if (unstarted) return unstarted.launchFailure?.error;
  const [base, head] = [tallyOf(tallies, BASE), tallyOf(tallies, HEAD)];
  if (base.benchmarks().some(({ state }) => state === "ok")) return void 0;
  return trials.filter(({ benchmark }) => head.benchmarksOf(benchmark).some(({ state }) => state === "ok")).flatMap(({ benchmark }) => base.benchmarksOf(benchmark))[0]?.error;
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
function whyNotOwn({ own, fault }, file) {
  if (own) return [];
  if (fault === void 0)
    return [info("base-without-config", `The base has no \`${file}\`, so the head's launched both sides.`)];
  return [
    caution("base-config-unusable", `The base's config cannot be used, so the head's launched both sides. ${fault}`)
  ];
}
async function withHeadConfig(base, ownFailure) {
  const { head } = base.sides.configs;
  const sides = { ...base.sides, configs: { base: head, head }, ownFailure };
  const variant = { ...baseVariant(head, base.commit), mayNotLaunch: true };
  return { ...base, variant, launchChanges: [], sides, doubts: await checkSides(sides), byHeadConfig: void 0 };
}
async function obtainBase(context, { config, source, sameConfig }, ref) {
  const commit = await requireCommit({ ...context, cwd: context.root }, ref, context.gitLogin);
  const found = await readCommitConfig(context, config, commit);
  const own = sameConfig ? void 0 : found.own;
  const changes = own && config.benchmarks.length > 0 ? launchChanges(own, config, context.secrets) : [];
  const differs = own !== void 0 && (changes.length > 0 || !isDeepStrictEqual2(own.launch.server, config.launch.server));
  const written = { base: found.written, head: source?.yaml.value() };
  const sides = { context, commit, configs: { base: own ?? config, head: config }, written };
  const mayNotLaunch = config.file !== void 0 && !sameConfig && !own;
  const base = {
    name: ref,
    commit,
    variant: { ...baseVariant(own ?? config, commit), mayNotLaunch, advice: differs ? OWN_CONFIG_ADVICE : void 0 },
    launchChanges: changes,
    sides,
    doubts: await checkSides(sides),
    notes: sameConfig || config.file === void 0 ? [] : whyNotOwn(found, config.file),
    byHeadConfig: differs ? (cause) => withHeadConfig(base, cause) : void 0
  };
  return base;
}
function isWantedOf({ focus }) {
  return ({ name }) => focus?.includes(name) ?? true;
}
async function measureInPairs(context, config, run, base, checkouts, profiling) {
  const { name, commit } = base;
  const alphaOf = (tallies2) => alphaForRun({ ...run, benchmarks: tallyOf(tallies2, HEAD).benchmarks() });
  const stoppingRule = (tallies2) => {
    const alpha = alphaOf(tallies2);
    return (trial) => isTrialSettled(tallies2, trial, [BASE, HEAD], alpha, isWantedOf(trial.benchmark));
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
  const doubts = [...base.doubts, ...sharedPaths(base.sides, checkouts[1].startedAt)];
  const first = pairedEvidence(measurement, [BASE, HEAD], { kind: "paired", name, runs: 1, commits: [commit] });
  const evidence = await withSecondLook(context, experiment, measurement, first, alphaOf(tallies));
  await profiling?.take(context, { ...experiment, tallies, pairing: { commit, evidence, alpha: alphaOf(tallies) } });
  return {
    tallies,
    doubts,
    evidence: { ...evidence, launchChanges: base.launchChanges, notes: () => base.notes },
    failure: baseFailure(measurement)
  };
}
function measureAgainst(context, config, run, base, profiling) {
  const isSame = base.commit === run.commit && !run.dirty;
  const text = `Comparing with ${shortCommit(base.commit)}${isSame ? ", which is this very commit" : ""}`;
  context.onEvent({ type: "step", text });
  return withCheckout(context, headVariant(config), async (head) => {
    const measureBeside = (other) => withCheckout(
      context,
      other.variant,
      (checkout) => measureInPairs(context, config, run, other, [head, checkout], profiling)
    );
    const first = await measureBeside(base);
    if (first.failure === void 0 || !base.byHeadConfig) return first;
    context.onEvent({ type: "step", text: "The base failed with its own config. Trying the head's" });
    return measureBeside(await base.byHeadConfig(first.failure));
  });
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
import { basename, join as join2, parse } from "node:path";

// src/validity/named-files.ts
import { relative, resolve as resolve2 } from "node:path";
function filesNamedBy({ text, env, cwd }, root) {
  const paths = wordsOf(text).map((word) => resolve2(cwd, expand(pathIn(word), env)));
  return fromTop(paths, root);
}
function inputFilesOf(benchmark, root) {
  return fromTop((kindOf(benchmark).inputFiles?.(benchmark) ?? []).map(realPathOf), root);
}
function fromTop(paths, root) {
  const top = realPathOf(root);
  return paths.filter((path) => isInside(top, path)).map((path) => relative(top, path));
}

// src/validity/edited-benchmarks.ts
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
  return new Map(files.slice(0, MOST_SOURCES).map((file) => [file, textOf(join2(context.root, file))]));
}
function namesData(text, file) {
  if (OF_FIXTURES.test(file)) return text.includes(parse(file).name);
  return DATA.test(file) && text.includes(basename(file));
}
async function editedBenchmarks(context, config, report, configOf) {
  const moved = [...namesWith(report, "regressed", "improved")];
  const [base] = report.baseline?.commits ?? [];
  if (moved.length === 0 || base === void 0) return [];
  const { root } = context;
  const isOurs = (file) => isResultFile(file.replace(/.*\//, "")) || /\.(ya?ml|md|sqlite)$/.test(file);
  const changed = await changedSince(context, base);
  const scripts = scriptsOf(context, config, HEAD);
  const namedBy = (benchmark) => scripts.filter((script) => script.benchmark?.name === benchmark?.name).flatMap((script) => filesNamedBy(script, root));
  const named = new Map(config.benchmarks.map((benchmark) => [benchmark.name, namedBy(benchmark)]));
  const claimed = new Set([...named.values(), namedBy(void 0)].flat());
  const dataIn = (text) => changed.filter((file) => !isOurs(file) && namesData(text, file));
  const sources = [...await sourcesIn(context, moved.flatMap(functionNamesIn))].map(([file, text]) => ({ file, text, edits: [...changed.includes(file) ? [file] : [], ...dataIn(text)] })).filter(({ edits }) => edits.length > 0);
  const fixturesOf = new Map(
    [...claimed].map((file) => [file, dataIn(textOf(join2(root, file))).filter((data) => OF_FIXTURES.test(data))])
  );
  const ownFiles = (result) => {
    const benchmark = configOf(result);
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

// src/validity/lfs-pointers.ts
import { join as join3 } from "node:path";
function lfsPointers(context, config) {
  const { root } = context;
  const named = [
    ...scriptsOf(context, config, HEAD).flatMap((script) => filesNamedBy(script, root)),
    ...config.benchmarks.flatMap((benchmark) => inputFilesOf(benchmark, root))
  ];
  const pointers = [...new Set(named)].filter((file) => lfsStateOf(join3(root, file)) === "pointer");
  if (pointers.length === 0) return [];
  const text = `The benchmarks read a Git LFS pointer in place of ${someNames(pointers)}. Run \`git lfs pull\` first, or give actions/checkout \`lfs: true\`.`;
  return [doubt("lfs-pointers", text)];
}

// src/validity/loosened-settings.ts
function hasTooFewPairs({ rounds }, { usesServer, amountIsSet, amount }) {
  return ((usesServer ? rounds : amountIsSet ? amount.iterations : void 0) ?? FEWEST_PAIRS) < FEWEST_PAIRS;
}
function loosenedSettings(base, head) {
  const found = head.benchmarks.flatMap((now) => {
    const before = base.benchmarks.find(({ name, kind }) => name === now.name && kind === now.kind);
    if (!before) return [];
    const isStarved = hasTooFewPairs(head, now) && !hasTooFewPairs(base, before);
    const rules = [
      ...kindOf(now).loosenings?.(before, now) ?? [],
      ...isStarved ? ["the count is now too low for any verdict"] : []
    ];
    return rules.map((rule) => ({ name: now.name, rule }));
  });
  return [...groupBy(found, ({ rule }) => rule)].map(
    ([rule, group]) => doubt(
      "loosened-rule",
      `For ${someNames(group.map(({ name }) => name))}, ${rule}, so it may pass where the base's config would fail it.`
    )
  );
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
    const text = `The checkout moved from \`${shortCommit(first)}\` to \`${shortCommit(other)}\` during the run, so the numbers may come from either commit, and are not used as a baseline. Run it again, and leave the checkout alone meanwhile.`;
    return [doubt("moved-checkout", text)];
  };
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
  const tools = configs.filter((config) => kindOf(config).readsResults && !config.only).map((config) => ({ config, results: report.run.benchmarks.filter(({ entry }) => entry === config.key) })).filter(({ results }) => results.length > 0 && results.every(({ state }) => state === "ok"));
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

// src/app/steps/base-rules.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
async function rulesAt(context, { whole, reading }, commit) {
  const { file, folder } = whole;
  try {
    const yaml = file && await configAtCommit(context, file, commit, textKeysOf(reading.kinds));
    return yaml ? loadConfig({ file, folder, yaml }, reading) : void 0;
  } catch (error) {
    if (error instanceof InputError) return void 0;
    throw error;
  }
}
function counterpartIn({ benchmarks }, benchmark) {
  const callOf = ({ command, cwd, env, prefix }) => [
    command,
    cwd,
    env,
    prefix
  ];
  const sameTool = (other) => kindOf(other).readsResults === true && isDeepStrictEqual3(callOf(other), callOf(benchmark));
  return benchmarks.find(({ name }) => name === benchmark.name) ?? benchmarks.find(sameTool);
}
function removedSince(rules, head) {
  return rules.benchmarks.filter((benchmark) => !counterpartIn(head, benchmark));
}
function policiesUnder(rules, head, run) {
  const policies = new Map(
    [...groupBy(run.benchmarks, ({ entry, name }) => entry ?? name)].flatMap(([entry, results]) => {
      const own = head.benchmarks.find(({ name }) => name === entry);
      const theirs = own && rules && counterpartIn(rules, own);
      if (!theirs) return [];
      const policyOf = kindOf(theirs).readsResults ? resultPolicies(theirs, results) : ({ name }) => policyFor(theirs, name);
      return results.map((result) => [result.name, policyOf(result)]);
    })
  );
  return ({ name }) => policies.get(name);
}

// src/app/steps/check-validity.ts
async function hasBase({ namesBase, history }, { suite }) {
  return namesBase || history.use((database) => database.headers(suite).some(isClean));
}
async function requirePullRequest(context, assignment, run) {
  const { ci } = assignment;
  const { commit, dirty } = run;
  if (commit === null || !(ci?.pullRequest ?? ci?.mergeGroup) || commit === ci?.pullRequest?.headCommit) return [];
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
async function pairedFooting(context, assignment, run, evidence) {
  const { whole, config, isPicked } = assignment;
  const [commit = ""] = evidence.info?.commits ?? [];
  const rules = await rulesAt(context, assignment, commit);
  const measured = evidence.latest?.benchmarks ?? [];
  const removed = (!rules || isPicked || (run.shard?.index ?? 1) > 1 ? [] : removedSince(rules, whole)).map(
    ({ name, policy }) => ({ name, state: "ok", metrics: [], policy, notes: [] })
  );
  return {
    grounds: { evidence, earlier: byName([{ benchmarks: measured }]), basePolicy: policiesUnder(rules, whole, run) },
    expected: [...measured, ...removed],
    doubts: [...sameCommit(run, commit), ...rules ? loosenedSettings(rules, config) : []]
  };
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
async function storedFooting(context, assignment, run, baseline) {
  const isShard = run.shard !== void 0 && !assignment.isPicked;
  const grounds = storedGrounds(run, baseline, assignment.reading.overrides.threshold);
  const commit = baseline.kind === "history" && baseline.runs.at(-1)?.commit;
  const rules = commit ? await rulesAt(context, assignment, commit) : void 0;
  const written = policiesUnder(rules, assignment.whole, run);
  return {
    grounds: { ...grounds, basePolicy: (result) => written(result) ?? grounds.basePolicy(result) },
    expected: isShard ? await expectedOfShard(context, assignment, run) : [],
    doubts: []
  };
}
async function beginValidityCheck(context, assignment, started) {
  const { config } = assignment;
  const [early, checkCheckout] = await Promise.all([
    requirePullRequest(context, assignment, started),
    watchCheckout(context)
  ]);
  return async (given, { baseline, evidence, doubts: ofSides = [] }) => {
    const moved = await checkCheckout();
    const run = moved.length > 0 ? { ...given.run, dirty: true } : given.run;
    const { grounds, expected, doubts } = evidence ? await pairedFooting(context, assignment, given.run, evidence) : await storedFooting(context, assignment, run, baseline);
    const report = withUnmatchedRules(withMissing({ ...given, run }, expected), config.benchmarks);
    const entries = new Map(run.benchmarks.map(({ name, entry = name }) => [name, entry]));
    const configOf = (result) => config.benchmarks.find(({ name }) => name === entries.get(result));
    const resultsOf = (benchmarks) => [...entries].flatMap(([result, entry]) => benchmarks.some(({ name }) => name === entry) ? result : []);
    const known = [
      ...early,
      ...moved,
      ...doubts,
      ...ofSides,
      ...lfsPointers(context, config),
      ...unstoppedScripts(config, resultsOf),
      ...await editedBenchmarks(context, config, report, configOf)
    ];
    return checkResults(
      report,
      grounds,
      known.map((each) => ({ ...each, text: context.secrets.scrub(each.text) }))
    );
  };
}

// src/app/steps/confirm.ts
import { setMaxListeners } from "node:events";
var SAMPLING_SECONDS = 120;
var MOST_SECONDS = 300;
function counterpart(first, second) {
  const find = (wanted) => second.comparisons.find(
    ({ benchmark, metric, statistic }) => benchmark === first.benchmark && metric === first.metric && statistic === wanted
  );
  return find(first.statistic) ?? (first.statistic === "mean" ? find("p50") : void 0);
}
function leansTheSameWay(first, { verdict, change, threshold = 0 }) {
  if (verdict !== "inconclusive") return false;
  if (!change || !first.change) return true;
  return change.estimate / first.change.estimate >= 0.5 && Math.abs(change.estimate) >= threshold;
}
function benchmarksBehind(doubted, { head, tally, isAskedFor }) {
  const names = new Set(doubted.map(({ benchmark }) => benchmark));
  const configs = head.config.benchmarks.flatMap((config) => {
    const focus = tally.benchmarksOf(config).flatMap(({ name }) => names.has(name) ? name : []);
    if (focus.length === 0) return [];
    return !isAskedFor && kindOf(config).canFocus?.(config) ? { ...config, focus } : config;
  });
  if (isAskedFor) return configs;
  return configs.map((config) => ({ ...config, budget: Math.min(config.budget, SAMPLING_SECONDS / configs.length) }));
}
async function measureAgain(context, report, doubted, confirming) {
  const { head, ci, isAskedFor } = confirming;
  const { run, baseline } = report;
  const isPinned = baseline?.kind !== "history";
  const [measured] = baseline?.commits ?? [];
  if (isPinned && measured === void 0) throw new InputError("The baseline does not say which commit it is from.");
  const config = { ...head.config, benchmarks: benchmarksBehind(doubted, confirming) };
  requireSeparateSides(config, context.root, "Measuring in pairs", context.env);
  const hasOwnBase = !isPinned && (ci?.pullRequest ?? ci?.mergeGroup) !== void 0;
  const ref = (hasOwnBase ? void 0 : measured) ?? await baseRef(context, run, ci);
  const base = await obtainBase(context, { ...head, config }, ref);
  if (base.doubts[0]) throw new InputError(base.doubts[0].text);
  if (!isAskedFor && base.commit === run.commit && !run.dirty) throw new InputError("The base is this very commit.");
  const onlyByOwnConfig = { ...base, byHeadConfig: void 0 };
  const { tallies, evidence, doubts } = await measureAgainst(
    context,
    config,
    run,
    onlyByOwnConfig,
    confirming.profiling
  );
  if (doubts[0]) throw new InputError(doubts[0].text);
  return buildReport({ ...run, benchmarks: tallyOf(tallies, HEAD).benchmarks() }, evidence);
}
async function tryAgain(context, report, doubted, confirming) {
  const deadline = new AbortController();
  const late = new InputError(
    `It was not done within ${formatSpan(MOST_SECONDS)}. --confirm waits for as long as it takes.`
  );
  const timer = confirming.isAskedFor ? void 0 : setTimeout(() => deadline.abort(late), MOST_SECONDS * 1e3);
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
async function confirmInPairs(context, report, confirming) {
  const doubted = report.comparisons.filter(
    ({ verdict, suspect }) => suspect || confirming.isAskedFor && verdict === "regressed"
  );
  if (doubted.length === 0 || !confirming.isAskedFor && report.run.commit === null) return report;
  const stands = (cause) => caution("unconfirmed", `It could not be confirmed, so the history's verdict stands. ${cause}`);
  const second = await tryAgain(context, report, doubted, confirming);
  if (second instanceof InputError)
    return { ...report, notes: [...report.notes, stands(context.secrets.scrub(second.message))] };
  const base = shortCommit(second.baseline?.commits[0] ?? "");
  const comparisons = report.comparisons.map((first) => {
    if (!doubted.includes(first)) return first;
    const again = counterpart(first, second);
    if (again?.pairs === void 0 || leansTheSameWay(first, again)) {
      const cause = again?.notes[0]?.text ?? second.run.benchmarks.find(({ error }) => error)?.error ?? "The base does not have it.";
      const seen = again?.change ? `Beside \`${base}\` it was ${changeText(again)}, but not clearly. ` : "";
      return { ...first, notes: [...first.notes, stands(seen + cause)] };
    }
    const note = info(
      "measured-again",
      `The history suggested ${changeText(first)}, so it was measured again beside \`${base}\`. This is that result.`
    );
    return { ...again, recent: first.recent, notes: [note, ...again.notes] };
  });
  return withComparisons({ ...report, launchChanges: second.launchChanges }, comparisons);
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
    const comparisons = pairing && comparisonsOf({ benchmarks: [result, ...steps], partial: true }, pairing.evidence, pairing.alpha);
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
  constructor(choice, env) {
    this.#choice = choice ?? choiceIn(env);
  }
  /** Never throws. An interrupt only ends it, and is left for the caller to notice. */
  async take(context, measured) {
    const isAskedFor = this.#choice === true;
    if (this.#choice === false || !isAskedFor && !measured.pairing) return;
    const tasks = chooseTasks(measured).filter(({ regression }) => isAskedFor || regression > 0);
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
      const { takeProfile } = await import("./take-profile-BZT7L5QP.js");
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
  if (!ci || !(ci.pullRequest ?? ci.mergeGroup) || !config.benchmarks.some(({ paths }) => paths)) return { config };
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

// src/app/run.ts
async function measure(context, head, run, against, ci, profiling) {
  const { config } = head;
  if (against === void 0) {
    const { benchmarks, rounds } = config;
    return withCheckouts(context, [headVariant(config)], async (checkouts) => {
      const { tallies } = await runExperiment(context, { checkouts, benchmarks, rounds });
      await profiling.take(context, { checkouts, benchmarks, tallies });
      return { tallies };
    });
  }
  const base = await obtainBase(context, head, against === "base" ? await baseRef(context, run, ci) : against);
  if ((ci?.pullRequest ?? ci?.mergeGroup) && sameCommit(run, base.commit).length > 0)
    throw notThePullRequest(base.commit, false);
  return measureAgainst(context, config, run, base, profiling);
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
  const { config: whole, source } = chooseConfig(given, command, options);
  const dealt = withShard(withOnly(whole, only), shard);
  const root = await repositoryRoot(given);
  if (against !== void 0 && pinName !== void 0) throw new InputError("Give --against or --baseline, not both.");
  if (against !== void 0 || confirm) {
    const flag = against === void 0 ? "--confirm" : "--against";
    requireRepository(root, flag);
    requireSeparateSides(dealt, root, flag, given.env);
  }
  const ci = await detectCi(given, given.token);
  const context = runContextFor(given, [dealt], { root, out, db, gitLogin: ci?.context.gitLogin });
  const { secrets, outFolder } = context;
  const history = await History.open(context, options, ci, "write");
  const pin = await history.use((database) => resolvePin(context, pinName, database, dealt.suite));
  const origin = { ...options, suite: dealt.suite };
  const started = await startRun(context, origin, { db, out }, ci?.context);
  const { config, skipped } = await skipUntouched(context, dealt, started, ci?.context);
  const base = skipped && config.benchmarks.length === 0 ? void 0 : against;
  const isPicked = only !== void 0 || command.length > 0;
  const namesBase = (against ?? pinName) !== void 0;
  const reading = readingFor(given, options);
  const assignment = { whole, config, reading, isPicked, namesBase, history, ci: ci?.context };
  const checkValidity = await beginValidityCheck(context, assignment, started);
  await checkInputs(config);
  prepareResultsFolder(outFolder);
  await clearLeftovers(context);
  const head = { config, source, sameConfig };
  const delivery = new Delivery(ci, secrets);
  const profiling = new Profiling(options.profile, context.env);
  const report = await holdingSamples(async () => {
    const { tallies, evidence, doubts } = await measure(context, head, started, base, ci?.context, profiling);
    if (!shard && !skipped) requireOnlyMatched(config, tallyOf(tallies, HEAD));
    const run = {
      ...started,
      partial: isPicked || shard !== void 0 || void 0,
      skipped,
      launch: {
        ...launchSettings(config, secrets, rerunOf(options, config, evidence?.info?.commits[0])),
        pairable: against === void 0 && hasSeparateSides(config, root, given.env) || void 0
      },
      benchmarks: tallyOf(tallies, HEAD).benchmarks()
    };
    await delivery.attempt(() => writeSamples(outFolder, tallies));
    const found = await delivery.attempt(
      () => history.use((database) => findBaseline(context, database, run, pin, ci?.context))
    );
    const baseline = found ?? { kind: "history", runs: [], notes: [] };
    if (evidence) {
      const paired = buildReport(run, withRecentValues(evidence, run, baseline.runs));
      return withRatios(await checkValidity(paired, { baseline, evidence, doubts }));
    }
    const first = buildReport(run, storedEvidence(run, baseline));
    const confirming = {
      head,
      tally: tallyOf(tallies, HEAD),
      ci: ci?.context,
      isAskedFor: confirm === true,
      profiling
    };
    return checkValidity(confirm === false ? first : await confirmInPairs(context, first, confirming), { baseline });
  });
  context.signal.throwIfAborted();
  context.onEvent({ type: "measured" });
  report.run.notes.push(...withoutRepeats(secrets.scrubNotes(context.notes)));
  await delivery.attempt(() => history.store([report.run]));
  report.notes.unshift(...history.notes);
  return delivery.deliver(await profiling.addTo(report, outFolder), options, outFolder);
}

export {
  runBenchmarks
};
