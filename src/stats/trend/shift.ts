import { quantileOfSorted } from '../summary.ts';

/** The normal score of a 99% interval. */
export const INTERVAL_SCORE = 2.576;

/** The values on each side of a step, both sorted. */
export type Sides = [earlier: Float64Array, later: Float64Array];

/** A move from one level to another, on the scale of the values. */
export interface Shift {
  /** The level before it. */
  level: number;
  size: number;
  low: number;
  high: number;
}

/** The difference with `rank` smaller ones among all of `after[i] - before[j]`. Both are sorted. */
function differenceAt(before: Float64Array, after: Float64Array, rank: number): number {
  let low = (after[0] ?? 0) - (before.at(-1) ?? 0);
  let high = (after.at(-1) ?? 0) - (before[0] ?? 0);
  while (low < high) {
    const halfway = low + (high - low) / 2;
    const middle = halfway < high ? halfway : low;
    let atMost = 0;
    let nearestBelow = low;
    let nearestAbove = high;
    for (let a = 0, b = 0; a < after.length; a++) {
      const value = after[a] ?? 0;
      while (b < before.length && value - (before[b] ?? 0) > middle) b++;
      atMost += before.length - b;
      if (b < before.length) nearestBelow = Math.max(nearestBelow, value - (before[b] ?? 0));
      if (b > 0) nearestAbove = Math.min(nearestAbove, value - (before[b - 1] ?? 0));
    }
    if (atMost > rank) high = nearestBelow;
    else low = nearestAbove;
  }
  return low;
}

/** Two sorted stretches merged in order, with the later moved back onto the earlier. */
export function aligned(earlier: Float64Array, later: Float64Array, size: number): Float64Array {
  const both = new Float64Array(earlier.length + later.length);
  for (let index = 0, a = 0, b = 0; index < both.length; index++) {
    const takesEarlier = b === later.length || (a < earlier.length && (earlier[a] ?? 0) <= (later[b] ?? 0) - size);
    both[index] = takesEarlier ? (earlier[a++] ?? 0) : (later[b++] ?? 0) - size;
  }
  return both;
}

/** Hodges and Lehmann's estimate. Unlike a difference of medians, it does not jump between two modes. */
export function shiftBetween([earlier, later]: Sides, inflation: number): Shift {
  const pairs = earlier.length * later.length;
  const spread = Math.sqrt((inflation * pairs * (earlier.length + later.length + 1)) / 12);
  const outer = Math.max(0, Math.floor(pairs / 2 - INTERVAL_SCORE * spread));
  const size = differenceAt(earlier, later, pairs >> 1);
  return {
    level: quantileOfSorted(aligned(earlier, later, size), 0.5),
    size,
    low: differenceAt(earlier, later, outer),
    high: differenceAt(earlier, later, pairs - 1 - outer),
  };
}
