import { INSTRUCTIONS } from '../../../model/metrics.ts';
import { caution } from '../../../model/note.ts';
import { instructionsIn } from '../../../probes/counters/callgrind-dumps.ts';
import { Recording } from '../../../recording/recording.ts';
import { type Cases, casesOf } from '../../../workloads/workload.ts';
import { type Opened, onSide, type Recordings, type Side } from '../../side.ts';
import type { Trial } from '../../trial.ts';
import { allEnded } from '../cases/crew.ts';
import { type CountCase, type CountedCase, withCaseCounter } from './counted-runs.ts';
import { recordingOf } from './recording.ts';
import { COUNTED, SLOWDOWN, wantsCounts } from './wanted.ts';

/** A count is of a fraction of the work of a timed run: so many instructions for each of its seconds. */
const INSTRUCTIONS_PER_SECOND = 5e8;
/** Each costs two files. A case that stops its stopwatch around every call has one for each. */
const MOST_STRETCHES = 32;
const MOST_GROWTH = 256;
const UNCOUNTABLE = caution(
  'not-counted',
  'Its instructions cannot be counted, because its tool does not show where the timed part starts and ends.',
);

/** A power of two, chosen by counts and not by the clock, so that every run on every machine chooses the same. */
export async function operationsFor(count: CountCase, name: string, secondsPerRun: number): Promise<number> {
  const wanted = secondsPerRun * INSTRUCTIONS_PER_SECOND;
  for (let asked = 1; ; ) {
    const { operations, stretches } = await count(name, asked);
    const room = stretches.length > 2 ? MOST_STRETCHES / stretches.length : MOST_GROWTH;
    // A loop that the compiler removed would otherwise be asked for ever more.
    const growth = Math.min(room, wanted / Math.max(asked, instructionsIn(stretches.flat())));
    if (operations !== asked || growth < 2) return asked;
    asked *= 2 ** Math.floor(Math.log2(asked === 1 ? Math.min(growth, MOST_STRETCHES) : growth));
  }
}

function recordingFor(name: string, { error, operations, stretches }: CountedCase, unit: string): Recording {
  if (error === undefined && operations > 0)
    return recordingOf(name, instructionsIn(stretches.flat()) / operations, unit);
  const recording = new Recording(name);
  if (error === undefined) recording.notes.push(UNCOUNTABLE);
  else recording.error = `It failed while its instructions were counted. ${error}`;
  return recording;
}

/** Counts the cases of one suite. Throws a `SideFailure`. */
export class CaseCounts {
  readonly #trial: Trial;
  readonly #unit: string;
  /** The same for every side. */
  readonly #operations = new Map<string, number>();
  readonly #uncountable = new Set<string>();
  #takesTurns = false;

  constructor(trial: Trial, unit: string) {
    this.#trial = trial;
    this.#unit = unit;
  }

  /** No count is disturbed by the other side, so they run at once until a case fails for it. */
  async take(opened: Opened, block: number): Promise<Recordings> {
    // The first side that has a case chooses its operations.
    for (const side of this.#trial.sides)
      if (block === 0 && opened.has(side) && this.#namesOn(side).some((name) => !this.#operations.has(name)))
        await this.#plan(opened, side);
    for (const [side, { workload }] of opened) await onSide(side, async () => (await workload.cases?.())?.prepare());
    const count = async (side: Side): Promise<[Side, Recording[]]> => [side, await this.#count(opened, side, block)];
    if (!this.#takesTurns) {
      const together = new Map(await allEnded([...opened.keys()].map(count)));
      if (opened.size === 1 || [...together.values()].flat().every(({ error }) => !error)) return together;
      this.#takesTurns = true;
    }
    const recordings: Recordings = new Map();
    for (const side of opened.keys()) recordings.set(...(await count(side)));
    return recordings;
  }

  /** A tool such as iai reports its own counts, which stand. */
  #namesOn({ variant }: Side): string[] {
    const trial = this.#trial;
    return trial
      .results(variant.name)
      .filter(({ name, state }) => state === 'ok' && !this.#uncountable.has(name) && wantsCounts(trial.benchmark, name))
      .filter(({ name, metrics }) =>
        this.#operations.has(name)
          ? trial.isOpen(name, COUNTED)
          : !metrics.some((metric) => metric.name === INSTRUCTIONS),
      )
      .map(({ name }) => name);
  }

  #with<Result>(
    opened: Opened,
    side: Side,
    block: number,
    work: (count: CountCase, names: string[], cases: Cases) => Promise<Result>,
  ): Promise<Result> {
    const { target, workload } = opened.get(side) as NonNullable<ReturnType<Opened['get']>>;
    return onSide(side, async () => {
      const cases = await casesOf(workload);
      const wanted = new Set(this.#namesOn(side));
      const names = cases.names.filter((name) => wanted.has(name));
      const counting = { side, benchmark: this.#trial.benchmark, target, block };
      return withCaseCounter(counting, { marks: cases.marks, names }, (count) => work(count, names, cases));
    });
  }

  #plan(opened: Opened, side: Side): Promise<void> {
    return this.#with(opened, side, 0, async (count, names, { secondsPerRun, budgetPerCase, prepare }) => {
      await prepare();
      const limits = this.#trial.plan.apart?.[COUNTED];
      if (limits?.mostSeconds && !this.#trial.benchmark.budgetIsSet)
        limits.mostSeconds = Math.max(limits.mostSeconds, SLOWDOWN * budgetPerCase * names.length);
      for (const name of names)
        if (!this.#operations.has(name)) this.#operations.set(name, await operationsFor(count, name, secondsPerRun));
    });
  }

  #count(opened: Opened, side: Side, block: number): Promise<Recording[]> {
    return this.#with(opened, side, block, async (count, names) => {
      const recordings: Recording[] = [];
      for (const name of names) {
        const operations = this.#operations.get(name);
        if (operations === undefined) continue;
        const counted = await count(name, operations);
        if (counted.operations === 0 && counted.error === undefined) this.#uncountable.add(name);
        recordings.push(recordingFor(name, counted, this.#unit));
      }
      return recordings;
    });
  }
}
