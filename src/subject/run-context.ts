import type { GitLogin } from '../git/remote.ts';
import type { Context } from '../model/context.ts';
import type { Note } from '../model/note.ts';
import type { Secrets } from '../model/secrets.ts';
import type { UserPath } from '../system/user-path.ts';
import type { BuildCache } from './build-cache.ts';

/** What every part of one measuring run shares. */
export interface RunContext extends Context {
  secrets: Secrets;
  /** The top of the user's own checkout. */
  root: string;
  /** The config's folder there. */
  configFolder: string;
  /** Receives the servers' logs. */
  outFolder: UserPath;
  /** The history's file as the user named it, where that is not the default. */
  database?: string;
  /** For fetching other commits, when the checkout kept no credentials. */
  gitLogin?: GitLogin;
  buildCache?: BuildCache;
  /** Gathers what went wrong beside the benchmarks, such as a failed teardown. */
  notes: Note[];
}
