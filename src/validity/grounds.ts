import type { Baseline } from '../model/baseline.ts';
import type { Doubt } from '../model/doubt.ts';
import { groupBy } from '../model/group-by.ts';
import type { Comparison, Report } from '../model/report.ts';
import type { Benchmark, Gate, Policy, Run } from '../model/run.ts';
import type { Evidence } from '../verdict/evidence.ts';
import { seriesFor } from '../verdict/series.ts';
import { storedEvidence } from '../verdict/stored.ts';
import { alphaForRun } from '../verdict/verdict.ts';

/** What a report's verdicts rest on. */
export interface Grounds {
  evidence: Evidence;
  /** The base's results of this name that were measured, oldest first. */
  earlier(name: string): Benchmark[];
  /** How the base would have judged this result. Nothing when that is not known. */
  basePolicy(result: Benchmark): Policy | undefined;
  /** From `--threshold`. */
  threshold?: number;
}

export type ResultCheck = (report: Report, grounds: Grounds) => Doubt[];

export function byName(runs: Pick<Run, 'benchmarks'>[]): Grounds['earlier'] {
  const measured: Benchmark[] = [];
  for (const { benchmarks } of runs) for (const result of benchmarks) if (result.state === 'ok') measured.push(result);
  const groups = groupBy(measured, ({ name }) => name);
  return (name) => groups.get(name) ?? [];
}

export function storedGrounds(run: Run, baseline: Baseline, threshold?: number): Grounds {
  const earlier = byName(baseline.runs);
  // A pinned baseline gives old values, but the gates and limits to compare with are the current ones.
  const ruling = baseline.kind !== 'file' && baseline.history ? byName(baseline.history) : earlier;
  return {
    evidence: storedEvidence(run, baseline),
    earlier,
    basePolicy: ({ name }) => ruling(name).at(-1)?.policy,
    threshold,
  };
}

export function measuredIn({ run }: Report): Benchmark[] {
  return run.benchmarks.filter(({ state }) => state === 'ok');
}

/** The names of the benchmarks that have any of these verdicts. */
export function namesWith({ comparisons }: Report, ...verdicts: Comparison['verdict'][]): Set<string> {
  return new Set(comparisons.flatMap(({ benchmark, verdict }) => (verdicts.includes(verdict) ? benchmark : [])));
}

/** Gives a function that says what a gate would have said, which the report need not have. */
export function judgeOf(
  { run }: Report,
  { evidence, threshold }: Grounds,
): (benchmark: Benchmark, gate: Gate) => Comparison | undefined {
  const alpha = alphaForRun(run);
  return (benchmark, gate) => {
    const series = seriesFor(benchmark, gate, threshold);
    if (!series) return undefined;
    const { base = null, ...finding } = evidence.judge(series, alpha);
    const { metric, statistic, head } = series;
    return { benchmark: benchmark.name, metric: metric.name, unit: metric.unit, ...finding, statistic, head, base };
  };
}
