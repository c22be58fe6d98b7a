import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { judge, runWith, store } from '../support/runs.ts';
import { searched } from '../support/searches.ts';

const runOf = (benchmark) => runWith({}, { benchmarks: [benchmark] });

async function judged(stored, head) {
  const project = new Project();
  await store(project, stored.map(runOf));
  return judge(project, runOf(head));
}

test('a loss of capacity is a regression against stored runs', async () => {
  const { exitCode, report } = await judged(
    [100, 101, 99, 100, 102].map((rate) => searched(rate)),
    searched(50),
  );
  expect([exitCode, report.comparisons]).toMatchObject([1, [{ metric: 'capacity', verdict: 'regressed', base: 100 }]]);
});

test("a bound is not judged as the server's limit, on either side", async () => {
  const low = await judged([searched(100)], searched(10, 'capacity_at_least'));
  expect([low.exitCode, low.report.comparisons]).toMatchObject([0, [{ verdict: 'inconclusive', head: null }]]);
  expect(low.report.comparisons[0].notes[0]).toContain('at least 10/s');
  const [above, below] = await Promise.all(
    [200, 50].map((rate) => judged([searched(100, 'capacity_at_least')], searched(rate))),
  );
  expect(
    [above, below].map(({ report }) => report.comparisons[0]).map(({ verdict, suspect }) => [verdict, suspect]),
  ).toEqual([
    ['inconclusive', undefined],
    ['inconclusive', true],
  ]);
});

test.each([
  ['>', 50, true],
  ['>', 200, false],
  ['<', 200, false],
])('a bound of 100 against the limit capacity %s %d: kept is %s', async (operator, bound, passed) => {
  const head = searched(100, 'capacity_at_least');
  head.policy.limits = [{ metric: 'capacity', operator, bound, unit: '/s' }];
  expect((await judged([], head)).report.limits).toMatchObject([{ passed }]);
});
