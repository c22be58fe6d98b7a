import { meanSquare, medianOf } from '../summary.ts';
import { finestFor, tightness } from './density.ts';
import { locate, sidesOf } from './locate.ts';
import { inflationOf, noiseAround } from './noise.ts';
import { fitRamp, SHORTEST_RAMP } from './ramp.ts';
import { INTERVAL_SCORE, type Shift, shiftBetween } from './shift.ts';
import { findLevels } from './steps.ts';

/** What a ramp must explain beyond one step, twice that if it is short, and what each further step must explain. In noise variances. */
const RAMP_COST = 5;
const STEP_COST = 12;
/** What a ramp must explain besides, where no step was found at all. */
const SLOPE_COST = 25;

/** A step or a slow drift. In a step, `start` and `end` are neighbours. */
export interface Move extends Shift {
  kind: 'step' | 'drift';
  /** The last point at the old level, and the first at the new one. */
  start: number;
  end: number;
  /** The same, as far apart as the noise leaves possible. */
  surelyBefore: number;
  surelyAfter: number;
}

interface Drift {
  move: Move;
  /** It replaces the steps at `edges[first]` to `edges[last]`. With `last` before `first`, it lies in one level. */
  first: number;
  last: number;
  gain: number;
}

type Cleaned = ReturnType<typeof noiseAround>;

function asDrift(
  values: Float64Array,
  noise: Cleaned,
  edges: number[],
  first: number,
  last: number,
): Drift | undefined {
  const [from = 0, to = 0] = [edges[first - 1], edges[last + 1]];
  if (to - from <= SHORTEST_RAMP + 1) return undefined;
  const { start, end, level, size, error, residuals } = fitRamp(noise.cleaned.subarray(from, to));
  const [asRamp, asSteps] = [meanSquare(residuals), meanSquare(noise.residuals.subarray(from, to))];
  // What the worse model misses would pass for correlation, and excuse it.
  const correlated = asRamp < asSteps ? inflationOf(residuals, 3) : inflationOf(noise.residuals.subarray(from, to), 1);
  const negligible = (size * 1e-4) ** 2;
  const inflation = asRamp < negligible ? 1 : correlated;
  const variance = Math.max(Math.min(asRamp, asSteps) * inflation, negligible);
  const bySquares = ((asSteps - asRamp) * (to - from)) / variance;
  const pulledIn = values.slice(from, to).map((value, index) => value - (noise.cleaned[from + index] ?? 0));
  const fit = (left: Float64Array): number =>
    tightness(left.map((residual, index) => residual + (pulledIn[index] ?? 0)).sort(), finestFor(size));
  const byDensity = (2 * (fit(residuals) - fit(noise.residuals.subarray(from, to)))) / inflation;
  // Squares judge well in bell-shaped noise, and the density in noise with modes, where it must not be outvoted.
  const gain =
    Math.min((bySquares + byDensity) / 2, byDensity + RAMP_COST) +
    (last < first ? -SLOPE_COST : STEP_COST * (last - first)) -
    RAMP_COST * (end - start < 2 * SHORTEST_RAMP ? 2 : 1);
  if (!(gain > 0) || end - start === SHORTEST_RAMP) return undefined;
  // Choosing the two ends adds to the error of the size.
  const reach = 1.25 * INTERVAL_SCORE * error * Math.sqrt(variance);
  if (reach >= Math.abs(size)) return undefined;
  const span = { start: from + start, end: from + end, surelyBefore: from + start, surelyAfter: from + end };
  return { move: { kind: 'drift', ...span, level, size, low: size - reach, high: size + reach }, first, last, gain };
}

/** A drift is first cut into stairs. This finds the flights that a ramp explains better. */
function findDrifts(values: Float64Array, edges: number[], noise: Cleaned): Drift[] {
  const levels = edges.slice(1).map((to, level) => medianOf(values.subarray(edges[level], to)));
  const rises = (step: number): boolean => (levels[step] ?? 0) > (levels[step - 1] ?? 0);
  const candidates: Drift[] = [];
  for (let first = 1; first < levels.length; first++) {
    for (let last = first; last < levels.length && rises(last) === rises(first); last++) {
      const drift = asDrift(values, noise, edges, first, last);
      if (drift) candidates.push(drift);
    }
  }
  const chosen: Drift[] = [];
  for (const drift of candidates.sort((a, b) => b.gain - a.gain)) {
    if (chosen.every(({ first, last }) => drift.last < first || drift.first > last)) chosen.push(drift);
  }
  // A steady slope looks like correlated noise to the search for steps, which may leave it as one level.
  for (let level = 0; level < levels.length && noise.inflation > 1; level++) {
    const isFree = chosen.every(({ first, last }) => level < first - 1 || level > last);
    const drift = isFree && asDrift(values, noise, edges, level + 1, level);
    if (drift) chosen.push(drift);
  }
  return chosen;
}

function stepAt(values: Float64Array, [from = 0, at = 0, to = 0]: number[], inflation: number): Move {
  const { earliest, latest } = locate(values, from, at, to);
  return {
    kind: 'step',
    start: at - 1,
    end: at,
    surelyBefore: Math.min(earliest, at) - 1,
    surelyAfter: Math.max(latest, at),
    ...shiftBetween(...sidesOf(values, from, at, to), inflation),
  };
}

/** Every step and drift that the noise cannot explain, however small, oldest first. */
export function findMoves(values: Float64Array): Move[] {
  const edges = findLevels(values);
  const noise = noiseAround(values, edges);
  const drifts = findDrifts(values, edges, noise);
  const moves = drifts.map(({ move }) => move);
  for (let step = 1; step < edges.length - 1; step++) {
    if (drifts.some(({ first, last }) => step >= first && step <= last)) continue;
    moves.push(stepAt(values, edges.slice(step - 1, step + 2), noise.inflation));
  }
  return moves.sort((a, b) => a.end - b.end);
}
