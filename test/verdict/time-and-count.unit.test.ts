import { expect, test } from 'vitest';
import { besideTheCount } from '../../src/verdict/time-and-count.ts';

const BENCHMARK = {
  name: 'a',
  state: 'ok',
  notes: [],
  metrics: [{ name: 'latency', unit: 's', better: 'lower', summary: { p50: 1 } }],
};
const finding = ([verdict, low, high]) => ({ verdict, change: { estimate: (low + high) / 2, low, high }, notes: [] });

test.each([
  [['unchanged', 0, 0], ['regressed', 0.08, 0.12], 'time-without-instructions'],
  [['unchanged', 0.04, 0.04], ['regressed', 0.04, 0.08], undefined],
  [['regressed', 0.2, 0.2], ['unchanged', -0.01, 0.01], 'instructions-without-time'],
  [['regressed', 0.002, 0.002], ['unchanged', -0.01, 0.01], 'instructions-before-time'],
  [['regressed', 0.2, 0.2], ['regressed', 0.1, 0.3], undefined],
  [['unchanged', 0, 0], ['inconclusive', -0.2, 0.3], undefined],
])('a count %j beside a time %j gives the remark %s', (count, time, code) => {
  const rows = [{ metric: 'instructions', method: 'counted', ...finding(count) }];
  const [{ notes }] = besideTheCount(rows, BENCHMARK, { judge: () => finding(time) });
  expect(notes.map((note) => note.code)).toEqual(code ? [code] : []);
});
