// A change may move by a few commits, or turn from a step into a drift, as more runs come in. A mark finds it again.

import { medianOf } from '../stats/summary.ts';
import { shortHash } from '../system/hash.ts';
import type { Ending } from './ageing.ts';
import type { Trend } from './build-trend.ts';
import { pointOf, type TrendSeries } from './collect.ts';
import type { FoundChange } from './series-changes.ts';

const SLACK_COMMITS = 5;
const COMMITS_IN_A_LEVEL = 10;

export interface Followed {
  /** What the mark stands for today. */
  regressions: FoundChange[];
  /** False also when this history cannot tell. */
  recovered: boolean;
  /** Present when its series is no longer measured, and so can never recover. */
  ending?: Ending;
}

function tag(key: string): string {
  return /^[0-9a-f]{8}/.exec(key)?.[0] ?? shortHash(key).slice(0, 8);
}

/** The series, and the two ends of the change's range. It holds no text of the user's. */
export function markOf({ series, move }: FoundChange): string {
  return [series.id, ...[move.surelyBefore, move.surelyAfter].map((index) => tag(pointOf(series, index).key))].join(
    '.',
  );
}

/** For a change that no longer shows: a burst that passed has recovered, and one that sank into the noise has not. */
function isBack({ columns, chain, better, threshold }: TrendSeries, good: number): boolean {
  const value = chain ?? columns.value;
  const before = medianOf(value.slice(0, good + 1).slice(-2 * COMMITS_IN_A_LEVEL));
  const now = medianOf(value.slice(good + 1).slice(-COMMITS_IN_A_LEVEL));
  return (better === 'higher' ? before - now : now - before) <= (Math.abs(before) * threshold) / 2;
}

export function follow(mark: string, trend: Trend): Followed {
  const [id = '', ...ends] = mark.split('.');
  const series = trend.series.find((one) => one.id === id || one.modelIds?.includes(id));
  // The history of another branch, or one cut short by --commit, says nothing about this mark.
  const ended = trend.endings.get(series?.id ?? id);
  const ending = ended?.series.line.some(({ key }) => tag(key) === ends[1]) ? ended : undefined;
  const [good = -1, bad = -1] = series
    ? ends.map((end) => series.places.findIndex((_, index) => tag(pointOf(series, index).key) === end))
    : [];
  if (!series || good < 0 || bad < 0) return { regressions: [], recovered: false, ending };
  const own = trend.found.filter((found) => found.series === series && found.change.verdict === 'regressed');
  const gap = ({ move }: FoundChange): number => Math.max(0, move.surelyBefore + 1 - bad, good + 1 - move.surelyAfter);
  const nearest = Math.min(SLACK_COMMITS, ...own.map(gap));
  const regressions = own.filter((found) => gap(found) === nearest);
  const recovered = regressions.length > 0 ? regressions.every(({ change }) => change.recovered) : isBack(series, good);
  return { regressions, recovered, ending };
}
