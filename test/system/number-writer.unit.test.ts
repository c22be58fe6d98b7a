import { closeSync, openSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NumberWriter } from '../../src/system/number-writer.ts';
import { Project } from '../support/project.ts';

function linesOf(values, label = '') {
  const project = new Project();
  const file = openSync(project.path('numbers'), 'w');
  const writer = new NumberWriter(file);
  for (const value of values) {
    writer.bytes(Buffer.from(label));
    writer.number(value, '\n');
  }
  writer.flush();
  closeSync(file);
  return project.read('numbers').split('\n').slice(0, -1);
}

test('counts and times are written as short as JavaScript writes them', () => {
  const values = [0, 9, 10, 100, 9_007_199, 1e7, 2 ** 53, 0.5, 10.01, 0.058229227, 0.999999999, 0.1 + 0.2, -3, 1e-12];
  expect(linesOf(values)).toEqual(values.map(String));
});

test('every number reads back exactly, across many buffers', () => {
  const nanoseconds = fc.maxSafeNat().map((count) => count / 1e9);
  const values = fc.sample(fc.oneof(fc.double({ noNaN: true }), fc.nat(), nanoseconds), { seed: 1, numRuns: 20_000 });
  const label = ' '.repeat(200);
  expect(linesOf(values, label).filter((line, index) => Number(line) !== values[index])).toEqual([]);
});

test('a label that is larger than the buffer is kept whole', () => {
  expect(linesOf([1, 2], 'x'.repeat(2e6)).map((line) => [line.length, line.at(-1)])).toEqual([
    [2e6 + 1, '1'],
    [2e6 + 1, '2'],
  ]);
});
