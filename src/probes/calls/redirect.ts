import { addressIn, type ServiceAddress } from '../../model/services.ts';
import type { Environment } from '../../model/variables.ts';

/** The host and port of a URL, after its login. */
const AUTHORITY = /^([a-z][\w+.-]*:\/\/(?:[^/?#]*@)?)[^/?#]*/i;
const ENCRYPTED = /^(https|rediss):/i;

function isSame(a: ServiceAddress, b: ServiceAddress): boolean {
  const [first, second] = [a, b].map(({ host }) => host.replace(/^localhost$/i, '127.0.0.1'));
  return first === second && a.port === b.port;
}

export function isEncrypted(url: string): boolean {
  return ENCRYPTED.test(url);
}

/** Leads each URL of a service to its relay. A CI job often sets such a variable itself, without `$NAME_PORT`. */
export function redirected(env: Environment, relays: { address: ServiceAddress; port: number }[]): Environment {
  const redirect = (value = ''): string | undefined => {
    const address = AUTHORITY.test(value) && !isEncrypted(value) && addressIn(value);
    const relay = address && relays.find((each) => isSame(each.address, address));
    return relay ? value.replace(AUTHORITY, (_, start) => `${start}127.0.0.1:${relay.port}`) : undefined;
  };
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, redirect(value) ?? value]));
}
