import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isInside } from '../system/paths.ts';
import type { ChangeFiles } from './change-files.ts';
import { existingFiles, statusOfFile, writtenAt } from './code-files.ts';
import type { WatchedSide } from './watched-side.ts';

/** Ignored files from before the run that the head uses, and that the base neither shares nor has made for itself. */
export function headLeftovers(head: WatchedSide, base: WatchedSide, change: ChangeFiles): string[] {
  const usedBy = ({ trace }: WatchedSide): string[] =>
    [...existingFiles(trace.touched)].filter((file) => isInside(head.top, file));
  const shared = new Set(usedBy(base));
  return usedBy(head).flatMap((file) => {
    const [path, status] = [relative(head.top, file), statusOfFile(file)];
    const isLeftOver = status && writtenAt(status) < head.checkout.setupTime.from && change.isIgnored(path);
    return isLeftOver && !shared.has(file) && !existsSync(join(base.top, path)) ? path : [];
  });
}
