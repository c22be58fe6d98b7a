import { expect, test } from 'vitest';
import { blockOrder } from '../../src/study/block-order.ts';

function countsOf(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

test.each([2, 3, 4, 5, 8])('%d variants stand in each position, and after each other, equally often', (count) => {
  const names = [...'abcdefgh'].slice(0, count);
  const blocks = Array.from(
    { length: 6 * count },
    blockOrder(names, { seed: 'seed', balancedBlocks: Number.POSITIVE_INFINITY }),
  );
  const positions = countsOf(blocks.flatMap((order) => order.map((name, position) => name + position)));
  expect([positions.size, new Set(positions.values())]).toEqual([count * count, new Set([6])]);
  const neighbours = countsOf(
    blocks.flatMap((order) => order.slice(1).map((name, position) => order[position] + name)),
  );
  expect([neighbours.size, new Set(neighbours.values())]).toEqual([count * (count - 1), new Set([6])]);
});
