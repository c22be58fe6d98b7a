import { readFileSync, readlinkSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { formatValue } from '../model/format.ts';
import type { Recipe } from '../subject/build-cache.ts';
import { realPathOf } from '../system/paths.ts';
import { bytesOf } from './archive.ts';
import { type Listing, withParents } from './checkout-files.ts';
import { type Item, type Manifest, MOST_BUILD_BYTES, Unfit } from './manifest.ts';
import type { Variables } from './variables.ts';

/** Python writes these wherever it imports from, and does as well without them. */
const BYTECODE = /(^|\/)__pycache__(\/|$)/;

/** For each of the recipe's outputs, whether it covers a path from the top. */
export function outputMatchers(top: string, { cwd, outputs = [] }: Recipe): Map<string, (path: string) => boolean> {
  return new Map(
    outputs.map((output) => {
      const glob = relative(top, resolve(realPathOf(cwd), output)) || '**';
      const matches = picomatch(glob, { dot: true });
      return [output, (path) => withParents(path).some((each) => each === glob || matches(each))];
    }),
  );
}

function itemOf(top: string, path: string, listing: Listing): Item {
  const status = listing.get(path);
  if (status?.isDirectory()) return { kind: 'folder', path };
  if (status?.isSymbolicLink()) return { kind: 'link', path, target: readlinkSync(join(top, path)) };
  if (!status?.isFile()) throw new Unfit(`\`${path}\` is neither a file, a folder nor a link`);
  return { kind: 'file', path, size: status.size, mode: status.mode & 0o777, time: Math.floor(status.mtimeMs / 1000) };
}

function withContentChecked(item: Item, top: string, privateValues: Variables['private']): Item {
  if (item.kind !== 'file') return item;
  const bytes = readFileSync(join(top, item.path));
  const [variable] = privateValues.find(([, value]) => bytes.includes(value)) ?? [];
  if (variable) throw new Unfit(`\`${item.path}\` holds the value of ${variable}`);
  if (!bytes.includes(top)) return item;
  // A text such as /app is as likely to be a route.
  if (dirname(top) === '/') throw new Unfit(`\`${item.path}\` holds "${top}", which may or may not mean the checkout`);
  return { ...item, holdsTop: bytes.includes(0) ? 'binary' : 'text' };
}

/** Parts what a build `made` into what is stored and what is not. Throws `Unfit`. */
export function outputsAmong(
  made: string[],
  listing: Listing,
  top: string,
  recipe: Recipe,
  privateValues: Variables['private'],
): Pick<Manifest, 'items' | 'leftOut'> {
  const matchers = [...outputMatchers(top, recipe)];
  const [unmatched] = matchers.find(([, covers]) => !made.some(covers)) ?? [];
  if (unmatched) throw new Unfit(`it made nothing in the checkout that matches "${unmatched}" of "outputs"`);
  const needed = made.filter((path) => !recipe.intermediate?.test(path));
  const outputs = needed.filter((path) => !recipe.outputs || matchers.some(([, covers]) => covers(path)));
  if (outputs.length === 0) throw new Unfit('it made nothing in the checkout');
  const kept = new Set(outputs.flatMap((path) => withParents(path).reverse()));
  const items = [...kept].map((path) => itemOf(top, path, listing));
  if (bytesOf(items) > MOST_BUILD_BYTES)
    throw new Unfit(`it has over ${formatValue(MOST_BUILD_BYTES, 'B')}. List only what is needed in "outputs"`);
  const others = new Set(needed.filter((path) => !kept.has(path) && !BYTECODE.test(path)));
  return {
    items: items.map((item) => withContentChecked(item, top, privateValues)),
    leftOut: [...others].filter((path) => !others.has(dirname(path))),
  };
}
