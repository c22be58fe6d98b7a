import type { Socket } from 'node:net';
import type { buildConnector, Dispatcher } from 'undici';
import Client from 'undici/lib/dispatcher/client.js';
import { secondsSince } from '../clock.ts';
import { type Exchange, ExchangeHandler, type Request, type ResponseReader, type Wire } from './exchange.ts';
import { Http2Client } from './http2-client.ts';
import { asFailure, type RequestFailure, RequestTimeout } from './request-failure.ts';
import { DEFAULT_TRANSPORT, type Transport } from './transport.ts';

export type { Request };

/** Nearly every client sends this, and some servers refuse a request without it. */
function withAccept(headers: string[]): string[] {
  for (let at = 0; at < headers.length; at += 2) if (headers[at] === 'accept') return headers;
  return [...headers, 'accept', '*/*'];
}

/** One kept-alive connection, carrying one request at a time. It reconnects when the server closes it. */
export class Connection {
  readonly #client: Client | Http2Client;
  readonly #transport: Transport;
  readonly #origin: string;
  readonly #timeout: number;
  readonly #wire: Wire = { arrivedAt: 0 };
  #connectSeconds: number | undefined;
  /** Connected by `open`, and not yet handed to undici. */
  #opened: Socket | undefined;
  #latest: ExchangeHandler | undefined;
  /** One serves every request, since a timer each would slow a fast loop. */
  #timer: NodeJS.Timeout | undefined;

  constructor(origin: string, timeout: number, transport: Transport = DEFAULT_TRANSPORT) {
    this.#origin = origin;
    this.#timeout = timeout;
    this.#transport = transport;
    if (transport.options.http2) {
      this.#client = new Http2Client(origin, this.#wire, () => this.#takeSocket());
      return;
    }
    this.#client = new Client(origin, {
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: (options, done) => {
        const opened = this.#opened;
        this.#opened = undefined;
        const handOver: buildConnector.Callback = (...result) => {
          done(...result);
          result[1]?.prependListener('readable', () => {
            this.#wire.arrivedAt = performance.now();
          });
          // undici would take a reset for the close that ends a response of no stated length.
          result[1]?.prependListener('error', (error: NodeJS.ErrnoException) => {
            if (error.code === 'ECONNRESET' && result[1] === this.#wire.socket) this.#latest?.onReset(error);
          });
        };
        if (opened?.writable) queueMicrotask(() => handOver(null, opened));
        else this.#connect(options, handOver);
      },
    });
  }

  /** When the latest request was written, even if it then failed. */
  get startedAt(): number {
    return this.#latest?.startedAt ?? 0;
  }

  /** Connects now, rather than with the first request. Rejects with a `RequestFailure`. */
  open(): Promise<void> {
    const { host, hostname, protocol, port } = new URL(this.#origin);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => this.#wire.socket?.destroy(new RequestTimeout(this.#timeout)),
        this.#timeout * 1000,
      );
      const fail = (error: Error): void => {
        clearTimeout(timer);
        reject(asFailure(error));
      };
      this.#connect({ host, hostname: hostname.replace(/^\[|\]$/g, ''), protocol, port }, (error, socket) => {
        if (error) return fail(error);
        clearTimeout(timer);
        this.#opened = socket;
        resolve();
      });
      this.#wire.socket?.once('close', () => fail(new Error('the connection was closed')));
    });
  }

  /** Fails the request in flight. The connection can carry another. */
  cancel(failure: RequestFailure): void {
    if (this.#latest?.abort) this.#latest.abort(failure);
    else this.#wire.socket?.destroy(failure);
  }

  /** How long the current socket took to connect. Each socket gives it once. */
  takeConnectSeconds(): number | undefined {
    const seconds = this.#connectSeconds;
    this.#connectSeconds = undefined;
    return seconds;
  }

  /** Rejects with a `RequestFailure`. */
  exchange({ path, method, headers, body }: Request, reader: ResponseReader): Promise<Exchange> {
    return new Promise((resolve, reject) => {
      this.#latest = new ExchangeHandler(this.#wire, reader, resolve, reject);
      this.#timer = this.#timer?.refresh() ?? setTimeout(() => this.#timeOut(), this.#timeout * 1000).unref();
      // undici would otherwise close the connection after HEAD, or after a GET with a body.
      this.#client.dispatch(
        { path, method, headers: withAccept(headers), body, reset: false } as Dispatcher.DispatchOptions & Request,
        this.#latest,
      );
    });
  }

  /** Fails the request in flight, if there is one. */
  async close(): Promise<void> {
    clearTimeout(this.#timer);
    const closed = this.#client.destroy();
    this.#wire.socket?.destroy();
    await closed;
  }

  async #takeSocket(): Promise<Socket> {
    if (!this.#opened?.writable) await this.open();
    const socket = this.#opened as Socket;
    this.#opened = undefined;
    return socket;
  }

  #timeOut(): void {
    if (!this.#latest?.isOver) this.cancel(new RequestTimeout(this.#timeout));
  }

  #connect(options: buildConnector.Options, done: buildConnector.Callback): void {
    const startedAt = performance.now();
    this.#wire.socket = this.#transport.connect(options, (...result) => {
      if (!result[0]) this.#connectSeconds = secondsSince(startedAt);
      done(...result);
    }) as unknown as Socket;
  }
}
