import type { Amount } from '../../config/config.ts';
import { MeasurementError } from '../../model/errors.ts';
import type { Side } from '../checkout.ts';
import { secondsSince } from '../clock.ts';
import type { Recording } from '../recording.ts';
import type { Workload } from '../workload.ts';
import type { Sides, Trial } from './trial.ts';

/** Shorter bursts of requests would mostly measure the waking of an idle server. */
const SHORTEST_BURST_SECONDS = 0.02;

/** A measurement failed, and this says on which side. */
export class SideFailure extends Error {
  readonly side: Side;
  readonly error: MeasurementError;

  constructor(side: Side, error: MeasurementError) {
    super(error.message);
    this.side = side;
    this.error = error;
  }
}

export async function onSide<Result>(side: Side, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof MeasurementError ? new SideFailure(side, error) : error;
  }
}

function lengthened(burst: Amount, smallest: number, secondsTaken: number, left: number): Amount {
  const bySpeed =
    Math.ceil(((burst.iterations ?? smallest) * SHORTEST_BURST_SECONDS) / secondsTaken / smallest) * smallest;
  // The last burst takes the remainder too, rather than leave one that is too small.
  return { iterations: left < bySpeed + smallest ? Math.max(left, smallest) : bySpeed };
}

/** The sides that are up take short turns, so that they meet the same noise. Together the turns make one pair. */
export async function alternateBursts(trial: Trial, workloads: Partial<Sides<Workload>>): Promise<Sides<Recording[]>> {
  const { iterations = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY } = trial.amount;
  const sideCount = Object.keys(workloads).length;
  const smallestBurst = (workloads.head ?? workloads.base)?.smallestBurst ?? trial.amount;
  const canGrow = !('command' in trial.benchmark) && smallestBurst.seconds === undefined;
  const recordings: Sides<Recording[]> = { base: [], head: [] };
  const startedAt = performance.now();
  let burst = smallestBurst;
  for (let done = 0; ; ) {
    const burstStartedAt = performance.now();
    for (const side of trial.nextBurstOrder()) {
      const workload = workloads[side];
      if (workload) recordings[side].push(...(await onSide(side, () => workload.measure(burst))));
    }
    done += burst.iterations ?? Number.POSITIVE_INFINITY;
    if (done >= iterations || secondsSince(startedAt) >= sideCount * seconds) return recordings;
    if (canGrow)
      burst = lengthened(
        burst,
        smallestBurst.iterations ?? 1,
        secondsSince(burstStartedAt) / sideCount,
        iterations - done,
      );
  }
}
