import { relative, resolve } from 'node:path';
import { pathsIn } from '../model/shell-script.ts';
import { expand } from '../model/variables.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import { kindOf } from '../workloads/kinds.ts';
import type { Script } from './scripts.ts';

/** What one of the head's scripts may read, from the top of the repository. Most of its words name no file. */
export function filesNamedBy({ text, env, cwd }: Script, root: string): string[] {
  const paths = pathsIn(text).map((path) => resolve(cwd, expand(path, env)));
  return fromTop(paths, root);
}

export function inputFilesOf(benchmark: NonNullable<Script['benchmark']>, root: string): string[] {
  return fromTop((kindOf(benchmark).inputFiles?.(benchmark) ?? []).map(realPathOf), root);
}

function fromTop(paths: string[], root: string): string[] {
  const top = realPathOf(root);
  return paths.filter((path) => isInside(top, path)).map((path) => relative(top, path));
}
