import { expect, test } from 'vitest';
import { findCommit, mergedLines } from '../../../src/report/dashboard/browser/commits.ts';
import { machineNames } from '../../../src/report/dashboard/machine-names.ts';
import { unpack } from '../../../src/report/dashboard/packing.ts';
import { pageTimeline } from '../../../src/report/dashboard/page-timeline.ts';

const pointsOf = (entries) => Object.entries(entries).map(([key, day]) => ({ key, date: `${day}T12:00:00.000Z` }));

test('the last, short interval of a counter makes no spike, and loses no count', () => {
  const series = [{ name: 'tokens_total', type: 'counter', values: [0, 100, 200, 300, 321] }];
  const rates = unpack(pageTimeline({ times: [0, 1, 2, 3, 3.01], series }).series[0].values);
  expect(rates.map((rate) => rate && Math.round(rate))).toEqual([null, 100, 100, 120, 120]);
});

test('a testbed gets the shortest name that tells it from the others', () => {
  const names = machineNames([
    { id: 'a', cpu: 'Intel(R) Xeon(R) Platinum 8370C CPU @ 2.80GHz', cores: 4 },
    { id: 'b', cpu: 'AMD EPYC 7763 64-Core Processor', cores: 2 },
    { id: 'c', label: 'hosted', cpu: 'M1' },
    { id: 'd', label: 'hosted', cpu: 'M2' },
    { id: 'e' },
    { id: 'f' },
  ]);
  expect([...names.values()]).toEqual([
    'Intel Xeon Platinum 8370C, 4 cores',
    'AMD EPYC 7763, 2 cores',
    'hosted, M1',
    'hosted, M2',
    'unknown hardware (e)',
    'unknown hardware (f)',
  ]);
});

test('a link names a commit by a hash that fits only one, or by a date', () => {
  const points = pointsOf({ abcd12: '2025-01-30', abcd34: '2025-02-01', ffff00: '2025-02-20' });
  const found = [['ABCD3'], ['2025-01-31'], ['2025-02'], ['2025-02', 'first']].map(
    ([name, end]) => findCommit(points, name, end).index,
  );
  expect(found).toEqual([1, 0, 2, 1]);
  expect(findCommit(points, 'abcd').problem).toContain('Several commits begin with "abcd"');
  expect(findCommit(points, 'fff').problem).toContain('at least four characters');
  expect(findCommit(points, '2024-12').problem).toContain('on 2024-12 or earlier');
});

test('two suites share their commits, and a child stays after a parent with a later date', () => {
  const lines = [
    pointsOf({ a: '2025-01-01', parent: '2025-01-05', child: '2025-01-04' }),
    pointsOf({ a: '2025-01-01', b: '2025-01-02' }),
  ];
  expect(mergedLines(lines).map(({ key }) => key)).toEqual(['a', 'b', 'parent', 'child']);
});
