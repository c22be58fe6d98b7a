import { detectCi } from '../../ci/detect.ts';
import { commentOnCommit } from '../../ci/forges/commit-comment.ts';
import { type CiProvider, isForPullRequest } from '../../ci/provider.ts';
import { resolveCommit } from '../../git/queries.ts';
import { remoteAccess } from '../../git/remote.ts';
import type { Context } from '../../model/context.ts';
import { StorageError } from '../../model/errors.ts';
import type { FailOn } from '../../model/fail-on.ts';
import { counted } from '../../model/format.ts';
import { info, type Note, warning } from '../../model/note.ts';
import { type Report, withVerdict } from '../../model/report.ts';
import type { Run } from '../../model/run.ts';
import { locate } from '../../system/user-path.ts';
import { byName } from '../../validity/grounds.ts';
import { checkResults } from '../../validity/validity.ts';
import { buildReport } from '../../verdict/build-report.ts';
import { storedEvidence } from '../../verdict/stored.ts';
import { Delivery } from '../steps/delivery.ts';
import { findBaseline, resolvePin } from '../steps/find-baseline.ts';
import { History } from '../steps/history-access.ts';
import { originOfFiles, parseJudgedSource, runFromFile } from '../steps/read-results.ts';
import { prepareResultsFolder } from '../steps/results-folder.ts';
import { type AppContext, type Outcome, secretsIn } from '../use-case.ts';
import { type ActionInputs, commentModeOf, DEFAULT_ALERT_RATIO, fileToRead, gatedAt, notesOnInputs } from './inputs.ts';
import { type OldHistory, readOldHistory } from './old-history.ts';

const DEFAULT_NAME = 'Benchmark';

/** That action also works where there is no remote. */
async function openHistory(context: Context, inputs: ActionInputs, ci: CiProvider | undefined): Promise<History> {
  const lacksRemote = inputs.history?.kind === 'git' && (await remoteAccess(context)) === undefined;
  return History.open(context, lacksRemote ? { ...inputs, history: undefined } : inputs, ci, 'write');
}

/** A workflow that never pushed its results may have a token that cannot, and must not start to fail for that. */
async function store(history: History, runs: Run[], inputs: ActionInputs): Promise<void> {
  try {
    await history.store(runs);
  } catch (error) {
    if (!(error instanceof StorageError) || inputs.autoPush || inputs.history?.kind !== 'git') throw error;
    history.notes.push(
      warning('run-not-kept', `This run was not kept, so later runs cannot be compared with it. ${error.message}`),
    );
  }
}

function notesOnOldHistory({ place, runs, notes }: OldHistory, suite: string, added: number): string[] {
  const news =
    added > 0 ? [`Read ${counted(added, 'earlier run')} from ${place}, which stays as it is.`, ...notes] : [];
  if (runs.length === 0 || runs.some((run) => run.suite === suite)) return news;
  const suites = [...new Set(runs.map((run) => `\`${run.suite}\``))].join(', ');
  return [...news, `${place} has no suite \`${suite}\`, but: ${suites}. Check the input \`name\`.`];
}

/** That action asks GitHub about `ref`. A shallow clone may not know it, and then holds it as HEAD. */
async function commitOfRef(context: Context, ref: string | undefined, notes: Note[]): Promise<string | undefined> {
  const commit = ref && (await resolveCommit(context, ref));
  if (ref && !commit)
    notes.push(
      info(
        'input-without-effect',
        `The input \`ref\` has no effect: the checkout has no \`${ref}\`, so its HEAD is recorded.`,
      ),
    );
  return commit;
}

/** Stores and judges one output file, with the inputs and the history of github-action-benchmark. */
export async function judgeAsBenchmarkAction(inputs: ActionInputs, context: AppContext): Promise<Outcome<Report>> {
  const secrets = secretsIn(context);
  const folder = locate(context.cwd, inputs.out);
  const { path, format } = fileToRead(inputs);
  const parsed = parseJudgedSource(context, path, format);
  const suite = inputs.suite ?? inputs.name ?? DEFAULT_NAME;
  const ci = await detectCi(context, context.token);
  const old = await readOldHistory(context, inputs, ci?.context, secrets);
  const history = await openHistory(context, inputs, ci);
  const commit = inputs.commit ?? (await commitOfRef(context, inputs.ref, history.notes));
  // A step before this one has run the benchmarks, and may have changed tracked files, such as a lock file.
  const origin = {
    ...(await originOfFiles(context, { ...inputs, suite, commit }, { db: inputs.db }, ci?.context)),
    dirty: false,
    notes: [],
  };
  const read = runFromFile(parsed, path, origin);
  const run = inputs.threshold === undefined ? gatedAt(read, inputs.alertThreshold ?? DEFAULT_ALERT_RATIO) : read;
  prepareResultsFolder(folder);

  const added = await history.use((database) => database.add(old.runs));
  const baseline = await history.use(async (database) =>
    findBaseline(context, database, run, await resolvePin(context, inputs.baseline, database, suite), ci?.context),
  );
  const judge = (judged: Run): Report => buildReport(judged, storedEvidence(judged, baseline), inputs);
  const report = checkResults(judge(run), {
    earlier: byName(baseline.runs),
    isPullRequest: run.pullRequest !== undefined,
  });
  const hasAlert = (judged: Report): boolean => withVerdict(judged, 'regressed').length > 0;
  const { failOnAlert, failThreshold } = inputs;
  const fails = failOnAlert && hasAlert(failThreshold === undefined ? report : judge(gatedAt(run, failThreshold)));
  const failOn: FailOn[] = inputs.failOn ?? [fails ? 'regression' : 'limits'];

  const comment = commentModeOf(inputs);
  const delivery = new Delivery(ci, secrets);
  if (inputs.saveDataFile !== false) await delivery.attempt(() => store(history, [...old.runs, run], inputs));
  const absence =
    baseline.runs.length === 0 && old.runs.length === 0
      ? [info('no-old-history', `There is no earlier history in ${old.place}.`)]
      : [];
  report.notes.unshift(
    ...history.notes,
    ...notesOnOldHistory(old, suite, added.length).map((text) => info('old-history', text)),
    ...absence,
    ...notesOnInputs(inputs).map((text) => info('input-without-effect', text)),
  );

  const isDue = comment === 'always' || (comment === 'changes' && hasAlert(report));
  const { commit: head } = run;
  if (isDue && ci && !isForPullRequest(ci.context) && !ci.context.readOnly && head)
    await delivery.attempt(() => commentOnCommit(ci.forge, report, head));
  return delivery.deliver(report, { failOn, comment, acceptLabel: inputs.acceptLabel }, folder);
}
