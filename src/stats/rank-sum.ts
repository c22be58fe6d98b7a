import { normalCritical, normalTail } from './distributions.ts';
import type { Interval } from './interval.ts';
import { memoise } from './memoise.ts';
import { countWithin, Ranking } from './ranks.ts';
import { quantileOfSorted } from './summary.ts';

/** The sizes up to which the exact distribution is used. They are benchstat's, so that the p-values agree. */
const MOST_FOR_EXACT = 50;
const MOST_FOR_EXACT_WITH_TIES = 25;

/** The probability of each total, when `size` of these whole-numbered scores are drawn at random. */
function totalDistribution(scores: number[], size: number): Float64Array {
  const most = scores.reduce((sum, score) => sum + score, 0);
  const ways = Array.from({ length: size + 1 }, () => new Float64Array(most + 1));
  ways[0]?.fill(1, 0, 1);
  let reach = 0;
  for (const score of scores) {
    for (let drawn = size; drawn > 0; drawn--) {
      const [from = [], to = []] = [ways[drawn - 1], ways[drawn]];
      for (let total = 0; total <= reach; total++) to[total + score] = (to[total + score] ?? 0) + (from[total] ?? 0);
    }
    reach += score;
  }
  const counts = ways[size] ?? new Float64Array();
  const all = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => count / all);
}

/** Of Mann and Whitney's U, without ties. */
const untiedDistribution = memoise((first: number, second: number): Float64Array => {
  const ranks = Array.from({ length: first + second }, (_, index) => index + 1);
  return totalDistribution(ranks, first).subarray((first * (first + 1)) / 2);
});

function twoSided(chances: Float64Array, observed: number): number {
  const total = (part: Float64Array): number => part.reduce((sum, chance) => sum + chance, 0);
  return Math.min(1, 2 * Math.min(total(chances.subarray(0, observed + 1)), total(chances.subarray(observed))));
}

/** The two-sided p-value of the Mann–Whitney U test. */
export function rankSumPValue(first: number[], second: number[]): number {
  const meanRank = (first.length + second.length + 1) / 2;
  const ranks = Array.from(new Ranking([...first, ...second]).centred(), (rank) => rank + meanRank);
  const rankSum = ranks.slice(0, first.length).reduce((sum, rank) => sum + rank, 0);
  const u = rankSum - (first.length * (first.length + 1)) / 2;
  const larger = Math.max(first.length, second.length);
  const hasTies = new Set(ranks).size < ranks.length;
  if (!hasTies && larger <= MOST_FOR_EXACT) return twoSided(untiedDistribution(first.length, second.length), u);
  if (larger <= MOST_FOR_EXACT_WITH_TIES) {
    const doubled = ranks.map((rank) => 2 * rank);
    return twoSided(totalDistribution(doubled, first.length), 2 * rankSum);
  }
  const products = first.length * second.length;
  const spread = ranks.reduce((sum, rank) => sum + (rank - meanRank) ** 2, 0);
  const deviation = Math.sqrt((products * spread) / (ranks.length * (ranks.length - 1)));
  return deviation === 0 ? 1 : Math.min(1, 2 * normalTail((Math.abs(u - products / 2) - 0.5) / deviation));
}

function rankSumDepth(first: number, second: number, alpha: number): number {
  if (Math.max(first, second) <= MOST_FOR_EXACT) return countWithin(untiedDistribution(first, second), alpha);
  const deviation = Math.sqrt((first * second * (first + second + 1)) / 12);
  return Math.floor((first * second) / 2 - normalCritical(alpha) * deviation);
}

/** The fewest samples on each side with which the test can reach `alpha`. */
export function fewestForRankSum(alpha: number): number {
  let size = 1;
  while (rankSumDepth(size, size, alpha) < 1) size++;
  return size;
}

/** Moses's interval for the shift from `first` to `second`. Nothing when there are too few samples to reach `alpha`. */
export function shiftInterval(first: number[], second: number[], alpha: number): Interval | undefined {
  const depth = rankSumDepth(first.length, second.length, alpha);
  if (depth < 1) return undefined;
  const shifts = Float64Array.from(second.flatMap((after) => first.map((before) => after - before))).sort();
  return { estimate: quantileOfSorted(shifts, 0.5), low: shifts[depth - 1] ?? 0, high: shifts.at(-depth) ?? 0 };
}
