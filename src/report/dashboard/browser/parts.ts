// The small pieces that several views show.
import { commitUrl, rangeUrl } from '../../../model/commit-links.ts';
import { commitText, dayOf, suiteText } from '../../trend/wording.ts';
import type { PagePoint } from '../page-data.ts';
import { commitOf } from './commits.ts';
import type { Series } from './data.ts';
import { button, type Child, html, outward } from './dom.ts';
import { metricText, projectOf } from './names.ts';
import { listAbove, step } from './navigation.ts';

export function rangeLink(repository: string | undefined, from: string | null, to: string | null): Child {
  return (
    from && to && outward(rangeUrl(repository, from, to), html('code', {}, `${commitText(from)}..${commitText(to)}`))
  );
}

/** A commit's day, hash and message. */
export function commitParts(repository: string | undefined, point: PagePoint): Child {
  const commit = commitOf(point);
  return [
    html('time', {}, dayOf(point)),
    outward(commitUrl(repository, commit), html('code', {}, commitText(commit))),
    html('span', { class: 'message', title: point.message }, point.message),
  ];
}

export function nameOf({ info }: Series): HTMLElement {
  return html(
    'span',
    { class: 'name' },
    html('b', {}, info.benchmark),
    html('small', {}, `${metricText(info)} · ${suiteText(info)} · ${info.machine}`),
  );
}

export function seriesFacts({ info }: Series): HTMLElement {
  const direction = info.better !== 'unknown' && `${info.better} is better`;
  const facts = [metricText(info), direction, projectOf(info), info.suite, info.hardware];
  return html('p', { class: 'muted' }, facts.filter(Boolean).join(' · '));
}

/** Leads back to the reader's place in the list from which they came. */
export function upLink(): HTMLElement {
  const { list, hash } = listAbove();
  return html('a', { class: 'up', href: hash }, list === 'comparison' ? '← Comparison' : '← Overview');
}

export function scaleButton(label: string, scale: 'relative' | 'measured' | undefined): HTMLElement {
  const element = button(label, () => step({ scale }));
  element.id = 'scale';
  return element;
}

export function problemNote(problem: string | undefined): Child {
  return problem && html('p', { class: 'bad', role: 'alert' }, problem);
}
