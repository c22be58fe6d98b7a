import { detectCi } from '../ci/detect.ts';
import { readRunFile } from '../formats/run-file.ts';
import { listNamedBaselines, namedBaselinePath, saveNamedBaseline } from '../history/named-baselines.ts';
import { type RunFilter, selectRuns } from '../history/select-runs.ts';
import type { Context } from '../model/context.ts';
import { InputError } from '../model/errors.ts';
import { caution, type Note } from '../model/note.ts';
import type { Run } from '../model/run.ts';
import { withoutSecrets } from '../model/run-texts.ts';
import type { StoreOptions } from './options.ts';
import { History } from './steps/history-access.ts';
import { type AppContext, type Outcome, secretsIn } from './use-case.ts';

export interface SaveBaselineOptions extends StoreOptions, RunFilter {
  name: string;
  /** A run file to pin, instead of a stored run. */
  file?: string;
  /** The start of a stored run's id. By default, the latest run is pinned. */
  run?: string;
}

export interface NamedBaseline {
  name: string;
  path: string;
  run: Run;
}

async function latestRun(options: SaveBaselineOptions, context: AppContext): Promise<{ run: Run; notes: Note[] }> {
  const history = await History.open(
    context,
    options,
    options.history && (await detectCi(context, context.token)),
    'read',
  );
  return history.use(async (database) => {
    const header = (await selectRuns(context, database, options)).findLast(({ id }) =>
      id.startsWith(options.run ?? ''),
    );
    if (header) return { run: database.load(header.id), notes: history.notes };
    throw new InputError(
      `${database.path} holds no such run. "pacenote history" lists its runs, and "pacenote run" stores one.`,
    );
  });
}

export async function saveBaseline(options: SaveBaselineOptions, context: AppContext): Promise<Outcome<NamedBaseline>> {
  const { name, file } = options;
  const { run, notes } =
    file === undefined ? await latestRun(options, context) : { run: readRunFile(file, context.cwd), notes: [] };
  const failed = run.benchmarks.filter(({ state }) => state === 'failed').map((benchmark) => benchmark.name);
  if (failed.length === run.benchmarks.length) {
    throw new InputError(
      `Run ${run.id.slice(0, 8)} has no results, as its benchmarks failed. Choose another with --run.`,
    );
  }
  const lack = caution('failed-in-baseline', `These failed in that run, and have no baseline: ${failed.join(', ')}.`);
  const pinned = withoutSecrets(run, secretsIn(context));
  const result = { name, path: saveNamedBaseline(context.cwd, name, pinned), run: pinned };
  return { result, notes: failed.length > 0 ? [...notes, lack] : notes };
}

export function listBaselines(only: string | undefined, { cwd }: Context): NamedBaseline[] {
  return listNamedBaselines(cwd)
    .filter((name) => only === undefined || name === only)
    .map((name) => ({ name, path: namedBaselinePath(name), run: readRunFile(namedBaselinePath(name), cwd) }));
}
