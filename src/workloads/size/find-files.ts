import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import type { SizeBenchmark } from './settings.ts';

/** The files of each glob, from `cwd`. A path that exists is no glob, as Next's have brackets in them. */
export function findFiles({ globs, excluded }: SizeBenchmark, cwd: string): Map<string, string[]> {
  const patternOf = (glob: string): string => (existsSync(resolve(cwd, glob)) ? escapePath(glob) : glob);
  const ignore = excluded.map(patternOf);
  return new Map(globs.map((glob) => [glob, globSync(patternOf(glob), { cwd, ignore, dot: true }).sort()]));
}
