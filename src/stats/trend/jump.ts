// Finds a jump in the newest values, which are too few to be a level.
import { studentCritical } from '../distributions.ts';
import { meanSquare, medianOf } from '../summary.ts';
import { type Move, stepTo } from './moves.ts';

/** A jump that has lasted longer without becoming a step was the noise's. */
export const LONGEST_JUMP = 10;
const FEWEST_EARLIER = 5;
const MOST_EARLIER = 60;
/** How many times as far as the noise reaches a jump must go. */
const MARGIN = 2;
/** One earlier value in this many is overlooked, since it may be a regression that was soon fixed. */
const OVERLOOKED = 20;

/** How far all of these stay from zero, on one side of it. */
function leastDistance(offsets: Float64Array, from: number, to: number): number {
  let [least, greatest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let index = from; index < to; index++) {
    least = Math.min(least, offsets[index] ?? 0);
    greatest = Math.max(greatest, offsets[index] ?? 0);
  }
  return Math.max(0, least, -greatest);
}

/** How far noise takes `length` values in a row: as far as it has before, or as normal noise does once in 100 times. */
function reachOf(earlier: Float64Array, length: number): number {
  const count = earlier.length;
  const farthest = (distances: Float64Array): number => distances.sort().at(-1 - Math.floor(count / OVERLOOKED)) ?? 0;
  const cap = farthest(earlier.map(Math.abs));
  const squares = meanSquare(earlier.map((offset) => Math.min(Math.abs(offset), cap)));
  const variance = ((squares * count) / (count - 1)) * (1 / length + 1 / count);
  const inRow = earlier.subarray(length - 1).map((_, from) => leastDistance(earlier, from, from + length));
  return Math.max(farthest(inRow), studentCritical(0.005, count - 1) * Math.sqrt(variance));
}

/**
 * The runs of newest values that all lie far beyond the noise of those before them, the longest first. `values` have
 * their known moves taken out, and the jumps come after the point `after`.
 */
export function findJumps(values: Float64Array, after: number): Move[] {
  const jumps: Move[] = [];
  for (let at = Math.max(after + 1, FEWEST_EARLIER, values.length - LONGEST_JUMP); at < values.length; at++) {
    const from = Math.max(0, at - MOST_EARLIER);
    const level = medianOf(values.subarray(from, at));
    const offsets = values.slice(from).map((value) => value - level);
    const distance = leastDistance(offsets, at - from, offsets.length);
    if (distance === 0) continue;
    const reach = reachOf(offsets.subarray(0, at - from), values.length - at);
    if (distance <= MARGIN * reach) continue;
    const size = medianOf(offsets.subarray(at - from));
    jumps.push(stepTo(at, { level, size, low: size - reach, high: size + reach }));
  }
  // A run that begins with a slight rise would take the blame for a large one after it, so it comes last.
  const isLate = ({ end, level, size }: Move): number => Number(((values[end] ?? 0) - level) / size < 0.5);
  return jumps.sort((a, b) => isLate(a) - isLate(b));
}
