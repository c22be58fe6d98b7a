import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { change, linesOf } from '../../support/change.ts';
import { serve } from '../../support/loopback.ts';
import { benchmarkOf, isRunning, Project, pidsIn, SERVER } from '../../support/project.ts';
import { SYSTEM, SYSTEM_FILES } from '../../support/system.ts';

const ONE_REQUEST = { warmup: 0, iterations: 1, benchmarks: { order: { http: '/fast' } } };
const SLEEPER = { run: 'echo up; echo $$ >> pids; exec sleep 600', ready: { log: 'up' } };

test('services start in order, tell every script their ports, and stop in the opposite order', async () => {
  const say = (what) => `echo ${what} $JOB_QUEUE_PORT $ADDRESS >> log`;
  const service = (name) => ({ ...SLEEPER, run: [say(`${name}:$PORT`), SLEEPER.run], stop: say(`stop-${name}`) });
  const project = Project.withConfig({
    ...ONE_REQUEST,
    env: { ADDRESS: '$JOB_QUEUE_HOST:$JOB_QUEUE_PORT' },
    setup: say('setup'),
    services: { 'job-queue': { ...service('queue'), seed: say('seed') }, worker: service('worker') },
    server: { run: [say('server'), SERVER] },
    prepare: say('prepare'),
    teardown: say('teardown'),
  });
  expect(benchmarkOf(await project.run(), 'order').state).toBe('ok');
  const lines = linesOf(project, 'log').map((line) => line.split(' '));
  const [[, port]] = lines;
  expect(lines.map(([what]) => what.replace(`:${port}`, ':own').replace(/:\d+/, ':other'))).toEqual(
    'setup queue:own seed worker:other server prepare stop-worker stop-queue teardown'.split(' '),
  );
  expect(new Set(lines.map(([, ...rest]) => rest.join(' ')))).toEqual(new Set([`${port} 127.0.0.1:${port}`]));
  expect(project.read('pacenote-results/service.job-queue.log')).toBe('up\n');
  expect(pidsIn(project).filter(isRunning)).toEqual([]);
});

test('a service keeps its data between rounds only when asked to, and the data is removed at the end', async () => {
  const service = (name) => ({
    ...SLEEPER,
    run: [`echo ${name} finds $(ls $PACENOTE_DATA) >> log`, 'echo $PACENOTE_DATA >> folders', SLEEPER.run],
    seed: `echo ${name} seeded >> log; touch $PACENOTE_DATA/rows`,
  });
  const services = { db: { ...service('db'), 'keep-data': true }, cache: service('cache') };
  const project = Project.withConfig({ ...ONE_REQUEST, rounds: 2, services, server: { run: SERVER } });
  await project.run();
  expect(linesOf(project, 'log').join(', ')).toBe(
    'db finds, db seeded, cache finds, cache seeded, db finds rows, cache finds, cache seeded',
  );
  expect(linesOf(project, 'folders').filter(existsSync)).toEqual([]);
});

test('a service behind "url" gives its port, a worker needs no "ready", and a container has no usage', async () => {
  const { url } = await serve((_, response) => response.end());
  const { port } = new URL(url);
  const services = {
    db: { url: `postgres://app@127.0.0.1:${port}/app`, seed: 'echo $DB_PORT >> log' },
    worker: { run: 'exec sleep 600' },
    boxed: { ...SLEEPER, run: `ln -s "$BASH" docker; exec ./docker -c 'echo up; sleep 600; true'` },
  };
  const project = Project.withConfig({ ...ONE_REQUEST, services, server: { run: SERVER } });
  const { state, details } = benchmarkOf(await project.run(), 'order');
  expect([state, details?.services]).toEqual(['ok', process.platform === 'linux' ? ['worker'] : undefined]);
  expect(project.read('log')).toBe(`${port}\n`);
});

test.each([
  [
    { run: 'echo no such table; exit 4' },
    /The service "db" exited with code 4 .*\n.*\n {2}no such table\n.*service\.db\.log/,
  ],
  [{ ...SLEEPER, seed: 'echo bad row; false' }, /"services.db.seed" exited with code 1.*\n {2}bad row/],
  [{ ...SLEEPER, ready: { log: 'never' }, timeout: '50ms' }, /The service "db" was not ready.*"services.db.timeout"/],
])('a service that does not come up fails the benchmark, and the server is not started: %#', async (db, error) => {
  const project = Project.withConfig({ ...ONE_REQUEST, services: { db }, server: { run: 'touch started' } });
  expect(benchmarkOf(await project.run(), 'order').error).toMatch(error);
  expect([project.has('started'), pidsIn(project).filter(isRunning)]).toEqual([false, []]);
});

test('a worker that crashes on its first job fails the benchmark, with its last lines', async () => {
  const project = Project.withConfig(
    { ...SYSTEM, ...ONE_REQUEST, iterations: undefined, duration: '20s' },
    { ...SYSTEM_FILES, 'work-ms': 'crash' },
  );
  const { exitCode, report } = await project.report(['run']);
  expect(exitCode).toBe(3);
  expect(benchmarkOf(report, 'order').error).toMatch(/The service "worker" exited with code 1.*cannot read the job/s);
  expect(pidsIn(project).filter(isRunning)).toEqual([]);
});

test.each([
  [{ services: { db: { run: 'x' } }, server: undefined }, 'services need a "server"'],
  [{ services: { db: {} } }, 'a service needs "run"'],
  [{ services: { db: { url: 'kafka://localhost' } } }, 'needs a host and a port'],
  [{ services: { db: { url: 'redis://localhost', 'keep-data': false } } }, 'Reset it in "prepare"'],
  [{ services: { db: { run: 'x', protocol: 'postgress' } } }, 'postgres'],
  [{ services: { total: { run: 'x' } } }, 'the name "total" is taken'],
  [{ services: { 'a-b': { run: 'x' }, a_b: { run: 'x' } } }, 'the name "a_b" is taken'],
  [{ services: { '../db': { run: 'x' } } }, 'small letters'],
  [{ services: { db: { run: 'x' } }, env: { URL: '$CACHE_PORT' } }, 'CACHE_PORT is not set'],
])('a fault in the services is refused: %#', async (keys, complaint) => {
  const config = { server: { run: 'x' }, benchmarks: { a: { command: 'true' } }, ...keys };
  const { exitCode, stderr } = await Project.withConfig(config).pacenote(['run']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(complaint)]);
});

test('each variant of "versus" has its own services, whose keys it may change', async () => {
  const db = { ...SLEEPER, seed: 'echo $PACENOTE_SIDE $DB_PORT small >> log' };
  const variants = { a: null, b: { services: { db: { seed: 'echo $PACENOTE_SIDE $DB_PORT large >> log' } } } };
  const config = { ...ONE_REQUEST, rounds: 1, services: { db }, server: { run: SERVER }, variants };
  const project = Project.withConfig(config);
  expect((await project.pacenote(['versus'])).exitCode).toBe(0);
  const [a, b] = linesOf(project, 'log')
    .sort()
    .map((line) => line.split(' '));
  expect([a[2], b[2], a[1] === b[1]]).toEqual(['small', 'large', false]);
  expect(project.read('pacenote-results/service-variant-2.db.log')).toBe('up\n');
});

test.each([
  ['one database', {}, 3],
  ['a database for each side', { env: { DATABASE_URL: 'postgres://$DB_HOST:$DB_PORT/app_$PACENOTE_SIDE' } }, 0],
  ['a database that is shared on purpose', { shared: ['db'] }, 0],
])('a comparison on a service behind "url" with %s', async (_, keys, expected) => {
  const { port } = new URL((await serve((_, response) => response.end())).url);
  const { project } = change({
    ...ONE_REQUEST,
    rounds: 1,
    env: { DATABASE_URL: 'postgres://$DB_HOST:$DB_PORT/app' },
    services: { db: { url: `postgres://127.0.0.1:${port}`, seed: 'touch "$PACENOTE_ROOT/log"' } },
    server: { run: SERVER },
    ...keys,
  });
  const { exitCode, report } = await project.report(['run', '--against', 'main']);
  const isRefused = JSON.stringify(report.doubts ?? []).includes('shared: [db]');
  expect([exitCode, isRefused, project.has('log')]).toEqual([expected, expected === 3, expected === 0]);
});
