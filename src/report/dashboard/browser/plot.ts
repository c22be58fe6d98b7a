import uPlot from 'uplot';
import { cssColour } from './dom.ts';

const CHART_FONT = '12px system-ui, sans-serif';

export function axis(settings: uPlot.Axis): uPlot.Axis {
  return {
    stroke: cssColour('muted'),
    font: CHART_FONT,
    grid: { stroke: cssColour('line'), width: 1 },
    ticks: { show: false },
    ...settings,
  };
}

/** A tick at 102.5 would read as 103, so none lies at a quarter of a power of ten. */
const VALUE_STEPS = Array.from({ length: 40 }, (_, at) =>
  [1, 2, 5].map((first) => Number(`${first}e${at - 16}`)),
).flat();

export function valueAxis(label: (value: number) => string): uPlot.Axis {
  const values = (_plot: uPlot, ticks: number[]): string[] => ticks.map(label);
  const size = (_plot: uPlot, labels: string[] | null): number =>
    18 + 6.5 * Math.min(16, Math.max(4, ...(labels ?? []).map(({ length }) => length)));
  return axis({ values, size, space: 30, incrs: VALUE_STEPS });
}

/** Draws a chart that fills its holder, and follows its width until `signal` aborts. */
export function mount(
  holder: HTMLElement,
  options: Omit<uPlot.Options, 'width' | 'height'>,
  data: uPlot.AlignedData,
  signal: AbortSignal,
): uPlot {
  const size = (): { width: number; height: number } => ({ width: holder.clientWidth, height: holder.clientHeight });
  const plot = new uPlot({ legend: { show: false }, ...options, ...size() }, data, holder);
  addEventListener('resize', () => plot.setSize(size()), { signal });
  signal.addEventListener('abort', () => plot.destroy());
  return plot;
}

/** `colour` names one of the theme's colours. */
export function lineStyle(colour: string): uPlot.Series {
  return { stroke: cssColour(colour), width: 1.25, points: { size: 4, space: 6, fill: cssColour(colour) } };
}
