import { StorageError } from '../model/errors.ts';

/** A compressed run, and its path in the remote. */
export interface PackedRun {
  path: string;
  bytes: Buffer;
}

/** The remote answered, and these credentials may not write to it. */
export class WriteRefused extends StorageError {}

/** An append-only set of runs that outlives the runner. */
export interface Remote {
  /** Completes "the history in …". */
  name: string;
  /** The runs whose ids are not known, in batches. One that is too large comes with no bytes. */
  read(known: ReadonlySet<string>): AsyncIterable<PackedRun[]>;
  /** Adds those that are not there. Never changes or removes one. */
  add(runs: PackedRun[]): Promise<void>;
}

/** Refused before it is read, as no run that Pacenote writes comes near it. */
export const MOST_PACKED_BYTES = 64e6;
const BATCH_BYTES = 16e6;

/** Bounds the memory that reading a long history takes. */
export function* batchesBySize<Entry extends { size: number }>(entries: Entry[]): Generator<Entry[]> {
  let batch: Entry[] = [];
  let bytes = 0;
  for (const entry of entries) {
    batch.push(entry);
    bytes += entry.size;
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
