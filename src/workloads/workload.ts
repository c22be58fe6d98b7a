import type { Amount } from '../config/config.ts';
import type { Marks } from '../probes/counters/callgrind-dumps.ts';
import type { Recording } from '../recording/recording.ts';
import type { Attempt } from './load/attempt.ts';
import type { Timing, Work } from './suite/harness.ts';

export type Burst = (amount: Amount) => Promise<void>;

/** Decides when each burst of one measurement runs, and how long it is. */
export type Pacer = (burst: Burst) => Promise<void>;

/** A case that skipped itself has no recording. */
export type CaseRun = Omit<Timing, 'result'> & { recording?: Recording };

export interface CaseRunner {
  run(name: string, work: Work): Promise<CaseRun>;
  close(): Promise<void>;
}

/** One side's suite, built. Its cases have the names of their results. */
export interface Cases {
  offered: string[];
  /** Those that this run is to measure. */
  names: string[];
  secondsPerRun: number;
  budgetPerCase: number;
  marks: Marks;
  prepare(): Promise<void>;
  /** Those to which a runner can be pinned. */
  cores(): Promise<number[]>;
  /** `names` will be run in this order. */
  open(names: string[], core?: number): CaseRunner;
}

/** One benchmark, ready to run against one target. Failures are thrown as `MeasurementError`. */
export interface Workload {
  /** Commands or requests finished so far, for the progress line. */
  readonly finished: number;
  /** The requests in each of those, where that is not one. */
  readonly requestsEach?: number;
  /** The least that can be measured at once without destroying the queueing that it is meant to show. */
  readonly smallestBurst: Amount;
  /** One request on each connection. Absent where requests follow a schedule, or are released as a whole. */
  readonly wave?: Amount;
  /** Only a workload with `warmUpInBursts` is given an `amount`, which then replaces the benchmark's. */
  warmUp(amount?: Amount): Promise<void>;
  /**
   * More warm-up, after `warmUp`. It records nothing, and uses up nothing that is meant for the measurement. Gives the
   * seconds that the quicker of its requests took.
   */
  warmUpInBursts?(whole: Amount, pace?: Pacer): Promise<number>;
  /**
   * May be called many times. Another tool's output gives a recording for each of its benchmarks, and a scenario for
   * each of its steps. A kind that takes `capacity` hands `attempt` to its load.
   */
  measure(amount: Amount, attempt?: Attempt): Promise<Recording[]>;
  /** For a workload with values of the whole, such as a throughput, which a burst is too short to show. */
  measureInBursts?(whole: Amount, pace: Pacer): Promise<Recording[]>;
  /** The same, for a workload that is cut into bursts only where its few launches need the precision. */
  measureInPieces?(whole: Amount, pace: Pacer): Promise<Recording[]>;
  /** For a kind with a harness. */
  cases?(): Promise<Cases>;
  close(): Promise<void>;
}

/** Gives a function that says whether to start one more. It says yes at least once, unless `iterations` is 0. */
export function allowance({ iterations = Number.POSITIVE_INFINITY, seconds }: Amount): () => boolean {
  const deadline = seconds === undefined ? undefined : performance.now() + seconds * 1000;
  let started = 0;
  return () => started < iterations && (started++ === 0 || deadline === undefined || performance.now() < deadline);
}

/** For the methods that are only chosen for a kind with a harness. */
export function casesOf(workload: Workload): Promise<Cases> {
  if (!workload.cases) throw new Error('This workload has no cases.');
  return workload.cases();
}
