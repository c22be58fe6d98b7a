import type { Socket } from 'node:net';
import type { Dispatcher } from 'undici';
import { asFailure, type RequestFailure } from './request-failure.ts';

export interface Request {
  path: string;
  method: string;
  /** Names in lower case, and values, in turn. */
  headers: string[];
  body?: Buffer;
}

/** Takes a response as it arrives. Throwing from either method fails the request. */
export interface ResponseReader {
  /** `headers` holds names and values in turn. */
  onStatus(status: number, headers: Buffer[]): void;
  onData(chunk: Buffer, arrivedAt: number): void;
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

/** What the exchanges of one connection share. */
export interface Wire {
  socket?: Socket;
  /** When the socket last had bytes for us. It is taken before they are parsed, which is not the server's time. */
  arrivedAt: number;
  /** The first good response tells, so the others' headers need no reading. */
  closesUnannounced?: boolean;
}

/**
 * llama.cpp sends `Keep-Alive: timeout=5, max=100` with a stream, and then closes the connection. The next request
 * would race that close, and a retry could not tell the race from a real failure. `headers` holds names and values in turn.
 */
function closesUnannounced(headers: Buffer[]): boolean {
  const lines = headers.join('\n');
  return /^content-type\ntext\/event-stream/im.test(lines) && /^keep-alive\n.*max=/im.test(lines);
}

/** Times one request. undici's older hooks skip the parsing of headers, and only they report when it has been sent. */
export class ExchangeHandler implements Exchange, Dispatcher.DispatchHandler {
  startedAt = 0;
  sentAt = 0;
  firstByteAt = 0;
  endedAt = 0;
  bytesSent = 0;
  bytesReceived = 0;
  isOver = false;
  /** Present once the request has a socket. */
  abort: ((error: Error) => void) | undefined;
  readonly #wire: Wire;
  readonly #reader: ResponseReader;
  readonly #resolve: (exchange: Exchange) => void;
  readonly #reject: (failure: RequestFailure) => void;

  constructor(
    wire: Wire,
    reader: ResponseReader,
    resolve: (exchange: Exchange) => void,
    reject: (failure: RequestFailure) => void,
  ) {
    this.#wire = wire;
    this.#reader = reader;
    this.#resolve = resolve;
    this.#reject = reject;
  }

  onConnect(abort: (error: Error) => void): void {
    this.abort = abort;
    this.bytesSent = -(this.#wire.socket?.bytesWritten ?? 0);
    this.bytesReceived = -(this.#wire.socket?.bytesRead ?? 0);
    this.startedAt = performance.now();
  }

  onRequestSent(): void {
    this.sentAt = performance.now();
    if (!this.#wire.socket?.writableNeedDrain) return;
    this.#wire.socket.once('drain', () => {
      this.sentAt = performance.now();
    });
  }

  onResponseStarted(): void {
    this.firstByteAt ||= this.#wire.arrivedAt;
  }

  onHeaders(status: number, headers: Buffer[]): boolean {
    if (status < 200) return true;
    if (status < 300) this.#wire.closesUnannounced ??= closesUnannounced(headers);
    this.#reader.onStatus(status, headers);
    return true;
  }

  onData(chunk: Buffer): boolean {
    this.#reader.onData(chunk, this.#wire.arrivedAt);
    return true;
  }

  onComplete(): void {
    const { socket, arrivedAt } = this.#wire;
    this.isOver = true;
    this.endedAt = arrivedAt;
    this.bytesSent += socket?.bytesWritten ?? 0;
    this.bytesReceived += socket?.bytesRead ?? 0;
    if (this.#wire.closesUnannounced) socket?.destroy();
    this.#resolve(this);
  }

  /** A request that has had no answer yet may still be waiting for the next socket. */
  onReset(error: Error): void {
    if (this.firstByteAt > 0 && !this.isOver) this.onError(error);
  }

  onError(error: Error): void {
    this.isOver = true;
    this.#reject(asFailure(error));
  }
}
