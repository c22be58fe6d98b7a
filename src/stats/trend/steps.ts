import { meanSquare, medianOf, runningSums } from '../summary.ts';
import { locate, overlayGain, sidesOf } from './locate.ts';
import { type Noise, noiseAround } from './noise.ts';
import { Ranking, rankSumScore } from './ranks.ts';

/** Proposing is generous, since a level that comes and goes shows only once both of its ends are cut. */
const PROPOSED_SCORE = 2.6;
/** A normal score. It is high because the best of all a series' splits is tested. */
const NEEDED_SCORE = 3.7;
/** A density is fitted more freely than ranks are, so its score is worth this much less. */
const DENSITY_HANDICAP = 0.7;
/** A level lasts at least this many points, or more if it has ended. Anything shorter is a burst of outliers. */
const SHORTEST_LEVEL = 3;
const SHORTEST_ENDED_LEVEL = 5;
const SHORTEST_WINDOW = 12;
/** The fewest points in which one clean jump is a step. */
export const FEWEST_POINTS = 10;
const LONG_STRETCH = 30;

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

/** The split at the one jump that dwarfs all the other movement of the stretch. */
function cleanJump(values: Float64Array, from: number, to: number): number | undefined {
  if (to < values.length || to - from < (from === 0 ? FEWEST_POINTS : LONG_STRETCH)) return undefined;
  const jumpAt = (index: number): number => Math.abs((values[index] ?? 0) - (values[index - 1] ?? 0));
  let at = from + 1;
  for (let index = at; index < to; index++) if (jumpAt(index) > jumpAt(at)) at = index;
  if (Math.min(at - from, to - at) < SHORTEST_LEVEL) return undefined;
  const range = (side: Float64Array): number => (side.at(-1) ?? 0) - (side[0] ?? 0);
  const widest = Math.max(range(values.slice(from, at).sort()), range(values.slice(at, to).sort()));
  return jumpAt(at) > 3 * widest ? at : undefined;
}

function propose(values: Float64Array, ranking: Ranking): number[] {
  const edges = [0, values.length];
  for (let level = 1; level < edges.length; ) {
    const [from = 0, to = 0] = [edges[level - 1], edges[level]];
    const split = to - from < 2 * SHORTEST_LEVEL ? undefined : sharpestSplit(ranking.centred(from, to));
    const at = cleanJump(values, from, to) ?? (split && from + split);
    if (at === undefined) level++;
    else edges.splice(level, 0, at);
  }
  return edges;
}

/** Going back to the level just left is no surprise, so it is enough that the two sides do not overlap. */
function isReturn(values: Float64Array, [earlier = 0, from = 0, at = 0, to = 0]: number[]): boolean {
  const [away, back] = [values.slice(from, at).sort(), values.slice(at, to).sort()];
  if ((away[0] ?? 0) <= (back.at(-1) ?? 0) && (back[0] ?? 0) <= (away.at(-1) ?? 0)) return false;
  const home = medianOf(values.subarray(earlier, from));
  return Math.abs(medianOf(back) - home) < Math.abs(medianOf(away) - home) / 4;
}

/** The shorter of a step's two levels that has another step at its far end. The whole length if neither has. */
function innerLength({ length }: Float64Array, [from = 0, at = 0, to = 0]: number[]): number {
  return Math.min(from > 0 ? at - from : length, to < length ? to - at : length);
}

function isLongEnough(values: Float64Array, edges: number[]): boolean {
  const [from = 0, at = 0, to = 0] = edges;
  return Math.min(at - from, to - at) >= SHORTEST_LEVEL && innerLength(values, edges) >= SHORTEST_ENDED_LEVEL;
}

/** Whether the step at `at` is more than noise. */
function holds(values: Float64Array, ranking: Ranking, edges: number[], noise?: Noise): boolean {
  const [from = 0, at = 0, to = 0] = edges;
  // A short level in the middle was picked from many places, so it needs more.
  const needed = Math.sqrt(NEEDED_SCORE ** 2 + 2 * Math.log(values.length / innerLength(values, edges)));
  const neededInNoise = needed * Math.sqrt(noise?.inflation ?? 1);
  const byRank = rankSumScore(ranking.centred(from, to), at - from);
  if (byRank >= neededInNoise || cleanJump(values, from, to) === at) return true;
  const gain = byRank > PROPOSED_SCORE ? overlayGain(...sidesOf(values, from, at, to)) : 0;
  const score = Math.max(byRank, Math.sqrt(Math.max(0, 2 * gain)) - DENSITY_HANDICAP);
  if (!noise || score < needed) return score >= needed;
  // Ranks cannot tell a huge step from a clear one, so in correlated noise its size may speak for it.
  const size = Math.abs(medianOf(values.subarray(at, to)) - medianOf(values.subarray(from, at)));
  const bySize = size / (1.25 * noise.deviation * Math.sqrt(1 / (at - from) + 1 / (to - at)));
  return Math.max(score, bySize) >= neededInNoise;
}

/** Drops steps until all that remain hold against their neighbours. */
function prune(values: Float64Array, ranking: Ranking, edges: number[], noise?: Noise): void {
  const sums = runningSums(values);
  const meanOf = (from: number, to: number): number => ((sums[to] ?? 0) - (sums[from] ?? 0)) / (to - from);
  // The smallest goes first, since a large step may fail only because a chance one has cut its level short.
  const weightOf = (step: number): number => {
    const [from = 0, at = 0, to = 0] = edges.slice(step, step + 3);
    const mayStay = isLongEnough(values, [from, at, to]);
    if (mayStay && holds(values, ranking, [from, at, to], noise)) return Number.POSITIVE_INFINITY;
    if (mayStay && step > 0 && isReturn(values, edges.slice(step - 1, step + 3))) return Number.POSITIVE_INFINITY;
    return Math.abs(meanOf(at, to) - meanOf(from, at)) / Math.sqrt(1 / (at - from) + 1 / (to - at));
  };
  const weights = edges.slice(2).map((_, step) => weightOf(step));
  for (let least = Math.min(...weights); Number.isFinite(least); least = Math.min(...weights)) {
    const lightest = weights.indexOf(least);
    edges.splice(lightest + 1, 1);
    weights.splice(lightest, 1);
    for (const step of [lightest - 1, lightest, lightest + 1]) if (step in weights) weights[step] = weightOf(step);
  }
}

function relocate(values: Float64Array, edges: number[]): void {
  for (let step = 1; step < edges.length - 1; step++) {
    const [from = 0, guess = 0, to = 0] = edges.slice(step - 1, step + 2);
    edges[step] = locate(values, from, guess, to).at;
  }
}

/** The edges of a series' levels: 0, the first point of each later level, and the length. */
export function findLevels(values: Float64Array): number[] {
  const ranking = new Ranking(values);
  const edges = propose(values, ranking);
  relocate(values, edges);
  prune(values, ranking, edges);
  relocate(values, edges);
  // Fewer levels leave more correlation in the noise, which may in turn cost more of them.
  for (let count = 0; edges.length > 2 && edges.length !== count; ) {
    count = edges.length;
    prune(values, ranking, edges, noiseAround(values, edges));
  }
  return edges;
}
