import { join, relative } from 'node:path';
import type { Recipe } from '../subject/build-cache.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import type { Trace } from '../system/process/trace.ts';
import { isRewritten, type Listing, listCheckout, withParents } from './checkout-files.ts';
import { type Circumstances, inputsIn } from './inputs.ts';
import { type Manifest, Unfit } from './manifest.ts';
import { outputMatchers, outputsAmong } from './outputs.ts';
import type { Variables } from './variables.ts';

/** A checkout as a build found it. Paths are from its top. */
export interface Start extends Pick<Circumstances, 'top' | 'root' | 'since'> {
  listing: Listing;
  trackedFiles: string[];
  /** Pacenote's own files and folders. */
  ours: Set<string>;
}

/** A fresh checkout of the tree would lack these, so a build that met one may not be that of the tree. */
function requireNoLeftovers(start: Start, untracked: string[], after: Listing, recipe: Recipe, trace: Trace): void {
  const { top, listing } = start;
  if (untracked.length === 0) return;
  const touched = new Set([...trace.touched].map((path) => relative(top, realPathOf(path))));
  const matchers = [...outputMatchers(top, recipe).values()];
  const leftover = untracked.find((path) => {
    const status = listing.get(path);
    if (matchers.some((covers) => covers(path))) return true;
    return status && touched.has(path) && (!recipe.followsSetup || isRewritten(status, after.get(path)));
  });
  if (leftover) throw new Unfit(`it used \`${leftover}\`, which git does not track, and which was there before it`);
}

/** What a watched build read and made. Throws `Unfit`. */
export async function describeBuild(
  start: Start,
  recipe: Recipe,
  variables: Variables,
  trace: Trace,
): Promise<Omit<Manifest, 'key'>> {
  const { top, root, since, listing, ours } = start;
  const after = listCheckout(top, ours);
  const tracked = new Set(start.trackedFiles.flatMap(withParents));
  const isBookkeeping = (path: string): boolean =>
    path === '' ||
    /(^|\/)\.git(\/|$)/.test(path) ||
    [...ours].some((own) => isInside(own, path) || isInside(path, own));
  const untracked = [...listing.keys()].filter((path) => !tracked.has(path) && !isBookkeeping(path));
  requireNoLeftovers(start, untracked, after, recipe, trace);
  const isMade = (path: string): boolean => after.has(path) && !listing.has(path);
  const mayBeSource = (path: string): boolean =>
    !withParents(path).some(isMade) && !listing.get(path)?.isDirectory() && !isBookkeeping(path);
  const outputs = outputsAmong([...after.keys()].filter(isMade), after, top, recipe, variables.private);
  const targets = outputs.items.flatMap(({ kind, path }) => (kind === 'link' ? realPathOf(join(top, path)) : []));
  const linked = targets.filter((target) => !isInside(top, target));
  return {
    top,
    startedAt: Math.floor(since / 1000),
    variables: variables.others,
    ...(await inputsIn(trace, { top, root, since, env: recipe.env, linked, mayBeSource })),
    ...outputs,
  };
}
