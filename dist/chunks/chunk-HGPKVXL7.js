import {
  nameOfSource,
  onlyRun,
  originOfFiles,
  parseJudgedSource,
  parseSource,
  runFromFile,
  runFromResults,
  runInItsSuite
} from "./chunk-EUMJJ4JM.js";
import {
  findBaseline,
  judgeStored,
  requireKnownBase,
  resolvePin
} from "./chunk-WX7EZHD6.js";
import {
  History
} from "./chunk-C53DLOG5.js";
import {
  applyGate
} from "./chunk-VK5UXSON.js";
import {
  detectCi
} from "./chunk-XC6M3CAJ.js";
import {
  locate
} from "./chunk-7XME4STG.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import {
  UNKNOWN_TESTBED
} from "./chunk-X6YAAE4T.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";

// src/app/compare.ts
async function readComparedRuns(context, { base: baseSource, head: headSource, format, suite: chosenSuite, testbed, db, out }, history, ci) {
  const [basePath, headPath] = [nameOfSource(baseSource ?? ""), nameOfSource(headSource)];
  const base = baseSource === void 0 ? void 0 : parseSource(context, baseSource, format);
  const head = parseJudgedSource(context, headSource, format);
  const givenBase = base?.kind === "runs" ? onlyRun(base.runs, basePath) : void 0;
  let run;
  if (head.kind === "runs") {
    const read = onlyRun(head.runs, headPath);
    run = { ...read, suite: chosenSuite ?? read.suite };
  } else {
    const origin = { ...await originOfFiles(context, { suite: chosenSuite, testbed }, { db, out }, ci), notes: [] };
    if (givenBase && givenBase.testbed.id !== origin.testbed.id) origin.testbed = { id: UNKNOWN_TESTBED };
    run = base ? runFromResults(head.results, origin) : await runInItsSuite(head.results, origin, chosenSuite, history);
  }
  if (base === void 0) return { run };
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
  const baseNotes = base.kind === "results" ? baseRun.notes.filter((note) => !run.notes.some(({ text }) => text === note.text)) : [];
  return {
    file: { kind: "file", name: basePath, run: baseRun },
    run: { ...run, notes: [...run.notes, ...baseNotes.map((note) => note.withText(`In the base file: ${note.text}`))] }
  };
}
async function compareResults(options, context) {
  const { base, baseline: pinName, threshold, out } = options;
  if (base !== void 0 && pinName !== void 0) throw new InputError("Give a base file or --baseline, not both.");
  const ci = await detectCi(context, context.token);
  const history = await History.open(context, options, ci, "read");
  const { file, run } = await readComparedRuns(context, options, history, ci?.context);
  const baseline = await history.use(async (database) => {
    const pin = file ?? await resolvePin(context, pinName, database, run.suite);
    if (!pin) await requireKnownBase(context, database, run, ci?.context);
    return findBaseline(context, database, run, pin, ci?.context);
  });
  const report = judgeStored(run, baseline, threshold);
  report.notes.unshift(...history.notes);
  if (out === void 0) {
    const { result, exitCode } = await applyGate(report, { ...options, comment: "never" }, ci);
    return { result, exitCode };
  }
  const { Delivery } = await import("./delivery-7SCS343E.js");
  return new Delivery(ci, secretsIn(context)).deliver(report, options, locate(context.cwd, out));
}

export {
  compareResults
};
