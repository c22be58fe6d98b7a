// src/model/errors.ts
var EXIT = { passed: 0, regression: 1, usage: 2, measurement: 3, storage: 4 };
var PacenoteError = class extends Error {
  exitCode;
  constructor(message, exitCode) {
    super(message);
    this.name = new.target.name;
    this.exitCode = exitCode;
  }
};
var InputError = class extends PacenoteError {
  constructor(message) {
    super(message, EXIT.usage);
  }
};
var MeasurementError = class extends PacenoteError {
  constructor(message) {
    super(message, EXIT.measurement);
  }
};
var StorageError = class extends PacenoteError {
  constructor(message) {
    super(message, EXIT.storage);
  }
};
var DeliveryError = class extends StorageError {
  /** What the call would have returned. */
  result;
  constructor(message, result) {
    super(message);
    this.result = result;
  }
};
var DeadlineReached = class extends PacenoteError {
  constructor(message) {
    super(message, EXIT.measurement);
  }
};
var Interrupted = class extends PacenoteError {
};
function messageOf(error) {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}

export {
  EXIT,
  PacenoteError,
  InputError,
  MeasurementError,
  StorageError,
  DeliveryError,
  DeadlineReached,
  Interrupted,
  messageOf
};
