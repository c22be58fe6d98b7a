import { isSecretName, Secrets } from '../model/secrets.ts';
import type { BenchmarkConfig, Config } from './config.ts';
import { type Environment, expand } from './variables.ts';

/** A value under `env` is taken for a secret unless it plainly is not: short, a number, a path or a bare URL. */
function maySecret(value: string): boolean {
  return (
    value.length >= 8 &&
    !/^(-?[\d.,]+|production|development|(\/|\.\.?\/|~\/)[\w./:-]*|\w+:\/\/[\w.:-]+\/?)$/.test(value)
  );
}

function textsOf(benchmark: BenchmarkConfig): (string | undefined)[] {
  if ('command' in benchmark) return [benchmark.prepare, benchmark.command];
  if (benchmark.kind === 'llm') return [benchmark.prepare, JSON.stringify(benchmark.request.extraBody)];
  return [benchmark.prepare, benchmark.request.path, benchmark.request.body];
}

/** Everything secret that the config and the environment hold. */
export function secretsOf(config: Config, inherited: Environment, secrets: Secrets = new Secrets(inherited)): Secrets {
  const { setup, teardown, server, benchmarks } = config;
  const ready = typeof server?.ready === 'string' ? server.ready : undefined;
  for (const text of [
    setup,
    teardown,
    server?.run,
    server?.stop,
    server?.url,
    server?.metrics,
    ready,
    ...benchmarks.flatMap(textsOf),
  ]) {
    if (text !== undefined) secrets.addFrom(expand(text, { ...inherited, ...config.env }));
  }
  for (const [name, template] of [config, ...benchmarks].flatMap(({ env }) => Object.entries(env))) {
    const value = expand(template, inherited);
    if (isSecretName(name) || maySecret(value)) secrets.add(value);
    secrets.addFrom(value);
  }
  for (const benchmark of benchmarks) {
    if ('command' in benchmark) continue;
    for (const [name, template] of Object.entries(benchmark.request.headers)) {
      if (isSecretName(name)) secrets.add(expand(template, { ...inherited, ...config.env, ...benchmark.env }));
    }
  }
  return secrets;
}
