import { expect, test } from 'vitest';
import { AS_FOR_USERS } from '../../../support/profiles.ts';
import { benchmarkOf, Project, summaryOf } from '../../../support/project.ts';

const GROWTH = 'server_memory_growth';

/** Each request leaves more garbage than it keeps. */
const server = (work) => `const kept = [];
function remember() { kept.push(new Array(50_000).fill(1)); }
if (process.env.NODE_OPTIONS?.includes('pacenote-heap')) require('node:fs').appendFileSync(process.env.LAUNCHES, '.');
require('node:http').createServer((request, response) => {
  const garbage = new Array(100_000).fill(1);
  ${work}
  response.end(String(garbage.length));
}).listen(process.env.PORT, '127.0.0.1');
`;
const LEAK = 'remember();';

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

test('a leak fails the job, with its size, and one profiled launch of each side names its function', async () => {
  const { project, base } = changing('', LEAK);
  const env = { ...AS_FOR_USERS, LAUNCHES: project.path('launches') };
  const { report, exitCode } = await project.report(['run', '--against', base], env);
  const row = report.comparisons.find(({ metric }) => metric === GROWTH);
  expect([exitCode, row]).toMatchObject([1, { verdict: 'regressed', method: 'soak', unit: 'B' }]);
  expect(Math.abs(row.head - row.base - 400_000)).toBeLessThan(100_000);
  expect(benchmarkOf(report, 'orders').notes.join()).toContain('The server still grew by');
  const profile = report.profiles?.find(({ measure }) => measure === 'retained');
  expect(profile, report.notes.join()).toMatchObject({ per: 'request', repeats: 6, finding: 'functions' });
  const named = profile.functions.filter(({ standsOut }) => standsOut);
  expect(named.map(({ name, head }) => [name, head / 400_000])).toEqual([['remember', expect.closeTo(1, 0)]]);
  expect(project.read('launches')).toBe('..');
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
    { ...config({ limits: `${GROWTH} < 200kB` }), services: { pricing: { run: 'node pricing.js', ready: '/' } } },
    { 'server.js': relay, 'pricing.js': server(LEAK) },
  );
  const report = await project.run();
  expect(summaryOf(report, 'orders', 'pricing_memory_growth').p50).toBeGreaterThan(200_000);
  expect(report.limits).toMatchObject([{ passed: false }]);
  expect(benchmarkOf(report, 'orders').notes.join()).toMatch(/The service `pricing` still grew by [2-5]\d\d kB/);
});
