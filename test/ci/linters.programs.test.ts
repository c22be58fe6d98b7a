import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { pathWith } from '../support/programs.ts';
import { Project, ROOT } from '../support/project.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test("actionlint passes on the templates, init's workflows and this repository's own", async () => {
  const project = new Project({
    'action.yml': read('action.yml'),
    'dist/action.js': '',
    'go/go.mod': '',
    'node/package.json': {},
  });
  project.commit();
  for (const folder of ['go', 'node']) await new Project({}, project.path(folder)).pacenote(['init']);
  for (const path of globSync(['workflows/*.yml', '.github/workflows/*.yml', '!**/{buildkite,gitlab}-*'], {
    cwd: ROOT,
  })) {
    // actionlint checks the inputs of a local action only.
    const name = `.github/workflows/${path.replace(/\W/g, '-')}`;
    project.write({
      [`${name}.yml`]: read(path),
      [`${name}-local.yml`]: read(path).replaceAll('OWNER/pacenote@v0', './'),
    });
  }
  const { exitCode, all } = await project.exec('actionlint', ['-verbose'], pathWith('tools'));
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/Found 0 errors in \d\d files/);
});

test('shellcheck passes on the hook', async () => {
  const { exitCode, all } = await new Project().exec('shellcheck', [join(ROOT, 'hooks/command')], pathWith('tools'));
  expect(exitCode, all).toBe(0);
});
