import { formatValue } from '../../model/format.ts';
import type { Address } from './address.ts';
import { Connection, type Request } from './connection.ts';
import type { ResponseReader } from './exchange.ts';
import { RequestFailure } from './request-failure.ts';
import { headerValues } from './response-headers.ts';
import type { Transport } from './transport.ts';

const MOST_REPLY_BYTES = 200e6;
/** An idle connection would hold one of llama.cpp's few threads. */
const IDLE_MS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 10;

export interface Reply {
  status: number;
  body: Buffer;
  location?: string;
}

/** A GET, or a POST when there is something to send as JSON. */
export function jsonRequest({ path, headers }: Address, json?: unknown): Request {
  if (json === undefined) return { path, method: 'GET', headers: Object.entries(headers).flat() };
  return {
    path,
    method: 'POST',
    headers: Object.entries({ 'content-type': 'application/json', ...headers }).flat(),
    body: Buffer.from(JSON.stringify(json)),
  };
}

function redirected({ origin, path, headers }: Address, location: string): Address {
  const url = URL.canParse(location, origin + path) ? new URL(location, origin + path) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new RequestFailure('it was redirected to no HTTP address');
  const kept = Object.entries(headers).filter(([name]) => url.origin === origin || name === 'accept');
  return { origin: url.origin, path: url.pathname + url.search, headers: Object.fromEntries(kept) };
}

/** Sends requests that are not measured, one at a time. Its connection lasts only while they follow each other. */
export class Querier {
  readonly #origin: string;
  readonly #timeout: number;
  readonly #transport: Transport | undefined;
  #connection: Connection | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(origin: string, timeout: number, transport?: Transport) {
    this.#transport = transport;
    this.#origin = origin;
    this.#timeout = timeout;
  }

  /** Rejects with a `RequestFailure`, or with the signal's reason. */
  async ask(request: Request, signal: AbortSignal): Promise<Reply> {
    const chunks: Buffer[] = [];
    let size = 0;
    let status = 0;
    let location: string | undefined;
    const reader: ResponseReader = {
      onStatus(received, headers) {
        status = received;
        [location] = headerValues(headers, 'location');
      },
      onData(chunk) {
        size += chunk.length;
        if (size > MOST_REPLY_BYTES)
          throw new RequestFailure(`its reply is over ${formatValue(MOST_REPLY_BYTES, 'B')}`);
        chunks.push(chunk);
      },
    };
    await this.use(signal, (connection) => connection.exchange(request, reader));
    // Some servers close the connection after a refusal, without saying so.
    if (status !== 200) this.#disconnect();
    return { status, body: Buffer.concat(chunks), location };
  }

  /** Another origin gets none of the headers but `Accept`, and none of this one's settings for TLS. */
  async getFollowingRedirects(start: Address, signal: AbortSignal): Promise<Reply> {
    let address = start;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const querier = address.origin === this.#origin ? this : new Querier(address.origin, this.#timeout);
      const reply = await querier.ask(jsonRequest(address), signal);
      if (!REDIRECTS.includes(reply.status) || reply.location === undefined) return reply;
      address = redirected(address, reply.location);
    }
    throw new RequestFailure(`it was redirected more than ${MOST_REDIRECTS} times`);
  }

  /** An abort ends `work`, which then rejects with the signal's reason. */
  async use<Result>(signal: AbortSignal, work: (connection: Connection) => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    this.#connection ??= new Connection(this.#origin, this.#timeout, this.#transport);
    signal.addEventListener('abort', this.#disconnect);
    try {
      return await work(this.#connection);
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      signal.removeEventListener('abort', this.#disconnect);
      this.#idle = setTimeout(this.#disconnect, IDLE_MS);
    }
  }

  readonly #disconnect = (): void => {
    void this.#connection?.close();
    this.#connection = undefined;
  };
}
