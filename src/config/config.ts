import type { Condition } from '../model/capacity.ts';
import type { MetricDefinitions } from '../model/metrics.ts';
import type { Note } from '../model/note.ts';
import type { Rename } from '../model/renames.ts';
import type { Policy, Shard } from '../model/run.ts';
import type { Protocol } from '../model/services.ts';
import type { Warmup } from '../model/setting-forms.ts';

/** How much to run. With both, whichever comes first ends it. */
export interface Amount {
  iterations?: number;
  seconds?: number;
}

/** How requests reach a server. */
export interface TransportConfig {
  http2?: boolean;
  /** From the folder in which commands run. It may hold variables. */
  caFile?: string;
  insecure?: boolean;
}

export interface ServerConfig {
  run?: string;
  url?: string;
  port?: number;
  ready?: string | RegExp;
  timeout: number;
  stop?: string;
  exclusive: boolean;
  /** Left out, the time of the first launch decides. */
  costly?: boolean;
  metrics?: string[];
  /** A list is of DCGM exporters. */
  gpu?: 'nvidia-smi' | 'off' | string[];
  dialect?: DialectName;
  transport: TransportConfig;
  /** They start in this order, before it. A service has none of its own. */
  services?: ServiceConfig[];
}

/** What each launch of this server runs to get ready, the services' first. */
export function launchScripts(server: ServerConfig | undefined): (string | undefined)[] {
  return [...(server?.services ?? []).flatMap(({ run, seed }) => [run, seed]), server?.run];
}

/** A program that the server needs, such as a database or a worker. */
export interface ServiceConfig extends ServerConfig {
  name: string;
  protocol?: Protocol;
  /** A script that succeeds once it has no work left. */
  idle?: string;
  /** A script that fills it with data, once it is ready. */
  seed?: string;
  /** Whether its data lasts from one launch to the next, so that it is seeded once. */
  keepsData: boolean;
}

export interface CapacityConfig {
  conditions: Condition[];
  /** The ends of the search, per second. */
  minRate?: number;
  maxRate?: number;
  /** At the first rate, and at each. They stand in for the benchmark's own. */
  warmup: Amount;
  amount: Amount;
}

/** A profile that the user's own command writes. */
export interface OwnProfiler {
  /** From the benchmark's `cwd`. */
  file: string;
  /** Runs in place of the benchmark's command, or beside the load on a server. */
  command?: string;
}

export const PROFILER_CHOICES = ['auto', 'node', 'perf', 'py-spy', 'jfr', 'none'] as const;
export type ProfilerConfig = (typeof PROFILER_CHOICES)[number] | OwnProfiler;

/** What every benchmark has. Its kind adds the rest. */
export interface BenchmarkConfig {
  /** The name of its `WorkloadKind`. */
  kind: string;
  name: string;
  /** Its key in the config, which several benchmarks share when `concurrency` or `rate` is a list. */
  key: string;
  /** What `formerly` says of its results. */
  renames?: Rename[];
  warmup: Amount;
  /** Whether the user chose `warmup`, so that it must be kept. */
  warmupIsSet: boolean;
  amount: Amount;
  /** Whether the user chose `amount`, so that it must be kept. */
  amountIsSet: boolean;
  budget: number;
  /** Whether the user chose `budget`, so that it does not grow with a suite's cases. */
  budgetIsSet: boolean;
  timeout: number;
  prepare?: string;
  /** The shell command, for a kind that runs one. */
  command?: string;
  env: Record<string, string>;
  /** From the config's folder. */
  cwd: string;
  /** What a pull request must change for it to be measured, from the config's folder. */
  paths?: string[];
  usesServer: boolean;
  policy: Policy;
  profiler?: ProfilerConfig;
  /** The series of `server.metrics` that its gates and limits name. */
  serverSeries?: MetricDefinitions;
  /** The services whose calls it counts. */
  countedServices?: string[];
  /** The results that it gives beside its own, such as a scenario's steps. */
  parts?: { name: string; policy: Policy }[];
  /** With this, it is a search for the highest rate that holds. */
  capacity?: CapacityConfig;
  /** For another tool's results: thresholds by a glob of their names. */
  thresholds?: Record<string, number>;
  /** For another tool's results: globs for the only ones to keep. */
  only?: string[];
  /** For a suite with a harness: the job whose share of the cases is measured. */
  shard?: Shard;
  /** Whether the counts at the top of the file pass it by. */
  ignoresSharedCounts?: boolean;
  /** Whether the user chose the gates, so that each must have a value. */
  gatesAreSet: boolean;
  /** The head's version and the base's, of which the stricter judges. `policy` then only plans the measuring. */
  judgedBy?: [own: BenchmarkConfig, base: BenchmarkConfig];
  /** How the change loosens its other settings, which are therefore the base's. */
  loosenings?: string[];
  /** It stands as the base's config has it, so the head may be unable to run it. */
  isFromBase?: boolean;
}

export const DIALECT_NAMES = ['llama.cpp', 'vllm', 'sglang', 'koboldcpp', 'ollama', 'openai'] as const;
export type DialectName = (typeof DIALECT_NAMES)[number];

/** The names of its results, as far as the config knows them. */
export function resultNames({ name, parts = [] }: BenchmarkConfig): string[] {
  return [name, ...parts.map((part) => part.name)];
}

/** Each of a scenario's many results asks for its own. */
const policiesByName = new WeakMap<object, Map<string, Policy>>();

export function policyFor({ policy, parts }: BenchmarkConfig, result: string): Policy {
  if (!parts) return policy;
  const byName = policiesByName.get(parts) ?? new Map(parts.map((part) => [part.name, part.policy]));
  policiesByName.set(parts, byName);
  return byName.get(result) ?? policy;
}

/** What starts the thing that is measured. Each variant has its own. */
export interface LaunchConfig {
  /** `outputs` start from `cwd`. */
  build?: { run: string; outputs?: string[] };
  setup?: string;
  teardown?: string;
  env: Record<string, string>;
  /** From the config's folder. */
  cwd: string;
  server?: ServerConfig;
  /** The databases that the sides of a comparison share on purpose, each by its variable, name or address. */
  shared?: string[];
}

/** A mapping of benchmarks or of steps. Another commit's has not been checked. */
export type WrittenEntries = Record<string, { formerly?: unknown; steps?: unknown } | null | undefined>;

/** Whether a script may write files before anything is measured. */
export function preparesFiles({ build, setup }: Pick<LaunchConfig, 'build' | 'setup'>): boolean {
  return (build ?? setup) !== undefined;
}

/** For a side that needs no preparing, or that another has prepared. */
export function withoutPreparation(launch: LaunchConfig): LaunchConfig {
  return { ...launch, build: undefined, setup: undefined, teardown: undefined };
}

/** A checked config with its defaults filled in. Times are in seconds. */
export interface Config {
  /** As the user named it. Absent for a command on the command line, and for a config that is an object. */
  file?: string;
  /** Absolute. Every `cwd` starts here. */
  folder: string;
  suite: string;
  launch: LaunchConfig;
  rounds?: number;
  benchmarks: BenchmarkConfig[];
  /** `benchmarks` as the file has them, by which another commit's config is read under the same keys. */
  entries?: WrittenEntries;
  /** On its keys that have no effect. */
  notes?: Note[];
}

/** Flags that win over the file. */
export interface Overrides {
  suite?: string;
  warmup?: Warmup;
  iterations?: number;
  threshold?: number;
  budget?: number;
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
