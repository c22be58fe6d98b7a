import { CALLS_DEFINITION, callsMetric } from '../model/calls.ts';
import {
  GPU_METRICS,
  type MetricDefinitions,
  SERVER_METRICS,
  SERVER_START_METRICS,
  SOAK_METRICS,
  serviceMetrics,
} from '../model/metrics.ts';
import type { Policy } from '../model/run.ts';
import type { Environment } from '../model/variables.ts';
import { asSearch, withoutJudging } from './capacity.ts';
import { type Amount, type BenchmarkConfig, ConfigProblem, type KeyPath, type Overrides } from './config.ts';
import { withRenames } from './formerly.ts';
import { gpuMetricsFor } from './gpu-metrics.ts';
import { type KindConfig, type KindDefaults, kindOfEntry } from './kind.ts';
import { OFF, readGates, readLimit } from './policy.ts';
import type { BenchmarkEntry, ConfigFile } from './schema.ts';
import { namedSeries } from './server-series.ts';
import { requireAllVariables } from './variables.ts';

const DEFAULT_BUDGET_SECONDS = 60;
const DEFAULT_TIMEOUT_SECONDS = 300;
const LAUNCH_METRICS = { ...SERVER_METRICS, ...SERVER_START_METRICS, ...SOAK_METRICS };

/** What a config is read with. */
export interface Reading {
  kinds: readonly KindConfig[];
  overrides: Overrides;
  environment: Environment;
}

interface Surroundings extends Reading {
  file: ConfigFile;
  folder: string;
}

/** A benchmark's own count or duration replaces both of the file's, rather than being capped by one. */
function chosenAmount(entry: BenchmarkEntry, { file, overrides }: Surroundings): Amount | undefined {
  if (overrides.iterations !== undefined) return { iterations: overrides.iterations };
  const source = [entry, file].find(({ iterations, duration }) => iterations !== undefined || duration !== undefined);
  return source && { iterations: source.iterations, seconds: source.duration };
}

function countedServices({ services = {} }: ConfigFile): string[] {
  return Object.keys(services).filter((name) => services[name]?.protocol);
}

function callMetrics(file: ConfigFile): MetricDefinitions {
  return Object.fromEntries(countedServices(file).map((name) => [callsMetric(name), CALLS_DEFINITION]));
}

function resolvePolicy(
  entry: BenchmarkEntry,
  path: KeyPath,
  defaults: KindDefaults,
  serverSeries: MetricDefinitions | undefined,
  { file, overrides }: Surroundings,
): Policy {
  const services = Object.entries(file.services ?? {}).flatMap(([name, { run }]) => (run === undefined ? [] : name));
  const launched = file.server?.run !== undefined && { ...LAUNCH_METRICS, ...serviceMetrics(services) };
  const known = defaults.metrics && {
    ...defaults.metrics,
    ...launched,
    ...gpuMetricsFor(file.server, defaults.metrics),
    ...callMetrics(file),
    ...serverSeries,
  };
  return {
    threshold: overrides.threshold ?? (typeof entry.threshold === 'number' ? entry.threshold : file.threshold),
    ...readGates(entry.gate, defaults.gates, [...path, 'gate'], known),
    limits: entry.limits?.map((limit, index) => readLimit(limit, [...path, 'limits', index], known)),
  };
}

function resultThresholds(
  { threshold }: BenchmarkEntry,
  path: KeyPath,
  defaults: KindDefaults,
): BenchmarkConfig['thresholds'] {
  if (typeof threshold !== 'object') return undefined;
  if (!defaults.metrics) return threshold;
  const complaint = `a mapping here picks another tool's results. Give one percentage, or one for each metric under "gate".`;
  throw new ConfigProblem([...path, 'threshold'], complaint);
}

function resolveCommon(
  kind: KindConfig,
  key: string,
  entry: BenchmarkEntry,
  defaults: KindDefaults,
  given: Surroundings,
): BenchmarkConfig {
  const counts = defaults.ignoresSharedCounts ? { warmup: undefined, iterations: undefined, duration: undefined } : {};
  const surroundings = { ...given, file: { ...given.file, ...counts } };
  const { file, overrides } = surroundings;
  const warmup = overrides.warmup ?? entry.warmup ?? file.warmup;
  const amount = chosenAmount(entry, surroundings);
  const chosenBudget = overrides.budget ?? entry.budget ?? file.budget;
  const budget = chosenBudget ?? DEFAULT_BUDGET_SECONDS;
  const serverSeries =
    file.server?.metrics !== undefined && kind.serverKeys?.includes('metrics')
      ? namedSeries(entry, ['benchmarks', key], file.server, {
          ...defaults.metrics,
          ...LAUNCH_METRICS,
          ...GPU_METRICS,
          ...callMetrics(file),
        })
      : undefined;
  return {
    kind: kind.name,
    name: key,
    key,
    warmup: typeof warmup === 'number' ? { iterations: warmup } : (warmup ?? defaults.warmup),
    warmupIsSet: warmup !== undefined,
    amount: amount ?? { ...defaults.amount, seconds: Math.min(defaults.amount.seconds ?? budget, budget) },
    amountIsSet: amount !== undefined,
    budget,
    budgetIsSet: chosenBudget !== undefined,
    timeout: entry.timeout ?? file.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    prepare: entry.prepare ?? file.prepare,
    env: entry.env ?? {},
    cwd: entry.cwd ?? file.cwd ?? '.',
    paths: entry.paths ?? file.paths,
    usesServer: file.server !== undefined,
    policy: resolvePolicy(entry, ['benchmarks', key], defaults, serverSeries, surroundings),
    gatesAreSet: Object.values(entry.gate ?? {}).some((threshold) => threshold !== OFF),
    serverSeries,
    countedServices: file.services && defaults.metrics && countedServices(file),
    profiler: entry.profiler ?? file.profiler,
    thresholds: resultThresholds(entry, ['benchmarks', key], defaults),
    ignoresSharedCounts: defaults.ignoresSharedCounts,
  };
}

export function resolveBenchmark(key: string, entry: BenchmarkEntry, given: Surroundings): BenchmarkConfig[] {
  const path = ['benchmarks', key];
  const kind = kindOfEntry(entry, path, given.kinds);
  requireAllVariables(entry.env, [...path, 'env'], given.environment);
  const benchmarks = kind.resolve(entry, {
    key,
    path,
    file: given.file,
    folder: given.folder,
    environment: entry.env ? { ...given.environment, ...entry.env } : given.environment,
    common: (defaults) =>
      entry.capacity === undefined
        ? resolveCommon(kind, key, entry, defaults, given)
        : asSearch(resolveCommon(kind, key, withoutJudging(entry), defaults, given), entry, defaults.metrics ?? {}),
  });
  return benchmarks.map((benchmark) => withRenames(benchmark, entry, kind.readsResults === true));
}
