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

export interface SamplerSettings extends PageSource {
  /** The series that gates and limits name, as they are written there. */
  named: string[];
}

export interface Sampled {
  /** For each named series, its values or the reason why it has none. */
  values: Map<string, number[] | string>;
  /** Absent when no reading succeeded. Its names may hold secrets. */
  timeline?: Timeline;
  /** Why the first reading that failed did so. */
  fault?: string;
}

interface Scrape {
  time: number;
  samples: Map<string, { type: 'counter' | 'gauge'; value: number }>;
}

function forTimeline(samples: PrometheusSample[]): Scrape['samples'] {
  const shown = samples.filter(({ type }) => type !== 'histogram').slice(0, MOST_SERIES_READ);
  return new Map(
    shown.map(({ name, labels, type, value }) => [name + labels, { type: type === 'counter' ? type : 'gauge', value }]),
  );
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
  readonly #page: MetricsPage;
  readonly #followed: Map<string, FollowedSeries>;
  readonly #signal: AbortSignal;
  readonly #ended = new AbortController();
  #scrapes: Scrape[] = [];
  #fault: string | undefined;
  #startedAt = 0;
  #sampling: Promise<void> | undefined;

  constructor(settings: SamplerSettings, signal: AbortSignal) {
    this.#page = new MetricsPage(settings);
    this.#followed = new Map(
      settings.named.map((text) => [text, new FollowedSeries(parseSeries(text) as SeriesSelector)]),
    );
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
      fault: this.#fault,
    };
  }

  /** Gives a counter that the server's workers do not share, if that many readings at once show one. */
  findSeparateCount(readings: number): Promise<string | undefined> {
    const perRequest = [...this.#followed.values()].flatMap(({ selector }) =>
      selector.isPerRequest ? selector.name : [],
    );
    return findSeparateCount(async () => {
      // Each has a signal of its own to listen to.
      const pages = await Promise.all(
        Array.from({ length: readings }, () => this.#read(AbortSignal.any([this.#signal]))),
      );
      return pages.flatMap((samples) => (samples ? countsIn(samples, perRequest) : []));
    });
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
    const samples = await this.#read(signal);
    if (!samples) return;
    for (const series of this.#followed.values()) series.add(moment, samples);
    this.#scrapes.push({ time: Number(time.toFixed(3)), samples: forTimeline(samples) });
  }

  /** Nothing after a failure or an abort. */
  async #read(signal: AbortSignal): Promise<PrometheusSample[] | undefined> {
    try {
      return await this.#page.read(signal);
    } catch (error) {
      if (error instanceof RequestFailure) this.#fault ??= error.message;
      else if (!signal.aborted) throw error;
      return undefined;
    }
  }
}
