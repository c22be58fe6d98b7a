import { expect, onTestFinished, test, vi } from 'vitest';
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

/** The clock runs fast until the second look, so that this has minutes for which the test need not wait. */
function runWithTimeToSpare(project, against) {
  const now = performance.now.bind(performance);
  let ahead = 0;
  const hurry = setInterval(() => (ahead += 60_000), 20);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + ahead);
  onTestFinished(() => {
    clearInterval(hurry);
    clock.mockRestore();
  });
  const onEvent = ({ text }) => text?.startsWith('Measuring again') && clearInterval(hurry);
  return project.run({ against, budget: '3m', onEvent });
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

test('suspects are measured in growing groups, the largest first, and one that fades makes room', async () => {
  // N12 is the slowest among the others, and unchanged by itself.
  const tool = `echo >> runs; echo "$PACENOTE_NAMES" | xargs >> "$PACENOTE_ROOT/names"
awk -v run=$(wc -l < runs) -v side=$PACENOTE_SIDE -v filter="$PACENOTE_FILTER" 'BEGIN {
  for (n = 10; n < 14; n++) if ("BenchmarkN" n ~ filter) {
    factor = n == 12 ? (filter ? 1 : 2.3) : n / 6
    noise = (filter && n != 12 ? 0.01 : 0.35) * (run % 3 - 1)
    print "BenchmarkN" n, 1, 1000 * (side == "head" ? factor * (1 + noise) : 1), "ns/op"
  }
}'`;
  const suite = { command: 'sleep 0.03; sh tool.sh', filter: 'sh tool.sh', format: 'go', warmup: 0 };
  const project = Project.withConfig({ benchmarks: { suite } }, { 'tool.sh': tool });
  const base = project.commit();
  project.commit();
  const report = await runWithTimeToSpare(project, base);
  const groups = project.read('names').split('\n').filter(Boolean);
  expect(groups.filter((names) => names === 'BenchmarkN12')).toHaveLength(2 * 8);
  expect([...new Set(groups)].slice(0, 2)).toEqual(['BenchmarkN12', 'BenchmarkN13 BenchmarkN11']);
  expect(report.comparisons.find(({ benchmark }) => benchmark === 'BenchmarkN13').verdict).toBe('regressed');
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

test('a suspect that the filter misses does not cost the next one its pairs', async () => {
  const tool = TOOL.replace('~ filter)', '~ filter && !(filter && n == 12))').replace(
    'slow : 1)',
    'slow : n == 12 ? 1.2 * slow - 0.2 : 1)',
  );
  const { project, base } = doubled({ command: 'sleep 0.03; sh tool.sh', filter: 'sh tool.sh', warmup: 0 });
  project.git('checkout', '--quiet', base);
  const against = project.commit({ 'tool.sh': tool });
  project.commit({ slow: '2' });
  const report = await runWithTimeToSpare(project, against);
  expect(changed(report)).toMatchObject([
    { benchmark: 'BenchmarkN12', verdict: 'inconclusive' },
    { benchmark: 'BenchmarkN17', verdict: 'regressed' },
  ]);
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

test('without a filter it stays a suspect, and a large one gets its comment', async () => {
  const { project, base } = doubled({ budget: '1ms' });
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
