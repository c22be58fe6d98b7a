import { expect, test } from 'vitest';
import { runAgainst } from '../../support/llm.ts';
import { llmServer } from '../../support/llm-servers.ts';
import { serve } from '../../support/loopback.ts';

test('a constant rate sends its exact count, and a Poisson one the same uneven count in every run', async () => {
  const server = await serve((_, response) => response.end());
  const poisson = { http: '/', rate: '200/s', arrivals: 'poisson', duration: '500ms' };
  const { of } = await runAgainst(server, {
    even: { http: '/', rate: ['100/s', '12000/min'], duration: '500ms' },
    poisson,
    again: poisson,
  });
  expect([of('even/rate=100').has.latency.n, of('even/rate=200').has.latency.n]).toEqual([50, 100]);
  expect(of('even/rate=100').has.throughput.p50).toBeLessThanOrEqual(100);
  expect(of('even/rate=100').has.dropped.p50).toBe(0);
  const { n } = of('poisson').has.latency;
  expect(of('again').has.latency.n).toBe(n);
  expect(n).not.toBe(100);
  expect(Math.abs(n - 100)).toBeLessThan(30);
});

test('requests go out while earlier ones are unanswered', async () => {
  const held = [];
  const server = await serve((_, response) => {
    if (held.push(response) === 20) for (const each of held) each.end();
  });
  const { of } = await runAgainst(server, { a: { http: '/', rate: '100/s', iterations: 20 } });
  expect(of('a').has.latency.n).toBe(20);
  expect(of('a').has.latency.max).toBeGreaterThanOrEqual(0.19);
});

test('a stall shows in every request that was due during it, for http and llm alike', async () => {
  const stall = (count) => new Promise((resolve) => setTimeout(resolve, count === 1 ? 800 : 0));
  let count = 0;
  const http = await serve((_, response) => stall(++count).then(() => response.end()));
  const server = await llmServer('vllm', { alter: ({ number }) => stall(number) });
  const load = { rate: '50/s', duration: '400ms', concurrency: 1 };
  const { of } = await runAgainst(server, {
    http: { http: `${http.url}/`, ...load },
    llm: { llm: { 'output-tokens': 2 }, ...load },
  });
  for (const [name, metric] of [
    ['http', 'latency'],
    ['llm', 'ttft'],
  ]) {
    expect(of(name).has[metric].n).toBe(20);
    expect(of(name).has[metric].min).toBeGreaterThan(0.4);
    expect(of(name).said).toContain('held back 19 requests, with 1 already in flight');
  }
});

test('a duration caps the iterations, and the rest are reported as dropped', async () => {
  const server = await llmServer('vllm', { tokenMs: 20 });
  const capped = { iterations: 100, duration: '200ms' };
  const { exitCode, of } = await runAgainst(server, {
    closed: { llm: { 'output-tokens': 2 }, ...capped },
    open: { http: '/health', rate: '50/s', ...capped, limits: ['dropped < 1'] },
    few: { http: '/health', iterations: 2, concurrency: 3 },
    ample: { http: '/health', iterations: 5, duration: '1m' },
  });
  expect(of('closed').has.dropped.p50).toBe(100 - of('closed').has.latency.n);
  expect(of('few').said).toContain('3 were never in flight together');
  expect(of('open').said).toContain('90 of 100 had not been sent when the cap of 0.2 s was reached');
  expect([exitCode, of('open').has.dropped.p50, of('ample').has.dropped.p50]).toEqual([1, 90, 0]);
});

test('a failure ends a rate at once, and so does a backlog older than the timeout', async () => {
  const server = await serve(({ url }, response) =>
    url === '/bad' ? response.writeHead(500).end() : setTimeout(() => response.end(), 50),
  );
  const { of } = await runAgainst(server, {
    bad: { http: '/bad', rate: '1/h', duration: '10h' },
    backlog: { http: '/', rate: '1000/s', duration: '1h', concurrency: 1, timeout: '300ms' },
  });
  expect(of('bad').error).toContain('but got 500');
  expect(of('backlog').error).toContain('timed out after 0.3 s');
});

test('a client that cannot keep up says so, and one that waits for the server does not', async () => {
  const flood = Buffer.from('data: {}\n\n'.repeat(300_000));
  const end = 'data: {"choices":[{"text":"a","finish_reason":"stop"}]}\n\ndata: [DONE]\n\n';
  const alter = ({ body, response }) => body.flood && response.write(flood, () => response.end(end)) !== null;
  const { of } = await runAgainst(
    await llmServer('plain', { alter, tokenMs: 100 }),
    {
      flooded: { llm: { 'extra-body': { flood: true } }, concurrency: 4, duration: '1s' },
      hurried: { http: '/v1/models', rate: '1000000/s', iterations: 500 },
      waiting: { llm: {}, iterations: 1 },
    },
    { spawn: true },
  );
  expect(of('flooded').said).toContain('The client, not the server, was the bottleneck: Pacenote was busy');
  expect(of('hurried').said).toMatch(/the bottleneck: Pacenote sent .* late/);
  expect(of('waiting').said).not.toContain('bottleneck');
});

test("a connection is reused after a stream unless it is llama.cpp's, and a dropped request is never sent again", async () => {
  const doomed = new Set();
  let dropped = 0;
  const server = await serve(({ url, socket }, response) => {
    if (url === '/drop' ? ++dropped === 2 : doomed.has(socket)) return socket.destroy();
    if (url === '/llama') doomed.add(response.setHeader('Keep-Alive', 'timeout=5, max=100').socket);
    response.writeHead(200, { 'Content-Type': 'text/event-stream' }).end('data: 1\n\n');
  });
  const { of } = await runAgainst(server, {
    llama: { http: '/llama' },
    other: { http: '/other' },
    drop: { http: '/drop' },
  });
  expect([of('llama').has.connect.n, of('other').has.connect.n]).toEqual([4, 1]);
  expect([of('drop').state, dropped]).toEqual(['failed', 2]);
});
