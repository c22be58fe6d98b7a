import { describe, expect, test } from 'vitest';
import { MIGRATIONS } from '../../src/history/migrations.ts';
import { RUN_SCHEMA } from '../../src/model/run.ts';
import { kindOf } from '../../src/workloads/kinds.ts';
import { readConfig } from '../support/project.ts';
import { copyOf, versions } from './released.ts';

test('every format version has its fixtures', () => {
  expect(versions.length).toBeGreaterThanOrEqual(Math.max(MIGRATIONS.length, RUN_SCHEMA));
});

describe.each(versions)('what version %s stored', (version) => {
  const copy = () => copyOf(version);

  test('is still comparable with the same config', () => {
    const { project, runs } = copy();
    const { benchmarks } = readConfig(project.path('pacenote.yml'));
    // A scenario's steps have the workload of the whole.
    expect(benchmarks.map((benchmark) => kindOf(benchmark).workloadId(benchmark))).toEqual([
      ...new Set(runs[0].benchmarks.map(({ workload }) => workload)),
    ]);
  });
});
