import type uPlot from 'uplot';
import { formatValue } from '../../../model/format.ts';
import { unpack } from '../packing.ts';
import type { PageTimeline } from '../page-data.ts';
import { readElement } from './data.ts';
import { cssColour, html } from './dom.ts';
import { axis, mount, valueAxis } from './plot.ts';
import type { View } from './view.ts';

const plain = (value: number): string => formatValue(value, '');

/** A small chart for each of the server's metrics. */
export function timelineCharts(id: string): Pick<Required<View>, 'element' | 'start'> {
  const { times, series } = readElement<PageTimeline>(id);
  const charts = series.map(({ name, isRate, values: packed }) => {
    const values = unpack(packed);
    const [holder, reading] = [html('div', { class: 'small-chart' }), html('span', { class: 'muted' })];
    const read = ({ cursor: { idx } }: uPlot): void => {
      const value = values[idx ?? -1];
      reading.textContent = typeof value === 'number' ? plain(value) : '';
    };
    const start = (signal: AbortSignal): uPlot => {
      const options: Omit<uPlot.Options, 'width' | 'height'> = {
        padding: [10, 16, 0, 0],
        scales: {
          x: { time: false },
          y: { range: [Math.min(0, ...values.map(Number)), Math.max(0, ...values.map(Number)) * 1.1 || 1] },
        },
        axes: [
          axis({ size: 26, space: 60, values: (_plot, ticks) => ticks.map((tick) => `${tick} s`) }),
          valueAxis(plain),
        ],
        series: [
          {},
          { stroke: cssColour('accent'), fill: cssColour('band'), width: 1.5, points: { show: times.length < 20 } },
        ],
        cursor: { y: false, sync: { key: id } },
        hooks: { setCursor: [read] },
      };
      return mount(holder, options, [times, values], signal);
    };
    return {
      start,
      figure: html(
        'figure',
        { class: 'card' },
        html('figcaption', {}, name, isRate && ' per second', ' ', reading),
        holder,
      ),
    };
  });
  return {
    element: html(
      'section',
      {},
      html('h2', {}, "The server's metrics during this run"),
      html(
        'div',
        { class: 'tiles wide' },
        charts.map(({ figure }) => figure),
      ),
    ),
    start: (signal) => {
      for (const chart of charts) chart.start(signal);
    },
  };
}
