import { describe, expect, onTestFinished, test } from 'vitest';
import { runContextFor } from '../../src/app/steps/run-context.ts';
import { DeadlineReached } from '../../src/model/errors.ts';
import { Checkout } from '../../src/subject/checkout.ts';
import { baseVariant, headVariant } from '../../src/subject/variant.ts';
import { untouchedCases } from '../../src/validity/layout.ts';
import { casesOf, suiteOn } from '../../src/workloads/suite/suite-workload.ts';
import { pathWith } from '../support/programs.ts';
import { CLEAN_ENV, Project, ROOT, readConfig } from '../support/project.ts';

/** Sets up the working tree and the commit before it. Gives a function that asks about all of the head's cases. */
async function sidesOf(baseFiles, headFiles, env) {
  const project = new Project(baseFiles);
  const commit = project.commit();
  const before = readConfig(project.path('pacenote.yml'));
  project.commit(headFiles);
  const after = readConfig(project.path('pacenote.yml'));
  const deadline = new AbortController();
  const surroundings = { cwd: project.folder, env: { ...CLEAN_ENV, ...env }, signal: deadline.signal, onEvent() {} };
  const context = runContextFor(surroundings, [after], { root: project.folder, out: 'pacenote-results' });
  const [base, head] = [baseVariant(before, commit), headVariant(after)].map((each) => new Checkout(context, each));
  onTestFinished(() => Promise.all([base.close(), head.close()]));
  for (const side of [base, head]) await side.setUp();
  project.write({ 'pacenote-results/.gitignore': '*\n' });
  const [benchmark] = after.benchmarks;
  const target = head.targetFor(benchmark);
  const names = [...casesOf(await suiteOn(benchmark, target), benchmark, target).keys()];
  return { deadline, names, untouched: () => untouchedCases(context, base, head, benchmark, names) };
}

const untouched = async (...given) => (await sidesOf(...given)).untouched();

describe('the cases of a Go suite that may have moved by layout', { timeout: 180_000 }, () => {
  const config = (own = {}, top = {}) => ({
    'pacenote.yml': { ...top, benchmarks: { go: { harness: 'go', ...own } } },
  });
  const suite = (bodies) => ({
    'go.mod': 'module example.com/m\n\ngo 1.21\n',
    'm.go': 'package m\nfunc edited() int { return 1 }\n',
    'm_test.go': `package m\nimport ("os"; "os/exec"; "testing")\nvar _, _ = os.Args, exec.Command\n${Object.entries(
      bodies,
    )
      .map(([name, body]) => `func Benchmark${name}(b *testing.B) { for i := 0; i < b.N; i++ { ${body} } }\n`)
      .join('')}`,
  });
  const EDIT = { 'm.go': 'package m\nfunc edited() int { return 2 }\n' };
  const IDLE = suite({ Idle: '' });
  const GO = pathWith('go');
  const short = (names) => names.map((name) => /Benchmark(\w+)/.exec(name)[1]);

  test('use no code, file or folder that differs', async () => {
    const cases = suite({
      Idle: '',
      Code: 'edited()',
      SameFile: 'os.ReadFile("same.txt")',
      EditedFile: 'os.ReadFile("edited.txt")',
      LateFile: 'if i == 2 { os.ReadFile("edited.txt") }',
      AddedFile: 'os.Stat("data/added.txt")',
      RemovedFile: 'os.Stat("only-base.txt")',
      MissingFile: 'os.Stat("missing.txt")',
      Folder: 'os.ReadDir("data")',
      SameFolder: 'os.ReadDir("still")',
      Link: 'os.ReadFile("link")',
      HoldsItsPath: 'os.ReadFile("where.txt")',
      ByVariable: 'os.ReadFile(os.Getenv("HERE") + "/same.txt")',
      Temporary: 'if i == 0 { os.WriteFile(b.TempDir()+"/a", nil, 0o600) }',
      Child: 'if i == 0 { exec.Command("cat", "edited.txt").Run() }',
      AsksGit: 'if i == 0 { exec.Command("git", "show", "HEAD:edited.txt").Run() }',
      Fails: 'if b.N > 1 { b.Fatal() }',
    });
    const setup = 'pwd > where.txt; ln -s $PACENOTE_SIDE.txt link; touch only-$PACENOTE_SIDE.txt';
    const texts = { 'same.txt': 'a', 'edited.txt': 'a', 'data/a': '', 'still/a': '', 'base.txt': 'a', 'head.txt': 'b' };
    const found = await untouched(
      { ...cases, ...texts, ...config({ env: { HERE: '$PWD' } }, { setup }) },
      { ...EDIT, 'edited.txt': 'b', 'data/added.txt': '' },
      GO,
    );

    expect(short(found).sort()).toEqual(
      ['Idle', 'SameFile', 'MissingFile', 'SameFolder', 'HoldsItsPath', 'ByVariable', 'Temporary'].sort(),
    );
  });

  test('are reported so, while one that runs the edit is blamed', async () => {
    const spin = (steps) => `for j := 0; j < ${steps}; j++ { state = state*1664525 + 1 }`;
    // No real effect of layout can be planted, so this case is slower in one folder.
    const library = (steps) => `package m
      import "os"
      var state uint32
      var here, _ = os.Getwd()
      var byPlace = map[bool]int{false: 1000, true: 5000}[here == os.Getenv("PACENOTE_ROOT")]
      func moved() { ${spin('byPlace')} }
      func edited() { ${spin(steps)} }`;
    const files = { ...suite({ Moved: 'moved()', Edited: 'edited()' }), 'm.go': library(1000) };
    const project = new Project({ ...files, ...config({}, { budget: '8s', threshold: '40%' }) });
    const base = project.commit();
    project.commit({ 'm.go': library(5000) });
    const { report } = await project.report(['run', '--against', base], GO);
    const gateOf = (name) =>
      report.comparisons.find(({ benchmark, metric }) => benchmark.endsWith(name) && metric === 'latency');

    expect(gateOf('Moved')).toMatchObject({ verdict: 'inconclusive', movedByLayout: true });
    expect(gateOf('Edited').verdict).toBe('regressed');
  });

  const PREPARED = config({ prepare: 'sh prepare.sh' });
  test.each([
    ['the setups differ', config(), config({}, { setup: 'true' })],
    ['the arguments differ', config(), config({ args: ['.'] })],
    ['a variable differs once it is expanded', config({ env: { MODE: '$PACENOTE_SIDE' } }), {}],
    ['the code asks for its side', { ...config(), ...suite({ Idle: 'os.Getenv("PACENOTE_SIDE")' }) }, {}],
    ['what "prepare" runs differs', { ...PREPARED, 'prepare.sh': 'true' }, { 'prepare.sh': ':' }],
    ['the setup leaves a process running', config({}, { setup: 'sleep 600 &' }), {}],
  ])('are none where %s', async (_, base, head) => {
    expect(await untouched({ ...IDLE, ...base }, head, GO)).toEqual([]);
  });

  test('are found under a prefix and after a "prepare", until the deadline', async () => {
    const files = { ...IDLE, ...config({ prefix: 'go/', prepare: 'sh prepare.sh' }), 'prepare.sh': 'true' };
    const { untouched, names, deadline } = await sidesOf(files, {}, GO);

    expect(await untouched()).toEqual(names);
    deadline.abort(new DeadlineReached('The deadline has come.'));
    expect(await untouched()).toEqual([]);
  });
});

describe('the cases of an interpreted suite that may have moved by layout', { timeout: 180_000 }, () => {
  test('of pytest import and read nothing that differs, whatever holds the path of a virtual environment', async () => {
    const files = {
      'pacenote.yml': {
        setup: 'python3 -m venv --system-site-packages --without-pip .venv',
        benchmarks: { py: { harness: 'pytest' } },
      },
      '.gitignore': '.venv\n',
      'app/__init__.py': '',
      'app/same.py': 'def run(): return 1\n',
      'app/edited.py': 'def run(): return 1\n',
      'app/edited.txt': 'a',
      'tests/test_edited.py': 'from app import edited\ndef test_a(benchmark): benchmark(edited.run)\n',
      'tests/test_same.py': [
        'from app import same',
        'def test_reads(benchmark): benchmark(lambda: open("app/edited.txt").close())',
        'def test_clear(benchmark, tmp_path): (tmp_path / "a").touch(); benchmark(same.run)',
      ].join('\n'),
    };
    const edit = { 'app/edited.py': 'def run(): return 2\n', 'app/edited.txt': 'b' };

    expect(await untouched(files, edit, pathWith('pytest'))).toEqual(['tests/test_same.py::test_clear']);
  });

  test('of Vitest import nothing that differs', async () => {
    const bench = (name) =>
      `import { bench } from 'vitest'; import { run } from './${name}.js'; bench('${name}', run);`;
    const files = {
      'pacenote.yml': {
        setup: `mkdir -p node_modules/.bin; ln -s "${ROOT}/node_modules/vitest" node_modules; ln -s ../vitest/vitest.mjs node_modules/.bin/vitest`,
        benchmarks: { js: { harness: 'vitest' } },
      },
      '.gitignore': 'node_modules\n',
      'package.json': { type: 'module' },
      'same.js': 'export const run = () => 1;',
      'edited.js': 'export const run = () => 1;',
      'same.bench.js': bench('same'),
      'edited.bench.js': bench('edited'),
    };

    expect(await untouched(files, { 'edited.js': 'export const run = () => 2;' })).toEqual(['same.bench.js > same']);
  });
});

test('the Rust cases that may have moved by layout use no code or file that differs', async () => {
  const change = (rate) => ({
    'rates.txt': `${rate}`,
    'src/lib.rs': `#![feature(test)]
      extern crate test;
      use test::{black_box, Bencher};
      #[inline(never)] fn tax(n: u64) -> u64 { n * ${rate} }
      #[bench] fn code(_: &mut Bencher) { black_box(tax(black_box(3))); }
      #[bench] fn file(_: &mut Bencher) { std::fs::read("rates.txt").unwrap(); }
      #[bench] fn idle(_: &mut Bencher) { black_box(3); }`,
  });
  const crate = {
    'pacenote.yml': { benchmarks: { rust: { harness: 'cargo' } } },
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n[profile.bench]\nstrip = true',
  };
  const env = { RUSTC_BOOTSTRAP: '1', RUSTUP_HOME: process.env.RUSTUP_HOME };
  expect(await untouched({ ...crate, ...change(1007) }, change(1019), env)).toEqual(['idle']);
});
