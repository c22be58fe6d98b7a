import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, messageOf, StorageError } from '../model/errors.ts';
import { BASELINES_FOLDER } from '../model/result-files.ts';
import type { Run } from '../model/run.ts';

export function namedBaselinePath(name: string): string {
  return join(BASELINES_FOLDER, `${name}.json`);
}

export function listNamedBaselines(): string[] {
  if (!existsSync(BASELINES_FOLDER)) return [];
  return readdirSync(BASELINES_FOLDER)
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'))
    .sort();
}

export function saveNamedBaseline(name: string, run: Run): string {
  if (!/^[\p{L}\d_][\p{L}\d_.+-]{0,99}$/u.test(name)) {
    throw new InputError(`"${name}" cannot name a baseline. Use letters, digits, ".", "_" and "-", such as v1.2.`);
  }
  const path = namedBaselinePath(name);
  try {
    mkdirSync(BASELINES_FOLDER, { recursive: true });
    // Through a second file, so that a full disk cannot destroy the baseline that is being replaced.
    writeFileSync(`${path}.partial`, `${JSON.stringify(run, null, 2)}\n`);
    renameSync(`${path}.partial`, path);
  } catch (error) {
    throw new StorageError(`Cannot write ${path}: ${messageOf(error)}. Check its folder's permissions and free space.`);
  }
  return path;
}
