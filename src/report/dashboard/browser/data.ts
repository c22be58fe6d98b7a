import { groupBy } from '../../../model/group-by.ts';
import type { TrendChange } from '../../../model/trend.ts';
import { unpack } from '../packing.ts';
import {
  INDEX_ELEMENT,
  type PageChange,
  type PageIndex,
  type PagePoint,
  type PageSeries,
  type SeriesBody,
} from '../page-data.ts';

export type Column = (number | null)[];
export type ShownChange = PageChange & TrendChange;

export function readElement<Value>(id: string): Value {
  return JSON.parse(document.getElementById(id)?.textContent ?? '');
}

export const INDEX: PageIndex = readElement(INDEX_ELEMENT);

export function commitOf({ key, noCommit }: PagePoint): string | null {
  return noCommit ? null : key;
}

export class Series {
  readonly info: PageSeries;
  readonly points: PagePoint[];
  #body: SeriesBody | undefined;

  constructor(info: PageSeries) {
    this.info = info;
    const line = INDEX.lines[info.line] ?? [];
    this.points = ([] as PagePoint[]).concat(...info.spans.map(([first, length]) => line.slice(first, first + length)));
  }

  get body(): SeriesBody {
    this.#body ??= readElement<SeriesBody>(`series-${this.info.id}`);
    return this.#body;
  }

  /** Newest first. */
  get changes(): ShownChange[] {
    return (CHANGES.get(this.info.id) ?? []).toSorted((a, b) => b.end - a.end);
  }

  column(name: 'value' | 'median' | 'p10' | 'p90'): Column | undefined {
    const packed = this.body[name];
    return packed && unpack(packed);
  }

  point(index: number): PagePoint {
    return this.points[index] as PagePoint;
  }

  /** Links name commits, not places, so that they outlive the next night's page. */
  keyAt(index: number): string {
    return this.point(index).key.replace(/^([0-9a-f]{12})[0-9a-f]{28,}$/, '$1');
  }

  indexOf(key: string | undefined): number | undefined {
    const index = key ? this.points.findIndex((_, place) => this.keyAt(place) === key) : -1;
    return index < 0 ? undefined : index;
  }
}

export const SERIES: Map<string, Series> = new Map(INDEX.series.map((info) => [info.id, new Series(info)]));

export function seriesOf({ series }: PageChange): Series {
  return SERIES.get(series) as Series;
}

function shown(change: PageChange): ShownChange {
  const series = seriesOf(change);
  const commitAt = (index: number): string | null => commitOf(series.point(index));
  const { date, message } = series.point(change.end);
  const range = { good: commitAt(change.good), bad: commitAt(change.bad) };
  const commits = {
    commit: commitAt(change.end),
    previous: commitAt(change.start),
    commits: change.end - change.start,
  };
  return { ...series.info, ...change, ...commits, range, date, message, values: [] };
}

export const GROUPS: ShownChange[][] = INDEX.groups.map((group) => group.map(shown));
const CHANGES = groupBy(GROUPS.flat(), ({ series }) => series);
