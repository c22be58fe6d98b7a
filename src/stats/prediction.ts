// How far from its level one more unchanged run may fall.
import { normalCritical, studentCritical } from './distributions.ts';
import { medianOf } from './summary.ts';

/** The standard deviation of one run on a shared runner, on the log scale. */
export const ASSUMED_NOISE = 0.12;
/** The assumed noise gives way to the measured one run by run, and is gone at this many. */
export const RUNS_FOR_OWN_NOISE = 10;
/** Degrees of freedom added for the assumed noise. Without them, a short history would widen the interval twice. */
export const ASSUMED_FREEDOM = 6;
/** A change this large is never put down to noise, unless three runs, and one in ten, have strayed about as far. */
export const NEARLY_DOUBLE = Math.log(1.8);
/** One run in this many may be an outlier. */
const RUNS_PER_OUTLIER = 32;
/** Noise may reach this many times as far as the runs that show it. */
const HEADROOM = 1.5;

export interface Margins {
  below: number;
  above: number;
}

export interface Past {
  /** On the scale on which noise adds up, and cut where the level changed. */
  stretches: number[][];
  /** How many runs the level being compared with rests on. */
  levelRuns: number;
  /** The smallest difference that the values can show. */
  resolution: number;
}

/**
 * Slow runs stray further than fast ones. So a side's variance is that of the normal curve with the same fourth
 * moment on that side, where this is more than the plain variance.
 */
function varianceTowards(sign: number, residuals: number[], freedom: number): number {
  let squares = 0;
  let fourths = 0;
  for (const residual of residuals) {
    const square = residual * residual;
    squares += square;
    if (residual * sign > 0) fourths += square * square;
  }
  return freedom > 0 ? Math.max(squares / freedom, Math.sqrt((2 * fourths) / 3 / freedom)) : 0;
}

/** Student's prediction interval, for any `alpha`. Each margin is passed with that probability. */
export function noiseMargins(
  { stretches, levelRuns, resolution }: Past,
  assumedNoise: number = ASSUMED_NOISE,
): (alpha: number) => Margins {
  const residuals: number[] = [];
  for (const stretch of stretches) {
    const level = medianOf(stretch);
    for (const value of stretch) residuals.push(value - level);
  }
  const sizes = new Float64Array(residuals.map(Math.abs)).sort().reverse();
  const ceiling = HEADROOM * (sizes[Math.round(sizes.length / RUNS_PER_OUTLIER)] ?? 0);
  const pulledIn = residuals.map((residual) => Math.min(Math.max(residual, -ceiling), ceiling));
  const freedom = residuals.length - stretches.length;
  const [below, above] = [varianceTowards(-1, pulledIn, freedom), varianceTowards(1, pulledIn, freedom)];
  const assumedShare = Math.max(0, (RUNS_FOR_OWN_NOISE - residuals.length) / (RUNS_FOR_OWN_NOISE - 1));
  // The level has an error of its own. A median of three or more runs varies π/2 times as much as their mean.
  const withLevel = 1 + (levelRuns > 2 ? Math.PI / 2 : 1) / levelRuns;
  const widest = Math.max(NEARLY_DOUBLE, HEADROOM * (sizes[Math.max(2, Math.floor(sizes.length / 10))] ?? 0));

  return (alpha) => {
    const assumed = assumedShare * (normalCritical(alpha) * assumedNoise) ** 2;
    const critical = studentCritical(alpha, freedom + ASSUMED_FREEDOM);
    const rounding = (critical * resolution) / 2;
    const marginOf = (variance: number): number => {
      const measured = (1 - assumedShare) * critical ** 2 * variance;
      return Math.min(Math.sqrt(withLevel * Math.max(assumed + measured, rounding ** 2)), widest);
    };
    return { below: marginOf(below), above: marginOf(above) };
  };
}

/** The place of the last digit that any of the values needs: 0.001 for 0.012 and 0.02. */
export function resolutionOf(values: number[]): number {
  let finest = Number.POSITIVE_INFINITY;
  for (const value of values) {
    // Twelve digits leave out what a change of unit adds in binary. Those of a larger value cannot reach further.
    if (value === 0 || Math.abs(value) >= finest * 1e11) continue;
    const [digits = '', exponent] = Math.abs(value).toExponential(11).split('e');
    finest = Math.min(finest, 10 ** (Number(exponent) - (digits.replace(/0+$/, '').length - 2)));
  }
  return Number.isFinite(finest) ? finest : 0;
}
