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
  metrics?: string;
  dialect?: DialectName;
}

export interface CommonBenchmark {
  name: string;
  /** Its key in the config, which several benchmarks share when `concurrency` or `rate` is a list. */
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
  /** Put before each name that the tool gives. */
  prefix?: string;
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

export const ARRIVALS = ['constant', 'poisson'] as const;

export interface Rate {
  perSecond: number;
  arrivals: (typeof ARRIVALS)[number];
}

/** How requests are sent. */
export interface LoadShape {
  /** The requests in flight. With a `rate`, the most that may be. */
  concurrency: number;
  rate?: Rate;
  allowedFailures: number;
}

interface RequestBenchmark extends CommonBenchmark, LoadShape {
  /** The address of the server's Prometheus metrics. */
  serverMetrics?: string;
}

export interface HttpBenchmark extends RequestBenchmark {
  kind: 'http';
  request: HttpRequest;
}

export const DIALECT_NAMES = ['llama.cpp', 'vllm', 'sglang', 'koboldcpp', 'ollama', 'openai'] as const;
export type DialectName = (typeof DIALECT_NAMES)[number];

export interface DatasetFile {
  /** As the config names it. */
  name: string;
  /** Absolute, and always in the user's own checkout. */
  path: string;
}

export interface LlmRequest {
  api: 'chat' | 'completions';
  model?: string;
  headers: Record<string, string>;
  extraBody: Record<string, unknown>;
  /** Absent with a dataset, and where a cohort's context decides it. */
  promptTokens?: number;
  dataset?: DatasetFile;
  maxPromptTokens?: number;
  outputTokens: number;
  /** Whether `outputTokens` is forced, rather than a cap. */
  exactOutput: boolean;
  seed: number;
  /** What a request must meet to count towards goodput. */
  targets?: Partial<Record<'ttft' | 'tpot' | 'latency', number>>;
}

/** What is left out comes from the server. */
export interface Cohort {
  jobs?: number;
  slots?: number;
  context?: number;
}

export interface LlmBenchmark extends RequestBenchmark {
  kind: 'llm';
  request: LlmRequest;
  /** With one, `warmup` and `amount` count cohorts. */
  cohort?: Cohort;
  server: ServerConfig;
}

export type BenchmarkConfig = CommandBenchmark | FormatBenchmark | HttpBenchmark | LlmBenchmark;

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
