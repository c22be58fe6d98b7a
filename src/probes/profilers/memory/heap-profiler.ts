// A memory profiler is an agent inside the measured process. Agents and Pacenote talk through the files of one folder:
//
//   PID.loaded          The agent runs.
//   PID.peak            What was live when most was. It is written again for each new peak.
//   PID.total           All that was allocated. PID.each is the same for one operation.
//   0, 1, 2, ...        Pacenote asks what is live now. PID.0, PID.1 and so on are the answers.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MeasurementError } from '../../../model/errors.ts';
import type { ProfilerName } from '../../../model/profile.ts';
import type { MemoryMeasure } from '../../../model/profile-measures.ts';
import type { Stack } from '../../../model/stacks.ts';
import type { Environment } from '../../../model/variables.ts';
import type { Target } from '../../../subject/target.ts';
import { isAlive } from '../../../system/process/scope.ts';

/** The mean distance between two samples, for the profilers that do not see every allocation. */
export const SAMPLE_BYTES = 4096;
/** An agent looks at the heap again once it may be this much larger than at its peak so far. */
export const PEAK_STEP = 1.02;
const ANSWER_MS = 60_000;
const POLL_MS = 5;

/** A number stands for the answer to that question. */
export type Snapshot = number | 'peak' | 'total' | 'each';

export interface HeapSession {
  measure: MemoryMeasure;
  /** A new folder, which is removed afterwards. */
  folder: string;
  /** The command, or the server's `run`, and where it starts. */
  script: string;
  target: Target;
  /** Of the side's checkout. */
  top: string;
  /** A harness runs the cases, and `script` is only for show. */
  hasHarness: boolean;
}

/** How to start a script so that it is profiled. */
export interface Launch {
  script: string;
  env?: Environment;
  launcher?: string[];
}

export interface HeapProfiler {
  name: ProfilerName;
  measures: MemoryMeasure[];
  /** What a program must be like to leave a profile, as a sentence. */
  needs: string;
  launch(session: HeapSession): Promise<Launch>;
  /** The stacks of each process that left this snapshot. */
  read(session: HeapSession, snapshot: Snapshot): Stack[][];
}

function pidsWith(folder: string, ending: string | number): number[] {
  return readdirSync(folder).flatMap((name) => (name.endsWith(`.${ending}`) ? Number.parseInt(name, 10) : []));
}

export function textsIn(folder: string, ending: string | number): string[] {
  return pidsWith(folder, ending).map((pid) => readFileSync(join(folder, `${pid}.${ending}`), 'utf8'));
}

/** Ends once the agents of these processes have answered. Questions are counted from 0. */
export async function ask({ folder, target }: HeapSession, question: number, pids: number[]): Promise<void> {
  const agents = pidsWith(folder, 'loaded').filter((pid) => pids.includes(pid));
  writeFileSync(join(folder, String(question)), '');
  for (const deadline = performance.now() + ANSWER_MS; performance.now() < deadline; await sleep(POLL_MS)) {
    target.signal.throwIfAborted();
    const done = pidsWith(folder, question);
    if (agents.every((pid) => done.includes(pid) || !isAlive(pid))) return;
  }
  throw new MeasurementError('The server did not answer the memory profiler.');
}
