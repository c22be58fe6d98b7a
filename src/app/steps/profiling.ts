import { setMaxListeners } from 'node:events';
import { someNames } from '../../model/doubt.ts';
import { InputError, MeasurementError, messageOf } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { groupBy } from '../../model/group-by.ts';
import { caution, type Note, withoutRepeats } from '../../model/note.ts';
import { profiledNames } from '../../model/profile.ts';
import { type Report, withVerdict } from '../../model/report.ts';
import { RESULT_FILES } from '../../model/result-files.ts';
import type { Environment } from '../../model/variables.ts';
import { ProfilerUnavailable } from '../../probes/profilers/profile-probe.ts';
import type { RunContext } from '../../subject/run-context.ts';
import type { UserPath } from '../../system/user-path.ts';
import { chooseTasks, type Measured, type Task } from './profile/choose-tasks.ts';
import type { TakenProfile } from './profile/take-profile.ts';
import { foreignFileNote, writeResults } from './results-folder.ts';

/** When nobody asked for profiles, this many regressions get one, within this time in all. */
const MOST_UNASKED = 3;
const MOST_UNASKED_SECONDS = 180;
const MOST_ASKED_FOR = 20;

function choiceIn({ PACENOTE_PROFILE: value = '' }: Environment): boolean | undefined {
  if (value === '') return undefined;
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === 'true';
  throw new InputError('PACENOTE_PROFILE is neither true nor false. Set it to one of them, or unset it.');
}

/** The profiles of one run. They are taken once its verdict is stored, and whatever goes wrong with them is only a note. */
export class Profiling {
  /** True for every benchmark, false for none, and otherwise for those that regress in pairs. */
  readonly #choice: boolean | undefined;
  readonly #taken = new Map<string, TakenProfile>();
  /** Why a benchmark has no profile, by its name. */
  readonly #failures = new Map<string, string>();
  readonly #notes: Note[] = [];
  #planned: { measured: Measured; tasks: Task[] } | undefined;

  constructor(choice: boolean | undefined, env: Environment) {
    this.#choice = choice ?? choiceIn(env);
  }

  get isPlanned(): boolean {
    return this.#planned !== undefined;
  }

  /** Call it while the checkouts are set up. If any profile is wanted, they stay so until `take` or `close`. */
  plan(measured: Measured): void {
    const isAskedFor = this.#choice === true;
    if (this.#choice === false || (!isAskedFor && !measured.pairing)) return;
    const tasks = chooseTasks(measured).filter(({ regression }) => isAskedFor || regression > 0);
    if (tasks.length === 0) return;
    for (const checkout of measured.checkouts) checkout.keepOpen();
    this.#planned = { measured, tasks };
  }

  /** Drops what is still planned. */
  async close(): Promise<void> {
    const checkouts = this.#planned?.measured.checkouts ?? [];
    this.#planned = undefined;
    for (const checkout of checkouts.toReversed()) await checkout.close();
  }

  /** An interrupt only ends it, and is left for the caller to notice. */
  async take(context: RunContext): Promise<void> {
    if (!this.#planned) return;
    const { measured, tasks } = this.#planned;
    const isAskedFor = this.#choice === true;
    // The verdict has been written since, and `prepare` may clean the checkout.
    await measured.checkouts[0]?.spareOwnFiles();
    const deadline = new AbortController();
    const late = new MeasurementError(
      `Profiling was not done within ${formatSpan(MOST_UNASKED_SECONDS)}. --profile waits for as long as it takes.`,
    );
    const timer = isAskedFor ? undefined : setTimeout(() => deadline.abort(late), MOST_UNASKED_SECONDS * 1000);
    const signal = AbortSignal.any([context.signal, deadline.signal]);
    setMaxListeners(0, signal);
    const most = isAskedFor ? MOST_ASKED_FOR : MOST_UNASKED;
    const tooMany = `Only ${most} benchmarks are profiled. Choose others with --only.`;
    let started = 0;
    for (const task of tasks) {
      const obstacle = task.obstacle ?? (started++ < most ? undefined : tooMany);
      if (obstacle === undefined) await this.#takeOne({ ...context, signal }, task, measured);
      else this.#failures.set(task.name, obstacle);
    }
    clearTimeout(timer);
    await this.close();
  }

  /** Writes the flame graph too. A regression that a later check withdrew needs no cause. */
  async addTo(report: Report, folder: UserPath): Promise<Report> {
    const regressed = new Set(
      withVerdict(report, 'regressed').flatMap(({ benchmark }) => profiledNames(report.run, benchmark)),
    );
    const isWanted = ([name]: [string, unknown]): boolean => this.#choice === true || regressed.has(name);
    const taken = [...this.#taken].filter(isWanted).map(([, each]) => each);
    const failures = [...groupBy([...this.#failures].filter(isWanted), ([, cause]) => cause)].map(([cause, entries]) =>
      caution('not-profiled', `There is no profile of ${someNames(entries.map(([name]) => name))}. ${cause}`),
    );
    const file = taken.length > 0 ? await this.#write(taken, folder) : undefined;
    const profiles = taken.map(({ profile }) => ({ ...profile, file }));
    const notes = withoutRepeats([...this.#notes, ...failures, ...profiles.flatMap((profile) => profile.notes)]);
    return { ...report, ...(taken.length > 0 && { profiles }), notes: [...report.notes, ...notes] };
  }

  async #takeOne(context: RunContext, task: Task, measured: Measured): Promise<void> {
    try {
      context.signal.throwIfAborted();
      const { takeProfile } = await import('./profile/take-profile.ts');
      this.#taken.set(task.name, await takeProfile(context, task, measured));
      this.#failures.delete(task.name);
    } catch (error) {
      const cause = context.secrets.scrub(messageOf(error));
      if (error instanceof ProfilerUnavailable) this.#notes.push(caution('profiler-unavailable', cause));
      else if (!this.#taken.has(task.name)) this.#failures.set(task.name, cause);
    }
  }

  /** Gives the flame graph's name, if it was written. */
  async #write(taken: TakenProfile[], folder: UserPath): Promise<string | undefined> {
    const write = (file: string, text: string): string | undefined => {
      const note = foreignFileNote(folder, file);
      if (note) this.#notes.push(note);
      else writeResults(folder, { [file]: text });
      return note ? undefined : file;
    };
    try {
      const { renderFlameGraphs } = await import('../../report/flame-graph/page.ts');
      const { renderSpeedscope } = await import('../../report/flame-graph/speedscope.ts');
      write(RESULT_FILES.speedscope, renderSpeedscope(taken.map(({ stacks }) => stacks)));
      return write(RESULT_FILES.flameGraph, renderFlameGraphs(taken));
    } catch (error) {
      this.#notes.push(caution('flame-graph-lost', `There is no flame graph. ${messageOf(error)}`));
      return undefined;
    }
  }
}
