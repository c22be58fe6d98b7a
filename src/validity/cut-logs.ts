// A log of single requests that was cut between two rows is still a sound file. It shows only beside the other side's.
import { type Doubt, doubt } from '../model/doubt.ts';
import { counted, formatSpan } from '../model/format.ts';
import { groupBy } from '../model/group-by.ts';
import { extentOf, type LoadExtent } from '../model/load-extent.ts';
import type { Comparison, Report } from '../model/report.ts';
import { withComparisons } from '../verdict/build-report.ts';
import { type Grounds, measuredIn } from './grounds.ts';

const ALIKE_SHARE = 0.9;

interface Cut {
  benchmark: string;
  side: 'head' | 'base';
  short: LoadExtent;
  long: LoadExtent;
}

/** A test runs for a set time or a set count. So no change of speed gives both fewer requests and less time. */
function isCutShort(part: LoadExtent, whole: LoadExtent): boolean {
  return part.requests < ALIKE_SHARE * whole.requests && part.seconds < ALIKE_SHARE * whole.seconds;
}

function cutsIn(report: Report, { earlier }: Grounds): Cut[] {
  return measuredIn(report).flatMap((result): Cut[] => {
    const [benchmark, head] = [result.name, extentOf(result)];
    if (!head) return [];
    const bases = earlier(benchmark).flatMap((each) => extentOf(each) ?? []);
    // The median, so that one cut file among the stored runs does no harm.
    const base = bases.sort((a, b) => a.seconds - b.seconds)[Math.floor(bases.length / 2)];
    if (base && isCutShort(head, base)) return [{ benchmark, side: 'head', short: head, long: base }];
    return base && isCutShort(base, head) ? [{ benchmark, side: 'base', short: base, long: head }] : [];
  });
}

/** A regression of the head stands, since it may be what ended the test early. */
export function withCutLogsUncompared(report: Report, grounds: Grounds): Report {
  const sides = new Map(cutsIn(report, grounds).map(({ benchmark, side }) => [benchmark, side]));
  if (sides.size === 0) return report;
  const rows = report.comparisons.map((row): Comparison => {
    const { benchmark, metric, statistic, unit, base, head, verdict } = row;
    const side = sides.get(benchmark);
    if (!side || base === null || head === null || (side === 'head' && verdict === 'regressed')) return row;
    return { benchmark, metric, statistic, unit, base: null, head, verdict: 'incomparable', notes: [] };
  });
  return withComparisons(report, rows);
}

export function cutLogs(report: Report, grounds: Grounds): Doubt[] {
  const size = ({ requests, seconds }: LoadExtent): string =>
    `${counted(requests, 'request')} in ${formatSpan(seconds)}`;
  const textOf = ({ side, short, long }: Cut): string =>
    `The ${side}'s file holds ${size(short)}, and the ${side === 'head' ? 'base' : 'head'}'s ${size(long)}. So it was cut off, or its test stopped early or was another. Let both tests run to their end, and keep all that they write.`;
  return [...groupBy(cutsIn(report, grounds), textOf)].map(([text, cuts]) =>
    doubt(
      'different-work',
      text,
      cuts.map(({ benchmark }) => benchmark),
    ),
  );
}
