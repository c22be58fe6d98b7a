import { ConfigProblem, type KeyPath } from './config.ts';
import { MOST_BENCHMARKS } from './schema.ts';

/** `count` is that of the benchmarks up to and with the entry at `path`. */
export function requireRoom(count: number, path: KeyPath): void {
  if (count <= MOST_BENCHMARKS) return;
  const complaint = `this makes at least ${count} benchmarks, and the limit is ${MOST_BENCHMARKS}. Each value of a list and each step counts as one. Shorten them, or split the config into suites.`;
  throw new ConfigProblem(path, complaint, true);
}
