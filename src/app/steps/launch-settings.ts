import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import type { Config } from '../../config/config.ts';
import { CONFIG_NAMES } from '../../config/load.ts';
import type { Launch } from '../../model/run.ts';
import type { Secrets } from '../../model/secrets.ts';
import { inFolder, shellQuote } from '../../model/shell-quote.ts';

/** By the flag's name. A list repeats its flag, and `true` gives it no value. */
export type Flags = Record<string, string | string[] | number | boolean | { seconds: number } | undefined>;

/** Where a command was given, and the config's file that it read. */
export interface Invoked {
  cwd: string;
  root: string | undefined;
  configFile: string | undefined;
}

/** The folder from the repository's root, and the config from that folder, so that both hold in any clone. */
function placeInClone({ cwd, root, configFile }: Invoked): { folder: string; config?: string } {
  if (root === undefined) return { folder: '', config: configFile };
  const folder = relative(root, realpathSync(cwd));
  if (configFile === undefined || !isAbsolute(configFile)) return { folder, config: configFile };
  const real = join(realpathSync(dirname(configFile)), basename(configFile));
  const isInside = !relative(root, real).startsWith('../');
  return { folder, config: isInside ? relative(join(root, folder), real) : configFile };
}

/** A command line that repeats a measurement, when it is given at the root of a clone. */
export function rerunCommand(name: string, invoked: Invoked, others: Flags, operands: string[]): string {
  const { folder, config } = placeInClone(invoked);
  const flags: Flags = { config: config === CONFIG_NAMES[0] ? undefined : config, ...others };
  const words = Object.entries(flags).flatMap(([flag, given]) =>
    [given ?? []]
      .flat()
      .flatMap((value) =>
        value === false
          ? []
          : [`--${flag}`, ...(value === true ? [] : [typeof value === 'object' ? `${value.seconds}s` : `${value}`])],
      ),
  );
  const command = ['pacenote', name, ...words, ...(operands.length > 0 ? ['--', ...operands] : [])];
  return inFolder(folder, command.map(shellQuote).join(' '));
}

export function launchSettings({ launch, benchmarks }: Config, secrets: Secrets, rerun?: string): Launch {
  const clean = (text: string | undefined): string | undefined => text && secrets.scrubCommand(text);
  const { server } = launch;
  return {
    build: clean(launch.build?.run),
    setup: clean(launch.setup),
    server: server && { run: clean(server.run), url: clean(server.url), ready: clean(server.ready?.toString()) },
    env: [...new Set([launch, ...benchmarks].flatMap(({ env }) => Object.keys(env)))],
    rerun: rerun && secrets.scrub(rerun),
  };
}
