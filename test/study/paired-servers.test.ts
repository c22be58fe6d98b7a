import { describe, expect, test } from 'vitest';
import { change, linesOf } from '../support/change.ts';
import { isRunning, pidsIn, SERVER, summaryOf } from '../support/project.ts';

describe('servers', () => {
  // Both sides write their pids and requests into the user's folder, and keep their own delay.
  const run = `export DELAY_MS=$(cat delay) LOG_REQUESTS=1; cd "$PACENOTE_ROOT"; for pid in $(cat pids 2>/dev/null); do ! kill -0 $pid 2>/dev/null || echo overlap >> log; done; exec ${SERVER}`;

  /** The requests, as stretches that each went to one launch. The two watched launches, of one request each, are left out. */
  function burstsIn(project) {
    const pids = linesOf(project, 'requests.jsonl')
      .map((line) => JSON.parse(line).pid)
      .slice(2);
    return `${pids.join(' ')} `.match(/(\d+ )\1*/g).map((burst) => burst.trim().split(' '));
  }

  test('are relaunched each round, and take turns in bursts of ten times the concurrency', async () => {
    const config = {
      server: { run },
      rounds: 5,
      benchmarks: { work: { http: '/work', concurrency: 2, iterations: 40 } },
    };
    const { project } = change(config, { delay: '10' }, { delay: '60' });
    const { exitCode, report } = await project.report(['run', '--against', 'main']);
    expect([exitCode, report.comparisons[0].pairs, summaryOf(report, 'work').n]).toEqual([1, 5, 200]);
    const bursts = burstsIn(project);
    expect(Math.min(...bursts.map((burst) => burst.length))).toBe(20);
    expect(bursts.length).toBeGreaterThanOrEqual(15);
    expect(pidsIn(project)).toHaveLength(12);
    expect(pidsIn(project).filter(isRunning)).toEqual([]);
    expect(project.read('log')).toContain('overlap');
  });

  test('that are costly to launch confirm a slowdown in four launches, and take none for a profile', async () => {
    const work = { http: '/work', warmup: 1, iterations: 1 };
    const config = { server: { run, costly: true }, rounds: 1, benchmarks: { work } };
    const { project } = change(config, { delay: '20' }, { delay: '250' });
    project.git('checkout', '--quiet', 'main');
    await project.run({ config });
    project.git('checkout', '--quiet', 'feature');
    const { exitCode, report } = await project.report(['run'], { PACENOTE_PROFILE: '' });
    expect([exitCode, report.comparisons[0].pairs]).toEqual([1, 2]);
    expect(report.notes.join()).toContain('Ask for it with --profile');
    // The first two are of the stored run and of the head by itself.
    expect(pidsIn(project)).toHaveLength(2 + 4);
    expect(pidsIn(project).filter(isRunning)).toEqual([]);
  });

  test('that are costly to launch give all repeats of a profile from one launch', async () => {
    const server = `require('node:fs').appendFileSync('pids', process.pid + '\\n');
      function spin() { for (const end = process.cpuUsage().user + 30e3; process.cpuUsage().user < end; ); }
      require('node:http').createServer((_, response) => response.end(spin())).listen(process.env.PORT, '127.0.0.1');`;
    const config = {
      server: { run: `exec "${process.execPath}" server.cjs`, costly: true },
      benchmarks: { work: { http: '/', warmup: 1, iterations: 1 } },
    };
    const { project } = change(config, { 'server.cjs': server }, {});
    const report = await project.run({ profile: true });
    expect([report.profiles?.length, pidsIn(project).length]).toEqual([1, 2]);
  });

  test('have their failures, throughput and dropped requests counted over the round, not the burst', async () => {
    const benchmarks = {
      flaky: { http: '/every-fortieth-fails', 'allow-failures': '5%', iterations: 40, limits: ['checks > 99%'] },
      capped: { http: '/work', iterations: 1000, duration: '1ms' },
    };
    const { project } = change({ server: { run }, rounds: 2, benchmarks }, { delay: '10' }, { delay: '10' });
    const { exitCode, report } = await project.report(['run', '--against', 'main']);
    expect(report.comparisons[0].pairs).toBe(2);
    expect(summaryOf(report, 'flaky', 'checks')).toMatchObject({ n: 2, min: 0.975, max: 0.975 });
    expect(summaryOf(report, 'flaky', 'throughput').n).toBe(2);
    expect(summaryOf(report, 'capped', 'dropped')).toMatchObject({ n: 2, p50: 999 });
    expect(exitCode).toBe(1);
  });

  test('get whole rounds where a share of failures is allowed', async () => {
    const benchmarks = { flaky: { http: '/every-fortieth-fails', 'allow-failures': '5%' } };
    const { project } = change({ server: { run }, rounds: 1, benchmarks }, { delay: '10' }, { delay: '10' });
    const report = await project.run({ against: 'main' });
    const seconds = summaryOf(report, 'flaky').n / summaryOf(report, 'flaky', 'throughput').p50;
    expect(seconds).toBeGreaterThan(1.5);
  });

  test.runIf(process.platform === 'linux')(
    'have their memory gated, and CPU time that cannot be counted is no pass',
    async () => {
      const server = (megabytes, cpuMs) => ({
        'server.cjs': `globalThis.kept = Buffer.alloc(${megabytes}e6, 1);
      require('http').createServer((_, response) => {
        for (const until = process.cpuUsage().user + ${cpuMs}e3; process.cpuUsage().user < until; ) for (let i = 0; i < 1e5; i++);
        response.end();
      }).listen(process.env.PORT, '127.0.0.1')`,
      });
      const config = {
        server: { run: `"${process.execPath}" server.cjs` },
        rounds: 5,
        benchmarks: {
          work: {
            http: '/',
            iterations: 10,
            gate: { server_peak_memory: null, server_user_time: null, throughput: 'off' },
          },
        },
      };
      const report = await change(config, server(1, 0), server(60, 15)).project.run({ against: 'main' });
      expect(report.comparisons).toMatchObject([
        { metric: 'server_peak_memory', verdict: 'regressed' },
        {
          metric: 'server_user_time',
          verdict: 'inconclusive',
          notes: [expect.stringContaining('too little to count')],
        },
        { metric: 'server_cpu_time', verdict: 'regressed' },
      ]);
    },
  );

  test('that are exclusive never overlap', async () => {
    const config = {
      server: { run, exclusive: true },
      rounds: 5,
      benchmarks: { work: { http: '/work', iterations: 5 } },
    };
    const { project } = change(config, { delay: '20' }, { delay: '150' });
    const report = await project.run({ against: 'main' });
    expect(report.comparisons[0]).toMatchObject({ verdict: 'regressed', pairs: 5 });
    expect(burstsIn(project).map((burst) => burst.length)).toEqual(Array(10).fill(5));
    expect(project.has('log')).toBe(false);
  });

  test('that are exclusive and slow still get ten times the concurrency', async () => {
    const config = {
      server: { run, exclusive: true },
      rounds: 1,
      benchmarks: { work: { http: '/work', concurrency: 2 } },
    };
    const { project } = change(config, { delay: '100' }, { delay: '100' });
    await project.pacenote(['run', '--against', 'main']);
    expect(burstsIn(project).map((burst) => burst.length)).toEqual([20, 20]);
  });
});
