import type { Amount } from '../../config/config.ts';
import { secondsSince } from '../clock.ts';
import { allowance } from '../workload.ts';
import { Connection, RequestFailure } from './connection.ts';
import { FailureCount } from './failure-count.ts';

/** Sends one request and records it. Throws a `RequestFailure` when it fails. */
export type Send = (connection: Connection) => Promise<void>;

export interface LoadSettings {
  concurrency: number;
  allowedFailures: number;
  timeout: number;
}

export interface LoadResult {
  passed: number;
  passedShare: number;
  seconds: number;
  notes: string[];
}

/** Keeps a set of connections busy. They stay open from the warm-up to the last measured request. */
export class Load {
  finished = 0;
  readonly #settings: LoadSettings;
  readonly #signal: AbortSignal;
  readonly #connections: Connection[];
  readonly #onAbort = (): void => void this.close();

  constructor(origin: string, settings: LoadSettings, signal: AbortSignal) {
    this.#settings = settings;
    this.#signal = signal;
    this.#connections = Array.from({ length: settings.concurrency }, () => new Connection(origin, settings.timeout));
    signal.addEventListener('abort', this.#onAbort);
  }

  /** A warm-up is too short to judge a share by. Where some failures are allowed, only all of them end it. */
  async warmUp(amount: Amount, send: Send): Promise<void> {
    await this.run(amount, send, this.#settings.allowedFailures > 0 ? 1 : 0);
  }

  /** A closed loop: each connection sends its next request when the last has ended. */
  async run(amount: Amount, send: Send, allowedFailures: number = this.#settings.allowedFailures): Promise<LoadResult> {
    this.#signal.throwIfAborted();
    const count = new FailureCount(allowedFailures, amount);
    const more = allowance(amount);
    const startedAt = performance.now();
    let stopped = false;
    const keepBusy = async (connection: Connection): Promise<void> => {
      while (!stopped && more()) {
        try {
          await send(connection);
          count.passed++;
        } catch (error) {
          this.#signal.throwIfAborted();
          if (!(error instanceof RequestFailure)) throw error;
          count.fail(error);
        }
        this.finished++;
      }
    };
    try {
      await Promise.all(this.#connections.map(keepBusy));
    } finally {
      stopped = true;
    }
    return {
      passed: count.passed,
      passedShare: count.passedShare,
      seconds: secondsSince(startedAt),
      notes: count.finish(),
    };
  }

  async close(): Promise<void> {
    this.#signal.removeEventListener('abort', this.#onAbort);
    await Promise.all(this.#connections.map((connection) => connection.close()));
  }
}
