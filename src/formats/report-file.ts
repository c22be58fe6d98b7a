import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { ANSWER_MEASURES } from '../model/answers.ts';
import { CALL_CHANGES } from '../model/calls.ts';
import { ECOSYSTEMS } from '../model/dependencies.ts';
import { InputError, messageOf } from '../model/errors.ts';
import { REPORT_SCHEMA, type Report, VERDICTS } from '../model/report.ts';
import type { Run } from '../model/run.ts';
import { profile } from './profile-schema.ts';
import { checkRun, limit, notes, statistic, summary } from './run-schema.ts';

export const MOST_REPORT_BYTES = 64e6;

export interface ReportFile {
  /** Where it came from, for errors. */
  source: string;
  text: string;
}

const verdict = z.enum(VERDICTS);
/** JSON writes an interval's infinite end as null. */
const end = (infinite: number): z.ZodType<number> =>
  z
    .number()
    .nullable()
    .transform((value) => value ?? infinite);

const comparison = z.looseObject({
  benchmark: z.string(),
  metric: z.string(),
  statistic,
  unit: z.string(),
  base: z.number().nullable(),
  head: z.number().nullable(),
  change: z.object({ estimate: z.number(), low: end(-1), high: end(Number.POSITIVE_INFINITY) }).optional(),
  threshold: z.number().optional(),
  pairs: z.number().optional(),
  standardError: z.number().optional(),
  pValue: z.number().optional(),
  suspect: z.boolean().optional(),
  movedByLayout: z.boolean().optional(),
  required: z.boolean().optional(),
  parts: z.array(z.object({ name: z.string(), base: z.number().nullable(), head: z.number().nullable() })).optional(),
  services: z.array(z.object({ name: z.string(), base: z.number(), head: z.number() })).optional(),
  verdict,
  recent: z.array(z.number()).max(1000).optional(),
  notes,
});

const answerCount = z.object({ compared: z.number(), different: z.number() });
const answerComparison = answerCount.extend({
  benchmark: z.string(),
  differs: z.boolean(),
  by: z.enum(ANSWER_MEASURES),
  unequal: z.number(),
  sharedCharacters: z.number().optional(),
  control: answerCount.optional(),
  example: z.object({ base: z.string(), head: z.string() }).optional(),
});

const callFigures = z.object({ count: z.number(), seconds: z.number(), misses: z.number() });

const callGroup = z.object({
  benchmark: z.string(),
  per: z.enum(['request', 'pass', 'run']),
  service: z.string(),
  call: z.string(),
  base: callFigures.optional(),
  head: callFigures,
  changed: z.enum(CALL_CHANGES).optional(),
});

// Leaves out `acceptedBy`: only the pull request's labels may say that.
const judgement = z.object({
  schema: z.literal(REPORT_SCHEMA),
  verdict,
  baseline: z
    .object({
      kind: z.enum(['history', 'named', 'commit', 'file', 'paired']),
      name: z.string().optional(),
      runs: z.number(),
      commits: z.array(z.string()),
    })
    .catchall(z.union([z.number(), z.string(), z.boolean()]))
    .optional(),
  comparisons: z.array(comparison),
  limits: z.array(limit.extend({ benchmark: z.string(), value: z.number().nullable(), passed: z.boolean() })),
  notes,
  baseMetrics: z
    .array(
      z.object({ benchmark: z.string(), metric: z.string(), summary, distribution: z.array(z.number()).optional() }),
    )
    .optional(),
  doubts: z
    .array(z.object({ code: z.string(), text: z.string(), benchmarks: z.array(z.string()).optional() }))
    .optional(),
  answers: z.array(answerComparison).optional(),
  launchChanges: z
    .array(z.object({ key: z.string(), base: z.string().nullish(), head: z.string().nullish() }))
    .optional(),
  memoryChanges: z.array(comparison).optional(),
  dependencyChanges: z
    .array(
      z.object({
        name: z.string(),
        ecosystem: z.enum(ECOSYSTEMS),
        base: z.array(z.string()),
        head: z.array(z.string()),
      }),
    )
    .optional(),
  calls: z.array(callGroup).optional(),
  profiles: z.array(profile).optional(),
  parts: z.array(z.object({ name: z.string(), verdict, comparedWith: z.string() })).optional(),
  key: z
    .string()
    .regex(/^pacenote-[A-Za-z0-9-]{1,90}$/)
    .optional(),
  undelivered: z.array(z.string()).optional(),
});

/** A run, with its report when the file is a report.json. */
export interface Result {
  source: string;
  run: Run;
  report?: Report;
}

class RankingFile extends InputError {}

/** Checks every field that a report is drawn from, as the file may be a stranger's. */
export function parseResult({ source, text }: ReportFile): Result {
  let value: { run?: unknown; rankings?: unknown } | null;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${source} is not valid JSON: ${messageOf(error)}. If it was cut off, write it again.`);
  }
  if (value?.rankings)
    throw new RankingFile(`${source} is a ranking of "pacenote versus", which holds no run. Give a run.json.`);
  const run = checkRun(value?.run ?? value, source);
  if (value?.run === undefined) return { source, run };
  const result = judgement.safeParse(value);
  if (result.success) return { source, run, report: { ...result.data, run } };
  const [issue] = result.error.issues;
  throw new InputError(
    `${source} is not a Pacenote report at ${toDotPath(issue?.path ?? [])}: ${issue?.message}. Give a report.json that this version of Pacenote wrote.`,
  );
}

/** None for a ranking, which may lie among the results of a build. */
export function resultsIn(file: ReportFile): Result[] {
  try {
    return [parseResult(file)];
  } catch (error) {
    if (error instanceof RankingFile) return [];
    throw error;
  }
}
