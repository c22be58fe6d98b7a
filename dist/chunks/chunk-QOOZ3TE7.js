import {
  execaSync,
  hold,
  runProgram
} from "./chunk-NL5Z7IYY.js";
import {
  inScratchFolder,
  temporaryFolderOf
} from "./chunk-NIP62INW.js";

// src/system/scratch-folder.ts
import { accessSync, constants, mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
var EVERYTHING = { recursive: true, force: true };
var MOST_PADDING = 200;
async function removeFolder(path, env) {
  await rm(path, EVERYTHING).catch(async () => {
    await runProgram("chmod", ["-R", "u+w", path], { cwd: "/", env }, {});
    await rm(path, EVERYTHING).catch(() => {
    });
  });
}
var ScratchFolder = class {
  path;
  #env;
  #withdrawLastResort;
  /** The name is padded until the path has `bytes` bytes, where it would be shorter. */
  constructor(env, parent = temporaryFolderOf(env), bytes = 0) {
    this.path = inScratchFolder(parent, () => {
      const start = join(realpathSync(parent), "pacenote-");
      const lacking = bytes - Buffer.byteLength(`${start}XXXXXX`);
      return mkdtempSync(start + "0".repeat(Math.min(Math.max(lacking, 0), MOST_PADDING)));
    });
    this.#env = env;
    this.#withdrawLastResort = hold({ kind: "folder", path: this.path }, env, () => {
      execaSync("chmod", ["-R", "u+w", this.path], { reject: false });
      try {
        rmSync(this.path, EVERYTHING);
      } catch {
      }
    });
  }
  async remove() {
    await removeFolder(this.path, this.#env);
    this.#withdrawLastResort();
  }
};
function isOnSameFileSystem(one, other) {
  return statSync(one).dev === statSync(other).dev;
}
function folderBeside(root, env) {
  const usual = temporaryFolderOf(env);
  const fits = (folder) => {
    try {
      accessSync(folder, constants.W_OK);
      return isOnSameFileSystem(folder, root);
    } catch {
      return false;
    }
  };
  return [usual, dirname(root)].find(fits) ?? usual;
}
async function withScratchFolder(env, work) {
  const folder = new ScratchFolder(env);
  try {
    return await work(folder.path);
  } finally {
    await folder.remove();
  }
}

export {
  removeFolder,
  ScratchFolder,
  isOnSameFileSystem,
  folderBeside,
  withScratchFolder
};
