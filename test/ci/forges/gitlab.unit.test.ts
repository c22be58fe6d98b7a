import { expect, test } from 'vitest';
import { withAcceptance } from '../../../src/ci/acceptance.ts';
import { commentStep } from '../../../src/ci/forges/comment.ts';
import { openPackageHistory } from '../../../src/ci/forges/gitlab/package-history.ts';
import { keepIssues } from '../../../src/ci/forges/issues.ts';
import { apiOf, gitlabLink } from '../../../src/ci/forges/links.ts';
import { runSteps } from '../../../src/ci/provider.ts';
import { gitlabCi } from '../../../src/ci/runners/gitlab-ci.ts';
import { packRun } from '../../../src/history/packed-run.ts';
import { commitUrl, lineUrl, rangeUrl } from '../../../src/model/commit-links.ts';
import { GITLAB_TOKEN, mergeRequest, READ_API_TOKEN, startGitLab } from '../../support/gitlab.ts';
import { runWith } from '../../support/runs.ts';
import { levels, runsOf, searchRuns } from '../../support/trends.ts';

const contextWith = (env) => ({ env, cwd: '.', signal: new AbortController().signal, onEvent() {} });
const linkWith = ({ apiUrl }, token = GITLAB_TOKEN) =>
  gitlabLink(contextWith({ GITLAB_TOKEN: token }), { apiUrl, id: 'acme/shop' });
const publicationOf = (text) => ({
  announcement: { isNews: true, markdown: () => `${text}\n` },
  key: 'pacenote-a',
  comment: 'changes',
});
const comment = (link, text) => runSteps(commentStep(link, { pullRequest: { number: 7 } }, publicationOf(text)));

test("one note is kept, beyond the first page and through faults, and a stranger's is left alone", async () => {
  const gitlab = await startGitLab();
  for (let count = 0; count < 120; count++) gitlab.addNote('<!-- pacenote-a -->', { id: 1 });
  gitlab.faults.push(
    { method: 'GET', status: 429, headers: { 'retry-after': '0' } },
    { method: 'POST', status: 502, afterSaving: true },
  );
  for (const text of ['First', 'Second', 'Second'])
    expect(await comment(linkWith(gitlab), text)).toEqual({ notes: [], failures: [] });
  expect(gitlab.notes.slice(120)).toMatchObject([{ body: '<!-- pacenote-a -->\nSecond', edits: 1 }]);
});

test('no line of a note is a quick action, and a path stays as it is', async () => {
  const gitlab = await startGitLab();
  for (const text of ['````\n```\n/close\n````', '/MERGE \n\r/label ~a\n/appr\rove\n/usr/bin/node'])
    await comment(linkWith(gitlab), text);
  expect([gitlab.quickActions, gitlab.notes[0].body]).toEqual([[], expect.stringContaining('\n/usr/bin/node')]);
});

test('a token that cannot write, or none, is explained', async () => {
  const gitlab = await startGitLab();
  expect((await comment(linkWith(gitlab, READ_API_TOKEN), 'a')).notes.join()).toMatch(/read-only.* scope "api"/);
  expect((await comment(linkWith(gitlab, 'expired'), 'a')).failures.join()).toMatch(/401.* scope "api"/);
  const ofFork = await gitlabCi(contextWith({ ...gitlab.env, ...mergeRequest('a', 'b'), CI_PROJECT_ID: '43' }));
  expect((await ofFork.publish(publicationOf('a'))).notes.join()).toContain("a fork's pipeline");
});

test("a branch's pipeline is its merge request's, and a mirrored pull request's token goes to no guessed host", async () => {
  const gitlab = await startGitLab();
  gitlab.mergeRequest.target_branch = 'release';
  const branch = { ...gitlab.env, GITLAB_TOKEN, CI_COMMIT_BRANCH: 'feature', CI_COMMIT_REF_PROTECTED: 'true' };
  const factsWith = async (open) => (await gitlabCi(contextWith({ ...branch, CI_OPEN_MERGE_REQUESTS: open }))).context;
  expect((await factsWith('acme/shop!7')).pullRequest).toMatchObject({ number: 7, baseBranch: 'release' });
  for (const open of ['upstream/shop!7', 'acme/shop!7,acme/shop!8'])
    expect(await factsWith(open)).toMatchObject({ isPlacedByGit: true });
  const external = { CI_EXTERNAL_PULL_REQUEST_IID: '7', CI_EXTERNAL_PULL_REQUEST_TARGET_REPOSITORY: 'acme/shop' };
  const { context, forge } = await gitlabCi(contextWith({ ...branch, ...external }), 'ghp_token');
  expect([context.pullRequest.number, await forge.open()]).toEqual([7, undefined]);
});

test.each(['merged_result', 'merge_train'])("in a %s, only the label of the head's commit accepts", async (type) => {
  const [older, head, trial] = ['a', 'b', 'c'].map((digit) => digit.repeat(40));
  const comparisons = [{ benchmark: 'a', metric: 'size', verdict: 'regressed', head: 1 }];
  const report = { run: runWith({ a: 1 }, { commit: trial }), comparisons, limits: [], notes: [] };
  const accepts = async (commit) => {
    const env = {
      ...mergeRequest(trial, older),
      CI_MERGE_REQUEST_EVENT_TYPE: type,
      CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: head,
      CI_MERGE_REQUEST_LABELS: `bug,perf-accepted-${commit.slice(0, 12)}`,
    };
    const gated = await withAcceptance(report, await gitlabCi(contextWith(env)), { failOn: [], comment: 'changes' });
    return gated.report.acceptedBy !== undefined;
  };
  expect([await accepts(older), await accepts(head)]).toEqual([false, true]);
});

test.each([
  ['https://gitlab.com/acme/shop', '/-'],
  ['https://gitlab.example.org/acme/tools/shop', '/-'],
  ['https://github.com/acme/gitlab.js', ''],
])('links into %s have the scope "%s"', (url, scope) => {
  const [a, b] = ['aaaaaaa', 'bbbbbbb'];
  expect([commitUrl(url, a), rangeUrl(url, a, b), lineUrl(url, a, 'x.c', 3)]).toEqual(
    [`commit/${a}`, `compare/${a}...${b}`, `blob/${a}/x.c#L3`].map((page) => `${url}${scope}/${page}`),
  );
});

test('an issue is opened once, mentions nobody, and is closed when its series recovers', async () => {
  const gitlab = await startGitLab();
  const forge = await linkWith(gitlab).open();
  const values = levels([
    [30, 1],
    [10, 1.3],
    [10, 1],
  ]);
  const night = (count) => keepIssues(searchRuns(runsOf({ '@all !7': values.slice(0, count) })), forge);
  expect([await night(40), await night(40)]).toEqual(['Opened issue 1.', undefined]);
  gitlab.addIssue({ description: gitlab.issues[0].description, author: { id: 1 } });
  expect(await night(50)).toBe('Closed issue 1, which has recovered.');
  expect(gitlab.issues).toMatchObject([
    { state: 'closed', labels: ['pacenote'], title: expect.not.stringMatching(/@all|!7/), said: [expect.any(String)] },
    { state: 'opened' },
  ]);
});

test("the package registry keeps each run once, and the job's token does not follow a download to the store", async () => {
  const gitlab = await startGitLab();
  const open = (name, env) => openPackageHistory(contextWith({ ...gitlab.env, ...env }), name);
  const runs = [runWith({ a: 1 }), runWith({ a: 2 })];
  const packed = await Promise.all(runs.map(packRun));
  await (await open('runs-of-others')).add([await packRun(runWith({ a: 3 }))]);
  const history = await open('runs');
  gitlab.faults.push({ method: 'PUT', status: 502, afterSaving: true });
  await history.add(packed);
  await history.add(packed);
  expect(gitlab.packages[1].files).toHaveLength(3);
  const read = [];
  for await (const batch of history.read(new Set([runs[1].id]))) read.push(...batch.map(({ bytes }) => bytes));
  expect(read).toEqual([packed[0].bytes]);
  expect(gitlab.storeHeaders).toContain('host');
  expect(gitlab.storeHeaders.join()).not.toMatch(/token|authorization/);
  await expect((await open('runs', { CI_JOB_TOKEN: 'ended' })).add(packed)).rejects.toThrow(/401[\s\S]*registry/);
});

const [HUB, LAB] = ['https://api.hub.test', 'https://lab.test/api/v4'];

test.each([
  ['github.com', { GITLAB_API_URL: LAB }, 'https://api.github.com'],
  ['gitlab.com', { GITHUB_API_URL: HUB }, 'https://gitlab.com/api/v4'],
  ['gitlab.com', { GITLAB_API_URL: `${LAB}/` }, LAB],
  ['gitlab.com.example.org', {}, undefined],
  ['github.example.org', {}, undefined],
  ['hub.test', { GITHUB_API_URL: HUB, GITLAB_API_URL: LAB }, HUB],
  ['lab.test', { GITHUB_API_URL: HUB, GITLAB_API_URL: LAB }, LAB],
  ['other.test', { GITHUB_API_URL: HUB, GITLAB_API_URL: LAB }, undefined],
])('for an origin on %s with %j, a token goes to %s', (host, env, url) => {
  expect(apiOf(env, { host })?.url).toBe(url);
});

test("an API's address that is none is refused", () => {
  expect(() => apiOf({ GITLAB_API_URL: 'lab.test' }, { host: 'lab.test' })).toThrow('GITLAB_API_URL is no address');
});
