import { expect, test } from 'vitest';
import { koboldServer } from '../../support/koboldcpp.ts';
import { runAgainst } from '../../support/llm.ts';
import { NATURAL_LENGTH } from '../../support/llm-servers.ts';

const llm = { 'prompt-tokens': 60, 'output-tokens': 10 };
const CHATML = Object.fromEntries(
  ['system', 'user', 'assistant'].map((role) => [role, [`<|im_start|>${role}\n`, '\n<|im_end|>\n']]),
);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const sizesOf = ({ generations }) => [...new Set(generations.map(({ prompt }) => prompt))];

test.each([
  ['chat', {}],
  ['chat', { template: CHATML, sendsUsage: true }],
  ['completions', {}],
])("%s (%#) has exact prompts, and the server's own times and counts", async (api, options) => {
  const server = await koboldServer(options);
  const { exitCode, all, of } = await runAgainst(server, { a: { llm: { ...llm, api }, concurrency: 2 } });
  expect(exitCode, all).toBe(0);
  const { has, details } = of('a');
  expect(details).toMatchObject({ server: 'KoboldCpp', served: { build: '1.76' } });
  expect(sizesOf(server)).toEqual([60]);
  expect(has).toMatchObject({ prompt_tokens: { min: 60, max: 60 }, total_output_tokens: { p50: 40 }, tpot: { n: 4 } });
  expect(has.ttft.mean).toBeGreaterThan(sum(server.generations.map(({ prefillSeconds }) => prefillSeconds)) / 4);
  // The stand-in waits 60 ms after the head, and reports a prefill of at most 22.
  expect(has.latency.mean - has.ttft.mean).toBeGreaterThan(0.03);
  expect(has.tpot.p50).toBeCloseTo(0.002, 6);
  expect(has.output_throughput.p50 / has.throughput.p50).toBeCloseTo(10, 2);
  expect(new Set(server.generations.map(({ body }) => body.seed)).size).toBe(4);
});

test('a conversation has the sizes and the cache hits that the server had', async () => {
  const server = await koboldServer({ template: CHATML });
  const talk = { llm: { 'prompt-tokens': 40, 'max-output-tokens': 10, 'prefix-tokens': 50, turns: 2 }, iterations: 2 };
  const { has } = (await runAgainst(server, { talk })).of('talk');
  const [prompt, prefilled] = ['prompt', 'prefilled'].map((key) => sum(server.generations.map((each) => each[key])));
  expect(has).toMatchObject({ total_prompt_tokens: { p50: prompt }, output_tokens: { max: NATURAL_LENGTH } });
  expect(has.cached_share.p50).toBeCloseTo(1 - prefilled / prompt, 5);
});

test('a cohort passes, and is refused while the server is busy', async () => {
  const server = await koboldServer();
  const benchmarks = { batch: { llm, cohort: { jobs: 3, slots: 1 }, warmup: 0 } };
  expect((await runAgainst(server, benchmarks)).of('batch')).toMatchObject({ state: 'ok', details: { waves: 3 } });
  expect(sizesOf(server)).toEqual([60]);
  server.running++;
  expect((await runAgainst(server, benchmarks)).of('batch').error).toContain('The server is busy');
});

test.each([
  ["another request's record", { alterPerf: () => ({ last_seed: 5 }) }],
  ['a proxy that hides the queue', { holdsHead: true }],
])('with %s, the wait is not given as a ttft', async (_, options) => {
  const server = await koboldServer({ waitMs: 0, ...options });
  const { exitCode, of } = await runAgainst(server, { a: { llm } });
  expect([exitCode, of('a').error]).toEqual([3, expect.stringMatching(/of 4 answers have no ttft/)]);
});

test('a prompt that the server would cut to make room for the cap is refused', async () => {
  const server = await koboldServer({ waitMs: 0 });
  const benchmarks = {
    made: { llm: { 'prompt-tokens': 500, 'max-output-tokens': 20 } },
    read: { llm: { dataset: 'long.txt', 'max-output-tokens': 20 } },
  };
  const { of } = await runAgainst(server, benchmarks, { files: { 'long.txt': 'word '.repeat(490) } });
  expect(of('made').error).toContain('500 prompt and 20 output tokens need 520');
  expect(of('read').error).toContain('KoboldCpp cut the prompt to fit');
});
