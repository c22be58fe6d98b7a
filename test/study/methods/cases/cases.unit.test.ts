import { randomLcg, randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { simulateAgainst } from '../../../../bench/verdicts/studies.ts';
import { withVerdict } from '../../../../src/model/report.ts';

const namesOf = (count) => Array.from({ length: count }, (_, index) => `case${index}`);

/** Runs alone have 15% of noise, and runs on one core 1.5%. `alter` may change any sample. */
async function compare({ cases = 5, entry = {}, seed = 1, alter = (sample) => sample, casesOn, cores } = {}) {
  const normal = randomNormal.source(randomLcg(seed))();
  const runs = [];
  const run = (side, name, purpose, core) => {
    runs.push({ side, name, purpose, core });
    const latency = Math.exp((purpose === 'pair' ? 0.015 : 0.15) * normal());
    return alter({ values: { latency, allocations: 2 } }, { side, name, purpose, normal });
  };
  const suite = { casesOn: casesOn ?? (() => namesOf(cases)), run, cores };
  const { report, trials } = await simulateAgainst(
    { benchmarks: { go: { harness: 'go', ...entry } } },
    { suite, seed },
  );
  const gate = (name, metric = 'latency') =>
    report.comparisons.find((each) => each.benchmark === name && each.metric === metric);
  return { report, gate, runs, trial: trials[0] };
}

const times = (sample, factor) => ({
  ...sample,
  values: { ...sample.values, latency: sample.values.latency * factor },
});

test('+10% in one case of 100 is caught, and only the undecided cases get more pairs', async () => {
  const { report, gate, runs, trial } = await compare({
    cases: 100,
    alter: (sample, { side, name }) => (side === 'head' && name === 'case7' ? times(sample, 1.1) : sample),
  });
  expect(withVerdict(report, 'regressed').map(({ benchmark }) => benchmark)).toEqual(['case7']);
  expect(withVerdict(report, 'unchanged')).toHaveLength(199);
  expect(gate('case7')).toMatchObject({ method: 'one-core', change: { estimate: expect.closeTo(0.1, 1) } });
  const pairs = namesOf(100).map((name) => gate(name).pairs);
  expect(Math.min(...pairs)).toBe(8);
  expect(runs.filter(({ purpose }) => purpose === 'pair')).toHaveLength(2 * pairs.reduce((sum, each) => sum + each));
  expect(new Set(runs.map(({ core }) => core))).toEqual(new Set([undefined, 0, 1]));
  expect(trial.seconds).toBeLessThan(50);
});

test('a value is what the case gave by itself, whatever it took on a shared core', async () => {
  const { gate, report } = await compare({
    alter: (sample, { purpose }) =>
      purpose === 'pair' ? times(sample, 5) : { values: { latency: 1, allocations: 2 } },
  });
  expect(gate('case0')).toMatchObject({ head: 1, verdict: 'unchanged' });
  expect(report.run.benchmarks[0].metrics[0].summary).toMatchObject({ n: 3, max: 1 });
});

test('a count that depends on the number of operations is compared at one number', async () => {
  const { gate } = await compare({
    alter: ({ values }, { side, purpose }) => ({
      values: { ...values, allocations: purpose === 'value' && side === 'head' ? 3 : 2 },
    }),
  });
  expect(gate('case0', 'allocations')).toMatchObject({ verdict: 'unchanged', head: 2 });
});

test.each([
  ['a wait that only the head has', ({ side }) => ({ blocked: side === 'head' ? 0.5 : 0 }), /waits.*50%/],
  ['a small wait that only the head has', ({ side }) => ({ blocked: side === 'head' ? 0.06 : 0 }), /waits.*6%/],
  ['parallel work that the head lost', ({ side }) => ({ elsewhere: side === 'base' ? 1 : 0 }), /several cores/],
])('%s is timed in turn, by the wall', async (_, usageOf, reason) => {
  const { gate, report, runs } = await compare({
    alter(sample, run) {
      if (run.name !== 'case1') return sample;
      return { ...times(sample, run.side === 'head' && run.purpose === 'value' ? 2 : 1), ...usageOf(run) };
    },
  });
  expect(gate('case1')).toMatchObject({ verdict: 'regressed', method: 'in-turn' });
  expect(report.run.benchmarks[1].notes[0].text).toMatch(reason);
  expect(runs.filter(({ name, purpose }) => name === 'case1' && purpose === 'pair')).toEqual([]);
  expect(gate('case0').method).toBe('one-core');
});

test('a few disturbed probes do not take a case off its core', async () => {
  let probes = 0;
  const { gate } = await compare({
    alter: (sample, { purpose }) => ({ ...sample, blocked: purpose === 'probe' && probes++ < 8 ? 0.4 : 0 }),
  });
  expect(gate('case0').method).toBe('one-core');
});

test.each([
  ['a machine that cannot pin', { cores: [] }],
  ['a gate on the least time', { entry: { gate: { 'latency.min': '5%' } } }],
  [
    'a failure beside the other side',
    { alter: (sample, run) => (run.purpose === 'pair' ? { error: 'Taken' } : sample) },
  ],
  [
    'a time that a pair lacks',
    { alter: (sample, run) => (run.purpose === 'pair' ? { values: { allocations: 2 } } : sample) },
  ],
])('with %s, the sides take turns', async (_, setting) => {
  const { gate, report } = await compare({ cases: 2, ...setting, entry: { budget: '2s', ...setting.entry } });
  expect(gate('case1')).toMatchObject({ method: 'in-turn', pairs: expect.toSatisfy((pairs) => pairs >= 8) });
  expect(withVerdict(report, 'failed')).toEqual([]);
});

test('a case that fails, is new or is gone costs the others nothing, and holds the run up no longer', async () => {
  let runsOfLate = 0;
  const { gate, trial } = await compare({
    casesOn: (side) => ['kept', 'broken', 'mended', 'late', side === 'head' ? 'new' : 'gone'],
    alter(sample, { side, name }) {
      const isBroken = name === (side === 'head' ? 'broken' : 'mended');
      return isBroken || (side === 'head' && name === 'late' && ++runsOfLate > 6) ? { error: 'It panicked.' } : sample;
    },
  });
  const verdicts = ['kept', 'broken', 'mended', 'late', 'new', 'gone'].map((name) => gate(name).verdict);
  expect(verdicts).toEqual(['unchanged', 'failed', 'new', 'failed', 'new', 'missing']);
  expect(trial.blocks()).toBeLessThanOrEqual(12);
});

test.each([
  [4, {}, 60],
  [80, {}, 80],
  [80, { budget: '30s' }, 30],
])('%i cases too noisy to decide, with %j, take about %i s', async (cases, entry, seconds) => {
  const { trial } = await compare({ cases, entry, alter: (sample, { normal }) => times(sample, Math.exp(normal())) });
  expect(trial.seconds).toBeGreaterThanOrEqual(seconds);
  expect(trial.seconds).toBeLessThan(1.15 * seconds);
});

test('a set count is the number of pairs', async () => {
  const { gate } = await compare({ entry: { iterations: 5 } });
  expect(gate('case0').pairs).toBe(5);
});
