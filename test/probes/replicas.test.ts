import { request as forward } from 'node:http';
import { expect, test } from 'vitest';
import { runAgainst } from '../support/llm.ts';
import { llmServer } from '../support/llm-servers.ts';
import { serve } from '../support/loopback.ts';

const llm = { 'prompt-tokens': 40, 'output-tokens': 10 };
const GENERATED = 'vllm:generation_tokens_total';

/** Deals completions to two replicas in turn, and passes all else to the first. */
async function deployment(kind) {
  const replicas = [await llmServer(kind), await llmServer(kind)];
  let dealt = 0;
  const router = await serve((request, response) => {
    const { url } = replicas[request.url.endsWith('completions') ? dealt++ % 2 : 0];
    const passed = forward(url + request.url, { method: request.method, headers: request.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(passed);
  });
  return { router, replicas, pages: replicas.map(({ url }) => `${url}/metrics`) };
}

test('the pages of a list are added up, each once', async () => {
  const { router, pages } = await deployment('vllm');
  const benchmarks = { a: { llm, limits: [`${GENERATED} >= 40`] } };
  const { exitCode, of } = await runAgainst(router, benchmarks, { server: { metrics: [...pages, pages[0]] } });
  expect([exitCode, of('a').has[GENERATED].p50]).toEqual([0, 40]);
  const { values } = of('a').details.timeline.series.find(({ name }) => name.startsWith(GENERATED));
  expect(values.at(-1) - values[0]).toBe(40);
});

test('there is no sum without one of the pages, and the note names it', async () => {
  const { router, pages } = await deployment('vllm');
  const metrics = [pages[0], `${pages[1]}-gone?key=hidden`];
  const { exitCode, of } = await runAgainst(
    router,
    { a: { llm, limits: [`${GENERATED} < 99`] } },
    { server: { metrics } },
  );
  expect([exitCode, of('a').has[GENERATED]]).toEqual([1, undefined]);
  expect(of('a').said).toContain(`at ${pages[1]}-gone, it answered with status 404`);
});

test("a replica's restart is seen although the sum rises", async () => {
  let requests = 0;
  const server = await serve(({ url }, response) => {
    if (url === '/') requests++;
    response.end(
      `# TYPE work_total counter\nwork_total ${url === '/a' ? 100 * requests : 5 * Number(requests === 0)}\n`,
    );
  });
  const benchmarks = { a: { http: '/', limits: ['work_total < 999'] } };
  const { of } = await runAgainst(server, benchmarks, { server: { metrics: ['/a', '/b'] } });
  expect(of('a').said).toContain('`work_total` was not measured: it fell');
});

test('a cohort through a router states the slots of all replicas', async () => {
  const { router } = await deployment('sglang');
  const { exitCode, of } = await runAgainst(router, { a: { llm, cohort: { slots: 8 }, warmup: 0 } });
  expect(exitCode).toBe(0);
  expect(of('a').details).toMatchObject({ jobs: 8, slots: 8, waves: 1, engineContext: 3200, jobContext: 400 });
  expect(of('a').said).toContain('the server says 4, so it is taken for a router');
});

test('a cohort is refused while any listed replica is busy', async () => {
  const { router, replicas, pages } = await deployment('vllm');
  replicas[1].running++;
  const { of } = await runAgainst(router, { a: { llm, cohort: { slots: 8 } } }, { server: { metrics: pages } });
  expect(of('a').error).toContain('The server is busy with other requests');
});
