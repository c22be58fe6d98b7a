// The texts of a run that Pacenote did not write: what programs printed, and the commit's subject.
import { clipped } from './format.ts';
import type { Run } from './run.ts';
import type { Secrets } from './secrets.ts';

const LONGEST_SUBJECT = 200;
const CAUSE_LEFT_OUT = "The cause is only in that run's own report.";

/** The cut comes last, so that it splits no secret. */
export function subjectOfCommit(message: string, secrets: Secrets): string {
  return clipped(secrets.scrubOutput(message.split(/\r?\n/, 1)[0] ?? ''), LONGEST_SUBJECT);
}

/** For a run from a file or from the history. Whoever wrote it may have known fewer secrets. */
export function withoutSecrets(run: Run, secrets: Secrets): Run {
  return {
    ...run,
    message: run.message && secrets.scrubOutput(run.message),
    notes: secrets.scrubNotes(run.notes),
    benchmarks: run.benchmarks.map((benchmark) => ({
      ...benchmark,
      error: benchmark.error && secrets.scrubOutput(benchmark.error),
      notes: secrets.scrubNotes(benchmark.notes),
    })),
  };
}

/**
 * For a place that others read and that is never cleaned, since output may hold a secret that no rule knows.
 * Any error or note may quote output, and one from a file does not say whether it does, so all of them go.
 */
export function withoutOutput(run: Run): Run {
  return {
    ...run,
    notes: [],
    benchmarks: run.benchmarks.map((benchmark) => ({
      ...benchmark,
      error: benchmark.error && CAUSE_LEFT_OUT,
      notes: [],
    })),
  };
}
