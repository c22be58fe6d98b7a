import {
  MeasurementError,
  messageOf
} from "./chunk-I7TIJFRU.js";

// src/system/scratch-file.ts
import { randomUUID } from "node:crypto";
import { appendFileSync, closeSync, fstatSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
function temporaryFolderOf(env) {
  return env.TMPDIR || tmpdir();
}
function inScratchFolder(folder, work) {
  try {
    return work();
  } catch (error) {
    throw new MeasurementError(
      `Cannot write to ${folder}: ${messageOf(error)}. Free some space there, or set TMPDIR to another folder.`
    );
  }
}
function openScratchFile(name = randomUUID(), env = {}) {
  const folder = temporaryFolderOf(env);
  const path = join(folder, `pacenote-${name}`);
  const descriptor = inScratchFolder(folder, () => openSync(path, "ax+", 384));
  unlinkSync(path);
  return descriptor;
}
function appendToScratchFile(descriptor, bytes) {
  inScratchFolder(tmpdir(), () => appendFileSync(descriptor, bytes));
}
function readStart(descriptor, mostBytes) {
  const bytes = Buffer.allocUnsafe(Math.min(mostBytes, fstatSync(descriptor).size));
  return bytes.toString("utf8", 0, readSync(descriptor, bytes, 0, bytes.length, 0));
}
function fileClock(env) {
  const descriptor = openScratchFile(void 0, env);
  const { mtimeMs } = fstatSync(descriptor);
  closeSync(descriptor);
  return mtimeMs;
}

export {
  temporaryFolderOf,
  inScratchFolder,
  openScratchFile,
  appendToScratchFile,
  readStart,
  fileClock
};
