import { chmodSync, cpSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { buildkiteJob, ON_PULL_REQUEST } from './support/buildkite.ts';
import { PERSONAL_TOKEN, startGitHub } from './support/github.ts';
import { Origin } from './support/origin.ts';
import { DIST, Project, ROOT } from './support/project.ts';
import { runWith } from './support/runs.ts';

const TWO = { warmup: 0, iterations: 1, benchmarks: { a: { command: 'env > seen' }, b: { command: 'true' } } };

/** The plugin as the agent checks it out, with a fresh bundle. */
function installPlugin() {
  const plugin = new Project();
  cpSync(join(ROOT, 'hooks'), plugin.path('hooks'), { recursive: true });
  symlinkSync(DIST, plugin.path('dist'));
  symlinkSync(join(ROOT, 'node_modules'), plugin.path('node_modules'));
  const { env, state } = buildkiteJob();
  const step = (project, keys, more) =>
    project.exec(plugin.path('hooks/command'), [], {
      ...env,
      BUILDKITE_PLUGIN_CONFIGURATION: JSON.stringify(keys),
      ...more,
    });
  return { env, state, step };
}

test('parallel jobs are shards, and publish gathers them into one annotation', async () => {
  const { state, step } = installPlugin();
  const origin = new Origin({ 'pacenote.yml': TWO });
  const shard = (job) =>
    step(origin.checkout(), { history: 'git' }, { BUILDKITE_PARALLEL_JOB: job, BUILDKITE_PARALLEL_JOB_COUNT: '2' });
  const publish = () => step(origin.checkout(), { command: 'publish', history: 'git' }, { BUILDKITE_LABEL: 'Verdict' });
  expect(await publish()).toMatchObject({ exitCode: 3, stderr: expect.stringContaining('There are no results') });
  expect((await shard('0')).exitCode).toBe(0);
  expect((await publish()).exitCode).toBe(3);
  expect(Object.values(state().annotations)).toMatchObject([
    { style: 'error', body: expect.stringContaining('shard 2/2') },
  ]);
  await shard('1');
  expect((await publish()).exitCode).toBe(0);
  expect(Object.values(state().annotations)).toMatchObject([{ style: 'info', body: expect.stringContaining('2 new') }]);
  expect(origin.runFiles()).toHaveLength(2);
});

test('each outcome has an exit code of its own, and an annotation in its style', async () => {
  const { state, step } = installPlugin();
  const project = new Project({ 'one.json': runWith({ a: 1 }), 'three.json': runWith({ a: 3 }) });
  const compare = async (files, env) => {
    const { exitCode } = await step(project, { command: 'compare', files, out: 'out' }, { ...ON_PULL_REQUEST, ...env });
    return [exitCode, Object.values(state().annotations).at(-1).style];
  };
  expect(await compare(['one.json', 'three.json'])).toEqual([1, 'error']);
  const labelled = (label) => ({ BUILDKITE_COMMIT: 'a'.repeat(40), BUILDKITE_PULL_REQUEST_LABELS: `bug,${label}` });
  expect(await compare(['one.json', 'three.json'], labelled('perf-accepted'))).toEqual([1, 'error']);
  expect(await compare(['one.json', 'three.json'], labelled(`perf-accepted-${'a'.repeat(12)}`))).toEqual([
    0,
    'warning',
  ]);
  expect(await compare(['three.json', 'one.json'], { AGENT_FAILS: 'artifact' })).toEqual([4, 'success']);
  expect(await step(project, { histroy: 'git' })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('Did you mean "history"?'),
  });
  expect((await step(project, { run: 'true' }, { BUILDKITE_COMMAND: 'false' })).exitCode).toBe(3);
});

test('`fail-on` takes a list, in which `never` stands alone', async () => {
  const { state, step } = installPlugin();
  const project = new Project({ 'both.json': runWith({ a: 1, b: 1 }), 'one.json': runWith({ a: 1 }) });
  const compare = (words) =>
    step(project, { command: 'compare', files: ['both.json', 'one.json'], out: 'out', 'fail-on': words });
  expect((await compare(['missing', 'limits'])).exitCode).toBe(1);
  expect(Object.values(state().annotations)).toMatchObject([{ style: 'error' }]);
  expect(await compare(['missing', 'never'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('a list of'),
  });
});

test('the token comments, and the measured code does not get it', async () => {
  const { step } = installPlugin();
  const github = await startGitHub();
  const project = Project.withConfig(TWO);
  const keys = { token: PERSONAL_TOKEN, comment: 'always', only: ['a'] };
  const env = { ...ON_PULL_REQUEST, GITHUB_API_URL: github.url };
  await step(project, keys, {
    ...env,
    BUILDKITE_PLUGIN_PACENOTE_TOKEN: PERSONAL_TOKEN,
    BUILDKITE_PLUGINS: JSON.stringify([keys]),
  });
  expect(project.read('seen')).not.toContain(PERSONAL_TOKEN);
  await step(project, { ...keys, token: '$PERF_BOT', only: ['b'] }, { ...env, PERF_BOT: PERSONAL_TOKEN });
  expect(github.comments).toHaveLength(2);
});

test.each(['v18.20.4', 'v20.9.0'])('the hook refuses Node %s, and names the remedy', async (version) => {
  const { env, step } = installPlugin();
  const project = new Project({ node: `#!/bin/sh\necho ${version}\n` });
  chmodSync(project.path('node'), 0o755);
  const { exitCode, stderr } = await step(project, {}, { PATH: `${project.folder}${delimiter}${env.PATH}` });
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(`Node ${version}.\nInstall Node 22.14 or later`)]);
});
