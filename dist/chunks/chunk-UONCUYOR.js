import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  external_exports
} from "./chunk-YPGMQEGN.js";
import {
  InputError,
  MOST_SHARDS,
  REPORT_SCHEMA,
  RUN_SCHEMA,
  STATISTICS,
  VERDICTS,
  messageOf
} from "./chunk-5AMYQZYR.js";

// src/formats/run-schema.ts
var statistic = external_exports.enum(STATISTICS);
var notes = external_exports.array(external_exports.string()).default([]);
var optionalText = external_exports.string().optional();
var summary = external_exports.looseObject(Object.fromEntries(["n", ...STATISTICS].map((name) => [name, external_exports.number().optional()]))).refine(({ p50, mean }) => p50 !== void 0 || mean !== void 0, "a summary needs p50 or mean");
var metric = external_exports.looseObject({
  name: external_exports.string(),
  unit: external_exports.string(),
  better: external_exports.enum(["lower", "higher", "unknown"]),
  exact: external_exports.boolean().optional(),
  summary,
  samples: external_exports.array(external_exports.number()).optional()
});
var limit = external_exports.looseObject({
  metric: external_exports.string(),
  statistic: statistic.optional(),
  operator: external_exports.enum(["<", "<=", ">", ">="]),
  bound: external_exports.number(),
  unit: external_exports.string()
});
var policy = external_exports.looseObject({
  threshold: external_exports.number().min(0).optional(),
  gates: external_exports.array(
    external_exports.looseObject({ metric: external_exports.string(), statistic: statistic.optional(), threshold: external_exports.number().min(0).optional() })
  ).optional(),
  limits: external_exports.array(limit).optional()
});
var benchmark = external_exports.looseObject({
  name: external_exports.string(),
  state: external_exports.enum(["ok", "failed"]),
  error: optionalText,
  metrics: external_exports.array(metric),
  workload: optionalText,
  policy: policy.optional(),
  details: external_exports.record(external_exports.string(), external_exports.unknown()).optional(),
  notes
});
var runSchema = external_exports.looseObject({
  schema: external_exports.literal(RUN_SCHEMA),
  id: external_exports.string().regex(/^[\w-]{1,100}$/),
  suite: external_exports.string(),
  commit: external_exports.string().nullable(),
  branch: external_exports.string().nullable(),
  startedAt: external_exports.iso.datetime({ offset: true }),
  testbed: external_exports.looseObject({
    id: external_exports.string(),
    arch: optionalText,
    os: optionalText,
    cpu: optionalText,
    cores: external_exports.number().optional(),
    gpu: optionalText,
    label: optionalText,
    kernel: optionalText,
    driver: optionalText
  }),
  benchmarks: external_exports.array(benchmark),
  notes,
  parents: external_exports.array(external_exports.string()).optional(),
  committedAt: optionalText,
  message: optionalText,
  repository: optionalText,
  dirty: external_exports.boolean().optional(),
  pullRequest: external_exports.int().optional(),
  partial: external_exports.boolean().optional(),
  shard: external_exports.object({ index: external_exports.int().min(1), total: external_exports.int().max(MOST_SHARDS) }).refine(({ index, total }) => index <= total, "a shard's index cannot pass its total").optional(),
  mergedFrom: external_exports.array(external_exports.string()).optional(),
  launch: external_exports.looseObject({
    setup: optionalText,
    server: external_exports.looseObject({ run: optionalText, url: optionalText, ready: optionalText }).optional(),
    env: external_exports.array(external_exports.string()),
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
  const place = issue?.path.length ? ` at ${external_exports.core.toDotPath(issue.path)}` : "";
  throw new InputError(
    `${source} is not a Pacenote run${place}: ${issue?.message}. Give a run.json that "pacenote run" wrote.`
  );
}

// src/formats/report-file.ts
var MOST_REPORT_BYTES = 64e6;
var verdict = external_exports.enum(VERDICTS);
var end = (infinite) => external_exports.number().nullable().transform((value) => value ?? infinite);
var comparison = external_exports.looseObject({
  benchmark: external_exports.string(),
  metric: external_exports.string(),
  statistic,
  unit: external_exports.string(),
  base: external_exports.number().nullable(),
  head: external_exports.number().nullable(),
  change: external_exports.object({ estimate: external_exports.number(), low: end(-1), high: end(Number.POSITIVE_INFINITY) }).optional(),
  threshold: external_exports.number().optional(),
  pairs: external_exports.number().optional(),
  pValue: external_exports.number().optional(),
  verdict,
  recent: external_exports.array(external_exports.number()).max(1e3).optional(),
  notes
});
var judgement = external_exports.object({
  schema: external_exports.literal(REPORT_SCHEMA),
  verdict,
  baseline: external_exports.object({
    kind: external_exports.enum(["history", "named", "commit", "file", "paired"]),
    name: external_exports.string().optional(),
    runs: external_exports.number(),
    commits: external_exports.array(external_exports.string())
  }).catchall(external_exports.union([external_exports.number(), external_exports.string(), external_exports.boolean()])).optional(),
  comparisons: external_exports.array(comparison),
  limits: external_exports.array(limit.extend({ benchmark: external_exports.string(), value: external_exports.number().nullable(), passed: external_exports.boolean() })),
  notes,
  parts: external_exports.array(external_exports.object({ name: external_exports.string(), verdict, comparedWith: external_exports.string() })).optional(),
  key: external_exports.string().regex(/^pacenote-[A-Za-z0-9-]{1,90}$/).optional(),
  undelivered: external_exports.array(external_exports.string()).optional()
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
    `${source} is not a Pacenote report at ${external_exports.core.toDotPath(issue?.path ?? [])}: ${issue?.message}. Give a report.json that this version of Pacenote wrote.`
  );
}

export {
  checkRun,
  MOST_REPORT_BYTES,
  parseResult
};
