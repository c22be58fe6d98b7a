import { numberRepeats } from '../../formats/number-repeats.ts';
import { withPendingRenames } from '../../model/renames.ts';
import { type Benchmark, centralStatistic } from '../../model/run.ts';
import type { Secrets } from '../../model/secrets.ts';
import { Recording } from '../../recording/recording.ts';
import { Samples } from '../../recording/samples.ts';
import type { ToolBenchmark } from './settings.ts';

/** The names of all that one side's tool offers, with no prefix. An older commit's results get their current names. */
export function resultNamesOf(
  given: string[],
  { prefix = '', renames }: Pick<ToolBenchmark, 'prefix' | 'renames'>,
  secrets: Secrets,
): string[] {
  // Names that differ only in a secret read alike once it is masked, and must not become one series.
  const names = numberRepeats(given.map((name) => secrets.scrub(name))).map((name) => prefix + name);
  return withPendingRenames(names, renames).map((name) => name.slice(prefix.length));
}

/** One result of another tool, with what the config says of its name and its metrics. */
export function recordingOf(
  { name, error, metrics, details, notes }: Benchmark,
  { prefix = '', better, exact }: Pick<ToolBenchmark, 'prefix' | 'better' | 'exact'>,
  secrets: Secrets,
): Recording {
  const recording = new Recording(prefix + name);
  const scrubbed =
    details &&
    JSON.parse(JSON.stringify(details), (_, value) => (typeof value === 'string' ? secrets.scrub(value) : value));
  // With a prefix, it is not the series that an imported history holds.
  recording.details = prefix ? { ...scrubbed, formerNames: undefined } : scrubbed;
  recording.error = error;
  recording.notes.push(...notes);
  for (const { summary, samples: kept = [], ...given } of metrics) {
    // Samples that are only some of those behind the summary would give another one.
    const values = kept.length > 0 && kept.length >= (summary.n ?? 0) ? kept : undefined;
    const samples = new Samples();
    for (const value of values ?? [summary[centralStatistic(summary)] ?? Number.NaN]) samples.push(value);
    recording.readings.set(given.name, {
      definition: {
        ...given,
        better: better[given.name] ?? given.better,
        exact: exact.includes(given.name) || given.exact,
      },
      samples,
      reported: values ? undefined : summary,
    });
  }
  return recording;
}
