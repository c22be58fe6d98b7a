import { InputError } from '../model/errors.ts';
import { shortHash } from '../system/hash.ts';

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Of the values alone, because a committed file may pass through a formatter. Files hold it, so it may not change. */
function checksumOf(run: object): string {
  return shortHash(JSON.stringify(run, withSortedKeys));
}

/** For a run that is kept as a file of plain JSON. */
export function withChecksum(run: object): object {
  return { ...run, checksum: checksumOf(run) };
}

/** Checks a parsed run against its checksum, if it has one. The checksum belongs to the file, so it is taken off. */
export function withoutChecksum(parsed: unknown, source: string): unknown {
  if (typeof parsed !== 'object' || parsed === null || !('checksum' in parsed)) return parsed;
  const { checksum, ...run } = parsed;
  if (checksum === checksumOf(run)) return run;
  throw new InputError(
    `${source} does not match its checksum, so it has changed since it was saved. Restore it, or save the baseline again. If the edit was intended, remove its "checksum".`,
  );
}
