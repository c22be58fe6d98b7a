import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { withChecksum } from '../formats/run-checksum.ts';
import { InputError, messageOf, StorageError } from '../model/errors.ts';
import { BASELINES_FOLDER } from '../model/result-files.ts';
import type { Run } from '../model/run.ts';
import { withoutOutput } from '../model/run-texts.ts';

export function namedBaselinePath(name: string): string {
  return join(BASELINES_FOLDER, `${name}.json`);
}

export function listNamedBaselines(cwd: string): string[] {
  const folder = resolve(cwd, BASELINES_FOLDER);
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'))
    .sort();
}

export function saveNamedBaseline(cwd: string, name: string, run: Run): string {
  if (!/^[\p{L}\d_][\p{L}\d_.+-]{0,99}$/u.test(name)) {
    throw new InputError(`"${name}" cannot name a baseline. Use letters, digits, ".", "_" and "-", such as v1.2.`);
  }
  const path = namedBaselinePath(name);
  const file = resolve(cwd, path);
  try {
    mkdirSync(resolve(cwd, BASELINES_FOLDER), { recursive: true });
    // Through a second file, so that a full disk cannot destroy the baseline that is being replaced.
    writeFileSync(`${file}.partial`, `${JSON.stringify(withChecksum(withoutOutput(run)), null, 2)}\n`);
    renameSync(`${file}.partial`, file);
  } catch (error) {
    throw new StorageError(`Cannot write ${path}: ${messageOf(error)}. Check its folder's permissions and free space.`);
  }
  return path;
}
