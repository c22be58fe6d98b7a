export declare const FAIL_ON: readonly ['regression', 'limits', 'missing', 'inconclusive', 'uncompared', 'never'];
export type FailOn = (typeof FAIL_ON)[number];
export declare const FAIL_ON_FORM: string;
/** Each says how a regression and a broken limit count. The other words only add a cause. */
export declare const FAIL_ON_LEVELS: readonly ['regression', 'limits', 'never'];
export type FailOnLevel = (typeof FAIL_ON_LEVELS)[number];
export declare function isLevel(word: FailOn): boolean;
/** What reaches a branch was reviewed already, and an accepted regression must not turn it red. */
export declare function withDefaultLevel(words?: FailOn[], isPush?: boolean): FailOn[];
/** Reads `regression,missing`. */
export declare function parseFailOn(text: string): FailOn[] | undefined;
