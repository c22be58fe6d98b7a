import type { CiProvider } from '../ci/provider.ts';
import { type HistoryDatabase, withDatabase } from '../history/database.ts';
import type { Run } from '../model/run.ts';
import type { StoreOptions } from './invocation.ts';

/** The one way in which commands reach the stored runs. */
export class History {
  /** For the report, or for standard error. */
  readonly notes: string[] = [];
  readonly #options: StoreOptions;

  private constructor(options: StoreOptions) {
    this.#options = options;
  }

  /** Refuses a history that cannot be used, before any time is spent. */
  static async open(options: StoreOptions, _ci: CiProvider | undefined, purpose: 'read' | 'write'): Promise<History> {
    const history = new History(options);
    if (purpose === 'write') await history.use((database) => database.verify());
    return history;
  }

  use<Result>(work: (database: HistoryDatabase) => Result | Promise<Result>): Promise<Result> {
    return withDatabase(this.#options.db, work);
  }

  /** Gives the runs that were not there yet. */
  store(runs: readonly Run[]): Promise<Run[]> {
    return this.use((database) => database.add(runs));
  }
}
