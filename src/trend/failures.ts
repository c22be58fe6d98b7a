// The benchmarks whose newest result on a testbed is a failure.
import { underNewestNames } from '../model/former-names.ts';
import type { Run, Testbed } from '../model/run.ts';
import { familyOf } from '../model/testbed-family.ts';
import type { TrendFailure } from '../model/trend.ts';
import type { TrendSeries } from './collect.ts';
import type { SuiteLine } from './commit-line.ts';

export interface Failure {
  record: Omit<TrendFailure, 'series'>;
  testbed: Testbed;
}

/** What the runs read so far say of one family of testbeds. */
interface Newer {
  /** The newest place at which each benchmark, or each entry of the config, has a result. */
  answered: Map<string, { place: number; jobs: Set<string> }>;
  /** The newest place at which the whole suite ran. What it lacks was removed. */
  wholeAt: number;
}

export class Failures {
  readonly found: Failure[] = [];
  readonly #suite: SuiteLine;
  readonly #places: Map<string, number>;
  readonly #renamed = underNewestNames();
  readonly #families = new Map<string, Newer>();

  constructor(suite: SuiteLine) {
    this.#suite = suite;
    this.#places = new Map(suite.line.flatMap(({ runs }, place) => runs.map((id) => [id, place])));
  }

  /** Call it for each run, the newest first. A later commit on another CPU model of the same label supersedes a result. */
  see(run: Run): Run {
    const { suite, commit, testbed, benchmarks, partial, skipped, shard } = this.#renamed(run);
    const job = `${testbed.id} ${shard?.index}`;
    const place = this.#places.get(run.id) ?? 0;
    const newer: Newer = this.#families.get(familyOf(testbed)) ?? { answered: new Map(), wholeAt: -1 };
    this.#families.set(familyOf(testbed), newer);
    if (newer.wholeAt > place) return run;
    for (const { name: benchmark, state, error } of benchmarks) {
      const answer = newer.answered.get(benchmark);
      if (state === 'ok' || (answer && (answer.place > place || answer.jobs.has(job)))) continue;
      const { project, line } = this.#suite;
      const where = { project, suite: suite.normalize(), testbed: testbed.label ?? testbed.id };
      this.found.push({ record: { ...where, benchmark, commit, date: line[place]?.date ?? '', error }, testbed });
    }
    for (const name of benchmarks.flatMap(({ name, entry = name }) => [name, entry])) {
      const answer = newer.answered.get(name) ?? { place, jobs: new Set<string>() };
      newer.answered.set(name, answer);
      answer.jobs.add(job);
    }
    if (!partial && !skipped) newer.wholeAt = place;
    return run;
  }
}

/** A tool that fails as a whole gives one failure, under the name of its entry, for all of its results. */
export function holdsUp({ record, testbed }: Failure, series: TrendSeries): boolean {
  const { name, entry, chain, line, places } = series;
  return (
    (record.benchmark === name.benchmark || record.benchmark === entry) &&
    record.project === name.project &&
    record.suite === name.suite.normalize() &&
    (chain ? familyOf(testbed) === familyOf(series.testbed) : testbed.id === series.testbed.id) &&
    line.findLastIndex(({ commit, date }) => commit === record.commit && date === record.date) >= (places.at(-1) ?? 0)
  );
}
