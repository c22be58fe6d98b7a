import { parseSetCookie } from 'undici/lib/web/cookies/parse.js';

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

function isBelow(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

function isWithin(path: string, folder: string): boolean {
  return path.startsWith(folder) && (folder.endsWith('/') || /^([/?]|$)/.test(path.slice(folder.length)));
}

/** One virtual user's cookies, by RFC 6265. `Secure` is ignored, since a server under test often has no TLS. */
export class CookieJar {
  /** The longest path first, as they are sent. */
  #cookies: Cookie[] = [];

  /** Takes one `Set-Cookie` header of a response to this host and path. Gives the cookie's value. */
  store(header: string, host: string, requestPath: string): string {
    const given = parseSetCookie(header);
    if (!given || (given.domain && !isBelow(host, given.domain))) return '';
    const { name, value, domain, maxAge, expires } = given;
    const path = given.path ?? (requestPath.replace(/\?.*/, '').replace(/\/[^/]*$/, '') || '/');
    // undici passes over a negative Max-Age, which deletes the cookie.
    const seconds = /;\s*max-age\s*=\s*-\d/i.test(header) ? 0 : maxAge;
    const date = Number(expires);
    const byDate = Number.isNaN(date) ? Number.POSITIVE_INFINITY : date;
    const expiresAt = seconds === undefined ? byDate : Date.now() + 1000 * seconds;
    const cookie = { name, value, host: domain || host, hasDomain: Boolean(domain), path, expiresAt };
    const others = this.#cookies.filter((old) => old.name !== name || old.host !== cookie.host || old.path !== path);
    this.#cookies = [...others, cookie]
      .filter((each) => each.expiresAt > Date.now())
      .sort((a, b) => b.path.length - a.path.length);
    return value;
  }

  /** The `Cookie` header for a request. It is empty when no cookie applies. */
  headerFor(host: string, path: string): string {
    let header = '';
    for (const cookie of this.#cookies) {
      const isOwn = cookie.hasDomain ? isBelow(host, cookie.host) : host === cookie.host;
      if (isOwn && isWithin(path, cookie.path) && cookie.expiresAt > Date.now())
        header += `${header && '; '}${cookie.name && `${cookie.name}=`}${cookie.value}`;
    }
    return header;
  }
}
