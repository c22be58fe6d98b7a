import { caution } from '../model/note.ts';
import { type Benchmark, findMetric, type Metric, type Run, UNKNOWN_TESTBED } from '../model/run.ts';
import { type Finding, readStatistic, type Series } from './series.ts';

export interface Observation {
  value: number;
  metric: Metric;
}

const RECENT_VALUES = 12;

/** For the small trend in a report. */
export function recentValues(series: Series, observations: Observation[]): number[] {
  return [...observations.map(({ value }) => value), series.head].slice(-RECENT_VALUES);
}

/** Finds a series in earlier runs, and keeps apart those that cannot be compared with it. */
export class Observations {
  readonly #head: Run;
  readonly #runs: { run: Run; byName: Map<string, Benchmark> }[];

  constructor(head: Run, runs: Run[]) {
    this.#head = head;
    this.#runs = runs.map((run) => ({
      run,
      byName: new Map(run.benchmarks.map((benchmark) => [benchmark.name, benchmark])),
    }));
  }

  /** Oldest first. */
  comparable(series: Series): Observation[] {
    return this.#all(series).filter(({ obstacle }) => obstacle === undefined);
  }

  /** From the latest run in which it can be compared. */
  latestMetric(benchmark: Benchmark, metric: Metric): Metric | undefined {
    const found = this.#runs.findLast(({ run, byName }) => {
      const earlier = byName.get(benchmark.name);
      const own = findMetric(earlier, metric.name);
      return earlier && own && this.#obstacle({ benchmark, metric }, run, earlier, own) === undefined;
    });
    return findMetric(found?.byName.get(benchmark.name), metric.name);
  }

  /** For a series with nothing comparable: `new`, or `incomparable` with the reason. */
  explainAbsence(series: Series): Finding {
    const latest = this.#all(series).at(-1);
    if (latest?.obstacle) return { verdict: 'incomparable', notes: [caution('incomparable', latest.obstacle)] };
    const error = this.#runs.at(-1)?.byName.get(series.benchmark.name)?.error;
    // That run's log, printed again, would look like a new failure.
    return {
      verdict: 'new',
      notes: error
        ? [caution('failed-in-baseline', `It failed in the baseline's latest run: ${error.split('\n')[0]}`)]
        : [],
    };
  }

  #all(series: Series): (Observation & { obstacle?: string })[] {
    const found = [];
    for (const { run, byName } of this.#runs) {
      const benchmark = byName.get(series.benchmark.name);
      const metric = findMetric(benchmark, series.metric.name);
      const value = metric && readStatistic(metric, series.statistic);
      if (benchmark && metric && value !== undefined)
        found.push({ value, metric, obstacle: this.#obstacle(series, run, benchmark, metric) });
    }
    return found;
  }

  #obstacle(
    series: Pick<Series, 'benchmark' | 'metric'>,
    run: Run,
    benchmark: Benchmark,
    metric: Metric,
  ): string | undefined {
    const [ours, theirs] = [this.#head.testbed, run.testbed];
    if (ours.id !== theirs.id && ours.id !== UNKNOWN_TESTBED && theirs.id !== UNKNOWN_TESTBED) {
      const fields = (['label', 'cpu', 'cores', 'gpu', 'arch', 'os'] as const).filter(
        (field) => ours[field] !== theirs[field],
      );
      const differences = fields.map((field) => `${field} ${theirs[field] ?? 'none'}, now ${ours[field] ?? 'none'}`);
      return `The baseline is from another testbed (${differences.join('; ')}).`;
    }
    if (benchmark.workload && series.benchmark.workload && benchmark.workload !== series.benchmark.workload) {
      return 'The command, request or load differs from that of the baseline, so the values cannot be compared.';
    }
    return metric.unit === series.metric.unit
      ? undefined
      : `The unit was ${metric.unit}, and is now ${series.metric.unit}.`;
  }
}
