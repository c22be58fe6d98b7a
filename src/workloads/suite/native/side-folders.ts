// Compilers write the path of a checkout or of a build's folder into a program. That is no difference between sides.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

export function ancestorsOf(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...ancestorsOf(dirname(path))];
}

/** The checkout around `cwd`, and the outermost folder around the program `own` that does not hold `other`. */
export function foldersOfSide(cwd: string, own: string, other: string): string[] {
  const checkout = ancestorsOf(cwd).find((folder) => existsSync(join(folder, '.git')));
  const build = ancestorsOf(dirname(own)).findLast((folder) => !other.startsWith(join(folder, sep)));
  return [checkout, build].filter((folder) => folder !== undefined);
}

function isFolder(path: Buffer): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Whether the bytes are equal, but that `other` names another folder where `own` names one of `folders`. */
export function areAlike(own: Buffer, other: Buffer, folders: string[]): boolean {
  if (own.length !== other.length) return false;
  if (own.equals(other)) return true;
  const moved = Buffer.from(own);
  for (const folder of folders) {
    for (let at = own.indexOf(folder); at >= 0; at = own.indexOf(folder, at + 1)) {
      const counterpart = other.subarray(at, at + Buffer.byteLength(folder));
      if (isFolder(counterpart)) counterpart.copy(moved, at);
    }
  }
  return moved.equals(other);
}
