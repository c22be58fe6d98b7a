import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LEAST_GLIBC } from '../../src/history/sqlite.ts';
import { DIST, Project } from '../support/project.ts';

const QUICK = { command: 'true', iterations: 1, warmup: 0 };

/** The real git, which gives another version. */
function gitOfVersion(version) {
  const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  const bin = new Project({
    git: `#!/bin/sh\n[ "$1" = version ] && exec echo "git version ${version}"\nexec "${real}" "$@"`,
  });
  chmodSync(bin.path('git'), 0o755);
  return { PATH: `${bin.folder}:${process.env.PATH}` };
}

test('a git before 2.31 is refused in a repository, and nowhere else', async () => {
  const [project, env] = [new Project(), gitOfVersion('2.30.2')];
  expect((await project.run({ ...QUICK, env })).verdict).toBe('new');
  project.commit();
  const message = 'needs git 2.31 or later, and the one on PATH is 2.30.2. Install a newer git';
  await expect(project.run({ ...QUICK, env })).rejects.toThrow(message);
  expect(await project.pacenote(['trend'], env)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
  for (const version of ['2.31.0 (Apple Git-130)', '3.0.0'])
    expect((await project.pacenote(['history'], gitOfVersion(version))).exitCode).toBe(0);
});

test('a glibc on which SQLite does not load is named, before anything is measured', async () => {
  const oldSystem = `
    process.report.getReport = () => ({ header: { glibcVersionRuntime: '2.31' } });
    process.dlopen = () => { throw new Error("version 'GLIBC_2.34' not found"); };`;
  const project = new Project({ 'old.cjs': oldSystem });
  const { exitCode, stderr } = await project.pacenote(['run', '--', 'touch started'], { NODE_OPTIONS: '-r ./old.cjs' });
  expect([exitCode, project.has('started')]).toEqual([4, false]);
  expect(stderr).toMatch(/This system has glibc 2\.31, .* needs 2\.34.*install Pacenote with npm/s);
});

test.each(['x64', 'arm64'])('the glibc that is asked for is the one that the %s SQLite needs', (arch) => {
  const binary = readFileSync(join(DIST, `prebuilds/linux-${arch}.node`), 'latin1');
  const minors = [...binary.matchAll(/GLIBC_2\.(\d+)/g)].map(([, minor]) => Number(minor));
  expect(`2.${Math.max(...minors)}`).toBe(LEAST_GLIBC);
});
