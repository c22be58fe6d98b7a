import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import { gatesOf } from '../model/policy.ts';
import { type Report, withVerdict } from '../model/report.ts';
import { type Benchmark, wholeOf } from '../model/run.ts';
import { withComparisons, without } from '../verdict/build-report.ts';
import type { Grounds } from './grounds.ts';

/** Gives a row to each of the `expected` that the report lacks. A run of part of a suite cannot tell those by itself. */
export function withMissing(report: Report, expected: Benchmark[]): Report {
  const known = new Set([
    ...report.run.benchmarks.map(({ name }) => name),
    ...report.comparisons.map(({ benchmark }) => benchmark),
  ]);
  const absent = new Map(
    expected
      .filter((each) => each.state === 'ok' && !known.has(each.name) && !wholeOf(each))
      .map((each) => [each.name, each]),
  );
  const rows = [...absent.values()].flatMap((benchmark) => {
    const gates = gatesOf(benchmark);
    return (gates.length > 0 ? gates : [{ metric: 'latency' }]).map((gate) => without(benchmark, gate, 'missing'));
  });
  return withComparisons(report, [...report.comparisons, ...rows]);
}

/** What is no longer measured cannot regress. */
export function missingResults(report: Report, { earlier }: Grounds): Doubt[] {
  const { benchmarks } = report.run;
  const present = new Set(benchmarks.map(({ name }) => name));
  const failedEntries = new Set(benchmarks.flatMap(({ name, state }) => (state === 'failed' ? name : [])));
  const explained = new Set(
    report.doubts?.flatMap(({ code, benchmarks = [] }) => (code === 'missing' ? benchmarks : [])),
  );
  // The results of a tool that failed are not gone, and its failure is in the headline.
  const gone = withVerdict(report, 'missing')
    .map(({ benchmark }) => benchmark)
    .filter(
      (name) => !present.has(name) && !explained.has(name) && !failedEntries.has(earlier(name).at(-1)?.entry ?? ''),
    );
  if (gone.length === 0) return [];
  const text = `The base has ${someNames(gone)}, which this run did not measure. \`--fail-on missing\` fails such a run.`;
  return [doubt('missing', text, [...new Set(gone)])];
}
