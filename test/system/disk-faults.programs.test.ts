import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, Project, ROOT, SERVER } from '../support/project.ts';
import { runWith, store } from '../support/runs.ts';

const DB = 'baselines/history.sqlite';
const QUICK = ['run', '--warmup', '0', '--iterations', '1'];

test('a disk that fills up while storing loses neither the history nor the new results', async () => {
  const project = new Project();
  const earlier = [runWith({ a: 1 })];
  await store(project, earlier);
  // A small file system that only these processes see. It is filled to the last byte, and copied out afterwards.
  const script = `mv baselines saved; mkdir baselines; mount -t tmpfs -o size=128k none baselines; cp saved/* baselines
    cat /dev/zero > baselines/filler 2>/dev/null; "$@"; status=$?; cp baselines/history* saved; exit $status`;
  const privately = ['--map-root-user', '--mount', 'sh', '-c', script, 'sh'];
  const { exitCode, stderr } = await project.exec('unshare', [
    ...privately,
    process.execPath,
    CLI,
    ...QUICK,
    '--',
    'true',
  ]);
  expect(stderr).toContain(`Cannot write ${DB}: database or disk is full`);
  expect(exitCode).toBe(4);
  expect(project.json('pacenote-results/run.json').benchmarks[0].state).toBe('ok');
  expect(await project.storedRuns('--db', 'saved/history.sqlite')).toEqual(earlier);
});

test('a disk with no room for the results still gets them printed and stored', async () => {
  const project = new Project();
  const fill = 'for name in samples.csv run.json; do ln -sf /dev/full pacenote-results/$name; done';
  const { exitCode, stdout, stderr } = await project.pacenote([...QUICK, '--', fill]);
  expect(stderr).toMatch(/Cannot write results to pacenote-results: ENOSPC.*Free some space/);
  expect([exitCode, stdout]).toEqual([4, expect.stringContaining('latency')]);
  expect(await project.storedRuns()).toHaveLength(1);
});

test("a server's log that cannot be written is a note, and a missing temporary folder is named", async () => {
  const project = Project.withConfig({
    setup: 'ln -s /dev/full pacenote-results/server.log',
    server: { run: SERVER },
    benchmarks: { api: { http: '/fast' } },
  });
  const { exitCode, stderr } = await project.pacenote(QUICK);
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("The server's log could not be written")]);
  const noScratch = await project.pacenote(QUICK, { TMPDIR: project.path('absent') });
  expect([noScratch.exitCode, noScratch.stderr]).toEqual([3, expect.stringContaining('set TMPDIR to another folder')]);
});

/** Root may write anywhere, unless it gives up that capability. */
function unprivileged(project) {
  const dropping = process.getuid() === 0 ? ['--bounding-set=-dac_override'] : [];
  return (args) => project.exec('setpriv', [...dropping, process.execPath, CLI, ...args]);
}

test('a read-only folder is named, and costs nothing that was measured', async () => {
  const project = new Project();
  await store(project, [runWith({ a: 1 })]);
  const before = readFileSync(project.path(DB));
  const pacenote = unprivileged(project);
  chmodSync(project.path(DB), 0o444);
  chmodSync(project.path('baselines'), 0o555);
  onTestFinished(() => chmodSync(project.path('baselines'), 0o755));

  const refused = await pacenote([...QUICK, '--out', 'baselines/out', '--', 'touch', 'started']);
  expect(refused.stderr).toMatch(/Cannot write results to baselines\/out: EACCES.*--out/);
  expect([refused.exitCode, project.has('started')]).toEqual([2, false]);

  const { exitCode, stderr } = await pacenote([...QUICK, '--', 'true']);
  expect(stderr).toMatch(/Cannot write baselines\/history.sqlite: .*readonly.*--db/);
  expect(exitCode).toBe(4);
  expect(project.json('pacenote-results/run.json').benchmarks[0].state).toBe('ok');
  expect(readFileSync(project.path(DB)).equals(before)).toBe(true);
});

test('a read-only database of an earlier version is read whole, and takes no run', async () => {
  const released = (name) => readFileSync(join(ROOT, 'test/fixtures/released/2', name));
  const project = new Project({ [DB]: released('history.sqlite'), 'new.json': runWith({ a: 1 }) });
  const pacenote = unprivileged(project);
  chmodSync(project.path(DB), 0o444);
  expect(JSON.parse((await pacenote(['history', '--json'])).stdout)).toEqual(JSON.parse(released('runs.json')));
  const { exitCode, stderr } = await pacenote(['import', 'new.json']);
  expect([exitCode, stderr]).toEqual([4, expect.stringMatching(/Cannot write baselines\/history.sqlite: .*readonly/)]);
});
