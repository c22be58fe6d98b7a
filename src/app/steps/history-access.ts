import { type CiContext, type CiProvider, isForPullRequest } from '../../ci/provider.ts';
import { type Placed, whyReadOnly } from '../../ci/standing.ts';
import { askGit } from '../../git/queries.ts';
import { remoteAccess } from '../../git/remote.ts';
import { type HistoryDatabase, withDatabase } from '../../history/database.ts';
import { type Remote, WriteRefused } from '../../history/remote.ts';
import type { Context } from '../../model/context.ts';
import { StorageError } from '../../model/errors.ts';
import { counted } from '../../model/format.ts';
import type { HistoryAddress } from '../../model/history-address.ts';
import { caution, type Note, warning } from '../../model/note.ts';
import { DEFAULT_DATABASE } from '../../model/result-files.ts';
import type { Run } from '../../model/run.ts';
import { restoreSparedFiles } from '../../subject/spared-files.ts';
import { isCi } from '../../system/is-ci.ts';
import type { StoreOptions } from '../options.ts';

const NO_LASTING_HISTORY: Note = warning(
  'no-lasting-history',
  'This job has no lasting history, so its results are lost when the job ends, and later runs have no stored baseline. Set `history` to `git`, `gitlab` or `s3://BUCKET/PREFIX`.',
);

const loadSync = (): Promise<typeof import('../../history/sync.ts')> => import('../../history/sync.ts');

async function openRemote(
  context: Context,
  address: HistoryAddress | undefined,
  ci: CiContext | undefined,
): Promise<Remote | undefined> {
  if (address?.kind === 's3')
    return new (await import('../../history/s3-bucket.ts')).S3Bucket(context, address.bucket, address.prefix);
  if (address?.kind === 'gitlab')
    return (await import('../../ci/forges/gitlab/package-history.ts')).openPackageHistory(context, address.name);
  if (address?.kind !== 'git') return undefined;
  const access = await remoteAccess(context, ci?.gitLogin);
  if (!access) {
    throw new StorageError(
      'A history in git needs a checkout with a remote named "origin", and this folder has none. Check out the repository first, or set "history" to none.',
    );
  }
  return new (await import('../../history/git-branch.ts')).GitBranch(context, address.ref, access);
}

/** The one way in which commands reach the stored runs. */
export class History {
  /** For the report, or for standard error. */
  readonly notes: Note[] = [];
  readonly #db: string;
  readonly #context: Context;
  readonly #remote: Remote | undefined;
  readonly #ci: CiContext | undefined;

  private constructor(db: string, context: Context, remote: Remote | undefined, ci: CiContext | undefined) {
    this.#db = db;
    this.#context = context;
    this.#remote = remote;
    this.#ci = ci;
  }

  /** Brings the database up to date. Refuses a history that cannot be used, before any time is spent. */
  static async open(
    context: Context,
    { db, history: address }: StoreOptions,
    ci: CiProvider | undefined,
    purpose: 'read' | 'write',
  ): Promise<History> {
    const gitFolder = await askGit(context, 'rev-parse', '--absolute-git-dir');
    const [loss] = gitFolder === undefined ? [] : restoreSparedFiles(gitFolder);
    if (loss !== undefined) throw new StorageError(loss);
    const remote = await openRemote(context, address, ci?.context);
    const history = new History(db, context, remote, ci?.context);
    if (!remote && purpose === 'read') return history;
    await history.use(async (database) => {
      database.verify();
      if (remote) history.notes.push(...(await (await loadSync()).pullRuns(remote, database)));
      // A database that the user placed, and that holds earlier runs, has shown that it lasts.
      else if (isCi(context.env) && (db === DEFAULT_DATABASE || database.headers().length === 0))
        history.notes.push(NO_LASTING_HISTORY);
    });
    return history;
  }

  use<Result>(work: (database: HistoryDatabase) => Result | Promise<Result>): Promise<Result> {
    return withDatabase(this.#db, work, this.#context.cwd);
  }

  /** Gives the runs that the database did not have. The remote is offered all, as an earlier push may have failed. */
  async store(runs: readonly Run[]): Promise<Run[]> {
    const measured = runs.filter(({ mergedFrom }) => !mergedFrom);
    const added = await this.use((database) => database.add(measured));
    const ofBranches = measured.filter(({ pullRequest }) => pullRequest === undefined);
    if (this.#remote && !isForPullRequest(this.#ci)) await this.#push(this.#remote, ofBranches);
    return added;
  }

  /** For a receipt, which is of use only where the next job finds it. So any refusal is an error. */
  async keep(receipt: Run): Promise<void> {
    await this.use((database) => database.add([receipt]));
    if (this.#remote) await (await loadSync()).pushRuns(this.#remote, [receipt]);
  }

  /** Why this job may not write to the remote, after "because". */
  async whyReadOnly(runs: readonly Placed[]): Promise<string | undefined> {
    return this.#ci?.isPlacedByGit ? whyReadOnly(this.#context, runs) : this.#ci?.readOnly;
  }

  async #push(remote: Remote, runs: Run[]): Promise<void> {
    const skip = (reason: string): void =>
      void this.notes.push(caution('history-not-written', `Nothing was added to ${remote.name}, because ${reason}.`));
    const readOnly = await this.whyReadOnly(runs);
    if (readOnly) return skip(readOnly);
    const sent = runs.filter(({ offDefaultBranch }) => !offDefaultBranch);
    if (sent.length < runs.length) {
      const text = `Left out of ${remote.name}: ${counted(runs.length - sent.length, 'run')} that a CI job measured off the default branch.`;
      this.notes.push(caution('history-not-written', text));
    }
    try {
      await (await loadSync()).pushRuns(remote, sent);
    } catch (error) {
      // A job that is started by hand need not be one that keeps the history. A push must, so there a refusal fails.
      if (!(error instanceof WriteRefused && this.#ci?.isManual)) throw error;
      skip("this job's token is read-only");
    }
  }
}
