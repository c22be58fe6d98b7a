// The real loop, on sides that start nothing and a clock that only their work moves.
import { describe, expect, test } from 'vitest';
import { simulate } from '../../bench/verdicts/fake-sides.ts';
import { generatedNoise } from '../../bench/verdicts/simulate.ts';
import { simulateAgainst } from '../../bench/verdicts/studies.ts';
import { DeadlineReached, MeasurementError } from '../../src/model/errors.ts';
import { Recording } from '../../src/recording/recording.ts';
import { changesOf } from '../../src/report/gates.ts';
import { headline, quietCounts } from '../../src/report/wording.ts';
import { Gates } from '../../src/study/gates.ts';
import { notWarm } from '../../src/validity/not-warm.ts';
import { exitCodeFor } from '../../src/verdict/exit-code.ts';

const commands = (...names) => Object.fromEntries(names.map((name) => [name, { command: name }]));
const SUITE = { benchmarks: { suite: { command: 'all', filter: 'some', format: 'go' } } };
const CASES = Array.from({ length: 40 }, (_, index) => `c${index}`);
const rowOf = ({ comparisons }, name) => comparisons.find(({ benchmark }) => benchmark === name);
const summary = ({ comparisons }) => comparisons.map(({ verdict, pairs }) => `${verdict} in ${pairs}`);

/** Gives timings with this relative noise. */
function noiseOf(size, seed = 1) {
  const normal = generatedNoise('normal', seed);
  return () => normal() ** (size / 0.03);
}

/** Each run takes a second. */
const timed = (latencyOf) => (side, name) => ({ seconds: 1, units: { [name]: { latency: latencyOf(side, name) } } });

/** Each case takes a quarter of a second. `calls` gets the cases of the head's filtered runs. */
function suiteOf(valuesOf, calls = []) {
  return (side, _, cases) => {
    if (cases && side === 'head') calls.push(cases.join());
    const units = (cases ?? CASES).map((name) => [name, valuesOf(side, name, cases)]).filter(([, values]) => values);
    return { seconds: units.length / 4, units: Object.fromEntries(units) };
  };
}

describe('time goes to undecided gates', () => {
  test('a benchmark stops at the look that answers it, and another uses its whole budget', async () => {
    const noises = { quiet: noiseOf(0.01), noisy: noiseOf(0.5) };
    const measure = timed((_, name) => noises[name]());
    const { report } = await simulateAgainst({ benchmarks: commands('quiet', 'noisy') }, { measure });
    expect(summary(report)).toEqual(['unchanged in 16', 'inconclusive in 30']);
  });

  test('an answer stands while other gates of its benchmark go on, and its values agree with it', async () => {
    const [quiet, noisy] = [noiseOf(0.01), noiseOf(0.5)];
    const measure = (side) => ({
      seconds: 1,
      units: { a: { latency: (side === 'head' ? 2 : 1) * quiet(), peak_memory: noisy() } },
    });
    const a = { command: 'a', gate: { latency: '5%', peak_memory: '5%' } };
    const { report } = await simulateAgainst({ benchmarks: { a } }, { measure });
    expect(summary(report)).toEqual(['regressed in 16', 'inconclusive in 30']);
    const { base, head, change } = report.comparisons[0];
    expect([base, head / base - 1]).toEqual([expect.closeTo(1, 1), expect.closeTo(change.estimate, 9)]);
  });

  test('an early `unchanged` gives way when the later pairs prove a regression', async () => {
    const [quiet, noisy] = [noiseOf(0.01), noiseOf(0.5)];
    let runs = 0;
    const latencyOn = (side) => (side === 'head' && ++runs > 20 ? 2 : 1) * quiet();
    const measure = (side) => ({ seconds: 0.25, units: { a: { latency: latencyOn(side), peak_memory: noisy() } } });
    const a = { command: 'a', gate: { latency: '5%', peak_memory: '5%' } };
    const { report } = await simulateAgainst({ benchmarks: { a } }, { measure });
    expect(summary(report)[0]).toBe('regressed in 120');
  });

  test('under a deadline, the one that looks slower gets the time that proves it', async () => {
    const next = noiseOf(0.15);
    const measure = timed((side, name) => (side === 'head' && name === 'e' ? 1.3 : 1) * next());
    const { report, study } = await simulateAgainst({ benchmarks: commands(...'abcde') }, { measure, deadline: 80 });
    expect(rowOf(report, 'e')).toMatchObject({ verdict: 'regressed', pairs: 16 });
    expect(rowOf(report, 'a').pairs).toBeLessThan(10);
    expect(study.now()).toBeLessThanOrEqual(80);
  });

  test('an answer does not outlast a base that fails later', async () => {
    const [quiet, noisy] = [noiseOf(0.01), noiseOf(0.5)];
    let runs = 0;
    const measure = (side) => {
      if (side === 'base' && ++runs === 20) throw new MeasurementError('It broke.');
      return { seconds: 1, units: { a: { latency: quiet(), peak_memory: noisy() } } };
    };
    const a = { command: 'a', gate: { latency: '5%', peak_memory: '5%' } };
    const { report } = await simulateAgainst({ benchmarks: { a } }, { measure });
    expect(report.comparisons.map(({ verdict }) => verdict)).toEqual(['new', 'new']);
  });

  test('a side that fails leaves the other one block for its numbers', async () => {
    const measure = timed((side) => {
      if (side === 'base') throw new MeasurementError('It broke.');
      return 1;
    });
    const { report, study } = await simulateAgainst({ benchmarks: commands('a') }, { measure });
    expect(report.comparisons).toMatchObject([{ verdict: 'new', head: 1 }]);
    expect(study.now()).toBeLessThanOrEqual(2);
  });
});

describe('a second look', () => {
  test('runs only the cases that look slower, on fresh pairs, and drops a mere suspicion soon', async () => {
    const [wide, narrow, calls] = [noiseOf(0.12), noiseOf(0.01), []];
    const factorOf = (name, cases) => ({ c1: 1.4, c2: cases ? 1 : 1.4 })[name] ?? 1;
    const valuesOf = (side, name, cases) => ({
      latency: (side === 'head' ? factorOf(name, cases) : 1) * (cases ? narrow() : wide()),
    });
    const { report } = await simulateAgainst(SUITE, { measure: suiteOf(valuesOf, calls) });
    expect(rowOf(report, 'c1')).toMatchObject({
      verdict: 'regressed',
      pairs: 8,
      change: { estimate: expect.closeTo(0.4, 1) },
    });
    expect(rowOf(report, 'c1').notes[0].text).toContain('stood out in the first 5 pairs');
    expect(rowOf(report, 'c2').verdict).toBe('unchanged');
    expect(changesOf(report)).toHaveLength(1);
    expect([calls.length, calls[0].split(',').length < 15]).toEqual([8, true]);
  });

  test('is not lost to one wild pair', async () => {
    const next = noiseOf(0.01);
    let runs = 0;
    const factorOf = (side) => (side === 'head' ? 1.3 : ++runs === 2 ? 5 : 1);
    const valuesOf = (side, name) => ({ latency: (name === 'c1' ? factorOf(side) : 1) * next() });
    const { report } = await simulateAgainst(SUITE, { measure: suiteOf(valuesOf) });
    expect(rowOf(report, 'c1')).toMatchObject({ verdict: 'regressed', pairs: 8 });
  });

  test('that the filter misses does not cost another its pairs', async () => {
    const [wide, narrow] = [noiseOf(0.2, 2), noiseOf(0.01)];
    const valuesOf = (side, name, cases) =>
      !(cases && name === 'c1') && {
        latency: (side === 'head' && /^c[12]$/.test(name) ? 1.5 : 1) * (cases ? narrow() : wide()),
      };
    const { report } = await simulateAgainst(SUITE, { measure: suiteOf(valuesOf) });
    expect([rowOf(report, 'c1'), rowOf(report, 'c2')]).toMatchObject([
      { verdict: 'inconclusive', suspect: true, pairs: 5 },
      { verdict: 'regressed' },
    ]);
  });
});

test('a follow-up wants blocks by each of its methods until their first look, whatever its lead', () => {
  const { trials } = simulate({ benchmarks: { a: { command: 'a', gate: { cpu_time: '2%' } } } }, {});
  const [trial] = trials;
  for (const [method, metric] of [
    ['in-turn', 'cpu_time'],
    ['one-core', 'cpu_time_on_one_core'],
  ]) {
    const recording = new Recording('a');
    recording.open({ [metric]: { unit: 's', better: 'lower' } })[metric].push(1);
    trial.add(method, new Map(trial.sides.map((side) => [side, [recording]])));
  }
  const gates = new Gates(trials, { duels: [['base', 'head']], areFollowUps: true });
  expect(gates.open(trial)).toEqual([{ method: 'one-core', lead: 0, unit: 'a' }]);
});

describe('the error rate', () => {
  const fivePairs = { benchmarks: { suite: { ...SUITE.benchmarks.suite, iterations: 5 } } };
  async function suiteWith(more, slower = ['c1']) {
    const next = noiseOf(0.005);
    const valuesOf = (side, name) => {
      const latency = (side === 'head' && slower.includes(name) ? 2 : 1) * next();
      return { latency, ...more(latency, next) };
    };
    const simulation = await simulateAgainst(fivePairs, { measure: suiteOf(valuesOf) });
    return simulation.report;
  }

  test('is not spent on exact metrics, nor twice on a time and its rate', async () => {
    const provedAt = async (more) => {
      const next = noiseOf(0.002);
      const valuesOf = (side, name) => {
        const latency = (side === 'head' && name === 'c1' ? 1.25 : 1) * next();
        return { latency, ...more(latency, next) };
      };
      // Seven pairs rule out a second mode among up to 81 gates.
      const config = { benchmarks: { suite: { ...SUITE.benchmarks.suite, iterations: 7 } } };
      return rowOf((await simulateAgainst(config, { measure: suiteOf(valuesOf) })).report, 'c1').verdict;
    };
    expect(await provedAt((latency) => ({ speed: 100 / latency, allocations: 3, peak_memory: 64 }))).toBe('regressed');
    expect(await provedAt((_, next) => ({ speed: next(), peak_memory: next() }))).toBe('inconclusive');
  });

  test('is not corrected for the number of gates when nothing changed', async () => {
    expect(new Set(summary(await suiteWith(() => ({}), [])))).toEqual(new Set(['unchanged in 5']));
  });

  test('seven slower benchmarks are seven regressions, and a time and its rate share a row', async () => {
    const report = await suiteWith((latency) => ({ speed: 100 / latency }), CASES.slice(0, 7));
    expect([headline(report), quietCounts(report)]).toEqual(['7 regressions', '33 unchanged.']);
    expect(changesOf(report).map(({ metric }) => metric)).toEqual(Array(7).fill('latency'));
  });

  test('the headline says how many timings were cleared, and what could hide in the rest', async () => {
    const [wide, narrow] = [noiseOf(0.3), noiseOf(0.001)];
    const valuesOf = (_, name) => ({ latency: name === 'c1' ? narrow() : wide(), allocations: 3 });
    const { report } = await simulateAgainst(fivePairs, { measure: suiteOf(valuesOf) });
    const most = Math.round(100 * Math.max(...report.comparisons.map(({ change }) => change.high)));
    expect(headline(report)).toBe(
      `No clear change (1 of 40 timings cleared, and a slowdown of up to ${most}% could hide in the 39 undecided ones)`,
    );
    expect(quietCounts(report)).toBe('39 inconclusive, 1 unchanged.');
  });
});

describe('a deadline', () => {
  const next = noiseOf(0.01);
  const within = async (deadline, measure = timed(next)) =>
    (await simulateAgainst({ benchmarks: commands('a') }, { measure, deadline })).report;

  test('leaves a verdict from the pairs so far, and says so', async () => {
    const report = await within(15);
    expect(summary(report)).toEqual(['unchanged in 7']);
    expect(report.run.notes).toMatchObject([
      { text: expect.stringContaining('The deadline ended the measuring of `a` early') },
    ]);
  });

  test.each([
    [7, 'The deadline came after 3 pairs, which can give no verdict'],
    [0, 'The deadline came before it was measured'],
  ])('of %d s fails a benchmark that could not be compared', async (deadline, error) => {
    const report = await within(deadline);
    expect([report.run.benchmarks[0].error, exitCodeFor(report, ['regression'])]).toEqual([
      expect.stringContaining(error),
      3,
    ]);
  });

  test('is what the note advises to raise', async () => {
    expect((await within(25, timed(noiseOf(0.05)))).comparisons[0].notes[0].text).toContain('raise "--deadline"');
  });

  test('that stops a block keeps the blocks before it', async () => {
    let runs = 0;
    const measure = timed(() => {
      if (++runs === 14) throw new DeadlineReached('');
      return next();
    });
    expect(summary(await within(100, measure))).toEqual(['unchanged in 6']);
  });
});

describe('the estimate', () => {
  const secondsIn = (text) =>
    [...text.matchAll(/([\d.]+) (s|min)/g)].map(([, value, unit]) => value * (unit === 's' ? 1 : 60));
  const wide = noiseOf(0.3);
  const server = { server: { run: 'serve' }, benchmarks: { a: { http: '/' }, b: { http: '/' } } };

  test.each([
    ['clear commands', { benchmarks: commands('a', 'b') }, { measure: timed(noiseOf(0.001)) }, 0],
    ['noisy commands', { benchmarks: commands('a', 'b') }, { measure: timed(wide) }, 1],
    ['servers that are slow to start', server, { measure: wide, launchSeconds: 9 }, 1],
    [
      'servers that take a while to warm up',
      server,
      { measure: noiseOf(0.001), warmLatency: (_, at) => 1 / Math.min(at, 1) },
      0,
    ],
    ['a suite that gets a second look', SUITE, { measure: suiteOf(() => ({ latency: wide() })) }, 1],
  ])('for %s is near the truth', async (_, config, world, end) => {
    const { events, study } = await simulateAgainst(config, world);
    const { text, at } = events.find(({ type }) => type === 'message');
    expect(secondsIn(text)[end] / (study.now() - at)).toSatisfy((ratio) => ratio > 0.8 && ratio < 1.25);
  });
});

describe('the warm-up', () => {
  const config = (more) => ({ server: { run: 'serve' }, benchmarks: { a: { http: '/' } }, ...more });
  /** As on a JVM: latency falls by a fifth with each doubling, until `steadyAt`. */
  const falling = (steadyAt) => (_, seconds) => Math.min(seconds, steadyAt) ** -0.32;

  async function warmedFor(more, warmLatency) {
    const { study, trials } = simulate(config(more), { sides: ['head'], measure: () => 1, warmLatency });
    await study.pursue({ trials });
    return [study.now() - 0.5, notWarm({ run: { benchmarks: trials[0].results('head') } }).length];
  }

  test.each([
    ['takes a second for a server that is steady', {}, falling(0.1), [1, 0]],
    ['goes on until latency is steady', {}, falling(12), [32, 0]],
    ['ends within the budget, with a doubt about the verdict', { budget: '10s' }, falling(12), [8, 1]],
    ['does not take one quicker spell for a doubt', { budget: '1s' }, falling(0.7), [2, 0]],
    ['that the user set is kept', { warmup: '3s' }, falling(12), [3, 0]],
  ])('%s', async (_, more, warmLatency, expected) => {
    expect(await warmedFor(more, warmLatency)).toEqual(expected);
  });

  test('of later rounds is as long as the first one showed to be enough', async () => {
    const [seconds] = await warmedFor({ rounds: 3 }, falling(3));
    expect(seconds).toBe(8 + 2 * (2 + 0.5));
  });

  test('of a comparison lasts until both sides are steady, and leaves room for five rounds', async () => {
    const warmLatency = (side, seconds) => (side === 'base' ? falling(100)(side, seconds) : 1);
    const { report, study } = await simulateAgainst(config(), { measure: () => 1, warmLatency });
    expect([report.comparisons[0].pairs >= 5, study.now() < 70, notWarm(report).length]).toEqual([true, true, 1]);
  });
});
