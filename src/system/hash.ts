import { createHash } from 'node:crypto';

/** A short, stable name for a JSON value. */
export function shortHash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}
