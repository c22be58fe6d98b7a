import type { Run } from '../model/run.ts';
import { shortHash } from '../system/hash.ts';
import { collectSeries, type TrendSeries } from './collect.ts';
import type { SuiteLine } from './commit-line.ts';
import { type Failure, Failures } from './failures.ts';

export interface Collected {
  series: TrendSeries[];
  failures: Failure[];
}

/** Where two projects would give a series the same id, the first keeps it, since issues and links hold it. */
export function collectSuites(suites: SuiteLine[], load: (id: string) => Run, threshold?: number): Collected {
  const byId = new Map<string, TrendSeries>();
  const failures = suites.flatMap((suite) => {
    const { project, line } = suite;
    const watch = new Failures(suite);
    for (const series of collectSeries(line, (id) => watch.see(load(id)), threshold)) {
      const id = byId.has(series.id) ? shortHash([series.id, project]) : series.id;
      byId.set(id, { ...series, id, name: { project, ...series.name } });
    }
    return watch.found;
  });
  return { series: [...byId.values()], failures };
}
