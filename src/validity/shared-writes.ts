import { join } from 'node:path';
import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import type { Environment } from '../model/variables.ts';
import { statusOfFile, writtenAt } from '../system/file-age.ts';
import { isInside } from '../system/paths.ts';
import type { ChangeFiles } from './change-files.ts';
import { isDownload } from './code-files.ts';
import { isCopy } from './installed-copies.ts';
import type { WatchedSide } from './watched-side.ts';

/**
 * Code outside the checkouts that both sides load, and that this run wrote. A download is written once, by the side
 * that needs it first. So what the second side's `setup` wrote is never one. Data counts only as a copy of a file
 * that the change edits.
 */
export function sharedWrites(first: WatchedSide, second: WatchedSide, change: ChangeFiles, env: Environment): Doubt[] {
  const [since, { from, until }] = [first.checkout.setupTime.from, second.checkout.setupTime];
  const originals = [first, second].flatMap(({ top }) => change.edited.map((path) => join(top, path)));
  const written = [...first.code, ...first.data].filter((file) => {
    const isOfBoth = second.code.has(file) || second.data.has(file);
    const status = isOfBoth && ![first, second].some(({ top }) => isInside(top, file)) && statusOfFile(file);
    if (!status || writtenAt(status) < since) return false;
    if (first.data.has(file)) return originals.some((original) => isCopy(file, original));
    if (writtenAt(status) >= from && writtenAt(status) <= until) return true;
    // A file from an archive, such as a system's package, keeps the time that it had there.
    return status.mtimeMs >= since && !isDownload(file, env);
  });
  if (written.length === 0) return [];
  const text = `Both sides load ${someNames(written)}, which this run wrote, so they would run the same code. Build into each side's own checkout, or put $PACENOTE_SIDE in that path. A tool that both sides are to share must be installed before Pacenote starts.`;
  return [doubt('shared-state', text)];
}
