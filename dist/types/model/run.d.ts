import { type Note } from './note.ts';
import type { Rename } from './renames.ts';
export declare const RUN_SCHEMA = 1;
export declare const MOST_ITERATIONS = 100000000;
export declare const PERCENTILES: readonly ['p10', 'p25', 'p50', 'p75', 'p90', 'p95', 'p99'];
export declare const STATISTICS: readonly ["mean", "stddev", "min", "p10", "p25", "p50", "p75", "p90", "p95", "p99", "max"];
export type Statistic = (typeof STATISTICS)[number];
/** Leaves out what its source cannot give, but always has `p50` or `mean`. */
export type Summary = Partial<Record<Statistic | 'n', number>>;
export type Direction = 'lower' | 'higher' | 'unknown';
export interface MetricDefinition {
    name: string;
    unit: string;
    better: Direction;
    /** Declared to have no noise, such as a binary's size. */
    exact?: boolean;
}
/** A summary is of all samples, but a run keeps at most this many. */
export declare const MOST_SAMPLES_IN_RUN = 200;
export interface Metric extends MetricDefinition {
    summary: Summary;
    /** Repeats of the whole measurement, in order. Never single requests, which share their launch's luck. */
    samples?: number[];
    /** For the latency of requests: up to 100 values, evenly spaced by rank. They give its shape, and are no evidence. */
    quantiles?: number[];
}
/** Values from which a histogram can be drawn. */
export declare function distributionOf({ quantiles, samples }: Metric): number[] | undefined;
export interface Gate {
    metric: string;
    /** The median when left out, or the mean where the source has no median. */
    statistic?: Statistic;
    threshold?: number;
}
export interface Limit {
    metric: string;
    statistic?: Statistic;
    operator: '<' | '<=' | '>' | '>=';
    bound: number;
    /** The normalised unit that the bound was written in; empty for a bare number. */
    unit: string;
    /** Only the base's config has it, so a label can accept that it is broken. */
    fromBase?: boolean;
}
/** How a benchmark is judged. It travels with the run, so a run file can be judged without its config. */
export interface Policy {
    threshold?: number;
    /** Left out, every metric with a known direction is gated. */
    gates?: Gate[];
    limits?: Limit[];
    /** What is switched off by name. */
    off?: Gate[];
    /** How a change loosened the base's rules, which are kept here in place of its own. */
    loosened?: string[];
}
/** What pairs showed of one gate beside the commit `base`. A trend chains these. */
export interface PairedRatio {
    metric: string;
    statistic: Statistic;
    base: string;
    /** Fractions of the base, as in a comparison. */
    change: {
        estimate: number;
        low: number;
        high: number;
    };
    /** Of the ratio's logarithm. */
    standardError: number;
    pairs: number;
}
/** `Remark` is `string` in JSON, where a note is only its text. */
export interface Benchmark<Remark = Note> {
    name: string;
    state: 'ok' | 'failed';
    error?: string;
    /** Empty when the benchmark failed. */
    metrics: Metric[];
    /** A hash of what was asked of the system. Results with different hashes are not compared. */
    workload?: string;
    /** A hash of the content of the files that it sends. Results with different hashes are not compared either. */
    inputs?: string;
    policy?: Policy;
    ratios?: PairedRatio[];
    /** For another tool's result, or a scenario's step: the config's benchmark that gave it. */
    entry?: string;
    details?: Record<string, unknown>;
    notes: Remark[];
}
export interface Testbed {
    /** A hash of the fields that make results comparable: all but `kernel` and `driver`. */
    id: string;
    arch?: string;
    os?: string;
    cpu?: string;
    cores?: number;
    gpu?: string;
    label?: string;
    kernel?: string;
    driver?: string;
}
export declare const DEFAULT_SUITE = "default";
/** The id of a testbed whose hardware is not known, as in another tracker's history. */
export declare const UNKNOWN_TESTBED = "unknown";
/** What was started, without secrets. */
export interface Launch {
    build?: string;
    setup?: string;
    server?: {
        run?: string;
        url?: string;
        ready?: string;
    };
    /** Names only. */
    env: string[];
    /** A command line that repeats the measurement, when it is given at the root of a clone. */
    rerun?: string;
    /** `rerun` has no `--against`, and the config would allow one. */
    pairable?: boolean;
}
/** One of the jobs that share a suite. `index` counts from 1. */
export interface Shard {
    index: number;
    total: number;
}
export declare const MOST_SHARDS = 1000;
export declare const SHARD_FORM: string;
export declare function parseShard(text: string): Shard | undefined;
export interface Run<Remark = Note> {
    schema: number;
    id: string;
    suite: string;
    commit: string | null;
    branch: string | null;
    startedAt: string;
    testbed: Testbed;
    benchmarks: Benchmark<Remark>[];
    notes: Remark[];
    parents?: string[];
    committedAt?: string;
    /** The first line of the commit message. */
    message?: string;
    /** The repository's web address, for links to commits. */
    repository?: string;
    dirty?: boolean;
    pullRequest?: number;
    /** A CI job that named no pull request measured it off the default branch. It counts as a pull request's run. */
    offDefaultBranch?: boolean;
    /** Only some of the suite was run, so an absent benchmark is not `missing`. */
    partial?: boolean;
    /** The config's benchmarks that were not measured, because the pull request changes none of their `paths`. */
    skipped?: string[];
    /** What the config's `formerly` keys say, also of benchmarks that this run did not measure. */
    renames?: Rename[];
    shard?: Shard;
    /** The ids of the runs that `publish` joined into this one, for show. Such a run is never stored. */
    mergedFrom?: string[];
    launch?: Launch;
    /** The address of the CI job. */
    url?: string;
}
export declare function failedBenchmark(name: string, error: string): Benchmark<never>;
export declare function centralStatistic(summary: Summary): Statistic;
export declare function findMetric(benchmark: Benchmark<unknown> | undefined, name: string): Metric | undefined;
/** The result that is the total of this one and others. Such a part may come and go, as the total still counts it. */
export declare function wholeOf({ details }: Benchmark<unknown>): string | undefined;
export declare function shortCommit(commit: string): string;
export declare function withTypedNotes(benchmark: Benchmark<string>): Benchmark;
export declare function centralValue(result: Benchmark | undefined, name: string): number | undefined;
