import { someNames } from '../model/doubt.ts';
import { InputError } from '../model/errors.ts';
import type { Benchmark, Direction } from '../model/run.ts';

const FIX =
  'Say which with the format "custom-smaller" or "custom-bigger" for custom JSON, or with "better" on the benchmark in a config';

/** Refuses results that would pass whatever their values were. `better` holds the directions that a config gives. */
export function requireDirection(
  benchmarks: Pick<Benchmark, 'name' | 'state' | 'metrics'>[],
  source: string,
  better: Record<string, Direction> = {},
): void {
  const metrics = benchmarks.flatMap((benchmark) => benchmark.metrics);
  const [first] = metrics;
  if (!first || benchmarks.some(({ state }) => state === 'failed')) return;
  if (metrics.some((metric) => metric.better !== 'unknown' || Object.hasOwn(better, metric.name))) return;
  throw new InputError(
    `${source} holds nothing that can be judged: no unit of ${someNames(benchmarks.map(({ name }) => name))} says whether lower or higher is better. ${FIX}, such as better: {${JSON.stringify(first.name)}: lower}.`,
  );
}
