import { expect, test } from 'vitest';
import { UNKNOWN_TESTBED } from '../../src/model/run.ts';
import { commitAt, levels, projectWith, runsOf, trendOf } from '../support/trends.ts';

const STEP = levels([
  [20, 1],
  [10, 1.3],
]);
const imported = (suite = 'default') =>
  runsOf({ BenchmarkAdd: STEP }, () => ({ suite, branch: null, testbed: { id: UNKNOWN_TESTBED } }));

/** Runs of the commits after the imported ones, on a slower machine. */
function fresh(count, fields) {
  const runs = runsOf({ 'shop.BenchmarkAdd': levels([[STEP.length + count, 5]]) }, fields).slice(STEP.length);
  for (const { benchmarks } of runs) benchmarks[0].details = { formerNames: ['BenchmarkAdd'] };
  return runs;
}

test('an imported series takes its current name, and keeps its id, its testbed and its runs', async () => {
  const project = await projectWith([...imported(), ...fresh(12)]);
  const [before, after] = await Promise.all([trendOf(imported()), project.report(['trend'])]);
  const [{ series }] = before.report.changes;
  expect(after.report).toMatchObject({
    series: 2,
    changes: [{ series, benchmark: 'shop.BenchmarkAdd', testbed: UNKNOWN_TESTBED }],
  });
  await project.pacenote(['dashboard', '--out', 'index.html']);
  const [, body] = new RegExp(`id="series-${series}">(.*?)</script>`).exec(project.read('index.html'));
  expect(JSON.parse(body).commits[29].runs).toHaveLength(1);
});

test('a renamed series goes on with its id and its runs, apart from one that takes over its former name', async () => {
  const [late, flat] = [(values) => values.map((value, at) => (at < 25 ? undefined : value)), levels([[30, 9]])];
  const renames = [{ from: 'search', to: 'scan' }];
  const values = { search: [...STEP.slice(0, 25), ...flat.slice(25)], scan: late(STEP) };
  const project = await projectWith(runsOf(values, (at) => (at < 25 ? {} : { renames })));
  const [before, after] = await Promise.all([trendOf(runsOf({ search: STEP })), project.report(['trend'])]);
  const [{ id, series }] = before.report.changes;
  expect(after.report).toMatchObject({
    changes: [{ id, series, benchmark: 'scan' }],
    notes: [expect.stringMatching(/^1 series has fewer than 10/)],
  });
  await project.pacenote(['dashboard', '--out', 'index.html']);
  const { commits } = JSON.parse(
    new RegExp(`id="series-${series}">(.*?)</script>`).exec(project.read('index.html'))[1],
  );
  expect([19, 29].map((at) => commits[at].runs[0].summary.p50)).toEqual([19, 29].map((at) => expect.closeTo(STEP[at])));
});

test('the regression of a series that has ended stops being recent, even when its whole suite has ended', async () => {
  const inOneDay = (index) => ({ committedAt: new Date(Date.UTC(2025, 0, 30, 0, index)).toISOString() });
  const results = await Promise.all(
    [
      [...imported(), ...fresh(12)],
      [...imported(), ...fresh(25)],
      [...imported('Benchmark'), ...fresh(12)],
      [...imported('Benchmark'), ...fresh(25)],
      // A nightly suite has not ended because a busier one had many commits since last night.
      [...imported('nightly'), ...fresh(40, inOneDay)],
    ].map((runs) => trendOf(runs)),
  );
  expect(results.map(({ exitCode }) => exitCode)).toEqual([1, 0, 1, 0, 1]);
});

test("other suites' commits do not age a regression, and its suite's end is no all-clear", async () => {
  const stalled = runsOf({ search: STEP }, () => ({ suite: 'nightly' }));
  const [soon, late] = await Promise.all([25, 35].map((count) => projectWith([...stalled, ...fresh(count)])));
  expect(await soon.report(['trend'])).toMatchObject({ exitCode: 1, report: { changes: [{ recent: true }] } });
  expect(await late.pacenote(['trend'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('1 regression in a suite that stopped.'),
  });
});

test('two projects with one suite name have series of their own', async () => {
  const shop = imported();
  const other = runsOf({ BenchmarkAdd: levels([[70, 5]]) }, (index) => ({
    commit: commitAt(1000 + index),
    repository: 'https://github.com/acme/blog',
    testbed: { id: UNKNOWN_TESTBED },
  }));
  const [alone, { report }] = await Promise.all([trendOf(shop), trendOf([...shop, ...other])]);
  expect(report).toMatchObject({
    verdict: 'regressed',
    series: 2,
    changes: [{ project: 'acme/shop', commit: commitAt(20), series: alone.report.changes[0].series }],
  });
});
