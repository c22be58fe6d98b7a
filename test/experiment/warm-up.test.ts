import { expect, test } from 'vitest';
import { areWarmEarly } from '../../src/experiment/one-core/warm-early.ts';
import { canPin } from '../support/cores.ts';
import { Project, summaryOf } from '../support/project.ts';

/** Its requests get dearer, faster on each side in turn, so nothing gets a verdict. Its 11th round ends the run. Launch 0 is the watched one. */
const SERVER = `const { appendFileSync, readFileSync } = require('node:fs');
appendFileSync('launches', '.');
const [launch, isHead] = [readFileSync('launches').length - 1, process.env.PACENOTE_SIDE === 'head'];
const used = () => process.cpuUsage().user + process.cpuUsage().system;
let [count, due] = [0];
require('node:http').createServer((_, response) => {
  const isPinned = /Cpus_allowed_list:\\s*\\d+$/m.test(readFileSync('/proc/self/status', 'utf8'));
  if (isHead) appendFileSync('log', JSON.stringify({ launch, isPinned, at: Date.now() }) + '\\n');
  if (isHead && isPinned && launch === 11) process.exit(1);
  for (due = (due ?? used()) + 3000 + ++count * (launch % 2 == isHead ? 1000 : 100); used() < due; );
  setTimeout(() => response.end(), 40);
}).listen(process.env.PORT, '127.0.0.1');`;

test.runIf(canPin)(
  'servers that are warm early get short rounds for CPU time alone, and the whole warm-up for latency',
  async () => {
    const work = { http: '/', iterations: 1, gate: { server_cpu_time: '1%', latency: '0.01%' } };
    const config = { budget: '10m', server: { run: 'node server.cjs' }, benchmarks: { work } };
    const project = Project.withConfig(config, { 'server.cjs': SERVER });
    const against = project.commit();
    project.commit();
    await project.run({ against });
    const requests = project.read('log').trim().split('\n').map(JSON.parse);
    const unpinnedIn = (wanted) => requests.filter(({ launch, isPinned }) => launch === wanted && !isPinned);
    // The last of these is the timed request.
    for (const launch of [8, 11]) expect(unpinnedIn(launch).at(-1).at - unpinnedIn(launch)[0].at).toBeGreaterThan(500);
    // One request to each side takes at least 80 ms, so a quarter of a second holds at most four.
    for (const launch of [9, 10]) expect(unpinnedIn(launch).length).toBeOneOf([1, 2, 3, 4]);
  },
);

test.runIf(canPin)('a warm-up in step leaves the first rows and the time to connect for the measurement', async () => {
  const server = `require('node:http').createServer(({ url }, response) => {
    if (process.env.PACENOTE_SIDE === 'head' && url !== '/') require('node:fs').appendFileSync('log', url + '\\n');
    setTimeout(() => response.end(), 10);
  }).listen(process.env.PORT, '127.0.0.1');`;
  const work = {
    http: '/{{ row }}',
    data: 'rows.csv',
    warmup: '100ms',
    iterations: 2,
    gate: { server_cpu_time: '1%' },
  };
  const project = Project.withConfig(
    { rounds: 2, server: { run: 'node server.cjs' }, benchmarks: { work } },
    { 'server.cjs': server, 'rows.csv': ['row', ...Array(100).keys()].join('\n') },
  );
  const against = project.commit();
  project.commit();
  const report = await project.run({ against });
  const log = project.read('log');
  expect(log).toMatch(/^\/99\n(\/9\d\n)*\/0\n\/1\n/);
  expect(summaryOf(report, 'work', 'connect').n).toBe(2);
});

test.each([
  ['cost the same early and late', [1, 1.1, 0.9, 1.5, 1], [1.02, 1.05, 0.95, 1.4, 1], true],
  ['stalled in one round', [1, 1.1, Number.NaN, 1, 1], [1.02, 1.05, Number.NaN, 1, 1], true],
  ['still get cheaper', [1.3, 1.4, 1.1, 1.3, 1.5], [1.4, 1.3, 1.1, 1.3, 1.5], false],
  ['differ in how soon they are warm', [1, 1, 0.9, 1.1, 1], [1.1, 1.15, 1, 1.2, 1.1], false],
  ['have no CPU time to read', Array(5).fill(Number.NaN), Array(5).fill(Number.NaN), false],
])('whether servers that %s are warm early', (_, first, second, expected) => {
  expect([areWarmEarly([first, second]), areWarmEarly([second, first])]).toEqual([expected, expected]);
});
