import {
  isCi
} from "./chunk-3COWWW3G.js";
import {
  WriteRefused
} from "./chunk-CB45GO2E.js";
import {
  ancestorsOnOrigin
} from "./chunk-GIZUFRCO.js";
import {
  isForPullRequest
} from "./chunk-X5UF2KKA.js";
import {
  restoreSparedFiles
} from "./chunk-63T2ZP52.js";
import {
  GitError,
  git,
  remoteAccess
} from "./chunk-OZ3AS33G.js";
import {
  DEFAULT_DATABASE
} from "./chunk-XZX2H4OS.js";
import {
  USUAL_DEFAULT_BRANCHES,
  askGit,
  currentBranch,
  defaultBranches,
  isShallow,
  localGraph,
  reachableFrom,
  resolveCommit,
  tipBefore
} from "./chunk-VC5CO4VC.js";
import {
  checkRun
} from "./chunk-C7FPBCGT.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  shellQuote
} from "./chunk-QXRJ3FDT.js";
import {
  shortCommit
} from "./chunk-X6YAAE4T.js";
import {
  PacenoteError,
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  caution,
  warning
} from "./chunk-SBQJQ7A4.js";
import {
  counted
} from "./chunk-JTYNSRME.js";

// src/git/branch-point.ts
async function branchPoint(context, commit, branch) {
  if (commit === branch.tip) return commit;
  const ofBranch = await branch.graph();
  const tip = ofBranch.size > 0 ? tipBefore(commit, ofBranch) : branch.tip;
  if (tip === void 0 || tip === commit) return tip;
  const shared = reachableFrom(tip, ofBranch);
  const graph = new Map([...await localGraph(context, commit), ...ofBranch]);
  const asked = /* @__PURE__ */ new Set();
  for (; ; ) {
    const reached = reachableFrom(commit, graph, shared);
    if (reached.has(tip)) return tip;
    const unread = [...reached].find((each) => !graph.has(each) && !shared.has(each));
    if (unread === void 0)
      return [...ofBranch.keys(), ...shared].find((each) => shared.has(each) && reached.has(each));
    const wanted = [commit, unread].find((each) => !asked.has(each));
    if (wanted === void 0) return void 0;
    asked.add(wanted);
    for (const [each, parents] of (await ancestorsOnOrigin(context, wanted, void 0))?.graph ?? [])
      graph.set(each, parents);
  }
}

// src/git/default-branch.ts
async function onOrigin(context) {
  if (!await remoteAccess(context)) return void 0;
  const usual = USUAL_DEFAULT_BRANCHES.map((name) => `refs/heads/${name}`);
  const listed = await git(["ls-remote", "--symref", "origin", "HEAD", ...usual], context);
  const tips = new Map([...listed.matchAll(/^(\w+)\t(.+)$/gm)].map(([, tip2, ref2]) => [ref2, tip2]));
  const named = /^ref: (refs\/heads\/.+)\tHEAD$/m.exec(listed)?.[1];
  const ref = named ?? usual.find((each) => tips.has(each));
  const tip = tips.get(named ? "HEAD" : ref);
  if (!ref || !tip) return void 0;
  const graph = async () => {
    const own = await localGraph(context, tip);
    if (own.size > 0 && !await isShallow(context)) return own;
    return (await ancestorsOnOrigin(context, ref, void 0))?.graph ?? own;
  };
  return { name: ref.replace("refs/heads/", ""), tip, graph };
}
async function inClone(context, distrusted) {
  const names = await defaultBranches(context);
  const candidates = [
    ...names.map((name) => ({ name, ref: `refs/remotes/origin/${name}` })),
    ...names.filter((name) => name !== distrusted).map((name) => ({ name, ref: `refs/heads/${name}` }))
  ];
  for (const { name, ref } of candidates) {
    const tip = await resolveCommit(context, ref);
    if (tip) return { name, tip, graph: () => localGraph(context, tip) };
  }
  return void 0;
}
async function findDefaultBranch(context) {
  try {
    return { branch: await onOrigin(context) ?? await inClone(context) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    const branch = await inClone(context, await currentBranch(context));
    return { branch, originFault: error.message.split("\n", 1)[0] };
  }
}

// src/ci/unknown-service.ts
var HOW_TO_SHOW_THE_BRANCH = "Let the job reach origin, or fetch the whole history of this branch and the default one. A job of the default branch that can do neither may give --branch main";
var standingsByContext = /* @__PURE__ */ new WeakMap();
function isUnknownService({ env }, ci) {
  return ci === void 0 && isCi(env);
}
async function askGitAbout(context, commit) {
  const { branch, originFault } = await findDefaultBranch(context);
  const silence = originFault === void 0 ? "" : `, and origin did not answer (${originFault})`;
  if (!branch) return { kind: "unknown", cause: `no default branch was found${silence}`, hasBoth: false };
  const start = await branchPoint(context, commit, branch);
  if (start === commit) return { kind: "default", defaultBranch: branch.name };
  if (start !== void 0) return { kind: "branch", defaultBranch: branch.name, start };
  const cause = `no commit was found that ${shortCommit(commit)} shares with ${branch.name}${silence}`;
  return { kind: "unknown", cause, hasBoth: await resolveCommit(context, commit) !== void 0 };
}
function standingInGit(context, commit) {
  if (commit === null) return { kind: "unknown", cause: "the run has no commit", hasBoth: false };
  const standings = standingsByContext.get(context) ?? /* @__PURE__ */ new Map();
  standingsByContext.set(context, standings);
  const standing = standings.get(commit) ?? askGitAbout(context, commit);
  standings.set(commit, standing);
  return standing;
}
async function standingOf(context, { commit, branch, offDefaultBranch }) {
  const standing = await standingInGit(context, commit);
  if (standing.kind !== "unknown" || standing.hasBoth || branch === null || offDefaultBranch) return standing;
  return (await defaultBranches(context)).includes(branch) ? { kind: "default", defaultBranch: branch } : standing;
}
async function withStanding(context, run, namedBranch, ci) {
  if (!isUnknownService(context, ci)) return run;
  const { kind } = await standingOf(context, { commit: run.commit, branch: namedBranch ?? null });
  return kind === "default" ? run : { ...run, offDefaultBranch: true };
}
async function whyReadOnly(context, runs) {
  const head = await resolveCommit(context, "HEAD");
  const places = head ? runs.map((run) => ({ ...run, commit: head })) : runs.filter((run) => run.offDefaultBranch);
  const rule = "on a CI service that Pacenote does not know, only the default branch writes the history";
  for (const place of places) {
    const standing = await standingOf(context, place);
    if (standing.kind === "branch") return `this commit is not on ${standing.defaultBranch}, and ${rule}`;
    if (standing.kind === "unknown") return `${rule}, and ${standing.cause}. ${HOW_TO_SHOW_THE_BRANCH}`;
  }
  return void 0;
}

// src/history/database.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

// src/history/checksums.ts
import { createHash } from "node:crypto";
function documentChecksum(json) {
  return createHash("sha256").update(json).digest("hex").slice(0, 12);
}
function defineChecksums(connection) {
  connection.function("checksum_of_header", { varargs: true }, (...columns) => shortHash(columns));
  connection.function("checksum_of_document", (json) => documentChecksum(json ?? ""));
}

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
  `,
  `
  ALTER TABLE runs ADD COLUMN header_checksum TEXT;
  -- Here and not beside the JSON, so that adding it rewrites only the small rows.
  ALTER TABLE runs ADD COLUMN document_checksum TEXT;
  UPDATE runs SET
    header_checksum = checksum_of_header(id, suite, testbed, testbed_label, commit_id, parents, branch, pull_request,
      dirty, committed_at, started_at),
    document_checksum = checksum_of_document((SELECT CAST(json AS BLOB) FROM run_documents WHERE run_id = runs.id));

  -- No checksum covers an index, and a changed byte in this one would hide a run from its suite.
  DROP INDEX IF EXISTS runs_by_suite;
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
function codeOf(error) {
  return error.code ?? "";
}
function headerOf(run) {
  return {
    id: run.id,
    suite: run.suite,
    testbed: run.testbed.id,
    testbedLabel: run.testbed.label ?? null,
    commit: run.commit,
    parents: run.parents?.join(" ") ?? "",
    branch: run.branch,
    pullRequest: run.pullRequest ?? (run.offDefaultBranch ? 0 : null),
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
  #areHeadersChecked = false;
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
      if (this.#connection) this.#checkPages(this.#connection);
      this.#checkHeaders();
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
      const header = `@id, @suite, @testbed, @testbedLabel, @commit, @parents, @branch, @pullRequest, @dirty,
        @committedAt, @startedAt`;
      const insertHeader = connection.prepare(
        `INSERT INTO runs VALUES (${header}, checksum_of_header(${header}), @checksum) ON CONFLICT (id) DO NOTHING`
      );
      const insertDocument = connection.prepare("INSERT OR REPLACE INTO run_documents VALUES (?, CAST(? AS TEXT))");
      const insert = (item) => {
        const { facts, json } = documentOf(item);
        const row = { ...headerOf(facts), checksum: documentChecksum(json) };
        return insertHeader.run(row).changes > 0 && insertDocument.run(facts.id, json).changes > 0;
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
    this.#guard("read", () => this.#checkHeaders());
    const headers = this.#guard("read", () => this.#connection?.prepare(query).all(forms) ?? []);
    for (const header of headers) header.suite = header.suite.normalize();
    return headers;
  }
  load(id) {
    return this.#guard("read", () => {
      this.#selectDocument ??= this.#connection?.prepare(
        `SELECT CAST(json AS BLOB) AS json, document_checksum AS checksum
        FROM runs JOIN run_documents ON run_id = id WHERE id = ?`
      );
      const stored = this.#selectDocument?.get(id);
      if (!stored) throw this.#damagedRun(id, "its results are missing");
      if (stored.checksum !== documentChecksum(stored.json))
        throw this.#damagedRun(id, "its results do not match their checksum");
      try {
        return checkRun(JSON.parse(stored.json.toString()), "it");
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
  #checkPages(connection) {
    const result = connection.pragma("quick_check(1)", { simple: true });
    if (result !== "ok") throw this.#damaged(String(result).replace(/\s+/g, " "), "open");
  }
  /** Those of every suite, since the damage may be in the suite's name. */
  #checkHeaders() {
    if (this.#areHeadersChecked) return;
    const query = `SELECT id FROM runs WHERE header_checksum IS NOT checksum_of_header(id, suite, testbed, testbed_label,
      commit_id, parents, branch, pull_request, dirty, committed_at, started_at)`;
    const damaged = this.#connection?.prepare(query).get();
    if (damaged) throw this.#damagedRun(damaged.id, 'its row in "runs" does not match its checksum');
    this.#areHeadersChecked = true;
  }
  #connect() {
    const file = new this.#Driver(this.#file, { timeout: BUSY_TIMEOUT_MS });
    try {
      this.#setUp(file);
      this.#connection = file;
    } catch (error) {
      if (!codeOf(error).startsWith("SQLITE_READONLY")) throw error;
      this.#connection = this.#migratedCopy(file);
    } finally {
      if (this.#connection !== file) file.close();
    }
    return this.#connection;
  }
  /** An older file that cannot be written can still be read. The copy is in memory, and refuses writes as the file does. */
  #migratedCopy(file) {
    const copy = new this.#Driver(file.serialize());
    this.#setUp(copy);
    copy.pragma("query_only = ON");
    return copy;
  }
  /** Defines our functions, and migrates to the current version. */
  #setUp(connection) {
    defineChecksums(connection);
    if (connection.transaction(() => this.#versionOf(connection)).deferred() === MIGRATIONS.length) return;
    this.#checkPages(connection);
    const migrate = connection.transaction(() => {
      for (const step of MIGRATIONS.slice(this.#versionOf(connection))) connection.exec(step);
      connection.pragma(`application_id = ${APPLICATION_ID}`);
      connection.pragma(`user_version = ${MIGRATIONS.length}`);
    });
    migrate.immediate();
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
    const literal = `'${String(id).replaceAll("'", "''")}'`;
    const removal = `REINDEX; DELETE FROM run_documents WHERE run_id = ${literal}; DELETE FROM runs WHERE id = ${literal}`;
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
      if (/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))) throw this.#damaged(messageOf(error), verb);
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
var loadSync = () => import("./sync-Z5Y3NG6T.js");
async function openRemote(context, address, ci) {
  if (address?.kind === "s3")
    return new (await import("./s3-bucket-NH3AB2FA.js")).S3Bucket(context, address.bucket, address.prefix);
  if (address?.kind !== "git") return void 0;
  const access = await remoteAccess(context, ci?.gitLogin);
  if (!access) {
    throw new StorageError(
      'A history in git needs a checkout with a remote named "origin", and this folder has none. Check out the repository first, or set "history" to none.'
    );
  }
  return new (await import("./git-branch-C3W4WCD4.js")).GitBranch(context, address.ref, access);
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
  async #push(remote, runs) {
    const skip = (reason) => void this.notes.push(caution("history-not-written", `Nothing was added to ${remote.name}, because ${reason}.`));
    const readOnly = isUnknownService(this.#context, this.#ci) ? await whyReadOnly(this.#context, runs) : this.#ci?.readOnly;
    if (readOnly) return skip(readOnly);
    const sent = runs.filter(({ offDefaultBranch }) => !offDefaultBranch);
    if (sent.length < runs.length) {
      const text = `Left out of ${remote.name}: ${counted(runs.length - sent.length, "run")} that an unknown CI service measured off the default branch.`;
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
  HOW_TO_SHOW_THE_BRANCH,
  isUnknownService,
  standingOf,
  withStanding,
  History
};
