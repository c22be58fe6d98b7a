// What has been posted is kept as runs with no results, so that every kind of history carries it to the next machine.
import { randomUUID } from 'node:crypto';
import { RUN_SCHEMA, type Run, UNKNOWN_TESTBED } from '../model/run.ts';
import { type HistoryDatabase, RECEIPTS_SUITE } from './database.ts';
import { isClean } from './select-baseline.ts';

type Receipt = Run & { posted?: unknown };

/** `marks` are those by which a trend finds its regressions again. */
export function receiptFor(marks: string[]): Receipt {
  return {
    schema: RUN_SCHEMA,
    id: randomUUID(),
    suite: RECEIPTS_SUITE,
    commit: null,
    branch: null,
    startedAt: new Date().toISOString(),
    testbed: { id: UNKNOWN_TESTBED },
    benchmarks: [],
    notes: [],
    posted: marks,
  };
}

/** A pull request's run may take any suite's name, and must not silence a post. */
export function postedMarks(database: HistoryDatabase): string[] {
  return database
    .headers(RECEIPTS_SUITE)
    .filter(isClean)
    .flatMap(({ id }) => {
      const { posted }: Receipt = database.load(id);
      return Array.isArray(posted) ? posted.map(String) : [];
    });
}
