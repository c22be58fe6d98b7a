import { createHash } from 'node:crypto';
import type { Shard } from './run.ts';

/** A case goes by its name alone, so that every job and both sides agree, whichever other cases they have. */
export function isDealtTo({ index, total }: Shard, name: string): boolean {
  return createHash('sha256').update(name).digest().readUInt32BE() % total === index - 1;
}
