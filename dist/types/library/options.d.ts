import type { PacenoteConfig } from '../config/written-config.ts';
import type { PacenoteEvent } from '../model/context.ts';
import type { FailOn, FailOnLevel } from '../model/fail-on.ts';
import type { CommentMode, Report } from '../model/report.ts';
import type { Run } from '../model/run.ts';
/** What every call takes. */
export interface CallOptions {
    /** The folder to work in, from which relative paths start. By default, the process's. */
    cwd?: string;
    /** The whole environment of the call, as for `child_process.spawn`. By default, the process's. */
    env?: Record<string, string | undefined>;
    /** Stops everything that the call started. The call then rejects with the signal's reason. */
    signal?: AbortSignal;
    onEvent?(event: PacenoteEvent): void;
}
export interface PublishingOptions {
    /** In GitHub Actions or Buildkite, also comment, annotate and upload, as the CLI does. By default, false. */
    publish?: boolean;
    /** For GitHub's API. By default, GITHUB_TOKEN or GH_TOKEN of `env`. */
    token?: string;
}
export interface MeasuringOptions {
    /** A file, or the object that it would hold. By default, pacenote.yml. */
    config?: string | PacenoteConfig;
    /** Reads a command's results in this format, or `auto`, instead of timing it. */
    format?: string;
    /** Iterations, or a duration such as `20s`. */
    warmup?: number | string;
    iterations?: number;
    /** A duration with its unit, such as `30s`. */
    budget?: string;
    /** Ends the call after this time, setups and profiles included, with a report of what is known. */
    deadline?: string;
    /** The smallest change that matters, such as `5%`. */
    threshold?: string;
    /** Where builds are kept for later runs: a folder, `s3://BUCKET/PREFIX`, `ci` or `none`, which is the default. */
    buildCache?: string;
    /** The folder for the result files. By default, pacenote-results. */
    out?: string;
}
export interface HistoryOptions {
    /** The SQLite database. By default, baselines/history.sqlite. */
    db?: string;
    /** Where runs last: `git`, `git:BRANCH`, `gitlab`, `s3://BUCKET/PREFIX` or `none`. */
    history?: string;
    suite?: string | number;
    testbed?: string;
}
export interface VerdictOptions {
    /** The name of a pinned run, or a commit. */
    baseline?: string;
    /** A regression is a result whatever this says. A note says when the CLI would fail for another of these. */
    failOn?: FailOn | FailOn[];
    acceptLabel?: string;
    comment?: CommentMode;
}
export interface RunOptions extends CallOptions, PublishingOptions, MeasuringOptions, HistoryOptions, VerdictOptions {
    /** Instead of a config: a shell script, or a program and its arguments. */
    command?: string | string[];
    /** Globs for the names of the benchmarks to run, or of another tool's results. */
    only?: string | string[];
    /** A share of the benchmarks, such as `2/4`. */
    shard?: string;
    /** A commit to measure beside the working tree. `base` is the base of the change, and `last-measured` the nearest with a stored result. */
    against?: string;
    /** What looks worse than the stored runs is measured beside the base. False skips that, and true goes on until the verdicts are clear. */
    confirm?: boolean;
    /** True profiles each benchmark, and false none. By default, those that regress beside the base are profiled. */
    profile?: boolean;
    sameConfig?: boolean;
    commit?: string;
    branch?: string;
}
export interface VersusOptions extends CallOptions, PublishingOptions, MeasuringOptions {
    /** Shell commands to rank, instead of the config's variants. The first is the reference. */
    commands?: string[];
    only?: string | string[];
    suite?: string | number;
    testbed?: string;
    comment?: CommentMode;
    failOn?: FailOnLevel;
}
export interface CompareOptions extends CallOptions, PublishingOptions, HistoryOptions, VerdictOptions {
    /** A result file of any format, or what `run` returned. Without one, `head` is judged against the history. */
    base?: string | Report<string> | Run<string>;
    head: string | Report<string> | Run<string>;
    format?: string;
    threshold?: string;
    /** Without it, no files are written and nothing is published. */
    out?: string;
}
export interface TrendOptions extends CallOptions, PublishingOptions, HistoryOptions {
    threshold?: string;
    /** How many measured commits count as recent. By default, 30. */
    recent?: number;
    /** Ends the history at this commit. */
    commit?: string;
    branch?: string;
    /** Keeps a GitHub issue for each recent regression. It implies `publish`. */
    issues?: boolean;
    /** A Slack-compatible address, to which each new regression is posted once. It implies `publish`. */
    webhook?: string;
    failOn?: 'regression' | 'never';
}
export interface BisectOptions extends CallOptions, MeasuringOptions {
    /** A commit at the old level. */
    good: string;
    /** A later commit, at the new level. */
    bad: string;
    command?: string | string[];
    benchmark?: string;
    /** The value to follow, such as `latency.p90`. */
    gate?: string;
    sameConfig?: boolean;
}
