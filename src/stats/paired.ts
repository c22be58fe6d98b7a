import { mean, sampleStandardDeviation } from 'simple-statistics';
import { normalCritical, studentCritical } from './distributions.ts';
import type { Interval } from './interval.ts';
import { countWithin } from './ranks.ts';

/** Past this many pairs the normal approximation is used, which errs on the safe side in the far tail. */
const MOST_PAIRS_FOR_EXACT = 100;

/** How far apart two modes of noise may lie, on the log scale, for each pair that is lacking to rule them out. */
const MODE_GAP = Math.log(4 / 3);

const nullDistributions = new Map<number, Float64Array>();

/** The probability of each sum of positive ranks, when every sign is a coin toss. */
function signedRankDistribution(pairs: number): Float64Array {
  let chances = nullDistributions.get(pairs);
  if (chances) return chances;
  chances = new Float64Array((pairs * (pairs + 1)) / 2 + 1);
  chances[0] = 1;
  for (let rank = 1; rank <= pairs; rank++) {
    for (let sum = (rank * (rank + 1)) / 2; sum >= 0; sum--)
      chances[sum] = ((chances[sum] ?? 0) + (chances[sum - rank] ?? 0)) / 2;
  }
  nullDistributions.set(pairs, chances);
  return chances;
}

function signedRankDepth(pairs: number, alpha: number): number {
  if (pairs <= MOST_PAIRS_FOR_EXACT) return countWithin(signedRankDistribution(pairs), alpha);
  const deviation = Math.sqrt((pairs * (pairs + 1) * (2 * pairs + 1)) / 24);
  return Math.floor((pairs * (pairs + 1)) / 4 - normalCritical(alpha) * deviation);
}

/** The `rank`th smallest mean of two of the values, found by bisection without listing them all. */
function walshAverage(sorted: Float64Array, rank: number): number {
  let low = 2 * (sorted[0] ?? 0);
  let high = 2 * (sorted.at(-1) ?? 0);
  while (low < high) {
    const middle = low + (high - low) / 2 < high ? low + (high - low) / 2 : low;
    let [count, justBelow, justAbove] = [0, low, high];
    for (let first = 0, second = sorted.length - 1; first <= second; ) {
      const sum = (sorted[first] ?? 0) + (sorted[second] ?? 0);
      if (sum > middle) {
        justAbove = Math.min(justAbove, sum);
        second--;
      } else {
        justBelow = Math.max(justBelow, sum);
        count += second - first + 1;
        first++;
      }
    }
    if (count >= rank) high = justBelow;
    else low = justAbove;
  }
  return low / 2;
}

/**
 * In noise with two modes, one pair in four may have the head in the slow one and the base in the fast one. Pairs
 * that all do so agree closely on a change that is none. With this many, that has a chance of at most `alpha`.
 */
function pairsForModes(alpha: number): number {
  return Math.ceil(Math.log(alpha) / Math.log(1 / 4));
}

/**
 * The smallest change that so few pairs can tell from a second mode, on the log scale. 0 once there are enough.
 * `seenGap` is how far apart the modes of this machine seem to be.
 */
export function smallestProvable(pairs: number, alpha: number, seenGap = 0): number {
  const lacking = pairsForModes(alpha) - pairs;
  return lacking > 0 ? Math.max(MODE_GAP * lacking, seenGap) : 0;
}

/** Stretches an interval to zero when its change could be such a mode. */
export function allowingForModes(interval: Interval, pairs: number, alpha: number, seenGap = 0): Interval {
  const { estimate, low, high } = interval;
  const mayBeMode = Math.abs(estimate) < smallestProvable(pairs, alpha, seenGap);
  return mayBeMode ? { estimate, low: Math.min(low, 0), high: Math.max(high, 0) } : interval;
}

export function studentInterval(differences: number[], alpha: number): Interval {
  const estimate = mean(differences);
  const margin =
    (studentCritical(alpha, differences.length - 1) * sampleStandardDeviation(differences)) /
    Math.sqrt(differences.length);
  return { estimate, low: estimate - margin, high: estimate + margin };
}

/**
 * The Hodges–Lehmann estimate with Wilcoxon's signed-rank interval, once there are enough pairs for that interval
 * to leave out the most extreme one. Student's paired t before that, since ranks cannot decide on a handful.
 */
export function pairedInterval(differences: number[], alpha: number): Interval {
  const pairs = differences.length;
  const depth = signedRankDepth(pairs, alpha);
  if (depth <= pairs) return studentInterval(differences, alpha);
  const sorted = Float64Array.from(differences).sort();
  const averages = (pairs * (pairs + 1)) / 2;
  const at = (rank: number): number => walshAverage(sorted, rank);
  const estimate = (at(Math.floor((averages + 1) / 2)) + at(Math.ceil((averages + 1) / 2))) / 2;
  return { estimate, low: at(depth), high: at(averages + 1 - depth) };
}

/** The standard error that an interval from `pairedInterval` stands for, whatever its `alpha`. */
export function standardErrorOf({ low, high }: Interval, pairs: number, alpha: number): number {
  return (high - low) / 2 / studentCritical(alpha, pairs - 1);
}

/** How many pairs would shrink an interval's `margin` to `wanted`. */
export function pairsNeeded(pairs: number, margin: number, wanted: number, alpha: number): number {
  const reachWith = (count: number): number => studentCritical(alpha, count - 1) / Math.sqrt(count);
  let needed = Math.max(pairs + 1, pairsForModes(alpha));
  while (needed < 1e9 && (margin * reachWith(needed)) / reachWith(pairs) > wanted) needed = Math.ceil(needed * 1.1);
  return needed;
}
