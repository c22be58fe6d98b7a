import { expect, test } from 'vitest';
import { benchmarkOf, Project, summaryOf } from '../../../support/project.ts';

const GROWTH = 'server_memory_growth';

/** Each request leaves far more garbage than it keeps. */
const server = (work) => `const kept = [];
require('node:http').createServer((request, response) => {
  const garbage = new Array(50_000).fill(1);
  ${work}
  response.end(String(garbage.length));
}).listen(process.env.PORT, '127.0.0.1');
`;
const LEAK = 'kept.push(new Array(25_000).fill(1));';

const config = (rules) => ({
  server: { run: 'node server.js' },
  rounds: 1,
  benchmarks: { orders: { http: '/', warmup: 0, iterations: 5, budget: '1s', ...rules } },
});

function changing(from, to) {
  const project = Project.withConfig(config({ gate: { [GROWTH]: null } }), { 'server.js': server(from) });
  const base = project.commit();
  project.commit({ 'server.js': server(to) });
  return { project, base };
}

test('a leak fails the job, with its size', async () => {
  const { project, base } = changing('', LEAK);
  const { report, exitCode } = await project.report(['run', '--against', base]);
  const row = report.comparisons.find(({ metric }) => metric === GROWTH);
  expect([exitCode, row]).toMatchObject([1, { verdict: 'regressed', method: 'soak', unit: 'B' }]);
  expect(Math.abs(row.head - row.base - 200_000)).toBeLessThan(50_000);
  expect(benchmarkOf(report, 'orders').notes.join()).toContain('The server still grew by');
});

test('the head is soaked when its benchmark fails on the base', async () => {
  const { project, base } = changing('response.statusCode = 404;', LEAK);
  const report = await project.run({ against: base });
  expect(report.comparisons).toMatchObject([{ metric: GROWTH, verdict: 'new' }]);
  expect(summaryOf(report, 'orders').n).toBe(5);
});

test("a service's leak breaks a limit without a base, behind a server that bears one request at a time", async () => {
  const relay = `let isBusy = false;
require('node:http').createServer(async (request, response) => {
  if (isBusy) return response.writeHead(429).end();
  isBusy = true;
  const text = await (await fetch('http://127.0.0.1:' + process.env.PRICING_PORT)).text();
  isBusy = false;
  response.end(text);
}).listen(process.env.PORT, '127.0.0.1');`;
  const project = Project.withConfig(
    { ...config({ limits: `${GROWTH} < 100kB` }), services: { pricing: { run: 'node pricing.js', ready: '/' } } },
    { 'server.js': relay, 'pricing.js': server(LEAK) },
  );
  const report = await project.run();
  expect(summaryOf(report, 'orders', 'pricing_memory_growth').p50).toBeGreaterThan(100_000);
  expect(report.limits).toMatchObject([{ passed: false }]);
  expect(benchmarkOf(report, 'orders').notes.join()).toMatch(/The service `pricing` still grew by [12]\d\d kB/);
});
