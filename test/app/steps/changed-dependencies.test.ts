import { expect, test } from 'vitest';
import { AS_FOR_USERS, slowerTool } from '../../support/profiles.ts';
import { against, change, configOf, measure, sizes } from '../../validity/change.ts';

const lock = (versions) => ({
  packages: Object.fromEntries(
    Object.entries(versions).map(([name, version]) => [`node_modules/${name}`, { version }]),
  ),
});

test('the comment lists a few of the dependencies that changed, and first the one that holds the time', async () => {
  const { project, change } = slowerTool({ beforeChange: true });
  const before = { a: '1.0.0', gone: '1.0.0', same: '1.0.0', major: '0.1.0', yaml: '2.0.0' };
  const base = project.commit({ 'package-lock.json': lock(before) });
  change();
  const after = { a: '1.0.1', '<img>`@all': '1.0.0', z: '1.0.0', same: '1.0.0', major: '0.2.0', yaml: '2.0.1' };
  project.commit({ 'package-lock.json': lock(after) });
  const { report } = await project.report(['run', '--against', base], AS_FOR_USERS);
  expect(report.dependencyChanges).toHaveLength(6);
  const list = [
    '6 dependencies changed:\n',
    '- `yaml` went from `2.0.0` to `2.0.1`, and holds +60 ms of each operation of `BenchmarkSearch`',
    '- `major` went from `0.1.0` to `0.2.0`',
    '- `a` went from `1.0.0` to `1.0.1`',
    '- ``<img>`@all`` `1.0.0` is new',
    '- `z` `1.0.0` is new',
    '- and 1 more, in report.json',
  ].join('\n');
  expect(project.read('pacenote-results/report.md').split('<details')[0]).toContain(list);
  expect((await project.pacenote(['publish', 'pacenote-results', '--out', 'again'])).exitCode).toBe(1);
  expect(project.read('again/report.md')).toContain(list);
});

test('against a stored run: another package manager, UTF-16, an uncommitted edit and a damaged file', async () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}\r\n`, 'utf16le');
  const project = change({
    ...configOf(),
    results: sizes({ app: 100 }),
    'yarn.lock': 'zod@^3:\n  version "3.0.0"\n\nms@^2:\n  version "2.0.0"\n',
    'api/requirements.txt': utf16('Flask==2.0'),
    'old/package-lock.json': '{}',
  });
  project.git('checkout', '--quiet', 'main');
  await measure(project);
  project.git('rm', '--quiet', 'yarn.lock');
  project.commit({ results: sizes({ app: 200 }), 'package-lock.json': lock({ zod: '4.0.0', ms: '2.0.0' }) });
  project.write({ 'api/requirements.txt': 'flask==3.0', 'old/package-lock.json': '<<<<<<<' });
  const report = await measure(project, { confirm: false });
  expect(report.dependencyChanges.map(({ name, base, head }) => `${name} ${base} ${head}`)).toEqual([
    'zod 3.0.0 4.0.0',
    'flask 2.0 3.0',
  ]);
  expect(report.run.notes.join()).toContain('`old/package-lock.json` changed, but cannot be read');
});

test('without a regression, none is listed', async () => {
  const files = { ...configOf(), results: sizes({ app: 100 }), 'requirements.txt': 'flask==2.0' };
  const report = await against(change(files, { 'requirements.txt': 'flask==3.0' }));
  expect([report.verdict, report.dependencyChanges]).toEqual(['unchanged', undefined]);
});
