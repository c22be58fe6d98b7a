import { randomInt } from 'node:crypto';
import getPort from 'get-port';
import { MeasurementError } from '../../model/errors.ts';
import { tryLock, type Unlock } from '../../system/lock.ts';
import { loopbackHostOf } from './reachability.ts';

/** Linux and macOS hand out only higher ports by themselves, and Kubernetes publishes services from 30000 up. */
const CHOSEN_PORTS = [20_000, 30_000] as const;

/**
 * A server binds its port some time after it is launched. Another server that took the port meanwhile would be measured
 * in its place, so no other launch on this machine gets the port until the server is ready.
 */
export interface ReservedPort {
  port: number;
  release: Unlock;
}

async function tryReserve(port: number): Promise<ReservedPort | undefined> {
  const release = await tryLock(`port ${port}`);
  if (release && !(await loopbackHostOf(port))) return { port, release };
  release?.();
  return undefined;
}

export async function reserveFreePort(): Promise<ReservedPort> {
  for (;;) {
    const wanted = randomInt(...CHOSEN_PORTS);
    const reserved = (await getPort({ host: '127.0.0.1', port: wanted })) === wanted && (await tryReserve(wanted));
    if (reserved) return reserved;
  }
}

export async function reserveFixedPort(port: number, kind: 'server' | 'service'): Promise<ReservedPort> {
  const reserved = await tryReserve(port);
  if (reserved) return reserved;
  throw new MeasurementError(
    `Something else already answers on port ${port}, or another run is starting a server there. It would be measured instead of your ${kind}. Stop it, or remove "port" and listen on $PORT.`,
  );
}
