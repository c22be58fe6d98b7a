import { summarise, thinned } from './summary.ts';

const FEWEST_SAMPLES = 20;
/** Plenty for a quartile, and no second copy of a long run. */
const MOST_SAMPLES_READ = 5000;
/** A latency that moves by less than this is steady. */
export const SMALLEST_DRIFT = 0.1;

/**
 * The change from the first quarter of the samples to the last half, as a fraction, when their middle halves do not
 * even overlap. That covers both a slow start and a steady creep. Otherwise 0.
 */
export function driftIn(samples: Float64Array): number {
  if (samples.length < FEWEST_SAMPLES) return 0;
  const early = summarise(thinned(samples.subarray(0, samples.length / 4), MOST_SAMPLES_READ));
  const late = summarise(thinned(samples.subarray(samples.length / 2), MOST_SAMPLES_READ));
  const drift = late.p50 / early.p50 - 1;
  const areApart = early.p25 > late.p75 || early.p75 < late.p25;
  return areApart && Number.isFinite(drift) && Math.abs(drift) >= SMALLEST_DRIFT ? drift : 0;
}
