// Issues, links and receipts hold a series' id, so nothing that happens later may change it.
import type { Testbed } from '../model/run.ts';
import type { SeriesName } from '../model/trend.ts';
import { shortHash } from '../system/hash.ts';
import type { Point } from './commit-line.ts';

interface Identified {
  series: {
    id: string;
    name: SeriesName;
    testbed: Testbed;
    workload?: string;
    inputs?: string;
    line: Point[];
    places: number[];
  };
  /** What the oldest run called its benchmark. */
  firstName: string;
  /** An earlier series differs only in its input files. */
  hasLaterInputs?: boolean;
}

function idOf({ series: { name, testbed, workload, inputs }, firstName, hasLaterInputs }: Identified): string {
  const id = shortHash([name.suite, testbed.id, firstName, workload, name.metric, name.statistic, name.unit]);
  return hasLaterInputs ? shortHash([id, inputs]) : id;
}

/** A benchmark that took over another's former name is told apart by the commit at which it began. */
export function giveIds(all: Identified[]): void {
  const taken = new Set<string>();
  for (const each of all.toSorted((a, b) => (a.series.places[0] ?? 0) - (b.series.places[0] ?? 0))) {
    const [id, { line, places }] = [idOf(each), each.series];
    each.series.id = taken.has(id) ? shortHash([id, line[places[0] ?? 0]?.key]) : id;
    taken.add(each.series.id);
  }
}
