import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/system/scratch-folder.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
async function withScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "pacenote-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export {
  withScratchFolder
};
