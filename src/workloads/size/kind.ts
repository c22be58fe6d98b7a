import { isAbsolute, resolve } from 'node:path';
import { ConfigProblem } from '../../config/config.ts';
import type { EntryContext, KindDefaults } from '../../config/kind.ts';
import type { BenchmarkEntry } from '../../config/schema.ts';
import { wholeOf } from '../../model/run.ts';
import { shortHash } from '../../system/hash.ts';
import type { WorkloadKind } from '../kind.ts';
import { findFiles } from './find-files.ts';
import { SIZE_KEYS, type SizeBenchmark, type SizeEntry } from './settings.ts';
import { SizeWorkload } from './size-workload.ts';

/** With no `metrics`, gates, limits and thresholds may pick results by their names. */
const ONCE: KindDefaults = { warmup: { iterations: 0 }, amount: { iterations: 1 } };
const KEYS_OF_TIMING = ['warmup', 'iterations', 'duration', 'budget', 'profiler'];

function resolveSize(entry: SizeEntry & BenchmarkEntry, { path, common }: EntryContext): SizeBenchmark {
  const { size = [], compress } = entry;
  const stray = KEYS_OF_TIMING.find((key) => entry[key] !== undefined);
  if (stray)
    throw new ConfigProblem([...path, stray], `a size is measured once, and not timed. Remove "${stray}".`, true);
  const globs = size.filter((glob) => !glob.startsWith('!'));
  const excluded = size.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  if (globs.length === 0)
    throw new ConfigProblem([...path, 'size'], 'this names no file. Add a glob, such as dist/*.js');
  const absolute = globs.find((glob) => isAbsolute(glob));
  if (absolute) {
    const complaint = `"${absolute}" would be the same file for every commit. Give a path from "cwd".`;
    throw new ConfigProblem([...path, 'size'], complaint);
  }
  const untimed = { ...ONCE, warmupIsSet: false, amountIsSet: false, usesServer: false, profiler: 'none' as const };
  return { ...common(ONCE), ...untimed, globs, excluded, compress };
}

/** The sizes of some files. */
export const sizeKind: WorkloadKind<SizeEntry, SizeBenchmark> = {
  name: 'size',
  key: 'size',
  keys: SIZE_KEYS,
  textKeys: ['size'],
  startsProcesses: true,
  readsResults: true,
  isExact: true,
  resolve: (entry, context) => [resolveSize(entry, context)],
  open: (benchmark, target) => new SizeWorkload(benchmark, target),
  // One file's size does not depend on which others are measured.
  workloadId: ({ globs, excluded, compress = 'raw' }, result) =>
    shortHash(['size', compress, ...(result && wholeOf(result) ? [] : [globs.toSorted(), excluded.toSorted()])]),
  sensitiveParts: () => ({ texts: [] }),
  canBeShortened: () => false,
  measuredFiles: (benchmark, cwd) => [...findFiles(benchmark, cwd).values()].flat().map((file) => resolve(cwd, file)),
  loosenings: (before, now) => [
    ...before.globs.filter((glob) => !now.globs.includes(glob)).map((glob) => `\`size\` no longer has \`${glob}\``),
    ...now.excluded.filter((glob) => !before.excluded.includes(glob)).map((glob) => `\`size\` leaves out \`${glob}\``),
    ...(before.compress === now.compress ? [] : ['`compress` differs']),
  ],
};
