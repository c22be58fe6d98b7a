import { expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { startRunner } from '../support/action-runner.ts';
import { CLEAN_ENV, Project } from '../support/project.ts';

/** Reports 30 benchmarks with set noise, which is wide when all of them run, as on a runner with a neighbour. */
const TOOL = `echo >> runs
awk -v run=$(wc -l < runs) -v slow=$(cat slow) -v side=$PACENOTE_SIDE -v filter="$PACENOTE_FILTER" 'BEGIN {
  for (n = 10; n < 40; n++) if ("BenchmarkN" n ~ filter)
    print "BenchmarkN" n, 1, 1000 * (n == 17 ? slow : 1) * (1 + (side == "head") * (filter ? 0.01 : 0.3) * (run % 3 - 1)), "ns/op"
}'`;

function doubled(benchmark) {
  const tool = { command: 'sh tool.sh', format: 'go', ...benchmark };
  const project = Project.withConfig({ benchmarks: { tool } }, { 'tool.sh': TOOL, slow: '1', '.gitignore': 'runs' });
  const base = project.commit();
  project.git('checkout', '--quiet', '-b', 'feature');
  project.commit({ slow: '2' });
  return { project, base };
}

const changed = ({ comparisons }) => comparisons.filter(({ verdict, suspect }) => verdict === 'regressed' || suspect);

test('a result that stands out among many gets pairs of its own, through the filter', async () => {
  const { project, base } = doubled({ filter: 'sh tool.sh' });
  const report = await run({ cwd: project.folder, env: CLEAN_ENV, against: base, budget: '1ms' });
  expect(changed(report)).toMatchObject([
    {
      benchmark: 'BenchmarkN17',
      verdict: 'regressed',
      notes: [expect.stringContaining('stood out in the first 5 pairs')],
    },
  ]);
  expect(changed(report)[0].change.estimate).toBeCloseTo(1, 1);
});

test('a large change that hides in two of five pairs gets its own too', async () => {
  const tool = TOOL.replace('slow : 1)', '(filter || run % 5 > 1 ? slow : 0.7 ^ (slow > 1)) : 1)').replace(
    '0.3',
    '0.1',
  );
  const { project } = doubled({ filter: 'sh tool.sh' });
  const against = project.commit({ 'tool.sh': tool, slow: '1' });
  project.commit({ slow: '3' });
  const report = await project.run({ against, budget: '1ms' });
  expect(changed(report)).toMatchObject([{ benchmark: 'BenchmarkN17', verdict: 'regressed' }]);
});

test.each([
  ['that other results switch between', 2, 'inconclusive'],
  ['that no other result has', 1, 'regressed'],
])('four pairs that agree on a doubling, a mode %s', async (_, mode, verdict) => {
  const command = `echo >> runs; awk -v run=$(wc -l < runs) -v side=$PACENOTE_SIDE 'BEGIN {
  for (n = 10; n < 30; n++) print "BenchmarkN" n, 1, run + 1000 * (n == 10 ? 1 + (side == "head") : run % 2 ? ${mode} : 1), "ns/op"
}'`;
  const project = Project.withConfig({ benchmarks: { tool: { command, format: 'go', iterations: 4 } } });
  const against = project.commit();
  project.commit();
  expect((await project.run({ against })).comparisons[0]).toMatchObject({ benchmark: 'BenchmarkN10', verdict });
});

test('without a filter it stays a suspect, and one with strong evidence gets its comment', async () => {
  const { project, base } = doubled({ budget: '1ms' });
  project.commit({ slow: '3' });
  const { runAction, github } = await startRunner();
  const { exitCode, outputs } = await runAction(project, { inputs: { against: 'base' }, pull: { number: 7, base } });
  expect([exitCode, outputs.verdict]).toEqual([0, 'inconclusive']);
  expect(github.comments[0].body.split('<details>')[0]).toMatch(/1 possible regression.*BenchmarkN17/s);
});

test('a filter that fails costs nothing but a note', async () => {
  const { project, base } = doubled({ filter: 'false' });
  const report = await run({ cwd: project.folder, env: CLEAN_ENV, against: base, budget: '1ms' });
  expect(changed(report)).toMatchObject([{ benchmark: 'BenchmarkN17', verdict: 'inconclusive', pairs: 5 }]);
  expect(report.run.notes).toContainEqual(expect.stringContaining('could not be run with a filter'));
});

test.each([
  ['1400', undefined, { verdict: 'regressed', pairs: 6 }],
  ['1400', false, { verdict: 'inconclusive', suspect: true }],
  ['2500', undefined, { verdict: 'regressed', pairs: 6 }],
  ['2500', false, { verdict: 'regressed', notes: [] }],
])('against one stored run of 1000, %s with confirm: %s is %j', async (time, confirm, expected) => {
  const tool = { command: 'echo "BenchmarkA 1 $(cat time) ns/op"', format: 'go', iterations: 6 };
  const project = Project.withConfig({ benchmarks: { tool } }, { time: '1000' });
  project.commit();
  await run({ cwd: project.folder, env: CLEAN_ENV });
  project.commit({ time });
  expect((await run({ cwd: project.folder, env: CLEAN_ENV, confirm })).comparisons).toMatchObject([expected]);
});

test('a suspect that only a slow runner made is cleared by the pairs', async () => {
  const tool = { command: 'echo "BenchmarkA 1 $RUNNER ns/op"', format: 'go', iterations: 6 };
  const project = Project.withConfig({ benchmarks: { tool } });
  const runOn = (RUNNER) => run({ cwd: project.folder, env: { ...CLEAN_ENV, RUNNER } });
  project.commit();
  await runOn('1000');
  project.commit();
  expect((await runOn('1400')).comparisons).toMatchObject([{ verdict: 'unchanged', pairs: 6 }]);
});
