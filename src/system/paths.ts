import { realpathSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';

/** Follows the links in as much of an absolute path as exists. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

/** A folder is inside itself. */
export function isInside(folder: string, path: string): boolean {
  return relative(folder, path).split('/')[0] !== '..';
}
