import { expect, test } from 'vitest';
import { AS_FOR_USERS } from '../support/profiles.ts';
import { Project } from '../support/project.ts';
import { against, change, command, configOf, measure } from './change.ts';

const k6 = (rate, p99) => ({
  results: JSON.stringify({
    root_group: {},
    metrics: { http_req_duration: { avg: 2, med: 2, 'p(99)': p99 }, http_reqs: { count: 1000, rate } },
  }),
});
const load = (gate) => configOf({ format: 'k6', exact: undefined, iterations: 4, gate });
const rowsOf = ({ comparisons }) =>
  comparisons.map(({ metric, statistic, verdict }) => `${metric}.${statistic} ${verdict}`);
const MEDIAN = { 'latency.p50': null };
const SAME = 'latency.p50 unchanged';

test.each([
  [MEDIAN, k6(431, 41), [SAME, 'throughput.p50 regressed', 'latency.p99 regressed']],
  [MEDIAN, k6(2500, 6), [SAME]],
  [{ ...MEDIAN, throughput: 'off', 'latency.p99': 'off' }, k6(431, 41), [SAME]],
  [{ ...MEDIAN, throughput: '90%' }, k6(431, 5), [SAME, 'throughput.p50 unchanged']],
  [{}, k6(431, 5), ['throughput.p50 regressed']],
])('a large worsening beside the gates %j', async (gate, head, rows) => {
  const project = change({ ...load(gate), ...k6(2867, 5) }, head);
  const { exitCode, report } = await command(project, ['run', '--against', 'main', '--json']);
  expect([exitCode, rowsOf(report)]).toEqual([Number(rows.join().includes('regressed')), rows]);
});

test('a change cannot switch a guard off for itself', async () => {
  const project = change(
    { ...load(MEDIAN), ...k6(2867, 5) },
    { ...load({ ...MEDIAN, throughput: 'off' }), ...k6(431, 5) },
  );
  expect(rowsOf(await against(project))).toEqual([SAME, 'throughput.p50 regressed']);
});

test("a tail that one stored run makes look worse is decided in pairs, by the code and not by the runner's noise", async () => {
  const config = configOf({
    format: 'k6',
    exact: undefined,
    iterations: 4,
    gate: MEDIAN,
    command: 'sed "s/999/$TAIL/" results',
  });
  const project = change({ ...config, ...k6(2867, 999) });
  await measure(project, {}, { TAIL: '5' });
  project.commit();
  expect(rowsOf(await measure(project, {}, { TAIL: '50' })).slice(1)).toEqual(['latency.p99 unchanged']);
  project.commit(k6(2867, 5000));
  expect(rowsOf(await measure(project, {}, { TAIL: '5' })).slice(1)).toEqual(['latency.p99 regressed']);
});

test('a list that only switches a metric off keeps the default gates', async () => {
  const job = { command: 'true', iterations: 1, warmup: 0, gate: { cpu_time: 'off' } };
  expect(rowsOf(await Project.withConfig({ benchmarks: { job } }).run())).toEqual(['latency.p50 new']);
});

test.runIf(process.platform === 'linux')('CPU time and memory are guarded, and CPU time gets a profile', async () => {
  const app = (steps, bytes) => ({
    'app.js': `globalThis.kept = Buffer.alloc(${bytes}, 1);
      function crunch() { let sum = 0; for (let i = 0; i < ${steps}; i++) sum += Math.sqrt(i); return sum; }
      globalThis.sum = crunch();`,
  });
  const job = { command: `"${process.execPath}" app.js`, warmup: 0, iterations: 6, gate: { latency: '100000%' } };
  const project = change({ 'pacenote.yml': { benchmarks: { job } }, ...app(1e5, 1) }, app(2e8, 1e8));
  const report = await against(project, {}, AS_FOR_USERS);
  expect(rowsOf(report).slice(1)).toEqual(['cpu_time.p50 regressed', 'peak_memory.p50 regressed']);
  expect(report.profiles[0].functions[0].name).toBe('crunch');
});

test('a gate whose value has disappeared is a failed measurement, and no baseline', async () => {
  const output = (figures) => ({ results: `BenchmarkA 1 100 ns/op ${figures}\n` });
  const config = configOf({ format: 'go', exact: undefined, gate: { latency: null, 'allocs/op': null } });
  const project = change({ ...config, ...output('3 allocs/op') }, output(''));
  const { exitCode, report } = await command(project, ['run', '--against', 'main', '--json']);
  expect([exitCode, report.run.benchmarks[0]]).toMatchObject([3, { state: 'failed', metrics: [] }]);
  expect(report.run.benchmarks[0].error).toContain('The gate on `allocs/op p50` has no value');
});

test("a gate of the config's that has never had a value fails too", async () => {
  const job = { command: ':', iterations: 1, warmup: 0, env: { PATH: '/nowhere' }, gate: { cpu_time: '1%' } };
  expect((await Project.withConfig({ benchmarks: { job } }).pacenote(['run'])).exitCode).toBe(3);
});
