export declare const PROFILE_UNITS: readonly ['s', 'B', 'instructions', 'allocations'];
export type ProfileUnit = (typeof PROFILE_UNITS)[number];
/**
 * What a profile gives to each function. `allocated` is all bytes, freed or not, and `allocations` their blocks.
 * `peak` is the bytes in use when most are. `retained` is those still in use after the work.
 */
declare const MEMORY_MEASURES: readonly ['allocated', 'allocations', 'peak', 'retained'];
export declare const MEASURES: readonly ["time", "instructions", "allocated", "allocations", "peak", "retained"];
export type MemoryMeasure = (typeof MEMORY_MEASURES)[number];
export type Measure = (typeof MEASURES)[number];
export declare function isMemory(measure: Measure): measure is MemoryMeasure;
/** A measure's unit, and the words for it. */
interface MeasureTerms {
    unit: ProfileUnit;
    /** As in "the added CPU time". */
    noun: string;
    /** What an operation or a function does, in the singular and the plural. */
    verb: [string, string];
    /** What follows an amount of it. */
    suffix: string;
    /** As in "takes more CPU time". */
    more: string;
}
export declare const TERMS: Record<Measure, MeasureTerms>;
export {};
