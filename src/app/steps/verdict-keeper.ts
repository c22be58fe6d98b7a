import { Interrupted } from '../../model/errors.ts';
import { caution, info, type Note, withoutRepeats } from '../../model/note.ts';
import type { Report } from '../../model/report.ts';
import { RESULT_FILES } from '../../model/result-files.ts';
import type { Run } from '../../model/run.ts';
import type { Sides } from '../../study/sides.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { inside } from '../../system/user-path.ts';
import type { Delivery } from './delivery.ts';
import type { History } from './history-access.ts';

export const UNCONFIRMED: Note = caution(
  'not-yet-confirmed',
  'This verdict is by the stored runs alone. It was written before the base was measured to confirm it.',
);
export const UNPROFILED: Note = info('not-yet-profiled', 'This report was written before the profile was taken.');

/** Stores and writes a verdict before the slow steps that follow it, so that a job's time limit cannot take it. */
export class VerdictKeeper {
  readonly #context: RunContext;
  readonly #history: History;
  readonly #delivery: Delivery;
  #stored: Run | undefined;

  constructor(context: RunContext, history: History, delivery: Delivery) {
    this.#context = context;
    this.#history = history;
    this.#delivery = delivery;
  }

  /** The run is stored once. Notes that come later, as from `teardown`, go to the report. */
  async store(report: Report): Promise<Report> {
    const { notes, secrets } = this.#context;
    const fresh = secrets.scrubNotes(notes);
    if (!this.#stored) {
      const run = { ...report.run, notes: withoutRepeats([...report.run.notes, ...fresh]) };
      this.#stored = run;
      await this.#delivery.attempt(() => this.#history.store([run]));
    }
    const run = this.#stored;
    const later = fresh.filter(({ text }) => !run.notes.some((note) => note.text === text));
    return { ...report, run, notes: withoutRepeats([...this.#history.notes, ...report.notes, ...later]) };
  }

  /** `note` says what is still to come. Meanwhile a script on one of the `sides` may clean the checkout. */
  async keep(given: Report, note: Note, sides: Sides): Promise<void> {
    const write = (report: Report): Promise<void> =>
      this.#delivery.write({ ...report, notes: [...report.notes, note] }, this.#context.outFolder);
    // An interrupt may come while the history is pushed.
    await write(given);
    await write(await this.store(given));
    await sides.spareOwnFiles();
  }

  /** An interrupt that left a verdict says where it is. */
  explain(error: unknown): unknown {
    if (!(error instanceof Interrupted && this.#stored)) return error;
    this.#context.onEvent({ type: 'measured' });
    const { name } = inside(this.#context.outFolder, RESULT_FILES.report);
    return new Interrupted(`${error.message} The run is stored, and its verdict is in ${name}.`, error.exitCode);
  }
}
