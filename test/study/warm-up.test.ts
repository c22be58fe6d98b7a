import { expect, test } from 'vitest';
import { canPin } from '../support/cores.ts';
import { Project, summaryOf } from '../support/project.ts';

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
