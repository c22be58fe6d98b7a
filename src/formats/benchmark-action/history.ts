import * as z from 'zod';
import { readNote } from '../../model/note.ts';
import { RUN_SCHEMA, type Run, UNKNOWN_TESTBED } from '../../model/run.ts';
import { subjectOfCommit } from '../../model/run-texts.ts';
import type { Secrets } from '../../model/secrets.ts';
import { contentId } from '../content-id.ts';
import { FormatError, hasKeys, isRecord, shaped } from '../format.ts';
import { Masks } from '../masks.ts';
import { Results, skippedNote } from '../results.ts';
import { storableBenchmarks } from '../storable.ts';
import type { Bench } from './bench.ts';
import { addBenches } from './benches.ts';

const text = z.string().optional().catch(undefined);
const file = z.object({ repoUrl: text, entries: z.record(z.string(), z.array(z.unknown())) });
const entry = z.object({
  commit: z.object({ id: text, message: text, timestamp: text, url: text }).catch({}),
  date: z.unknown().optional(),
  tool: text,
  benches: z.array(z.unknown()),
});
const LATEST_DATE = Date.UTC(9999, 0);

export function isActionHistory(document: unknown): boolean {
  return (
    hasKeys(document, 'entries') && isRecord(document.entries) && ('lastUpdate' in document || 'repoUrl' in document)
  );
}

function isoDate(value: unknown): string | undefined {
  const time = typeof value === 'string' ? Date.parse(value) : value;
  return typeof time === 'number' && time >= 0 && time < LATEST_DATE ? new Date(time).toISOString() : undefined;
}

function benchOf(value: unknown): Bench[] {
  if (!isRecord(value) || typeof value.name !== 'string') return [];
  const { name, unit, extra } = value;
  return [
    {
      name: name.trim(),
      value: value.value,
      unit: typeof unit === 'string' ? unit.trim() : '',
      extra: typeof extra === 'string' ? extra : '',
    },
  ];
}

/** Counts in `results` whatever does not reach the run. */
function runOf(
  suite: string,
  stored: unknown,
  repository: string | undefined,
  results: Results,
  secrets: Secrets,
): Run | undefined {
  const { commit = {}, date, tool, benches: rows = [] } = entry.safeParse(stored).data ?? {};
  const committedAt = isoDate(commit.timestamp);
  const startedAt = isoDate(date) ?? committedAt;
  if (startedAt === undefined) {
    results.skip('an entry without a date or results', Math.max(1, rows.length));
    return undefined;
  }
  const benches = rows.flatMap(benchOf);
  results.skip('a value without a name', rows.length - benches.length);
  addBenches(tool, benches, results);
  if (results.isEmpty) return undefined;
  const pullRequest = /\/pull\/(\d{1,9})\/commits\//.exec(commit.url ?? '')?.[1];
  return {
    schema: RUN_SCHEMA,
    // Of the entry alone, so that it stays when the history grows or is trimmed.
    id: contentId([suite, commit.id, startedAt, rows]),
    suite,
    commit: commit.id ?? null,
    branch: null,
    startedAt,
    testbed: { id: UNKNOWN_TESTBED },
    committedAt,
    message: commit.message && subjectOfCommit(commit.message, secrets),
    repository,
    pullRequest: pullRequest === undefined ? undefined : Number(pullRequest),
    benchmarks: storableBenchmarks(results),
    notes: results.notes().map(readNote),
  };
}

/** Reads the data.js that github-action-benchmark keeps on gh-pages, or the JSON of its `external-data-json-path`. */
export function readActionHistory(document: unknown, secrets: Secrets): { runs: Run[]; notes: string[] } {
  const { repoUrl, entries } = shaped(file, document);
  const repository = /^https?:\/\//.test(repoUrl ?? '') ? repoUrl : undefined;
  const masks = new Masks(secrets);
  const runs: Run[] = [];
  let skipped = 0;
  let firstSkipped: string | undefined;
  for (const [suite, list] of Object.entries(entries)) {
    for (const [index, stored] of list.entries()) {
      const results = new Results(masks);
      const run = runOf(suite, stored, repository, results, secrets);
      if (run) runs.push(run);
      skipped += results.skipped.count;
      if (results.skipped.count > 0) firstSkipped ??= `${suite}, entry ${index + 1}: ${results.skipped.first}`;
    }
  }
  const notes = firstSkipped === undefined ? [] : [skippedNote(skipped, firstSkipped)];
  if (runs.length === 0) throw new FormatError(['is a history that holds no results.', ...notes].join(' '));
  return { runs, notes };
}
