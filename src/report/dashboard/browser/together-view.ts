// Several series on one chart.

import { formatPercent, formatValue } from '../../../model/format.ts';
import { medianOf } from '../../../stats/summary.ts';
import { suiteText } from '../../trend/wording.ts';
import { valueText } from '../../wording.ts';
import type { PageSeries } from '../page-data.ts';
import { commitChart } from './commit-chart.ts';
import { type Column, pointsOf, type Series } from './data.ts';
import { type Child, html, refill } from './dom.ts';
import { metricText } from './names.ts';
import { currentRoute, linkTo } from './navigation.ts';
import { scaleButton, upLink } from './parts.ts';
import { lineStyle } from './plot.ts';
import { relatedChoices, togetherLink } from './related.ts';
import type { Route } from './route.ts';
import { stateTag } from './series-state.ts';
import type { View } from './view.ts';

const COLOURS = 8;
const NAME_PARTS: ((info: PageSeries) => string)[] = [
  ({ benchmark }) => benchmark,
  metricText,
  suiteText,
  ({ machine }) => machine,
];

/** What the names have in common makes the title, and what differs names each line. */
function splitNames(all: Series[]): { shared: string[]; own: string[] } {
  const differing = NAME_PARTS.filter((part) => new Set(all.map(({ info }) => part(info))).size > 1);
  const shared = NAME_PARTS.filter((part) => !differing.includes(part)).map((part) => part((all[0] as Series).info));
  return { shared, own: all.map(({ info }) => differing.map((part) => part(info)).join(' · ') || info.benchmark) };
}

/** Each value as a share of the series' median. A median of zero gives no shares. */
function shares(values: Column): Column {
  const median = Math.abs(medianOf(values.filter((value) => value !== null)));
  return values.map((value) => (value === null || median === 0 ? null : value / median));
}

function shareText(share: number): string {
  return `${share < 0 ? '-' : ''}${formatPercent(share)}`;
}

export function togetherView(all: Series[], route: Route): View {
  const { unit, repository } = (all[0] as Series).info;
  const points = pointsOf(all);
  const places = new Map(points.map(({ key }, place) => [key, place]));
  const placeOf = (series: Series, index: number): number => places.get(series.point(index).key) ?? 0;
  const hasOneUnit = all.every(({ info }) => info.unit === unit);
  const hasChain = all.some(({ info }) => info.chained);
  const isRelative = !hasOneUnit || (route.scale ? route.scale === 'relative' : hasChain);
  const { shared, own } = splitNames(all);
  const lines = all.map((series, at) => {
    const onChart = (column: Column = []): Column => {
      const spread: Column = points.map(() => null);
      for (const [index, value] of column.entries()) spread[placeOf(series, index)] = value;
      return spread;
    };
    const measured = onChart(series.column('value'));
    const values = isRelative ? shares(series.info.chained ? onChart(series.column('chain')) : measured) : measured;
    const [colour, isDashed] = [`line-${at % COLOURS}`, at >= COLOURS];
    const style = { ...lineStyle(colour), spanGaps: true, dash: isDashed ? [6, 4] : undefined };
    return { series, measured, values, style, colour, isDashed };
  });

  function key(index: number): Child {
    const { from, to, at: selected } = currentRoute();
    const entries = lines.map(({ series, measured, values, colour, isDashed }, at): Child => {
      const isDrawn = values.some((value) => value !== null);
      const remarks = [
        isRelative && series.info.chained && 'chained',
        stateTag(series),
        !isDrawn && 'not drawn, as its median is 0',
      ];
      const share = isRelative && values[index];
      const without = togetherLink(all.filter((other) => other !== series));
      return html(
        'div',
        {},
        html('i', { class: isDashed ? 'dashed' : undefined, style: `color: var(--${colour})` }),
        html(
          'span',
          { class: 'label' },
          html('a', { href: linkTo({ series: series.info.id, from, to, at: selected }) }, own[at]),
          ' ',
          html('small', {}, remarks.filter(Boolean).join(', ')),
        ),
        typeof share === 'number' && html('small', {}, shareText(share)),
        html('strong', {}, valueText(measured[index], series.info.unit)),
        html('a', { class: 'remove', href: without, 'aria-label': `Remove ${own[at]}` }, '×'),
      );
    });
    return html('div', { class: 'key' }, entries);
  }

  const scale = isRelative ? scaleButton('Show values', 'measured') : scaleButton('Show percentages', 'relative');
  const chart = commitChart({
    points,
    label: isRelative ? shareText : (value) => formatValue(value, unit),
    repository: all.every(({ info }) => info.repository === repository) ? repository : undefined,
    legend: hasOneUnit && scale,
    lines,
    marks: all.flatMap((series) => series.changes.map(({ first }) => placeOf(series, first))),
    details: key,
  });

  const related = html('div', {}, relatedChoices(all));
  const title = `${all.length} series on one chart`;
  const why = hasOneUnit ? 'Each series is' : 'Their units differ, so each series is';
  const element = html(
    'div',
    {},
    html('nav', {}, upLink()),
    html('h1', {}, title),
    html('p', { class: 'muted' }, shared.join(' · ')),
    isRelative &&
      html('p', { class: 'notice' }, `${why} drawn as a percentage of its own median. The values are as measured.`),
    chart.element,
    related,
  );
  const update = (next: Route): void => {
    chart.update(next);
    refill(related, relatedChoices(all));
  };
  return { title, element, start: chart.start, update };
}
