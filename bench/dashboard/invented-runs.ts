import { createHash } from 'node:crypto';
import { randomNormal } from 'd3-random';
import type { Benchmark, Run } from '../../src/model/run.ts';
import { summarise } from '../../src/stats/summary.ts';
import { seeded } from '../trend/noises.ts';

const SAMPLES = 30;

export interface InventedSeries {
  name: string;
  /** Its true median at a commit, in seconds. */
  level(commit: number): number;
}

export function inventedCommit(index: number): string {
  return createHash('sha1').update(`commit ${index}`).digest('hex');
}

/** A run a day, with 2% of noise between runs and a skewed 8% within them. */
export function* inventedRuns(series: InventedSeries[], commits: number, suite: string): Generator<Run> {
  const normal = randomNormal.source(seeded(commits))();
  for (let index = 0; index < commits; index++) {
    const benchmarks = series.map(({ name, level }): Benchmark => {
      const median = level(index) * Math.exp(0.02 * normal());
      const samples = Array.from({ length: SAMPLES }, () =>
        Number((median * (0.8 + 0.2 * Math.exp(0.4 * normal()))).toPrecision(5)),
      );
      return {
        name,
        state: 'ok',
        metrics: [{ name: 'latency', unit: 's', better: 'lower', summary: summarise(samples), samples }],
        notes: [],
      };
    });
    yield {
      schema: 1,
      id: inventedCommit(-index - 1),
      suite,
      commit: inventedCommit(index),
      branch: 'main',
      startedAt: new Date(Date.UTC(2026, 0, 1 + index - commits)).toISOString(),
      testbed: { id: 'invented', label: 'linux-x64' },
      message: `Invented commit ${index}, with a subject of the usual length`,
      repository: 'https://example.com/acme/shop',
      benchmarks,
      notes: [],
    };
  }
}
