import { realpathSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { type Config, ConfigProblem } from '../config/config.ts';
import { withCurrentKeys } from '../config/formerly.ts';
import { CONFIG_NAMES, interpret } from '../config/load.ts';
import { resolveLaunch } from '../config/resolve.ts';
import { USUAL_SERVER } from '../config/resolve-server.ts';
import { exampleAddresses } from '../config/resolve-services.ts';
import { type LaunchFile, launchSchema } from '../config/schema.ts';
import { requireAllVariables } from '../config/variables.ts';
import { YamlSource } from '../config/yaml-source.ts';
import { GitError, gitBytes, loginFor } from '../git/remote.ts';
import type { Environment } from '../model/variables.ts';
import { decodeText } from '../system/text-file.ts';
import type { RunContext } from './run-context.ts';

/**
 * The counterpart of the head's config in a commit, with its benchmarks under the head's names. Nothing when it has none.
 * Throws an `InputError` for bad YAML.
 */
export async function configAtCommit(
  context: RunContext,
  { file, entries }: Config,
  commit: string,
  textKeys: string[],
): Promise<YamlSource | undefined> {
  if (file === undefined) return undefined;
  const { root, configFolder } = context;
  const name = basename(file);
  // A partial clone fetches the file only now.
  const options = { ...context, cwd: root, extraEnv: await loginFor(context, context.gitLogin) };
  for (const candidate of new Set([name, ...(CONFIG_NAMES.includes(name) ? CONFIG_NAMES : [])])) {
    const path = join(relative(root, realpathSync(configFolder)), candidate);
    try {
      const bytes = await gitBytes(['cat-file', 'blob', `${commit}:${path}`], options);
      return new YamlSource(path, decodeText(bytes), textKeys, (written) => withCurrentKeys(written, entries));
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
    }
  }
  return undefined;
}

/** By the shell's rule, which is wider than the config's own, since commands are searched too. */
function variablesUsedIn(settings: unknown): Set<string> {
  return new Set([...JSON.stringify(settings ?? '').matchAll(/\$\{?(\w+)/g)].map(([, name = '']) => name));
}

/** Those of the head's `variables` that its settings use, and the other commit's did not. */
function newlyUsed(variables: Record<string, string>, before: unknown, now: unknown): Record<string, string> {
  const [usedBefore, usedNow] = [variablesUsedIn(before), variablesUsedIn(now)];
  return Object.fromEntries(Object.entries(variables).filter(([name]) => usedNow.has(name) && !usedBefore.has(name)));
}

/**
 * The config with what launches it taken from `own`, another commit's config. What is asked of it stays. So does a
 * variable that only the head's benchmarks use, as without it the other commit would be asked for something else.
 * Throws an `InputError` when `own` cannot launch these benchmarks.
 */
export function launchedBy(own: YamlSource, head: Config, inherited: Environment): Config {
  const written = own.value() as { benchmarks?: Record<string, unknown> } | null;
  return interpret(own, launchSchema, (file: LaunchFile) => {
    const { server } = head.launch;
    if (server && !file.server) throw new ConfigProblem([], 'it has no "server", which the benchmarks need.');
    const env = { ...newlyUsed(head.launch.env, written, head.benchmarks), ...file.env };
    const launch = resolveLaunch(
      { ...file, env, server: server && file.server, services: server && file.services },
      inherited,
      { ...USUAL_SERVER, ...server, timeout: Math.max(USUAL_SERVER.timeout, server?.timeout ?? 0) },
    );
    const known = { ...inherited, ...exampleAddresses(Object.keys(file.services ?? {})), ...head.launch.env, ...env };
    const benchmarks = head.benchmarks.map((benchmark) => {
      const { key } = benchmark;
      const theirs = Object.hasOwn(file.benchmarks, key) ? file.benchmarks[key]?.env : benchmark.env;
      requireAllVariables(theirs, ['benchmarks', key, 'env'], known);
      const lacking = Object.entries(head.launch.env).filter(([name]) => !Object.hasOwn(env, name));
      const offered = { ...Object.fromEntries(lacking), ...benchmark.env };
      return { ...benchmark, env: { ...newlyUsed(offered, written?.benchmarks?.[key], benchmark), ...theirs } };
    });
    return { ...head, launch, benchmarks };
  });
}
