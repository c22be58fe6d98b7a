import type { Range } from './elf.ts';

/** The index of the first of these sorted items whose address is at least `address`, or their number. */
export function firstFrom<Item>(items: Item[], address: number, addressOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (addressOf(items[middle] as Item) < address) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the first of these sorted, separate ranges that ends after `address`. */
export function firstAfter(ranges: Range[], address: number): number {
  return firstFrom(ranges, address + 1, ({ end }) => end);
}

export function rangeAt<Item extends Range>(ranges: Item[], address: number): Item | undefined {
  const range = ranges[firstAfter(ranges, address)];
  return range && range.start <= address ? range : undefined;
}

export function inOrder<Item extends Range>(ranges: Item[]): Item[] {
  return ranges.toSorted((a, b) => a.start - b.start);
}
