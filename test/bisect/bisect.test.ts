import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';

// A tool that reports its own result keeps these tests quick and sure. Its values wobble by 1%.
const TOOL = `echo >> runs; awk -v runs="$(wc -l < runs)" '{ srand(runs + 1000 * length(ENVIRON["PACENOTE_SIDE"] $2)); printf "BenchmarkSteady 1 50 ns/op\\nBenchmarkSort 1 %f ns/op\\n", $1 * (1 + rand() / 100) }' cost`;
const CONFIG = {
  setup: 'test ! -s broken || { cat broken; exit 1; }',
  benchmarks: { micro: { command: TOOL, format: 'go' } },
};

/** A commit for each cost. `null` does not build. */
function repository(costs) {
  const project = new Project();
  const commits = costs.map((cost, index) =>
    project.commit(
      { cost: `${cost} ${'x'.repeat(index)}`, broken: cost === null ? 'syntax error' : '' },
      `Change ${index}`,
    ),
  );
  return { project: project.write({ 'pacenote.yml': CONFIG }), commits };
}

async function bisect(costs, ...flags) {
  const { project, commits } = repository(costs);
  const result = await project.report(['bisect', commits[0], 'HEAD', ...flags]);
  return {
    ...result,
    project,
    commits,
    candidates: result.report.candidates.map(({ commit }) => commits.indexOf(commit)),
  };
}

test('finds the commit, skipping one that does not build, and leaves no trace', async () => {
  const { exitCode, report, commits, stderr, project } = await bisect([100, 100, 100, 100, null, 100, 120, 120, 120]);
  expect(exitCode).toBe(0);
  expect(report).toMatchObject({
    benchmark: 'BenchmarkSort',
    metric: 'latency',
    commit: commits[6],
    candidates: [{ message: 'Change 6' }],
    notes: [],
  });
  expect(stderr).toMatch(new RegExp(`${commits[4].slice(0, 7)}: skipped: "setup" exited.*syntax error`));
  expect(project.git('worktree', 'list').split('\n')).toHaveLength(1);
  expect(project.git('status', '--porcelain')).toBe('?? pacenote.yml');
});

test('gives a range when the change is next to a commit that does not build', async () => {
  const { report, candidates } = await bisect(
    [100, 100, null, 120, 120],
    '--benchmark',
    'BenchmarkSort',
    '--gate',
    'latency.p50',
  );
  expect([report.commit, candidates]).toEqual([null, [2, 3]]);
});

test('blames no single commit for creep', async () => {
  const { report, candidates } = await bisect(Array.from({ length: 11 }, (_, index) => 100 + 3 * index));
  expect(report.commit).toBeNull();
  expect(candidates.length).toBeGreaterThanOrEqual(8);
  expect(report.notes[0]).toContain('built up over several commits');
});

test('finds an improvement too, says so in words, and keeps an earlier report', async () => {
  const { project, commits } = repository([100, 50, 50]);
  project.write({ 'pacenote-results/report.md': 'An earlier run' });
  const { stdout } = await project.pacenote(['bisect', 'HEAD~2', 'HEAD']);
  expect(project.read('pacenote-results/report.md')).toBe('An earlier run');
  expect(stdout).toMatch(
    new RegExp(`^BenchmarkSort latency p50 changed -50% .* This commit is responsible:\n  ${commits[1]} Change 1$`),
  );
});

test('finds nothing when the ends do not differ', async () => {
  const { report, exitCode } = await bisect([100, 200, 100]);
  expect([exitCode, report.commit, report.candidates]).toEqual([0, null, []]);
  expect(report.notes).toEqual([expect.stringContaining('This used `pacenote.yml`')]);
});

test.each([
  [[100, 120], ['HEAD', 'HEAD~1'], 2, 'Give the older commit first'],
  [[null, 120], ['HEAD~1', 'HEAD'], 3, 'syntax error'],
  [[100, null], ['HEAD~1', 'HEAD'], 3, 'Comparing the two ends failed'],
  [[100, 120], ['HEAD~1', 'HEAD', '--benchmark', 'BenchmarkSrot'], 2, 'Did you mean "BenchmarkSort"?'],
  [[100, 120], ['HEAD~1', 'HEAD', '--gate', 'latncy.p50'], 2, 'Did you mean "latency"?'],
])('with %j, %j exits %d', async (costs, args, code, message) => {
  const { exitCode, stderr } = await repository(costs).project.pacenote(['bisect', ...args]);
  expect(stderr).toContain(message);
  expect(exitCode).toBe(code);
});
