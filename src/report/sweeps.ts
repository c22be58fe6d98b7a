import { groupBy } from '../model/group-by.ts';
import type { Comparison, Verdict } from '../model/report.ts';
import { findMetric, type Statistic } from '../model/run.ts';
import { type Cell, type Grid, NO_VALUE, numeric, withoutEmptyColumns } from './grid.ts';
import { bothSides, ungatedValues } from './measurements.ts';
import type { Result } from './results.ts';
import { SETTINGS_IN_NAME } from './sweep-names.ts';
import { changeText, metricLabel, valueText } from './wording.ts';

interface Column {
  metric: string;
  statistic: Statistic;
}

const USUAL_COLUMNS = ['ttft', 'tpot', 'latency', 'output_throughput'].map(
  (metric): Column => ({ metric, statistic: 'p50' }),
);
const REMARKS: Partial<Record<Verdict, string>> = { regressed: 'worse', improved: 'better', inconclusive: 'unclear' };

/** One LLM benchmark, measured at several loads or lengths. */
export interface Sweep {
  name: string;
  loads: (Result & { load: string })[];
}

/** The sweeps, and the results that belong to none. */
export function findSweeps(results: Result[]): { sweeps: Sweep[]; others: Result[] } {
  const loaded = results.flatMap((result) => {
    const [, load] = SETTINGS_IN_NAME.exec(result.benchmark.name) ?? [];
    return load === undefined ? [] : { ...result, load };
  });
  const sweeps = [...groupBy(loaded, ({ benchmark }) => benchmark.name.replace(SETTINGS_IN_NAME, ''))]
    .filter(([, loads]) => loads.length > 1 && loads.some(({ benchmark }) => findMetric(benchmark, 'ttft')))
    .map(([name, loads]) => ({ name, loads }));
  const swept = new Set(sweeps.flatMap(({ loads }) => loads.map(({ benchmark }) => benchmark)));
  return { sweeps, others: results.filter(({ benchmark }) => !swept.has(benchmark)) };
}

export function gatesOfSweep({ loads }: Sweep): Comparison[] {
  return loads.flatMap(({ gates }) => gates);
}

function columnTitle({ metric, statistic }: Column): string {
  return metricLabel({ metric, statistic: statistic === 'p50' ? undefined : statistic });
}

function sweepCell({ benchmark, gates }: Result, { metric, statistic }: Column): Cell {
  const gate = gates.find((each) => each.metric === metric && each.statistic === statistic);
  if (!gate) {
    const found = findMetric(benchmark, metric);
    return valueText(found?.summary[statistic], found?.unit ?? '');
  }
  const { verdict, head, unit } = gate;
  if (verdict === 'failed') return NO_VALUE;
  const remarks = [changeText(gate), gate.possible ? 'possibly worse' : REMARKS[verdict]].filter(Boolean);
  return { words: valueText(head, unit) + (remarks.length > 0 ? ` (${remarks.join(', ')})` : ''), verdict };
}

/** A row for each load, and a column for each gate and for the usual figures. */
export function sweepGrid(sweep: Sweep): Grid {
  const gates = gatesOfSweep(sweep);
  const columns = [...new Map([...USUAL_COLUMNS, ...gates].map((each) => [columnTitle(each), each])).values()];
  const changes = gates.some(({ change }) => change) ? ', with their change from the base' : '';
  return withoutEmptyColumns({
    caption: [{ name: sweep.name }, `: medians at each load${changes}`],
    headings: ['Load', ...columns.map(columnTitle)],
    rows: sweep.loads.map((result) => [
      result.benchmark.state === 'failed' ? { words: `${result.load} (failed)`, verdict: 'failed' } : result.load,
      ...columns.map((column) => sweepCell(result, column)),
    ]),
  });
}

/** A row for each ungated metric, and a column for each load. */
export function ungatedSweepGrid({ name, loads }: Sweep): Grid {
  const values = loads.map((result) => new Map(ungatedValues(result).map((value) => [value.label, value])));
  const labels = [...new Set(values.flatMap((byLabel) => [...byLabel.keys()]))];
  return withoutEmptyColumns({
    caption: [{ name }, loads.some(({ base }) => base.length > 0) ? ': base → head' : ''],
    headings: ['Metric', ...loads.map(({ load }) => numeric(load))],
    rows: labels.map((label) => [
      label,
      ...values.map((byLabel) => {
        const value = byLabel.get(label);
        return value ? bothSides(value, '→') : NO_VALUE;
      }),
    ]),
  });
}
