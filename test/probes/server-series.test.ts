import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { serve } from '../support/loopback.ts';
import { benchmarkOf, Project } from '../support/project.ts';

/** Each request adds `state.cost` to a counter. One to /held lasts until a reading has shown it. */
async function instrumented() {
  const state = { requests: 0, work: 1000, cost: 2, busy: 0, readings: 0 };
  const page = () =>
    [
      '# TYPE app_work_total counter',
      `app_work_total{kind="a.b",le="x"} ${state.work}`,
      `app_work_total{kind="other"} ${state.requests}`,
      '# TYPE app:busy gauge',
      `app:busy ${7 * state.busy}`,
      'app_version 3',
      '# TYPE app_wait_seconds histogram',
      `app_wait_seconds_bucket{le="+Inf"} ${10 + state.requests}`,
      `app_wait_seconds_sum ${100 + state.requests / 4}`,
      `app_wait_seconds_count ${10 + state.requests}`,
    ].join('\n');
  const { url } = await serve(async (request, response) => {
    if (request.url === '/metrics') {
      state.readings += state.busy;
      return response.end(page());
    }
    state.busy = 1;
    // A second reading shows that the first has arrived.
    while (request.url === '/held' && state.readings < 2) await sleep(10);
    Object.assign(state, { busy: 0, requests: state.requests + 1, work: state.work + state.cost });
    response.end();
  });
  const project = (benchmark, server) =>
    Project.withConfig({
      server: { url, metrics: '/metrics', ...server },
      benchmarks: { a: { http: '/', warmup: 0, iterations: 4, ...benchmark } },
    });
  return { state, project };
}

test('limits hold counters, gauges and histograms to what happened during the measured requests', async () => {
  const expected = {
    app_work_total: 12,
    'app_work_total{kind="a.b"}': 8,
    'app_work_total{kind="a.b"}/request.max': 2,
    'app:busy.max': 7,
    app_wait_seconds: 0.25,
    app_wait_seconds_count: 4,
  };
  const limits = Object.keys(expected).map((selector) => `${selector} < 5`);
  const project = (await instrumented()).project({ http: '/held', limits });
  const { exitCode, stdout } = await project.pacenote(['run']);
  const found = project.json('pacenote-results/report.json').limits.map(({ value, passed }) => [value, passed]);
  expect(found).toEqual(Object.values(expected).map((value) => [value, value < 5]));
  expect(exitCode).toBe(1);
  for (const text of [stdout, project.read('pacenote-results/report.md')]) {
    expect(text).toMatch(/app_work_total\{kind="other"\}.*rose by 4, or/);
    expect(text).toMatch(/app:busy.*from 0 to 7, and 0 at the end/);
    expect(text).not.toContain('app_version');
  }
});

test.each([
  ['lower', 'regressed'],
  ['higher', 'improved'],
])('where %s is better, a counter that rises faster has %s', async (direction, verdict) => {
  const { state, project } = await instrumented();
  const gated = project({ gate: { 'app_work_total/request': '5%' } }, { better: { app_work_total: direction } });
  gated.write({ 'base.json': (await gated.run()).run });
  state.cost = 29;
  gated.write({ 'head.json': (await gated.run()).run });
  const { report } = await gated.report(['compare', 'base.json', 'head.json']);
  // A busy machine may add a guard's row after it.
  expect(report.comparisons[0]).toMatchObject({ metric: 'app_work_total/request', base: 3, head: 30, verdict });
});

test.each([
  ['app_wrok_total', {}, 'no such series. Did you mean "app_work_total"?'],
  ['app_work_total{kind="c"}', {}, 'no series of that name has these labels'],
  ['app:busy/request', {}, '"/request" is for counters, and this is a gauge'],
  ['app_work_total', { metrics: '/' }, 'could not be read before and after'],
])('a limit on %s with %j is broken, and says why', async (selector, server, cause) => {
  const report = await (await instrumented()).project({ limits: [`${selector} < 1000`] }, server).run();
  expect(report.limits).toMatchObject([{ value: null, passed: false }]);
  expect(benchmarkOf(report, 'a').notes.join()).toContain(cause);
});

test.each([
  [{ gate: { app_work_total: '5%' } }, {}, 'add better: { "app_work_total": lower }'],
  [{ gate: { bytes_recieved: '5%' } }, {}, 'Did you mean "bytes_received"?'],
  [{ limits: ['app_wait_seconds < 5ms'] }, {}, 'Give a plain number'],
  [{ limits: ['app_work_total{kind!="a"} < 5'] }, {}, 'Write it like: name{label="value"}'],
  [{ limits: ['app:busy.p98 < 5'] }, {}, 'Write it like'],
  [{ limits: ['app:busy.max < 5'] }, { metrics: undefined }, 'needs "server.metrics"'],
])('%j with %j is refused', async (benchmark, server, message) => {
  const { exitCode, stderr } = await (await instrumented()).project(benchmark, server).pacenote(['run']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});
