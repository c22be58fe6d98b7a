import type { Config } from '../../config/config.ts';
import type { Launch } from '../../model/run.ts';
import type { Secrets } from '../../model/secrets.ts';
import { shellQuote } from '../../model/shell-quote.ts';

/** By the flag's name. A list repeats its flag, and `true` gives it no value. */
export type Flags = Record<string, string | string[] | number | boolean | { seconds: number } | undefined>;

/** A command line that repeats a measurement. */
export function rerunCommand(name: string, flags: Flags, operands: string[]): string {
  const words = Object.entries(flags).flatMap(([flag, given]) =>
    [given ?? []]
      .flat()
      .flatMap((value) =>
        value === false
          ? []
          : [`--${flag}`, ...(value === true ? [] : [typeof value === 'object' ? `${value.seconds}s` : `${value}`])],
      ),
  );
  return ['pacenote', name, ...words, ...(operands.length > 0 ? ['--', ...operands] : [])].map(shellQuote).join(' ');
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
