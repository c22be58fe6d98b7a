import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, fstatSync, openSync, readSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MeasurementError, messageOf } from '../model/errors.ts';
import type { Environment } from '../model/variables.ts';

export function temporaryFolderOf(env: Environment): string {
  return env.TMPDIR || tmpdir();
}

export function inScratchFolder<Result>(folder: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new MeasurementError(
      `Cannot write to ${folder}: ${messageOf(error)}. Free some space there, or set TMPDIR to another folder.`,
    );
  }
}

/** Opens a file for appending and reading. It has no name, so nothing is left even if Pacenote is killed. */
export function openScratchFile(name: string = randomUUID(), env: Environment = {}): number {
  const folder = temporaryFolderOf(env);
  const path = join(folder, `pacenote-${name}`);
  const descriptor = inScratchFolder(folder, () => openSync(path, 'ax+', 0o600));
  unlinkSync(path);
  return descriptor;
}

export function appendToScratchFile(descriptor: number, bytes: Uint8Array): void {
  inScratchFolder(tmpdir(), () => appendFileSync(descriptor, bytes));
}

/** As text, and whatever the descriptor's own position is. */
export function readStart(descriptor: number, mostBytes: number): string {
  const bytes = Buffer.allocUnsafe(Math.min(mostBytes, fstatSync(descriptor).size));
  return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, bytes.length, 0));
}

/** The time that a file gets when it is written now, in milliseconds since 1970. It lags a little behind `Date.now`. */
export function fileClock(env: Environment): number {
  const descriptor = openScratchFile(undefined, env);
  const { mtimeMs } = fstatSync(descriptor);
  closeSync(descriptor);
  return mtimeMs;
}
