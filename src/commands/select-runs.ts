import type { HistoryDatabase, RunHeader } from '../history/database.ts';
import { resolveCommit } from '../system/git.ts';
import type { OriginOptions } from './invocation.ts';

export interface RunFilter extends OriginOptions {
  suite?: string;
}

/** Oldest first. A testbed is named by its label or its id, and a commit by any ref or abbreviation. */
export async function selectRuns(
  database: HistoryDatabase,
  { suite, testbed, branch, commit }: RunFilter,
): Promise<RunHeader[]> {
  const prefix = commit && ((await resolveCommit('.', commit)) ?? commit);
  return database
    .headers(suite)
    .filter((header) => testbed === undefined || header.testbedLabel === testbed || header.testbed === testbed)
    .filter((header) => branch === undefined || header.branch === branch)
    .filter((header) => prefix === undefined || header.commit?.startsWith(prefix));
}
