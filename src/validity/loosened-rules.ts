import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import { formatPercent, formatValue } from '../model/format.ts';
import { groupBy } from '../model/group-by.ts';
import { isAsStrict } from '../model/limit.ts';
import { type Report, VERDICTS } from '../model/report.ts';
import type { Benchmark, Policy } from '../model/run.ts';
import { changeText, limitText, limitValueText, metricLabel } from '../report/wording.ts';
import { checkLimits } from '../verdict/limits.ts';
import { gatesOf, seriesFor } from '../verdict/series.ts';
import { type Grounds, judgeOf, measuredIn } from './grounds.ts';

/** One rule of one result, with what it would have said. The lowest `rank` is the most pressing. */
interface Loosening {
  name: string;
  rule: string;
  outcome: string;
  rank: number;
}

function loosenedGates(
  head: Benchmark,
  asBase: Benchmark,
  judge: ReturnType<typeof judgeOf>,
  flag?: number,
): Loosening[] {
  const now = gatesOf(head).flatMap((gate) => seriesFor(head, gate, flag) ?? []);
  return gatesOf(asBase).flatMap((gate) => {
    const before = seriesFor(asBase, gate, flag);
    if (!before) return [];
    const kept = now.find(({ metric, statistic }) => metric.name === gate.metric && statistic === before.statistic);
    if (kept && kept.threshold <= before.threshold) return [];
    const label = metricLabel({ metric: gate.metric, statistic: before.statistic });
    const rule = kept
      ? `the threshold of ${label} rose from ${formatPercent(before.threshold)} to ${formatPercent(kept.threshold)}`
      : `the gate on ${label} is gone`;
    const said = judge(asBase, gate);
    const change = said && changeText(said);
    const verdict = said?.verdict ?? 'missing';
    return {
      name: head.name,
      rule,
      outcome: `${verdict}${change ? ` (${change})` : ''}`,
      rank: VERDICTS.indexOf(verdict),
    };
  });
}

function loosenedLimits(head: Benchmark, asBase: Benchmark): Loosening[] {
  const now = checkLimits(head);
  // A limit on what is not measured could never hold, so dropping it is a repair.
  const dropped = checkLimits(asBase).filter(
    (before) => before.value !== null && !now.some((limit) => isAsStrict(limit, before)),
  );
  return dropped.map((before) => {
    const after = now.find(({ metric, statistic }) => metric === before.metric && statistic === before.statistic);
    const fate = after ? `became ${after.operator} ${formatValue(after.bound, after.unit)}` : 'is gone';
    const outcome = `${before.passed ? 'within' : 'beyond'} the limit (${limitValueText(before)})`;
    return { name: head.name, rule: `the limit ${limitText(before)} ${fate}`, outcome, rank: Number(before.passed) };
  });
}

/** A pull request brings its own config, and so the rules by which it is judged. */
export function loosenedRules(report: Report, grounds: Grounds): Doubt[] {
  const judge = judgeOf(report, grounds);
  const found = measuredIn(report).flatMap((head) => {
    const policy: Policy | undefined = grounds.basePolicy(head);
    if (!policy) return [];
    const asBase = { ...head, policy };
    return [...loosenedGates(head, asBase, judge, grounds.threshold), ...loosenedLimits(head, asBase)];
  });
  return [...groupBy(found, ({ rule }) => rule)].map(([rule, group]) => {
    const names = group.map(({ name }) => name);
    const [worst] = group.toSorted((a, b) => a.rank - b.rank) as [Loosening];
    const subject = group.length > 1 ? `the worst, \`${worst.name}\`, is` : 'it is';
    return doubt(
      'loosened-rule',
      `For ${someNames(names)}, ${rule}. By the base's rule ${subject} ${worst.outcome}.`,
      names,
    );
  });
}
