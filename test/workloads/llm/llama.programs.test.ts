import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { resultOf } from '../../support/llm.ts';
import { pathWith } from '../../support/programs.ts';
import { Project, ROOT } from '../../support/project.ts';
import { writeModel } from '../../support/tiny-model.ts';

const ENV = { ...pathWith('llama'), MODEL: 'tiny.gguf', LLAMA_ARG_THREADS: '1', LLAMA_OFFLINE: '1' };

function llamaProject(benchmarks, flags = '-np 4 -c 1024') {
  const run = `llama-server -m tiny.gguf --host 127.0.0.1 --port $PORT ${flags} --metrics --offline`;
  const config = { server: { run, metrics: '/metrics' }, benchmarks };
  return writeModel(Project.withConfig(config, { '.gitignore': '*.gguf' }), 1, 64);
}

function growthOf({ details }, name) {
  const { values } = details.timeline.series.find((series) => series.name === `llamacpp:${name}`);
  return values.at(-1) - values[0];
}

test("hundreds of requests at concurrency 4 all pass, and token counts equal the server's own counters", async () => {
  const load = { concurrency: 4, iterations: 500, warmup: 4 };
  const completion = { prompt: 'a', max_tokens: 2 };
  const { exitCode, all, report } = await llamaProject({
    chat: { llm: { 'prompt-tokens': 48, 'output-tokens': 8 }, ...load },
    completions: {
      llm: { api: 'completions', 'prompt-tokens': 20, 'max-output-tokens': 4 },
      rate: '50/s',
      iterations: 25,
      warmup: 0,
    },
    streamed: { http: { path: '/v1/completions', body: { ...completion, stream: true } }, ...load },
    whole: { http: { path: '/v1/completions', body: completion }, ...load },
  }).report(['run'], ENV);
  expect(exitCode, all).toBe(0);
  for (const [name, count, prompt] of [
    ['chat', 500, 48],
    ['completions', 25, 20],
  ]) {
    const result = resultOf(report, name);
    expect(result.details.server).toBe('llama.cpp');
    expect(result.has.prompt_tokens).toMatchObject({ n: count, min: prompt, max: prompt });
    expect(result.has.total_prompt_tokens.p50).toBe(growthOf(result, 'prompt_tokens_total'));
    expect(result.has.total_output_tokens.p50).toBe(growthOf(result, 'tokens_predicted_total'));
    expect(result.said).not.toContain('cache');
  }
  expect(resultOf(report, 'chat').has.total_output_tokens.p50).toBe(4000);
  expect(resultOf(report, 'chat').details.served).toEqual({
    model: 'tiny.gguf',
    'parameter count': expect.stringMatching(/^\d+$/),
    'size in bytes': expect.stringMatching(/^\d+$/),
    build: expect.stringMatching(/^b\d+/),
  });
  expect(resultOf(report, 'streamed').has).toMatchObject({ latency: { n: 500 }, connect: { n: 500 } });
  // The server ends a connection at its hundredth request.
  const { latency, connect } = resultOf(report, 'whole').has;
  expect([latency.n, connect.n > 4, connect.n < 10]).toEqual([500, true, true]);
});

test('8 jobs on 4 slots pass in 2 waves, and a cohort that cannot fit is refused', async () => {
  const project = llamaProject(
    {
      full: { llm: { 'output-tokens': 24, 'api-key': 'sk-very-hush' }, cohort: { jobs: 8 } },
      large: {
        llm: { 'prompt-tokens': 233, 'output-tokens': 24, 'api-key': 'sk-very-hush' },
        cohort: { jobs: 8, slots: 4 },
      },
    },
    '-np 4 -c 1024 --api-key sk-very-hush',
  );
  const { exitCode, stdout, all } = await project.pacenote(['run'], ENV);
  const report = project.json('pacenote-results/report.json');
  const full = resultOf(report, 'full');
  expect(full.details).toMatchObject({
    jobs: 8,
    slots: 4,
    overflow: 4,
    waves: 2,
    engineContext: 1024,
    jobContext: 256,
    promptTokens: 232,
  });
  expect([growthOf(full, 'prompt_tokens_total'), growthOf(full, 'tokens_predicted_total')]).toEqual([8 * 232, 8 * 24]);
  expect(stdout).toMatch(
    /full: cohort PASS[\s\S]*Server's rates: prefill [\d,.]+ tokens\/s, decode [\s\S]*Launch: llama-server .* --api-key \*\*\*/,
  );
  expect(all).not.toContain('hush');
  expect(resultOf(report, 'large').error).toContain('need 257, and it has 256');
  expect(exitCode).toBe(3);
});

test('slots that share one context divide it, and cache hits are noted', async () => {
  const { report } = await llamaProject(
    {
      shared: { llm: { 'output-tokens': 24 }, cohort: { jobs: 8 } },
      cached: { llm: { 'prompt-tokens': 32, 'output-tokens': 2, 'extra-body': { cache_prompt: true } } },
    },
    // It ignores this flag while it chooses the number of slots itself.
    '-c 1024 --no-kv-unified',
  ).report(['run'], ENV);
  expect(resultOf(report, 'shared')).toMatchObject({
    state: 'ok',
    details: { slots: 4, engineContext: 1024, jobContext: 256 },
  });
  expect(resultOf(report, 'cached').said).toMatch(/from its prompt cache[\s\S]*with 4 slots says nothing of batching/);
});

test('where the launch hides its flags, the context is given with its assumption', async () => {
  const project = llamaProject({ batch: { llm: { 'output-tokens': 8 }, cohort: {} } });
  const config = parse(project.read('pacenote.yml'));
  project.write({ 'serve.sh': config.server.run, 'pacenote.yml': { ...config, server: { run: 'sh serve.sh' } } });
  const batch = resultOf((await project.report(['run'], ENV)).report, 'batch');
  expect(batch.details.engineContext).toBe(1024);
  expect(batch.said).toContain('set "cohort.context" to 256');
});

test('a model with three times the layers has regressed against the stored baseline', async () => {
  // Load on the machine during the first run can triple its times too, but not its CPU time.
  const gate = { server_cpu_time: null };
  const project = llamaProject({ chat: { llm: { 'prompt-tokens': 64, 'output-tokens': 16 }, concurrency: 4, gate } });
  project.commit();
  expect((await writeModel(project, 4, 256).report(['run'], ENV)).report.verdict).toBe('new');
  const { exitCode, report } = await writeModel(project, 12, 256).report(['run'], ENV);
  expect([exitCode, report.verdict, report.baseline.runs]).toEqual([1, 'regressed', 1]);
  expect(report.comparisons[0]).toMatchObject({ metric: 'server_cpu_time', verdict: 'regressed' });
});

test('the llama.cpp example runs', async () => {
  const project = new Project();
  cpSync(join(ROOT, 'examples/llama-cpp'), project.folder, { recursive: true });
  const { exitCode, all, report } = await writeModel(project, 1, 64).report(['run'], ENV);
  expect(exitCode, all).toBe(0);
  expect(report.run.benchmarks.map(({ name }) => name)).toEqual([
    'chat/concurrency=1',
    'chat/concurrency=4',
    'natural-stop',
    'overflow',
  ]);
  expect(resultOf(report, 'overflow').details.waves).toBe(2);
});

test('versus ranks two models, whose servers take turns', async () => {
  const run = 'llama-server -m $MODEL --host 127.0.0.1 --port $PORT -np 1 -c 256 -t 1 --offline';
  const project = Project.withConfig({
    server: { run, ready: '/health' },
    variants: { deep: { env: { MODEL: 'deep.gguf' } }, shallow: { env: { MODEL: 'tiny.gguf' } } },
    // It ends once the order is proved, so a busy machine only takes more rounds.
    budget: '5m',
    benchmarks: { chat: { llm: { 'prompt-tokens': 32, 'output-tokens': 16 }, iterations: 4, gate: { tpot: null } } },
  });
  await writeModel(project, 12, 256).exec('mv', ['tiny.gguf', 'deep.gguf']);
  const { exitCode, all, report } = await writeModel(project, 1, 64).report(['versus'], pathWith('llama'));
  expect(exitCode, all).toBe(0);
  expect(report.answers).toMatchObject([{ variant: 'shallow', differs: true, by: 'probabilities' }]);
  expect(report.rankings).toMatchObject([
    {
      metric: 'tpot',
      standings: [
        { variant: 'shallow', rank: 1 },
        { variant: 'deep', rank: 2 },
      ],
    },
  ]);
});
