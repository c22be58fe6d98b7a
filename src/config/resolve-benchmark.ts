import { COMMAND_METRICS, HTTP_METRICS, type MetricDefinitions } from '../model/metrics.ts';
import type { Gate, Policy } from '../model/run.ts';
import { suggest } from '../model/suggest.ts';
import { type Amount, type BenchmarkConfig, ConfigProblem, type KeyPath, type Overrides } from './config.ts';
import { readGates, readLimit } from './policy.ts';
import { resolveRequest } from './resolve-request.ts';
import type { BenchmarkEntry, ConfigFile } from './schema.ts';
import { type Environment, requireAllVariables } from './variables.ts';

const DEFAULT_BUDGET_SECONDS = 60;
const DEFAULT_TIMEOUT_SECONDS = 300;

interface KindDefaults {
  metrics?: MetricDefinitions;
  gates?: Gate[];
  warmup: Amount;
  amount: Amount;
  /** The keys that only this kind takes. */
  keys: (keyof BenchmarkEntry)[];
}

const MEDIAN_LATENCY: Gate = { metric: 'latency', statistic: 'p50' };

const KINDS = {
  command: {
    metrics: COMMAND_METRICS,
    gates: [MEDIAN_LATENCY],
    warmup: { iterations: 3, seconds: 5 },
    amount: { iterations: 30 },
    keys: ['uses-server', 'format', 'result-file', 'exact', 'better'],
  },
  http: {
    metrics: HTTP_METRICS,
    gates: [MEDIAN_LATENCY],
    warmup: { seconds: 1 },
    amount: { seconds: 3 },
    keys: ['concurrency', 'allow-failures'],
  },
} satisfies Record<string, KindDefaults>;

type Kind = keyof typeof KINDS;

/** Another tool does its own warm-up and repeats, and decides which metrics there are. */
const FORMAT_DEFAULTS: KindDefaults = { warmup: { iterations: 0 }, amount: { iterations: 1 }, keys: [] };

export interface Surroundings {
  file: ConfigFile;
  overrides: Overrides;
  environment: Environment;
  /** The names that `format` may have. */
  formats: readonly string[];
}

function kindOf(entry: BenchmarkEntry, path: KeyPath): Kind {
  const names = Object.keys(KINDS) as Kind[];
  const [kind, second] = names.filter((name) => entry[name] !== undefined);
  if (!kind)
    throw new ConfigProblem(
      path,
      `this benchmark does not say what to measure. Give it one of: ${names.join(', ')}.`,
      true,
    );
  if (second)
    throw new ConfigProblem(
      [...path, second],
      `a benchmark has "${kind}" or "${second}", not both. Split it in two.`,
      true,
    );
  const own: KindDefaults['keys'] = KINDS[kind].keys;
  for (const other of names) {
    const stray = KINDS[other].keys.find((key) => entry[key] !== undefined && !own.includes(key));
    if (stray)
      throw new ConfigProblem(
        [...path, stray],
        `"${stray}" is for "${other}" benchmarks, and this one has "${kind}". Remove it.`,
        true,
      );
  }
  return kind;
}

/** A benchmark's own count or duration replaces both of the file's, rather than being capped by one. */
function chosenAmount(entry: BenchmarkEntry, { file, overrides }: Surroundings): Amount | undefined {
  if (overrides.iterations !== undefined) return { iterations: overrides.iterations };
  const source = [entry, file].find(({ iterations, duration }) => iterations !== undefined || duration !== undefined);
  return source && { iterations: source.iterations, seconds: source.duration };
}

function resolvePolicy(
  entry: BenchmarkEntry,
  path: KeyPath,
  defaults: KindDefaults,
  { file, overrides }: Surroundings,
): Policy {
  return {
    threshold: overrides.threshold ?? entry.threshold ?? file.threshold,
    gates: entry.gate ? readGates(entry.gate, [...path, 'gate'], defaults.metrics) : defaults.gates,
    limits: entry.limits?.map((limit, index) => readLimit(limit, [...path, 'limits', index], defaults.metrics)),
  };
}

/** A server that no request goes to must be there for the commands. */
function commandUsesServer(command: string, file: ConfigFile): boolean {
  if (!file.server) return false;
  const onlyCommands = Object.values(file.benchmarks).every((entry) => entry.command !== undefined);
  return onlyCommands || /PORT|PACENOTE_URL|localhost|127\.0\.0\.1/.test(command);
}

function formatOf(entry: BenchmarkEntry, path: KeyPath, formats: readonly string[]): string | undefined {
  const format = entry.format ?? (entry['result-file'] === undefined ? undefined : 'auto');
  if (format !== undefined && !formats.includes(format)) {
    throw new ConfigProblem([...path, 'format'], `unknown format "${format}". ${suggest(format, formats)}`);
  }
  const stray = (['exact', 'better'] as const).find((key) => format === undefined && entry[key] !== undefined);
  if (stray)
    throw new ConfigProblem(
      [...path, stray],
      `"${stray}" describes another tool's metrics. Add "format", or remove it.`,
      true,
    );
  return format;
}

export function resolveBenchmark(key: string, entry: BenchmarkEntry, given: Surroundings): BenchmarkConfig[] {
  const path = ['benchmarks', key];
  const kind = kindOf(entry, path);
  const format = formatOf(entry, path, given.formats);
  const defaults: KindDefaults = format === undefined ? KINDS[kind] : FORMAT_DEFAULTS;
  // Counts at the top of the file are meant for single commands and requests, not for a whole suite.
  const counts = format === undefined ? {} : { warmup: undefined, iterations: undefined, duration: undefined };
  const surroundings = { ...given, file: { ...given.file, ...counts } };
  const { file, overrides } = surroundings;
  requireAllVariables(entry.env, [...path, 'env'], surroundings.environment);
  const environment = { ...surroundings.environment, ...entry.env };
  const warmup = overrides.warmup ?? entry.warmup ?? file.warmup ?? defaults.warmup;
  const amount = chosenAmount(entry, surroundings);
  const budget = entry.budget ?? file.budget ?? DEFAULT_BUDGET_SECONDS;
  const common = {
    name: key,
    key,
    warmup: typeof warmup === 'number' ? { iterations: warmup } : warmup,
    amount: amount ?? { ...defaults.amount, seconds: Math.min(defaults.amount.seconds ?? budget, budget) },
    amountIsSet: amount !== undefined,
    budget,
    timeout: entry.timeout ?? file.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    prepare: entry.prepare ?? file.prepare,
    env: entry.env ?? {},
    cwd: entry.cwd ?? file.cwd ?? '.',
    policy: resolvePolicy(entry, path, defaults, surroundings),
  };
  if (entry.http === undefined) {
    const command = entry.command ?? '';
    const usesServer = file.server !== undefined && (entry['uses-server'] ?? commandUsesServer(command, file));
    if (format === undefined) return [{ ...common, kind: 'command', command, usesServer }];
    const { 'result-file': resultFile, exact = [], better = {} } = entry;
    return [{ ...common, kind: 'format', command, usesServer, format, resultFile, exact, better }];
  }
  const request = resolveRequest(entry.http, [...path, 'http'], environment);
  if (!file.server && /^\/|\$\{?PACENOTE_URL/.test(request.path)) {
    throw new ConfigProblem(
      [...path, 'http'],
      'a path needs a server. Add "server" with "run" or "url", or give a whole URL here.',
    );
  }
  const levels = entry.concurrency ?? [1];
  return levels.map((concurrency) => ({
    ...common,
    kind: 'http',
    name: levels.length > 1 ? `${key}/concurrency=${concurrency}` : key,
    request,
    concurrency,
    allowedFailures: entry['allow-failures'] ?? 0,
    usesServer: file.server !== undefined,
  }));
}
