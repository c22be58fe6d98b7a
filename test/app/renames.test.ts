import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { projectWith, runsOf } from '../support/trends.ts';

const outcomes = ({ comparisons }) => comparisons.map(({ benchmark, verdict }) => `${benchmark} ${verdict}`);

function filesFor(entry, name, bytes, keys = {}) {
  const go = { command: 'cat result', format: 'go', exact: 'B/op', gate: { [`${name} B/op`]: '1%' }, ...keys.go };
  return {
    'pacenote.yml': { benchmarks: { [entry]: { size: 'out/*', env: { MODE: 'a' }, ...keys.size }, go } },
    'out/app.js': 'x'.repeat(bytes),
    result: `${name} 1 1000 ns/op ${bytes} B/op\n`,
  };
}

test('a renamed benchmark and a renamed case keep their base, their history and their bisect command', async () => {
  const project = new Project(filesFor('bundle', 'BenchmarkOld', 1000));
  const base = project.commit();
  await project.run();
  await project.pacenote(['baseline', 'save', 'v1']);
  const keys = { size: { formerly: 'bundle' }, go: { formerly: { BenchmarkNew: 'BenchmarkOld' } } };
  const head = project.commit(filesFor('js', 'BenchmarkNew', 2000, keys));

  const regressed = ['js regressed', 'js/out/app.js regressed', 'BenchmarkNew regressed'];
  const paired = await project.run({ against: 'last-measured' });
  expect(paired.baseline).toMatchObject({ kind: 'paired', commits: [base] });
  expect([outcomes(paired), paired.doubts ?? [], paired.launchChanges ?? []]).toEqual([regressed, [], []]);
  expect(outcomes(await project.run({ baseline: 'v1', confirm: false }))).toEqual(regressed);
  expect(outcomes(await project.run({ baseline: base, confirm: false }))).toEqual(regressed);

  const [first] = await project.storedRuns();
  expect(first.benchmarks).toMatchObject([
    { name: 'js' },
    { name: 'js/out/app.js', entry: 'js', details: { partOf: 'js' } },
    { name: 'BenchmarkNew', entry: 'go' },
  ]);
  const { report } = await project.report(['bisect', base, head, '--benchmark', 'BenchmarkOld']);
  expect(report).toMatchObject({ benchmark: 'BenchmarkNew', commit: head });
});

test.each([
  [{}, 'new'],
  [{ branch: 'draft' }, 'old'],
  [{ pullRequest: 7 }, 'old'],
])('after a rename in a run with %j, the history calls the result of main %s', async (place, name) => {
  const renaming = { renames: [{ from: 'old', to: 'new' }], ...place };
  const project = await projectWith(runsOf({ old: [1], new: [undefined, 1] }, (at) => (at > 0 ? renaming : {})));
  expect((await project.storedRuns())[0].benchmarks[0].name).toBe(name);
});

test("the last measured commit is found after a tool's entry is renamed", async () => {
  const tool = { command: 'cat result', format: 'go', exact: 'B/op', gate: { 'B/op': '1%' } };
  const project = Project.withConfig({ benchmarks: { go: tool } }, { result: 'BenchmarkA 1 1000 ns/op 8 B/op\n' });
  const base = project.commit();
  await project.run();
  project.commit({ 'pacenote.yml': { benchmarks: { core: tool } } });
  expect((await project.run({ against: 'last-measured' })).baseline).toMatchObject({ kind: 'paired', commits: [base] });
});
