import { expect, test } from 'vitest';
import { canPin } from '../support/cores.ts';
import { Project } from '../support/project.ts';

test.runIf(canPin).each([
  ['is cut to a quarter once they are seen to be warm by then', '15', undefined, true],
  ['stays whole while their requests still get cheaper', '100 / count', undefined, false],
  ['stays whole when the user set it', '1', '0.6s', false],
])('the warm-up of servers %s', async (_, milliseconds, warmup, isCut) => {
  const server = `const { appendFileSync, readFileSync } = require('node:fs');
const used = () => process.cpuUsage().user + process.cpuUsage().system;
let [count, due] = [0];
require('node:http').createServer((_, response) => {
  const isPinned = /Cpus_allowed_list:\\s*\\d+$/m.test(readFileSync('/proc/self/status', 'utf8'));
  if (process.env.PACENOTE_SIDE === 'head') appendFileSync('log', [process.pid, isPinned, Date.now()].join() + '\\n');
  count++;
  for (due = (due ?? used()) + 1000 * ${milliseconds}; used() < due; );
  setTimeout(() => response.end(), 40);
}).listen(process.env.PORT, '127.0.0.1');`;
  const work = { http: '/', iterations: 1, gate: { server_cpu_time: '90%' } };
  const config = { warmup, server: { run: 'node server.cjs' }, benchmarks: { work } };
  const project = Project.withConfig(config, { 'server.cjs': server });
  const against = project.commit();
  project.commit();
  await project.run({ against });
  const requests = project
    .read('log')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const sixth = [...new Set(requests.map(([pid]) => pid))][5];
  const own = requests.filter(([pid]) => pid === sixth);
  const warmUps = own.findIndex(([, isPinned]) => isPinned === 'true');
  // One request to each side takes at least 80 ms, so a quarter of a second holds at most four.
  if (isCut) expect(warmUps).toBeOneOf([1, 2, 3, 4]);
  else expect(own[warmUps][2] - own[0][2]).toBeGreaterThan(450);
});
