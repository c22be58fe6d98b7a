import type uPlot from 'uplot';
import { formatSignedPercent, formatValue } from '../../../model/format.ts';
import { quantileOfSorted } from '../../../stats/summary.ts';
import { dayOf } from '../../trend/wording.ts';
import { valueText } from '../../wording.ts';
import { drawChanges } from './change-marks.ts';
import { changeCard, runLink } from './change-parts.ts';
import { commitChart } from './commit-chart.ts';
import type { Drawing } from './commit-plot.ts';
import { findCommit } from './commits.ts';
import type { Column, Series } from './data.ts';
import { differenceText } from './difference-parts.ts';
import { type Child, cssColour, html, refill } from './dom.ts';
import { currentRoute, linkTo } from './navigation.ts';
import { scaleButton, seriesFacts, upLink } from './parts.ts';
import { lineStyle } from './plot.ts';
import { relatedChoices } from './related.ts';
import type { Route } from './route.ts';
import { changesTitle, stateSentence } from './series-state.ts';
import type { View } from './view.ts';

const NEIGHBOURS = 7;
const CHAINED_HINT =
  'This line is chained from each commit’s ratio to its base, so a change of machine does not move it. Small errors add up along it: only a marked change is more than noise.';
const MEASURED_HINT =
  'These values also move with the machine’s speed. The marked changes come from each commit’s ratio to its base.';

/** What a chart draws of a series. `values` are those on which its changes are marked. */
type Lines = Pick<Drawing, 'lines' | 'bands' | 'label'> & { values: Column; key: Child; readout(index: number): Child };

/** Runs with one value have no band of their own, so the nearby commits at the same level give one. */
function bandOfNeighbours(series: Series, values: Column): [Column, Column] {
  const steps = series.changes.filter(({ kind }) => kind === 'step').map(({ first }) => first);
  const windows = values.map((_, index) => {
    const from = Math.max(0, index - NEIGHBOURS, ...steps.filter((step) => step <= index));
    const to = Math.min(index + NEIGHBOURS + 1, ...steps.filter((step) => step > index));
    return Float64Array.from(values.slice(from, to).filter((value) => value !== null)).sort();
  });
  const edge = (share: number): Column =>
    windows.map((sorted) => (sorted.length > 0 ? quantileOfSorted(sorted, share) : null));
  return [edge(0.1), edge(0.9)];
}

function keyEntry(kind: string, label: string): Child {
  return html('span', {}, html('i', { class: kind }), label);
}

function measuredAt(series: Series, index: number): Child {
  const machine = series.machineAt(index);
  return [
    html('strong', { class: 'measured' }, valueText(series.at('value', index), series.info.unit)),
    html(
      'small',
      {},
      `${series.statisticAt(index)}${series.info.chained ? ' as measured' : ''}`,
      machine && ` on ${machine}`,
    ),
  ];
}

function measuredLines(series: Series): Lines {
  const { statistic, unit } = series.info;
  const values = series.column('value') ?? [];
  const [p10, p90] = [series.column('p10'), series.column('p90')];
  const median = statistic === 'p50' ? undefined : series.column('median');
  const band = p10 && p90 ? [p10, p90] : bandOfNeighbours(series, median ?? values);
  const bandName = p10 ? 'p10 to p90' : 'p10 to p90 of nearby commits';
  const unseen: uPlot.Series = { stroke: 'transparent', points: { show: false } };
  return {
    values,
    label: (value) => formatValue(value, unit),
    key: [
      keyEntry('accent', median || statistic === 'p50' ? 'median' : statistic),
      median && keyEntry('second', `${statistic} (gated)`),
      keyEntry('band', bandName),
    ],
    lines: [
      ...band.map((edge) => ({ values: edge, style: { ...unseen } })),
      { values: median ?? values, style: lineStyle('accent') },
      ...(median ? [{ values, style: lineStyle('second') }] : []),
    ],
    bands: [{ series: [2, 1], fill: cssColour('band') }],
    readout(index) {
      const [low, high] = band.map((edge) => valueText(edge[index], unit));
      return [
        measuredAt(series, index),
        low !== high && html('small', { class: 'spread' }, `${bandName}: ${low} to ${high}`),
      ];
    },
  };
}

/** A chain has no unit, as no machine ever measured its levels. */
function chainedLines(series: Series): Lines {
  const values = series.column('chain') ?? [];
  const since = `chained since ${dayOf(series.point(0))}`;
  return {
    values,
    label: (factor) => formatSignedPercent(factor - 1),
    key: keyEntry('accent', `change, ${since}`),
    lines: [{ values, style: lineStyle('accent') }],
    readout: (index) => [
      html('strong', { class: 'chain' }, differenceText(values[0] ?? 1, values[index] ?? 1, '')),
      html('small', {}, since),
      measuredAt(series, index),
    ],
  };
}

export function seriesView(series: Series, route: Route): View {
  const { info, points, changes } = series;
  const isChain = info.chained && route.scale !== 'measured';
  const { values, key, ...lines } = isChain ? chainedLines(series) : measuredLines(series);
  const scale =
    info.chained && scaleButton(isChain ? 'Show as measured' : 'Show the chain', isChain ? 'measured' : undefined);
  const chart = commitChart({
    ...lines,
    points,
    repository: info.repository,
    legend: [html('div', { class: 'legend' }, key), scale],
    marks: changes.map(({ first }) => first),
    paint: (plot) => drawChanges(plot, series, values),
    runLink(index) {
      const { from, to, scale } = currentRoute();
      return linkTo({ series: info.id, scale, from, to, commit: series.keyAt(index) });
    },
  });

  const [cards, related] = [html('div', { class: 'groups' }), html('div')];
  function followRoute(route: Route): void {
    const selected = route.at && findCommit(points, route.at).index;
    const cardOf = (change: (typeof changes)[number]): HTMLElement => {
      const label = change.kind === 'drift' ? 'Compare its two ends' : 'See the run';
      const card = changeCard(change, html('a', { class: 'range', href: runLink(change, route) }, label));
      card.classList.toggle('selected', change.first === selected);
      return card;
    };
    refill(cards, changes.map(cardOf));
    refill(related, relatedChoices([series]));
  }
  followRoute(route);

  const state = stateSentence(series);
  const element = html(
    'div',
    {},
    html('nav', {}, upLink()),
    html('h1', {}, info.benchmark),
    seriesFacts(series),
    state && html('p', { class: 'notice' }, state),
    chart.element,
    info.chained && html('p', { class: 'muted' }, isChain ? CHAINED_HINT : MEASURED_HINT),
    related,
    html('h2', {}, changesTitle(series)),
    cards,
  );
  const update = (route: Route): void => {
    chart.update(route);
    followRoute(route);
  };
  return { title: info.benchmark, element, start: chart.start, update };
}
