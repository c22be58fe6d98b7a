import { join, relative } from 'node:path';
import { isOlder, statusOfFile } from '../system/file-age.ts';
import { isInside, realPathOf } from '../system/paths.ts';
import type { ChangeFiles } from './change-files.ts';
import { ELF, isInstalledPackage, startsWith } from './code-files.ts';
import { type Content, haveSameContent } from './file-contents.ts';
import { isLeftOut } from './restored-build.ts';
import type { WatchedSide } from './watched-side.ts';

/** The cargo harness keeps its build between runs, and has Cargo bring it up to date in each. */
const KEPT_BUILD = /(^|\/)target\/pacenote\//;

/**
 * Ignored files from before the run that the head uses, and that the base neither shares nor has made alike for itself.
 * A build's object files count too, since `setup` may have linked them.
 */
export function headLeftovers(
  head: WatchedSide,
  base: WatchedSide,
  change: ChangeFiles,
  ignoredInHead: string[],
  ownFiles: string[],
): string[] {
  const isOld = (path: string): boolean => isOlder(join(head.top, path), head.checkout.setupTime.from);
  const isInBase = (path: string): boolean =>
    statusOfFile(join(base.top, path)) !== undefined || isLeftOut(base.checkout, path);
  const contentIn = ({ top }: WatchedSide, path: string): Content => ({ path: join(top, path), without: top });
  // Python checks its compiled files against their sources, whose times they hold.
  const isAlike = (path: string): boolean =>
    isInBase(path) && (path.endsWith('.pyc') || haveSameContent(contentIn(head, path), contentIn(base, path)));
  // Cargo, for one, reads every .gitignore in the checkout, also that of Pacenote's results.
  const ours = new Set(ownFiles.map((file) => realPathOf(file)));
  const used = [...head.touched]
    .filter((file) => !ours.has(file) && !base.touched.has(file) && isInside(head.top, file))
    .map((file) => relative(head.top, file))
    .filter(change.isIgnored);
  const objects = ignoredInHead.filter(
    (path) =>
      !isInstalledPackage(join(head.top, path), head.top) && isInBase(path) && startsWith(join(head.top, path), ELF),
  );
  // A build of the base that was left in the head's folder is alike, and would be added to the head's size.
  const countsAlways = (path: string): boolean => head.measured.has(join(head.top, path));
  return [...new Set([...used, ...objects])].filter(
    (path) => !KEPT_BUILD.test(path) && isOld(path) && (countsAlways(path) || !isAlike(path)),
  );
}
