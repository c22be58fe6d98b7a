import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';

test('a setup that outlasts the deadline is ended, and reported as a failure', async () => {
  const project = Project.withConfig({ setup: 'sleep 600', benchmarks: { a: { command: 'true' } } });
  const { exitCode, report } = await project.report(['run', '--deadline', '3s']);
  expect([exitCode, report.run.benchmarks[0].error]).toEqual([3, expect.stringMatching(/^The deadline came before/)]);
  expect(project.has('pacenote-results/report.md')).toBe(true);
});

test('a command that is still running at the deadline is ended, and the pairs before it give the verdict', async () => {
  // The watched run and six pairs pass. The eighth run hangs.
  // It writes a tracked file, so the check of the checkout runs it once more, after the deadline.
  const command =
    'echo >> runs; echo >> tracked; [ -f "$PACENOTE_ROOT/hung" ] || [ $(wc -l < runs) != 8 ] || { touch "$PACENOTE_ROOT/hung"; sleep 600; }; echo "BenchmarkA 1 $(cat time) ns/op"';
  const project = Project.withConfig(
    { benchmarks: { a: { command, format: 'go', budget: '1h' } } },
    { time: '100', tracked: '', '.gitignore': 'runs\nhung' },
  );
  const against = project.commit();
  project.commit({ time: '300' });
  const { exitCode, report } = await project.report(['run', '--against', against, '--deadline', '25s', '--profile']);
  expect([exitCode, report.comparisons]).toMatchObject([1, [{ verdict: 'regressed', pairs: 6 }]]);
  expect(report.run.notes).toContainEqual(expect.stringContaining('The deadline ended the measuring of `a` early'));
  expect(report.notes).toContainEqual(expect.stringMatching(/no profile of `BenchmarkA`. The deadline came/));
});

test('a deadline that has passed before the base is checked out fails the run, with a report', async () => {
  const project = Project.withConfig({ benchmarks: { a: { command: 'true' } } });
  const against = project.commit();
  project.commit();
  const { verdict, run } = await project.run({ against, deadline: '1ms' });
  expect([verdict, run.benchmarks[0].error]).toEqual(['failed', expect.stringMatching(/^The deadline came before/)]);
});

test('versus fails when the deadline leaves nothing to rank', async () => {
  const { exitCode, report } = await new Project().report(['versus', '--deadline', '2s', 'sleep 600', 'sleep 601']);
  expect([exitCode, report.verdict]).toEqual([3, 'failed']);
});

test('versus has a report when the deadline comes during a setup', async () => {
  const variants = { a: { env: { MODE: 'a' } }, b: { env: { MODE: 'b' } } };
  const project = Project.withConfig({ setup: 'sleep 600', variants, benchmarks: { c: { command: 'true' } } });
  project.commit();
  const { exitCode, report } = await project.report(['versus', '--deadline', '2s']);
  expect([exitCode, report.verdict]).toEqual([3, 'failed']);
});
