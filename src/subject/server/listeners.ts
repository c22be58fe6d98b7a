import { readdirSync, readlinkSync } from 'node:fs';
import { hasProcessTable, orEmpty, readEntry, readProcFile } from '../../system/process/process-table.ts';

const LISTENING = '0A';
/** A line of the kernel's table of Unix sockets, with the flag of one that listens, and then its inode. */
const LISTENING_UNIX = /^\S+ \S+ \S+ 00010000 \S+ \S+ +(\d+)/gm;

function listeningUnixSockets(): string[] {
  return [...readProcFile('net/unix').matchAll(LISTENING_UNIX)].map(([, inode]) => `socket:[${inode}]`);
}

function listeningSockets(port: number | undefined): string[] {
  const suffix = port === undefined ? '' : `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  return ['tcp', 'tcp6']
    .flatMap((table) => readProcFile(`net/${table}`).split('\n'))
    .filter((line) => line.includes(suffix))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local, , state]) => state === LISTENING && local?.endsWith(suffix))
    .map((fields) => `socket:[${fields[9]}]`)
    .concat(port === undefined ? listeningUnixSockets() : []);
}

function socketsOf(pid: number): string[] {
  const descriptors = orEmpty(() => readdirSync(`/proc/${pid}/fd`).join(' ')).split(' ');
  return descriptors
    .map((descriptor) => orEmpty(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`)))
    .filter((file) => file.startsWith('socket:'));
}

/** Finds the processes that serve one port, or without one, any port or Unix socket. */
export class Listeners {
  readonly #port: number | undefined;
  /** Whether each socket listened on the port when the kernel's table was last read, which takes milliseconds. */
  readonly #listens = new Map<string, boolean>();

  constructor(port?: number) {
    this.#port = port;
  }

  /**
   * Those of `members`, parents first, that listen on the port, and their descendants. That leaves out a wrapper such
   * as npm, and finds nothing for a server in a container, where we would only be measuring Docker's client.
   */
  among(members: number[]): number[] {
    const serving = new Set<number>();
    let table: string[] | undefined;
    const holdsListener = (pid: number): boolean => {
      const sockets = socketsOf(pid);
      const listens = (socket: string): boolean | undefined => this.#listens.get(socket);
      if (!sockets.some(listens) && sockets.some((socket) => listens(socket) === undefined)) {
        table ??= listeningSockets(this.#port);
        for (const socket of sockets) this.#listens.set(socket, table.includes(socket));
      }
      return sockets.some(listens);
    };
    for (const pid of hasProcessTable ? members : []) {
      if (serving.has(readEntry(pid)?.parent ?? 0) || holdsListener(pid)) serving.add(pid);
    }
    return [...serving];
  }
}
