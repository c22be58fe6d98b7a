import { expect, test } from 'vitest';
import { causeLines } from '../../src/report/cause.ts';

const added = (milliseconds, noise) => ({
  estimate: milliseconds / 1000,
  low: (milliseconds - noise) / 1000,
  high: (milliseconds + noise) / 1000,
});

test.each([
  [98, added(100, 10), 208, 'Each run is 208 ms slower. One function explains about all of the added CPU time.'],
  [30, added(100, 10), 100, 'Each run is 100 ms slower. One function explains only about 30% of the added CPU time.'],
  [30, added(100, 80), 100, 'Each run is 100 ms slower. One function takes more CPU time.'],
  [30, added(-10, 5), undefined, 'One function takes more CPU time. Times are for each run.'],
  [98, added(100, 10), 900, /about all of the added CPU time\. Most of the slowdown is waiting/],
  [98, added(100, 10), 20, /about all of the added CPU time\. The added CPU time is larger/],
])('a function that adds %d ms of %j, in a slowdown of %s ms', (own, change, slowdown, sentence) => {
  const profile = {
    benchmark: 'app',
    per: 'run',
    measure: 'time',
    unit: 's',
    finding: 'functions',
    slowdown: slowdown && slowdown / 1000,
    total: { base: 1, head: 1 + change.estimate, change },
    functions: [{ name: 'slow', file: '', standsOut: true, change: added(own, 1) }],
  };
  expect(causeLines({ profiles: [profile] })[0]).toMatch(sentence);
});

test.each([
  ['instructions', 'instructions', 'executes 2,000 more instructions.', 'work', '+2,000 instructions'],
  ['allocated', 'B', 'allocates 2 kB more.', 'allocation', '+2 kB'],
  ['peak', 'B', 'holds 2 kB more at the peak.', 'heap memory', '+2 kB'],
])('a profile of the measure %s speaks in %s', (measure, unit, does, noun, amount) => {
  const change = { estimate: 2000, low: 2000, high: 2000 };
  const functions = [{ name: 'grow', file: 'a.c', line: 3, standsOut: true, change }];
  const profile = { benchmark: 'app', per: 'run', finding: 'functions', slowdown: 2000, total: { change }, functions };
  expect(causeLines({ profiles: [{ ...profile, measure, unit }] })).toEqual([
    `app: Each run ${does} One function explains about all of the added ${noun}.`,
    `  grow at a.c:3: ${amount}`,
  ]);
});
