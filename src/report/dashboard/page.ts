import type { Run } from '../../model/run.ts';
import type { Trend } from '../../trend/build-trend.ts';
import type { TrendSeries } from '../../trend/collect.ts';
import { asset, dataElement, offlinePage } from '../offline-page.ts';
import { machineNames } from './machine-names.ts';
import { DIGITS_TO_COMPARE, digitsToShow, pack } from './packing.ts';
import { INDEX_ELEMENT, type SeriesBody } from './page-data.ts';
import { pageIndex } from './page-index.ts';
import { runDetails } from './page-runs.ts';

/** Distributions and timelines get what the charts leave of this size, and never less than the second. */
const AIMED_BYTES = 14_500_000;
const LEAST_DETAIL_BYTES = 1_000_000;

/** They differ only in their CPU, so that is what names each. */
function packMachines({ testbeds = [] }: TrendSeries): SeriesBody['machines'] {
  const names = machineNames(testbeds.map((testbed) => ({ ...testbed, label: undefined, gpu: undefined })));
  const ids = [...names.keys()];
  const indices = pack(
    testbeds.map(({ id }) => ids.indexOf(id)),
    1,
  );
  return indices && ids.length > 1 ? { names: [...names.values()], indices } : undefined;
}

function packColumns(series: TrendSeries): Partial<SeriesBody> {
  const { columns, chain, name } = series;
  const { value, median, p10, p90 } = columns;
  const isMedian = value.every((one, index) => one === median[index]);
  // One value a run is all of its percentiles, and makes no band. A chain is drawn with none, and takes its room.
  const hasBand = !chain && p10.some((low, index) => low < (p90[index] ?? low));
  return {
    value: pack(value, DIGITS_TO_COMPARE),
    median: isMedian ? undefined : pack(median, DIGITS_TO_COMPARE),
    ...(hasBand && { p10: pack(p10, digitsToShow(name.unit)), p90: pack(p90, digitsToShow(name.unit)) }),
    chain: chain && pack(chain, DIGITS_TO_COMPARE),
    machines: packMachines(series),
  };
}

export function renderDashboard(trend: Trend, load: (id: string) => Run): string {
  const [script, style] = [asset('dashboard/main.js'), asset('dashboard/style.css')];
  const contents = pageIndex(trend);
  const index = dataElement(INDEX_ELEMENT, contents);
  const charts = trend.series.map((series) => ({ series, columns: packColumns(series) }));
  const used = charts.reduce((sum, { columns }) => sum + JSON.stringify(columns).length, Buffer.byteLength(index));
  const room = Math.max(AIMED_BYTES - used, LEAST_DETAIL_BYTES);
  const { bySeries, timelines } = runDetails(trend.series, contents.groups.flat(), load, room);
  const body = [
    index,
    ...charts.map(({ series, columns }) =>
      dataElement(`series-${series.id}`, { ...columns, commits: bySeries.get(series) }),
    ),
    ...[...timelines].map(([id, timeline]) => dataElement(id, timeline)),
  ];
  return offlinePage(body, script, style);
}
