import { parseResults } from '../../../formats/parse-results.ts';
import { InputError } from '../../../model/errors.ts';
import { type Benchmark, failedBenchmark, findMetric, withTypedNotes } from '../../../model/run.ts';
import { isTimeOrRate } from '../../../model/units.ts';
import { withLastLines } from '../../../system/process/script.ts';
import type { Place, Runner, Timing, Work } from '../harness.ts';
import { WaitingShell } from '../waiting-shell.ts';
import type { GoPackage } from './build.ts';
import { benchTimeOf, type GoFlags } from './flags.ts';
import { flagsFor, patternFor, scriptFor } from './listing.ts';
import { STOPWATCH_VARIABLE, usageIn } from './stopwatch.ts';

/** A probe asks whether the benchmark waits, and not whether the collector makes it. */
const VARIABLES: Record<Work['purpose'], string> = {
  value: '',
  probe: `${STOPWATCH_VARIABLE}=probe GOGC=off GOMEMLIMIT=1GiB `,
  pair: `${STOPWATCH_VARIABLE}=pair `,
};
/** Those that Go derives from its stopwatch. A benchmark's own times may be by the wall. */
const BY_THE_STOPWATCH = ['latency', 'bandwidth'];
const MOST_OPERATIONS = 1e9;

/** 0 where the time of one operation is not known. Each run then finds its own count. */
function countFor(seconds: number, secondsEach: number | undefined): number {
  return secondsEach && secondsEach > 0 ? Math.min(MOST_OPERATIONS, Math.ceil(seconds / secondsEach)) : 0;
}

export interface GoCase {
  own: GoPackage;
  /** Such as `BenchmarkJoin/size=10`. Absent for a package that could not be built or run. */
  path?: string;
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

  async run(name: string, { purpose, seconds, operations: given, ready }: Work): Promise<Timing> {
    const { own, path } = this.#cases.get(name) as GoCase;
    if (path === undefined) return { result: failedBenchmark(name, own.error ?? ''), operations: 1 };
    const chosen = benchTimeOf(this.#flags.own.benchtime ?? '')?.operations;
    const count = given || chosen;
    const flags = flagsFor(this.#flags, patternFor(path), count ? `${count}x` : `${Math.ceil(seconds * 1e6)}us`);
    const failure = await this.#shell.run(scriptFor(own, flags, VARIABLES[purpose]), ready);
    const output = this.#shell.log.raw();
    if (failure !== undefined) return { result: failedBenchmark(name, failure), operations: 1 };
    if (purpose === 'probe') {
      const usage = usageIn(output);
      // A count that was found by the wall is too low on a busy machine.
      const operations = chosen ?? countFor(seconds, count && usage && usage.wall / count);
      return { result: { state: 'ok', metrics: [], notes: [] }, operations, usage };
    }
    const result = this.#resultIn(output, name);
    const latency = findMetric(result, 'latency')?.summary.p50;
    const metrics = result.metrics.filter(
      (metric) => purpose !== 'pair' || !isTimeOrRate(metric.unit) || BY_THE_STOPWATCH.includes(metric.name),
    );
    return { result: { ...result, metrics }, operations: count ?? countFor(seconds, latency) };
  }

  close(): Promise<void> {
    return this.#shell.close();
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
