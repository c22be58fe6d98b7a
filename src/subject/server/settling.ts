import { secondsSince } from '../../system/clock.ts';
import { type Activity, activityOf } from '../../system/process/activity.ts';
import { MOST_IDLE_USE } from './leftover-work.ts';

/** A program may wait for a moment while it starts, as for a connection. */
const SETTLED_SECONDS = 0.5;

/**
 * Gives a check that passes once these processes have been idle for a while. Their CPU time decides, since a quick
 * timer or a profiler wants a core at most looks on a crowded machine.
 */
export function settlingOf(pids: number[], look: (pids: number[]) => Activity = activityOf): () => boolean {
  // A start-up script does its work in short programs, which are gone by the next look.
  const secondsIn = ({ seconds, reapedSeconds }: Activity): number => seconds + reapedSeconds;
  let [busyAt, before] = [performance.now(), secondsIn(look(pids))];
  return () => {
    const activity = look(pids);
    const seconds = secondsIn(activity);
    // A thread that ends takes its time out of the sum.
    if (Math.abs(seconds - before) > MOST_IDLE_USE * Math.max(secondsSince(busyAt), SETTLED_SECONDS))
      [busyAt, before] = [performance.now(), seconds];
    return !activity.isAtWork && secondsSince(busyAt) >= SETTLED_SECONDS;
  };
}
