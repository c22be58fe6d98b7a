import { afterRenames, renamesSince } from '../model/former-names.ts';
import { groupBy } from '../model/group-by.ts';
import type { Rename } from '../model/renames.ts';
import type { Run } from '../model/run.ts';
import type { HistoryDatabase, RunHeader } from './database.ts';
import { isClean } from './select-baseline.ts';

/**
 * Loads runs, in any order, under the names that their suite has now on the branch that `branchOf` chooses.
 * A change that is not committed to that branch renames no other run.
 */
export function loaderWithCurrentNames(
  database: HistoryDatabase,
  suite: string | undefined,
  branchOf: (runs: RunHeader[]) => string | undefined,
): (id: string) => Run {
  const renaming = database.idsWithRenames();
  const steps = new Map<string, Rename[][]>();
  for (const headers of groupBy(renaming.size > 0 ? database.headers(suite) : [], (header) => header.suite).values()) {
    const stepsFor = renamesSince();
    const clean = headers.filter(isClean);
    const chosen = branchOf(clean);
    const followed = clean.filter(({ branch }) => branch === null || branch === chosen);
    // An old commit may have been measured late.
    const dateOf = ({ committedAt, startedAt }: RunHeader): number => Date.parse(committedAt ?? startedAt);
    for (const header of followed.toSorted((a, b) => dateOf(a) - dateOf(b)).reverse()) {
      const own = renaming.has(header.id) ? database.load(header.id).renames : undefined;
      steps.set(header.id, stepsFor(own));
    }
  }
  return (id) => afterRenames(database.load(id), steps.get(id) ?? []);
}
