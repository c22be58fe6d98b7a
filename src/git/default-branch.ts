import type { ProgramContext } from '../system/process/program.ts';
import type { CommitGraph } from './commit-graph.ts';
import {
  currentBranch,
  defaultBranches,
  isShallow,
  localGraph,
  resolveCommit,
  USUAL_DEFAULT_BRANCHES,
} from './queries.ts';
import { GitError, git, remoteAccess } from './remote.ts';
import { ancestorsOnOrigin } from './remote-ancestors.ts';

export interface DefaultBranch {
  name: string;
  tip: string;
  /** From its tip back. */
  graph(): Promise<CommitGraph>;
}

export interface DefaultBranchSearch {
  branch?: DefaultBranch;
  /** Git's words, when origin was asked and did not answer. */
  originFault?: string;
}

async function onOrigin(context: ProgramContext): Promise<DefaultBranch | undefined> {
  if (!(await remoteAccess(context))) return undefined;
  // An origin whose HEAD is detached or unborn names no branch.
  const usual = USUAL_DEFAULT_BRANCHES.map((name) => `refs/heads/${name}`);
  const listed = await git(['ls-remote', '--symref', 'origin', 'HEAD', ...usual], context);
  const tips = new Map([...listed.matchAll(/^(\w+)\t(.+)$/gm)].map(([, tip, ref]) => [ref, tip]));
  const named = /^ref: (refs\/heads\/.+)\tHEAD$/m.exec(listed)?.[1];
  const ref = named ?? usual.find((each) => tips.has(each));
  const tip = tips.get(named ? 'HEAD' : ref);
  if (!ref || !tip) return undefined;
  const graph = async (): Promise<CommitGraph> => {
    const own = await localGraph(context, tip);
    if (own.size > 0 && !(await isShallow(context))) return own;
    return (await ancestorsOnOrigin(context, ref, undefined))?.graph ?? own;
  };
  return { name: ref.replace('refs/heads/', ''), tip, graph };
}

/** Origin's copy of the branch comes before a local one, which counts only if it is not `distrusted`. */
async function inClone(context: ProgramContext, distrusted?: string): Promise<DefaultBranch | undefined> {
  const names = await defaultBranches(context);
  const candidates = [
    ...names.map((name) => ({ name, ref: `refs/remotes/origin/${name}` })),
    ...names.filter((name) => name !== distrusted).map((name) => ({ name, ref: `refs/heads/${name}` })),
  ];
  for (const { name, ref } of candidates) {
    const tip = await resolveCommit(context, ref);
    if (tip) return { name, tip, graph: () => localGraph(context, tip) };
  }
  return undefined;
}

/** Asks origin first, because a job's clone may lack the default branch, or hold an old state of it. */
export async function findDefaultBranch(context: ProgramContext): Promise<DefaultBranchSearch> {
  try {
    return { branch: (await onOrigin(context)) ?? (await inClone(context)) };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    // After `git init` and `git reset`, whatever the job fetched is called master.
    const branch = await inClone(context, await currentBranch(context));
    return { branch, originFault: error.message.split('\n', 1)[0] };
  }
}
