import { groupBy } from '../../../model/group-by.ts';
import type { Statistic } from '../../../model/run.ts';
import { unpack } from '../packing.ts';
import {
  INDEX_ELEMENT,
  type PageChange,
  type PageIndex,
  type PagePoint,
  type PageSeries,
  type SeriesBody,
} from '../page-data.ts';
import { commitOf, linkKey, mergedLines } from './commits.ts';

export type Column = (number | null)[];
type ColumnName = 'value' | 'median' | 'p10' | 'p90' | 'chain';

export function readElement<Value>(id: string): Value {
  return JSON.parse(document.getElementById(id)?.textContent ?? '');
}

export const INDEX: PageIndex = readElement(INDEX_ELEMENT);
const CHANGES = groupBy(INDEX.groups.flat(), ({ series }) => series);

export class Series {
  readonly info: PageSeries;
  readonly points: PagePoint[];
  /** Newest first. */
  readonly changes: PageChange[];
  #body: SeriesBody | undefined;

  constructor(info: PageSeries) {
    this.info = info;
    const line = INDEX.lines[info.line] ?? [];
    this.points = ([] as PagePoint[]).concat(...info.spans.map(([first, length]) => line.slice(first, first + length)));
    this.changes = (CHANGES.get(info.id) ?? []).toSorted((a, b) => b.first - a.first);
  }

  get body(): SeriesBody {
    this.#body ??= readElement<SeriesBody>(`series-${this.info.id}`);
    return this.#body;
  }

  get newest(): PagePoint {
    return this.point(this.points.length - 1);
  }

  column(name: ColumnName): Column | undefined {
    const packed = this.body[name];
    return packed && unpack(packed);
  }

  at(name: ColumnName, index: number): number | undefined {
    const packed = this.body[name];
    return (packed && unpack(packed, index, index + 1)[0]) ?? undefined;
  }

  /** Where a run has no median, its mean stands in for it, and must be called a mean. */
  statisticAt(index: number): Statistic {
    const { statistic } = this.info;
    return statistic === 'p50' && this.body.median && this.at('median', index) === undefined ? 'mean' : statistic;
  }

  /** Only where its commits were measured on several. */
  machineAt(index: number): string | undefined {
    const { machines } = this.body;
    return machines?.names[unpack(machines.indices, index, index + 1)[0] ?? -1];
  }

  point(index: number): PagePoint {
    return this.points[index] as PagePoint;
  }

  commitAt(index: number): string | null {
    return commitOf(this.point(index));
  }

  keyAt(index: number): string {
    return linkKey(this.point(index));
  }
}

export const SERIES: Map<string, Series> = new Map(INDEX.series.map((info) => [info.id, new Series(info)]));

export function seriesOf({ series }: PageChange): Series {
  return SERIES.get(series) as Series;
}

/** The commits that any of these series measured, oldest first. */
export function pointsOf(all: Series[]): PagePoint[] {
  const measured = INDEX.lines.map(({ length }) => new Uint8Array(length));
  for (const { info } of all)
    for (const [first, length] of info.spans) measured[info.line]?.fill(1, first, first + length);
  return mergedLines(INDEX.lines.map((line, at) => line.filter((_, place) => measured[at]?.[place])));
}
