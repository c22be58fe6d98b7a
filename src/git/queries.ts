import type { ProgramContext } from '../system/process/program.ts';
import { type CommitGraph, LIST_GRAPH, parseGraph } from './commit-graph.ts';
import { readGit } from './read-git.ts';
import { nearestCheckout, requireReadableCheckout } from './readable-checkout.ts';

/** Git's output, or nothing when git is absent, this is no repository, or the clone does not hold the answer. */
export async function askGit(context: ProgramContext, ...args: string[]): Promise<string | undefined> {
  const result = await readGit(context, args);
  return result.failed ? undefined : result.stdout;
}

export async function resolveCommit(context: ProgramContext, ref: string): Promise<string | undefined> {
  const commit = await askGit(context, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  if (commit === undefined) await requireReadableCheckout(context);
  return commit;
}

export interface CommitFacts {
  parents: string[];
  committedAt?: string;
  message: string;
}

/** Reads the raw object, which names the parents even where a shallow clone hides them. */
export async function readCommit(context: ProgramContext, commit: string): Promise<CommitFacts | undefined> {
  const text = await askGit(context, 'cat-file', 'commit', '--end-of-options', commit);
  if (text === undefined) return void (await requireReadableCheckout(context));
  const [headers = '', body = ''] = text.split('\n\n', 2);
  const seconds = /^committer .* (\d+) [+-]\d+$/m.exec(headers)?.[1];
  return {
    parents: [...headers.matchAll(/^parent (\w+)$/gm)].map(([, parent = '']) => parent),
    committedAt: seconds === undefined ? undefined : new Date(Number(seconds) * 1000).toISOString(),
    message: body.split('\n', 1)[0] ?? '',
  };
}

const MOST_ANCESTORS = 20_000;

/** The commit and the ancestors that this clone has, children before parents. */
export async function listAncestors(context: ProgramContext, commit: string): Promise<string[]> {
  const list = await askGit(
    context,
    'rev-list',
    '--date-order',
    `--max-count=${MOST_ANCESTORS}`,
    '--end-of-options',
    commit,
  );
  return list ? list.split('\n') : [commit];
}

/** Empty when the clone lacks the commit. It names the parents that a shallow clone hides. */
export async function localGraph(context: ProgramContext, commit: string): Promise<CommitGraph> {
  const listed = await askGit(
    context,
    ...LIST_GRAPH,
    `--max-count=${MOST_ANCESTORS}`,
    '--end-of-options',
    commit,
    '--',
  );
  const graph = parseGraph(listed ?? '');
  for (const [each, parents] of graph) {
    if (parents.length === 0) graph.set(each, (await readCommit(context, each))?.parents ?? []);
  }
  return graph;
}

export async function isShallow(context: ProgramContext): Promise<boolean> {
  return (await askGit(context, 'rev-parse', '--is-shallow-repository')) === 'true';
}

export async function currentBranch(context: ProgramContext): Promise<string | undefined> {
  return askGit(context, 'symbolic-ref', '--quiet', '--short', 'HEAD');
}

/** The newest commit that `commit` shares with the first of these branches to exist, here or on origin. */
export async function mergeBaseWith(
  context: ProgramContext,
  commit: string,
  branches: string[],
): Promise<string | undefined> {
  const refsOf = (branch: string): string[] => [`refs/remotes/origin/${branch}`, `refs/heads/${branch}`];
  const listed = await askGit(
    context,
    'for-each-ref',
    '--format=%(refname) %(objectname)',
    ...branches.flatMap(refsOf),
  );
  const tips = new Map(listed?.split('\n').map((line) => line.split(' ') as [string, string]));
  for (const branch of branches) {
    const known = refsOf(branch).flatMap((ref) => tips.get(ref) ?? []);
    if (known.includes(commit)) return commit;
    if (known.length > 0) return askGit(context, 'merge-base', '--end-of-options', commit, ...known);
  }
  return undefined;
}

export const USUAL_DEFAULT_BRANCHES: string[] = ['main', 'master'];

/** The names that the default branch may have, the likeliest first. */
export async function defaultBranches(context: ProgramContext): Promise<string[]> {
  const head = await askGit(context, 'symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD');
  return head ? [head.replace('refs/remotes/origin/', '')] : USUAL_DEFAULT_BRANCHES;
}

export interface ChangedFile {
  /** From the top of the repository. */
  path: string;
  tracked: boolean;
}

export async function listChanges(context: ProgramContext, untracked: 'all' | 'no' = 'all'): Promise<ChangedFile[]> {
  const args = ['status', '--porcelain', '-z', '--no-renames', `--untracked-files=${untracked}`];
  const status = await askGit(context, ...args);
  if (status === undefined) await requireReadableCheckout(context, args);
  return (status ?? '')
    .split('\0')
    .filter(Boolean)
    .map((entry) => ({ path: entry.slice(3), tracked: !entry.startsWith('??') }));
}

export async function repositoryRoot(context: ProgramContext): Promise<string | undefined> {
  const root = await askGit(context, 'rev-parse', '--show-toplevel');
  // Inside another repository, git answers for that one when this one is damaged.
  if (root !== nearestCheckout(context.cwd)) await requireReadableCheckout(context);
  return root;
}
