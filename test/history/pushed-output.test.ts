import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Origin } from '../support/origin.ts';
import { Project } from '../support/project.ts';
import { runWith } from '../support/runs.ts';
import { startBucket } from '../support/s3.ts';

const CAUSE_LEFT_OUT = "The cause is only in that run's own report.";

test("programs' output stays in the local report, and the pushed run is still the same run", async () => {
  const origin = new Origin({
    'pacenote.yml': {
      teardown: 'cat said; false',
      benchmarks: { good: { command: 'true', iterations: 1 }, bad: { command: 'cat said >&2; false' } },
    },
    said: 'private words\n',
  });
  const runner = origin.checkout();
  const { run } = (await runner.report(['run', '--history', 'git'])).report;
  const [good, bad] = run.benchmarks;
  expect([bad.error, run.notes.join()]).toEqual(Array(2).fill(expect.stringContaining('private words')));
  expect(await origin.checkout().storedRuns('--history', 'git')).toEqual([
    {
      ...run,
      notes: [],
      benchmarks: [
        { ...good, notes: [] },
        { ...bad, error: CAUSE_LEFT_OUT },
      ],
    },
  ]);

  const again = await runner.report(['history', '--history', 'git']);
  expect([again.report.runs, again.stderr]).toEqual([[run], '']);
  const other = origin.checkout().write({ 'run.json': run });
  expect((await other.pacenote(['publish', '--history', 'git', 'run.json'])).stderr).toContain('private words');
  expect([origin.runFiles().length, (await other.storedRuns()).length]).toEqual([1, 1]);
});

function talkativeRun() {
  const run = runWith({ a: 1 }, { notes: ['Warning: "teardown" said: private words'] });
  run.benchmarks[0].notes.push('1 request failed (the body starts: private words).');
  run.benchmarks.push({ name: 'b', state: 'failed', error: 'private words', metrics: [], notes: [] });
  return JSON.stringify(run);
}

test.each([
  ['publish', 'a run', talkativeRun()],
  ['import', 'a run', talkativeRun()],
  ['import', "a tool's output", 'BenchmarkA 1 5 ns/op\n--- FAIL: BenchmarkB\n    b_test.go:4: private words\n'],
])('%s sends %s without what programs printed', async (command, _, given) => {
  const { env, objects } = await startBucket();
  const project = new Project({ given });
  await project.pacenote([command, '--history', 's3://bench', 'given'], env);
  const pushed = [...objects.values()].map((bytes) => gunzipSync(bytes).toString());
  expect(pushed).toEqual([expect.stringContaining(CAUSE_LEFT_OUT)]);
  expect(pushed[0]).not.toContain('private');
  expect(JSON.stringify(await project.storedRuns())).toContain('private words');
});

test('a named baseline, which is meant to be committed, holds no output', async () => {
  const project = new Project({ 'run.json': talkativeRun() });
  await project.pacenote(['import', 'run.json']);
  await project.pacenote(['baseline', 'save', 'v1']);
  expect(project.read('baselines/v1.json')).not.toContain('private');
});
