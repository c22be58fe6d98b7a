// The key `formerly`: what it says of results, and of the entries in another commit's config.
import { type Rename, renamedAll } from '../model/renames.ts';
import { type BenchmarkConfig, type Config, ConfigProblem, type KeyPath, type WrittenEntries } from './config.ts';
import type { BenchmarkEntry } from './schema.ts';

const isMapping = (value: unknown): value is WrittenEntries =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function formerKeysOf(entry: WrittenEntries[string]): string[] {
  return [entry?.formerly].flat().filter((name) => typeof name === 'string');
}

/** Of its own result and its steps'. A list of loads adds the same to each name. */
function ofOwnResults({ key, name, parts }: BenchmarkConfig, entry: BenchmarkEntry): Rename[] {
  const formers = formerKeysOf(entry).map((former) => former + name.slice(key.length));
  const steps = isMapping(entry.steps) ? entry.steps : {};
  const reused = new Set(Object.values(steps).flatMap(formerKeysOf));
  const ofSteps = Object.keys(parts ? steps : {}).flatMap((step) => {
    const before = formerKeysOf(steps[step]);
    const names = [
      ...before.map((former) => `${name}/${former}`),
      ...formers.flatMap((whole) => [...(reused.has(step) ? [] : [step]), ...before].map((part) => `${whole}/${part}`)),
    ];
    return names.map((from) => ({ from, to: `${name}/${step}` }));
  });
  return [...formers.map((from) => ({ from, to: name })), ...ofSteps];
}

const withPartsBelow = ({ from, to }: Rename): Rename[] => [
  { from, to },
  ...(to.endsWith('*') ? [] : [{ from: `${from}/*`, to: `${to}/*` }]),
];

function ofToolResults(formerly: Record<string, string[]>, prefix: string, path: KeyPath): Rename[] {
  return Object.entries(formerly).flatMap(([to, names]) =>
    names.flatMap((from) => {
      const refuse = (complaint: string): ConfigProblem => new ConfigProblem([...path, to], complaint);
      if (!to.normalize().startsWith(prefix))
        throw refuse(`write the name as the report shows it, with "${prefix}" before it.`);
      if (from.endsWith('*') !== to.endsWith('*') || from === '*')
        throw refuse('a "*" stands at the end of both names, after some text, or in neither.');
      // Each side's results are told apart by their names alone.
      if (Object.hasOwn(formerly, from))
        throw refuse(`"${from}" is both a current and a former name. Choose a name that no result had.`);
      return withPartsBelow({ from, to });
    }),
  );
}

function renamesOf(benchmark: BenchmarkConfig & { prefix?: string }, entry: BenchmarkEntry, isTool: boolean): Rename[] {
  const { key, prefix = '', command } = benchmark;
  const path = ['benchmarks', key, 'formerly'];
  if (entry.formerly && !Array.isArray(entry.formerly)) {
    if (isTool) return ofToolResults(entry.formerly, prefix, path);
    throw new ConfigProblem(path, "a mapping here renames another tool's results. Give this benchmark's former name.");
  }
  if (!isTool) return ofOwnResults(benchmark, entry);
  // Sizes are named after their entry. A tool's results are so only by a prefix.
  const renames = ofOwnResults(benchmark, entry).flatMap(withPartsBelow);
  return command === undefined ? renames : renames.filter(({ to }) => to === `${prefix}*`);
}

/** `isTool` is for a benchmark whose results are known only once it has run. */
export function withRenames(benchmark: BenchmarkConfig, entry: BenchmarkEntry, isTool: boolean): BenchmarkConfig {
  const renames = renamesOf(benchmark, entry, isTool).map(({ from, to }) => ({
    from: from.normalize(),
    to: to.normalize(),
  }));
  return renames.length > 0 ? { ...benchmark, renames } : benchmark;
}

export function renamesIn({ benchmarks }: Pick<Config, 'benchmarks'>): Rename[] | undefined {
  const all = benchmarks.flatMap(({ renames = [] }) => renames);
  return all.length > 0 ? all : undefined;
}

/** A history can go on under one name only. */
export function requireOneHeir(benchmarks: BenchmarkConfig[]): void {
  const heirs = new Map<string, string>();
  for (const { key, renames = [] } of benchmarks) {
    for (const { from, to } of renames) {
      const other = heirs.get(from) ?? to;
      const refuse = (complaint: string): ConfigProblem =>
        new ConfigProblem(['benchmarks', key, 'formerly'], complaint);
      if (from === to) throw refuse(`"${to}" is its current name. Give the name that it had before.`);
      if (other !== to) throw refuse(`"${from}" is the former name of both "${other}" and "${to}". Remove one.`);
      heirs.set(from, to);
    }
  }
}

/** Another commit's entries, and their steps, under the keys that `current` gives them. */
function underCurrentKeys(entries: unknown, current: unknown): unknown {
  if (!isMapping(entries) || !isMapping(current)) return entries;
  const heirs = new Map(
    Object.entries(current).flatMap(([key, entry]) => {
      // A config that lists a former name has had that rename, and may use the name for something else.
      const past = [key, ...formerKeysOf(entry)].flatMap((name) => formerKeysOf(entries[name]));
      return formerKeysOf(entry).flatMap((former) => (past.includes(former) ? [] : [[former, key] as const]));
    }),
  );
  const keys = renamedAll(Object.keys(entries), (key) => heirs.get(key) ?? key);
  return Object.fromEntries(
    Object.values(entries).map((entry, at) => {
      const key = keys[at] ?? '';
      const edited = { ...entry, formerly: undefined };
      if (entry?.steps) edited.steps = underCurrentKeys(entry.steps, current[key]?.steps);
      return [key, isMapping(entry) ? edited : entry];
    }),
  );
}

/** Another commit's config, as if it had made the renames of the `current` benchmarks. */
export function withCurrentKeys(written: unknown, current: WrittenEntries | undefined): unknown {
  if (!isMapping(written) || !current) return written;
  return { ...written, benchmarks: underCurrentKeys(written.benchmarks, current) };
}
