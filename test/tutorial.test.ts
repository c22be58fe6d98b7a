import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { examples } from './support/docs.ts';
import { CLI, Project } from './support/project.ts';

// The change makes the program several times slower, which no load on the machine can hide.
test('the tutorial goes from an empty folder to a caught regression', { timeout: 600_000 }, async () => {
  const [install, ...steps] = examples('sh').filter(({ page }) => page === 'docs/tutorial.md');
  expect(install.heading).toContain('Install');
  const home = new Project({
    'bin/pacenote': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`,
    gitconfig: '[user]\nname = Test\nemail = test@example.com\n',
  });
  chmodSync(home.path('bin/pacenote'), 0o755);
  const folder = new Project();
  const { exitCode, all } = await folder.exec('sh', ['-ec', steps.map(({ code }) => code).join('')], {
    PATH: `${home.path('bin')}:${process.env.PATH}`,
    GIT_CONFIG_GLOBAL: home.path('gitconfig'),
  });

  expect(exitCode, all).toBe(1);
  expect(all).toMatch(/No baseline yet\. 1 new\.[\s\S]*1 regression\. Compared with \w+ on the same runner/);
  expect(all).not.toMatch(/^warning:/m);
  expect(folder.json('visitors/pacenote-results/report.json').comparisons).toMatchObject([
    { benchmark: 'count', metric: 'latency', statistic: 'p50', verdict: 'regressed' },
  ]);
  expect(folder.read('visitors/.github/workflows/pacenote.yml')).toMatch(/OWNER\/pacenote[\s\S]*against: base/);
  expect(folder.git('-C', 'visitors', 'status', '--porcelain')).toBe('');
});
