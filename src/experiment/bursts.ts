import type { Amount } from '../config/config.ts';
import { MeasurementError } from '../model/errors.ts';
import type { Recording } from '../recording/recording.ts';
import { secondsSince } from '../system/clock.ts';
import { kindOf } from '../workloads/kinds.ts';
import type { Burst, Pacer, Workload } from '../workloads/workload.ts';
import type { Entrant, Recordings, Trial } from './trial.ts';

/** Shorter bursts of requests would mostly measure the waking of an idle server. */
const SHORTEST_BURST_SECONDS = 0.02;

export type Workloads = Map<Entrant, Workload>;

/** Does one variant's work, in the bursts that `pace` asks for. */
type Paced = (workload: Workload, whole: Amount, pace: Pacer) => Promise<Recording[]>;

interface Turns {
  /** How much each variant does in all. */
  whole: Amount;
  smallestBurst: Amount;
  /** Whether bursts that turn out to be very short are made longer. */
  canGrow: boolean;
}

/** A measurement failed, and this says on which variant. */
export class VariantFailure extends Error {
  readonly entrant: Entrant;
  readonly error: MeasurementError;

  constructor(entrant: Entrant, error: MeasurementError) {
    super(error.message);
    this.entrant = entrant;
    this.error = error;
  }
}

export async function onVariant<Result>(entrant: Entrant, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof MeasurementError ? new VariantFailure(entrant, error) : error;
  }
}

function lengthened(burst: Amount, smallest: number, secondsTaken: number, left: number): Amount {
  const bySpeed =
    Math.ceil(((burst.iterations ?? smallest) * SHORTEST_BURST_SECONDS) / secondsTaken / smallest) * smallest;
  // The last burst takes the remainder too, rather than leave one that is too small.
  return { iterations: left < bySpeed + smallest ? Math.max(left, smallest) : bySpeed };
}

async function measureInBursts(workload: Workload, whole: Amount, pace: Pacer): Promise<Recording[]> {
  if (workload.measureInBursts) return workload.measureInBursts(whole, pace);
  const recordings: Recording[] = [];
  await pace(async (amount) => void recordings.push(...(await workload.measure(amount))));
  return recordings;
}

async function takeTurns(
  trial: Trial,
  { whole, smallestBurst, canGrow }: Turns,
  bursts: Map<Entrant, Burst>,
): Promise<void> {
  const { iterations = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY } = whole;
  const startedAt = performance.now();
  let amount = smallestBurst;
  for (let done = 0; ; ) {
    const burstStartedAt = performance.now();
    for (const entrant of trial.nextBurstOrder()) await onVariant(entrant, async () => bursts.get(entrant)?.(amount));
    done += amount.iterations ?? Number.POSITIVE_INFINITY;
    if (done >= iterations || secondsSince(startedAt) >= bursts.size * seconds) return;
    const secondsEach = secondsSince(burstStartedAt) / bursts.size;
    if (canGrow) amount = lengthened(amount, smallestBurst.iterations ?? 1, secondsEach, iterations - done);
  }
}

/** The variants that are up take short turns, so that they meet the same noise. */
async function alternateBursts(
  trial: Trial,
  turns: Turns,
  workloads: Workloads,
  work: Paced = measureInBursts,
): Promise<Recordings> {
  const recordings: Recordings = new Map();
  const bursts = new Map<Entrant, Burst>();
  const whileMeasuring = async ([first, ...rest]: [Entrant, Workload][]): Promise<void> => {
    if (!first) return takeTurns(trial, turns, bursts);
    const [entrant, workload] = first;
    const pace: Pacer = (burst) => {
      bursts.set(entrant, burst);
      return whileMeasuring(rest);
    };
    recordings.set(entrant, await onVariant(entrant, () => work(workload, turns.whole, pace)));
  };
  await whileMeasuring([...workloads]);
  return recordings;
}

/** The shortest turns there are, in which the variants share the most noise. */
export function alternateWaves(trial: Trial, whole: Amount, wave: Amount, workloads: Workloads): Promise<Recordings> {
  return alternateBursts(trial, { whole, smallestBurst: wave, canGrow: false }, workloads);
}

export async function warmUpInWaves(trial: Trial, whole: Amount, wave: Amount, workloads: Workloads): Promise<void> {
  const warmUp: Paced = async (workload, amount, pace) => {
    if (!workload.warmUpInBursts) return measureInBursts(workload, amount, pace);
    await workload.warmUpInBursts(amount, pace);
    return [];
  };
  await alternateBursts(trial, { whole, smallestBurst: wave, canGrow: false }, workloads, warmUp);
}

/**
 * One connection has no queue for single turns to destroy. They do give a server time for work that follows a response,
 * which a throughput must count.
 */
function canTakeSingleTurns({ benchmark: { policy } }: Trial, { wave, measureInBursts }: Workload): boolean {
  const judgesThroughput = [...(policy.gates ?? []), ...(policy.limits ?? [])].some(
    ({ metric }) => metric === 'throughput',
  );
  return wave?.iterations === 1 && measureInBursts !== undefined && !judgesThroughput;
}

/** Measures these warm workloads for one block. Throws a `VariantFailure`. */
export async function measureBlock(trial: Trial, workloads: Workloads): Promise<Recordings> {
  const [first] = workloads;
  if (!first) return new Map();
  const [entrant, workload] = first;
  const { smallestBurst } = workload;
  // A share of time alone could end a slow endpoint's turn before its queue has formed.
  const needsWholeBursts = trial.isComparing && workload.measureInBursts && !trial.benchmark.amountIsSet;
  const canGrow = !kindOf(trial.benchmark).startsProcesses && smallestBurst.seconds === undefined;
  if (workloads.size > 1 && canTakeSingleTurns(trial, workload))
    return alternateWaves(trial, trial.amount, { iterations: 1 }, workloads);
  if (workloads.size > 1 || needsWholeBursts)
    return alternateBursts(trial, { whole: trial.amount, smallestBurst, canGrow }, workloads);
  // Load that comes in windows of time is measured a whole window at once.
  const amount = trial.isComparing && smallestBurst.seconds !== undefined ? smallestBurst : trial.amount;
  return new Map([[entrant, await onVariant(entrant, () => workload.measure(amount))]]);
}
