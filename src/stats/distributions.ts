import jStat from 'jstat';

/** The value that a standard normal variable exceeds with probability `alpha`. */
export function normalCritical(alpha: number): number {
  return -jStat.normal.inv(alpha, 0, 1);
}

/** The probability that a standard normal variable exceeds `value`. */
export function normalTail(value: number): number {
  return jStat.normal.cdf(-value, 0, 1);
}

/** Each takes a search, and the series of one run mostly need the same. */
const criticalValues = new Map<string, number>();

/** The value that Student's t exceeds with probability `alpha`. */
export function studentCritical(alpha: number, degreesOfFreedom: number): number {
  const key = `${alpha} ${degreesOfFreedom}`;
  const critical = criticalValues.get(key) ?? Math.abs(jStat.studentt.inv(alpha, degreesOfFreedom));
  criticalValues.set(key, critical);
  return critical;
}
