import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listsChildren, wantsCpu } from '../../src/system/process/wants-cpu.ts';

async function started(script) {
  const child = spawn('sh', ['-c', `echo; ${script}`], { detached: true });
  onTestFinished(() => process.kill(-child.pid, 'SIGKILL'));
  await once(child.stdout, 'data');
  return child.pid;
}

async function busyShare(pid) {
  let busy = 0;
  for (let look = 0; look < 100; look++) busy += Number(await sleep(2).then(() => wantsCpu(pid)));
  return busy / 100;
}

describe.runIf(listsChildren)('a shell', () => {
  test('wants a CPU while its subshell starts one short program after another', async () => {
    expect(await busyShare(await started('(while :; do cat /dev/null; done); :'))).toBeGreaterThan(0.5);
  });

  test('wants none while its subshell waits for a program that sleeps', async () => {
    const pid = await started('(sleep 1000; :); :');
    await vi.waitFor(async () => expect(await busyShare(pid)).toBe(0), { timeout: 60_000 });
  });
});
