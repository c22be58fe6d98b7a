import { type Stats, statSync } from 'node:fs';

/** Nothing for what is no regular file, or cannot be reached. */
export function statusOfFile(path: string): Stats | undefined {
  try {
    const status = statSync(path, { throwIfNoEntry: false });
    return status?.isFile() ? status : undefined;
  } catch {
    return undefined;
  }
}

/** In milliseconds since 1970. A copy may keep the time of its original, and a change of mode is no write. */
export function writtenAt({ mtimeMs, birthtimeMs, ctimeMs }: Stats): number {
  return Math.min(Math.max(mtimeMs, birthtimeMs), ctimeMs);
}

/** Whether the file exists, and was last written before that time. */
export function isOlder(path: string, time: number): boolean {
  const status = statusOfFile(path);
  return status !== undefined && writtenAt(status) < time;
}
