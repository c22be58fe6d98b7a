import {
  isCi
} from "./chunk-3COWWW3G.js";
import {
  WriteRefused
} from "./chunk-IBEXJKW5.js";
import {
  git,
  remoteAccess
} from "./chunk-WO44526Y.js";
import {
  shellQuote
} from "./chunk-QXRJ3FDT.js";
import {
  checkRun
} from "./chunk-2WMMTNLY.js";
import {
  DEFAULT_DATABASE
} from "./chunk-QTVSI6IQ.js";
import {
  caution,
  warning
} from "./chunk-SBQJQ7A4.js";
import {
  InputError,
  PacenoteError,
  StorageError,
  messageOf
} from "./chunk-2XLSGKA4.js";

// src/history/database.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

// src/history/migrations.ts
var APPLICATION_ID = 1348559717;
var MIGRATIONS = [
  `
  CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    suite TEXT NOT NULL,
    testbed TEXT NOT NULL,
    testbed_label TEXT,
    commit_id TEXT,
    parents TEXT NOT NULL,
    branch TEXT,
    pull_request INTEGER,
    dirty INTEGER NOT NULL,
    committed_at TEXT,
    started_at TEXT NOT NULL
  ) STRICT;
  CREATE INDEX runs_by_suite ON runs (suite, started_at);

  -- Apart from the small rows above, so that choosing a baseline reads none of them.
  CREATE TABLE run_documents (
    run_id TEXT PRIMARY KEY REFERENCES runs (id),
    json TEXT NOT NULL
  ) STRICT;

  CREATE VIEW measurements AS
  SELECT runs.id AS run_id, suite, testbed, commit_id, branch, started_at,
    benchmark.value ->> 'name' AS benchmark,
    metric.value ->> 'name' AS metric,
    metric.value ->> 'unit' AS unit,
    metric.value ->> '$.summary.n' AS n,
    metric.value ->> '$.summary.mean' AS mean,
    metric.value ->> '$.summary.p50' AS p50,
    metric.value ->> '$.summary.p90' AS p90,
    metric.value ->> '$.summary.p95' AS p95,
    metric.value ->> '$.summary.p99' AS p99
  FROM runs
  JOIN run_documents ON run_id = runs.id,
    json_each(run_documents.json, '$.benchmarks') AS benchmark,
    json_each(benchmark.value, '$.metrics') AS metric;
  `
];

// src/history/sqlite.ts
import { createRequire } from "node:module";
var FIRST_NAPI_FOR_PREBUILDS = 10;
var LEAST_GLIBC = "2.34";
var LOADERS = {
  prebuilt: async () => (await import("./lib-NARB42HF.js")).default,
  compiled: async () => createRequire(import.meta.url)("better-sqlite3-node20")
};
function glibcObjection() {
  const { glibcVersionRuntime: found } = process.report.getReport().header;
  if (!found || found.localeCompare(LEAST_GLIBC, "en", { numeric: true }) >= 0) return "";
  return `This system has glibc ${found}, and the SQLite that Pacenote carries needs ${LEAST_GLIBC}, as in Ubuntu 22.04, Debian 12 or RHEL 9.
`;
}
async function loadSqlite() {
  const canUsePrebuilt = Number(process.versions.napi) >= FIRST_NAPI_FOR_PREBUILDS;
  const causes = [];
  for (const load of canUsePrebuilt ? [LOADERS.prebuilt, LOADERS.compiled] : [LOADERS.compiled]) {
    try {
      const Database = await load();
      new Database(":memory:").close();
      return Database;
    } catch (error) {
      causes.push(messageOf(error).split("\n", 1).join(""));
    }
  }
  throw new StorageError(
    `SQLite does not load on Node ${process.versions.node} here: ${causes[0]}
${glibcObjection()}Use Node 22.14 or later, on Linux with glibc ${LEAST_GLIBC} or musl, or on macOS. Otherwise install Pacenote with npm, with install scripts allowed and python3, make and a C++ compiler at hand, so that it can build SQLite.`
  );
}

// src/history/database.ts
var BUSY_TIMEOUT_MS = 6e4;
function headerOf(run) {
  return {
    id: run.id,
    suite: run.suite,
    testbed: run.testbed.id,
    testbedLabel: run.testbed.label ?? null,
    commit: run.commit,
    parents: run.parents?.join(" ") ?? "",
    branch: run.branch,
    pullRequest: run.pullRequest ?? null,
    dirty: run.dirty ? 1 : 0,
    committedAt: run.committedAt ?? null,
    startedAt: new Date(run.startedAt).toISOString()
  };
}
var HistoryDatabase = class _HistoryDatabase {
  /** As the user named it. */
  path;
  #file;
  #Driver;
  #connection;
  #selectDocument;
  constructor(path, cwd, Driver) {
    this.#file = resolve(cwd, path);
    this.path = path;
    this.#Driver = Driver;
  }
  static async open(path, cwd = ".") {
    const database = new _HistoryDatabase(path, cwd, await loadSqlite());
    if (existsSync(database.#file)) database.#guard("open", () => database.#connect());
    return database;
  }
  /** Reads the whole file. Call it before writing, so that a damaged one is left as it is. */
  verify() {
    this.#guard("open", () => {
      const result = this.#connection?.pragma("quick_check(1)", { simple: true }) ?? "ok";
      if (result !== "ok") throw this.#damaged(String(result).replace(/\s+/g, " "), "open");
    });
  }
  /** All of them or none, in one transaction. Gives the runs that were not there yet. */
  add(runs) {
    return this.#insert(runs, (run) => ({ facts: run, json: JSON.stringify(run) }));
  }
  addDocuments(documents) {
    if (documents.length > 0) this.#insert(documents, (document) => document);
  }
  #insert(items, documentOf) {
    return this.#guard("write", () => {
      this.#makeFolder();
      const connection = this.#connection ?? this.#connect();
      const insertHeader = connection.prepare(
        `INSERT INTO runs VALUES (@id, @suite, @testbed, @testbedLabel, @commit, @parents, @branch, @pullRequest,
          @dirty, @committedAt, @startedAt) ON CONFLICT (id) DO NOTHING`
      );
      const insertDocument = connection.prepare("INSERT INTO run_documents VALUES (?, CAST(? AS TEXT))");
      const insert = (item) => {
        const { facts, json } = documentOf(item);
        return insertHeader.run(headerOf(facts)).changes > 0 && insertDocument.run(facts.id, json).changes > 0;
      };
      return connection.transaction(() => items.filter(insert)).immediate();
    });
  }
  /** Oldest first. */
  headers(suite) {
    const query = `SELECT id, suite, testbed, testbed_label AS testbedLabel, commit_id AS "commit", parents, branch,
        pull_request AS pullRequest, dirty, committed_at AS committedAt, started_at AS startedAt
      FROM runs WHERE @suite IS NULL OR suite IN (@suite, @composed, @decomposed) ORDER BY started_at, rowid`;
    const forms = {
      suite: suite ?? null,
      composed: suite?.normalize("NFC") ?? null,
      decomposed: suite?.normalize("NFD") ?? null
    };
    const headers = this.#guard("read", () => this.#connection?.prepare(query).all(forms) ?? []);
    for (const header of headers) header.suite = header.suite.normalize();
    return headers;
  }
  load(id) {
    return this.#guard("read", () => {
      this.#selectDocument ??= this.#connection?.prepare("SELECT json FROM run_documents WHERE run_id = ?").pluck();
      const json = this.#selectDocument?.get(id);
      try {
        return checkRun(JSON.parse(json ?? ""), "it");
      } catch (error) {
        throw this.#damagedRun(id, messageOf(error).split(". ", 1).join(""));
      }
    });
  }
  close() {
    this.#connection?.close();
  }
  /** A folder of our own keeps the database out of git, though not the named baselines beside it. */
  #makeFolder() {
    const folder = dirname(this.#file);
    const isNew = mkdirSync(folder, { recursive: true }) !== void 0;
    if (isNew) writeFileSync(join(folder, ".gitignore"), `.gitignore
${basename(this.path)}*
`);
  }
  #connect() {
    const connection = new this.#Driver(this.#file, { timeout: BUSY_TIMEOUT_MS });
    try {
      if (connection.transaction(() => this.#versionOf(connection)).deferred() < MIGRATIONS.length) {
        const migrate = connection.transaction(() => {
          for (const step of MIGRATIONS.slice(this.#versionOf(connection))) connection.exec(step);
          connection.pragma(`application_id = ${APPLICATION_ID}`);
          connection.pragma(`user_version = ${MIGRATIONS.length}`);
        });
        migrate.immediate();
      }
    } catch (error) {
      connection.close();
      throw error;
    }
    this.#connection = connection;
    return connection;
  }
  #versionOf(connection) {
    const version = Number(connection.pragma("user_version", { simple: true }));
    const isEmpty = version === 0 && connection.prepare("SELECT 1 FROM sqlite_schema").get() === void 0;
    if (!isEmpty && connection.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
      throw new StorageError(
        `${this.path} is another program's database, and was left untouched. Choose another file with --db.`
      );
    }
    if (version > MIGRATIONS.length) {
      throw new StorageError(
        `${this.path} is from a newer Pacenote (database version ${version}; this one reads ${MIGRATIONS.length}), and was left untouched. Upgrade Pacenote, or choose another file with --db.`
      );
    }
    return version;
  }
  #damagedRun(id, cause) {
    const removal = `DELETE FROM run_documents WHERE run_id = '${id}'; DELETE FROM runs WHERE id = '${id}'`;
    const quoted = /^[\w-]+$/.test(id) ? `"${removal}"` : shellQuote(removal);
    return new StorageError(
      `${this.path} is damaged: the run ${id} cannot be read (${cause}). Restore the file, or remove that run with:
  sqlite3 ${shellQuote(this.path)} ${quoted}`
    );
  }
  /** Damage that shows after the file was opened does not stop this command's own run from being stored. */
  #damaged(cause, verb) {
    return new StorageError(
      `${this.path} is damaged (${cause})${verb === "open" ? ", and was left untouched" : ""}. Restore it, move it away to start anew, or choose another file with --db.`
    );
  }
  #guard(verb, work) {
    try {
      return work();
    } catch (error) {
      if (error instanceof PacenoteError) throw error;
      const { code = "" } = error;
      if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) throw this.#damaged(messageOf(error), verb);
      throw new StorageError(
        `Cannot ${verb} ${this.path}: ${messageOf(error)}. Check its folder's permissions and free space, or choose another file with --db.`
      );
    }
  }
};
async function withDatabase(path, work, cwd = ".") {
  const database = await HistoryDatabase.open(path, cwd);
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

// src/app/steps/history-access.ts
var NO_LASTING_HISTORY = warning(
  "no-lasting-history",
  "This job has no lasting history, so its results are lost when the job ends, and later runs have no stored baseline. Set `history` to `git` or to `s3://BUCKET/PREFIX`."
);
var loadSync = () => import("./sync-VUZSG5LX.js");
async function refuseDistrustedCheckout(context) {
  const said = await git(["rev-parse", "--git-dir"], context).catch(messageOf);
  const [remedy] = /git config --global --add safe\.directory .+/.exec(said) ?? [];
  if (remedy)
    throw new InputError(`Git refuses this checkout, because another user owns it. Run this first: ${remedy}`);
}
async function openRemote(context, address, ci) {
  if (address?.kind === "s3")
    return new (await import("./s3-bucket-6NUO64DN.js")).S3Bucket(context, address.bucket, address.prefix);
  if (address?.kind !== "git") return void 0;
  const access = await remoteAccess(context, ci?.gitLogin);
  if (!access) {
    throw new StorageError(
      'A history in git needs a checkout with a remote named "origin", and this folder has none. Check out the repository first, or set "history" to none.'
    );
  }
  return new (await import("./git-branch-YJGVL26C.js")).GitBranch(context, address.ref, access);
}
var History = class _History {
  /** For the report, or for standard error. */
  notes = [];
  #db;
  #cwd;
  #remote;
  #ci;
  constructor(db, cwd, remote, ci) {
    this.#db = db;
    this.#cwd = cwd;
    this.#remote = remote;
    this.#ci = ci;
  }
  /** Brings the database up to date. Refuses a history that cannot be used, before any time is spent. */
  static async open(context, { db, history: address }, ci, purpose) {
    if (ci) await refuseDistrustedCheckout(context);
    const remote = await openRemote(context, address, ci?.context);
    const history = new _History(db, context.cwd, remote, ci?.context);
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
    return withDatabase(this.#db, work, this.#cwd);
  }
  /** Gives the runs that the database did not have. The remote is offered all, as an earlier push may have failed. */
  async store(runs) {
    const measured = runs.filter(({ mergedFrom }) => !mergedFrom);
    const added = await this.use((database) => database.add(measured));
    const ofBranches = measured.filter(({ pullRequest }) => pullRequest === void 0);
    if (this.#remote && !this.#ci?.pullRequest && !this.#ci?.mergeGroup) await this.#push(this.#remote, ofBranches);
    return added;
  }
  async #push(remote, runs) {
    const skip = (reason) => void this.notes.push(caution("history-not-written", `Nothing was added to ${remote.name}, because ${reason}.`));
    if (this.#ci?.readOnly) return skip(this.#ci.readOnly);
    try {
      await (await loadSync()).pushRuns(remote, runs);
    } catch (error) {
      if (!(error instanceof WriteRefused && this.#ci?.isManual)) throw error;
      skip("this job's token is read-only");
    }
  }
};

export {
  History
};
