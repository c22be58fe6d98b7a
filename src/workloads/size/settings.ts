import type { BenchmarkConfig } from '../../config/config.ts';
import type { Entry } from '../../config/schema.ts';
import { oneOf, oneOrMore, text } from '../../config/values.ts';
import type { MetricDefinitions } from '../../model/metrics.ts';

const COMPRESSIONS = ['gzip', 'brotli'] as const;
export type Compression = (typeof COMPRESSIONS)[number];

export const SIZE_KEYS = {
  size: oneOrMore(text)
    .optional()
    .describe('The files, folders or globs to measure, from cwd, where a leading ! leaves files out.'),
  compress: oneOf(COMPRESSIONS)
    .optional()
    .describe('Compresses each file first, with gzip at level 9 or brotli at quality 11.'),
};

export type SizeEntry = Entry<typeof SIZE_KEYS>;

export interface SizeBenchmark extends BenchmarkConfig {
  /** From the benchmark's `cwd`. Each must match a file. */
  globs: string[];
  /** Without their `!`. */
  excluded: string[];
  compress?: Compression;
}

export const SIZE_METRICS = { size: { unit: 'B', better: 'lower', exact: true } } as const satisfies MetricDefinitions;
