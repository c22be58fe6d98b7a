import { isShallow, readCommit, resolveCommit } from './git.ts';
import { git } from './git-remote.ts';

/** Brings in the commit's objects if the clone lacks them. No ref changes. */
async function ensurePresent(root: string, commit: string, signal: AbortSignal): Promise<string | undefined> {
  if (!(await resolveCommit(root, commit))) {
    const depth = (await isShallow(root)) ? ['--depth=1'] : [];
    const quietly = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc'];
    await git(['fetch', ...quietly, ...depth, 'origin', commit], { cwd: root, signal });
  }
  return resolveCommit(root, commit);
}

async function findOnOrigin(root: string, ref: string, signal: AbortSignal): Promise<string | undefined> {
  const name = ref.replace(/^origin\//, '');
  const names = [`refs/tags/${name}`, `refs/heads/${name}`, name];
  const lines = (await git(['ls-remote', '--end-of-options', 'origin', ...names], { cwd: root, signal })).split('\n');
  const ids = new Map(lines.map((line) => line.split('\t').reverse() as [string, string]));
  return names.map((each) => ids.get(each)).find(Boolean);
}

/** Resolves a ref, and fetches from origin what the clone lacks: a branch, a tag, a full id, or `REF~N`. */
export async function obtainCommit(root: string, ref: string, signal: AbortSignal): Promise<string | undefined> {
  const local = (await resolveCommit(root, ref)) ?? (await resolveCommit(root, `refs/remotes/origin/${ref}`));
  if (local) return local;
  const [, child, steps = '1'] = /^(.+)(?:\^1?|~(\d+)?)$/.exec(ref) ?? [];
  if (child !== undefined) {
    let commit = await obtainCommit(root, child, signal);
    for (let step = 0; commit && step < Number(steps); step++) {
      const parent: string | undefined = (await readCommit(root, commit))?.parents[0];
      commit = parent && (await ensurePresent(root, parent, signal));
    }
    return commit;
  }
  const id = /^[0-9a-f]{40,64}$/.test(ref) ? ref : await findOnOrigin(root, ref, signal);
  return id && ensurePresent(root, id, signal);
}
