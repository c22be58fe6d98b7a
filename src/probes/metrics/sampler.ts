import { setTimeout as sleep } from 'node:timers/promises';
import { parseSeries, type SeriesSelector } from '../../model/series-selector.ts';
import type { Timeline } from '../../model/timeline.ts';
import { secondsSince } from '../../system/clock.ts';
import { RequestFailure } from '../../system/http/request-failure.ts';
import type { PrometheusSample } from '../prometheus.ts';
import { FollowedSeries, type Moment } from './followed-series.ts';
import { MetricsPage, type PageSource } from './page.ts';
import { countsIn, findSeparateCount } from './separate-counts.ts';

const FIRST_INTERVAL_MS = 250;
const MOST_TIMES = 120;
const MOST_SERIES = 40;
const MOST_SERIES_READ = 2000;

export interface SamplerSettings {
  pages: PageSource[];
  /** The series that gates and limits name, as they are written there. */
  named: string[];
  /** The names whose samples are wanted as they were read. */
  kept?: string[];
}

export interface Kept {
  /** When it was asked for and when it had come, in milliseconds since 1970. Threads share no other clock. */
  askedAt: number;
  cameAt: number;
  samples: PrometheusSample[];
}

export interface Sampled {
  /** For each named series, its values or the reason why it has none. */
  values: Map<string, number[] | string>;
  /** Absent when no reading succeeded. Its names may hold secrets. */
  timeline?: Timeline;
  kept: Kept[];
  /** Why the first reading that failed did so. */
  fault?: string;
}

interface Scrape {
  time: number;
  samples: Map<string, { type: 'counter' | 'gauge'; value: number }>;
}

function forTimeline(pages: PrometheusSample[][]): Scrape['samples'] {
  const shown = pages.flatMap((samples) =>
    samples.filter(({ type }) => type !== 'histogram').slice(0, MOST_SERIES_READ),
  );
  const sums: Scrape['samples'] = new Map();
  for (const { name, labels, type, value } of shown) {
    const earlier = sums.get(name + labels)?.value ?? 0;
    sums.set(name + labels, { type: type === 'counter' ? type : 'gauge', value: earlier + value });
  }
  return sums;
}

/** Where there are too many series, those that moved come first. */
function timelineOf(scrapes: Scrape[]): Timeline {
  const known = new Map(scrapes.flatMap(({ samples }) => [...samples]));
  const series = [...known].map(([name, { type }]) => ({
    name,
    type,
    values: scrapes.map(({ samples }) => samples.get(name)?.value ?? null),
  }));
  const moved = ({ values }: Timeline['series'][number]): number => Number(new Set(values).size > 1);
  return {
    times: scrapes.map(({ time }) => time),
    series: series.sort((a, b) => moved(b) - moved(a)).slice(0, MOST_SERIES),
  };
}

/** Reads a server's metrics through one measurement. */
export class Sampler {
  readonly #pages: MetricsPage[];
  readonly #followed: Map<string, FollowedSeries>;
  readonly #signal: AbortSignal;
  readonly #ended = new AbortController();
  readonly #keptNames: string[];
  readonly #kept: Kept[] = [];
  #scrapes: Scrape[] = [];
  #fault: string | undefined;
  #startedAt = 0;
  #sampling: Promise<void> | undefined;

  constructor(settings: SamplerSettings, signal: AbortSignal) {
    this.#pages = settings.pages.map((source) => new MetricsPage(source));
    this.#followed = new Map(
      settings.named.map((text) => [text, new FollowedSeries(parseSeries(text) as SeriesSelector)]),
    );
    this.#keptNames = settings.kept ?? [];
    this.#signal = signal;
  }

  /** Returns after the first reading, and goes on reading. */
  async start(): Promise<void> {
    await this.#scrape('before', 0, this.#signal);
    this.#startedAt = performance.now();
    this.#sampling = this.#keepSampling(AbortSignal.any([this.#signal, this.#ended.signal]));
  }

  /** Takes the last reading. `requests` is the number that passed. */
  async finish(requests: number): Promise<Sampled> {
    this.#ended.abort();
    await this.#sampling;
    await this.#scrape('after', secondsSince(this.#startedAt), this.#signal);
    return {
      values: new Map([...this.#followed].map(([text, series]) => [text, series.values(requests)])),
      timeline: this.#scrapes.length > 0 ? timelineOf(this.#scrapes) : undefined,
      kept: this.#kept,
      fault: this.#fault,
    };
  }

  /** Gives a counter that the server's workers do not share, if that many readings at once show one. */
  async findSeparateCount(readings: number): Promise<string | undefined> {
    const perRequest = [...this.#followed.values()].flatMap(({ selector }) =>
      selector.isPerRequest ? selector.name : [],
    );
    const found = this.#pages.map((page) =>
      findSeparateCount(async () => {
        const all = await Promise.all(Array.from({ length: readings }, () => this.#read(page, this.#signal)));
        return all.flatMap((samples) => (samples ? countsIn(samples, perRequest) : []));
      }),
    );
    return (await Promise.all(found)).find((counter) => counter !== undefined);
  }

  async #keepSampling(signal: AbortSignal): Promise<void> {
    for (let interval = FIRST_INTERVAL_MS; await sleep(interval, true, { signal }).catch(() => false); ) {
      await this.#scrape('during', secondsSince(this.#startedAt), signal);
      if (this.#scrapes.length < MOST_TIMES) continue;
      this.#scrapes = this.#scrapes.filter((_, index) => index % 2 === 0);
      interval *= 2;
    }
  }

  async #scrape(moment: Moment, time: number, signal: AbortSignal): Promise<void> {
    const askedAt = Date.now();
    const pages = await Promise.all(this.#pages.map((page) => this.#read(page, signal)));
    // A sum that lacks a replica would pass for less work.
    if (!pages.every((samples) => samples !== undefined)) return;
    for (const series of this.#followed.values()) series.add(moment, pages);
    if (this.#keptNames.length > 0)
      this.#kept.push({
        askedAt,
        cameAt: Date.now(),
        samples: pages.flat().filter(({ name }) => this.#keptNames.includes(name)),
      });
    this.#scrapes.push({ time: Number(time.toFixed(3)), samples: forTimeline(pages) });
  }

  /** Nothing after a failure or an abort. */
  async #read(page: MetricsPage, signal: AbortSignal): Promise<PrometheusSample[] | undefined> {
    try {
      // Each reading has a signal of its own to listen to.
      return await page.read(AbortSignal.any([signal]));
    } catch (error) {
      const place = this.#pages.length > 1 ? `at ${page.name}, ` : '';
      if (error instanceof RequestFailure) this.#fault ??= place + error.message;
      else if (!signal.aborted) throw error;
      return undefined;
    }
  }
}
