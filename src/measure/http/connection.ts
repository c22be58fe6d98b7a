import type { Socket } from 'node:net';
import { buildConnector, Client, type Dispatcher } from 'undici';
import { messageOf } from '../../model/errors.ts';
import { formatSpan } from '../../model/format.ts';
import { secondsSince } from '../clock.ts';

export interface Request {
  path: string;
  method: string;
  /** Names and values in turn. */
  headers: string[];
  body?: Buffer;
}

/** Takes a response as it arrives. Throwing from either method fails the request. */
export interface ResponseReader {
  onStatus(status: number): void;
  onData(chunk: Buffer): void;
}

/** Moments are readings of `performance.now()`. */
export interface Exchange {
  /** After the connect, just before the first byte is written. */
  startedAt: number;
  sentAt: number;
  firstByteAt: number;
  endedAt: number;
  bytesSent: number;
  bytesReceived: number;
}

/** One request went wrong. The message completes the sentence "The request failed: …". */
export class RequestFailure extends Error {}

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the server reset the connection',
  UND_ERR_SOCKET: 'the server closed the connection before the response ended',
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: 'the server closed the connection before the response ended',
  EMFILE: 'this process has too many open files. Lower "concurrency", or raise "ulimit -n"',
};

export function describeNetworkError(error: unknown): string {
  return NETWORK_CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

// Our own timeout covers the connect, the headers and the body together.
const connectSocket = buildConnector({ timeout: 0, allowH2: false });

/** One kept-alive connection, carrying one request at a time. It reconnects when the server closes it. */
export class Connection {
  readonly #client: Client;
  readonly #timeout: number;
  #socket: Socket | undefined;
  #connectSeconds: number | undefined;

  constructor(origin: string, timeout: number) {
    this.#timeout = timeout;
    this.#client = new Client(origin, {
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: (options, done) => {
        const startedAt = performance.now();
        this.#socket = connectSocket(options, (...result) => {
          if (!result[0]) this.#connectSeconds = secondsSince(startedAt);
          done(...result);
        }) as unknown as Socket;
      },
    });
  }

  /** How long the current socket took to connect. Each socket gives it once. */
  takeConnectSeconds(): number | undefined {
    const seconds = this.#connectSeconds;
    this.#connectSeconds = undefined;
    return seconds;
  }

  /** Rejects with a `RequestFailure`. */
  exchange(request: Request, reader: ResponseReader): Promise<Exchange> {
    return new Promise((resolve, reject) => {
      const exchange: Exchange = {
        startedAt: 0,
        sentAt: 0,
        firstByteAt: 0,
        endedAt: 0,
        bytesSent: 0,
        bytesReceived: 0,
      };
      let writtenBefore = 0;
      let readBefore = 0;
      let abort: ((error: Error) => void) | undefined;
      const timer = setTimeout(() => {
        const failure = new RequestFailure(
          `it timed out after ${formatSpan(this.#timeout)}. Raise "timeout" if it needs longer`,
        );
        if (abort) abort(failure);
        else this.#socket?.destroy(failure);
      }, this.#timeout * 1000);
      const markSent = (): void => {
        exchange.sentAt = performance.now();
      };
      // These older hooks skip the parsing of headers, and only they report when the request has been sent.
      const handler: Dispatcher.DispatchHandler & { onRequestSent(): void } = {
        onConnect: (abortRequest) => {
          abort = abortRequest;
          writtenBefore = this.#socket?.bytesWritten ?? 0;
          readBefore = this.#socket?.bytesRead ?? 0;
          exchange.startedAt = performance.now();
        },
        onRequestSent: () => {
          markSent();
          if (this.#socket?.writableNeedDrain) this.#socket.once('drain', markSent);
        },
        onResponseStarted: () => {
          exchange.firstByteAt ||= performance.now();
        },
        onHeaders: (status) => {
          if (status >= 200) reader.onStatus(status);
          return true;
        },
        onData: (chunk) => {
          reader.onData(chunk);
          return true;
        },
        onComplete: () => {
          exchange.endedAt = performance.now();
          exchange.bytesSent = (this.#socket?.bytesWritten ?? 0) - writtenBefore;
          exchange.bytesReceived = (this.#socket?.bytesRead ?? 0) - readBefore;
          clearTimeout(timer);
          resolve(exchange);
        },
        onError: (error) => {
          clearTimeout(timer);
          reject(error instanceof RequestFailure ? error : new RequestFailure(describeNetworkError(error)));
        },
      };
      const { path, method, headers, body } = request;
      // undici would otherwise close the connection after HEAD, or after a GET with a body.
      this.#client.dispatch({ path, method, headers, body, reset: false } as Dispatcher.DispatchOptions, handler);
    });
  }

  /** Fails the request in flight, if there is one. */
  async close(): Promise<void> {
    const closed = this.#client.destroy();
    this.#socket?.destroy();
    await closed;
  }
}
