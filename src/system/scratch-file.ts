import { randomUUID } from 'node:crypto';
import { appendFileSync, openSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MeasurementError, messageOf } from '../model/errors.ts';

function inScratchFolder<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new MeasurementError(
      `Cannot write to ${tmpdir()}: ${messageOf(error)}. Free some space there, or set TMPDIR to another folder.`,
    );
  }
}

/** Opens a file for appending and reading. It has no name, so nothing is left even if Pacenote is killed. */
export function openScratchFile(name: string = randomUUID()): number {
  const path = join(tmpdir(), `pacenote-${name}`);
  const descriptor = inScratchFolder(() => openSync(path, 'ax+', 0o600));
  unlinkSync(path);
  return descriptor;
}

export function appendToScratchFile(descriptor: number, bytes: Uint8Array): void {
  inScratchFolder(() => appendFileSync(descriptor, bytes));
}
