// How far the mean of a few pairs of launches may lie from the true change.
import { mean, sampleStandardDeviation, sampleVariance } from 'simple-statistics';
import { normalCritical, studentCritical } from './distributions.ts';
import type { Interval } from './interval.ts';
import { ASSUMED_FREEDOM } from './prediction.ts';

/** The standard deviation between launches of the same code, on the log scale, until stored runs show it. */
export const ASSUMED_LAUNCH_SPREAD = 0.04;

/** From the base to the head, in one launch of each. */
export interface LaunchMove {
  whole: number;
  /** Empty for a value that a launch gives only once. */
  turns: number[];
}

/** That of a pair of launches which differ as much as their turns do. Many turns do not average it away. */
function spreadOfTurns(moves: LaunchMove[]): number {
  const variances = moves.flatMap(({ turns }) => (turns.length > 1 ? sampleVariance(turns) : []));
  return variances.length > 0 ? Math.sqrt(mean(variances)) : 0;
}

/**
 * Two or three pairs cannot show their own noise, so the widest of three margins counts: the one that was `expected`
 * of a single pair, the one of the turns, and the one of the pairs themselves.
 */
export function launchInterval(moves: LaunchMove[], expected: number, alpha: number): Interval {
  const wholes = moves.map(({ whole }) => whole);
  const ofTurns = normalCritical(alpha) * spreadOfTurns(moves);
  const ofPairs = studentCritical(alpha, wholes.length - 1 + ASSUMED_FREEDOM) * sampleStandardDeviation(wholes);
  const [estimate, margin] = [mean(wholes), Math.max(expected, ofTurns, ofPairs) / Math.sqrt(wholes.length)];
  return { estimate, low: estimate - margin, high: estimate + margin };
}
