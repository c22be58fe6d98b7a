import { type Doubt, doubt, someNames } from '../model/doubt.ts';
import { groupBy } from '../model/group-by.ts';
import { type Comparison, type Report, withVerdict } from '../model/report.ts';
import { type Benchmark, failedBenchmark, findMetric } from '../model/run.ts';
import { metricLabel } from '../report/wording.ts';
import { withComparisons, without } from '../verdict/build-report.ts';
import type { Grounds } from './grounds.ts';

/** The gates without a value, of benchmarks that were measured. A tool may give a metric for only some of its results. */
function unmeasuredIn(report: Report, { earlier }: Grounds): { row: Comparison; wasMeasured: boolean }[] {
  const present = new Map(report.run.benchmarks.map((benchmark) => [benchmark.name, benchmark]));
  const judged = new Set(report.comparisons.flatMap(({ metric, head }) => (head === null ? [] : metric)));
  return withVerdict(report, 'missing').flatMap((row) => {
    const result = present.get(row.benchmark);
    const wasMeasured = findMetric(earlier(row.benchmark).at(-1), row.metric)?.summary[row.statistic] !== undefined;
    const isOneOfMany = result?.workload === undefined && judged.has(row.metric);
    return result && (wasMeasured || !isOneOfMany) ? { row, wasMeasured } : [];
  });
}

function failedFor(result: Benchmark, rows: Comparison[]): Benchmark {
  const error = [
    `The gate on ${someNames(rows.map(metricLabel))} has no value to judge.`,
    ...result.notes.map(({ text }) => text),
    'Make the benchmark give that value, or set "gate" to those that it has.',
  ].join(' ');
  return { ...result, ...failedBenchmark(result.name, error), ratios: undefined };
}

/** A gate fails its benchmark when its value has disappeared, or when the config names a value that is not there. */
export function withUnmeasuredGatesFailed(report: Report, grounds: Grounds): Report {
  const failing = groupBy(
    unmeasuredIn(report, grounds).flatMap(({ row, wasMeasured }) =>
      wasMeasured || grounds.hasOwnGates?.(row.benchmark) ? row : [],
    ),
    ({ benchmark }) => benchmark,
  );
  if (failing.size === 0) return report;
  const benchmarks = report.run.benchmarks.map((result) => {
    const rows = failing.get(result.name);
    return rows ? failedFor(result, rows) : result;
  });
  const isKept = ({ benchmark }: { benchmark: string }): boolean => !failing.has(benchmark);
  const rows = benchmarks.flatMap((result) =>
    (failing.get(result.name) ?? []).slice(0, 1).map((row) => without(result, row, 'failed')),
  );
  const rest = { ...report, run: { ...report.run, benchmarks }, limits: report.limits.filter(isKept) };
  return withComparisons(rest, [...report.comparisons.filter(isKept), ...rows]);
}

/** What is left are default gates that this server has never had a value for. */
export function unmeasuredGates(report: Report, grounds: Grounds): Doubt[] {
  const rows = unmeasuredIn(report, grounds).map(({ row }) => row);
  if (rows.length === 0 || report.verdict === 'failed') return [];
  const names = [...new Set(rows.map(({ benchmark }) => benchmark))];
  const text = `The gate on ${someNames(rows.map(metricLabel))} of ${someNames(names)} had no value to judge. \`--fail-on missing\` fails such a run.`;
  return [doubt('gate-not-measured', text, names)];
}
