import { setTimeout as sleep } from 'node:timers/promises';
import type { Amount } from '../../../config/config.ts';
import { TOTAL_CPU_TIME } from '../../../model/metrics.ts';
import { SERVER } from '../../../model/services.ts';
import { MOST_IDLE_USE } from '../../../subject/server/leftover-work.ts';
import type { Target } from '../../../subject/target.ts';
import { secondsSince } from '../../../system/clock.ts';
import { activityOf } from '../../../system/process/activity.ts';
import { whilePinned } from '../../../system/process/cores.ts';
import { cpuSecondsOf } from '../../../system/process/cpu-clock.ts';
import { alternateBursts, measureInBursts } from '../../bursts.ts';
import type { Opened, Recordings } from '../../side.ts';
import type { Misfit, Trial } from '../../trial.ts';
import { watching } from '../../watching.ts';
import { watchingGpus } from '../../watching-gpus.ts';

const IDLE_MS = 100;
/** A compiler or a garbage collector may still be at work after the load, but not for this many spells. */
const IDLE_SPELLS = 10;

/** The processes whose CPU time this metric is. */
function countedIn(metric: string, { leftoverWork }: Target): number[] {
  return (leftoverWork?.parts ?? []).flatMap(({ name, pids }) =>
    name === SERVER || metric === TOTAL_CPU_TIME ? pids : [],
  );
}

/** Whether a server keeps using the CPU with nothing to do, so that its CPU time only measures how long it was up. */
async function spinsWhenIdle(target: Target, metric: string): Promise<boolean> {
  const pids = countedIn(metric, target);
  for (let spell = 0; spell < IDLE_SPELLS; spell++) {
    const [before = 0, startedAt] = [await cpuSecondsOf(target, pids), performance.now()];
    await sleep(IDLE_MS);
    const used = ((await cpuSecondsOf(target, pids)) ?? 0) - before;
    // On a crowded machine, one that spins spends most of its time queued for a core.
    if (used < MOST_IDLE_USE * secondsSince(startedAt) && !activityOf(pids).isAtWork) return false;
  }
  return true;
}

export async function idleMisfit(opened: Opened, metric: string): Promise<Misfit | undefined> {
  const spins = await Promise.all([...opened.values()].map(({ target }) => spinsWhenIdle(target, metric)));
  return spins.includes(true)
    ? { reason: 'the server keeps using the CPU when it has no request', isUnmeasurable: true }
    : undefined;
}

/** Pins the warm servers to one core, and sends each of them one request a connection in turn. */
export async function loadServersOnOneCore(
  trial: Trial,
  opened: Opened,
  whole: Amount,
  core: number,
  metric: string,
): Promise<Recordings | Misfit> {
  const [first] = opened.values();
  const wave = first?.workload.wave;
  if (!first || !wave) return { reason: 'its requests cannot be sent to the sides in turn' };
  const families = [...opened.values()].map(({ target }) => countedIn(metric, target));
  const alternate = (): Promise<Recordings> =>
    alternateBursts(trial, opened, { whole, smallestBurst: wave, canGrow: 'beside-waits' }, measureInBursts);
  const measure = (): Promise<Recordings> => watching(trial, opened, () => watchingGpus(trial, opened, alternate));
  const areOurs = families.every((pids) => pids.length > 0);
  const recordings = areOurs && (await whilePinned(first.target, families.flat(), core, measure));
  return recordings || { reason: "the servers' processes cannot be pinned, as in a container or under another user" };
}
