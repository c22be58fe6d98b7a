import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recipeUnder } from '../../support/docs.ts';
import { Project, ROOT } from '../../support/project.ts';
import { against, change, verdictsOf } from '../../validity/change.ts';

const words = (count) => Array.from({ length: count }, (_, at) => at * at).join();

test('a bundle', async () => {
  const esbuild = join(ROOT, 'node_modules/.bin/esbuild');
  const build = `"${esbuild}" app.js --bundle --splitting --format=esm --entry-names=[name]-[hash] --outdir=dist`;
  const project = change(
    {
      'pacenote.yml': recipeUnder('A bundle'),
      '.gitignore': 'dist\n',
      'package.json': { name: 'shop', scripts: { build } },
      'package-lock.json': { name: 'shop', lockfileVersion: 3, packages: { '': { name: 'shop' } } },
      'app.js': `console.log('${words(500)}', import('./chart.js'));`,
      'chart.js': `export default '${words(100)}';`,
    },
    { 'chart.js': `export default '${words(200)}';` },
  );
  const report = await against(project, {}, { npm_config_audit: 'false', npm_config_update_notifier: 'false' });
  expect([verdictsOf(report), report.doubts]).toEqual([
    ['bundle regressed', 'bundle/dist/app-[hash].js unchanged', 'bundle/dist/chart-[hash].js regressed'],
    undefined,
  ]);
});

test('a binary', async () => {
  const source = (bytes) => ({ 'app.c': `char table[${bytes}] = {1};\nint main() { return table[1]; }\n` });
  const files = { '.gitignore': 'app\napp.stripped\n', Makefile: 'app: app.c\n\t$(CC) -g -o app app.c\n' };
  const report = await against(
    change({ 'pacenote.yml': recipeUnder('A binary'), ...files, ...source(10) }, source(50_000)),
  );
  expect([verdictsOf(report), report.doubts]).toEqual([['binary regressed'], undefined]);
});

test('build time', async () => {
  const project = Project.withConfig(recipeUnder('Build time'), {
    Makefile: 'app:\n\techo built >> log; touch app\nclean:\n\trm -f app\n',
  });
  expect(verdictsOf(await project.run({ iterations: 3 }))).toEqual(['build new']);
  expect(project.read('log')).toBe('built\n'.repeat(4));
});
