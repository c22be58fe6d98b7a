import {
  restoreSparedFiles,
  whyReadOnly
} from "./chunk-XC6M3CAJ.js";
import {
  isCi
} from "./chunk-GQSBOOV2.js";
import {
  withDatabase
} from "./chunk-E4HDPB7E.js";
import {
  WriteRefused
} from "./chunk-CB45GO2E.js";
import {
  isForPullRequest
} from "./chunk-X5UF2KKA.js";
import {
  remoteAccess
} from "./chunk-HPTBQZRP.js";
import {
  DEFAULT_DATABASE
} from "./chunk-XZX2H4OS.js";
import {
  askGit
} from "./chunk-EYIOZWDB.js";
import {
  StorageError
} from "./chunk-I7TIJFRU.js";
import {
  caution,
  warning
} from "./chunk-SBQJQ7A4.js";
import {
  counted
} from "./chunk-COGMZJGP.js";

// src/app/steps/history-access.ts
var NO_LASTING_HISTORY = warning(
  "no-lasting-history",
  "This job has no lasting history, so its results are lost when the job ends, and later runs have no stored baseline. Set `history` to `git`, `gitlab` or `s3://BUCKET/PREFIX`."
);
var loadSync = () => import("./sync-FW7OOPNQ.js");
async function openRemote(context, address, ci) {
  if (address?.kind === "s3")
    return new (await import("./s3-bucket-JJKAY3RG.js")).S3Bucket(context, address.bucket, address.prefix);
  if (address?.kind === "gitlab")
    return (await import("./package-history-N7N6FIH5.js")).openPackageHistory(context, address.name);
  if (address?.kind !== "git") return void 0;
  const access = await remoteAccess(context, ci?.gitLogin);
  if (!access) {
    throw new StorageError(
      'A history in git needs a checkout with a remote named "origin", and this folder has none. Check out the repository first, or set "history" to none.'
    );
  }
  return new (await import("./git-branch-HAVEGSFY.js")).GitBranch(context, address.ref, access);
}
var History = class _History {
  /** For the report, or for standard error. */
  notes = [];
  #db;
  #context;
  #remote;
  #ci;
  constructor(db, context, remote, ci) {
    this.#db = db;
    this.#context = context;
    this.#remote = remote;
    this.#ci = ci;
  }
  /** Brings the database up to date. Refuses a history that cannot be used, before any time is spent. */
  static async open(context, { db, history: address }, ci, purpose) {
    const gitFolder = await askGit(context, "rev-parse", "--absolute-git-dir");
    const [loss] = gitFolder === void 0 ? [] : restoreSparedFiles(gitFolder);
    if (loss !== void 0) throw new StorageError(loss);
    const remote = await openRemote(context, address, ci?.context);
    const history = new _History(db, context, remote, ci?.context);
    if (!remote && purpose === "read") return history;
    await history.use(async (database) => {
      database.verify();
      if (remote) history.notes.push(...await (await loadSync()).pullRuns(remote, database));
      else if (isCi(context.env) && (db === DEFAULT_DATABASE || database.headers().length === 0))
        history.notes.push(NO_LASTING_HISTORY);
    });
    return history;
  }
  use(work) {
    return withDatabase(this.#db, work, this.#context.cwd);
  }
  /** Gives the runs that the database did not have. The remote is offered all, as an earlier push may have failed. */
  async store(runs) {
    const measured = runs.filter(({ mergedFrom }) => !mergedFrom);
    const added = await this.use((database) => database.add(measured));
    const ofBranches = measured.filter(({ pullRequest }) => pullRequest === void 0);
    if (this.#remote && !isForPullRequest(this.#ci)) await this.#push(this.#remote, ofBranches);
    return added;
  }
  /** For a receipt, which is of use only where the next job finds it. So any refusal is an error. */
  async keep(receipt) {
    await this.use((database) => database.add([receipt]));
    if (this.#remote) await (await loadSync()).pushRuns(this.#remote, [receipt]);
  }
  /** Why this job may not write to the remote, after "because". */
  async whyReadOnly(runs) {
    return this.#ci?.isPlacedByGit ? whyReadOnly(this.#context, runs) : this.#ci?.readOnly;
  }
  async #push(remote, runs) {
    const skip = (reason) => void this.notes.push(caution("history-not-written", `Nothing was added to ${remote.name}, because ${reason}.`));
    const readOnly = await this.whyReadOnly(runs);
    if (readOnly) return skip(readOnly);
    const sent = runs.filter(({ offDefaultBranch }) => !offDefaultBranch);
    if (sent.length < runs.length) {
      const text = `Left out of ${remote.name}: ${counted(runs.length - sent.length, "run")} that a CI job measured off the default branch.`;
      this.notes.push(caution("history-not-written", text));
    }
    try {
      await (await loadSync()).pushRuns(remote, sent);
    } catch (error) {
      if (!(error instanceof WriteRefused && this.#ci?.isManual)) throw error;
      skip("this job's token is read-only");
    }
  }
};

export {
  History
};
