import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { compare, DeliveryError, run, trend } from '../../src/index.ts';
import { buildkiteJob } from '../support/buildkite.ts';
import { DIST, isRunning, Project, pidsIn, SERVER, temporaryFolder } from '../support/project.ts';
import { call } from './call.ts';

const TOOL = { benchmarks: { tool: { command: 'echo "BenchmarkA 1 ${TIME:-100} ns/op"', format: 'go' } } };
const WAIT = { timeout: 60_000, interval: 20 };

test('each call returns what --json prints, and a regression is a result', async () => {
  const project = Project.withConfig(TOOL);
  const first = await run(call(project));
  expect(first).toEqual(project.json('pacenote-results/report.json'));
  const second = await run(call(project, { config: TOOL }, { TIME: '900' }));
  expect(second.verdict).toBe('regressed');
  expect(await project.storedRuns()).toEqual([first.run, second.run]);

  project.write({ 'a.json': first.run, 'b.json': second.run });
  const printed = (await project.report(['compare', 'a.json', 'b.json', '--threshold', '20%'])).report;
  expect(await compare(call(project, { base: 'a.json', head: 'b.json', threshold: '20%' }))).toEqual(printed);
  expect((await compare(call(project, { base: first, head: second.run, threshold: '20%' }))).comparisons).toEqual(
    printed.comparisons,
  );
  expect(await trend(call(project))).toEqual((await project.report(['trend'])).report);
});

test('a failed benchmark is a result too, and events tell what went on', async () => {
  const events = [];
  const report = await run(
    call(new Project(), { command: ['sh', '-c', 'exit 7'], onEvent: (event) => events.push(event) }),
  );
  expect(report.run.benchmarks).toMatchObject([{ state: 'failed', error: 'The command exited with code 7.' }]);
  expect(events.map(({ type }) => type)).toEqual(['step', 'progress', 'measured']);
});

test('a result that could not be written is thrown with the error, and not lost', async () => {
  const config = { ...TOOL, setup: 'rm -r pacenote-results; touch pacenote-results' };
  const error = await run(call(new Project(), { config })).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DeliveryError);
  expect(error.result.run.benchmarks).toMatchObject([{ state: 'ok' }]);
});

test('a listener that rejects ends the call, and not the process', async () => {
  const onEvent = async () => {
    throw new Error('No log.');
  };
  await expect(run(call(new Project(), { command: 'sleep 600', onEvent }))).rejects.toThrow('No log.');
});

test('in CI it publishes only when asked', async () => {
  const { env, state } = buildkiteJob();
  const project = Project.withConfig(TOOL);
  await run(call(project, {}, env));
  expect(state()).toEqual({ annotations: {}, artifacts: {} });
  await run(call(project, { publish: true }, env));
  expect(Object.keys(state().annotations)).toHaveLength(1);
});

test('the bundle prints nothing, sets no signal handler, and leaves the process as it was', async () => {
  const project = Project.withConfig({
    server: { run: SERVER },
    rounds: 1,
    benchmarks: { a: { http: '/fast', warmup: 0, iterations: 2 } },
  });
  project.commit();
  const script = `const heard = [];
process.on('newListener', (name) => heard.push(String(name)));
const state = () => JSON.stringify([process.cwd(), process.env, process.exitCode, process.listenerCount('exit')]);
const before = state();
const { run } = await import(${JSON.stringify(`${DIST}/index.js`)});
const { comparisons } = await run({ cwd: ${JSON.stringify(project.folder)}, against: 'HEAD' });
console.log(comparisons[0].pairs, heard.filter((name) => name.startsWith('SIG')), state() === before);`;
  const { all, exitCode } = await new Project({ 'main.mjs': script }).exec(process.execPath, ['main.mjs']);
  expect([exitCode, all]).toEqual([0, '1 [] true']);
});

describe('two calls at once', () => {
  /** Goes on only once the other call has got as far. */
  const meeting = 'touch "$MEETING/$NAME"; until [ -e "$MEETING/a" ] && [ -e "$MEETING/b" ]; do sleep 0.01; done';
  const config = {
    setup: meeting,
    benchmarks: { tool: { command: 'echo "Benchmark_$NAME 1 $TIME ns/op"', format: 'go' } },
  };
  const both = (projects, options = () => ({})) => {
    const MEETING = temporaryFolder();
    return Promise.all(
      ['a', 'b'].map((NAME, index) =>
        run(call(projects[index], { config, ...options(index) }, { MEETING, NAME, TIME: `${index + 1}00` })),
      ),
    );
  };

  test('keep their own folder, environment and history', async () => {
    const projects = [new Project(), new Project()];
    const reports = await both(projects);
    expect(reports.map(({ comparisons }) => comparisons)).toMatchObject([
      [{ benchmark: 'Benchmark_a', head: 1e-7 }],
      [{ benchmark: 'Benchmark_b', head: 2e-7 }],
    ]);
    for (const [index, project] of projects.entries()) expect(await project.storedRuns()).toEqual([reports[index].run]);
  });

  test("in one repository do not replace each other's files or checkouts", async () => {
    const project = new Project({ file: '' });
    project.commit();
    const events = [];
    const reports = await both([project, project], () => ({
      against: 'HEAD',
      iterations: 4,
      onEvent: (event) => events.push(event),
    }));
    expect(reports.map(({ comparisons }) => comparisons[0].pairs)).toEqual([4, 4]);
    expect(['', 'call-2/'].map((folder) => project.json(`pacenote-results/${folder}run.json`).id)).toEqual(
      reports.map(({ run }) => run.id),
    );
    expect(events.filter(({ type }) => type === 'note')).toMatchObject([{ code: 'folder-in-use' }]);
    expect([(await project.storedRuns()).length, project.git('worktree', 'list').split('\n').length]).toEqual([2, 1]);
  });

  test("do not lose a command's end while the other holds the event loop", async () => {
    const stall = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 110), 1);
    const timing = () => run(call(new Project(), { command: 'true', warmup: 0, iterations: 4 }));
    const reports = await Promise.all([timing(), timing()]).finally(() => clearInterval(stall));
    expect(reports.map(({ run }) => run.benchmarks[0].error)).toEqual([undefined, undefined]);
  });

  test('are aborted one at a time', async () => {
    const waiting = {
      benchmarks: { a: { command: 'echo $$ >> pids; until [ -e go ]; do sleep 0.01; done', warmup: 0, iterations: 1 } },
    };
    const [stopped, spared] = [Project.withConfig(waiting), Project.withConfig(waiting)];
    const controller = new AbortController();
    const [first, second] = [run(call(stopped, { signal: controller.signal })), run(call(spared))];
    await vi.waitFor(() => expect([stopped, spared].map((project) => pidsIn(project).length)).toEqual([1, 1]), WAIT);
    controller.abort();
    await expect(first).rejects.toMatchObject({ name: 'AbortError' });
    spared.write({ go: '' });
    expect((await second).run.benchmarks[0].state).toBe('ok');
  });
});

describe('an abort', () => {
  test('stops the servers and what setup left running, runs teardown, and leaves no checkout and no run', async () => {
    const project = Project.withConfig({
      setup: 'sleep 600 & echo $! >> "$PACENOTE_ROOT/pids"',
      teardown: 'echo $PACENOTE_SIDE >> "$PACENOTE_ROOT/log"',
      server: { run: `cd "$PACENOTE_ROOT"; LOG_REQUESTS=1 exec ${SERVER}` },
      benchmarks: { hang: { http: '/hang' } },
    });
    project.commit();
    const [controller, TMPDIR, reason] = [new AbortController(), temporaryFolder(), new Error('Enough.')];
    const running = run(call(project, { against: 'HEAD', signal: controller.signal }, { TMPDIR }));
    await vi.waitFor(() => expect(project.has('requests.jsonl')).toBe(true), WAIT);
    controller.abort(reason);
    await expect(running).rejects.toBe(reason);
    expect([pidsIn(project).length, pidsIn(project).filter(isRunning)]).toEqual([3, []]);
    expect([project.read('log'), readdirSync(TMPDIR), await project.storedRuns()]).toEqual(['base\nhead\n', [], []]);
    expect(project.git('worktree', 'list').split('\n')).toHaveLength(1);
  });

  test.each(['git', 's3://bucket'])('ends the wait for a history in %s that never answers', async (history) => {
    const sockets = new Set();
    const silent = createServer((socket) => {
      socket.once('data', () => sockets.add(socket)).on('close', () => sockets.delete(socket));
      socket.on('error', () => {});
    });
    await new Promise((resolve) => silent.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void silent.close());
    const url = `http://127.0.0.1:${silent.address().port}`;
    const project = Project.withConfig(TOOL);
    project.commit();
    project.git('remote', 'add', 'origin', `${url}/repository.git`);
    const [controller, TMPDIR] = [new AbortController(), temporaryFolder()];
    const running = run(call(project, { history, signal: controller.signal }, { TMPDIR, AWS_ENDPOINT_URL: url }));
    await vi.waitFor(() => expect(sockets.size).toBe(1), WAIT);
    controller.abort();
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
    await vi.waitFor(() => expect(sockets.size).toBe(0), WAIT);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });
});
