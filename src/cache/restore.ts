import { lstatSync, lutimesSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Recipe, RestoredBuild } from '../subject/build-cache.ts';
import type { RunContext } from '../subject/run-context.ts';
import { statusOfFile } from '../system/file-age.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import { ScratchFolder } from '../system/scratch-folder.ts';
import { unpack } from './archive.ts';
import { requireSameInputs } from './inputs.ts';
import { type Manifest, Unfit } from './manifest.ts';
import { relocate } from './relocate.ts';
import type { Store } from './stores/store.ts';
import type { Variables } from './variables.ts';

/** The paths to move from `unpacked` to `top`. Only true folders are merged, so no link of the tree is followed. */
function movesFrom(unpacked: string, top: string, folder = ''): string[] {
  return readdirSync(join(unpacked, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    const present = lstatSync(join(top, path), { throwIfNoEntry: false });
    if (!present) return path;
    if (present.isDirectory() && entry.isDirectory()) return movesFrom(unpacked, top, path);
    throw new Unfit(`the checkout already has \`${path}\``);
  });
}

/** As they were for the build, so that make or Cargo in a later script finds it up to date. */
function backdateSources({ files, startedAt }: Manifest, top: string): void {
  for (const [path] of files) {
    const file = realPathOf(join(top, isAbsolute(path) ? '' : path));
    if (isInside(top, file) && statusOfFile(file)) lutimesSync(file, startedAt - 1, startedAt - 1);
  }
}

export interface Wanted {
  key: string;
  /** Of a temporary checkout. */
  top: string;
  recipe: Recipe;
  variables: Variables;
}

/** Nothing if the store has no such entry. The checkout changes only once all of the entry has proved good. */
export async function restore(
  { env }: RunContext,
  store: Store,
  { key, top, recipe, variables }: Wanted,
): Promise<RestoredBuild | undefined> {
  // On the checkout's file system, where a move costs nothing.
  const scratch = new ScratchFolder(env, dirname(top));
  try {
    const file = await store.get(key, scratch.path);
    if (file === undefined) return undefined;
    const unpacked = join(scratch.path, 'unpacked');
    mkdirSync(unpacked);
    const approve = async (manifest: Manifest): Promise<void> => {
      if (manifest.key !== key) throw new Unfit('the entry is that of another build');
      await requireSameInputs(manifest, top, recipe.env, variables.others);
    };
    const manifest = await unpack(file, unpacked, approve, recipe.signal).catch((error) => {
      throw error instanceof Unfit ? error : new Unfit(`the entry could not be unpacked (${error.message})`);
    });
    const moves = movesFrom(unpacked, top);
    backdateSources(manifest, top);
    const release = relocate(manifest, unpacked, top, env);
    for (const path of moves) renameSync(join(unpacked, path), join(top, path));
    return { builtIn: manifest.top, leftOut: manifest.leftOut, release };
  } finally {
    await scratch.remove();
  }
}
