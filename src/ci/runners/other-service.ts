import envCi from 'env-ci';
import { findDefaultBranch } from '../../git/default-branch.ts';
import { askGit } from '../../git/queries.ts';
import type { Context } from '../../model/context.ts';
import type { ForgeLink } from '../forges/forge.ts';
import { apiOf, hostingOf, linkTo, webAddress } from '../forges/links.ts';
import { askPullRequest } from '../forges/questions.ts';
import { type CiContext, type CiProvider, type PullRequest, queueOfBranch } from '../provider.ts';
import { commentingRunner } from './commenting-runner.ts';

/** On Jenkins, CircleCI and Azure Pipelines, these tell one job of a commit from another. */
const JOB_NAMES = ['JOB_NAME', 'STAGE_NAME', 'CIRCLE_JOB', 'SYSTEM_DEFINITIONID', 'SYSTEM_JOBIDENTIFIER'];

interface Claims {
  /** The branch that is built, never a pull request's target. */
  branch?: string;
  number?: number;
  target?: string;
  url?: string;
}

/**
 * What env-ci reports, with its gaps filled. For Azure and for Jenkins' GitLab plugin it gives an id in place of the
 * number, and it lacks the target of Jenkins' multibranch builds, and all of Bitbucket's pull requests.
 */
function claimsOf({ env, cwd }: Context): Claims {
  const { branch, isPr, pr, prBranch, buildUrl: url } = envCi({ env, cwd });
  const given = env.SYSTEM_PULLREQUEST_PULLREQUESTNUMBER || env.gitlabMergeRequestIid || env.BITBUCKET_PR_ID;
  // Jenkins' GitLab plugin also names a merge request that has just been merged.
  const number = env.gitlabMergeRequestState === 'merged' ? 0 : Number(given || (isPr && pr));
  // Jenkins puts the remote's name before a branch.
  const named = branch?.replace(/^(refs\/remotes\/)?origin\//, '');
  if (!(Number.isInteger(number) && number > 0)) return { branch: isPr ? prBranch : named, url };
  // A service that names only one branch means the pull request's own.
  const target = env.CHANGE_TARGET || env.BITBUCKET_PR_DESTINATION_BRANCH || (prBranch && named) || undefined;
  return { branch: env.CHANGE_BRANCH || prBranch || named, number, target, url };
}

async function pullRequestOf(
  context: Context,
  forge: ForgeLink,
  { number, branch, target }: Claims,
): Promise<PullRequest | undefined> {
  if (number === undefined) return undefined;
  if (target) return { number, baseBranch: target };
  // CircleCI names any pull request that is open from the branch, even in a build of the default branch.
  const defaultBranch = (await findDefaultBranch(context)).branch?.name;
  if (defaultBranch === undefined || defaultBranch === branch) return undefined;
  return (await askPullRequest(forge, number))?.pullRequest ?? { number, baseBranch: defaultBranch };
}

/** Such a service is believed when it names a pull request. Its silence proves nothing, so git is asked then. */
export async function otherService(context: Context, githubToken: string | undefined): Promise<CiProvider> {
  const claims = claimsOf(context);
  const hosting = hostingOf(await askGit(context, 'config', '--get', 'remote.origin.url'));
  const forge = linkTo(context, hosting, githubToken);
  const pullRequest = await pullRequestOf(context, forge, claims);
  const mergeGroup = pullRequest ? undefined : queueOfBranch(claims.branch);
  const facts: CiContext = {
    branch: claims.branch,
    pullRequest,
    mergeGroup,
    isPlacedByGit: !pullRequest && !mergeGroup,
    // Other hosts have other addresses for their commits.
    repository: hosting && apiOf(context.env, hosting) && webAddress(hosting),
    url: claims.url,
  };
  const job = JOB_NAMES.map((name) => context.env[name]);
  return commentingRunner(facts, forge, job);
}
