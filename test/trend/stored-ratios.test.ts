import { expect, test } from 'vitest';
import { Project } from '../support/project.ts';

const command = 'echo "BenchmarkSort 1 $(( $(cat cost) * ${SLOWNESS:-10} )) ns/op"';
const CONFIG = { warmup: 0, iterations: 5, threshold: '1%', benchmarks: { tool: { command, format: 'go' } } };

async function record(project, env, ...args) {
  const { report, exitCode } = await project.report(['run', '--against', 'last-measured', ...args], env);
  const [{ state, ratios }] = report.run.benchmarks;
  return { exitCode, state, base: ratios?.[0].base, notes: report.run.notes.join('\n') };
}

test("a night's regression is proved beside the last measured commit, and the trend has it that night", async () => {
  const project = new Project({ 'pacenote.yml': CONFIG, cost: '100' });
  const first = project.commit();
  expect(await record(project, { SLOWNESS: 13 })).toMatchObject({
    exitCode: 0,
    state: 'ok',
    notes: expect.stringContaining('No earlier commit has a stored result'),
  });
  project.commit({ cost: '103' });
  const night = project.commit();
  // The second night has no new commit.
  for (const SLOWNESS of [10, 11])
    expect(await record(project, { SLOWNESS })).toMatchObject({ exitCode: 1, base: first });
  const { report, exitCode } = await project.report(['trend']);
  expect([exitCode, report.changes]).toMatchObject([
    1,
    [{ commit: night, previous: first, chained: true, change: { estimate: expect.closeTo(0.03, 6) } }],
  ]);
});

test('a shallow clone fetches the last measured ancestor, and passes over what a force-push left behind', async () => {
  const origin = new Project({ 'pacenote.yml': CONFIG, cost: '100' });
  const kept = origin.commit();
  await record(origin);
  origin.commit({ cost: '90' });
  await origin.pacenote(['run', '--no-confirm']);
  origin.git('reset', '--quiet', '--hard', kept);
  for (const message of ['One', 'Two', 'Three']) origin.commit({}, message);
  const clone = new Project();
  clone.git('clone', '--quiet', '--depth=1', `file://${origin.folder}`, '.');
  const db = origin.path('baselines/history.sqlite');
  expect(await record(clone, { CI: 'true' }, '--db', db)).toMatchObject({ exitCode: 0, base: kept });
});

test('a commit is measured alone, and judged by the history, when the last measured one no longer builds', async () => {
  const project = new Project({
    'pacenote.yml': { ...CONFIG, setup: '[ "$(cat tool)" = "$TOOL" ]' },
    cost: '100',
    tool: '1',
  });
  project.commit();
  await record(project, { TOOL: 1 });
  project.commit({ tool: '2' });
  expect(await record(project, { TOOL: 2 })).toEqual({
    exitCode: 0,
    state: 'ok',
    base: undefined,
    notes: expect.stringMatching(/could not be measured beside `\w{7}`, the last measured one.*setup/),
  });
  expect(await project.storedRuns()).toHaveLength(2);
});
