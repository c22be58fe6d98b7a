import fc from 'fast-check';
import { expect, test } from 'vitest';
import { medianOf } from '../../src/stats/summary.ts';
import { judgePairs } from '../../src/verdict/judge-pairs.ts';
import { seriesFor } from '../../src/verdict/series.ts';
import { runWith } from '../support/runs.ts';

const resultOf = (value) => runWith({ a: value }).benchmarks[0];

function judged(values, seconds = 1) {
  const [base, head] = [0, 1].map((side) => medianOf(values.map((pair) => pair[side])));
  const pairs = values.map(([before, after]) => ({ base: resultOf(before), head: resultOf(after) }));
  const series = seriesFor(resultOf(head), { metric: 'latency' });
  return { head, ...judgePairs(series, base, { pairs, seconds, setting: 'budget' }, 0.005) };
}

test.each([
  ['positive', 1],
  ['with zeros', 0],
])('the base, the head and the change of pairs agree (%s)', (_, min) => {
  const value = fc.integer({ min, max: 9 });
  fc.assert(
    fc.property(fc.array(fc.tuple(value, value), { minLength: 4, maxLength: 30 }), (values) => {
      const { base, head, change } = judged(values);
      expect(base).toBeGreaterThanOrEqual(0);
      if (base === 0) return;
      expect(base * (1 + change.estimate)).toBeCloseTo(head, 8);
      expect([change.low <= change.estimate, change.estimate <= change.high]).toEqual([true, true]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('more pairs are advised only when they would take at most a quarter of an hour', () => {
  const values = [90, 112, 95, 108, 101].map((head) => [100, head]);
  expect(judged(values, 10).notes[0].text).toMatch(/About .* more \(\d+ pairs\) would settle it: raise "budget"/);
  expect(judged(values, 600).notes[0].text).toMatch(
    /^The noise hides changes below about \d+% in 5 pairs, and [^\d]+$/,
  );
});
