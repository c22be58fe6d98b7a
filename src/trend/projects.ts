// Tells apart the projects whose runs share a history, and perhaps a suite's name.
import { groupBy } from '../model/group-by.ts';
import { UNKNOWN_TESTBED } from '../model/run.ts';
import type { PlacedRun } from './commit-line.ts';

type ProjectRun = PlacedRun & { suite: string; testbed: string };

function nameOf(repository: string): string {
  return repository.replace(/^\w+:\/\/[^/]*\/|(\.git)?\/*$/g, '').toLowerCase();
}

function commitsOf({ commit, parents }: PlacedRun): string[] {
  return [commit ?? '', ...parents.split(' ')].filter(Boolean);
}

/** A repository that was renamed shares a commit with its former self, or takes over on its machines where that stopped. */
function continues(earlier: ProjectRun[], later: ProjectRun[]): boolean {
  const commits = new Set(earlier.flatMap(commitsOf));
  if (later.flatMap(commitsOf).some((commit) => commits.has(commit))) return true;
  const timeOf = ({ committedAt, startedAt }: PlacedRun): number => Date.parse(committedAt ?? startedAt);
  const end = earlier.reduce((latest, run) => Math.max(latest, timeOf(run)), 0);
  const placeOf = ({ suite, testbed }: ProjectRun): string => `${testbed} ${suite}`;
  const places = new Set(earlier.filter(({ testbed }) => testbed !== UNKNOWN_TESTBED).map(placeOf));
  return later.every((run) => timeOf(run) > end) && later.some((run) => places.has(placeOf(run)));
}

/** `runs` are oldest first, and stay so. The name is absent when there is one project, and for runs that fit none. */
export function byProject<Run extends ProjectRun>(
  runs: Run[],
  repositories: Map<string, string>,
): { project?: string; runs: Run[] }[] {
  const projects: { project: string; runs: Run[] }[] = [];
  for (const [project, own] of groupBy(runs, ({ id }) => nameOf(repositories.get(id) ?? ''))) {
    if (project === '') continue;
    const former = projects.find((one) => continues(one.runs, own));
    if (former) Object.assign(former, { project, runs: [...former.runs, ...own] });
    else projects.push({ project, runs: own });
  }
  if (projects.length < 2) return [{ runs }];
  // A run outside CI names no repository, so its commit says where it belongs.
  const owners = new Map(
    projects.flatMap((one) => one.runs.flatMap((run) => [run.id, ...commitsOf(run)].map((key) => [key, one.project]))),
  );
  const ownerOf = (run: Run): string => [run.id, ...commitsOf(run)].flatMap((key) => owners.get(key) ?? [])[0] ?? '';
  return [...groupBy(runs, ownerOf)].map(([project, own]) => ({ project: project || undefined, runs: own }));
}
