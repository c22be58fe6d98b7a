import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { statusOfFile } from '../../system/file-age.ts';
import type { UserPath } from '../../system/user-path.ts';
import { ENTRY_NAME, nameOf, overflow, type Store } from './store.ts';

/** An entry gets its name only once it is whole, so several runs can share the folder. */
export function folderStore({ name, path: folder }: UserPath): Store {
  return {
    name,
    async get(key) {
      const path = join(folder, nameOf(key));
      return existsSync(path) ? path : undefined;
    },
    async put(key, file) {
      // Some CI services keep only folders that lie in the checkout.
      if (await mkdir(folder, { recursive: true })) await writeFile(join(folder, '.gitignore'), '*\n');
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
    },
  };
}
