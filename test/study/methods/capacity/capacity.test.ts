// A busy machine can lower any answer, or make it a bound. So these assert only what holds on every machine.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { examples } from '../../../support/docs.ts';
import { llmServer } from '../../../support/llm-servers.ts';
import { Project, ROOT } from '../../../support/project.ts';
import { projectFor, recordingServer } from '../../../support/recording-server.ts';

const QUICK = { warmup: 0, duration: '100ms' };
const ONE_RATE = { 'min-rate': '100/s', 'max-rate': '100/s' };
const UP_TO_100 = { 'max-rate': '100/s' };
const answerOf = ({ metrics }) => metrics.find(({ name }) => name.startsWith('capacity')).summary.p50;

test('the recipe finds a rate that the example can take, and draws its curve', async () => {
  const project = new Project();
  cpSync(join(ROOT, 'examples/capacity'), project.folder, { recursive: true });
  const { code } = examples('yaml').find(({ heading }) => heading === 'Finding it');
  expect(project.read('pacenote.yml')).toContain(code);
  // A busy machine stalls for 50 ms at any rate. `npm run bench:capacity` runs the recipe as it is.
  const patient = `${code.replace('50ms', '500ms')}warmup: 0\nduration: 300ms\n`;
  const { exitCode, stdout } = await project.write({ 'pacenote.yml': patient }).pacenote(['run']);
  const [search] = project.json('pacenote-results/run.json').benchmarks;
  expect(exitCode).toBe(0);
  // Above this, the last of 300 ms of requests waits for over 500 ms.
  expect(answerOf(search)).toBeLessThan(275);
  const { curve } = search.details;
  expect(curve.find(({ rate, holds }) => rate === answerOf(search) && holds).values[0]).toBeLessThan(0.5);
  expect(curve.filter(({ rate, holds }) => !holds && rate <= 1.02 * answerOf(search)).length).toBeGreaterThanOrEqual(2);
  for (const text of [stdout, project.read('pacenote-results/report.md')])
    expect(text).toMatch(/latency p99 by rate[^┼]+target < 500 ms[^┼]+holds\n─+┼─+ capacity (at least )?[\d.]+\/s\n/);
});

test('no rate above max-rate is tried, and a limit is held against the answer', async () => {
  const benchmark = {
    http: '/',
    ...QUICK,
    capacity: { while: 'latency < 1m', ...UP_TO_100 },
    limits: 'capacity > 0.5/s',
  };
  const project = projectFor(await recordingServer(), benchmark);
  const report = await project.run();
  expect(report.limits).toMatchObject([{ passed: true }]);
  expect(project.read('pacenote-results/samples.csv')).toMatch(/^a,bytes_received,.*,0$/m);
  expect(Math.max(...report.run.benchmarks[0].details.curve.map(({ rate }) => rate))).toBeLessThanOrEqual(100);
});

test.each([
  [
    'no rate holds',
    () => ({}),
    /No rate holds. At the lowest that was tried, 100\/s, bytes_received.max was \d+ B, and must be < 10 B/,
  ],
  [
    'no request passes',
    () => ({ status: 404 }),
    /All 5 requests failed, with no load. The first cause: expected status 2xx, but got 404/,
  ],
])('when %s, the benchmark fails and says so', async (_, answer, message) => {
  const benchmark = { http: '/', ...QUICK, capacity: { while: 'bytes_received.max < 10B', ...ONE_RATE } };
  const { exitCode, all } = await projectFor(await recordingServer(answer), benchmark).pacenote(['run']);
  expect([exitCode, all]).toEqual([3, expect.stringMatching(message)]);
});

test('a failure ends a try early, and the next one waits until the server has recovered', async () => {
  // After the five lone requests it is down until it has been asked seven times more.
  const server = await recordingServer((_, { length }) => ({ status: length > 5 && length <= 12 ? 503 : 200 }));
  const benchmark = { http: '/', ...QUICK, capacity: { while: 'latency < 1m', ...UP_TO_100 } };
  const { curve } = (await projectFor(server, benchmark).run()).run.benchmarks[0].details;
  expect(curve[0]).toMatchObject({ holds: false, cause: 'failures' });
  expect(curve.slice(1).filter(({ failed }) => failed > 0)).toEqual([]);
});

test('a scenario is searched as a whole, and variants get the same rates in turn', async () => {
  const [one, two] = [await recordingServer(() => ({ id: 7 })), await recordingServer(() => ({ id: 8 }))];
  const steps = { get: { http: '/', save: { id: 'json.id' } }, show: { http: '/{{ id }}' } };
  const variants = { one: { server: { url: one.url } }, two: { server: { url: two.url } } };
  const benchmark = { steps, ...QUICK, capacity: { while: 'latency < 1m', ...UP_TO_100 } };
  const { report } = await projectFor(one, benchmark, {}, { variants, rounds: 1 }).report(['versus']);
  expect(report.variants.map(({ benchmarks }) => benchmarks.map(({ name }) => name))).toEqual([['a'], ['a']]);
  const [first, second] = report.variants.map(({ benchmarks }) => benchmarks[0].details.curve[0]);
  expect([first.rate, first.requests]).toEqual([second.rate, 30]);
  expect(two.urls().filter((url) => url === '/8').length * 2).toBe(two.requests.length);
});

test('the recipe for llm is searched by first-token time and time per token', async () => {
  const { url } = await llmServer('vllm', { slots: 64 });
  const { code } = examples('yaml').findLast(({ heading }) => heading === 'Finding it');
  const config = code.replace('http://127.0.0.1:8000', url).replace('64', '8').replace('] }', '], max-rate: 60/s }');
  const report = await Project.withConfig(`${config}duration: 100ms\n`).run();
  const [chat] = report.run.benchmarks;
  expect(chat.error).toBeUndefined();
  expect(chat.details.conditions.map(({ metric }) => metric)).toEqual(['ttft', 'tpot']);
  const { values } = chat.details.curve.find(({ holds }) => holds);
  expect([values[0] < 0.5, values[1] < 0.03]).toEqual([true, true]);
});
