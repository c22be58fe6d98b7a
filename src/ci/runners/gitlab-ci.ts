import type { Context } from '../../model/context.ts';
import type { Environment } from '../../model/variables.ts';
import { asCheckedOut } from '../checked-out.ts';
import type { ForgeLink } from '../forges/forge.ts';
import { gitlabLink, linkTo, projectOfGitlabJob } from '../forges/links.ts';
import { askPullRequest } from '../forges/questions.ts';
import type { CiContext, CiProvider } from '../provider.ts';
import { commentingRunner } from './commenting-runner.ts';

/** A fork's pipeline has the fork as its origin, whose branches say nothing of the base. So GitLab's word comes first. */
function mergeRequestFacts(env: Environment): CiContext {
  const {
    CI_COMMIT_SHA: commit = '',
    CI_MERGE_REQUEST_DIFF_BASE_SHA: diffBase,
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: baseBranch = '',
    // Both are empty in a detached pipeline. A train's commit may be rebased, and then its parent is not the target.
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: target,
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: source,
  } = env;
  const number = Number(env.CI_MERGE_REQUEST_IID);
  const facts = { branch: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME, labels: env.CI_MERGE_REQUEST_LABELS?.split(',') };
  const headCommit = source || commit;
  if (env.CI_MERGE_REQUEST_EVENT_TYPE === 'merge_train')
    return { ...facts, mergeGroup: { baseBranch, baseCommit: target || undefined, pullRequest: number, headCommit } };
  const bases = { [commit]: target || undefined, [headCommit]: diffBase || undefined };
  return { ...facts, pullRequest: { number, baseBranch, headCommit, askMergeBase: async (head) => bases[head] } };
}

/** Of a repository on GitHub, which GitLab only mirrors. */
function externalPullRequestFacts(env: Environment): CiContext {
  return {
    branch: env.CI_EXTERNAL_PULL_REQUEST_SOURCE_BRANCH_NAME,
    pullRequest: {
      number: Number(env.CI_EXTERNAL_PULL_REQUEST_IID),
      baseBranch: env.CI_EXTERNAL_PULL_REQUEST_TARGET_BRANCH_NAME ?? '',
      headCommit: env.CI_EXTERNAL_PULL_REQUEST_SOURCE_BRANCH_SHA,
    },
  };
}

/** By default GitLab runs a pipeline for every branch, and for no merge request. So such a pipeline is often the gate. */
async function branchFacts(env: Environment, forge: ForgeLink): Promise<CiContext> {
  const { CI_COMMIT_BRANCH: branch, CI_DEFAULT_BRANCH, CI_OPEN_MERGE_REQUESTS: open = '', CI_PIPELINE_SOURCE } = env;
  const isScheduled = CI_PIPELINE_SOURCE === 'schedule';
  const isProtected = env.CI_COMMIT_REF_PROTECTED === 'true' && (open === '' || isScheduled);
  if (branch && (branch === CI_DEFAULT_BRANCH || isProtected))
    return { branch, isPush: CI_PIPELINE_SOURCE === 'push', isScheduled };
  const [, project, iid] = /^([^,]+)!(\d+)$/.exec(open) ?? [];
  const asked = iid && project === env.CI_PROJECT_PATH ? await askPullRequest(forge, Number(iid)) : undefined;
  if (!asked) return { branch, isPlacedByGit: true };
  return { branch, pullRequest: { ...asked.pullRequest, headCommit: env.CI_COMMIT_SHA } };
}

function forgeOf(context: Context, githubToken: string | undefined): ForgeLink {
  const { env } = context;
  const { CI_EXTERNAL_PULL_REQUEST_TARGET_REPOSITORY: path, CI_MERGE_REQUEST_PROJECT_ID: target } = env;
  // No variable names the mirrored host, so GITHUB_API_URL must.
  if (path) return linkTo({ ...context, env: { ...env, GITLAB_API_URL: '' } }, { host: '', path }, githubToken);
  const own = projectOfGitlabJob(env);
  const link = gitlabLink(context, own && { ...own, id: target || own.id });
  const lack =
    target && target !== own?.id
      ? "a fork's pipeline does not get the project's GITLAB_TOKEN. A member can run the pipeline in the project itself."
      : `${link.lack} A job's own token can write neither a note nor an issue, and a merge request gets no protected variable.`;
  return { ...link, lack };
}

export async function gitlabCi(context: Context, githubToken: string | undefined): Promise<CiProvider> {
  const { env } = context;
  const forge = forgeOf(context, githubToken);
  const facts: CiContext = {
    commit: env.CI_COMMIT_SHA,
    defaultBranch: env.CI_DEFAULT_BRANCH,
    repository: env.CI_MERGE_REQUEST_PROJECT_URL || env.CI_PROJECT_URL,
    url: env.CI_PIPELINE_URL,
    askPullRequest: (number) => askPullRequest(forge, number),
    ...(env.CI_MERGE_REQUEST_IID
      ? mergeRequestFacts(env)
      : env.CI_EXTERNAL_PULL_REQUEST_IID
        ? externalPullRequestFacts(env)
        : await branchFacts(env, forge)),
  };
  // The name holds a matrix's values and a parallel job's index.
  return commentingRunner(facts.isPlacedByGit ? facts : await asCheckedOut(context, facts), forge, [env.CI_JOB_NAME]);
}
