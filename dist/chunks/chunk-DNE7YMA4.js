import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  FORMAT_NAMES,
  contentId,
  parseResultFile,
  startRun,
  storableBenchmarks
} from "./chunk-CT4GAL54.js";
import {
  DEFAULT_SUITE
} from "./chunk-Q3Y3VNFB.js";
import {
  underCurrentNames
} from "./chunk-WCUI3KF2.js";
import {
  suggest
} from "./chunk-TQTOGI7N.js";
import {
  Secrets
} from "./chunk-BFZRCQYW.js";
import {
  InputError
} from "./chunk-7667IPTE.js";
import {
  UNKNOWN_TESTBED
} from "./chunk-5OSLVOOU.js";

// src/commands/read-results.ts
var LATEST_RUNS_SEARCHED = 5;
function parseFile(path, { format }) {
  if (format !== void 0 && !FORMAT_NAMES.includes(format))
    throw new InputError(`--format: unknown format "${format}". ${suggest(format, FORMAT_NAMES)}`);
  return parseResultFile(path, format);
}
async function originOfFiles(paths, options, ci) {
  const own = { ...options, inputs: paths };
  const origin = await startRun(options.suite ?? DEFAULT_SUITE, own, ci);
  return options.commit === void 0 ? origin : { ...origin, dirty: false, notes: [] };
}
function withoutSecrets(benchmarks) {
  const secrets = new Secrets(process.env);
  return benchmarks.map((benchmark) => ({
    ...benchmark,
    name: secrets.scrub(benchmark.name),
    error: benchmark.error && secrets.scrub(benchmark.error)
  }));
}
function runFromResults(results, origin) {
  const benchmarks = withoutSecrets(storableBenchmarks(results));
  const { suite, commit, testbed, pullRequest, dirty } = origin;
  const id = contentId([suite, commit, testbed.id, pullRequest, dirty, benchmarks]);
  return { ...origin, id, benchmarks, notes: [...origin.notes, ...results.notes()] };
}
function suiteHolding(database, benchmarks) {
  const names = new Set(benchmarks.map(({ name }) => name));
  const renamed = underCurrentNames(benchmarks);
  const holders = [...new Set(database.headers().map(({ suite }) => suite))].filter(
    (suite) => database.headers(suite).slice(-LATEST_RUNS_SEARCHED).some(({ id }) => renamed(database.load(id)).benchmarks.some(({ name }) => names.has(name)))
  );
  if (holders.length <= 1 || holders.includes(DEFAULT_SUITE)) return holders.length === 1 ? holders[0] : void 0;
  throw new InputError(
    `Several suites hold these benchmarks: ${holders.map((suite) => `"${suite}"`).join(", ")}. Choose one with --suite.`
  );
}
async function runInItsSuite(results, origin, options, history) {
  const run = runFromResults(results, origin);
  const suite = options.suite ?? await history.use((database) => suiteHolding(database, run.benchmarks)) ?? run.suite;
  if (suite === run.suite) return run;
  const note = `The suite is \`${suite}\`, which already holds these benchmarks. --suite chooses another.`;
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
async function readComparedRuns(basePath, headPath, options, history, ci) {
  const base = basePath === void 0 ? void 0 : parseFile(basePath, options);
  const head = parseFile(headPath, options);
  const givenBase = base?.kind === "runs" ? onlyRun(base.runs, basePath ?? "") : void 0;
  let run;
  if (head.kind === "runs") {
    const read = onlyRun(head.runs, headPath);
    run = { ...read, suite: options.suite ?? read.suite };
  } else {
    const origin = { ...await originOfFiles([], options, ci), notes: [] };
    if (givenBase && givenBase.testbed.id !== origin.testbed.id) origin.testbed = { id: UNKNOWN_TESTBED };
    run = base ? runFromResults(head.results, origin) : await runInItsSuite(head.results, origin, options, history);
  }
  if (base === void 0 || basePath === void 0) return { run };
  const { schema, id, suite, startedAt } = run;
  const nowhere = {
    schema,
    id,
    suite,
    startedAt,
    commit: null,
    branch: null,
    testbed: { id: UNKNOWN_TESTBED },
    benchmarks: [],
    notes: []
  };
  const baseRun = runFromFile(base, basePath, nowhere);
  const baseNotes = base.kind === "results" ? baseRun.notes.filter((note) => !run.notes.includes(note)) : [];
  return {
    file: { kind: "file", name: basePath, run: underCurrentNames(run.benchmarks)(baseRun) },
    run: { ...run, notes: [...run.notes, ...baseNotes.map((note) => `In the base file: ${note}`)] }
  };
}

export {
  parseFile,
  originOfFiles,
  runInItsSuite,
  runFromFile,
  readComparedRuns
};
