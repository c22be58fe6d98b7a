import { expect, test } from 'vitest';
import { formatValue } from '../../src/model/format.ts';
import { parseDuration, parseQuantity } from '../../src/model/units.ts';
import { joinSamples, Samples } from '../../src/recording/samples.ts';
import { summarise } from '../../src/stats/summary.ts';

test('percentiles interpolate linearly between ranks', () => {
  const expected = {
    n: 5,
    mean: 22,
    stddev: Math.sqrt(1902.5),
    min: 1,
    p10: 1.4,
    p25: 2,
    p50: 3,
    p75: 4,
    p90: 61.6,
    p95: 80.8,
    p99: 96.16,
    max: 100,
  };
  const summary = summarise([100, 2, 4, 1, 3]);
  for (const [name, value] of Object.entries(expected)) expect(summary[name], name).toBeCloseTo(value, 10);
});

test('equal samples have that mean and no spread', () => {
  expect(summarise(Array(7).fill(0.1))).toMatchObject({ mean: 0.1, stddev: 0, p99: 0.1 });
});

test('samples that moved to disk come back whole and in order', () => {
  const [odd, even] = [new Samples(), new Samples()];
  for (let value = 0; value < 200_000; value++) (value % 2 ? odd : even).push(value);
  const joined = joinSamples([even, odd]);
  expect(joined).toHaveLength(200_000);
  expect(joined.every((value, index) => value === (index < 100_000 ? index * 2 : index * 2 - 199_999))).toBe(true);
});

test.each([
  [0.0412, 's', '41.2 ms'],
  [0.058, 's', '58 ms'],
  [0.0009996, 's', '1.00 ms'],
  [4.2e-10, 's', '0.420 ns'],
  [1234.5, 's', '1,235 s'],
  [0, 's', '0 s'],
  [1_500_000, 'B', '1.50 MB'],
  [2e8, 'B/s', '200 MB/s'],
  [0.9995, 'ratio', '99.95%'],
  [12345.6, 'req/s', '12,346 req/s'],
])('%d %s is shown as %s', (value, unit, text) => {
  expect(formatValue(value, unit)).toBe(text);
});

test('durations need a unit, and nothing after it', () => {
  expect(['500ms', '1m30s', '1.5 h', '30', '30 apples', '-1s', '1s!', ''].map(parseDuration)).toEqual([
    0.5,
    90,
    5400,
    ...Array(5).fill(undefined),
  ]);
});

test('quantities are normalised', () => {
  expect(['5120ns', '2 MiB', '80%', '120/min', '3 MB/s', '7200 ops/hr'].map(parseQuantity)).toEqual([
    { value: 5.12e-6, unit: 's' },
    { value: 2_097_152, unit: 'B' },
    { value: 0.8, unit: 'ratio' },
    { value: 2, unit: '/s' },
    { value: 3e6, unit: 'B/s' },
    { value: 2, unit: 'ops/s' },
  ]);
});
