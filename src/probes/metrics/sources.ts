import type { Target } from '../../subject/target.ts';
import { transportTo } from '../../subject/transport.ts';
import { resolveAddress } from '../../system/http/address.ts';
import type { PageSource } from './page.ts';

/** `headers` go only to the server itself. A page that is named twice is read once, or it would count twice. */
export function sourcesOf(templates: string[], target: Target, headers: Record<string, string> = {}): PageSource[] {
  const addresses = templates.map((template) => resolveAddress(template, target.serverUrl, target.env));
  return [...new Map(addresses.map((address) => [address.origin + address.path, address])).values()].map((address) => {
    const isOwn = address.origin === new URL(target.serverUrl ?? address.origin).origin;
    return {
      address: { ...address, headers: { ...(isOwn && headers), ...address.headers } },
      transport: transportTo(address.origin, target).options,
    };
  });
}
