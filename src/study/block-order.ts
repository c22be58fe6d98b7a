import { randomLcg } from 'd3-random';
import { shortHash } from '../system/hash.ts';

/**
 * For a gate. Independent orders are what makes the rank test hold on any noise, so only the first few are balanced:
 * among four pairs, one side would go first in all of them every eighth time, and whatever comes of going first would
 * look like a sure change.
 */
export const BALANCED_PAIRS = 8;

export interface Schedule {
  /** Of the order in which the sides run. */
  seed: string;
  /** For how many blocks that order is balanced. After them it is drawn anew for each. */
  balancedBlocks: number;
}

function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other] as Item, order[last] as Item];
  }
  return order;
}

/** A Williams design: over its rows, each item stands in each position, and directly after each other one, equally often. */
function balancedOrders<Item>(items: readonly Item[]): Item[][] {
  const { length } = items;
  const offsetAt = (position: number): number => (position % 2 === 1 ? (position + 1) / 2 : length - position / 2);
  const rows = items.map((_, row) => items.map((_, position) => items[(row + offsetAt(position)) % length] as Item));
  return length % 2 === 0 ? rows : rows.flatMap((row) => [row, row.toReversed()]);
}

/** Gives a function that says in which order the items run in the next block. */
export function blockOrder<Item>(
  items: readonly Item[],
  schedule: Schedule | undefined,
  ...purpose: string[]
): () => Item[] {
  const { seed, balancedBlocks = 0 } = schedule ?? {};
  const random = randomLcg(Number.parseInt(shortHash([seed, ...purpose]).slice(0, 8), 16));
  let planned: Item[][] = [];
  let blocks = 0;
  return () => {
    if (planned.length === 0 && blocks < balancedBlocks) planned = balancedOrders(shuffled(items, random));
    blocks++;
    return planned.shift() ?? shuffled(items, random);
  };
}
