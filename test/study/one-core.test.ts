import { describe, expect, test } from 'vitest';
import { run, versus } from '../../src/index.ts';
import { canPin } from '../support/cores.ts';
import { CLEAN_ENV, Project, SERVER, summaryOf } from '../support/project.ts';

const COUNT = `awk -v n=$(cat steps) 'BEGIN { for (i = 0; i < n; i++) total += i }'`;
const LOG = '>> "$PACENOTE_ROOT/log"';

async function against(config, headFiles = {}, files = {}, env = {}) {
  const project = Project.withConfig({ warmup: 0, ...config }, { steps: '400000', ...files });
  const base = project.commit();
  project.commit(headFiles);
  const report = await run({ cwd: project.folder, env: { ...CLEAN_ENV, ...env }, against: base });
  return { project, report, cpu: report.comparisons.find(({ metric }) => metric.endsWith('cpu_time')) };
}

const timing = (command, iterations = 5) => ({
  benchmarks: { work: { command, iterations, gate: { latency: '5%', cpu_time: '1%' } } },
});

describe.runIf(canPin)('commands', () => {
  test('share one core for CPU time, and still take turns for the wall', async () => {
    const cores = '$(sed -n "s/^Cpus_allowed_list:\\s*//p" /proc/self/status)';
    const command = `echo start ${cores} ${LOG}; ${COUNT}; ${COUNT}; echo end ${LOG}`;
    const { project, report, cpu } = await against(timing(command, 8), { steps: '600000' });
    expect(cpu).toMatchObject({ verdict: 'regressed', method: 'one-core', pairs: 8, notes: [] });
    expect(cpu.head).toBe(summaryOf(report, 'work', 'cpu_time_on_one_core').p50);
    expect([summaryOf(report, 'work').n, summaryOf(report, 'work', 'cpu_time').n]).toEqual([8, 8]);
    // Each side's first run is the watched one.
    const blocks = project
      .read('log')
      .replace(/(.*\n){4}/, '')
      .match(/(.*\n){8}/g);
    for (const block of blocks) expect(block).toMatch(/^start .*\nend\nstart .*\nend\nstart (\d+)\n(end\n)?start \1\n/);
    expect(project.read('pacenote-results/report.md')).toContain('CPU time was measured with both sides on one core.');
  });

  test.each([
    ['mostly waits', 'sleep 0.2', /mostly waits/],
    ['works far harder on one core', `${COUNT}; [ $(nproc) != 1 ] || for spin in 1 2 3 4 5; do ${COUNT}; done`, /spin/],
    ['overwrites a shared file', `${COUNT} > "$PACENOTE_ROOT/out"`, /would write `\$PACENOTE_ROOT\/out`/],
    [
      'takes a shared lock',
      `mkdir "$PACENOTE_ROOT/lock" || exit 1; sleep 0.2; rmdir "$PACENOTE_ROOT/lock"`,
      /exited with code 1 when the sides ran at once/,
    ],
  ])('one that %s takes turns, with a note', async (_, command, reason) => {
    const { report, cpu } = await against(timing(command));
    expect(cpu).toMatchObject({ method: 'in-turn', pairs: 5 });
    expect([report.run.benchmarks[0].state, cpu.notes[0]]).toEqual(['ok', expect.stringMatching(reason)]);
  });

  test('that crash only on the shared core fail', async () => {
    const { report } = await against(
      timing('[ $(nproc) != 1 ] || [ $PACENOTE_SIDE = base ] || sh -c "kill -SEGV \\$\\$"'),
    );
    expect(report.run.benchmarks).toMatchObject([{ state: 'failed', error: expect.stringContaining('139') }]);
  });

  test.each([
    ['take turns when they prepare in one folder', { prepare: 'true' }, 'in-turn'],
    ['share a core although a quoted ">" looks like a file', {}, 'one-core'],
  ])('of variants %s', async (_, more, method) => {
    const command = `awk 'BEGIN { for (i = 0; i < 300000; i++) if (i > 1) total++ }'`;
    const config = { ...more, warmup: 0, variants: { a: {}, b: {} }, ...timing(command, 4) };
    const { comparisons } = await versus({ cwd: new Project().folder, env: CLEAN_ENV, config });
    expect(comparisons[1].method).toBe(method);
  });

  test('take turns where pinning is refused', async () => {
    const refusing = new Project({ taskset: '#!/bin/sh\nexit 1' });
    await refusing.exec('chmod', ['+x', 'taskset']);
    const { cpu } = await against(timing(COUNT), {}, {}, { PATH: `${refusing.folder}:${CLEAN_ENV.PATH}` });
    expect([cpu.method, cpu.notes[0]]).toEqual(['in-turn', expect.stringContaining('cannot pin')]);
  });
});

describe.runIf(canPin)('servers', () => {
  /** Each request's work is done by `worker`, which has ended before the response. */
  const serverWith = (worker, more = '') => `const { appendFileSync, readFileSync } = require('node:fs');
const steps = Number(readFileSync('steps'));
${more}
require('node:http').createServer(async (_, response) => {
  const cores = /Cpus_allowed_list:\\s*(.*)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
  appendFileSync(process.env.PACENOTE_ROOT + '/log', process.env.PACENOTE_SIDE + ' ' + cores + '\\n');
  await (${worker});
  response.end();
}).listen(process.env.PORT, '127.0.0.1');`;
  const HASH = "require('node:crypto').pbkdf2Sync('a', 'b', steps / 40, 32, 'sha256')";
  const serving = (rounds, more = {}, server = {}) => ({
    server: { run: 'node server.cjs', ...server },
    rounds,
    benchmarks: {
      work: { http: '/', warmup: 2, iterations: 6, gate: { latency: '5%', server_cpu_time: '1%' }, ...more },
    },
  });

  test('get one request each in turn, pinned for CPU time and free for the wall', async () => {
    const { project, cpu } = await against(serving(5), { steps: '800000' }, { 'server.cjs': serverWith(HASH) });
    expect(cpu).toMatchObject({ verdict: 'regressed', method: 'one-core', pairs: 5 });
    const round = project.read('log').trim().split('\n').slice(6, 30);
    for (let index = 0; index < round.length; index += 2)
      expect(
        round
          .slice(index, index + 2)
          .map((line) => line.split(' ')[0])
          .sort(),
      ).toEqual(['base', 'head']);
    const coresIn = (lines) => [...new Set(lines.map((line) => line.split(' ')[1]))];
    const own = /Cpus_allowed_list:\s*(.*)/.exec(new Project({}, '/proc/self').read('status'))[1];
    expect([coresIn(round.slice(0, 12)), coresIn(round.slice(12))]).toEqual([[own], [expect.stringMatching(/^\d+$/)]]);
  });

  test.each([
    [
      'thread',
      `new Promise((done) => new (require('node:worker_threads').Worker)('const start = process.cpuUsage(); while (process.cpuUsage(start).user < 40000);', { eval: true }).on('exit', done))`,
    ],
    ['child', `require('node:child_process').execFileSync('perl', ['-e', '1 while (times)[0] + (times)[1] < 0.05'])`],
  ])('have the CPU time of a %s that has ended counted', async (_, worker) => {
    const project = Project.withConfig(serving(1, { warmup: 0, iterations: 4 }), {
      steps: '0',
      'server.cjs': serverWith(worker),
    });
    const report = await run({ cwd: project.folder, env: CLEAN_ENV });
    expect(summaryOf(report, 'work', 'server_cpu_time').p50).toBeGreaterThan(0.035);
  });

  test('have even one short request counted, which ticks of 10 ms could not', async () => {
    const project = Project.withConfig({
      server: { run: SERVER },
      benchmarks: { work: { http: '/fast', warmup: 20, iterations: 1 } },
    });
    const { p50 } = summaryOf(await run({ cwd: project.folder, env: CLEAN_ENV }), 'work', 'server_cpu_time');
    expect(p50 > 0 && Math.round(p50 * 1e9) % 1e7 !== 0).toBe(true);
  });

  test('that spin with no request get no verdict on CPU time', async () => {
    const spinning = serverWith(HASH, 'setImmediate(function spin() { setImmediate(spin); });');
    const { cpu } = await against(serving(1), { steps: '800000' }, { 'server.cjs': spinning });
    expect([cpu.verdict, cpu.change, cpu.notes]).toEqual([
      'inconclusive',
      undefined,
      [expect.stringContaining('keeps using the CPU')],
    ]);
  });

  test.each([
    ['are exclusive', {}, { exclusive: true }, /exclusive/],
    ['get a rate', { rate: '100/s' }, {}, /cannot be sent to the sides in turn/],
  ])('that %s take turns, with a note', async (_, more, server, reason) => {
    const { cpu } = await against(serving(1, more, server), {}, { 'server.cjs': serverWith(HASH) });
    expect([cpu.method, cpu.notes[0]]).toEqual(['in-turn', expect.stringMatching(reason)]);
  });
});
