import { inventedCommit } from '../../bench/dashboard/invented-runs.ts';
import { NOISES, seeded } from '../../bench/trend/noises.ts';
import { buildTrend } from '../../src/trend/build-trend.ts';
import { collectSuites } from '../../src/trend/collect-suites.ts';
import { inCommitOrder } from '../../src/trend/commit-line.ts';
import { Project } from './project.ts';
import { runWith, store } from './runs.ts';

export const commitAt = inventedCommit;

/** Values at each `[count, level]` in turn, with seeded noise. A level may be a function of the index. */
export function levels(stretches, seed = 1, noise = 'normal, 2%') {
  const next = NOISES[noise](seeded(seed));
  return stretches.flatMap(([count, level]) =>
    Array.from({ length: count }, (_, index) => (typeof level === 'number' ? level : level(index)) * Math.exp(next())),
  );
}

/** A run on main for each commit. `series` gives each benchmark's values, and `fields` each run's other fields. */
export function runsOf(series, fields = () => ({})) {
  const length = Math.max(...Object.values(series).map((values) => values.length));
  return Array.from({ length }, (_, index) => {
    const present = Object.entries(series).filter(([, values]) => values[index] !== undefined);
    return runWith(Object.fromEntries(present.map(([name, values]) => [name, values[index]])), {
      commit: commitAt(index),
      committedAt: new Date(Date.UTC(2025, 0, 1 + index)).toISOString(),
      branch: 'main',
      message: `Commit ${index}`,
      repository: 'https://github.com/acme/shop',
      ...fields(index),
    });
  });
}

/** The trend of one suite's runs, with no database. */
export function searchRuns(runs, threshold) {
  const line = inCommitOrder(runs.map((run) => ({ ...run, parents: '' })));
  const byId = new Map(runs.map((run) => [run.id, run]));
  const { series, failures } = collectSuites([{ line }], (id) => byId.get(id), threshold);
  return buildTrend(series, 30, [], failures);
}

export async function projectWith(runs) {
  const project = new Project();
  await store(project, runs);
  return project;
}

export async function trendOf(runs, ...args) {
  return (await projectWith(runs)).report(['trend', ...args]);
}
