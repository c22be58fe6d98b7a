import { addressIn } from '../model/services.ts';
import { type Environment, expandAddress } from '../model/variables.ts';
import { ConfigProblem, type KeyPath, type ServerConfig } from './config.ts';
import type { ServerEntry } from './schema.ts';
import { resolveTransport } from './transport.ts';
import { requireAddress, requireVariables } from './variables.ts';

/** What a server has where its entry does not say. */
export type ServerDefaults = Pick<ServerConfig, 'exclusive' | 'timeout' | 'costly'>;

export const USUAL_SERVER: ServerDefaults = { exclusive: false, timeout: 120 };

/** A `ready` URL on this machine with a literal port shows that the server ignores $PORT. */
function portInUrl(ready: ServerEntry['ready']): number | undefined {
  const port = typeof ready === 'string' && /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\]):(\d+)/.exec(ready)?.[1];
  return port ? Number(port) : undefined;
}

/** A service's URL may have any scheme. */
function requireHostAndPort(url: string | undefined, path: KeyPath, environment: Environment): void {
  if (url === undefined) return;
  requireVariables(url, path, environment);
  const example = expandAddress(url, environment);
  // A value under `env` may hold variables in turn, which are known only at the launch.
  if (!example.includes('$') && !addressIn(example))
    throw new ConfigProblem(path, 'this address needs a host and a port. Write it like postgres://localhost:5432.');
}

/** `path` is that of the server, or of a service. */
export function resolveServer(
  entry: ServerEntry,
  environment: Environment,
  defaults: ServerDefaults,
  path: KeyPath = ['server'],
): ServerConfig {
  const kind = path[0] === 'server' ? 'server' : 'service';
  if (entry.run !== undefined && entry.url !== undefined) {
    const advice = `Keep "run" to have Pacenote start the ${kind} (with "port" if it is fixed), or "url" if something else starts it.`;
    throw new ConfigProblem([...path, 'url'], `a ${kind} has "run" or "url", not both. ${advice}`, true);
  }
  if (entry.run === undefined && entry.url === undefined) {
    throw new ConfigProblem(
      path,
      `a ${kind} needs "run", the command that starts it, or "url", where it answers.`,
      true,
    );
  }
  const ready = typeof entry.ready === 'object' ? entry.ready.log : entry.ready;
  if (entry.url !== undefined) {
    const misplaced =
      (['port', 'stop'] as const).find((key) => entry[key] !== undefined) ??
      (ready instanceof RegExp ? 'ready' : undefined);
    if (misplaced) {
      throw new ConfigProblem(
        [...path, misplaced],
        `this "${misplaced}" needs a ${kind} that Pacenote starts. Remove it, or use "run" instead of "url".`,
        true,
      );
    }
  }
  (kind === 'server' ? requireAddress : requireHostAndPort)(entry.url, [...path, 'url'], environment);
  for (const page of entry.metrics ?? []) requireAddress(page, [...path, 'metrics'], environment);
  for (const page of Array.isArray(entry.gpu) ? entry.gpu : []) requireAddress(page, [...path, 'gpu'], environment);
  if (typeof ready === 'string') requireAddress(ready, [...path, 'ready'], environment);
  const usesChosenPort = entry.run === undefined || /\$\{?PORT\b/.test(entry.run);
  const port = entry.port ?? (usesChosenPort ? undefined : portInUrl(entry.ready));
  return {
    run: entry.run,
    url: entry.url,
    port,
    ready,
    timeout: entry.timeout ?? defaults.timeout,
    stop: entry.stop,
    exclusive: entry.exclusive ?? (defaults.exclusive || port !== undefined),
    costly: entry.costly ?? defaults.costly,
    metrics: entry.metrics,
    gpu: entry.gpu,
    dialect: entry.dialect,
    transport: resolveTransport(entry, path, environment),
  };
}
