// What Pacenote asks of a benchmark tool, so that it can measure each case of a suite by itself.

import type { Benchmark } from '../../model/run.ts';
import type { Marks } from '../../probes/counters/callgrind-dumps.ts';
import type { Recipe } from '../../subject/build-cache.ts';
import type { ExecOptions } from '../../system/process/scope.ts';

/** How the user calls the tool. */
export interface Call {
  /** Shell text that starts it, where that is not the harness's usual way. */
  program?: string;
  /** As the tool itself takes them. */
  args: string[];
}

/** Where a side's programs run. `launcher` is a tracer or a profiler, and must start whatever builds or runs a case. */
export interface Place extends ExecOptions {
  /** For one run of one case, in seconds. A build has no limit. */
  timeout: number;
  /** Pins every process to this core. */
  core?: number;
  /** Present when `launcher` counts instructions: the flags for a Node that runs the cases. */
  countedNode?: string[];
}

export interface Work {
  /**
   * - `value`: the case has the machine to itself, and gives what the tool itself would report.
   * - `probe`: the same, but only `usage` is read.
   * - `pair`: the other sides run on the same core meanwhile, so times and rates must leave out the wait for that core.
   * - `count`: its instructions are counted between the harness's `marks`. No time is read, and none may steer the work.
   */
  purpose: 'value' | 'probe' | 'pair' | 'count';
  /** About how long to time it. */
  seconds: number;
  /** How often to call it, as an earlier `Timing` gave that. It wins over `seconds` where the tool can fix its work. */
  operations?: number;
  /** To be awaited once, as shortly before the timing as the tool allows. It ends when every side is ready. */
  ready(): Promise<void>;
}

/** What became of the timed part's time, in seconds. Only the shares of `wall` matter. */
export interface Usage {
  /** Without the wait for a core, which would hide the other two on a busy machine. */
  wall: number;
  /** In which the thread that holds the stopwatch neither ran nor waited for a core. */
  blocked: number;
  /** The CPU time of the process's other threads, and of its children. */
  elsewhere: number;
}

export interface Timing {
  /** With the metrics that the tool's `format` gives, for one operation. A case that skipped itself has none. */
  result: Omit<Benchmark, 'name'>;
  /**
   * How many calls would take `Work.seconds`, or how many it was told to make. For a `count`, how many were made between
   * the marks, and 0 where the marks do not enclose them alone.
   */
  operations: number;
  /** A `probe` gives it wherever the system tells. A `value` may give it too, which saves the probe. */
  usage?: Usage;
}

/** Runs cases one after another. A case's own failure is its `result`. Any other is thrown as a `MeasurementError`. */
export interface Runner {
  run(name: string, work: Work): Promise<Timing>;
  /** Ends all that it started. */
  close(): Promise<void>;
}

/** One side's suite, built and listed. */
export interface Suite {
  /** The names that the tool's `format` gives to their results, in the tool's order. No two are alike. */
  cases: string[];
  /** Those of `cases` that only stand for a part that could not be built or listed, and fail when they are run. */
  unlisted?: string[];
  /** How long one run should time a case. */
  secondsPerRun: number;
  /**
   * Starts nothing before the first run. `names` will be run in this order, each several times in a row or not at all.
   * A runner shares no process with another, and several may be open at once.
   */
  open(place: Place, names: string[]): Runner;
  /** Runs these once, untimed, where that is far quicker than one by one. A case that fails is no error. */
  rehearse?(place: Place, names: string[]): Promise<void>;
  /**
   * Those of `names` that are known to run nothing that differs from `other`, the same harness's suite on another side.
   * The files that a case opens while it runs are checked by the caller, but for `programs`.
   */
  untouchedAmong?(place: Place, other: this, names: string[]): Promise<string[]>;
  /** The absolute paths of the built programs for which `untouchedAmong` answers. */
  programs?: string[];
}

export type Obtain = (recipe: Recipe) => Promise<void>;

export interface Harness {
  /** The value of `harness` in a config. */
  name: string;
  /** The formats that read the tool's output, beside `auto`. */
  formats: string[];
  /** The default budget is this many seconds for each case, where that is more than a benchmark's. */
  budgetPerCase: number;
  marks: Marks;
  /** The call that these words make, when they are one plain call of the tool and every flag in them is understood. */
  callIn(words: string[]): Call | undefined;
  /** Why this call from a config cannot work, as a sentence with the way out. */
  objectionTo?(call: Call): string | undefined;
  /**
   * `folder` is empty, outside the checkout, and lasts as long as the side. What is built in the checkout
   * may go through `obtain`, and so through the build cache. Throws a `MeasurementError`.
   */
  build(call: Call, place: Place, folder: string, obtain?: Obtain): Promise<Suite>;
}
