import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';
import { judge, runWith, store } from '../support/runs.ts';
import { change, command, headlineOf } from '../validity/change.ts';

function runOf(megabytes, off) {
  const run = runWith({ parse: 1 });
  const [parse] = run.benchmarks;
  parse.metrics.push({ name: 'peak_memory', unit: 'B', better: 'lower', summary: { p50: megabytes * 1e6 } });
  parse.policy = { gates: [{ metric: 'latency' }], off };
  return run;
}

const STEADY = [100, 100, 100];

test.each([
  ['a rise', STEADY, [120], '(peak memory +20%'],
  ['a fall', STEADY, [70], '(peak memory -30%'],
  ['a small share', STEADY, [104]],
  ['a few pages of a small process', [2, 2, 2], [2.4]],
  ['a peak that varies as much', [100, 120, 90, 115, 95, 105, 85, 100], [120]],
  ['a metric that is off', STEADY, [120, [{ metric: 'peak_memory' }]]],
])('%s, against stored runs', async (_, history, head, clause) => {
  const project = new Project();
  const runs = history.map((megabytes) => runOf(megabytes));
  await store(project, runs);
  const { exitCode, report } = await judge(project, runOf(...head), ['--out', 'pacenote-results']);
  expect(report.baseline.runs).toBe(history.length);
  expect([exitCode, report.comparisons.length, report.memoryChanges?.length]).toEqual([0, 1, clause && 1]);
  expect(/\(peak memory \S+%/.exec(headlineOf(project))?.[0]).toBe(clause);
});

test('a rise that pairs prove is on the first screen, and the job passes', async () => {
  const results = (bytes) => ({ 'run.json': runOf(bytes) });
  const tool = { command: 'cat run.json', format: 'pacenote', iterations: 4, gate: { latency: '5%' } };
  const project = change({ 'pacenote.yml': { benchmarks: { tool } }, ...results(100) }, results(120));
  const { exitCode, stdout } = await command(project, ['run', '--against', 'main']);
  const line = 'peak_memory p50 100 MB -> 120 MB +20%';
  expect([exitCode, headlineOf(project)]).toEqual([0, '### ✅ No change (peak memory +20%) in `default`']);
  expect(stdout).toContain(`parse: ${line}`);
  expect(project.read('pacenote-results/report.md').split('<details')[0].replaceAll('\\', '')).toContain(line);
  expect(project.read('pacenote-results/junit.xml')).not.toContain('peak_memory');
});
