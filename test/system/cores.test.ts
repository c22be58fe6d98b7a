import { spawn } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { pinnableCores, whilePinned } from '../../src/system/process/cores.ts';

const { signal } = new AbortController();
const context = { cwd: '.', env: process.env, signal };
const [core] = await pinnableCores(context);
const coresOf = (pid) => /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];

test.skipIf(core === undefined)('many workers are pinned and released with one listener for an abort', async () => {
  const workers = Array.from({ length: 12 }, () => spawn('sleep', ['600'], { stdio: 'ignore' }));
  onTestFinished(() => {
    for (const worker of workers) worker.kill();
  });
  const pids = workers.map(({ pid }) => pid);
  const before = pids.map(coresOf);
  const pinning = whilePinned(context, pids, core, async () => pids.map(coresOf));
  const listeners = getEventListeners(signal, 'abort').length;
  expect(await pinning).toEqual(pids.map(() => String(core)));
  expect(pids.map(coresOf)).toEqual(before);
  expect([listeners, getEventListeners(signal, 'abort').length]).toEqual([1, 0]);
});
