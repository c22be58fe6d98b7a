import { once } from 'node:events';
import { constants, createServer } from 'node:http2';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { llmServer } from '../../support/llm-servers.ts';
import { benchmarkOf, summaryOf } from '../../support/project.ts';
import { projectFor, recordingServer } from '../../support/recording-server.ts';

/** It speaks nothing but HTTP/2, in cleartext. */
async function serveHttp2(handler) {
  const [all, sessions] = [[], new Set()];
  const server = createServer(handler).on('session', (session) => all.push(session.on('error', () => {})));
  // The check that the port is open makes a session too, but sends nothing.
  server.prependListener('stream', ({ session }) => sessions.add(session));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const session of all) session.destroy();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, sessions };
}

test('a scenario runs over HTTP/2, with its cookies, saved values and bodies', async () => {
  const seen = [];
  const { url, sessions } = await serveHttp2(async (request, response) => {
    seen.push([request.url, request.headers.cookie, (await text(request)).length]);
    response.setHeader('set-cookie', ['a=1', 'b=2']);
    response.end(JSON.stringify({ id: 7, padding: 'x'.repeat(200_000) }));
  });
  const steps = {
    get: { http: '/', save: { id: 'json.id' } },
    put: { http: { path: '/{{ id }}', body: 'y'.repeat(100_000) } },
  };
  const report = await projectFor(
    {},
    { steps, iterations: 3 },
    {},
    { server: { url, http2: true, ready: '/ready' } },
  ).run();
  expect(seen.slice(0, 3)).toEqual([
    ['/ready', undefined, 0],
    ['/', undefined, 0],
    ['/7', 'a=1; b=2', 100_000],
  ]);
  expect([seen.length, sessions.size, summaryOf(report, 'a', 'connect').n]).toEqual([7, 2, 1]);
  const of = (metric) => summaryOf(report, 'a/put', metric).p50;
  expect([of('bytes_sent'), of('bytes_received')].map((bytes) => Math.floor(bytes / 5000))).toEqual([20, 40]);
  expect(of('ttfb')).toBeGreaterThan(0);
  expect(of('ttfb')).toBeLessThanOrEqual(of('latency'));
});

test("LLM requests, cohorts and the questions before them connect as the server's keys say", async () => {
  const behind = await llmServer('ollama', { tokenMs: 0 });
  const { url } = await serveHttp2(async (request, response) => {
    const { method } = request;
    const reply = await fetch(behind.url + request.url, { method, body: (await text(request)) || undefined });
    response.writeHead(reply.status).end(await reply.text());
  });
  const llm = { 'prompt-tokens': 20, 'output-tokens': 4 };
  const benchmarks = { chat: { llm }, batch: { llm, cohort: { jobs: 2, slots: 4 }, warmup: 0 } };
  const { run } = await projectFor({}, {}, {}, { server: { url, http2: true }, benchmarks }).run();
  expect(run.benchmarks.map(({ state, error }) => error ?? state)).toEqual(['ok', 'ok']);
});

test('after GOAWAY the next request gets a new connection, and none fails', async () => {
  const server = await serveHttp2((request, response) => {
    request.stream.session.goaway(0, request.stream.id);
    response.end('bye');
  });
  const report = await projectFor(server, { http: '/', http2: true, iterations: 5 }).run();
  expect([summaryOf(report, 'a').n, server.sessions.size]).toEqual([5, 5]);
});

test.each([
  ['a reset stream', ({ stream }) => stream.destroy(new Error('broken')), /NGHTTP2_INTERNAL_ERROR/],
  [
    'a cancelled stream',
    ({ stream }) => stream.session.destroy(undefined, constants.NGHTTP2_NO_ERROR),
    /before the response ended/,
  ],
  ['a body that never ends', () => {}, /timed out/],
])('%s is a failure, and no number', async (_, breakOff, cause) => {
  const server = await serveHttp2((request, response) => response.write('start', () => breakOff(request)));
  const timeout = cause.test('timed out') ? '200ms' : '1m';
  const report = await projectFor(server, { http: '/', http2: true, timeout }).run();
  expect(benchmarkOf(report, 'a')).toMatchObject({ metrics: [], error: expect.stringMatching(cause) });
});

test('a server that speaks only HTTP/1.1 is not measured in its place', async () => {
  const report = await projectFor(await recordingServer(), { http: '/', http2: true }).run();
  expect(benchmarkOf(report, 'a').error).toContain('does not speak HTTP/2');
});

test("an LLM's stream that is reset before [DONE] has no number", async () => {
  const behind = await llmServer('ollama', { tokenMs: 0 });
  const { url } = await serveHttp2(async (request, response) => {
    const { method } = request;
    const reply = await fetch(behind.url + request.url, { method, body: (await text(request)) || undefined });
    const [start, rest] = (await reply.text()).split('data: [DONE]');
    response.writeHead(reply.status);
    if (rest === undefined) response.end(start);
    else response.write(start, () => request.stream.destroy());
  });
  const llm = { 'prompt-tokens': 20, 'output-tokens': 4 };
  const report = await projectFor({}, { llm }, {}, { server: { url, http2: true } }).run();
  expect(benchmarkOf(report, 'a')).toMatchObject({ metrics: [], error: expect.stringMatching(/response ended/) });
});

test.each([
  ['reads it later', (request) => request.resume()],
  ['never reads it', () => {}],
])('a server that answers before it has the body, and %s, is measured', async (_, treat) => {
  const server = await serveHttp2((request, response) => {
    treat(request);
    response.end('early');
  });
  const benchmark = { http: { path: '/', 'body-file': 'body.bin' }, http2: true, iterations: 6 };
  const report = await projectFor(server, benchmark, { 'body.bin': Buffer.alloc(3e6) }).run();
  expect(benchmarkOf(report, 'a').error ?? summaryOf(report, 'a').n).toBe(6);
});
