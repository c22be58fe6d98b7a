import {
  labelsIn,
  parseSeries
} from "../chunks/chunk-XDQLKUDJ.js";
import {
  Querier,
  RequestFailure,
  SHARE_THE_COUNTS,
  countsIn,
  createTransport,
  findSeparateCount,
  hasFallen,
  readPrometheus,
  secondsSince
} from "../chunks/chunk-TB3M2XAJ.js";
import {
  suggest
} from "../chunks/chunk-OVGRLGN3.js";
import "../chunks/chunk-RN4VJIZ4.js";
import "../chunks/chunk-I7TIJFRU.js";
import "../chunks/chunk-WQ6AIQIT.js";
import "../chunks/chunk-SEWDMQ6Q.js";

// src/probes/metrics/thread.ts
import { parentPort } from "node:worker_threads";

// src/probes/metrics/sampler.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/probes/metrics/followed-series.ts
function totalOf({ name, labels, isPerRequest }, samples) {
  const matching = (wanted) => samples.filter((sample) => {
    const own = sample.name === wanted ? labelsIn(sample.labels) : void 0;
    return own && [...labels].every(([label, value]) => own.get(label) === value);
  });
  const sum = (some) => some.reduce((total, { value }) => total + value, 0);
  const plain = matching(name);
  if (plain[0]) {
    const isGauge = plain[0].type === "gauge" || plain[0].type === "untyped" && !isPerRequest;
    return { type: isGauge ? "gauge" : "counter", value: sum(plain), count: 0 };
  }
  const sums = matching(`${name}_sum`);
  return sums.length > 0 ? { type: "histogram", value: sum(sums), count: sum(matching(`${name}_count`)) } : void 0;
}
function countIn(total) {
  if (total?.type === "histogram") return total.count;
  return total?.type === "counter" ? total.value : 0;
}
var FollowedSeries = class {
  selector;
  /** A moment is missing where the server could not be read. */
  #totals = { before: [], during: [], after: [] };
  #names = [];
  constructor(selector) {
    this.selector = selector;
  }
  add(moment, samples) {
    this.#totals[moment].push(totalOf(this.selector, samples));
    if (moment === "after") this.#names = [...new Set(samples.map(({ name }) => name))];
  }
  /** Gives the reason where there are none. */
  values(requests) {
    const { name, isPerRequest } = this.selector;
    const { before, during, after } = this.#totals;
    const [end] = after;
    if (before.length === 0 || after.length === 0)
      return "the server's metrics could not be read before and after the requests.";
    const counts = [...before, ...during, ...after].map(countIn);
    if (counts.some((count, index) => hasFallen(counts[index - 1] ?? count, count)))
      return `it fell, so the server restarted or its worker processes each count for themselves. ${SHARE_THE_COUNTS}`;
    if (!end)
      return this.#names.includes(name) ? "no series of that name has these labels." : `the server has no such series. ${suggest(name, this.#names)}`;
    if (isPerRequest && end.type !== "counter") return `"/request" is for counters, and this is a ${end.type}.`;
    if (end.type === "gauge") {
      const values = during.flatMap((total) => total?.value ?? []);
      return values.length > 0 ? values : "the requests ended before the gauge was first read. Measure for longer.";
    }
    const [start = { value: 0, count: 0 }] = before;
    const [rise, observed] = [end.value - start.value, end.count - start.count];
    if (end.type === "histogram") return observed > 0 ? [rise / observed] : "it observed nothing during the requests.";
    if (!isPerRequest) return [rise];
    return requests > 0 ? [rise / requests] : "no request passed.";
  }
};

// src/probes/metrics/page.ts
var TIMEOUT_SECONDS = 5;
var ACCEPT = "text/plain;version=0.0.4,*/*;q=0.1";
var MetricsPage = class {
  #address;
  #transport;
  constructor({ address, transport }) {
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

// src/probes/metrics/sampler.ts
var FIRST_INTERVAL_MS = 250;
var MOST_TIMES = 120;
var MOST_SERIES = 40;
var MOST_SERIES_READ = 2e3;
function forTimeline(samples) {
  const shown = samples.filter(({ type }) => type !== "histogram").slice(0, MOST_SERIES_READ);
  return new Map(
    shown.map(({ name, labels, type, value }) => [name + labels, { type: type === "counter" ? type : "gauge", value }])
  );
}
function timelineOf(scrapes) {
  const known = new Map(scrapes.flatMap(({ samples }) => [...samples]));
  const series = [...known].map(([name, { type }]) => ({
    name,
    type,
    values: scrapes.map(({ samples }) => samples.get(name)?.value ?? null)
  }));
  const moved = ({ values }) => Number(new Set(values).size > 1);
  return {
    times: scrapes.map(({ time }) => time),
    series: series.sort((a, b) => moved(b) - moved(a)).slice(0, MOST_SERIES)
  };
}
var Sampler = class {
  #page;
  #followed;
  #signal;
  #ended = new AbortController();
  #scrapes = [];
  #fault;
  #startedAt = 0;
  #sampling;
  constructor(settings, signal) {
    this.#page = new MetricsPage(settings);
    this.#followed = new Map(
      settings.named.map((text) => [text, new FollowedSeries(parseSeries(text))])
    );
    this.#signal = signal;
  }
  /** Returns after the first reading, and goes on reading. */
  async start() {
    await this.#scrape("before", 0, this.#signal);
    this.#startedAt = performance.now();
    this.#sampling = this.#keepSampling(AbortSignal.any([this.#signal, this.#ended.signal]));
  }
  /** Takes the last reading. `requests` is the number that passed. */
  async finish(requests) {
    this.#ended.abort();
    await this.#sampling;
    await this.#scrape("after", secondsSince(this.#startedAt), this.#signal);
    return {
      values: new Map([...this.#followed].map(([text, series]) => [text, series.values(requests)])),
      timeline: this.#scrapes.length > 0 ? timelineOf(this.#scrapes) : void 0,
      fault: this.#fault
    };
  }
  /** Gives a counter that the server's workers do not share, if that many readings at once show one. */
  findSeparateCount(readings) {
    const perRequest = [...this.#followed.values()].flatMap(
      ({ selector }) => selector.isPerRequest ? selector.name : []
    );
    return findSeparateCount(async () => {
      const pages = await Promise.all(
        Array.from({ length: readings }, () => this.#read(AbortSignal.any([this.#signal])))
      );
      return pages.flatMap((samples) => samples ? countsIn(samples, perRequest) : []);
    });
  }
  async #keepSampling(signal) {
    for (let interval = FIRST_INTERVAL_MS; await sleep(interval, true, { signal }).catch(() => false); ) {
      await this.#scrape("during", secondsSince(this.#startedAt), signal);
      if (this.#scrapes.length < MOST_TIMES) continue;
      this.#scrapes = this.#scrapes.filter((_, index) => index % 2 === 0);
      interval *= 2;
    }
  }
  async #scrape(moment, time, signal) {
    const samples = await this.#read(signal);
    if (!samples) return;
    for (const series of this.#followed.values()) series.add(moment, samples);
    this.#scrapes.push({ time: Number(time.toFixed(3)), samples: forTimeline(samples) });
  }
  /** Nothing after a failure or an abort. */
  async #read(signal) {
    try {
      return await this.#page.read(signal);
    } catch (error) {
      if (error instanceof RequestFailure) this.#fault ??= error.message;
      else if (!signal.aborted) throw error;
      return void 0;
    }
  }
};

// src/probes/metrics/thread.ts
parentPort?.on("message", ({ settings, port }) => {
  const closed = new AbortController();
  const sampler = new Sampler(settings, closed.signal);
  port.once("close", () => closed.abort());
  port.on("message", async ({ method, argument }) => port.postMessage(await sampler[method](argument)));
});
