import { expect, test } from 'vitest';
import { canHavePrefilled } from '../../../src/workloads/llm/koboldcpp/perf.ts';
import { withRecord } from '../../../src/workloads/llm/koboldcpp/records.ts';

// From KoboldCpp 1.76, whose log said that it had worked on 26 of the prompt's 42 tokens.
const generation = { number: 2, prefillMsEach: 0.6538461446762085, decodeMs: 212, outputTokens: 150 };
const record = { generation, promptTokens: 42, prefilledTokens: 26 };

test('only the true count of tokens fits a real prefill time', () => {
  expect(Array.from({ length: 42 }, (_, at) => at + 1).filter((n) => canHavePrefilled(generation, n))).toEqual([26]);
});

test.each([
  ['the prefill, not the wait', { timeToHead: 0.002, ttft: 0.354 }, record, 0.019],
  ['the queue too', { timeToHead: 0.55, ttft: 0.902 }, record, 0.567],
  ["the stream's own without a record, if it came after the wait", { timeToHead: 0.002, ttft: 0.9 }, undefined, 0.9],
])('ttft is %s', (_, answer, found, ttft) => {
  expect(withRecord(answer, found).ttft).toBeCloseTo(ttft, 6);
});

test('without a record, a first chunk that may only have waited gives no ttft', () => {
  expect(withRecord({ timeToHead: 0.55, ttft: 0.904 }, undefined)).toMatchObject({ ttft: undefined, hidesTtft: true });
});

test('an answer that a stop sequence ended is not truncated', () => {
  const stopped = { ...record, generation: { ...generation, metStopSequence: true } };
  expect(withRecord({ timeToHead: 0, ttft: 0.35, finishReason: 'length' }, stopped).finishReason).toBe('stop');
});
