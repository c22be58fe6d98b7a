import { counted } from '../model/format.ts';
import { groupBy } from '../model/group-by.ts';
import { alarmsOf, bySeverity, TREND_SCHEMA, type TrendGroup, type TrendReport } from '../model/trend.ts';
import { pointsOf } from '../stats/trend/weigh.ts';
import { chainAcrossModels } from './across-models.ts';
import { Calendar, type Ending } from './ageing.ts';
import { pointOf, type TrendSeries } from './collect.ts';
import { type Failure, holdsUp } from './failures.ts';
import { FEWEST_POINTS, type FoundChange, findChanges } from './series-changes.ts';

export interface Trend {
  report: TrendReport;
  series: TrendSeries[];
  found: FoundChange[];
  /** Those of `report.unconfirmed`. */
  jumps: FoundChange[];
  /** By series id. */
  endings: Map<string, Ending>;
}

/** How many measured commits a series must have before it is searched. */
export function pointsNeeded({ exact, chain }: TrendSeries): number {
  return exact || chain ? 2 : FEWEST_POINTS;
}

function keysInRange({ series, move }: FoundChange): string[] {
  return pointsOf(move).map((at) => pointOf(series, at).key);
}

/** Noise can misplace a step, so each moves to the commit in its range that has the most steps. `steps` are newest first. */
function groupSteps(steps: FoundChange[]): TrendGroup[] {
  const ownKey = ({ series, move }: FoundChange): string => pointOf(series, move.end).key;
  const atCommit = groupBy(steps, ownKey);
  const pull = (key: string): number => atCommit.get(key)?.length ?? 0;
  const groups = groupBy(steps, (step) =>
    keysInRange(step).reduce((best, key) => (pull(key) > pull(best) ? key : best), ownKey(step)),
  );
  return [...atCommit].flatMap(([key, [first]]) => {
    const changes = groups.get(key)?.map(({ change }) => change);
    if (!changes) return [];
    return { commit: first?.change.commit ?? null, changes: changes.sort(bySeverity).map(({ id }) => id) };
  });
}

function newestFirst(a: FoundChange, b: FoundChange): number {
  return Date.parse(b.change.date) - Date.parse(a.change.date);
}

export function buildTrend(
  collected: TrendSeries[],
  recentCommits: number,
  notes: string[],
  failures: Failure[] = [],
): Trend {
  const gated = chainAcrossModels(collected.filter(({ isUngated }) => !isUngated));
  const series = gated.map((one) => one.series);
  const all = [...series, ...collected.filter(({ isUngated }) => isUngated)];
  const projects = groupBy(all, ({ name }) => name.project ?? '');
  const calendars = new Map([...projects].map(([project, own]) => [project, new Calendar(own)]));
  const calendarOf = (project = ''): Calendar => calendars.get(project) ?? new Calendar([]);
  const failing = failures
    .filter(({ record }) => !calendarOf(record.project).isLongAgo(record.date))
    .map((failure) => ({
      ...failure.record,
      series: series.filter((one) => holdsUp(failure, one)).map(({ id }) => id),
    }))
    .sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  const heldUp = new Set(failing.flatMap((failure) => failure.series));
  for (const one of series) one.isFailing = heldUp.has(one.id);
  const endings = new Map(
    all.flatMap((one) => calendarOf(one.name.project).endingOf(one) ?? []).map((ending) => [ending.series.id, ending]),
  );
  const searches = gated.map((one) => {
    const missed = calendarOf(one.series.name.project).missedCommits(one.series);
    const age = { missed, recentCommits, hasEnded: endings.has(one.series.id) };
    return findChanges(one.series, age, 'moves' in one ? one : undefined);
  });
  const found = searches.flatMap((search) => search.found.reverse()).sort(newestFirst);
  const jumps = searches.flatMap(({ jump }) => jump ?? []).sort(newestFirst);
  const searched = series.filter((one) => one.places.length >= pointsNeeded(one));
  const steps = found.filter(({ move }) => move.kind === 'step');
  const changes = steps.map(({ change }) => change);
  const drifts = found.filter(({ move }) => move.kind === 'drift').map(({ change }) => change);
  const short = series.length - searched.length;
  const shortNote = (): string =>
    `${counted(short, 'series has', 'series have')} fewer than ${FEWEST_POINTS} measured commits, too few to search.`;
  const quiet = searched.length > 0 ? 'unchanged' : 'new';
  const report: TrendReport = {
    schema: TREND_SCHEMA,
    verdict: alarmsOf({ changes, drifts }).length > 0 ? 'regressed' : quiet,
    series: searched.length,
    recentCommits,
    changes,
    drifts,
    unconfirmed: jumps.map(({ change }) => change),
    failing,
    groups: groupSteps(steps),
    notes: short > 0 ? [...notes, shortNote()] : notes,
  };
  return { report, series, found, jumps, endings };
}
