import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, Project, ROOT } from './support/project.ts';

test('--version is that of the package', async () => {
  const { stdout, exitCode } = await new Project().pacenote(['--version']);
  expect([exitCode, stdout]).toEqual([0, JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version]);
});

test('the demo shows a regression', async () => {
  const { exitCode, all } = await new Project().exec(process.execPath, [join(ROOT, 'examples/demo/demo.js'), CLI]);
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/new: search[\s\S]*regressed: search/);
});

test('the import check refuses an import from the same row or a lower one', async () => {
  const project = new Project({
    'src/config/a.ts': "import '../model/a.ts';\nimport { b } from '../formats/b.ts';\nawait import('../ci/c.ts');",
    'src/stats/a.ts': "import 'node:fs';",
  });
  const { exitCode, stdout } = await project.exec(join(ROOT, 'node_modules/.bin/tsx'), [
    join(ROOT, 'scripts/check-imports.ts'),
  ]);
  expect(exitCode).toBe(1);
  expect(stdout.split('\n').sort()).toEqual([
    'src/config/a.ts: config may not import from ci',
    'src/config/a.ts: config may not import from formats',
    'src/stats/a.ts: stats does no I/O, but imports node:fs',
  ]);
});
