import { someNames } from '../model/doubt.ts';
import { caution, type Note } from '../model/note.ts';
import { variablesIn } from '../model/variables.ts';
import type { BenchmarkConfig } from './config.ts';
import type { KindConfig } from './kind.ts';
import type { BenchmarkEntry, ConfigFile } from './schema.ts';

export function ignoredKey(key: string, reason: string): Note {
  return caution('ignored-key', `"${key}" has no effect ${reason}.`);
}

function sharedCountNotes(file: ConfigFile, benchmarks: BenchmarkConfig[]): Note[] {
  const replacedBy = {
    warmup: ['warmup'],
    iterations: ['iterations', 'duration'],
    duration: ['iterations', 'duration'],
  };
  return (['warmup', 'iterations', 'duration'] as const).flatMap((count) => {
    const unreached = benchmarks.filter(
      ({ key, ignoresSharedCounts }) =>
        ignoresSharedCounts && replacedBy[count].every((own) => file.benchmarks[key]?.[own] === undefined),
    );
    // A kind that does its own repeats has no warm-up to switch off.
    if (
      file[count] === undefined ||
      (count === 'warmup' && file.warmup === 0 && unreached.every(({ warmup }) => !warmup.iterations)) ||
      unreached.length === 0
    )
      return [];
    const names = someNames(unreached.map(({ key }) => key));
    return ignoredKey(
      count,
      `at the top of the config on ${names}, where one iteration is a whole suite or cohort. Set it there`,
    );
  });
}

function serverNotes(
  { server, services = {}, rounds }: ConfigFile,
  benchmarks: BenchmarkConfig[],
  kinds: readonly KindConfig[],
): Note[] {
  if (!server) return rounds === undefined ? [] : [ignoredKey('rounds', 'without a "server". Use "iterations"')];
  const used = kinds.filter(({ name }) => benchmarks.some(({ kind }) => kind === name));
  const unread = (['metrics', 'dialect'] as const).filter(
    (key) => server[key] !== undefined && !used.some(({ serverKeys }) => serverKeys?.includes(key)),
  );
  return [
    ...unread.map((key) => ignoredKey(`server.${key}`, 'on these kinds of benchmark')),
    ...Object.entries(services).flatMap(([name, service]) =>
      (['metrics', 'better', 'dialect'] as const)
        .filter((key) => service[key] !== undefined)
        .map((key) => ignoredKey(`services.${name}.${key}`, 'on a service. Set it under "server"')),
    ),
    ...(server.better && server.metrics === undefined ? [ignoredKey('server.better', 'without "server.metrics"')] : []),
    ...(benchmarks.some(({ usesServer }) => usesServer) ? [] : [ignoredKey('server', 'while no benchmark uses it')]),
  ];
}

/** Why a key has no effect on one benchmark, by the key. */
function obstaclesIn(
  entry: BenchmarkEntry,
  file: ConfigFile,
  benchmark: BenchmarkConfig,
): Record<string, string | false> {
  const { gates } = benchmark.policy;
  const counts = [entry, ...(benchmark.ignoresSharedCounts ? [] : [file])];
  return {
    budget:
      counts.some(({ iterations, duration }) => iterations !== undefined || duration !== undefined) &&
      !benchmark.usesServer &&
      'beside "iterations" or "duration", which are kept',
    threshold:
      gates?.every(({ threshold }) => threshold !== undefined) === true && 'when every gate has a threshold of its own',
  };
}

function settingNotes(file: ConfigFile, benchmarks: BenchmarkConfig[]): Note[] {
  const byEntry = [...new Map(benchmarks.map((benchmark) => [benchmark.key, benchmark])).values()].map((benchmark) => {
    const entry = file.benchmarks[benchmark.key] ?? {};
    return { name: benchmark.key, entry, obstacles: obstaclesIn(entry, file, benchmark) };
  });
  const idleUsers = file.server ? [] : byEntry.filter(({ entry }) => entry['uses-server'] === true);
  return [
    ...(['budget', 'threshold'] as const).flatMap((key) => {
      const blocked = byEntry.filter(({ obstacles }) => obstacles[key]);
      const isIdleAtTop = file[key] !== undefined && blocked.length === byEntry.length;
      const idle = blocked.filter(({ entry }) => isIdleAtTop || entry[key] !== undefined);
      const names = someNames(idle.map(({ name }) => name));
      return idle[0] ? ignoredKey(key, `on ${names}: it counts for nothing ${idle[0].obstacles[key]}`) : [];
    }),
    ...(idleUsers.length > 0 ? [ignoredKey('uses-server', 'without a "server"')] : []),
  ];
}

/** A benchmark that only sends requests starts no process, and the server is launched for all of them at once. */
function processNotes(file: ConfigFile): Note[] {
  return Object.entries(file.benchmarks).flatMap(([key, { env = {}, cwd, ...entry }]) => {
    if ((entry.command ?? entry.harness ?? entry.size ?? entry.prepare ?? file.prepare) !== undefined) return [];
    const used = new Set(variablesIn(JSON.stringify(entry)));
    const unused = Object.keys(env).filter((name) => !used.has(name));
    const idle = [...unused.map((name) => `env.${name}`), ...(cwd === undefined ? [] : ['cwd'])];
    const reason = `on \`${key}\`, which runs no command. For the server, set it at the top of the config`;
    return idle.map((name) => ignoredKey(name, reason));
  });
}

/** A note for each key that is valid, but that changes nothing where it stands. */
export function ignoredKeyNotes(file: ConfigFile, benchmarks: BenchmarkConfig[], kinds: readonly KindConfig[]): Note[] {
  return [
    ...sharedCountNotes(file, benchmarks),
    ...serverNotes(file, benchmarks, kinds),
    ...settingNotes(file, benchmarks),
    ...processNotes(file),
  ];
}
