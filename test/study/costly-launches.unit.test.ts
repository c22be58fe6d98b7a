// A server that takes 20 s to load, on a clock that only its work moves.
import { randomLcg, randomNormal } from 'd3-random';
import { describe, expect, test } from 'vitest';
import { simulate } from '../../bench/verdicts/fake-sides.ts';
import { generatedLaunches, simulateSlowLoad, storedRuns } from '../../bench/verdicts/launches.ts';
import { simulateAgainst } from '../../bench/verdicts/studies.ts';
import { MeasurementError } from '../../src/model/errors.ts';
import { rankSides } from '../../src/study/rank.ts';

const launchesOf = (ofLaunches, ofTurns) => generatedLaunches(randomNormal.source(randomLcg(1))(), ofLaunches, ofTurns);
const notesOf = ({ comparisons }) => comparisons[0].notes.map(({ text }) => text).join('\n');

/** The launches have these levels, in their order, and the usual one after them. */
function withLevels(...levels) {
  const quiet = launchesOf(0, 0.005);
  return () => {
    const [next, level] = [quiet(), levels.shift() ?? 1];
    return () => level * next();
  };
}

describe('+20% is regressed in four launches', () => {
  test.each([
    [false, 2],
    [true, 1],
  ])('with exclusive: %s, and %i servers up at once', async (exclusive, most) => {
    const setting = { factor: 1.2, benchmarks: 4, exclusive };
    const { report, launched, mostUp } = await simulateSlowLoad(launchesOf(0.01, 0.02), setting);
    expect([launched, mostUp]).toEqual([['base', 'head', 'head', 'base'], most]);
    expect(report.comparisons.map(({ verdict }) => verdict === 'regressed')).toEqual([true, false, false, false]);
    expect(report.comparisons[0]).toMatchObject({ pairs: 2, change: { estimate: expect.closeTo(0.2, 1) } });
    expect(notesOf(report)).toMatch(/A launch takes 20 s.* assumed to be 4%/);
  });

  test('and no launch is spent on a second suspect', async () => {
    const quiet = launchesOf(0, 0.005)();
    const config = { server: { run: 'serve' }, benchmarks: { a: { http: '/' }, b: { http: '/' } } };
    let launches = 0;
    const { report } = await simulateAgainst(config, {
      launchSeconds: 20,
      isWatched: true,
      onLaunch: () => launches++,
      measure: (side, name) => quiet() * (side === 'head' ? { a: 1.08, b: 1.2 }[name] : 1),
    });
    expect([launches, ...report.comparisons.map(({ verdict }) => verdict)]).toEqual([4, 'inconclusive', 'regressed']);
  });
});

describe('a launch that is slow as a whole', () => {
  test.each([
    ['watched', [1, 1.5]],
    ['measured', [1, 1, 1.5]],
  ])('is no regression when it is the %s one', async (_, levels) => {
    const { report } = await simulateSlowLoad(withLevels(...levels), {});
    expect(report.verdict).not.toBe('regressed');
  });

  test('is no regression where servers run alone, and a turn shows that the machine has slow spells', async () => {
    const verdictOf = async (exclusive) => {
      const levels = withLevels(1, 1.2, 1.2);
      const withOneSlowTurn = () => {
        const [level, spells] = [levels(), [1, 1.25]];
        return () => level() * (spells.shift() ?? 1);
      };
      return (await simulateSlowLoad(withOneSlowTurn, { rounds: 1, exclusive })).report.verdict;
    };
    expect([await verdictOf(true), await verdictOf(false)]).toEqual(['inconclusive', 'regressed']);
  });

  test('is no regression twice either, where the turns or the stored runs show such noise', async () => {
    const verdictOf = async (launches, stored?) =>
      (await simulateSlowLoad(launches, { rounds: 1, stored })).report.verdict;
    const twice = () => withLevels(1, 1.2, 1.2);
    const [levels, noisy] = [twice(), launchesOf(0, 0.2)];
    const withNoisyTurns = () => {
      const [level, next] = [levels(), noisy()];
      return () => level() * next();
    };
    expect(await verdictOf(twice())).toBe('regressed');
    expect(await verdictOf(withNoisyTurns)).toBe('inconclusive');
    expect(await verdictOf(twice(), storedRuns(launchesOf(0.15, 0), 20))).toBe('inconclusive');
  });
});

test('steady stored runs let four launches clear a gate, and prove a small change', async () => {
  const launches = launchesOf(0.003, 0.005);
  const outcomeOf = async (setting) => {
    const { report, launched } = await simulateSlowLoad(launches, setting);
    return [report.verdict, launched.length, notesOf(report)];
  };
  const stored = storedRuns(launches, 20);
  expect(await outcomeOf({})).toEqual(['inconclusive', 4, expect.stringContaining('set "rounds" to 8')]);
  expect(await outcomeOf({ stored })).toEqual(['unchanged', 4, expect.stringContaining('as 20 stored runs show it')]);
  expect(await outcomeOf({ stored, factor: 1.07 })).toEqual(['regressed', 4, expect.any(String)]);
});

test('a slowdown that four launches cannot prove gets more, until the usual rules prove it', async () => {
  const { report, launched } = await simulateSlowLoad(launchesOf(0.002, 0.005), { factor: 1.06 });
  expect([report.verdict, launched.length, notesOf(report)]).toEqual([
    'regressed',
    2 + 2 * report.comparisons[0].pairs,
    '',
  ]);
});

test.each([
  ['quick launches', {}, 9, 8, 8],
  ['"costly: false"', { server: { run: 'serve', costly: false } }, 20, 8, 8],
  ['four rounds or more', { rounds: 4 }, 20, 4, 4],
  ['"costly: true", with no launch to watch the sides', { server: { run: 'serve', costly: true } }, 1, 2, 20],
  ['a budget for few turns', { budget: '1s' }, 20, 2, 6],
])('%s: the pairs and turns', async (_, settings, launchSeconds, pairs, turns) => {
  const config = { server: { run: 'serve' }, benchmarks: { a: { http: '/' } }, ...settings };
  const { report } = await simulateAgainst(config, { launchSeconds, measure: launchesOf(0, 0.005)() });
  expect([report.comparisons[0].pairs, report.run.benchmarks[0].metrics[0].summary.n]).toEqual([pairs, turns]);
});

test.each([false, true])(
  'one slow launch of a quick server leaves it the usual rules (exclusive: %s)',
  async (exclusive) => {
    const [quiet, starts] = [launchesOf(0, 0.005)(), [1, 1, 15]];
    const { report } = await simulateAgainst(
      { server: { run: 'serve', exclusive }, benchmarks: { a: { http: '/' } } },
      { launchSeconds: () => starts.shift() ?? 1, isWatched: true, measure: quiet },
    );
    expect([report.verdict, report.comparisons[0].pairs, notesOf(report)]).toEqual(['unchanged', 8, '']);
  },
);

test.each([
  ['hide it', { peak_memory: 1e8 }],
  ['lack it', {}],
])('a guard on memory that has doubled gets its launches, although the watched ones %s', async (_, watched) => {
  const quiet = launchesOf(0, 0.005)();
  let launches = 0;
  const memoryOn = (side) => (launches <= 2 ? watched : { peak_memory: (side === 'head' ? 2e8 : 1e8) * quiet() });
  const { report } = await simulateAgainst(
    { server: { run: 'serve' }, benchmarks: { a: { http: '/' } } },
    {
      launchSeconds: 20,
      isWatched: true,
      onLaunch: () => launches++,
      measure: (side) => ({ seconds: 0.5, units: { a: { latency: quiet(), ...memoryOn(side) } } }),
    },
  );
  expect(report.comparisons.at(-1)).toMatchObject({ metric: 'peak_memory', verdict: 'regressed' });
});

test('a ranking takes two launches of each variant, and more while two may still be told apart', async () => {
  const outcomeOf = async (factors) => {
    const [quiet, sides] = [launchesOf(0, 0.005)(), Object.keys(factors)];
    let launches = 0;
    const world = { sides, launchSeconds: 20, onLaunch: () => launches++, measure: (side) => factors[side] * quiet() };
    const { study, trials } = simulate({ server: { run: 'serve' }, benchmarks: { a: { http: '/' } } }, world);
    const { rankings } = await rankSides(study, trials, sides);
    return [rankings[0].standings.map(({ variant, rank }) => variant + rank).join(), launches];
  };
  expect(await outcomeOf({ a: 1, b: 1.5, c: 0.7 })).toEqual(['c1,a2,b3', 6]);
  expect(await outcomeOf({ a: 1, b: 0.93 })).toEqual(['b1,a2', expect.toSatisfy((launches) => launches > 4)]);
});

test('a server that does not fit beside the other fails the run, with the way out', async () => {
  const up = new Set();
  const { report } = await simulateAgainst(
    { server: { run: 'serve' }, benchmarks: { a: { http: '/' } } },
    {
      launchSeconds: 20,
      isWatched: true,
      onLaunch(side) {
        if (up.add(side).size > 1) throw new MeasurementError('Out of memory.');
      },
      onStop: (side) => up.delete(side),
      measure: () => 1,
    },
  );
  expect(report.run.benchmarks[0].error).toMatch(/Out of memory.\n.*set "server.exclusive" to true/);
});
