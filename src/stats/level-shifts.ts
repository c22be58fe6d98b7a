import { median } from 'simple-statistics';
import { ranksOf } from './ranks.ts';

const SHORTEST_STRETCH = 3;
/** A split of pure noise scores this high in about one series of twenty, which only costs a little precision. */
const RANK_SCORE_FOR_A_SHIFT = 3;
/** Ranks cannot give a short stretch a high score. It counts when it lies this many steps clear of the rest. */
const CLEAR_STEPS = 4;

function typicalStep(values: number[]): number {
  return median(values.slice(1).map((value, index) => Math.abs(value - (values[index] ?? value))));
}

function areApart(before: number[], after: number[], gap: number): boolean {
  return Math.min(...after) - Math.max(...before) > gap || Math.min(...before) - Math.max(...after) > gap;
}

/** Where the values split best into two levels, by Pettitt's rank statistic, if they do. */
function bestSplit(values: number[]): number | undefined {
  const { length } = values;
  const ranks = ranksOf(values);
  let best = { at: 0, score: 0 };
  let sum = 0;
  for (let at = 1; at <= length - SHORTEST_STRETCH; at++) {
    sum += (ranks[at - 1] ?? 0) - (length + 1) / 2;
    const score = Math.abs(sum) / Math.sqrt((at * (length - at) * (length + 1)) / 12);
    if (at >= SHORTEST_STRETCH && score > best.score) best = { at, score };
  }
  if (best.score === 0) return undefined;
  const gap = CLEAR_STEPS * typicalStep(values);
  for (let at = length - SHORTEST_STRETCH; at >= SHORTEST_STRETCH; at--) {
    if (areApart(values.slice(0, at), values.slice(at), gap)) return at;
  }
  return best.score >= RANK_SCORE_FOR_A_SHIFT ? relocated(values, best.at) : undefined;
}

/** Ranks ignore how far apart the levels are, and so may miss the place by a few runs. */
function relocated(values: number[], near: number): number {
  const [before, after] = [median(values.slice(0, near)), median(values.slice(near))];
  let best = { at: near, cost: Number.POSITIVE_INFINITY };
  let cost = 0;
  for (const [index, value] of values.slice(0, -SHORTEST_STRETCH).entries()) {
    cost += Math.abs(value - before) - Math.abs(value - after);
    if (index + 1 >= SHORTEST_STRETCH && cost < best.cost) best = { at: index + 1, cost };
  }
  return best.at;
}

/** Cuts a series into stretches that each keep one level. */
export function levelStretches(values: number[]): number[][] {
  const at = bestSplit(values);
  return at === undefined ? [values] : [...levelStretches(values.slice(0, at)), ...levelStretches(values.slice(at))];
}
