import { median } from 'simple-statistics';
import { normalCritical, studentCritical } from './distributions.ts';

/** Below this many runs, their spread says too little, and `ASSUMED_NOISE` stands in. */
export const FEWEST_RUNS_FOR_NOISE = 5;
/** The standard deviation of one run on a shared runner, on the log scale. */
export const ASSUMED_NOISE = 0.12;
/** However many series are compared, doubt about the noise alone never hides a doubling. */
const NEARLY_DOUBLE = Math.log(1.8);
/** A margin is never held below this many times what the runs have shown. */
const SAFE_MULTIPLE = 3;
/** One run in this many may be an outlier without widening the interval much. */
const RUNS_PER_OUTLIER = 32;

/** How far from the level one more unchanged run may fall. */
export interface Margins {
  below: number;
  above: number;
  assumed: boolean;
}

/** A median of three or more runs varies π/2 times as much as their mean. */
function levelVariance(runs: number): number {
  return (runs > 2 ? Math.PI / 2 : 1) / runs;
}

function descending(values: number[]): number[] {
  return values.toSorted((a, b) => b - a);
}

function assumedMargins(residuals: number[], levelRuns: number, tail: number): Margins {
  const assumed = normalCritical(tail) * ASSUMED_NOISE * Math.sqrt(1 + 1 / levelRuns);
  const margin = Math.max(Math.min(assumed, NEARLY_DOUBLE), SAFE_MULTIPLE * median(residuals.map(Math.abs)));
  return { below: margin, above: margin, assumed: true };
}

/** Student's prediction interval, from a winsorised standard deviation. */
function bulkMargin(residuals: number[], levels: number, levelRuns: number, tail: number): number {
  const sizes = descending(residuals.map(Math.abs));
  const cap = 2 * (sizes[Math.ceil(sizes.length / RUNS_PER_OUTLIER)] ?? 0);
  const freedom = sizes.length - levels;
  const deviation = Math.sqrt(sizes.reduce((sum, size) => sum + Math.min(size, cap) ** 2, 0) / freedom);
  return studentCritical(tail, freedom) * deviation * Math.sqrt(1 + levelVariance(levelRuns));
}

/**
 * Skew and a second mode reach further than a standard deviation tells. So each side also gets the margin of a
 * normal distribution that passes through that side's second most extreme run, at Blom's plotting position.
 */
function tailMargin(runnerUp: number, runs: number, levelRuns: number, tail: number): number {
  const deviation = runnerUp / normalCritical((2 - 3 / 8) / (runs + 1 / 4));
  return normalCritical(tail) * deviation * Math.sqrt(1 + 1 / levelRuns);
}

/**
 * `stretches` are logarithms, cut where the level shifted. The level being compared with rests on `levelRuns` runs.
 * Each margin is passed with probability `tail`.
 */
export function noiseMargins(stretches: number[][], levelRuns: number, tail: number): Margins {
  const residuals = stretches.flatMap((stretch) => {
    const level = median(stretch);
    return stretch.map((value) => value - level);
  });
  if (residuals.length < FEWEST_RUNS_FOR_NOISE) return assumedMargins(residuals, levelRuns, tail);
  const sorted = descending(residuals);
  const [highest, lowest] = [sorted[1] ?? 0, -(sorted.at(-2) ?? 0)];
  const furthest = Math.max(highest, lowest);
  const bulk = bulkMargin(residuals, stretches.length, levelRuns, tail);
  const marginFrom = (runnerUp: number): number => {
    // A level that rests on one or two runs may itself lie in either tail.
    const reach = tailMargin(levelRuns > 2 ? runnerUp : furthest, residuals.length, levelRuns, tail);
    return Math.min(Math.max(bulk, reach), Math.max(NEARLY_DOUBLE, SAFE_MULTIPLE * furthest));
  };
  return { below: marginFrom(lowest), above: marginFrom(highest), assumed: false };
}
