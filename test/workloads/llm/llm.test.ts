import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { resultOf, runAgainst } from '../../support/llm.ts';
import { llmServer, NATURAL_LENGTH } from '../../support/llm-servers.ts';
import { Project, ROOT } from '../../support/project.ts';

const EXACT = { 'prompt-tokens': 40, 'output-tokens': 10 };
const CAPPED = { 'prompt-tokens': 40, 'max-output-tokens': 10 };
const fieldsOf = ({ body }) =>
  Object.keys(body).filter((name) => !/^(model|messages|prompt|stream.*|max_tokens|temperature|seed)$/.test(name));

describe('dialects', () => {
  test.each([
    ['vllm', 'vLLM', ['cache_salt', 'ignore_eos']],
    ['sglang', 'SGLang', ['cache_salt', 'ignore_eos', 'min_tokens']],
  ])('%s is detected, and gives exact counts through both APIs', async (kind, title, fields) => {
    const server = await llmServer(kind, { tokenMs: 10 });
    const { exitCode, all, of } = await runAgainst(server, {
      chat: { llm: EXACT, concurrency: 2 },
      completions: { llm: { ...EXACT, api: 'completions' }, concurrency: 2 },
      capped: { llm: CAPPED, concurrency: 2 },
    });
    expect(exitCode, all).toBe(0);
    for (const api of ['chat', 'completions']) {
      expect(of(api).details).toEqual({
        answerHashes: expect.any(Object),
        server: title,
        model: 'tiny',
        api,
        served: { model: 'tiny' },
        sampling: { temperature: 0, seed: 0 },
      });
      expect(of(api).has).toMatchObject({
        prompt_tokens: { n: 4, min: 40, max: 40 },
        output_tokens: { min: 10, max: 10 },
      });
      expect(of(api).has.truncated).toBeUndefined();
    }
    expect(of('capped').has).toMatchObject({ output_tokens: { max: NATURAL_LENGTH }, stopped: { p50: 1 } });
    expect(fieldsOf(server.jobs[1])).toEqual(fields);
    expect(fieldsOf(server.jobs.at(-1))).toEqual(fields.filter((name) => name === 'cache_salt'));
    const salts = server.jobs.flatMap(({ body }) => body.cache_salt ?? []);
    expect(new Set(salts).size).toBe(salts.length);
  });

  test('vLLM gives an exact length while it decodes speculatively', async () => {
    const message = 'The min_tokens, min_p, and logit_bias sampling parameters are not yet supported.';
    const alter = ({ body, response }) => body.min_tokens > 1 && response.writeHead(400).end(message);
    const { of } = await runAgainst(await llmServer('vllm', { alter }), { a: { llm: EXACT } });
    expect(of('a').has.output_tokens).toMatchObject({ min: 10, max: 10 });
  });

  test('a server without usage has no token metrics, and says so', async () => {
    const server = await llmServer('vllm', { alter: ({ body }) => void delete body.stream_options });
    const { exitCode, of } = await runAgainst(server, { a: { llm: { ...EXACT, goodput: { tpot: '1s' } } } });
    expect(exitCode).toBe(0);
    expect(Object.keys(of('a').has)).toEqual(['latency', 'ttft', 'itl', 'throughput', 'events', 'bytes', 'succeeded']);
    expect(of('a').said).toMatch(/no usage for 4 of 4 answers.*"output-tokens" could not be checked/);
  });

  test('Ollama measures a cap, and fails an exact length with advice', async () => {
    const server = await llmServer('ollama', { tokenMs: 0 });
    const { exitCode, of } = await runAgainst(server, {
      chat: { llm: CAPPED },
      completions: { llm: { ...CAPPED, api: 'completions' } },
      exact: { llm: EXACT, 'allow-failures': '100%' },
    });
    expect(exitCode).toBe(3);
    expect(of('chat').details.server).toBe('Ollama');
    for (const api of ['chat', 'completions']) expect(of(api).has.prompt_tokens).toMatchObject({ min: 40, max: 40 });
    expect(of('completions').has.output_tokens.min).toBe(NATURAL_LENGTH);
    expect(of('exact').error).toMatch(/gave 6 tokens where 10 were asked for. Ollama cannot ban.*"max-output-tokens"/);
    expect(server.jobs.flatMap(fieldsOf)).toEqual([]);
  });

  test('any other server gets only standard fields, unless a length is forced', async () => {
    const server = await llmServer('vllm', {
      routes: { 'GET /v1/models': () => ({ data: [{ id: 'tiny', owned_by: 'me' }] }) },
    });
    const { of } = await runAgainst(server, { capped: { llm: CAPPED }, exact: { llm: EXACT } }, { iterations: 1 });
    expect(of('capped').details.server).toBe('an OpenAI-compatible server');
    expect(of('capped').said).toContain('The server cannot tokenize');
    expect(of('exact').has.output_tokens.p50).toBe(10);
    expect(server.jobs.map(fieldsOf)).toEqual([[], ['ignore_eos', 'min_tokens']]);
  });

  test('the config overrides detection, the model and fields, and a URL may end in /v1', async () => {
    const routes = { 'GET /v1/models': () => ({ data: [{ id: 'one', owned_by: 'proxy' }, { id: 'two' }] }) };
    const server = await llmServer('vllm', { routes });
    const llm = { ...EXACT, model: 'two', 'extra-body': { top_k: 3, cache_salt: null } };
    const { of } = await runAgainst(
      { url: `${server.url}/v1` },
      { named: { llm }, unnamed: { llm: EXACT } },
      { server: { dialect: 'vllm', metrics: '/metrics' } },
    );
    expect(of('named').details.timeline.series).toHaveLength(4);
    expect(of('named').details).toMatchObject({ server: 'vLLM', model: 'two' });
    expect(fieldsOf(server.jobs[0])).toEqual(['ignore_eos', 'top_k']);
    expect(of('unnamed').error).toContain('several models (one, two). Name one in "llm.model"');
  });
});

test('a request has a seed and temperature 0, unless the config says otherwise', async () => {
  const server = await llmServer('plain');
  const extra = (fields) => ({ llm: { ...CAPPED, seed: 7, 'extra-body': fields } });
  const { of } = await runAgainst(
    server,
    { usual: { llm: CAPPED }, warm: extra({ temperature: 0.7 }), own: extra({ temperature: null, seed: null }) },
    { iterations: 1 },
  );
  const expected = [{ temperature: 0, seed: 0 }, { temperature: 0.7, seed: 7 }, {}];
  expect(server.jobs.map(({ body: { temperature, seed } }) => ({ temperature, seed }))).toEqual(expected);
  expect(['usual', 'warm', 'own'].map((name) => of(name).details.sampling)).toEqual(expected);
});

test('a series that was stored with no seed goes on like any other', async () => {
  const { report, project } = await runAgainst(await llmServer('vllm'), { a: { llm: CAPPED } });
  // The id that the first release gave this config.
  expect(report.run.benchmarks[0].workload).toBe('7b1a4856da2e');
  const old = structuredClone(report.run);
  delete old.benchmarks[0].details.sampling;
  project.write({ 'old.json': old, 'new.json': report.run });
  const compared = async (base) => (await project.report(['compare', base, 'new.json'])).report;
  const { comparisons, notes } = await compared('old.json');
  expect(comparisons.map(({ base }) => typeof base)).toEqual(Array(4).fill('number'));
  expect(notes).toEqual((await compared('new.json')).notes);
});

test('each metric follows its formula', async () => {
  const server = await llmServer('vllm', { tokenMs: 40 });
  const { of } = await runAgainst(server, { a: { llm: { ...EXACT, goodput: { latency: '1m' } }, iterations: 1 } });
  const value = Object.fromEntries(Object.entries(of('a').has).map(([name, { mean }]) => [name, mean]));
  const seconds = 1 / value.throughput;
  expect(seconds).toBeGreaterThanOrEqual(value.latency);
  expect(of('a').has.itl.n).toBe(9);
  expect(value.itl * 9).toBeLessThanOrEqual(value.latency - value.ttft + 1e-8);
  expect(value).toMatchObject({
    tpot: expect.closeTo(value.itl, 8),
    prefill_rate: expect.closeTo(40 / value.ttft),
    decode_rate: expect.closeTo(1 / value.tpot),
    output_throughput: expect.closeTo(10 / seconds),
    total_throughput: expect.closeTo(50 / seconds),
    goodput: value.throughput,
    total_tokens: 50,
    events: 13,
    succeeded: 1,
  });
  expect(of('a').said).toContain('One request at a time against a server that batches says nothing of batching.');
});

test('a rate at which no two requests meet says nothing of batching', async () => {
  let release = () => {};
  const both = new Promise((resolve) => {
    release = resolve;
  });
  const server = await llmServer('vllm', { hold: ({ number }) => (number === 2 ? both : number === 3 && release()) });
  const { of } = await runAgainst(server, {
    lone: { llm: EXACT, rate: '100/s', iterations: 1 },
    met: { llm: EXACT, rate: '100/s', iterations: 2 },
  });
  expect(of('lone').said).toContain('says nothing of batching. Raise "rate"');
  expect(of('met').said).not.toContain('batching');
});

test('shares and goodput count the right requests, and can be limited', async () => {
  const alter = (job) => {
    if (job.number % 5 === 0) return job.response.writeHead(500).end();
    if (job.number % 5 > 1) job.reason = 'length';
    job.usage.prompt_tokens_details = { cached_tokens: 10 };
  };
  const { exitCode, report, of } = await runAgainst(await llmServer('vllm', { alter }), {
    a: {
      llm: { ...CAPPED, goodput: { latency: '1ns' } },
      iterations: 10,
      concurrency: 2,
      'allow-failures': '20%',
      limits: ['truncated < 80%', 'stopped > 30%'],
    },
  });
  expect(of('a').has).toMatchObject({
    succeeded: { p50: 0.8 },
    truncated: { p50: 0.75 },
    stopped: { p50: 0.25 },
    goodput: { p50: 0 },
    latency: { n: 8 },
  });
  expect([exitCode, ...report.limits.map(({ passed }) => passed)]).toEqual([1, true, false]);
  expect(of('a').said).toContain('25% of the prompt tokens (80 of 320) from its prompt cache');
  expect(of('a').said).not.toContain('batching');
  expect(report.comparisons.map(({ metric }) => metric)).toEqual(['latency', 'ttft', 'tpot', 'output_throughput']);
});

test("the server's counters and gauges are kept as a timeline of the measured requests", async () => {
  const sawAll = () => server.asked.filter(({ url, running }) => url === '/metrics' && running === 4).length > 1;
  const hold = async ({ number }) => {
    // Until a second sample, which shows that the first was read.
    while (number > 1 && !sawAll()) await sleep(10);
  };
  const server = await llmServer('vllm', { hold });
  const { of } = await runAgainst(
    server,
    { a: { llm: EXACT, concurrency: 4, warmup: 1 } },
    { server: { metrics: '/metrics' } },
  );
  const { times, series } = of('a').details.timeline;
  const byName = Object.fromEntries(series.map((entry) => [entry.name.replace(/^vllm:|\{.*/g, ''), entry]));
  expect(Object.keys(byName).sort()).toEqual([
    'cache_config_info',
    'generation_tokens_total',
    'num_requests_running',
    'num_requests_waiting',
  ]);
  expect(times).toEqual([0, ...times.slice(1).sort((a, b) => a - b)]);
  const { type, values } = byName.generation_tokens_total;
  expect([type, values.length, values[0], values.at(-1)]).toEqual(['counter', times.length, 10, 50]);
  expect(byName.num_requests_running.type).toBe('gauge');
  expect(Math.max(...byName.num_requests_running.values)).toBe(4);
});

test('metrics that cannot be read give a note, and the numbers stay', async () => {
  const { of } = await runAgainst(
    await llmServer('plain'),
    { a: { llm: CAPPED } },
    { server: { metrics: '/metrics' } },
  );
  expect(of('a').said).toContain('"server.metrics" could not be read: it answered with status 404');
  expect([of('a').has.latency.n, of('a').details.timeline]).toEqual([4, undefined]);
});

test('keys are sent, and reach no output', async () => {
  const alter = ({ body, response, headers }) =>
    body.echo && response.writeHead(400).end(JSON.stringify([headers, body.echo]));
  const server = await llmServer('vllm', { key: 'hush-one-111', alter });
  const llm = { ...EXACT, 'api-key': '$MINE', headers: { 'X-Token': 'hush-two-222' } };
  const { of, all, project } = await runAgainst(
    server,
    {
      good: { llm },
      echoed: { llm: { ...llm, 'extra-body': { echo: { secret: 'hush-three-333' } } } },
      keyless: { llm: EXACT },
    },
    { env: { MINE: 'hush-one-111' } },
  );
  expect(of('good').state).toBe('ok');
  expect(of('echoed').error).toContain('"x-token":"***"');
  expect(of('keyless').error).toContain('Set "llm.api-key"');
  const files = readdirSync(project.path('pacenote-results')).map((name) => project.read(`pacenote-results/${name}`));
  expect([all, ...files].join()).not.toContain('hush');
});

test('what is asked of the server names the workload, and counts and keys do not', async () => {
  const server = await llmServer('vllm', { tokenMs: 0 });
  const cohort = { slots: 2 };
  const different = [
    { llm: EXACT },
    { llm: CAPPED },
    { llm: { ...EXACT, 'prompt-tokens': 41 } },
    { llm: { ...EXACT, seed: 1 } },
    { llm: { ...EXACT, 'extra-body': { top_k: 1 } } },
    { llm: EXACT, rate: '500/s' },
    { llm: EXACT, rate: '500/s', arrivals: 'poisson' },
    { llm: EXACT, cohort },
    { llm: EXACT, cohort: { ...cohort, jobs: 3 } },
  ];
  const same = { llm: { ...EXACT, 'api-key': 'rotated-key' }, iterations: 2 };
  const { report } = await runAgainst(server, { ...[...different, same] }, { iterations: 1 });
  const ids = report.run.benchmarks.map(({ workload }) => workload);
  expect([new Set(ids).size, ids.at(-1)]).toEqual([different.length, ids[0]]);
});

test('the vLLM example runs against the stand-in', async () => {
  const server = await llmServer('vllm', { slots: 64, tokenMs: 0 });
  const project = new Project();
  cpSync(join(ROOT, 'examples/vllm'), project.folder, { recursive: true });
  const config = parse(project.read('pacenote.yml'));
  project.write({ 'pacenote.yml': { ...config, server: { ...config.server, run: undefined, url: server.url } } });
  const { exitCode, all, report } = await project.report(['run', '--warmup', '0']);
  expect(exitCode, all).toBe(0);
  expect(resultOf(report, 'fixed-batch').details).toMatchObject({ jobs: 8, waves: 1 });
  expect(report.run.benchmarks.slice(1).map(({ name }) => name)).toEqual(
    [1, 4, 16, 64].map((level) => `sweep/concurrency=${level}`),
  );
});
