import { nameMatcher } from '../model/name-glob.ts';
import { latestFormerNames, type Rename } from '../model/renames.ts';
import type { Benchmark, Gate, Limit, Metric, Policy } from '../model/run.ts';
import { unitFits } from '../model/units.ts';
import type { BenchmarkConfig } from './config.ts';

type Selector = Pick<Gate, 'metric' | 'statistic'>;

/** What a selector turned out to mean. Without `metric`, the result's own metrics decide. */
interface Picked {
  matches(name: string): boolean;
  metric?: string;
  statistic?: Selector['statistic'];
}

/** Nothing for a selector that names only a metric, and for one that matches nothing. */
function pickOf(
  { metric: text, statistic }: Selector,
  results: Benchmark[],
  elsewhere: string[],
  matcherOf: typeof nameMatcher,
): Picked | undefined {
  const metrics = [...new Set(results.flatMap((result) => result.metrics.map(({ name }) => name)))];
  if (metrics.includes(text)) return undefined;
  const withMetric = metrics.flatMap((metric) =>
    text.endsWith(metric) && /[ .]$/.test(text.slice(0, -metric.length))
      ? { glob: text.slice(0, -metric.length - 1).trim(), metric, statistic }
      : [],
  );
  // A name such as `app.min` ends as a statistic does.
  const readings = [...withMetric, ...(statistic ? [{ glob: `${text}.${statistic}` }] : []), { glob: text, statistic }];
  const picks = readings.map(({ glob, ...rest }) => ({ matches: matcherOf(glob), ...rest }));
  const found = picks.find(({ matches }) => results.some(({ name }) => matches(name)));
  if (found) return found;
  // The metrics of a case that was not run are not known, so any last word may be one.
  const matchers = [...picks.map(({ matches }) => matches), matcherOf(text.replace(/[ .]+[^ .]+$/, ''))];
  return elsewhere.some((name) => matchers.some((matches) => matches(name))) ? { matches: () => false } : undefined;
}

function gatesFor(result: Benchmark, gate: Gate, pick: Picked | undefined): Gate[] {
  if (!pick) return [gate];
  if (!pick.matches(result.name)) return [];
  const directed = result.metrics.filter(({ better }) => better !== 'unknown').map(({ name }) => name);
  return (pick.metric ? [pick.metric] : directed).map((metric) => ({ ...gate, metric, statistic: pick.statistic }));
}

function limitsFor(result: Benchmark, limit: Limit, pick: Picked | undefined): Limit[] {
  if (!pick) return [limit];
  if (!pick.matches(result.name)) return [];
  const fits = ({ unit }: Metric): boolean => unitFits({ value: limit.bound, unit: limit.unit }, unit);
  const metric = pick.metric ?? (result.metrics.find(fits) ?? result.metrics[0])?.name ?? limit.metric;
  return [{ ...limit, metric, statistic: pick.statistic }];
}

/**
 * Another tool names its results only as it runs, so gates, limits and thresholds that pick some of them are settled
 * here. Each result gets a policy that names only metrics. Where two rules meet, the later one wins. A rule
 * for an `offered` case that was not run applies to nothing. With `renames`, a rule also picks by the former names.
 */
export function resultPolicies(
  { policy, thresholds = {} }: Pick<BenchmarkConfig, 'policy' | 'thresholds'>,
  results: Benchmark[],
  offered: string[] = [],
  renames: Rename[] = [],
): (result: Benchmark) => Policy {
  const measured = new Set(results.map(({ name }) => name));
  const elsewhere = offered.filter((name) => !measured.has(name));
  const formers = latestFormerNames([...measured, ...elsewhere], renames);
  const matcherOf: typeof nameMatcher = (glob) => {
    const matches = nameMatcher(glob);
    return (name) => matches(name) || (renames.length > 0 && matches(formers.get(name) ?? name));
  };
  const gates = policy.gates?.map((gate) => ({ gate, pick: pickOf(gate, results, elsewhere, matcherOf) }));
  const off = policy.off?.map((gate) => ({ gate, pick: pickOf(gate, results, elsewhere, matcherOf) }));
  const limits = policy.limits?.map((limit) => ({ limit, pick: pickOf(limit, results, elsewhere, matcherOf) }));
  const byName = Object.entries(thresholds).map(([glob, threshold]) => ({ matches: matcherOf(glob), threshold }));
  return (result) => {
    const own = gates?.flatMap(({ gate, pick }) => gatesFor(result, gate, pick));
    return {
      threshold: byName.findLast(({ matches }) => matches(result.name))?.threshold ?? policy.threshold,
      gates: own && [...new Map(own.map((gate) => [`${gate.metric} ${gate.statistic ?? 'p50'}`, gate])).values()],
      limits: limits?.flatMap(({ limit, pick }) => limitsFor(result, limit, pick)),
      off: off?.flatMap(({ gate, pick }) => gatesFor(result, gate, pick)),
    };
  };
}
