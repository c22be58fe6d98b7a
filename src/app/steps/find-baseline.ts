import { findBase, findLineage } from '../../ci/lineage.ts';
import type { CiContext } from '../../ci/provider.ts';
import { readRunFile } from '../../formats/run-file.ts';
import { resolveCommit } from '../../git/queries.ts';
import type { HistoryDatabase } from '../../history/database.ts';
import { listNamedBaselines, namedBaselinePath } from '../../history/named-baselines.ts';
import { runsAtCommit, selectBaseline } from '../../history/select-baseline.ts';
import type { Baseline } from '../../model/baseline.ts';
import type { Context } from '../../model/context.ts';
import { InputError } from '../../model/errors.ts';
import { underNamesOf } from '../../model/former-names.ts';
import type { Run } from '../../model/run.ts';
import { suggest } from '../../model/suggest.ts';
import { isCi } from '../../system/is-ci.ts';
import { Observations } from '../../verdict/observations.ts';
import type { History } from './history-access.ts';

/** What `--baseline` names. It is found before anything is measured, so that a typo costs no time. */
export type Pin = { kind: 'named' | 'file'; name: string; run: Run } | { kind: 'commit'; name: string; commit: string };

export async function resolvePin(
  context: Context,
  name: string | undefined,
  database: HistoryDatabase,
  suite: string,
): Promise<Pin | undefined> {
  if (name === undefined) return undefined;
  const names = listNamedBaselines(context.cwd);
  if (names.includes(name)) return { kind: 'named', name, run: readRunFile(namedBaselinePath(name), context.cwd) };
  const resolved = await resolveCommit(context, name);
  const stored = database.headers(suite).flatMap(({ commit, dirty }) => (dirty ? [] : (commit ?? [])));
  const commit =
    stored.find((id) => id === (resolved ?? name)) ??
    (name.length >= 4 ? stored.find((id) => id.startsWith(resolved ?? name)) : undefined);
  if (commit !== undefined) return { kind: 'commit', name, commit };
  if (resolved) {
    throw new InputError(
      `--baseline: ${database.path} has no run of the suite "${suite}" for a clean tree at ${name}. Measure that commit first.`,
    );
  }
  const advice = suggest(name, names) || `Save one with "pacenote baseline save ${name}".`;
  throw new InputError(`--baseline: there is no ${namedBaselinePath(name)}, and no commit of that name. ${advice}`);
}

/** For a run whose baseline is to be chosen from the history: without its base, that choice would be a guess. */
export async function requireKnownBase(
  context: Context,
  database: HistoryDatabase,
  run: Run,
  ci: CiContext | undefined,
): Promise<void> {
  if (!ci?.isPlacedByGit || database.headers(run.suite).every(({ id }) => id === run.id)) return;
  const { fault } = await findBase(context, run, ci);
  if (fault) throw new InputError(fault);
}

/** A pin gives the level, while the history still gives the noise. */
export async function findBaseline(
  context: Context,
  database: HistoryDatabase,
  run: Run,
  pin: Pin | undefined,
  ci: CiContext | undefined,
): Promise<Baseline> {
  const history = selectBaseline(database, run, await findLineage(context, run, ci), isCi(context.env));
  if (!pin) return history;
  const runs = pin.kind === 'commit' ? runsAtCommit(database, run, pin.commit) : [underNamesOf(run, pin.run)];
  return { kind: pin.kind, name: pin.name, runs, history: history.runs, notes: [] };
}

/** The stored values of a run that is still being measured. A history that cannot be read is reported afterwards. */
export function recallResults(
  context: Context,
  history: History,
  run: Run,
  ci: CiContext | undefined,
): Promise<Observations | undefined> {
  return history
    .use((database) => findBaseline(context, database, run, undefined, ci))
    .then(
      ({ runs }) => new Observations(run, runs),
      () => undefined,
    );
}
