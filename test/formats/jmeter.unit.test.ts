import { expect, test } from 'vitest';
import { rows, SHORT } from './jmeter-rows.ts';
import { fixture, read } from './reading.ts';

const LONG = 'timeStamp,elapsed,label,success,threadName,grpThreads\n';
const requests = (count, start, gap, label = 'a') => rows(count, (at) => `${start + at * gap},20,${label},true`);
/** Each sends in turn. They start one after another, and end so. */
const users = (count, start, gap, group = 'Users 1', size = 4) =>
  rows(
    count,
    (at) => `${start + at * gap},20,a,true,${group}-${(at % size) + 1},${Math.min(size, at + 1, count - at)}`,
  );
const fixtureRows = fixture('jmeter.jtl').replace(/^.*\n/, '');

test.each([
  ['long after', fixture('jmeter.jtl') + fixtureRows.replace(/^17900000/gm, '17900001'), 11],
  ['at once, after a long run', SHORT + requests(3000, 0, 20) + requests(3000, 63_000, 20), 3002],
  ['before the older one', SHORT + requests(50, 60_000, 20) + requests(50, 0, 20), 2],
  ['among pauses that are longer', LONG + users(20, 0, 5000) + users(20, 97_000, 5000), 20],
])('a second run that was appended %s is refused', (_, text, line) => {
  expect(() => read(text)).toThrow(new RegExp(`more than one run: the test starts again near line ${line},.*-f`));
});

test.each([
  ['even pauses', SHORT + requests(3, 0, 5990), 0.25],
  ['a pause after its set-up', SHORT + requests(1, 0, 0, 'login') + requests(50, 60_000, 20), 50],
  ['a pause in its ramp-up', SHORT + requests(1, 0, 0) + requests(1499, 2500, 20), 1500 / 32.48],
  ['users who think', LONG + users(21, 0, 4999), 0.21],
  ['two engines', LONG + users(21, 0, 4999, 'east-Users 1') + users(21, 0, 4999, 'west-Users 1', 3), 0.42],
  [
    'bursts that a timer parts',
    LONG + rows(600, (at) => `${Math.floor(at / 200) * 29_890 + (at % 200) + 1},21,a,true,Users 1-${at % 200},200`),
    10,
  ],
  [
    'a last request that outlives the other users',
    `${LONG}0,5,a,true,U-1,2\n1,5,a,true,U-2,2\n1501,5,a,true,U-2,2\n1500,500,a,true,U-1,1\n`,
    2,
  ],
  ['one group after another', LONG + users(50, 0, 20) + users(50, 9000, 20, 'Others 2'), 10],
])('one run with %s is read', (_, text, throughput) => {
  expect(read(text).a.throughput).toBeCloseTo(throughput, 6);
});
