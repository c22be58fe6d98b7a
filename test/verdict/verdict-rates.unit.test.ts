// The quick form of `npm run bench:verdicts`, on generated noise. Every figure is seeded.
import { describe, expect, test } from 'vitest';
import {
  covers,
  generatedNoise,
  NOISE_SHAPES,
  pairedFinding,
  rateOf,
  runOf,
  simulateStored,
  storedFinding,
} from '../../bench/verdicts/simulate.ts';
import { rateInStudies, simulatePaired, simulateRun } from '../../bench/verdicts/studies.ts';

/** With a true rate of 2%, so many runs show more than 1% in 49 cases of 50. */
const RUNS = 900;
const upTo = (mostPairs, gates, threshold = 0.05) => ({ plan: { mostPairs }, threshold, gates });
const exactly = (pairs, gates, threshold = 0.05) => ({ plan: { pairs }, threshold, gates });
const rateOfVerdict = (wanted, runs, judge) =>
  rateInStudies(runs, async (run) => (await judge(run)).verdict === wanted);
const take = (next, count, factor = 1) => Array.from({ length: count }, () => next() * factor);
const storedVerdict = (earlier, head) =>
  simulateStored(
    earlier.map((a) => runOf({ a })),
    runOf({ a: head }),
  )[0].verdict;

describe.each(NOISE_SHAPES)('on %s noise', (shape) => {
  test('looking repeatedly at an unchanged benchmark alarms in at most 1% of runs', async () => {
    const next = generatedNoise(shape, 1);
    // So small a threshold leaves the interval alone to hold the rate.
    const judge = (run) => simulatePaired(next, 1, run, upTo(24, 1, 0.0001));
    expect(await rateOfVerdict('regressed', RUNS, judge)).toBeLessThanOrEqual(0.01);
  });

  test('+10% among 20 is caught within 200 pairs', async () => {
    const next = generatedNoise(shape, 2);
    expect(
      await rateOfVerdict('regressed', 100, (run) => simulatePaired(next, 1.1, run, upTo(200, 20))),
    ).toBeGreaterThanOrEqual(0.9);
  });

  test.each([5, 30])('from %d pairs, an interval of 95 percent covers the truth', (pairs) => {
    const next = generatedNoise(shape, 3);
    expect(
      rateOf(pairs < 10 ? 20_000 : 5000, () => covers(pairedFinding(next, 1.1, pairs, 0.05), 0.1)),
    ).toBeGreaterThanOrEqual(0.94);
  });

  test('a 95% interval from stored runs covers the truth', () => {
    const next = generatedNoise(shape, 4);
    expect(rateOf(1500, () => covers(storedFinding(take(next, 40), 1.1 * next(), 0.05), 0.1))).toBeGreaterThanOrEqual(
      0.94,
    );
  });
});

// A log-normal tail outruns any fit to 64 runs, so it gets more than the nominal rate.
test.each([
  ['normal', 0.01],
  ['two-mode', 0.01],
  ['skewed', 0.02],
])('64 stored runs of %s noise give few false alarms, and see a doubling', (shape, most) => {
  const next = generatedNoise(shape, 5);
  expect(rateOf(1000, () => storedVerdict(take(next, 64), next()) === 'regressed')).toBeLessThanOrEqual(most);
  expect(rateOf(200, () => storedVerdict(take(next, 64), 2 * next()) === 'regressed')).toBeGreaterThanOrEqual(0.85);
});

test.each([1, 2, 3, 10])('a change on the base branch is not blamed on a pull request, %d runs after it', (after) => {
  const next = generatedNoise('normal', 6);
  const history = () => [...take(next, 30), ...take(next, after, 1.3)];
  expect(rateOf(500, () => storedVerdict(history(), 1.3 * next()) === 'regressed')).toBeLessThanOrEqual(0.01);
});

test('of runs with 6 unchanged and very noisy benchmarks, 1% have a regression and 5% a possible one, at most', async () => {
  const noise = generatedNoise('normal', 12);
  let possible = 0;
  const alarms = await rateInStudies(RUNS, async (run) => {
    const { verdict, comparisons } = await simulateRun(() => noise() ** 20, Array(6).fill(1), run, exactly(5));
    if (comparisons.some((each) => each.possible)) possible++;
    return verdict === 'regressed';
  });
  expect(alarms).toBeLessThanOrEqual(0.01);
  expect(possible / RUNS).toSatisfy((rate) => rate > 0 && rate <= 0.05);
});

test.each(['skewed', 'two-mode'])(
  'on %s noise, a change of twice the threshold is unchanged in at most 1 run in 100',
  async (shape) => {
    const next = generatedNoise(shape, 11);
    expect(
      await rateOfVerdict('unchanged', RUNS, (run) => simulatePaired(next, 1.1, run, upTo(5, 20))),
    ).toBeLessThanOrEqual(0.01);
  },
);

test('four pairs can decide, even among several gates', async () => {
  const next = generatedNoise('normal', 7);
  expect(
    await rateOfVerdict('regressed', 200, (run) => simulatePaired(next, 1.5, run, exactly(4, 4))),
  ).toBeGreaterThanOrEqual(0.95);
});

test('whatever comes of going first is not taken for a change', async () => {
  const noise = generatedNoise('normal', 8);
  let turn = 0;
  const next = () => (turn++ % 2 === 0 ? 1.4 : 1) * noise() ** 0.1;
  expect(await rateOfVerdict('regressed', 500, (run) => simulatePaired(next, 1, run, exactly(4, 1)))).toBe(0);
});

test('sampling stops once the verdict is clear, but not before five pairs', async () => {
  const next = generatedNoise('normal', 9);
  expect(await simulatePaired(next, 2, 1, upTo(1000, 1))).toMatchObject({ verdict: 'regressed', pairs: 16 });
  expect(await simulatePaired(next, 2, 1, upTo(1, 1))).toMatchObject({ verdict: 'regressed', pairs: 5 });
});

test('the time that an inconclusive verdict asks for is about what it takes', async () => {
  const next = generatedNoise('normal', 10);
  const at = (pairs, run) => simulatePaired(next, 1, run, exactly(pairs, 1, 0.01));
  const withMore = async (run) => {
    const more = Number(/\(([\d,]+) pairs?\)/.exec((await at(30, run)).notes[0]?.text)?.[1].replace(',', '') ?? 0);
    return at(30 + more, run);
  };
  expect(await rateOfVerdict('unchanged', 40, withMore)).toBeGreaterThanOrEqual(0.5);
});
