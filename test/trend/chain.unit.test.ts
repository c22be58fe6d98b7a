import { randomNormal } from 'd3-random';
import { expect, test } from 'vitest';
import { pairedRuns } from '../../bench/trend/chains.ts';
import { seriesOfRuns, trendAfter } from '../../bench/trend/nights.ts';
import { seeded } from '../../bench/trend/noises.ts';
import { generatedNoise, rateOf } from '../../bench/verdicts/simulate.ts';
import { checkRun } from '../../src/formats/run-schema.ts';
import { buildTrend } from '../../src/trend/build-trend.ts';
import { planIssues } from '../../src/trend/issue-plan.ts';
import { withRatios } from '../../src/trend/store-ratios.ts';
import { runWith } from '../support/runs.ts';
import { commitAt, runsOf, searchRuns } from '../support/trends.ts';

/** Runs whose ratios have an error of 0.4%, on a machine that is up to 30% slow. */
function chained(commits, cost, options = {}) {
  const random = seeded(options.seed ?? 1);
  const {
    error = 0.004,
    stated = error,
    bias = 0,
    machine = () => 1 + 0.3 * random(),
    baseOf = (at) => at - 1,
  } = options;
  const noise = randomNormal.source(random)(bias, error);
  const values = Array.from({ length: commits }, (_, index) => cost(index) * machine(index));
  const runs = runsOf({ a: values }, (index) => ({ parents: [commitAt(index - 1)] }));
  for (const [index, { benchmarks }] of runs.entries()) {
    const base = baseOf(index);
    if (base === undefined) continue;
    const estimate = (cost(index) / cost(base)) * Math.exp(noise()) - 1;
    const change = { estimate, low: estimate - 3 * stated, high: estimate + 3 * stated };
    benchmarks[0].ratios = [
      { metric: 'latency', statistic: 'p50', base: commitAt(base), change, standardError: stated, pairs: 30 },
    ];
  }
  return runs;
}

const trendOf = (runs) => buildTrend([seriesOfRuns(runs, 0.02)], 30, []);
const findings = (runs) => trendOf(runs).found.map(({ change }) => [change.kind, change.commit]);
const stepAt = (at, ratio) => (index) => (index < at ? 1 : ratio);
const measured = ({ benchmarks }) => benchmarks[0].metrics[0].summary.p50;
const FLAT = () => 1;

test('the real pairs of each commit show a +3% step that its stored values cannot', async () => {
  const random = seeded(2);
  const noise = generatedNoise('normal', 3);
  const setting = {
    next: () => noise() ** 0.5,
    machine: () => 1 + 0.3 * random(),
    plan: { pairs: 20 },
    threshold: 0.02,
  };
  const runs = await pairedRuns(40, stepAt(30, 1.03), setting);
  const { verdict, changes, drifts } = trendAfter(seriesOfRuns(runs, 0.02), 40);
  expect([verdict, drifts]).toEqual(['regressed', []]);
  expect(changes).toMatchObject([{ commit: runs[30].commit, range: { good: runs[29].commit }, chained: true }]);
  expect([changes[0].change.low < 0.03, changes[0].change.high > 0.03]).toEqual([true, true]);
  for (const { benchmarks } of runs) benchmarks[0].ratios = undefined;
  expect(findings(runs)).toEqual([]);
});

test.each([0, 0.004])('with errors of %d, a creep is one drift, and a step inside it stays a step', (error) => {
  const creep = (index) => 1.005 ** Math.max(0, index - 19) * stepAt(40, 1.05)(index);
  const { changes, drifts } = trendOf(chained(60, creep, { error })).report;
  expect(changes).toMatchObject([{ commit: commitAt(40) }]);
  expect(drifts).toMatchObject([{ verdict: 'regressed', change: { estimate: expect.closeTo(0.21, 1) } }]);
});

test('a step that is undone has recovered, and a short chain is searched', () => {
  const { report } = trendOf(chained(6, (index) => (index === 2 || index === 3 ? 1.1 : 1)));
  expect(report.changes.map(({ verdict, recovered }) => [verdict, recovered])).toEqual([
    ['improved', false],
    ['regressed', true],
  ]);
});

test.each([
  ['honest errors', { error: 0.01 }],
  ['errors three times those stated', { error: 0.012, stated: 0.004 }],
  ['a bias between the checkouts', { bias: 0.001, error: 0.002 }],
  ['a machine that gets slower for good', { machine: stepAt(100, 1.3) }],
  ['a machine that gets slower and slower', { machine: (index) => 1.003 ** index }],
])('a flat chain does not wander into a finding, with %s', (_, options) => {
  const hasFinding = (seed) => findings(chained(200, FLAT, { ...options, seed: seed + 1 })).length > 0;
  expect(rateOf(25, hasFinding)).toBeLessThanOrEqual(0.04);
});

test('a run that stopped early on pairs that happened to agree is held to the usual noise of a pair', () => {
  const withLink = (pairs) => {
    const runs = chained(40, FLAT, { error: 0.0001, stated: 0.002 });
    for (const { benchmarks } of runs) benchmarks[0].ratios[0].pairs = 200;
    const change = { estimate: 0.021, low: 0.015, high: 0.027 };
    Object.assign(runs[30].benchmarks[0].ratios[0], { change, pairs });
    return findings(runs);
  };
  expect([withLink(200), withLink(16)]).toEqual([[['step', commitAt(30)]], []]);
});

test('runs from before the ratios keep their findings, beside those of the chain', () => {
  const cost = (index) => stepAt(20, 2)(index) * stepAt(60, 1.04)(index);
  const runs = chained(70, cost, { baseOf: (index) => (index < 40 ? undefined : index - 1) });
  expect(findings(runs)).toEqual([60, 20].map((at) => ['step', commitAt(at)]));
  const [{ chain }] = trendOf(runs).series;
  expect(chain.slice(0, 39)).toEqual(runs.slice(0, 39).map((run) => expect.closeTo(measured(run) / measured(runs[0]))));
});

test('a change in a commit that no ratio covers is found in the stored values', () => {
  const runs = chained(60, stepAt(30, 2)).filter((_, index) => index !== 30);
  expect(findings(runs)).toEqual([['step', commitAt(31)]]);
  const drawn = trendOf(runs).series[0].chain;
  expect(drawn[30] / drawn[29]).toBeCloseTo(2, 0);
});

test('on a quiet machine, the stored values prove what a noisy ratio points to', () => {
  const runs = chained(60, stepAt(30, 1.035), { error: 0.0001, stated: 0.01, machine: () => 1 });
  expect(findings(runs)).toEqual([['step', commitAt(30)]]);
});

/** Replaces one commit's ratio. */
function withRatio(runs, index, estimate, standardError) {
  Object.assign(runs[index].benchmarks[0].ratios[0], { change: { estimate }, standardError });
  return runs;
}

test('one noisy ratio does not hide a lasting doubling, and a sharp one shows that it was the machine', () => {
  const doubled = (estimate, error) => withRatio(chained(50, stepAt(30, 2)), 30, estimate, error);
  expect(trendOf(doubled(0.65, 0.27)).report.changes).toMatchObject([
    { commit: commitAt(30), change: { estimate: expect.closeTo(1, 0.6) } },
  ]);
  expect(trendOf(doubled(0.65, 0.27).slice(0, 31)).report.unconfirmed).toMatchObject([{ commit: commitAt(30) }]);
  for (const commits of [31, 50])
    expect(trendOf(doubled(0, 0.004).slice(0, commits)).report).toMatchObject({ changes: [], unconfirmed: [] });
});

test('a ratio that is too weak for a step is a jump, until the next one undoes it', () => {
  const runs = withRatio(chained(32, FLAT, { error: 0, stated: 0.02 }), 30, 0.078, 0.02);
  expect(trendOf(runs).report).toMatchObject({ changes: [], unconfirmed: [{ commit: commitAt(30), chained: true }] });
  expect(trendOf(withRatio(runs, 31, -0.05, 0.02)).report.unconfirmed).toEqual([]);
});

/** A ratio whose run called it a change. */
function withProof(runs, index, estimate, standardError) {
  const change = { estimate, low: estimate - 2.7 * standardError, high: estimate + 2.7 * standardError };
  Object.assign(runs[index].benchmarks[0].ratios[0], { change, standardError });
  return runs;
}

test('what a run proved is a jump at least, whatever came before, until a later one proves the way back', () => {
  const proved = (commits, at) => withProof(chained(commits, FLAT, { error: 0, stated: 0.02 }), at, 0.06, 0.02);
  const histories = [
    proved(31, 30),
    withProof(proved(31, 30), 28, -0.07, 0.02),
    withRatio(withRatio(proved(33, 30), 31, -0.02, 0.02), 32, -0.02, 0.02),
  ];
  for (const runs of histories)
    expect(trendOf(runs).report.unconfirmed).toMatchObject([{ commit: commitAt(30), verdict: 'regressed' }]);
  const fixed = trendOf(withProof(proved(32, 30), 31, -0.056, 0.02)).report;
  expect(fixed.unconfirmed.map(({ verdict }) => verdict)).not.toContain('regressed');
});

/** Each run is on one of three CPU models, whose speeds differ by up to 80%. */
function onThreeModels(cost, { label = () => 'hosted', ...options } = {}) {
  const random = seeded(5);
  const models = Array.from({ length: 60 }, () => Math.floor(3 * random()));
  const machine = (index) => (1 + 0.4 * models[index]) * (1 + 0.05 * random());
  return chained(60, cost, { machine, ...options }).map((run, index) => ({
    ...run,
    testbed: { id: `model-${models[index]}`, cpu: `CPU ${models[index]}`, label: label(models[index]) },
  }));
}

test('a creep of 27% over three CPU models of one label is one drift', () => {
  const creep = (index) => 1.006 ** Math.max(0, index - 19);
  for (const label of [() => 'hosted', () => undefined]) {
    const { report } = searchRuns(onThreeModels(creep, { label }));
    expect(report).toMatchObject({
      series: 1,
      changes: [],
      drifts: [{ change: { estimate: expect.closeTo(0.27, 1) } }],
    });
  }
  expect(searchRuns(onThreeModels(creep, { label: (model) => `pool ${model}` })).report.series).toBe(3);
});

test('a change of CPU model is no change, and a step that no ratio covers is found once, and keeps its issues', () => {
  const baseOf = (index) => (index < 55 ? undefined : index - 1);
  expect(searchRuns(onThreeModels(FLAT, { baseOf })).report).toMatchObject({
    changes: [],
    drifts: [],
    unconfirmed: [],
  });
  const runs = onThreeModels(stepAt(30, 2), { baseOf });
  const trend = searchRuns(runs);
  expect(trend.report.changes).toMatchObject([{ change: { estimate: expect.closeTo(1, 0.7) } }]);
  const { untracked } = planIssues(searchRuns(runs.slice(0, 55)), []);
  expect(untracked.length).toBeGreaterThan(1);
  for (const { marks } of untracked)
    expect(planIssues(trend, [{ isOpen: true, marks }])).toEqual({ untracked: [], settled: [] });
});

test('jobs that overlap, and so share a base, blame only the commit that changed', () => {
  const runs = chained(40, stepAt(31, 1.1), { baseOf: (index) => index - 1 - (index % 2 === 0 && index > 1) });
  expect(findings(runs)).toEqual([['step', commitAt(31)]]);
});

test('ratios to one fixed release are not chained', () => {
  const { series, found } = trendOf(chained(40, stepAt(5, 1.03), { baseOf: () => -10 }));
  expect([series[0].chain, found]).toEqual([undefined, []]);
});

test('the chain leaves out the machine, and the columns stay as measured', () => {
  const runs = chained(30, stepAt(20, 1.1), { error: 0.001 });
  const trend = trendOf(runs);
  const [{ chain, columns }] = trend.series;
  for (const [index, value] of chain.entries()) expect(value).toBeCloseTo(stepAt(20, 1.1)(index), 1.4);
  expect(columns.value).toEqual(runs.map(measured));
  expect(trend.report.changes[0].head).toBeCloseTo(measured(runs[20]), 10);
});

test('a step that several ratios add up to is drawn once, and is no jump besides', () => {
  const runs = chained(34, FLAT, { error: 0, stated: 0.02 });
  for (const at of [30, 31, 32, 33]) withProof(runs, at, at === 31 ? 0.065 : 0.06, 0.02);
  const { report, series } = trendOf(runs);
  const rise = 1.065 * 1.06 ** 3;
  expect(series[0].chain.at(-1)).toBeCloseTo(rise, 6);
  expect(report).toMatchObject({ changes: [{ change: { estimate: expect.closeTo(rise - 1, 6) } }], unconfirmed: [] });
});

test('only a clean paired run of another commit stores its ratios, and a run file keeps them', () => {
  const change = { estimate: 0.03, low: 0.02, high: 0.04 };
  const comparisons = [
    { benchmark: 'a', metric: 'latency', statistic: 'p50', change, pairs: 16, standardError: 0.003 },
  ];
  const stored = (fields, kind = 'paired') => {
    const run = runWith({ a: 1 }, { commit: 'head', ...fields });
    const text = JSON.stringify(withRatios({ run, comparisons, baseline: { kind, commits: ['base'] } }).run);
    return checkRun(JSON.parse(text), 'run.json').benchmarks[0].ratios;
  };
  expect(stored({})).toEqual([
    { metric: 'latency', statistic: 'p50', base: 'base', change, pairs: 16, standardError: 0.003 },
  ]);
  const others = [
    stored({ dirty: true }),
    stored({ pullRequest: 7 }),
    stored({ commit: 'base' }),
    stored({}, 'history'),
  ];
  expect(others).toEqual(Array(4).fill(undefined));
});
