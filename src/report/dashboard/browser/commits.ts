// How an address names a commit. It never names a place, so that a link outlives the next night's page.
import type { PagePoint } from '../page-data.ts';

const DATE = /^\d{4}-\d\d(-\d\d)?$/;
const SHORT_HASH = /^[0-9a-f]{4,}$/i;

export function commitOf({ key, noCommit }: PagePoint): string | null {
  return noCommit ? null : key;
}

export function linkKey({ key }: PagePoint): string {
  return key.replace(/^([0-9a-f]{12})[0-9a-f]{28,}$/, '$1');
}

export type Found = { index: number; problem?: undefined } | { index?: undefined; problem: string };

/** `name` is a hash of any length, a day or a month. A date means its last commit, or with `first` its first. */
export function findCommit(points: PagePoint[], name: string, end: 'first' | 'last' = 'last'): Found {
  const exact = points.findIndex(({ key }) => key === name);
  if (exact >= 0) return { index: exact };
  if (DATE.test(name)) {
    const index =
      end === 'first'
        ? points.findIndex(({ date }) => date >= name)
        : points.findLastIndex(({ date }) => date.slice(0, name.length) <= name);
    const side = end === 'first' ? 'later' : 'earlier';
    return index >= 0 ? { index } : { problem: `No commit here was made on ${name} or ${side}.` };
  }
  const prefix = SHORT_HASH.test(name) ? name.toLowerCase() : undefined;
  const [index, other] = points.flatMap(({ key }, at) => (prefix && key.startsWith(prefix) ? at : []));
  if (other !== undefined) return { problem: `Several commits begin with "${name}". Give more of the hash.` };
  if (index !== undefined) return { index };
  return {
    problem: `No measured commit here matches "${name}". Give at least four characters of its hash, or a date such as ${points.at(-1)?.date.slice(0, 10)}.`,
  };
}

/** A link may come from a chart of other series. A commit that only they measured means the nearest one in `points`. */
export function findNearest(
  points: PagePoint[],
  everyPoint: () => PagePoint[],
  name: string,
  end: 'first' | 'last',
): Found & { isStandIn?: true } {
  const own = findCommit(points, name, end);
  if (!own.problem || DATE.test(name)) return own;
  const all = everyPoint();
  const date = all[findCommit(all, name).index ?? -1]?.date;
  if (!date) return own;
  const before = points.findLastIndex((point) => point.date <= date);
  return { index: Math.min(Math.max(end === 'first' ? before + 1 : before, 0), points.length - 1), isStandIn: true };
}

/** The commits of several suites as one list. Each suite keeps its own order, even where its dates do not. */
export function mergedLines(lines: PagePoint[][]): PagePoint[] {
  const merged = new Map<string, { point: PagePoint; reached: string }>();
  for (const line of lines) {
    let reached = '';
    for (const point of line) {
      if (point.date > reached) reached = point.date;
      if (!merged.has(point.key)) merged.set(point.key, { point, reached });
    }
  }
  return [...merged.values()].sort((a, b) => Date.parse(a.reached) - Date.parse(b.reached)).map(({ point }) => point);
}
