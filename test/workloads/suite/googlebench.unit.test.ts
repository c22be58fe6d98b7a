import { expect, test } from 'vitest';
import { Secrets } from '../../../src/model/secrets.ts';
import { searchFor } from '../../../src/workloads/suite/googlebench/flags.ts';
import { googlebench } from '../../../src/workloads/suite/googlebench/harness.ts';
import { timingOf } from '../../../src/workloads/suite/googlebench/rows.ts';

test.each([
  ['build/bench --benchmark_format=json', []],
  ['build/bench --benchmark_out=a.json --benchmark_repetitions=3 --benchmark_filter=Sort', ['--benchmark_filter=Sort']],
])('%s is a plain call', (command, args) => {
  expect(googlebench.callIn(command.split(' '))).toEqual({ program: 'build/bench', args });
});

test.each(['./bench', 'make bench --benchmark_format=json', './bench --benchmark_format=json --size=3'])(
  '%s is not',
  (command) => expect(googlebench.callIn(command.split(' '))).toBeUndefined(),
);

test('a call needs a program, and leaves the output to Pacenote', () => {
  const objectionTo = (...args) => googlebench.objectionTo({ program: './bench', args });
  expect(googlebench.objectionTo({ args: [] })).toContain('needs "program"');
  expect(objectionTo('--benchmark_out=a.json')).toContain('Remove --benchmark_out=a.json');
  expect(objectionTo('--benchmark_min_time=0.1s', '--size=3')).toBeUndefined();
});

test("the tool's search is never near to stopping at a power of ten", () => {
  for (let operations = 20; operations < 1e6; operations = Math.ceil(operations * 1.1)) {
    const minTime = Number(searchFor({ seconds: 1, operations }, { fixesWork: false }).split('=')[1]);
    const powers = Math.log10(minTime * operations);
    expect(Math.abs(powers - Math.round(powers))).toBeGreaterThan(0.15);
    expect(Math.abs(Math.log(minTime * 1.4))).toBeLessThan(0.55);
  }
});

const ROW = { name: 'Sum', iterations: 20, real_time: 3, cpu_time: 1, time_unit: 'ms' };
const timing = (purpose, row, usage) => timingOf('Sum', [row], { purpose, seconds: 0.02 }, new Secrets(), usage);

test("a pair's latency is its CPU time", () => {
  expect(timing('pair', ROW).result.metrics[0]).toMatchObject({ name: 'latency', summary: { p50: 0.001 } });
  expect(timing('value', ROW).result.metrics[0]).toMatchObject({ name: 'latency', summary: { p50: 0.003 } });
});

test.each([
  ['waited for a core', ROW, 0, 0, 20],
  ['slept', ROW, 0.04, 0.04, 7],
  ['slept only in its set-up', { ...ROW, real_time: 1 }, 0.04, 0, 20],
])('the usage and the count of a case that %s', (_, row, slept, blocked, operations) => {
  expect(timing('value', row, { running: 0.03, blocked: slept, elsewhere: 0 })).toMatchObject({
    operations,
    usage: { blocked: expect.closeTo(blocked, 6) },
  });
});
