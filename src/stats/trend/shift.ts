import { medianOf } from '../summary.ts';

/** The normal score of a 99% interval. */
export const INTERVAL_SCORE = 2.576;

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
    let [atMost, nearestBelow, nearestAbove] = [0, low, high];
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

/** Both stretches, with the later moved back onto the earlier. */
export function aligned(before: Float64Array, after: Float64Array, size: number): Float64Array {
  const both = new Float64Array(before.length + after.length);
  both.set(before);
  for (let index = 0; index < after.length; index++) both[before.length + index] = (after[index] ?? 0) - size;
  return both;
}

/** Hodges and Lehmann's estimate. Unlike a difference of medians, it does not jump between two modes. */
export function shiftBetween(before: Float64Array, after: Float64Array, inflation: number): Shift {
  const [earlier, later] = [before.slice().sort(), after.slice().sort()];
  const pairs = before.length * after.length;
  const spread = Math.sqrt((inflation * pairs * (before.length + after.length + 1)) / 12);
  const outer = Math.max(0, Math.floor(pairs / 2 - INTERVAL_SCORE * spread));
  const size = differenceAt(earlier, later, pairs >> 1);
  return {
    level: medianOf(aligned(before, after, size)),
    size,
    low: differenceAt(earlier, later, outer),
    high: differenceAt(earlier, later, pairs - 1 - outer),
  };
}
