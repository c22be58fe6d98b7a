import { expect, test } from 'vitest';
import { areWarmEarly } from '../../src/experiment/warm-up.ts';
import { canPin } from '../support/cores.ts';
import { Project } from '../support/project.ts';

/** Its requests get dearer, faster on each side in turn, so CPU time gets no verdict. Its ninth launch ends the run. */
const SERVER = `const { appendFileSync, readFileSync } = require('node:fs');
appendFileSync('launches', '.');
const [launch, isHead] = [readFileSync('launches').length, process.env.PACENOTE_SIDE === 'head'];
const used = () => process.cpuUsage().user + process.cpuUsage().system;
let [count, due] = [0];
require('node:http').createServer((_, response) => {
  const isPinned = /Cpus_allowed_list:\\s*\\d+$/m.test(readFileSync('/proc/self/status', 'utf8'));
  if (isHead) appendFileSync('log', JSON.stringify({ launch, isPinned, at: Date.now() }) + '\\n');
  if (isHead && isPinned && launch === 9) process.exit(1);
  for (due = (due ?? used()) + 3000 + ++count * (launch % 2 == isHead ? 1000 : 100); used() < due; );
  setTimeout(() => response.end(), 40);
}).listen(process.env.PORT, '127.0.0.1');`;

test.runIf(canPin)('servers that are warm early get a quarter of the warm-up once no latency is timed', async () => {
  const work = { http: '/', iterations: 1, gate: { server_cpu_time: '1%' } };
  const config = { budget: '10m', server: { run: 'node server.cjs' }, benchmarks: { work } };
  const project = Project.withConfig(config, { 'server.cjs': SERVER });
  const against = project.commit();
  project.commit();
  await project.run({ against });
  const requests = project.read('log').trim().split('\n').map(JSON.parse);
  const unpinnedIn = (wanted) => requests.filter(({ launch, isPinned }) => launch === wanted && !isPinned);
  // The last of these is the timed request.
  expect(unpinnedIn(8).at(-1).at - unpinnedIn(8)[0].at).toBeGreaterThan(500);
  // One request to each side takes at least 80 ms, so a quarter of a second holds at most four.
  expect(unpinnedIn(9).length).toBeOneOf([1, 2, 3, 4]);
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
