import { expect, test } from 'vitest';
import { generatedNoise, pairedFinding, rateOf } from '../../bench/verdicts/simulate.ts';
import { simulatePaired } from '../../bench/verdicts/studies.ts';
import { alphaFor } from '../../src/verdict/error-rates.ts';

const judged = (next, ratio, pairs, gates) =>
  simulatePaired(next, ratio, 1, { plan: { pairs }, threshold: 0.05, gates });

test('four pairs of two-mode noise among 20 gates stay within the error rate', () => {
  const next = generatedNoise('two-mode', 31);
  const alarms = () => pairedFinding(next, 1, 4, 0.01, 20).verdict === 'regressed';
  expect(rateOf(5000, alarms)).toBeLessThanOrEqual(alphaFor(20));
});

const noise = generatedNoise('normal', 32);
const quiet = () => noise() ** 0.05;

test.each([
  [1.25, 4, 1, true],
  [1.25, 4, 20, false],
  [1.25, 5, 20, false],
  [1.25, 6, 20, true],
  [1.5, 4, 20, false],
  [1.5, 5, 20, true],
  [2, 4, 20, true],
])('a ratio of %d in %d pairs among %d gates is proved: %s', async (ratio, pairs, gates, isProved) => {
  const verdicts = [];
  for (const factor of [ratio, 1 / ratio]) verdicts.push((await judged(quiet, factor, pairs, gates)).verdict);
  expect(verdicts).toEqual(isProved ? ['regressed', 'improved'] : ['inconclusive', 'inconclusive']);
});

test('the note says what so few pairs can see, and how many rule out a second mode', async () => {
  expect((await judged(quiet, 1.25, 4, 20)).notes[0].text).toMatch(/a change of about 78%.*\(2 pairs\)/);
});

test('few pairs can still show that nothing changed', async () => {
  expect((await judged(quiet, 1.01, 4, 20)).verdict).toBe('unchanged');
});
