import { isSecretName, maskSecretShapes } from '../model/secrets.ts';
import { shortHash } from '../system/hash.ts';
import type { BenchmarkConfig } from './config.ts';

/**
 * Identifies what a benchmark asks of the system. Counts, checks and secrets are left out, so that
 * sampling longer or rotating a token keeps the history. Stored runs hold these hashes: a new
 * setting may join one only when it is set.
 */
export function workloadId(benchmark: BenchmarkConfig): string | undefined {
  // Another tool names its own benchmarks, whichever command line ran them.
  if (benchmark.kind === 'format') return undefined;
  if (benchmark.kind === 'command') return shortHash(['command', maskSecretShapes(benchmark.command.trim())]);
  const { method, path, headers, body } = benchmark.request;
  const plainHeaders = Object.entries(headers)
    .filter(([name]) => !isSecretName(name))
    .sort();
  // A server's address is where it runs today, not what is asked of it.
  const target = maskSecretShapes(path).replace(/^https?:\/\/[^/]*/, '');
  return shortHash(['http', method, target, plainHeaders, maskSecretShapes(body ?? ''), benchmark.concurrency]);
}
