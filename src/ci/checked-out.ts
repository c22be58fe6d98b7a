import { currentBranch, listAncestors, readCommit, resolveCommit } from '../git/queries.ts';
import { GitError, git, loginFor } from '../git/remote.ts';
import { ancestorsOnOrigin } from '../git/remote-ancestors.ts';
import type { Context } from '../model/context.ts';
import type { CiContext, PullRequest } from './provider.ts';

/** Git's own word for a checkout that is on no branch. */
const DETACHED = 'HEAD';

async function isOnBranch(context: Context, commit: string, branch: string, ci: CiContext): Promise<boolean> {
  const onOrigin = await ancestorsOnOrigin(context, `refs/heads/${branch}`, ci.gitLogin);
  return (onOrigin?.commits ?? (await listAncestors(context, `refs/remotes/origin/${branch}`))).includes(commit);
}

/** The pull request whose head or trial merge is this commit. A forge keeps refs for them, also for forks. */
async function pullRequestAt(
  context: Context,
  commit: string,
  { gitLogin, mentionedPullRequest: mentioned }: CiContext,
): Promise<Pick<PullRequest, 'number' | 'headCommit'> | undefined> {
  const options = { ...context, extraEnv: await loginFor(context, gitLogin) };
  const refs = ['pull', 'merge-requests'].map((kind) => `refs/${kind}/${mentioned ?? '*'}/head`);
  const listed = await git(['ls-remote', 'origin', ...refs], options).catch((error) => {
    if (error instanceof GitError) return '';
    throw error;
  });
  const heads = [...listed.matchAll(/^(\w+)\trefs\/[\w-]+\/(\d+)\/head$/gm)]
    .map(([, headCommit, number]) => ({ number: Number(number), headCommit }))
    .sort((a, b) => b.number - a.number);
  const merged = (await readCommit(context, commit))?.parents[1];
  const found = [commit, merged].flatMap((id) => heads.filter(({ headCommit }) => headCommit === id));
  return found[0] ?? (mentioned === undefined ? undefined : { number: mentioned });
}

/** Nothing when no open pull request has this commit. `baseBranch` holds where the API cannot be asked. */
async function asPullRequest(
  context: Context,
  ci: CiContext,
  commit: string,
  { baseBranch, branch }: { baseBranch: string; branch: string },
): Promise<CiContext | undefined> {
  const found = await pullRequestAt(context, commit, ci);
  const described = found && (await ci.askPullRequest?.(found.number));
  if (!found || described?.isOpen === false) return undefined;
  const pullRequest = { baseBranch, ...described?.pullRequest, ...found };
  return { ...ci, commit, branch: described?.branch ?? branch, pullRequest, isPush: false };
}

/** A job that is started by hand on a pull request's branch is for all of it, and not for its last commit. */
async function asStartedOn(context: Context, ci: CiContext, commit: string, branch: string): Promise<CiContext> {
  const { isManual, defaultBranch: baseBranch } = ci;
  if (!isManual || !baseBranch || baseBranch === branch || (await isOnBranch(context, commit, baseBranch, ci)))
    return ci;
  const found = await asPullRequest(context, ci, commit, { baseBranch, branch });
  // A branch's tip may also be the merge of a pull request into it.
  return found?.pullRequest?.headCommit === commit ? found : ci;
}

/**
 * Many events name the default branch, whatever the job then checks out. Where the two differ, this gives the facts
 * of the commit that is really there.
 */
export async function asCheckedOut(context: Context, ci: CiContext): Promise<CiContext> {
  const branch = ci.branch ?? ci.defaultBranch;
  if (ci.pullRequest || ci.mergeGroup || !ci.commit || !branch) return ci;
  const [commit, named] = await Promise.all([resolveCommit(context, 'HEAD'), currentBranch(context)]);
  if (commit === undefined) return ci;
  if (commit.startsWith(ci.commit)) return asStartedOn(context, ci, commit, branch);
  if (await isOnBranch(context, commit, branch, ci)) return ci;

  const isOtherBranch = named !== undefined && named !== branch && (await isOnBranch(context, commit, named, ci));
  // A nightly of a release branch keeps that branch's history, even while a pull request is open from it.
  const branches = { baseBranch: branch, branch: named === branch ? DETACHED : (named ?? DETACHED) };
  const ofPullRequest =
    isOtherBranch && ci.isScheduled ? undefined : await asPullRequest(context, ci, commit, branches);
  if (ofPullRequest) return ofPullRequest;
  if (isOtherBranch) return { ...ci, commit, branch: named };
  // An earlier step has committed on the event's own branch, as a release job does.
  if (named === branch) return ci;
  const readOnly = `the commit that is checked out is not on ${branch}`;
  return { ...ci, commit, branch: named ?? DETACHED, leftBranch: branch, readOnly, isPush: false };
}
