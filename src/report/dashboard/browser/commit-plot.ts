// Draws lines over a row of commits, and tells where the reader points, picks and drags.
import type uPlot from 'uplot';
import type { PagePoint } from '../page-data.ts';
import type { Column } from './data.ts';
import { html } from './dom.ts';
import { axis, mount, valueAxis } from './plot.ts';

/** How many pixels a pointer may stray. Within them it has not dragged, and it has hit a change's line. */
const SLACK = { mouse: 6, touch: 14 };

export interface Drawing {
  points: PagePoint[];
  /** The text of a value on the axis. */
  label(value: number): string;
  lines: { values: Column; style: uPlot.Series }[];
  bands?: uPlot.Band[];
  /** The first commit of each change. */
  marks: number[];
  paint?(plot: uPlot): void;
}

export interface PlotEvents {
  /** Gets nothing when the pointer leaves. */
  hover(index: number | undefined): void;
  pick(index: number, byMouse: boolean): void;
  zoom(first: number, last: number): void;
  drawn(plot: uPlot): void;
}

/** Spans at least a tenth of the level, so that a little noise does not look like a cliff. */
function valueRange(_plot: uPlot, least: number, greatest: number): uPlot.Range.MinMax {
  const span = greatest - least;
  const padding = Math.max(span * 0.06, (Math.abs(greatest) * 0.1 - span) / 2) || 1;
  return [least >= 0 ? Math.max(0, least - padding) : least - padding, greatest + padding];
}

/** A day is named once. Further ticks on that day give their time. */
function dateLabels(dates: (string | undefined)[]): string[] {
  const used = new Set<string>();
  return dates.map((date = '') => {
    const label = [date.slice(0, 10), date.slice(11, 16)].find((text) => !used.has(text)) ?? '';
    used.add(label);
    return label;
  });
}

/** uPlot follows only the mouse, so this follows pointers of every kind. */
function followPointer(plot: uPlot, marks: number[], events: PlotEvents): void {
  const { over } = plot;
  const dragged = over.appendChild(html('div', { class: 'dragged', hidden: '' }));
  let origin: number | undefined;
  const across = ({ clientX }: PointerEvent): number =>
    Math.min(Math.max(clientX - over.getBoundingClientRect().left, 0), over.clientWidth - 1);
  const slackOf = ({ pointerType }: PointerEvent): number => (pointerType === 'mouse' ? SLACK.mouse : SLACK.touch);
  const commitAt = (left: number): number => Math.round(plot.posToVal(left, 'x'));
  // A change's line lies between two commits, and in a long history many commits share a pixel.
  const aimedAt = (event: PointerEvent): number => {
    const distance = (mark: number): number => Math.abs(plot.valToPos(mark - 0.5, 'x') - across(event));
    const near = marks.filter((mark) => distance(mark) <= slackOf(event) && mark < (plot.scales.x?.max ?? 0));
    return near.sort((a, b) => distance(a) - distance(b))[0] ?? commitAt(across(event));
  };
  const endDrag = (): void => {
    origin = undefined;
    dragged.hidden = true;
  };
  over.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    origin = across(event);
    over.setPointerCapture(event.pointerId);
  });
  over.addEventListener('pointermove', (event) => {
    events.hover(aimedAt(event));
    if (origin === undefined) return;
    dragged.hidden = false;
    dragged.style.left = `${Math.min(origin, across(event))}px`;
    dragged.style.width = `${Math.abs(origin - across(event))}px`;
  });
  over.addEventListener('pointerup', (event) => {
    const [from, to] = [origin, across(event)];
    endDrag();
    if (from === undefined) return;
    if (Math.abs(to - from) > slackOf(event)) events.zoom(commitAt(Math.min(from, to)), commitAt(Math.max(from, to)));
    else events.pick(aimedAt(event), event.pointerType === 'mouse');
  });
  over.addEventListener('pointercancel', endDrag);
  over.addEventListener('pointerleave', () => events.hover(undefined));
}

export function drawCommits(holder: HTMLElement, drawing: Drawing, events: PlotEvents, signal: AbortSignal): uPlot {
  const { points, lines } = drawing;
  const options: Omit<uPlot.Options, 'width' | 'height'> = {
    padding: [24, 36, 0, 0],
    scales: { x: { time: false }, y: { range: valueRange } },
    axes: [
      axis({
        space: 85,
        incrs: [1, 10, 100, 1000, 10_000].flatMap((power) => [1, 2, 3, 5].map((factor) => factor * power)),
        values: (_plot, ticks) => dateLabels(ticks.map((tick) => points[tick]?.date)),
        size: 30,
      }),
      valueAxis(drawing.label),
    ],
    series: [{}, ...lines.map(({ style }) => style)],
    bands: drawing.bands,
    cursor: { show: false },
    hooks: { draw: [(plot) => drawing.paint?.(plot), events.drawn] },
  };
  const plot = mount(holder, options, [[...points.keys()], ...lines.map(({ values }) => values)], signal);
  followPointer(plot, drawing.marks, events);
  return plot;
}
