import { basename, dirname, join } from 'node:path';
import { execaSync } from 'execa';
import { hold } from '../system/holdings.ts';
import type { ProgramContext } from '../system/process/program.ts';
import { folderBeside, ScratchFolder } from '../system/scratch-folder.ts';
import { mirrorLfsContent, WITHOUT_LFS_CONTENT } from './lfs.ts';
import { askGit } from './queries.ts';
import { type GitLogin, git, loginFor, NO_HOOKS, WITHOUT_REPOSITORY_VARIABLES } from './remote.ts';
import { checkOutSubmodules } from './submodules.ts';

let lastChange: Promise<unknown> = Promise.resolve();

/** Git fails when it lists the worktrees while another is half made, as two runs in one process could make it. */
function inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
  const result = lastChange.then(change);
  lastChange = result.catch(() => {});
  return result;
}

const REMOVE = ['worktree', 'remove', '--force', '--force'];

/** Removes a worktree's files, and git's record of it. Also runs after an interrupt. */
export async function unregisterWorktree({ cwd, env }: ProgramContext, folder: string): Promise<void> {
  await inTurn(() => askGit({ cwd, env: { ...env, ...WITHOUT_REPOSITORY_VARIABLES } }, ...REMOVE, folder));
}

/** A second checkout of the user's repository, in a temporary folder. */
export class Worktree {
  readonly folder: string;
  readonly #atRoot: ProgramContext;
  readonly #scratch: ScratchFolder;
  readonly #withdrawLastResort: () => void;

  /** `atRoot` is the top of the user's checkout. Call `remove` whatever happens next. */
  constructor(atRoot: ProgramContext) {
    this.#atRoot = atRoot;
    // A path's length moves what a program puts in memory after it, and so can change its speed.
    const bytes = Buffer.byteLength(dirname(atRoot.cwd));
    this.#scratch = new ScratchFolder(atRoot.env, folderBeside(atRoot.cwd, atRoot.env), bytes);
    // Some builds take their name from their folder.
    this.folder = join(this.#scratch.path, basename(atRoot.cwd));
    const [root, env] = [atRoot.cwd, { ...atRoot.env, ...WITHOUT_REPOSITORY_VARIABLES }];
    this.#withdrawLastResort = hold({ kind: 'worktree', root, path: this.folder }, env, () =>
      execaSync('git', [...REMOVE, this.folder], { cwd: root, env, extendEnv: false, reject: false }),
    );
  }

  /** Git LFS files are pointers or content as they are in the user's checkout, so that both sides read the same. */
  async checkOut(commit: string, login?: GitLogin): Promise<void> {
    const add = [...NO_HOOKS, 'worktree', 'add', '--quiet', '--no-checkout', '--detach', this.folder, commit];
    await inTurn(() => git(add, this.#atRoot));
    const inside = { ...this.#atRoot, cwd: this.folder };
    const reset = [...NO_HOOKS, 'reset', '--quiet', '--hard', '--no-recurse-submodules'];
    // A partial clone fetches the commit's files only now.
    const extraEnv = await loginFor(this.#atRoot, login);
    await git(reset, { ...inside, extraEnv: { ...extraEnv, ...WITHOUT_LFS_CONTENT } });
    await mirrorLfsContent({ ...inside, extraEnv }, this.#atRoot.cwd);
    await checkOutSubmodules(this.#atRoot, this.folder, login);
  }

  async remove(): Promise<void> {
    await unregisterWorktree(this.#atRoot, this.folder);
    this.#withdrawLastResort();
    await this.#scratch.remove();
  }
}
