import {
  startRun
} from "./chunk-TLCFRBHP.js";
import {
  requireFormat
} from "./chunk-SYBVQF3D.js";
import {
  underNamesOf
} from "./chunk-7UOA5DUX.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import {
  contentId,
  parseResultFile,
  parseResults,
  requireDirection,
  storableBenchmarks
} from "./chunk-R6YOUM7E.js";
import {
  DEFAULT_SUITE
} from "./chunk-X6YAAE4T.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  info,
  readNote
} from "./chunk-SBQJQ7A4.js";

// src/app/steps/read-results.ts
var LATEST_RUNS_SEARCHED = 5;
function nameOfSource(source) {
  return typeof source === "string" ? source : "the given results";
}
function parseSource(context, source, format) {
  requireFormat(format);
  const secrets = secretsIn(context);
  if (typeof source === "string") return parseResultFile(source, format, context.cwd, secrets);
  return parseResults(JSON.stringify(source), nameOfSource(source), format, secrets);
}
function parseJudgedSource(context, source, format) {
  const parsed = parseSource(context, source, format);
  if (parsed.kind === "results") requireDirection(parsed.results.benchmarks(), nameOfSource(source));
  return parsed;
}
async function originOfFiles(context, given, ownFiles, ci) {
  const origin = await startRun(context, { ...given, suite: given.suite ?? DEFAULT_SUITE }, ownFiles, ci);
  return given.commit === void 0 ? origin : { ...origin, dirty: false, notes: [] };
}
function runFromResults(results, origin) {
  const benchmarks = storableBenchmarks(results);
  const { suite, commit, testbed, pullRequest, offDefaultBranch, dirty } = origin;
  const id = contentId([suite, commit, testbed.id, pullRequest ?? offDefaultBranch, dirty, benchmarks]);
  return { ...origin, id, benchmarks, notes: [...origin.notes, ...results.notes().map(readNote)] };
}
function suiteHolding(database, run) {
  const names = new Set(run.benchmarks.map(({ name }) => name));
  const holders = [...new Set(database.headers().map(({ suite }) => suite))].filter(
    (suite) => database.headers(suite).slice(-LATEST_RUNS_SEARCHED).some(({ id }) => underNamesOf(run, database.load(id)).benchmarks.some(({ name }) => names.has(name)))
  );
  if (holders.length <= 1 || holders.includes(DEFAULT_SUITE)) return holders.length === 1 ? holders[0] : void 0;
  throw new InputError(
    `Several suites hold these benchmarks: ${holders.map((suite) => `"${suite}"`).join(", ")}. Choose one with --suite.`
  );
}
async function runInItsSuite(results, origin, chosenSuite, history) {
  const run = runFromResults(results, origin);
  const suite = chosenSuite ?? await history.use((database) => suiteHolding(database, run)) ?? run.suite;
  if (suite === run.suite) return run;
  const note = info(
    "suite-chosen",
    `The suite is \`${suite}\`, which already holds these benchmarks. --suite chooses another.`
  );
  return runFromResults(results, { ...origin, suite, notes: [...origin.notes, note] });
}
function onlyRun(runs, path) {
  const [run, second] = runs;
  if (run && !second) return run;
  throw new InputError(
    `${path} is a history of ${runs.length} runs. Store it with "pacenote import", then compare with the history.`
  );
}
function runFromFile(parsed, path, origin) {
  if (parsed.kind === "results") return runFromResults(parsed.results, origin);
  return { ...onlyRun(parsed.runs, path), suite: origin.suite };
}

export {
  nameOfSource,
  parseSource,
  parseJudgedSource,
  originOfFiles,
  runFromResults,
  runInItsSuite,
  onlyRun,
  runFromFile
};
