import {
  clipped
} from "./chunk-COGMZJGP.js";

// src/model/run-texts.ts
var LONGEST_SUBJECT = 200;
var CAUSE_LEFT_OUT = "The cause is only in that run's own report.";
function subjectOfCommit(message, secrets) {
  return clipped(secrets.scrubOutput(message.split(/\r?\n/, 1)[0] ?? ""), LONGEST_SUBJECT);
}
function withoutSecrets(run, secrets) {
  return {
    ...run,
    message: run.message && secrets.scrubOutput(run.message),
    notes: secrets.scrubNotes(run.notes),
    benchmarks: run.benchmarks.map((benchmark) => ({
      ...benchmark,
      error: benchmark.error && secrets.scrubOutput(benchmark.error),
      notes: secrets.scrubNotes(benchmark.notes)
    }))
  };
}
function withoutOutput(run) {
  return {
    ...run,
    notes: [],
    benchmarks: run.benchmarks.map((benchmark) => ({
      ...benchmark,
      error: benchmark.error && CAUSE_LEFT_OUT,
      notes: []
    }))
  };
}

export {
  subjectOfCommit,
  withoutSecrets,
  withoutOutput
};
