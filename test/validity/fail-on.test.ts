import { expect, test } from 'vitest';
import { startRunner } from '../support/action-runner.ts';
import { buildkiteJob, ON_PULL_REQUEST } from '../support/buildkite.ts';
import { Project } from '../support/project.ts';
import { runWith } from '../support/runs.ts';
import { change, command, configOf, sizes } from './change.ts';

test.each([
  [['missing'], 'push', 0],
  [['missing'], 'pull request', 1],
  [['missing,regression'], 'push', 1],
  [['uncompared'], 'push', 0],
  [['uncompared'], 'pull request', 1],
  [['uncompared,regression'], 'push', 1],
  [['regression', 'limits'], 'pull request', 0],
  [['limits', 'missing', 'regression'], 'pull request', 1],
  [['regression', 'never'], 'pull request', 0],
])('a regression under --fail-on %j in a %s exits %d', async (lists, job, code) => {
  const env = { ...buildkiteJob().env, ...(job !== 'push' && ON_PULL_REQUEST) };
  const flags = lists.flatMap((list) => ['--fail-on', list]);
  const project = new Project({ 'base.json': runWith({ a: 1 }), 'head.json': runWith({ a: 3 }) });
  expect((await command(project, ['compare', 'base.json', 'head.json', ...flags], env)).exitCode).toBe(code);
});

test('the Action takes a list on several lines, and says why an inconclusive run failed', async () => {
  const { runAction, github } = await startRunner({ uploads: false });
  const project = change({ ...configOf({ exact: undefined }), results: sizes({ a: 100 }) });
  const inputs = { against: 'main', 'fail-on': 'missing\ninconclusive\n' };
  const { exitCode, stdout } = await runAction(project, { inputs, pull: { number: 7, base: project.base } });
  expect([exitCode, github.comments.length]).toEqual([1, 1]);
  expect(stdout).toMatch(/^::error .*A comparison is inconclusive/m);
});
