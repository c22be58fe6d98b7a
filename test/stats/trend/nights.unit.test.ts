// The quick form of `npm run bench:trend -- nights`.
import { expect, test } from 'vitest';
import { delays, everAlarmed } from '../../../bench/trend/nights.ts';
import { NOISES, seeded } from '../../../bench/trend/noises.ts';
import { rateOf } from '../../../bench/verdicts/simulate.ts';
import { findMoves } from '../../../src/stats/trend/moves.ts';

// Most false alarms come while a series is young, so 40 commits show them.
test.each([
  ['normal, 5%', 0.02],
  ['correlated 0.5, 4%', 0.05],
  ['correlated 0.8, 4%', 0.15],
])('few flat series of %s noise are regressed on any night', (name, most) => {
  expect(everAlarmed(NOISES[name], 100, 41, 40)).toBeLessThanOrEqual(most);
});

test('a clear step still shows within a few nights', () => {
  expect(Math.max(...delays(NOISES['normal, 2%'], 20, 42))).toBeLessThanOrEqual(5);
});

test('the error rate sets how readily a change is found', () => {
  const [strict, loose] = [0.001, 0.1].map((errorRate) => {
    const next = NOISES['normal, 5%'](seeded(43));
    const stepped = () => Float64Array.from({ length: 60 }, (_, index) => next() + (index < 30 ? 0 : 0.06));
    return rateOf(100, () => findMoves(stepped(), errorRate).length > 0);
  });
  expect(loose).toBeGreaterThan(strict + 0.2);
});

test('no interval spans zero, even where most values tie', () => {
  const random = seeded(44);
  const counts = () => Float64Array.from({ length: 200 }, (_, index) => Number(random() < (index < 100 ? 0.1 : 0.7)));
  const moves = Array.from({ length: 30 }, () => findMoves(counts())).flat();
  expect(moves.length).toBeGreaterThan(0);
  expect(moves.filter(({ low, high }) => low <= 0 && high >= 0)).toEqual([]);
});
