import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoize } from 'es-toolkit';
import { afterAll, describe, expect, test } from 'vitest';
import { Secrets } from '../../../src/model/secrets.ts';
import { findProgram } from '../../../src/system/process/find-program.ts';
import { untouchedCases } from '../../../src/workloads/suite/native/untouched.ts';
import { CLEAN_ENV, Project, ROOT, temporaryFolder } from '../../support/project.ts';

const fixture = (name) => readFileSync(join(ROOT, 'test/fixtures/native', name), 'utf8');
const ALL = 'all';

const CPP = { file: 'suite.cc', source: fixture('suite.cc'), build: 'g++ -O2 -fPIE -pie "$PWD/suite.cc" -o bin/suite' };
const RUST = { file: 'suite.rs', source: fixture('suite.rs'), build: 'rustc -O "$PWD/suite.rs" -o bin/suite' };
const ARM = {
  ...CPP,
  build: `aarch64-linux-gnu-${CPP.build}`,
  emulator: ['qemu-aarch64', '-L', '/usr/aarch64-linux-gnu'],
};

const sides = realpathSync(mkdtempSync(join(tmpdir(), 'pacenote-test-')));
afterAll(() => rmSync(sides, { recursive: true, force: true }));

async function built({ file, source, build }) {
  const project = new Project({ [file]: source, '.git/HEAD': '' }, mkdtempSync(join(sides, 'side-')));
  const { exitCode, all } = await project.exec('bash', ['-ec', `mkdir bin; ${build}`], {
    RUSTUP_HOME: process.env.RUSTUP_HOME,
  });
  expect(exitCode, all).toBe(0);
  return project;
}

const builtOnce = memoize(built);

function untouchedIn(own, other, names, passes, env = CLEAN_ENV) {
  const { signal } = new AbortController();
  const place = { cwd: own.folder, env, ownEnv: env, secrets: new Secrets(), signal, timeout: 60 };
  return untouchedCases(place, own.path('bin/suite'), other.path('bin/suite'), names, passes);
}

/** The cases that are not cleared after `from` became `to` in the source, or `flags` were added to the build. */
async function touchedBy(suite, { from = '', to = '', flags = '', env = CLEAN_ENV }) {
  expect(suite.source).toContain(from);
  const changed = { ...suite, source: suite.source.replaceAll(from, to), build: `${suite.build} ${flags}` };
  const [own, other] = await Promise.all([built(changed), builtOnce(suite)]);
  const run = (...words) =>
    own.exec('bash', ['-c', 'ulimit -c hard; exec "$@"', '-', ...(suite.emulator ?? []), ...words]);
  const names = (await run(own.path('bin/suite'), ...(suite.list ?? []))).stdout.split('\n');
  const passes = async (program, name) => (await run(program, ...(suite.select?.(name) ?? [name]))).exitCode === 0;
  const files = () => readdirSync(own.folder, { recursive: true });
  const before = files();
  const untouched = await untouchedIn(own, other, names, passes, env);
  expect(files()).toEqual(before);
  // No case that throws is ever cleared.
  expect(untouched).not.toContain('throws');
  return untouched.length === 0 ? ALL : names.filter((name) => name !== 'throws' && !untouched.includes(name));
}

const CPP_CHANGES = [
  ['the lines of asserts', { from: '#define APART', to: '\n\n#define APART' }, []],
  ['the alignment of code', { flags: '-falign-functions=64 -falign-jumps=32' }, []],
  ['a function', { from: 'n * 1001', to: 'n * 1001 / (n + 5) + getpid()' }, ['calls']],
  ['an inlined function', { from: '1002', to: '2002' }, ['inlines']],
  ['a constant', { from: '1003.5', to: '1003.25' }, ['constant']],
  ['a string', { from: 'words to count', to: 'words to count, and then some more' }, ['string']],
  ['an end that two strings share', { from: 'ending one', to: 'ending two' }, ['whole_string', 'end_of_string']],
  ['a table', { from: '1004', to: '2004' }, ['table']],
  ['a string in a table', { from: 'fourth word', to: 'fourth bird' }, ['pointers']],
  ['a function behind a pointer', { from: '1006', to: '2006' }, ['through_pointer']],
  ['the order of pointers', { from: '{left, right}', to: '{right, left}' }, ['through_pointer', 'beside_pointer']],
  ['a virtual function', { from: '1007', to: '2007' }, ['through_vtable']],
  ['the size of a struct', { from: 'rest[24]', to: 'rest[56]' }, ['record']],
  ['the order of fields', { from: 'int first; int second;', to: 'int second; int first;' }, ['record']],
  [
    'a jump table',
    { from: '3: return step(11) + 1;\n    case 1: case 7', to: '7: return step(11) + 1;\n    case 1: case 3' },
    ['jumps'],
  ],
  ['the first value of a variable', { from: '1008', to: '2008' }, ['variable']],
  ['which of two like variables is read', { from: 'return one', to: 'return two' }, ['variables']],
  ['the size of a zeroed object', { from: '1009', to: '200900' }, ['zeroed']],
  ['a thread-local', { from: '1010', to: '2010' }, ['thread_local_']],
  ['the cold part of a function', { from: '1012', to: '2012' }, ['cold']],
  ['what a child runs', { from: '1013', to: '2013' }, ['child']],
  ['what a thread runs', { from: '1014', to: '2014' }, ['thread']],
  ['which function of a library is called', { from: 'isalpha', to: 'ispunct' }, ['imports']],
  ['what start-up computes', { from: '1011', to: '2011' }, ALL],
  ['a flag of the compiler', { flags: '-O1' }, ALL],
  ['the libraries', { flags: '-Wl,--no-as-needed -lresolv' }, ALL],
];

describe('C++', () => {
  test.each(CPP_CHANGES)('a change to %s touches the cases that use it', async (_, change, touched) => {
    expect(await touchedBy(CPP, change)).toEqual(touched);
  });

  test.each([
    ['no optimisation', '-O0'],
    ['packed relocations', '-Wl,-z,pack-relative-relocs'],
    ['no stubs', '-fno-plt -fcf-protection'],
    ['a static C++ library', '-static-libstdc++'],
  ])('programs with %s are compared', async (_, flags) => {
    const suite = { ...CPP, build: `${CPP.build} ${flags}` };
    expect(await touchedBy(suite, { from: 'fourth word', to: 'fourth bird' })).toEqual(['pointers']);
  });

  test('a table is used by code that takes only an address before it', async () => {
    const source = `${CPP.source}
      long before[4] = {1}, shifted[4] = {2001, 2, 3, 4};
      CASE(biased) { long *start; asm("lea shifted-8(%%rip), %0" : "=r"(start)); return start[n]; }`;
    const suite = { ...CPP, source, build: `${CPP.build} -fno-toplevel-reorder` };
    expect(await touchedBy(suite, { from: '2001', to: '3001' })).toContain('biased');
  });

  test("the copy finds the program's own libraries", async () => {
    const library = "mkdir lib; echo 'int own;' | gcc -shared -xc - -o lib/libown.so";
    const flags = `-Wl,--no-as-needed -Llib -lown -Wl,-rpath,'$ORIGIN/../lib':"$PWD/more"`;
    const suite = { ...CPP, build: `${library}; ${CPP.build} ${flags}` };
    expect(await touchedBy(suite, { from: '1002', to: '2002' })).toEqual(['inlines']);
  });

  test("LLVM's objdump serves too", async () => {
    const folder = temporaryFolder();
    symlinkSync(findProgram('llvm-objdump', CLEAN_ENV), join(folder, 'llvm-objdump'));
    const change = { from: 'n * 1001', to: 'n * 1001 / (n + 5) + getpid()', env: { PATH: folder } };
    expect(await touchedBy(CPP, change)).toEqual(['calls']);
  });

  test('Google Benchmark registers a changed case without touching the others', async () => {
    const source = `#include <benchmark/benchmark.h>
      static void Kept(benchmark::State &state) { for (auto _ : state) benchmark::DoNotOptimize(state.range(0) * 3); }
      static void Edited(benchmark::State &state) { for (auto _ : state) benchmark::DoNotOptimize(1001); }
      BENCHMARK(Kept)->Arg(8);
      BENCHMARK(Edited);
      BENCHMARK_MAIN();`;
    const suite = {
      ...CPP,
      source,
      build: `${CPP.build} -lbenchmark`,
      list: ['--benchmark_list_tests'],
      select: (name) => [`--benchmark_filter=^${name}$`, '--benchmark_min_time=0.001'],
    };
    expect(await touchedBy(suite, { from: '1001', to: 'rand() / 3.5' })).toEqual(['Edited']);
  });
});

describe('Rust', () => {
  test.each([
    ['the lines of panics', { from: 'use std::cell', to: '\n\nuse std::cell' }, []],
    ['the hashes of symbols', { flags: '-C metadata=other' }, []],
    ['one instance of a generic function', { from: 'n * 1002', to: 'n * 1002 / (n + 5)' }, ['down']],
    ['a function behind a vtable', { from: '1003', to: '2003' }, ['dynamic']],
    ['a table without a name', { from: '1004', to: '2004' }, ['table']],
    ['a string', { from: 'words to count', to: 'words to mount' }, ['string']],
    ['a string that a match gives', { from: 'the third', to: 'the thing' }, ['lookup']],
    ['a static', { from: '1005', to: '2005' }, ['variable']],
    // The standard library uses thread-locals at start-up.
    ['a thread-local', { from: '1006', to: '2006' }, ALL],
  ])('a change to %s touches the cases that use it', async (_, change, touched) => {
    expect(await touchedBy(RUST, change)).toEqual(touched);
  });
});

describe('arm64', () => {
  const chosen = /^a (constant|table)$|in a table|jump|first value|thread-local|child/;

  // Code reaches the neighbours of an object here, so more cases count as touched.
  test.each(CPP_CHANGES.filter(([what]) => chosen.test(what)))(
    'a change to %s touches the cases that use it',
    async (_, change, touched) => {
      const found = await touchedBy(ARM, change);
      expect(found).toEqual(expect.arrayContaining(touched));
      expect(found).not.toContain('plain');
    },
  );

  test('an address is followed through another register and the stack', async () => {
    const source = `${CPP.source}
      long spilled = 2001;
      CASE(spills) {
        long value;
        asm("sub sp, sp, 16; adrp x9, spilled; mov x10, x9; str x10, [sp, 8]; mov x9, 0; mov x10, 0;"
            "ldr x11, [sp, 8]; ldr %0, [x11, :lo12:spilled]; add sp, sp, 16" : "=r"(value) :: "x9", "x10", "x11");
        return value + n;
      }`;
    const suite = { ...ARM, source };
    expect(await touchedBy(suite, { from: 'n * 1001', to: 'n * 1001 / (n + 5) + getpid()' })).toEqual(['calls']);
    expect(await touchedBy(suite, { from: '2001', to: '3001' })).toContain('spills');
  });
});

describe('nothing is cleared', () => {
  const small = { file: 'suite.c', source: 'int main() {}', build: 'gcc -fPIE -pie suite.c -o bin/suite' };
  const runs = (project) => async (program) => (await project.exec(program, [])).exitCode === 0;

  test.each([
    ['stripped', '-s'],
    ['at fixed addresses', '-no-pie'],
    ['a script', `; printf '#!/bin/sh\\n' >bin/suite`],
    ['for another processor', `; printf '\\363' | dd of=bin/suite bs=1 seek=18 conv=notrunc`],
  ])('when the other program is %s', async (_, more) => {
    const [own, other] = await Promise.all([built(small), built({ ...small, build: `${small.build} ${more}` })]);
    expect(await untouchedIn(own, other, ['case'], runs(own))).toEqual([]);
  });

  test('without objdump, without a run of the copy, or from a damaged file', async () => {
    const [own, other] = await Promise.all([built(small), built(small)]);
    expect(await untouchedIn(own, other, ['case'], runs(own))).toEqual(['case']);
    mkdirSync(own.path('empty'));
    expect(await untouchedIn(own, other, ['case'], runs(own), { PATH: own.path('empty') })).toEqual([]);
    expect(await untouchedIn(own, other, ['case'], async () => true)).toEqual([]);
    truncateSync(other.path('bin/suite'), 5000);
    expect(await untouchedIn(own, other, ['case'], runs(own))).toEqual([]);
  });
});
