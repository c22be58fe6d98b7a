import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { benchmarkOf, Project, summaryOf } from '../../../support/project.ts';

/** Asks the service for some prices. The buyer's name is data, which the code does not hold. */
const api = (count) => `const http = require('node:http');
const ask = (path) => new Promise((done) => http.get(process.env.PRICES + path, (r) => r.resume().on('end', done)));
http.createServer(async (request, response) => {
  for (let id = 0; id < ${count}; id++) await ask('/buyers/' + process.env.BUYER + '/prices/' + id + '?key=hunter22');
  response.end();
}).listen(process.env.PORT, '127.0.0.1');`;

/** Stands where a CI job's service container would. */
async function container() {
  const server = createServer((_, response) => response.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

async function projectWith(benchmark, { protocol = 'http', ...top } = {}) {
  const port = await container();
  const project = Project.withConfig(
    {
      services: { 'price-list': { url: '$PRICES', protocol } },
      server: { run: `"${process.execPath}" api.js` },
      benchmarks: { shop: { http: '/', iterations: 5, warmup: 1, ...benchmark } },
      ...top,
    },
    { 'api.js': api(1), 'buyers.csv': 'annabel' },
  );
  project.commit();
  return { project, port, env: { PRICES: `http://127.0.0.1:${port}`, BUYER: 'annabel' } };
}

test('a gate on the calls to a service behind "url" fails, and the comment names the route without its values', async () => {
  const { project, env } = await projectWith({ gate: { price_list_calls: '0%' } }, { rounds: 3 });
  project.commit({ 'api.js': api(3) });
  const { exitCode, report } = await project.report(['run', '--against', 'HEAD~1'], env);
  expect(exitCode).toBe(1);
  expect(report.comparisons[0]).toMatchObject({ metric: 'price_list_calls', base: 1, head: 3, verdict: 'regressed' });
  const line = '`GET /buyers/*/prices/*` to `price-list`: 1 → 3 calls a request, +';
  expect(project.read('pacenote-results/report.md')).toContain(line);
  expect(JSON.stringify(report)).not.toMatch(/annabel|hunter22/);
  expect((await project.pacenote(['publish', 'pacenote-results/report.json'])).stdout).toContain('1 → 3 calls');
});

test('a limit on calls is broken, and not kept at zero, when the server reaches the service past the relay', async () => {
  const { project, port, env } = await projectWith({ limits: ['price_list_calls <= 5'] });
  expect((await project.run({ env })).limits).toMatchObject([{ value: 1, passed: true }]);
  project.write({ 'api.js': api(9).replace('process.env.PRICES', `'http://127.0.0.1:${port}'`) });
  const { report } = await project.report(['run', '--no-confirm'], env);
  expect(report.limits).toMatchObject([{ value: null, passed: false }]);
  expect(benchmarkOf(report, 'shop').notes.join()).toContain('nothing called it through its relay');
});

test('traffic of another protocol is passed on uncounted, and the timed results stand', async () => {
  const { project, env } = await projectWith({}, { protocol: 'redis' });
  const { exitCode, report } = await project.report(['run'], env);
  expect([exitCode, summaryOf(report, 'shop').n, summaryOf(report, 'shop', 'price_list_calls')]).toEqual([
    0,
    5,
    undefined,
  ]);
  expect(benchmarkOf(report, 'shop').notes.join()).toContain('encrypted, or not of its "protocol"');
});
