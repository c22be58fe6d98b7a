import type { Amount, BenchmarkConfig } from '../config/config.ts';
import type { Gate } from '../model/run.ts';
import type { Pairing } from '../verdict/judge-pairs.ts';
import type { Finding, Series } from '../verdict/series.ts';
import type { Opened, Recordings } from './side.ts';
import type { Misfit, Trial } from './trial.ts';

/** Takes one trial's blocks by one method. */
export interface Measurer {
  /** `opened` are warm. Exclusive servers come one at a time. A list is of several blocks. Throws a `SideFailure`. */
  block(opened: Opened, amount: Amount): Promise<Recordings | Recordings[] | Misfit>;
  /** What the blocks so far have shown to stand in the way. */
  misfit?(): Misfit | undefined;
}

/** What a method with rules of its own is given to judge a gate. */
export interface Judging {
  misfit?: Misfit;
  /** The blocks of the trial's main method. */
  main: Pairing;
  /** This method's. */
  own: Pairing;
  /** Judges by the usual rules. */
  judge(series: Series, pairing: Pairing): Finding;
}

/** A way of measuring. */
export interface Method<Task = unknown> {
  name: string;
  /** Whether it is the way to measure this gate, or without one, the benchmark's own results. */
  measures(benchmark: BenchmarkConfig, gate?: Gate): boolean;
  /** Whether every run owes this trial one of its blocks, for values that the trial's own method cannot give. */
  addsToResults?(trial: Trial): boolean;
  /** Whether it starts its own servers and commands, and so needs nothing opened. */
  launchesItself?: boolean;
  /** Whether its one block is all the evidence. That block keeps to a time of its own, which no budget is charged. */
  isTakenOnce?: boolean;
  begin(trial: Trial<Task>): Measurer;
  judge?(series: Series, judging: Judging): Finding;
}
