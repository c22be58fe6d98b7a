import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { holdingLauncher, takeThreadUsage } from '../../src/system/process/thread-usage.ts';
import { temporaryFolder } from '../support/project.ts';

const WRITE = 'open OUT, ">", "output"; syswrite OUT, "head";';
const SPIN = '$until = (times)[0] + (times)[1] + 0.2; 1 while (times)[0] + (times)[1] < $until;';
const NAP = 'select undef, undef, undef, 0.3;';

async function watch(code, { before = [], whileHeld } = {}) {
  const cwd = temporaryFolder();
  const [program, ...args] = [
    ...before,
    ...holdingLauncher(process.env),
    'usage',
    'output',
    'copy',
    'perl',
    '-e',
    code,
  ];
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit', 'pipe', 'ignore', 'pipe'] });
  await once(child.stdio[3], 'data');
  await whileHeld?.(cwd);
  child.stdio[5].write('\n');
  const [status] = await once(child, 'exit');
  return { status, text: readFileSync(join(cwd, 'copy'), 'utf8'), usage: takeThreadUsage(join(cwd, 'usage')) };
}

test('a program is held at its first write, and all that it writes is passed on', async () => {
  const whileHeld = async (cwd) => {
    await sleep(100);
    expect(existsSync(join(cwd, 'past'))).toBe(false);
  };
  const { text } = await watch(`${WRITE} mkdir "past"; print OUT "x" x 200000`, { whileHeld });
  expect(text).toBe(`head${'x'.repeat(200000)}`);
});

test('a sleep counts as blocked, but not in the start-up', async () => {
  expect((await watch(WRITE + NAP)).usage.blocked).toBeGreaterThan(0.1);
  const { usage } = await watch(NAP + NAP + SPIN + SPIN + WRITE + SPIN);
  expect(usage.blocked).toBeLessThan(0.3);
  expect(usage.running).toBeCloseTo(0.2, 0.7);
  expect(usage.elsewhere).toBeLessThan(0.05);
});

test("a child's CPU time is told from the program's own", async () => {
  const { usage } = await watch(`${WRITE} if (fork) { wait } else { ${SPIN} }`);
  expect(usage.running).toBeLessThan(0.1);
  expect(usage.elsewhere).toBeGreaterThan(0.1);
});

test('the wait for a core does not count as blocked', async () => {
  const core = /list: (\d+)/.exec(spawnSync('taskset', ['-cp', String(process.pid)]).stdout.toString())[1];
  const { usage } = await watch(`${WRITE} fork && fork; ${SPIN}`, { before: ['taskset', '-c', core] });
  expect(usage.queued).toBeGreaterThan(0.1);
  expect(usage.blocked).toBeLessThan(usage.queued);
});

test('the launcher ends as the program ends, though that never wrote', async () => {
  expect(await watch('exit 3')).toMatchObject({ status: 3, text: '' });
  expect((await watch(`${WRITE} kill "TERM", $$`)).status).toBe(143);
});
