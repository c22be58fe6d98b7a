import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { messageOf, StorageError } from '../model/errors.ts';

/** better-sqlite3 13 crashes the process below this N-API version, that is before Node 22.14. */
const FIRST_NAPI_FOR_PREBUILDS = 10;

const LOADERS = {
  prebuilt: async (): Promise<typeof Sqlite> => (await import('better-sqlite3')).default,
  compiled: async (): Promise<typeof Sqlite> => createRequire(import.meta.url)('better-sqlite3-node20'),
};

/** One API from two builds: the prebuilt one in dist/, or the optional dependency that npm builds. */
export async function loadSqlite(): Promise<typeof Sqlite> {
  const canUsePrebuilt = Number(process.versions.napi) >= FIRST_NAPI_FOR_PREBUILDS;
  const causes: string[] = [];
  for (const load of canUsePrebuilt ? [LOADERS.prebuilt, LOADERS.compiled] : [LOADERS.compiled]) {
    try {
      const Database = await load();
      // The native part loads with the first database.
      new Database(':memory:').close();
      return Database;
    } catch (error) {
      causes.push(messageOf(error).split('\n', 1).join(''));
    }
  }
  throw new StorageError(
    `SQLite does not load on Node ${process.versions.node} here: ${causes[0]}\n` +
      'Use Node 22.14 or later, on Linux with glibc 2.34 or musl, or on macOS. Otherwise install Pacenote with npm, ' +
      'with install scripts allowed and python3, make and a C++ compiler at hand, so that it can build SQLite.',
  );
}
