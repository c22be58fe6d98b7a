import { expect, test } from 'vitest';
import { meanReading } from '../../../src/experiment/profile/per-operation.ts';
import { Recording } from '../../../src/recording/recording.ts';
import { holdingSamples } from '../../../src/recording/samples.ts';

test('the mean counts every value of a long recording, most of which are on disk', () =>
  holdingSamples(async () => {
    const recording = new Recording('search');
    const { latency } = recording.open({ latency: { unit: 's', better: 'lower' } });
    for (let value = 0; value <= 100_000; value++) latency.push(value);
    expect(meanReading([recording], 'latency')).toBe(50_000);
  }));
