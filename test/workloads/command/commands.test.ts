import { parse } from 'csv-parse/sync';
import { quantileSorted, sampleStandardDeviation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { benchmarkOf, latencyRows, Project, summaryOf } from '../../support/project.ts';

test('a command needs no config, and its first run is new', async () => {
  const project = new Project();
  const { exitCode, report } = await project.report(['run', '--iterations', '12', '--', 'sleep', '0.01']);
  expect(exitCode).toBe(0);
  expect(report.verdict).toBe('new');
  const summary = summaryOf(report, 'sleep 0.01');
  expect(Object.keys(summary)).toEqual('n mean stddev min p10 p25 p50 p75 p90 p95 p99 max'.split(' '));
  expect(summary.n).toBe(12);
  expect(summary.min).toBeGreaterThanOrEqual(0.01);
  expect(project.json('pacenote-results/report.json')).toEqual(report);
  expect(project.json('pacenote-results/run.json')).toEqual(report.run);
  expect(project.read('pacenote-results/report.md')).toContain('No baseline yet');
  expect(await project.storedRuns()).toEqual([report.run]);
});

test('samples.csv holds the samples that the summary was made from', async () => {
  const project = new Project();
  const { report } = await project.report(['run', '--iterations', '21', '--', 'true']);
  const rows = parse(project.read('pacenote-results/samples.csv'), { columns: true }).filter(
    ({ metric }) => metric === 'latency',
  );
  const values = rows.map(({ value }) => Number(value)).sort((a, b) => a - b);
  const summary = summaryOf(report, 'true');
  expect(rows[0]).toMatchObject({ benchmark: 'true', metric: 'latency', unit: 's', side: 'head', round: '1' });
  expect([values.length, values[0], values[2], values[19], values[20]]).toEqual([
    21,
    summary.min,
    summary.p10,
    summary.p95,
    summary.max,
  ]);
  expect(summary.p50).toBe(quantileSorted(values, 0.5));
  expect(summary.stddev).toBeCloseTo(sampleStandardDeviation(values), 12);
});

test('setup, prepare and warm-up run in order, and none is counted', async () => {
  const project = Project.withConfig({
    setup: ['echo setup >> order', 'echo $GREETING >> order'],
    teardown: 'echo teardown >> order',
    env: { GREETING: 'hello' },
    warmup: 1,
    iterations: 2,
    prepare: 'echo prepare >> order; sleep 1',
    benchmarks: { job: { command: 'echo job >> order; [ -f warm ] || { touch warm; sleep 1; }' } },
  });
  const report = await project.run();
  expect(project.read('order').trim().split('\n').join(' ')).toBe(
    'setup hello prepare job prepare job prepare job teardown',
  );
  expect(summaryOf(report, 'job').n).toBe(2);
  expect(summaryOf(report, 'job').max).toBeLessThan(1);
});

test('arguments reach the program as they were given', async () => {
  const project = new Project();
  const args = ['a b', "it's", '$HOME', '; touch pwned', '--json', ''];
  const { exitCode } = await project.pacenote([
    'run',
    '--warmup',
    '0',
    '--iterations',
    '1',
    '--',
    'sh',
    '-c',
    'printf "%s\\n" "$@" > args',
    'sh',
    ...args,
  ]);
  expect(exitCode).toBe(0);
  expect(project.read('args')).toBe(`${args.join('\n')}\n`);
  expect(project.has('pwned')).toBe(false);
});

test.each(['exec true', 'exit 0', 'cat', 'true # comment', 'test $# = 0', 'printf x 2>/dev/null >&3 || true'])(
  'the script `%s` is timed',
  async (script) => {
    const { exitCode, report } = await new Project().report(['run', '--iterations', '2', '--', script]);
    expect(exitCode).toBe(0);
    expect(summaryOf(report, script).min).toBeGreaterThan(0);
  },
);

test("commands run in the config's folder, or in cwd", async () => {
  const benchmarks = {
    here: { command: 'test -f marker' },
    there: { command: 'test -f inner-marker', cwd: 'inner' },
    nowhere: { command: 'true', cwd: 'gone' },
  };
  const project = new Project({
    'sub/bench.yml': { iterations: 1, benchmarks },
    'sub/marker': '',
    'sub/inner/inner-marker': '',
  });
  const report = await project.run({ config: 'sub/bench.yml' });
  expect(report.run.benchmarks.map(({ state }) => state)).toEqual(['ok', 'ok', 'failed']);
  expect(benchmarkOf(report, 'nowhere').error).toMatch(/gone does not exist/);
});

test('the budget ends a default count, but not one that was set', async () => {
  const benchmarks = { unset: { command: 'sleep 0.1' }, set: { command: 'sleep 0.1', iterations: 5 } };
  const report = await Project.withConfig({ warmup: 0, budget: '250ms', benchmarks }).run();
  expect(summaryOf(report, 'unset').n).toBeLessThanOrEqual(3);
  expect(summaryOf(report, 'set').n).toBe(5);
});

test('--only picks benchmarks, and the others are not missing', async () => {
  const project = Project.withConfig({
    iterations: 1,
    benchmarks: { 'api/a': { command: 'true' }, 'api/b': { command: ':' }, cli: { command: 'true' } },
  });
  await project.pacenote(['run']);
  const report = await project.run({ only: 'api*' });
  expect(latencyRows(report).map(({ benchmark }) => benchmark)).toEqual(['api/a', 'api/b']);
  const typo = await project.pacenote(['run', '--only', 'cil']);
  expect(typo.exitCode).toBe(2);
  expect(typo.stderr).toContain('Did you mean "cli"?');
});

test('a failing command has no number, and the others keep theirs', async () => {
  const benchmarks = {
    broken: { command: 'echo "cannot find widget"; exit 4' },
    late: { command: 'echo x >> count; [ $(wc -l < count) -lt 3 ] || { echo "third time" >&2; exit 1; }' },
    stuck: { command: 'sleep 60', timeout: '200ms' },
    absent: { command: 'no-such-program' },
    fine: { command: 'true' },
  };
  const project = Project.withConfig({ warmup: 1, iterations: 3, benchmarks });
  const { exitCode, stderr, report } = await project.report(['run', '--fail-on', 'never']);
  expect(exitCode).toBe(3);
  expect(report.verdict).toBe('failed');
  expect(stderr).toContain('broken: The command exited with code 4. Its last lines:\n  cannot find widget');
  expect(stderr).toContain('third time');
  expect(stderr).toContain('stuck: The command timed out after 0.2 s');
  expect(stderr).toContain('code 127 (not found)');
  const [stored] = await project.storedRuns();
  expect(stored.benchmarks.map(({ metrics }) => metrics.length > 0)).toEqual([false, false, false, false, true]);
  expect(project.read('pacenote-results/samples.csv')).not.toContain('late,');
});

test('a failed setup fails every benchmark, and teardown still runs', async () => {
  const project = Project.withConfig({
    setup: ['echo no compiler; exit 2', 'touch second'],
    teardown: 'touch cleaned',
    benchmarks: { a: { command: 'touch ran' } },
  });
  const { exitCode, stderr } = await project.pacenote(['run']);
  expect(exitCode).toBe(3);
  expect(stderr).toContain('"setup" exited with code 2. Its last lines:\n  no compiler');
  expect(['second', 'ran', 'cleaned'].map((name) => project.has(name))).toEqual([false, false, true]);
});

test('a log gets plain lines: results on stdout, progress on stderr', async () => {
  const { stdout, stderr } = await new Project().pacenote(['run', '--iterations', '2', '--', 'sleep', '0.01'], {
    CI: 'true',
  });
  expect(stdout).toMatch(
    /^sleep 0.01: latency mean [\d.]+ ms, p10 .*, p90 [\d.]+ ms \(n=2\)\nnew: sleep 0.01: latency p50 [\d.]+ ms\nNo baseline yet/,
  );
  expect(stderr).toMatch(/^Measuring sleep 0.01/);
  expect(stdout + stderr).not.toContain('\u001b');
});

test('grep reads all of its input, though nothing keeps its output', async () => {
  // GNU grep would stop at the first match, and never wait for the second line.
  const command =
    'mkfifo lines; { echo needle; sleep 0.05; touch sent; echo needle; } > lines & grep needle lines; test -f sent';
  const report = await new Project().run({ command, warmup: 0, iterations: 1 });
  expect(report.run.benchmarks.map(({ state, error }) => error ?? state)).toEqual(['ok']);
});
