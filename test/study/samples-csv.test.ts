import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { Samples } from '../../src/recording/samples.ts';
import { change } from '../support/change.ts';
import { runAgainst } from '../support/llm.ts';
import { llmServer } from '../support/llm-servers.ts';
import { serve } from '../support/loopback.ts';
import { Project } from '../support/project.ts';

const rowsOf = (project) => parse(project.read('pacenote-results/samples.csv'), { columns: true, cast: true });

test("one request's rows share its number and its start, over rounds and past failures", async () => {
  let count = 0;
  // Each size is its own, and every third request needs a new connection.
  const { url } = await serve((_, response) => {
    response.writeHead(++count === 5 ? 500 : 200, { connection: count % 3 === 0 ? 'close' : 'keep-alive' });
    response.end('x'.repeat(1000 * count));
  });
  const benchmarks = { a: { http: '/', warmup: 0, iterations: 6, 'allow-failures': '20%' } };
  const project = Project.withConfig({ server: { url }, rounds: 2, benchmarks });
  await project.run();
  const rows = rowsOf(project);
  expect(Object.keys(rows[0]).join()).toBe('benchmark,metric,unit,side,round,value,request,start');
  const requests = [];
  for (const { request, metric, value, start } of rows.filter(({ request }) => request !== '')) {
    requests[request - 1] ??= { start };
    expect(start).toBe(requests[request - 1].start);
    requests[request - 1][metric] = value;
  }
  const served = ({ bytes_received }) => Math.floor(bytes_received / 1000);
  expect(requests.map(served)).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12]);
  expect(requests.filter((request) => 'connect' in request).map(served)).toEqual([1, 4, 7, 10]);
  expect(requests[0].start).toBe(0);
  for (const [index, { start }] of requests.slice(1).entries())
    expect(start).toBeGreaterThan(requests[index].start + requests[index].latency - 2e-6);
  expect(rows.find(({ metric }) => metric === 'throughput')).toMatchObject({ request: '', start: '' });
});

test('the steps of a scenario have the number of their pass, also after one that failed', async () => {
  const { url } = await serve(({ url: path }, response) => {
    const [, step, pass] = path.split('/');
    response.writeHead(step === 'pay' && pass === '2' ? 500 : 200).end('x'.repeat(1000 * Number(pass || 0)));
  });
  const steps = { pick: { http: '/pick/{{ counter }}' }, pay: { http: '/pay/{{ counter }}' } };
  const benchmarks = { a: { steps, warmup: 0, iterations: 3, 'allow-failures': '40%' } };
  const project = Project.withConfig({ server: { url }, rounds: 2, benchmarks });
  await project.run();
  const sizes = rowsOf(project).filter(({ metric }) => metric === 'bytes_received');
  const [whole, pick, pay] = ['a', 'a/pick', 'a/pay'].map((name) => sizes.filter((row) => row.benchmark === name));
  const passes = (rows) => rows.map(({ request, value }) => `${request}:${Math.floor(value / 1000)}`).join(' ');
  expect([whole, pick, pay].map(passes)).toEqual(['1:2 3:6 4:2 6:6', '1:1 2:2 3:3 4:1 5:2 6:3', '1:1 3:3 4:1 6:3']);
  expect(whole[1].start).toBe(pick[2].start);
  expect(pay[1].start).toBeGreaterThan(pick[2].start);
});

test('the commands of two sides are on one clock', async () => {
  const { project } = change({ benchmarks: { a: { command: 'true', iterations: 4 } } });
  await project.run({ against: 'main' });
  const runs = rowsOf(project).filter(({ metric }) => metric === 'latency');
  expect(runs.toSorted((a, b) => a.start - b.start).map(({ request }) => request)).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
});

test('values keep their requests when they have moved to disk', () => {
  const requests = Array.from({ length: 100_000 }, (_, index) => (index < 40_000 ? index : 2 * index));
  const [samples, starts] = [new Samples(), new Samples()];
  for (const request of requests) samples.push(1, request);
  for (let request = 0; request < 200_000; request++) starts.push(-request);
  const [next, startAt] = [samples.requestReader(), starts.reader()];
  expect(requests.filter((request) => startAt(next()) !== -request)).toEqual([]);
});

test("each gap of a stream has its request's number and start", async () => {
  const llm = { 'output-tokens': 5 };
  const { project } = await runAgainst(await llmServer('vllm', { tokenMs: 0 }), {
    chat: { llm, warmup: 0, iterations: 3 },
  });
  const cellsOf = (name) =>
    rowsOf(project).flatMap(({ metric, request, start }) => (metric === name ? [[request, start]] : []));
  expect(cellsOf('latency').map(([request]) => request)).toEqual([1, 2, 3]);
  expect(cellsOf('itl')).toEqual(cellsOf('latency').flatMap((cells) => Array(4).fill(cells)));
});
