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
export type Report = report.Report<string>;
export type Comparison = report.Comparison<string>;
export type Profile = profiled.Profile<string>;
export type Run = stored.Run<string>;
export type Benchmark = stored.Benchmark<string>;
export type VersusReport = ranked.VersusReport<string>;
/** Measures, stores and judges, as `pacenote run` does. A regression or a failed benchmark is a result. */
export declare function run(options?: RunOptions): Promise<Report>;
/** Ranks commands, or the config's variants. Nothing joins the history. */
export declare function versus(options?: VersusOptions): Promise<VersusReport>;
/** Judges one result against another, or against the history. Stores nothing. */
export declare function compare(options: CompareOptions): Promise<Report>;
/** Finds the commits where the history changed. */
export declare function trend(options?: TrendOptions): Promise<TrendReport>;
/** Finds the commit at which a benchmark changed. */
export declare function bisect(options: BisectOptions): Promise<BisectResult>;
