import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, Project, ROOT } from './support/project.ts';

test('--version is that of the package', async () => {
  const { stdout, exitCode } = await new Project().spawn(['--version']);
  expect([exitCode, stdout]).toEqual([0, JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version]);
});

// The budget lets a busy machine take the pairs that a quiet one takes within the default.
test('the demo catches a small regression, and names its function', { timeout: 600_000 }, async () => {
  const demo = [join(ROOT, 'examples/demo/demo.js'), CLI, '--budget', '8m'];
  const { exitCode, all } = await new Project().exec(process.execPath, demo);
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/regressed: report: cpu_time[\s\S]*pageOf at report\.js:\d+, which this change edits/);
  expect(all).not.toMatch(/^warning:/m);
});

async function checkImports(files) {
  const script = join(ROOT, 'scripts/check-imports.ts');
  const { exitCode, stdout } = await new Project(files).exec(join(ROOT, 'node_modules/.bin/tsx'), [script]);
  return { exitCode, faults: stdout.split('\n').sort() };
}

test('the import check refuses an import from the same row or a lower one', async () => {
  const { exitCode, faults } = await checkImports({
    'src/config/a.ts': "import '../model/a.ts';\nimport { b } from '../formats/b.ts';\nawait import('../ci/c.ts');",
    'src/stats/a.ts': "import 'node:fs';",
  });
  expect(exitCode).toBe(1);
  expect(faults).toEqual([
    'src/config/a.ts: config may not import from ci',
    'src/config/a.ts: config may not import from formats',
    'src/stats/a.ts: stats does no I/O, but imports node:fs',
  ]);
});

test('the import check refuses a circle, even of types, but not two ways to one file', async () => {
  const { exitCode, faults } = await checkImports({
    'src/git/a.ts': "import './b.ts';",
    'src/git/b.ts': "import './c.ts';",
    'src/git/c.ts': "import type { A } from './a.ts';",
    'src/model/a.ts': "import './b.ts';\nimport './c.ts';",
    'src/model/b.ts': "import './c.ts';",
    'src/model/c.ts': '',
  });
  expect(exitCode).toBe(1);
  expect(faults).toEqual(['a circle: src/git/a.ts -> src/git/b.ts -> src/git/c.ts -> src/git/a.ts']);
});

test("the import check leaves the process's environment to the last two rows", async () => {
  const source = 'export const home = process.env.HOME;';
  const { exitCode, faults } = await checkImports({
    'src/app/a.ts': source,
    'src/cli/a.ts': source,
    'src/library/a.ts': source,
    'src/action.ts': source,
  });
  expect(exitCode).toBe(1);
  expect(faults).toEqual(['src/app/a.ts: takes process.env from the process, not from its context']);
});
