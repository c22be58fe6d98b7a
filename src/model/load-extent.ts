import type { Benchmark } from './run.ts';

/** How much of a load test a log of single requests holds, over all its labels. It is kept in `details.extent`. */
export interface LoadExtent {
  requests: number;
  /** From the start of the first request to that of the last. */
  seconds: number;
}

export function extentOf({ details }: Benchmark): LoadExtent | undefined {
  const { requests, seconds } = Object(details?.extent);
  return Number.isFinite(requests) && Number.isFinite(seconds) ? { requests, seconds } : undefined;
}
