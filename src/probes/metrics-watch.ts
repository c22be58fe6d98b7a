import { clipped } from '../model/format.ts';
import { caution, info } from '../model/note.ts';
import type { Recording } from '../recording/recording.ts';
import type { Target } from '../subject/target.ts';
import { RemoteSampler } from './metrics/remote-sampler.ts';
import type { Sampled, SamplerSettings } from './metrics/sampler.ts';
import { SHARE_THE_COUNTS } from './metrics/separate-counts.ts';
import { sourcesOf } from './metrics/sources.ts';

const LONGEST_NAME = 200;
const FEWEST_READINGS_TO_COMPARE = 8;

/** Samples the server's Prometheus metrics beside a measurement. Without an address it does nothing. */
export class MetricsWatch {
  readonly #settings: SamplerSettings | undefined;
  readonly #target: Target;
  #hasComparedWorkers = false;
  /** A counter that each of the server's workers keeps for itself. */
  #separateCount: string | undefined;

  /** `headers` go only to the server itself. */
  constructor(templates: string[] | undefined, target: Target, headers: Record<string, string> = {}) {
    this.#target = target;
    if (templates === undefined) return;
    this.#settings = { pages: sourcesOf(templates, target, headers), named: Object.keys(target.serverSeries ?? {}) };
  }

  /**
   * Gives the recording a timeline, and the series that are judged. A failed sample gives a note, and never fails the
   * benchmark. `sendOneMore` sends a request that is not measured.
   */
  async during<Result>(
    recording: Recording,
    work: () => Promise<Result>,
    sendOneMore?: () => Promise<void>,
  ): Promise<Result> {
    if (!this.#settings) return work();
    const sampler = new RemoteSampler(this.#settings, this.#target.signal);
    try {
      await sampler.call('start');
      const result = await work();
      // A scenario also numbers the passes that failed.
      const sampled = await sampler.call('finish', recording.readings.get('latency')?.samples.length ?? 0);
      if (sampled.timeline) await this.#compareWorkers(sampler, sampled.values.size > 0 ? sendOneMore : undefined);
      if (this.#separateCount === undefined) this.#record(recording, sampled);
      else this.#refuse(recording, this.#separateCount, [...sampled.values.keys()]);
      return result;
    } finally {
      sampler.close();
    }
  }

  /** Once for a launch, unless the only page is that of a single process. */
  async #compareWorkers(sampler: RemoteSampler, sendOneMore?: () => Promise<void>): Promise<void> {
    if (this.#hasComparedWorkers) return;
    this.#hasComparedWorkers = true;
    const processes = this.#target.serverProcesses?.().length ?? 0;
    if (processes === 1 && this.#settings?.pages.length === 1) return;
    // Workers that had equal shares of the load have equal counts, until one of them gets another request.
    await sendOneMore?.();
    this.#separateCount = await sampler.call('findSeparateCount', Math.max(processes, FEWEST_READINGS_TO_COMPARE));
  }

  #record(recording: Recording, { values, timeline, fault }: Sampled): void {
    const series = recording.open(this.#target.serverSeries ?? {});
    const reasons: string[] = [];
    for (const [text, found] of values) {
      if (typeof found === 'string') reasons.push(`\`${text}\` was not measured: ${found}`);
      else for (const value of found) series[text]?.push(value);
    }
    if (reasons.length > 0) recording.notes.push(caution('series-not-measured', reasons.join(' ')));
    if (timeline) {
      const shown = timeline.series.map((each) => ({ ...each, name: this.#shown(each.name) }));
      recording.details = { ...recording.details, timeline: { ...timeline, series: shown } };
    }
    if (fault) {
      const extent = timeline ? 'Some samples of "server.metrics" are missing' : '"server.metrics" could not be read';
      recording.notes.push(info('server-metrics-unread', `${extent}: ${fault}.`));
    }
  }

  #refuse(recording: Recording, counter: string, named: string[]): void {
    const cause = `the server's worker processes each count for themselves, so a reading of \`${this.#shown(counter)}\` depends on which one answers. ${SHARE_THE_COUNTS}`;
    const subject = `${named.map((text) => `\`${text}\``).join(', ')} ${named.length === 1 ? 'was' : 'were'}`;
    recording.notes.push(
      named.length > 0
        ? caution('series-not-measured', `${subject} not measured: ${cause}`)
        : info('server-metrics-unread', `"server.metrics" is left out: ${cause}`),
    );
  }

  #shown(name: string): string {
    return clipped(this.#target.secrets.scrub(name), LONGEST_NAME);
  }
}
