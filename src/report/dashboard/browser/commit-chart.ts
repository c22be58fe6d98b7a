// A chart with its controls. Its zoom and its selected commit are read from the address, and changed only there.
import type uPlot from 'uplot';
import { counted } from '../../../model/format.ts';
import type { PagePoint } from '../page-data.ts';
import { type Drawing, drawCommits, type PlotEvents } from './commit-plot.ts';
import { commitOf, findNearest, linkKey } from './commits.ts';
import { pointsOf, SERIES } from './data.ts';
import { button, type Child, html, refill } from './dom.ts';
import { menu } from './menu.ts';
import { amend, currentRoute, go, linkTo, step } from './navigation.ts';
import { commitParts, problemNote, rangeLink } from './parts.ts';
import type { Route } from './route.ts';
import type { View } from './view.ts';

const FEWEST_SHOWN = 5;
const KEYS_HINT = 'Keys: ← → commit, [ ] change, + − 0 zoom';

export interface ChartContent extends Drawing {
  repository?: string;
  legend: Child;
  /** The values at a commit: in a few words beside it, or at length below it. */
  readout?(index: number): Child;
  details?(index: number): Child;
  /** Where a chart has runs to open. */
  runLink?(index: number): string;
}

interface Zoom {
  from: number;
  to: number;
  at: number;
}

function readZoom(points: PagePoint[], route: Route): Zoom & { problem?: string; isStandIn?: boolean } {
  const everyPoint = (): PagePoint[] => pointsOf([...SERIES.values()]);
  const find = (field: 'from' | 'to' | 'at'): ReturnType<typeof findNearest> | undefined =>
    route[field] ? findNearest(points, everyPoint, route[field], field === 'from' ? 'first' : 'last') : undefined;
  const [first, last, selected] = [find('from'), find('to'), find('at')];
  const ends = [first?.index ?? 0, last?.index ?? points.length - 1];
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  const at = selected?.index ?? to;
  // The zoom widens to hold the selected commit.
  return {
    from: Math.min(from, at),
    to: Math.max(to, at),
    at,
    problem: first?.problem ?? last?.problem ?? selected?.problem,
    isStandIn: selected?.isStandIn,
  };
}

/** A month is easier to choose than to drag across, above all on a phone. */
function monthMenu(points: PagePoint[]): HTMLSelectElement {
  const months = [...new Set(points.map(({ date }) => date.slice(0, 7)))].sort().reverse();
  const names = new Intl.DateTimeFormat('en', { month: 'short', year: 'numeric', timeZone: 'UTC' });
  const options = months.map((month) => html('option', { value: month }, names.format(new Date(month))));
  const none = html('option', { value: '' }, 'Month…');
  return menu('Month', [none, options], (month) => step({ from: month, to: month, at: undefined }));
}

export function commitChart(content: ChartContent): Required<Omit<View, 'title'>> {
  const { points, marks, repository, runLink } = content;
  const last = points.length - 1;
  const pointAt = (index: number): PagePoint => points[index] as PagePoint;
  const hint = runLink
    ? `Drag to zoom, and click a commit for its run. ${KEYS_HINT}, Enter run.`
    : `Drag to zoom, and click a commit to select it. ${KEYS_HINT}.`;
  const holder = html('div', { class: 'chart', tabindex: 0, role: 'application', 'aria-label': `Chart. ${hint}` });
  const readout = html('div', { class: 'place readout', 'aria-live': 'polite' });
  const [shownRange, problems, details] = [html('span', { class: 'muted shown' }), html('div'), html('div')];
  const cursor = html('div', { class: 'cursor' });
  const months = monthMenu(points);
  let plot: uPlot | undefined;
  let zoom: Zoom = readZoom(points, currentRoute());
  let pointed = zoom.at;

  const placeCursor = (drawn: uPlot | undefined): void => {
    cursor.style.left = `${drawn?.valToPos(pointed, 'x')}px`;
  };

  function pointTo(index: number): void {
    pointed = index;
    placeCursor(plot);
    const compare = linkTo({ q: undefined, view: 'compare', head: linkKey(pointAt(index)) });
    const links = [
      runLink && html('a', { href: runLink(index) }, 'See the run'),
      index > 0 && html('a', { href: compare }, 'Compare all series'),
    ];
    refill(
      readout,
      content.readout?.(index),
      commitParts(repository, pointAt(index)),
      html('span', { class: 'range links' }, links),
    );
    refill(details, content.details?.(index));
  }

  function update(route: Route): void {
    const read = readZoom(points, route);
    const { from, to, at } = read;
    zoom = read;
    plot?.setScale('x', { min: from - 0.5, max: to + 0.5 });
    months.value = route.from === route.to ? (route.from ?? '') : '';
    if (months.selectedIndex < 0) months.value = '';
    const standIn = `This chart does not have ${route.at?.slice(0, 7)}, so the nearest commit is selected.`;
    refill(problems, problemNote(read.problem), read.isStandIn && html('p', { class: 'notice' }, standIn));
    const range = rangeLink(repository, commitOf(pointAt(from)), commitOf(pointAt(to)));
    refill(shownRange, `${counted(to - from + 1, 'commit')} `, range);
    pointTo(at);
  }

  /** An end that is left out follows the history as it grows. */
  const endsOf = (from: number, to: number): Route => ({
    from: from > 0 ? linkKey(pointAt(from)) : undefined,
    to: to < last ? linkKey(pointAt(to)) : undefined,
  });

  function zoomTo(first: number, end: number): void {
    const width = Math.min(last, Math.max(Math.round(end - first), FEWEST_SHOWN - 1));
    const from = Math.min(Math.max(0, Math.round(first)), last - width);
    const keepsSelection = zoom.at >= from && zoom.at <= from + width;
    step({ ...endsOf(from, from + width), at: keepsSelection ? currentRoute().at : undefined });
  }

  function zoomBy(factor: number): void {
    const { from, to, at } = zoom;
    zoomTo(at - (at - from) * factor, at + (to - at) * factor);
  }

  function select(wanted: number | undefined): void {
    const { from, to, at } = zoom;
    const index = Math.min(Math.max(wanted ?? at, 0), last);
    const pan = Math.min(index - from, 0) + Math.max(index - to, 0);
    amend({ ...(pan !== 0 && endsOf(from + pan, to + pan)), at: linkKey(pointAt(index)) });
  }

  function open(index: number): void {
    select(index);
    if (runLink) go(runLink(index));
  }

  const ordered = marks.toSorted((a, b) => a - b);
  const keys: Record<string, () => void> = {
    ArrowLeft: () => select(zoom.at - 1),
    ArrowRight: () => select(zoom.at + 1),
    Home: () => select(0),
    End: () => select(last),
    '[': () => select(ordered.findLast((index) => index < zoom.at)),
    ']': () => select(ordered.find((index) => index > zoom.at)),
    '+': () => zoomBy(0.5),
    '=': () => zoomBy(0.5),
    '-': () => zoomBy(2),
    '0': () => zoomTo(0, last),
    Enter: () => open(zoom.at),
  };
  holder.addEventListener('keydown', (event) => {
    const isOwn = event.target === holder && !event.ctrlKey && !event.metaKey && !event.altKey;
    const act = isOwn ? keys[event.key] : undefined;
    if (act) event.preventDefault();
    act?.();
  });

  const events: PlotEvents = {
    hover: (index = zoom.at) => index !== pointed && pointTo(index),
    // A finger cannot hover, so a tap only selects.
    pick: (index, byMouse) => (byMouse ? open(index) : select(index)),
    zoom: zoomTo,
    drawn: placeCursor,
  };
  const controls = [
    months,
    button('Zoom in', () => zoomBy(0.5)),
    button('Zoom out', () => zoomBy(2)),
    button('All', () => zoomTo(0, last)),
  ];
  const toolbar = html(
    'div',
    { class: 'toolbar' },
    content.legend,
    shownRange,
    html('span', { class: 'buttons' }, controls),
  );
  return {
    element: html(
      'div',
      {},
      problems,
      html('div', { class: 'card' }, toolbar, holder, readout, details),
      html('p', { class: 'muted hint' }, hint),
    ),
    start(signal) {
      plot = drawCommits(holder, content, events, signal);
      plot.over.append(cursor);
      update(currentRoute());
    },
    update,
  };
}
