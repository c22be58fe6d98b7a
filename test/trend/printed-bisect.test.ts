import { expect, test } from 'vitest';
import { CLI, Project } from '../support/project.ts';
import { store } from '../support/runs.ts';

// A tool that reports its own result keeps this quick and sure.
const TOOL = `printf 'pkg: shop\\nBenchmarkSteady 1 50 ns/op\\nBenchmarkSort/n=8 1 %s ns/op\\n' "$(cat cost)"`;

test('the bisect command that a trend prints finds the commit, also below the default threshold', async () => {
  const project = new Project({ 'bench.sh': TOOL });
  const costs = [...Array(14).fill(100), ...Array(10).fill(103)];
  const commits = costs.map((cost) => project.commit({ cost: String(cost) }));
  const { report: first } = await project.report([
    'run',
    '--db',
    'first.sqlite',
    '--format',
    'go',
    '--',
    'sh bench.sh',
  ]);
  const runs = commits.map((commit, index) => {
    const run = structuredClone(first.run);
    run.benchmarks[1].metrics[0].summary = { p50: costs[index] * 1e-9 };
    const committedAt = new Date(Date.UTC(2025, 0, 1 + index)).toISOString();
    return { ...run, id: commit, commit, committedAt, parents: [], dirty: false };
  });
  await store(project, runs.toSpliced(13, 3));

  const { stdout } = await project.pacenote(['trend', '--threshold', '2%']);
  const [command] = /pacenote bisect.*/.exec(stdout);
  const bisect = await project.exec('sh', ['-c', `pacenote() { "$NODE" "$CLI" "$@"; }; ${command}`], {
    NODE: process.execPath,
    CLI,
  });
  expect(bisect.exitCode, bisect.all).toBe(0);
  expect(bisect.stdout).toContain(`This commit is responsible:\n  ${commits[14]}`);
});
