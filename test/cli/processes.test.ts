import { expect, test, vi } from 'vitest';
import { isRunning, Project, pidsIn, SERVER } from '../support/project.ts';

const NODE = `"${process.execPath}"`;
const GRANDCHILD = '(sleep 600 & echo $! >> pids)';
const STUBBORN = `(sh -c 'trap "" TERM; while :; do sleep 1; done' & echo $! >> pids)`;
// Only Linux lets us find a process that has left both its group and its parent.
const DAEMON =
  process.platform === 'linux'
    ? `${NODE} -e 'const child = child_process.spawn("sleep", ["600"], { detached: true, stdio: "ignore" }); child.unref(); console.log(child.pid + "")' >> pids; (setsid env -i sleep 600 & echo $! >> pids)`
    : `${GRANDCHILD}; ${GRANDCHILD}`;

function litteringProject(command) {
  return Project.withConfig({
    setup: `${GRANDCHILD}; ${DAEMON}`,
    teardown: `touch cleaned; ${GRANDCHILD}`,
    server: { run: `${GRANDCHILD}; ${STUBBORN}; ${DAEMON}; ${SERVER}` },
    warmup: 0,
    iterations: 1,
    benchmarks: { job: { prepare: `${GRANDCHILD}; ${DAEMON}`, command } },
  });
}

function expectNothingLeft(project) {
  expect(pidsIn(project).length).toBeGreaterThanOrEqual(12);
  expect(pidsIn(project).filter(isRunning)).toEqual([]);
  expect(project.has('cleaned')).toBe(true);
}

const waitForFile = (project, name) => vi.waitUntil(() => project.has(name), { timeout: 60_000 });

test.each([
  ['true', 0],
  [`${GRANDCHILD}; ${DAEMON}; false`, 3],
])('nothing is left after command %#', async (command, exitCode) => {
  const project = litteringProject(command);
  expect((await project.pacenote(['run'])).exitCode).toBe(exitCode);
  expectNothingLeft(project);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('nothing is left, and nothing is stored, after %s', async (signal, exitCode) => {
  const project = litteringProject('echo $$ >> pids; touch started; sleep 600');
  const running = project.spawn(['run']);
  await waitForFile(project, 'started');
  process.kill(running.pid, signal);
  expect((await running).exitCode).toBe(exitCode);
  expectNothingLeft(project);
  expect(await project.storedRuns()).toEqual([]);
});

test.each([
  ['setup', 'pids', { setup: 'sleep 600 & echo $! >> pids; wait' }],
  ['the wait for the server', 'pids', { server: { run: 'sleep 600 & echo $! >> pids; wait', timeout: '1h' } }],
  ['a request', 'requests.jsonl', {}],
])('an interrupt ends %s', async (_, marker, config) => {
  const project = Project.withConfig({
    server: { run: `LOG_REQUESTS=1 ${SERVER}` },
    timeout: '1h',
    benchmarks: { api: { http: '/hang' } },
    ...config,
  });
  const running = project.spawn(['run']);
  await waitForFile(project, marker);
  process.kill(running.pid, 'SIGINT');
  expect((await running).exitCode).toBe(130);
  expect(pidsIn(project).filter(isRunning)).toEqual([]);
});

test('what setup starts stays up for the benchmarks, and a stranger is left alone', async () => {
  const project = Project.withConfig({
    setup: GRANDCHILD,
    iterations: 2,
    benchmarks: { job: { command: 'touch started; kill -0 $(cat pids); sleep 0.2' } },
  });
  const running = project.spawn(['run']);
  await waitForFile(project, 'started');
  const stranger = project.exec('sleep', ['600']);
  expect((await running).exitCode).toBe(0);
  expect(isRunning(stranger.pid)).toBe(true);
  stranger.kill();
});
