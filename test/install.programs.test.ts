import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { binOf, pathWith } from './support/programs.ts';
import { DIST, Project, ROOT, temporaryFolder } from './support/project.ts';

function sourceCopy() {
  const source = new Project();
  for (const name of ['package.json', 'package-lock.json', 'action.yml', '.gitignore'])
    cpSync(join(ROOT, name), source.path(name));
  cpSync(DIST, source.path('dist'), { recursive: true });
  return source;
}

const SOURCES = {
  async 'npm pack'() {
    const source = sourceCopy();
    const { stdout } = await execa('npm', ['pack', '--silent'], { cwd: source.folder });
    return source.path(stdout.trim());
  },
  async 'a git URL'() {
    const source = sourceCopy();
    source.commit();
    return `git+file://${source.folder}`;
  },
};

// Node 20 compiles SQLite at the install. Leaving the optimiser off saves most of that time.
const COMPILERS = { 'a compiler': { CFLAGS: '-O0', CXXFLAGS: '-O0' }, 'no compiler': { CC: 'false', CXX: 'false' } };

test.for([
  ['npm pack', 'a compiler', [20, 24]],
  ['a git URL', 'no compiler', [24]],
])('installed from %s with %s, it runs the main job on Node %j', async ([kind, compiler, majors]) => {
  const prefix = temporaryFolder();
  const env = { ...pathWith('node20'), ...COMPILERS[compiler], npm_config_nodedir: join(binOf('node20'), '..') };
  await execa('npm', ['install', '--global', '--prefix', prefix, await SOURCES[kind]()], { cwd: prefix, env });

  const project = new Project();
  cpSync(join(ROOT, 'examples/nginx'), project.folder, { recursive: true });
  for (const [earlierRuns, major] of majors.entries()) {
    const path = pathWith(`node${major}`);
    expect((await project.exec('node', ['--version'], path)).stdout).toMatch(`v${major}.`);
    const { exitCode, stdout, stderr } = await project.exec(
      join(prefix, 'bin/pacenote'),
      ['run', '--json', '--fail-on', 'never'],
      path,
    );
    expect(exitCode, stderr).toBe(0);
    const { run, baseline } = JSON.parse(stdout);
    expect(run.benchmarks.map(({ state }) => state)).toEqual(['ok', 'ok']);
    expect(baseline?.runs ?? 0).toBe(earlierRuns);

    const program = new Project({}, join(prefix, 'lib'));
    const script = `require('pacenote').run({ command: 'true', cwd: '${temporaryFolder()}' }).then(({ verdict }) => console.log(verdict))`;
    expect((await program.exec('node', ['--eval', script], path)).stdout).toBe('new');
    expect(program.has('node_modules/pacenote/dist/types/index.d.ts')).toBe(true);
  }
});
