import { expect, test } from 'vitest';
import { failedBenchmark } from '../../src/model/run.ts';
import { Project } from '../support/project.ts';
import { runWith } from '../support/runs.ts';
import { outcomesIn, suiteIn } from './junit-cases.ts';

function comparing(base, head) {
  const project = new Project({ 'base.json': runWith(base), 'head.json': head });
  return {
    project,
    compare: (...flags) => project.pacenote(['compare', 'base.json', 'head.json', '--out', 'out', ...flags]),
  };
}

test('junit.xml has a case for each gate, limit and failure, and only what was judged passes', async () => {
  const head = runWith({ slower: 3, faster: 0.2, unclear: 1.1, added: 1 });
  head.benchmarks[1].policy = {
    limits: [1, 0.1].map((bound) => ({ metric: 'latency', operator: '<', bound, unit: 's' })),
  };
  head.benchmarks.push(failedBenchmark('broken', 'It exited with code 1.\nIts last line'));
  const { project, compare } = comparing({ slower: 1, faster: 1, unclear: 1 }, head);
  await compare();
  const xml = project.read('out/junit.xml');
  expect(outcomesIn(xml)).toEqual([
    'broken: measurement: error',
    'slower: latency p50: failure',
    'faster: latency p50: system-out',
    'unclear: latency p50: skipped',
    'added: latency p50: skipped',
    'faster: latency p50 < 1 s: system-out',
    'faster: latency p50 < 100 ms: failure',
  ]);
  const suite = suiteIn(xml);
  expect(suite).toMatchObject({ name: 'default', tests: '7', failures: '2', errors: '1', skipped: '2' });
  expect(suite.testcase[1].failure.message).toMatch(/^regressed: latency p50 1 s -> 3 s \+200% \(/);
});

test('what --fail-on adds is a failure', async () => {
  const { project, compare } = comparing({ a: 1 }, runWith({ a: 1.1 }));
  expect((await compare('--fail-on', 'inconclusive')).exitCode).toBe(1);
  expect(outcomesIn(project.read('out/junit.xml'))).toContain('default: fails-on-inconclusive: failure');
});

test("a test runner's junit.xml in the same folder is kept", async () => {
  const theirs = '<testsuites name="unit tests"/>';
  const project = new Project({ 'out/junit.xml': theirs });
  const { notes } = await project.run({ command: ['true'], warmup: 0, iterations: 1, out: 'out' });
  expect(project.read('out/junit.xml')).toBe(theirs);
  expect(notes).toEqual([expect.stringContaining("is another program's")]);
});
