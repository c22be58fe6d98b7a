import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Project, ROOT, readConfig } from '../support/project.ts';
import { fitsSchema, read } from './template-files.ts';

test('pacenote.schema.json, the type of a config and plugin.yml are current; scripts/write-schema.ts writes them', async () => {
  const project = new Project();
  await project.exec(join(ROOT, 'node_modules/.bin/tsx'), [join(ROOT, 'scripts/write-schema.ts'), '.']);
  for (const name of ['pacenote.schema.json', 'plugin.yml', 'src/config/written-config.ts'])
    expect(read(name)).toBe(project.read(name));
});

test('init writes the templates and a config that runs, and replaces nothing unasked', async () => {
  const project = new Project();
  project.commit();
  await project.pacenote(['init']);
  expect(project.read('.github/workflows/pacenote.yml')).toBe(read('workflows/pull-request.yml'));
  expect((await project.pacenote(['run', '--iterations', '1', '--warmup', '0'])).exitCode).toBe(0);
  expect(project.git('status', '--porcelain', '--untracked-files=all')).not.toContain('sqlite');
  project.write({ 'pacenote.yml': 'mine', '.buildkite/pipeline.yml': '' });
  expect((await project.pacenote(['init'])).stdout).toContain('Kept pacenote.yml');
  expect([project.read('pacenote.yml'), project.read('.buildkite/pacenote.yml')]).toEqual([
    'mine',
    read('workflows/buildkite-pull-request.yml'),
  ]);
  await project.pacenote(['init', '--ci', 'gitlab']);
  expect(project.read('.gitlab/pacenote.yml')).toBe(read('workflows/gitlab-merge-request.yml'));
  expect(parse(project.read('.gitlab-ci.yml')).include).toEqual([{ local: '.gitlab/pacenote.yml' }]);
});

test("init knows GitLab by its file, which it never replaces, and fits the job to a subfolder's project", async () => {
  const repository = new Project({ '.gitlab-ci.yml': 'mine' });
  repository.commit();
  const project = new Project({ 'go.mod': '' }, repository.path('my app'));
  expect((await project.pacenote(['init', '--force', '--instructions'])).stderr).toContain('"include"');
  expect(repository.read('.gitlab-ci.yml')).toBe('mine');
  const jobs = parse(repository.read('.gitlab/pacenote-my-app.yml'));
  const whole = (job) => job && { ...whole(jobs[job.extends]), ...job };
  expect(whole(jobs['pacenote-my-app-gate'])).toMatchObject({
    image: 'golang:1-trixie',
    before_script: [/ nodejs /, /^apt-get update && apt-get .* valgrind/, /^npm install/, /^cd '.\/my app'$/].map(
      (line) => expect.stringMatching(line),
    ),
    artifacts: { reports: { junit: ['my app/pacenote-results/junit.xml'] } },
  });
});

test.each([
  [{ 'go.mod': '' }, 'harness: go', 'actions/setup-go@v6'],
  [{ 'Cargo.toml': '' }, 'harness: cargo'],
  [{ 'Cargo.toml': '', 'Cargo.lock': '' }, 'harness: cargo', 'actions/cache@v5'],
  [{ 'pyproject.toml': '' }, 'harness: pytest', 'actions/setup-python@v6'],
  [
    { 'package.json': { scripts: { bench: 'vitest bench' } }, 'package-lock.json': {} },
    'harness: vitest',
    'actions/setup-node@v6',
  ],
  [{ 'package.json': { scripts: { start: 'node .' } }, 'yarn.lock': '' }, 'yarn start', 'actions/setup-node@v6'],
  [{ 'tiny.gguf': '' }, '"$PACENOTE_ROOT"/apps/web/tiny.gguf'],
  [{ Makefile: 'bench:\n\ttrue\n' }, 'make bench'],
])('init fits a subfolder with %j', async (files, command, tool) => {
  const repository = new Project();
  repository.commit();
  repository.git('branch', '--move', 'trunk');
  repository.git('checkout', '--quiet', '-b', 'adopt');
  const project = new Project(files, repository.path('apps/web'));
  expect((await project.pacenote(['init', '--uses', 'acme/pacenote@v1'])).exitCode).toBe(0);
  expect(project.read('pacenote.yml')).toContain(command);
  expect(fitsSchema(parse(project.read('pacenote.yml')))).toBe(true);
  expect(readConfig(project.path('pacenote.yml')).suite).toBe('apps-web');
  const { on, jobs } = parse(repository.read('.github/workflows/pacenote-apps-web.yml'));
  expect(on.push.branches).toEqual(['trunk']);
  expect(jobs.gate.steps.map(({ uses }) => uses)).toEqual(
    ['actions/checkout@v6', tool, 'acme/pacenote@v1'].filter(Boolean),
  );
  expect(jobs.gate.steps.at(-1).with).toEqual({ against: 'base', 'working-directory': 'apps/web' });
});

test.each([
  [{ name: '@acme/lib', type: 'module', exports: { '.': './lib.js' } }, 'startup'],
  [{ name: 'lib', exports: { './part': './lib.js' } }, 'example'],
  [{ bin: null, scripts: null }, 'example'],
])('init writes a benchmark that runs for the package %j', async (manifest, name) => {
  const project = new Project({ 'package.json': manifest, 'lib.js': '' });
  expect((await project.pacenote(['init'])).exitCode).toBe(0);
  const { benchmarks } = parse(project.read('pacenote.yml'));
  expect((await project.exec('sh', ['-c', benchmarks[name].command])).exitCode).toBe(0);
});

test("init finds a workspace's lockfile", async () => {
  const repository = new Project({ 'pnpm-lock.yaml': '' });
  repository.commit();
  const project = new Project({ 'package.json': {} }, repository.path('apps/web'));
  await project.pacenote(['init']);
  expect(parse(project.read('pacenote.yml')).build.run).toContain('pnpm install');
});
