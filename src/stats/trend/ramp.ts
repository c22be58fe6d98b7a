import { runningSums } from '../summary.ts';

/** Anything quicker is a step. */
export const SHORTEST_RAMP = 10;
const GRID = 16;

/** Flat up to the point `start`, then a straight line to the point `end`, then flat. */
export interface Ramp {
  start: number;
  end: number;
  level: number;
  size: number;
  /** The standard error of `size`, for noise with a deviation of 1. */
  error: number;
  residuals: Float64Array;
}

/** The ramp with the least squared error. There must be more than `SHORTEST_RAMP` values. */
export function fitRamp(values: Float64Array): Ramp {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const centred = values.map((value) => value - mean);
  const sums = runningSums(centred);
  const moments = runningSums(centred.map((value, index) => value * index));
  let best = { start: 0, end: count - 1, explained: -1, size: 0, height: 0, spread: 1 };

  function attempt(start: number, end: number): void {
    const width = end - start;
    if (start < 0 || end >= count || width < SHORTEST_RAMP) return;
    const rising = (moments[end] ?? 0) - (moments[start] ?? 0) - start * ((sums[end] ?? 0) - (sums[start] ?? 0));
    const product = rising / width - (sums[end] ?? 0);
    const height = ((width - 1) / 2 + count - end) / count;
    const spread = ((width - 1) * (2 * width - 1)) / (6 * width) + count - end - count * height * height;
    const explained = (product * product) / spread;
    if (explained > best.explained) best = { start, end, explained, size: product / spread, height, spread };
  }

  let stride = Math.ceil(count / GRID);
  for (let start = 0; start < count; start += stride) {
    for (let end = count - 1; end > start; end -= stride) attempt(start, end);
  }
  while (stride > 0) {
    const last = best;
    for (let early = -stride; early <= stride; early += stride) {
      for (let late = -stride; late <= stride; late += stride) attempt(last.start + early, last.end + late);
    }
    if (best === last) stride >>= 1;
  }
  const { start, end, size, height, spread } = best;
  const level = mean - size * height;
  const share = (index: number): number => Math.min(Math.max((index - start) / (end - start), 0), 1);
  const residuals = values.map((value, index) => value - level - size * share(index));
  return { start, end, level, size, error: 1 / Math.sqrt(spread), residuals };
}
