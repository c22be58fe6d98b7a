// The figures that the view of a run sets side by side.
import { counted } from '../../../model/format.ts';
import { centralStatistic, STATISTICS, type Statistic } from '../../../model/run.ts';
import { summarise } from '../../../stats/summary.ts';
import { NO_VALUE } from '../../grid.ts';
import { valueText } from '../../wording.ts';
import { unpack } from '../packing.ts';
import type { PageRun, PageSeries } from '../page-data.ts';
import type { Series } from './data.ts';
import { differenceText } from './difference-parts.ts';
import type { Distribution } from './distribution.ts';
import { type Child, html } from './dom.ts';

const EARLIER_COMMITS = 30;

export interface Side extends Pick<Distribution, 'summary' | 'samples'> {
  /** What the figures are of, where that is not one run. */
  of?: string;
  /** Those that have too few digits to give a difference. */
  rough?: Statistic[];
}

function samplesOf(runs: PageRun[]): number[] | undefined {
  const samples = runs.flatMap((run) => (run.samples ? unpack(run.samples).map(Number) : []));
  return samples.length > 0 ? samples : undefined;
}

/** One chosen run, or else the commit as every other view counts it. */
export function sideAt(series: Series, index: number, chosen?: PageRun): Side {
  const { runs = [], repeats } = series.body.commits[index] ?? {};
  if (repeats && !chosen)
    return { summary: repeats.summary, samples: samplesOf(runs), of: `median of ${repeats.count} runs` };
  const run = chosen ?? runs[0];
  if (run) return { summary: run.summary, samples: samplesOf([run]) };
  const [value, p50, p10, p90] = (['value', 'median', 'p10', 'p90'] as const).map((name) => series.at(name, index));
  const gated = series.statisticAt(index);
  const rough = (['p10', 'p90'] as const).filter((name) => name !== gated);
  return { summary: { p10, p50, p90, [gated]: value }, rough };
}

/** How much the gated value moves from commit to commit, at the baseline's level. */
export function earlierCommits(series: Series, baseline: number): Distribution[] {
  const { statistic } = series.info;
  const levelStart = series.changes.find(({ last }) => last <= baseline)?.last ?? 0;
  const median = statistic === 'p50' ? undefined : series.column('median');
  const samples = (median ?? series.column('value') ?? [])
    .slice(Math.max(levelStart, baseline + 1 - EARLIER_COMMITS), baseline + 1)
    .filter((value) => value !== null);
  const each = median || statistic === 'p50' ? '' : `The ${statistic} of `;
  const label = `${each}${counted(samples.length, 'commit')} up to the baseline`;
  return samples.length > 2 ? [{ label, colour: 'muted', summary: summarise(samples), samples }] : [];
}

/** Two runs of a chained series differ by their machines too, so they get no difference that would contradict the chain. */
export function statisticsTable(
  head: Side,
  base: Side | undefined,
  title: string,
  { unit, chained }: PageSeries,
): HTMLElement {
  const columns = chained ? 2 : 3;
  const row = (name: string, cells: string[]): Child =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, name),
      cells.slice(0, columns).map((cell) => html('td', {}, cell)),
    );
  const { n } = head.summary;
  const known = STATISTICS.filter((name) => head.summary[name] !== undefined);
  const rows = (n === 1 ? [centralStatistic(head.summary)] : known).map((name) => {
    const [before, after = 0] = [base?.summary[name], head.summary[name]];
    const hasDifference = before !== undefined && ![head, base].some((side) => side?.rough?.includes(name));
    const difference = hasDifference ? differenceText(before, after, unit) : NO_VALUE;
    return row(name, [valueText(before, unit), valueText(after, unit), difference]);
  });
  const titles = ['Baseline', title, 'Difference'].slice(0, columns).map((each) => html('th', {}, each));
  const counts = n !== undefined && row('samples', [valueText(base?.summary.n, ''), valueText(n, ''), '']);
  return html('table', {}, html('tr', {}, html('td'), titles), counts, rows);
}
