import { InputError, messageOf } from '../model/errors.ts';
import type { Run } from '../model/run.ts';
import { readTextFile } from '../system/text-file.ts';
import { checkRun } from './run-schema.ts';

export const MOST_RESULT_BYTES = 256e6;

/** Reads a run.json, a named baseline, or the run inside a report.json. */
export function readRunFile(path: string): Run {
  const text = readTextFile(path, MOST_RESULT_BYTES);
  let value: { run?: unknown } | null;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not valid JSON: ${messageOf(error)}. If it was cut off, write it again.`);
  }
  return checkRun(value?.run ?? value, path);
}
