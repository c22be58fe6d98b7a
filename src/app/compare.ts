import { detectCi } from '../ci/detect.ts';
import type { CiContext } from '../ci/provider.ts';
import { InputError } from '../model/errors.ts';
import type { Report } from '../model/report.ts';
import { type Run, UNKNOWN_TESTBED } from '../model/run.ts';
import { locate } from '../system/user-path.ts';
import { judgeStored } from '../validity/validity.ts';
import type { GateOptions, JudgingOptions, StoreOptions } from './options.ts';
import { applyGate } from './steps/apply-gate.ts';
import { findBaseline, type Pin, requireKnownBase, resolvePin } from './steps/find-baseline.ts';
import { History } from './steps/history-access.ts';
import {
  nameOfSource,
  onlyRun,
  originOfFiles,
  parseJudgedSource,
  parseSource,
  type ResultSource,
  runFromFile,
  runFromResults,
  runInItsSuite,
} from './steps/read-results.ts';
import { type AppContext, type Outcome, secretsIn } from './use-case.ts';

export interface CompareOptions extends StoreOptions, JudgingOptions, GateOptions {
  /** Without one, the head is judged against the history. */
  base?: ResultSource;
  head: ResultSource;
  format?: string;
  suite?: string;
  testbed?: string;
  out?: string;
}

/** The base and the head, in any format. */
async function readComparedRuns(
  context: AppContext,
  { base: baseSource, head: headSource, format, suite: chosenSuite, testbed, db, out }: CompareOptions,
  history: History,
  ci: CiContext | undefined,
): Promise<{ file?: Pin; run: Run }> {
  const [basePath, headPath] = [nameOfSource(baseSource ?? ''), nameOfSource(headSource)];
  const base = baseSource === undefined ? undefined : parseSource(context, baseSource, format);
  const head = parseJudgedSource(context, headSource, format);
  const givenBase = base?.kind === 'runs' ? onlyRun(base.runs, basePath) : undefined;
  let run: Run;
  if (head.kind === 'runs') {
    const read = onlyRun(head.runs, headPath);
    run = { ...read, suite: chosenSuite ?? read.suite };
  } else {
    // Nothing is stored, so the state of the tree does not matter.
    const origin = { ...(await originOfFiles(context, { suite: chosenSuite, testbed }, { db, out }, ci)), notes: [] };
    // Beside a run from elsewhere, a tool's output need not be from this machine either.
    if (givenBase && givenBase.testbed.id !== origin.testbed.id) origin.testbed = { id: UNKNOWN_TESTBED };
    run = base ? runFromResults(head.results, origin) : await runInItsSuite(head.results, origin, chosenSuite, history);
  }
  if (base === undefined) return { run };

  const { schema, id, suite, startedAt } = run;
  const nowhere: Run = {
    schema,
    id,
    suite,
    startedAt,
    commit: null,
    branch: null,
    testbed: { id: UNKNOWN_TESTBED },
    benchmarks: [],
    notes: [],
  };
  const baseRun = runFromFile(base, basePath, nowhere);
  const baseNotes =
    base.kind === 'results' ? baseRun.notes.filter((note) => !run.notes.some(({ text }) => text === note.text)) : [];
  return {
    file: { kind: 'file', name: basePath, run: baseRun },
    run: { ...run, notes: [...run.notes, ...baseNotes.map((note) => note.withText(`In the base file: ${note.text}`))] },
  };
}

/** Judges one result against another, or against the history. Stores nothing. */
export async function compareResults(options: CompareOptions, context: AppContext): Promise<Outcome<Report>> {
  const { base, baseline: pinName, threshold, out } = options;
  if (base !== undefined && pinName !== undefined) throw new InputError('Give a base file or --baseline, not both.');
  const ci = await detectCi(context, context.token);
  const history = await History.open(context, options, ci, 'read');
  const { file, run } = await readComparedRuns(context, options, history, ci?.context);
  const baseline = await history.use(async (database) => {
    const pin = file ?? (await resolvePin(context, pinName, database, run.suite));
    if (!pin) await requireKnownBase(context, database, run, ci?.context);
    return findBaseline(context, database, run, pin, ci?.context);
  });
  const report = judgeStored(run, baseline, threshold);
  report.notes.unshift(...history.notes);
  if (out === undefined) {
    const { result, exitCode } = await applyGate(report, { ...options, comment: 'never' }, ci);
    return { result, exitCode };
  }
  // The renderers are large, and only a written report needs them.
  const { Delivery } = await import('./steps/delivery.ts');
  return new Delivery(ci, secretsIn(context)).deliver(report, options, locate(context.cwd, out));
}
