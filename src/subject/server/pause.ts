import { setTimeout as sleep } from 'node:timers/promises';

const SHORTEST_PAUSE_MS = 5;
const LONGEST_PAUSE_MS = 250;
/** Of the time so far. The pause is how late readiness can be noticed, and so the precision of server_start_time. */
const PAUSE_SHARE = 0.01;

/** For a wait that began at `startedAt`, a reading of `performance.now()`. */
export function pauseBetweenLooks(startedAt: number, shortestMs: number = SHORTEST_PAUSE_MS): Promise<void> {
  const pause = PAUSE_SHARE * (performance.now() - startedAt);
  return sleep(Math.min(Math.max(pause, shortestMs), LONGEST_PAUSE_MS));
}
