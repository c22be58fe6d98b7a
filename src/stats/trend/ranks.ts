import { meanSquare } from '../summary.ts';

/** Ranks any stretch of one series, which it sorts only once. */
export class Ranking {
  readonly #values: Float64Array;
  readonly #order: Uint32Array;

  constructor(values: Float64Array) {
    this.#values = values;
    this.#order = new Uint32Array(values.length).map((_, index) => index);
    this.#order.sort((a, b) => (values[a] ?? 0) - (values[b] ?? 0));
  }

  /** The ranks of `from` up to `to`, less their mean. Ties share a rank. */
  centred(from: number, to: number): Float64Array {
    const order = new Uint32Array(to - from);
    let filled = 0;
    for (let place = 0; place < this.#order.length; place++) {
      const index = this.#order[place] ?? 0;
      if (index >= from && index < to) order[filled++] = index;
    }
    const ranks = new Float64Array(order.length);
    for (let first = 0, end = 1; first < order.length; first = end++) {
      const value = this.#values[order[first] ?? 0];
      while (end < order.length && this.#values[order[end] ?? 0] === value) end++;
      for (let tied = first; tied < end; tied++) ranks[(order[tied] ?? 0) - from] = (first + end - order.length) / 2;
    }
    return ranks;
  }
}

/** The normal score whose tail has this log probability. Within 0.1 from a score of 2.5 up. */
function scoreOfTail(logTail: number): number {
  const square = -2 * logTail;
  return square < 8 ? 0 : Math.sqrt(square - Math.log(2 * Math.PI * square));
}

/** Mann-Whitney's test of the first `split` centred ranks against the rest, as a normal score. */
export function rankSumScore(ranks: Float64Array, split: number): number {
  const count = ranks.length;
  const fewer = Math.min(split, count - split);
  let sum = 0;
  for (let index = 0; index < split; index++) sum += ranks[index] ?? 0;
  const normal = Math.abs(sum) / Math.sqrt((meanSquare(ranks) * split * (count - split)) / (count - 1)) || 0;
  // The normal curve badly understates a few points that top all the others. Counting the orders that
  // are as extreme does not: there are at most `spare ** fewer / fewer!` rank sets, in `fewer!` orders.
  const inversions = (split * (count - split)) / 2 - Math.abs(sum);
  const spare = inversions + (fewer * (fewer + 1)) / 2;
  let logBound = 0;
  let logExtreme = 0;
  for (let index = 0; index < fewer; index++) {
    logBound += Math.log(spare / ((index + 1) * (count - index)));
    logExtreme += Math.log((index + 1) / (count - index));
  }
  // Each inversion can at most double the number of rank sets.
  return Math.max(normal, scoreOfTail(Math.min(logBound, logExtreme + inversions * Math.LN2)));
}
