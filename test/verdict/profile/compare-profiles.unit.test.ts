import { randomLcg, randomNormal, randomPoisson } from 'd3-random';
import { expect, test } from 'vitest';
import { Looks } from '../../../src/study/looks.ts';
import { compareProfiles, slowdownWithoutCrowding } from '../../../src/verdict/profile/compare-profiles.ts';

const EVEN = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`f${index}`, 10]));

/** Repeats of functions that take these milliseconds, sampled each millisecond on a machine whose speed varies by 10%. */
function simulator(seed) {
  const source = randomLcg(seed);
  const [speed, samples] = [randomNormal.source(source)(0, 0.1), randomPoisson.source(source)];
  const repeat = (times) => {
    const factor = Math.exp(speed());
    return Object.entries(times).map(([key, milliseconds]) => {
      const [name, file = 'app.js'] = key.split(' ');
      return { frames: [{ name, file }], amount: samples(milliseconds * factor)() / 1000 };
    });
  };
  return (base, head, timed) => {
    const sides = { base: [], head: [] };
    for (const looks = new Looks(6); ; ) {
      const pairs = Math.min(looks.next, 48);
      while (sides.head.length < pairs) {
        sides.base.push(repeat(base));
        sides.head.push(repeat(head));
      }
      const result = compareProfiles(sides, timed ?? {}, 0.01 * (looks.take(pairs) ?? looks.remainingShare));
      const named = result.functions.filter(({ standsOut }) => standsOut).map(({ frame }) => frame.name);
      if (result.isSettled || pairs === 48) return { ...result, named };
    }
  };
}

test('one function among 20 that adds 10% is named, and no other', () => {
  const compare = simulator(1);
  const named = Array.from({ length: 30 }, () => compare(EVEN, { ...EVEN, f7: 30 }, { slowdown: 0.02 }).named);
  expect(named).toEqual(Array(30).fill(['f7']));
});

test('unchanged code has a function named in at most 1 of 50 runs', () => {
  const compare = simulator(2);
  const times = { ...EVEN, large: 200 };
  expect(Array.from({ length: 100 }, () => compare(times, times)).filter(({ named }) => named[0]).length).toBeLessThan(
    3,
  );
});

test.each([
  ['a share that grew because another function got faster', { a: 100, b: 100 }, { a: 100, b: 20 }, {}, 'unclear', []],
  ['the only function', { a: 200 }, { a: 260 }, { slowdown: 0.06 }, 'functions', ['a']],
  ['a new function', EVEN, { ...EVEN, added: 20 }, { slowdown: 0.02 }, 'functions', ['added']],
  ['all functions alike', { a: 90, b: 80, c: 70 }, { a: 135, b: 120, c: 105 }, { slowdown: 0.12 }, 'spread', []],
  ['a wait', EVEN, EVEN, { slowdown: 0.1, addedCpu: 0 }, 'waiting', []],
  ['CPU time that the profiler does not see', EVEN, EVEN, { slowdown: 0.1, addedCpu: 0.1 }, 'unclear', []],
  ['a renamed function', { old: 90, b: 10 }, { new: 90, b: 40 }, { slowdown: 0.03 }, 'functions', ['b']],
  ['a moved function', { a: 90, b: 10 }, { 'a lib.js': 90, b: 40 }, { slowdown: 0.03 }, 'functions', ['b']],
  ['a replacement that is slower', { old: 20, b: 90 }, { new: 70, b: 90 }, { slowdown: 0.05 }, 'functions', ['new']],
])('%s', (_, base, head, timed, finding, named) => {
  expect(simulator(3)(base, head, timed)).toMatchObject({ finding, named });
});

/** Six pairs. A list gives a function's milliseconds in turn. */
function sidesOf(base, head) {
  const repeats = (times) =>
    Array.from({ length: 6 }, (_, pair) =>
      Object.entries(times).map(([name, each]) => ({
        frames: [{ name, file: 'app.js' }],
        amount: (Array.isArray(each) ? each[pair % each.length] : each) / 1000,
      })),
    );
  return { base: repeats(base), head: repeats(head) };
}

test('a steady function is not named in place of a noisy one that added twice as much', () => {
  const sides = sidesOf({ top: 5, slow: 20, rest: 500 }, { top: 55, slow: [70, 170], rest: 500 });
  const { functions, isSettled } = compareProfiles(sides, { slowdown: 0.1 }, 0.0025);
  expect([functions.filter(({ standsOut }) => standsOut), isSettled]).toEqual([[], false]);
});

test('on a machine so busy that the slowdown is three times the added CPU time, that time is still the cause', () => {
  const timed = { slowdown: 0.3, addedCpu: 0.1 };
  const one = compareProfiles(sidesOf({ a: 50, b: 50 }, { a: 150, b: 50 }), timed, 0.0025);
  const all = compareProfiles(
    sidesOf({ a: 50, b: 50, c: 50 }, { a: [80, 86], b: [86, 80], c: [80, 83, 86] }),
    timed,
    0.0025,
  );
  expect([one, all]).toMatchObject([{ finding: 'functions', isSettled: true }, { finding: 'spread' }]);
});

test.each([
  ['many built-in functions names their caller', Array(12).fill(1), ['sign']],
  ['one built-in function names that one', [12], ['builtIn0']],
])('time that is added in %s', (_, shares, named) => {
  const samples = randomPoisson.source(randomLcg(4));
  const caller = { name: 'sign', file: 'worker.js', isOwn: true };
  const repeats = (milliseconds) =>
    Array.from({ length: 6 }, () => [
      { frames: [{ name: 'parse', file: 'worker.js', isOwn: true }], amount: samples(50)() / 1000 },
      ...shares.map((share, index) => ({
        frames: [caller, { name: `builtIn${index}`, file: index % 2 ? '' : 'node:crypto' }],
        amount: samples(share * milliseconds)() / 1000,
      })),
    ]);
  const { functions, isSettled } = compareProfiles({ base: repeats(1), head: repeats(21) }, { slowdown: 0.24 }, 0.001);
  expect(functions.filter(({ standsOut }) => standsOut).map(({ frame }) => frame.name)).toEqual(named);
  expect(isSettled).toBe(true);
});

test('a case whose own times a crowded machine made five times as long is not said to wait', () => {
  const repeats = (amount) => Array(6).fill([{ frames: [{ name: 'multiply', file: 'a.go' }], amount }]);
  const sides = { base: repeats(20), head: repeats(30) };
  expect(slowdownWithoutCrowding(sides, { slowdown: 50, cpuShare: 0.5 })).toBe(10);
  // Only a measurement on one core rules out a wait.
  expect(slowdownWithoutCrowding(sides, { slowdown: 50 })).toBe(50);
});
