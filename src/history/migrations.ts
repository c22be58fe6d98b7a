/** "Pace" in ASCII. It tells our databases from other programs'. */
export const APPLICATION_ID = 0x50616365;

/** The step at index N takes a database from version N to N + 1. A released step is never edited. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    suite TEXT NOT NULL,
    testbed TEXT NOT NULL,
    testbed_label TEXT,
    commit_id TEXT,
    parents TEXT NOT NULL,
    branch TEXT,
    pull_request INTEGER,
    dirty INTEGER NOT NULL,
    committed_at TEXT,
    started_at TEXT NOT NULL
  ) STRICT;
  CREATE INDEX runs_by_suite ON runs (suite, started_at);

  -- Apart from the small rows above, so that choosing a baseline reads none of them.
  CREATE TABLE run_documents (
    run_id TEXT PRIMARY KEY REFERENCES runs (id),
    json TEXT NOT NULL
  ) STRICT;

  CREATE VIEW measurements AS
  SELECT runs.id AS run_id, suite, testbed, commit_id, branch, started_at,
    benchmark.value ->> 'name' AS benchmark,
    metric.value ->> 'name' AS metric,
    metric.value ->> 'unit' AS unit,
    metric.value ->> '$.summary.n' AS n,
    metric.value ->> '$.summary.mean' AS mean,
    metric.value ->> '$.summary.p50' AS p50,
    metric.value ->> '$.summary.p90' AS p90,
    metric.value ->> '$.summary.p95' AS p95,
    metric.value ->> '$.summary.p99' AS p99
  FROM runs
  JOIN run_documents ON run_id = runs.id,
    json_each(run_documents.json, '$.benchmarks') AS benchmark,
    json_each(benchmark.value, '$.metrics') AS metric;
  `,
  `
  ALTER TABLE runs ADD COLUMN header_checksum TEXT;
  -- Here and not beside the JSON, so that adding it rewrites only the small rows.
  ALTER TABLE runs ADD COLUMN document_checksum TEXT;
  UPDATE runs SET
    header_checksum = checksum_of_header(id, suite, testbed, testbed_label, commit_id, parents, branch, pull_request,
      dirty, committed_at, started_at),
    document_checksum = checksum_of_document((SELECT CAST(json AS BLOB) FROM run_documents WHERE run_id = runs.id));

  -- No checksum covers an index, and a changed byte in this one would hide a run from its suite.
  DROP INDEX IF EXISTS runs_by_suite;
  `,
];
