import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { startRunner } from '../../../support/action-runner.ts';
import { pullRequestEvent, workflowRunEvent } from '../../../support/events.ts';
import { READ_ONLY_TOKEN } from '../../../support/github.ts';
import { Project } from '../../../support/project.ts';
import { runWith } from '../../../support/runs.ts';

const FORK = 'stranger/shop';
const HEAD = 'a'.repeat(40);
const NAME = '@team <img src=x>';

const json = (value) => Buffer.from(JSON.stringify(value));

/** A fork's pull request with a regression, whose job has finished. */
async function measuredFork() {
  const { github, artifacts, runAction } = await startRunner();
  const merge = { commit: 'b'.repeat(40), parents: ['c'.repeat(40), HEAD], pullRequest: 7 };
  const project = new Project({ 'base.json': runWith({ [NAME]: 1 }), 'head.json': runWith({ [NAME]: 3 }, merge) });
  const event = pullRequestEvent({ number: 7, sha: merge.commit, head: HEAD, base: merge.parents[0], from: FORK });
  const job = await runAction(project, {
    event,
    inputs: { command: 'compare', files: 'base.json\nhead.json', out: 'out', token: READ_ONLY_TOKEN },
  });
  const pullAt = (number, sha) => ({
    number,
    base: { ref: 'main' },
    head: { ref: 'feature', sha, repo: { full_name: FORK } },
  });
  github.pulls.push(pullAt(6, 'd'.repeat(40)), pullAt(7, HEAD));
  const runner = new Project();
  const relay = (inputs) =>
    runAction(runner, {
      event: workflowRunEvent({ id: 1, sha: 'e'.repeat(40), head: HEAD, from: FORK }),
      runId: 2,
      inputs: { command: 'publish', history: 'git', ...inputs },
    });
  return { github, artifacts, job, runner, relay, runAction, event, report: project.json('out/report.json') };
}

test("a fork's job gives its verdict with a note, and workflow_run posts the comment", async () => {
  const { github, artifacts, job, runner, relay } = await measuredFork();
  expect([job.exitCode, job.outputs.verdict, github.comments]).toEqual([1, 'regressed', []]);
  expect(job.stderr).toContain("note: There is no comment on the pull request, because a fork's token is read-only");
  expect(job.stderr).not.toContain('error:');
  expect(job.summary).toContain('1 regression');

  const posted = await relay();
  expect(posted.exitCode, posted.all).toBe(0);
  expect(github.comments).toMatchObject([{ issue: 7, body: expect.stringContaining(`| \`${NAME}\` |`) }]);
  expect([artifacts.length, runner.has('baselines')]).toEqual([1, false]);

  github.labels[7] = ['perf-accepted'];
  expect((await relay({ token: READ_ONLY_TOKEN })).exitCode).toBe(4);
  github.pulls[1].head.sha = 'f'.repeat(40);
  expect(await relay()).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('Nothing was posted') });
  expect(github.comments[0].body).not.toContain('Accepted');
});

test('the artifact is checked, limited and matched before anything is posted', async () => {
  const { github, artifacts, relay, report } = await measuredFork();
  const withRun = (fields) => json({ ...report, run: { ...report.run, ...fields } });
  for (const [bytes, message] of [
    [withRun({ pullRequest: 6 }), 'name a pull request whose head is not aaaaaaa'],
    [withRun({ parents: [] }), 'are not those of aaaaaaa'],
    [json({ ...report, key: '--> <h1>' }), 'is not a Pacenote report at key'],
    [json(report.run), 'holds no report'],
  ]) {
    artifacts[0].zip = zipSync({ 'report.json': bytes });
    expect(await relay()).toMatchObject({ exitCode: 2, stdout: expect.stringContaining(message) });
  }
  artifacts[0].size = 1e9;
  expect(await relay()).toMatchObject({ exitCode: 2, stdout: expect.stringContaining('the limit is 100 MB') });
  expect(github.comments).toEqual([]);
});

test("an artifact's own verdict, acceptance and other files count for nothing", async () => {
  const { github, artifacts, runner, relay, report } = await measuredFork();
  const claims = { ...report, acceptedBy: 'perf-accepted', verdict: 'improved' };
  artifacts[0].zip = zipSync({ 'report.json': json(claims), 'pacenote.yml': json({}) });
  expect((await relay()).outputs.verdict).toBe('regressed');
  expect(github.comments[0].body).not.toContain('Accepted');
  expect(runner.has('pacenote.yml')).toBe(false);
});

test('of a job that ran again, the artifact that was made last counts, whatever its id', async () => {
  const { artifacts, relay, report, runAction, event } = await measuredFork();
  const [latest] = artifacts;
  artifacts.push({
    ...latest,
    name: latest.name.replace(/\w{6}$/, 'ffffff'),
    url: latest.url.replace(/0$/, '1'),
    createdAt: new Date(latest.createdAt - 60_000),
    zip: zipSync({ 'report.json': json({ ...report, comparisons: [] }) }),
  });
  expect((await relay()).outputs.verdict).toBe('regressed');
  const gathered = await runAction(new Project(), { event, inputs: { command: 'publish', comment: 'never' } });
  expect(gathered.outputs.verdict).toBe('regressed');
});
