import type { Ranking } from '../ranks.ts';
import { meanSquare, runningSums } from '../summary.ts';

/** A level lasts at least this many points. Anything shorter is a burst of outliers. */
export const SHORTEST_LEVEL = 3;
/** A normal score. Proposing is generous, since a level that comes and goes shows only once both of its ends are cut. */
const PROPOSED_SCORE = 2.6;
const SHORTEST_WINDOW = 4 * SHORTEST_LEVEL;

/** The sharpest split of the ranks, sought in the whole and in ever shorter windows that overlap. */
function sharpestSplit(ranks: Float64Array): number | undefined {
  const sums = runningSums(ranks);
  let best = PROPOSED_SCORE ** 2 * meanSquare(ranks);
  let found: number | undefined;
  for (let width = ranks.length; width === ranks.length || width >= SHORTEST_WINDOW; width >>= 1) {
    for (let start = 0; start < ranks.length - (width >> 1) - 1; start += width >> 1) {
      const from = Math.min(start, ranks.length - width);
      const mean = ((sums[from + width] ?? 0) - (sums[from] ?? 0)) / width;
      for (let left = SHORTEST_LEVEL; left <= width - SHORTEST_LEVEL; left++) {
        const excess = (sums[from + left] ?? 0) - (sums[from] ?? 0) - left * mean;
        const square = (excess * excess * width) / (left * (width - left));
        if (square <= best) continue;
        best = square;
        found = from + left;
      }
    }
  }
  return found;
}

function rangeOf(values: Float64Array): number {
  let least = values[0] ?? 0;
  let greatest = least;
  for (let index = 1; index < values.length; index++) {
    least = Math.min(least, values[index] ?? 0);
    greatest = Math.max(greatest, values[index] ?? 0);
  }
  return greatest - least;
}

/** The split at the one jump that dwarfs all the other movement, which ranks overlook in a short stretch. */
function cleanJump(values: Float64Array): number | undefined {
  const jumpAt = (index: number): number => Math.abs((values[index] ?? 0) - (values[index - 1] ?? 0));
  let at = SHORTEST_LEVEL;
  for (let index = at; index <= values.length - SHORTEST_LEVEL; index++) if (jumpAt(index) > jumpAt(at)) at = index;
  return jumpAt(at) > rangeOf(values.subarray(0, at)) + rangeOf(values.subarray(at)) ? at : undefined;
}

/** The places worth testing, with 0 before them and the length after them. */
export function proposeEdges(values: Float64Array, ranking: Ranking): number[] {
  const edges = [0, values.length];
  for (let level = 1; level < edges.length; ) {
    const [from = 0, to = 0] = [edges[level - 1], edges[level]];
    const isLong = to - from >= 2 * SHORTEST_LEVEL;
    const split = isLong && (cleanJump(values.subarray(from, to)) ?? sharpestSplit(ranking.centred(from, to)));
    if (split) edges.splice(level, 0, from + split);
    else level++;
  }
  return edges;
}
