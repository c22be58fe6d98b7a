import {
  require_client,
  require_connect
} from "./chunk-RN4VJIZ4.js";
import {
  secondsSince
} from "./chunk-4EL3SKE6.js";
import {
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  formatSpan,
  formatValue
} from "./chunk-COGMZJGP.js";
import {
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// src/system/http/request-failure.ts
var RequestFailure = class extends Error {
};
var RequestTimeout = class extends RequestFailure {
  constructor(seconds) {
    super(`it timed out after ${formatSpan(seconds)}. Raise "timeout" if it needs longer`);
  }
};
var ClientFailure = class extends RequestFailure {
};
var CUT_OFF = "the server closed the connection before the response ended";
var UNTRUSTED = `the server's certificate is not trusted. Name its authority in "ca-file", or set "insecure: true"`;
var NETWORK_CAUSES = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the server reset the connection",
  UND_ERR_SOCKET: CUT_OFF,
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: CUT_OFF,
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED,
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNTRUSTED,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNTRUSTED
};
var CLIENT_CAUSES = {
  EADDRNOTAVAIL: "this machine has no free local port or address for another connection",
  EMFILE: 'this process has too many open files. Lower "concurrency", or raise "ulimit -n"'
};
function asFailure(error) {
  if (error instanceof RequestFailure) return error;
  const { code = "" } = error;
  const ownCause = CLIENT_CAUSES[code];
  return ownCause ? new ClientFailure(ownCause) : new RequestFailure(NETWORK_CAUSES[code] ?? messageOf(error));
}

// src/probes/metrics/separate-counts.ts
var SHARE_THE_COUNTS = "Run one worker, or publish the sum of all, as with prom-client's AggregatorRegistry or Python's multiprocess mode.";
var ROUNDING = 1e-12;
function hasFallen(earlier, later) {
  return earlier - later > ROUNDING * Math.abs(earlier);
}
function countsIn(samples, perRequest) {
  const counts = /* @__PURE__ */ new Map();
  for (const { name, type, value } of samples) {
    const isUntypedCounter = type === "untyped" && perRequest.includes(name);
    if (type === "counter" || isUntypedCounter || type === "histogram" && name.endsWith("_count"))
      counts.set(name, (counts.get(name) ?? 0) + value);
  }
  return counts;
}
function fallenBetween(earlier, later) {
  const names = new Set(earlier.flatMap((counts) => [...counts.keys()]));
  const valuesOf = (name, readings) => readings.map((counts) => counts.get(name) ?? 0);
  return [...names].find((name) => hasFallen(Math.max(...valuesOf(name, earlier)), Math.min(...valuesOf(name, later))));
}
async function findSeparateCount(readMany) {
  const first = await readMany();
  return fallenBetween(first, first) && fallenBetween(first, await readMany());
}

// src/system/http/connection.ts
var import_client = __toESM(require_client(), 1);

// src/system/http/exchange.ts
function closesUnannounced(headers) {
  const lines = headers.join("\n");
  return /^content-type\ntext\/event-stream/im.test(lines) && /^keep-alive\n.*max=/im.test(lines);
}
var ExchangeHandler = class {
  startedAt = 0;
  sentAt = 0;
  firstByteAt = 0;
  endedAt = 0;
  bytesSent = 0;
  bytesReceived = 0;
  isOver = false;
  /** Present once the request has a socket. */
  abort;
  #wire;
  #reader;
  #resolve;
  #reject;
  constructor(wire, reader, resolve, reject) {
    this.#wire = wire;
    this.#reader = reader;
    this.#resolve = resolve;
    this.#reject = reject;
  }
  onConnect(abort) {
    this.abort = abort;
    this.bytesSent = -(this.#wire.socket?.bytesWritten ?? 0);
    this.bytesReceived = -(this.#wire.socket?.bytesRead ?? 0);
    this.startedAt = performance.now();
  }
  onRequestSent() {
    this.sentAt = performance.now();
    if (!this.#wire.socket?.writableNeedDrain) return;
    this.#wire.socket.once("drain", () => {
      this.sentAt = performance.now();
    });
  }
  onResponseStarted() {
    this.firstByteAt ||= this.#wire.arrivedAt;
  }
  onHeaders(status, headers) {
    if (status < 200) return true;
    if (status < 300) this.#wire.closesUnannounced ??= closesUnannounced(headers);
    this.#reader.onStatus(status, headers);
    return true;
  }
  onData(chunk) {
    this.#reader.onData(chunk, this.#wire.arrivedAt);
    return true;
  }
  onComplete() {
    const { socket, arrivedAt } = this.#wire;
    this.isOver = true;
    this.endedAt = arrivedAt;
    this.bytesSent += socket?.bytesWritten ?? 0;
    this.bytesReceived += socket?.bytesRead ?? 0;
    if (this.#wire.closesUnannounced) socket?.destroy();
    this.#resolve(this);
  }
  /** A request that has had no answer yet may still be waiting for the next socket. */
  onReset(error) {
    if (this.firstByteAt > 0 && !this.isOver) this.onError(error);
  }
  onError(error) {
    this.isOver = true;
    this.#reject(asFailure(error));
  }
};

// src/system/http/http2-client.ts
import {
  connect,
  constants
} from "node:http2";
var WINDOW_BYTES = 2 ** 24;
var LINGER_MS = 250;
var NOT_HTTP2 = 'the server does not speak HTTP/2. Turn it on there, or remove "http2"';
function outgoing({ path, method, headers, body }) {
  const fields = { ":path": path, ":method": method };
  for (let at = 0; at < headers.length; at += 2)
    fields[headers[at] === "host" ? ":authority" : headers[at]] = headers[at + 1];
  if (body) fields["content-length"] = body.length;
  return fields;
}
function namesAndValues(headers) {
  return Object.entries(headers).flatMap(
    ([name, values = []]) => [values].flat().flatMap((value) => [Buffer.from(name), Buffer.from(String(value), "latin1")])
  );
}
function onEndOfStream(stream, listener) {
  const push = stream.push.bind(stream);
  stream.push = (chunk) => {
    if (chunk === null && !stream.closed) listener();
    return push(chunk);
  };
}
var Http2Client = class {
  #origin;
  #wire;
  #openSocket;
  #session;
  #isDestroyed = false;
  constructor(origin, wire, openSocket) {
    this.#origin = origin;
    this.#wire = wire;
    this.#openSocket = openSocket;
  }
  dispatch(request, handler) {
    this.#usableSession().then((session) => this.#send(session, request, handler)).catch((error) => handler.onError(error));
  }
  async destroy() {
    this.#isDestroyed = true;
    this.#session?.destroy();
  }
  /** A server that has said GOAWAY takes no more streams, so the next request gets a new connection. */
  async #usableSession() {
    if (this.#isDestroyed) throw new RequestFailure("the connection was closed");
    if (this.#session && !this.#session.closed && !this.#session.destroyed) return this.#session;
    const socket = await this.#openSocket();
    if (socket.encrypted && socket.alpnProtocol !== "h2") {
      socket.destroy();
      throw new RequestFailure(NOT_HTTP2);
    }
    const settings = { enablePush: false, initialWindowSize: WINDOW_BYTES };
    const session = connect(this.#origin, { createConnection: () => socket, settings });
    this.#session = session;
    await new Promise((resolve, reject) => {
      const fail = (error) => reject(error instanceof RequestFailure ? error : new RequestFailure(NOT_HTTP2));
      session.once("remoteSettings", resolve).on("error", fail).once("close", fail);
    });
    session.setLocalWindowSize(WINDOW_BYTES);
    return session;
  }
  #send(session, request, handler) {
    const fields = outgoing(request);
    const abort = (error) => {
      if (handler.isOver) return;
      handler.onError(error);
      stream.close(constants.NGHTTP2_CANCEL);
    };
    const arrived = (pass) => {
      this.#wire.arrivedAt = performance.now();
      try {
        if (!handler.isOver) pass();
      } catch (error) {
        abort(error);
      }
    };
    handler.onConnect(abort);
    const stream = session.request(fields, { endStream: !request.body });
    let hasEnded = false;
    let lingering;
    if (request.body) stream.end(request.body, () => hasEnded || handler.onRequestSent());
    handler.onRequestSent();
    onEndOfStream(
      stream,
      () => arrived(() => {
        hasEnded = true;
      })
    );
    stream.on(
      "response",
      (headers) => arrived(() => {
        handler.onResponseStarted();
        handler.onHeaders(Number(headers[":status"]), namesAndValues(headers));
      })
    );
    stream.on("data", (chunk) => arrived(() => handler.onData(chunk)));
    stream.on("end", () => {
      if (!request.body || stream.destroyed) return;
      lingering = setTimeout(() => stream.destroy(), stream.closed ? 0 : LINGER_MS);
    });
    stream.on("error", abort);
    stream.on("close", () => {
      clearTimeout(lingering);
      if (handler.isOver) return;
      if (!hasEnded || handler.firstByteAt === 0) return abort(new RequestFailure(CUT_OFF));
      handler.onComplete();
      if (request.body && handler.bytesSent < request.body.length) session.destroy();
    });
  }
};

// src/system/http/transport.ts
var import_connect = __toESM(require_connect(), 1);
import { createSecureContext } from "node:tls";
function createTransport(options = {}) {
  const { http2 = false, ca, insecure } = options;
  const connect2 = (0, import_connect.default)({
    timeout: 0,
    allowH2: http2,
    ...ca !== void 0 && { secureContext: createSecureContext({ ca }) },
    ...insecure && { rejectUnauthorized: false }
  });
  return { options, connect: connect2 };
}
var DEFAULT_TRANSPORT = createTransport();

// src/system/http/connection.ts
function withAccept(headers) {
  for (let at = 0; at < headers.length; at += 2) if (headers[at] === "accept") return headers;
  return [...headers, "accept", "*/*"];
}
var Connection = class {
  #client;
  #transport;
  #origin;
  #timeout;
  #wire = { arrivedAt: 0 };
  #connectSeconds;
  /** Connected by `open`, and not yet handed to undici. */
  #opened;
  #latest;
  /** One serves every request, since a timer each would slow a fast loop. */
  #timer;
  constructor(origin, timeout, transport = DEFAULT_TRANSPORT) {
    this.#origin = origin;
    this.#timeout = timeout;
    this.#transport = transport;
    if (transport.options.http2) {
      this.#client = new Http2Client(origin, this.#wire, () => this.#takeSocket());
      return;
    }
    this.#client = new import_client.default(origin, {
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: (options, done) => {
        const opened = this.#opened;
        this.#opened = void 0;
        const handOver = (...result) => {
          done(...result);
          result[1]?.prependListener("readable", () => {
            this.#wire.arrivedAt = performance.now();
          });
          result[1]?.prependListener("error", (error) => {
            if (error.code === "ECONNRESET" && result[1] === this.#wire.socket) this.#latest?.onReset(error);
          });
        };
        if (opened?.writable) queueMicrotask(() => handOver(null, opened));
        else this.#connect(options, handOver);
      }
    });
  }
  /** When the latest request was written, even if it then failed. */
  get startedAt() {
    return this.#latest?.startedAt ?? 0;
  }
  /** Connects now, rather than with the first request. Rejects with a `RequestFailure`. */
  open() {
    const { host, hostname, protocol, port } = new URL(this.#origin);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(
        () => this.#wire.socket?.destroy(new RequestTimeout(this.#timeout)),
        this.#timeout * 1e3
      );
      const fail = (error) => {
        clearTimeout(timer);
        reject(asFailure(error));
      };
      this.#connect({ host, hostname: hostname.replace(/^\[|\]$/g, ""), protocol, port }, (error, socket) => {
        if (error) return fail(error);
        clearTimeout(timer);
        this.#opened = socket;
        resolve();
      });
      this.#wire.socket?.once("close", () => fail(new Error("the connection was closed")));
    });
  }
  /** Fails the request in flight. The connection can carry another. */
  cancel(failure) {
    if (this.#latest?.abort) this.#latest.abort(failure);
    else this.#wire.socket?.destroy(failure);
  }
  /** How long the current socket took to connect. Each socket gives it once. */
  takeConnectSeconds() {
    const seconds = this.#connectSeconds;
    this.#connectSeconds = void 0;
    return seconds;
  }
  /** Rejects with a `RequestFailure`. */
  exchange({ path, method, headers, body }, reader) {
    return new Promise((resolve, reject) => {
      this.#latest = new ExchangeHandler(this.#wire, reader, resolve, reject);
      this.#timer = this.#timer?.refresh() ?? setTimeout(() => this.#timeOut(), this.#timeout * 1e3).unref();
      this.#client.dispatch(
        { path, method, headers: withAccept(headers), body, reset: false },
        this.#latest
      );
    });
  }
  /** Fails the request in flight, if there is one. */
  async close() {
    clearTimeout(this.#timer);
    const closed = this.#client.destroy();
    this.#wire.socket?.destroy();
    await closed;
  }
  async #takeSocket() {
    if (!this.#opened?.writable) await this.open();
    const socket = this.#opened;
    this.#opened = void 0;
    return socket;
  }
  #timeOut() {
    if (!this.#latest?.isOver) this.cancel(new RequestTimeout(this.#timeout));
  }
  #connect(options, done) {
    const startedAt = performance.now();
    this.#wire.socket = this.#transport.connect(options, (...result) => {
      if (!result[0]) this.#connectSeconds = secondsSince(startedAt);
      done(...result);
    });
  }
};

// src/system/http/response-headers.ts
function headerValues(headers, name) {
  const values = [];
  for (let at = 0; at < headers.length; at += 2) {
    const field = headers[at];
    if (field.length === name.length && field.toString("latin1").toLowerCase() === name)
      values.push(headers[at + 1].toString("latin1"));
  }
  return values;
}

// src/system/http/query.ts
var MOST_REPLY_BYTES = 2e8;
var IDLE_MS = 20;
var REDIRECTS = [301, 302, 303, 307, 308];
var MOST_REDIRECTS = 10;
function jsonRequest({ path, headers }, json) {
  if (json === void 0) return { path, method: "GET", headers: Object.entries(headers).flat() };
  return {
    path,
    method: "POST",
    headers: Object.entries({ "content-type": "application/json", ...headers }).flat(),
    body: Buffer.from(JSON.stringify(json))
  };
}
function redirected({ origin, path, headers }, location) {
  const url = URL.canParse(location, origin + path) ? new URL(location, origin + path) : void 0;
  if (!url || !/^https?:$/.test(url.protocol)) throw new RequestFailure("it was redirected to no HTTP address");
  const kept = Object.entries(headers).filter(([name]) => url.origin === origin || name === "accept");
  return { origin: url.origin, path: url.pathname + url.search, headers: Object.fromEntries(kept) };
}
var Querier = class _Querier {
  #origin;
  #timeout;
  #transport;
  #connection;
  #idle;
  constructor(origin, timeout, transport) {
    this.#transport = transport;
    this.#origin = origin;
    this.#timeout = timeout;
  }
  /** Rejects with a `RequestFailure`, or with the signal's reason. */
  async ask(request, signal) {
    const chunks = [];
    let size = 0;
    let status = 0;
    let location;
    const reader = {
      onStatus(received, headers) {
        status = received;
        [location] = headerValues(headers, "location");
      },
      onData(chunk) {
        size += chunk.length;
        if (size > MOST_REPLY_BYTES)
          throw new RequestFailure(`its reply is over ${formatValue(MOST_REPLY_BYTES, "B")}`);
        chunks.push(chunk);
      }
    };
    await this.use(signal, (connection) => connection.exchange(request, reader));
    if (status !== 200) this.#disconnect();
    return { status, body: Buffer.concat(chunks), location };
  }
  /** Another origin gets none of the headers but `Accept`, and none of this one's settings for TLS. */
  async getFollowingRedirects(start, signal) {
    let address = start;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const querier = address.origin === this.#origin ? this : new _Querier(address.origin, this.#timeout);
      const reply = await querier.ask(jsonRequest(address), signal);
      if (!REDIRECTS.includes(reply.status) || reply.location === void 0) return reply;
      address = redirected(address, reply.location);
    }
    throw new RequestFailure(`it was redirected more than ${MOST_REDIRECTS} times`);
  }
  /** An abort ends `work`, which then rejects with the signal's reason. */
  async use(signal, work) {
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    this.#connection ??= new Connection(this.#origin, this.#timeout, this.#transport);
    signal.addEventListener("abort", this.#disconnect);
    try {
      return await work(this.#connection);
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      signal.removeEventListener("abort", this.#disconnect);
      this.#idle = setTimeout(this.#disconnect, IDLE_MS);
    }
  }
  #disconnect = () => {
    void this.#connection?.close();
    this.#connection = void 0;
  };
};

// src/probes/prometheus.ts
var OF_HISTOGRAM = { "": "left out", _bucket: "left out", _sum: "histogram", _count: "histogram" };
var FAMILIES = /* @__PURE__ */ new Map([
  ["counter", { "": "counter", _total: "counter" }],
  ["gauge", { "": "gauge" }],
  ["stateset", { "": "gauge" }],
  ["info", { "": "gauge", _info: "gauge" }],
  ["histogram", OF_HISTOGRAM],
  ["summary", OF_HISTOGRAM],
  ["gaugehistogram", { _bucket: "left out", _gsum: "gauge", _gcount: "gauge" }]
]);
var DECLARATION = /^[ \t]*#[ \t]*TYPE[ \t]+(\S+)[ \t]+(\w+)/gm;
var SAMPLE = /^[ \t]*([A-Za-z_:][\w:]*)(?:[ \t]*(\{(?:[^"}\n]|"(?:[^"\\\n]|\\.)*")*\})[ \t]*|[ \t]+)(\S+)/gm;
var YEAR_2001 = 1e9;
function sampleTypesIn(text) {
  const types = /* @__PURE__ */ new Map();
  for (const [, name = "", declared = ""] of text.matchAll(DECLARATION)) {
    for (const [ending, type] of Object.entries(FAMILIES.get(declared) ?? {})) {
      if (ending === "" || !types.has(name + ending)) types.set(name + ending, type);
    }
  }
  return types;
}
function isCreationTime(name, value, types) {
  if (!name.endsWith("_created") || value < YEAR_2001 || types.get(name) === "counter") return false;
  return ["_total", "_count"].some((ending) => types.has(name.replace(/_created$/, ending)));
}
function readPrometheus(page) {
  const text = page.trimStart();
  const types = sampleTypesIn(text);
  const samples = [];
  for (const [, name = "", labels = "", number] of text.matchAll(SAMPLE)) {
    const [type, value] = [types.get(name) ?? "untyped", Number(number)];
    if (type !== "left out" && Number.isFinite(value) && !isCreationTime(name, value, types))
      samples.push({ name, labels, type, value });
  }
  return samples;
}

// src/probes/metrics/page.ts
var TIMEOUT_SECONDS = 5;
var ACCEPT = "text/plain;version=0.0.4,*/*;q=0.1";
var MetricsPage = class {
  /** Without credentials or a query. */
  name;
  #address;
  #transport;
  constructor({ address, transport }) {
    this.name = address.origin + address.path.replace(/\?.*/s, "");
    this.#address = { ...address, headers: { ...address.headers, accept: ACCEPT } };
    this.#transport = createTransport(transport);
  }
  /** Uses a new connection each time. Rejects with a `RequestFailure`, or with the signal's reason. */
  async read(signal) {
    const querier = new Querier(this.#address.origin, TIMEOUT_SECONDS, this.#transport);
    const { status, body } = await querier.getFollowingRedirects(this.#address, signal);
    if (status !== 200)
      throw new RequestFailure(
        `it answered with status ${status}. Check the path, and that the server was started with its metrics on`
      );
    const samples = readPrometheus(body.toString());
    if (samples.length === 0) throw new RequestFailure("it holds no counter or gauge in Prometheus's text format");
    return samples;
  }
};

export {
  RequestFailure,
  RequestTimeout,
  ClientFailure,
  createTransport,
  DEFAULT_TRANSPORT,
  Connection,
  headerValues,
  jsonRequest,
  Querier,
  SHARE_THE_COUNTS,
  hasFallen,
  countsIn,
  findSeparateCount,
  readPrometheus,
  MetricsPage
};
