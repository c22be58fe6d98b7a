/** How the headline names each doubt. A function is given the number of benchmarks. */
declare const TITLES: {
    readonly 'same-commit': 'same code on both sides';
    readonly 'moved-checkout': 'checkout changed during the run';
    readonly 'shared-change': 'unmeasured change';
    readonly 'head-files': "base uses the head's files";
    readonly 'shared-state': 'shared database or path';
    readonly 'lfs-pointers': 'Git LFS pointers';
    readonly 'different-work': 'different work';
    readonly 'different-answers': 'different answers';
    readonly 'server-changed': 'different model or build';
    readonly 'benchmark-changed': 'edited benchmark';
    readonly 'stays-busy': 'work left undone';
    readonly 'not-warm': 'server not warm';
    readonly 'gate-not-measured': 'unmeasured gate';
    readonly missing: (count: number) => string;
    readonly 'failed-on-base': (count: number) => string;
    readonly 'loosened-rule': 'loosened rules';
    readonly 'beyond-acceptance': 'more than was accepted';
};
export declare function invalidates({ code }: Doubt): boolean;
export type DoubtCode = keyof typeof TITLES;
/** A reason why a verdict may not mean what it says. Its text is also among the report's notes, as a warning. */
export interface Doubt {
    /** A `DoubtCode`, or one of a later version's. */
    code: string;
    text: string;
    /** Absent when it concerns the whole run. */
    benchmarks?: string[];
}
export declare function doubt(code: DoubtCode, text: string, benchmarks?: string[]): Doubt;
/** A few words for each kind of doubt among these. They are always our own, whatever file the doubts came from. */
export declare function doubtTitles(doubts?: Doubt[]): string[];
/** For a sentence: the first few as code, and a count of the rest. */
export declare function someNames(names: string[]): string;
/** For a sentence: the start of an error, on one line. */
export declare function causeIn(error: string): string;
export {};
