import { parseResults } from '../../../formats/parse-results.ts';
import { InputError } from '../../../model/errors.ts';
import { type Benchmark, failedBenchmark, withTypedNotes } from '../../../model/run.ts';
import { isTimeOrRate } from '../../../model/units.ts';
import { withLastLines } from '../../../system/process/script.ts';
import type { Place, Runner, Timing, Work } from '../harness.ts';
import { WaitingShell } from '../waiting-shell.ts';
import type { GoPackage } from './build.ts';
import { benchTimeOf, type GoFlags } from './flags.ts';
import { figuresIn, flagsFor, type Listed, patternFor, scriptFor } from './listing.ts';
import { OWN_TIME, STOPWATCH_VARIABLE, usageIn } from './stopwatch.ts';

/** A probe asks whether the benchmark waits, and not whether the collector makes it. */
const VARIABLES: Record<Work['purpose'], string> = {
  value: '',
  count: '',
  probe: `${STOPWATCH_VARIABLE}=probe GOGC=off GOMEMLIMIT=1GiB `,
  pair: `${STOPWATCH_VARIABLE}=pair `,
};
/** Those that Go derives from its stopwatch. A benchmark's own times may be by the wall. */
const BY_THE_STOPWATCH = ['latency', 'bandwidth'];
const MOST_OPERATIONS = 1e9;
/** Go's own length of a run. */
const LONGEST_SECONDS = 1;
/** A run is made so long that what a case does only once, such as filling a cache, is at most this share of it. */
const MOST_ONE_OFF_SHARE = 0.1;

export interface GoCase extends Partial<Listed> {
  /** A case with no `path` stands for a package that could not be built or run. */
  own: GoPackage;
}

/** One start of a test program. */
interface Start extends Timing {
  /** Of one operation, by Go's own line. */
  secondsEach?: number;
}

/** Starts a process for each run, which takes Go a few milliseconds. */
export class GoRunner implements Runner {
  readonly #place: Place;
  readonly #cases: Map<string, GoCase>;
  readonly #flags: GoFlags;
  readonly #shell: WaitingShell;

  constructor(place: Place, cases: Map<string, GoCase>, flags: GoFlags) {
    this.#place = place;
    this.#cases = cases;
    this.#flags = flags;
    this.#shell = new WaitingShell(place);
  }

  async run(name: string, work: Work): Promise<Timing> {
    const { own, path, firstSeconds = 0 } = this.#cases.get(name) as GoCase;
    if (path === undefined) return { result: failedBenchmark(name, own.error ?? ''), operations: 1 };
    const chosen = benchTimeOf(this.#flags.own.benchtime ?? '')?.operations;
    const operations = work.operations || chosen;
    const first = await this.#start(name, { ...work, operations });
    if (first.usage && operations && !chosen) {
      // A count that was found by the wall is too low on a busy machine.
      const fitting = Math.floor((operations * work.seconds) / Math.max(first.usage.wall, Number.MIN_VALUE));
      return { ...first, operations: Math.min(MOST_OPERATIONS, fitting) };
    }
    if (operations || work.purpose !== 'value' || firstSeconds >= LONGEST_SECONDS) return first;
    // After one slow operation, Go does not find out whether the next is quicker.
    const { secondsEach } = first.operations === 1 ? await this.#start(name, { ...work, operations: 2 }) : first;
    const seconds = Math.min(LONGEST_SECONDS, (firstSeconds - (secondsEach ?? firstSeconds)) / MOST_ONE_OFF_SHARE);
    return seconds > Math.max(work.seconds, firstSeconds) ? this.#start(name, { ...work, seconds }) : first;
  }

  close(): Promise<void> {
    return this.#shell.close();
  }

  async #start(name: string, { purpose, seconds, operations, ready }: Work): Promise<Start> {
    const { own, path = '' } = this.#cases.get(name) as GoCase;
    const benchTime = operations ? `${operations}x` : `${Math.ceil(seconds * 1e6)}us`;
    const script = scriptFor(own, flagsFor(this.#flags, patternFor(path), benchTime), VARIABLES[purpose]);
    const failure = await this.#shell.run(script, ready);
    if (failure !== undefined) return { result: failedBenchmark(name, failure), operations: 1 };
    const output = this.#shell.log.raw();
    const figures = figuresIn(output);
    // With no count, each run finds its own.
    const counted = { operations: operations ?? figures?.count ?? 0, secondsEach: figures?.seconds };
    if (purpose === 'probe')
      return { ...counted, result: { state: 'ok', metrics: [], notes: [] }, usage: usageIn(output) };
    const result = this.#resultIn(output, name);
    const shared = output.includes(OWN_TIME) ? [] : BY_THE_STOPWATCH;
    const metrics = result.metrics.filter(
      (metric) => purpose !== 'pair' || !isTimeOrRate(metric.unit) || shared.includes(metric.name),
    );
    return { ...counted, result: { ...result, metrics } };
  }

  #resultIn(output: string, name: string): Benchmark {
    try {
      const parsed = parseResults(output, 'Its output', 'go', this.#place.secrets);
      const results = parsed.kind === 'results' ? parsed.results.benchmarks().map(withTypedNotes) : [];
      // A pattern also picks the sub-benchmarks whose own names go on after a slash.
      return results.find((result) => result.name === name) ?? (results[0] as Benchmark);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const hasSkipped = /^PASS$/m.test(output);
      return hasSkipped
        ? { name, state: 'ok', metrics: [], notes: [] }
        : failedBenchmark(name, withLastLines(error.message, this.#shell.log));
    }
  }
}
