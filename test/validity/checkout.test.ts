import { expect, test } from 'vitest';
import { change, codesOf, command, configOf, measure, sizes, textOf, verdictsOf } from './change.ts';

const FILES = { results: sizes({ a: 100 }), 'app.js': '', 'Cargo.lock': '', '.gitignore': 'done\nseen\n' };
const MODES = [[[]], [['--against', 'main']]];
const once = (script) => `[ $PACENOTE_SIDE = base ] || [ -f done ] || { touch done; ${script}; }`;

test.each([
  'git checkout -q main',
  'git checkout -q main && cat results > seen && git checkout -q feature',
  'echo >> app.js',
  'rm app.js',
  'echo >> app.js; git checkout -q app.js',
])('a run during which someone does `%s` is invalid, and no baseline', async (script) => {
  const project = change({ ...configOf({ prepare: once(script) }), ...FILES }, { results: sizes({ a: 400 }) });
  const { exitCode, report } = await command(project, ['run', '--json']);
  expect([exitCode, report.run.dirty, codesOf(report)]).toEqual([3, true, ['moved-checkout']]);
  project.git('checkout', '--quiet', '--force', 'feature');
  expect(verdictsOf(await measure(project))).toEqual(['a new']);
});

test('an edit while the pairs are measured is seen too', async () => {
  const prepare = `[ $PACENOTE_SIDE = base ] || { echo >> seen; [ $(wc -l < seen) != 2 ] || echo >> app.js; }`;
  const { report } = await command(change({ ...configOf({ prepare }), ...FILES }), [
    'run',
    '--against',
    'main',
    '--json',
  ]);
  expect(textOf(report)).toContain('Something edited `app.js`');
});

test.each([
  ['setup', {}, { setup: 'echo >> app.js' }],
  ['each run of a benchmark', { command: 'date +%N >> app.js; cat results' }, {}],
  ['a tool that brings its lock file up to date', { prepare: once('echo >> Cargo.lock') }, {}],
])('a tracked file may be written by %s', async (_, tool, top) => {
  const report = await measure(change({ ...configOf(tool, top), ...FILES }));
  expect([verdictsOf(report), report.run.dirty, report.doubts]).toEqual([['a new'], false, undefined]);
});

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
const LFS = {
  'big.bin': POINTER,
  'unused.bin': POINTER,
  '.gitattributes': '*.bin filter=lfs',
  'read.sh': 'wc big.bin',
};

test.each(MODES)('a Git LFS pointer makes a run invalid if a benchmark reads it (%j)', async (flags) => {
  const readers = process.platform === 'linux' ? ['wc big.bin', 'sh read.sh'] : ['wc big.bin'];
  const run = (script) =>
    command(change({ ...configOf({ command: `${script} >&2; cat results` }), ...FILES, ...LFS }), [
      'run',
      '--json',
      ...flags,
    ]);
  for (const reader of readers) {
    const { exitCode, report } = await run(reader);
    expect([exitCode, textOf(report)]).toEqual([3, expect.stringContaining('in place of `big.bin`.')]);
  }
  expect((await run('true')).exitCode).toBe(0);
});

test.each([
  ['new.sh', ['moved-checkout']],
  ['run.log', []],
])('an edit of the untracked file %s raises %j', async (file, codes) => {
  const project = change({ ...configOf({ prepare: once(`echo >> ${file}`) }), ...FILES }).write({ [file]: '' });
  expect(codesOf(await measure(project))).toEqual(codes);
});
