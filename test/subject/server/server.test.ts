import { expect, test, vi } from 'vitest';
import { reserveFreePort } from '../../../src/subject/server/port.ts';
import { serve } from '../../support/loopback.ts';
import { benchmarkOf, Project, SERVER, summaryOf } from '../../support/project.ts';

function serverProject(server, config = {}) {
  return Project.withConfig({ server, warmup: 0, iterations: 3, benchmarks: { api: { http: '/fast' } }, ...config });
}

test.each([
  ['a path', { run: `LOADING_MS=700 ${SERVER}`, ready: '/health' }, '/health'],
  ['a URL', { run: `LOADING_MS=700 ${SERVER}`, ready: 'http://127.0.0.1:$PORT/health' }, '/health'],
  ['a log line', { run: `sleep 0.3; ${SERVER}`, ready: { log: '^listening on \\d+' } }, '/fast'],
  ['the port', { run: `sleep 0.3; ${SERVER}` }, '/fast'],
  ['a server in the background', { run: `sleep 0.3 && ${SERVER} &` }, '/fast'],
])('waits for %s', async (_, server, http) => {
  const project = serverProject(server, { benchmarks: { api: { http } } });
  const { exitCode, all } = await project.pacenote(['run']);
  expect(exitCode, all).toBe(0);
  expect(project.read('pacenote-results/server.log')).toMatch(/^listening on \d+\n$/);
});

test('waits for a server that something else starts, below its base path', async () => {
  const paths = [];
  const { url } = await serve((request, response) => response.writeHead(paths.push(request.url) < 3 ? 503 : 200).end());
  const { exitCode } = await serverProject({ url: `${url}/v2/`, ready: '/health' }).pacenote(['run']);
  expect(exitCode).toBe(0);
  expect(paths).toEqual([...Array(3).fill('/v2/health'), ...Array(3).fill('/v2/fast')]);
});

test('commands learn where the server is', async () => {
  const command = `"${process.execPath}" -e 'fetch(process.env.PACENOTE_URL + "/fast").then((r) => process.exit(r.url.includes(process.env.PORT) ? 0 : 1))'`;
  const { exitCode } = await serverProject(
    { run: SERVER },
    { iterations: 1, benchmarks: { client: { command } } },
  ).pacenote(['run']);
  expect(exitCode).toBe(0);
});

// The wait is far longer than the test may take, so passing means that the death was noticed at once.
test('a server that dies while we wait is noticed at once', async () => {
  const benchmarks = { api: { http: '/fast' }, client: { command: 'echo $PORT' }, tool: { command: 'true $REPORT' } };
  const project = serverProject(
    { run: 'echo "Error: cannot open model.gguf" >&2; exit 1', ready: '/health', timeout: '1h' },
    { benchmarks },
  );
  const { exitCode, stderr, report } = await project.report(['run']);
  expect(exitCode).toBe(3);
  expect(stderr).toMatch(/api, client: The server exited with code 1 after .*, before \/health was ready\./);
  expect(stderr).toContain('  Error: cannot open model.gguf\nThe whole log is in pacenote-results/server.log.');
  expect(project.read('pacenote-results/server.log')).toBe('Error: cannot open model.gguf\n');
  expect(report.run.benchmarks.map(({ metrics }) => metrics.length > 0)).toEqual([false, false, true]);
});

test.each([
  [{ run: 'exit 0', timeout: '1h' }, /exited with code 0/],
  [{ run: '(sleep 0.3; echo gave up) &', timeout: '1h' }, /moved to the background, and then ended[\s\S]*gave up/],
  [
    { run: 'echo loading; sleep 60', timeout: '500ms' },
    /not ready after 0.5 s: nothing listens on port \d+, its \$PORT\. If it has started, make it listen[\s\S]*loading/,
  ],
  [
    { run: `LOADING_MS=600000 ${SERVER}`, ready: '/health', timeout: '5s' },
    /when asked for \/health, it answered with status 503/,
  ],
  [{ run: SERVER, ready: '/hang', timeout: '5s' }, /when asked for \/hang, it did not answer/],
  [{ run: 'sleep 60', ready: { log: 'ready' }, timeout: '300ms' }, /no line of its log matches \/ready\//],
])('%j never gets ready', async (server, cause) => {
  const { exitCode, stderr } = await serverProject(server).pacenote(['run']);
  expect(exitCode).toBe(3);
  expect(stderr).toMatch(cause);
});

test('$PORT is below the ports that the system hands to other programs, which could take it first', async () => {
  const project = serverProject({ run: `echo $PORT > port; ${SERVER}` });
  await project.run();
  expect(Number(project.read('port'))).toBeLessThan(32_768);
});

test('both sides can name one fixed port when their servers do not listen on it', async () => {
  const { port, release } = await reserveFreePort();
  release();
  const server = { run: 'echo up; sleep 1000', port, exclusive: false, ready: { log: 'up' } };
  const project = serverProject(server, { rounds: 1, benchmarks: { client: { command: 'true' } } });
  const base = project.commit();
  project.commit();
  const { comparisons } = await project.run({ against: base });
  expect(comparisons[0]).toMatchObject({ benchmark: 'client', base: expect.any(Number), head: expect.any(Number) });
});

test('a fixed port is used when it is free, and no other run gets it while the server starts', async () => {
  const { port, release } = await reserveFreePort();
  release();
  const project = serverProject({ run: `touch started; until [ -f go ]; do sleep 0.02; done; ${SERVER}`, port });
  const first = project.pacenote(['run']);
  await vi.waitUntil(() => project.has('started'), { timeout: 60_000 });
  const second = await serverProject({ run: SERVER, port }).pacenote(['run']);
  project.write({ go: '' });
  expect([(await first).exitCode, second.exitCode]).toEqual([0, 3]);
  expect(second.stderr).toContain('another run is starting a server there');
  expect(project.read('pacenote-results/server.log')).toContain(`listening on ${port}`);
});

test.each([(port) => ({ port }), (port) => ({ ready: `http://127.0.0.1:${port}/health` })])(
  'a fixed port that is taken is refused',
  async (fix) => {
    let requests = 0;
    const { port } = await serve((_, response) => response.end(String(requests++)));
    const project = serverProject({ run: 'touch started; sleep 60', ...fix(port) });
    const { exitCode, stderr } = await project.pacenote(['run']);
    expect(exitCode).toBe(3);
    expect(stderr).toContain(`Something else already answers on port ${port}`);
    expect([requests, project.has('started')]).toEqual([0, false]);
  },
);

test('a server that dies in one benchmark is launched again for the next', async () => {
  const benchmarks = { before: { http: '/fast' }, crash: { http: '/crash' }, after: { http: '/fast' } };
  const { exitCode, report } = await serverProject({ run: SERVER }, { benchmarks }).report(['run']);
  expect(exitCode).toBe(3);
  expect(benchmarkOf(report, 'crash').error).toContain('fatal: out of widgets');
  expect([summaryOf(report, 'before').n, summaryOf(report, 'after').n]).toEqual([3, 3]);
});

test('"stop" runs with the port, and its failure is a note', async () => {
  const project = serverProject({ run: SERVER, stop: 'echo $PORT > stopped; exit 5' });
  const { exitCode, stderr } = await project.pacenote(['run']);
  expect(exitCode).toBe(0);
  expect(project.read('pacenote-results/server.log')).toBe(`listening on ${project.read('stopped')}`);
  expect(stderr).toContain('"server.stop" exited with code 5');
});

test('a flooded log keeps its start and its end', async () => {
  const project = serverProject({ run: 'echo first; yes noise | head -c 60000000; echo last; exit 1' });
  await project.pacenote(['run']);
  const log = project.read('pacenote-results/server.log');
  expect(log.length).toBeLessThan(20e6);
  expect([log.slice(0, 6), log.slice(-5)]).toEqual(['first\n', 'last\n']);
});

test('a long wait says its cause once, before it ends', async () => {
  const { stderr } = await serverProject({ run: SERVER, ready: '/healthz', timeout: '9s' }).pacenote(['run']);
  expect(stderr.match(/not ready yet: .*404\. Check the path in "ready"/g)).toHaveLength(1);
});
