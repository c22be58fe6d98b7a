import { expect, test } from 'vitest';
import { scoreMornings } from '../../bench/trend/jumps.ts';
import { failedBenchmark, UNKNOWN_TESTBED } from '../../src/model/run.ts';
import { renderTrendMarkdown } from '../../src/report/trend/markdown.ts';
import { renderTrendText } from '../../src/report/trend/terminal.ts';
import { trendOutlook } from '../../src/report/trend/wording.ts';
import { byProject } from '../../src/trend/projects.ts';
import { commitAt, levels, runsOf, searchRuns } from '../support/trends.ts';

const reportOf = (runs) => searchRuns(runs).report;
const stateOf = (runs) => trendOutlook(reportOf(runs)).state;
const flat = (count, seed) => levels([[count, 1]], seed);
const after = (count, ...stretches) => runsOf({ search: levels([[count, 1], ...stretches]) });

test.each([6, 12, 40])('after %d commits, no morning is clear between a jump and its step', (before) => {
  const runs = after(before, [15, 2.21]);
  const states = runs.slice(before).map((_, night) => stateOf(runs.slice(0, before + night + 1)));
  expect(states.join(' ')).toMatch(/^(unconfirmed ){2,}(regressed ?)+$/);
});

test('a jump has the fields of a change, and is in the headline, but is no verdict', () => {
  const report = reportOf(after(30, [2, 2.21]));
  expect(report).toMatchObject({
    verdict: 'unchanged',
    changes: [],
    unconfirmed: [{ commit: commitAt(30), previous: commitAt(29), change: { estimate: expect.closeTo(1.21, 0.5) } }],
  });
  expect(renderTrendText(report)).toMatch(/worse, unconfirmed: search.*\n {2}pacenote bisect.*1 unconfirmed jump\./s);
  expect(renderTrendMarkdown(report, 10_000)).toMatch(/^#+ 🟡 1 unconfirmed jump\n.*worse, unconfirmed/s);
});

test('a jump that passed, is for the better, is too small or has been noise before leaves the headline clear', () => {
  const histories = [
    after(30, [1, 2], [1, 1]),
    after(30, [1, 0.5]),
    runsOf({ search: [...Array(30).fill(1), 1.04] }),
    after(20, [1, 1.5], [8, 1], [1, 1.5], [8, 1], [1, 1.5]),
  ];
  expect(histories.map(stateOf)).toEqual(Array(4).fill('clear'));
  expect(reportOf(histories[1]).unconfirmed).toMatchObject([{ verdict: 'improved' }]);
});

test('an earlier step, or one burst, does not hide a jump', () => {
  for (const runs of [after(20, [20, 0.3], [1, 0.6]), after(20, [1, 2], [20, 1], [1, 2.21])])
    expect(reportOf(runs).unconfirmed).toMatchObject([{ commit: runs.at(-1).commit, verdict: 'regressed' }]);
});

test('on a quiet machine, a jump below the threshold does not hide a doubling after it', () => {
  const values = [...flat(60).map((value) => value ** 0.05), 1.02, 1.02, 2.21];
  expect(reportOf(runsOf({ search: values })).unconfirmed).toMatchObject([{ commit: commitAt(62) }]);
});

test('an import that joins two former names keeps the id of the newer one', () => {
  const imported = runsOf({ old: [1], newer: [undefined, 1] }, () => ({ testbed: { id: UNKNOWN_TESTBED } }));
  const own = runsOf({ now: [undefined, undefined, 1] }).at(-1);
  own.benchmarks[0].details = { formerNames: ['old', 'newer'] };
  const idsOf = (runs) => searchRuns(runs).series.map(({ id }) => id);
  expect(idsOf([...imported, own])).toContain(idsOf(imported.slice(1))[0]);
});

test.each(['normal, 5%', 'two modes, 30% slow'])('flat series with noise of "%s" stay quiet', (noise) => {
  const series = Array.from({ length: 10 }, (_, seed) => levels([[60, 1]], seed + 1, noise));
  expect(scoreMornings(series, 1, []).jumped).toBeLessThan(0.01);
});

/** Makes these benchmarks fail from the run `from` on. */
function failing(runs, from, names) {
  for (const run of runs.slice(from))
    run.benchmarks = run.benchmarks.map((one) => (names.includes(one.name) ? failedBenchmark(one.name, '<b>No') : one));
  return runs;
}

test('five of six benchmarks that fail for five nights are the headline', () => {
  const series = Object.fromEntries([...'abcdef'].map((name, seed) => [name, flat(25, seed + 1)]));
  const report = reportOf(failing(runsOf(series), 20, [...'abcde']));
  expect(report.failing[0]).toMatchObject({ benchmark: 'a', commit: commitAt(24), series: [expect.any(String)] });
  expect(renderTrendText(report)).toMatch(/failing: a \[default, bench\] at .*: <b>No\n.*\n5 failing benchmarks\./s);
  expect(renderTrendMarkdown(report, 10_000)).toMatch(/^#+ ❌ 5 failing benchmarks\n.*`<b>No`/s);
});

test('a failure counts for its own testbed, until the benchmark passes or is removed', () => {
  const on = (testbed) => runsOf({ a: flat(20), b: flat(20, 2) }, () => ({ testbed }));
  const [arm, x64] = ['arm', 'x64'].map((label) => ({ id: label, label, cpu: label }));
  const { report, series } = searchRuns([...failing(on(arm), 18, ['a']), ...on(x64)]);
  expect(report.failing).toMatchObject([{ benchmark: 'a', testbed: 'arm' }]);
  expect(series.filter(({ isFailing }) => isFailing).map(({ name }) => name.testbed)).toEqual(['arm']);
  const broken = failing(on(arm).slice(0, 19), 18, ['a']);
  const [next] = on(arm).slice(19);
  const then = (fields) => stateOf([...broken, { ...next, ...fields }]);
  expect([
    then({}),
    then({ commit: commitAt(18) }),
    then({ testbed: { ...arm, id: 'other', cpu: 'other' } }),
    then({ benchmarks: next.benchmarks.slice(1) }),
    then({ benchmarks: next.benchmarks.slice(1), partial: true }),
  ]).toEqual(['clear', 'clear', 'clear', 'clear', 'failing']);
});

test('a tool that fails as a whole holds up its results, and one that never passed is failing too', () => {
  const runs = runsOf({ Sort: flat(20) });
  for (const { benchmarks } of runs) benchmarks[0].entry = 'go';
  runs.at(-1).benchmarks = [failedBenchmark('go', 'No.'), failedBenchmark('new', 'No.')];
  expect(reportOf(runs).failing.map(({ benchmark, series }) => [benchmark, series.length])).toEqual([
    ['go', 1],
    ['new', 0],
  ]);
});

test('a renamed repository stays one project, and a run outside CI joins the project of its commit', () => {
  const projectsOf = (...rows) => {
    const runs = rows.map(([, commit, parents = ''], id) => {
      const startedAt = new Date(Date.UTC(2025, 0, 1 + id)).toISOString();
      return { id: `${id}`, suite: 'default', testbed: 'one', commit, parents, startedAt };
    });
    const repositories = new Map(
      rows.flatMap(([name], id) => (name ? [[`${id}`, `https://example.com/${name}`]] : [])),
    );
    return byProject(runs, repositories).map(({ project, runs }) => `${project}: ${runs.map(({ id }) => id)}`);
  };
  expect(projectsOf(['a/old', 'c1'], ['a/new', 'c5'], ['', 'c6'])).toEqual(['undefined: 0,1,2']);
  expect(projectsOf(['a/old', 'c1'], ['a/new', 'c3', 'c2'], ['a/old', 'c2'])).toEqual(['undefined: 0,1,2']);
  expect(projectsOf(['a/x', 'x1'], ['a/y', 'y1'], ['a/x.git', 'x2'], ['', 'y1'])).toEqual(['a/x: 0,2', 'a/y: 1,3']);
});
