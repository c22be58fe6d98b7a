import { expect, onTestFinished, test } from 'vitest';
import { change } from '../support/change.ts';
import { resultOf } from '../support/llm.ts';
import { llmServer } from '../support/llm-servers.ts';
import { serve } from '../support/loopback.ts';
import { SERVER, summaryOf } from '../support/project.ts';

/** Gives a function that moves Pacenote's clock forward, so that a model can take minutes to load. */
function clock() {
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + 1000 * skipped;
  onTestFinished(() => delete performance.now);
  return (seconds) => {
    skipped += seconds;
  };
}

/** Each side's server is ready after that side's number of seconds. */
async function compareStarts(seconds, budget) {
  const skip = clock();
  const { url } = await serve((request, response) => {
    skip(seconds[request.url.slice(1)]);
    response.end();
  });
  const server = { run: `${SERVER} $PORT`, ready: `${url}/$SIDE`, costly: false };
  const benchmarks = { a: { http: '/fast', iterations: 1, gate: { server_start_time: '20%' } } };
  const { project } = change({ env: { SIDE: '$PACENOTE_SIDE' }, server, budget, benchmarks });
  const messages = [];
  const report = await project.run({ against: 'main', onEvent: ({ text }) => messages.push(text) });
  return { ...report.comparisons[0], report, said: messages.join('\n') };
}

test('a slow start is gated, and does not use up the budget', async () => {
  const { verdict, pairs, report, said } = await compareStarts({ base: 100, head: 200 }, '5m');
  const { n, min, max } = summaryOf(report, 'a', 'server_start_time');
  expect([verdict, pairs > 5, n, min >= 200, max < 230]).toEqual(['regressed', true, pairs, true, true]);
  expect(said).toMatch(/Estimated time left: \d+ min/);
});

test.each([
  ['in full when it is quick', 0.5, '5s'],
  ['for one second when it is slow', 100, '10s'],
])('a start counts %s', async (_, seconds, budget) => {
  expect((await compareStarts({ base: seconds, head: seconds }, budget)).pairs).toBe(5);
});

test.each([
  ['answers 503', 'vllm'],
  ['loads on demand', 'ollama'],
])('the wait for a model that %s is part of the start, and not of the budget', async (_, kind) => {
  const skip = clock();
  let isLoaded = false;
  const load = () => {
    if (!isLoaded) skip(100);
    isLoaded = true;
  };
  const routes = {
    'GET /launched': () => {
      isLoaded = false;
      return '';
    },
    'GET /api/ps': () => ({ models: isLoaded ? [{ name: 'tiny' }] : [] }),
    'GET /v1/models': ({ response }) => {
      if (kind === 'vllm' && !isLoaded) response.statusCode = 503;
      if (kind === 'vllm') load();
      return { data: [{ id: 'tiny' }] };
    },
  };
  const { port } = new URL((await llmServer(kind, { routes, alter: load, tokenMs: 0 })).url);
  const forward = `net.createServer((from) => from.on('error', () => {}).pipe(net.connect(${port}, '127.0.0.1').on('error', () => {})).pipe(from)).listen(process.env.PORT, '127.0.0.1')`;
  const server = { run: `"${process.execPath}" -e "${forward}"`, ready: '/launched', dialect: kind, costly: false };
  const llm = { dataset: 'prompts.txt', 'max-output-tokens': 1 };
  const benchmarks = { a: { llm, iterations: 1, gate: { server_start_time: '20%' } } };
  const { project } = change({ server, budget: '5m', benchmarks }, {}, { 'prompts.txt': 'hello' });
  const report = await project.run({ against: 'main' });
  const { min, max } = resultOf(report, 'a').has.server_start_time;
  expect([min >= 100, max < 130, report.comparisons[0].pairs > 5]).toEqual([true, true, true]);
});
