import type { Amount } from '../config/config.ts';
import type { Recording } from '../recording/recording.ts';
import type { Burst, Pacer, Workload } from '../workloads/workload.ts';
import { type Opened, onSide, type Side } from './side.ts';
import type { Trial } from './trial.ts';
import { takeTurn } from './turns.ts';

/** Shorter bursts of requests would mostly measure the waking of an idle server. */
const SHORTEST_BURST_SECONDS = 0.02;

interface Turns {
  /** How much each side does in all. */
  whole: Amount;
  smallestBurst: Amount;
  /** Whether bursts that turn out to be very short are made longer: always, or only beside the wait for idle services. */
  canGrow?: boolean | 'beside-waits';
}

function lengthened(burst: Amount, smallest: number, factor: number, left: number): Amount {
  const bySpeed = Math.ceil(((burst.iterations ?? smallest) * factor) / smallest) * smallest;
  // The last burst takes the remainder too, rather than leave one that is too small.
  return { iterations: left < bySpeed + smallest ? Math.max(left, smallest) : bySpeed };
}

export async function measureInBursts(workload: Workload, whole: Amount, pace: Pacer): Promise<Recording[]> {
  if (workload.measureInBursts) return workload.measureInBursts(whole, pace);
  const recordings: Recording[] = [];
  await pace(async (amount) => void recordings.push(...(await workload.measure(amount))));
  return recordings;
}

async function takeTurns(
  trial: Trial,
  opened: Opened,
  { whole, smallestBurst, canGrow }: Turns,
  bursts: Map<Side, Burst>,
): Promise<void> {
  const { iterations = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY } = whole;
  const { now } = trial.study;
  const endsAt = now() + bursts.size * seconds;
  let amount = smallestBurst;
  for (let done = 0; ; ) {
    const startedAt = now();
    let waited = 0;
    for (const side of trial.nextOrder('burst'))
      waited += await takeTurn(opened, side, async () => bursts.get(side)?.(amount));
    done += amount.iterations ?? Number.POSITIVE_INFINITY;
    if (done >= iterations || now() >= endsAt) return;
    // Work that requests leave behind is part of their burst, so that a slow worker keeps the bursts small.
    const secondsEach = (now() - startedAt - waited) / bursts.size;
    const shortest = canGrow === true ? SHORTEST_BURST_SECONDS : Math.min(SHORTEST_BURST_SECONDS, waited / bursts.size);
    if (canGrow === true || (canGrow && waited > 0))
      amount = lengthened(amount, smallestBurst.iterations ?? 1, shortest / secondsEach, iterations - done);
  }
}

/** The sides take short turns of equal counts, so that they meet the same noise. `work` does one side's, as it is paced. */
export async function alternateBursts<Result>(
  trial: Trial,
  opened: Opened,
  turns: Turns,
  work: (workload: Workload, whole: Amount, pace: Pacer) => Promise<Result>,
): Promise<Map<Side, Result>> {
  const results = new Map<Side, Result>();
  const bursts = new Map<Side, Burst>();
  const whileWorking = async ([first, ...rest]: [Side, { workload: Workload }][]): Promise<void> => {
    if (!first) return takeTurns(trial, opened, turns, bursts);
    const [side, { workload }] = first;
    const pace: Pacer = (burst) => {
      bursts.set(side, burst);
      return whileWorking(rest);
    };
    results.set(side, await onSide(side, () => work(workload, turns.whole, pace)));
  };
  await whileWorking([...opened]);
  return results;
}
