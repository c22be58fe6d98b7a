import { describe, expect, test } from 'vitest';
import { Project, SERVER } from '../support/project.ts';
import { BASE_COMMIT, inventedRun, pairedReport } from '../support/reports.ts';
import { runWith, store } from '../support/runs.ts';
import { printed } from './printed.ts';

describe('histograms', () => {
  test('are drawn for requests against a stored run', async () => {
    const project = Project.withConfig({
      server: { run: SERVER },
      warmup: 0,
      iterations: 20,
      benchmarks: { home: { http: '/fast' } },
    });
    await project.run();
    const { run, baseMetrics } = await project.run();
    const report = { ...pairedReport({}), baseMetrics };
    report.run.benchmarks = run.benchmarks.map((benchmark) => ({ ...benchmark, notes: [] }));
    expect(printed(report, { isTTY: true })).toMatch(
      /home +base +│[ ▁-█]{32}│\n +head +│[ ▁-█]{32}│\n +\d.*s +\d.*s\n/,
    );
  });
});

test('a change against stored runs is reproduced beside their commit, and --verbose shows the stored side', async () => {
  const project = new Project();
  const runOf = (latency, size, fields) => {
    const [benchmark] = runWith({ a: latency }).benchmarks;
    benchmark.metrics.push({ name: 'size', unit: 'B', better: 'unknown', summary: { p50: size } });
    return inventedRun([benchmark], fields);
  };
  await store(project, [runOf(1, 100, { commit: BASE_COMMIT })]);
  project.write({ 'head.json': runOf(3, 200) });
  const { stdout } = await project.pacenote(['compare', 'head.json', '--baseline', BASE_COMMIT, '--verbose']);
  expect(stdout).toContain('a: size 100 B -> 200 B\n');
  expect(stdout).toContain('To reproduce this: pacenote run --against a1b2c3d\n');
});

test('the command has the flags that shape the verdict, and offers --against only where that would be accepted', async () => {
  const project = Project.withConfig({ warmup: 0, iterations: 1, benchmarks: { a: { command: 'true' } } });
  project.commit({ 'outside.yml': { warmup: 0, iterations: 1, benchmarks: { a: { command: 'true', cwd: '..' } } } });
  const launchOf = async (options) => (await project.run(options)).run.launch;
  expect(await launchOf({ threshold: '2.5%', budget: '90s' })).toMatchObject({
    rerun: 'pacenote run --budget 90s --threshold 2.5%',
    pairable: true,
  });
  expect(await launchOf({ config: 'outside.yml' })).not.toHaveProperty('pairable');
});
