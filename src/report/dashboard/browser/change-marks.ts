import type uPlot from 'uplot';
import { runLink, sizeText, toneOf } from './change-parts.ts';
import type { Column, Series } from './data.ts';
import { cssColour, html } from './dom.ts';
import { currentRoute } from './navigation.ts';

/** Shades each change's range and draws its line. Its size stands above the plot, as a link to its run. */
export function drawChanges(plot: uPlot, series: Series, drawn: Column): void {
  const { ctx, bbox, root } = plot;
  const x = (index: number): number => plot.valToPos(index, 'x', true);
  const y = (value: number): number => plot.valToPos(value, 'y', true);
  const [leftEdge, rightEdge] = [bbox.left, bbox.left + bbox.width];
  let labelEdge = Number.POSITIVE_INFINITY;
  for (const label of root.querySelectorAll('.mark')) label.remove();
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
  ctx.clip();
  ctx.lineWidth = 1.5 * devicePixelRatio;
  for (const change of series.changes) {
    const end = change.unconfirmed ? series.points.length : change.bad;
    const [left, right] = [Math.max(x(change.good), leftEdge), Math.min(x(end), rightEdge)];
    if (left >= right) continue;
    const isDrift = change.kind === 'drift';
    const middle = isDrift ? (left + right) / 2 : x(change.first - 0.5);
    ctx.fillStyle = cssColour(toneOf(change));
    ctx.strokeStyle = ctx.fillStyle;
    ctx.globalAlpha = 0.1;
    ctx.fillRect(left, bbox.top, right - left, bbox.height);
    ctx.globalAlpha = 1;
    // A chained change has no levels that were measured.
    const [base, head] = change.chained ? [drawn[change.first - 1], drawn[change.last]] : [change.base, change.head];
    ctx.setLineDash(change.unconfirmed ? [4 * devicePixelRatio] : []);
    ctx.beginPath();
    ctx.moveTo(isDrift ? x(change.first - 1) : middle, isDrift ? y(base ?? 0) : bbox.top);
    ctx.lineTo(isDrift ? x(change.last) : middle, isDrift ? y(head ?? 0) : bbox.top + bbox.height);
    ctx.stroke();
    if (middle < leftEdge - 1 || middle > rightEdge + 1) continue;
    // The keyboard reaches a change by [ and ].
    const attributes = { class: `mark ${toneOf(change)}`, href: runLink(change, currentRoute()), tabindex: -1 };
    const kind = change.unconfirmed ? 'unconfirmed ' : isDrift && 'drift ';
    const label = root.appendChild(html('a', attributes, kind, sizeText(change)));
    const start = Math.min(middle / devicePixelRatio - label.offsetWidth / 2, plot.width - label.offsetWidth);
    label.style.left = `${start}px`;
    if (start + label.offsetWidth > labelEdge) label.remove();
    else labelEdge = start;
  }
  ctx.restore();
}
