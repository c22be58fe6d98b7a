import { expect, test } from 'vitest';
import { changedCalls } from '../../src/report/calls.ts';
import { listingLines } from '../../src/report/phrases.ts';
import { compareCalls, explainSlowdown } from '../../src/verdict/calls.ts';

const CALL = 'SELECT id, sku, count(*) FROM items WHERE order_id = $1';

/** Times are in milliseconds. A request takes 1 ms beside its calls. */
function passOf([count, time, misses = 0]) {
  const calls = new Map(count > 0 ? [[CALL, { count, seconds: time / 1000, misses }]] : []);
  return { seconds: (1 + time) / 1000, services: new Map([['db', calls]]) };
}

const pairsOf = (base, ...heads) => heads.map((head) => ({ base: passOf(base), head: passOf(head) }));

function lineOf(pairs, hasRegressed = true) {
  const calls = compareCalls(pairs, hasRegressed).map((group) => ({ benchmark: 'a', per: 'request', ...group }));
  return listingLines(changedCalls({ calls }))[1]?.replace('  SELECT … FROM items WHERE order_id = $1 to db: ', '');
}

test.each([
  [[1, 2], [21, 40], '1 → 21 calls a request, +38 ms'],
  [[0, 0], [1, 1, 1], '0 → 1 calls a request, +1 ms, and each is a miss'],
  [[2, 1], [2, 9], '500 µs → 4.50 ms a call, +8 ms a request'],
  [[1, 1], [1, 1, 0.5], '0 → 0.5 misses a request'],
  [[1, 1], [1.1, 1.9], undefined],
  [[1, 0.01], [1, 0.05], undefined],
])('from %j to %j reads %j', (base, head, line) => {
  expect(lineOf(pairsOf(base, head, head, head))).toBe(line);
});

test('a time is named only beside a regression, and only if every pair shows it', () => {
  expect(lineOf(pairsOf([1, 1], [1, 9], [1, 9], [1, 9]), false)).toBeUndefined();
  expect(lineOf(pairsOf([1, 1], [1, 9], [1, 1], [1, 9]))).toBeUndefined();
});

test('calls explain a slowdown only if they hold half of it', () => {
  const pairs = pairsOf([1, 1], [3, 3]);
  expect(explainSlowdown(compareCalls(pairs, true), pairs, 0)).toBe(true);
  pairs[0].head.seconds = 0.01;
  expect(explainSlowdown(compareCalls(pairs, true), pairs, 0)).toBe(false);
  // Most of that pass was the relay's own time, if the timed rounds found only 3 ms more work.
  expect(explainSlowdown(compareCalls(pairs, true), pairs, 0.003)).toBe(true);
  expect(explainSlowdown(compareCalls(pairs, true), pairs, 0.008)).toBe(false);
});
