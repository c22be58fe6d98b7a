import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sleeperProject, startRunner } from './support/action-runner.ts';
import { binOf } from './support/programs.ts';
import { DIST, ROOT, SERVER, temporaryFolder } from './support/project.ts';

function copyOfAction() {
  const folder = temporaryFolder();
  cpSync(join(ROOT, 'action.yml'), join(folder, 'action.yml'));
  cpSync(DIST, join(folder, 'dist'), { recursive: true });
  return folder;
}

test('the Action runs on Node 24 from action.yml and dist/ alone', async () => {
  const { github, artifacts, manifest, runAction } = await startRunner({
    node: join(binOf('node24'), 'node'),
    action: copyOfAction(),
  });
  expect(manifest.runs.using).toBe('node24');
  // A busy machine could trip these guards between two runs of the same code.
  const work = { http: '/work', gate: { throughput: 'off', server_cpu_time: 'off' } };
  const { project } = sleeperProject({ server: { run: SERVER }, warmup: 1, benchmarks: { work } });
  const base = project.commit({ 'delay-ms': '100' });
  const push = await runAction(project);
  expect(push.exitCode, push.all).toBe(0);
  expect(JSON.parse(artifacts[0].files['run.json'])).toEqual(project.json('pacenote-results/run.json'));
  expect(artifacts[0].files['server.log']).toContain('listening on');

  project.git('checkout', '--quiet', '-b', 'feature');
  project.commit({ 'delay-ms': '400' });
  expect((await runAction(project, { pull: { number: 7, base } })).exitCode).toBe(1);
  expect(github.comments).toMatchObject([{ id: 1, body: expect.stringContaining('1 regression') }]);

  project.commit({ 'delay-ms': '100' });
  expect((await runAction(project, { pull: { number: 7, base } })).exitCode).toBe(0);
  expect(github.comments).toMatchObject([{ id: 1, body: expect.stringContaining('No clear change') }]);
  expect(github.requests.map(({ method }) => method).filter((method) => method !== 'GET')).toEqual(['POST', 'PATCH']);
});

test('on Node 20, dist/ alone says how to get SQLite', async () => {
  const { project } = sleeperProject();
  const { exitCode, stderr } = await project.exec(join(binOf('node20'), 'node'), [
    join(copyOfAction(), 'dist/cli.js'),
    'run',
  ]);
  expect(exitCode).toBe(4);
  expect(stderr).toMatch(/SQLite does not load on Node 20[\s\S]*Use Node 22.14 or later/);
});
