import type { Comparison, ServiceChange } from '../../../model/report.ts';
import { SERVER } from '../../../model/services.ts';
import type { Variant } from '../../../subject/variant.ts';

/**
 * The service to profile in place of the server: the one that added the most CPU time. A database or a cache is passed
 * over, as its functions are not the repository's, and its calls say more.
 */
export function slowestService({ launch }: Variant, regressed: Comparison[]): ServiceChange | undefined {
  const isOwnCode = ({ name }: ServiceChange): boolean =>
    (launch.server?.services?.find((service) => service.name === name)?.protocol ?? 'http') === 'http';
  const slowest = regressed.flatMap(({ services = [] }) => services).find(isOwnCode);
  return slowest?.name === SERVER ? undefined : slowest;
}
