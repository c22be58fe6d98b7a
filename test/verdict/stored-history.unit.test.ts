import { describe, expect, test } from 'vitest';
import { generatedNoise, rateOf, runOf, simulateStored } from '../../bench/verdicts/simulate.ts';
import { parseResult } from '../../src/formats/report-file.ts';
import { resolutionOf } from '../../src/stats/prediction.ts';
import { buildReport } from '../../src/verdict/build-report.ts';
import { storedEvidence } from '../../src/verdict/stored.ts';
import { runWith } from '../support/runs.ts';

const take = (next, count, factor = 1) => Array.from({ length: count }, () => next() * factor);

function judged(earlier, head, definition = {}) {
  const runFor = (value) => {
    const run = runOf({ a: value });
    Object.assign(run.benchmarks[0].metrics[0], definition);
    return run;
  };
  return simulateStored(earlier.map(runFor), runFor(head))[0];
}

describe('rounded values', () => {
  test.each([
    [[0.012, 0.012, 0.013, 0.012, 0.012]],
    [Array(5).fill(0.012)],
    [Array(64).fill(0.012)],
    [[...Array(40).fill(0.012), 0.013, ...Array(20).fill(0.012)]],
  ])('one tick of a timing is no regression, and a doubling is (%#)', (earlier) => {
    expect([0.013, 0.024].map((head) => judged(earlier, head).verdict)).toEqual(['inconclusive', 'regressed']);
  });

  test.each([
    ['allocs', 'regressed'],
    ['B', 'regressed'],
    ['B/op', 'regressed'],
    ['ms/frame', 'inconclusive'],
    ['req/s', 'inconclusive'],
  ])('12 five times and then 13 %s is %s', (unit, verdict) => {
    expect(judged(Array(5).fill(12), 13, { unit }).verdict).toBe(verdict);
  });

  test('a count stays exact after a step, but not when it flickers', () => {
    const stepped = judged([10, 10, 10, 10, 12, 12, 12], 13, { unit: 'allocs' });
    expect([stepped.verdict, stepped.base, stepped.change.low]).toEqual(['regressed', 12, stepped.change.high]);
    expect(judged([12, 12, 13, 12, 12], 13, { unit: 'allocs' }).verdict).toBe('inconclusive');
  });

  test('the resolution is the last digit in use, whatever a change of unit adds', () => {
    expect(resolutionOf([0.012, 0.02, 0, 13 * 0.001])).toBeCloseTo(0.001, 12);
    expect(resolutionOf([1200, -3400])).toBe(100);
  });
});

test.each([5, 11, 30, 64])('two slow runs among %d do not hide a 2.8-fold change', (count) => {
  const next = generatedNoise('normal', count);
  for (const slow of [1.5, 2.5, 6]) {
    const earlier = take(next, count).map((value, index) => (index === 1 || index === 3 ? value * slow : value));
    expect(judged(earlier, 2.8).verdict).toBe('regressed');
  }
});

test.each(['skewed', 'outliers'])('in %s noise, a long history sees a doubling as well as one run does', (shape) => {
  const next = generatedNoise(shape, 21);
  const [one, ...more] = [1, 11, 64].map((count) =>
    rateOf(300, () => judged(take(next, count), 2 * next()).verdict === 'regressed'),
  );
  expect(Math.min(...more)).toBeGreaterThan(one - 0.03);
});

test.each([
  [38, 206],
  [206, 38],
])('after a step from %d to %d, the base follows at once and stays', (before, after) => {
  for (const count of [3, 6, 20, 60]) {
    const next = generatedNoise('normal', count);
    const values = take(next, count, before);
    for (let run = 0; run < 70; run++) {
      values.push(after * next());
      expect(judged(values.slice(-64), after).base / after).toBeCloseTo(1, 0.5);
    }
  }
});

describe('a suspect', () => {
  const earlier = take(generatedNoise('normal', 22), 40).map((value) => value ** 3);

  test('looks worse than the noise makes likely, but is not proved', () => {
    const results = [0.83, 1.08, 1.2, 1.5].map((head) => judged(earlier, head));
    expect(results.map(({ verdict, suspect }) => [verdict, suspect])).toEqual([
      ['inconclusive', undefined],
      ['inconclusive', undefined],
      ['inconclusive', true],
      ['regressed', undefined],
    ]);
    expect(judged(earlier, 0.83, { better: 'higher' }).suspect).toBe(true);
  });

  test('may be slower than only one of two levels that the base could have', () => {
    expect(judged([...earlier, 2], 2)).toMatchObject({ verdict: 'inconclusive', suspect: true });
    expect(judged([...earlier, 0.5], 1)).toMatchObject({ verdict: 'inconclusive', suspect: true });
  });

  test('does not depend on the number of gates, and is kept in a report file', () => {
    const suite = (a) => runWith({ a, ...Object.fromEntries(earlier.map((_, index) => [`b${index}`, 1])) });
    const head = suite(1.2);
    const report = buildReport(head, storedEvidence(head, { kind: 'history', runs: earlier.map(suite), notes: [] }));
    const { comparisons } = parseResult({ source: 'report.json', text: JSON.stringify(report) }).report;
    expect(comparisons.filter(({ suspect }) => suspect).map(({ benchmark }) => benchmark)).toEqual(['a']);
  });

  test('is one unchanged series in about twenty', () => {
    const noise = generatedNoise('normal', 23);
    const next = () => noise() ** 3;
    const share = rateOf(1000, () => judged(take(next, 20), next()).suspect === true);
    expect([share > 0.02, share < 0.07]).toEqual([true, true]);
  });
});
