// How a change is shown. Every view uses these, so they all give it the same date, commit and size.
import { commitText, dayOf, jumpText, levelsText, paceText, statusText } from '../../trend/wording.ts';
import { changeText, intervalText } from '../../wording.ts';
import type { PageChange } from '../page-data.ts';
import { bisectBox } from './bisect-box.ts';
import { seriesOf } from './data.ts';
import { type Child, html } from './dom.ts';
import { linkTo } from './navigation.ts';
import { commitParts, rangeLink } from './parts.ts';
import type { Route } from './route.ts';

/** Whether it is a regression that has not recovered, and that the overview's first lists hold. */
export function isStanding({ standing }: PageChange): boolean {
  return standing !== 'other' && standing !== 'ended';
}

export function toneOf(change: PageChange): 'bad' | 'second' | 'good' | 'muted' {
  if (change.unconfirmed) return isStanding(change) ? 'second' : 'muted';
  if (isStanding(change)) return 'bad';
  return change.verdict === 'improved' ? 'good' : 'muted';
}

export function sizeText(change: PageChange): string {
  return changeText({ ...change, unit: seriesOf(change).info.unit });
}

export function levelsOf(change: PageChange): string {
  return change.chained ? 'chained' : levelsText({ ...change, unit: seriesOf(change).info.unit });
}

export function sizeOf(change: PageChange): HTMLElement {
  const size = html('strong', { class: toneOf(change) }, sizeText(change));
  return html('span', { class: 'size' }, size, ' ', html('small', {}, intervalText(change)));
}

export function statusOf(change: PageChange): HTMLElement {
  const ended = change.standing === 'ended' || change.standing === 'stopped';
  const status = change.unconfirmed ? jumpText(change) : statusText({ ...change, ended });
  return html('span', { class: `status ${toneOf(change)}` }, status);
}

/** Its chart, with its commit selected. */
export function chartLink(change: PageChange): string {
  return linkTo({ series: change.series, at: seriesOf(change).keyAt(change.first) });
}

/** The first run at the new level, beside the last at the old one. */
export function runLink(change: PageChange, { from, to, scale }: Route): string {
  const series = seriesOf(change);
  const base = change.kind === 'drift' ? series.keyAt(change.first - 1) : undefined;
  return linkTo({ series: change.series, scale, from, to, commit: series.keyAt(change.last), base });
}

/** When and where the changes of one group came. They share their commits, but each has a range of its own. */
export function placeOf(group: PageChange[]): HTMLElement {
  const change = group[0] as PageChange;
  const { kind, first, last, good, bad } = change;
  const series = seriesOf(change);
  const { repository } = series.info;
  const rangeOf = (one: PageChange): string => [one.good, one.bad].map((at) => seriesOf(one).point(at).key).join();
  const span =
    new Set(group.map(rangeOf)).size === 1 && rangeLink(repository, series.commitAt(good), series.commitAt(bad));
  const isUnsure = kind === 'step' && group.some((one) => one.bad - one.good > 1);
  const doubt = isUnsure && (span ? 'or elsewhere in ' : 'or a commit near it');
  const pace = paceText({ change: group.length > 1 ? undefined : change.change, commits: last - first + 1 });
  const drift: Child = [
    html('time', {}, dayOf(series.point(first))),
    html('span', {}, `Drift since ${commitText(series.commitAt(first))}, ${pace}, until ${dayOf(series.point(last))}`),
  ];
  return html(
    'div',
    { class: 'place' },
    kind === 'drift' ? drift : commitParts(repository, series.point(first)),
    html('span', { class: 'range muted' }, doubt, span),
  );
}

export function changeCard(change: PageChange, link?: Child): HTMLElement {
  return html(
    'article',
    { class: 'card group change' },
    placeOf([change]),
    html(
      'div',
      { class: 'facts' },
      sizeOf(change),
      html('span', {}, !change.chained && 'level ', levelsOf(change)),
      statusOf(change),
      link,
    ),
    bisectBox(seriesOf(change), change.good, change.bad),
  );
}
