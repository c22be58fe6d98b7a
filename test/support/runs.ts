import { randomUUID } from 'node:crypto';
import { withDatabase } from '../../src/history/database.ts';

let minutes = 0;

/** A run whose benchmarks have these median latencies, in seconds. Each call is a minute later than the last. */
export function runWith(latencies, fields = {}) {
  return {
    schema: 1,
    id: randomUUID(),
    suite: 'default',
    commit: null,
    branch: null,
    startedAt: new Date(Date.UTC(2025, 0, 1, 0, minutes++)).toISOString(),
    testbed: { id: 'bench', cpu: 'Test CPU', cores: 4 },
    benchmarks: Object.entries(latencies).map(([name, p50]) => ({
      name,
      state: 'ok',
      metrics: [{ name: 'latency', unit: 's', better: 'lower', summary: { p50 } }],
      notes: [],
    })),
    notes: [],
    ...fields,
  };
}

export function store(project, runs) {
  return withDatabase(project.path('baselines/history.sqlite'), (database) => database.add(runs));
}

/** Judges a run against the project's history, through the CLI. */
export function judge(project, run, args = [], env = {}) {
  return project.write({ 'head.json': run }).report(['compare', 'head.json', ...args], env);
}
