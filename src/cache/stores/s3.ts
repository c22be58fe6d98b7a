import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../model/errors.ts';
import type { RunContext } from '../../subject/run-context.ts';
import { NoSuchObject, S3Client } from '../../system/http/s3-client.ts';
import { ENTRY_NAME, nameOf, overflow, type Store } from './store.ts';

/** Beside `runs/`, so that the history may have the same address. */
const FOLDER = 'builds/';

export function s3Store(context: RunContext, bucket: string, prefix: string, mostBytes?: number): Store {
  const client = new S3Client(context, bucket, prefix);
  const removeOldest = async (): Promise<void> => {
    const entries = (await client.list(FOLDER)).filter(({ path }) => ENTRY_NAME.test(path.slice(FOLDER.length)));
    for (const { path } of overflow(entries, mostBytes)) await client.request('DELETE', path);
  };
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
      await removeOldest().catch((error) => {
        context.signal.throwIfAborted();
        const text = `Old builds in ${client.name} could not be removed: ${messageOf(error)}`;
        context.onEvent({ type: 'message', text: context.secrets.scrub(text) });
      });
      return true;
    },
  };
}
