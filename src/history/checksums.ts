import { createHash } from 'node:crypto';
import type Sqlite from 'better-sqlite3';
import { shortHash } from '../system/hash.ts';

// SQLite checks only the shape of its pages. Databases hold these checksums, so neither formula may change.

/** Of a run's JSON, in text or in UTF-8. */
export function documentChecksum(json: string | Buffer): string {
  return createHash('sha256').update(json).digest('hex').slice(0, 12);
}

/** A header's checksum is taken only in SQL, so that it is of the values as SQLite holds them. */
export function defineChecksums(connection: Sqlite.Database): void {
  connection.function('checksum_of_header', { varargs: true }, (...columns) => shortHash(columns));
  connection.function('checksum_of_document', (json) => documentChecksum((json as Buffer | null) ?? ''));
}
