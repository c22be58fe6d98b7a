import { expect, test } from 'vitest';
import { cargo } from '../../../src/workloads/suite/cargo/harness.ts';

const wordsOf = (text) => text.split(' ').filter(Boolean);

test.each([
  ['cargo bench', ''],
  ['cargo bench -q --color always -p core -Fsimd --bench=parse csv', '-p core -Fsimd --bench=parse csv'],
  ['cargo bench --target-dir /shared -- --noplot --sample-size 10 --measurement-time=1', ''],
  ['cargo bench -- --output-format bencher --exact a/b', '-- --output-format bencher --exact a/b'],
])('%s is a call of the harness', (command, args) => {
  expect(cargo.callIn(wordsOf(command))).toEqual({ args: wordsOf(args) });
});

test('a toolchain stays with the program', () => {
  expect(cargo.callIn(wordsOf('cargo +nightly bench --lib'))).toEqual({ program: 'cargo +nightly', args: ['--lib'] });
});

test.each([
  'cargo test',
  'cargo criterion',
  'cargo bench --no-run',
  'cargo bench --features',
  'cargo bench --target wasm32-wasip1',
  'cargo bench -- --save-baseline main',
  'cargo bench -- --threads=4',
])('%s stays a command', (command) => {
  expect(cargo.callIn(wordsOf(command))).toBeUndefined();
});

test.each([
  [{ args: ['--no-run'] }, /--no-run/],
  [{ args: ['--', '--profile-time=5'] }, /--profile-time/],
  [{ program: 'cargo +nightly bench', args: [] }, /Cargo alone/],
])('the call %j is refused', (call, reason) => {
  expect(cargo.objectionTo(call)).toMatch(reason);
});

test("a flag of Cargo's that Pacenote does not know is passed on", () => {
  expect(cargo.objectionTo({ args: ['--timings', '--', '--skip', 'slow'] })).toBeUndefined();
});
