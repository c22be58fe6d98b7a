import { rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { change, linesOf } from '../support/change.ts';
import { benchmarkOf, isRunning, Project, pidsIn, SERVER, summaryOf } from '../support/project.ts';
import { SYSTEM, SYSTEM_FILES } from '../support/system.ts';

const NODE = `"${process.execPath}"`;
const ORDERS = { orders: { http: '/', iterations: 2 } };

function workerChange(config) {
  return change(config, { ...SYSTEM_FILES, 'work-ms': '1' }, { 'work-ms': '60' }).project;
}

/** How many jobs were done after a later request to the other side. A launch that is watched may end before its job. */
function jobsOutOfTurn(project) {
  let turn = '';
  const late = linesOf(project, 'events').filter((line) => {
    const [side, what] = line.split(' ');
    if (what === 'request') turn = side;
    return side !== turn;
  });
  return late.length;
}

describe.runIf(process.platform === 'linux')('work that follows a response', () => {
  test('fails the job with default gates, and the report names the worker and its function', async () => {
    // Each side's own database is not a shared one, though its address is written once.
    const env = { DATABASE_URL: 'postgres://127.0.0.1:$QUEUE_PORT/app' };
    const project = workerChange({ ...SYSTEM, env, rounds: 5, budget: '1s', benchmarks: ORDERS });
    const { exitCode, report } = await project.report(['run', '--against', 'main', '--profile']);
    const total = report.comparisons.find(({ metric }) => metric === 'total_cpu_time');
    const [slowest] = report.comparisons.flatMap(({ services = [] }) => services);
    expect([exitCode, report.doubts, slowest.name]).toEqual([1, undefined, 'worker']);
    // Latency regresses too where the worker takes the server's core, and then stands for the total.
    expect(total?.verdict ?? report.comparisons[0].verdict).toBe('regressed');
    expect(summaryOf(report, 'orders', 'worker_cpu_time').min).toBeGreaterThan(0.059);
    expect(summaryOf(report, 'orders', 'total_cpu_time').p50).toBeGreaterThan(slowest.head * 0.99);
    expect(summaryOf(report, 'orders', 'queue_peak_memory').p50).toBeGreaterThan(10e6);
    expect(jobsOutOfTurn(project)).toBe(0);
    expect(report.profiles).toMatchObject([{ service: 'worker', profiler: 'node' }]);
    expect(report.profiles[0].functions.map(({ name }) => name)).toContain('hashJob');
    expect(project.read('pacenote-results/report.md')).toMatch(/The service `worker`: .* → .*in the service `worker`/s);
    expect(project.read('pacenote-results/service-base.worker.log')).toContain('working');
    // Each side has three programs, and is launched once to be watched, for five rounds, and once for six profiles.
    expect(pidsIn(project).length).toBeLessThanOrEqual(2 * 3 * 7);
    expect(pidsIn(project).filter(isRunning)).toEqual([]);
  }, 300_000);

  test('of workers behind & stays in its turn, on one core too', async () => {
    // They take a job each. After `exec`, the second one is the server's child.
    const run = `export QUEUE_PORT=$((PORT - 10000)); PORT=$QUEUE_PORT ${NODE} queue.cjs >queue.out & until [ -s queue.out ]; do sleep 0.01; done; rm queue.out; (${NODE} worker.cjs &); ${NODE} worker.cjs & exec ${NODE} api.cjs`;
    const benchmarks = { orders: { ...ORDERS.orders, gate: { total_cpu_time: '5%' } } };
    const project = workerChange({ server: { run }, rounds: 1, benchmarks });
    const report = await project.run({ against: 'main' });
    const onOneCore = benchmarkOf(report, 'orders').metrics.find(({ name }) => name.endsWith('_on_one_core'));
    expect(Math.min(summaryOf(report, 'orders', 'total_cpu_time').min, onOneCore.summary.min)).toBeGreaterThan(0.059);
    expect(jobsOutOfTurn(project)).toBe(0);
  });

  test('that never ends is paused outside its turn, and is no improvement', async () => {
    const worker = {
      run: 'echo up; echo $$ >> "$PACENOTE_ROOT/workers"; exec sleep 600',
      ready: { log: 'up' },
      idle: 'if [ $PACENOTE_SIDE = head ]; then touch "$PACENOTE_ROOT/asked"; false; fi',
    };
    const prepare =
      'for pid in $(cat "$PACENOTE_ROOT/workers"); do cat /proc/$pid/stat || true; done >> "$PACENOTE_ROOT/log"';
    const config = {
      services: { worker },
      server: { run: SERVER },
      prepare,
      rounds: 5,
      benchmarks: { work: { http: '/work', iterations: 1 } },
    };
    const { project } = change(config, { 'delay-ms': '300' }, { 'delay-ms': '0' });
    // The clock skips the wait, each time that the head's worker says it is busy.
    const now = performance.now.bind(performance);
    let skipped = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => {
      if (project.has('asked')) {
        rmSync(project.path('asked'));
        skipped += 11_000;
      }
      return now() + skipped;
    });
    onTestFinished(() => clock.mockRestore());
    const report = await project.run({ against: 'main' });
    expect(report.doubts).toMatchObject([
      { code: 'stays-busy', text: expect.stringContaining('head, the service `worker`') },
    ]);
    expect(report.comparisons[0].change.estimate).toBeLessThan(0);
    expect(report.comparisons[0].verdict).toBe('inconclusive');
    expect(project.read('log')).toContain('(sleep) T');
    expect(pidsIn(project, 'workers').filter(isRunning)).toEqual([]);
  }, 300_000);

  test('of a worker behind & that crashes on the head alone raises a doubt', async () => {
    const run = `${NODE} worker.cjs & ${NODE} api.cjs`;
    const config = { services: { queue: SYSTEM.services.queue }, server: { run }, rounds: 1, benchmarks: ORDERS };
    const { project } = change(config, SYSTEM_FILES, { 'work-ms': 'crash' });
    const { doubts } = await project.run({ against: 'main' });
    expect(doubts).toMatchObject([{ code: 'different-work', text: expect.stringContaining('Look for a crash') }]);
  });

  test("a router's replicas count in the server's memory and CPU time", async () => {
    const replica = `globalThis.kept = Buffer.alloc(200e6, 1); require('./worker.cjs')`;
    const server = { run: `${NODE} -e "${replica}" & ${NODE} api.cjs` };
    const benchmarks = { orders: { ...ORDERS.orders, limits: ['server_peak_memory < 200MB'] } };
    const config = { services: { queue: SYSTEM.services.queue }, server, warmup: 1, benchmarks };
    const { exitCode, report } = await Project.withConfig(config, { ...SYSTEM_FILES, 'work-ms': '60' }).report(['run']);
    expect([exitCode, report.limits[0].passed]).toEqual([1, false]);
    expect(summaryOf(report, 'orders', 'server_cpu_time').p50).toBeGreaterThan(0.059);
  });
});

test('an "idle" command that cannot be run fails the benchmark', async () => {
  const services = { worker: { run: 'echo up; exec sleep 600', ready: { log: 'up' }, idle: './no-such-check' } };
  const config = { services, server: { run: SERVER }, warmup: 0, benchmarks: { a: { http: '/fast', iterations: 1 } } };
  const report = await Project.withConfig(config).run();
  expect(benchmarkOf(report, 'a').error).toMatch(/"services.worker.idle" exited with code 127/);
});
