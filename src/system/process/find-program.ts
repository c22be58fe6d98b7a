import { accessSync, constants } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Environment } from '../../model/variables.ts';

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path of a program in PATH, or else in one of the other `folders`. */
export function findProgram(name: string, { PATH = '' }: Environment, ...folders: string[]): string | undefined {
  return [...PATH.split(delimiter), ...folders]
    .filter(isAbsolute)
    .map((folder) => join(folder, name))
    .find(isExecutable);
}
