import { expect, test } from 'vitest';
import { areApart } from '../../src/validity/answer-distance.ts';
import { vectorOf } from '../../src/workloads/llm/keep-answers.ts';

const embedded = (...values) => ({ vector: vectorOf(Buffer.from(new Float32Array(values).buffer).toString('base64')) });

test('a vector in base64 that holds NaN differs from a sound one', () => {
  const [sound, broken] = [embedded(0.6, 0.8), embedded(0.6, Number.NaN)];
  expect([areApart(sound, sound), areApart(sound, broken), areApart(broken, sound)]).toEqual([false, true, true]);
});
