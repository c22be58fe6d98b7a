import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';

const files = (unit) => ({
  'old.json': [{ name: 'bundle', unit, value: 1000 }],
  'new.json': [{ name: 'bundle', unit, value: 2000 }],
});

test.each(['bytes', 'kB/request'])('a size in %s that doubled has regressed', async (unit) => {
  const { exitCode, report } = await new Project(files(unit)).report(['compare', 'old.json', 'new.json']);
  expect([exitCode, report.verdict]).toEqual([1, 'regressed']);
});

test('a file in which nothing can be judged is refused, and the fix that it names works', async () => {
  const project = new Project(files('points'));
  const { exitCode, stderr } = await project.pacenote(['compare', 'old.json', 'new.json']);
  expect(stderr).toMatch(/new\.json holds nothing that can be judged.*"custom-smaller"/);
  expect(exitCode).toBe(2);
  expect((await project.pacenote(['compare', 'old.json', 'new.json', '--format', 'custom-smaller'])).exitCode).toBe(1);
});

test.each([
  [{}, 3],
  [{ better: { value: 'lower' } }, 0],
  [{ limits: 'bundle < 1500' }, 1],
  [{ gate: { value: 'off' } }, 0],
])('a command that prints such results, with %j, exits %i', async (keys, code) => {
  const benchmarks = { a: { command: 'cat new.json', format: 'auto', ...keys } };
  const { exitCode, all } = await Project.withConfig({ benchmarks }, files('')).pacenote(['run']);
  expect([exitCode, all.includes('nothing that can be judged')], all).toEqual([code, code === 3]);
});
