import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type * as z from 'zod';
import { InputError, messageOf } from '../model/errors.ts';
import { readTextFile } from '../system/text-file.ts';
import { type Config, ConfigProblem } from './config.ts';
import type { KindConfig } from './kind.ts';
import { resolveConfig } from './resolve.ts';
import type { Reading } from './resolve-benchmark.ts';
import { configSchemaFor } from './schema.ts';
import { describeIssue, problemsIn } from './schema-problems.ts';
import { YamlSource } from './yaml-source.ts';

const MOST_BYTES = 1e6;
const MOST_PROBLEMS_SHOWN = 10;

export const CONFIG_NAMES = ['pacenote.yml', 'pacenote.yaml'];

/** A config as it was written, not yet checked. */
export interface ConfigSource extends Pick<Config, 'file' | 'folder'> {
  yaml: YamlSource;
}

export function findConfig(cwd: string): string | undefined {
  return CONFIG_NAMES.find((name) => existsSync(resolve(cwd, name)));
}

export function textKeysOf(kinds: readonly KindConfig[]): string[] {
  return kinds.flatMap(({ textKeys }) => textKeys);
}

function asJson(config: object): string {
  try {
    return JSON.stringify(config);
  } catch (error) {
    throw new InputError(`The config cannot be read: ${messageOf(error)}. Give it only values that JSON has.`);
  }
}

/** `config` is a file's name, or the object that such a file would hold. */
export function readConfigSource(config: string | object, cwd: string, kinds: readonly KindConfig[]): ConfigSource {
  const textKeys = textKeysOf(kinds);
  if (typeof config !== 'string') return { folder: cwd, yaml: new YamlSource(undefined, asJson(config), textKeys) };
  const yaml = new YamlSource(config, readTextFile(config, MOST_BYTES, cwd), textKeys);
  return { file: config, folder: dirname(resolve(cwd, config)), yaml };
}

/** Checks the source against a schema and resolves it. A fault in either step becomes an error that names its place. */
export function interpret<File, Result>(
  yaml: YamlSource,
  schema: z.ZodType<File>,
  resolveFile: (file: File) => Result,
): Result {
  const refuse = (problems: ConfigProblem[]): InputError =>
    new InputError(
      problems
        .slice(0, MOST_PROBLEMS_SHOWN)
        .map((problem) => yaml.describe(problem))
        .join('\n'),
    );
  const result = schema.safeParse(yaml.value() ?? {}, { error: describeIssue });
  if (!result.success) throw refuse(problemsIn(result.error.issues));
  try {
    return resolveFile(result.data);
  } catch (error) {
    throw error instanceof ConfigProblem ? refuse([error]) : error;
  }
}

/** Another commit's config. The files that it sends need not be here, as they need not be before a `setup`. */
export function loadOtherConfig({ file, folder, yaml }: ConfigSource, reading: Reading): Config {
  return interpret(yaml, configSchemaFor(reading.kinds), (written) => ({
    ...resolveConfig({ setup: '', ...written }, folder, reading),
    file,
  }));
}

export function loadConfig({ file, folder, yaml }: ConfigSource, reading: Reading): Config {
  return interpret(yaml, configSchemaFor(reading.kinds), (written) => ({
    ...resolveConfig(written, folder, reading),
    file,
  }));
}
