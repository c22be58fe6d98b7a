import { expect, test } from 'vitest';
import { buildkiteJob } from '../support/buildkite.ts';
import { SERVER } from '../support/project.ts';
import { against, change, codesOf, command, configOf, measure, sizes, TOOL, textOf, verdictsOf } from './change.ts';
import { asPullRequest } from './pull-request.ts';

const BASE = { results: sizes({ a: 100, b: 100 }) };
const LARGER = { results: sizes({ a: 3197, b: 100 }) };
const LIMITED = { gate: {}, limits: ['a < 1kB'] };

test.each([
  [{}, { threshold: '5000%' }, /threshold of value p50 rose from 5% to 5,000%/],
  [{}, { gate: { b: null } }, /For `a`, the gate on value p50 is gone/],
  [{}, { gate: { value: 'off' } }, /the gate on value p50 is gone/],
  [{}, { better: { value: 'higher' } }, /`better` differs for `value`/],
  [LIMITED, { gate: {} }, /limit value p50 < 1 kB is gone/],
  [LIMITED, { gate: {}, limits: ['a < 4kB'] }, /became < 4 kB/],
])('%j loosened to %j passes by itself, and with a slowdown needs the label', async (before, now, sentence) => {
  const project = change({ ...configOf(before), ...BASE });
  project.git('checkout', '--quiet', 'main');
  await measure(project);
  project.git('checkout', '--quiet', 'feature');
  project.commit(configOf(now));
  const { job, plainJob, label } = await asPullRequest(project);
  expect((await job()).exitCode).toBe(0);
  project.commit(LARGER);
  for (const { exitCode, report } of [await plainJob('--no-confirm'), await job()])
    expect([exitCode, textOf(report)]).toEqual([1, expect.stringMatching(sentence)]);
  label();
  expect((await job()).exitCode).toBe(0);
});

test('the label never accepts a limit that the change keeps', async () => {
  const { job, label } = await asPullRequest(change({ ...configOf(LIMITED), ...BASE }, LARGER));
  label();
  expect((await job()).exitCode).toBe(1);
});

test('stricter rules count at once, and raise nothing', async () => {
  const head = { ...configOf({ threshold: '1%', limits: ['value < 500B'] }), results: sizes({ a: 103, b: 100 }) };
  const report = await against(change({ ...configOf({ limits: ['value < 1kB'] }), ...BASE }, head));
  expect([verdictsOf(report), codesOf(report), report.limits.length]).toEqual([['a regressed', 'b unchanged'], [], 2]);
});

test('once a change is on the default branch, its own rules hold', async () => {
  const project = change({ ...configOf(LIMITED), ...BASE }, { ...configOf({ gate: {} }), ...LARGER });
  project.git('checkout', '--quiet', '-B', 'main');
  const { exitCode, report } = await command(project, ['run', '--against', 'base', '--json'], buildkiteJob().env);
  expect([exitCode, report.limits, report.doubts]).toEqual([0, [], undefined]);
});

test("an earlier run's --threshold is no rule of the base", async () => {
  const project = change({ ...configOf(), ...BASE });
  await measure(project, { threshold: '1%' });
  expect(codesOf(await measure(project))).toEqual([]);
});

test("a pull request's run file is judged by the rules that the base's file recorded", async () => {
  const project = change({ ...configOf(), ...BASE }, { ...configOf({ threshold: '5000%' }), ...LARGER });
  const { run: head } = await measure(project, { config: configOf({ threshold: '5000%' })['pacenote.yml'] });
  project.git('checkout', '--quiet', 'main');
  const { run: fromBase } = await measure(project);
  project.write({ 'base.json': fromBase, 'head.json': { ...head, pullRequest: 7 } });
  expect((await command(project, ['compare', 'base.json', 'head.json'])).exitCode).toBe(1);
});

const OTHER = { ...TOOL, command: 'cat other' };
const TWO = { 'pacenote.yml': { benchmarks: { tool: TOOL, other: OTHER } }, other: sizes({ c: 100 }), ...BASE };

test.each([
  ['is as fast', sizes({ c: 100 }), 0, 'c unchanged'],
  ['is slower', sizes({ c: 200 }), 1, 'c regressed'],
  ['cannot be run', 'nothing', 1, 'other missing'],
])('a benchmark that a pull request deletes is still measured, and %s', async (_, other, code, verdict) => {
  const { job, label } = await asPullRequest(change(TWO, { ...configOf(), other }));
  const { exitCode, report } = await job();
  expect([exitCode, verdictsOf(report)]).toEqual([code, ['a unchanged', 'b unchanged', verdict]]);
  label();
  expect((await job()).exitCode).toBe(0);
});

test("deleting an input file does not hide the base's other rules", async () => {
  const api = { http: '/fast?{{ id }}', data: 'rows.csv', iterations: 1, warmup: 0 };
  const base = { server: { run: SERVER }, rounds: 1, benchmarks: { tool: TOOL, api } };
  const project = change({ 'pacenote.yml': base, 'rows.csv': 'id\n1\n', ...BASE });
  project.git('rm', '--quiet', 'rows.csv');
  project.commit({ ...configOf({ threshold: '5000%' }), ...LARGER });
  expect(verdictsOf(await against(project))).toEqual(['a regressed', 'b unchanged', 'api missing']);
});

test.each([
  ['/fast', 0],
  ['/every-fortieth-fails', 1],
])('a pull request that allows failures is held to the checks of the base: %s exits %d', async (http, code) => {
  const gate = { throughput: 'off', server_cpu_time: 'off', server_peak_memory: 'off' };
  const config = (more) => ({
    'pacenote.yml': {
      server: { run: SERVER },
      rounds: 1,
      benchmarks: { api: { http, iterations: 40, warmup: 0, gate, ...more } },
    },
  });
  const { job } = await asPullRequest(change(config(), config({ 'allow-failures': '50%' })));
  const { exitCode, report } = await job();
  expect([exitCode, codesOf(report)]).toEqual([code, [code ? 'missing' : 'loosened-rule']]);
});

test('a count that is too low for any verdict gives way to that of the base', async () => {
  const timed = (iterations, time) => ({
    ...configOf({ format: 'go', exact: undefined, iterations }),
    results: `BenchmarkA 1 ${time} ns/op\n`,
  });
  const { comparisons } = await against(change(timed(5, 100), timed(1, 300)));
  expect(comparisons).toMatchObject([{ verdict: 'regressed', pairs: 5 }]);
});

test.each([
  ['renames the suite', { suite: 'other', benchmarks: { job: { command: 'sh work.sh' } } }],
  ['rewords the command', { benchmarks: { job: { command: 'sh ./work.sh' } } }],
])('a branch that %s is still compared', async (_, config) => {
  const counts = { warmup: 0, iterations: 6 };
  const base = { ...counts, benchmarks: { job: { command: 'sh work.sh' } } };
  const project = change(
    { 'pacenote.yml': base, 'work.sh': 'sleep 0.02' },
    { 'pacenote.yml': { ...counts, ...config }, 'work.sh': 'sleep 0.3' },
  );
  project.git('checkout', '--quiet', 'main');
  for (let count = 0; count < 3; count++) await measure(project);
  project.git('checkout', '--quiet', 'feature');
  expect(verdictsOf(await measure(project, { profile: false }))).toContain('job regressed');
});
