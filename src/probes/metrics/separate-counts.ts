// Workers that share a port often each keep their own metrics, and a reading shows those of the one that answers.
import type { PrometheusSample } from '../prometheus.ts';

export const SHARE_THE_COUNTS =
  "Run one worker, or publish the sum of all, as with prom-client's AggregatorRegistry or Python's multiprocess mode.";

/** The same numbers, added up in another order, can differ in their last digits. */
const ROUNDING = 1e-12;

type Counts = Map<string, number>;

export function hasFallen(earlier: number, later: number): boolean {
  return earlier - later > ROUNDING * Math.abs(earlier);
}

/** The total of each counter, and of each histogram's observations. `perRequest` names series that are taken for counters. */
export function countsIn(samples: PrometheusSample[], perRequest: string[]): Counts {
  const counts: Counts = new Map();
  for (const { name, type, value } of samples) {
    const isUntypedCounter = type === 'untyped' && perRequest.includes(name);
    if (type === 'counter' || isUntypedCounter || (type === 'histogram' && name.endsWith('_count')))
      counts.set(name, (counts.get(name) ?? 0) + value);
  }
  return counts;
}

function fallenBetween(earlier: Counts[], later: Counts[]): string | undefined {
  const names = new Set(earlier.flatMap((counts) => [...counts.keys()]));
  const valuesOf = (name: string, readings: Counts[]): number[] => readings.map((counts) => counts.get(name) ?? 0);
  return [...names].find((name) => hasFallen(Math.max(...valuesOf(name, earlier)), Math.min(...valuesOf(name, later))));
}

/**
 * Gives a counter that the workers of an idle server do not share. `readMany` takes readings at once, so that they
 * reach different workers. These may differ because the counter moves, but a shared one is never lower afterwards.
 */
export async function findSeparateCount(readMany: () => Promise<Counts[]>): Promise<string | undefined> {
  const first = await readMany();
  return fallenBetween(first, first) && fallenBetween(first, await readMany());
}
