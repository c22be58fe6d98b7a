import { isDeepStrictEqual } from 'node:util';
import type { Config } from '../config/config.ts';
import { causeIn, type Doubt, doubt } from '../model/doubt.ts';

/** A config as it was written. The base's has not been checked. */
export type WrittenSettings =
  | {
      build?: unknown;
      setup?: unknown;
      env?: unknown;
      services?: unknown;
      server?: { run?: unknown };
      benchmarks?: Record<string, Record<string, unknown> | null>;
    }
  | null
  | undefined;

export type WrittenConfigs = Record<'base' | 'head', WrittenSettings>;

function commandSettings(file: WrittenSettings, keys: string[]): [string, unknown][] {
  return keys.flatMap((key) =>
    ['command', 'program', 'args'].map((name): [string, unknown] => [
      `${key}.${name}`,
      file?.benchmarks?.[key]?.[name],
    ]),
  );
}

function launchSettings(file: WrittenSettings, keys: string[]): [string, unknown][] {
  return [
    ['build', file?.build],
    ['setup', file?.setup],
    ['env', file?.env],
    ['services', file?.services],
    ['server.run', file?.server?.run],
    ...keys.map((key): [string, unknown] => [`${key}.env`, file?.benchmarks?.[key]?.env]),
  ];
}

/** A changed setting that both sides get is measured on neither. Launch keys count when the head's launch both. */
export function sharedChanges(written: WrittenConfigs, { benchmarks }: Config, isLaunchShared: boolean): Doubt[] {
  if (!written.base) return [];
  const keys = [...new Set(benchmarks.map(({ key }) => key))].filter((key) =>
    [written.base, written.head].every((file) => file?.benchmarks?.[key]),
  );
  const sharedOf = (file: WrittenSettings): Map<string, unknown> =>
    new Map([...(isLaunchShared ? launchSettings(file, keys) : []), ...commandSettings(file, keys)]);
  const before = sharedOf(written.base);
  return [...sharedOf(written.head)]
    .filter(([name, value]) => !isDeepStrictEqual(value, before.get(name)))
    .map(([name]) =>
      doubt(
        'shared-change',
        `"${name}" differs from the base's config, but both sides use the head's, so that change is not measured. To compare such settings, keep them in a script that the config runs.`,
      ),
    );
}

export function relaunchedByHead(ownFailure: string): Doubt {
  const text = `The base failed with its own config, so it was launched again by the head's, and the change to the config is not measured. The cause: ${causeIn(ownFailure)}`;
  return doubt('shared-change', text);
}
