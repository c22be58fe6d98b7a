import { DEFAULT_SUITE } from '../model/run.ts';
import { Secrets } from '../model/secrets.ts';
import { shellQuote } from '../model/shell-quote.ts';
import type { Environment } from '../model/variables.ts';
import { type Config, ConfigProblem, type LaunchConfig, resultNames } from './config.ts';
import { requireOneHeir } from './formerly.ts';
import { ignoredKeyNotes } from './ignored-keys.ts';
import { type Reading, resolveBenchmark } from './resolve-benchmark.ts';
import { resolveServer, type ServerDefaults, USUAL_SERVER } from './resolve-server.ts';
import { exampleAddresses, resolveServices } from './resolve-services.ts';
import { requireRoom } from './room.ts';
import type { ConfigFile, LaunchFile } from './schema.ts';
import { requireAllVariables } from './variables.ts';

export function resolveLaunch(file: LaunchFile, inherited: Environment, defaults: ServerDefaults): LaunchConfig {
  const { build, setup, teardown, env = {}, cwd = '.' } = file;
  const known = { ...inherited, ...exampleAddresses(Object.keys(file.services ?? {})) };
  requireAllVariables(env, ['env'], known);
  const services = resolveServices(file, { ...known, ...env });
  const server = file.server && resolveServer(file.server, { ...known, ...env }, defaults);
  if (server && services.length > 0) {
    server.services = services;
    server.exclusive ||= services.some(({ exclusive }) => exclusive);
  }
  return { build, setup, teardown, env, cwd, server };
}

/** Applies the rules that span several keys, and fills in the defaults. */
export function resolveConfig(file: ConfigFile, folder: string, reading: Reading): Config {
  const entries = Object.entries(file.benchmarks);
  if (entries.length === 0) {
    throw new ConfigProblem(
      ['benchmarks'],
      'there are no benchmarks. Add one, such as: startup: {command: ./app --version}',
      true,
    );
  }
  requireRoom(entries.length, ['benchmarks']);
  const { serverDefaults = USUAL_SERVER } =
    reading.kinds.find(
      ({ key, serverDefaults }) => serverDefaults && entries.some(([, entry]) => entry[key] !== undefined),
    ) ?? {};
  const launch = { ...resolveLaunch(file, reading.environment, serverDefaults), shared: file.shared };
  const environment = { ...reading.environment, ...exampleAddresses(Object.keys(file.services ?? {})), ...file.env };
  const names = new Set<string>();
  const benchmarks = entries.flatMap(([key, entry]) =>
    resolveBenchmark(key, entry, { ...reading, file, folder, environment }).map((resolved) => {
      const benchmark = { ...resolved, name: resolved.name.normalize() };
      for (const name of resultNames(benchmark)) {
        if (names.has(name))
          throw new ConfigProblem(
            ['benchmarks', key],
            `two benchmarks are named "${name}". Remove or rename one.`,
            true,
          );
        names.add(name);
      }
      requireRoom(names.size, ['benchmarks', key]);
      return benchmark;
    }),
  );
  requireOneHeir(benchmarks);
  const suite = (reading.overrides.suite ?? file.suite ?? DEFAULT_SUITE).normalize();
  return {
    folder,
    suite,
    launch,
    rounds: file.rounds,
    benchmarks,
    entries: file.benchmarks,
    notes: ignoredKeyNotes(file, benchmarks, reading.kinds),
  };
}

/** One word is a shell script, as in `-- 'a | b'`. Several are a program and its arguments, kept as they are. */
export function scriptOf(words: string[]): string {
  return words.length === 1 ? words.join('') : words.map(shellQuote).join(' ');
}

/** The one benchmark is named by its command without its secrets, unless `name` is given. */
export function configForCommand(
  entry: { command: string; format?: string },
  folder: string,
  reading: Reading,
  name: string = new Secrets(reading.environment).scrubCommand(entry.command),
): Config {
  return resolveConfig({ benchmarks: { [name]: entry } }, folder, reading);
}
