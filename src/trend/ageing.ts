// How long a series has gone unmeasured, and whether it has ended.
import { UNKNOWN_TESTBED } from '../model/run.ts';
import { DEFAULT_RECENT_COMMITS, type EndReason } from '../model/trend.ts';
import { pointOf, type TrendSeries } from './collect.ts';

const MONTH_MS = 30 * 86_400_000;

export interface Ending {
  series: TrendSeries;
  reason: EndReason;
}

/** The commits that a series would have measured since its last one, at the pace that it had. */
interface Missed {
  inSuite: number;
  /** Those of its project since its whole suite stopped, but no more than the calendar allows: it may just run rarely. */
  sinceSuite: number;
}

function datesOf(all: TrendSeries[]): string[] {
  const points = [...new Set(all.map(({ line }) => line))].flat();
  return [...new Map(points.map(({ key, date }) => [key, date])).values()].sort();
}

function isImported({ testbed }: TrendSeries): boolean {
  return testbed.id === UNKNOWN_TESTBED;
}

/** `dates` are oldest first. */
function missedOf(series: TrendSeries, dates: string[]): Missed {
  const { places, line } = series;
  const [first = 0, last = 0] = [places[0], places.at(-1)];
  const inSuite = ((line.length - 1 - last) * places.length) / (last - first + 1);
  const end = line.at(-1)?.date ?? '';
  const later = dates.length - 1 - dates.findLastIndex((date) => date <= end);
  if (later === 0) return { inSuite, sinceSuite: 0 };
  const lifetime = Date.parse(pointOf(series, places.length - 1).date) - Date.parse(pointOf(series, 0).date);
  const silence = Date.parse(dates.at(-1) ?? end) - Date.parse(end);
  return { inSuite, sinceSuite: Math.min(later, (silence * (places.length - 1)) / Math.max(lifetime, 1)) };
}

function reasonFor(ended: TrendSeries, all: TrendSeries[]): EndReason {
  if (ended.isUngated) return 'ungated';
  const goesOn = ({ line, name, places }: TrendSeries): boolean =>
    line === ended.line &&
    name.benchmark === ended.name.benchmark &&
    name.metric === ended.name.metric &&
    (places.at(-1) ?? 0) > (ended.places.at(-1) ?? 0);
  return all.some(goesOn) ? 'replaced' : 'unmeasured';
}

/** The passing of time in one project. */
export class Calendar {
  readonly #all: TrendSeries[];
  readonly #dates: string[];
  readonly #measuredDates: string[];

  constructor(all: TrendSeries[]) {
    this.#all = all;
    this.#dates = datesOf(all);
    this.#measuredDates = datesOf(all.filter((series) => !isImported(series)));
  }

  /** Only its own suite ages a series. An imported one goes on in whichever suite the project measures now. */
  missedCommits(series: TrendSeries): number {
    const { inSuite, sinceSuite } = missedOf(series, isImported(series) ? this.#measuredDates : []);
    return inSuite + sinceSuite;
  }

  /** A benchmark that fails is broken, not gone. A closed issue is never opened again, so a short --recent does not hurry this. */
  endingOf(series: TrendSeries): Ending | undefined {
    const { inSuite, sinceSuite } = missedOf(series, this.#dates);
    if (series.isFailing || inSuite + sinceSuite < DEFAULT_RECENT_COMMITS) return undefined;
    return { series, reason: reasonFor(series, this.#all) };
  }

  /** Whether what last ran on this date must have been removed since, as both many commits and a month have passed. */
  isLongAgo(date: string): boolean {
    const later = this.#dates.filter((one) => one > date);
    return later.length >= DEFAULT_RECENT_COMMITS && Date.parse(later.at(-1) ?? date) - Date.parse(date) >= MONTH_MS;
  }
}
