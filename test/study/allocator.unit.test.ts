import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextJob, secondsToCome } from '../../src/study/allocator.ts';

function claim(name, { blocks = 10, lead = 0, seconds = blocks, inRounds = false, ...plan } = {}) {
  const demands = [{ method: 'in-turn', blocks, lead, nextLook: 16 }];
  const secondsPerBlock = blocks && seconds / blocks;
  return {
    name,
    seconds,
    oneOffSeconds: 0,
    secondsPerBlock,
    demands,
    plan: { inRounds, fewestBlocks: 5, mostSeconds: 60, ...plan },
  };
}

const namesIn = (trials, secondsLeft = Number.POSITIVE_INFINITY) =>
  nextJob(trials, secondsLeft)?.tasks.map(({ trial }) => trial.name);

test('first comes what has no block, then what has too few, then the strongest lead, then the least time', () => {
  const order = [
    claim('unmeasured', { blocks: 0 }),
    claim('owed', { blocks: 4, seconds: 100 }),
    claim('exactly slower', { lead: Number.POSITIVE_INFINITY }),
    claim('strong lead', { lead: 3, seconds: 50 }),
    claim('weak lead', { lead: 1 }),
    claim('little time', { seconds: 5 }),
    claim('much time', { seconds: 20 }),
  ];
  for (const [at, { name }] of order.entries()) expect(namesIn(order.slice(at).toReversed())).toEqual([name]);
});

test.each([
  ['whose budget is spent, even with a lead', { seconds: 60, lead: 9 }],
  ['whose count is reached', { mostBlocks: 10 }],
])('a trial %s gets nothing', (_, settings) => {
  expect(namesIn([claim('a', settings)])).toBeUndefined();
});

test('a block that would end after the deadline makes room for one that fits', () => {
  const trials = [claim('slow', { seconds: 50, lead: 2 }), claim('quick')];
  expect([6, 4, 1].map((secondsLeft) => namesIn(trials, secondsLeft))).toEqual([['slow'], ['quick'], undefined]);
});

test('the trials that need a launch share it, in their order, as far as the time allows', () => {
  const inRounds = true;
  const trials = [
    claim('a', { inRounds }),
    claim('command'),
    claim('b', { inRounds }),
    claim('c', { inRounds, lead: 1 }),
  ];
  expect([namesIn(trials), namesIn(trials, 2.5)]).toEqual([
    ['a', 'b', 'c'],
    ['a', 'c'],
  ]);
});

test('a turn ends at the next look, and with the budget', () => {
  expect(nextJob([claim('a', { seconds: 59.5 })], 100)).toMatchObject({ blocks: 6, seconds: 0.5 });
});

test('the time to come runs from the next looks to the ends of the budgets', () => {
  expect(secondsToCome([claim('a'), claim('b', { blocks: 1, seconds: 30 }), claim('done', { seconds: 60 })])).toEqual([
    126, 170,
  ]);
});

test('every job takes at least one block, however far apart the methods of a trial are', () => {
  const demand = fc.record({ method: fc.constant('any'), blocks: fc.nat(8), nextLook: fc.nat(20), lead: fc.nat(2) });
  const takesABlock = (demands, seconds) => {
    const job = nextJob([{ ...claim('a', { seconds }), demands }], 1000);
    return job === undefined || job.blocks >= 1;
  };
  fc.assert(fc.property(fc.array(demand, { maxLength: 3 }), fc.nat(100), takesABlock), { seed: 25, numRuns: 500 });
});

test('a method that stands apart goes first and alone, on a budget of its own', () => {
  const withCounts = (blocks, seconds, settings) => {
    const trial = claim('a', settings);
    const apart = { plan: { fewestBlocks: 5, mostSeconds: 60 }, seconds };
    return [{ ...trial, demands: [...trial.demands, { method: 'counted', blocks, lead: 0, nextLook: 7, apart }] }];
  };
  const methodsOf = (trials) => nextJob(trials, Number.POSITIVE_INFINITY).tasks[0].methods;
  expect(methodsOf(withCounts(4, 400))).toEqual(['counted']);
  expect(methodsOf(withCounts(5, 50, { seconds: 60 }))).toEqual(['counted']);
  expect(methodsOf(withCounts(5, 500))).toEqual(['in-turn']);
  expect(secondsToCome(withCounts(1, 100, { seconds: 60 }))[1]).toBe(400);
});
