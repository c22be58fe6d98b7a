import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  iso_exports
} from "./chunk-XV3YMSFL.js";
import {
  FINDINGS,
  OPERATIONS,
  PROFILERS
} from "./chunk-JGZOCH2U.js";
import {
  REPORT_SCHEMA,
  VERDICTS
} from "./chunk-BQ3R4PYG.js";
import {
  MOST_SHARDS,
  RUN_SCHEMA,
  STATISTICS
} from "./chunk-YLUWDXLB.js";
import {
  readNote
} from "./chunk-V3H4J2JO.js";
import {
  _enum,
  array,
  boolean,
  compile,
  custom,
  int,
  literal,
  looseObject,
  number,
  object,
  record,
  string,
  toDotPath,
  union,
  unknown,
  validate
} from "./chunk-QPWKF4JM.js";
import {
  InputError,
  messageOf
} from "./chunk-UQZM6E3N.js";

// src/formats/run-schema.ts
var statistic = _enum(STATISTICS);
var notes = array(string().transform(readNote)).default([]);
var noteTexts = array(string()).optional();
var optionalText = string().optional();
var SUMMARY_KEYS = /* @__PURE__ */ new Set(["n", ...STATISTICS]);
var summary = custom().check(({ value: input, issues }) => {
  const given = Object(input);
  for (const key in given) {
    if (!Number.isFinite(given[key]) && SUMMARY_KEYS.has(key))
      issues.push({ code: "invalid_type", expected: "number", input: given[key], path: [key] });
  }
  if (given.p50 === void 0 && given.mean === void 0)
    issues.push({ code: "custom", message: "a summary needs p50 or mean", input });
});
var metric = looseObject({
  name: string(),
  unit: string(),
  better: _enum(["lower", "higher", "unknown"]),
  exact: boolean().optional(),
  summary,
  samples: array(number()).optional(),
  quantiles: array(number()).optional()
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
var ratio = looseObject({
  metric: string(),
  statistic,
  base: string(),
  change: object({ estimate: number().gt(-1), low: number(), high: number() }),
  standardError: number().min(0),
  pairs: int().min(2)
});
var benchmark = looseObject({
  name: string(),
  state: _enum(["ok", "failed"]),
  error: optionalText,
  metrics: array(metric),
  workload: optionalText,
  policy: policy.optional(),
  ratios: array(ratio).optional(),
  entry: optionalText,
  details: record(string(), unknown()).optional(),
  notes: noteTexts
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
  notes: noteTexts,
  parents: array(string()).optional(),
  committedAt: optionalText,
  message: optionalText,
  repository: optionalText,
  dirty: boolean().optional(),
  pullRequest: int().optional(),
  partial: boolean().optional(),
  skipped: array(string()).optional(),
  shard: object({ index: int().min(1), total: int().max(MOST_SHARDS) }).refine(({ index, total }) => index <= total, "a shard's index cannot pass its total").optional(),
  mergedFrom: array(string()).optional(),
  launch: looseObject({
    setup: optionalText,
    server: looseObject({ run: optionalText, url: optionalText, ready: optionalText }).optional(),
    env: array(string()),
    rerun: optionalText,
    pairable: boolean().optional()
  }).optional(),
  url: optionalText
});
var compiledSchema;
function intoRun(run) {
  const benchmarks = run.benchmarks.map((benchmark2) => {
    benchmark2.name = benchmark2.name.normalize();
    benchmark2.entry &&= benchmark2.entry.normalize();
    return Object.assign(benchmark2, { notes: benchmark2.notes?.map(readNote) ?? [] });
  });
  return { ...run, suite: run.suite.normalize(), benchmarks, notes: run.notes?.map(readNote) ?? [] };
}
function checkRun(value, source) {
  const schema = value?.schema;
  if (typeof schema === "number" && schema > RUN_SCHEMA) {
    throw new InputError(
      `${source} was written by a newer Pacenote (schema ${schema}; this one reads ${RUN_SCHEMA}). Upgrade Pacenote.`
    );
  }
  compiledSchema ??= compile(runSchema);
  if (validate(compiledSchema, value)) return intoRun(value);
  const [issue] = runSchema.safeParse(value).error?.issues ?? [];
  const place2 = issue?.path.length ? ` at ${toDotPath(issue.path)}` : "";
  throw new InputError(
    `${source} is not a Pacenote run${place2}: ${issue?.message}. Give a run.json that "pacenote run" wrote.`
  );
}

// src/formats/profile-schema.ts
var time = object({
  base: number().nullable(),
  head: number(),
  change: object({ estimate: number(), low: number(), high: number() }).optional()
});
var place = object({
  name: string(),
  file: string(),
  line: int().positive().optional(),
  touched: boolean().optional()
});
var profile = object({
  benchmark: string(),
  profiler: _enum(PROFILERS),
  file: string().optional(),
  per: _enum(OPERATIONS),
  repeats: number(),
  total: time,
  slowdown: number().positive().optional(),
  finding: _enum(FINDINGS).optional(),
  functions: array(place.extend({ ...time.shape, standsOut: boolean().optional(), caller: place.optional() })),
  notes
});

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
  standardError: number().optional(),
  pValue: number().optional(),
  suspect: boolean().optional(),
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
  baseMetrics: array(
    object({ benchmark: string(), metric: string(), summary, distribution: array(number()).optional() })
  ).optional(),
  doubts: array(object({ code: string(), text: string(), benchmarks: array(string()).optional() })).optional(),
  launchChanges: array(object({ key: string(), base: string().nullish(), head: string().nullish() })).optional(),
  profiles: array(profile).optional(),
  parts: array(object({ name: string(), verdict, comparedWith: string() })).optional(),
  key: string().regex(/^pacenote-[A-Za-z0-9-]{1,90}$/).optional(),
  undelivered: array(string()).optional()
});
var RankingFile = class extends InputError {
};
function parseResult({ source, text }) {
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${source} is not valid JSON: ${messageOf(error)}. If it was cut off, write it again.`);
  }
  if (value?.rankings)
    throw new RankingFile(`${source} is a ranking of "pacenote versus", which holds no run. Give a run.json.`);
  const run = checkRun(value?.run ?? value, source);
  if (value?.run === void 0) return { source, run };
  const result = judgement.safeParse(value);
  if (result.success) return { source, run, report: { ...result.data, run } };
  const [issue] = result.error.issues;
  throw new InputError(
    `${source} is not a Pacenote report at ${toDotPath(issue?.path ?? [])}: ${issue?.message}. Give a report.json that this version of Pacenote wrote.`
  );
}
function resultsIn(file) {
  try {
    return [parseResult(file)];
  } catch (error) {
    if (error instanceof RankingFile) return [];
    throw error;
  }
}

export {
  checkRun,
  MOST_REPORT_BYTES,
  parseResult,
  resultsIn
};
