import { rmSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache';
import type { Context } from '../../model/context.ts';
import { temporaryFolderOf } from '../../system/scratch-file.ts';
import type { Store } from './store.ts';

/**
 * The service never replaces an entry, but gives the newest one whose key starts as asked. It finds an entry only
 * under the path from which it was saved, so that path is the same in every job. Nothing where the job has no cache.
 */
export function actionsStore({ env, signal }: Context): Store | undefined {
  if (!env.ACTIONS_RUNTIME_TOKEN || !isFeatureAvailable()) return undefined;
  const path = join(env.RUNNER_TEMP || temporaryFolderOf(env), 'pacenote-build.gz');
  /** The toolkit takes no signal. */
  const withFile = <Result>(work: () => Promise<Result>): Promise<Result> =>
    new Promise<Result>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason), { once: true });
      work().then(resolve, reject);
    }).finally(() => rmSync(path, { force: true }));
  return {
    name: 'GitHub Actions',
    get: (key, scratch) =>
      withFile(async () => {
        const start = `pacenote-build-${key}-`;
        if ((await restoreCache([path], start, [start])) === undefined) return undefined;
        await copyFile(path, join(scratch, 'entry'));
        return join(scratch, 'entry');
      }),
    put: (key, file, edition) =>
      withFile(async () => {
        await copyFile(file, path);
        return (await saveCache([path], `pacenote-build-${key}-${edition}`)) !== -1;
      }),
  };
}
