// The statements, commands and routes that a benchmark causes.
import type { CallFigures, CallGroup } from '../model/calls.ts';
import { clipped, formatValue, signed } from '../model/format.ts';
import { groupBy } from '../model/group-by.ts';
import type { Report } from '../model/report.ts';
import { type Grid, NO_VALUE, numeric, withoutEmptyColumns } from './grid.ts';
import type { Listing, Phrase } from './phrases.ts';

const LONGEST_CALL = 160;
const MOST_NAMED = 5;
const MOST_BENCHMARKS = 3;

/** A list of columns is long, and tells least. */
function shortened(call: string): string {
  return clipped(call.replace(/^(SELECT )(?:[^()]|\([^()]*\)){12,}?( FROM )/i, '$1…$2'), LONGEST_CALL);
}

function amount(count: number): string {
  return String(Number(count < 100 ? count.toPrecision(3) : count.toFixed(0)));
}

function changePhrases({ service, call, per, base, head, changed }: CallGroup): Phrase[] {
  if (!base) return [];
  const each = ({ seconds, count }: CallFigures): string => formatValue(seconds / count, 's');
  const change =
    changed === 'seconds'
      ? `${each(base)} → ${each(head)} a call`
      : changed === 'misses'
        ? `${amount(base.misses)} → ${amount(head.misses)} misses a ${per}`
        : `${amount(base.count)} → ${amount(head.count)} calls a ${per}`;
  const time =
    changed === 'misses' || head.seconds === base.seconds ? '' : `, ${signed(head.seconds - base.seconds, 's')}`;
  const misses = changed === 'count' && head.misses > 0 && head.misses === head.count ? ', and each is a miss' : '';
  const ofEach = changed === 'seconds' ? ` a ${per}` : '';
  return [{ name: shortened(call) }, ' to ', { name: service }, `: ${change}${time}${ofEach}${misses}`];
}

/** The calls that changed, for the first screen. */
export function changedCalls({ calls = [] }: Pick<Report, 'calls'>): Listing[] {
  const changed = calls.filter((group) => group.changed);
  return [...groupBy(changed, ({ benchmark }) => benchmark)].slice(0, MOST_BENCHMARKS).map(([name, groups]) => ({
    summary: ['These calls of ', { name }, ' changed:'],
    items: [
      ...groups.slice(0, MOST_NAMED).map(changePhrases),
      ...(groups.length > MOST_NAMED ? [[`and ${groups.length - MOST_NAMED} more, in report.json`]] : []),
    ],
  }));
}

export function callGrid({ calls = [] }: Report): Grid {
  const cells = (figures?: CallFigures): string[] =>
    figures ? [amount(figures.count), figures.seconds ? formatValue(figures.seconds, 's') : NO_VALUE] : ['', ''];
  return withoutEmptyColumns({
    headings: ['Benchmark', 'Service', 'Call', ...['Base calls', 'Base time', 'Calls', 'Time'].map(numeric)],
    rows: calls.map(({ benchmark, service, call, base, head }) => [
      { name: benchmark },
      { name: service },
      { name: shortened(call) },
      ...cells(base),
      ...cells(head),
    ]),
  });
}
