import { writeFileSync } from 'node:fs';
import { SERVER_METRICS } from '../model/metrics.ts';
import { caution } from '../model/note.ts';
import type { Policy } from '../model/run.ts';
import { cpuSecondsOf } from '../system/process/cpu-clock.ts';
import { orEmpty, readEntry, readProcFile, TICKS_PER_SECOND } from '../system/process/process-table.ts';
import type { Probe } from './probe.ts';

/** With fewer, the rounding would be most of the number. */
const FEWEST_TICKS = 10;
const TOO_LITTLE_TIME = caution(
  'too-little-cpu-time',
  `The server used under ${FEWEST_TICKS / TICKS_PER_SECOND} s of CPU time in a round, which is too little to count. Raise "duration" or "iterations".`,
);
const RESET_PEAK_MEMORY = '5';

function ticksOf(pids: number[]): [user: number, system: number] {
  const entries = pids.flatMap((pid) => readEntry(pid) ?? []);
  return [
    entries.reduce((sum, { userTicks }) => sum + userTicks, 0),
    entries.reduce((sum, { systemTicks }) => sum + systemTicks, 0),
  ];
}

function peakBytesOf(pid: number): number {
  return 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(readProcFile(`${pid}/status`))?.[1] ?? 0);
}

export function judgesServerTime({ gates = [], limits = [] }: Policy): boolean {
  return [...gates, ...limits].some(({ metric }) => metric === 'server_user_time' || metric === 'server_system_time');
}

/** The CPU time and the peak memory of a server that Pacenote launched. */
export const serverUsage: Probe = async (target, policy) => {
  const { serverProcesses: processes = () => [] } = target;
  const before = processes();
  // An earlier benchmark's peak is not this one's.
  for (const pid of before) orEmpty(() => String(writeFileSync(`/proc/${pid}/clear_refs`, RESET_PEAK_MEMORY)));
  const [userBefore, systemBefore] = ticksOf(before);
  const secondsBefore = await cpuSecondsOf(target, before);
  return async (recordings, requests) => {
    const [after, recording] = [processes(), recordings.at(-1)];
    if (after.length === 0 || !recording) return;
    const [userAfter, systemAfter] = ticksOf(after);
    const [user, system] = [userAfter - userBefore, systemAfter - systemBefore];
    const series = recording.open(SERVER_METRICS);
    series.server_peak_memory.push(after.reduce((sum, pid) => sum + peakBytesOf(pid), 0));
    const seconds = ((await cpuSecondsOf(target, after)) ?? Number.NaN) - (secondsBefore ?? Number.NaN);
    if (seconds > 0) series.server_cpu_time.push(seconds / requests);
    if (Math.min(user, system) < 0) return;
    if (user + system < FEWEST_TICKS) {
      if (judgesServerTime(policy)) recording.notes.push(TOO_LITTLE_TIME);
      return;
    }
    series.server_user_time.push(user / TICKS_PER_SECOND / requests);
    series.server_system_time.push(system / TICKS_PER_SECOND / requests);
  };
};
