import { randomUUID } from 'node:crypto';
import { openSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Opens a file for appending and reading. It has no name, so nothing is left even if Pacenote is killed. */
export function openScratchFile(name: string = randomUUID()): number {
  const path = join(tmpdir(), `pacenote-${name}`);
  const descriptor = openSync(path, 'ax+', 0o600);
  unlinkSync(path);
  return descriptor;
}
