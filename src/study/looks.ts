const GROWTH = 1.4;

/** How the early looks spend the error rate. */
export interface Spending {
  /** The share that they may spend between them. */
  share: number;
  /** After this many looks, half of that is spent. */
  halfAfter: number;
}

/** Most is kept for the end of the budget, which many a gate reaches. */
const SPARING: Spending = { share: 0.5, halfAfter: 4 };
/** For gates of which nearly all are answered at an early look, as those of a suite's cases are. */
export const EAGER: Spending = { share: 0.8, halfAfter: 2 };
/** For costly launches, where all but the first look are rare. */
export const AT_ONCE: Spending = { share: 0.75, halfAfter: 0.5 };

/**
 * When to judge a growing sample. This is alpha spending (Lan and DeMets): each look uses up part of the error rate,
 * and the last gets all that is left, so looking repeatedly adds no false alarms.
 */
export class Looks {
  /** The number of blocks at which the next look is due. */
  next: number;
  /** The share of the error rate for a verdict that is given when sampling has ended. */
  remainingShare = 1;
  readonly #spending: Spending;
  #taken = 0;

  /** Without a `first`, there is no early look. */
  constructor(first: number = Number.POSITIVE_INFINITY, spending: Spending = SPARING) {
    this.next = first;
    this.#spending = spending;
  }

  /** Gives the share of the error rate for a look, if one is due. */
  take(blocks: number): number | undefined {
    if (blocks < this.next) return undefined;
    // These weights add up to 1 over any number of looks.
    const { share: whole, halfAfter } = this.#spending;
    const share = (whole * halfAfter) / ((this.#taken + halfAfter) * (this.#taken + halfAfter + 1));
    this.#taken++;
    this.remainingShare -= share;
    this.next = Math.ceil(blocks * GROWTH);
    return share;
  }
}
