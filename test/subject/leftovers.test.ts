import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CLI, isRunning, Project, pidsIn, temporaryFolder } from '../support/project.ts';

const PIDS = '>> "$PACENOTE_ROOT/pids"';
/** It has no parent, group, variable or descriptor in common with what started it. */
const DAEMON = `setsid sh -c 'env -i sleep 600 </dev/null >/dev/null 2>&1 3>&- 4>&- & echo $!' ${PIDS}`;
const QUICK = { command: 'true', iterations: 1, warmup: 0 };

/** A run under --against that has reached its first command, and stays there. */
async function stuckRun(TMPDIR) {
  const project = Project.withConfig({
    server: { run: `echo $$ ${PIDS}; echo ready; exec sleep 600`, ready: { log: 'ready' } },
    // Pacenote's records must not follow the commands there.
    env: { TMPDIR: '$PWD/scratch' },
    setup: ['mkdir scratch', DAEMON],
    benchmarks: { a: { command: `echo $$ ${PIDS}; touch "$PACENOTE_ROOT/started"; sleep 600`, 'uses-server': true } },
  });
  project.commit();
  const running = project.spawn(['run', '--against', 'HEAD'], { TMPDIR });
  onTestFinished(async () => {
    running.kill();
    await running;
  });
  await vi.waitUntil(() => project.has('started'), { timeout: 60_000 });
  const state = () => ({
    processes: pidsIn(project).filter(isRunning).length,
    worktrees: project.git('worktree', 'list').split('\n').length,
  });
  return { project, running, state };
}

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('a daemon that clears its environment and closes its descriptors is ended', async () => {
    const project = new Project();
    await project.run({ ...QUICK, warmup: 1, command: `[ -f pids ] || ${DAEMON}` });
    expect(pidsIn(project).map(isRunning)).toEqual([false]);
  });

  test('the next run clears what a killed run left, but not what a live one holds, which SIGQUIT clears', async () => {
    const TMPDIR = temporaryFolder();
    const [killed, live] = await Promise.all([stuckRun(TMPDIR), stuckRun(TMPDIR)]);
    killed.project.git('worktree', 'add', '--quiet', '--detach', new Project().path('mine'));
    killed.running.kill('SIGKILL');
    await killed.running;
    const before = live.state();
    expect([killed.state(), before.worktrees]).toEqual([{ processes: before.processes, worktrees: 3 }, 2]);
    expect(before.processes).toBeGreaterThanOrEqual(4);

    const { exitCode, stderr } = await new Project().pacenote(['run', '--iterations=1', '--', 'true'], { TMPDIR });
    expect([exitCode, stderr]).toEqual([
      0,
      expect.stringMatching(/killed\. Ended \d+ processes and removed 1 temporary folder/),
    ]);
    expect([killed.state(), live.state()]).toEqual([{ processes: 0, worktrees: 2 }, before]);

    live.running.kill('SIGQUIT');
    expect((await live.running).exitCode).toBe(131);
    expect([live.state(), readdirSync(TMPDIR)]).toEqual([{ processes: 0, worktrees: 1 }, []]);
  });

  test('a run that a killed run started leaves its own parents and folder alone, even with a cleared environment', async () => {
    const TMPDIR = temporaryFolder();
    const inner = `env -i PATH="$PATH" TMPDIR="$TMPDIR" "${process.execPath}" "${CLI}" run --iterations=1 -- true`;
    const setup = `[ "$PWD" = "$PACENOTE_ROOT" ] && exit
      touch "$PACENOTE_ROOT/started"
      until [ -e "$PACENOTE_ROOT/killed" ]; do sleep 0.05; done
      ${inner} && test -f pacenote.yml; echo $? > "$PACENOTE_ROOT/status"`;
    const project = Project.withConfig({ setup, benchmarks: { a: QUICK } });
    project.commit();
    const running = project.spawn(['run', '--against', 'HEAD'], { TMPDIR });
    await vi.waitUntil(() => project.has('started'), { timeout: 60_000 });
    running.kill('SIGKILL');
    await running;
    project.write({ killed: '' });
    await vi.waitUntil(() => project.has('status') && project.read('status'), { timeout: 60_000 });
    expect(project.read('status')).toBe('0\n');
    await new Project().run({ ...QUICK, env: { TMPDIR } });
    expect([readdirSync(TMPDIR), project.git('worktree', 'list').split('\n').length]).toEqual([[], 1]);
  });

  test("a record from another container, or one that names no folder of Pacenote's, removes nothing", async () => {
    const [project, TMPDIR] = [new Project({ 'pacenote-abcdef/file': '', 'work/file': '' }), temporaryFolder()];
    await project.run({
      ...QUICK,
      command: 'cat $(ls "$TMPDIR"/pacenote-holds-* | head -n 1) > record',
      env: { TMPDIR },
    });
    const dead = { ...project.json('record').owner, startedAt: 1 };
    const isLeft = async (owner, folder) => {
      const record = { owner, holding: { kind: 'folder', path: project.path(folder) } };
      writeFileSync(join(TMPDIR, `pacenote-holds-${crypto.randomUUID()}.json`), JSON.stringify(record));
      await project.run({ ...QUICK, env: { TMPDIR } });
      return project.has(folder);
    };
    expect(await isLeft({ ...dead, place: 'another' }, 'pacenote-abcdef')).toBe(true);
    expect(await isLeft(dead, 'work')).toBe(true);
    expect(await isLeft(dead, 'pacenote-abcdef')).toBe(false);
  });
});
