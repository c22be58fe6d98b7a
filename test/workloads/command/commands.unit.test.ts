import { expect, test } from 'vitest';
import { Project } from '../../support/project.ts';

test.each([
  [['run', '--iterations', '0', '--', 'true']],
  [['run', '--threshold', '5']],
  [['run', '--fail-on', 'x']],
  [['run']],
  [['rnu']],
  [[]],
])('bad usage %j exits 2', async (args) => {
  const { exitCode, stdout, stderr } = await new Project().pacenote(args);
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).not.toMatch(/^$|\n\s+at /);
});
