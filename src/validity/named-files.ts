import { join, relative, resolve } from 'node:path';
import { launchScripts } from '../config/config.ts';
import { pathsIn, wordsIn } from '../model/shell-script.ts';
import { expand } from '../model/variables.ts';
import type { Variant } from '../subject/variant.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import { kindOf } from '../workloads/kinds.ts';
import type { Script } from './scripts.ts';

const FROM_ROOT = /\$(?:PACENOTE_ROOT|\{PACENOTE_ROOT\})\//;

/** The files that the side's config takes from the user's checkout on purpose. */
export function namedThroughRoot({ launch, benchmarks }: Variant, root: string): Set<string> {
  const words = [
    ...[...launchScripts(launch.server), ...benchmarks.map(({ command }) => command)].flatMap((script) =>
      wordsIn(script),
    ),
    ...[launch, ...benchmarks].flatMap(({ env }) => Object.values(env)),
  ];
  // One word may be a script too, as after `sh -c`, or a list of arguments, as in NODE_OPTIONS.
  const paths = words
    .filter((word) => word.includes('PACENOTE_ROOT'))
    .flatMap((word) => [word, ...wordsIn(word)])
    .flatMap((word) => word.split(FROM_ROOT).slice(1));
  return new Set(paths.map((path) => realPathOf(join(root, path))));
}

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
