import type { Amount } from '../../config/config.ts';
import { InputError } from '../../model/errors.ts';
import { counted } from '../../model/format.ts';
import { info, type Note } from '../../model/note.ts';
import type { Rate } from '../load/settings.ts';
import { longest } from './lengths.ts';
import type { LlmBenchmark, LlmRequest, Trace } from './settings.ts';
import { readTrace, type TraceRow } from './trace-file.ts';

/** The requests of a trace that are sent, and when. */
export class Replay {
  /** Their times count from the first, at the config's speed. */
  readonly rows: TraceRow[];
  readonly notes: Note[];

  /** Throws an `InputError`. */
  constructor(
    { file, speed, timeUnit }: Trace,
    { maxPromptTokens = Number.POSITIVE_INFINITY, outputTokens }: LlmRequest,
  ) {
    const all = readTrace(file, timeUnit);
    // A trace records a request that failed as one with no tokens.
    const kept = all.filter(
      (row) => row.outputTokens > 0 && row.promptTokens > 0 && row.promptTokens <= maxPromptTokens,
    );
    const [first] = kept;
    const cause = `no tokens${Number.isFinite(maxPromptTokens) ? ', or a prompt over "max-prompt-tokens"' : ''}`;
    if (!first) throw new InputError(`Nothing is left of the trace ${file.name}: each of its requests has ${cause}.`);
    this.rows = kept.map((row) => ({
      ...row,
      time: (row.time - first.time) / speed,
      outputTokens: Math.min(row.outputTokens, longest(outputTokens)),
    }));
    const leftOut = `Left out of the trace: ${all.length - kept.length} of ${counted(all.length, 'request')}, with ${cause}.`;
    this.notes = kept.length < all.length ? [info('trace-rows-left-out', leftOut)] : [];
  }

  get rate(): Rate {
    const gaps = this.rows.map(({ time }, index) => (this.rows[index + 1]?.time ?? time) - time);
    return { perSecond: 1, arrivals: 'constant', gaps };
  }

  /** The rows that are due within this amount. */
  within({ iterations, seconds = Number.POSITIVE_INFINITY }: Amount): TraceRow[] {
    return this.rows.slice(0, iterations).filter(({ time }) => time < seconds);
  }

  /** A `duration` picks the start of the trace. What only the budget cuts off counts as dropped. */
  planned(amount: Amount, { amountIsSet }: LlmBenchmark): Amount {
    if (amountIsSet && amount.iterations === undefined) return { iterations: this.within(amount).length };
    return { ...amount, iterations: this.rows.slice(0, amount.iterations).length };
  }
}
