export declare const EXIT: {
    readonly passed: 0;
    readonly regression: 1;
    readonly usage: 2;
    readonly measurement: 3;
    readonly storage: 4;
};
/** A failure that the user can act on. Its message is printed as it is, with no stack. */
export declare class PacenoteError extends Error {
    readonly exitCode: number;
    constructor(message: string, exitCode: number);
}
/** Bad usage, config or input file. */
export declare class InputError extends PacenoteError {
    constructor(message: string);
}
export declare class MeasurementError extends PacenoteError {
    constructor(message: string);
}
/** The history could not be read or written, or the results could not be published. */
export declare class StorageError extends PacenoteError {
    constructor(message: string);
}
/** The work was done, but its result could not be stored, written or published. */
export declare class DeliveryError extends StorageError {
    /** What the call would have returned. */
    readonly result: unknown;
    constructor(message: string, result: unknown);
}
/** The run's deadline has come. It ends the measuring, but is no failure of what was being measured. */
export declare class DeadlineReached extends PacenoteError {
    constructor(message: string);
}
export declare class Interrupted extends PacenoteError {
}
export declare function messageOf(error: unknown): string;
