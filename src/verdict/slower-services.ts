import { cpuMetricOf, TOTAL_CPU_TIME } from '../model/metrics.ts';
import { DEFAULT_THRESHOLD } from '../model/policy.ts';
import type { Comparison, ServiceChange } from '../model/report.ts';
import { type Benchmark, findMetric } from '../model/run.ts';
import { SERVER, servicesOf } from '../model/services.ts';
import { isTimeOrRate } from '../model/units.ts';
import type { Judge } from './evidence.ts';
import { compareSeries, seriesFor } from './series.ts';

/** The server and the services that surely use more CPU time for a request, the one that added most first. */
function slowerIn(result: Benchmark, evidence: Judge): ServiceChange[] {
  const services = servicesOf(result);
  const grown = (services.length > 0 ? [SERVER, ...services] : []).flatMap((name) => {
    const series = seriesFor(result, { metric: cpuMetricOf(name), threshold: DEFAULT_THRESHOLD });
    const found = series && compareSeries(series, evidence.judge(series));
    if (found?.verdict !== 'regressed' || found.base === null || found.head === null) return [];
    return { name, base: found.base, head: found.head };
  });
  const added = ({ base, head }: ServiceChange): number => head - base;
  const total = findMetric(result, TOTAL_CPU_TIME)?.summary.p50 ?? 0;
  // Beside a worker that runs far longer, every other program finds colder caches, which is not worth naming.
  const least = DEFAULT_THRESHOLD * total;
  return grown.filter((each) => added(each) >= least).sort((a, b) => added(b) - added(a));
}

/** Tells the first time or rate that regressed in each benchmark which services got slower. */
export function withSlowerServices(comparisons: Comparison[], results: Benchmark[], evidence: Judge): Comparison[] {
  const unexplained = new Set(results.filter((result) => servicesOf(result).length > 0));
  return comparisons.map((comparison) => {
    if (unexplained.size === 0 || comparison.verdict !== 'regressed' || !isTimeOrRate(comparison.unit))
      return comparison;
    // A scenario's usage is counted for the whole pass.
    const { name, entry } = results.find(({ name }) => name === comparison.benchmark) ?? {};
    const whole = [...unexplained].find((result) => result.name === name || result.name === entry);
    const services = whole && unexplained.delete(whole) ? slowerIn(whole, evidence) : [];
    return services.length > 0 ? { ...comparison, services } : comparison;
  });
}
