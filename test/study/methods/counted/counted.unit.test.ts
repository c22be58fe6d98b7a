// The real loop and its verdicts, with counts that no program gave.
import { expect, onTestFinished, test, vi } from 'vitest';
import { simulate } from '../../../../bench/verdicts/fake-sides.ts';
import { generatedNoise } from '../../../../bench/verdicts/simulate.ts';
import { simulateAgainst } from '../../../../bench/verdicts/studies.ts';
import { withCountedGates } from '../../../../src/app/init/counting.ts';
import { DeadlineReached, MeasurementError } from '../../../../src/model/errors.ts';
import { Gates } from '../../../../src/study/gates.ts';
import { operationsFor } from '../../../../src/study/methods/counted/cases.ts';
import { counted } from '../../../../src/study/methods/counted/method.ts';
import { recordingOf } from '../../../../src/study/methods/counted/recording.ts';
import { wantsCounts } from '../../../../src/study/methods/counted/wanted.ts';

const entry = (more) => ({ command: 'run', gate: { instructions: '0.1%' }, ...more });
const measure = () => 1;

function countWith(countOf) {
  const spy = vi.spyOn(counted, 'begin').mockImplementation(({ benchmark: { name } }) => ({
    block: async (opened) =>
      new Map(
        [...opened.keys()].map((side) => [side, [recordingOf(name, countOf(side.variant.name), 'instructions')]]),
      ),
  }));
  onTestFinished(() => spy.mockRestore());
}

function varyingBy(size) {
  const normal = generatedNoise('normal', 1);
  return () => 1e6 * normal() ** (size / 0.03);
}

test('counts that vary share the error rate, as other gates do', async () => {
  countWith(varyingBy(0.01));
  const { study, trials } = simulate({ benchmarks: { a: entry(), b: entry(), c: entry() } }, { measure });
  const gates = new Gates(trials, { duels: [['base', 'head']] });
  await study.pursue(gates);
  expect(gates.count).toBe(3);
});

test('no note advises more pairs than counts can have', async () => {
  countWith(varyingBy(0.01));
  const { report } = await simulateAgainst({ benchmarks: { a: entry() } }, { measure });
  expect(report.comparisons).toMatchObject([{ pairs: 20, notes: [{ code: 'too-noisy-to-settle' }] }]);
});

test('a benchmark that fails on the base is still counted for its limit', async () => {
  countWith(() => 1000);
  const failsOnBase = (side) => {
    if (side === 'base') throw new MeasurementError('It has no such flag.');
    return 1;
  };
  const config = { benchmarks: { a: entry({ limits: ['instructions < 2000'] }) } };
  const { report } = await simulateAgainst(config, { measure: failsOnBase });
  expect(report).toMatchObject({ comparisons: [{ verdict: 'new' }], limits: [{ value: 1000, passed: true }] });
});

test.each([
  [4, 'failed'],
  [9, 'regressed'],
])('when the deadline comes after %d counts that stay unclear, a slower time has %s', async (pairs, verdict) => {
  const count = varyingBy(0.01);
  let left = 2 * pairs;
  countWith(() => {
    if (left-- === 0) throw new DeadlineReached();
    return count();
  });
  const config = { benchmarks: { a: entry({ gate: { latency: '5%', instructions: '0.1%' } }) } };
  const time = varyingBy(0.001);
  const { report } = await simulateAgainst(config, { measure: (side) => time() * (side === 'head' ? 3 : 1) });
  expect(report.verdict).toBe(verdict);
});

test("a suite that drops all its gates is still counted for the base's", () => {
  const suiteWith = (gate) => simulate({ benchmarks: { go: { harness: 'go', gate } } }, {}).trials[0].benchmark;
  const [now, before] = [suiteWith(undefined), suiteWith({ instructions: '1%' })];
  expect([now, { ...now, judgedBy: [now, before] }].map((each) => wantsCounts(each))).toEqual([false, true]);
});

test('the gates that init writes for a suite keep its allocations', async () => {
  countWith(() => 1);
  const run = (side) => ({ values: { latency: 1, allocations: side === 'head' ? 2 : 1 } });
  const config = withCountedGates({ benchmarks: { go: { harness: 'go' } } });
  const { report } = await simulateAgainst(config, { suite: { casesOn: () => ['go/a'], run } });
  expect(report.comparisons.find(({ metric }) => metric === 'allocations').verdict).toBe('regressed');
});

test('a loop that the compiler removed is asked for a bounded number of operations', async () => {
  const count = async (_, operations) => ({ operations, stretches: [[{ instructions: 40 }]] });
  expect(await operationsFor(count, 'empty', 0.03)).toBe(2 ** 23);
});
