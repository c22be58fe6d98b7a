// src/system/paths.ts
import { realpathSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
function realPathOf(path) {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}
function isInside(folder, path) {
  return relative(folder, path).split("/")[0] !== "..";
}

export {
  realPathOf,
  isInside
};
