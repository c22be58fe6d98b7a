const GROWTH = 1.4;
/** The share of the error rate that early looks may spend between them. */
const EARLY_SHARE = 0.5;

/**
 * When to judge a growing sample. This is alpha spending (Lan and DeMets): each look uses up part of the error rate,
 * and the last gets all that is left, so looking repeatedly adds no false alarms.
 */
export class Looks {
  /** The number of blocks at which the next look is due. */
  next: number;
  /** The share of the error rate for a verdict that is given when sampling has ended. */
  remainingShare = 1;
  #taken = 0;

  /** Without a `first`, there is no early look. */
  constructor(first: number = Number.POSITIVE_INFINITY) {
    this.next = first;
  }

  /** Gives the share of the error rate for a look, if one is due. */
  take(blocks: number): number | undefined {
    if (blocks < this.next) return undefined;
    // These weights add up to 1 over any number of looks.
    const share = (EARLY_SHARE * 4) / ((this.#taken + 4) * (this.#taken + 5));
    this.#taken++;
    this.remainingShare -= share;
    this.next = Math.ceil(blocks * GROWTH);
    return share;
  }
}
