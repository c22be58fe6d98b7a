import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import type { Environment } from '../model/variables.ts';
import { isInside } from '../system/paths.ts';
import { isDownload, statusOfFile, writtenAt } from './code-files.ts';
import type { WatchedSide } from './watched-side.ts';

/**
 * Code outside the checkouts that both sides load, and that this run wrote. A download is written once, by the side
 * that needs it first. So what the second side's `setup` wrote is never one.
 */
export function sharedWrites(first: WatchedSide, second: WatchedSide, env: Environment): Doubt[] {
  const [since, { from, until }] = [first.checkout.setupTime.from, second.checkout.setupTime];
  const written = [...first.code].filter((file) => {
    if (!second.code.has(file) || [first, second].some(({ top }) => isInside(top, file))) return false;
    const status = statusOfFile(file);
    if (!status) return false;
    if (writtenAt(status) >= from && writtenAt(status) <= until) return true;
    // A file from an archive, such as a system's package, keeps the time that it had there.
    return status.mtimeMs >= since && status.ctimeMs >= since && !isDownload(file, env);
  });
  if (written.length === 0) return [];
  const text = `Both sides load ${someNames(written)}, which this run wrote, so they would run the same code. Build into each side's own checkout, or put $PACENOTE_SIDE in that path. A tool that both sides are to share must be installed before Pacenote starts.`;
  return [doubt('shared-state', text)];
}
