// Every series at two commits.
import { counted } from '../../../model/format.ts';
import { commitText, dayOf } from '../../trend/wording.ts';
import type { PagePoint } from '../page-data.ts';
import { commitOf, type Found, findCommit, linkKey } from './commits.ts';
import { pointsOf, SERIES, type Series } from './data.ts';
import { differenceParts } from './difference-parts.ts';
import { type Difference, differencesBetween } from './differences.ts';
import { type Child, html } from './dom.ts';
import { filterOf } from './filter.ts';
import { linkTo, pin, step } from './navigation.ts';
import { commitParts, nameOf, problemNote, rangeLink, upLink } from './parts.ts';
import type { Route } from './route.ts';
import { shortList } from './short-list.ts';
import { spark } from './spark.ts';
import type { View } from './view.ts';

const FIRST_ROWS = 50;
const MOST_SUGGESTIONS = 500;
const COMMITS_EACH_SIDE = 10;
const CAUTION =
  'Two commits also differ by noise. A difference has a colour only where the trend found a change between them.';

function row(difference: Difference): HTMLElement {
  const { series, places } = difference;
  const { id } = series.info;
  const [first, last] = [Math.min(places.base, places.head), Math.max(places.base, places.head)];
  return html(
    'a',
    { class: 'row', href: linkTo({ series: id, commit: series.keyAt(places.head), base: series.keyAt(places.base) }) },
    nameOf(series),
    differenceParts(difference),
    spark(series, first - COMMITS_EACH_SIDE, last + COMMITS_EACH_SIDE),
  );
}

function chooser(points: PagePoint[], names: { base: string; head: string }): HTMLElement {
  const field = (side: 'base' | 'head'): HTMLInputElement =>
    html('input', {
      id: side,
      value: names[side],
      list: 'commits',
      placeholder: 'A hash or a date',
      autocomplete: 'off',
    });
  const [base, head] = [field('base'), field('head')];
  const suggestions = points
    .slice(-MOST_SUGGESTIONS)
    .reverse()
    .map((point) => html('option', { value: linkKey(point) }, `${dayOf(point)} ${point.message ?? ''}`));
  const submit = html('button', { id: 'compare' }, 'Compare');
  // Enter in a field clicks it too. A sandboxed page gets that click, but never the form's own event.
  submit.addEventListener('click', (event) => {
    event.preventDefault();
    step({ base: base.value.trim(), head: head.value.trim() });
  });
  return html(
    'form',
    { class: 'chooser' },
    html('label', {}, 'From', base),
    html('label', {}, 'To', head),
    submit,
    html('a', { href: linkTo({ view: 'compare', base: names.head, head: names.base }) }, 'Swap'),
    html('datalist', { id: 'commits' }, suggestions),
  );
}

function results(all: Series[], base: PagePoint, head: PagePoint): Child {
  const differences = differencesBetween(all, base, head);
  const compared = new Set(differences.map(({ series }) => series));
  const absent = all.filter((series) => !compared.has(series));
  const repository = differences[0]?.series.info.repository;
  const side = (label: string, point: PagePoint, more?: Child): Child =>
    html('div', { class: 'place' }, html('span', { class: 'muted side' }, label), commitParts(repository, point), more);
  const range = html('span', { class: 'range' }, rangeLink(repository, commitOf(base), commitOf(head)));
  const absentRow = (series: Series): HTMLElement =>
    html('a', { class: 'card tile', href: linkTo({ series: series.info.id }) }, nameOf(series));
  return [
    html(
      'p',
      { class: 'muted' },
      `${counted(differences.length, 'series', 'series')} measured both commits. ${CAUTION}`,
    ),
    html(
      'div',
      { class: 'card group', id: 'differences' },
      side('From', base),
      side('To', head, range),
      shortList('differences', differences, FIRST_ROWS, 'rows', row),
    ),
    absent.length > 0 &&
      html(
        'section',
        { id: 'absent' },
        html('h2', {}, 'Not measured at both commits ', html('small', {}, String(absent.length))),
        shortList('absent', absent, 8, 'tiles', absentRow),
      ),
  ];
}

/** The nearest commit before `head` that one of its series measured too. */
function commitBefore(all: Series[], points: PagePoint[], head: PagePoint): Found {
  const measuredHead = all.filter((series) => series.points.findLast(({ key }) => key === head.key));
  const own = pointsOf(measuredHead);
  const before = own[own.findIndex(({ key }) => key === head.key) - 1];
  return before ? findCommit(points, before.key) : { problem: 'No earlier commit was measured. Name another one.' };
}

export function compareView(route: Route): View {
  const isKept = filterOf(route);
  const all = [...SERIES.values()].filter(({ info }) => isKept(info));
  // A commit that the filters hide is still a commit of this page.
  const [everyPoint, points] = [pointsOf([...SERIES.values()]), pointsOf(all)];
  const find = (name: string): { point?: PagePoint; problem?: string } => {
    const [own, any] = [findCommit(points, name), findCommit(everyPoint, name)];
    return { point: points[own.index ?? -1] ?? everyPoint[any.index ?? -1], problem: own.problem && any.problem };
  };
  const head = route.head ? find(route.head) : { point: points.at(-1) };
  const before = route.base || !head.point ? undefined : commitBefore(all, points, head.point);
  const base = route.base ? find(route.base) : { point: points[before?.index ?? -1], problem: before?.problem };
  const names = {
    base: route.base ?? (base.point ? linkKey(base.point) : ''),
    head: route.head ?? (head.point ? linkKey(head.point) : ''),
  };
  const pair = base.point && head.point && ([base.point, head.point] as const);
  if (pair && !(route.base && route.head)) pin(names, !route.base && !route.head);
  const title = pair ? `From ${pair.map((point) => commitText(commitOf(point))).join(' to ')}` : 'Compare two commits';
  const element = html(
    'div',
    {},
    html('nav', {}, upLink()),
    html('h1', {}, title),
    chooser(points, names),
    all.length === 0
      ? html('p', {}, SERIES.size === 0 ? 'No runs yet.' : 'No series matches the search and the filters.')
      : [problemNote(base.problem), problemNote(head.problem), pair && results(all, ...pair)],
  );
  return { title, element };
}
