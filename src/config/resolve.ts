import { maskSecretShapes } from '../model/secrets.ts';
import { shellQuote } from '../model/shell-quote.ts';
import { type Config, ConfigProblem, type Overrides } from './config.ts';
import { resolveBenchmark } from './resolve-benchmark.ts';
import { resolveServer } from './resolve-server.ts';
import { type ConfigFile, MOST_BENCHMARKS } from './schema.ts';
import { type Environment, requireAllVariables } from './variables.ts';

export const DEFAULT_SUITE = 'default';

/** Applies the rules that span several keys, and fills in the defaults. */
export function resolveConfig(
  file: ConfigFile,
  folder: string,
  overrides: Overrides,
  inherited: Environment,
  formats: readonly string[],
): Config {
  requireAllVariables(file.env, ['env'], inherited);
  const environment = { ...inherited, ...file.env };
  const entries = Object.entries(file.benchmarks);
  if (entries.length === 0) {
    throw new ConfigProblem(
      ['benchmarks'],
      'there are no benchmarks. Add one, such as: startup: {command: ./app --version}',
      true,
    );
  }
  if (entries.length > MOST_BENCHMARKS) {
    throw new ConfigProblem(
      ['benchmarks'],
      `there are ${entries.length} benchmarks, and the limit is ${MOST_BENCHMARKS}. Split them into suites.`,
      true,
    );
  }
  const servesLlm = entries.some(([, entry]) => entry.llm !== undefined);
  const server = file.server && resolveServer(file.server, environment, servesLlm);
  const benchmarks = entries.flatMap(([key, entry]) =>
    resolveBenchmark(key, entry, { file, folder, server, overrides, environment, formats }),
  );
  const names = new Set<string>();
  for (const { name, key } of benchmarks) {
    if (names.has(name))
      throw new ConfigProblem(['benchmarks', key], `two benchmarks are named "${name}". Remove or rename one.`, true);
    names.add(name);
  }
  return {
    folder,
    suite: overrides.suite ?? file.suite ?? DEFAULT_SUITE,
    setup: file.setup,
    teardown: file.teardown,
    env: file.env ?? {},
    cwd: file.cwd ?? '.',
    server,
    rounds: file.rounds,
    benchmarks,
  };
}

/** One word is a shell script, as in `-- 'a | b'`. Several are a program and its arguments, kept as they are. */
export function configForCommand(words: string[], folder: string, overrides: Overrides): Config {
  const command = words.length === 1 ? words.join('') : words.map(shellQuote).join(' ');
  const { format } = overrides;
  const benchmarks = { [maskSecretShapes(command)]: { command, format } };
  return resolveConfig({ benchmarks }, folder, overrides, {}, format === undefined ? [] : [format]);
}
