import type { BenchmarkConfig } from '../config/config.ts';
import type { KindConfig } from '../config/kind.ts';
import type { AskedAnswers, Prompt } from '../model/answers.ts';
import type { Benchmark } from '../model/run.ts';
import type { Target } from '../subject/target.ts';
import type { DataTable } from './template/data-file.ts';
import type { Workload } from './workload.ts';

/** The parts of a benchmark that may hold secrets, with their variables not yet replaced. */
export interface SensitiveParts {
  texts: (string | undefined)[];
  headers?: Record<string, string>;
  /** `setup` or a server may print its rows before any is sent. */
  data?: DataTable;
}

export interface Asking {
  prompts: Prompt[];
  /** Whether the other sides are compared with this one, so that its agreement with itself is needed. */
  isControl: boolean;
}

/** All that is particular to one kind of benchmark. Nothing outside its folder asks which kind a benchmark is. */
export interface WorkloadKind<KindEntry = unknown, Config extends BenchmarkConfig = BenchmarkConfig>
  extends KindConfig<KindEntry, Config> {
  /** Whether each iteration starts a process, and so is evidence by itself. Requests to one launch are not. */
  startsProcesses: boolean;
  /** What one of its iterations is called, where that is neither a run nor a request. */
  operation?: 'pass';
  /** Whether all its values are exact, so that one block is enough. */
  isExact?: boolean;
  /** Whether its workload has `cases`, so that each can be measured, chosen and dealt to a shard by itself. */
  hasHarness?: boolean;
  /** Whether Pacenote can count the instructions of what it runs. */
  canBeCounted?: boolean;
  open(benchmark: Config, target: Target): Workload;
  /**
   * Identifies what a benchmark asks of the system. Counts, checks and secrets are left out, so that
   * sampling longer or rotating a token keeps the history. Stored runs hold these hashes: a new
   * setting may join one only when it is set.
   */
  workloadId(benchmark: Config, result?: Benchmark): string | undefined;
  sensitiveParts(benchmark: Config): SensitiveParts;
  /** Whether a part of its default amount gives the same values as the whole. */
  canBeShortened(benchmark: Config): boolean;
  /** Whether it obeys a target's `cases`. */
  canRunCases?(benchmark: Config): boolean;
  /** The paths or URLs that its requests go to, where the config names them. */
  addresses?(benchmark: Config): string[];
  /** The absolute paths of the files that it sends. */
  inputFiles?(benchmark: Config): string[];
  /** For a kind that measures files, and runs nothing: their absolute paths, when it starts from `cwd`. */
  measuredFiles?(benchmark: Config, cwd: string): string[];
  /** A clause for each of its own settings that lets more pass than it did `before`. */
  loosenings?(before: Config, now: Config): string[];
  /** The version to measure when there are `loosenings`. By default it is the whole of `before`. */
  tightened?(before: Config, now: Config): Config;
  /** The metrics that its own keys name, for a kind whose metrics are known only once it has run. */
  namedMetrics?(benchmark: Config): [key: string, metric: string][];
  /** For a kind whose recordings have `answers`: asks for them again, untimed. */
  askAgain?(benchmark: Config, target: Target, asking: Asking): Promise<AskedAnswers>;
  /** Refuses a bad input file before anything starts. */
  checkInputs?(benchmark: Config): Promise<void>;
}
