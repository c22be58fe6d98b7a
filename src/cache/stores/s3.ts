import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Context } from '../../model/context.ts';
import { NoSuchObject, S3Client } from '../../system/http/s3-client.ts';
import { ENTRY_NAME, nameOf, overflow, type Store } from './store.ts';

/** Beside `runs/`, so that the history may have the same address. */
const FOLDER = 'builds/';

export function s3Store(context: Context, bucket: string, prefix: string): Store {
  const client = new S3Client(context, bucket, prefix);
  return {
    name: client.name,
    async get(key, scratch) {
      const file = join(scratch, nameOf(key));
      try {
        await writeFile(file, await client.request('GET', FOLDER + nameOf(key)));
        return file;
      } catch (error) {
        if (error instanceof NoSuchObject) return undefined;
        throw error;
      }
    },
    async put(key, file) {
      await client.request('PUT', FOLDER + nameOf(key), await readFile(file));
      const entries = (await client.list(FOLDER)).filter(({ path }) => ENTRY_NAME.test(path.slice(FOLDER.length)));
      for (const { path } of overflow(entries)) await client.request('DELETE', path);
      return true;
    },
  };
}
