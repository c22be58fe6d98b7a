import {
  ENTRY_NAME,
  nameOf,
  overflow
} from "./chunk-GJ7ULGZQ.js";
import {
  statusOfFile
} from "./chunk-F463BRNW.js";
import "./chunk-SEWDMQ6Q.js";

// src/cache/stores/folder.ts
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
function folderStore({ name, path: folder }) {
  return {
    name,
    async get(key) {
      const path = join(folder, nameOf(key));
      return existsSync(path) ? path : void 0;
    },
    async put(key, file) {
      if (await mkdir(folder, { recursive: true })) await writeFile(join(folder, ".gitignore"), "*\n");
      const partial = join(folder, `${nameOf(key)}.${randomUUID()}`);
      try {
        await copyFile(file, partial);
        await rename(partial, join(folder, nameOf(key)));
      } finally {
        await rm(partial, { force: true });
      }
      const entries = (await readdir(folder)).flatMap((entry) => {
        const status = ENTRY_NAME.test(entry) && statusOfFile(join(folder, entry));
        return status ? { entry, size: status.size, writtenAt: status.mtimeMs } : [];
      });
      for (const { entry } of overflow(entries)) await rm(join(folder, entry), { force: true });
      return true;
    }
  };
}
export {
  folderStore
};
