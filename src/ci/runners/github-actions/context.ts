import { existsSync, readFileSync } from 'node:fs';
import type { Context } from '../../../model/context.ts';
import type { Environment } from '../../../model/variables.ts';
import type { ForgeLink } from '../../forges/forge.ts';
import type { Repository } from '../../forges/github/client.ts';
import type { NamedRepository, WorkflowRun } from '../../forges/github/relay.ts';
import { githubRepository } from '../../forges/links.ts';
import { askMergeBase, askPullRequest } from '../../forges/questions.ts';
import { type CiContext, type MergeGroup, queuedPullRequest, queueOfBranch } from '../../provider.ts';

interface EventPayload {
  pull_request?: {
    number: number;
    base: { ref: string; sha: string; repo?: NamedRepository };
    /** `repo` is null once a fork is deleted. */
    head: { ref: string; sha: string; repo?: NamedRepository | null };
    labels?: { name: string }[];
  };
  merge_group?: { base_ref: string; base_sha: string; head_ref: string };
  workflow_run?: WorkflowRun;
  /** It has `pull_request` when it is one. */
  issue?: { number: number; pull_request?: object };
  repository?: { default_branch?: string };
}

function readEvent(env: Environment): EventPayload {
  const path = env.GITHUB_EVENT_PATH;
  return path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

export function actionsRepository(context: Context): Repository {
  const { GITHUB_API_URL = 'https://api.github.com', GITHUB_REPOSITORY = '' } = context.env;
  return githubRepository(context, GITHUB_API_URL, GITHUB_REPOSITORY);
}

function serverUrl(env: Environment): string {
  return env.GITHUB_SERVER_URL ?? 'https://github.com';
}

/** By the rule of @actions/artifact, which does not work there. */
export function isEnterpriseServer(env: Environment): boolean {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(serverUrl(env)).hostname);
}

/** The run of a pull request that started this `workflow_run` job. All that it made is a stranger's. */
export function pullRequestRun(env: Environment): WorkflowRun | undefined {
  const { workflow_run: run } = readEvent(env);
  return run?.event.startsWith('pull_request') ? run : undefined;
}

function branchOf(ref: string | undefined): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref ?? '')?.[1];
}

function mergeGroupOf({ base_ref, base_sha, head_ref }: NonNullable<EventPayload['merge_group']>): MergeGroup {
  return { baseBranch: branchOf(base_ref) ?? base_ref, baseCommit: base_sha, pullRequest: queuedPullRequest(head_ref) };
}

function readOnlyReason({ pull_request: pull }: EventPayload, env: Environment): string | undefined {
  if (pullRequestRun(env)) return 'a pull request started this job';
  if (pull && pull.head.repo?.full_name !== pull.base.repo?.full_name) return "a fork's token is read-only";
  return env.GITHUB_ACTOR === 'dependabot[bot]' ? "Dependabot's token is read-only" : undefined;
}

export function actionsContext({ env }: Context, forge: ForgeLink, token?: string): CiContext {
  const { GITHUB_SHA, GITHUB_REF, GITHUB_REPOSITORY, GITHUB_RUN_ID, GITHUB_EVENT_NAME } = env;
  const event = readEvent(env);
  const { pull_request: pull, merge_group: group } = event;
  const mergeGroup = group ? mergeGroupOf(group) : queueOfBranch(branchOf(GITHUB_REF));
  const repository = GITHUB_REPOSITORY && `${serverUrl(env)}/${GITHUB_REPOSITORY}`;
  return {
    commit: GITHUB_SHA,
    branch: pull?.head.ref ?? branchOf(GITHUB_REF),
    pullRequest: pull && {
      number: pull.number,
      baseBranch: pull.base.ref,
      baseCommit: pull.base.sha,
      headCommit: pull.head.sha,
      unrelatedCommit: GITHUB_EVENT_NAME === 'pull_request_target' ? GITHUB_SHA : undefined,
      mergeCommit: GITHUB_REF?.endsWith('/merge') ? GITHUB_SHA : undefined,
      askMergeBase: (head) => askMergeBase(forge, pull.base.ref, head),
    },
    mergeGroup,
    defaultBranch: event.repository?.default_branch,
    mentionedPullRequest: event.issue?.pull_request && event.issue.number,
    askPullRequest: (number) => askPullRequest(forge, number),
    labels: pull?.labels?.map(({ name }) => name),
    isPush: GITHUB_EVENT_NAME === 'push' && !mergeGroup,
    isScheduled: GITHUB_EVENT_NAME === 'schedule',
    isManual: GITHUB_EVENT_NAME === 'workflow_dispatch' || GITHUB_EVENT_NAME === 'issue_comment',
    readOnly: readOnlyReason(event, env),
    gitLogin: token ? { server: serverUrl(env), token } : undefined,
    repository,
    url: repository && GITHUB_RUN_ID && `${repository}/actions/runs/${GITHUB_RUN_ID}`,
  };
}
