import { expect, test } from 'vitest';
import { readLockfile } from '../../src/formats/lockfiles.ts';

const COMMIT = '0123456789abcdef0123456789abcdef01234567';
const JS = ['@shop/ui 1.0.0-rc.1', 'zod 3.25.76'];
const toml = (...entries) => `version = 4\n\n${entries.map((entry) => `[[package]]\n${entry}\n`).join('\n')}`;

test.each([
  [
    'package-lock.json',
    JSON.stringify({
      packages: {
        '': { version: '9.0.0' },
        'packages/own': { version: '9.0.0' },
        'node_modules/own': { link: true },
        'node_modules/@shop/ui': { version: '1.0.0-rc.1' },
        'node_modules/@shop/ui/node_modules/zod': { version: '3.25.76' },
      },
    }),
    JS,
  ],
  [
    'web/npm-shrinkwrap.json',
    JSON.stringify({
      dependencies: {
        '@shop/ui': { version: '1.0.0-rc.1', dependencies: { zod: { version: '3.25.76' } } },
        fork: { version: `git+https://token@example.org/fork.git#${COMMIT}` },
      },
    }),
    [...JS, 'fork 0123456'],
  ],
  [
    'pnpm-lock.yaml',
    "overrides:\n  ms@2: 2.1.3\npackages:\n\n  '@shop/ui@1.0.0-rc.1':\n    x: y\n  zod@3.25.76:\n",
    JS,
  ],
  ['pnpm-lock.yaml', 'packages:\n  /@shop/ui@1.0.0-rc.1(zod@3.25.76):\n    x: y\n  /zod@3.25.76:\n', JS],
  ['pnpm-lock.yaml', 'packages:\n  /@shop/ui/1.0.0-rc.1_zod@3.25.76:\n    x: y\n  /zod/3.25.76:\n', JS],
  ['yarn.lock', '"@shop/ui@^1", "@shop/ui@next":\n  version "1.0.0-rc.1"\n\nzod@^3:\n  version "3.25.76"\n', JS],
  [
    'yarn.lock',
    '__metadata:\n  version: 8\n\n"@shop/ui@npm:^1":\n  version: 1.0.0-rc.1\n\n"own@workspace:.":\n  version: 0.0.0-use.local\n\n"zod@npm:^3":\n  version: 3.25.76\n',
    JS,
  ],
  [
    'Cargo.lock',
    toml(
      'name = "own"\nversion = "9.0.0"',
      'name = "serde_json"\nversion = "1.0.1"\nsource = "registry+https://example.org/git/index"',
      `name = "fork"\nversion = "0.1.0"\nsource = "git+https://example.org/fork#${COMMIT}"`,
    ),
    ['serde_json 1.0.1', 'fork 0.1.0#0123456'],
  ],
  [
    'go.mod',
    'module a.org/own/v2\n\ngo 1.22\n\nrequire a.org/x v1.0.0\nrequire (\n\ta.org/y/v2 v2.1.0 // indirect\n)\nexclude (\n\ta.org/x v0.9.0\n)\nretract v2.0.1\nreplace a.org/x v1.0.0 => b.org/x v1.0.1\n',
    ['a.org/x v1.0.0', 'a.org/y/v2 v2.1.0', 'b.org/x v1.0.1'],
  ],
  [
    'uv.lock',
    toml('name = "own"\nversion = "9"\nsource = { editable = "." }', 'name = "attrs"\nversion = "25.1.0"'),
    ['attrs 25.1.0'],
  ],
  ['poetry.lock', toml('name = "PyYAML"\nversion = "6.0"\n\n[package.extras]\nname = ["x"]'), ['pyyaml 6.0']],
  [
    'requirements/prod.txt',
    '# old==1\n-r base.txt\nTyping_Extensions==4.1 \\\n    --hash=sha256:00\nuvicorn[standard] == 0.30.1 ; python_version == "3.12"\nloose>=2\n',
    ['typing-extensions 4.1', 'uvicorn 0.30.1'],
  ],
])('%s', (file, text, pins) => {
  for (const saved of [text, text.replaceAll('\n', '\r\n')])
    expect(readLockfile(file, saved).map((pin) => pin.join(' '))).toEqual(pins);
});
