import { expect, test } from 'vitest';
import { generatedNoise } from '../../bench/verdicts/simulate.ts';
import { rateInStudies, simulateRanking } from '../../bench/verdicts/studies.ts';

test('five equal variants are seldom told apart, although that is ten comparisons', async () => {
  const next = generatedNoise('normal', 71);
  const toldApart = async (run) => (await simulateRanking(next, [1, 1, 1, 1, 1], run, 20)).some(({ rank }) => rank > 1);
  // Without the correction it would be about 8%.
  expect(await rateInStudies(400, toldApart)).toBeLessThanOrEqual(0.02);
});

test('equal variants share a rank, below a faster one and above a slower one', async () => {
  const standings = await simulateRanking(generatedNoise('normal', 72), [1, 2, 0.5, 1], 1, 30);
  expect(Object.fromEntries(standings.map(({ variant, rank }) => [variant, rank]))).toEqual({ 2: 1, 0: 2, 3: 2, 1: 4 });
});
