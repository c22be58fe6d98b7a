import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** /proc counts CPU time in hundredths of a second, on every Linux. */
export const TICKS_PER_SECOND = 100;

export const hasProcessTable: boolean = existsSync('/proc/self/stat');

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** In clock ticks since boot. With the pid, it names one process for good. */
  startedAt: number;
  /** CPU time in clock ticks, with that of the children that it has waited for. */
  userTicks: number;
  systemTicks: number;
  /** The children's part of both. */
  endedChildTicks: number;
}

/** A process can end, or belong to another user, between any two reads. */
export function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

/** Empty where it cannot be read. Node reads UTF-8 without a buffer, which takes a third off a search of all processes. */
export function readProcFile(path: string): string {
  return orEmpty(() => readFileSync(`/proc/${path}`, 'utf8'));
}

export function readEntry(pid: number): ProcessEntry | undefined {
  const stat = readProcFile(`${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  // A zombie whose other threads still run has not yet released its ports and memory.
  if (stat === '' || (fields[0] === 'Z' && Number(fields[17]) <= 1)) return undefined;
  const at = (index: number): number => Number(fields[index]);
  return {
    pid,
    parent: at(1),
    group: at(2),
    startedAt: at(19),
    userTicks: at(11) + at(13),
    systemTicks: at(12) + at(14),
    endedChildTicks: at(13) + at(14),
  };
}

/** When this process started. */
export const OWN_START: number = readEntry(process.pid)?.startedAt ?? 0;

/** The other live processes that started no earlier than `since`. */
export function listProcesses(since: number): ProcessEntry[] {
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => Number.isInteger(pid) && pid !== process.pid)
    .flatMap((pid) => readEntry(pid) ?? [])
    .filter(({ startedAt }) => startedAt >= since);
}

/** The live processes that are younger than this one. */
export function listYoungerProcesses(): ProcessEntry[] {
  return listProcesses(OWN_START);
}
