import { once } from 'node:events';
import { expect, test } from 'vitest';
import { runAgainst } from '../../support/llm.ts';
import { event, llmServer, promptOf } from '../../support/llm-servers.ts';
import { Project } from '../../support/project.ts';

const llm = { 'prompt-tokens': 40, 'output-tokens': 10 };

test('jobs past the slots wait, and the report says what each figure includes', async () => {
  const server = await llmServer('sglang', { tokenMs: 10 });
  const { exitCode, of, project } = await runAgainst(server, {
    batch: { llm, cohort: { jobs: 10 }, warmup: 1 },
    plain: { llm, iterations: 1 },
  });
  expect(exitCode).toBe(0);
  const { details, has } = of('batch');
  expect(details).toMatchObject({ jobs: 10, slots: 4, overflow: 6, waves: 3, engineContext: 1600, jobContext: 400 });
  expect(has).toMatchObject({
    latency: { n: 10 },
    prompt_tokens: { min: 40, max: 40 },
    total_prompt_tokens: { p50: 400 },
    total_output_tokens: { p50: 100 },
  });
  // Three waves, each of 13 pauses.
  expect(has.latency.max).toBeGreaterThan(3 * 13 * 0.009);
  expect(has.jobs_per_hour.p50).toBeCloseTo(has.throughput.p50 * 3600);
  expect(has.output_throughput.p50).toBeCloseTo(has.throughput.p50 * 10);
  expect(server.flushes).toBe(3);
  expect(new Set(server.jobs.map(({ body }) => promptOf(body))).size).toBe(21);
  expect(server.jobs.map(({ body }) => body.temperature)).toEqual(Array(21).fill(0));
  expect(project.read('pacenote-results/report.md')).toMatch(
    /`batch`: \*\*PASS\*\*[\s\S]*\| Latency \| p50 .*Includes queue time and HTTP/,
  );

  // With the first run as its baseline, the outcome would depend on how busy the machine is.
  const { stdout } = await project.pacenote(['run', '--only', 'batch', '--db', 'empty.sqlite']);
  expect(stdout).toContain('batch: cohort PASS\nbatch: Load: 10 jobs, 4 slots, 6 overflow jobs, at least 3 waves');
  expect(stdout).toContain(
    'engine context 1,600 tokens, context per job 400 tokens, prompts of 40 to 40 tokens, total prompt 400 tokens, total generated 100 tokens',
  );
  expect(stdout).toMatch(
    /Cohort rates: generated .* tokens\/s, .* req\/s, .* jobs\/hour, whole cohort in .*s\n.*Scope: .*HTTP/,
  );
  expect(stdout).toContain("Server's rates: not reported");
  expect(stdout.match(/Scope:/g)).toHaveLength(5);
});

test('jobs default to the slots, and prompts to what the context leaves', async () => {
  const output = { 'output-tokens': 10 };
  const { of } = await runAgainst(await llmServer('sglang'), {
    all: { llm: output, cohort: {}, warmup: 0 },
    one: { llm: output, cohort: { jobs: 1 }, warmup: 0 },
    given: { llm: output, cohort: { jobs: 2, context: 200 }, warmup: 0, iterations: 3 },
  });
  expect(of('all').details).toMatchObject({ jobs: 4, overflow: 0, waves: 1, promptTokens: 390 });
  expect(of('one').details).toMatchObject({ jobContext: 510, promptTokens: 500 });
  expect(of('one').said).toContain('against a server with 4 slots says nothing of batching');
  expect(of('given').has).toMatchObject({ prompt_tokens: { n: 6, max: 90 }, throughput: { n: 3 } });
});

test('the jobs of cohorts that a duration cut off are dropped', async () => {
  const { of } = await runAgainst(await llmServer('sglang'), {
    batch: { llm, cohort: { jobs: 2 }, warmup: 0, iterations: 3, duration: '1ms' },
  });
  expect(of('batch').has).toMatchObject({ latency: { n: 2 }, dropped: { p50: 4 } });
  expect(of('batch').said).toContain('4 of 6 had not been sent');
});

test.each(['vllm', 'sglang'])('%s is refused while it is busy, and passes when idle', async (kind) => {
  const server = await llmServer(kind);
  const benchmarks = { batch: { llm, cohort: { jobs: 5, slots: 4 }, warmup: 0 } };
  server.running++;
  expect((await runAgainst(server, benchmarks)).of('batch').error).toContain('The server is busy with other requests');
  expect(server.jobs).toEqual([]);
  server.running--;
  expect((await runAgainst(server, benchmarks)).of('batch')).toMatchObject({ state: 'ok', details: { waves: 2 } });
});

test.each([
  [
    'sglang',
    { llm: { ...llm, 'prompt-tokens': 391 }, cohort: {} },
    /391 prompt and 10 output tokens need 401, and it has 400.*fewer slots/,
  ],
  ['vllm', { llm: { 'output-tokens': 400 }, cohort: { slots: 4 } }, /cannot fit its context/],
  ['sglang', { llm, cohort: { slots: 2 } }, /"cohort.slots" is 2, but the server has 4/],
  ['vllm', { llm, cohort: { jobs: 2 } }, /vLLM does not tell how many.*Set "cohort.slots"/],
  ['plain', { llm, cohort: { slots: 2 } }, /exact token counts, which an OpenAI-compatible server does not give/],
])('%s refuses %j before any job is sent', async (kind, batch, message) => {
  const server = await llmServer(kind);
  const { exitCode, of } = await runAgainst(server, { batch });
  expect(of('batch').error).toMatch(message);
  expect([exitCode, server.jobs.length]).toEqual([3, 0]);
});

test('one bad job cancels the others, which would never end', async () => {
  const faults = {
    'out of memory': ({ response }) => response.end(event({ error: { message: 'out of memory' } })),
    'gave 9 tokens where 10': ({ usage }) => void usage.completion_tokens--,
    'counted 41 prompt tokens instead of 40': ({ usage }) => void usage.prompt_tokens++,
    'reported no usage': ({ body }) => void delete body.stream_options,
  };
  const closed = [];
  const alter = (job) =>
    job.number % 6 === 0 ? faults[job.body.fault](job) : closed.push(once(job.response, 'close'));
  const benchmarks = Object.keys(faults).map((fault) => [
    fault,
    { llm: { ...llm, 'extra-body': { fault } }, cohort: { jobs: 6 }, warmup: 0 },
  ]);
  const { exitCode, of } = await runAgainst(await llmServer('sglang', { alter }), Object.fromEntries(benchmarks));
  expect(exitCode).toBe(3);
  for (const fault of Object.keys(faults)) {
    expect(of(fault).error).toMatch(new RegExp(`other jobs were cancelled. Job . of 6: .*${fault}`));
    expect([of(fault).metrics, of(fault).details]).toEqual([[], undefined]);
  }
  expect(await Promise.all(closed)).toHaveLength(20);
});

test('a cohort that the server sizes differently is incomparable', async () => {
  const project = new Project();
  const verdictWith = async (slots) => {
    const { url } = await llmServer('sglang', { slots });
    project.write({
      'pacenote.yml': { server: { url }, benchmarks: { batch: { llm: { 'output-tokens': 4 }, cohort: {} } } },
    });
    return (await project.run()).comparisons[0];
  };
  await verdictWith(4);
  expect((await verdictWith(4)).change).toBeDefined();
  expect((await verdictWith(2)).verdict).toBe('incomparable');
});
