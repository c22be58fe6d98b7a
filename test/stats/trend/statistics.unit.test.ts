import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreOn } from '../../../bench/trend/harsh.ts';
import { NOISES } from '../../../bench/trend/noises.ts';
import { findMoves } from '../../../src/stats/trend/moves.ts';
import { shiftBetween } from '../../../src/stats/trend/shift.ts';
import { levels } from '../../support/trends.ts';

const SEEDED = { seed: 7, numRuns: 200 };
const movesIn = (values) => findMoves(Float64Array.from(values, Math.log));
const seeds = Array.from({ length: 40 }, (_, index) => index + 1);

test.each([
  ['normal, 5%', 0.9],
  ['heavy tails', 0.9],
  ['two modes, half slow', 0.9],
  ['correlated 0.5, 4%', 0.88],
])('planted steps and drifts are found in %s', (name, leastF1) => {
  const { f1, flatAlarmed, covered, driftsFound } = scoreOn(NOISES[name], 600);
  expect(f1).toBeGreaterThan(leastF1);
  expect(flatAlarmed).toBeLessThanOrEqual(0.02);
  expect(covered).toBeGreaterThan(0.97);
  expect(driftsFound).toBeGreaterThan(0.6);
});

test.each([
  [
    'in a short history',
    [
      [5, 1],
      [5, 2],
    ],
    [5],
  ],
  [
    'three commits after it came',
    [
      [60, 1],
      [3, 1.5],
    ],
    [60],
  ],
  [
    'and its quick return',
    [
      [40, 1],
      [10, 1.3],
      [6, 1],
    ],
    [40, 50],
  ],
  [
    'in a long history',
    [
      [1500, 1],
      [500, 1.2],
    ],
    [1500],
  ],
])('a clear step is found, with no doubt of its place, %s', (_, stretches, expected) => {
  const right = seeds.filter((seed) => {
    const found = movesIn(levels(stretches, seed)).filter(({ size }) => Math.abs(size) > 0.05);
    return `${found.map((move) => [move.surelyBefore + 1, move.surelyAfter])}` === `${expected.map((at) => [at, at])}`;
  });
  expect(right.length).toBeGreaterThanOrEqual(38);
});

test('a burst of outliers is no step, in the middle or at the end', () => {
  for (const seed of seeds) {
    const values = levels(
      [
        [30, 1],
        [4, 3],
        [30, 1],
        [1, 0.2],
        [30, 1],
        [2, 3],
      ],
      seed,
    );
    expect(movesIn(values).filter(({ size }) => Math.abs(size) > 0.05)).toEqual([]);
  }
});

test.each([0, 0.005, 0.02])('0.3% a commit for 60 commits is one drift of the right size, in noise of %d', (noise) => {
  for (const flat of [0, 40]) {
    const level = (index) => 0.003 * Math.min(Math.max(index - flat, 0), 59) + noise * Math.sin(index * index);
    const moves = findMoves(Float64Array.from({ length: 60 + 2 * flat }, (_, index) => level(index)));
    expect(moves).toMatchObject([{ kind: 'drift', size: expect.closeTo(0.177, 1.5) }]);
  }
});

test('a step right after a drift stays a step', () => {
  const values = levels([
    [40, 1],
    [60, (index) => 1.003 ** index],
    [15, 1.2],
    [30, 1.6],
  ]);
  expect(movesIn(values).map(({ kind }) => kind)).toEqual(['drift', 'step']);
});

test('any series gives finite moves, each inside its interval and its range', () => {
  const stretch = fc.tuple(
    fc.integer({ min: 1, max: 25 }),
    fc.integer({ min: -3, max: 3 }),
    fc.constantFrom(0, 0.1, -1),
  );
  const property = fc.property(fc.array(stretch, { minLength: 1, maxLength: 8 }), (stretches) => {
    const values = stretches.flatMap(([length, level, slope]) => Array.from({ length }, (_, at) => level + slope * at));
    for (const move of findMoves(Float64Array.from(values))) {
      const places = [0, move.surelyBefore, move.start, move.end - 1, move.surelyAfter - 1, values.length - 2];
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(Number.isFinite(move.level + move.low + move.high)).toBe(true);
      expect(move.low <= move.size && move.size <= move.high).toBe(true);
    }
  });
  fc.assert(property, SEEDED);
});

test("a step's size is the middle of all the pairs' differences", () => {
  const side = fc.array(
    fc.integer({ min: -50, max: 50 }).map((value) => value / 7),
    { minLength: 1, maxLength: 12 },
  );
  const property = fc.property(side, side, (before, after) => {
    const differences = after.flatMap((late) => before.map((early) => late - early)).sort((a, b) => a - b);
    const { size } = shiftBetween([Float64Array.from(before).sort(), Float64Array.from(after).sort()], 1);
    expect(size).toBeCloseTo(differences[differences.length >> 1], 12);
  });
  fc.assert(property, SEEDED);
});
