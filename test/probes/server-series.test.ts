import { expect, test } from 'vitest';
import { benchmarkOf } from '../support/project.ts';
import { instrumented } from './instrumented.ts';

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
