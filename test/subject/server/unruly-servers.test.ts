import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startRunner } from '../../support/action-runner.ts';
import { benchmarkOf, DIST, isRunning, Project, pidsIn, SERVER, summaryOf } from '../../support/project.ts';

// It ignores SIGTERM, and so do its workers, which it replaces when they die. Each floods the log.
const UNRULY = `
  const cluster = require('node:cluster');
  process.on('SIGTERM', () => {});
  require('node:fs').appendFileSync('pids', process.pid + '\\n');
  if (cluster.isPrimary) {
    cluster.on('exit', () => cluster.fork()).fork();
    cluster.fork();
  } else {
    require('node:http').createServer((request, response) => {
      console.log('x'.repeat(100).concat('\\n').repeat(10_000));
      if (request.url === '/freeze') process.kill(process.pid, 'SIGSTOP');
      response.end();
    }).listen(Number(process.env.PORT), '127.0.0.1');
  }`;

test('a server that ignores SIGTERM, forks, floods its log and then stops answering leaves nothing behind', async () => {
  const benchmarks = { before: { http: '/', concurrency: 2 }, frozen: { http: '/freeze', timeout: '500ms' } };
  const project = Project.withConfig(
    { server: { run: `"${process.execPath}" server.cjs` }, warmup: 0, iterations: 50, benchmarks },
    { 'server.cjs': UNRULY },
  );
  const { exitCode, report } = await project.report(['run']);
  expect([exitCode, summaryOf(report, 'before').n]).toEqual([3, 50]);
  expect(benchmarkOf(report, 'frozen').error).toContain('timed out');
  expect(project.read('pacenote-results/server.log').length).toBeLessThan(20e6);
  expect(pidsIn(project).length).toBeGreaterThanOrEqual(3);
  expect(pidsIn(project).filter(isRunning)).toEqual([]);
});

// The runner sends SIGINT, and SIGTERM when that has not ended the step.
test('a cancelled Action leaves no process, no worktree and no comment, even when its teardown hangs', async () => {
  const project = Project.withConfig({
    server: { run: `cd "$PACENOTE_ROOT"; LOG_REQUESTS=1 ${SERVER}` },
    teardown: 'cd "$PACENOTE_ROOT"; echo $$ >> pids; touch tearing-down; sleep 600',
    benchmarks: { api: { http: '/hang' } },
  });
  const base = project.commit();
  project.commit();
  const { github, jobEnv } = await startRunner();
  const env = { ...jobEnv(project, { number: 7, base }).env, INPUT_AGAINST: base };
  const step = project.exec(process.execPath, [join(DIST, 'action.js')], env);
  await vi.waitUntil(() => project.has('requests.jsonl'), { timeout: 60_000 });
  process.kill(step.pid, 'SIGINT');
  await vi.waitUntil(() => project.has('tearing-down'), { timeout: 60_000 });
  process.kill(step.pid, 'SIGTERM');
  expect((await step).exitCode).toBe(143);
  await vi.waitUntil(() => !pidsIn(project).some(isRunning), { timeout: 10_000 });
  expect([pidsIn(project).length, project.git('worktree', 'list').split('\n').length, github.comments]).toEqual([
    2,
    1,
    [],
  ]);
});

const ENDS_WITH_INPUT = `
  if (!require('node:fs').fstatSync(0).isFIFO()) process.exit(7);
  process.stdin.on('end', () => process.exit(0)).resume();
  require('node:http').createServer((_, response) => response.end()).listen(Number(process.env.PORT), '127.0.0.1');`;

test.each(['', ' <&0 &'])('a server that ends with its standard input is measured: node server.cjs%s', async (end) => {
  const project = Project.withConfig(
    { server: { run: `"${process.execPath}" server.cjs${end}` }, iterations: 5, benchmarks: { a: { http: '/' } } },
    { 'server.cjs': ENDS_WITH_INPUT },
  );
  expect(summaryOf(await project.run(), 'a').n).toBe(5);
});
