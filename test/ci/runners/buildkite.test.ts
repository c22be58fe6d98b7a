import { expect, test } from 'vitest';
import { sleeperProject } from '../../support/action-runner.ts';
import { buildkiteJob, ON_PULL_REQUEST } from '../../support/buildkite.ts';
import { PERSONAL_TOKEN, startGitHub } from '../../support/github.ts';
import { Project } from '../../support/project.ts';

test('a build is annotated and gets its artifacts, and a pull request its comment', async () => {
  const { env, state } = buildkiteJob();
  const github = await startGitHub();
  const { project, base } = sleeperProject();
  const first = await project.report(['run'], env);
  expect(first.exitCode).toBe(0);
  expect(first.report.run).toMatchObject({ commit: base, branch: 'main', repository: 'https://github.com/acme/shop' });
  expect(Object.values(state().annotations)).toMatchObject([
    { style: 'warning', body: expect.stringContaining('no lasting history') },
  ]);
  expect(JSON.parse(state().artifacts['pacenote-results/run.json'])).toEqual(first.report.run);
  expect(state().artifacts['pacenote-results/samples.csv']).toContain('nap,latency');

  project.git('checkout', '--quiet', '-b', 'feature');
  project.commit({ seconds: '0.8' });
  const pull = { ...env, ...ON_PULL_REQUEST, GITHUB_API_URL: github.url };
  expect((await project.pacenote(['run'], pull)).exitCode).toBe(1);
  expect(Object.values(state().annotations)).toMatchObject([
    { style: 'error', body: expect.stringContaining('1 regression') },
  ]);
  expect(github.requests).toEqual([]);

  await project.pacenote(['run'], { ...pull, GITHUB_TOKEN: PERSONAL_TOKEN });
  await project.pacenote(['run'], { ...pull, GITHUB_TOKEN: PERSONAL_TOKEN });
  expect(github.comments).toMatchObject([{ issue: 7, body: expect.stringContaining('1 regression') }]);
});

test.each([
  ['https://bot:hush@github.com/acme/shop.js.git', 'https://github.com/acme/shop.js'],
  ['ssh://git@git.example.org:2222/acme/web/shop.git', 'https://git.example.org/acme/web/shop'],
  ['/srv/git/shop.git', undefined],
  ['', undefined],
])('the remote %j is the repository %s', async (BUILDKITE_REPO, repository) => {
  const project = new Project({ 'r.json': [{ name: 'boot', unit: 'ms', value: 1 }] });
  const { stdout } = await project.pacenote(['import', 'r.json', '--json'], { ...buildkiteJob().env, BUILDKITE_REPO });
  expect(JSON.parse(stdout).runs[0].repository).toBe(repository);
});

test('a failed upload exits 4, and the annotation is still made', async () => {
  const { env, state } = buildkiteJob();
  const { exitCode, stderr } = await sleeperProject().project.pacenote(['run'], { ...env, AGENT_FAILS: 'artifact' });
  expect(exitCode).toBe(4);
  expect(stderr).toMatch(/Could not upload the artifacts[\s\S]*the API is unreachable/);
  expect(Object.keys(state().annotations)).toHaveLength(1);
});

test('two suites keep separate annotations', async () => {
  const { env, state } = buildkiteJob();
  const { project } = sleeperProject();
  for (const suite of ['a'.repeat(200), `${'a'.repeat(200)}b`])
    await project.pacenote(['run', '--suite', suite, '--iterations', '1'], env);
  expect(Object.keys(state().annotations)).toHaveLength(2);
});

test('a checkout that another user owns is refused with the remedy', async () => {
  const { project } = sleeperProject();
  const env = { ...buildkiteJob().env, GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  expect(await project.pacenote(['run'], env)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(`--add safe.directory ${project.folder}`),
  });
});

test('matrix jobs that differ only in env or agents stay apart, and each keeps its key in the next build', async () => {
  const { env, state } = buildkiteJob();
  const step = { env: { MODE: '{{matrix.mode}}', IMAGE: 'shop:1' }, agents: ['cpu-kind={{matrix.cpu}}'] };
  const job = (MODE, cpu, build) => ({
    ...env,
    AGENT_STEP: JSON.stringify(step),
    BUILDKITE_STEP_ID: `step-${build}`,
    BUILDKITE_BUILD_NUMBER: build,
    BUILDKITE_AGENT_META_DATA_CPU_KIND: cpu,
    BUILDKITE_AGENT_META_DATA_HOST: `host-${build}`,
    IMAGE: `shop:${build}`,
    MODE,
  });
  const run = (env, publish) => new Project().run({ command: 'true', iterations: 1, warmup: 0, env, publish });
  const first = await run(job('debug', 'arm', 1), true);
  await run(job('release', 'arm', 1), true);
  await run(job('debug', 'x64', 1), true);
  expect(Object.keys(state().annotations)).toHaveLength(3);
  expect((await new Project().report(['publish'], env)).report.parts).toHaveLength(3);
  expect((await run(job('debug', 'arm', 2), false)).key).toBe(first.key);
});

test('"fail-on: never" lets a bad result pass with an annotation that shows it', async () => {
  const { env, state } = buildkiteJob();
  const benchmarks = { a: { command: 'true', limits: 'latency < 1ns' } };
  const project = Project.withConfig({ warmup: 0, iterations: 1, benchmarks });
  expect((await project.pacenote(['run', '--fail-on', 'never'], env)).exitCode).toBe(0);
  expect(Object.values(state().annotations)).toMatchObject([{ style: 'error' }]);
});
