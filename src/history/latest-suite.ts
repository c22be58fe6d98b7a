import { underNamesOf } from '../model/former-names.ts';
import type { Benchmark, Run } from '../model/run.ts';
import type { HistoryDatabase } from './database.ts';
import type { Lineage } from './select-baseline.ts';

/** All that the suite held at the newest earlier commit, over all its shards. One shard's baseline shows only its share. */
export function latestSuite(database: HistoryDatabase, run: Run, { commits }: Lineage): Benchmark[] {
  const headers = database
    .headers(run.suite)
    .filter(
      ({ dirty, pullRequest, testbedLabel }) =>
        !dirty && pullRequest === null && testbedLabel === (run.testbed.label ?? null),
    );
  const stored = new Set(headers.map(({ commit }) => commit));
  const newest = commits.find((commit) => stored.has(commit) && (commit !== run.commit || run.dirty));
  if (newest === undefined) return [];
  const runs = headers.filter(({ commit }) => commit === newest).map(({ id }) => underNamesOf(run, database.load(id)));
  return runs.filter(({ partial, shard }) => !partial || shard).flatMap(({ benchmarks }) => benchmarks);
}
