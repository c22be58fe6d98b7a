import type { Config } from '../config/config.ts';
import type { LaunchChange } from '../model/report.ts';
import type { Secrets } from '../model/secrets.ts';
import { stepsOf } from '../model/shell-script.ts';

type Launched = Pick<Config, 'launch' | 'benchmarks'>;

/** The keys of the config that can change how fast the thing that is measured runs. */
function scriptsOf({ launch: { build, setup, server, cwd } }: Launched): Map<string, string | undefined> {
  return new Map([
    ['build', build?.run],
    ['setup', setup],
    ['server.run', server?.run],
    ['server.http2', server?.transport.http2 ? 'true' : undefined],
    ...(server?.services ?? []).flatMap(({ name, run, url, seed }): [string, string | undefined][] => [
      [`services.${name}.run`, run],
      [`services.${name}.url`, url],
      [`services.${name}.seed`, seed],
    ]),
    ['cwd', cwd],
  ]);
}

function variablesOf({ launch, benchmarks }: Launched): Map<string, string> {
  const under = (prefix: string, env: Record<string, string>): [string, string][] =>
    Object.entries(env).map(([name, value]) => [`${prefix}env.${name}`, value]);
  return new Map([...under('', launch.env), ...benchmarks.flatMap(({ key, env }) => under(`benchmarks.${key}.`, env))]);
}

function differing(base: Map<string, string | undefined>, head: Map<string, string | undefined>): string[] {
  return [...new Set([...base.keys(), ...head.keys()])].filter((key) => base.get(key) !== head.get(key));
}

/** How two sides are launched differently. A variable's values are never shown, since any of them may be a secret. */
export function launchChanges(base: Launched, head: Launched, secrets: Secrets): LaunchChange[] {
  const [before, after] = [scriptsOf(base), scriptsOf(head)];
  const shown = (script: string | undefined): string | null =>
    script === undefined ? null : secrets.scrubCommand(stepsOf(script).join('\n').trim());
  return [
    ...differing(before, after).map((key) => ({ key, base: shown(before.get(key)), head: shown(after.get(key)) })),
    ...differing(variablesOf(base), variablesOf(head)).map((key) => ({ key })),
  ];
}
