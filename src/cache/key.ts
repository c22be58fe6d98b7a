import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import { dirtyFiles } from '../git/dirty.ts';
import { askGit } from '../git/queries.ts';
import { someNames } from '../model/doubt.ts';
import { DEFAULT_DATABASE } from '../model/result-files.ts';
import type { Recipe, Site } from '../subject/build-cache.ts';
import type { RunContext } from '../subject/run-context.ts';
import { realPathOf } from '../system/paths.ts';
import { readProcFile } from '../system/process/process-table.ts';
import { detectTestbed } from '../system/testbed.ts';
import { Unfit } from './manifest.ts';
import type { Variables } from './variables.ts';

/** Raise it when an entry's form or meaning changes. */
const FORMAT = 1;

/** A compiler may build for the very processor or card that it finds, as with -march=native. */
export async function machineKind(context: RunContext): Promise<unknown> {
  const { os, arch, cpu, gpu } = await detectTestbed(context, undefined);
  return [os, arch, cpu, gpu, /^(flags|Features)\s*:.*/m.exec(readProcFile('cpuinfo'))?.[0]];
}

/** The id of the tree that is checked out. Throws `Unfit` where the tracked files are not that tree. */
export async function treeOf(context: RunContext, { top, variant }: Site): Promise<string> {
  const inside = variant.source.kind === 'working-tree' ? context : { ...context, cwd: top };
  const [tree, edited] = await Promise.all([
    askGit(inside, 'rev-parse', '--verify', '--quiet', 'HEAD^{tree}'),
    dirtyFiles(inside, { db: context.database ?? DEFAULT_DATABASE, out: context.outFolder.path }),
  ]);
  if (tree === undefined) throw new Unfit('there is no commit');
  if (edited.length > 0) throw new Unfit(`the checkout differs from its commit in ${someNames(edited)}`);
  return tree;
}

/** All that is known before a build. What it then reads is in its manifest. */
export function keyOf(tree: string, machine: unknown, { top }: Site, recipe: Recipe, { decisive }: Variables): string {
  const { name, words, outputs, cwd } = recipe;
  const parts = [FORMAT, tree, machine, name, words, outputs, relative(top, realPathOf(cwd)), decisive];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}
