import type { Change, Verdict } from './report.ts';
import type { Statistic } from './run.ts';
export declare const TREND_SCHEMA = 1;
export declare const DEFAULT_RECENT_COMMITS = 30;
export interface SeriesName {
    /** Such as `acme/shop`. Present only when the history holds several projects. */
    project?: string;
    suite: string;
    /** Its label, or else its id. */
    testbed: string;
    benchmark: string;
    metric: string;
    statistic: Statistic;
    unit: string;
}
/** A series is `replaced` when its benchmark goes on with another testbed, workload or unit. */
export type EndReason = 'ungated' | 'replaced' | 'unmeasured';
/** A step, or a slow drift. A commit is null where the runs had none. */
export interface TrendChange extends SeriesName {
    id: string;
    series: string;
    kind: 'step' | 'drift';
    /** The first at the new level, and the last at the old one. */
    commit: string | null;
    previous: string | null;
    /** The same two, as far apart as the noise leaves possible. */
    range: {
        good: string | null;
        bad: string | null;
    };
    /** How many measured commits it took. A step takes one. */
    commits: number;
    /** Of `commit`, so for a drift that of its end. */
    date: string;
    /** Of the first measured commit that left the old level. For a step it is `date`. */
    since: string;
    message?: string;
    repository?: string;
    base: number;
    head: number;
    /** Absent when the base is zero. */
    change?: Change;
    /** Its series is chained from paired ratios. Only `head` is then as measured: `base` and `values` are scaled to it. */
    chained?: boolean;
    threshold: number;
    verdict: Verdict;
    /** By the commits of its own suite. */
    recent: boolean;
    /** Its whole suite is no longer measured, so it can never recover, and is no alarm. */
    ended?: boolean;
    /** Whether the level has since come back. */
    recovered: boolean;
    /** Values from around it, oldest first. */
    values: number[];
    bisect?: string;
}
/** What says whether a change is bad news today. */
export type StandingFacts = Pick<TrendChange, 'verdict' | 'recovered' | 'recent' | 'ended'>;
/** A benchmark whose newest result on one testbed is a failure. */
export interface TrendFailure extends Pick<SeriesName, 'project' | 'suite' | 'testbed' | 'benchmark'> {
    /** Of that result. */
    commit: string | null;
    date: string;
    error?: string;
    /** The ids of the series that it holds up. A benchmark that never passed has none. */
    series: string[];
}
/** The steps that one commit may have caused. */
export interface TrendGroup {
    commit: string | null;
    /** Their ids, the largest regression first. */
    changes: string[];
}
/** Every list is newest first. */
export interface TrendReport {
    schema: number;
    verdict: 'regressed' | 'unchanged' | 'new';
    /** How many were searched. */
    series: number;
    recentCommits: number;
    changes: TrendChange[];
    drifts: TrendChange[];
    /** Jumps in the newest commits, too new to be steps. They are in no group, and do not change the verdict. */
    unconfirmed: TrendChange[];
    failing: TrendFailure[];
    groups: TrendGroup[];
    notes: string[];
}
export interface BisectFlags {
    /** They say what to measure, and are already quoted. */
    flags: string;
    /** Where the command must run, from the repository's root. */
    folder?: string;
}
/** Runs with no commit cannot be bisected. */
export declare function bisectCommand({ good, bad }: TrendChange['range'], { flags, folder }: BisectFlags): string | undefined;
export declare function isUnrecovered({ verdict, recovered }: StandingFacts): boolean;
/** What makes `trend` exit 1. */
export declare function isAlarm(change: StandingFacts): boolean;
export declare function alarmsOf({ changes, drifts }: Pick<TrendReport, 'changes' | 'drifts'>): TrendChange[];
/** Regressions first, and the largest first. */
export declare function bySeverity(a: TrendChange, b: TrendChange): number;
/** The steps that pass `test` in their groups, and then each such drift alone. */
export declare function groupsWhere(report: TrendReport, test: (change: TrendChange) => boolean): TrendChange[][];
