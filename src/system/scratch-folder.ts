import { accessSync, constants, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { execaSync } from 'execa';
import type { Environment } from '../model/variables.ts';
import { hold } from './holdings.ts';
import { runProgram } from './process/program.ts';
import { inScratchFolder, temporaryFolderOf } from './scratch-file.ts';

const EVERYTHING = { recursive: true, force: true };
/** File systems allow a name 255 bytes. */
const MOST_PADDING = 200;

export async function removeFolder(path: string, env: Environment): Promise<void> {
  await rm(path, EVERYTHING).catch(async () => {
    // Go's module cache, for one, is read-only.
    await runProgram('chmod', ['-R', 'u+w', path], { cwd: '/', env }, {});
    // Files that a container wrote as root cannot be removed, and must not cost the results.
    await rm(path, EVERYTHING).catch(() => {});
  });
}

/** A temporary folder. Call `remove` whatever happens next. */
export class ScratchFolder {
  readonly path: string;
  readonly #env: Environment;
  readonly #withdrawLastResort: () => void;

  /** The name is padded until the path has `bytes` bytes, where it would be shorter. */
  constructor(env: Environment, parent: string = temporaryFolderOf(env), bytes = 0) {
    this.path = inScratchFolder(parent, () => {
      const start = join(realpathSync(parent), 'pacenote-');
      const lacking = bytes - Buffer.byteLength(`${start}XXXXXX`);
      return mkdtempSync(start + '0'.repeat(Math.min(Math.max(lacking, 0), MOST_PADDING)));
    });
    this.#env = env;
    this.#withdrawLastResort = hold({ kind: 'folder', path: this.path }, env, () => {
      execaSync('chmod', ['-R', 'u+w', this.path], { reject: false });
      try {
        rmSync(this.path, EVERYTHING);
      } catch {
        // Nothing more can be done as the process ends.
      }
    });
  }

  async remove(): Promise<void> {
    await removeFolder(this.path, this.#env);
    this.#withdrawLastResort();
  }
}

export function isOnSameFileSystem(one: string, other: string): boolean {
  return statSync(one).dev === statSync(other).dev;
}

/**
 * Where a second checkout should go. Two sides on different file systems differ in more than their code, so the folder
 * above `root` is used when the temporary folder is on another one. Inside `root`, tools would find the user's files.
 */
export function folderBeside(root: string, env: Environment): string {
  const usual = temporaryFolderOf(env);
  const fits = (folder: string): boolean => {
    try {
      accessSync(folder, constants.W_OK);
      return isOnSameFileSystem(folder, root);
    } catch {
      return false;
    }
  };
  return [usual, dirname(root)].find(fits) ?? usual;
}

export async function withScratchFolder<Result>(
  env: Environment,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = new ScratchFolder(env);
  try {
    return await work(folder.path);
  } finally {
    await folder.remove();
  }
}
