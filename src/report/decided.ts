// How much a run has decided, counted in benchmarks. One benchmark may have many gates.

import { counted, formatPercent } from '../model/format.ts';
import { groupBy } from '../model/group-by.ts';
import { type Comparison, type Report, VERDICTS, type Verdict } from '../model/report.ts';
import { isTimeOrRate } from '../model/units.ts';

export type Standing = Verdict | 'possible' | 'moved by layout';

const FOLLOWERS: Partial<Record<Verdict, Standing>> = { regressed: 'possible', inconclusive: 'moved by layout' };
export const STANDINGS: Standing[] = VERDICTS.flatMap((verdict) => [verdict, FOLLOWERS[verdict] ?? []].flat());

export function standingOf({ verdict, possible, movedByLayout }: Comparison): Standing {
  if (movedByLayout) return 'moved by layout';
  return possible ? 'possible' : verdict;
}

/** The place of a gate's standing among all, from the most pressing. */
export function rankOf(comparison: Comparison): number {
  return STANDINGS.indexOf(standingOf(comparison));
}

function byBenchmark(comparisons: Comparison[]): Comparison[][] {
  return [...groupBy(comparisons, ({ benchmark }) => benchmark).values()];
}

/** How many benchmarks have each standing, which is the most pressing of their gates'. */
export function standingsOf({ comparisons }: Report): Map<Standing, number> {
  const counts = new Map<Standing, number>();
  for (const gates of byBenchmark(comparisons)) {
    const standing = STANDINGS[Math.min(...gates.map(rankOf))] ?? 'new';
    counts.set(standing, (counts.get(standing) ?? 0) + 1);
  }
  return counts;
}

/** The largest slowdown that the interval allows. A rate that halves is a slowdown of 100%. */
function mostSlowdownOf({ change, unit }: Comparison): number {
  if (!change) return Number.POSITIVE_INFINITY;
  return unit === 's' ? change.high : 1 / Math.max(0, 1 + change.low) - 1;
}

/** Such as `1 of 171 timings cleared, and a slowdown of up to 38% could hide in the 170 undecided ones`. Nothing when none is open. */
export function clearedClause({ comparisons, run }: Report): string | undefined {
  const undirected = new Set(
    run.benchmarks.flatMap(({ name, metrics }) =>
      metrics.flatMap((metric) => (metric.better === 'unknown' ? `${name}\n${metric.name}` : [])),
    ),
  );
  const timings = byBenchmark(
    comparisons.filter(
      ({ benchmark, metric, unit, verdict }) =>
        isTimeOrRate(unit) &&
        ['regressed', 'improved', 'unchanged', 'inconclusive'].includes(verdict) &&
        !undirected.has(`${benchmark}\n${metric}`),
    ),
  );
  const rest = timings.filter((gates) => gates.every(({ verdict }) => verdict !== 'regressed'));
  const open = rest
    .map((gates) => gates.filter(({ verdict, movedByLayout }) => verdict === 'inconclusive' && !movedByLayout))
    .filter(({ length }) => length > 0);
  if (open.length === 0) return undefined;
  const most = open.flat().reduce((largest, gate) => Math.max(largest, mostSlowdownOf(gate)), 0);
  const cleared = rest.length - open.length;
  const size = Number.isFinite(most) ? `a slowdown of up to ${formatPercent(most)}` : 'a slowdown of any size';
  const place = open.length === timings.length ? '' : ` in the ${counted(open.length, 'undecided one')}`;
  return `${cleared} of ${counted(timings.length, 'timing')} cleared, and ${most > 0 ? size : 'no slowdown'} could hide${place}`;
}
