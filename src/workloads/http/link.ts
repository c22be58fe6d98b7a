import { RequestFailure } from '../../system/http/request-failure.ts';
import { hostNameOf } from './host-names.ts';

/** Whether an address begins with a value, which then gives the path, slashes and all. */
export function startsWithLink(address: string): boolean {
  return /^\{\{\s*[^\s"{}][^{}]*\}\}/.test(address);
}

/** The key among a user's values of the URL whose response gave `name`. No template can name it. */
export function baseKeyOf(name: string): string {
  return `{${name}}`;
}

/** Turns links into paths on one server. */
export class LinkReader {
  readonly #serverUrl: string;
  readonly #server: URL;

  constructor(serverUrl: string) {
    this.#serverUrl = serverUrl;
    this.#server = new URL(serverUrl);
  }

  /**
   * With a `base`, the link is read as a browser reads `Location`. Without one, it is read as a path in the config is.
   * `hostHeader` is the name by which the server knows itself. Throws a `RequestFailure`.
   */
  pathOf(link: string, base: string | undefined, hostHeader: string | undefined): string {
    const written = base === undefined && link.startsWith('/') ? this.#serverUrl + link : link;
    const url = URL.parse(written, base ?? `${this.#serverUrl}/`);
    if (!url || !/^https?:$/.test(url.protocol))
      throw new RequestFailure('the value that starts its address is neither a path nor an HTTP URL');
    if (!this.#isServer(url, hostHeader)) {
      throw new RequestFailure(
        `its address leads to ${url.host}, and a value may only lead to the server, ${this.#server.host}. If that is the server's own name, send it in a "Host" header`,
      );
    }
    return url.pathname + url.search;
  }

  #isServer({ host, hostname, port, protocol }: URL, hostHeader: string | undefined): boolean {
    if (port === this.#server.port && hostNameOf(hostname) === hostNameOf(this.#server.hostname)) return true;
    return hostHeader !== undefined && host === URL.parse(`${protocol}//${hostHeader}`)?.host;
  }
}
