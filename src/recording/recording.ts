import type { KeptAnswer } from '../model/answers.ts';
import type { CallPass } from '../model/calls.ts';
import type { MetricDefinitions } from '../model/metrics.ts';
import type { Note } from '../model/note.ts';
import type { ProfilerName } from '../model/profile.ts';
import type { MetricDefinition, Summary } from '../model/run.ts';
import type { Repeat } from '../model/stacks.ts';
import { Samples } from './samples.ts';

export interface Reading {
  definition: MetricDefinition;
  samples: Samples;
  /** Those of the recording in which it was taken. */
  starts?: Samples;
  /** Another tool's own summary, where it gives no samples. `samples` then holds its central value. */
  reported?: Summary;
}

/** What one stretch of measuring saw of one benchmark. */
export class Recording {
  readonly name: string;
  readonly readings = new Map<string, Reading>();
  /** When each recorded request or command began, as readings of `performance.now()`. */
  readonly starts: Samples = new Samples();
  readonly notes: Note[] = [];
  /** A model's first few. Only their hashes become part of a result. */
  readonly answers: KeptAnswer[] = [];
  details?: Record<string, unknown>;
  /** Set when another tool reports this benchmark as failed, while its others passed. */
  error?: string;
  /**
   * For a case of a suite. A `value` is what its tool reports, and is part of no pair. Times and rates from `one-core`
   * serve only their pair. Left out, it is both.
   */
  role?: 'value' | 'one-core';
  /** Which of a costly launch's many turns it is. */
  turn?: number;
  /** Set when something else decided its numbers, so that its block must be measured again. Completes "because". */
  spoiltBecause?: string;
  /** Whether the budget ended the warm-up while latency was still falling. */
  wasStillWarming?: boolean;
  /** `concurrency` is the number of requests that were under way at once. */
  profile?: { repeat: Repeat; profiler: ProfilerName; concurrency: number };
  calls?: CallPass;

  constructor(name: string) {
    this.name = name;
  }

  /** Gives the number under which its values are pushed, before those of any later request. */
  addRequest(startedAt: number): number {
    this.starts.push(startedAt);
    return this.starts.length - 1;
  }

  /** One series for each definition, in their order. Those that stay empty are left out of the results. */
  open<Definitions extends MetricDefinitions>(definitions: Definitions): Record<keyof Definitions, Samples> {
    const entries = Object.entries(definitions).map(([name, definition]) => {
      const samples = new Samples();
      this.readings.set(name, { definition: { name, ...definition }, samples, starts: this.starts });
      return [name, samples];
    });
    return Object.fromEntries(entries);
  }
}
