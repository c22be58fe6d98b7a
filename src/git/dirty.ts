import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { BASELINES_FOLDER, isResultFile, LOG_LIST } from '../model/result-files.ts';
import type { ProgramContext } from '../system/process/program.ts';
import { listChanges, repositoryRoot } from './queries.ts';

/** Files that Pacenote rewrites, and that the user may have committed. */
export interface OwnFiles {
  db: string;
  out?: string;
}

function isOwn(absolute: string, cwd: string, { db, out }: OwnFiles): boolean {
  const fromHere = (name: string): string => resolve(realpathSync(cwd), name);
  if (absolute === fromHere(db)) return true;
  if (basename(dirname(absolute)) === BASELINES_FOLDER && /\.(json|sqlite)$/.test(absolute)) return true;
  const name = basename(absolute);
  return (isResultFile(name) || name === LOG_LIST) && out !== undefined && dirname(absolute) === fromHere(out);
}

/** The tracked files that make the tree differ from its commit. */
export async function dirtyFiles(context: ProgramContext, own: OwnFiles): Promise<string[]> {
  const [changes, root] = await Promise.all([listChanges(context, 'no'), repositoryRoot(context)]);
  if (root === undefined) return [];
  return changes.map(({ path }) => path).filter((path) => !isOwn(join(root, path), context.cwd, own));
}
