import type { Command } from 'commander';
import { InputError } from '../model/errors.ts';
import { suggest } from '../model/suggest.ts';
import { argumentsFromInputs, enterWorkingDirectory } from './inputs.ts';

const OWN_KEYS = ['command', 'run', 'files', 'working-directory', 'token', 'webhook'];

export type PluginKeys = Record<string, unknown>;

function flagNames(command: Command): string[] {
  return [
    ...command.options.flatMap((option) => (option.negate ? [] : option.name())),
    ...command.commands.flatMap(flagNames),
  ];
}

export function pluginKeyNames(program: Command): string[] {
  return [...new Set([...OWN_KEYS, ...program.commands.flatMap(flagNames)])];
}

/** Buildkite counts parallel jobs from 0. */
function parallelShard(): string | undefined {
  const { BUILDKITE_PARALLEL_JOB: job, BUILDKITE_PARALLEL_JOB_COUNT: count } = process.env;
  return Number(count) > 1 ? `${Number(job) + 1}/${count}` : undefined;
}

/** The agent does not check a plugin's keys by default, so a misspelt one would be ignored. */
export function argumentsFromPluginKeys(program: Command, keys: PluginKeys): string[] {
  const known = pluginKeyNames(program);
  const inputs = new Map([['shard', parallelShard()]]);
  for (const [key, value] of Object.entries(keys)) {
    if (!known.includes(key)) throw new InputError(`The plugin has no key "${key}". ${suggest(key, known)}`);
    const items = [value ?? []].flat();
    if (items.some((item) => typeof item === 'object'))
      throw new InputError(`The plugin's key "${key}" holds a mapping. Give it a value, or a list of values.`);
    inputs.set(key, items.join('\n').trim() || undefined);
  }
  const read = (name: string): string | undefined => inputs.get(name);
  enterWorkingDirectory(read);
  return argumentsFromInputs(program, read);
}
