import { askGit, resolveCommit } from '../git/queries.ts';
import { type Doubt, doubt } from '../model/doubt.ts';
import { shortCommit } from '../model/run.ts';
import type { ProgramContext } from '../system/process/program.ts';

const VISITS_READ = 100;

/** The commits that HEAD has named, the latest first. Each entry also says when, so that no two read alike. */
async function visitsOf(context: ProgramContext): Promise<string[]> {
  const format = ['--format=%H %gd %gs', '--date=unix', `--max-count=${VISITS_READ}`];
  return (await askGit(context, 'log', '--walk-reflogs', ...format, 'HEAD', '--'))?.split('\n') ?? [];
}

/** Call it before measuring, and what it gives afterwards. The reflog shows a checkout that has come back since. */
export async function watchCheckout(context: ProgramContext): Promise<() => Promise<Doubt[]>> {
  const [first, before] = await Promise.all([resolveCommit(context, 'HEAD'), visitsOf(context)]);
  return async () => {
    if (first === undefined) return [];
    const [last, after] = await Promise.all([resolveCommit(context, 'HEAD'), visitsOf(context)]);
    const visited = after.filter((visit) => !before.includes(visit)).map((visit) => visit.split(' ', 1)[0]);
    const other = [last, ...visited].find((commit) => commit && commit !== first);
    if (!other) return [];
    const text = `The checkout moved from \`${shortCommit(first)}\` to \`${shortCommit(other)}\` during the run, so the numbers may come from either commit. Run it again, and leave the checkout alone meanwhile.`;
    return [doubt('moved-checkout', text)];
  };
}
