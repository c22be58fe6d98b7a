import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatValue } from '../../../src/model/format.ts';
import { findCommit, findNearest, mergedLines } from '../../../src/report/dashboard/browser/commits.ts';
import { filterOf } from '../../../src/report/dashboard/browser/filter.ts';
import { machineNames } from '../../../src/report/dashboard/machine-names.ts';
import { digitsToShow, pack, unpack } from '../../../src/report/dashboard/packing.ts';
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

test('a commit that only another chart has means the nearest one here', () => {
  const all = pointsOf({ aaaa: '2025-01-01', bbbb: '2025-01-02', cccc: '2025-01-03', dddd: '2025-01-04' });
  const found = (name, end) => findNearest([all[1], all[3]], () => all, name, end);
  expect([found('cccc', 'last'), found('cccc', 'first'), found('aaaa', 'last'), found('dddd', 'last')]).toEqual([
    ...[0, 1, 0].map((index) => ({ index, isStandIn: true })),
    { index: 1 },
  ]);
  expect(found('eeee', 'last').problem).toContain('No measured commit');
});

test('packing keeps gaps, zeros, whole counts, and small values beside a huge one', () => {
  for (const values of [
    [0, null, 8],
    [0, 0],
    [1e-3, 1.234e-3, 1e3],
    [-5, 0.25],
    [123_456_789_012, 123_465],
  ])
    expect(
      unpack(
        pack(
          values.map((value) => value ?? Number.NaN),
          4,
        ),
      ),
    ).toEqual(values);
  expect(pack([Number.NaN], 4)).toBeUndefined();
});

test('a packed number reads as it would have read unpacked', () => {
  // Most lie just beside a boundary of rounding, where rounding twice shows.
  const value = fc
    .tuple(
      fc.integer({ min: -2000, max: 200_000 }),
      fc.constantFrom(0.5, 0.487, 0.49999, 0.50001, 0),
      fc.integer({ min: -10, max: 4 }),
    )
    .map(([whole, part, power]) => Number(`${whole + part}e${power}`));
  const unit = fc.constantFrom('s', 'B', 'ratio', 'req/s', '');
  const property = fc.property(fc.array(value, { minLength: 1, maxLength: 4 }), unit, (values, name) => {
    const texts = (numbers) => numbers.map((number) => formatValue(number, name));
    expect(texts(unpack(pack(values, digitsToShow(name))))).toEqual(texts(values));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a search ignores accents, and finds a rate by its unit in words', () => {
  const series = (benchmark, metric, unit) => ({ benchmark, metric, unit, suite: 'llm', machine: '', hardware: '' });
  const all = [
    series('Café', 'latency', 's'),
    series('chat', 'output_throughput', 'tokens/s'),
    series('home', 'throughput', 'req/s'),
  ];
  const found = (q) => all.filter((one) => filterOf({ q })(one)).map(({ benchmark }) => benchmark);
  expect(['cafe', 'CAFÉ', 'tokens per second', 'tokens/s', 'requests per second'].map(found)).toEqual([
    ['Café'],
    ['Café'],
    ['chat'],
    ['chat'],
    ['home'],
  ]);
});
