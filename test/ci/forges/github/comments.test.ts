import { expect, test } from 'vitest';
import { startRunner } from '../../../support/action-runner.ts';
import { mergeGroupEvent, pullRequestEvent, pushEvent } from '../../../support/events.ts';
import { APP_TOKEN, READ_ONLY_TOKEN } from '../../../support/github.ts';
import { Project } from '../../../support/project.ts';
import { runWith } from '../../../support/runs.ts';

const SHA = 'a'.repeat(40);
const PULL = pullRequestEvent({ number: 7, sha: SHA, head: SHA, base: SHA });

/** A job that compares two files, so that its verdict owes nothing to the machine. */
async function comparing(base = { a: 1 }, head = { a: 3 }) {
  const runner = await startRunner();
  const project = new Project({ 'base.json': runWith(base), 'head.json': runWith(head) });
  const job = (inputs, options) =>
    runner.runAction(project, {
      event: PULL,
      inputs: { command: 'compare', files: 'base.json\nhead.json', out: 'out', ...inputs },
      ...options,
    });
  return { ...runner, project, job };
}

test('a label passes a regression on a re-run and in the merge queue, and still shows it', async () => {
  const { github, job } = await comparing();
  expect((await job()).exitCode).toBe(1);
  github.labels[7] = [...Array.from({ length: 100 }, (_, index) => `label-${index}`), 'perf-accepted'];
  const { exitCode, outputs, stdout } = await job();
  expect([exitCode, outputs.verdict]).toEqual([0, 'regressed']);
  expect(stdout).toMatch(/^::warning title=a regressed/m);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/1 regression[\s\S]*Accepted[\s\S]*\+200%/) }]);
  const event = mergeGroupEvent({ number: 7, head: SHA, base: SHA });
  expect((await job({}, { event })).exitCode).toBe(0);
  expect((await job({ 'accept-label': 'slow-ok' }, { event })).exitCode).toBe(1);
});

test('a push fails on limits only, and no label passes a broken limit', async () => {
  const { github, project, job } = await comparing();
  const event = pushEvent(SHA);
  expect(await job({}, { event })).toMatchObject({ exitCode: 0, outputs: { verdict: 'regressed' } });
  expect((await job({ 'fail-on': 'regression' }, { event })).exitCode).toBe(1);
  const head = project.json('head.json');
  head.benchmarks[0].policy = { limits: [{ metric: 'latency', operator: '<', bound: 2, unit: 's' }] };
  project.write({ 'head.json': head });
  github.labels[7] = ['perf-accepted'];
  expect([(await job({}, { event })).exitCode, (await job()).exitCode]).toEqual([1, 1]);
});

test('suites and the jobs of a matrix keep their own comments and artifacts', async () => {
  const { github, artifacts, job } = await comparing();
  for (const [suite, node] of [
    ['x', 20],
    ['x', 24],
    ['y', 24],
    ['x', 20],
  ])
    await job({ suite }, { matrix: { node } });
  expect([github.comments.length, artifacts.length]).toEqual([3, 4]);
});

test("an app's token finds its own comment", async () => {
  const { github, job } = await comparing();
  for (const threshold of ['5%', '900%']) await job({ token: APP_TOKEN, threshold });
  expect(github.comments).toMatchObject([
    { user: { login: 'perf-app[bot]' }, body: expect.stringContaining('No change') },
  ]);
});

test('rate limits and server errors are retried, and post once', async () => {
  const { github, job } = await comparing();
  github.faults.push(
    { method: 'GET', path: '/comments', status: 503 },
    {
      method: 'POST',
      status: 403,
      message: 'You have exceeded a secondary rate limit',
      headers: { 'retry-after': '1' },
    },
    { method: 'POST', status: 429, headers: { 'retry-after': '1' } },
  );
  expect((await job({ 'fail-on': 'never' })).exitCode).toBe(0);
  expect([github.faults.length, github.comments.length]).toEqual([0, 1]);
});

test('a read-only token and Enterprise Server give notes, and no failure', async () => {
  const { artifacts, job } = await comparing();
  const env = { GITHUB_SERVER_URL: 'https://git.example.com' };
  const { exitCode, stderr, summary } = await job({ token: READ_ONLY_TOKEN, 'fail-on': 'never' }, { env });
  expect([exitCode, artifacts]).toEqual([0, []]);
  expect(stderr).toMatch(/note: There is no artifact, because Enterprise Server.*\nnote: .*the token is read-only/);
  expect(summary).toContain('1 regression');
});

test('5,000 benchmarks fit the comment, the summary and the annotations, with the worst first', {
  timeout: 300_000,
}, async () => {
  const latencies = (value) =>
    Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`測定-${index}`, value(index)]));
  const { github, job } = await comparing(
    latencies(() => 1),
    latencies((index) => (index < 2500 ? 0.01 : index)),
  );
  const { stdout, summary } = await job();
  const [{ body }] = github.comments;
  expect(body.match(/測定-\d+/)[0]).toBe('測定-4999');
  expect(body).not.toContain('| improved |');
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(stdout.match(/^::error/gm)).toHaveLength(10);
});
