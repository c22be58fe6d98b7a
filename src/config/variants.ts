import { type Config, ConfigProblem } from './config.ts';
import { type ConfigSource, interpret } from './load.ts';
import { resolveConfig } from './resolve.ts';
import type { Reading } from './resolve-benchmark.ts';
import { type ConfigFile, configSchemaFor, type ServerEntry, type VariantEntry } from './schema.ts';

/** Every two variants are compared, so more would leave each comparison too little of the error rate. */
export const MOST_VARIANTS = 20;

/** The whole config, as one entry of `variants` changes it. */
export interface VariantConfig {
  name: string;
  ref?: string;
  config: Config;
}

function mergedServer<Entry extends ServerEntry>(shared: Entry | undefined, own: Entry): Entry {
  if (!shared) return own;
  // A server that something else starts has nothing in common with one that Pacenote does.
  const changesOwner = own.url !== undefined ? shared.run !== undefined : own.run !== undefined && shared.url;
  return changesOwner ? own : { ...shared, ...own };
}

/** A variant's services change those of their names, and its new ones start last. */
function mergedServices(shared: ConfigFile['services'] = {}, own: ConfigFile['services'] = {}): ConfigFile['services'] {
  const merged = new Map(Object.entries(shared));
  for (const [name, entry] of Object.entries(own)) merged.set(name, mergedServer(merged.get(name), entry));
  return Object.fromEntries(merged);
}

function resolveVariant(
  name: string,
  entry: VariantEntry,
  resolve: (file: Partial<ConfigFile>) => Config,
  file: ConfigFile,
): VariantConfig {
  const { ref, ...own } = entry;
  // A benchmark's own value would otherwise hide the variant's, and the variants would be the same.
  const withoutOwn = (env: Record<string, string> = {}): typeof env =>
    Object.fromEntries(Object.entries(env).filter(([variable]) => own.env?.[variable] === undefined));
  const benchmarks = Object.fromEntries(
    Object.entries(file.benchmarks).map(([key, benchmark]) => [key, { ...benchmark, env: withoutOwn(benchmark.env) }]),
  );
  const changes = {
    ...own,
    benchmarks,
    env: { ...file.env, ...own.env },
    server: own.server ? mergedServer(file.server, own.server) : file.server,
    services: mergedServices(file.services, own.services),
  };
  try {
    return { name, ref, config: resolve(changes) };
  } catch (error) {
    if (!(error instanceof ConfigProblem)) throw error;
    const [key, inner = ''] = error.path.map(String);
    const isOwn =
      (key === 'env' && own.env?.[inner] !== undefined) ||
      (key === 'services' && own.services?.[inner] !== undefined) ||
      (key === 'server' && own.server !== undefined);
    if (isOwn) throw new ConfigProblem(['variants', name, ...error.path], error.message, error.atKey);
    throw new ConfigProblem(error.path, `for the variant "${name}", ${error.message}`, error.atKey);
  }
}

/** In the file's order, so the reference comes first. */
export function loadVariants({ file, folder, yaml }: ConfigSource, reading: Reading): VariantConfig[] {
  return interpret(yaml, configSchemaFor(reading.kinds), (written) => {
    const entries = new Map(Object.entries(written.variants ?? {}));
    if (entries.size < 2 || entries.size > MOST_VARIANTS) {
      const advice =
        entries.size < 2 ? `Add them, or give commands: pacenote versus 'COMMAND' 'COMMAND'` : 'Remove some.';
      const complaint = `"versus" ranks 2 to ${MOST_VARIANTS} variants, and "variants" has ${entries.size}. ${advice}`;
      throw new ConfigProblem(['variants'], complaint, true);
    }
    const names = new Set([...yaml.keysUnder('variants').filter((name) => entries.has(name)), ...entries.keys()]);
    const resolve = (changes: Partial<ConfigFile>): Config => ({
      ...resolveConfig({ ...written, ...changes }, folder, reading),
      file,
    });
    const variants = [...names].map((name) => resolveVariant(name, entries.get(name) ?? {}, resolve, written));
    const withoutServer = variants.find(({ config }) => !config.launch.server);
    if (withoutServer && variants.some(({ config }) => config.launch.server)) {
      const complaint = 'this variant has no server, and another has one. Give every variant a "server".';
      throw new ConfigProblem(['variants', withoutServer.name], complaint, true);
    }
    return variants;
  });
}
