import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Project, readConfig } from '../../support/project.ts';

/** Runs `init` in the folder `app` of a repository. */
async function initIn(files, tracked = []) {
  const repository = new Project({ 'app/.keep': '', ...files });
  repository.git('init', '--quiet');
  for (const path of tracked) repository.git('add', '--force', path);
  const project = new Project({}, repository.path('app'));
  const { exitCode, stderr } = await project.pacenote(['init']);
  expect(exitCode, stderr).toBe(0);
  readConfig(project.path('pacenote.yml'));
  const { steps } = parse(repository.read('.github/workflows/pacenote-app.yml')).jobs.gate;
  return { config: parse(project.read('pacenote.yml')), steps: steps.slice(1, -1), stderr };
}

const POETRY_RANGE = '[tool.poetry.dependencies]\npython = ">=3.9, <3.12"\n';
const ENGINES = { 'app/package.json': { engines: { node: '20.x' } } };

test.each([
  [{ ...ENGINES, '.nvmrc': '22' }, { 'node-version-file': '.nvmrc' }],
  [{ ...ENGINES, '.tool-versions': 'ruby 3.3.0\n' }, { 'node-version-file': 'app/package.json' }],
  [{ 'app/package.json': {}, 'app/.tool-versions': 'nodejs 22.1.0\n' }, { 'node-version-file': 'app/.tool-versions' }],
  [{ 'app/package.json': {}, 'package.json': { volta: { node: '22.1.0' } } }, { 'node-version-file': 'package.json' }],
  [{ 'app/package.json': {} }, { 'node-version': 24 }],
  [{ 'app/requirements.txt': '', '.python-version': '3.12' }, { 'python-version-file': '.python-version' }],
  [{ 'app/pyproject.toml': '[project]\nrequires-python = "<3.13"' }, { 'python-version-file': 'app/pyproject.toml' }],
  [{ 'app/pyproject.toml': POETRY_RANGE }, { 'python-version-file': 'app/pyproject.toml' }],
  [{ 'app/pyproject.toml': `[project]\nname = "a"\n${POETRY_RANGE}` }, { 'python-version': '>=3.9 <3.12' }],
])('the workflow for %j takes its version from %j', async (files, inputs) => {
  expect((await initIn(files)).steps[0].with).toEqual(inputs);
});

test.each([
  [
    { packageManager: 'pnpm@9.1.0+sha512.abc' },
    { 'pnpm-lock.yaml': '', 'yarn.lock': '' },
    'pnpm@9.1.0 pnpm install --frozen-lockfile',
  ],
  [{}, { 'pnpm-lock.yaml': "lockfileVersion: '6.0'\r\n" }, 'pnpm@8 pnpm install --frozen-lockfile'],
  [{ packageManager: 'pnpm@9.1.0' }, {}, 'pnpm@9.1.0 pnpm install --no-lockfile'],
  [{ packageManager: 'yarn@4.5.0' }, {}, '@yarnpkg/cli-dist@4.5.0 yarn install'],
  [{}, { 'yarn.lock': '__metadata:\r\n  version: 6\r\n' }, '@yarnpkg/cli-dist@3 yarn install --immutable'],
])('a workspace with %j and %j is installed by %s', async (manifest, files, command) => {
  const { config } = await initIn({ 'package.json': manifest, 'app/package.json': {}, ...files });
  const run = `npx --yes --package ${command}`;
  // Only an install that is locked may be kept for later runs.
  expect(config).toMatchObject(Object.keys(files).length > 0 ? { build: { run } } : { setup: run });
});

const NPM = { 'app/package.json': {}, 'app/package-lock.json': {} };
const IGNORED = { '.gitignore': '*lock*' };
const UNLOCKED = 'npm install --no-package-lock';

test.each([
  ['ignored', { ...NPM, ...IGNORED }, [], UNLOCKED],
  ['left out of a tracked project', NPM, ['app/package.json'], UNLOCKED],
  ['as new as its project', NPM, [], 'npm ci'],
  ['tracked despite a rule', { ...NPM, ...IGNORED }, Object.keys(NPM), 'npm ci'],
  ["tracked beside another manager's", { ...NPM, 'app/yarn.lock': '' }, Object.keys(NPM), 'npm ci'],
  [
    "pnpm's, and ignored",
    { 'app/package.json': {}, 'pnpm-lock.yaml': '', ...IGNORED },
    [],
    'npx --yes --package pnpm@10 pnpm install',
  ],
  ["uv's, and ignored", { 'app/pyproject.toml': '', 'app/uv.lock': '', ...IGNORED }, [], 'uv sync --quiet'],
])('a lockfile that is %s binds only the checkouts that have it', async (_, files, tracked, install) => {
  const { config, steps } = await initIn(files, tracked);
  const isLocked = install === 'npm ci';
  expect([isLocked ? config.build.run : config.setup].flat()[0]).toBe(install);
  expect(steps[0].with['cache-dependency-path']).toBe(isLocked ? 'app/package-lock.json' : undefined);
});

const VITEST = { devDependencies: { vitest: '*' } };
const VITEST_FILE = "import { bench } from 'vitest';";

test.each([
  [{ bench: 'vitest bench' }, {}],
  [{ bench: `vitest bench --run -t "a b" --outputJson a.json src` }, { args: ['-t', 'a b', 'src'] }],
  [{ 'test:perf': 'vitest bench --dir perf' }, { args: ['--dir', 'perf'] }],
  [{ bench: 'tsc && vitest bench' }, { program: 'npm run bench --' }],
  [{ bench: 'vitest bench', prebench: 'tsc' }, { program: 'npm run bench --' }],
  [{ bench: 'vitest bench --maxWorkers 1' }, { program: 'npm run bench --' }],
  [{ bench: 'vitest bench --outputJson a.json && node chart.js' }, {}],
  [{}, {}],
])('Vitest with the scripts %j gets a harness with %j', async (scripts, call) => {
  const { config } = await initIn({ 'app/package.json': { scripts, ...VITEST }, 'app/bench/a.bench.ts': VITEST_FILE });
  expect(config.benchmarks).toEqual({ bench: { harness: 'vitest', ...call } });
});

test.each([
  [
    'a package of its own',
    {
      'app/package.json': { scripts: { bench: 'cd bench && npm run bench' } },
      'app/bench/package.json': { scripts: { bench: 'vitest bench' }, ...VITEST },
      'app/bench/package-lock.json': {},
    },
    { setup: [UNLOCKED, '(cd bench && npm ci)'], benchmarks: { bench: { harness: 'vitest', cwd: 'bench' } } },
  ],
  [
    'a member of the workspace',
    {
      'app/package.json': { workspaces: ['bench'] },
      'app/bench/package.json': VITEST,
      'app/bench/a.bench.js': VITEST_FILE,
    },
    { setup: UNLOCKED, benchmarks: { bench: { harness: 'vitest', cwd: 'bench' } } },
  ],
  [
    'a plain script',
    { 'app/package.json': { devDependencies: { mitata: '*' } }, 'app/bench/index.js': '', 'app/bench/data.js': '' },
    { benchmarks: { bench: { command: 'node bench/index.js', format: 'auto' } } },
  ],
  [
    "another tool's file",
    { 'app/package.json': VITEST, 'app/bench/a.bench.js': "import 'tinybench';" },
    { benchmarks: { example: {} } },
  ],
])('a folder bench/ that holds %s', async (_, files, expected) => {
  expect((await initIn(files)).config).toMatchObject(expected);
});

test.each([
  [{ packageManager: 'npm@11.0.0' }, {}, false],
  [{ devEngines: { packageManager: { name: 'npm' } } }, { 'app/pnpm-lock.yaml': '' }, false],
  [{ packageManager: 'npm@11.0.0' }, { 'package-lock.json': {} }, undefined],
])("with %j at the top and %j, setup-node's cache is set to %s", async (manifest, files, value) => {
  const { steps } = await initIn({ 'package.json': manifest, 'app/package.json': {}, ...files });
  expect(steps[0].with['package-manager-cache']).toBe(value);
});

test.each([
  [
    'express',
    "app.get('/health', ok); // \n// app.get('/old', ok)\napp.get('/users/:id', one); app.get('/users', all)",
    '/users',
  ],
  ['express', "app.use('/api/v1', router); router.get('/items', all)", '/api/v1/items'],
  ['@nestjs/core', "@Controller('cats') class Cats { @Get(':id') one() {} @Get() all() {} }", '/cats'],
  ['express', "app.use('/a', aRouter); app.use('/b', bRouter); bRouter.get('/items', all)", undefined],
  ['pg', 'createServer((_, response) => response.end())', '/'],
])('a server on %s with `%s` is asked for %s', async (framework, source, path) => {
  const manifest = { scripts: { start: 'node server.js' }, dependencies: { [framework]: '*' } };
  const { config, stderr } = await initIn({
    'app/package.json': manifest,
    'app/src/server.js': `${source}\napp.listen(3000)`,
  });
  expect([Object.values(config.benchmarks)[0].http, config.server.port]).toEqual([path, 3000]);
  expect(stderr.includes('shows no path')).toBe(path === undefined);
});

const CASE = 'def test_a(\n    benchmark,\n): pass\n';

test.each([
  [
    ['tests/benchmarks/test_a.py', 'bench/deep/b_test.py'],
    ['bench', 'tests/benchmarks'],
  ],
  [['bench/bench_a.py', '.venv/lib/test_b.py'], ['bench/bench_a.py']],
  [['bench/test_a.py', 'tests/test_b.py'], undefined],
])('for benchmarks in %j, pytest gets %j', async (paths, args) => {
  const files = Object.fromEntries(paths.map((path) => [`app/${path}`, CASE]));
  const { config } = await initIn({
    'app/requirements.txt': '',
    'app/tests/test_c.py': 'def test_c(): pass',
    ...files,
  });
  expect(config.benchmarks.pytest).toEqual({ harness: 'pytest', args });
});

test.each([
  [{ 'setup.py': 'setup(extras_require={"docs": ["sphinx"], "test": ["lib"]})' }, "-e '.[test]'"],
  [{ 'setup.py': '', 'setup.cfg': '[options.extras_require]\ndocs = sphinx\nqa =\n  pytest\n' }, "-e '.[qa]'"],
  [{ 'requirements.txt': '', 'requirements/test.txt': '' }, '-r requirements.txt -r requirements/test.txt'],
  [{ 'pyproject.toml': '[tool.poetry.group.test.dependencies]\n' }, 'poetry install --no-interaction --with test'],
])('the tests of %j get their dependencies by %s', async (files, words) => {
  const inApp = Object.entries(files).map(([path, text]) => [`app/${path}`, text]);
  expect((await initIn(Object.fromEntries(inApp))).config.setup.join('\n')).toContain(words);
});
