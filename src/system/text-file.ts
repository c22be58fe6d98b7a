import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, messageOf } from '../model/errors.ts';
import { formatValue } from '../model/format.ts';

const CHUNK_BYTES = 65_536;

/** Honours a byte-order mark, so UTF-16 from PowerShell reads like UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Reads from the start. A pipe has no size to ask for, so the limit is also held while reading. */
export function readAtMost(descriptor: number, mostBytes: number): Buffer {
  const status = fstatSync(descriptor);
  const limit = `the limit is ${formatValue(mostBytes, 'B')}`;
  if (status.size > mostBytes) throw new Error(`it has ${formatValue(status.size, 'B')}, and ${limit}`);
  const chunks: Buffer[] = [];
  for (let total = 0; total <= mostBytes; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const count = readSync(descriptor, chunk, 0, chunk.length, status.isFile() ? total : null);
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, count));
    total += count;
  }
  throw new Error(`it is too long: ${limit}`);
}

/** Empty where the file cannot be read. */
export function startOfFile(path: string, count: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const bytes = Buffer.alloc(count);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A name that ends in `.gz` is unpacked, and the limit holds for what comes out. */
export function readTextFile(path: string, mostBytes: number, cwd = '.'): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(resolve(cwd, path), 'r');
    const bytes = readAtMost(descriptor, mostBytes);
    return decodeText(path.endsWith('.gz') ? gunzipSync(bytes, { maxOutputLength: mostBytes }) : bytes);
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    const cause = isTooLarge ? `unpacked, it passes the limit of ${formatValue(mostBytes, 'B')}` : undefined;
    throw new InputError(`Cannot read ${path}: ${cause ?? describeFileError(error)}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function describeFileError(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'there is no such file';
  if (code === 'EISDIR') return 'it is a folder';
  return messageOf(error);
}
