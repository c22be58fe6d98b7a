import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  _enum,
  array,
  boolean,
  int,
  iso_exports,
  literal,
  looseObject,
  number,
  object,
  record,
  string,
  toDotPath,
  union,
  unknown
} from "./chunk-VFL47D3G.js";
import {
  InputError,
  messageOf
} from "./chunk-7667IPTE.js";
import {
  MOST_SHARDS,
  REPORT_SCHEMA,
  RUN_SCHEMA,
  STATISTICS,
  VERDICTS
} from "./chunk-5OSLVOOU.js";

// src/formats/run-schema.ts
var statistic = _enum(STATISTICS);
var notes = array(string()).default([]);
var optionalText = string().optional();
var summary = looseObject(Object.fromEntries(["n", ...STATISTICS].map((name) => [name, number().optional()]))).refine(({ p50, mean }) => p50 !== void 0 || mean !== void 0, "a summary needs p50 or mean");
var metric = looseObject({
  name: string(),
  unit: string(),
  better: _enum(["lower", "higher", "unknown"]),
  exact: boolean().optional(),
  summary,
  samples: array(number()).optional()
});
var limit = looseObject({
  metric: string(),
  statistic: statistic.optional(),
  operator: _enum(["<", "<=", ">", ">="]),
  bound: number(),
  unit: string()
});
var policy = looseObject({
  threshold: number().min(0).optional(),
  gates: array(
    looseObject({ metric: string(), statistic: statistic.optional(), threshold: number().min(0).optional() })
  ).optional(),
  limits: array(limit).optional()
});
var benchmark = looseObject({
  name: string(),
  state: _enum(["ok", "failed"]),
  error: optionalText,
  metrics: array(metric),
  workload: optionalText,
  policy: policy.optional(),
  details: record(string(), unknown()).optional(),
  notes
});
var runSchema = looseObject({
  schema: literal(RUN_SCHEMA),
  id: string().regex(/^[\w-]{1,100}$/),
  suite: string(),
  commit: string().nullable(),
  branch: string().nullable(),
  startedAt: iso_exports.datetime({ offset: true }),
  testbed: looseObject({
    id: string(),
    arch: optionalText,
    os: optionalText,
    cpu: optionalText,
    cores: number().optional(),
    gpu: optionalText,
    label: optionalText,
    kernel: optionalText,
    driver: optionalText
  }),
  benchmarks: array(benchmark),
  notes,
  parents: array(string()).optional(),
  committedAt: optionalText,
  message: optionalText,
  repository: optionalText,
  dirty: boolean().optional(),
  pullRequest: int().optional(),
  partial: boolean().optional(),
  shard: object({ index: int().min(1), total: int().max(MOST_SHARDS) }).refine(({ index, total }) => index <= total, "a shard's index cannot pass its total").optional(),
  mergedFrom: array(string()).optional(),
  launch: looseObject({
    setup: optionalText,
    server: looseObject({ run: optionalText, url: optionalText, ready: optionalText }).optional(),
    env: array(string()),
    rerun: optionalText
  }).optional(),
  url: optionalText
});
function checkRun(value, source) {
  const schema = value?.schema;
  if (typeof schema === "number" && schema > RUN_SCHEMA) {
    throw new InputError(
      `${source} was written by a newer Pacenote (schema ${schema}; this one reads ${RUN_SCHEMA}). Upgrade Pacenote.`
    );
  }
  const result = runSchema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.length ? ` at ${toDotPath(issue.path)}` : "";
  throw new InputError(
    `${source} is not a Pacenote run${place}: ${issue?.message}. Give a run.json that "pacenote run" wrote.`
  );
}

// src/formats/report-file.ts
var MOST_REPORT_BYTES = 64e6;
var verdict = _enum(VERDICTS);
var end = (infinite) => number().nullable().transform((value) => value ?? infinite);
var comparison = looseObject({
  benchmark: string(),
  metric: string(),
  statistic,
  unit: string(),
  base: number().nullable(),
  head: number().nullable(),
  change: object({ estimate: number(), low: end(-1), high: end(Number.POSITIVE_INFINITY) }).optional(),
  threshold: number().optional(),
  pairs: number().optional(),
  pValue: number().optional(),
  verdict,
  recent: array(number()).max(1e3).optional(),
  notes
});
var judgement = object({
  schema: literal(REPORT_SCHEMA),
  verdict,
  baseline: object({
    kind: _enum(["history", "named", "commit", "file", "paired"]),
    name: string().optional(),
    runs: number(),
    commits: array(string())
  }).catchall(union([number(), string(), boolean()])).optional(),
  comparisons: array(comparison),
  limits: array(limit.extend({ benchmark: string(), value: number().nullable(), passed: boolean() })),
  notes,
  parts: array(object({ name: string(), verdict, comparedWith: string() })).optional(),
  key: string().regex(/^pacenote-[A-Za-z0-9-]{1,90}$/).optional(),
  undelivered: array(string()).optional()
});
function parseResult({ source, text }) {
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${source} is not valid JSON: ${messageOf(error)}. If it was cut off, write it again.`);
  }
  const run = checkRun(value?.run ?? value, source);
  if (value?.run === void 0) return { source, run };
  const result = judgement.safeParse(value);
  if (result.success) return { source, run, report: { ...result.data, run } };
  const [issue] = result.error.issues;
  throw new InputError(
    `${source} is not a Pacenote report at ${toDotPath(issue?.path ?? [])}: ${issue?.message}. Give a report.json that this version of Pacenote wrote.`
  );
}

export {
  checkRun,
  MOST_REPORT_BYTES,
  parseResult
};
