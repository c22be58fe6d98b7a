import { expect, test } from 'vitest';
import { CLI, Project } from '../support/project.ts';
import { store } from '../support/runs.ts';

// A tool that reports its own result keeps this quick and sure.
const TOOL = `printf 'pkg: shop\\nBenchmarkSteady 1 50 ns/op\\nBenchmarkSort/n=8 1 %s ns/op\\n' "$(cat "\${COST:-cost}")"`;
// `$PWD` is the folder in which Pacenote starts, so naming the config from the root would not do.
const CONFIG = { env: { COST: '$PWD/cost' }, benchmarks: { go: { command: 'sh bench.sh', format: 'go' } } };

test.each([
  ['a command', ['--format', 'go', '--', 'sh bench.sh']],
  ['a config', []],
])('the bisect command of %s in a folder finds the commit, also below the default threshold', async (_, args) => {
  // The root has a benchmark of the same name, which never changes.
  const files = { 'bench.sh': TOOL, 'pacenote.yml': CONFIG, cost: '100' };
  const project = new Project(files);
  const inner = new Project(files, project.path('my lib'));
  const costs = [...Array(14).fill(100), ...Array(10).fill(103)];
  const commits = costs.map((cost) => project.commit({ 'my lib/cost': String(cost) }));
  const { report: first } = await inner.report(['run', '--db', 'first.sqlite', ...args]);
  expect(first.run.launch.rerun).toMatch(/^cd 'my lib' && pacenote run/);
  const runs = commits.map((commit, index) => {
    const run = structuredClone(first.run);
    run.benchmarks[1].metrics[0].summary = { p50: costs[index] * 1e-9 };
    const committedAt = new Date(Date.UTC(2025, 0, 1 + index)).toISOString();
    return { ...run, id: commit, commit, committedAt, parents: [], dirty: false };
  });
  await store(project, runs.toSpliced(13, 3));

  const { stdout } = await project.pacenote(['trend', '--threshold', '2%']);
  const [command] = /(cd .*)?pacenote bisect.*/.exec(stdout);
  expect(command).toMatch(/^cd 'my lib' && pacenote bisect /);
  const script = `pacenote() { "$NODE" "$CLI" "$@"; }; ${command}`;
  const bisect = await project.exec('sh', ['-c', script], { NODE: process.execPath, CLI });
  expect(bisect.exitCode, bisect.all).toBe(0);
  expect(bisect.stdout).toContain(`This commit is responsible:\n  ${commits[14]}`);
});
