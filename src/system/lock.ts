import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { shortHash } from './hash.ts';

const POLL_MS = 50;

export type Unlock = () => void;

/**
 * Linux frees an abstract socket when its process dies, however it dies. Elsewhere a file is left behind, which only
 * its owner can remove, so each user has their own.
 */
function addressOf(name: string): string {
  return `${process.platform === 'linux' ? '\0' : `/tmp/${process.getuid?.()}-`}pacenote-lock-${shortHash(name)}`;
}

async function removeIfAbandoned(address: string): Promise<void> {
  if (address.startsWith('\0')) return;
  const socket = connect(address);
  await once(socket, 'connect').catch(({ code }) => code === 'ECONNREFUSED' && rmSync(address, { force: true }));
  socket.destroy();
}

/** Nothing when another run on this machine holds this name. Where the system allows no such socket, nothing is locked. */
export async function tryLock(name: string): Promise<Unlock | undefined> {
  const address = addressOf(name);
  await removeIfAbandoned(address);
  const server = createServer((socket) => socket.destroy()).listen(address);
  try {
    await once(server, 'listening');
    return () => server.close();
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? undefined : () => {};
  }
}

/** Waits until no other run on this machine works under this name. */
export async function withLock<Result>(
  name: string,
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  for (; ; await sleep(POLL_MS)) {
    signal.throwIfAborted();
    const unlock = await tryLock(name);
    if (!unlock) continue;
    try {
      return await work();
    } finally {
      unlock();
    }
  }
}
