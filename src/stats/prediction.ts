import { median, sampleStandardDeviation } from 'simple-statistics';
import { normalCritical, studentCritical } from './distributions.ts';

/** Below this many runs, their spread says too little, and `ASSUMED_NOISE` stands in. */
export const FEWEST_RUNS_FOR_NOISE = 5;
/** The standard deviation of one run on a shared runner, on the log scale. */
export const ASSUMED_NOISE = 0.12;
/** However many series are compared, assumed noise never hides a doubling. */
const WIDEST_ASSUMED_MARGIN = Math.log(1.8);

/** How far from the level one more unchanged run may fall. */
export interface Margins {
  below: number;
  above: number;
  assumed: boolean;
}

export function currentLevel(values: number[]): number {
  return median(values);
}

/** `values` are logarithms, oldest first. Each margin is passed with probability `tail`. */
export function noiseMargins(values: number[], levelRuns: number, tail: number): Margins {
  const widening = Math.sqrt(1 + 1 / levelRuns);
  const spread = values.length > 1 ? sampleStandardDeviation(values) : 0;
  const assumed = values.length < FEWEST_RUNS_FOR_NOISE;
  const margin = assumed
    ? Math.max(Math.min(normalCritical(tail) * ASSUMED_NOISE * widening, WIDEST_ASSUMED_MARGIN), 2 * spread)
    : studentCritical(tail, values.length - 1) * spread * widening;
  return { below: margin, above: margin, assumed };
}
