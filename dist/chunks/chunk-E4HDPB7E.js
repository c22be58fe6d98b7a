import {
  checkRun
} from "./chunk-F6XXVIUW.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  shellQuote
} from "./chunk-BEKPMCH2.js";
import {
  PacenoteError,
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";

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
var RECEIPTS_SUITE = "pacenote:posted";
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
  /** Oldest first. Receipts come only when their suite is named. */
  headers(suite) {
    const query = `SELECT id, suite, testbed, testbed_label AS testbedLabel, commit_id AS "commit", parents, branch,
        pull_request AS pullRequest, dirty, committed_at AS committedAt, started_at AS startedAt
      FROM runs WHERE (@suite IS NULL AND suite != '${RECEIPTS_SUITE}') OR suite IN (@suite, @composed, @decomposed)
      ORDER BY started_at, rowid`;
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
  /** By run id, for the runs that name one. `load` reports a damaged run. */
  repositories() {
    const query = `SELECT run_id, json_extract(json, '$.repository') AS repository FROM run_documents
      WHERE CASE WHEN json_valid(json) THEN typeof(repository) = 'text' END`;
    return new Map(this.#guard("read", () => this.#connection?.prepare(query).raw().all()));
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
  /** The ids of the runs that may hold `renames`, found without parsing any. */
  idsWithRenames() {
    const query = `SELECT run_id FROM run_documents WHERE instr(json, '"renames":')`;
    return new Set(this.#guard("read", () => this.#connection?.prepare(query).pluck().all()));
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

export {
  RECEIPTS_SUITE,
  withDatabase
};
