import type { PagePoint } from '../page-data.ts';
import type { Series } from './data.ts';

/** One series at two of its commits. */
export interface Difference {
  series: Series;
  places: { base: number; head: number };
  /** As measured, or for a chained series on its chain. */
  base: number;
  head: number;
  /** Absent from a base of zero. */
  fraction?: number;
  /** Two values alone prove nothing. They are judged only where the trend found a change between their commits. */
  finding:
    | 'regressed'
    | 'improved'
    | 'changed'
    | 'unconfirmed'
    | 'no change found'
    | 'too new to tell'
    | 'too short to search';
}

/** The trend needs this many commits at a new level before it can find the change. */
const COMMITS_TO_SHOW = 3;

function findingOf({ series, places, base, head, fraction }: Omit<Difference, 'finding'>): Difference['finding'] {
  const { needs, threshold, better } = series.info;
  const [early, late] = [Math.min(places.base, places.head), Math.max(places.base, places.head)];
  const rise = Math.sign(head - base) * Math.sign(places.head - places.base);
  const between = series.changes.filter(({ first, last }) => last > early && first <= late);
  const explaining = between.filter((change) => Math.sign(change.head - change.base) === rise);
  const isLarge = head !== base && Math.abs(fraction ?? Infinity) >= threshold;
  if (explaining.length === 0) {
    if (needs) return 'too short to search';
    return isLarge && late > series.points.length - COMMITS_TO_SHOW ? 'too new to tell' : 'no change found';
  }
  if (explaining.every(({ unconfirmed }) => unconfirmed)) return 'unconfirmed';
  // Changes that undid each other leave a small difference. So can noise on a single change, which still counts.
  if (!isLarge && between.length > 1) return 'no change found';
  if (better === 'unknown') return 'changed';
  return head > base === (better === 'lower') ? 'regressed' : 'improved';
}

function sizeOf({ fraction, head }: Difference): number {
  return Math.abs(fraction ?? (head === 0 ? 0 : Number.MAX_VALUE));
}

export function fractionOf(base: number, head: number): number | undefined {
  return base === 0 ? undefined : (head - base) / Math.abs(base);
}

/** The one answer to how two commits of a series differ, which every view gives. */
export function differenceAt(series: Series, places: Difference['places']): Difference {
  const column = series.info.chained ? 'chain' : 'value';
  const [base = 0, head = 0] = [series.at(column, places.base), series.at(column, places.head)];
  const sides = { series, places, base, head, fraction: fractionOf(base, head) };
  return { ...sides, finding: findingOf(sides) };
}

/** The series that measured both commits, the largest difference first. No other commit stands in for a missing one. */
export function differencesBetween(all: Series[], from: PagePoint, to: PagePoint): Difference[] {
  const differences = all.flatMap((series): Difference[] => {
    const placeOf = ({ key }: PagePoint): number => series.points.findLastIndex((point) => point.key === key);
    const places = { base: placeOf(from), head: placeOf(to) };
    return places.base < 0 || places.head < 0 ? [] : [differenceAt(series, places)];
  });
  return differences.sort((a, b) => sizeOf(b) - sizeOf(a));
}
