// The small pieces that several views show.

import { commitUrl, rangeUrl } from '../../../model/commit-links.ts';
import { isUnrecovered, type TrendChange } from '../../../model/trend.ts';
import { commitText, dayOf, isRangeWider, paceText, statusText } from '../../trend/wording.ts';
import { changeText, intervalText, metricLabel } from '../../wording.ts';
import type { Series } from './data.ts';
import { type Child, html, outward, svg } from './dom.ts';

export function toneOf(change: TrendChange): 'bad' | 'good' | 'muted' {
  if (isUnrecovered(change)) return 'bad';
  return change.verdict === 'improved' ? 'good' : 'muted';
}

export function commitLink(repository: string | undefined, commit: string | null): HTMLElement {
  return outward(commitUrl(repository, commit), html('code', {}, commitText(commit)));
}

export function rangeLink(repository: string | undefined, from: string | null, to: string | null): Child {
  return (
    from && to && outward(rangeUrl(repository, from, to), html('code', {}, `${commitText(from)}..${commitText(to)}`))
  );
}

/** When and where a change came. */
export function placeOf(change: TrendChange): HTMLElement {
  const { repository, commit, range, message, kind } = change;
  const span = rangeLink(repository, range.good, range.bad);
  return html(
    'div',
    { class: 'place' },
    html('time', {}, dayOf(change)),
    kind === 'drift'
      ? html('span', {}, `Drift of ${paceText(change)}`)
      : [commitLink(repository, commit), html('span', { class: 'message', title: message }, message)],
    span && html('span', { class: 'range muted' }, kind === 'step' && isRangeWider(change) && 'or elsewhere in ', span),
  );
}

export function sizeOf(change: TrendChange): HTMLElement {
  return html(
    'span',
    { class: 'size' },
    html('strong', { class: toneOf(change) }, changeText(change)),
    ' ',
    html('small', {}, intervalText(change)),
  );
}

export function statusOf(change: TrendChange): HTMLElement {
  return html('span', { class: `status ${toneOf(change)}` }, statusText(change));
}

export function nameOf({ info }: Series): HTMLElement {
  return html(
    'span',
    { class: 'name' },
    html('b', {}, info.benchmark),
    html('small', {}, `${metricLabel(info)} · ${info.suite} · ${info.testbed}`),
  );
}

const MOST_SPARK_POINTS = 120;

/** A small chart of the commits from `first` up to `end`, with its changes marked. */
export function spark(series: Series, first: number, end: number): SVGElement {
  const all = (series.column('value') ?? []).slice(first, end).map(Number);
  const stride = Math.ceil(all.length / MOST_SPARK_POINTS);
  const values = Array.from({ length: Math.ceil(all.length / stride) }, (_, index) => {
    const bucket = all.slice(index * stride, (index + 1) * stride).sort((a, b) => a - b);
    return bucket[bucket.length >> 1] ?? 0;
  });
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  // The least span keeps a little noise from looking like a cliff.
  const span = Math.max(greatest - least, Math.abs(least) * 0.2) || 1;
  const across = (index: number): number => (100 * index) / Math.max(1, values.length - 1);
  const points = values.map(
    (value, index) => `${across(index)},${50 - (90 * (value - (least + greatest) / 2)) / span}`,
  );
  const marks = series.changes
    .filter((change) => change.end > first && change.start < end - 1)
    .map((change) => {
      const [from = 0, to = 0] = [change.start, change.end].map((index) => across((index - first) / stride));
      const tone = toneOf(change);
      if (change.kind === 'drift') return svg('rect', { class: tone, x: from, width: to - from, height: 100 });
      return svg('line', { class: tone, x1: (from + to) / 2, x2: (from + to) / 2, y2: 100 });
    });
  const frame = { class: 'spark', viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' };
  return svg('svg', frame, marks, svg('polyline', { points: points.join(' ') }));
}
