import type uPlot from 'uplot';
import { quantileOfSorted } from '../../../stats/summary.ts';
import { changeText } from '../../wording.ts';
import type { Column, Series } from './data.ts';
import { cssColour } from './dom.ts';
import { toneOf } from './parts.ts';
import { axis, mount, valueAxis } from './plot.ts';

const NEIGHBOURS = 7;

export interface ChartEvents {
  point(index: number): void;
  open(index: number): void;
  zoom(first: number, last: number): void;
}

/** Runs with one value have no band of their own, so the nearby commits at the same level give one. */
function bandOfNeighbours(series: Series, values: Column): Column[] {
  const steps = series.changes.filter(({ kind }) => kind === 'step').map(({ end }) => end);
  const windows = values.map((_, index) => {
    const from = Math.max(0, index - NEIGHBOURS, ...steps.filter((step) => step <= index));
    const to = Math.min(index + NEIGHBOURS + 1, ...steps.filter((step) => step > index));
    return Float64Array.from(values.slice(from, to), Number).sort();
  });
  return [0.1, 0.9].map((share) => windows.map((sorted) => quantileOfSorted(sorted, share)));
}

function drawChanges(plot: uPlot, series: Series): void {
  const { ctx, bbox } = plot;
  const [x, y] = [
    (index: number): number => plot.valToPos(index, 'x', true),
    (value: number): number => plot.valToPos(value, 'y', true),
  ];
  let labelEdge = Number.POSITIVE_INFINITY;
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, 0, bbox.width + 30 * devicePixelRatio, bbox.top + bbox.height);
  ctx.clip();
  ctx.font = `600 ${12 * devicePixelRatio}px system-ui, sans-serif`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'bottom';
  ctx.lineWidth = 1.5 * devicePixelRatio;
  for (const change of series.changes) {
    const [left, right] = [Math.max(x(change.good), bbox.left), Math.min(x(change.bad), bbox.left + bbox.width)];
    if (left >= right) continue;
    const isDrift = change.kind === 'drift';
    const middle = isDrift ? (left + right) / 2 : x(change.end - 0.5);
    ctx.fillStyle = cssColour(toneOf(change));
    ctx.strokeStyle = ctx.fillStyle;
    ctx.globalAlpha = 0.1;
    ctx.fillRect(left, bbox.top, right - left, bbox.height);
    ctx.globalAlpha = 1;
    ctx.beginPath();
    ctx.moveTo(isDrift ? x(change.start) : middle, isDrift ? y(change.base) : bbox.top);
    ctx.lineTo(isDrift ? x(change.end) : middle, isDrift ? y(change.head) : bbox.top + bbox.height);
    ctx.stroke();
    const label = `${isDrift ? 'drift ' : ''}${changeText(change)}`;
    const half = ctx.measureText(label).width / 2 + 4;
    if (middle + half > labelEdge) continue;
    ctx.fillText(label, middle, bbox.top - 4 * devicePixelRatio);
    labelEdge = middle - half;
  }
  ctx.restore();
}

/** Spans at least a tenth of the level, so that a little noise does not look like a cliff. */
function valueRange(_plot: uPlot, least: number, greatest: number): uPlot.Range.MinMax {
  const span = greatest - least;
  const padding = Math.max(span * 0.06, (Math.abs(greatest) * 0.1 - span) / 2) || 1;
  return [least >= 0 ? Math.max(0, least - padding) : least - padding, greatest + padding];
}

export function drawSeries(holder: HTMLElement, series: Series, events: ChartEvents, signal: AbortSignal): uPlot {
  const values = series.column('value') ?? [];
  const median = series.column('median');
  const [p10, p90] = [series.column('p10'), series.column('p90')];
  const band = p10 && p90 ? [p10, p90] : bandOfNeighbours(series, median ?? values);
  const unseen: uPlot.Series = { stroke: 'transparent', points: { show: false } };
  const line = (colour: string): uPlot.Series => ({
    stroke: cssColour(colour),
    width: 1.25,
    points: { size: 4, space: 6, fill: cssColour(colour) },
  });
  const options: Omit<uPlot.Options, 'width' | 'height'> = {
    padding: [24, 30, 0, 0],
    scales: { x: { time: false }, y: { range: valueRange } },
    axes: [
      axis({
        space: 100,
        incrs: [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]),
        values: (_plot, ticks) => ticks.map((tick) => series.points[tick]?.date.slice(0, 10) ?? ''),
        size: 30,
      }),
      valueAxis(series.info.unit),
    ],
    series: [{}, unseen, unseen, line('accent'), ...(median ? [line('second')] : [])],
    bands: [{ series: [2, 1], fill: cssColour('band') }],
    cursor: { y: false, drag: { setScale: false, dist: 5 }, bind: { dblclick: () => null } },
    hooks: {
      draw: [(plot) => drawChanges(plot, series)],
      setCursor: [({ cursor: { idx } }) => typeof idx === 'number' && events.point(idx)],
      setSelect: [
        (plot) => {
          const { left, width } = plot.select;
          plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
          if (width > 0) events.zoom(plot.posToIdx(left), plot.posToIdx(left + width));
        },
      ],
    },
  };
  const plot = mount(holder, options, [[...values.keys()], ...band, ...(median ? [median] : []), values], signal);
  // uPlot swallows the click that ends a drag.
  plot.over.addEventListener('click', ({ offsetX }) => events.open(plot.posToIdx(offsetX)));
  return plot;
}
