import { dirname } from 'node:path';
import { changedFiles, trackedFiles } from '../git/changed-files.ts';
import type { RunContext } from '../subject/run-context.ts';
import { realPathOf } from '../system/paths.ts';

/** The files of a repository and of the change to it. Each is named from the top of a checkout. */
export interface ChangeFiles {
  /** The top of the user's checkout, with its links followed. */
  root: string;
  edited: string[];
  isEdited(file: string): boolean;
  /** Git ignores it, so no commit holds it. */
  isIgnored(file: string): boolean;
}

/** Without `to`, the change ends at the working tree. */
export async function changeFiles(context: RunContext, from: string, to?: string): Promise<ChangeFiles> {
  const atRoot = { ...context, cwd: context.root };
  const [edited, tracked] = await Promise.all([changedFiles(atRoot, from, to), trackedFiles(atRoot)]);
  const [editedSet, trackedSet] = [new Set(edited), new Set(tracked)];
  const isEdited = (file: string): boolean => file !== '.' && (editedSet.has(file) || isEdited(dirname(file)));
  return {
    root: realPathOf(context.root),
    edited,
    isEdited,
    isIgnored: (file) => !trackedSet.has(file) && !editedSet.has(file) && !/(^|\/)\.git(\/|$)/.test(file),
  };
}
