import { readdirSync } from 'node:fs';
import { orEmpty, readProcFile, TICKS_PER_SECOND } from './process-table.ts';

/** Running, queued for a core, or waiting for a disk. */
const AT_WORK = /\) [RD] [^)]*$/;

export interface Activity {
  isAtWork: boolean;
  /** The CPU time so far of the threads that are alive. */
  seconds: number;
  /** That of the children that have ended and were waited for. */
  reapedSeconds: number;
}

function reapedSecondsIn(stat: string): number {
  const [user = 0, system = 0] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(13, 15)
    .map(Number);
  return (user + system) / TICKS_PER_SECOND;
}

/** One look at these processes and their descendants. It starts no program, so it is cheap enough for every turn. */
export function activityOf(pids: number[]): Activity {
  const activity = { isAtWork: false, seconds: 0, reapedSeconds: 0 };
  const family = new Set(pids);
  for (const pid of family) {
    for (const thread of orEmpty(() => readdirSync(`/proc/${pid}/task`).join(' ')).match(/\d+/g) ?? []) {
      const read = (file: string): string => readProcFile(`${pid}/task/${thread}/${file}`);
      const stat = read('stat');
      activity.isAtWork ||= AT_WORK.test(stat);
      if (thread === String(pid)) activity.reapedSeconds += reapedSecondsIn(stat);
      activity.seconds += (Number.parseInt(read('schedstat'), 10) || 0) / 1e9;
      for (const child of read('children').match(/\d+/g) ?? []) family.add(Number(child));
    }
  }
  return activity;
}
