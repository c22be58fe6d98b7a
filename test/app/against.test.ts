import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { startRunner } from '../support/action-runner.ts';
import { change, LOG, linesOf, NAP, QUICK } from '../support/change.ts';
import { benchmarkOf, isRunning, Project, SERVER, summaryOf } from '../support/project.ts';

const stateOf = (project) => [
  project.git('worktree', 'list'),
  project.git('for-each-ref'),
  project.read('.git/config'),
  project.git('status', '--porcelain', '--', ':!baselines'),
];

describe('commands', () => {
  test('run in adjacent pairs, in an order that is random but repeats', async () => {
    const { project, base } = change({ iterations: 14, benchmarks: { nap: NAP } });
    const { exitCode, report, stderr } = await project.report(['run', '--against', 'base']);
    expect([exitCode, report.verdict]).toEqual([1, 'regressed']);
    expect(report.baseline).toMatchObject({ kind: 'paired', commits: [base] });
    expect([report.comparisons[0].pairs, summaryOf(report, 'nap').n]).toEqual([14, 14]);
    expect(stderr).toMatch(/Estimated time left: about \d/);
    expect(project.read('pacenote-results/report.md')).toContain('on the same runner, in 14 interleaved pairs');
    expect(project.read('pacenote-results/samples.csv').match(/latency,s,base,/g)).toHaveLength(14);
    const order = project.read('log');
    expect(new Set(order.match(/\w+\n\w+\n/g))).toEqual(new Set(['base\nhead\n', 'head\nbase\n']));
    await project.write({ log: '', seconds: '0' }).pacenote(['run', '--against', 'main']);
    expect(project.read('log')).toBe(order);
  });

  test('stop when they are settled, while the open ones go on', async () => {
    const benchmarks = {
      clear: { command: 'sleep $(cat seconds)', budget: '10m' },
      open: { command: 'true', threshold: '0.0001%', budget: '3s' },
    };
    const { project } = change({ benchmarks }, { seconds: '0' }, { seconds: '0.15' });
    const report = await project.run({ against: 'main' });
    const [clear, open] = report.comparisons;
    // A stall can cost `clear` its first look, and leave `open` few pairs for its budget.
    expect(clear.verdict).toBe('regressed');
    expect([16, 23, 33]).toContain(clear.pairs);
    expect(open.pairs).toBeGreaterThan(5);
  });

  test('get five pairs however small the budget, and say what would settle them', async () => {
    // The sides report set times that go up and down, so that five pairs cannot decide. The first run is the watched one.
    const command = 'echo >> runs; echo "BenchmarkA 1 $(sed -n "$(wc -l < runs)p" times) ns/op"';
    const config = { budget: '1ms', benchmarks: { tool: { command, format: 'go' } } };
    const { project } = change(config, { times: '100\n'.repeat(6) }, { times: '100\n90\n112\n95\n108\n101\n' });
    const [{ pairs, notes, verdict }] = (await project.run({ against: 'main' })).comparisons;
    expect([pairs, verdict]).toEqual([5, 'inconclusive']);
    expect(notes[0]).toMatch(/could see a change of about [\d.,]+%\. About .* more .* raise "budget"/);
  });

  test('get a note when a set count can never decide', async () => {
    const { report, exitCode } = await change({ iterations: 3, benchmarks: { nap: NAP } }).project.report([
      'run',
      '--against',
      'main',
    ]);
    expect([exitCode, report.verdict]).toEqual([0, 'inconclusive']);
    expect(report.comparisons[0].notes).toEqual([
      '3 pairs can never give a verdict. Set "iterations" to at least 4, or remove it.',
    ]);
  });

  test('are compared in blocks when the gate is on a tail', async () => {
    const command = 'echo >> count; [ $(( $(wc -l < count) % 5 )) != 0 ] || sleep $(cat seconds)';
    const { project } = change(
      { iterations: 25, benchmarks: { spiky: { command, gate: { 'latency.p95': '50%' } } } },
      { seconds: '0.2' },
      { seconds: '1' },
    );
    const report = await project.run({ against: 'main' });
    expect(report.comparisons[0]).toMatchObject({ statistic: 'p95', verdict: 'regressed', pairs: 5 });
  });
});

test("another tool's tail is its own, not that of its runs' medians", async () => {
  const k6 = (p95) => ({
    'k6.json': { root_group: {}, metrics: { http_req_duration: { avg: 21, med: 20, max: 900, 'p(95)': p95 } } },
  });
  const load = {
    command: 'cat k6.json',
    format: 'k6',
    iterations: 4,
    gate: { 'latency.p95': '10%' },
    limits: ['latency.p95 < 200ms'],
  };
  const report = await change({ benchmarks: { load } }, k6(100), k6(300)).project.run({ against: 'main' });
  expect(report.comparisons).toMatchObject([{ base: 0.1, head: 0.3, verdict: 'regressed' }]);
  expect(report.limits).toMatchObject([{ value: 0.3, passed: false }]);
  expect(summaryOf(report, 'load')).toEqual({ mean: expect.closeTo(0.021, 9), p50: 0.02, p95: 0.3, max: 0.9 });
});

describe('the two checkouts', () => {
  test("each get their setup, and the user's tree is not touched", async () => {
    const setup = `echo "$PACENOTE_SIDE $(cat seconds) $PWD" ${LOG}`;
    const { project } = change({
      setup,
      teardown: `echo done ${LOG}`,
      iterations: 1,
      benchmarks: { a: { command: 'true' } },
    });
    project.write({ seconds: 'uncommitted' });
    const before = stateOf(project);
    await project.pacenote(['run', '--against', 'HEAD~1']);
    const [head, base, ...rest] = linesOf(project).map((line) => line.split(' '));
    expect([head, base.slice(0, 2), rest]).toEqual([
      ['head', 'uncommitted', project.folder],
      ['base', QUICK],
      [['done'], ['done']],
    ]);
    expect(existsSync(base[2])).toBe(false);
    expect(stateOf(project)).toEqual(before);
  });

  test('are cleaned up after an interrupt', async () => {
    const { project } = change({
      setup: `[ $PACENOTE_SIDE = head ] || { echo $$ $PWD ${LOG}; sleep 600; }`,
      benchmarks: { nap: NAP },
    });
    const before = stateOf(project);
    const running = project.spawn(['run', '--against', 'main']);
    await vi.waitUntil(() => project.has('log') && project.read('log') !== '', { timeout: 60_000 });
    process.kill(running.pid, 'SIGTERM');
    expect((await running).exitCode).toBe(143);
    const [pid, folder] = linesOf(project)[0].split(' ');
    expect([isRunning(pid), existsSync(folder), stateOf(project)]).toEqual([false, false, before]);
  });

  test('have their submodules', async () => {
    const env = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'protocol.file.allow', GIT_CONFIG_VALUE_0: 'always' };
    const library = new Project({ version: 'vendored' });
    library.commit();
    const { project } = change({
      setup: `cat lib/version ${LOG} || true`,
      iterations: 1,
      benchmarks: { a: { command: 'true' } },
    });
    project.git('-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library.folder, 'lib');
    project.commit();
    project.git('submodule', '--quiet', 'deinit', 'lib');
    const before = stateOf(project);
    expect((await project.pacenote(['run', '--against', 'HEAD'], env)).exitCode).toBe(0);
    expect([project.read('log'), stateOf(project)]).toEqual(['vendored', before]);
  });

  test("come from a shallow clone's true base, not the stale one in the event", async () => {
    const { project: origin, base: stale } = change({ iterations: 1, benchmarks: { nap: NAP } }, { seconds: '0' }, {});
    origin.git('checkout', '--quiet', 'main');
    const trueBase = origin.commit({ other: '' });
    origin.git('checkout', '--quiet', '-b', 'trial-merge');
    origin.git('merge', '--quiet', '--no-edit', 'feature');
    const clone = new Project();
    clone.git('clone', '--quiet', '--depth=1', `file://${origin.folder}`, '.');
    const { runAction } = await startRunner({ uploads: false });
    const { exitCode, all } = await runAction(clone, { pull: { number: 7, base: stale }, inputs: { against: 'base' } });
    expect(exitCode, all).toBe(0);
    expect(clone.json('pacenote-results/report.json').baseline.commits).toEqual([trueBase]);
    for (const ref of ['main~1', 'HEAD~2'])
      expect((await clone.run({ against: ref })).baseline.commits).toEqual([stale]);
  });
});

describe('never a false green', () => {
  const onBase = (script) => `[ $PACENOTE_SIDE = head ] || { ${script}; }`;
  const api = { api: { http: '/fast' } };

  test.each([
    [
      'setup',
      { setup: onBase('echo no compiler; exit 1'), benchmarks: { nap: NAP } },
      /On the base: "setup" exited with code 1[\s\S]*no compiler/,
    ],
    [
      'server',
      { server: { run: `${onBase('echo no model; exit 1')}; ${SERVER}` }, benchmarks: api },
      /On the base: The server exited[\s\S]*no model[\s\S]*server-base.log/,
    ],
    [
      'exclusive server',
      { server: { run: `${onBase('exit 1')}; ${SERVER}`, exclusive: true }, benchmarks: api },
      /On the base: The server exited/,
    ],
  ])('a base whose own %s fails exits 3', async (_, config, message) => {
    const { project } = change(config, { seconds: QUICK, 'pacenote.yml': config });
    const { exitCode, stderr } = await project.pacenote(['run', '--against', 'main']);
    expect(stderr).toMatch(message);
    expect([exitCode, project.git('worktree', 'list').split('\n').length]).toEqual([3, 1]);
  });

  test.each([false, true])(
    'a benchmark that fails on the base only is new, with the cause (exclusive: %s)',
    async (exclusive) => {
      const benchmarks = {
        tool: { command: 'cat added' },
        api: { http: '/$ROUTE', env: { ROUTE: 'fast?side=$PACENOTE_SIDE' } },
      };
      const server = {
        run: `[ $PACENOTE_SIDE = head ] && exec ${SERVER}; "${process.execPath}" -e 'http.createServer((_, r) => r.writeHead(404).end()).listen(process.env.PORT, "127.0.0.1")'`,
        exclusive,
      };
      const { project } = change({ server, iterations: 12, benchmarks }, {}, { added: '' });
      const { exitCode, report } = await project.report(['run', '--against', 'main']);
      expect([exitCode, report.verdict]).toEqual([0, 'new']);
      expect(report.comparisons.map(({ notes }) => notes[0])).toEqual([
        expect.stringMatching(/failed on the base[\s\S]*added/),
        expect.stringMatching(/failed on the base.*404/),
      ]);
      expect(report.doubts).toMatchObject([{ text: expect.stringMatching(/Nothing was compared.*"setup"/) }]);
      expect(summaryOf(report, 'api').n).toBeGreaterThanOrEqual(12);
    },
  );

  test('a path into the checkout gets a warning, and a URL that follows the launch is allowed', async () => {
    const { project } = change({});
    const benchmarks = {
      fixed: { command: `cat ${project.path('seconds')}` },
      api: { http: 'http://127.0.0.1:$PORT/fast' },
    };
    const config = {
      server: { run: SERVER },
      rounds: 1,
      warmup: 0,
      iterations: 1,
      benchmarks,
    };
    project.commit({ 'pacenote.yml': config });
    const { exitCode, report } = await project.report(['run', '--against', 'main']);
    expect([exitCode, report.doubts]).toMatchObject([
      0,
      [{ text: expect.stringMatching(/^This change edits `seconds`/) }],
    ]);
  });

  test('a change that both sides get, through the config or PACENOTE_ROOT, has a warning beside the verdict', async () => {
    const config = (level, others = {}) => ({
      warmup: 0,
      iterations: 1,
      env: { LEVEL: level },
      benchmarks: { load: { command: 'cat "$PACENOTE_ROOT/model" $PACENOTE_ROOT/words model' }, ...others },
    });
    const base = { 'pacenote.yml': config('1'), model: 'small', words: 'same' };
    const { project } = change(config('2', { added: { command: 'true' } }), base, { model: 'large' });
    const report = await project.run({ against: 'main', sameConfig: true });
    expect(report.notes).toEqual([
      expect.stringMatching(/^Warning: "env" differs from the base's config/),
      expect.stringMatching(/^Warning: This change edits `model`/),
    ]);
    expect(project.read('pacenote-results/report.md').split('<details>')[0]).toContain('that change is not measured');
    project.commit({ 'pacenote.yml': { ...config('1'), iterations: 2 }, model: 'small' });
    const edited = await project.write({ words: 'edited' }).report(['run', '--against', 'main']);
    expect(edited.report.notes).toEqual([expect.stringMatching(/^Warning: This change edits `words`/)]);
  });

  test.each([
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a last newline that counts', (text) => text],
  ])('a config saved with %s does not differ from itself', async (_, save) => {
    const text = 'warmup: 0\niterations: 1\nbenchmarks: {a: {command: "true"}}\nsetup: |+\n  true\n\n';
    const project = new Project({ 'pacenote.yml': save(text) });
    project.commit();
    project.commit();
    expect((await project.run({ against: 'HEAD~1' })).notes).toEqual([]);
  });

  test('an origin that cannot be read is named as the cause', async () => {
    const { project } = change({ benchmarks: { nap: NAP } });
    project.git('remote', 'add', 'origin', project.path('gone'));
    const { exitCode, stderr } = await project.pacenote(['run', '--against', 'v1']);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('could not be fetched from origin')]);
  });

  test('a repository with no commit is told to make one', async () => {
    const project = Project.withConfig({ benchmarks: { nap: NAP } });
    project.git('init');
    const { exitCode, stderr } = await project.pacenote(['run', '--against', 'base']);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Commit the base first')]);
  });

  test('a benchmark that fails on both sides has failed', async () => {
    const { exitCode, report } = await change({ benchmarks: { a: { command: 'false' } } }).project.report([
      'run',
      '--against',
      'main',
    ]);
    expect([exitCode, benchmarkOf(report, 'a').state]).toEqual([3, 'failed']);
  });

  test.each([
    [
      { server: { url: 'http://127.0.0.1:9' }, benchmarks: api },
      'main',
      '"server.url" names one that is already running',
    ],
    [{ benchmarks: { api: { http: 'http://127.0.0.1:9/' } } }, 'main', 'goes to a fixed URL'],
    [{ server: { run: SERVER }, benchmarks: { api: { http: 'http://127.0.0.1:9/' } } }, 'main', 'to the same one'],
    [{ cwd: '..', benchmarks: { nap: NAP } }, 'main', 'Keep the config in the repository'],
    [{ benchmarks: { nap: NAP } }, 'mian', 'There is no commit "mian"'],
  ])('what cannot have two sides is refused (%#)', async (config, ref, message) => {
    const { exitCode, stderr } = await change(config).project.pacenote(['run', '--against', ref]);
    expect(stderr).toContain(message);
    expect(exitCode).toBe(2);
  });
});

test('samples that still drift after the warm-up get a note', async () => {
  const command = 'echo >> count; [ $(wc -l < count) -gt 5 ] || sleep 0.3';
  const report = await Project.withConfig({ warmup: 0, iterations: 20, benchmarks: { cold: { command } } }).run();
  expect(benchmarkOf(report, 'cold').notes).toEqual([
    expect.stringMatching(/still drifting after the warm-up: it fell by \d+%.*Raise "warmup"/),
  ]);
});
