import type * as z from 'zod';
import type { MetricDefinitions } from '../model/metrics.ts';
import type { Gate } from '../model/run.ts';
import type { Environment } from '../model/variables.ts';
import { type Amount, type BenchmarkConfig, ConfigProblem, type KeyPath, type ServerConfig } from './config.ts';
import type { BenchmarkEntry, ConfigFile } from './schema.ts';

export interface KindDefaults {
  /** Absent where another tool decides which metrics there are. */
  metrics?: MetricDefinitions;
  gates?: Gate[];
  warmup: Amount;
  amount: Amount;
  /** One iteration is a whole suite or cohort, for which the counts at the top of the file are not meant. */
  ignoresSharedCounts?: boolean;
}

export const MEDIAN_LATENCY: Gate = { metric: 'latency', statistic: 'p50' };

/** Where an entry of `benchmarks` stands. */
export interface EntryContext {
  key: string;
  path: KeyPath;
  file: ConfigFile;
  /** The config's folder. */
  folder: string;
  /** With the config's and the entry's own `env`. */
  environment: Environment;
  /** Fills in what every benchmark has. */
  common(defaults: KindDefaults): BenchmarkConfig;
}

/** What the config needs to know of a kind of benchmark. */
export interface KindConfig<KindEntry = unknown, Benchmark extends BenchmarkConfig = BenchmarkConfig> {
  name: string;
  /** The key that says what to measure. */
  key: string;
  /** The schema of that key, and of the others that this kind takes. */
  keys: z.ZodRawShape;
  /** Keys, at any depth, whose values YAML must not turn into numbers or booleans. */
  textKeys: string[];
  /** Whether the names of its results are known only once it has run, as another tool's are. */
  readsResults?: boolean;
  /** The keys under `server` that only some kinds read. */
  serverKeys?: string[];
  /** For its servers, unless the config says otherwise. */
  serverDefaults?: Pick<ServerConfig, 'exclusive' | 'timeout'>;
  /** For a kind that shares its key with a later one in the list: whether this entry is its own. */
  claims?(entry: BenchmarkEntry): boolean;
  /** One entry may make several benchmarks. Throws a `ConfigProblem`. */
  resolve(entry: KindEntry & BenchmarkEntry, context: EntryContext): Benchmark[];
}

export function kindOfEntry(entry: BenchmarkEntry, path: KeyPath, kinds: readonly KindConfig[]): KindConfig {
  const present = kinds.filter(({ key }) => entry[key] !== undefined);
  const kind = present.find(({ claims }) => claims?.(entry) ?? true);
  if (!kind) {
    const keys = [...new Set(kinds.map(({ key }) => key))].join(', ');
    throw new ConfigProblem(path, `this benchmark does not say what to measure. Give it one of: ${keys}.`, true);
  }
  const second = present.find(({ key }) => key !== kind.key);
  if (second) {
    const complaint = `a benchmark has "${kind.key}" or "${second.key}", not both. Split it in two.`;
    throw new ConfigProblem([...path, second.key], complaint, true);
  }
  for (const other of kinds) {
    const stray = Object.keys(other.keys).find((key) => entry[key] !== undefined && !(key in kind.keys));
    if (stray) {
      const complaint = `"${stray}" is for "${other.key}" benchmarks, and this one has "${kind.key}". Remove it.`;
      throw new ConfigProblem([...path, stray], complaint, true);
    }
  }
  return kind;
}
