import { readlinkSync } from 'node:fs';
import { orEmpty, readEntry, readProcFile } from '../../system/process/process-table.ts';
import { Listeners } from './listeners.ts';

/** The processes of a side that are counted together: the server's, a service's, or those that `setup` left. */
export interface Part {
  /** `SERVER`, `SETUP`, or a service's. */
  name: string;
  pids: number[];
  /** Those of them that may go on working once a request is answered. */
  companions: number[];
}

/** Of the processes of one `run`, those that only started the `serving` ones, as a shell or npm does. */
export function wrappersOf(serving: number[]): Set<number> {
  const wrappers = new Set<number>();
  for (const pid of serving)
    for (let parent = readEntry(pid)?.parent; parent && !wrappers.has(parent); parent = readEntry(parent)?.parent)
      wrappers.add(parent);
  for (const pid of serving) wrappers.delete(pid);
  return wrappers;
}

/** Its CPU time and memory are not those of the container that it started. */
export function isContainerClient(pid: number): boolean {
  return /^(docker|podman|nerdctl)(-compose)?$/.test(readProcFile(`${pid}/comm`).trim());
}

/** A shell gives this input to what it starts behind `&`. A process that the server starts shares the server's. */
function hasNoInput(pid: number): boolean {
  return orEmpty(() => readlinkSync(`/proc/${pid}/fd/0`)) === '/dev/null';
}

/** What a script started beside the server. After `worker & exec api`, the worker is the server's child. */
export function besideServer(pids: number[], serving: number[]): number[] {
  const hasInput = serving[0] !== undefined && !hasNoInput(serving[0]);
  return pids.filter((pid) => !serving.includes(pid) || (hasInput && hasNoInput(pid)));
}

/** Leaves out what listens on any port or socket, with its descendants. Such a program may well serve the other side too. */
export function withoutListeners(pids: number[]): number[] {
  const listening = new Listeners().among(pids);
  return pids.filter((pid) => pid > 0 && !listening.includes(pid));
}
