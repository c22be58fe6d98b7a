import { growthMetricOf, MEMORY_GROWTH } from '../../../model/metrics.ts';
import type { Comparison, ServiceChange } from '../../../model/report.ts';
import { type Benchmark, centralValue } from '../../../model/run.ts';
import { SERVER } from '../../../model/services.ts';
import type { Variant } from '../../../subject/variant.ts';

function isOwnCode({ launch }: Variant, { name }: ServiceChange): boolean {
  return (launch.server?.services?.find((service) => service.name === name)?.protocol ?? 'http') === 'http';
}

/**
 * The service to profile in place of the server: the one that added the most CPU time. A database or a cache is passed
 * over, as its functions are not the repository's, and its calls say more.
 */
export function slowestService(variant: Variant, regressed: Comparison[]): ServiceChange | undefined {
  const slowest = regressed.flatMap(({ services = [] }) => services).find((each) => isOwnCode(variant, each));
  return slowest?.name === SERVER ? undefined : slowest;
}

/** The service that holds most of what a leak added. Its amounts are in bytes. */
export function leakingService(variant: Variant, head: Benchmark, base?: Benchmark): ServiceChange | undefined {
  const changeOf = (name: string, metric: string): ServiceChange => ({
    name,
    base: centralValue(base, metric) ?? 0,
    head: centralValue(head, metric) ?? 0,
  });
  const whole = changeOf(SERVER, MEMORY_GROWTH);
  return (variant.launch.server?.services ?? [])
    .map(({ name }) => changeOf(name, growthMetricOf(name)))
    .find((each) => each.head - each.base > Math.max(0, whole.head - whole.base) / 2 && isOwnCode(variant, each));
}
