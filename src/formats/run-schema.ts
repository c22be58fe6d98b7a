import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { InputError } from '../model/errors.ts';
import { readNote } from '../model/note.ts';
import { type Benchmark, MOST_SHARDS, RUN_SCHEMA, type Run, STATISTICS, type Summary } from '../model/run.ts';
import { withoutChecksum } from './run-checksum.ts';

export const statistic = z.enum(STATISTICS);
export const notes = z.array(z.string().transform(readNote)).default([]);
const noteTexts = z.array(z.string()).optional();
const optionalText = z.string().optional();

const SUMMARY_KEYS = new Set<string>(['n', ...STATISTICS]);

// An object schema with a refinement would copy each summary to check it, and a history has a million of them.
export const summary = z.custom<Summary>().check(({ value: input, issues }) => {
  const given = Object(input) as Record<string, unknown>;
  for (const key in given) {
    if (!Number.isFinite(given[key]) && SUMMARY_KEYS.has(key))
      issues.push({ code: 'invalid_type', expected: 'number', input: given[key], path: [key] });
  }
  if (given.p50 === undefined && given.mean === undefined)
    issues.push({ code: 'custom', message: 'a summary needs p50 or mean', input });
});

// Loose objects keep the fields that a later version adds within the same schema number.
const metric = z.looseObject({
  name: z.string(),
  unit: z.string(),
  better: z.enum(['lower', 'higher', 'unknown']),
  exact: z.boolean().optional(),
  summary,
  samples: z.array(z.number()).optional(),
  quantiles: z.array(z.number()).optional(),
});

export const limit = z.looseObject({
  metric: z.string(),
  statistic: statistic.optional(),
  operator: z.enum(['<', '<=', '>', '>=']),
  bound: z.number(),
  unit: z.string(),
  fromBase: z.boolean().optional(),
});

const gates = z
  .array(
    z.looseObject({ metric: z.string(), statistic: statistic.optional(), threshold: z.number().min(0).optional() }),
  )
  .optional();

const policy = z.looseObject({
  threshold: z.number().min(0).optional(),
  gates,
  limits: z.array(limit).optional(),
  off: gates,
  loosened: noteTexts,
});

const ratio = z.looseObject({
  metric: z.string(),
  statistic,
  base: z.string(),
  change: z.object({ estimate: z.number().gt(-1), low: z.number(), high: z.number() }),
  standardError: z.number().min(0),
  pairs: z.int().min(2),
});

const benchmark = z.looseObject({
  name: z.string(),
  state: z.enum(['ok', 'failed']),
  error: optionalText,
  metrics: z.array(metric),
  workload: optionalText,
  inputs: optionalText,
  policy: policy.optional(),
  ratios: z.array(ratio).optional(),
  entry: optionalText,
  details: z.record(z.string(), z.unknown()).optional(),
  notes: noteTexts,
});

const runSchema = z.looseObject({
  schema: z.literal(RUN_SCHEMA),
  id: z.string().regex(/^[\w-]{1,100}$/),
  suite: z.string(),
  commit: z.string().nullable(),
  branch: z.string().nullable(),
  startedAt: z.iso.datetime({ offset: true }),
  testbed: z.looseObject({
    id: z.string(),
    arch: optionalText,
    os: optionalText,
    cpu: optionalText,
    cores: z.number().optional(),
    gpu: optionalText,
    label: optionalText,
    kernel: optionalText,
    driver: optionalText,
  }),
  benchmarks: z.array(benchmark),
  notes: noteTexts,
  parents: z.array(z.string()).optional(),
  committedAt: optionalText,
  message: optionalText,
  repository: optionalText,
  dirty: z.boolean().optional(),
  pullRequest: z.int().optional(),
  offDefaultBranch: z.boolean().optional(),
  partial: z.boolean().optional(),
  skipped: z.array(z.string()).optional(),
  renames: z.array(z.looseObject({ from: z.string(), to: z.string() })).optional(),
  shard: z
    .object({ index: z.int().min(1), total: z.int().max(MOST_SHARDS) })
    .refine(({ index, total }) => index <= total, "a shard's index cannot pass its total")
    .optional(),
  mergedFrom: z.array(z.string()).optional(),
  launch: z
    .looseObject({
      build: optionalText,
      setup: optionalText,
      server: z.looseObject({ run: optionalText, url: optionalText, ready: optionalText }).optional(),
      env: z.array(z.string()),
      rerun: optionalText,
      pairable: z.boolean().optional(),
    })
    .optional(),
  url: optionalText,
});

let compiledSchema: typeof runSchema | undefined;

/** Names are normalised, since a letter with an accent can be one character or two. */
function intoRun(run: z.input<typeof runSchema>): Run {
  const benchmarks = run.benchmarks.map((given) => {
    const notes = given.notes?.map(readNote) ?? [];
    const benchmark: Omit<Benchmark, 'notes'> & { notes?: unknown } = given;
    benchmark.name = benchmark.name.normalize();
    benchmark.entry &&= benchmark.entry.normalize();
    benchmark.notes = notes;
    return benchmark as Benchmark;
  });
  return { ...run, suite: run.suite.normalize(), benchmarks, notes: run.notes?.map(readNote) ?? [] };
}

/** `parsed` is fresh JSON, whose parts become those of the run. `source` names its origin, for the error. */
export function checkRun(parsed: unknown, source: string): Run {
  const schema = (parsed as Partial<Run> | null)?.schema;
  if (typeof schema === 'number' && schema > RUN_SCHEMA) {
    throw new InputError(
      `${source} was written by a newer Pacenote (schema ${schema}; this one reads ${RUN_SCHEMA}). Upgrade Pacenote.`,
    );
  }
  const value = withoutChecksum(parsed, source);
  // A trend reads thousands of runs, and parsing would copy every sample of each.
  compiledSchema ??= z.compile(runSchema);
  if (z.validate(compiledSchema, value)) return intoRun(value);
  const [issue] = runSchema.safeParse(value).error?.issues ?? [];
  const place = issue?.path.length ? ` at ${toDotPath(issue.path)}` : '';
  throw new InputError(
    `${source} is not a Pacenote run${place}: ${issue?.message}. Give a run.json that "pacenote run" wrote.`,
  );
}
