export const EXIT = { passed: 0, regression: 1, usage: 2, measurement: 3, storage: 4 } as const;

/** A failure that the user can act on. Its message is printed as it is, with no stack. */
export class PacenoteError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.name = new.target.name;
    this.exitCode = exitCode;
  }
}

/** Bad usage, config or input file. */
export class InputError extends PacenoteError {
  constructor(message: string) {
    super(message, EXIT.usage);
  }
}

export class MeasurementError extends PacenoteError {
  constructor(message: string) {
    super(message, EXIT.measurement);
  }
}

/** The history could not be read or written, or the results could not be published. */
export class StorageError extends PacenoteError {
  constructor(message: string) {
    super(message, EXIT.storage);
  }
}

/** The work was done, but its result could not be stored, written or published. */
export class DeliveryError extends StorageError {
  /** What the call would have returned. */
  readonly result: unknown;

  constructor(message: string, result: unknown) {
    super(message);
    this.result = result;
  }
}

/** The run's deadline has come. It ends the measuring, but is no failure of what was being measured. */
export class DeadlineReached extends PacenoteError {
  constructor(message: string) {
    super(message, EXIT.measurement);
  }
}

export class Interrupted extends PacenoteError {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}
