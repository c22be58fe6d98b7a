import {
  type ClientHttp2Session,
  type ClientHttp2Stream,
  connect,
  constants,
  type IncomingHttpHeaders,
  type OutgoingHttpHeaders,
} from 'node:http2';
import type { Socket } from 'node:net';
import type { TLSSocket } from 'node:tls';
import type { ExchangeHandler, Request, Wire } from './exchange.ts';
import { CUT_OFF, RequestFailure } from './request-failure.ts';

/** The protocol's default of 64 kB would make a large body wait for the client. */
const WINDOW_BYTES = 2 ** 24;
/** How long a request may go on being sent after its response has ended. */
const LINGER_MS = 250;
const NOT_HTTP2 = 'the server does not speak HTTP/2. Turn it on there, or remove "http2"';

function outgoing({ path, method, headers, body }: Request): OutgoingHttpHeaders {
  const fields: OutgoingHttpHeaders = { ':path': path, ':method': method };
  for (let at = 0; at < headers.length; at += 2)
    fields[headers[at] === 'host' ? ':authority' : (headers[at] as string)] = headers[at + 1];
  if (body) fields['content-length'] = body.length;
  return fields;
}

function namesAndValues(headers: IncomingHttpHeaders): Buffer[] {
  return Object.entries(headers).flatMap(([name, values = []]) =>
    [values].flat().flatMap((value) => [Buffer.from(name), Buffer.from(String(value), 'latin1')]),
  );
}

/**
 * A stream that is reset without an error code emits the same events as one that the server ended. Only the order
 * differs: Node closes the first before it pushes the end of its data, and the second after.
 */
function onEndOfStream(stream: ClientHttp2Stream, listener: () => void): void {
  const push = stream.push.bind(stream);
  stream.push = (chunk) => {
    if (chunk === null && !stream.closed) listener();
    return push(chunk);
  };
}

/** One HTTP/2 connection with one stream at a time. It reports to the same handler as undici does for HTTP/1.1. */
export class Http2Client {
  readonly #origin: string;
  readonly #wire: Wire;
  readonly #openSocket: () => Promise<Socket>;
  #session: ClientHttp2Session | undefined;
  #isDestroyed = false;

  constructor(origin: string, wire: Wire, openSocket: () => Promise<Socket>) {
    this.#origin = origin;
    this.#wire = wire;
    this.#openSocket = openSocket;
  }

  dispatch(request: Request, handler: ExchangeHandler): void {
    this.#usableSession()
      .then((session) => this.#send(session, request, handler))
      .catch((error) => handler.onError(error));
  }

  async destroy(): Promise<void> {
    this.#isDestroyed = true;
    this.#session?.destroy();
  }

  /** A server that has said GOAWAY takes no more streams, so the next request gets a new connection. */
  async #usableSession(): Promise<ClientHttp2Session> {
    if (this.#isDestroyed) throw new RequestFailure('the connection was closed');
    if (this.#session && !this.#session.closed && !this.#session.destroyed) return this.#session;
    const socket = await this.#openSocket();
    if ((socket as TLSSocket).encrypted && (socket as TLSSocket).alpnProtocol !== 'h2') {
      socket.destroy();
      throw new RequestFailure(NOT_HTTP2);
    }
    const settings = { enablePush: false, initialWindowSize: WINDOW_BYTES };
    const session = connect(this.#origin, { createConnection: () => socket, settings });
    this.#session = session;
    await new Promise((resolve, reject) => {
      const fail = (error?: Error): void =>
        reject(error instanceof RequestFailure ? error : new RequestFailure(NOT_HTTP2));
      session.once('remoteSettings', resolve).on('error', fail).once('close', fail);
    });
    session.setLocalWindowSize(WINDOW_BYTES);
    return session;
  }

  #send(session: ClientHttp2Session, request: Request, handler: ExchangeHandler): void {
    const fields = outgoing(request);
    const abort = (error: Error): void => {
      if (handler.isOver) return;
      handler.onError(error);
      stream.close(constants.NGHTTP2_CANCEL);
    };
    const arrived = (pass: () => void): void => {
      this.#wire.arrivedAt = performance.now();
      try {
        if (!handler.isOver) pass();
      } catch (error) {
        abort(error as Error);
      }
    };
    handler.onConnect(abort);
    const stream = session.request(fields, { endStream: !request.body });
    let hasEnded = false;
    let lingering: NodeJS.Timeout | undefined;
    if (request.body) stream.end(request.body, () => hasEnded || handler.onRequestSent());
    handler.onRequestSent();
    onEndOfStream(stream, () =>
      arrived(() => {
        hasEnded = true;
      }),
    );
    stream.on('response', (headers) =>
      arrived(() => {
        handler.onResponseStarted();
        handler.onHeaders(Number(headers[':status']), namesAndValues(headers));
      }),
    );
    stream.on('data', (chunk: Buffer) => arrived(() => handler.onData(chunk)));
    // A server that answers before it has read the request may never take the rest, and the stream would stay open.
    stream.on('end', () => {
      if (!request.body || stream.destroyed) return;
      lingering = setTimeout(() => stream.destroy(), stream.closed ? 0 : LINGER_MS);
    });
    stream.on('error', abort);
    stream.on('close', () => {
      clearTimeout(lingering);
      if (handler.isOver) return;
      if (!hasEnded || handler.firstByteAt === 0) return abort(new RequestFailure(CUT_OFF));
      handler.onComplete();
      // Node counts what was never sent against the session's memory for good, and would refuse a later stream.
      if (request.body && handler.bytesSent < request.body.length) session.destroy();
    });
  }
}
