// Each folder of test/fixtures/released/ holds what a released version wrote. They are never edited or regenerated.
import { describe, expect, test } from 'vitest';
import { copyOf, versions } from './released.ts';

/** A run compared with itself has a change of 0 for each gate, and none for a benchmark that failed. */
const CHANGES_FROM_ITSELF = { 1: [0, 0, undefined], 2: Array(12).fill(0) };

describe.each(versions)('what version %s stored', (version) => {
  const copy = () => copyOf(version);

  test('opens whole from its database, which takes new runs', async () => {
    const { project, runs } = copy();
    await project.pacenote(['run', '--db', 'history.sqlite', '--iterations', '1', '--', 'true']);
    expect(await project.storedRuns('--db', 'history.sqlite')).toEqual([
      ...runs,
      expect.objectContaining({ suite: 'default' }),
    ]);
  });

  test('opens whole from its history branch', async () => {
    const { project, runs } = copy();
    project.git('clone', '--quiet', '--bare', 'history.bundle', 'origin.git');
    project.git('init', '--quiet');
    project.git('remote', 'add', 'origin', project.path('origin.git'));
    expect(await project.storedRuns('--history', 'git')).toEqual(runs);
  });

  test('opens whole as a run file, a report and a named baseline', async () => {
    const { project, runs } = copy();
    project.write({ 'baselines/old.json': project.read('run.json') });
    const { report } = await project.report(['compare', 'report.json', '--baseline', 'old']);
    expect(report.run).toEqual(runs.at(-1));
    expect(report.comparisons.map(({ change }) => change?.estimate)).toEqual(CHANGES_FROM_ITSELF[version]);
  });

  test('is published with the judgement that it had', async () => {
    const { project } = copy();
    const { report } = await project.report(['publish', 'report.json']);
    expect(report).toMatchObject(project.json('report.json'));
  });
});

describe('what version 2 added', () => {
  test('its pinned baseline is listed whole, and shows the regression', async () => {
    const { project, runs } = copyOf('2');
    const { baselines } = JSON.parse((await project.pacenote(['baseline', 'list', '--json'])).stdout);
    expect(baselines.map(({ run }) => run)).toEqual([runs[0]]);
    const { report } = await project.report(['compare', 'run.json', '--baseline', 'v1']);
    expect(report.comparisons[0]).toMatchObject({ benchmark: 'search', verdict: 'regressed' });
  });

  test('its doubts and its profile are shown', async () => {
    const { project } = copyOf('2');
    const { doubts } = project.json('report.json');
    expect(doubts.map(({ code }) => code)).toEqual(['unstopped-script', 'worse-ungated']);
    await project.pacenote(['publish', 'report.json']);
    const markdown = project.read('pacenote-results/report.md');
    for (const words of ['goes on when one fails', 'got worse where it has no gate', 'rankResults'])
      expect(markdown).toContain(words);
  });

  test("a history with paired ratios and a scenario's steps gives a series for each gate", async () => {
    const { project, runs } = copyOf('2');
    expect(runs[1].benchmarks[0].ratios).toMatchObject([{ base: runs[0].commit, pairs: 6 }]);
    const { report } = await project.report(['dashboard', '--db', 'history.sqlite', '--out', 'index.html']);
    expect(report.series).toBe(12);
  });
});
