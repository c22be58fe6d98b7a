import { describe, expect, test } from 'vitest';
import { IGNORED, LOG, linesOf, QUICK, SLOW } from '../support/change.ts';
import { Project } from '../support/project.ts';

describe('confirming', () => {
  // NOISE slows both sides alike, as a busy runner does.
  const benchmarks = {
    nap: { command: `echo nap $PACENOTE_SIDE ${LOG}; sleep $(cat seconds) $NOISE` },
    other: { command: `echo other $PACENOTE_SIDE ${LOG}`, gate: { latency: 'off', cpu_time: 'off' } },
  };

  async function afterOneStoredRun(config = {}, files = {}) {
    const project = new Project({
      ...IGNORED,
      ...files,
      seconds: QUICK,
      'pacenote.yml': { warmup: 0, iterations: 6, benchmarks, ...config },
    });
    project.commit();
    await project.pacenote(['run']);
    project.git('checkout', '--quiet', '-b', 'feature');
    return project;
  }

  test('clears an alarm that came from the runner, measuring only that benchmark again', async () => {
    const project = await afterOneStoredRun();
    const { exitCode, report } = await project.report(['run'], { NOISE: '0.3' });
    expect(exitCode).toBe(0);
    expect(report.comparisons[0].notes[0]).toMatch(/The history suggested \+\d+%, so it was measured again/);
    // One run is watched, six of each benchmark give the base the head's past, and six are timed.
    const onBase = linesOf(project).filter((line) => line.endsWith('base'));
    expect(onBase).toEqual([
      ...Array(7).fill('nap base'),
      ...Array(6).fill('other base'),
      ...Array(6).fill('nap base'),
    ]);
  });

  test('does not set the head up a second time', async () => {
    const project = await afterOneStoredRun({ setup: `echo setup $PACENOTE_SIDE ${LOG}` });
    const { comparisons } = await project.run({ env: { NOISE: '0.3' } });
    const setups = linesOf(project).filter((line) => line.startsWith('setup'));
    // The first is that of the stored run.
    expect([comparisons[0].pairs, setups]).toEqual([6, ['setup head', 'setup head', 'setup base']]);
  });

  test('does not blame the head for the data that its first run left', async () => {
    const command = 'echo >> rows; echo "BenchmarkA 1 $(($(wc -l < rows) * SLOW)) ns/op"';
    const config = { setup: ': > rows', benchmarks: { a: { command, format: 'go', iterations: 6 } } };
    const project = Project.withConfig(config, { '.gitignore': 'rows' });
    project.commit();
    await project.run({ env: { SLOW: 1 } });
    project.commit();
    const { comparisons } = await project.run({ env: { SLOW: 9 } });
    expect(comparisons).toMatchObject([{ verdict: 'unchanged', pairs: 6, change: { estimate: 0 } }]);
  });

  test('is left out with --no-confirm', async () => {
    const project = await afterOneStoredRun();
    const { exitCode } = await project.report(['run', '--no-confirm'], { NOISE: '0.3' });
    expect([exitCode, project.read('log').includes('base')]).toEqual([1, false]);
  });

  test('leaves the stored run and its verdict when it is interrupted', async () => {
    const project = await afterOneStoredRun({ setup: '[ $PACENOTE_SIDE = head ] || sleep 600' });
    const controller = new AbortController();
    const onEvent = ({ text }) => text === 'Running setup for the base' && controller.abort(new Error('Stop'));
    await expect(project.run({ env: { NOISE: '0.3' }, signal: controller.signal, onEvent })).rejects.toThrow('Stop');
    const { verdict, notes, run } = project.json('pacenote-results/report.json');
    expect([verdict, notes.at(-1)]).toEqual(['regressed', expect.stringContaining('by the stored runs alone')]);
    expect((await project.storedRuns()).at(-1)).toEqual(run);
  });

  test('keeps an alarm that a change in the config caused, which pairs with --same-config cannot see', async () => {
    const project = await afterOneStoredRun();
    project.commit({ 'pacenote.yml': { warmup: 0, iterations: 6, benchmarks, setup: 'echo 0.4 > seconds' } });
    const { exitCode, report } = await project.report(['run', '--confirm', '--same-config']);
    expect([exitCode, report.notes.at(-1)]).toEqual([1, expect.stringMatching(/verdict stands\. "setup" differs/)]);
  });

  test('keeps a real one', async () => {
    const project = await afterOneStoredRun();
    project.commit({ seconds: SLOW });
    const { exitCode, report } = await project.report(['run', '--confirm']);
    expect([exitCode, report.comparisons[0].pairs]).toEqual([1, 6]);
  });

  /** Stores 100 ns, and then the head reports `times` in turn. The base stays near 100. */
  async function confirmTool(times) {
    const command = `echo >> runs; echo "BenchmarkA 1 $(sed -n "$(wc -l < runs)p" times) ns/op"`;
    const project = await afterOneStoredRun(
      { benchmarks: { tool: { command, format: 'go', iterations: 4 } } },
      { times: '100\n101\n99\n100\n100\n101\n99\n100\n100\n' },
    );
    project.commit({ times: `${[300, 301, 299, 300, 300, ...times].join('\n')}\n` });
    return project.write({ runs: '' }).report(['run', '--confirm']);
  }

  test.each([
    [[300, 150, 900, 310], 1, /history's verdict stands. Beside `\w+` it was \+\d+%, but not clearly/],
    [[100, 70, 140, 101], 0, /measured again/],
  ])('with unclear pairs of %j exits %d', async (times, code, note) => {
    const { exitCode, report } = await confirmTool(times);
    expect(report.comparisons[0].notes.join()).toMatch(note);
    expect(exitCode).toBe(code);
  });

  test('keeps one that it cannot check', async () => {
    const project = await afterOneStoredRun({ setup: '[ $PACENOTE_SIDE = head ]' });
    const { exitCode, stderr } = await project.pacenote(['run', '--confirm'], { NOISE: '0.3' });
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/could not be confirmed.*On the base: "setup" exited/);
  });
});
