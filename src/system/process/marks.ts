import { readlinkSync } from 'node:fs';
import { hasProcessTable, listProcesses, orEmpty, type ProcessEntry, readProcFile } from './process-table.ts';

/** Every process of a scope inherits the scope's log on this descriptor. The log's name holds the mark. */
const MARK_DESCRIPTOR = 4;

/** In kilobytes. It is above 4 petabytes, so a program that reads it finds no limit either. */
function limitFor(mark: string): number {
  return 2 ** 42 + Number.parseInt(mark.slice(-10), 16);
}

/** The start of a shell script. Linux does not enforce the limit on resident memory, but every child inherits it. */
export function markingPrefix(mark: string): string {
  return hasProcessTable ? `ulimit -S -m ${limitFor(mark)} 2>/dev/null; ` : '';
}

/** A daemon may close its descriptors and clear its environment, and a run inside a run replaces the limit. */
export function carriesMark(pid: number, mark: string): boolean {
  return (
    orEmpty(() => readlinkSync(`/proc/${pid}/fd/${MARK_DESCRIPTOR}`)).includes(mark) ||
    readProcFile(`${pid}/environ`).includes(mark) ||
    readProcFile(`${pid}/limits`).includes(` ${limitFor(mark) * 1024} `)
  );
}

/** The processes started since `since` that carry the mark or are `known` otherwise, with their descendants. */
export function markedProcesses(
  mark: string,
  since: number,
  known: (entry: ProcessEntry) => boolean = () => false,
): ProcessEntry[] {
  const members = new Map<number, ProcessEntry>();
  for (const entry of listProcesses(since).sort((a, b) => a.startedAt - b.startedAt || a.pid - b.pid)) {
    if (known(entry) || members.has(entry.parent) || carriesMark(entry.pid, mark)) members.set(entry.pid, entry);
  }
  return [...members.values()];
}
