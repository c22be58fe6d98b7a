import { bisect as findCommit } from './app/bisect.ts';
import { compareResults } from './app/compare.ts';
import { runBenchmarks } from './app/run.ts';
import { findTrend } from './app/trend.ts';
import { rankVersus } from './app/versus.ts';
import { call } from './library/call.ts';
import { checkOptions, OPTION_SCHEMAS } from './library/check-options.ts';
import type { BisectOptions, CompareOptions, RunOptions, TrendOptions, VersusOptions } from './library/options.ts';
import type { BisectResult } from './model/bisect.ts';
import type * as profiled from './model/profile.ts';
import type * as report from './model/report.ts';
import type * as stored from './model/run.ts';
import type { TrendReport } from './model/trend.ts';
import type * as ranked from './model/versus.ts';

export type { PacenoteConfig } from './config/written-config.ts';
export type { AnswerComparison } from './model/answers.ts';
export type { PacenoteEvent } from './model/context.ts';
export type { Doubt } from './model/doubt.ts';
export { DeliveryError, InputError, MeasurementError, PacenoteError, StorageError } from './model/errors.ts';
export type { BaseMetric, Change, LimitResult, Verdict } from './model/report.ts';
export type { Metric, Summary } from './model/run.ts';
export type { TrendChange, TrendFailure } from './model/trend.ts';
export type { Ranking, Standing, Tie } from './model/versus.ts';
export type { BisectOptions, BisectResult, CompareOptions, RunOptions, TrendOptions, TrendReport, VersusOptions };

// A result is what `--json` prints, where a note is its text.
export type Report = report.Report<string>;
export type Comparison = report.Comparison<string>;
export type Profile = profiled.Profile<string>;
export type Run = stored.Run<string>;
export type Benchmark = stored.Benchmark<string>;
export type VersusReport = ranked.VersusReport<string>;

/** Measures, stores and judges, as `pacenote run` does. A regression or a failed benchmark is a result. */
export async function run(options: RunOptions = {}): Promise<Report> {
  return call(checkOptions(OPTION_SCHEMAS.run, options), runBenchmarks);
}

/** Ranks commands, or the config's variants. Nothing joins the history. */
export async function versus(options: VersusOptions = {}): Promise<VersusReport> {
  return call(checkOptions(OPTION_SCHEMAS.versus, options), rankVersus);
}

/** Judges one result against another, or against the history. Stores nothing. */
export async function compare(options: CompareOptions): Promise<Report> {
  return call(checkOptions(OPTION_SCHEMAS.compare, options), compareResults);
}

/** Finds the commits where the history changed. */
export async function trend(options: TrendOptions = {}): Promise<TrendReport> {
  const checked = checkOptions(OPTION_SCHEMAS.trend, options);
  return call({ ...checked, publish: checked.publish || checked.issues || Boolean(checked.webhook) }, findTrend);
}

/** Finds the commit at which a benchmark changed. */
export async function bisect(options: BisectOptions): Promise<BisectResult> {
  return call(checkOptions(OPTION_SCHEMAS.bisect, options), findCommit);
}
