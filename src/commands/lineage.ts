import type { CiContext, PullRequest } from '../ci/provider.ts';
import type { Lineage } from '../history/select-baseline.ts';
import type { Run } from '../model/run.ts';
import { defaultBranches, isShallow, listAncestors, mergeBaseWith, readCommit } from '../system/git.ts';
import { isCi } from '../system/is-ci.ts';

async function pullRequestBase({ commit, parents }: Run, pull: PullRequest): Promise<string | undefined> {
  if (commit === pull.mergeCommit && parents?.length === 2) return parents[0];
  return (await mergeBaseWith('.', commit ?? 'HEAD', [pull.baseBranch])) ?? pull.baseCommit;
}

/** A pull request or a local branch is held against where it left its base. A push is held against its own past. */
export async function findBaseCommit(run: Run, ci: CiContext | undefined): Promise<string | undefined> {
  if (run.commit === null) return undefined;
  if (ci?.pullRequest) return pullRequestBase(run, ci.pullRequest);
  return isCi() ? run.commit : ((await mergeBaseWith('.', run.commit, await defaultBranches('.'))) ?? run.commit);
}

export async function findLineage(run: Run, ci: CiContext | undefined): Promise<Lineage> {
  if (run.commit === null) return { commits: [] };
  const branch = ci?.pullRequest?.baseBranch ?? run.branch;
  const base = await findBaseCommit(run, ci);
  if (base === undefined) return { commits: [run.commit], cutOff: { branch, committedAt: run.committedAt } };
  const [commits, facts, shallow] = await Promise.all([
    listAncestors('.', base),
    readCommit('.', base),
    isShallow('.'),
  ]);
  if (facts && !shallow) return { commits };
  const hiddenParents = commits.length === 1 ? (facts?.parents ?? []) : [];
  return {
    commits: [...commits, ...hiddenParents],
    cutOff: { branch, committedAt: facts?.committedAt ?? run.committedAt },
  };
}
