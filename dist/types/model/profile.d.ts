import type { Note } from './note.ts';
import type { Measure, ProfileUnit } from './profile-measures.ts';
import type { Run } from './run.ts';
export declare const PROFILERS: readonly ['node', 'perf', 'py-spy', 'jfr', 'callgrind', 'go', 'tracemalloc', 'dhat', 'file'];
export type ProfilerName = (typeof PROFILERS)[number];
/** A report names at most this many functions as the cause of one benchmark's slowdown. */
export declare const MOST_NAMED = 3;
export declare const HOW_TO_GET_LINES = "Build it with debug information, as by `-g`, and install binutils. A recent Go also needs the package `llvm`.";
/** What the head adds to one operation, in the profile's unit, with its interval. */
export interface AddedTime {
    estimate: number;
    low: number;
    high: number;
}
/** For one operation, in the profile's unit. Without a base there is only `head`. */
export interface ProfiledTime {
    base: number | null;
    head: number;
    change?: AddedTime;
}
export interface CodePlace {
    name: string;
    /** From the repository's root. For code outside the repository, the library or program that holds it. */
    file: string;
    /** Where the function starts at the head, or the line that allocates. Only code in the repository has one. */
    line?: number;
    /** The change under test edits this function. */
    touched?: boolean;
}
/** Its time is its own, without that of the functions that it calls. */
export interface ProfiledFunction extends CodePlace, ProfiledTime {
    /** It added more time than noise explains, so the report names it. */
    standsOut?: boolean;
    /** For code outside the repository: the nearest function in it through which the time is reached. */
    caller?: CodePlace;
}
/** A dependency whose version changed, and the time that is proved to be added in it and in what it calls. */
export interface ProfiledDependency {
    name: string;
    change: AddedTime;
}
/**
 * What a comparison of profiles shows. `functions`: some stand out. `spread`: CPU time grew, but in no one function.
 * `waiting`: CPU time did not grow by enough to explain the slowdown. `unclear`: none of these can be said.
 */
export declare const FINDINGS: readonly ['functions', 'spread', 'waiting', 'unclear'];
export type Finding = (typeof FINDINGS)[number];
export declare const OPERATIONS: readonly ['run', 'request', 'pass', 'operation', 'launch'];
export interface Profile<Remark = Note> {
    benchmark: string;
    /** The service that was profiled in place of the server. */
    service?: string;
    profiler: ProfilerName;
    measure: Measure;
    /** Of all its amounts. */
    unit: ProfileUnit;
    /** The page with the flame graph, relative to `--out`. Absent when it could not be written. */
    file?: string;
    /** What the times are for: a command's run, a request, a scenario's pass, an operation of another tool's benchmark, or a server's launch. */
    per: (typeof OPERATIONS)[number];
    /** How often each side was profiled. */
    repeats: number;
    /** Of all functions together. */
    total: ProfiledTime;
    /** What the measurement itself found added to one operation. Absent unless that regressed. */
    slowdown?: number;
    /** Absent without a base. */
    finding?: Finding;
    /** The share of the head's total that is in code without symbols. Absent unless that is most of it. */
    withoutSymbols?: number;
    /** Ordered by added time, or by time without a base. */
    functions: ProfiledFunction[];
    dependencies?: ProfiledDependency[];
    notes: Remark[];
}
/** The names under which a result may be profiled. A scenario's steps share the profile of the whole pass. */
export declare function profiledNames({ benchmarks }: Run, result: string): string[];
/** Tells apart the profiles of one benchmark. */
export declare function profileLabel({ benchmark, measure }: Pick<Profile, 'benchmark' | 'measure'>): string;
export declare function namedFunctions({ functions }: Pick<Profile, 'functions'>): ProfiledFunction[];
/** Where in the repository to look for a function's time. */
export declare function placeInRepository(profiled: ProfiledFunction): CodePlace | undefined;
