import { setTimeout as sleep } from 'node:timers/promises';
import { clipped } from '../../model/format.ts';
import { findProgram } from '../../system/process/find-program.ts';
import { type ProgramContext, runProgram } from '../../system/process/program.ts';
import { readWork } from './pmon.ts';
import {
  isHot,
  MEBIBYTE,
  onOwnClock,
  type ProcessReading,
  type StopRecording,
  type Telemetry,
  times,
  type WorkReading,
} from './telemetry.ts';

const PROGRAM = 'nvidia-smi';
/** A card's sensors are updated about this often. */
const INTERVAL_MS = 100;
const TIMEOUT_MS = 20_000;
const LONGEST_START_MS = 2000;
const LONGEST_COMPLAINT = 200;

/** Newer drivers say `clocks_event_reasons`, but still take the name that older ones need. */
const CARDS =
  '--query-gpu=uuid,index,timestamp,mig.mode.current,clocks_throttle_reasons.active,memory.used,utilization.gpu,power.draw,clocks.current.sm,clocks.current.memory';
const PROCESSES = '--query-compute-apps=gpu_uuid,pid,used_gpu_memory,process_name';

/** What a card does not report reads `[N/A]`, `[Not Supported]` or the like. */
function numberIn(cell = ''): number | undefined {
  return /^\d/.test(cell) && Number.isFinite(Number(cell)) ? Number(cell) : undefined;
}

function addCard({ cards }: Telemetry, [uuid = '', index = '', timestamp, mig, ...cells]: string[]): void {
  const [reasons, memory, utilization, watts, smClock, memoryClock] = cells.map(numberIn);
  const until = onOwnClock(Date.parse(`${timestamp} UTC`));
  cards.push({
    uuid,
    index,
    since: until - INTERVAL_MS,
    until,
    isSplit: mig === 'Enabled',
    isHot: isHot(reasons),
    bytes: times(memory, MEBIBYTE),
    utilization: times(utilization, 0.01),
    watts,
    smClock,
    memoryClock,
  });
}

function addProcess({ processes }: Telemetry, [uuid = '', pid, memory, ...name]: string[]): void {
  processes.push({ uuid, pid: Number(pid), name: name.join(', '), bytes: times(numberIn(memory), MEBIBYTE) });
}

/** Adds each row to `found` as it is printed. With `onRow`, it goes on until the context's signal aborts. */
async function query(fields: string, found: Telemetry, context: ProgramContext, onRow?: () => void): Promise<void> {
  let complaint = '';
  // It prints its errors on standard output too.
  const read = function* (line: unknown): Generator<never> {
    const cells = String(line).split(', ');
    if (!cells[0]?.startsWith('GPU-')) complaint ||= String(line).trim();
    else {
      (fields === CARDS ? addCard : addProcess)(found, cells);
      onRow?.();
    }
    yield* [];
  };
  const { failed, timedOut } = await runProgram(
    PROGRAM,
    [fields, '--format=csv,noheader,nounits', ...(onRow ? [`--loop-ms=${INTERVAL_MS}`] : [])],
    { ...context, env: { ...context.env, TZ: 'UTC' } },
    { stdin: 'ignore', stdout: read, stderr: read, buffer: false, timeout: onRow ? undefined : TIMEOUT_MS },
  );
  if (!failed && !onRow) return;
  const said = complaint && `, and said: ${clipped(complaint, LONGEST_COMPLAINT).replace(/\.$/, '')}`;
  found.fault ??= `${PROGRAM} ${timedOut ? 'did not answer' : 'failed'}${said}`;
}

async function look(fields: string[], context: ProgramContext, found: Telemetry): Promise<Telemetry> {
  if (findProgram(PROGRAM, context.env)) await Promise.all(fields.map((each) => query(each, found, context)));
  else found.fault = `${PROGRAM} is not in PATH`;
  return found;
}

/** The processes that are on the cards now. */
export function listGpuProcesses(context: ProgramContext): Promise<Telemetry> {
  return look([PROCESSES], context, { cards: [], processes: [] });
}

/**
 * Keeps two of them running, since starting a process for each reading would hold up the responses that are timed.
 * `first` is what `listGpuProcesses` has just found. A card with a stranger is also asked which processes work.
 */
export async function recordNvidiaSmi(
  context: ProgramContext,
  first: Telemetry,
  isStranger: (listed: ProcessReading) => boolean,
): Promise<StopRecording> {
  if (first.fault) return async () => first;
  const found: Telemetry = { cards: [], processes: [...first.processes] };
  const stop = new AbortController();
  const looping = { ...context, signal: stop.signal };
  const loops: Promise<unknown>[] = [];
  const keep = (...more: Promise<void>[]): void => void loops.push(Promise.allSettled(more));
  const [shared, work]: [Set<string>, WorkReading[]] = [new Set(), []];
  const meet = (listed: ProcessReading): void => {
    if (!isStranger(listed) || shared.has(listed.uuid) || stop.signal.aborted) return;
    shared.add(listed.uuid);
    keep(readWork(listed.uuid, work, looping, 'until aborted'));
  };
  first.processes.forEach(meet);
  await new Promise<void>((started) => {
    const onListed = (): void => meet(found.processes.at(-1) as ProcessReading);
    keep(query(CARDS, found, looping, started).finally(started), query(PROCESSES, found, looping, onListed));
    void sleep(LONGEST_START_MS, undefined, { ref: false }).then(started);
  });
  return async () => {
    stop.abort();
    await Promise.all(loops);
    if (context.signal?.aborted) return found;
    // Also the shortest block has a reading of the memory that it took, and of who worked.
    const listed = found.processes.length;
    await Promise.all([
      look([CARDS, PROCESSES], context, found),
      ...[...shared].map((uuid) => readWork(uuid, work, context, 'once')),
    ]);
    return { ...found, work, last: found.fault ? undefined : found.processes.slice(listed) };
  };
}
