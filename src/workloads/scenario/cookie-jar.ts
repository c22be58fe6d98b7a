import { parseSetCookie } from 'undici/lib/web/cookies/parse.js';
import { hostNameOf } from '../http/host-names.ts';

interface Cookie {
  name: string;
  value: string;
  host: string;
  /** Whether it also goes to the hosts below `host`. */
  hasDomain: boolean;
  path: string;
  /** In milliseconds since 1970. */
  expiresAt: number;
}

function isBelow(hosts: string[], domain: string): boolean {
  return hosts.includes(domain) || hosts.some((host) => host.endsWith(`.${domain}`));
}

function isWithin(path: string, folder: string): boolean {
  return path.startsWith(folder) && (folder.endsWith('/') || /^([/?]|$)/.test(path.slice(folder.length)));
}

/**
 * One virtual user's cookies, by RFC 6265. `Secure` is ignored, since a server under test often has no TLS. It is asked
 * for each request, and tough-cookie's jar takes over forty times as long to answer.
 */
export class CookieJar {
  /** That of the latest cookie that was dropped, as it was not the server's. */
  foreignDomain: string | undefined;
  /** The longest path first, as they are sent. */
  #cookies: Cookie[] = [];

  /** Takes one `Set-Cookie` header of a response to a host with these names. Gives the cookie's value. */
  store(header: string, hosts: string[], requestPath: string): string {
    const given = parseSetCookie(header);
    if (!given) return '';
    const { name, value, maxAge, expires } = given;
    const domain = given.domain && hostNameOf(given.domain);
    if (domain && !isBelow(hosts, domain)) {
      this.foreignDomain = domain;
      return value;
    }
    const path = given.path ?? (requestPath.replace(/\?.*/, '').replace(/\/[^/]*$/, '') || '/');
    // undici passes over a negative Max-Age, which deletes the cookie.
    const seconds = /;\s*max-age\s*=\s*-\d/i.test(header) ? 0 : maxAge;
    const date = Number(expires);
    const byDate = Number.isNaN(date) ? Number.POSITIVE_INFINITY : date;
    const expiresAt = seconds === undefined ? byDate : Date.now() + 1000 * seconds;
    const cookie = { name, value, host: domain || (hosts[0] as string), hasDomain: Boolean(domain), path, expiresAt };
    const others = this.#cookies.filter((old) => old.name !== name || old.host !== cookie.host || old.path !== path);
    this.#cookies = [...others, cookie]
      .filter((each) => each.expiresAt > Date.now())
      .sort((a, b) => b.path.length - a.path.length);
    return value;
  }

  /** The `Cookie` header for a request. It is empty when no cookie applies. */
  headerFor(hosts: string[], path: string): string {
    let header = '';
    for (const cookie of this.#cookies) {
      const isOwn = cookie.hasDomain ? isBelow(hosts, cookie.host) : hosts.includes(cookie.host);
      if (isOwn && isWithin(path, cookie.path) && cookie.expiresAt > Date.now())
        header += `${header && '; '}${cookie.name && `${cookie.name}=`}${cookie.value}`;
    }
    return header;
  }
}
