import { groupBy } from '../../model/group-by.ts';
import { groupsWhere, isUnrecovered, type TrendChange } from '../../model/trend.ts';
import { type Outlook, outlookOf } from '../../model/trend-outlook.ts';
import type { Trend } from '../../trend/build-trend.ts';
import { pointOf } from '../../trend/collect.ts';
import type { FoundChange } from '../../trend/series-changes.ts';
import { leaderOf } from '../trend/wording.ts';
import type { PageChange, Standing } from './page-data.ts';

function standingOf(change: TrendChange, outlook: Outlook, { endings }: Trend): Standing {
  if (outlook.alarms.includes(change)) return 'recent';
  if (outlook.jumps.includes(change)) return 'unconfirmed';
  if (outlook.stopped.includes(change)) return 'stopped';
  if (!isUnrecovered(change)) return 'other';
  return endings.has(change.series) ? 'ended' : 'older';
}

/** Noise moves a step by a commit or two. It is put at the commit of its group, as `trend` prints it. */
function placesOf({ series, move }: FoundChange, leader: FoundChange): Pick<PageChange, 'first' | 'last'> {
  if (move.kind === 'drift') return { first: move.start + 1, last: move.end };
  const { key } = pointOf(leader.series, leader.move.end);
  const range = Array.from({ length: move.surelyAfter - move.surelyBefore }, (_, at) => move.surelyBefore + 1 + at);
  const place = range.find((index) => pointOf(series, index).key === key) ?? move.end;
  return { first: place, last: place };
}

/** Every change and jump with the commit that dates it, in groups, newest first. */
export function pageChanges(trend: Trend): PageChange[][] {
  const { report, jumps } = trend;
  const outlook = outlookOf({ ...report, changes: [...report.changes, ...report.drifts], searched: report.series });
  const byChange = new Map([...trend.found, ...jumps].map((found) => [found.change, found]));
  const foundOf = (change: TrendChange): FoundChange => byChange.get(change) as FoundChange;
  const placed = [...groupsWhere(report, () => true), ...jumps.map(({ change }) => [change])].flatMap((group) => {
    const leader = foundOf(leaderOf(group));
    return group.map(foundOf).map((found) => {
      const { kind, series, base, head, change, chained, verdict, recovered, recent, ended } = found.change;
      const places = { ...placesOf(found, leader), good: found.move.surelyBefore, bad: found.move.surelyAfter };
      const [first, last] = [pointOf(found.series, places.first), pointOf(found.series, places.last)];
      const record: PageChange = {
        ...{ kind, series, base, head, change, chained, verdict, recovered, recent, ended },
        ...places,
        unconfirmed: jumps.includes(found) || undefined,
        standing: standingOf(found.change, outlook, trend),
      };
      return { record, key: `${kind} ${first.key} ${last.key}`, time: Date.parse(first.date) };
    });
  });
  const newestFirst = placed.sort((a, b) => b.time - a.time);
  return [...groupBy(newestFirst, ({ key }) => key).values()].map((group) => group.map(({ record }) => record));
}
