import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { runWith } from '../support/runs.ts';

const QUICK = ['run', '--warmup=0', '--iterations=1', '--', 'touch started'];
const OTHER_OWNER = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };

const writing = (files) => (project) => project.write(files);
const removing = (name) => (project) => rmSync(project.path(name), { recursive: true });
const removingObject = (name) => (project) =>
  removing(`.git/objects/${project.git('rev-parse', name).replace(/^../, '$&/')}`)(project);

function checkout() {
  const project = new Project({
    'pacenote.yml': { benchmarks: { a: { command: 'true' } } },
    'sizes.json': [{ name: 'a', value: 1, unit: 'bytes' }],
    'app/source': '',
  });
  const commit = project.commit();
  return project.write({ 'head.json': runWith({ a: 1 }, { commit }) });
}

test.each([
  ['a damaged config', writing({ '.git/config': '[core' }), 'bad config line'],
  ['a damaged HEAD', writing({ '.git/HEAD': 'nonsense' }), 'not a gitdir'],
  ['no objects', removing('.git/objects'), 'not a gitdir'],
  ['a damaged branch', writing({ '.git/refs/heads/main': '' }), 'appears to be broken'],
  ['a lost commit', removingObject('HEAD'), 'bad object'],
  ['a lost tree', removingObject('HEAD^{tree}'), 'bad tree'],
  ['a damaged index', writing({ '.git/index': 'nonsense' }), 'index file'],
  [
    'an unknown format',
    writing({ '.git/config': '[core]\nrepositoryformatversion = 1\n[extensions]\nfuture = true\n' }),
    'unknown repository extension',
  ],
  [
    'a link to a repository that is gone',
    (project) => {
      removing('.git')(project);
      project.write({ '.git': 'gitdir: ../gone' });
    },
    'not a git repository',
  ],
])('a checkout with %s is refused, from a folder inside it too', async (_, spoil, cause) => {
  const project = checkout();
  spoil(project);
  for (const folder of [project, new Project({}, project.path('app'))]) {
    const { exitCode, stderr } = await folder.pacenote(QUICK);
    expect([exitCode, folder.has('started')]).toEqual([2, false]);
    expect(stderr).toContain(`Git cannot read the checkout in ${project.folder}:`);
    expect(stderr).toContain(cause);
  }
});

test('a damaged checkout is not taken for the repository around it', async () => {
  const inner = new Project({}, checkout().path('app'));
  inner.commit();
  const { exitCode, stderr } = await inner.write({ '.git/HEAD': '' }).pacenote(QUICK);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`cannot read the checkout in ${inner.folder}:`)]);
});

test.each([
  [QUICK],
  [['run', '--against', 'base']],
  [['compare', 'head.json']],
  [['publish', 'head.json']],
  [['import', 'sizes.json', '--format', 'custom-smaller']],
  [['history', '--history', 'git']],
  [['history', '--commit', 'HEAD']],
  [['trend', '--history', 'git']],
  [['versus', 'HEAD', 'main']],
  [['bisect', 'HEAD', 'main', '--benchmark', 'a']],
  [['init']],
])("%j refuses another user's checkout outside CI, with the remedy", async (args) => {
  const project = checkout();
  expect(await project.pacenote(args, OTHER_OWNER)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(`--add safe.directory ${project.folder}`),
  });
});

test('a command that asks git nothing works there', async () => {
  expect(await checkout().pacenote(['history'], OTHER_OWNER)).toMatchObject({ exitCode: 0 });
});

test.each([
  ['no repository', () => {}],
  ['a repository with no commit yet', (project) => project.git('init', '--quiet')],
  ['a .git that holds only hooks', writing({ '.git/hooks/pre-commit': '' })],
])('a folder with %s is measured', async (_, prepare) => {
  const project = new Project();
  prepare(project);
  const { exitCode, report } = await project.report(QUICK, { LANGUAGE: 'de', LANG: 'C.UTF-8' });
  expect([exitCode, report.run.commit]).toEqual([0, null]);
});

test('a folder whose repository git is told not to look for is measured', async () => {
  const project = checkout();
  const inner = new Project({}, project.path('app'));
  const { exitCode, report } = await inner.report(QUICK, { GIT_CEILING_DIRECTORIES: project.folder });
  expect([exitCode, report.run.commit]).toEqual([0, null]);
});
