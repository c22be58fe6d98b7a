import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import type { BenchmarkConfig, Config } from '../config/config.ts';
import { exampleAddresses } from '../config/resolve-services.ts';
import { InputError } from '../model/errors.ts';
import { portVariable } from '../model/services.ts';
import { type Environment, expandAll } from '../model/variables.ts';
import { resolveAddress } from '../system/http/address.ts';
import { kindOf } from '../workloads/kinds.ts';

/** The origins that a benchmark's requests go to, when the side of this name has its server on this port. */
export function originsOf(
  { launch }: Pick<Config, 'launch'>,
  benchmark: BenchmarkConfig,
  inherited: Environment,
  [PACENOTE_SIDE, PORT]: [side: string, port: string],
): string[] {
  const given = { PACENOTE_SIDE, PORT, PACENOTE_URL: `http://127.0.0.1:${PORT}` };
  // A service that each side launches has a port of its own, as the server has.
  const ports = (launch.server?.services ?? []).map(({ name, run }) => [portVariable(name), run ? `1${PORT}` : '9']);
  const known = {
    ...inherited,
    ...exampleAddresses(launch.server?.services?.map(({ name }) => name) ?? []),
    ...Object.fromEntries(ports),
    ...given,
  };
  const shared = { ...known, ...expandAll(launch.env, known), ...given };
  const env = { ...shared, ...expandAll(benchmark.env, shared) };
  const addresses = kindOf(benchmark).addresses?.(benchmark) ?? [];
  return addresses.map((address) => resolveAddress(address, given.PACENOTE_URL, env).origin);
}

/** Refuses folders that lie outside a variant's own checkout. `flag` is what asked for one. */
export function requireOwnFolders({ folder: start, launch, benchmarks }: Config, root: string, flag: string): void {
  for (const { cwd } of [launch, ...benchmarks]) {
    const folder = resolve(realpathSync(start), cwd);
    if (isAbsolute(cwd) || relative(root, folder).split(/[\\/]/)[0] === '..') {
      throw new InputError(
        `${flag} runs commands in each commit's own checkout, but they are set to run in ${folder}. Keep the config in the repository, with a relative "cwd".`,
      );
    }
  }
}

export function requireRepository(root: string | undefined, flag: string): asserts root is string {
  if (root === undefined)
    throw new InputError(`${flag} checks out another commit, but this is not a git repository. Run it inside one.`);
}

/** Refuses a config that would measure the same thing for two commits, and so always pass. */
export function requireSeparateSides(config: Config, root: string, flag: string, inherited: Environment): void {
  const { server } = config.launch;
  if (server?.url !== undefined) {
    throw new InputError(
      `${flag} needs to start a server for each commit, but "server.url" names one that is already running. Use "server.run".`,
    );
  }
  for (const benchmark of config.benchmarks) {
    if (!kindOf(benchmark).startsProcesses && !server) {
      throw new InputError(
        `${flag} needs to start a server for each commit, but "${benchmark.name}" goes to a fixed URL. Add "server.run", and give a path.`,
      );
    }
    const ofBase = originsOf(config, benchmark, inherited, ['base', '1']);
    const ofHead = originsOf(config, benchmark, inherited, ['head', '2']);
    if (!server?.exclusive && ofHead.some((origin) => ofBase.includes(origin))) {
      throw new InputError(
        `${flag} runs two servers at once, but "${benchmark.name}" goes to a fixed URL, and so to the same one. Give a path, or set "server.port".`,
      );
    }
  }
  requireOwnFolders(config, root, flag);
}

/** Whether `--against` would accept the config. */
export function hasSeparateSides(config: Config, root: string | undefined, inherited: Environment): boolean {
  try {
    requireRepository(root, '--against');
    requireSeparateSides(config, root, '--against', inherited);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
