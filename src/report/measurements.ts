import { centralStatistic, findMetric, type Metric, type Statistic } from '../model/run.ts';
import { isChange } from './gates.ts';
import { type Grid, NO_VALUE, numeric, withoutEmptyColumns } from './grid.ts';
import type { Result } from './results.ts';
import { metricLabel, valueText } from './wording.ts';

const LATENCY_ROW: Statistic[] = ['mean', 'p10', 'p25', 'p50', 'p75', 'p90'];
const TAILS = new Map<string, Statistic[]>([
  ['latency', ['p95', 'p99']],
  ['ttft', ['p95', 'p99']],
  ['itl', ['p99']],
]);

/** A figure that no gate judges. It has no percentage, because nothing tells how much of that would be noise. */
export interface UngatedValue {
  label: string;
  base?: string;
  head: string;
}

export function changedFirst(results: Result[]): Result[] {
  return results.toSorted((a, b) => Number(b.gates.some(isChange)) - Number(a.gates.some(isChange)));
}

/** The statistics of the latency row that the metric has. None for a single value. */
export function rowStatistics({ summary }: Metric): Statistic[] {
  const present = LATENCY_ROW.filter((statistic) => summary[statistic] !== undefined);
  return summary.n === 1 || present.length < 2 ? [] : present;
}

function latencyRowOf({ benchmark }: Result): Metric | undefined {
  const latency = findMetric(benchmark, 'latency');
  return latency && rowStatistics(latency).length > 0 ? latency : undefined;
}

export function latencyGrid(results: Result[]): Grid {
  return withoutEmptyColumns({
    headings: ['Latency', ...[...LATENCY_ROW, 'Samples'].map(numeric)],
    rows: results.flatMap((result) => {
      const latency = latencyRowOf(result);
      if (!latency) return [];
      const { summary, unit } = latency;
      const values = LATENCY_ROW.map((statistic) => valueText(summary[statistic], unit));
      return [[{ name: result.benchmark.name }, ...values, valueText(summary.n, '')]];
    }),
  });
}

/** Whether its ungated values are all that there is to show of it. */
export function hasOnlyUngated(result: Result): boolean {
  return result.gates.length === 0 && !latencyRowOf(result);
}

/** Each metric's median, or its mean where it has none, and the tails of the main times. */
export function ungatedValues({ benchmark, gates, base }: Result): UngatedValue[] {
  return benchmark.metrics.flatMap((metric) => {
    const { name, unit, summary } = metric;
    const before = base.find((each) => each.metric === name)?.summary;
    const central = centralStatistic(summary);
    const isSingle = summary.n === 1;
    return [central, ...(isSingle ? [] : (TAILS.get(name) ?? []))].flatMap((statistic) => {
      const isGated = gates.some((gate) => gate.metric === name && (isSingle || gate.statistic === statistic));
      const [was, is] = [before?.[statistic], summary[statistic]];
      if (isGated || is === undefined) return [];
      return {
        // A figure with no statistic is read as a median.
        label: metricLabel({ metric: name, statistic: statistic === 'p50' || isSingle ? undefined : statistic }),
        base: was === undefined ? undefined : valueText(was, unit),
        head: valueText(is, unit),
      };
    });
  });
}

export function bothSides({ base, head }: UngatedValue, arrow: string): string {
  return base === undefined ? head : `${base} ${arrow} ${head}`;
}

export function ungatedGrid(results: Result[]): Grid {
  return withoutEmptyColumns({
    headings: ['Benchmark', 'Metric', numeric('Base'), numeric('Head')],
    rows: results.flatMap((result) =>
      ungatedValues(result).map(({ label, base, head }) => [
        { name: result.benchmark.name },
        label,
        base ?? NO_VALUE,
        head,
      ]),
    ),
  });
}
