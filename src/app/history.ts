import { detectCi } from '../ci/detect.ts';
import { loaderWithCurrentNames } from '../history/current-names.ts';
import { type RunFilter, selectRuns } from '../history/select-runs.ts';
import { info } from '../model/note.ts';
import type { Run } from '../model/run.ts';
import { withoutSecrets } from '../model/run-texts.ts';
import { chooseBranch } from '../trend/commit-line.ts';
import type { StoreOptions } from './options.ts';
import { History } from './steps/history-access.ts';
import { type AppContext, type Outcome, secretsIn } from './use-case.ts';

export interface HistoryOptions extends StoreOptions, RunFilter {
  /** Only this many of the latest runs. */
  limit?: number;
}

/** Hands the stored runs to `visit`, oldest first, so that a long history is never in memory at once. */
export async function listRuns(
  options: HistoryOptions,
  context: AppContext,
  visit: (run: Run) => void,
): Promise<Outcome<undefined>> {
  const history = await History.open(
    context,
    options,
    options.history && (await detectCi(context, context.token)),
    'read',
  );
  return history.use(async (database) => {
    const all = await selectRuns(context, database, options);
    const shown = all.slice(-(options.limit ?? all.length));
    const secrets = secretsIn(context);
    const load = loaderWithCurrentNames(database, options.suite, (runs) => chooseBranch(runs, options.branch));
    for (const { id } of shown) visit(withoutSecrets(load(id), secrets));
    const notes = [...history.notes];
    if (all.length === 0)
      notes.push(info('no-runs', `${database.path} holds no such runs. "pacenote run" stores one.`));
    else if (shown.length < all.length)
      notes.push(
        info('older-runs-left-out', `These are the latest ${shown.length} of ${all.length} runs. --limit shows more.`),
      );
    return { result: undefined, notes };
  });
}
