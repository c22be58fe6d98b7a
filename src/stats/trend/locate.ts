import { memoise } from '../memoise.ts';
import { quantileOfSorted, runningSums } from '../summary.ts';
import { finestFor, logDensityOf, tightness } from './density.ts';
import { aligned, type Sides } from './shift.ts';

/** The points on each side of a step that tell its size and the shape of the noise. */
const NEARBY = 100;
const FARTHEST_MOVE = 30;
/** The chance, on each side, that the step lies outside its range. */
const RANGE_TAIL = 0.025;
const ANCHORS = [0.2, 0.5, 0.8];

/** Each is the index of the first point at the new level. */
export interface Location {
  at: number;
  earliest: number;
  latest: number;
}

export function sidesOf(values: Float64Array, from: number, at: number, to: number): Sides {
  return [values.slice(Math.max(from, at - NEARBY), at).sort(), values.slice(at, Math.min(to, at + NEARBY)).sort()];
}

/** Lays one side over the other, by the quantile that matches their modes best. */
function overlay([earlier, later]: Sides): { size: number; noise: Float64Array } {
  const sizes = ANCHORS.map((share) => quantileOfSorted(later, share) - quantileOfSorted(earlier, share));
  const finest = finestFor(sizes[1] || Math.max(...sizes.map(Math.abs)));
  const trials = sizes.map((size) => {
    const noise = aligned(earlier, later, size);
    return { size, noise, fit: tightness(noise, finest) };
  });
  return trials.reduce((best, trial) => (trial.fit > best.fit ? trial : best));
}

/** The log of how much likelier the two sides are as one shape at two levels than as one level. */
export function overlayGain(sides: Sides): number {
  const { size, noise } = overlay(sides);
  if (size === 0) return 0;
  return tightness(noise, finestFor(size)) - tightness(aligned(...sides, 0), finestFor(size));
}

/** Weighs each place for the step near `guess` by the series' own noise, with whatever tails and modes it has. */
function locate(values: Float64Array, from: number, guess: number, to: number): Location {
  const { size, noise } = overlay(sidesOf(values, from, guess, to));
  if (size === 0) return { at: guess, earliest: guess, latest: guess };
  const logDensity = logDensityOf(noise, finestFor(size) / 4);
  const first = Math.max(from + 1, guess - FARTHEST_MOVE);
  const fits = new Float64Array(Math.min(to - 1, guess + FARTHEST_MOVE) - first + 1);
  let best = 0;
  for (let place = 1; place < fits.length; place++) {
    const value = values[first + place - 1] ?? 0;
    const fit = (fits[place - 1] ?? 0) + logDensity(value) - logDensity(value - size);
    fits[place] = fit;
    best = Math.max(best, fit);
  }
  const sums = runningSums(fits.map((fit) => Math.exp(fit - best)));
  const total = sums.at(-1) ?? 0;
  const quantile = (share: number): number => first - 1 + sums.findIndex((sum) => sum >= share * total);
  return { at: quantile(0.5), earliest: quantile(RANGE_TAIL), latest: quantile(1 - RANGE_TAIL) };
}

export type Locator = (from: number, guess: number, to: number) => Location;

/** `locate` for one series. It remembers its answers, since a step that stays is located again in every pass. */
export function locatorOf(values: Float64Array): Locator {
  return memoise((from, guess, to) => locate(values, from, guess, to));
}
