import { detectCi } from '../ci/detect.ts';
import { type CiProvider, keyFor } from '../ci/provider.ts';
import { type Result, resultsIn } from '../formats/report-file.ts';
import type { Context } from '../model/context.ts';
import { EXIT, InputError, MeasurementError, messageOf, PacenoteError, StorageError } from '../model/errors.ts';
import { info, withoutRepeats } from '../model/note.ts';
import type { Report } from '../model/report.ts';
import { withoutSecrets } from '../model/run-texts.ts';
import type { Secrets } from '../model/secrets.ts';
import { mergeReports } from '../report/merge-reports.ts';
import { inside, locate, type UserPath } from '../system/user-path.ts';
import { judgeStored } from '../validity/validity.ts';
import type { GateOptions, JudgingOptions, StoreOptions } from './options.ts';
import { currentResults, distinctResults, liesIn, readResults } from './steps/collect-results.ts';
import { Delivery } from './steps/delivery.ts';
import { findBaseline, requireKnownBase, resolvePin } from './steps/find-baseline.ts';
import { History } from './steps/history-access.ts';
import { prepareResultsFolder } from './steps/results-folder.ts';
import { type AppContext, type Outcome, secretsIn } from './use-case.ts';

export interface PublishOptions extends StoreOptions, JudgingOptions, GateOptions {
  /** With none, the results of this workflow run or build are taken. */
  files: string[];
  suite?: string;
  out: string;
}

/** A service's failure is no fault of Pacenote's. */
async function asking<Answer>(aim: string, question: Promise<Answer>): Promise<Answer> {
  try {
    return await question;
  } catch (error) {
    throw error instanceof PacenoteError ? error : new StorageError(`Could not ${aim}: ${messageOf(error)}`);
  }
}

async function collect(paths: string[], cwd: string, ci: CiProvider | undefined): Promise<Result[]> {
  if (paths.length > 0) return readResults(paths, cwd);
  if (!ci?.gather) throw new InputError('Name the results to publish: pacenote publish FILE...');
  const files = await asking("download the other jobs' results", ci.gather());
  const results = files.flatMap(resultsIn);
  const bare = results.find(({ report }) => !report);
  if (bare) throw new InputError(`Cannot publish ${bare.source}, which holds no report. Run that job again.`);
  return results.filter(({ run }) => !run.mergedFrom);
}

function scrubbedResult({ source, run: given, report }: Result, secrets: Secrets): Result {
  const run = withoutSecrets(given, secrets);
  const answers = report?.answers?.map(({ example, ...rest }) => ({
    ...rest,
    example: example && { base: secrets.scrubOutput(example.base), head: secrets.scrubOutput(example.head) },
  }));
  return { source, run, report: report && { ...report, run, answers } };
}

/** A report stands as its job made it, unless a flag asks for another judgement. A paired one always stands. */
function standingReport({ report }: Result, { baseline, threshold }: JudgingOptions): Report | undefined {
  const isFinal = report?.baseline?.kind === 'paired' || report?.parts !== undefined;
  if (!report || (!isFinal && (baseline !== undefined || threshold !== undefined))) return undefined;
  const { undelivered = [], ...rest } = report;
  return { ...rest, notes: report.notes.filter(({ text }) => !undelivered.includes(text)) };
}

function judge(
  context: Context,
  { run, report }: Result,
  history: History,
  { baseline, threshold }: JudgingOptions,
  ci: CiProvider | undefined,
): Promise<Report> {
  return history.use(async (database) => {
    const pin = await resolvePin(context, baseline, database, run.suite);
    if (!pin) await requireKnownBase(context, database, run, ci?.context);
    const found = await findBaseline(context, database, run, pin, ci?.context);
    return judgeStored(run, found, threshold, report?.doubts);
  });
}

/** Never overwrites what it was given with something else. */
function chooseFolder(cwd: string, name: string, results: Result[], report: Report): UserPath {
  const out = locate(cwd, name);
  const there = results.filter((result) => liesIn(out, result, cwd));
  if (there.length > 0 && there.every(({ run }) => run.id === report.run.id)) return out;
  const folder = there.length > 0 ? inside(out, 'merged') : out;
  prepareResultsFolder(folder);
  return folder;
}

/** Stores other jobs' results, and reports them as one. */
export async function publishResults(
  options: PublishOptions,
  context: AppContext,
): Promise<Outcome<Report | undefined>> {
  const job = await detectCi(context, context.token);
  const { files: paths, suite } = options;
  const secrets = secretsIn(context);
  const results = distinctResults(await collect(paths, context.cwd, job))
    .filter(({ run }) => suite === undefined || run.suite === suite.normalize())
    .map((result) => scrubbedResult(result, secrets));
  const relay = job?.relay;
  if (results.length === 0) {
    const lack = `There are no results${suite === undefined ? '' : ` of the suite "${suite}"`} to publish.`;
    if (!relay)
      throw new MeasurementError(`${lack} Check that the jobs that measure ran first, and kept their artifacts.`);
    return { result: undefined, notes: [info('nothing-to-publish', lack)] };
  }
  const runs = results.map(({ run }) => run);
  const ci = relay ? await asking('find the pull request', relay(runs)) : job;
  if (relay && !ci) {
    const text = 'Nothing was posted, because no open pull request has that commit as its head any more.';
    return { result: undefined, notes: [info('pull-request-moved-on', text)] };
  }

  const { current, notes } = currentResults(results);
  const delivery = new Delivery(ci, secrets);
  let opening: Promise<History> | undefined;
  const open = (): Promise<History> => {
    opening ??= History.open(context, options, ci, 'write');
    return opening;
  };
  // Runs that may not enter the history need none, so such a job works with no checkout.
  if (!ci?.context.pullRequest && !ci?.context.mergeGroup)
    await delivery.attempt(async () => (await open()).store(runs));
  const reports: Report[] = [];
  for (const result of current)
    reports.push(standingReport(result, options) ?? (await judge(context, result, await open(), options, ci)));
  const report = mergeReports(reports as [Report, ...Report[]]);
  const history = await opening?.catch(() => undefined);
  report.notes = withoutRepeats([...(history?.notes ?? []), ...notes, ...report.notes]);

  // Sent again, one job's report keeps that job's comment. Otherwise the key must not depend on which jobs finished.
  const isGathered = paths.length === 0 || relay !== undefined;
  if (ci && (isGathered || !report.key))
    report.key = keyFor([isGathered ? (suite ?? 'all') : report.run.suite], ci.job);
  const outcome = await delivery.deliver(report, options, chooseFolder(context.cwd, options.out, results, report));
  // The pull request's own job gives the verdict. This one only carries the comment.
  return relay ? { ...outcome, exitCode: EXIT.passed } : outcome;
}
