import type { ProgramContext } from '../system/process/program.ts';
import { askGit, listChanges } from './queries.ts';

async function listed(atRoot: ProgramContext, command: string, ...args: string[]): Promise<string[]> {
  return ((await askGit(atRoot, command, '-z', ...args)) ?? '').split('\0').filter(Boolean);
}

/** From the top of the repository, with the files of its submodules. */
export function trackedFiles(atRoot: ProgramContext, ...patterns: string[]): Promise<string[]> {
  return listed(atRoot, 'ls-files', ...(patterns.length > 0 ? ['--', ...patterns] : ['--recurse-submodules']));
}

export function untrackedFiles(atRoot: ProgramContext): Promise<string[]> {
  return listed(atRoot, 'ls-files', '--others', '--exclude-standard');
}

export function ignoredFiles(atRoot: ProgramContext): Promise<string[]> {
  return listed(atRoot, 'ls-files', '--others', '--ignored', '--exclude-standard');
}

/** What differs between two commits, or without `to` between one and the working tree. A submodule is one path. */
export async function changedFiles(atRoot: ProgramContext, from: string, to?: string): Promise<string[]> {
  // A diff with the working tree would rewrite the user's index.
  const [committed, edited] = await Promise.all([
    listed(atRoot, 'diff', '--name-only', '--no-renames', '--ignore-submodules=none', from, to ?? 'HEAD', '--'),
    to === undefined ? listChanges(atRoot) : [],
  ]);
  return [...new Set([...committed, ...edited.map(({ path }) => path)])];
}
