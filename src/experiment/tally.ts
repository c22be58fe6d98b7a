import { type BenchmarkConfig, policyFor } from '../config/config.ts';
import { resultPolicies } from '../config/result-policy.ts';
import { groupBy } from '../model/group-by.ts';
import { nameMatcher } from '../model/name-glob.ts';
import { stricterPolicy } from '../model/policy.ts';
import { type Benchmark, failedBenchmark, type Metric, MOST_SAMPLES_IN_RUN, type Policy } from '../model/run.ts';
import type { Secrets } from '../model/secrets.ts';
import type { Reading, Recording, RoundRecording } from '../recording/recording.ts';
import { joinSamples } from '../recording/samples.ts';
import { quantilesOfSorted, summariseInPlace, thinned } from '../stats/summary.ts';
import { kindOf } from '../workloads/kinds.ts';
import { combineSummaries, hasTails } from './combine-summaries.ts';
import { driftNotes } from './drift.ts';

function toMetric(readings: Reading[], keepSamples: boolean): Metric[] {
  const [first] = readings;
  const values = joinSamples(readings.map(({ samples }) => samples));
  if (!first || values.length === 0) return [];
  if (readings.length === 1 && first.reported) return [{ ...first.definition, summary: first.reported }];
  const samples = keepSamples ? thinned(values, MOST_SAMPLES_IN_RUN) : undefined;
  const reported = readings.flatMap(({ reported }) => reported ?? []);
  // The p95 of several runs' medians would be far below any run's own p95.
  const isSummarised = reported.length === readings.length && reported.every(hasTails);
  if (isSummarised) return [{ ...first.definition, summary: combineSummaries(reported), samples }];
  const summary = summariseInPlace(values);
  const quantiles = !keepSamples && first.definition.name === 'latency' ? quantilesOfSorted(values) : undefined;
  return [{ ...first.definition, summary, samples, quantiles }];
}

function policiesOf(config: BenchmarkConfig, results: Benchmark[]): (result: Benchmark) => Policy | undefined {
  if (!config.judgedBy)
    return kindOf(config).readsResults ? resultPolicies(config, results) : ({ name }) => policyFor(config, name);
  const [own, base] = config.judgedBy.map((each) => policiesOf(each, results));
  return (result) => stricterPolicy({ ...result, policy: own?.(result) }, base?.(result) ?? {});
}

/** Gathers one variant's recordings, and turns them into results. A benchmark that failed once has no numbers. */
export class Tally {
  readonly #configs: BenchmarkConfig[];
  readonly #secrets: Secrets;
  readonly #recordings = new Map<BenchmarkConfig, RoundRecording[]>();
  /** Which entry of the config each name belongs to. */
  readonly #owners = new Map<string, BenchmarkConfig>();
  readonly #errors = new Map<BenchmarkConfig, string>();

  constructor(configs: BenchmarkConfig[], secrets: Secrets) {
    this.#configs = configs;
    this.#secrets = secrets;
    for (const config of configs) {
      this.#recordings.set(config, []);
      this.#owners.set(config.name, config);
    }
  }

  add(config: BenchmarkConfig, round: number, recordings: Recording[]): void {
    if (this.errorOf(config) !== undefined) return;
    const clash = this.#claim(config, recordings);
    if (clash) this.fail(config, clash);
    else for (const recording of recordings) this.#recordings.get(config)?.push({ round, recording });
  }

  fail(config: BenchmarkConfig, error: string): void {
    if (!this.#errors.has(config)) this.#errors.set(config, this.#secrets.scrub(error));
    this.#recordings.set(config, []);
  }

  errorOf(config: BenchmarkConfig): string | undefined {
    return this.#errors.get(config);
  }

  /** The recordings of the benchmarks that passed. */
  recordings(): RoundRecording[] {
    const byName = groupBy([...this.#recordings.values()].flat(), ({ recording }) => recording.name);
    return [...byName.values()].filter((group) => group.every(({ recording }) => recording.error === undefined)).flat();
  }

  benchmarks(): Benchmark[] {
    return this.#configs.flatMap((config) => this.benchmarksOf(config));
  }

  /** Another tool's output gives many results for one entry of the config. */
  benchmarksOf(config: BenchmarkConfig): Benchmark[] {
    const error = this.errorOf(config);
    const recorded = this.#recordings.get(config) ?? [];
    const results =
      error === undefined
        ? this.summarise(
            config,
            recorded.map(({ recording }) => recording),
          )
        : [failedBenchmark(config.name, error)];
    const kind = kindOf(config);
    const drift = kind.readsResults
      ? []
      : driftNotes(recorded.filter(({ recording }) => recording.name === config.name));
    const policyOf = policiesOf(config, results);
    // A tool that failed as a whole has no names to pick from.
    const wanted = error === undefined ? config.only?.map(nameMatcher) : undefined;
    return results
      .filter(({ name }) => wanted?.some((matches) => matches(name)) ?? true)
      .map((result) => ({
        ...result,
        workload: kind.workloadId(config, result),
        policy: policyOf(result),
        entry: kind.readsResults ? config.key : result.name === config.name ? undefined : config.name,
        notes: [...result.notes, ...(result.name === config.name ? drift : [])],
      }));
  }

  summarise(config: BenchmarkConfig, recordings: Recording[]): Benchmark[] {
    return [...groupBy(recordings, ({ name }) => name)].map(([name, group]) => this.#merge(config, name, group));
  }

  /** Another tool names its own results. Gives an error when a name is taken, as two series would become one. */
  #claim(config: BenchmarkConfig, recordings: Recording[]): string | undefined {
    for (const { name } of recordings) {
      const owner = this.#owners.get(name) ?? config;
      if (owner !== config)
        return `Its result "${name}" has a name that belongs to "${owner.name}". Set "prefix" to tell them apart.`;
    }
    for (const { name } of recordings) this.#owners.set(name, config);
    return undefined;
  }

  #merge(config: BenchmarkConfig, name: string, recordings: Recording[]): Benchmark {
    const error = recordings.find((recording) => recording.error !== undefined)?.error;
    if (error !== undefined) return failedBenchmark(name, this.#secrets.scrub(error));
    const readings = recordings.flatMap((recording) => [...recording.readings.values()]);
    const byMetric = groupBy(readings, ({ definition }) => definition.name);
    const keepSamples = kindOf(config).startsProcesses && !config.usesServer;
    // Each round repeats a note with its own figures. The last one stands for them all.
    const notes = groupBy(
      recordings.flatMap((recording) => recording.notes),
      ({ topic }) => topic,
    );
    return {
      name,
      state: 'ok',
      metrics: [...byMetric.values()].flatMap((group) => toMetric(group, keepSamples)),
      details: recordings.findLast(({ details }) => details)?.details,
      notes: this.#secrets.scrubNotes([...notes.values()].flatMap((group) => group.slice(-1))),
    };
  }
}
