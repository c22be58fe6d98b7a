/** The name of the method that counts them. */
export declare const CALLS = "calls";
export declare const CALLS_DEFINITION: {
    readonly unit: '';
    readonly better: 'lower';
};
export declare function callsMetric(service: string): string;
/** Of one statement, command or route, for each request. */
export interface CallFigures {
    count: number;
    /** The count times the median call's time, which a few waits for a core do not move. */
    seconds: number;
    /** Reads of a key that was not there. */
    misses: number;
}
/** What one launch of one side showed. */
export interface CallPass {
    /** The time of its median request. */
    seconds: number;
    /** By the service, and then by the call. A service whose calls could not be counted is absent. */
    services: Map<string, Map<string, CallFigures>>;
}
export declare const CALL_CHANGES: readonly ['count', 'misses', 'seconds'];
export type CallChange = (typeof CALL_CHANGES)[number];
/** The calls of one form that a benchmark causes. */
export interface CallGroup {
    benchmark: string;
    /** What the figures are for. */
    per: 'request' | 'pass' | 'run';
    service: string;
    /** A statement, a command with its key's pattern, or a route. It holds no values. */
    call: string;
    base?: CallFigures;
    head: CallFigures;
    /** The first of its figures that changed in every pair of launches. */
    changed?: CallChange;
}
