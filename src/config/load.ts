import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../model/errors.ts';
import { readTextFile } from '../system/text-file.ts';
import { type Config, ConfigProblem, type Overrides } from './config.ts';
import { resolveConfig } from './resolve.ts';
import { configSchema } from './schema.ts';
import { describeIssue, problemsIn } from './schema-problems.ts';
import type { Environment } from './variables.ts';
import { YamlSource } from './yaml-source.ts';

const MOST_BYTES = 1e6;
const MOST_PROBLEMS_SHOWN = 10;

export function findConfig(): string | undefined {
  return ['pacenote.yml', 'pacenote.yaml'].find((name) => existsSync(name));
}

export function readConfigSource(file: string): YamlSource {
  return new YamlSource(file, readTextFile(file, MOST_BYTES));
}

export function loadConfig(
  file: string,
  overrides: Overrides,
  environment: Environment,
  formats: readonly string[],
): Config {
  const source = readConfigSource(file);
  const refuse = (problems: ConfigProblem[]): InputError =>
    new InputError(
      problems
        .slice(0, MOST_PROBLEMS_SHOWN)
        .map((problem) => source.describe(problem))
        .join('\n'),
    );
  const result = configSchema.safeParse(source.value() ?? {}, { error: describeIssue });
  if (!result.success) throw refuse(problemsIn(result.error.issues));
  try {
    return { ...resolveConfig(result.data, dirname(resolve(file)), overrides, environment, formats), file };
  } catch (error) {
    throw error instanceof ConfigProblem ? refuse([error]) : error;
  }
}
