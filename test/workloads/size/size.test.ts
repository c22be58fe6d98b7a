import { utimesSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { benchmarkOf, Project, summaryOf } from '../../support/project.ts';
import { against, change, codesOf, verdictsOf } from '../../validity/change.ts';

/** Each line of `chunks` is a file's name and its bytes. Like many bundlers, it leaves earlier files alone. */
const BUILD = 'mkdir -p dist; while read name bytes; do printf "%${bytes}s" "" > "dist/$name"; done < chunks';
const chunks = (sizes) => ({
  chunks: Object.entries(sizes)
    .map((entry) => `${entry.join(' ')}\n`)
    .join(''),
});
const config = (bundle = {}, top = {}) => ({
  '.gitignore': 'dist\n',
  'pacenote.yml': { setup: BUILD, ...top, benchmarks: { bundle: { size: 'dist/*.js', ...bundle } } },
});
const sizesOf = ({ run }) =>
  Object.fromEntries(run.benchmarks.map(({ name, metrics }) => [name, metrics[0]?.summary.p50]));

test('files are matched across their hashes in one pair, and the total shows growth that moved to a new file', async () => {
  const project = change(
    {
      ...config({}, { iterations: 30, prepare: 'echo $PACENOTE_SIDE >> "$PACENOTE_ROOT/.git/prepared"' }),
      ...chunks({ 'app-BxK3_a-9.js': 1000, 'chunk-AAAA2222.js': 100, 'chunk-ZZZZ2222.js': 200, 'old.js': 50 }),
    },
    chunks({ 'app-C9zz01Qa.js': 1000, 'chunk-BBBB3333.js': 200, 'chunk-YYYY3333.js': 160, '<b>new.js': 700 }),
  );
  const { exitCode, report } = await project.report(['run', '--against', 'main', '--fail-on', 'regression,missing']);
  expect(exitCode).toBe(1);
  expect(verdictsOf(report)).toEqual([
    'bundle regressed',
    'bundle/dist/<b>new.js new',
    'bundle/dist/app-[hash].js unchanged',
    'bundle/dist/chunk-[hash].js regressed',
  ]);
  expect(report.comparisons[0]).toMatchObject({ metric: 'size', unit: 'B', base: 1350, head: 2060, pairs: 1 });
  expect([report.doubts, report.run.notes]).toEqual([undefined, []]);
  // Once for the checks, and once for the pair.
  expect(project.read('.git/prepared').match(/base/g)).toHaveLength(2);
  expect(project.read('pacenote-results/report.md').split('<details')[0]).toMatch(
    /`dist\/<b>new.js`: \+700 B, new\n. `dist\/chunk-\[hash\].js`: \+60 B, now 360 B\n. `dist\/old.js`: -50 B, gone/,
  );
});

test("the base's build, left in the head's folder, is not measured as the head's", async () => {
  const project = change({ ...config(), ...chunks({ 'a-AAAA2222.js': 1000 }) }, chunks({ 'a-BBBB2222.js': 1000 }));
  project.write({ 'dist/a-AAAA2222.js': ' '.repeat(1000) });
  const report = await against(project);
  expect(verdictsOf(report)).toEqual(['bundle unchanged', 'bundle/dist/a-[hash].js unchanged']);
  expect(report.run.notes.join()).toContain('fresh copy');

  const alone = await project.run();
  expect(alone.verdict).toBe('failed');
  expect(alone.run.benchmarks[0].error).toMatch(/`dist\/a-AAAA2222.js` from before it.*Remove the old files/);
});

test('a build that no setup repeats is measured alone with a note, and never beside a base', async () => {
  const project = change({ ...config({ size: ['dist', 'logo.svg'] }, { setup: undefined }), 'logo.svg': '12' });
  project.write({ 'dist/app.js': '12345' });
  utimesSync(project.path('dist/app.js'), 1, 1);
  const alone = await project.run();
  expect(sizesOf(alone).bundle).toBe(7);
  expect(benchmarkOf(alone, 'bundle').notes.join()).toContain('This run did not build `dist/app.js`, so');
  expect((await against(project)).run.benchmarks).toMatchObject([
    { error: expect.stringContaining('No file matches') },
  ]);
});

test('one stored run decides, a file that is gone is not missing, and limits and --only pick results', async () => {
  const limits = ['bundle < 2kB', 'bundle/*/a-[hash].js < 1050B'];
  const project = new Project({
    ...config({ limits }, { setup: `rm -rf dist; ${BUILD}` }),
    ...chunks({ 'a-AAAA2222.js': 1000, 'b.js': 100 }),
  });
  project.commit();
  expect((await project.run()).verdict).toBe('new');
  project.commit(chunks({ 'a-BBBB2222.js': 1100 }));
  const report = await project.run({ confirm: false });
  expect(verdictsOf(report)).toEqual(['bundle unchanged', 'bundle/dist/a-[hash].js regressed']);
  expect(report.limits.map(({ passed }) => passed)).toEqual([true, false]);
  expect(report.doubts).toBeUndefined();
  const picked = await project.run({ only: ['bundle/dist/a-[hash].js'], confirm: false });
  expect(sizesOf(picked)).toEqual({ 'bundle/dist/a-[hash].js': 1100 });
});

test('compression, folders, exclusions, single files and a glob that matches nothing', async () => {
  const text = Array.from({ length: 2000 }, (_, at) => at * at).join();
  const project = Project.withConfig(
    {
      benchmarks: {
        raw: { size: '[id].js', cwd: 'out' },
        gzip: { size: 'out/[id].js', compress: 'gzip' },
        brotli: { size: './out/[id].js', compress: 'brotli' },
        folder: { size: ['out', 'out/*.js', '!**/*.map'] },
        typo: { size: ['out', 'out/*.css'] },
      },
    },
    { 'out/[id].js': text, 'out/.deep/empty': '', 'out/app.map': text },
  );
  const { exitCode, report } = await project.report(['run']);
  expect(sizesOf(report)).toEqual({
    raw: text.length,
    gzip: gzipSync(text, { level: 9 }).length,
    brotli: brotliCompressSync(text).length,
    folder: text.length,
    'folder/out/.deep/empty': 0,
    'folder/out/[id].js': text.length,
    typo: undefined,
  });
  expect(benchmarkOf(report, 'typo').error).toContain('No file matches "out/*.css"');
  expect([exitCode, report.run.notes]).toEqual([3, []]);
});

test.each([
  [{ size: '/tmp/app' }, 'the same file for every commit'],
  [{ size: '!dist' }, 'names no file'],
  [{ iterations: 5 }, 'measured once'],
  [{ compress: 'zip' }, 'gzip'],
])('%j is refused', async (entry, complaint) => {
  await expect(new Project(config(entry)).run()).rejects.toThrow(complaint);
});

test('a change cannot leave its new file out', async () => {
  const project = change(
    { ...config(), ...chunks({ 'a.js': 1000 }) },
    {
      'pacenote.yml': config({ size: ['dist/*.js', '!dist/b.js'] })['pacenote.yml'],
      ...chunks({ 'a.js': 1000, 'b.js': 500 }),
    },
  );
  const report = await against(project);
  expect([report.verdict, summaryOf(report, 'bundle', 'size').p50]).toEqual(['regressed', 1500]);
  expect(codesOf(report)).toContain('loosened-rule');
});

test('bisect finds the commit at which a file grew', async () => {
  const project = new Project({ ...config(), ...chunks({ 'a-AAAA2222.js': 1000 }) });
  const good = project.commit();
  const [, culprit] = [1001, 1200, 1201].map((bytes) => project.commit(chunks({ [`a-BBBB${bytes}.js`]: bytes })));
  const { stdout, exitCode } = await project.pacenote([
    'bisect',
    good,
    'HEAD',
    '--benchmark',
    'bundle/dist/a-[hash].js',
    '--json',
  ]);
  expect([exitCode, JSON.parse(stdout).commit]).toEqual([0, culprit]);
});

test("size-limit's path without files is a failure, and its error is passed on", async () => {
  const project = Project.withConfig(
    {
      benchmarks: {
        sizes: { command: 'cat sizes.json; exit 1', format: 'auto' },
        broken: { command: 'cat error.json', format: 'size-limit' },
      },
    },
    {
      'sizes.json': [
        { name: 'app', size: 4237 },
        { name: '', size: 0 },
      ],
      'error.json': { error: 'SizeLimitError: Create Size Limit config in *package.json*\n    at getConfig' },
    },
  );
  expect((await project.run()).run.benchmarks).toMatchObject([
    { name: 'app', metrics: [{ name: 'size', unit: 'B', exact: true }] },
    { name: 'check 2', error: expect.stringContaining('found no file') },
    { name: 'broken', error: expect.stringContaining('holds an error of size-limit: SizeLimitError: Create') },
  ]);
});
