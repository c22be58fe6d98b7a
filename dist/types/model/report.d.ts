import type { AnswerComparison } from './answers.ts';
import type { CallGroup } from './calls.ts';
import type { DependencyChange } from './dependencies.ts';
import type { Doubt } from './doubt.ts';
import { type Note } from './note.ts';
import type { Profile } from './profile.ts';
import type { Limit, Run, Statistic, Summary } from './run.ts';
export declare const REPORT_SCHEMA = 1;
/** From the most pressing to the least. A report takes the first that any comparison has. */
export declare const VERDICTS: readonly ['failed', 'regressed', 'improved', 'inconclusive', 'unchanged', 'incomparable', 'new', 'missing', 'skipped'];
export type Verdict = (typeof VERDICTS)[number];
/** Fractions of the base: 0.1 is +10%. */
export interface Change {
    estimate: number;
    low: number;
    high: number;
}
/** How two sides were measured: one after the other, with both on one core, by counting, or in one long launch each. */
export type Method = 'in-turn' | 'one-core' | 'counted' | 'soak';
/** One of the results that a total is the sum of. Null on a side that lacks it. */
export interface PartChange {
    name: string;
    base: number | null;
    head: number | null;
}
/** The CPU time that a service, or the `server`, takes for one request, in seconds. */
export interface ServiceChange {
    name: string;
    base: number;
    head: number;
}
export interface Comparison<Remark = Note> {
    benchmark: string;
    metric: string;
    statistic: Statistic;
    unit: string;
    /** From pairs it is `head` without the estimated change, so that the three always agree. */
    base: number | null;
    head: number | null;
    /** Absent when a side is absent, or the base is zero. */
    change?: Change;
    threshold?: number;
    verdict: Verdict;
    /** The latest stored values of this series, oldest first, ending with the head. */
    recent?: number[];
    /** How many pairs of base and head were measured, with `--against`. */
    pairs?: number;
    /** For a gate on CPU time, or on a time or a rate of a suite's case, that was measured in pairs. */
    method?: Method;
    /** Of the logarithm of the pairs' ratio. */
    standardError?: number;
    /** Of a rank test on two files' samples, before the correction for the number of comparisons. */
    pValue?: number;
    /** It is `inconclusive`, but looks worse than the noise makes likely. More pairs can decide. */
    suspect?: boolean;
    /** It is `inconclusive`, but so much worse that at most 1 unchanged run in 20 has such a result. */
    possible?: boolean;
    /** It is `inconclusive`: its time moved, but it uses nothing that the change touched. It fails no run. */
    movedByLayout?: boolean;
    /** The metric of another gate of this benchmark that is the same measurement, as a time is for its rate. */
    restates?: string;
    /** It is `missing` because the change took it out of the config, and fails the run as a regression does. */
    required?: boolean;
    /** For a total that changed: the parts that changed most, the largest first. */
    parts?: PartChange[];
    /** For a benchmark's first time or rate that regressed: the services that got slower, the largest first. */
    services?: ServiceChange[];
    notes: Remark[];
}
/** What the base gave for a metric that the head has too. Of stored runs, it is from the latest. */
export interface BaseMetric {
    benchmark: string;
    metric: string;
    summary: Summary;
    /** For latency: its `samples` or its `quantiles`. */
    distribution?: number[];
}
export interface LimitResult extends Limit {
    benchmark: string;
    /** Null when it was not measured, which breaks the limit. */
    value: number | null;
    passed: boolean;
}
/** What the run was compared with. */
export interface BaselineInfo {
    kind: 'history' | 'named' | 'commit' | 'file' | 'paired';
    /** The baseline's name, the file, or the ref. */
    name?: string;
    runs: number;
    /** Newest first. */
    commits: string[];
}
/** A setting in which the base's own config differs from the head's. */
export interface LaunchChange {
    key: string;
    /** Null on a side that does not set it. Both are absent for a variable, whose values may be secrets. */
    base?: string | null;
    head?: string | null;
}
export interface Report<Remark = Note> {
    schema: number;
    verdict: Verdict;
    run: Run<Remark>;
    baseline?: BaselineInfo;
    comparisons: Comparison<Remark>[];
    limits: LimitResult[];
    notes: Remark[];
    baseMetrics?: BaseMetric[];
    /** Why the verdict may not mean what it says. */
    doubts?: Doubt[];
    /** For each LLM benchmark, how the head's answers compare with the base's. */
    answers?: AnswerComparison[];
    /** How the two sides of a paired run were launched differently. */
    launchChanges?: LaunchChange[];
    /** Proved changes in a peak memory that has no gate. They count for no verdict. */
    memoryChanges?: Comparison<Remark>[];
    /** When something got worse: the packages whose locked versions differ between the sides. */
    dependencyChanges?: DependencyChange[];
    /** The calls to the services that have a `protocol`. */
    calls?: CallGroup[];
    /** Where the time went, for the benchmarks that were profiled. */
    profiles?: Profile<Remark>[];
    /** The pull request's label that lets its regressions pass. */
    acceptedBy?: string;
    /** The jobs whose reports `publish` merged into this one. */
    parts?: ReportPart[];
    /** Names the comment, annotation and artifact of the job that made the report. */
    key?: string;
    /** The notes that tell of a failure to store or write it. They no longer hold once it is sent again. */
    undelivered?: string[];
}
export interface ReportPart {
    name: string;
    verdict: Verdict;
    /** The sentence that says what it was compared with. */
    comparedWith: string;
}
export declare function warningsOf({ notes }: Pick<Report, 'notes'>): string[];
export declare function withVerdict(report: Report, ...verdicts: Verdict[]): Comparison[];
/** A change this large is worth a comment, proved or not. */
export declare const LARGE_CHANGE = 0.25;
export declare function possibleRegressions({ comparisons }: Report): Comparison[];
export declare function memoryRises({ memoryChanges }: Report): Comparison[];
export declare function brokenLimits(report: Report): LimitResult[];
/** A label accepts a broken limit only when the change has taken that limit out of the config. */
export declare function failsOn({ acceptedBy }: Report, { passed, fromBase }: LimitResult): boolean;
export declare function failingLimits(report: Report): LimitResult[];
/** Each doubt also becomes a warning, which is how every renderer shows it. */
export declare function withDoubts(report: Report, added: Doubt[]): Report;
/** When to post a pull-request comment. `changes` posts when something changed or failed. */
export declare const COMMENT_MODES: readonly ['changes', 'always', 'never'];
export type CommentMode = (typeof COMMENT_MODES)[number];
export declare const DEFAULT_ACCEPT_LABEL = "perf-accepted";
