import { counted, formatPercent, formatValue, signed } from '../../../model/format.ts';
import { type Child, html } from '../../dashboard/browser/dom.ts';
import type { Box } from '../layout.ts';
import type { PageProfile, Side } from '../page-data.ts';
import type { Marked } from '../tree.ts';

function amountsText({ base, head }: Record<Side, number>, { total, unit }: PageProfile): string {
  const after = formatValue(head, unit);
  return total.base === null ? after : `${formatValue(base, unit)} → ${after} (${signed(head - base, unit)})`;
}

/** The name and the amounts of one box. */
export function boxReadout(nodes: Box['nodes'], profile: PageProfile): Child[] {
  const [node] = nodes;
  const sumOf = (side: Side): number => nodes.reduce((sum, each) => sum + each[side], 0);
  const whole = amountsText({ base: sumOf('base'), head: sumOf('head') }, profile);
  if (nodes.length > 1) return [html('b', {}, counted(nodes.length, 'small call')), html('div', {}, whole)];
  const { name, file } = node.called;
  const hasBoth = node.callees.length > 0 && node.self.base + node.self.head > 0;
  const own = hasBoth ? `, of which its own ${amountsText(node.self, profile)}` : '';
  return [html('b', {}, name), file && ` in ${file}`, html('div', {}, `${whole}${own}`)];
}

/** `subject` starts the sentence, as in "Found in 40 ms". */
export function markedText(subject: string, found: Marked, side: Side, { total, unit }: PageProfile): string {
  if (found.calls.size === 0) return 'Nothing matches.';
  const shown = found[side] > 0 || total.base === null ? side : side === 'head' ? 'base' : 'head';
  const share = `${formatPercent(found[shown] / (total[shown] || 1))} of the ${total.base === null ? 'total' : shown}`;
  const absence = shown === side ? '' : ` The ${side} has none of it.`;
  return `${subject} ${formatValue(found[shown], unit)}, callees included, which is ${share}.${absence}`;
}
