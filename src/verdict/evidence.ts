import type { Note } from '../model/note.ts';
import type { BaselineInfo, LaunchChange } from '../model/report.ts';
import type { Benchmark, Metric, Run } from '../model/run.ts';
import type { Finding, Series } from './series.ts';

/** Something that a run can be judged against: stored runs, a file, or a base measured beside it. */
export interface Evidence {
  info?: BaselineInfo;
  launchChanges?: LaunchChange[];
  /** What the suite last held. Whatever of it the head lacks is `missing`. */
  latest?: Pick<Run, 'benchmarks'>;
  judge(series: Series): Finding;
  /** The base's own result for a metric of the head's, where the two can be compared. */
  baseMetric(benchmark: Benchmark, metric: Metric): Metric | undefined;
  /** For the whole report. Asked for after every series has been judged. */
  notes(): Note[];
}

export type Judge = Pick<Evidence, 'judge' | 'latest'>;
