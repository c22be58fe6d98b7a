import { inventedCommit } from '../../bench/dashboard/invented-runs.ts';
import { NOISES, seeded } from '../../bench/trend/noises.ts';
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

export async function projectWith(runs) {
  const project = new Project();
  await store(project, runs);
  return project;
}

export async function trendOf(runs, ...args) {
  return (await projectWith(runs)).report(['trend', ...args]);
}
