import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LeftoverWork, WorkHabits } from '../../../src/subject/server/leftover-work.ts';
import { withoutListeners } from '../../../src/subject/server/parts.ts';

const onLinux = test.runIf(process.platform === 'linux');
/** Linux gives no process so high a number, so it is always idle. This process is at work whenever it looks. */
const IDLE = 2 ** 23;

onLinux.each([
  ['is not waited for beside a quiet process, as in `server | tee log`', false, []],
  ['stays busy where there are services', true, ['server']],
])('a server with a busy thread %s', async (_, hasServices, busy) => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  const parts = () => [{ name: 'server', pids: [process.pid, IDLE], companions: [IDLE] }];
  const { signal } = new AbortController();
  const work = new LeftoverWork({ signal, parts, hasServices, idleChecks: new Map() }, new WorkHabits());
  await work.inTurn(async () => {});
  expect(work.busyParts).toEqual(busy);
});

onLinux('a program on a Unix socket may serve both sides, so it is not held against one', async () => {
  const server = createServer();
  await once(server.listen(`\0pacenote-test-${process.pid}`), 'listening');
  onTestFinished(() => void server.close());
  expect(withoutListeners([process.pid, IDLE])).toEqual([IDLE]);
});
