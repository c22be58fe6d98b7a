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

export {
  TICKS_PER_SECOND,
  hasProcessTable,
  orEmpty,
  readProcFile,
  readEntry,
  OWN_START,
  listProcesses,
  listYoungerProcesses
};
