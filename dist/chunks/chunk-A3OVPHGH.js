import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  BASELINES_FOLDER
} from "./chunk-4N2TP5Z3.js";
import {
  InputError,
  StorageError,
  messageOf
} from "./chunk-7667IPTE.js";

// src/history/named-baselines.ts
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
function namedBaselinePath(name) {
  return join(BASELINES_FOLDER, `${name}.json`);
}
function listNamedBaselines() {
  if (!existsSync(BASELINES_FOLDER)) return [];
  return readdirSync(BASELINES_FOLDER).filter((file) => file.endsWith(".json")).map((file) => basename(file, ".json")).sort();
}
function saveNamedBaseline(name, run) {
  if (!/^[\p{L}\d_][\p{L}\d_.+-]{0,99}$/u.test(name)) {
    throw new InputError(`"${name}" cannot name a baseline. Use letters, digits, ".", "_" and "-", such as v1.2.`);
  }
  const path = namedBaselinePath(name);
  try {
    mkdirSync(BASELINES_FOLDER, { recursive: true });
    writeFileSync(`${path}.partial`, `${JSON.stringify(run, null, 2)}
`);
    renameSync(`${path}.partial`, path);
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
