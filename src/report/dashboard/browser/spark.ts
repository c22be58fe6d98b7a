import { unpack } from '../packing.ts';
import { toneOf } from './change-parts.ts';
import type { Series } from './data.ts';
import { type Child, refill, svg } from './dom.ts';

const MOST_POINTS = 120;
const FRAME = { class: 'spark', viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' };

function shapes(series: Series, first: number, end: number): Child {
  const all = unpack(series.body.chain ?? series.body.value, first, end).map(Number);
  const stride = Math.ceil(all.length / MOST_POINTS);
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
    .filter((change) => change.last > first && change.first < end)
    .map((change) => {
      const [from = 0, to = 0] = [change.first - 1, change.last].map((index) => across((index - first) / stride));
      const tone = toneOf(change);
      if (change.kind === 'drift') return svg('rect', { class: tone, x: from, width: to - from, height: 100 });
      return svg('line', { class: tone, x1: (from + to) / 2, x2: (from + to) / 2, y2: 100 });
    });
  return [marks, svg('polyline', { points: points.join(' ') })];
}

const waiting = new WeakMap<Element, () => Child>();
const nearTheScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      nearTheScreen.unobserve(target);
      refill(target, waiting.get(target)?.());
    }
  },
  { rootMargin: '100% 0px' },
);

/** A small chart of the commits from `first` up to `end`. It is drawn when it comes near, so a long list is cheap. */
export function spark(series: Series, first: number, end: number): SVGElement {
  const element = svg('svg', FRAME);
  waiting.set(element, () => shapes(series, Math.max(0, first), end));
  nearTheScreen.observe(element);
  return element;
}

/** Call it when a view leaves the page. */
export function forgetSparks(): void {
  nearTheScreen.disconnect();
}
