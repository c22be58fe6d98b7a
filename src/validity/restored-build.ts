// A restored build was made elsewhere, and may lack files. It is measured only if it shows no sign of either.
import { dirname, join, relative } from 'node:path';
import { causeIn } from '../model/doubt.ts';
import { type RestoredBuild, UnusableBuild } from '../subject/build-cache.ts';
import type { Checkout } from '../subject/checkout.ts';
import { statusOfFile } from '../system/file-age.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import type { Trace } from '../system/process/trace.ts';
import { namedThroughRoot } from './named-files.ts';

/** Whether a fresh build would have made this path, which is from the top. */
export function isLeftOut({ builds }: Checkout, path: string): boolean {
  return builds.restored.some(({ leftOut }) => leftOut.some((each) => `${path}/`.startsWith(`${each}/`)));
}

/** A program that lists a folder, as Python does before an import, never asks for the file that is not in it. */
function missedIn({ leftOut }: RestoredBuild, top: string, { touched, loaded }: Trace): string | undefined {
  if (leftOut.length === 0) return undefined;
  const fromTop = (paths: Set<string>): string[] => [...paths].map((path) => relative(top, realPathOf(path)) || '.');
  const [absent, opened] = [new Set(leftOut), new Set(fromTop(loaded))];
  for (const path of fromTop(touched)) {
    for (let each = path; each !== '.' && each !== '..'; each = dirname(each)) if (absent.has(each)) return each;
  }
  return leftOut.find((path) => opened.has(dirname(path)));
}

/** A compiler may split or compress a path, which then cannot be replaced. */
function strayIn({ builtIn }: RestoredBuild, top: string, { touched }: Trace, named: Set<string>): string | undefined {
  const strays = [...touched].filter((path) => isInside(builtIn, path) && !isInside(top, path) && !named.has(path));
  return strays
    .map((path) => relative(builtIn, path))
    .find((path) => path !== '.git' && statusOfFile(join(top, path)) !== undefined);
}

/** Throws `UnusableBuild`. `failures` are those of the side's watched run. */
export function requireUsableBuilds(root: string, checkout: Checkout, trace: Trace, failures: string[]): void {
  const [top, { title }] = [realPathOf(checkout.top), checkout.variant];
  for (const build of checkout.builds.restored) {
    const missed = missedIn(build, top, trace);
    if (missed !== undefined)
      throw new UnusableBuild(`The cached build of ${title} lacks \`${missed}\`. Add that to "outputs".`);
    const stray = strayIn(build, top, trace, namedThroughRoot(checkout.variant, root));
    if (stray !== undefined)
      throw new UnusableBuild(`The cached build of ${title} looks for \`${stray}\` in the folder where it was built.`);
  }
  requireNoFailure(checkout, failures[0]);
}

/** Only a fresh build can show that a failure is the commit's own. */
export function requireNoFailure({ builds, variant }: Checkout, failure: string | undefined): void {
  if (failure !== undefined && builds.restored.length > 0)
    throw new UnusableBuild(`A benchmark failed with the cached build of ${variant.title}: ${causeIn(failure)}`);
}
