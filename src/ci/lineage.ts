import { defaultBranches, isShallow, listAncestors, mergeBaseWith, readCommit } from '../git/queries.ts';
import { ancestorsOnOrigin } from '../git/remote-ancestors.ts';
import type { Lineage } from '../history/select-baseline.ts';
import type { Context } from '../model/context.ts';
import { InputError } from '../model/errors.ts';
import { caution, type Note } from '../model/note.ts';
import { type Run, shortCommit } from '../model/run.ts';
import { isCi } from '../system/is-ci.ts';
import type { CiContext, MergeGroup, PullRequest } from './provider.ts';
import { HOW_TO_SHOW_THE_BRANCH, standingOf } from './standing.ts';

interface Base {
  commit: string | undefined;
  /** The branch that it is on, where only git could say. */
  branch?: string;
  /** Why there is no commit, and the way out, where git places the job. */
  fault?: string;
  notes?: Note[];
}

/** A CI checkout has little of the base branch, or an old state of it. */
async function mergeBaseOnOrigin(
  context: Context,
  head: string,
  branch: string,
  ci: CiContext,
): Promise<string | undefined> {
  const base = await ancestorsOnOrigin(context, `refs/heads/${branch}`, ci.gitLogin);
  if (!base) return undefined;
  const own = (await isShallow(context)) ? (await ancestorsOnOrigin(context, head, ci.gitLogin))?.commits : undefined;
  const shared = new Set(base.commits);
  return (own ?? (await listAncestors(context, head))).find((commit) => shared.has(commit));
}

async function pullRequestBase(
  context: Context,
  head: string,
  run: Run,
  pull: Omit<PullRequest, 'number'>,
  ci: CiContext,
): Promise<Base> {
  const [first, second] = run.parents ?? [];
  if (second !== undefined && (head === pull.mergeCommit || second === pull.headCommit)) return { commit: first };
  const commit =
    (await pull.askMergeBase?.(head)) ??
    (await mergeBaseOnOrigin(context, head, pull.baseBranch, ci)) ??
    (await mergeBaseWith(context, head, [pull.baseBranch]));
  if (commit !== undefined || pull.baseCommit === undefined) return { commit };
  const note = caution(
    'merge-base-unknown',
    `The merge base could not be found, so the base is \`${shortCommit(pull.baseCommit)}\`, which the event names. Check out with \`fetch-depth: 0\`.`,
  );
  return { commit: pull.baseCommit, notes: [note] };
}

async function queueBase(context: Context, head: string, run: Run, group: MergeGroup, ci: CiContext): Promise<Base> {
  const { baseCommit, namedCommit, baseBranch } = group;
  if (baseCommit !== undefined) return { commit: baseCommit };
  if (run.parents?.length === 2) return { commit: run.parents[0] };
  const ancestors = (await ancestorsOnOrigin(context, head, ci.gitLogin))?.commits ?? run.parents ?? [];
  if (namedCommit !== undefined && namedCommit !== head && ancestors.includes(namedCommit))
    return { commit: namedCommit };
  return pullRequestBase(context, head, run, { baseBranch }, ci);
}

async function baseByGit(context: Context, run: Run, head: string): Promise<Base> {
  const standing = await standingOf(context, run);
  if (standing.kind !== 'unknown')
    return { commit: standing.kind === 'branch' ? standing.start : head, branch: standing.defaultBranch };
  const fault = `Cannot tell where this branch left the default branch: the CI service names no pull request, and ${standing.cause}. ${HOW_TO_SHOW_THE_BRANCH}. Or name the base, with --against COMMIT or --baseline NAME.`;
  return { commit: undefined, fault };
}

/**
 * A pull request is held against where it left its base, and so is any branch but the default one outside CI or where
 * git places the job. A push is held against its own past.
 */
export async function findBase(context: Context, run: Run, ci: CiContext | undefined): Promise<Base> {
  if (run.commit === null) return { commit: undefined };
  if (ci?.mergeGroup) return queueBase(context, run.commit, run, ci.mergeGroup, ci);
  if (ci?.pullRequest) return pullRequestBase(context, run.commit, run, ci.pullRequest, ci);
  if (ci?.leftBranch) return pullRequestBase(context, run.commit, run, { baseBranch: ci.leftBranch }, ci);
  if (ci?.isPlacedByGit) return baseByGit(context, run, run.commit);
  if (ci) return { commit: run.commit };
  return { commit: (await mergeBaseWith(context, run.commit, await defaultBranches(context))) ?? run.commit };
}

/** The ref that `--against base` stands for: a pull request's true base, a push's parent, or where a branch began. */
export async function baseRef(context: Context, run: Run, ci: CiContext | undefined): Promise<string> {
  if (run.commit === null) throw new InputError('There is no commit to compare with yet. Commit the base first.');
  const { commit: base, fault } = await findBase(context, run, ci);
  const ref = isCi(context.env) && base === run.commit && !ci?.pullRequest && !ci?.mergeGroup ? run.parents?.[0] : base;
  if (ref !== undefined) return ref;
  throw new InputError(
    fault ??
      'Cannot tell which commit is the base. Fetch the base branch with its history, or name a commit, as in --against HEAD~1.',
  );
}

export async function findLineage(context: Context, run: Run, ci: CiContext | undefined): Promise<Lineage> {
  if (run.commit === null) return { commits: [] };
  const { commit: base, branch: found, notes } = await findBase(context, run, ci);
  const branch = (ci?.pullRequest ?? ci?.mergeGroup)?.baseBranch ?? ci?.leftBranch ?? found ?? run.branch;
  if (base === undefined) return { commits: [run.commit], cutOff: { branch, committedAt: run.committedAt } };
  const [commits, facts, shallow] = await Promise.all([
    listAncestors(context, base),
    readCommit(context, base),
    isShallow(context),
  ]);
  if (facts && !shallow) return { commits, notes };
  const cutOff = { branch, committedAt: facts?.committedAt ?? run.committedAt };
  // Only the true ancestors tell a run of this line from one that a force-push left behind.
  const remote = isCi(context.env) ? await ancestorsOnOrigin(context, base, ci?.gitLogin) : undefined;
  if (remote) return { commits: remote.commits, cutOff: remote.isWhole ? undefined : cutOff, notes };
  const hiddenParents = commits.length === 1 ? (facts?.parents ?? []) : [];
  return { commits: [...commits, ...hiddenParents], cutOff, notes };
}
