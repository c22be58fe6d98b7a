import type { Direction, Policy } from '../model/run.ts';

/** How much to run. With both, whichever comes first ends it. */
export interface Amount {
  iterations?: number;
  seconds?: number;
}

export interface ServerConfig {
  run?: string;
  url?: string;
  port?: number;
  ready?: string | RegExp;
  timeout: number;
  stop?: string;
  exclusive: boolean;
}

interface CommonBenchmark {
  name: string;
  /** Its key in the config, which several benchmarks share when `concurrency` is a list. */
  key: string;
  warmup: Amount;
  amount: Amount;
  /** Whether the user chose `amount`, so that it must be kept. */
  amountIsSet: boolean;
  budget: number;
  timeout: number;
  prepare?: string;
  env: Record<string, string>;
  /** From the config's folder. */
  cwd: string;
  usesServer: boolean;
  policy: Policy;
}

export interface CommandBenchmark extends CommonBenchmark {
  kind: 'command';
  command: string;
}

/** A command that is not timed. Its results are read from its output, or from a file that it writes. */
export interface FormatBenchmark extends CommonBenchmark {
  kind: 'format';
  command: string;
  /** A format's name, or `auto`. */
  format: string;
  /** From the benchmark's `cwd`. */
  resultFile?: string;
  /** What the user declares of the tool's metrics, by name. */
  exact: string[];
  better: Record<string, Direction>;
}

export interface HttpRequest {
  path: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
  /** Any 2xx when left out. */
  statuses?: number[];
  contains?: string;
}

export interface HttpBenchmark extends CommonBenchmark {
  kind: 'http';
  request: HttpRequest;
  concurrency: number;
  allowedFailures: number;
}

export type BenchmarkConfig = CommandBenchmark | FormatBenchmark | HttpBenchmark;

/** A checked config with its defaults filled in. Times are in seconds. */
export interface Config {
  /** Absent when the command came from the command line. */
  file?: string;
  /** Absolute. Every `cwd` starts here. */
  folder: string;
  suite: string;
  setup?: string;
  teardown?: string;
  env: Record<string, string>;
  cwd: string;
  server?: ServerConfig;
  rounds?: number;
  benchmarks: BenchmarkConfig[];
}

/** Flags that win over the file. */
export interface Overrides {
  suite?: string;
  warmup?: number;
  iterations?: number;
  threshold?: number;
  /** For a command given on the command line. */
  format?: string;
}

export type KeyPath = readonly PropertyKey[];

/** A fault in the config, which the loader turns into a file, line and column. */
export class ConfigProblem extends Error {
  readonly path: KeyPath;
  /** Whether to point at the key rather than at its value. */
  readonly atKey: boolean;

  constructor(path: KeyPath, message: string, atKey = false) {
    super(message);
    this.path = path;
    this.atKey = atKey;
  }
}
