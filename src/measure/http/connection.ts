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

export class RequestTimeout extends RequestFailure {
  constructor(seconds: number) {
    super(`it timed out after ${formatSpan(seconds)}. Raise "timeout" if it needs longer`);
  }
}

const NETWORK_CAUSES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the server reset the connection',
  UND_ERR_SOCKET: 'the server closed the connection before the response ended',
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: 'the server closed the connection before the response ended',
  EMFILE: 'this process has too many open files. Lower "concurrency", or raise "ulimit -n"',
};

function describeNetworkError(error: unknown): string {
  return NETWORK_CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

function asFailure(error: Error): RequestFailure {
  return error instanceof RequestFailure ? error : new RequestFailure(describeNetworkError(error));
}

/**
 * llama.cpp sends `Keep-Alive: timeout=5, max=100` with a stream, and then closes the connection. The next request
 * would race that close, and a retry could not tell the race from a real failure. `headers` holds names and values in turn.
 */
function closesUnannounced(headers: Buffer[]): boolean {
  const lines = headers.join('\n');
  return /^content-type\ntext\/event-stream/im.test(lines) && /^keep-alive\n.*max=/im.test(lines);
}

// Our own timeout covers the connect, the headers and the body together.
const connectSocket = buildConnector({ timeout: 0, allowH2: false });

/** One kept-alive connection, carrying one request at a time. It reconnects when the server closes it. */
export class Connection {
  /** When the latest request was written, even if it then failed. */
  startedAt = 0;
  readonly #client: Client;
  readonly #origin: string;
  readonly #timeout: number;
  #socket: Socket | undefined;
  #connectSeconds: number | undefined;
  /** Connected by `open`, and not yet handed to undici. */
  #opened: Socket | undefined;
  /** The first good response tells, so the others' headers need no reading. */
  #closesUnannounced: boolean | undefined;
  #abort: ((error: Error) => void) | undefined;

  constructor(origin: string, timeout: number) {
    this.#origin = origin;
    this.#timeout = timeout;
    this.#client = new Client(origin, {
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: (options, done) => {
        const opened = this.#opened;
        this.#opened = undefined;
        if (opened?.writable) queueMicrotask(() => done(null, opened));
        else this.#connect(options, done);
      },
    });
  }

  /** Connects now, rather than with the first request. Rejects with a `RequestFailure`. */
  open(): Promise<void> {
    const { host, hostname, protocol, port } = new URL(this.#origin);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#socket?.destroy(new RequestTimeout(this.#timeout)), this.#timeout * 1000);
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
      this.#socket?.once('close', () => fail(new Error('the connection was closed')));
    });
  }

  /** Fails the request in flight. The connection can carry another. */
  cancel(failure: RequestFailure): void {
    if (this.#abort) this.#abort(failure);
    else this.#socket?.destroy(failure);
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
      this.#abort = undefined;
      const timer = setTimeout(() => this.cancel(new RequestTimeout(this.#timeout)), this.#timeout * 1000);
      const markSent = (): void => {
        exchange.sentAt = performance.now();
      };
      // These older hooks skip the parsing of headers, and only they report when the request has been sent.
      const handler: Dispatcher.DispatchHandler & { onRequestSent(): void } = {
        onConnect: (abortRequest) => {
          this.#abort = abortRequest;
          writtenBefore = this.#socket?.bytesWritten ?? 0;
          readBefore = this.#socket?.bytesRead ?? 0;
          this.startedAt = performance.now();
          exchange.startedAt = this.startedAt;
        },
        onRequestSent: () => {
          markSent();
          if (this.#socket?.writableNeedDrain) this.#socket.once('drain', markSent);
        },
        onResponseStarted: () => {
          exchange.firstByteAt ||= performance.now();
        },
        onHeaders: (status, headers) => {
          if (status < 200) return true;
          if (status < 300) this.#closesUnannounced ??= closesUnannounced(headers);
          reader.onStatus(status);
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
          if (this.#closesUnannounced) this.#socket?.destroy();
          clearTimeout(timer);
          resolve(exchange);
        },
        onError: (error) => {
          clearTimeout(timer);
          reject(asFailure(error));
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

  #connect(options: buildConnector.Options, done: buildConnector.Callback): void {
    const startedAt = performance.now();
    this.#socket = connectSocket(options, (...result) => {
      if (!result[0]) this.#connectSeconds = secondsSince(startedAt);
      done(...result);
    }) as unknown as Socket;
  }
}
