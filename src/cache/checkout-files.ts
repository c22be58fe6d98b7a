import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';

/** By their paths from the top. A folder comes before what it holds. */
export type Listing = Map<string, Stats>;

/** Everything in a checkout but git's own folder and the `skipped` paths. It follows no link. */
export function listCheckout(top: string, skipped: Set<string>): Listing {
  const listing: Listing = new Map();
  const visit = (folder: string): void => {
    for (const name of readdirSync(join(top, folder))) {
      const path = join(folder, name);
      const status = path !== '.git' && !skipped.has(path) && lstatSync(join(top, path), { throwIfNoEntry: false });
      if (!status) continue;
      listing.set(path, status);
      if (status.isDirectory()) visit(path);
    }
  };
  visit('');
  return listing;
}

/** A relative path, and then the folders above it. */
export function withParents(path: string): string[] {
  return path === '.' || path === '' ? [] : [path, ...withParents(dirname(path))];
}

export function isRewritten(before: Stats, after: Stats | undefined): boolean {
  if (before.isDirectory()) return !after?.isDirectory();
  return before.ino !== after?.ino || before.mtimeMs !== after.mtimeMs || before.size !== after.size;
}
