import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Amount } from '../../config/config.ts';
import { counted, formatSpan } from '../../model/format.ts';
import { caution, type Note } from '../../model/note.ts';
import { summarise } from '../../stats/summary.ts';
import { secondsSince } from '../../system/clock.ts';
import { Connection } from '../../system/http/connection.ts';
import { RequestFailure, RequestTimeout } from '../../system/http/request-failure.ts';
import type { Transport } from '../../system/http/transport.ts';
import { allowance, type Pacer } from '../workload.ts';
import type { Attempt } from './attempt.ts';
import { ClientStrain } from './client-strain.ts';
import { FailureCount, type Nouns } from './failure-count.ts';
import { keepRate, type Sender } from './open-loop.ts';
import type { LoadShape, Rate } from './settings.ts';

/**
 * Sends one request and records it. Throws a `RequestFailure` when it fails. At a rate, its times count from `dueAt`,
 * so that a stall also shows in the requests that it held up.
 */
export type Send = (connection: Connection, dueAt?: number) => Promise<void>;

export interface LoadSettings extends LoadShape {
  timeout: number;
}

interface LoadOptions {
  transport?: Transport;
  nouns?: Nouns;
}

interface RunSettings {
  /** By default, the whole is one burst. */
  pace?: Pacer;
  allowedFailures?: number;
  /** For a load with a rate: sends this instead. */
  attempt?: Attempt;
}

export interface LoadResult {
  passed: number;
  passedShare: number;
  seconds: number;
  /** Requests that a duration kept from being sent. Absent where there is no plan to fall short of. */
  dropped?: number;
  notes: Note[];
}

export function droppedNote(dropped: number, planned: number, cap: number): Note {
  return caution(
    'dropped-requests',
    `Dropped requests: ${dropped.toLocaleString('en-US')} of ${planned.toLocaleString('en-US')} had not been sent when the cap of ${formatSpan(cap)} was reached. Raise "duration", or lower "iterations".`,
  );
}

/** Keeps a set of connections busy. They stay open from the warm-up to the last measured request. */
export class Load {
  finished = 0;
  readonly #origin: string;
  readonly #settings: LoadSettings;
  readonly #signal: AbortSignal;
  readonly #options: LoadOptions;
  readonly #connections: Connection[];
  readonly #closing = new AbortController();
  readonly #onAbort = (): void => void this.close();
  #closed = false;
  #strain = new ClientStrain();

  constructor(origin: string, settings: LoadSettings, signal: AbortSignal, options: LoadOptions = {}) {
    this.#options = options;
    this.#origin = origin;
    this.#settings = settings;
    this.#signal = signal;
    const length = settings.rate ? 0 : settings.concurrency;
    this.#connections = Array.from({ length }, () => new Connection(origin, settings.timeout, options.transport));
    signal.addEventListener('abort', this.#onAbort);
  }

  /** Connects all of a closed loop ahead of its requests. Rejects with a `RequestFailure`. */
  async open(): Promise<void> {
    await Promise.all(this.#connections.map((connection) => connection.open()));
  }

  /** A warm-up is too short to judge a share by. Where some failures are allowed, only all of them end it. */
  async warmUp(amount: Amount, send: Send, pace?: Pacer): Promise<LoadResult> {
    const result = await this.run(amount, send, { pace, allowedFailures: this.#settings.allowedFailures > 0 ? 1 : 0 });
    this.#strain = new ClientStrain();
    return result;
  }

  /** Gives the lower quartile of its requests' times. A busy machine adds to the others first. */
  async timeWarmUp(amount: Amount, send: Send, pace?: Pacer): Promise<number> {
    const times: number[] = [];
    const timed: Send = async (connection, dueAt) => {
      const startedAt = performance.now();
      await send(connection, dueAt);
      times.push(secondsSince(startedAt));
    };
    await this.warmUp(amount, timed, pace);
    return times.length > 0 ? summarise(times).p25 : Number.NaN;
  }

  /** Its bursts are counted together. The failure that ends a run also cancels the requests in flight, and closes the load. */
  async run(
    whole: Amount,
    send: Send,
    { pace = (burst) => burst(whole), allowedFailures = this.#settings.allowedFailures, attempt }: RunSettings = {},
  ): Promise<LoadResult> {
    if (attempt) return this.#attempt(attempt, send);
    const { rate, concurrency } = this.#settings;
    const count = new FailureCount(allowedFailures, whole, this.#options.nouns);
    const notes: Note[] = [];
    let seconds = 0;
    await pace(async (amount) => {
      seconds += await this.#burst(amount, send, count, notes);
    });
    const { passed, failed, passedShare } = count;
    const { iterations, seconds: cap } = whole;
    const dropped =
      iterations !== undefined && cap !== undefined ? Math.max(0, iterations - passed - failed) : rate && 0;
    if (dropped && iterations && cap) notes.push(droppedNote(dropped, iterations, cap));
    if (!rate && passed + failed < concurrency) {
      notes.push(
        caution(
          'too-few-requests',
          `With so few requests, ${concurrency} were never in flight together. Raise "iterations".`,
        ),
      );
    }
    return { passed, passedShare, seconds, dropped, notes: [...count.finish(), ...notes, ...this.#strain.notes()] };
  }

  /** Sends one request that counts nowhere, whether it passes or not. */
  async sendOne(send: Send): Promise<void> {
    await send(this.#connections[0] ?? this.#addConnection()).catch((error) =>
      this.#countFailure(error, { fail() {} }),
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#closing.abort();
    this.#signal.removeEventListener('abort', this.#onAbort);
    await Promise.all(this.#connections.map((connection) => connection.close()));
  }

  /** Gives its length, in seconds. */
  async #burst(amount: Amount, send: Send, count: FailureCount, notes: Note[]): Promise<number> {
    this.#signal.throwIfAborted();
    const { rate } = this.#settings;
    const startedAt = performance.now();
    let plannedSeconds = 0;
    try {
      if (rate) plannedSeconds = await this.#keepRate(rate, amount, send, count, notes);
      else await this.#strain.watch(() => this.#keepBusy(amount, send, count));
      this.#signal.throwIfAborted();
    } catch (error) {
      await this.close();
      throw error;
    }
    return Math.max(secondsSince(startedAt), plannedSeconds);
  }

  /** A closed loop: each connection sends its next request when the last has ended. */
  #keepBusy(amount: Amount, send: Send, count: FailureCount): Promise<unknown> {
    const more = allowance(amount);
    return Promise.all(
      this.#connections.map(async (connection) => {
        while (!this.#closed && more()) {
          try {
            await send(connection);
            count.passed++;
          } catch (error) {
            this.#countFailure(error, count);
            // Requests that fail before they are sent would otherwise leave no turn for signals and timers.
            await nextTurn();
          }
          this.finished++;
        }
      }),
    );
  }

  /** Gives the length of the schedule, in seconds. */
  async #keepRate(rate: Rate, amount: Amount, send: Send, count: FailureCount, notes: Note[]): Promise<number> {
    const { concurrency, timeout } = this.#settings;
    const { seconds, heldBack } = await keepRate(rate, amount, {
      ...this.#pool(),
      hasGivenUp: () => false,
      send: async (connection, dueAt) => {
        try {
          if (secondsSince(dueAt) > timeout) throw new RequestTimeout(timeout);
          await send(connection, dueAt);
          count.passed++;
        } catch (error) {
          this.#countFailure(error, count);
        }
        this.finished++;
      },
    });
    if (heldBack > 0) {
      notes.push(
        caution(
          'held-back-requests',
          `The client held back ${counted(heldBack, 'request')}, with ${concurrency} already in flight. The wait counts as latency. Raise "concurrency" to send them on time.`,
        ),
      );
    }
    return seconds;
  }

  /** Returns when every request that it sent has ended. */
  async #attempt(attempt: Attempt, send: Send): Promise<LoadResult> {
    this.#signal.throwIfAborted();
    const { timeout } = this.#settings;
    const startedAt = performance.now();
    const sendTimed = async (connection: Connection, dueAt: number, delayMs: number): Promise<void> => {
      const [sentAt, waited, delay] = [performance.now(), secondsSince(dueAt), delayMs / 1000];
      try {
        if (waited > timeout) throw new RequestTimeout(timeout);
        await send(connection, dueAt);
        attempt.timings.push({ dueAt: dueAt / 1000, delay, heldBack: waited - delay, service: secondsSince(sentAt) });
      } catch (error) {
        this.#countFailure(error, attempt);
      }
      this.finished++;
    };
    const sender = { ...this.#pool(), hasGivenUp: () => attempt.hasTooManyFailures, send: sendTimed };
    await keepRate(attempt.rate, { iterations: attempt.planned }, sender);
    this.#signal.throwIfAborted();
    const passed = attempt.timings.length;
    return { passed, passedShare: passed / (passed + attempt.failed), seconds: secondsSince(startedAt), notes: [] };
  }

  #pool(): Omit<Sender, 'send' | 'hasGivenUp'> {
    return {
      connections: this.#connections,
      addConnection: () => (this.#connections.length < this.#settings.concurrency ? this.#addConnection() : undefined),
      signal: this.#closing.signal,
      strain: this.#strain,
    };
  }

  #addConnection(): Connection {
    const connection = new Connection(this.#origin, this.#settings.timeout, this.#options.transport);
    this.#connections.push(connection);
    return connection;
  }

  #countFailure(error: unknown, count: Pick<FailureCount, 'fail'>): void {
    this.#signal.throwIfAborted();
    if (!(error instanceof RequestFailure)) throw error;
    count.fail(error);
  }
}
