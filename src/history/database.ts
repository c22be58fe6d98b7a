import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { checkRun } from '../formats/run-schema.ts';
import { messageOf, PacenoteError, StorageError } from '../model/errors.ts';
import type { Run } from '../model/run.ts';
import { shellQuote } from '../model/shell-quote.ts';
import { defineChecksums, documentChecksum } from './checksums.ts';
import { APPLICATION_ID, MIGRATIONS } from './migrations.ts';
import { loadSqlite } from './sqlite.ts';

const BUSY_TIMEOUT_MS = 60_000;

/** What is known of a run without reading its results. */
export interface RunHeader {
  id: string;
  suite: string;
  testbed: string;
  testbedLabel: string | null;
  commit: string | null;
  /** Separated by spaces. */
  parents: string;
  branch: string | null;
  /** 0 for a run that counts as a pull request's, but has no number. */
  pullRequest: number | null;
  dirty: 0 | 1;
  committedAt: string | null;
  startedAt: string;
}

/** Its runs measured nothing, and say what `trend` has posted. */
export const RECEIPTS_SUITE = 'pacenote:posted';

/** A run whose results stay as JSON, in text or in UTF-8. */
export interface RunDocument {
  facts: Omit<Run, 'benchmarks'>;
  json: string | Buffer;
}

interface StoredDocument {
  json: Buffer;
  checksum: string | null;
}

function codeOf(error: unknown): string {
  return (error as { code?: string }).code ?? '';
}

function headerOf(run: RunDocument['facts']): RunHeader {
  return {
    id: run.id,
    suite: run.suite,
    testbed: run.testbed.id,
    testbedLabel: run.testbed.label ?? null,
    commit: run.commit,
    parents: run.parents?.join(' ') ?? '',
    branch: run.branch,
    pullRequest: run.pullRequest ?? (run.offDefaultBranch ? 0 : null),
    dirty: run.dirty ? 1 : 0,
    committedAt: run.committedAt ?? null,
    startedAt: new Date(run.startedAt).toISOString(),
  };
}

/** The stored runs. A file that does not exist is an empty history, and is created by the first `add`. */
export class HistoryDatabase {
  /** As the user named it. */
  readonly path: string;
  readonly #file: string;
  readonly #Driver: typeof Sqlite;
  #connection: Sqlite.Database | undefined;
  #selectDocument: Sqlite.Statement<[string], StoredDocument> | undefined;
  #areHeadersChecked = false;

  private constructor(path: string, cwd: string, Driver: typeof Sqlite) {
    this.#file = resolve(cwd, path);
    this.path = path;
    this.#Driver = Driver;
  }

  static async open(path: string, cwd = '.'): Promise<HistoryDatabase> {
    const database = new HistoryDatabase(path, cwd, await loadSqlite());
    if (existsSync(database.#file)) database.#guard('open', () => database.#connect());
    return database;
  }

  /** Reads the whole file. Call it before writing, so that a damaged one is left as it is. */
  verify(): void {
    this.#guard('open', () => {
      if (this.#connection) this.#checkPages(this.#connection);
      this.#checkHeaders();
    });
  }

  /** All of them or none, in one transaction. Gives the runs that were not there yet. */
  add(runs: readonly Run[]): Run[] {
    return this.#insert(runs, (run) => ({ facts: run, json: JSON.stringify(run) }));
  }

  addDocuments(documents: readonly RunDocument[]): void {
    if (documents.length > 0) this.#insert(documents, (document) => document);
  }

  #insert<Item>(items: readonly Item[], documentOf: (item: Item) => RunDocument): Item[] {
    return this.#guard('write', () => {
      this.#makeFolder();
      const connection = this.#connection ?? this.#connect();
      const header = `@id, @suite, @testbed, @testbedLabel, @commit, @parents, @branch, @pullRequest, @dirty,
        @committedAt, @startedAt`;
      const insertHeader = connection.prepare<RunHeader & { checksum: string }>(
        `INSERT INTO runs VALUES (${header}, checksum_of_header(${header}), @checksum) ON CONFLICT (id) DO NOTHING`,
      );
      // Removing a header whose id was damaged leaves its document behind.
      const insertDocument = connection.prepare('INSERT OR REPLACE INTO run_documents VALUES (?, CAST(? AS TEXT))');
      const insert = (item: Item): boolean => {
        const { facts, json } = documentOf(item);
        const row = { ...headerOf(facts), checksum: documentChecksum(json) };
        return insertHeader.run(row).changes > 0 && insertDocument.run(facts.id, json).changes > 0;
      };
      return connection.transaction(() => items.filter(insert)).immediate();
    });
  }

  /** Oldest first. Receipts come only when their suite is named. */
  headers(suite?: string): RunHeader[] {
    const query = `SELECT id, suite, testbed, testbed_label AS testbedLabel, commit_id AS "commit", parents, branch,
        pull_request AS pullRequest, dirty, committed_at AS committedAt, started_at AS startedAt
      FROM runs WHERE (@suite IS NULL AND suite != '${RECEIPTS_SUITE}') OR suite IN (@suite, @composed, @decomposed)
      ORDER BY started_at, rowid`;
    // Earlier versions stored a name in the Unicode form in which it was typed.
    const forms = {
      suite: suite ?? null,
      composed: suite?.normalize('NFC') ?? null,
      decomposed: suite?.normalize('NFD') ?? null,
    };
    this.#guard('read', () => this.#checkHeaders());
    const headers = this.#guard('read', () => this.#connection?.prepare<object, RunHeader>(query).all(forms) ?? []);
    for (const header of headers) header.suite = header.suite.normalize();
    return headers;
  }

  /** By run id, for the runs that name one. `load` reports a damaged run. */
  repositories(): Map<string, string> {
    const query = `SELECT run_id, json_extract(json, '$.repository') AS repository FROM run_documents
      WHERE CASE WHEN json_valid(json) THEN typeof(repository) = 'text' END`;
    return new Map(this.#guard('read', () => this.#connection?.prepare<[], [string, string]>(query).raw().all()));
  }

  load(id: string): Run {
    return this.#guard('read', () => {
      this.#selectDocument ??= this.#connection?.prepare<[string], StoredDocument>(
        `SELECT CAST(json AS BLOB) AS json, document_checksum AS checksum
        FROM runs JOIN run_documents ON run_id = id WHERE id = ?`,
      );
      const stored = this.#selectDocument?.get(id);
      if (!stored) throw this.#damagedRun(id, 'its results are missing');
      if (stored.checksum !== documentChecksum(stored.json))
        throw this.#damagedRun(id, 'its results do not match their checksum');
      try {
        return checkRun(JSON.parse(stored.json.toString()), 'it');
      } catch (error) {
        throw this.#damagedRun(id, messageOf(error).split('. ', 1).join(''));
      }
    });
  }

  /** The ids of the runs that may hold `renames`, found without parsing any. */
  idsWithRenames(): Set<string> {
    const query = `SELECT run_id FROM run_documents WHERE instr(json, '"renames":')`;
    return new Set(this.#guard('read', () => this.#connection?.prepare<[], string>(query).pluck().all()));
  }

  close(): void {
    this.#connection?.close();
  }

  /** A folder of our own keeps the database out of git, though not the named baselines beside it. */
  #makeFolder(): void {
    const folder = dirname(this.#file);
    const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
    if (isNew) writeFileSync(join(folder, '.gitignore'), `.gitignore\n${basename(this.path)}*\n`);
  }

  #checkPages(connection: Sqlite.Database): void {
    const result = connection.pragma('quick_check(1)', { simple: true });
    if (result !== 'ok') throw this.#damaged(String(result).replace(/\s+/g, ' '), 'open');
  }

  /** Those of every suite, since the damage may be in the suite's name. */
  #checkHeaders(): void {
    if (this.#areHeadersChecked) return;
    const query = `SELECT id FROM runs WHERE header_checksum IS NOT checksum_of_header(id, suite, testbed, testbed_label,
      commit_id, parents, branch, pull_request, dirty, committed_at, started_at)`;
    const damaged = this.#connection?.prepare<[], { id: string }>(query).get();
    if (damaged) throw this.#damagedRun(damaged.id, 'its row in "runs" does not match its checksum');
    this.#areHeadersChecked = true;
  }

  #connect(): Sqlite.Database {
    const file = new this.#Driver(this.#file, { timeout: BUSY_TIMEOUT_MS });
    try {
      this.#setUp(file);
      this.#connection = file;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_READONLY')) throw error;
      this.#connection = this.#migratedCopy(file);
    } finally {
      if (this.#connection !== file) file.close();
    }
    return this.#connection;
  }

  /** An older file that cannot be written can still be read. The copy is in memory, and refuses writes as the file does. */
  #migratedCopy(file: Sqlite.Database): Sqlite.Database {
    const copy = new this.#Driver(file.serialize());
    this.#setUp(copy);
    copy.pragma('query_only = ON');
    return copy;
  }

  /** Defines our functions, and migrates to the current version. */
  #setUp(connection: Sqlite.Database): void {
    defineChecksums(connection);
    if (connection.transaction(() => this.#versionOf(connection)).deferred() === MIGRATIONS.length) return;
    this.#checkPages(connection);
    // Read again under the write lock, as another process may have migrated meanwhile.
    const migrate = connection.transaction(() => {
      for (const step of MIGRATIONS.slice(this.#versionOf(connection))) connection.exec(step);
      connection.pragma(`application_id = ${APPLICATION_ID}`);
      connection.pragma(`user_version = ${MIGRATIONS.length}`);
    });
    migrate.immediate();
  }

  #versionOf(connection: Sqlite.Database): number {
    const version = Number(connection.pragma('user_version', { simple: true }));
    const isEmpty = version === 0 && connection.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
    if (!isEmpty && connection.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
      throw new StorageError(
        `${this.path} is another program's database, and was left untouched. Choose another file with --db.`,
      );
    }
    if (version > MIGRATIONS.length) {
      throw new StorageError(
        `${this.path} is from a newer Pacenote (database version ${version}; this one reads ${MIGRATIONS.length}), and was left untouched. Upgrade Pacenote, or choose another file with --db.`,
      );
    }
    return version;
  }

  #damagedRun(id: string, cause: string): StorageError {
    const literal = `'${String(id).replaceAll("'", "''")}'`;
    // Where the damage is in an id, the indexes do not find the rows.
    const removal = `REINDEX; DELETE FROM run_documents WHERE run_id = ${literal}; DELETE FROM runs WHERE id = ${literal}`;
    const quoted = /^[\w-]+$/.test(id) ? `"${removal}"` : shellQuote(removal);
    return new StorageError(
      `${this.path} is damaged: the run ${id} cannot be read (${cause}). Restore the file, or remove that run with:\n  sqlite3 ${shellQuote(this.path)} ${quoted}`,
    );
  }

  /** Damage that shows after the file was opened does not stop this command's own run from being stored. */
  #damaged(cause: string, verb: string): StorageError {
    return new StorageError(
      `${this.path} is damaged (${cause})${verb === 'open' ? ', and was left untouched' : ''}. Restore it, move it away to start anew, or choose another file with --db.`,
    );
  }

  #guard<Result>(verb: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof PacenoteError) throw error;
      if (/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))) throw this.#damaged(messageOf(error), verb);
      throw new StorageError(
        `Cannot ${verb} ${this.path}: ${messageOf(error)}. Check its folder's permissions and free space, or choose another file with --db.`,
      );
    }
  }
}

export async function withDatabase<Result>(
  path: string,
  work: (database: HistoryDatabase) => Result | Promise<Result>,
  cwd = '.',
): Promise<Result> {
  const database = await HistoryDatabase.open(path, cwd);
  try {
    return await work(database);
  } finally {
    database.close();
  }
}
