/** Fewer pairs give no verdict: two or three agree too often by chance. */
export const FEWEST_PAIRS = 4;
/** Where Pacenote chooses the count. With several gates, the fifth block narrows the interval by a third. */
export const FEWEST_CHOSEN_BLOCKS = 5;
const LOOK_GROWTH = 1.4;
/** The share of the error rate that early looks may spend between them. */
const EARLY_SHARE = 0.5;

export interface SamplingPlan {
  /** A count that the user set. It is kept, and looked at only once. */
  blocks?: number;
  /** Ends the sampling, with or without a count. */
  seconds?: number;
  /** The count at which to look for a verdict first. Absent when sampling must not stop early. */
  firstLook?: number;
}

/**
 * Decides when to stop. This is a group-sequential test with alpha spending (Lan and DeMets): each look uses up
 * part of the error rate, and the last gets all that is left, so looking repeatedly adds no false alarms.
 */
export class Sampling {
  readonly #plan: SamplingPlan;
  #looks = 0;
  #nextLook: number;
  #spent = 0;
  #settledShare: number | undefined;

  constructor(plan: SamplingPlan) {
    this.#plan = plan;
    this.#nextLook = plan.firstLook ?? Number.POSITIVE_INFINITY;
  }

  /** The share of the error rate at which the verdict is to be given, if sampling ended now. */
  get share(): number {
    return this.#settledShare ?? 1 - this.#spent;
  }

  /** Call after each block. `isSettled` says whether every verdict is clear at a share of the error rate. */
  isDone(blocks: number, seconds: number, isSettled: (share: number) => boolean): boolean {
    if (blocks >= (this.#plan.blocks ?? Number.POSITIVE_INFINITY)) return true;
    if (blocks >= FEWEST_CHOSEN_BLOCKS && seconds >= (this.#plan.seconds ?? Number.POSITIVE_INFINITY)) return true;
    if (blocks < this.#nextLook) return false;
    // These weights add up to 1 over any number of looks.
    const share = (EARLY_SHARE * 4) / ((this.#looks + 4) * (this.#looks + 5));
    this.#looks++;
    this.#spent += share;
    this.#nextLook = Math.ceil(blocks * LOOK_GROWTH);
    if (isSettled(share)) this.#settledShare = share;
    return this.#settledShare !== undefined;
  }

  /** The least and the most time that the whole sampling will take. */
  estimate(secondsPerBlock: number): [least: number, most: number] {
    const { blocks = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY, firstLook = blocks } = this.#plan;
    const most = Math.min(blocks * secondsPerBlock, Math.max(seconds, FEWEST_CHOSEN_BLOCKS * secondsPerBlock));
    return [Math.min(firstLook * secondsPerBlock, most), most];
  }
}

/** Commands are cheap, so their first check waits until there are enough pairs for a rank test to decide. */
export const FIRST_LOOK = { commands: 16, launches: 8 } as const;
