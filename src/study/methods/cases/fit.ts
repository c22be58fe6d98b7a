import { formatPercent } from '../../../model/format.ts';
import type { Usage } from '../../../workloads/suite/harness.ts';

/** CPU time does not see a wait. A runtime's own pauses stay below this share of a case's time. */
const MOST_BLOCKED = 0.1;
/** A runtime's collector and compiler stay below this share. More is the case's own parallel work. */
const MOST_ELSEWHERE = 0.25;

/** Shares of the timed part. */
export interface Shares {
  blocked: number;
  elsewhere: number;
}

/** Noise only ever adds to either share, so the least of several probes is the case's own. */
export function leastShares(usages: Usage[]): Shares {
  const least = (part: keyof Shares): number =>
    Math.max(0, Math.min(...usages.map((usage) => (usage.wall > 0 ? usage[part] / usage.wall : 0))));
  return { blocked: least('blocked'), elsewhere: least('elsewhere') };
}

/**
 * Why CPU time on one core could miss a change of this size in a case with these shares on its sides. It completes
 * "because".
 */
export function obstacleIn(sides: Shares[], threshold: number): string | undefined {
  const blocked = sides.map((shares) => shares.blocked);
  const [least, most] = [Math.min(...blocked), Math.max(...blocked)];
  if (sides.some(({ elsewhere }) => elsewhere > MOST_ELSEWHERE)) return 'it works on several cores at once';
  if (most > MOST_BLOCKED || most - least > threshold / 2)
    return `it waits, or hands its work to others, for ${formatPercent(Math.min(1, most))} of its time`;
  return undefined;
}
