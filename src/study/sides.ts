import { Checkout } from '../subject/checkout.ts';
import type { RunContext } from '../subject/run-context.ts';
import type { Variant } from '../subject/variant.ts';
import { kindOf } from '../workloads/kinds.ts';
import type { Side } from './side.ts';

export class CheckedOutSide extends Checkout implements Side {
  open: Side['open'] = (benchmark, target) => kindOf(benchmark).open(benchmark, target);
}

/** Owns the checkouts of one run, so that each is set up once, however many questions are asked of it. */
export class Sides {
  readonly #context: RunContext;
  readonly #open = new Set<CheckedOutSide>();

  constructor(context: RunContext) {
    this.#context = context;
  }

  add(variant: Variant): CheckedOutSide {
    const side = new CheckedOutSide(this.#context, variant);
    this.#open.add(side);
    return side;
  }

  /** Puts back those of Pacenote's files that a script removed, and keeps safe all that are there now. */
  async spareOwnFiles(): Promise<void> {
    for (const side of this.#open) await side.spareOwnFiles();
  }

  /** Tears these down and removes them, the last first. */
  async close(sides: CheckedOutSide[] = [...this.#open]): Promise<void> {
    const last = sides.at(-1);
    if (!last) return;
    this.#open.delete(last);
    await last.close().finally(() => this.close(sides.slice(0, -1)));
  }
}

export async function withSides<Result>(context: RunContext, work: (sides: Sides) => Promise<Result>): Promise<Result> {
  const sides = new Sides(context);
  try {
    return await work(sides);
  } finally {
    await sides.close();
  }
}
