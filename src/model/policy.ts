import { formatPercent, formatValue } from './format.ts';
import { isAsStrict } from './limit.ts';
import { type Benchmark, centralStatistic, findMetric, type Gate, type Limit, type Policy } from './run.ts';
import { unitFits } from './units.ts';

export const DEFAULT_THRESHOLD = 0.05;

export function isTail({ statistic }: Gate): boolean {
  return ['p90', 'p95', 'p99', 'max'].includes(statistic ?? '');
}

/** Whether an entry of `rules` is about this value. One that names a percentile of the tail covers the whole tail. */
export function isCoveredBy(rules: Gate[] | undefined, gate: Gate): boolean {
  return (rules ?? []).some(
    (rule) => rule.metric === gate.metric && (rule.statistic === undefined || isTail(rule) === isTail(gate)),
  );
}

export function gatesOf({ metrics, policy }: Pick<Benchmark, 'metrics' | 'policy'>): Gate[] {
  if (policy?.gates) return policy.gates;
  const directed = metrics.flatMap(({ name, better }) => (better === 'unknown' ? [] : { metric: name }));
  return directed.filter((gate) => !isCoveredBy(policy?.off, gate));
}

/** A gate's own threshold wins over `--threshold`, which is the `flag`. */
export function thresholdOf(gate: Gate, policy: Policy | undefined, flag?: number): number {
  return gate.threshold ?? flag ?? policy?.threshold ?? DEFAULT_THRESHOLD;
}

/** With the statistic that it stands for. Nothing when the result has no such value. */
function measured<Rule extends Gate | Limit>(result: Benchmark, rule: Rule): Rule | undefined {
  const summary = findMetric(result, rule.metric)?.summary;
  const statistic = rule.statistic ?? (summary && centralStatistic(summary));
  return statistic && summary?.[statistic] !== undefined ? { ...rule, statistic } : undefined;
}

function stricterGates(result: Benchmark, base: Policy, flag: number | undefined, loosened: string[]): Gate[] {
  const gates = [...gatesOf(result)];
  for (const written of gatesOf({ ...result, policy: base })) {
    const before = measured(result, written);
    if (!before) continue;
    const [label, threshold] = [`${before.metric} ${before.statistic}`, thresholdOf(before, base, flag)];
    const at = gates.findIndex(
      (gate) => gate.metric === before.metric && measured(result, gate)?.statistic === before.statistic,
    );
    const now = gates[at] && thresholdOf(gates[at], result.policy, flag);
    if (now !== undefined && now <= threshold) continue;
    gates[at < 0 ? gates.length : at] = { ...written, threshold };
    loosened.push(
      now === undefined
        ? `the gate on ${label} is gone`
        : `the threshold of ${label} rose from ${formatPercent(threshold)} to ${formatPercent(now)}`,
    );
  }
  return gates;
}

function stricterLimits(result: Benchmark, base: Policy, loosened: string[]): Limit[] {
  const own = result.policy?.limits ?? [];
  const now = own.flatMap((limit) => measured(result, limit) ?? []);
  const dropped = (base.limits ?? []).flatMap((written) => {
    const [before, unit = ''] = [measured(result, written), findMetric(result, written.metric)?.unit];
    // A limit on what is not measured could never hold, so dropping it is a repair.
    if (!before || !unitFits({ value: before.bound, unit: before.unit }, unit)) return [];
    if (now.some((limit) => isAsStrict(limit, before))) return [];
    const after = now.find(({ metric, statistic }) => metric === before.metric && statistic === before.statistic);
    const bound = ({ operator, bound }: Limit): string => `${operator} ${formatValue(bound, unit)}`;
    const fate = after ? `became ${bound(after)}` : 'is gone';
    loosened.push(`the limit ${before.metric} ${before.statistic} ${bound(before)} ${fate}`);
    return { ...written, fromBase: true };
  });
  return [...own, ...dropped];
}

/** The result's own policy, with each rule of the base's that is stricter. */
export function stricterPolicy(result: Benchmark, base: Policy, flag?: number): Policy | undefined {
  const { policy: own = {} } = result;
  const loosened: string[] = [];
  const gates = stricterGates(result, base, flag, loosened);
  const limits = stricterLimits(result, base, loosened);
  const [off, newlyOff] = [true, false].map((wasOff) =>
    (own.off ?? []).filter((rule) => isCoveredBy(base.off, rule) === wasOff),
  );
  for (const { metric, statistic = '' } of newlyOff ?? [])
    loosened.push(`${`${metric} ${statistic}`.trim()} is now off`);
  if (loosened.length === 0) return result.policy;
  return { ...own, gates, limits, off, loosened: [...(own.loosened ?? []), ...loosened] };
}
