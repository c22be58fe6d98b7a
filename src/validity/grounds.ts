import type { AnswerComparison } from '../model/answers.ts';
import type { Doubt } from '../model/doubt.ts';
import { groupBy } from '../model/group-by.ts';
import type { Comparison, Report } from '../model/report.ts';
import type { Benchmark, Run } from '../model/run.ts';

/** What a report's verdicts rest on. */
export interface Grounds {
  /** The base's results of this name that were measured, oldest first. */
  earlier(name: string): Benchmark[];
  /** Or its trial in a merge queue. Only there can a label accept something. */
  isPullRequest: boolean;
  /** Of the benchmarks that were measured beside the base. */
  pairedAnswers?: AnswerComparison[];
  /** Whether the config chose this result's gates. Absent where there is no config. */
  hasOwnGates?(result: string): boolean;
}

export type ResultCheck = (report: Report, grounds: Grounds) => Doubt[];

export function byName(runs: Pick<Run, 'benchmarks'>[]): Grounds['earlier'] {
  const measured: Benchmark[] = [];
  for (const { benchmarks } of runs) for (const result of benchmarks) if (result.state === 'ok') measured.push(result);
  const groups = groupBy(measured, ({ name }) => name);
  return (name) => groups.get(name) ?? [];
}

export function measuredIn({ run }: Report): Benchmark[] {
  return run.benchmarks.filter(({ state }) => state === 'ok');
}

/** The names of the benchmarks that have any of these verdicts. */
export function namesWith({ comparisons }: Report, ...verdicts: Comparison['verdict'][]): Set<string> {
  return new Set(comparisons.flatMap(({ benchmark, verdict }) => (verdicts.includes(verdict) ? benchmark : [])));
}
