import { caution } from '../model/note.ts';
import { type Benchmark, findMetric, type Metric, type Run, UNKNOWN_TESTBED } from '../model/run.ts';
import { type Finding, readStatistic, type Series } from './series.ts';
import { isMeasureOfWork, workDifferences } from './work.ts';

export interface Observation {
  value: number;
  metric: Metric;
}

const RECENT_VALUES = 12;
const OTHER_WORK = 'The stored runs gave answers of another size, so they did different work, and cannot be compared.';

/** For the small trend in a report. */
export function recentValues(series: Series, observations: Observation[]): number[] {
  return [...observations.slice(1 - RECENT_VALUES).map(({ value }) => value), series.head];
}

/** Finds a series in earlier runs, and keeps apart those that cannot be compared with it. */
export class Observations {
  readonly #head: Run;
  readonly #latest: Run | undefined;
  /** Oldest first. */
  readonly #byName = new Map<string, { run: Run; benchmark: Benchmark }[]>();

  constructor(head: Run, runs: Run[]) {
    this.#head = head;
    this.#latest = runs.at(-1);
    for (const run of runs) {
      for (const benchmark of run.benchmarks) {
        const results = this.#byName.get(benchmark.name) ?? [];
        if (results.length === 0) this.#byName.set(benchmark.name, results);
        // A run that repeats a name is still one observation.
        if (results.at(-1)?.run === run) results.pop();
        results.push({ run, benchmark });
      }
    }
  }

  /** Oldest first. */
  comparable(series: Series): Observation[] {
    return this.#all(series).filter(({ obstacle }) => obstacle === undefined);
  }

  /** From the latest run in which it can be compared. */
  latestMetric(benchmark: Benchmark, metric: Metric): Metric | undefined {
    const found = this.#byName.get(benchmark.name)?.findLast(({ run, benchmark: earlier }) => {
      const own = findMetric(earlier, metric.name);
      return own && this.#obstacle({ benchmark, metric }, run, earlier, own) === undefined;
    });
    return findMetric(found?.benchmark, metric.name);
  }

  /** For a series with nothing comparable: `new`, or `incomparable` with the reason. */
  explainAbsence(series: Series): Finding {
    const latest = this.#all(series).at(-1);
    if (latest?.obstacle) return { verdict: 'incomparable', notes: [caution('incomparable', latest.obstacle)] };
    const last = this.#byName.get(series.benchmark.name)?.at(-1);
    const error = last?.run === this.#latest ? last?.benchmark.error : undefined;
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
    for (const { run, benchmark } of this.#byName.get(series.benchmark.name) ?? []) {
      const metric = findMetric(benchmark, series.metric.name);
      const value = metric && readStatistic(metric, series.statistic);
      if (metric && value !== undefined)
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
    const ours = this.#head.testbed;
    const theirs = run.testbed;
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
    const { inputs } = series.benchmark;
    if (benchmark.inputs && inputs && benchmark.inputs !== inputs)
      return 'A file that it sends has other content than it had for the baseline, so the values cannot be compared.';
    // A gate on the size of the answers is there to see just that.
    if (!isMeasureOfWork(metric.name) && workDifferences(benchmark, series.benchmark).length > 0) return OTHER_WORK;
    return metric.unit === series.metric.unit
      ? undefined
      : `The unit was ${metric.unit}, and is now ${series.metric.unit}.`;
  }
}
