import type { CiContext } from '../../ci/provider.ts';
import type { HistoryDatabase, RunHeader } from '../../history/database.ts';
import { type RunFilter, selectRuns } from '../../history/select-runs.ts';
import type { Context } from '../../model/context.ts';
import { causeIn } from '../../model/doubt.ts';
import { InputError } from '../../model/errors.ts';
import { counted } from '../../model/format.ts';
import { groupBy } from '../../model/group-by.ts';
import { DEFAULT_RECENT_COMMITS } from '../../model/trend.ts';
import { buildTrend, type Trend } from '../../trend/build-trend.ts';
import { collectSuites } from '../../trend/collect-suites.ts';
import { chooseBranch, inCommitOrder, type SuiteLine } from '../../trend/commit-line.ts';
import { LeftOut } from '../../trend/left-out.ts';
import { byProject } from '../../trend/projects.ts';
import type { StoreOptions } from '../options.ts';
import { secretsIn } from '../use-case.ts';

export interface TrendSettings extends StoreOptions, RunFilter {
  threshold?: number;
  recent?: number;
}

/** Runs that name no branch, as imported ones, are taken to be of the chosen one. */
function oneBranch(runs: RunHeader[], ci: CiContext | undefined, notes: string[]): RunHeader[] {
  const chosen = chooseBranch(runs, ci?.pullRequest?.baseBranch ?? ci?.branch);
  const kept = runs.filter(({ branch }) => branch === null || branch === chosen);
  if (kept.length < runs.length) {
    const others = counted(runs.length - kept.length, 'run');
    notes.push(
      `The suite \`${kept[0]?.suite}\` follows the branch \`${chosen}\`, without ${others} of other branches. --branch chooses one.`,
    );
  }
  return kept;
}

async function upToCommit(
  context: Context,
  suites: SuiteLine[],
  database: HistoryDatabase,
  { commit }: RunFilter,
): Promise<SuiteLine[]> {
  const keys = new Set((await selectRuns(context, database, { commit })).map((header) => header.commit));
  const cut = suites.map(({ project, line }) => ({
    project,
    line: line.slice(0, line.findLastIndex(({ key }) => keys.has(key)) + 1),
  }));
  if (cut.some(({ line }) => line.length > 0)) return cut;
  throw new InputError(`The trend has no run of the commit "${commit}". "pacenote history" lists the stored runs.`);
}

export async function readTrend(
  context: Context,
  database: HistoryDatabase,
  settings: TrendSettings,
  ci: CiContext | undefined,
): Promise<Trend> {
  const notes: string[] = [];
  const stored = await selectRuns(context, database, { ...settings, commit: undefined });
  const clean = stored.filter(({ dirty, pullRequest }) => !dirty && pullRequest === null);
  if (stored.length === 0) notes.push(`${database.path} holds no such runs. "pacenote run" stores one.`);
  const whole = byProject(clean, database.repositories()).flatMap(({ project, runs: own }) =>
    [...groupBy(own, ({ suite }) => suite).values()].map((runs) => ({
      project,
      line: inCommitOrder(oneBranch(runs, ci, notes)),
    })),
  );
  const suites = settings.commit === undefined ? whole : await upToCommit(context, whole, database, settings);
  const leftOut = new LeftOut();
  const { series, failures } = collectSuites(suites, (id) => leftOut.see(database.load(id)), settings.threshold);
  // An earlier version stored subjects as they were.
  const secrets = secretsIn(context);
  for (const point of suites.flatMap(({ line }) => line)) point.message &&= secrets.scrubOutput(point.message);
  for (const { record } of failures) record.error &&= causeIn(secrets.scrubOutput(record.error));
  notes.push(...leftOut.notes(stored, series));
  for (const one of series) one.repository ??= ci?.repository;
  return buildTrend(series, settings.recent ?? DEFAULT_RECENT_COMMITS, notes, failures);
}
