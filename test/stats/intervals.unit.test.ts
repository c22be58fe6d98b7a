import fc from 'fast-check';
import { median } from 'simple-statistics';
import { expect, test } from 'vitest';
import { studentCritical } from '../../src/stats/distributions.ts';
import { pairedInterval } from '../../src/stats/paired.ts';
import { rankSumPValue } from '../../src/stats/rank-sum.ts';
import { judgePairs } from '../../src/verdict/judge-pairs.ts';
import { seriesFor } from '../../src/verdict/series.ts';
import { runWith } from '../support/runs.ts';

test("Student's t matches the closed forms, far into the tail", () => {
  for (const alpha of [0.025, 1e-4, 1e-7]) {
    expect(studentCritical(alpha, 1) * Math.tan(Math.PI * alpha)).toBeCloseTo(1, 3);
    const root = Math.sqrt(4 * alpha * (1 - alpha));
    expect(studentCritical(alpha, 4) / (2 * Math.sqrt(Math.cos(Math.acos(root) / 3) / root - 1))).toBeCloseTo(1, 3);
  }
});

test('the signed-rank interval is the one that listing every Walsh average gives', () => {
  const differences = fc.array(
    fc.integer({ min: -30, max: 30 }).map((value) => value / 7),
    { minLength: 20, maxLength: 20 },
  );
  fc.assert(
    fc.property(differences, (values) => {
      const averages = values.flatMap((a, i) => values.slice(i).map((b) => (a + b) / 2)).sort((a, b) => a - b);
      const { estimate, low, high } = pairedInterval(values, 0.025);
      // For 20 pairs, the two-sided 5% critical value of the signed-rank sum is 52.
      expect([low + 0, high + 0]).toEqual([averages[52] + 0, averages.at(-53) + 0]);
      expect(estimate).toBeCloseTo(median(averages), 12);
    }),
    { seed: 1 },
  );
});

test('with enough pairs, an outlier does not move the interval', () => {
  const differences = Array.from({ length: 30 }, (_, index) => 0.1 + index / 3000);
  const { low, high } = pairedInterval([...differences, -50], 0.0005);
  expect(low).toBeGreaterThan(0.1);
  expect(high).toBeLessThan(0.11);
});

test('the rank test counts the orderings', () => {
  expect(rankSumPValue([1, 2, 3, 4], [5, 6, 7, 8])).toBeCloseTo(2 / 70, 12);
  expect(rankSumPValue([1, 1, 2], [2, 3, 3])).toBeCloseTo(4 / 20, 12);
  expect(rankSumPValue(Array(60).fill(1), Array(60).fill(1))).toBe(1);
});

test('the pairs still needed follow the width of a wide interval, not its chance estimate', () => {
  const side = (p50) => runWith({ a: p50 }).benchmarks[0];
  const morePairs = (ratio) => {
    const pairs = [0.7, 0.8, 0.9, 1, 1 / 0.9, 1 / 0.8, 1 / 0.7].map((noise) => ({
      base: side(1),
      head: side(ratio * noise),
    }));
    const series = seriesFor(side(ratio), { metric: 'latency' });
    const { notes } = judgePairs(series, 1, { pairs, seconds: 7, setting: 'budget' }, 0.005);
    return Number(/\((\d+) pairs\)/.exec(notes[0].text)[1]);
  };
  expect(morePairs(1.04) / morePairs(1)).toBeLessThan(1.3);
});
