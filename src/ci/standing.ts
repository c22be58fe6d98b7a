// Where a commit stands, for a job whose service may not say that it is a pull request's.
import { branchPoint } from '../git/branch-point.ts';
import { findDefaultBranch } from '../git/default-branch.ts';
import { defaultBranches, resolveCommit } from '../git/queries.ts';
import type { Context } from '../model/context.ts';
import { type Run, shortCommit } from '../model/run.ts';
import type { CiContext } from './provider.ts';

/** Where a commit stands to the default branch. `start` is the commit at which its own branch left that one. */
export type Standing =
  | { kind: 'default'; defaultBranch: string }
  | { kind: 'branch'; defaultBranch: string; start: string }
  /** With `hasBoth`, git has the commit and the default branch, but not what links them. */
  | { kind: 'unknown'; cause: string; hasBoth: boolean };

export const HOW_TO_SHOW_THE_BRANCH =
  'Let the job reach origin, or fetch the whole history of this branch and the default one. A job of the default branch that can do neither may give --branch main';

/** Kept for one use case, so that all its steps agree even if origin moves meanwhile. */
const standingsByContext = new WeakMap<Context, Map<string, Promise<Standing>>>();

async function askGitAbout(context: Context, commit: string): Promise<Standing> {
  const { branch, originFault } = await findDefaultBranch(context);
  const silence = originFault === undefined ? '' : `, and origin did not answer (${originFault})`;
  if (!branch) return { kind: 'unknown', cause: `no default branch was found${silence}`, hasBoth: false };
  const start = await branchPoint(context, commit, branch);
  if (start === commit) return { kind: 'default', defaultBranch: branch.name };
  if (start !== undefined) return { kind: 'branch', defaultBranch: branch.name, start };
  const cause = `no commit was found that ${shortCommit(commit)} shares with ${branch.name}${silence}`;
  return { kind: 'unknown', cause, hasBoth: (await resolveCommit(context, commit)) !== undefined };
}

function standingInGit(context: Context, commit: string | null): Standing | Promise<Standing> {
  if (commit === null) return { kind: 'unknown', cause: 'the run has no commit', hasBoth: false };
  const standings = standingsByContext.get(context) ?? new Map<string, Promise<Standing>>();
  standingsByContext.set(context, standings);
  const standing = standings.get(commit) ?? askGitAbout(context, commit);
  standings.set(commit, standing);
  return standing;
}

export type Placed = Pick<Run, 'commit' | 'branch' | 'offDefaultBranch'>;

/** The commit decides. The name of the run's branch counts only where git lacks the commit or the default branch. */
export async function standingOf(context: Context, { commit, branch, offDefaultBranch }: Placed): Promise<Standing> {
  const standing = await standingInGit(context, commit);
  if (standing.kind !== 'unknown' || standing.hasBoth || branch === null || offDefaultBranch) return standing;
  return (await defaultBranches(context)).includes(branch) ? { kind: 'default', defaultBranch: branch } : standing;
}

/**
 * Marks a run that is off the default branch, as it may be a pull request's. Only a branch that the user names can
 * vouch for it: a job may call its checkout anything, and some services give a pull request its target's name.
 */
export async function withStanding(
  context: Context,
  run: Run,
  namedBranch: string | undefined,
  ci: CiContext | undefined,
): Promise<Run> {
  if (!ci?.isPlacedByGit) return run;
  const standing = await standingOf(context, { commit: run.commit, branch: namedBranch ?? null });
  if (standing.kind !== 'default') return { ...run, offDefaultBranch: true };
  return { ...run, branch: namedBranch ?? standing.defaultBranch };
}

/** Why such a job may not write the remote history, after "because". */
export async function whyReadOnly(context: Context, runs: readonly Placed[]): Promise<string | undefined> {
  const head = await resolveCommit(context, 'HEAD');
  // A job with no checkout only passes on what others measured.
  const places = head ? runs.map((run) => ({ ...run, commit: head })) : runs.filter((run) => run.offDefaultBranch);
  const rule = "a job that may be a pull request's does not write the history";
  for (const place of places) {
    const standing = await standingOf(context, place);
    if (standing.kind === 'branch') return `this commit is not on ${standing.defaultBranch}, and ${rule}`;
    if (standing.kind === 'unknown') return `${rule}, and ${standing.cause}. ${HOW_TO_SHOW_THE_BRANCH}`;
  }
  return undefined;
}
