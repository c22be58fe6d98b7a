import type { AnswerComparison } from './answers.ts';
import type { Note } from './note.ts';
import type { Change, Comparison, LimitResult } from './report.ts';
import type { Benchmark, Launch, Statistic, Testbed } from './run.ts';
export declare const VERSUS_SCHEMA = 1;
export interface MeasuredVariant<Remark = Note> {
    name: string;
    /** Null for the working tree. */
    commit: string | null;
    launch: Launch;
    benchmarks: Benchmark<Remark>[];
}
/** One variant's row in a ranking. */
export interface Standing {
    variant: string;
    /** One more than the number of variants that are proved to be better. So ties share a rank. */
    rank: number;
    value: number;
    /** Around `value`. Absent with too few blocks. */
    interval?: {
        low: number;
        high: number;
    };
    /** Against the reference. Absent for the reference itself, and when that failed. */
    change?: Change;
}
/** Two variants that cannot be told apart. */
export interface Tie {
    variants: [string, string];
    /** From the first to the second. */
    change?: Change;
    /** Whether any difference is proved to be below the threshold. Otherwise more blocks may show one. */
    isWithinThreshold: boolean;
}
/** The variants by one gated value of one benchmark, the best first. */
export interface Ranking {
    benchmark: string;
    metric: string;
    statistic: Statistic;
    unit: string;
    threshold: number;
    /** How many blocks the variants were compared in. */
    blocks: number;
    standings: Standing[];
    ties: Tie[];
}
export interface VersusReport<Remark = Note> {
    schema: number;
    /** `ranked` when any two variants were told apart. `unchanged` when all are within the threshold of each other. */
    verdict: 'failed' | 'ranked' | 'inconclusive' | 'unchanged';
    suite: string;
    startedAt: string;
    testbed: Testbed;
    /** The name of the first variant. */
    reference: string;
    variants: MeasuredVariant<Remark>[];
    rankings: Ranking[];
    /** Each other variant against the reference. `regressed` means worse than the reference. */
    comparisons: (Comparison<Remark> & {
        variant: string;
    })[];
    /** For each LLM benchmark, how each other variant's answers compare with the reference's. */
    answers?: (AnswerComparison & {
        variant: string;
    })[];
    limits: (LimitResult & {
        variant: string;
    })[];
    notes: Remark[];
    /** A command line that repeats the measurement. */
    rerun?: string;
}
export declare function failedVariants({ variants, }: Pick<VersusReport, 'variants'>): {
    variant: string;
    benchmark: string;
    error: string;
}[];
/** The variant that is proved better than all others in some ranking, and worse than none in any. */
export declare function bestVariant({ rankings, verdict, variants }: VersusReport): string | undefined;
