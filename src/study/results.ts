// Turns recordings into results.

import { type BenchmarkConfig, policyFor } from '../config/config.ts';
import { resultPolicies } from '../config/result-policy.ts';
import { groupBy } from '../model/group-by.ts';
import { nameMatcher } from '../model/name-glob.ts';
import type { Note } from '../model/note.ts';
import { stricterPolicy } from '../model/policy.ts';
import type { Rename } from '../model/renames.ts';
import { type Benchmark, failedBenchmark, type Metric, MOST_SAMPLES_IN_RUN, type Policy } from '../model/run.ts';
import type { Secrets } from '../model/secrets.ts';
import { isTimeOrRate } from '../model/units.ts';
import { withAnswerHashes } from '../recording/answer-hashes.ts';
import { type Reading, Recording } from '../recording/recording.ts';
import { joinSamples } from '../recording/samples.ts';
import { quantilesOfSorted, summariseInPlace, thinned } from '../stats/summary.ts';
import { kindOf } from '../workloads/kinds.ts';
import { combineSummaries, hasTails } from './combine-summaries.ts';
import type { Observation } from './log.ts';
import { steadinessNotes } from './steadiness.ts';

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

function policiesOf(
  config: BenchmarkConfig,
  results: Benchmark[],
  offered: string[],
  renames?: Rename[],
): (result: Benchmark) => Policy | undefined {
  if (!config.judgedBy)
    return kindOf(config).readsResults
      ? resultPolicies(config, results, offered, renames)
      : ({ name }) => policyFor(config, name);
  const own = policiesOf(config.judgedBy[0], results, offered);
  const base = policiesOf(config.judgedBy[1], results, offered, config.renames);
  return (result) => stricterPolicy({ ...result, policy: own(result) }, base(result) ?? {});
}

/** A unit that failed once has no numbers. */
export function summaryOf(config: BenchmarkConfig, name: string, recordings: Recording[], secrets: Secrets): Benchmark {
  const error = recordings.find((recording) => recording.error !== undefined)?.error;
  if (error !== undefined) return failedBenchmark(name, secrets.scrub(error));
  const readings: Reading[] = [];
  const notes = new Map<string | undefined, Note>();
  for (const recording of recordings) {
    readings.push(...recording.readings.values());
    // Each round repeats a note with its own figures. The last one stands for them all.
    for (const note of recording.notes) notes.set(note.topic, note);
  }
  const keepSamples = kindOf(config).startsProcesses && !config.usesServer;
  return {
    name,
    state: 'ok',
    metrics: [...groupBy(readings, ({ definition }) => definition.name).values()].flatMap((group) =>
      toMetric(group, keepSamples),
    ),
    details: withAnswerHashes(
      recordings.findLast(({ details }) => details)?.details,
      recordings.flatMap(({ answers }) => answers),
    ),
    notes: secrets.scrubNotes([...notes.values()]),
  };
}

function withIdentity(config: BenchmarkConfig, results: Benchmark[], offered: string[] = []): Benchmark[] {
  const [kind, policyOf] = [kindOf(config), policiesOf(config, results, offered)];
  return results.map((result) => ({
    ...result,
    workload: kind.workloadId(config, result),
    policy: policyOf(result),
    entry: kind.readsResults ? config.key : result.name === config.name ? undefined : config.name,
  }));
}

/** What a result is made of. Its times and rates are those that its tool gave when it had the machine to itself. */
function withoutSharedTimes(recording: Recording): Recording {
  if (recording.role !== 'one-core') return recording;
  const kept = new Recording(recording.name);
  for (const [metric, reading] of recording.readings)
    if (!isTimeOrRate(reading.definition.unit)) kept.readings.set(metric, reading);
  return kept;
}

export function failedResults(config: BenchmarkConfig, error: string): Benchmark[] {
  return withIdentity(config, [failedBenchmark(config.name, error)]);
}

/** `offered` are all the cases of a suite with a harness, which has already left out those that are not wanted. */
export function resultsOf(
  config: BenchmarkConfig,
  units: Map<string, Observation[]>,
  secrets: Secrets,
  offered: string[] = [],
): Benchmark[] {
  const results = [...units].map(([name, observations]) => {
    const result = summaryOf(
      config,
      name,
      observations.flatMap(({ recordings }) => recordings.map(withoutSharedTimes)),
      secrets,
    );
    if (name === config.name && !kindOf(config).readsResults)
      result.notes.push(...steadinessNotes(config, observations));
    return result;
  });
  const wanted = offered.length > 0 ? undefined : config.only?.map(nameMatcher);
  return withIdentity(config, results, offered).filter(({ name }) => wanted?.some((matches) => matches(name)) ?? true);
}
