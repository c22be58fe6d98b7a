// What `init` writes is run on a small project of each kind, in a fresh clone and with the real tools.
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { binOf, pathWith, SHARED } from '../../support/programs.ts';
import { Project } from '../../support/project.ts';

const IGNORED = { '.gitignore': 'node_modules\n.yarn\n.pnp.*\n.venv\n' };

/** `prepare` stands for the developer's own work before the commit. Gives the names of the results. */
async function adopt(files, env, prepare = 'true', iterations = 1) {
  const developer = new Project({ ...IGNORED, ...files });
  const prepared = await developer.exec('sh', ['-ec', prepare], env);
  expect(prepared.exitCode, prepared.all).toBe(0);
  developer.git('init', '--quiet');
  await developer.pacenote(['init']);
  developer.git('add', '.');
  developer.commit();
  const runner = new Project();
  runner.git('clone', '--quiet', developer.folder, '.');
  const { exitCode, report, stderr } = await runner.report(['run', `--iterations=${iterations}`, '--warmup=0'], env);
  expect(exitCode, stderr + JSON.stringify(report.run.benchmarks)).toBe(0);
  // A project that says what it ignores asks for no new file either.
  const untracked = '.gitignore' in files ? 'all' : 'no';
  expect(runner.git('status', '--porcelain', `--untracked-files=${untracked}`)).toBe('');
  return report.run.benchmarks.map(({ name }) => name);
}

/** Node 24, with a corepack that fails, as there is none from Node 25 on. */
function nodeEnv() {
  const bin = new Project({ corepack: '#!/bin/sh\nexit 127' });
  chmodSync(bin.path('corepack'), 0o755);
  // The user's own npm settings name the registry.
  const settings = Object.entries(process.env).filter(([name]) =>
    /^(npm_config_(registry|cache|userconfig)|https?_proxy|no_proxy|node_extra_ca_certs)$/i.test(name),
  );
  const quick = { npm_config_audit: 'false', npm_config_prefer_offline: 'true', npm_config_update_notifier: 'false' };
  return { ...Object.fromEntries(settings), ...quick, PATH: `${bin.folder}:${pathWith('node24').PATH}` };
}

const LIBRARY = { 'lib/package.json': { name: 'lib', version: '1.0.0' }, 'lib/index.js': 'exports.word = "ok";' };
const SERVER = `const { word } = require('lib');
  require('node:http')
    .createServer((request, response) => response.writeHead(request.url === '/api/items' ? 200 : 404).end(word))
    .listen(process.env.PORT, '127.0.0.1');`;

test.each([
  ['pnpm', 'npx --yes pnpm@10 install --lockfile-only'],
  ['Yarn 1', 'npx --yes yarn@1 install'],
  ['Bun', 'npx --yes bun@1 install --lockfile-only'],
])('a server with no page at /, locked by %s', async (_, install) => {
  const manifest = { name: 'shop', scripts: { start: 'node server.js' }, dependencies: { lib: 'file:./lib' } };
  const files = { 'package.json': manifest, 'server.js': SERVER, ...LIBRARY };
  expect(await adopt(files, nodeEnv(), install)).toEqual(['api-items']);
});

test("a program under Yarn 4's Plug'n'Play", async () => {
  const manifest = { name: 'tool', bin: 'cli.js', dependencies: { lib: 'file:./lib' } };
  const files = { 'package.json': manifest, 'cli.js': "require('lib');", ...LIBRARY };
  const env = { ...nodeEnv(), YARN_ENABLE_TELEMETRY: '0', YARN_GLOBAL_FOLDER: new Project().folder };
  expect(await adopt(files, env, 'npx --yes --package @yarnpkg/cli-dist@4 yarn install')).toEqual(['startup']);
});

test('benchmarks of Vitest 5, locked by npm', async () => {
  const source = `import { test } from 'vitest';
    test('cart', ({ bench }) => bench('sort', () => [2, 1].sort()).run({ time: 10, warmupTime: 0 }));`;
  const manifest = { type: 'module', scripts: { bench: 'vitest bench' }, devDependencies: { vitest: '5.1.2' } };
  const names = await adopt(
    { 'package.json': manifest, 'cart.bench.js': source },
    nodeEnv(),
    'npm install --package-lock-only',
  );
  expect(names).toEqual(['cart.bench.js > cart > sort']);
});

test('benchmarks in a package of their own in bench/, with no lockfile', async () => {
  const files = {
    '.gitignore': 'node_modules',
    'package.json': { name: 'shop', scripts: { bench: 'cd bench && npm run bench' } },
    'index.js': 'exports.sort = () => [2, 1].sort();',
    'bench/package.json': {
      type: 'module',
      scripts: { bench: 'vitest bench' },
      dependencies: { shop: 'file:..', vitest: '5.1.2' },
    },
    'bench/cart.bench.js': `import { test } from 'vitest';
      import { sort } from 'shop';
      test('cart', ({ bench }) => bench('sort', sort).run());`,
  };
  expect(await adopt(files, nodeEnv())).toEqual(['cart.bench.js > cart > sort']);
});

const DEBIAN_WHEELS = '/usr/share/python-wheels';

/** A folder that stands for the package index. Its pytest-benchmark leads to the one beside this Python. */
function pythonIndex(bin) {
  const packages = bin === '/usr/bin' ? '/usr/lib/python3/dist-packages' : join(bin, '../lib/python3.13/site-packages');
  const wheel = (name, version, files) => {
    const info = `${name}-${version}.dist-info`;
    const texts = {
      ...files,
      [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`,
      [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    };
    texts[`${info}/RECORD`] = [...Object.keys(texts), `${info}/RECORD`].map((file) => `${file},,\n`).join('');
    const zip = zipSync(Object.fromEntries(Object.entries(texts).map(([file, text]) => [file, Buffer.from(text)])));
    return { [`${name}-${version}-py3-none-any.whl`]: Buffer.from(zip) };
  };
  return new Project({
    ...wheel('pytest_benchmark', '4.0', { 'installed.pth': `${packages}\n` }),
    ...Object.fromEntries(readdirSync(DEBIAN_WHEELS).map((name) => [name, readFileSync(join(DEBIAN_WHEELS, name))])),
    ...wheel('lib', '1.0', { 'lib.py': 'VERSION = 1\n' }),
    ...wheel('lib', '2.0', { 'lib.py': 'VERSION = 2\n' }),
  }).folder;
}

const PROJECT = '[project]\nname = "shop"\nversion = "1"\n';
const ONLY_AS_TESTS = '[tool.pytest.ini_options]\naddopts = "--benchmark-disable"\ntestpaths = ["tests"]\n';

test.each([
  [
    'an extra',
    () => ({
      'pyproject.toml': `${PROJECT}[project.optional-dependencies]\ntest = ["lib==1.0"]\n${ONLY_AS_TESTS}`,
      'src/shop.py': '',
    }),
  ],
  [
    'a dependency group',
    () => ({
      'pyproject.toml': `[dependency-groups]\ndoc = ["absent"]\ntest = [\n  "lib==1.0",\n]\n${ONLY_AS_TESTS}`,
      'shop.py': '',
    }),
    'true',
    // Its pip knows groups, and Debian's does not.
    binOf('pytest'),
  ],
  [
    'uv',
    () => ({
      'pyproject.toml': `${PROJECT}[dependency-groups]\ntest = ["lib"]\n[tool.uv]\nno-index = true\n${ONLY_AS_TESTS}`,
      'shop.py': '',
    }),
    'uv lock --upgrade-package lib==1.0',
  ],
  [
    'Poetry',
    (index) => ({
      'pyproject.toml': `[tool.poetry]\nname = "shop"\nversion = "1"\ndescription = ""\nauthors = []\n[tool.poetry.dependencies]\npython = "^3.9"\n[tool.poetry.group.test]\noptional = true\n[tool.poetry.group.test.dependencies]\nlib = {path = "${index}/lib-1.0-py3-none-any.whl"}\n${ONLY_AS_TESTS}`,
      'shop.py': '',
    }),
    'poetry lock',
  ],
])('a Python project gets the test dependency that %s pins', async (_, filesFor, lock, bin = '/usr/bin') => {
  const index = pythonIndex(bin);
  const source =
    'import lib, shop\ndef test_sort(benchmark):\n    assert lib.VERSION == 1\n    benchmark(sorted, [2, 1])\n';
  const env = {
    PATH: `${bin}:${pathWith('uv').PATH}`,
    HOME: new Project().folder,
    PIP_NO_INDEX: '1',
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    PIP_FIND_LINKS: index,
    UV_OFFLINE: '1',
    UV_FIND_LINKS: index,
    PYTHON_KEYRING_BACKEND: 'keyring.backends.null.Keyring',
  };
  const files = { ...filesFor(index), '.gitignore': '', 'bench/test_cart.py': source };
  expect(await adopt(files, env, lock)).toEqual(['bench/test_cart.py::test_sort']);
});

test('a Go module', async () => {
  const source = 'package shop\nimport "testing"\nfunc BenchmarkAdd(b *testing.B) { for i := 0; i < b.N; i++ {} }\n';
  const env = { ...pathWith('go'), GOTOOLCHAIN: 'local', GOPROXY: 'off', CGO_ENABLED: '0', GOFLAGS: '-vet=off' };
  const files = { 'go.mod': 'module example.org/shop\n\ngo 1.21\n', 'shop_test.go': source };
  expect(await adopt(files, env)).toEqual([expect.stringContaining('BenchmarkAdd')]);
});

test('a Rust workspace with #[bench], a crate that does not build, and no lockfile', async () => {
  const crate = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\n`;
  const files = {
    'Cargo.toml': '[workspace]\nmembers = ["crates/*"]\n',
    'crates/shop/Cargo.toml': crate('shop'),
    'crates/shop/src/lib.rs':
      '#![feature(test)]\nextern crate test;\n#[bench]\nfn add(b: &mut test::Bencher) { b.iter(|| test::black_box(7u64).pow(9)) }\n',
    'crates/firmware/Cargo.toml': crate('firmware'),
    'crates/firmware/src/lib.rs': 'compile_error!("Only for the device.");',
  };
  expect(await adopt(files, { CARGO_NET_OFFLINE: 'true' })).toEqual(['add']);
});

test('a Makefile', async () => {
  expect(await adopt({ Makefile: 'bench:\n\ttrue\n' }, {})).toEqual(['bench']);
});

test('a model', async () => {
  const env = { ...pathWith('llama'), LLAMA_ARG_THREADS: '1', LLAMA_OFFLINE: '1' };
  expect(await adopt({}, env, `node "${join(SHARED, 'tools/tiny-gguf.mjs')}" tiny.gguf 1 64`, 4)).toEqual(['chat']);
});
