// What became of the time of this process. Only Linux tells.
import { readdirSync, readFileSync } from 'node:fs';
import type { Usage } from '../../harness.ts';

// A test may put fake timers in their place.
const [{ hrtime, cpuUsage }, THREADS] = [process, '/proc/self/task'];

export function wallSeconds(): number {
  const [seconds, nanoseconds] = hrtime();
  return seconds + nanoseconds / 1e9;
}

/** Of all threads, so the collector's work counts. */
export function cpuSeconds(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1e6;
}

function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** Before any other code has run, these are the main thread and V8's helpers. */
const NODES_THREADS = orElse(() => readdirSync(THREADS), []);

function scheduleOf(thread: string | number): number[] {
  const text = orElse(() => readFileSync(`${THREADS}/${thread}/schedstat`, 'latin1'), '0 0');
  return text.split(' ').map((nanoseconds) => Number(nanoseconds) / 1e9);
}

/** A clock that stands still while this thread waits for a core, so a busy machine does not shrink the work. */
export function ownSeconds(): number {
  const [, queued = 0] = scheduleOf(process.pid);
  return wallSeconds() - queued;
}

/** Running totals. V8's collector and compiler are not the case's own parallel work, so they are not `elsewhere`. */
function totals(): Usage | undefined {
  // This also brings the thread's own schedstat up to date.
  const cpu = cpuSeconds();
  const [running = 0, queued = 0] = scheduleOf(process.pid);
  const wall = wallSeconds();
  // The thread may have lost its core between the two readings.
  if (scheduleOf(process.pid)[1] !== queued) return totals();
  const ofNode = NODES_THREADS.reduce((sum, thread) => sum + (scheduleOf(thread)[0] ?? 0), 0);
  return running > 0 ? { wall, blocked: wall - running - queued, elsewhere: cpu - ofNode } : undefined;
}

function sleepsSoFar(): string | undefined {
  const status = orElse(() => readFileSync(`${THREADS}/${process.pid}/status`, 'latin1'), '');
  return /^voluntary_ctxt_switches:.*/m.exec(status)?.[0];
}

/** Gives a function that tells the usage from now on. */
export function watchUsage(): () => Usage | undefined {
  const [sleeps, before] = [sleepsSoFar(), totals()];
  return () => {
    const after = totals();
    if (!before || !after) return undefined;
    const since = (part: keyof Usage): number => Math.max(0, after[part] - before[part]);
    // Time that the machine's host took away would look like a wait.
    const hasSlept = sleeps === undefined || sleeps !== sleepsSoFar();
    return { wall: since('wall'), blocked: hasSlept ? since('blocked') : 0, elsewhere: since('elsewhere') };
  };
}
