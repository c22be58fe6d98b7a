import type { BenchmarkConfig } from '../config/config.ts';
import { causeIn, type Doubt, doubt } from '../model/doubt.ts';
import { type Report, withDoubts } from '../model/report.ts';
import type { Benchmark } from '../model/run.ts';
import { withComparisons, without } from '../verdict/build-report.ts';

/** A benchmark that only the base's config asks for, and that the head cannot run. */
export interface Unrunnable {
  name: string;
  cause: string;
}

/** Its failure is not one of the head's own benchmarks, so it is taken out of the results. */
export function partUnrunnable(
  results: Benchmark[],
  configs: BenchmarkConfig[],
): { benchmarks: Benchmark[]; unrunnable: Unrunnable[] } {
  const fromBase = new Set(configs.flatMap(({ name, isFromBase }) => (isFromBase ? name : [])));
  const causes = new Set(results.flatMap(({ name, error }) => (fromBase.has(name) ? [] : (error ?? []))));
  // A cause that the head's own benchmarks share, such as a failed setup, says nothing of this one.
  const failed = results.filter(({ name, error }) => fromBase.has(name) && error !== undefined && !causes.has(error));
  return {
    benchmarks: results.filter((result) => !failed.includes(result)),
    unrunnable: failed.map(({ name, error = '' }) => ({ name, cause: error })),
  };
}

/** Each is `missing`. On a pull request that fails the run, since a slowdown could hide behind it. */
export function withUnrunnable(report: Report, unrunnable: Unrunnable[], isPullRequest: boolean): Report {
  const comparisons = [...report.comparisons];
  const doubts = unrunnable.map(({ name, cause }): Doubt => {
    const at = comparisons.findIndex(({ benchmark, verdict }) => benchmark === name && verdict === 'missing');
    const row =
      comparisons[at] ?? without({ name, state: 'ok', metrics: [], notes: [] }, { metric: 'latency' }, 'missing');
    comparisons[at < 0 ? comparisons.length : at] = { ...row, required: isPullRequest || undefined };
    return doubt('missing', `The head cannot run \`${name}\` as the base's config has it. ${causeIn(cause)}`, [name]);
  });
  return withDoubts(withComparisons(report, comparisons), doubts);
}
