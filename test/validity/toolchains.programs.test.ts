import { chmodSync, cpSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { pathWith } from '../support/programs.ts';
import { CLEAN_ENV, DIST, Project, ROOT } from '../support/project.ts';
import { against, change, codesOf, configOf, sizes, textOf, verdictsOf } from './change.ts';

const PYTHON = '/usr/bin/python3';
const shop = (size) => ({ 'src/shop/__init__.py': `print('${sizes({ a: size })}')` });
const PACKAGE = {
  'pyproject.toml': '[project]\nname = "shop"\nversion = "1"\n',
  'bench.py': 'import shop',
  '.gitignore': '__pycache__\nbuild\n*.egg-info\n.venv\n',
};
const venvAt = (folder) => `${PYTHON} -m venv --without-pip --system-site-packages ${folder}`;
const PIP = 'python -m pip install --quiet --no-index --no-build-isolation --no-deps';

test.each([
  ['an editable install', '--editable .', {}, 'src/shop/__init__.py'],
  ['a plain install', '.', {}, 'site-packages/shop/__init__.py'],
  ['a plain install, whatever the change edits', '.', { ...shop(100), README: '' }, 'site-packages/shop/__init__.py'],
])('%s by an earlier step is found, also once Python has compiled it', async (_, what, head, file) => {
  const outside = new Project();
  const project = change(
    { ...configOf({ command: 'python bench.py' }), ...PACKAGE, ...shop(100) },
    { ...shop(400), ...head },
  );
  const env = { PATH: `${outside.path('bin')}:${CLEAN_ENV.PATH}` };
  const earlier = await project.exec('sh', ['-ec', `${venvAt(outside.folder)}; ${PIP} ${what}; python bench.py`], env);
  expect(earlier.exitCode, earlier.all).toBe(0);
  const report = await against(project, {}, env);
  expect([report.verdict, codesOf(report), textOf(report)]).toEqual([
    'failed',
    ['head-files'],
    expect.stringContaining(file),
  ]);
});

test('an editable install in an environment for each side is sound, and in one for both is not', async () => {
  const withEnvironment = (folder) => {
    const top = { setup: [venvAt(folder), `${folder}/bin/${PIP} --editable .`] };
    return change(
      { ...configOf({ command: `${folder}/bin/python bench.py` }, top), ...PACKAGE, ...shop(100) },
      shop(400),
    );
  };
  const apart = await against(withEnvironment('.venv'));
  expect([verdictsOf(apart), codesOf(apart)]).toEqual([['a regressed'], []]);
  expect((await against(withEnvironment(new Project().folder))).verdict).toBe('failed');
});

test('bytecode that only the head has makes no difference, and is kept', async () => {
  const probe = `import importlib.util, os\nprint('${sizes({ a: 0 }).replace('0', '%d')}' % (40 if os.path.exists(__cached__) else 100))`;
  const files = { ...configOf({ command: `${PYTHON} -c "import tables"` }), ...PACKAGE, 'tables.py': probe };
  const project = change(files, { README: '' });
  await project.exec(PYTHON, ['-c', 'import tables']);
  const report = await against(project, {}, { PYTHONDONTWRITEBYTECODE: '1' });
  expect([report.comparisons, project.has('__pycache__')]).toMatchObject([[{ base: 100, head: 100 }], true]);
});

const crate = (size) => ({ 'src/main.rs': `fn main() { println!("{}", r#"${sizes({ a: size })}"#); }` });

test.each([
  ["each side's own", () => undefined, 'regressed'],
  ["the head's", (project) => project.path('target'), 'failed'],
  ['one outside, although it is called a cache', () => new Project().path('cache/target'), 'failed'],
])("with Cargo's target folder %s", async (_, folder, verdict) => {
  const files = {
    'Cargo.toml': '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n',
    '.gitignore': 'target\nCargo.lock\n',
  };
  const project = change(
    { ...configOf({ command: 'cargo run --offline --quiet' }), ...files, ...crate(100) },
    crate(400),
  );
  const env = { CARGO_TARGET_DIR: folder(project), RUSTUP_HOME: process.env.RUSTUP_HOME };
  expect((await against(project, {}, env)).verdict).toBe(verdict);
});

test("Go's build cache is no shared state, even when it starts cold", async () => {
  const main = (size) => ({
    'main.go': `package main\nimport "os"\nfunc main() { os.Stdout.WriteString(\`${sizes({ a: size })}\`) }`,
  });
  const project = change({ ...configOf({ command: 'go run .' }), 'go.mod': 'module app\n', ...main(100) }, main(400));
  const report = await against(
    project,
    {},
    { ...pathWith('go'), GOCACHE: new Project().path('go'), GOTOOLCHAIN: 'local' },
  );
  expect([verdictsOf(report), codesOf(report), report.run.notes]).toEqual([['a regressed'], [], []]);
});

test.runIf(process.getuid?.() === 0)('watching needs no privileges', async () => {
  const home = new Project();
  const app = (size) => ({ 'app.sh': `echo '${sizes({ a: size })}'` });
  const project = change({ ...configOf({ command: 'sh "$HEAD_AT/app.sh"' }), ...app(100) }, app(400));
  cpSync(DIST, home.path('dist'), { recursive: true });
  for (const name of ['better-sqlite3-node20', 'bindings', 'file-uri-to-path'])
    cpSync(`${ROOT}/node_modules/${name}`, home.path(`node_modules/${name}`), { recursive: true });
  cpSync(process.execPath, home.write({ 'package.json': { type: 'module' } }).path('node'));
  chmodSync(home.folder, 0o755);
  await execa('chown', ['-R', '65534', project.folder]);
  const { exitCode, stderr } = await execa(home.path('node'), [home.path('dist/cli.js'), 'run', '--against', 'main'], {
    ...{ cwd: project.folder, uid: 65534, gid: 65534, reject: false, extendEnv: false },
    env: { ...CLEAN_ENV, HOME: project.folder, HEAD_AT: project.folder },
  });
  expect([exitCode, stderr]).toEqual([3, expect.stringContaining('The base loads `app.sh`')]);
});
