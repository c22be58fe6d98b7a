import { setTimeout as sleep, setImmediate as yieldToSockets } from 'node:timers/promises';
import { randomExponential, randomLcg } from 'd3-random';
import type { Rate } from '../../config/config.ts';

/** Timers fire up to about a millisecond late, which would count as latency. The last stretch is polled. */
const POLLED_MS = 1.5;
const POISSON_SEED = 0.5;

/** Gives the gaps between requests, in units of the mean gap. They are the same in every run. */
export function gapsOf({ arrivals }: Rate): () => number {
  return arrivals === 'poisson' ? randomExponential.source(randomLcg(POISSON_SEED))(1) : () => 1;
}

/** `moment` is a reading of `performance.now()`. Returns early once `signal` aborts. */
export async function waitUntil(moment: number, signal: AbortSignal): Promise<void> {
  const timed = Math.floor(moment - performance.now() - POLLED_MS);
  if (timed >= 1) await sleep(timed, undefined, { signal }).catch(() => {});
  do await yieldToSockets();
  while (performance.now() < moment && !signal.aborted);
}
