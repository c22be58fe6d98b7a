import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, messageOf } from '../model/errors.ts';
import { formatValue } from '../model/format.ts';

/** Honours a byte-order mark, so UTF-16 from PowerShell reads like UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function readTextFile(path: string, mostBytes: number): string {
  try {
    const { size } = statSync(path);
    if (size > mostBytes) {
      throw new Error(`it has ${formatValue(size, 'B')}, and the limit is ${formatValue(mostBytes, 'B')}`);
    }
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${describeFileError(error)}.`);
  }
}

export function describeFileError(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'there is no such file';
  if (code === 'EISDIR') return 'it is a folder';
  return messageOf(error);
}
