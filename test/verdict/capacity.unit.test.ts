import { expect, test } from 'vitest';
import { judgeCapacityPairs } from '../../src/verdict/capacity.ts';
import { judgePairs } from '../../src/verdict/judge-pairs.ts';
import { seriesFor } from '../../src/verdict/series.ts';
import { searched } from '../support/searches.ts';

function inPairs(base, head) {
  const series = seriesFor(head, { metric: 'capacity' });
  const result = { base, pairs: Array(5).fill({ base, head }), seconds: 1, setting: 'budget' };
  return judgeCapacityPairs(series, result, (each) => judgePairs(series, 100, each, 0.005));
}

test('sides that hold the same rates in every round still get an interval as wide as the resolution', () => {
  expect(inPairs(searched(100), searched(100))).toMatchObject({
    verdict: 'unchanged',
    change: { low: -0.02, high: 0.02 },
  });
});

test.each([
  [50, 'regressed'],
  [100, 'inconclusive'],
  [200, 'inconclusive'],
])('beside a base of at least 100, a head of %d is %s', (rate, verdict) => {
  expect(inPairs(searched(100, 'capacity_at_least'), searched(rate)).verdict).toBe(verdict);
});
