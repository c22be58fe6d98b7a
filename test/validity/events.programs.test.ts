import { expect, test } from 'vitest';
import { startRunner } from '../support/action-runner.ts';
import { buildkiteJob, ON_PULL_REQUEST } from '../support/buildkite.ts';
import {
  commentEvent,
  manualEvent,
  mergeGroupEvent,
  pullRequestEvent,
  pullRequestTargetEvent,
  pushEvent,
  scheduleEvent,
  workflowRunEvent,
} from '../support/events.ts';
import { WORKFLOW_TOKEN } from '../support/github.ts';
import { GITLAB_JOB, mergeRequest } from '../support/gitlab.ts';
import { Origin } from '../support/origin.ts';
import { configOf, measure, sizes } from './change.ts';

/** Main is `root`, `fork` and `tip`. The pull request has two commits that start at `fork`, and so has `release`. */
function repository() {
  const origin = new Origin({ ...configOf(), results: sizes({ a: 100 }) });
  const [root, fork, tip] = [origin.first, origin.push(), origin.push()];
  const early = origin.push({ one: '' }, { branch: 'feature', from: fork });
  const head = origin.push({ two: '' }, { branch: 'feature' });
  origin.bare.git('update-ref', 'refs/pull/7/head', head);
  const merge = origin.merge(7, head);
  const released = origin.push({ three: '' }, { branch: 'release', from: fork });
  const release = origin.push({ four: '' }, { branch: 'release' });
  origin.push({ one: '' }, { branch: 'rebased', from: tip });
  const rebased = origin.push({ two: '' }, { branch: 'rebased' });
  return { origin, commits: { root, fork, tip, early, head, merge, released, release, rebased } };
}

const pull = ({ merge, head, root }) => pullRequestEvent({ number: 7, sha: merge, head, base: root });
const target = ({ tip, head }) => pullRequestTargetEvent({ number: 7, sha: tip, head, base: tip });
const comment = ({ tip }) => commentEvent({ number: 7, sha: tip });
const manual = ({ tip }) => manualEvent(tip);
const manualOn = (branch, name) => (commits) => {
  const event = manualEvent(commits[name]);
  event.payload.repository.default_branch = 'main';
  return { ...event, ref: `refs/heads/${branch}` };
};
const queueBranch = (commit) => `gh-readonly-queue/main/pr-7-${commit}`;
const elsewhere = (variables) => (commits) => ({ variables: variables(commits) });
const buildkite = (variables) => elsewhere((commits) => ({ ...buildkiteJob().env, ...variables(commits) }));
const gitlab = (variables) => elsewhere((commits) => ({ ...GITLAB_JOB, ...variables(commits) }));
const gitlabBranch = (CI_COMMIT_BRANCH, name, more) =>
  gitlab((commits) => ({ CI_COMMIT_BRANCH, CI_COMMIT_SHA: commits[name], ...more }));
const detached = gitlab(({ head, fork }) => mergeRequest(head, fork));
const mergedAs = (CI_MERGE_REQUEST_EVENT_TYPE, name, target) =>
  gitlab((commits) => ({
    ...mergeRequest(commits[name], commits.fork),
    CI_MERGE_REQUEST_EVENT_TYPE,
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: commits.head,
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: commits[target],
  }));
const jenkins = (variables) => elsewhere(() => ({ JENKINS_URL: 'https://ci.test', BUILD_NUMBER: '1', ...variables }));
const circle = (variables) => elsewhere(() => ({ CI: 'true', CIRCLECI: 'true', ...variables }));
const azure = (variables) => elsewhere(() => ({ BUILD_BUILDURI: 'vstfs:///Build/Build/1', ...variables }));
const CIRCLE_PULL_REQUEST = 'https://github.com/acme/shop/pull/7';
const AZURE_PULL_REQUEST = {
  BUILD_SOURCEBRANCH: 'refs/pull/7/merge',
  SYSTEM_PULLREQUEST_PULLREQUESTID: '123456',
  SYSTEM_PULLREQUEST_PULLREQUESTNUMBER: '7',
  SYSTEM_PULLREQUEST_SOURCEBRANCH: 'feature',
  SYSTEM_PULLREQUEST_TARGETBRANCH: 'main',
};
const REFUSED = undefined;

// The event, what the job checks out (with the local branch's name, if any), the base, and the branch that keeps the run.
const CASES = [
  ['pull_request', pull, 'merge', 'tip', null],
  ['pull_request', pull, 'head', 'fork', null],
  ['pull_request', pull, 'tip', REFUSED, null],
  ['pull_request_target', target, 'tip on main', REFUSED, null],
  ['pull_request_target', target, 'merge', 'tip', null],
  ['pull_request_target', target, 'head', 'fork', null],
  ['merge_group', ({ merge, tip }) => mergeGroupEvent({ number: 7, head: merge, base: tip }), 'merge', 'tip', null],
  ['push', ({ tip }) => pushEvent(tip), 'tip on main', 'fork', 'main'],
  [
    'push to a queue',
    ({ merge, tip }) => ({ ...pushEvent(merge), ref: `refs/heads/${queueBranch(tip)}` }),
    'merge',
    'tip',
    null,
  ],
  ['schedule', ({ tip }) => scheduleEvent(tip), 'tip on main', 'fork', 'main'],
  ['schedule', ({ tip }) => scheduleEvent(tip), 'release on release', 'released', 'release'],
  ['workflow_dispatch', manual, 'tip on main', 'fork', 'main'],
  ['workflow_dispatch', manual, 'fork', 'root', 'main'],
  ['workflow_dispatch', manual, 'head on feature', 'fork', null],
  ['workflow_dispatch', manual, 'merge', 'tip', null],
  ['workflow_dispatch', manual, 'release', 'fork', null],
  ['workflow_dispatch', manualOn('feature', 'head'), 'head on feature', 'fork', null],
  ['workflow_dispatch', manualOn('release', 'release'), 'release on release', 'released', 'release'],
  ['issue_comment', comment, 'tip on main', 'fork', 'main'],
  ['issue_comment', comment, 'head', 'fork', null],
  ['issue_comment', comment, 'merge', 'tip', null],
  [
    'workflow_run',
    ({ tip, head }) => workflowRunEvent({ id: 1, sha: tip, head, from: 'acme/shop' }),
    'head',
    'fork',
    null,
  ],
  [
    'Buildkite pull request',
    buildkite(({ head }) => ({ ...ON_PULL_REQUEST, BUILDKITE_COMMIT: head })),
    'head',
    'fork',
    null,
  ],
  ['Buildkite branch', buildkite(({ tip }) => ({ BUILDKITE_COMMIT: tip })), 'tip', 'fork', 'main'],
  [
    'Buildkite merge queue',
    buildkite(({ tip }) => ({
      BUILDKITE_BRANCH: queueBranch(tip),
      BUILDKITE_MERGE_QUEUE_BASE_BRANCH: 'main',
      BUILDKITE_MERGE_QUEUE_BASE_COMMIT: tip,
    })),
    'merge',
    'tip',
    null,
  ],
  ['Buildkite queue branch', buildkite(({ tip }) => ({ BUILDKITE_BRANCH: queueBranch(tip) })), 'rebased', 'tip', null],
  ['GitLab detached', detached, 'head', 'fork', null],
  ['GitLab detached', detached, 'tip', REFUSED, null],
  ['GitLab merged result', mergedAs('merged_result', 'merge', 'tip'), 'merge', 'tip', null],
  ['GitLab train, behind another', mergedAs('merge_train', 'release', 'released'), 'release', 'released', null],
  ['GitLab train, rebased', mergedAs('merge_train', 'rebased', 'tip'), 'rebased', 'tip', null],
  ['GitLab default branch', gitlabBranch('main', 'tip'), 'tip', 'fork', 'main'],
  ['GitLab default branch', gitlabBranch('main', 'tip'), 'head', 'fork', null],
  ['GitLab branch', gitlabBranch('feature', 'head'), 'head', 'fork', null],
  [
    'GitLab protected branch',
    gitlabBranch('release', 'release', { CI_COMMIT_REF_PROTECTED: 'true' }),
    'release',
    'released',
    'release',
  ],
  ['Jenkins branch', jenkins({ GIT_BRANCH: 'origin/main' }), 'tip', 'fork', 'main'],
  [
    'Jenkins pull request',
    jenkins({ BRANCH_NAME: 'PR-7', CHANGE_ID: '7', CHANGE_TARGET: 'main' }),
    'merge',
    'tip',
    null,
  ],
  ['CircleCI pull request', circle({ CIRCLE_BRANCH: 'feature', CIRCLE_PULL_REQUEST }), 'head on feature', 'fork', null],
  ['CircleCI, open from main', circle({ CIRCLE_BRANCH: 'main', CIRCLE_PULL_REQUEST }), 'tip on main', 'fork', 'main'],
  ['Azure branch', azure({ BUILD_SOURCEBRANCH: 'refs/heads/main' }), 'tip', 'fork', 'main'],
  ['Azure pull request', azure(AZURE_PULL_REQUEST), 'merge', 'tip', null],
  [
    "a pull request under its target's name",
    elsewhere(() => ({ CI: 'woodpecker', CI_PIPELINE_EVENT: 'pull_request_closed', CI_COMMIT_BRANCH: 'main' })),
    'head',
    'fork',
    null,
  ],
];

test('each event and checkout has the right base, and joins the history only from a branch', async () => {
  const { origin, commits } = repository();
  const { jobEnv } = await startRunner();
  const nameOf = (commit) => Object.keys(commits).find((name) => commits[name] === commit);
  const runner = origin.checkout();
  const seen = [];
  for (const [title, eventOf, checkout] of CASES) {
    const [name, , branch] = checkout.split(' ');
    runner.git('fetch', '--quiet', '--depth=1', 'origin', commits[name]);
    runner.git('checkout', '--quiet', ...(branch ? ['-B', branch] : ['--detach']), commits[name]);
    const event = eventOf(commits);
    const env = event.variables ?? jobEnv(runner, undefined, event).env;
    const history = `history-${seen.length}`;
    const report = await measure(
      runner,
      { against: 'base', history: `git:${history}`, db: `baselines/${history}.sqlite` },
      env,
    ).catch((error) => {
      expect(error.message, title).toMatch(/which is its base, so the change would not be measured. (Give|Check out)/);
    });
    const isKept = origin.bare.has(`refs/heads/${history}`);
    seen.push([title, checkout, nameOf(report?.baseline.commits[0]), isKept ? report.run.branch : null]);
  }
  expect(seen).toEqual(CASES.map(([title, , ...rest]) => [title, ...rest]));
});

test("a comment's job takes the base branch from the API, and a job that holds only the base is refused without --against too", async () => {
  const { origin, commits } = repository();
  const { jobEnv, github } = await startRunner();
  const head = origin.push({ five: '' }, { branch: 'fix', from: commits.release });
  github.pulls.push({ number: 8, state: 'open', base: { ref: 'release', sha: commits.release }, head: { ref: 'fix' } });
  const runner = origin.checkout(head);
  const { env } = jobEnv(runner, undefined, commentEvent({ number: 8, sha: commits.tip }));
  const { baseline, run } = await measure(runner, { against: 'base', token: WORKFLOW_TOKEN }, env);
  expect([baseline.commits, run.pullRequest, run.branch]).toEqual([[commits.release], 8, 'fix']);

  const onMain = origin.checkout();
  await expect(measure(onMain, {}, jobEnv(onMain, undefined, target(commits)).env)).rejects.toThrow(
    'ref: refs/pull/NUMBER/merge',
  );
});
