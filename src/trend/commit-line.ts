import { groupBy } from '../model/group-by.ts';

/** What places a run in the history. */
export interface PlacedRun {
  id: string;
  commit: string | null;
  /** Separated by spaces. */
  parents: string;
  branch: string | null;
  committedAt: string | null;
  startedAt: string;
}

/** One commit with all its runs, or one run that has no commit. */
export interface Point {
  /** The commit, or the run's id. */
  key: string;
  commit: string | null;
  date: string;
  /** Oldest first. */
  runs: string[];
  message?: string;
}

/** The commits of one suite of one project, oldest first. */
export interface SuiteLine {
  project?: string;
  line: Point[];
}

const MAIN_BRANCHES = ['main', 'master'];

/** The job's own branch, or else main, or else the one with the most runs. `runs` are oldest first. */
export function chooseBranch(runs: PlacedRun[], jobBranch: string | undefined): string | undefined {
  const names = runs.flatMap(({ branch }) => branch ?? []);
  if (jobBranch !== undefined && names.includes(jobBranch)) return jobBranch;
  const [busiest] = [...groupBy(names, (name) => name)].sort(([, a], [, b]) => b.length - a.length);
  return names.findLast((name) => MAIN_BRANCHES.includes(name)) ?? busiest?.[0];
}

/** Oldest first by commit date, not by run, but never a commit before its parent: clocks and rebases allow that. */
export function inCommitOrder(runs: PlacedRun[]): Point[] {
  const waiting = new Map(
    [...groupBy(runs, ({ commit, id }) => commit ?? id)].map(([key, own]) => {
      const time = Date.parse(own.find(({ committedAt }) => committedAt)?.committedAt ?? own[0]?.startedAt ?? '');
      const parents = own.flatMap((run) => run.parents.split(' '));
      return [key, { key, time, parents, own }];
    }),
  );
  const points: Point[] = [];
  for (const oldest of [...waiting.values()].sort((a, b) => a.time - b.time)) {
    const path = waiting.delete(oldest.key) ? [oldest] : [];
    for (let entry = path.at(-1); entry; entry = path.at(-1)) {
      const [parent] = entry.parents.flatMap((key) => waiting.get(key) ?? []);
      if (parent) {
        waiting.delete(parent.key);
        path.push(parent);
        continue;
      }
      const { key, time, own } = entry;
      points.push({
        key,
        commit: own[0]?.commit ?? null,
        date: new Date(time).toISOString(),
        runs: own.map(({ id }) => id),
      });
      path.pop();
    }
  }
  return points;
}
