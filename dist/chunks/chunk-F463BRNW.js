// src/system/file-age.ts
import { statSync } from "node:fs";
function statusOfFile(path) {
  try {
    const status = statSync(path, { throwIfNoEntry: false });
    return status?.isFile() ? status : void 0;
  } catch {
    return void 0;
  }
}
function writtenAt({ mtimeMs, birthtimeMs, ctimeMs }) {
  return Math.min(Math.max(mtimeMs, birthtimeMs), ctimeMs);
}
function isOlder(path, time) {
  const status = statusOfFile(path);
  return status !== void 0 && writtenAt(status) < time;
}

export {
  statusOfFile,
  writtenAt,
  isOlder
};
