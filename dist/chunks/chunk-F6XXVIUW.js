import {
  iso_exports
} from "./chunk-ORRHUD3G.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  MOST_SHARDS,
  RUN_SCHEMA,
  STATISTICS
} from "./chunk-X6YAAE4T.js";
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
  unknown,
  validate
} from "./chunk-MRTZBVUU.js";
import {
  InputError
} from "./chunk-I7TIJFRU.js";
import {
  readNote
} from "./chunk-SBQJQ7A4.js";

// src/formats/run-checksum.ts
function withSortedKeys(_key, value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
}
function checksumOf(run) {
  return shortHash(JSON.stringify(run, withSortedKeys));
}
function withChecksum(run) {
  return { ...run, checksum: checksumOf(run) };
}
function withoutChecksum(parsed, source) {
  if (typeof parsed !== "object" || parsed === null || !("checksum" in parsed)) return parsed;
  const { checksum, ...run } = parsed;
  if (checksum === checksumOf(run)) return run;
  throw new InputError(
    `${source} does not match its checksum, so it has changed since it was saved. Restore it, or save the baseline again. If the edit was intended, remove its "checksum".`
  );
}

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
  unit: string(),
  fromBase: boolean().optional()
});
var gates = array(
  looseObject({ metric: string(), statistic: statistic.optional(), threshold: number().min(0).optional() })
).optional();
var policy = looseObject({
  threshold: number().min(0).optional(),
  gates,
  limits: array(limit).optional(),
  off: gates,
  loosened: noteTexts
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
  inputs: optionalText,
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
  offDefaultBranch: boolean().optional(),
  partial: boolean().optional(),
  skipped: array(string()).optional(),
  renames: array(looseObject({ from: string(), to: string() })).optional(),
  shard: object({ index: int().min(1), total: int().max(MOST_SHARDS) }).refine(({ index, total }) => index <= total, "a shard's index cannot pass its total").optional(),
  mergedFrom: array(string()).optional(),
  launch: looseObject({
    build: optionalText,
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
  const benchmarks = run.benchmarks.map((given) => {
    const notes2 = given.notes?.map(readNote) ?? [];
    const benchmark2 = given;
    benchmark2.name = benchmark2.name.normalize();
    benchmark2.entry &&= benchmark2.entry.normalize();
    benchmark2.notes = notes2;
    return benchmark2;
  });
  return { ...run, suite: run.suite.normalize(), benchmarks, notes: run.notes?.map(readNote) ?? [] };
}
function checkRun(parsed, source) {
  const schema = parsed?.schema;
  if (typeof schema === "number" && schema > RUN_SCHEMA) {
    throw new InputError(
      `${source} was written by a newer Pacenote (schema ${schema}; this one reads ${RUN_SCHEMA}). Upgrade Pacenote.`
    );
  }
  const value = withoutChecksum(parsed, source);
  compiledSchema ??= compile(runSchema);
  if (validate(compiledSchema, value)) return intoRun(value);
  const [issue] = runSchema.safeParse(value).error?.issues ?? [];
  const place = issue?.path.length ? ` at ${toDotPath(issue.path)}` : "";
  throw new InputError(
    `${source} is not a Pacenote run${place}: ${issue?.message}. Give a run.json that "pacenote run" wrote.`
  );
}

export {
  withChecksum,
  statistic,
  notes,
  summary,
  limit,
  checkRun
};
