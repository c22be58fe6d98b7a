import type { Config } from '../config/config.ts';
import { type Secrets, secretVariablesIn } from '../model/secrets.ts';
import { type Environment, expand, expandAll } from '../model/variables.ts';
import { kindOf } from './kinds.ts';
import { learnSecretColumns } from './template/value-source.ts';

/** A value under `env` is taken for a secret unless it plainly is not: short, a number, a path or a bare URL. */
function maySecret(value: string): boolean {
  return (
    value.length >= 8 &&
    !/^(-?[\d.,]+|production|development|(\/|\.\.?\/|~\/)[\w./:-]*|\w+:\/\/[\w.:-]+\/?)$/.test(value)
  );
}

/** Teaches `secrets` everything secret that a config holds. */
export function learnSecrets(
  secrets: Secrets,
  { launch, benchmarks }: Pick<Config, 'launch' | 'benchmarks'>,
  inherited: Environment,
): void {
  const { build, setup, teardown, server } = launch;
  const learn = (env: Record<string, string>, outer: Environment, texts: (string | undefined)[]): Environment => {
    const values = expandAll(env, outer);
    const environment = Object.keys(values).length > 0 ? { ...outer, ...values } : outer;
    for (const [name, value] of Object.entries(values)) {
      secrets.addNamed(name, value);
      if (maySecret(value)) secrets.add(value);
      secrets.addFrom(value);
    }
    for (const text of texts) if (text !== undefined) secrets.addFrom(expand(text, environment));
    for (const text of [...texts, ...Object.values(env)]) {
      for (const name of secretVariablesIn(text ?? '')) secrets.add(environment[name] ?? '');
    }
    return environment;
  };
  const services = server?.services ?? [];
  const serverTexts = [
    ...(server ? [server, ...services] : []).flatMap(({ run, stop, url, metrics = [], gpu, ready }) => [
      run,
      stop,
      url,
      ...metrics,
      ...(Array.isArray(gpu) ? gpu : []),
      typeof ready === 'string' ? ready : undefined,
    ]),
    ...services.flatMap(({ idle, seed }) => [idle, seed]),
  ];
  const shared = learn(launch.env, inherited, [build?.run, setup, teardown, ...serverTexts]);
  for (const benchmark of benchmarks) {
    const { texts, headers = {}, data } = kindOf(benchmark).sensitiveParts(benchmark);
    if (data) learnSecretColumns(data, secrets);
    const profiling = typeof benchmark.profiler === 'object' ? benchmark.profiler.command : undefined;
    const environment = learn(benchmark.env, shared, [benchmark.prepare, profiling, ...texts]);
    for (const [name, value] of Object.entries(expandAll(headers, environment))) secrets.addNamed(name, value);
  }
}
