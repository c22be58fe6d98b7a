import {
  type BenchmarkConfig,
  type Config,
  type Overrides,
  preparesFiles,
  resultNames,
  withoutPreparation,
} from '../../config/config.ts';
import { ignoredKey } from '../../config/ignored-keys.ts';
import { type ConfigSource, findConfig, loadConfig, readConfigSource } from '../../config/load.ts';
import { configForCommand, scriptOf } from '../../config/resolve.ts';
import type { Reading } from '../../config/resolve-benchmark.ts';
import { requireFormat } from '../../formats/require-format.ts';
import type { Context } from '../../model/context.ts';
import { InputError } from '../../model/errors.ts';
import { nameMatcher } from '../../model/name-glob.ts';
import type { Shard } from '../../model/run.ts';
import { suggest } from '../../model/suggest.ts';
import { counterFor } from '../../study/methods/counted/choose-counter.ts';
import { wantsCounts } from '../../study/methods/counted/wanted.ts';
import { resultsOn, type Trial } from '../../study/trial.ts';
import { KINDS, kindOf } from '../../workloads/kinds.ts';

/** What is to be measured: a config, or else commands. */
export interface ConfigChoice extends Overrides {
  /** A file's name, or the object that such a file would hold. */
  config?: string | object;
  /** For commands: reads their results instead of timing them. */
  format?: string;
}

export function readingFor({ env }: Context, { suite, warmup, iterations, threshold, budget }: Overrides): Reading {
  return { kinds: KINDS, overrides: { suite, warmup, iterations, threshold, budget }, environment: env };
}

/** Nothing when there are `commands` to measure instead. `usage` shows how the caller takes them. */
export function chooseSource(
  { cwd }: Context,
  { config, format }: Pick<ConfigChoice, 'config' | 'format'>,
  commands: string[],
  usage: string,
): ConfigSource | undefined {
  requireFormat(format);
  if (commands.length > 0) {
    if (config !== undefined) throw new InputError('Give a config or a command to time, not both.');
    if (commands.some((command) => command.trim() === ''))
      throw new InputError('The command to time is empty. Put it after "--".');
    return undefined;
  }
  if (format !== undefined)
    throw new InputError('--format goes with a command after "--". In a config, set "format" on the benchmark.');
  const chosen = config ?? findConfig(cwd);
  if (chosen !== undefined) return readConfigSource(chosen, cwd, KINDS);
  throw new InputError(`There is no pacenote.yml in this folder. Write one, name another with --config, or ${usage}`);
}

/** `words` are a command to time. The source is absent with one. */
export function chooseConfig(
  context: Context,
  words: string[],
  choice: ConfigChoice,
): { config: Config; source?: ConfigSource } {
  const command = words.join('').trim() === '' ? '' : scriptOf(words);
  const source = chooseSource(
    context,
    choice,
    words.length > 0 ? [command] : [],
    'time a command: pacenote run -- COMMAND',
  );
  const reading = readingFor(context, choice);
  if (source) {
    const config = loadConfig(source, reading);
    if (source.yaml.keysUnder('variants').length > 0)
      config.notes?.push(ignoredKey('variants', 'outside "pacenote versus"'));
    return { source, config };
  }
  return { config: configForCommand({ command, format: choice.format }, context.cwd, reading) };
}

function noMatch(glob: string, names: string[]): InputError {
  return new InputError(`--only: no benchmark matches "${glob}". ${suggest(glob, names)}`);
}

/** A glob that matches no benchmark of the config is tried on other tools' results, once they have run. */
export function withOnly(config: Config, globs: string[] | undefined): Config {
  if (!globs) return config;
  const found = globs
    .map(nameMatcher)
    .map((matches) =>
      config.benchmarks.filter((benchmark) => [...resultNames(benchmark), benchmark.key].some((name) => matches(name))),
    );
  const only = globs.filter((_, at) => found[at]?.length === 0);
  const tools = only.length > 0 ? config.benchmarks.filter((benchmark) => kindOf(benchmark).readsResults) : [];
  if (only[0] !== undefined && tools.length === 0)
    throw noMatch(
      only[0],
      config.benchmarks.map(({ name }) => name),
    );
  const picked = new Set(found.flat());
  const benchmarks = config.benchmarks.flatMap((benchmark) => {
    if (picked.has(benchmark)) return benchmark;
    return tools.includes(benchmark) ? { ...benchmark, only } : [];
  });
  return { ...config, benchmarks };
}

/** Refuses a glob of `withOnly` that no tool's result matched either. */
export function requireOnlyMatched(trials: Trial[], side: string): void {
  const globs = new Set(trials.flatMap(({ benchmark }) => benchmark.only ?? []));
  if (globs.size === 0 || resultsOn(trials, side).some(({ state }) => state === 'failed')) return;
  const names = trials.flatMap((trial) => [...new Set([...trial.offered, ...trial.observations(side).keys()])]);
  for (const glob of globs) if (!names.some(nameMatcher(glob))) throw noMatch(glob, names);
}

/**
 * Deals the benchmarks out in turn, but for a suite with a harness, whose cases are divided. A shard that gets nothing
 * starts nothing, but still reports, so that it is not missed.
 */
export function withShard(config: Config, shard: Shard | undefined): Config {
  if (!shard) return config;
  const whole = config.benchmarks.filter((benchmark) => !kindOf(benchmark).hasHarness);
  const dealt = new Set(whole.filter((_, position) => position % shard.total === shard.index - 1));
  return withBenchmarks(
    config,
    config.benchmarks.flatMap((benchmark) => {
      if (kindOf(benchmark).hasHarness) return { ...benchmark, shard };
      return dealt.has(benchmark) ? benchmark : [];
    }),
  );
}

/** With none, nothing is set up or launched. */
export function withBenchmarks(config: Config, benchmarks: BenchmarkConfig[]): Config {
  if (benchmarks.length > 0) return { ...config, benchmarks };
  return {
    ...config,
    benchmarks,
    launch: { ...withoutPreparation(config.launch), server: undefined },
  };
}

/** Before anything starts, refuses counts without a counter, and a bad input file that `setup` does not write. */
export async function checkInputs({ launch, benchmarks }: Config, context: Context): Promise<void> {
  for (const benchmark of benchmarks) if (wantsCounts(benchmark)) await counterFor(benchmark, context);
  for (const benchmark of preparesFiles(launch) ? [] : benchmarks) await kindOf(benchmark).checkInputs?.(benchmark);
}
