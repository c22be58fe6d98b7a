import { expect, test } from 'vitest';
import { READ_ONLY_TOKEN } from '../support/github.ts';
import { change, codesOf, configOf, sizes, textOf } from './change.ts';
import { asPullRequest } from './pull-request.ts';

const pullRequest = (variables) =>
  asPullRequest(change({ ...configOf(), results: sizes({ a: 100, b: 100 }) }), variables);

test('a label covers what was reported when it was given, until it is given again', async () => {
  const { github, job, push, label } = await pullRequest();
  expect((await push({ a: 166, b: 100 })).exitCode).toBe(1);
  label();
  expect((await push({ a: 180, b: 100 })).exitCode).toBe(0);
  const other = await push({ a: 166, b: 711 });
  expect([other.exitCode, textOf(other.report)]).toEqual([
    1,
    expect.stringMatching(/`b` value p50 \(\+611%\) was not reported then\./),
  ]);
  expect(github.comments[0].body).toContain('2 regressions (more than was accepted)');
  expect((await job()).exitCode).toBe(1);
  expect((await push({ a: 100, b: 100 })).exitCode).toBe(0);
  expect(textOf((await push({ a: 300, b: 100 })).report)).toContain('(+200%) has grown by more than half');
  label();
  expect((await job()).exitCode).toBe(0);
});

test('a label still holds when the run after it happens to show no regression', async () => {
  const { push, label } = await pullRequest();
  await push({ a: 166, b: 100 });
  label();
  await push({ a: 100, b: 100 });
  expect((await push({ a: 166, b: 100 })).exitCode).toBe(0);
});

test("a label that came first covers the first report, and a stranger's comment accepts nothing", async () => {
  const { github, push, label } = await pullRequest();
  label();
  expect((await push({ a: 166, b: 100 })).exitCode).toBe(0);
  const body = github.comments[0].body.replace(/"amounts":\{.*?\}/, '"amounts":{"*":99}');
  github.comments.push({ id: 2, issue: 7, body, user: { login: 'stranger' } });
  expect((await push({ a: 166, b: 711 })).exitCode).toBe(1);
});

test('a doubt posts the comment when nothing changed, and a label passes a removal', async () => {
  const { github, job, push, label } = await pullRequest();
  await push({ a: 100, b: 100 });
  expect(github.comments).toEqual([]);
  const { exitCode, report } = await push({ a: 100 }, '--fail-on', 'missing');
  expect([exitCode, codesOf(report)]).toEqual([1, ['missing']]);
  label();
  github.comments.length = 0;
  expect((await job('--fail-on', 'missing')).exitCode).toBe(0);
  expect(github.comments[0].body).toContain('⚠️ No change (1 missing benchmark)');
});

test.each([
  ['comments are off', {}, ['--comment', 'never']],
  ['the token cannot write one', { GITHUB_TOKEN: READ_ONLY_TOKEN }, []],
])('where %s, only a label that names the commit accepts it', async (_, variables, flags) => {
  const { job, push, label } = await pullRequest(variables);
  label();
  const { exitCode, report } = await push({ a: 1100, b: 100 }, ...flags);
  expect([exitCode, textOf(report)]).toEqual([1, expect.stringContaining('so it accepts nothing')]);
  label(/`(perf-accepted-\w+)`/.exec(textOf(report))[1]);
  expect((await job(...flags)).exitCode).toBe(0);
  expect((await push({ a: 1101, b: 100 }, ...flags)).exitCode).toBe(1);
});

test('a label accepts nothing while the comments cannot be read', async () => {
  const { github, push, label } = await pullRequest();
  await push({ a: 166, b: 100 });
  label();
  github.faults.push({ method: 'GET', path: '/comments', status: 403 });
  expect((await push({ a: 166, b: 100 })).exitCode).toBe(1);
  expect((await push({ a: 166, b: 100 })).exitCode).toBe(0);
});
