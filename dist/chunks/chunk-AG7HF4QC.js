import {
  checkRun,
  limit,
  notes,
  statistic,
  summary
} from "./chunk-F6XXVIUW.js";
import {
  ANSWER_MEASURES
} from "./chunk-OTH35Y5E.js";
import {
  MEASURES,
  PROFILE_UNITS
} from "./chunk-DDKWBQN6.js";
import {
  FINDINGS,
  OPERATIONS,
  PROFILERS
} from "./chunk-EP36ANNL.js";
import {
  REPORT_SCHEMA,
  VERDICTS
} from "./chunk-3MMEZVPH.js";
import {
  CALL_CHANGES
} from "./chunk-WK62VT5O.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  looseObject,
  number,
  object,
  string,
  toDotPath,
  union
} from "./chunk-MRTZBVUU.js";
import {
  InputError,
  messageOf
} from "./chunk-I7TIJFRU.js";

// src/model/dependencies.ts
var ECOSYSTEMS = ["npm", "cargo", "go", "python"];
function pythonName(name) {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

// src/formats/profile-schema.ts
var added = object({ estimate: number(), low: number(), high: number() });
var time = object({
  base: number().nullable(),
  head: number(),
  change: added.optional()
});
var place = object({
  name: string(),
  file: string(),
  line: int().positive().optional(),
  touched: boolean().optional()
});
var profile = object({
  benchmark: string(),
  service: string().optional(),
  profiler: _enum(PROFILERS),
  measure: _enum(MEASURES).default("time"),
  unit: _enum(PROFILE_UNITS).default("s"),
  file: string().optional(),
  per: _enum(OPERATIONS),
  repeats: number(),
  total: time,
  slowdown: number().positive().optional(),
  finding: _enum(FINDINGS).optional(),
  withoutSymbols: number().optional(),
  functions: array(place.extend({ ...time.shape, standsOut: boolean().optional(), caller: place.optional() })),
  dependencies: array(object({ name: string(), change: added })).optional(),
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
  movedByLayout: boolean().optional(),
  required: boolean().optional(),
  parts: array(object({ name: string(), base: number().nullable(), head: number().nullable() })).optional(),
  services: array(object({ name: string(), base: number(), head: number() })).optional(),
  verdict,
  recent: array(number()).max(1e3).optional(),
  notes
});
var answerCount = object({ compared: number(), different: number() });
var answerComparison = answerCount.extend({
  benchmark: string(),
  differs: boolean(),
  by: _enum(ANSWER_MEASURES),
  unequal: number(),
  sharedCharacters: number().optional(),
  control: answerCount.optional(),
  example: object({ base: string(), head: string() }).optional()
});
var callFigures = object({ count: number(), seconds: number(), misses: number() });
var callGroup = object({
  benchmark: string(),
  per: _enum(["request", "pass", "run"]),
  service: string(),
  call: string(),
  base: callFigures.optional(),
  head: callFigures,
  changed: _enum(CALL_CHANGES).optional()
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
  answers: array(answerComparison).optional(),
  launchChanges: array(object({ key: string(), base: string().nullish(), head: string().nullish() })).optional(),
  memoryChanges: array(comparison).optional(),
  dependencyChanges: array(
    object({
      name: string(),
      ecosystem: _enum(ECOSYSTEMS),
      base: array(string()),
      head: array(string())
    })
  ).optional(),
  calls: array(callGroup).optional(),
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
  pythonName,
  MOST_REPORT_BYTES,
  parseResult,
  resultsIn
};
