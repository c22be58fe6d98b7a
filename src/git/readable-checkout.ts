import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../model/errors.ts';
import type { ProgramContext } from '../system/process/program.ts';
import { readGit } from './read-git.ts';

/** Git's words for a folder that has nothing to read, as against one that it cannot read. */
const NOTHING_TO_READ = /not a git repository \(or any|does not have any commits yet|must be run in a work tree/;
const PARTS_OF_A_REPOSITORY = ['HEAD', 'objects', 'refs'];

/** Some tools make a `.git` folder that is empty, or holds only hooks. */
function isRepository(dotGit: string): boolean {
  if (!existsSync(dotGit)) return false;
  try {
    return !statSync(dotGit).isDirectory() || readdirSync(dotGit).some((name) => PARTS_OF_A_REPOSITORY.includes(name));
  } catch {
    return true;
  }
}

/** The nearest folder with a `.git`. Git cannot be asked, as it passes over a damaged one in silence. */
export function nearestCheckout(cwd: string): string | undefined {
  if (!existsSync(cwd)) return undefined;
  for (let folder = realpathSync(cwd); ; folder = dirname(folder)) {
    if (isRepository(join(folder, '.git'))) return folder;
    if (folder === dirname(folder)) return undefined;
  }
}

function refusal(place: string, said: string): InputError {
  const [remedy] = /git config --global --add safe\.directory .+/.exec(said) ?? [];
  if (remedy)
    return new InputError(`Git refuses this checkout, because another user owns it. Run this first: ${remedy}`);
  return new InputError(
    `Git cannot read the checkout in ${place}:\n${said.replace(/^/gm, '  ')}\nRepair it until "git status" works there, or clone it again. To measure without git, use a copy that has no .git.`,
  );
}

/**
 * Call it where git gave no answer, which would otherwise pass for a folder with no commits, no remote or no changes.
 * `mustWork` are further commands that no sound checkout fails.
 */
export async function requireReadableCheckout(context: ProgramContext, ...mustWork: string[][]): Promise<void> {
  const { GIT_DIR } = context.env;
  const place = GIT_DIR || nearestCheckout(context.cwd);
  if (!place) return;
  const commands = [
    ['log', '--max-count=1', '--no-show-signature', '--format=%H'],
    ...(GIT_DIR ? [] : [['rev-parse', '--resolve-git-dir', join(place, '.git')]]),
    ...mustWork,
  ];
  for (const args of commands) {
    // With no exit code, git itself is absent.
    const { exitCode, stderr } = await readGit(context, args);
    if (exitCode && !NOTHING_TO_READ.test(stderr)) throw refusal(place, stderr);
  }
}
