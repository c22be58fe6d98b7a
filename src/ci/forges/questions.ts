// Git can answer these too, so a forge's failure is not reported.
import type { CiContext } from '../provider.ts';
import type { ForgeLink } from './forge.ts';

export async function askMergeBase(link: ForgeLink, branch: string, commit: string): Promise<string | undefined> {
  return (await link.open())?.mergeBase?.(branch, commit).catch(() => undefined);
}

export async function askPullRequest(
  link: ForgeLink,
  number: number,
): ReturnType<NonNullable<CiContext['askPullRequest']>> {
  const answer = await (await link.open())?.pullRequest(number).catch(() => undefined);
  if (!answer) return undefined;
  const { branch, baseBranch, baseCommit, isOpen } = answer;
  return {
    pullRequest: { number, baseBranch, baseCommit, askMergeBase: (commit) => askMergeBase(link, baseBranch, commit) },
    branch,
    isOpen,
  };
}
