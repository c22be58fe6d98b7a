import {
  BASELINES_FOLDER
} from "./chunk-XZX2H4OS.js";
import {
  withoutOutput
} from "./chunk-FQN2MRL7.js";
import {
  withChecksum
} from "./chunk-F6XXVIUW.js";
import {
  InputError,
  StorageError,
  messageOf
} from "./chunk-I7TIJFRU.js";

// src/history/named-baselines.ts
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
function namedBaselinePath(name) {
  return join(BASELINES_FOLDER, `${name}.json`);
}
function listNamedBaselines(cwd) {
  const folder = resolve(cwd, BASELINES_FOLDER);
  if (!existsSync(folder)) return [];
  return readdirSync(folder).filter((file) => file.endsWith(".json")).map((file) => basename(file, ".json")).sort();
}
function saveNamedBaseline(cwd, name, run) {
  if (!/^[\p{L}\d_][\p{L}\d_.+-]{0,99}$/u.test(name)) {
    throw new InputError(`"${name}" cannot name a baseline. Use letters, digits, ".", "_" and "-", such as v1.2.`);
  }
  const path = namedBaselinePath(name);
  const file = resolve(cwd, path);
  try {
    mkdirSync(resolve(cwd, BASELINES_FOLDER), { recursive: true });
    writeFileSync(`${file}.partial`, `${JSON.stringify(withChecksum(withoutOutput(run)), null, 2)}
`);
    renameSync(`${file}.partial`, file);
  } catch (error) {
    throw new StorageError(`Cannot write ${path}: ${messageOf(error)}. Check its folder's permissions and free space.`);
  }
  return path;
}

export {
  namedBaselinePath,
  listNamedBaselines,
  saveNamedBaseline
};
