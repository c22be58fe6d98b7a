import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchmarkConfig, CapacityConfig } from '../../../config/config.ts';
import type { CurvePoint } from '../../../model/capacity.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { formatSpan } from '../../../model/format.ts';
import { keeps } from '../../../model/limit.ts';
import type { Recording } from '../../../recording/recording.ts';
import { joinSamples } from '../../../recording/samples.ts';
import { type FullSummary, medianOf, summariseInPlace } from '../../../stats/summary.ts';
import { secondsSince } from '../../../system/clock.ts';
import { Attempt } from '../../../workloads/load/attempt.ts';
import type { LoadShape } from '../../../workloads/load/settings.ts';
import type { Workload } from '../../../workloads/workload.ts';
import { causeOf } from './judge-attempt.ts';

const LONE_REQUESTS = 5;
const DRAIN_PAUSE_MS = 100;
/** Long enough for a limit of so many requests a minute to lift. */
const LONGEST_DRAIN_SECONDS = 70;

/** What requests do when each is the only one. */
export interface Alone {
  latency: number;
  /** With a scenario's pauses. */
  seconds: number;
  /** Whether every one broke a condition. */
  breaksConditions: boolean;
}

export interface Outcome {
  point: Omit<CurvePoint, 'round'>;
  recording: Recording;
  firstFailure?: string;
}

function statisticsOf(recording: Recording, metric: string): FullSummary | undefined {
  const samples = recording.readings.get(metric)?.samples;
  return samples?.length ? summariseInPlace(joinSamples([samples])) : undefined;
}

/** Tries rates on one server. Its methods throw a `MeasurementError`. */
export class Prober {
  readonly #workload: Workload;
  readonly #capacity: CapacityConfig;
  readonly #load: LoadShape;
  readonly #signal: AbortSignal;
  #aloneSeconds = 0;

  constructor(workload: Workload, benchmark: BenchmarkConfig, signal: AbortSignal) {
    this.#workload = workload;
    this.#capacity = benchmark.capacity as CapacityConfig;
    this.#load = benchmark as BenchmarkConfig & LoadShape;
    this.#signal = signal;
  }

  /** Call it first. */
  async measureAlone(): Promise<Alone> {
    const { conditions } = this.#capacity;
    const passed: Alone[] = [];
    let cause: string | undefined;
    for (let sent = 0; sent < LONE_REQUESTS; sent++) {
      const { attempt, recording } = await this.#send(1, 1);
      const [timing] = attempt.timings;
      cause ??= attempt.firstFailure?.message;
      if (!timing) continue;
      const values = this.#valuesIn(recording);
      passed.push({
        latency: statisticsOf(recording, 'latency')?.p50 ?? timing.service,
        seconds: timing.service,
        breaksConditions: conditions.some((each, at) => values[at] !== null && !keeps(each, values[at] ?? null)),
      });
    }
    if (passed.length === 0)
      throw new MeasurementError(`All ${LONE_REQUESTS} requests failed, with no load. The first cause: ${cause}.`);
    this.#aloneSeconds = medianOf(passed.map(({ seconds }) => seconds));
    return {
      latency: medianOf(passed.map(({ latency }) => latency)),
      seconds: this.#aloneSeconds,
      breaksConditions: passed.every(({ breaksConditions }) => breaksConditions),
    };
  }

  async warmUp(rate: number): Promise<void> {
    const { iterations, seconds = 0 } = this.#capacity.warmup;
    const requests = iterations ?? Math.ceil(rate * seconds);
    if (requests === 0) return;
    await this.#send(rate, requests);
    await this.#drain();
  }

  /** Returns when the server has drained. */
  async try(rate: number, requests: number): Promise<Outcome> {
    const { conditions } = this.#capacity;
    const { attempt, recording } = await this.#send(rate, requests);
    const values = this.#valuesIn(recording);
    const lacking = conditions[values.indexOf(null)];
    if (lacking && !attempt.hasTooManyFailures) {
      const said = recording.notes.map(({ text }) => text);
      throw new MeasurementError(
        [`"capacity.while" names ${lacking.metric}, which was not measured.`, ...said].join(' '),
      );
    }
    const cause = causeOf(attempt, conditions, values, this.#aloneSeconds);
    if (cause || attempt.failed > 0) await this.#drain();
    const { timings, failed, firstFailure } = attempt;
    const point = { rate, holds: !cause, cause, values, requests: timings.length + failed, failed };
    return { point, recording, firstFailure: firstFailure?.message };
  }

  /**
   * Every response is in by now, but the server may still be at work on requests that timed out. It has drained when a
   * lone request passes, and is either about as quick as at the start or no quicker than the one before.
   */
  async #drain(): Promise<void> {
    const startedAt = performance.now();
    for (let before = Number.POSITIVE_INFINITY; ; ) {
      const { attempt } = await this.#send(1, 1);
      const seconds = attempt.timings[0]?.service;
      if (seconds !== undefined && (seconds <= 2 * this.#aloneSeconds || seconds >= before)) return;
      if (seconds === undefined && secondsSince(startedAt) > LONGEST_DRAIN_SECONDS) {
        throw new MeasurementError(
          `The server did not recover from the load. After ${formatSpan(LONGEST_DRAIN_SECONDS)}, a lone request still failed: ${attempt.firstFailure?.message}. Set "capacity.max-rate" to keep the load lower.`,
        );
      }
      before = seconds ?? Number.POSITIVE_INFINITY;
      await sleep(DRAIN_PAUSE_MS);
      this.#signal.throwIfAborted();
    }
  }

  async #send(perSecond: number, iterations: number): Promise<{ attempt: Attempt; recording: Recording }> {
    const { rate, allowedFailures } = this.#load;
    const attempt = new Attempt({ perSecond, arrivals: rate?.arrivals ?? 'constant' }, iterations, allowedFailures);
    const [recording] = await this.#workload.measure({ iterations }, attempt);
    return { attempt, recording: recording as Recording };
  }

  #valuesIn(recording: Recording): (number | null)[] {
    return this.#capacity.conditions.map(
      ({ metric, statistic }) => statisticsOf(recording, metric)?.[statistic] ?? null,
    );
  }
}
