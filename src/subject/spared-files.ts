import { randomUUID } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { askGit } from '../git/queries.ts';
import type { Context } from '../model/context.ts';
import { messageOf } from '../model/errors.ts';
import { realPathOf } from '../system/paths.ts';
import { atExit } from '../system/process/at-exit.ts';
import { OWN_START, orEmpty, readEntry } from '../system/process/process-table.ts';
import { ScratchFolder } from '../system/scratch-folder.ts';
import { startOfFile } from '../system/text-file.ts';

/** In git's own folder, which no `git clean` enters. It has a folder for each checkout that a run has open. */
const SAFE = 'pacenote-spared';
/** The paths of the files, from their folder in the safe, so that they still hold when the checkout is moved. */
const LIST = 'paths.json';
export const SQLITE_MAGIC = 'SQLite format 3\0';
const SQLITE_COUNTER_OFFSET = 24;

/** How often a SQLite file was written. 0 for any other file. */
function writesTo(path: string): number {
  const header = startOfFile(path, SQLITE_COUNTER_OFFSET + 4);
  const isSqlite = header.length > SQLITE_COUNTER_OFFSET + 3 && header.toString('latin1').startsWith(SQLITE_MAGIC);
  return isSqlite ? header.readUInt32BE(SQLITE_COUNTER_OFFSET) : 0;
}

/** `git reset --hard` puts back an older state of a committed database. Another run may have put a newer one there. */
function isLost(path: string, spare: string): boolean {
  return !existsSync(path) || writesTo(path) < writesTo(spare);
}

/** A second name for the file costs nothing, and sees later writes. Another file system needs a copy. */
function duplicate(from: string, to: string): void {
  const partial = `${to}.partial-${process.pid}`;
  mkdirSync(dirname(to), { recursive: true });
  try {
    linkSync(from, partial);
  } catch {
    copyFileSync(from, partial);
  }
  renameSync(partial, to);
  // Renaming does nothing where both names are of one file.
  rmSync(partial, { force: true });
}

/** Gives a sentence for each file that could not be put back. */
function restoreFrom(folder: string): string[] {
  const paths: string[] = JSON.parse(orEmpty(() => readFileSync(join(folder, LIST), 'utf8')) || '[]');
  return paths.flatMap((name, index) => {
    const [path, spare] = [resolve(folder, name), join(folder, String(index))];
    try {
      if (existsSync(spare) && isLost(path, spare)) duplicate(spare, path);
      return [];
    } catch (error) {
      return `A script removed ${path}, and it could not be put back from ${spare}: ${messageOf(error)}.`;
    }
  });
}

/** Keeps the folder while it holds the only copy of a file. */
function restoreAndRemove(folder: string): string[] {
  const losses = restoreFrom(folder);
  if (losses.length === 0) rmSync(folder, { recursive: true, force: true });
  if (basename(dirname(folder)) === SAFE) orEmpty(() => rmdirSync(dirname(folder)) ?? '');
  return losses;
}

/** Puts back what the scripts of other runs removed. Those runs may have been killed, or may still be going. */
export function restoreSparedFiles(gitFolder: string): string[] {
  const safe = join(gitFolder, SAFE);
  return globSync('*', { cwd: safe, onlyDirectories: true }).flatMap((name) => {
    const [pid = 0, startedAt] = name.split('-', 2).map(Number);
    const isRunning = readEntry(pid)?.startedAt === startedAt;
    return (isRunning ? restoreFrom : restoreAndRemove)(resolve(safe, name));
  });
}

/** Outlasts a `git clean`, even if the run is then killed. */
export class SparedFiles {
  readonly #context: Context;
  readonly #paths: string[] = [];
  #folder: string | undefined;
  #scratch: ScratchFolder | undefined;
  #withdrawLastResort: (() => void) | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Those that do not exist are passed over. */
  async hold(paths: string[]): Promise<void> {
    const present = paths.filter((path) => orEmpty(() => (statSync(path).isFile() ? path : '')));
    if (present.length === 0) return;
    const folder = this.#folder ?? (await this.#makeFolder());
    for (const path of present) {
      if (!this.#paths.includes(path)) this.#paths.push(path);
      duplicate(realPathOf(path), join(folder, String(this.#paths.indexOf(path))));
    }
    writeFileSync(join(folder, `${LIST}.new`), JSON.stringify(this.#paths.map((path) => relative(folder, path))));
    renameSync(join(folder, `${LIST}.new`), join(folder, LIST));
  }

  /** Puts back what was lost. Gives a sentence for each file that could not be. */
  restore(): string[] {
    return this.#folder === undefined ? [] : restoreFrom(this.#folder);
  }

  /** As `restore`, for the last time. */
  async release(): Promise<string[]> {
    this.#withdrawLastResort?.();
    const losses = this.#folder === undefined ? [] : restoreAndRemove(this.#folder);
    await this.#scratch?.remove();
    return losses;
  }

  /** Outside a repository, or in one that is read-only, the temporary folder has to do. */
  async #makeFolder(): Promise<string> {
    const { cwd, env } = this.#context;
    const gitFolder = await askGit({ cwd, env }, 'rev-parse', '--absolute-git-dir');
    const inGit = gitFolder && join(gitFolder, SAFE, `${process.pid}-${OWN_START}-${randomUUID()}`);
    if (!inGit || orEmpty(() => mkdirSync(inGit, { recursive: true }) ?? '') === '')
      this.#scratch = new ScratchFolder(env);
    const folder = this.#scratch?.path ?? inGit ?? '';
    this.#folder = folder;
    this.#withdrawLastResort = atExit(() => restoreAndRemove(folder));
    return folder;
  }
}
