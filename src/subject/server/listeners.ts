import { readdirSync, readlinkSync } from 'node:fs';
import { hasProcessTable, orEmpty, readEntry, readProcFile } from '../../system/process/process-table.ts';

const LISTENING = '0A';

function listeningSockets(port: number): string[] {
  const suffix = `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  return ['tcp', 'tcp6']
    .flatMap((table) => readProcFile(`net/${table}`).split('\n'))
    .filter((line) => line.includes(suffix))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => state === LISTENING && local?.endsWith(suffix))
    .map((fields) => `socket:[${fields[9]}]`);
}

function holdsAny(pid: number, sockets: string[]): boolean {
  const descriptors = orEmpty(() => readdirSync(`/proc/${pid}/fd`).join(' ')).split(' ');
  return descriptors.some((descriptor) =>
    sockets.includes(orEmpty(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`))),
  );
}

/**
 * Those of `members`, parents first, that listen on the port, and their descendants. That leaves out a wrapper such
 * as npm, and finds nothing for a server in a container, where we would only be measuring Docker's client.
 */
export function servingProcesses(members: number[], port: number): number[] {
  const sockets = hasProcessTable ? listeningSockets(port) : [];
  const serving = new Set<number>();
  for (const pid of sockets.length > 0 ? members : []) {
    if (serving.has(readEntry(pid)?.parent ?? 0) || holdsAny(pid, sockets)) serving.add(pid);
  }
  return [...serving];
}
