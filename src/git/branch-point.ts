import type { ProgramContext } from '../system/process/program.ts';
import { reachableFrom, tipBefore } from './commit-graph.ts';
import type { DefaultBranch } from './default-branch.ts';
import { localGraph } from './queries.ts';
import { ancestorsOnOrigin } from './remote-ancestors.ts';

/**
 * Where `commit` left the branch, also if it has been merged since. That is `commit` itself if it was ever the branch's
 * tip. Nothing when they share no commit, or when a commit in between can be read neither here nor on origin.
 */
export async function branchPoint(
  context: ProgramContext,
  commit: string,
  branch: DefaultBranch,
): Promise<string | undefined> {
  if (commit === branch.tip) return commit;
  const ofBranch = await branch.graph();
  const tip = ofBranch.size > 0 ? tipBefore(commit, ofBranch) : branch.tip;
  if (tip === undefined || tip === commit) return tip;

  const shared = reachableFrom(tip, ofBranch);
  const graph = new Map([...(await localGraph(context, commit)), ...ofBranch]);
  const asked = new Set<string>();
  for (;;) {
    const reached = reachableFrom(commit, graph, shared);
    if (reached.has(tip)) return tip;
    const unread = [...reached].find((each) => !graph.has(each) && !shared.has(each));
    if (unread === undefined)
      return [...ofBranch.keys(), ...shared].find((each) => shared.has(each) && reached.has(each));
    // Some servers give only a branch's tip, and a merge that the job made itself is on none.
    const wanted = [commit, unread].find((each) => !asked.has(each));
    if (wanted === undefined) return undefined;
    asked.add(wanted);
    for (const [each, parents] of (await ancestorsOnOrigin(context, wanted, undefined))?.graph ?? [])
      graph.set(each, parents);
  }
}
