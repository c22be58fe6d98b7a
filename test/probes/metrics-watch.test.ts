import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { MetricsWatch } from '../../src/probes/metrics-watch.ts';
import { Recording } from '../../src/recording/recording.ts';
import { serve } from '../support/loopback.ts';
import { benchmarkOf, Project, summaryOf } from '../support/project.ts';
import { projectFor, recordingServer } from '../support/recording-server.ts';

const LIMITED = { http: '/', iterations: 4, limits: ['work_total/request < 5'] };
const pageOf = (count, type = 'counter') => `# TYPE work_total ${type}\nwork_total ${count}\n`;
const workOf = (report) => summaryOf(report, 'a', 'work_total/request')?.p50;
const runOn = (url, benchmark = LIMITED, metrics = '/metrics') =>
  projectFor({}, benchmark, {}, { server: { url, metrics } }).run();

test('a redirect is followed, and credentials stay with their origin', async () => {
  const other = await recordingServer(() => ({ status: 307, headers: { location: `${own.url}/back` } }));
  const redirects = { '/metrics': 'metrics/', '/metrics/': `${other.url}/away` };
  const own = await recordingServer(({ url }, requests) =>
    url in redirects
      ? { status: 302, headers: { location: redirects[url] } }
      : { body: pageOf(2 * requests.filter((request) => request.url === '/').length) },
  );
  expect(workOf(await runOn(own.url.replace('//', '//user:password@')))).toBe(2);
  const seen = [...own.requests, ...other.requests].map(({ url, headers }) => `${url} ${'authorization' in headers}`);
  expect(new Set(seen)).toEqual(new Set(['/ true', '/metrics true', '/metrics/ true', '/away false', '/back false']));
});

test.each([
  ['/metrics', 'redirected more than 10 times'],
  ['file:///metrics', 'redirected to no HTTP address'],
])('a redirect to %s gives a note', async (location, cause) => {
  const { url } = await recordingServer((seen) => (seen.url === '/' ? {} : { status: 307, headers: { location } }));
  expect(benchmarkOf(await runOn(url), 'a').notes.join()).toContain(cause);
});

/** Two workers take the requests in turn, and the readings too, so that four requests leave their counts equal. */
async function twoWorkers({ isShared, type, readingCost = 0 }) {
  const counts = [0, 0];
  let [requests, readings] = [0, 0];
  const { url } = await serve((request, response) => {
    const worker = isShared ? 0 : (request.url === '/' ? requests++ : readings++) % 2;
    counts[worker] += request.url === '/' ? 4 : 0;
    const scrapes = readingCost ? `# TYPE scrapes counter\nscrapes_total ${readingCost * readings++}\n` : '';
    response.end(pageOf(counts[worker], type) + scrapes);
  });
  return url;
}

test.each([
  ['requests', 'counter', LIMITED],
  ['requests', 'unknown', LIMITED],
  ['steps', 'counter', { ...LIMITED, http: undefined, steps: { only: { http: '/' } } }],
])("with %s, one worker's %s is not taken for the server's", async (_, type, benchmark) => {
  const report = await runOn(await twoWorkers({ isShared: false, type }), benchmark);
  const { notes, details } = benchmarkOf(report, 'a');
  expect([report.limits[0].value, details?.timeline]).toEqual([null, undefined]);
  expect(notes.join()).toContain('worker processes each count for themselves');
});

test.each(['counter', 'unknown'])('a shared %s is measured, though the readings move another', async (type) => {
  expect(workOf(await runOn(await twoWorkers({ isShared: true, type, readingCost: 1 })))).toBe(4);
});

test('a counter that falls during the requests has no value, though it ends higher', async () => {
  const counts = [5, 1, 9];
  const { url } = await serve(async (request, response) => {
    if (request.url === '/metrics') return response.end(pageOf(counts.shift() ?? 9));
    // The third reading shows that the second has arrived.
    while (counts.length > 0) await sleep(10);
    response.end();
  });
  const report = await runOn(url, { ...LIMITED, iterations: 1 });
  expect([workOf(report), benchmarkOf(report, 'a').notes.join()]).toEqual([undefined, expect.stringContaining('fell')]);
});

test.skipIf(process.platform !== 'linux')(
  'a server of one process gets no request beyond those asked for',
  async () => {
    const server = `
    let count = 0;
    require('node:http').createServer(({ url }, response) => {
      if (url === '/') require('node:fs').writeFileSync('count', String(++count));
      response.end('work_total ' + count);
    }).listen(Number(process.env.PORT), '127.0.0.1');`;
    const project = Project.withConfig(
      {
        server: { run: `"${process.execPath}" server.cjs`, metrics: '/metrics' },
        warmup: 0,
        benchmarks: { a: LIMITED },
      },
      { 'server.cjs': server },
    );
    expect([workOf(await project.run()), project.read('count')]).toEqual([1, '4']);
  },
);

test('the page is read while the measuring thread does nothing for it', async () => {
  const readings = new Int32Array(new SharedArrayBuffer(4));
  const code = `
    const { parentPort, workerData } = require('node:worker_threads');
    const server = require('node:http').createServer((_, response) => {
      response.end('readings ' + Atomics.add(workerData, 0, 1));
    }).listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));`;
  const server = new Worker(code, { eval: true, workerData: readings });
  onTestFinished(() => server.terminate());
  const [port] = await once(server, 'message');
  const target = { serverUrl: `http://127.0.0.1:${port}`, env: {}, signal: new AbortController().signal };
  const recording = new Recording('a');
  await new MetricsWatch(['/metrics'], { ...target, secrets: { scrub: String } }).during(recording, async () => {
    for (const end = Date.now() + 60_000; Atomics.load(readings, 0) < 3 && Date.now() < end; )
      Atomics.wait(readings, 0, Atomics.load(readings, 0), 10);
  });
  expect(recording.details.timeline.series[0].values.length).toBeGreaterThan(2);
});
