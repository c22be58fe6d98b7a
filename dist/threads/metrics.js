import {
  labelsIn,
  parseSeries
} from "../chunks/chunk-XDQLKUDJ.js";
import {
  MetricsPage,
  RequestFailure,
  SHARE_THE_COUNTS,
  countsIn,
  findSeparateCount,
  hasFallen
} from "../chunks/chunk-ZXJV3HM3.js";
import "../chunks/chunk-RN4VJIZ4.js";
import {
  suggest
} from "../chunks/chunk-OVGRLGN3.js";
import {
  secondsSince
} from "../chunks/chunk-4EL3SKE6.js";
import "../chunks/chunk-I7TIJFRU.js";
import "../chunks/chunk-COGMZJGP.js";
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
  /** For each page. In their sum, the others' rise can hide that one replica restarted. */
  #latestCounts = [];
  #hasFallen = false;
  constructor(selector) {
    this.selector = selector;
  }
  add(moment, pages) {
    const counts = pages.map((page) => countIn(totalOf(this.selector, page)));
    this.#hasFallen ||= counts.some((count, page) => hasFallen(this.#latestCounts[page] ?? count, count));
    this.#latestCounts = counts;
    const samples = pages.flat();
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
    if (this.#hasFallen)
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

// src/probes/metrics/sampler.ts
var FIRST_INTERVAL_MS = 250;
var MOST_TIMES = 120;
var MOST_SERIES = 40;
var MOST_SERIES_READ = 2e3;
function forTimeline(pages) {
  const shown = pages.flatMap(
    (samples) => samples.filter(({ type }) => type !== "histogram").slice(0, MOST_SERIES_READ)
  );
  const sums = /* @__PURE__ */ new Map();
  for (const { name, labels, type, value } of shown) {
    const earlier = sums.get(name + labels)?.value ?? 0;
    sums.set(name + labels, { type: type === "counter" ? type : "gauge", value: earlier + value });
  }
  return sums;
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
  #pages;
  #followed;
  #signal;
  #ended = new AbortController();
  #keptNames;
  #kept = [];
  #scrapes = [];
  #fault;
  #startedAt = 0;
  #sampling;
  constructor(settings, signal) {
    this.#pages = settings.pages.map((source) => new MetricsPage(source));
    this.#followed = new Map(
      settings.named.map((text) => [text, new FollowedSeries(parseSeries(text))])
    );
    this.#keptNames = settings.kept ?? [];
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
      kept: this.#kept,
      fault: this.#fault
    };
  }
  /** Gives a counter that the server's workers do not share, if that many readings at once show one. */
  async findSeparateCount(readings) {
    const perRequest = [...this.#followed.values()].flatMap(
      ({ selector }) => selector.isPerRequest ? selector.name : []
    );
    const found = this.#pages.map(
      (page) => findSeparateCount(async () => {
        const all = await Promise.all(Array.from({ length: readings }, () => this.#read(page, this.#signal)));
        return all.flatMap((samples) => samples ? countsIn(samples, perRequest) : []);
      })
    );
    return (await Promise.all(found)).find((counter) => counter !== void 0);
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
    const askedAt = Date.now();
    const pages = await Promise.all(this.#pages.map((page) => this.#read(page, signal)));
    if (!pages.every((samples) => samples !== void 0)) return;
    for (const series of this.#followed.values()) series.add(moment, pages);
    if (this.#keptNames.length > 0)
      this.#kept.push({
        askedAt,
        cameAt: Date.now(),
        samples: pages.flat().filter(({ name }) => this.#keptNames.includes(name))
      });
    this.#scrapes.push({ time: Number(time.toFixed(3)), samples: forTimeline(pages) });
  }
  /** Nothing after a failure or an abort. */
  async #read(page, signal) {
    try {
      return await page.read(AbortSignal.any([signal]));
    } catch (error) {
      const place = this.#pages.length > 1 ? `at ${page.name}, ` : "";
      if (error instanceof RequestFailure) this.#fault ??= place + error.message;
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
