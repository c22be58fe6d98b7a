import { CAPACITY_RESOLUTION } from '../../../model/capacity.ts';

const LARGEST_STEP = 2;
/** One bisection brings a step of this size within the resolution. */
const SMALLEST_STEP = 1 + 2 * CAPACITY_RESOLUTION - 0.001;
/** Noise makes a rate fail, and never makes one hold. So the failure that ends a search must come twice. */
const TRIES_AT_THE_LIMIT = 2;

export interface SearchRange {
  lowest: number;
  start: number;
  highest: number;
  /** Whether `start` is an earlier search's answer, so that the steps from it start small. */
  isNear: boolean;
}

/** Finds the highest rate that holds. It also learns from rates that it did not ask for. */
export class Search {
  /** The highest rate that has held. */
  held: number | undefined;
  readonly #range: SearchRange;
  readonly #failures: number[] = [];

  constructor(range: SearchRange) {
    this.#range = range;
  }

  /** The lowest rate above `held` that has failed. */
  get limit(): number | undefined {
    const above = this.#failures.filter((rate) => rate > (this.held ?? 0));
    return above.length > 0 ? Math.min(...above) : undefined;
  }

  add(rate: number, holds: boolean): void {
    if (holds) this.held = Math.max(rate, this.held ?? 0);
    else this.#failures.push(rate);
  }

  /** Whether a rate would only build a long queue. */
  isFarAbove(rate: number): boolean {
    return rate > LARGEST_STEP * (this.limit ?? rate);
  }

  /** The rate to try next. Nothing once the answer is known. */
  next(): number | undefined {
    const { held, limit } = this;
    const { lowest, start, highest } = this.#range;
    if (limit === undefined) {
      if (held === undefined) return this.#within(start);
      return held < highest ? this.#within(held * this.#stepFrom(held)) : undefined;
    }
    if (held === undefined && limit > lowest) return this.#within(limit / this.#stepFrom(limit));
    if (held !== undefined && limit > held * (1 + CAPACITY_RESOLUTION)) return rounded(Math.sqrt(held * limit));
    return this.#failures.filter((rate) => rate === limit).length < TRIES_AT_THE_LIMIT ? limit : undefined;
  }

  /** Near an earlier answer, each step doubles the distance from it. */
  #stepFrom(rate: number): number {
    const { start, isNear } = this.#range;
    return isNear ? Math.min(LARGEST_STEP, Math.max(SMALLEST_STEP, rate / start, start / rate)) : LARGEST_STEP;
  }

  #within(rate: number): number {
    return Math.min(this.#range.highest, Math.max(this.#range.lowest, rounded(rate)));
  }
}

export function rounded(rate: number): number {
  return Number(rate.toPrecision(4));
}
