import {
  MeasurementError,
  messageOf
} from "./chunk-I7TIJFRU.js";

// src/system/process/process-table.ts
import { existsSync, readdirSync, readFileSync } from "node:fs";
var TICKS_PER_SECOND = 100;
var hasProcessTable = existsSync("/proc/self/stat");
function orEmpty(read) {
  try {
    return read();
  } catch {
    return "";
  }
}
function readProcFile(path) {
  return orEmpty(() => readFileSync(`/proc/${path}`, "utf8"));
}
function readEntry(pid) {
  const stat = readProcFile(`${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (stat === "" || fields[0] === "Z" && Number(fields[17]) <= 1) return void 0;
  const at = (index) => Number(fields[index]);
  return {
    pid,
    parent: at(1),
    group: at(2),
    startedAt: at(19),
    userTicks: at(11) + at(13),
    systemTicks: at(12) + at(14),
    endedChildTicks: at(13) + at(14)
  };
}
var OWN_START = readEntry(process.pid)?.startedAt ?? 0;
function listProcesses(since) {
  return readdirSync("/proc").map(Number).filter((pid) => Number.isInteger(pid) && pid !== process.pid).flatMap((pid) => readEntry(pid) ?? []).filter(({ startedAt }) => startedAt >= since);
}
function listYoungerProcesses() {
  return listProcesses(OWN_START);
}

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
  TICKS_PER_SECOND,
  hasProcessTable,
  orEmpty,
  readProcFile,
  readEntry,
  OWN_START,
  listProcesses,
  listYoungerProcesses,
  temporaryFolderOf,
  inScratchFolder,
  openScratchFile,
  appendToScratchFile,
  readStart,
  fileClock
};
