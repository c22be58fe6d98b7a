import { expect, test } from 'vitest';
import { Recording } from '../../../../src/recording/recording.ts';
import { holdingSamples } from '../../../../src/recording/samples.ts';
import { meanReading, perReported } from '../../../../src/study/methods/profile/per-operation.ts';

test('the mean counts every value of a long recording, most of which are on disk', () =>
  holdingSamples(async () => {
    const recording = new Recording('search');
    const { latency } = recording.open({ latency: { unit: 's', better: 'lower' } });
    for (let value = 0; value <= 100_000; value++) latency.push(value);
    expect(meanReading([recording], 'latency')).toBe(50_000);
  }));

const FIXTURE = 'pytest_benchmark/fixture.py';
const own = (name) => ({ name, file: 'test_a.py', isOwn: true });
const IN_TEST = [{ name: '<module>', file: 'pytest/__main__.py' }, own('test_a'), { name: '_raw', file: FIXTURE }];
const calibration = (amount) => ({ frames: [...IN_TEST, { name: 'compute_timer_precision', file: '' }], amount });
const timed = (amount) => ({ frames: [...IN_TEST, { name: 'runner', file: FIXTURE }, own('work')], amount });
const inThread = (amount) => ({ frames: [{ name: '_bootstrap', file: 'threading.py' }, own('work')], amount });

test.each([
  ['computes', { stacks: [calibration(1), timed(1)] }, 0.01],
  ['mostly waits', { stacks: [calibration(1), timed(0.1)] }, 0.001],
  ['works in a thread', { stacks: [calibration(1), inThread(1)] }, 0.01],
  ['computes, in a tool that waits,', { stacks: [calibration(0.5), timed(0.2)], timedSeconds: 0.2 }, 0.01],
])("an operation of 10 ms that %s has none of its tool's calibration", (_, capture, amount) => {
  const stacks = perReported([{ ...capture, wallSeconds: 2 }], 0.01);
  expect(stacks.map((stack) => [stack.frames.at(-1).name, stack.amount])).toEqual([
    ['work', expect.closeTo(amount, 9)],
  ]);
});

test('a calibration alone is no profile', () => {
  expect(() => perReported([{ stacks: [calibration(1)], wallSeconds: 1 }], 0.01)).toThrow(/that the tool times/);
});
