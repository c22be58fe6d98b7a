import { writeFileSync } from 'node:fs';
import { cpuMetricOf, memoryMetricOf, SERVER_METRICS, serviceMetrics, TOTAL_CPU_TIME } from '../model/metrics.ts';
import { caution } from '../model/note.ts';
import type { Policy } from '../model/run.ts';
import { SERVER, SETUP } from '../model/services.ts';
import type { Recording } from '../recording/recording.ts';
import type { Target } from '../subject/target.ts';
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

function names({ gates = [], limits = [] }: Policy, ...metrics: string[]): boolean {
  return [...gates, ...limits].some(({ metric }) => metrics.includes(metric));
}

export function judgesServerTime(policy: Policy): boolean {
  return names(policy, 'server_user_time', 'server_system_time');
}

/** What one part of a launch has used so far. */
interface Usage {
  /** Absent where the system does not tell. */
  seconds?: number;
  ticks: [user: number, system: number];
  peakBytes: number;
}

/** By the part's name. */
async function usageOf(target: Target): Promise<Map<string, Usage>> {
  const entries = (target.leftoverWork?.parts ?? []).map(async ({ name, pids }): Promise<[string, Usage]> => {
    const peakBytes = pids.reduce((sum, pid) => sum + peakBytesOf(pid), 0);
    return [name, { ticks: ticksOf(pids), peakBytes, seconds: await cpuSecondsOf(target, pids) }];
  });
  return new Map(await Promise.all(entries));
}

/** From the start of a measurement to its end. The peak is the end's. */
function usedSince(before: Usage | undefined, { seconds = Number.NaN, ticks, peakBytes }: Usage): Required<Usage> {
  const [user = 0, system = 0] = before?.ticks ?? [];
  const start = before ? (before.seconds ?? Number.NaN) : 0;
  return { seconds: seconds - start, ticks: [ticks[0] - user, ticks[1] - system], peakBytes };
}

function recordServer(recording: Recording, used: Required<Usage>, requests: number, policy: Policy): void {
  const [user, system] = used.ticks;
  const series = recording.open(SERVER_METRICS);
  series.server_peak_memory.push(used.peakBytes);
  if (used.seconds > 0) series.server_cpu_time.push(used.seconds / requests);
  if (Math.min(user, system) < 0) return;
  if (user + system < FEWEST_TICKS) {
    if (judgesServerTime(policy)) recording.notes.push(TOO_LITTLE_TIME);
    return;
  }
  series.server_user_time.push(user / TICKS_PER_SECOND / requests);
  series.server_system_time.push(system / TICKS_PER_SECOND / requests);
}

function recordServices(recording: Recording, used: Map<string, Required<Usage>>, requests: number): void {
  const services = [...used.keys()].filter((name) => name !== SERVER && name !== SETUP);
  const series = recording.open(serviceMetrics(services));
  let total = 0;
  for (const [name, { seconds, peakBytes }] of used) {
    // A process that ended unseen has taken its time out of the sum.
    total += seconds >= 0 ? seconds : Number.NaN;
    if (seconds >= 0) series[cpuMetricOf(name)]?.push(seconds / requests);
    series[memoryMetricOf(name)]?.push(peakBytes);
  }
  if (total > 0) series[TOTAL_CPU_TIME]?.push(total / requests);
  if (services.length > 0) recording.details = { ...recording.details, services };
}

/** The CPU time and the peak memory of the server and the services that Pacenote launched. */
export const serverUsage: Probe = async (target, policy, hasServices) => {
  const { leftoverWork } = target;
  // An earlier benchmark's peak is not this one's.
  for (const pid of leftoverWork?.parts.flatMap(({ pids }) => pids) ?? [])
    orEmpty(() => String(writeFileSync(`/proc/${pid}/clear_refs`, RESET_PEAK_MEMORY)));
  const before = await usageOf(target);
  return async (recordings, requests) => {
    const recording = recordings.at(-1);
    if (!recording || !leftoverWork) return;
    const used = new Map([...(await usageOf(target))].map(([name, now]) => [name, usedSince(before.get(name), now)]));
    const ofServer = used.get(SERVER);
    if (ofServer) recordServer(recording, ofServer, requests, policy);
    if (hasServices || names(policy, TOTAL_CPU_TIME)) recordServices(recording, used, requests);
    const { busyParts: stayedBusy, background } = leftoverWork;
    if (background) recording.details = { ...recording.details, background };
    if (stayedBusy.length > 0) recording.details = { ...recording.details, stayedBusy };
  };
};
