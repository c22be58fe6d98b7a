import jStat from 'jstat';
import { memoise } from './memoise.ts';

/** The value that a standard normal variable exceeds with probability `alpha`. */
export function normalCritical(alpha: number): number {
  return -jStat.normal.inv(alpha, 0, 1);
}

/** The probability that a standard normal variable exceeds `value`. */
export function normalTail(value: number): number {
  return jStat.normal.cdf(-value, 0, 1);
}

/**
 * The value that Student's t exceeds with probability `alpha`. Each takes a search, and the series of one run mostly
 * need the same.
 */
export const studentCritical: (alpha: number, degreesOfFreedom: number) => number = memoise((alpha, degreesOfFreedom) =>
  Math.abs(jStat.studentt.inv(alpha, degreesOfFreedom)),
);
