import {
  sum
} from "./chunk-6PD7TWAJ.js";
import {
  subjectOfCommit,
  withoutSecrets
} from "./chunk-FQN2MRL7.js";
import {
  MOST_RESULT_BYTES
} from "./chunk-JUFGCFKD.js";
import {
  checkRun
} from "./chunk-F6XXVIUW.js";
import {
  readTextFile
} from "./chunk-3DMTHSMX.js";
import {
  MASK,
  Secrets,
  maskArguments
} from "./chunk-4MS6EAZV.js";
import {
  isSecretArgument,
  isSecretName
} from "./chunk-OHI2U2QE.js";
import {
  someNames
} from "./chunk-XX6NGBJL.js";
import {
  MOST_SAMPLES_IN_RUN,
  PERCENTILES,
  RUN_SCHEMA,
  UNKNOWN_TESTBED,
  failedBenchmark,
  withTypedNotes
} from "./chunk-X6YAAE4T.js";
import {
  array,
  literal,
  looseObject,
  number,
  object,
  record,
  string,
  toDotPath,
  tuple,
  union,
  unknown
} from "./chunk-MRTZBVUU.js";
import {
  summarise,
  thinned
} from "./chunk-E2NOL2PG.js";
import {
  InputError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  readNote
} from "./chunk-SBQJQ7A4.js";
import {
  RATIO,
  clipped,
  counted,
  formatPercent,
  formatSpan,
  isTimeOrRate,
  normalise,
  scaled
} from "./chunk-COGMZJGP.js";

// src/formats/content-id.ts
import { createHash } from "node:crypto";
function contentId(content) {
  return createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 32);
}

// src/formats/number-repeats.ts
function numberRepeats(names) {
  if (names.length < 2 || new Set(names).size === names.length) return [...names];
  const totals2 = /* @__PURE__ */ new Map();
  const places = names.map((name) => {
    const place = (totals2.get(name) ?? 0) + 1;
    totals2.set(name, place);
    return place;
  });
  return names.map(
    (name, index) => totals2.get(name) === 1 ? name : `${name} #${places[index]} of ${totals2.get(name)}`
  );
}

// src/formats/format.ts
var FormatError = class extends Error {
};
function cutOff(where) {
  return new FormatError(`is cut off ${where}. Let the tool finish, and keep all that it writes.`);
}
function spliced(where) {
  return new FormatError(
    `has a part missing or mixed in ${where}. Give each run a file of its own, and keep it whole.`
  );
}
var count = number().int().nonnegative();
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function hasKeys(value, ...keys) {
  return isRecord(value) && keys.every((key) => Object.hasOwn(value, key));
}
function hasItemWith(list, ...keys) {
  return Array.isArray(list) && list.some((item) => hasKeys(item, ...keys));
}
function shaped(schema, document) {
  const result = schema.safeParse(document);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.length ? toDotPath(issue.path) : "its top level";
  throw new FormatError(
    `is not as the tool writes it, at ${place}: ${issue?.message}. Check the format, or write the file again.`
  );
}

// src/formats/parameters.ts
function settingText(value) {
  return typeof value === "string" ? value : String(JSON.stringify(value));
}
function withParameters(name, parameters) {
  const listed2 = parameters.map(([key, value]) => `${key}=${settingText(value)}`);
  return listed2.length > 0 ? `${name} (${listed2.join(", ")})` : name;
}

// src/formats/identity.ts
function subjectOf(given) {
  return typeof given === "string" ? { name: given } : given;
}
function identityOf(given) {
  if (typeof given === "string") return `=${given}`;
  const { name, settings: settings2 = [], source = "", traits = {}, serial = "" } = given;
  const stated = Object.entries(traits).filter(([, value]) => value != null);
  if (settings2.length + stated.length === 0 && source === "" && serial === "") return `=${name}`;
  return JSON.stringify([name, settings2, source, stated.sort(([a], [b]) => a < b ? -1 : 1), serial]);
}
function placeCounter() {
  const counts = /* @__PURE__ */ new Map();
  return (name) => {
    const place = (counts.get(name) ?? 0) + 1;
    counts.set(name, place);
    return place;
  };
}
function tellingTraits(namesakes) {
  const kinds = (keys) => new Set(namesakes.map(({ source, traits }) => JSON.stringify([source, keys.map((key) => traits?.[key])]))).size;
  const telling = [];
  for (const key of new Set(namesakes.flatMap(({ traits = {} }) => Object.keys(traits))))
    if (kinds([...telling, key]) > kinds(telling)) telling.push(key);
  return telling;
}
function namesApart(namesakes, masks) {
  const telling = tellingTraits(namesakes);
  const firstSource = namesakes[0]?.source;
  const hasSources = namesakes.some(({ source }) => source !== firstSource);
  return namesakes.map((subject) => {
    const { settings: settings2 = [], source, isFirstSourcePlain, traits } = subject;
    const differences = telling.flatMap(
      (key) => traits?.[key] == null ? [] : [[key, traits[key]]]
    );
    const name = withParameters(...masks.subject(subject, [...settings2, ...differences]));
    const showsSource = hasSources && source && !(isFirstSourcePlain && source === firstSource);
    return [subject, showsSource ? `${name} (${masks.text(source)})` : name];
  });
}
function seriesNames(subjects, masks) {
  const groups = groupBy(subjects, ({ name, settings: settings2 = [] }) => withParameters(name, settings2));
  const shared = [...groups.values()].filter((namesakes) => namesakes.length > 1);
  const names = new Map(shared.flatMap((namesakes) => namesApart(namesakes, masks)));
  return numberRepeats(
    subjects.map(
      (subject) => (names.get(subject) ?? withParameters(...masks.subject(subject, subject.settings ?? []))).normalize()
    )
  );
}

// src/formats/text.ts
import { stripVTControlCharacters } from "node:util";
var LONGEST_LINE = 2e4;
var NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
var Text = class {
  whole;
  constructor(raw) {
    this.whole = stripVTControlCharacters(raw);
  }
  /** Leaves out empty lines. A carriage return also ends a line, as progress bars use it. */
  *lines() {
    const { whole } = this;
    let number2 = 1;
    const lineBreak = /[\r\n]/g;
    for (let start = 0; start < whole.length; ) {
      const end = lineBreak.test(whole) ? lineBreak.lastIndex - 1 : whole.length;
      if (end > start && end - start <= LONGEST_LINE)
        yield { text: whole.slice(start, end), number: number2, isOpen: end === whole.length };
      if (whole[end] === "\n") number2++;
      start = end + 1;
    }
  }
};
function wordsOf(text5) {
  return text5.trim().split(/\s+/);
}
function numberFrom(word = "") {
  if (NUMBER.test(word)) return Number(word);
  return /^\d{1,3}(?:,\d{3}){1,20}(?:\.\d*)?$/.test(word) ? Number(word.replaceAll(",", "")) : Number.NaN;
}
function splitAtLast(text5, separator) {
  const index = text5.lastIndexOf(separator);
  return index < 0 ? void 0 : [text5.slice(0, index), text5.slice(index + separator.length)];
}

// src/formats/tools/asv-table.ts
function cellsOfTable(lines) {
  const spans = [...(lines[0] ?? "").matchAll(/=+/g)].map(({ 0: rule, index }) => [index, index + rule.length]);
  const columnsOf = (line = "") => spans.map(([start, end]) => line.slice(start, end).trim());
  const isAcross = /^\s*--\s/.test(lines[1] ?? "");
  const down = isAcross ? (lines[2]?.match(/-+/g)?.length ?? 1) - 1 : spans.length - 1;
  const across = columnsOf(lines[3]).slice(down);
  return lines.slice(isAcross ? 5 : 3, -1).flatMap((line) => {
    const columns = columnsOf(line);
    return columns.slice(down).map((text5, index) => ({
      parameters: [...columns.slice(0, down), ...isAcross ? (across[index] ?? "").split(" / ") : []],
      text: text5
    }));
  });
}
function fitsTable(rule, line) {
  if (rule === void 0) return /^[ =]+$/.test(line);
  return line.search(/\S|$/) >= rule.indexOf("=") && line.trimEnd().length <= rule.trimEnd().length;
}
function rulesOfTable(lines) {
  return /^\s*--\s/.test(lines[1] ?? "") ? 3 : 2;
}

// src/formats/tools/asv.ts
var PROGRESS = /^\[ *([\d.]+)%\] (\S+) /;
var SIZES = { "": 1, k: 1e3, M: 1e6, G: 1e9, T: 1e12 };
var WHOLE_END = /(?:\d[nμum]?s|\d[kMGT]|failed|n\/a)$/;
var MEMORY = { unit: "B", metric: "memory", better: "lower" };
var WIDEST_TABLE = 2e3;
var SHORTENED = "asv shortened some names to fit its line. The JSON in its results folder has them whole.";
function asvName(benchmark2, parameters, environment) {
  const call = parameters.length > 0 ? `${benchmark2}(${parameters.join(", ")})` : benchmark2;
  return environment === "" || environment.startsWith("existing") ? call : `${call} [${environment}]`;
}
function asvMetric(benchmark2) {
  const method = benchmark2.slice(benchmark2.lastIndexOf(".") + 1);
  if (/^(?:(?:peak)?mem_|(?:Peak)?Mem[A-Z_])/.test(method)) return MEMORY;
  return { unit: /^(?:track_|Track[A-Z_])/.test(method) ? "" : "s" };
}
function addCell(results, benchmark2, name, cell) {
  if (cell === "n/a") return;
  if (cell === "failed") {
    results.fail(name, "asv reports that it failed.");
    return;
  }
  const [, figure, suffix = ""] = new RegExp("^(-?[\\d.]+(?:e[+-]?\\d+)?)(?:\xB1[\\d.]+(?:e[+-]?\\d+)?)?(\\p{L}*)$", "u").exec(cell) ?? [];
  const kind = /^[kMGT]$/.test(suffix) ? MEMORY : asvMetric(benchmark2);
  const value = numberFrom(figure);
  if (kind.unit === "B")
    results.add(name, { ...kind, summary: { p50: Math.round(value * (SIZES[suffix] ?? Number.NaN)) } });
  else results.add(name, { unit: suffix || (value === 0 ? kind.unit : ""), summary: { p50: value } });
}
var asv = {
  name: "asv",
  sign: /^\[ *[\d.]+%\] ··· /m,
  read(text5, results) {
    const commits = /* @__PURE__ */ new Set();
    let environment = "";
    let benchmark2 = "";
    let table = [];
    let rules = 0;
    let placeOf = placeCounter();
    const subjectFor2 = (parameters) => {
      const name = asvName(benchmark2, parameters, environment);
      return { name, serial: placeOf(name) };
    };
    for (const { text: line, number: number2, isOpen } of text5.lines()) {
      const [progress = "", percent, dots] = PROGRESS.exec(line) ?? [];
      const rest = line.slice(progress.length);
      const [first = "", second = "", third] = wordsOf(rest);
      if (/^=+$/.test(first) || table.length > 0) {
        if (table.length === 0 && (dots !== "\xB7\xB7\xB7" || line.length > WIDEST_TABLE)) continue;
        const row7 = " ".repeat(progress.length) + rest;
        if (!fitsTable(table[0], row7)) throw isOpen ? cutOff(`in line ${number2}`) : spliced(`at line ${number2}`);
        table.push(row7);
        if (/^=+$/.test(first) && ++rules === rulesOfTable(table)) {
          for (const cell of cellsOfTable(table)) addCell(results, benchmark2, subjectFor2(cell.parameters), cell.text);
          table = [];
          rules = 0;
        }
      } else if (isOpen && line.startsWith("[") && !(Number(percent) === 100 && WHOLE_END.test(line)))
        throw cutOff(`in line ${number2}`);
      else if (dots === "\xB7" && first === "For") {
        commits.add(/ (?:commit|hash) (?:hash )?([0-9a-f]+)/.exec(rest)?.[1] ?? "");
        placeOf = placeCounter();
      } else if (dots === "\xB7\xB7" && first === "Benchmarking") {
        if (second === environment) placeOf = placeCounter();
        environment = second;
      } else if (dots === "\xB7\xB7\xB7" && !["Running", "Setting", "Importing"].includes(first)) {
        benchmark2 = first;
        if (first.startsWith("...")) results.note(SHORTENED);
        const hasTable = second === "ok" || second === "" || third === "failed";
        if (!hasTable) addCell(results, benchmark2, subjectFor2([]), second);
      }
    }
    if (table.length > 0) throw cutOff(`inside the table of ${benchmark2}`);
    if (commits.size > 1)
      throw new FormatError('holds results of several commits. Run asv on one commit at a time, as with "HEAD^!".');
  }
};

// src/formats/tools/asv-json.ts
var file = object({
  commit_hash: string().optional(),
  env_name: string().optional(),
  python: string().optional(),
  requirements: record(string(), string().nullable()).catch({}),
  params: looseObject({}).catch({}),
  /** Since asv 0.5. */
  result_columns: array(string()).optional(),
  results: record(string(), unknown())
});
var row = object({
  result: array(unknown()).nullish(),
  params: array(array(string())).nullish(),
  samples: array(array(unknown()).nullable()).nullish()
});
function combination(parameters, place) {
  let left = place;
  return parameters.toReversed().map((values) => {
    const value = values[left % values.length] ?? "";
    left = Math.floor(left / values.length);
    return value.replace(/^u?'(.*)'$/, "$1");
  }).reverse();
}
function environmentOf({ env_name: name, python, requirements }) {
  if (name !== void 0 || python === void 0) return name ?? "";
  const packages = Object.entries(requirements).sort(([a], [b]) => a < b ? -1 : 1);
  return [`py${python}`, ...packages.map(([key, version]) => key + (version ?? ""))].join("-");
}
function fieldsOf(stored, columns) {
  if (columns)
    return Object.fromEntries(shaped(array(unknown()), stored).map((value, index) => [columns[index], value]));
  const fields3 = isRecord(stored) ? stored : { result: stored };
  return { ...fields3, result: fields3.result === null ? null : [fields3.result].flat() };
}
var asvJson = {
  name: "asv",
  recognises: (document) => hasKeys(document, "result_columns", "results") || hasKeys(document, "commit_hash", "requirements", "results"),
  read(document, results) {
    const run2 = shaped(file, document);
    const environment = environmentOf(run2);
    const traits = { python: run2.python, machine: run2.params.machine, commit: run2.commit_hash };
    for (const [benchmark2, stored] of Object.entries(run2.results)) {
      const { result, params, samples } = shaped(row, fieldsOf(stored, run2.result_columns));
      const placeOf = placeCounter();
      if ((params?.length ?? 0) > 100) throw new FormatError(`gives ${benchmark2} more than 100 parameters.`);
      for (const [place, value] of (result ?? [null]).entries()) {
        const name = asvName(benchmark2, result ? combination(params ?? [], place) : [], environment);
        const subject = { name, traits, serial: placeOf(name) };
        if (value === null) results.fail(subject, "asv reports that it failed.");
        else if (value !== "NaN")
          results.add(subject, { ...asvMetric(benchmark2), samples: samples?.[place] ?? [], summary: { p50: value } });
      }
    }
  }
};

// src/formats/tools/load.ts
function addLoad(subject, load, results) {
  const { tool, succeeded, failed, timesFailures, latency, throughput } = load;
  if (!(succeeded > 0)) {
    results.fail(subject, `${tool} reports that ${failed > 0 ? "every request failed" : "no request was completed"}.`);
    return;
  }
  if (!timesFailures) results.add(subject, latency);
  if (throughput !== void 0) results.add(subject, { unit: "req/s", summary: { mean: throughput } });
  const share = failed / (succeeded + failed);
  results.add(subject, { metric: "failed_requests", unit: RATIO, better: "lower", summary: { mean: share } });
  if (failed === 0) return;
  const consequence = timesFailures ? `${tool} counts them in its timings, so the latency is left out` : "they are not timed";
  results.note(`${formatPercent(share)} of the requests failed, and ${consequence}.`, subject);
}
function addressSubject(tool, url, connections, traits) {
  const [origin = ""] = /^(?:\w+:\/\/)?[^/?]*/.exec(url) ?? [];
  return {
    name: `${tool} ${url.slice(origin.length) || "/"}`,
    isCommand: true,
    settings: connections === void 0 ? [] : [["connections", connections]],
    traits: { ...traits, host: origin.slice(origin.lastIndexOf("@") + 1).replace(/^\w+:\/\//, "") }
  };
}
function addOnlyLoad(subject, load, results) {
  addLoad(subject, load, results);
  results.markUnnamed(subject);
}

// src/formats/tools/autocannon.ts
var file2 = looseObject({
  url: union([string(), array(string()).transform((urls) => urls.join(" "))]).default(""),
  /** Timeouts are among these. */
  errors: count,
  mismatches: count.default(0),
  "4xx": count,
  "5xx": count,
  sampleInt: number().positive().default(1e3),
  latency: looseObject({ totalCount: count.optional() }),
  /** Its `average` is of the answers in each `sampleInt` milliseconds. */
  requests: object({ average: number(), total: count })
});
var autocannon = {
  name: "autocannon",
  recognises: (document) => hasKeys(document, "non2xx", "latency", "requests"),
  read(document, results) {
    const run2 = shaped(file2, document);
    const { mean: mean2, stddev, min, p10, p25, p50, p75, p90, p99, max, totalCount } = run2.latency;
    const refused = run2["4xx"] + run2["5xx"] + run2.mismatches;
    const succeeded = run2.requests.total - refused;
    const { title, pipelining, workers } = run2;
    const subject = addressSubject("autocannon", run2.url, run2.connections, { title, pipelining, workers });
    const load = {
      tool: "autocannon",
      succeeded,
      failed: refused + run2.errors,
      // With --excludeErrorStats, only answers of 2xx are timed.
      timesFailures: run2.mismatches > 0 || refused > 0 && totalCount !== run2["2xx"],
      latency: { unit: "ms", summary: { mean: mean2, stddev, min, p10, p25, p50, p75, p90, p99, max } },
      throughput: run2.requests.average * (1e3 / run2.sampleInt) * (succeeded / run2.requests.total)
    };
    addOnlyLoad(subject, load, results);
    if (p50 === 0)
      results.note("autocannon times in whole milliseconds, and most requests took less than one.", subject);
  }
};

// src/formats/tools/bencher.ts
var MEASURES = /* @__PURE__ */ new Map([
  ["latency", { unit: "ns" }],
  ["throughput", { unit: "ops/s" }],
  ["build-time", { metric: "build-time", unit: "s" }],
  ["file-size", { metric: "file-size", unit: "B" }]
]);
var COSTS = /^(?:instructions|(?:l1|l2|ram|total)-accesses|estimated-cycles)$/;
var file3 = record(string(), record(string(), looseObject({})));
var bencher = {
  name: "bmf",
  recognises: (document) => isRecord(document) && Object.values(document).every(isRecord) && Object.values(document).some(
    (measures) => Object.values(measures).some((measure) => hasKeys(measure, "value"))
  ),
  read(document, results) {
    for (const [name, measures] of Object.entries(shaped(file3, document))) {
      for (const [measure, { value }] of Object.entries(measures)) {
        const slug = measure.toLowerCase().replaceAll(" ", "-");
        const kind = MEASURES.get(slug) ?? { metric: slug, unit: "", better: COSTS.test(slug) ? "lower" : "unknown" };
        results.add(name, { ...kind, samples: [value] });
      }
    }
  }
};

// src/formats/tools/benchmarkdotnet.ts
var text = string().nullish();
var figures = record(string(), unknown()).nullish();
var row2 = object({
  FullName: text,
  Namespace: text,
  Type: text,
  Method: text,
  Parameters: text,
  DisplayInfo: text,
  Statistics: looseObject({ OriginalValues: array(unknown()).nullish(), Percentiles: figures }).nullish(),
  Memory: figures
});
var file4 = object({ Benchmarks: array(row2), HostEnvironmentInfo: figures });
function fullNameOf({ FullName, Namespace, Type, Method, Parameters }) {
  return FullName ?? [Namespace, Type, Method].filter(Boolean).join(".") + (Parameters ? `(${Parameters})` : "");
}
function jobOf({ DisplayInfo }) {
  const job = (DisplayInfo ?? "").split(": ")[1]?.split(" [")[0] ?? "";
  return job.replace(/^Job-[A-Z]{6}\((.*)\)$/, "$1");
}
var benchmarkDotNet = {
  name: "benchmarkdotnet",
  recognises: (document) => hasKeys(document, "Benchmarks"),
  read(document, results) {
    const { Benchmarks: rows, HostEnvironmentInfo: host } = shaped(file4, document);
    const traits = { runtime: host?.RuntimeVersion, architecture: host?.Architecture, cpu: host?.ProcessorName };
    const placeOf = placeCounter();
    const byName = groupBy(rows, fullNameOf);
    const names = rows.map((row7) => {
      const fullName = fullNameOf(row7);
      const name = byName.get(fullName)?.length === 1 ? fullName : `${fullName} [${jobOf(row7)}]`;
      const subject = { name, traits, serial: placeOf(name) };
      if (!row7.Statistics) {
        results.fail(subject, "BenchmarkDotNet has no statistics for it, so it failed to build or to run.");
        return [subject, fullName];
      }
      const {
        N: n,
        Mean: mean2,
        StandardDeviation: stddev,
        Min: min,
        Q1: p25,
        Median: p50,
        Q3: p75,
        Max: max
      } = row7.Statistics;
      const { P90: p90, P95: p95 } = row7.Statistics.Percentiles ?? {};
      const summary = { n, mean: mean2, stddev, min, p25, p50, p75, p90, p95, max };
      results.add(subject, { unit: "ns", samples: row7.Statistics.OriginalValues ?? [], summary });
      const bytes = row7.Memory?.BytesAllocatedPerOperation;
      if (typeof bytes === "number" && row7.Memory?.TotalOperations !== 0)
        results.add(subject, { unit: "B/op", samples: [bytes] });
      return [subject, fullName];
    });
    results.formerlyCalled(names);
  }
};

// src/formats/tools/benchmarkjs.ts
var FIGURES = /^(\S+) +(\S+) +\S+% \((\d+) runs? sampled\)\s*$/;
var FAILURE = /^(?!(?:error|warning|note|info)\b)(\S.*?): (?:name: )?(\w*Error(?::.*)?)?$/i;
var benchmarkJs = {
  name: "benchmarkjs",
  sign: / x [\d,.]{1,40} ops\/sec /,
  read(text5, results) {
    for (const { text: line, number: number2, isOpen } of text5.lines()) {
      const [name = "", rest = ""] = splitAtLast(line, " x ") ?? [];
      const [, value, unit, n] = FIGURES.exec(rest) ?? [];
      const [, failed, error] = FAILURE.exec(line) ?? [];
      if (unit !== void 0) results.add(name.trim(), { unit, summary: { mean: numberFrom(value), n: Number(n) } });
      else if (isOpen && /^\d/.test(rest) && !/^(?:Fastest|Slowest) is /.test(line)) throw cutOff(`in line ${number2}`);
      else if (rest.includes(" ops/sec")) results.skip(`line ${number2}`);
      else if (failed) results.fail(failed, error ?? "benchmark.js reports that it threw an error.");
    }
  }
};

// src/formats/tools/bombardier.ts
var file5 = object({
  spec: looseObject({ url: string() }),
  result: object({
    timeTakenSeconds: number().positive(),
    req1xx: count,
    req2xx: count,
    req3xx: count,
    req4xx: count,
    req5xx: count,
    /** The requests that got no answer. */
    others: count,
    errors: array(object({ count })).default([]),
    latency: looseObject({ percentiles: record(string(), unknown()).optional() }).default({})
  })
});
var bombardier = {
  name: "bombardier",
  recognises: (document) => hasKeys(document, "spec", "result") && hasKeys(document.result, "req2xx"),
  read(document, results) {
    const { spec, result } = shaped(file5, document);
    const { mean: mean2, stddev, max, percentiles: at = {} } = result.latency;
    const broken = Math.max(0, sum(result.errors.map((error) => error.count)) - result.others);
    const succeeded = result.req1xx + result.req2xx + result.req3xx - broken;
    const failed = result.req4xx + result.req5xx + result.others + broken;
    const { method, rate, client, testDurationSeconds: duration, numberOfRequests: requests } = spec;
    const subject = addressSubject("bombardier", spec.url, spec.numberOfConnections, {
      method,
      rate,
      client,
      duration,
      requests
    });
    const load = {
      tool: "bombardier",
      succeeded,
      failed,
      timesFailures: failed > 0,
      latency: {
        unit: "us",
        summary: { mean: mean2, stddev, p50: at[50], p75: at[75], p90: at[90], p95: at[95], p99: at[99], max }
      },
      throughput: succeeded / result.timeTakenSeconds
    };
    addOnlyLoad({ ...subject, serial: contentId([spec.body, spec.bodyFilePath]) }, load, results);
  }
};

// src/formats/tools/cargo-targets.ts
var UNKNOWN_TARGETS = "Some benchmarks come more than once, and were taken for repeats. If they belong to different targets, keep the standard error of cargo too (2>&1), where it names them.";
function targetOf(path) {
  const [, source, serial] = /deps[/\\](\w{1,200})-([0-9a-f]{16})/.exec(path) ?? [];
  return source === void 0 ? void 0 : { source, serial };
}
var CargoTargets = class {
  #results;
  #target;
  constructor(results) {
    this.#results = results;
  }
  take(line) {
    if (!/^ +Running /.test(line)) return;
    this.#target = targetOf(line) ?? { source: wordsOf(line)[1] };
  }
  /** To be called once for each result, before it is added. */
  subjectFor(name) {
    if (!this.#target && this.#results.has(name)) this.#results.note(UNKNOWN_TARGETS);
    return { name, ...this.#target };
  }
};

// src/formats/tools/cargo.ts
var FIGURES2 = /^\s*(\S+) (\S+) \(\+\/- [^\s)]+\)(?: = (\S+) (\S+\/s))?\s*$/;
var cargo = {
  name: "cargo",
  sign: /^(?:running \d+ tests?\r?$|test [^\n\r]{1,2000} \.\.\. bench:|bench: +\d)/m,
  read(text5, results) {
    const targets = new CargoTargets(results);
    let running;
    let unfinished;
    const formerNames = [];
    const subjectFor2 = (name) => {
      const subject = { ...targets.subjectFor(name), isFirstSourcePlain: true };
      formerNames.push([subject, name]);
      return subject;
    };
    for (const { text: line, number: number2, isOpen } of text5.lines()) {
      if (/^running \d+ tests?\s*$/.test(line)) unfinished = number2;
      if (line.startsWith("test result:")) unfinished = void 0;
      targets.take(line);
      const [name, outcome = line] = line.startsWith("test ") && splitAtLast(line.slice("test ".length), " ... ") || [];
      running = name?.trim() ?? running;
      const figures4 = splitAtLast(outcome, "bench:")?.[1];
      const [, value, unit, rate, rateUnit] = FIGURES2.exec(figures4 ?? "") ?? [];
      if (running !== void 0 && unit !== void 0) {
        const series = subjectFor2(running);
        results.add(series, { unit, summary: { p50: numberFrom(value) } });
        if (rateUnit) results.add(series, { unit: rateUnit, summary: { p50: numberFrom(rate) } });
      } else if (running !== void 0 && /^FAILED\b/.test(outcome))
        results.fail(subjectFor2(running), "cargo reports that it failed.");
      else if (running !== void 0 && /^error: bench failed/.test(line)) {
        results.fail(subjectFor2(running), "cargo stopped while it ran.");
        unfinished = void 0;
      } else if (isOpen && /^test (?!result:)/.test(line) && !/^(?:ok|ignored)\b/.test(outcome))
        throw cutOff(`in line ${number2}`);
      else if (name !== void 0 && figures4 !== void 0) results.skip(`line ${number2}`);
      else if (!/^(?:ok|ignored)\b/.test(outcome)) continue;
      running = void 0;
    }
    if (unfinished !== void 0) throw cutOff(`before the end of the tests that start at line ${unfinished}`);
    results.formerlyCalled(formerNames);
  }
};

// src/formats/tools/catch2.ts
var TIME = String.raw`([\d.e+-]{1,20}) ([num]?s|m)\b`;
var COUNTS = new RegExp(String.raw` (\d{1,12}) {1,80}\d{1,12} {1,80}${TIME}`);
var BARE_COUNTS = / {2}\d{1,12} {2,80}\d{1,12} $/;
var ESTIMATES = new RegExp(` ${TIME} {1,80}${TIME} {1,80}${TIME}`);
var WIDEST_NAME = 34;
function seconds(value, unit = "") {
  return normalise(numberFrom(value), unit).value;
}
var Catch2Output = class {
  printedNames = [];
  /** The line of the last table that no totals have followed. */
  unfinished;
  #results;
  /** The two blocks between the last three rules: a test case's title, then its place in the source. */
  #blocks = [[], []];
  #title = [];
  /** The rules of dashes that no title or table accounts for. */
  #looseRules = 0;
  #table;
  #row = { name: [], unpadded: [] };
  constructor(results) {
    this.#results = results;
  }
  take({ text: text5, number: number2 }) {
    if (/^-{40,}\s*$/.test(text5)) {
      this.#blocks = [this.#blocks[1] ?? [], []];
      this.#looseRules++;
      this.#dropRow(number2);
    } else if (/^\.{40,}\s*$/.test(text5)) {
      this.#title = this.#blocks[0]?.slice(0, 20) ?? [];
      this.#looseRules = 0;
      this.#table = void 0;
    } else if (/^benchmark name +samples +iterations /.test(text5)) {
      if (this.#looseRules >= 2) throw spliced(`before line ${number2}`);
      this.#looseRules = -1;
      this.#table = text5.trimEnd().endsWith("mean") ? "plain" : "analysed";
      this.unfinished = number2;
    } else if (/^(?:={40,}|All tests passed|test cases: )/.test(text5)) {
      this.#dropRow(number2);
      this.#table = void 0;
      this.unfinished = void 0;
    } else if (text5.trim() !== "") {
      this.#blocks[1]?.push(text5.trim());
      if (this.#table) this.#inTable(text5, number2);
    }
  }
  #inTable(text5, number2) {
    const row7 = this.#row;
    const failure2 = text5.indexOf("Benchmark failed (");
    const estimates = row7.samples === void 0 ? null : ESTIMATES.exec(text5);
    const counts = COUNTS.exec(text5);
    if (failure2 >= 0 || text5.trimEnd().endsWith(": FAILED:")) {
      const cells = text5.slice(0, Math.max(failure2, 0));
      row7.name.push(cells.slice(0, BARE_COUNTS.exec(cells)?.index).trim());
      this.#results.fail(this.#finish(), `Catch2 reports: ${text5.slice(Math.max(failure2, 0)).trim()}`);
      this.#table = void 0;
    } else if (estimates) {
      row7.name.push(text5.slice(0, estimates.index).trim());
      const time = seconds(estimates[1], estimates[2]);
      if (row7.mean === void 0) row7.mean = time;
      else this.#add({ n: row7.samples, mean: row7.mean, stddev: time }, number2);
    } else if (counts) {
      if (row7.samples !== void 0) this.#dropRow(number2);
      else if (counts.index + counts[0].length === text5.length && row7.name.length === 0) row7.name = row7.unpadded;
      this.#row.name.push(text5.slice(0, counts.index).trim() || (this.#row.firstCell ?? ""));
      this.#row.samples = Number(counts[1]);
      if (this.#table === "plain") this.#add({ n: this.#row.samples, mean: seconds(counts[2], counts[3]) }, number2);
    } else if (BARE_COUNTS.test(text5)) this.#results.skip(`line ${number2}`);
    else if (row7.samples === void 0 && /^\S/.test(text5)) {
      if (text5.endsWith("  ")) row7.name.push(text5.trim());
      else if (text5.includes("  ")) row7.firstCell ??= text5.slice(0, text5.indexOf("  "));
      else if (text5.length <= WIDEST_NAME && row7.firstCell === void 0) row7.unpadded.push(text5);
    }
  }
  #add(summary, number2) {
    if (this.#row.name.join("") === "") this.#dropRow(number2);
    else this.#results.add(this.#finish(), { unit: "s", summary });
  }
  #finish() {
    const printed = this.#row.name.filter(Boolean).join(" ");
    const name = [...this.#title, printed].filter(Boolean).join(" / ");
    this.printedNames.push([name, printed || name]);
    this.#row = { name: [], unpadded: [] };
    return name;
  }
  #dropRow(number2) {
    if (this.#row.samples !== void 0) this.#results.skip(`line ${number2}`);
    this.#row = { name: [], unpadded: [] };
  }
};
var catch2 = {
  name: "catch2",
  sign: /^benchmark name +samples +iterations /m,
  read(text5, results) {
    const output = new Catch2Output(results);
    for (const line of text5.lines()) output.take(line);
    if (output.unfinished !== void 0)
      throw cutOff(`after the table at line ${output.unfinished}, before Catch2's totals`);
    results.formerlyCalled(output.printedNames);
  }
};

// src/formats/tools/criterion.ts
var PREFIXES = { K: 1e3, M: 1e6, G: 1e9 };
function estimateOf(interval) {
  const words = wordsOf(interval.slice(1).split("]")[0] ?? "");
  const [, , value, unit = ""] = words;
  if (words.length !== 6 || !interval.includes("]")) return void 0;
  const [, prefix = "", rate] = /^([KMG]?)((?:elem|b)\/s)$/.exec(unit) ?? [];
  if (!rate) return { unit, summary: { mean: numberFrom(value) } };
  return { unit: rate, metric: "throughput", summary: { mean: numberFrom(value) * (PREFIXES[prefix] ?? 1) } };
}
var criterion = {
  name: "criterion",
  sign: / time: {3}\[\d|^Benchmarking [^\n\r]{1,2000}: Warming up for /m,
  read(text5, results) {
    let previous = "";
    let running;
    let measured;
    const targets = new CargoTargets(results);
    for (const { text: line, number: number2, isOpen } of text5.lines()) {
      targets.take(line);
      const [before = "", time] = splitAtLast(line, "time:   ") ?? [];
      const rate = splitAtLast(line, "thrpt:  ")?.[1];
      const interval = time ?? rate;
      if (rate === void 0) measured = void 0;
      if (interval?.startsWith("[") && !interval.includes("%")) {
        if (time !== void 0) {
          const name = before.trim() || previous;
          measured = name ? targets.subjectFor(name) : void 0;
          previous = "";
        }
        const estimate = estimateOf(interval);
        if (estimate && measured) results.add(measured, estimate);
        else if (isOpen) throw cutOff(`in line ${number2}`);
        else results.skip(`line ${number2}`);
        running = void 0;
      } else if (line.startsWith("Benchmarking ")) {
        running = splitAtLast(line.slice("Benchmarking ".length), ": Warming up for ")?.[0] ?? running;
      } else if (/^thread '[^']*' (?:\(\d+\) )?panicked at /.test(line)) {
        if (running) results.fail(targets.subjectFor(running), line);
        else results.note(`The run panicked at line ${number2}, so later benchmarks may be missing.`);
        running = void 0;
      } else if (line.startsWith("test ") && line.includes("bench:")) running = void 0;
      else if (/^\S/.test(line)) previous = line.trim();
    }
    if (running) throw cutOff(`before the result of "${running}"`);
  }
};

// src/formats/unit-meaning.ts
var OPERATION = /^(?:ops?|operations?|it|iters?|iterations?)$/i;
var REQUEST = /^(?:reqs?|requests?)$/i;
var COST = /^(?:allocs|allocations|cycles|instructions)$/i;
var SIZE = /^(?:[kmgt]i?)?b$|^(?:[kmgt]|kilo|mega|giga|kibi|mebi|gibi)?(?:bytes?|bits?)$/i;
var ABBREVIATIONS = /* @__PURE__ */ new Map([
  ["hz", "ops/s"],
  ["rps", "req/s"],
  ["qps", "req/s"]
]);
function meaningOfRate(unit, factor) {
  const counted2 = unit.slice(0, -"/s".length);
  if (counted2 === "B") return { name: "bandwidth", unit, factor, better: "higher" };
  if (REQUEST.test(counted2)) return { name: "throughput", unit: "req/s", factor, better: "higher" };
  if (OPERATION.test(counted2) || counted2 === "") return { name: "throughput", unit: "ops/s", factor, better: "higher" };
  return { name: unit, unit, factor, better: "higher" };
}
function meaningOf(written) {
  const spelled = ABBREVIATIONS.get(written.toLowerCase()) ?? written.replace(" per ", "/");
  const slash = spelled.lastIndexOf("/");
  const isPerOperation = slash > 0 && OPERATION.test(spelled.slice(slash + 1));
  const { value: factor, unit } = normalise(1, isPerOperation ? spelled.slice(0, slash) : spelled);
  if (unit === "s") return { name: "latency", unit, factor, better: "lower" };
  if (unit.endsWith("/s")) return meaningOfRate(unit, factor);
  const spent = slash > 0 && REQUEST.test(spelled.slice(slash + 1)) ? spelled.slice(0, slash) : unit;
  const better = COST.test(spent) || SIZE.test(spent) ? "lower" : "unknown";
  return { name: isPerOperation ? `${unit}/op` : "value", unit, factor, better };
}

// src/formats/tools/custom.ts
var row3 = object({
  name: union([string(), number()], "every entry needs a name"),
  unit: string().default(""),
  value: unknown().optional()
});
function customValue(value) {
  return typeof value === "string" && !value.includes(",") ? numberFrom(value.trim()) : value;
}
function customFormat(name, better) {
  return {
    name,
    // PowerShell writes a list of one as its item.
    recognises: (document) => hasItemWith(document, "name", "value") || hasKeys(document, "name", "value", "unit"),
    read(document, results) {
      for (const entry3 of shaped(array(row3), [document].flat())) {
        const unit = entry3.unit.trim();
        results.add(String(entry3.name).trim(), { unit, better, samples: [customValue(entry3.value)] });
        if ((better ?? meaningOf(unit).better) === "unknown") {
          results.note(
            "Some units do not say whether lower or higher is better, so their values are not judged. The format custom-smaller or custom-bigger says it."
          );
        }
      }
    }
  };
}
var custom = customFormat("custom");
var customSmaller = customFormat("custom-smaller", "lower");
var customBigger = customFormat("custom-bigger", "higher");

// src/formats/tools/divan.ts
var HEADER = /^(\S+) +fastest +│ slowest +│ median +│ mean +│ samples │ iters/;
var BRANCH = /^((?:[│ ] {2})*)([├╰])─ (.*)/;
var ALLOCATIONS = /^[│ ]*(max alloc|alloc|dealloc|grow|shrink): /;
var DETAIL = /^[│ ]{1,2000}(?:[a-z ]{1,9}: +│(?: +│){4}|(?:[\d.]+(?: (?:\w+\/s|\w*Hz|\w*B))? +│ +){4} *│) *$/;
var PREFIXES2 = { "": 1, K: 1e3, M: 1e6, G: 1e9, T: 1e12, P: 1e15 };
function cellsOf(text5) {
  const cells = text5.split(/ │(?= |$)/);
  return { first: cells.slice(0, -5).join(" \u2502").trimEnd(), rest: cells.slice(-5).map((cell) => cell.trim()) };
}
function valueIn(cell = "") {
  const [figure, written = ""] = wordsOf(cell);
  const [, prefix = "", counted2] = /^([KMGTP]?)(item\/s|char\/s|Hz)$/.exec(written) ?? [];
  if (counted2)
    return { value: numberFrom(figure) * (PREFIXES2[prefix] ?? 1), unit: counted2 === "Hz" ? "cycle/s" : counted2 };
  return normalise(numberFrom(figure), written === "d" ? "day" : written);
}
var DivanOutput = class {
  /** The path to the last row, and for each part whether it is the last of its siblings. */
  #path = [];
  /** Whether the last row has its figures, or needs none. */
  #isSettled = true;
  #measured;
  #allocations;
  #targets;
  #results;
  constructor(results) {
    this.#results = results;
    this.#targets = new CargoTargets(results);
  }
  get #name() {
    return this.#path.map(({ name }) => name).join("::");
  }
  take({ text: text5, number: number2, isOpen }) {
    this.#targets.take(text5);
    const header = HEADER.exec(text5);
    const branch = BRANCH.exec(text5);
    if (header) {
      this.finish(`before line ${number2}`);
      [this.#path, this.#isSettled] = [[{ name: header[1] ?? "", isLast: true }], false];
    } else if (this.#path.length === 0) return;
    else if (isOpen && text5.includes("\u2502") && !branch) throw cutOff(`in line ${number2}`);
    else if (/panicked at /.test(text5)) this.#panic(branch, text5, number2);
    else if (branch) this.#row(branch, number2);
    else if (this.#measured && DETAIL.test(text5)) this.#detail(this.#measured, text5);
    else if (text5.includes("\u2502")) {
      this.#measured = void 0;
      this.#results.skip(`line ${number2}`);
    }
  }
  /** A whole tree ends in a benchmark that is the last at every level. */
  finish(where) {
    if (!this.#isSettled || this.#path.some(({ isLast }) => !isLast)) throw cutOff(`${where}, inside divan's tree`);
  }
  #enter([, indent = "", corner], name, number2) {
    const depth = indent.length / 3 + 1;
    if (depth > this.#path.length || this.#path[depth]?.isLast) throw spliced(`before line ${number2}`);
    this.#path = [...this.#path.slice(0, depth), { name, isLast: corner === "\u2570" }];
    [this.#measured, this.#allocations] = [void 0, void 0];
  }
  #row(branch, number2) {
    const { first, rest } = cellsOf(branch[3] ?? "");
    const [, name = first, fastest] = /^(.*?\S) {2,}([\d.]+ \S+|\(ignored\))$/.exec(first) ?? [];
    this.#enter(branch, name || (branch[3] ?? "").split("  ")[0] || "", number2);
    this.#isSettled = fastest !== void 0;
    if (first === "" || fastest === void 0 && rest.join("") !== "") this.#results.skip(`line ${number2}`);
    if (fastest === void 0 || fastest === "(ignored)") return;
    const [min, max, p50, mean2] = [fastest, ...rest].map((cell) => valueIn(cell).value);
    this.#measured = this.#targets.subjectFor(this.#name);
    this.#results.add(this.#measured, { unit: "s", summary: { n: numberFrom(rest[3]), mean: mean2, min, p50, max } });
  }
  /** Below a benchmark stand its rates, and then for each kind of allocation a heading, a count and a size. */
  #detail(subject, text5) {
    const heading = ALLOCATIONS.exec(text5)?.[1];
    this.#allocations = heading?.replace(" ", "_") ?? this.#allocations;
    if (heading) return;
    const { value, unit } = valueIn(cellsOf(text5).rest[1]);
    const kind = this.#allocations ? { unit, metric: `${this.#allocations}_${unit === "B" ? "bytes" : "count"}`, better: "lower" } : { unit, metric: unit === "item/s" ? "throughput" : void 0 };
    this.#results.add(subject, { ...kind, summary: { p50: value } });
  }
  /** divan prints a benchmark's name before it runs, and a panic ends the whole target. */
  #panic(branch, text5, number2) {
    if (branch) this.#enter(branch, (branch[3] ?? "").split("  ")[0] ?? "", number2);
    if (branch || !this.#isSettled)
      this.#results.fail(this.#targets.subjectFor(this.#name), text5.slice(Math.max(0, text5.indexOf("thread "))));
    this.#results.note(`The run panicked at line ${number2}, so later benchmarks may be missing.`);
    [this.#path, this.#isSettled] = [[], true];
  }
};
var divan = {
  name: "divan",
  sign: / fastest {1,80}│ slowest {1,80}│ median /,
  read(text5, results) {
    const output = new DivanOutput(results);
    for (const line of text5.lines()) output.take(line);
    output.finish("at its end");
  }
};

// src/formats/tools/go-names.ts
function isFunction(name) {
  return !name.includes("/");
}
function split(name) {
  const [tail, suffix] = (isFunction(name) ? /-(\d{1,9})$/ : /-([2-9]|[1-9]\d\d?)$/).exec(name) ?? [];
  return { base: tail ? name.slice(0, -tail.length) : name, suffix };
}
function stableNames(printed, isWhole = () => false) {
  const names = [...new Set(printed)].map((name) => ({
    name,
    ...isWhole(name) ? { base: name, suffix: void 0 } : split(name)
  }));
  const certain = new Set(names.filter(({ base }) => isFunction(base)).map(({ suffix }) => suffix));
  const isShared = names.every(({ suffix }) => suffix === names[0]?.suffix);
  const variants = groupBy(names, ({ base }) => base);
  return new Map(
    names.map(({ name, base, suffix }) => {
      if ((variants.get(base)?.length ?? 0) > 1) return [name, suffix === void 0 ? `${name}-1` : name];
      return [name, isShared || certain.has(suffix) ? base : name];
    })
  );
}
function ranOnOneProcessor(printed) {
  const functions = printed.filter(isFunction);
  return functions.length > 0 && functions.every((name) => split(name).suffix === void 0);
}
function withoutProcs(name) {
  return split(name).base;
}
function inPackage(name, pkg) {
  return pkg ? `${pkg}.${name}` : name;
}
function goMetric(unit) {
  if (["ns/op", "sec/op", "MB/s", "B/s", "ops/s"].includes(unit)) return { unit };
  const last = unit.slice(unit.lastIndexOf("-") + 1);
  const measured = meaningOf(last).unit;
  if (measured === "s" || measured === "B") return { unit: last, metric: unit };
  return { unit: measured === "B/s" ? last : unit, metric: unit };
}

// src/formats/tools/go.ts
var NAME = /^Benchmark(?![a-z])/;
var ANNOUNCEMENT = /(Benchmark(?![a-z])\S{0,1000}) {0,1000}\t/;
var ITERATIONS = /(?<!\d)\d+(?<=[ \d]{8})\t/;
var LOGGED = /^\s+\S+\.go:\d+: /;
var MACHINE = /(?:^|\W)(goos|goarch): (\w+)$|^(cpu): (.+)/;
var USUAL_UNITS = ["ns/op", "B/op", "allocs/op", "MB/s"];
function isValue(word, index) {
  return index % 2 === 0 || /^(?:[-+.\d]|NaN$)/.test(word);
}
function isResult(words) {
  return words.length >= 3 && words.length % 2 === 1 && /^\d+$/.test(words[0] ?? "") && words.every(isValue);
}
function figuresIn(text5) {
  const start = text5.search(ITERATIONS);
  const words = wordsOf(text5.slice(Math.max(start, 0)));
  return isResult(words) && (start >= 0 || words.includes("ns/op")) ? words : void 0;
}
var GoOutput = class {
  rows = [];
  declared = /* @__PURE__ */ new Map();
  /** With `-v` or `-json`, Go first prints each name alone, without its suffix. */
  bareNames = /* @__PURE__ */ new Set();
  #units = new Set(USUAL_UNITS);
  #results;
  /** By package and machine, and then by name. */
  #passed = /* @__PURE__ */ new Map();
  /** Those of the present package and machine, once they have been looked up. */
  #passedHere;
  #pkg;
  /** A benchmark's own logging pushes its figures to a later line. */
  #running;
  /** The line where Go itself named the running benchmark, whose figures must follow. */
  announcedAt;
  #machine = {};
  /** Since the last package ended. The first benchmark can fail before its package is named. */
  #failures = [];
  #lastFailure;
  /** In Go's own output, a line with no tab after a name is only what a benchmark printed. */
  #hasTabs;
  constructor(results, hasTabs) {
    this.#results = results;
    this.#hasTabs = hasTabs;
  }
  take(line) {
    const { text: text5 } = line;
    const failed = /--- FAIL: (Benchmark\S*)/.exec(text5)?.[1];
    const isLogged = LOGGED.test(text5);
    if (this.#lastFailure && isLogged) this.#lastFailure.error += ` ${text5.trim()}`;
    this.#lastFailure = void 0;
    const announced = isLogged ? null : ANNOUNCEMENT.exec(text5);
    if (failed) this.#fail(failed, "go test reports that it failed.");
    else if (text5.includes("--- SKIP: Benchmark")) this.#settle();
    else if (announced) this.#announce(announced[1] ?? "", text5.slice(announced.index + announced[0].length), line);
    else this.#takeOther(line);
  }
  #takeOther(line) {
    const { text: text5 } = line;
    const words = wordsOf(text5);
    const [first = "", second = ""] = words;
    const machine = MACHINE.exec(text5);
    if (first === "pkg:" && words.length === 2) this.#enter(second);
    else if (first === "Unit") this.#declare(second, words.slice(2));
    else if (NAME.test(first) && isResult(words.slice(1)) && (!this.#hasTabs || words.includes("ns/op"))) {
      this.#abandon();
      this.#finish(first, words.slice(1), line);
    } else if (NAME.test(first) && this.announcedAt === void 0) this.#mention(first, words.slice(1), line);
    else if (this.#running && text5.startsWith("panic: ")) this.#fail(this.#running, text5);
    else if (/^(?:ok|FAIL)\s+\S+\s+(?:\d[\d.]*s\b|[[(])/.test(text5)) this.#leave(second, first === "FAIL");
    else if (text5.trim() === "PASS" && this.announcedAt === void 0) this.#settle();
    else if (machine && this.announcedAt === void 0)
      this.#describe(machine[1] ?? "cpu", machine[2] ?? machine[4] ?? "");
    else if (this.#running) {
      const figures4 = figuresIn(text5);
      if (figures4) this.#finish(this.#running, figures4, line);
    }
  }
  #announce(name, rest, line) {
    this.#abandon();
    const figures4 = figuresIn(rest) ?? [wordsOf(rest)].find((words) => isResult(words) && /\t|\/op/.test(rest));
    if (figures4) this.#finish(name, figures4, line);
    else [this.#running, this.announcedAt] = [name, line.number];
  }
  /** A name with no tab after it: from `-v`, from a log without tabs, or only a benchmark's own words. */
  #mention(name, words, { number: number2, isOpen }) {
    if (isOpen) throw cutOff(`in line ${number2}`);
    if (words.length === 0) this.bareNames.add(name);
    if (/^\d+$/.test(words[0] ?? "")) this.#results.skip(`line ${number2}`);
    if (words.length === 0 || !this.#hasTabs && name !== "Benchmark") this.#running = name;
  }
  #finish(name, words, { number: number2, isOpen }) {
    if (isOpen && !this.#units.has(words.at(-1) ?? "")) throw cutOff(`in line ${number2}`);
    if (words[0] === "0") this.#results.note(`\`${name}\` skipped itself.`);
    else this.#record(name, words);
    this.#units.add(words.at(-1) ?? "");
    this.#settle();
  }
  #settle() {
    this.#running = void 0;
    this.announcedAt = void 0;
  }
  #abandon() {
    if (this.announcedAt !== void 0) this.#results.skip(`line ${this.announcedAt}`);
    this.#settle();
  }
  /** Rows share the object, so that a failure before its package's heading gets the heading's facts. */
  #describe(key, value) {
    const isNew = key in this.#machine && this.#machine[key] !== value.trim();
    if (isNew) this.#machine = { ...this.#machine };
    this.#machine[key] = value.trim();
    this.#passedHere = void 0;
  }
  #rowFor(name) {
    if (!this.#passedHere) {
      const place = `${this.#pkg} ${Object.values(this.#machine)}`;
      this.#passedHere = this.#passed.get(place) ?? /* @__PURE__ */ new Map();
      this.#passed.set(place, this.#passedHere);
    }
    const known = this.#passedHere.get(name);
    if (known) return known;
    const row7 = { name, pkg: this.#pkg, machine: this.#machine, samples: /* @__PURE__ */ new Map() };
    this.rows.push(row7);
    this.#passedHere.set(name, row7);
    return row7;
  }
  #record(name, words) {
    const { samples } = this.#rowFor(name);
    for (let index = 1; index < words.length; index += 2) {
      const [value, unit] = [numberFrom(words[index]), words[index + 1] ?? ""];
      const earlier = samples.get(unit);
      if (earlier) earlier.push(value);
      else samples.set(unit, [value]);
    }
  }
  #fail(name, error) {
    this.#lastFailure = { name, pkg: this.#pkg, machine: this.#machine, samples: /* @__PURE__ */ new Map(), error };
    this.rows.push(this.#lastFailure);
    this.#failures.push(this.#lastFailure);
    this.#settle();
  }
  #declare(unit, settings2) {
    const declared = this.declared.get(unit) ?? {};
    if (settings2.includes("assume=exact")) declared.exact = true;
    if (settings2.includes("better=lower")) declared.better = "lower";
    if (settings2.includes("better=higher")) declared.better = "higher";
    this.declared.set(unit, declared);
  }
  #enter(pkg) {
    if (this.#pkg === void 0) for (const row7 of this.#failures) row7.pkg ??= pkg;
    this.#pkg = pkg;
    this.#passedHere = void 0;
  }
  #leave(pkg, failed) {
    this.#enter(pkg);
    if (failed && this.#failures.length === 0) this.#results.fail(pkg, "go test reports that this package failed.");
    this.#failures = [];
    this.#pkg = void 0;
    this.#abandon();
  }
};
function failuresOf(rows, names) {
  const failed = rows.filter(({ error }) => error !== void 0);
  if (failed.length === 0) return [];
  const stable = new Set(names.values());
  const procs = new Set([...names].flatMap(([printed, name]) => printed === name ? [] : printed.slice(name.length)));
  const parents = new Set(failed.map(({ name }) => name.slice(0, Math.max(0, name.lastIndexOf("/")))));
  return failed.flatMap((row7) => {
    const { name } = row7;
    if (parents.has(name)) return [];
    const base = withoutProcs(name);
    const hasProcs = !stable.has(name) && (!base.includes("/") || procs.has(name.slice(base.length)));
    return { ...row7, name: names.get(name) ?? (hasProcs ? base : name) };
  });
}
var go = {
  name: "go",
  sign: /^(?:Benchmark(?![a-z])\S*[ \t]+\d+[ \t]|goos: |--- FAIL: Benchmark|Benchmark\S* *\t)|goos: \w+\r?\ngoarch: /m,
  read(text5, results) {
    const output = new GoOutput(results, ANNOUNCEMENT.test(text5.whole));
    for (const line of text5.lines()) output.take(line);
    if (output.announcedAt !== void 0) throw cutOff(`before the figures of line ${output.announcedAt}`);
    const isPassed = ({ error }) => error === void 0;
    const printed = output.rows.filter(isPassed).map(({ name }) => name);
    const hasNoSuffixes = ranOnOneProcessor(printed);
    const isWhole = (name) => hasNoSuffixes || output.bareNames.has(name);
    const hasMachines = output.rows.some(({ machine }) => machine !== output.rows[0]?.machine);
    const formerNames = [];
    const metrics2 = /* @__PURE__ */ new Map();
    for (const [pkg, rows] of groupBy(output.rows, (row7) => row7.pkg ?? "")) {
      const passed = rows.filter(isPassed);
      const names = stableNames(
        passed.map(({ name }) => name),
        isWhole
      );
      const failures = failuresOf(rows, names);
      for (const row7 of passed) row7.name = names.get(row7.name) ?? row7.name;
      for (const { name, machine, samples: byUnit, error } of [...passed, ...failures]) {
        const subject = hasMachines ? { name: inPackage(name, pkg), traits: machine } : inPackage(name, pkg);
        if (error !== void 0) results.fail(subject, error);
        for (const [unit, samples] of byUnit) {
          const metric2 = metrics2.get(unit) ?? { ...goMetric(unit), ...output.declared.get(unit) };
          metrics2.set(unit, metric2);
          results.add(subject, { samples, ...metric2 });
        }
        formerNames.push([subject, name]);
      }
    }
    results.formerlyCalled(formerNames);
  }
};

// src/formats/json-documents.ts
var OPENING = /^[ \t]{0,80}(?:window\.BENCHMARK_DATA\s{0,9}=\s{0,9})?(?=\{\s*(?:["}]|\/\/|$(?![\s\S]))|\[\s*(?:[[{\]]|\/\/|$(?![\s\S])))/gm;
var NOT_FINITE = /-?(?:nan|inf(?:inity)?)\b/iy;
var MOST_FAULTS = 1e3;
function endOfString(text5, quote) {
  let index = quote + 1;
  while (index < text5.length && text5[index] !== '"' && text5[index] !== "\n") index += text5[index] === "\\" ? 2 : 1;
  return index;
}
function scan(text5, start) {
  const pieces = [];
  let copied = start;
  let depth = 0;
  for (let index = start; index < text5.length; index++) {
    const character = text5[index] ?? "";
    if (character === '"') {
      index = endOfString(text5, index);
      if (text5[index] === "\n") return { end: index, json: text5.slice(start, index + 1) };
    } else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") {
      if (--depth === 0) return { end: index + 1, json: pieces.join("") + text5.slice(copied, index + 1) };
    } else if (character === "-" || character > "9") {
      NOT_FINITE.lastIndex = index;
      if (!NOT_FINITE.test(text5)) continue;
      pieces.push(text5.slice(copied, index), '"NaN"');
      copied = NOT_FINITE.lastIndex;
      index = copied - 1;
    }
  }
  return { end: text5.length };
}
function lineAt(text5, position) {
  let line = 1;
  for (let index = text5.indexOf("\n"); index >= 0 && index < position; index = text5.indexOf("\n", index + 1)) line++;
  return line;
}
function invalid(text5, start, error) {
  const message = messageOf(error);
  const offset = /at position (\d+)/.exec(message)?.[1];
  const place = `${offset === void 0 ? "from" : "at"} line ${lineAt(text5, start + Number(offset ?? 0))}`;
  const cause = message.split(/ in JSON|, (?:\.\.\.)?"/)[0];
  return new FormatError(`is not valid JSON ${place}: ${cause}. Correct it, or write the file again.`);
}
function findJsonDocuments(text5) {
  const documents = [];
  const spans = [];
  const opening = new RegExp(OPENING);
  let largest;
  let faults = 0;
  while (faults < MOST_FAULTS && opening.test(text5)) {
    const start = opening.lastIndex;
    const { end, json } = scan(text5, start);
    if (json === void 0)
      return {
        documents,
        spans,
        isCutOff: true,
        fault: cutOff(`inside the JSON that starts at line ${lineAt(text5, start)}`)
      };
    try {
      documents.push(JSON.parse(json));
      spans.push([start, end]);
    } catch (error) {
      faults++;
      if (json.length > (largest?.size ?? 0)) largest = { start, size: json.length, error };
    }
    opening.lastIndex = end;
  }
  return { documents, spans, fault: largest && invalid(text5, largest.start, largest.error) };
}
function textAround(text5, spans) {
  const before = spans.map(
    ([start, end], index) => text5.slice(spans[index - 1]?.[1] ?? 0, start) + text5.slice(start, end).replace(/[^\n]+/g, "")
  );
  return before.join("") + text5.slice(spans.at(-1)?.[1] ?? 0);
}

// src/formats/tools/go-events.ts
var goEvents = {
  name: "go",
  sign: /^\{(?:"Time":"[^"\n]{1,60}",)?"Action":"output"/m,
  read(text5, results) {
    const { documents, isCutOff } = findJsonDocuments(text5.whole);
    if (isCutOff) throw cutOff("in its last event");
    const outputs = /* @__PURE__ */ new Map();
    for (const event of documents) {
      if (hasKeys(event, "Output") && typeof event.Output === "string")
        outputs.set(event.Package, (outputs.get(event.Package) ?? "") + event.Output);
    }
    go.read(new Text([...outputs.values()].join("")), results);
  }
};

// src/formats/tools/googlebench.ts
var text2 = string().optional();
var row4 = looseObject({ name: string(), run_name: text2, run_type: text2, aggregate_name: text2, time_unit: text2 });
var file6 = object({ context: object({ executable: text2 }).catch({}), benchmarks: array(row4) });
var AGGREGATE = /_(mean|median|stddev|cv|BigO|RMS)$/;
var BOOKKEEPING = /^(?:family_index|per_family_instance_index|repetitions|repetition_index|threads|iterations)$/;
function metricOf(key, { time_unit: unit = "ns" }) {
  if (key === "real_time") return { unit };
  if (key === "cpu_time") return { unit, metric: key };
  if (key === "bytes_per_second") return { unit: "B/s" };
  if (key === "items_per_second") return { unit: "items/s", metric: "throughput" };
  return { unit: "", metric: key };
}
function valuesOf(row7) {
  const entries = Object.entries(row7).filter(([key, value]) => typeof value === "number" && !BOOKKEEPING.test(key));
  return [["real_time", row7.real_time], ...entries.filter(([key]) => key !== "real_time")];
}
function identify(rows) {
  const names = new Set(rows.map(({ name }) => name));
  return rows.map((row7) => {
    const base = row7.name.replace(AGGREGATE, "");
    const hasSiblings = ["_stddev", "_BigO"].some((suffix) => names.has(base + suffix));
    const isAggregate = row7.run_type === void 0 ? hasSiblings : row7.run_type === "aggregate";
    const aggregate = row7.aggregate_name ?? (isAggregate ? AGGREGATE.exec(row7.name)?.[1] : void 0);
    return { row: row7, name: row7.run_name ?? (aggregate ? base : row7.name), aggregate };
  });
}
function addGoogleRows(rows, results, source) {
  const placeOf = placeCounter();
  for (const group2 of groupBy(identify(rows), ({ name, row: row7 }) => `${row7.family_index} ${name}`).values()) {
    const name = group2[0]?.name ?? "";
    const subject = { name, source, serial: placeOf(name) };
    const repeats = group2.filter(({ aggregate }) => aggregate === void 0);
    for (const { row: row7 } of repeats) {
      if (row7.error_occurred) results.fail(subject, `Google Benchmark reports: ${row7.error_message ?? "an error"}`);
      else if (row7.skipped) results.note(`\`${name}\` skipped itself.`);
      else for (const [key, value] of valuesOf(row7)) results.add(subject, { ...metricOf(key, row7), samples: [value] });
    }
    const [mean2, median2, stddev] = ["mean", "median", "stddev"].map(
      (kind) => group2.find(({ aggregate }) => aggregate === kind)?.row
    );
    const central = mean2 ?? median2;
    if (repeats.length > 0 || !central) continue;
    for (const [key] of valuesOf(central)) {
      const summary = { n: central.repetitions, mean: mean2?.[key], p50: median2?.[key], stddev: stddev?.[key] };
      results.add(subject, { ...metricOf(key, central), summary });
    }
  }
}
var googleBenchmark = {
  name: "googlebench",
  recognises: (document) => hasKeys(document, "benchmarks") && (hasKeys(document, "context") || ["real_time", "run_type"].some((key) => hasItemWith(document.benchmarks, key))),
  read(document, results) {
    const { context, benchmarks } = shaped(file6, document);
    addGoogleRows(benchmarks, results, context.executable?.split(/[/\\]/).at(-1));
  }
};

// src/formats/tools/llm-serving.ts
var TIMES = { e2el: "latency", e2e_latency: "latency", ttft: "ttft", tpot: "tpot", itl: "itl" };
var RATES = {
  output_throughput: "output_throughput",
  total_token_throughput: "total_token_throughput",
  total_throughput: "total_token_throughput"
};
var NUMERIC_SETTINGS = [
  ...["random_input_len", "random_output_len", "random_range_ratio", "sharegpt_output_len"],
  ...["num_prompts", "burstiness"]
];
var LENGTH_TOLERANCE = 0.1;
function lengthMatcher() {
  const earlier = [];
  return (length) => {
    const match = earlier.find((other) => Math.abs(length - other) <= LENGTH_TOLERANCE * other);
    if (match === void 0) earlier.push(length);
    return Number(Math.round(match ?? length).toPrecision(2));
  };
}
function traitsOf(fields3, matchLength) {
  const texts = Object.entries(fields3).filter(
    ([key, value]) => typeof value === "string" && value !== "NaN" && key !== "date"
  );
  const perRequest = (key) => Number(fields3[key]) / Number(fields3.completed);
  const [input, output] = [perRequest("total_input_tokens"), perRequest("total_output_tokens")];
  return {
    label: fields3.label,
    ...Object.fromEntries(NUMERIC_SETTINGS.map((key) => [key, fields3[key]])),
    ...Object.fromEntries(texts),
    input_len: Number.isFinite(input) ? Math.round(input) : void 0,
    output_len: Number.isFinite(output) ? matchLength(output) : void 0
  };
}
function addServing(tool, fields3, results, matchLength, ownTraits = {}) {
  const { model_id: model, completed, num_prompts: sent } = fields3;
  const load = ["request_rate", "max_concurrency"].map((key) => [key, fields3[key]]);
  const subject = {
    name: `${tool.toLowerCase()} serving${typeof model === "string" ? ` ${model}` : ""}`,
    settings: load.filter(([, value]) => typeof value === "number"),
    traits: { ...traitsOf(fields3, matchLength), ...ownTraits }
  };
  if (completed === 0) results.fail(subject, `${tool} reports that no request was completed.`);
  for (const [key, metric2] of Object.entries(TIMES)) {
    const at = (statistic) => fields3[`${statistic}_${key}_ms`];
    if (at("mean") === void 0 && at("median") === void 0) continue;
    const percentiles = Object.fromEntries(PERCENTILES.map((rank) => [rank, at(rank)]));
    const summary = { mean: at("mean"), stddev: at("std"), ...percentiles, p50: at("median") };
    results.add(subject, { metric: metric2, unit: "ms", summary });
  }
  if ("request_throughput" in fields3) results.add(subject, { unit: "req/s", samples: [fields3.request_throughput] });
  for (const [key, metric2] of Object.entries(RATES))
    if (key in fields3) results.add(subject, { metric: metric2, unit: "tokens/s", samples: [fields3[key]] });
  if (typeof completed === "number" && typeof sent === "number" && completed < sent)
    results.note(`Only ${completed} of ${sent} requests were completed.`, subject);
}

// src/formats/tools/guidellm.ts
var fields = record(string(), unknown());
var ofSuccesses = object({ successful: looseObject({ mean: number(), percentiles: fields.optional() }) }).transform(({ successful }) => successful);
var totals = object({ successful: count, errored: count });
var settings = object({
  strategy: looseObject({ type_: string() }),
  profile: fields,
  backend: fields.optional()
});
var metrics = object({
  request_latency: ofSuccesses,
  requests_per_second: ofSuccesses,
  time_to_first_token_ms: ofSuccesses,
  inter_token_latency_ms: ofSuccesses,
  output_tokens_per_second: ofSuccesses,
  tokens_per_second: ofSuccesses,
  prompt_token_count: ofSuccesses,
  output_token_count: ofSuccesses
});
var current = object({ config: settings, metrics: metrics.extend({ request_totals: totals }) });
var early = object({ args: settings, worker: fields, request_totals: totals, metrics }).transform(
  ({ args, worker, request_totals, metrics: metrics2 }) => ({
    config: { ...args, backend: { model: worker.backend_model } },
    metrics: { ...metrics2, request_totals }
  })
);
function timeOf(given, unit) {
  const { mean: mean2, std_dev: stddev, min, median: p50, max } = given;
  const { p10, p25, p75, p90, p95, p99 } = given.percentiles ?? {};
  return { unit, summary: { mean: mean2, stddev, min, p10, p25, p50, p75, p90, p95, p99, max } };
}
function loadOf({ strategy, profile: profile2 }, place) {
  if ((profile2.kind ?? profile2.type_) === "sweep" && "rate" in strategy) return [["step", place]];
  return ["streams", "rate"].flatMap((key) => key in strategy ? [[key, strategy[key]]] : []);
}
var guidellm = {
  name: "guidellm",
  joinsLines: true,
  recognises: (document) => hasKeys(document, "benchmarks") && ["scheduler_state", "run_stats"].some((key) => hasItemWith(document.benchmarks, key)),
  read(reports, results) {
    const [matchInput, matchOutput] = [lengthMatcher(), lengthMatcher()];
    for (const report of [reports].flat()) {
      const isEarly = hasKeys(report, "benchmarks") && hasItemWith(report.benchmarks, "run_stats");
      const { benchmarks } = shaped(
        object({ benchmarks: array(isEarly ? early : current) }),
        report
      );
      for (const [index, { config, metrics: measured }] of benchmarks.entries()) {
        const subject = {
          name: ["guidellm", config.backend?.model, config.strategy.type_].filter(Boolean).join(" "),
          settings: loadOf(config, index + 1),
          traits: {
            max_concurrency: config.strategy.max_concurrency,
            input_len: matchInput(measured.prompt_token_count.mean),
            output_len: matchOutput(measured.output_token_count.mean)
          }
        };
        const { successful: succeeded, errored: failed } = measured.request_totals;
        const latency = timeOf(measured.request_latency, "s");
        const throughput = measured.requests_per_second.mean;
        addLoad(subject, { tool: "guidellm", succeeded, failed, timesFailures: false, latency, throughput }, results);
        const times = { ttft: measured.time_to_first_token_ms, tpot: measured.inter_token_latency_ms };
        for (const [metric2, time] of Object.entries(times))
          if (time.mean !== 0) results.add(subject, { ...timeOf(time, "ms"), metric: metric2 });
        const rates = {
          output_throughput: measured.output_tokens_per_second,
          total_token_throughput: measured.tokens_per_second
        };
        for (const [metric2, { mean: mean2 }] of Object.entries(rates))
          results.add(subject, { metric: metric2, unit: "tokens/s", summary: { mean: mean2 } });
      }
    }
  }
};

// src/formats/tools/valgrind-counts.ts
var ValgrindCounts = class {
  /** By metric, the tool that gave it. */
  #tools = /* @__PURE__ */ new Map();
  #subject;
  #results;
  constructor(subject, results) {
    this.#subject = subject;
    this.#results = results;
  }
  has(metric2) {
    return this.#tools.has(metric2);
  }
  /** `label` is as the console prints it. Gives false for one that this tool has given before, which is left out. */
  add(tool, label, value) {
    const plain = label.toLowerCase().replace(/\W+/g, "_");
    const metric2 = (this.#tools.get(plain) ?? tool) === tool ? plain : `${tool.toLowerCase()}_${plain}`;
    if (this.#tools.has(metric2)) return false;
    this.#tools.set(metric2, tool);
    const better = /hit/.test(metric2) ? "unknown" : "lower";
    this.#results.add(this.#subject, { metric: metric2, unit: "", better, samples: [value] });
    return true;
  }
};

// src/formats/tools/gungraun.ts
var fields2 = record(string(), unknown());
var text3 = string().nullish();
var profile = union([
  object({ tool: string(), data: object({ total: object({ metrics: fields2 }) }) }).transform(({ tool, data }) => ({ tool, metrics: data.total.metrics })),
  // Up to schema 6, the metrics stand under the name of their kind.
  object({
    tool: string(),
    summaries: object({ total: object({ summary: union([literal("None"), record(string(), fields2)]) }) })
  }).transform(({ tool, summaries: { total } }) => ({
    tool,
    metrics: total.summary === "None" ? {} : Object.values(total.summary)[0] ?? {}
  }))
]);
var file7 = object({
  module_path: string(),
  id: text3,
  details: text3,
  description: text3,
  package_dir: text3,
  profiles: array(profile)
});
var LABELS = /* @__PURE__ */ new Map([
  ["Ir", "Instructions"],
  ["L1hits", "L1 Hits"],
  ["LLhits", "LL Hits"],
  ["RamHits", "RAM Hits"],
  ["TotalRW", "Total read+write"],
  ["EstimatedCycles", "Estimated Cycles"]
]);
function labelOf(key, tool) {
  if (!/^(?:Callgrind|Cachegrind)$/.test(tool)) return key.replace(/(?<=.)(?=[A-Z])/g, " ");
  return LABELS.get(key) ?? key.replace(/(Miss|Hit)Rate$/, " $1 Rate");
}
function newValueOf(metric2) {
  const sides = isRecord(metric2) ? metric2.values ?? metric2.metrics : void 0;
  if (!isRecord(sides)) return Number.NaN;
  const value = sides.new ?? sides.Left ?? (Array.isArray(sides.Both) ? sides.Both[0] : void 0);
  return isRecord(value) ? value.Int ?? value.Float ?? Number.NaN : value;
}
var gungraun = {
  name: "iai",
  recognises: (document) => hasKeys(document, "module_path", "profiles"),
  read(document, results) {
    const { module_path: path, id, details, description, package_dir: folder, profiles } = shaped(file7, document);
    const title = [id, description ?? details].filter(Boolean).join(":");
    const name = `${path} ${title.split("\n", 1)[0]}`.trim();
    const counts = new ValgrindCounts({ name, source: folder?.split(/[/\\]/).at(-1) }, results);
    for (const { tool, metrics: metrics2 } of profiles) {
      if (Object.keys(metrics2).length === 0) results.note(`gungraun gives no totals for ${tool}, so it is left out.`);
      for (const [key, metric2] of Object.entries(metrics2)) {
        const value = newValueOf(metric2);
        if (value !== void 0) counts.add(tool, labelOf(key, tool), value);
      }
    }
  }
};

// src/formats/tools/hyperfine.ts
var exitCode = number().nullable();
var row5 = looseObject({
  command: string(),
  times: array(unknown()).nullish(),
  exit_codes: array(exitCode).default([]),
  parameters: record(string(), union([string(), object({ value: string() }).transform(({ value }) => value)])).default({}),
  /** This and `measurements` are of version 2. Version 1 writes the name as `command`. */
  name: string().nullish(),
  measurements: array(
    object({ time_wall_clock: object({ value: unknown(), unit: literal("second") }), exit_code: exitCode })
  ).optional()
});
var hyperfine = {
  name: "hyperfine",
  recognises: (document) => hasKeys(document, "results") && hasItemWith(document.results, "command"),
  read(document, results) {
    const placeOf = placeCounter();
    for (const entry3 of shaped(object({ results: array(row5) }), document).results) {
      const { measurements, mean: mean2, stddev, min, median: p50, max } = entry3;
      const name = entry3.name ?? entry3.command;
      const settings2 = Object.entries(entry3.parameters);
      const subject = { name, isCommand: true, settings: settings2, serial: placeOf(withParameters(name, settings2)) };
      const code = (measurements?.map((run2) => run2.exit_code) ?? entry3.exit_codes).find((code2) => code2 !== 0);
      const samples = measurements?.map((run2) => run2.time_wall_clock.value) ?? entry3.times ?? [];
      if (code !== void 0)
        results.fail(
          subject,
          `The command ${code === null ? "was killed" : `exited with code ${code}`} under hyperfine.`
        );
      else results.add(subject, { unit: "s", samples, summary: { mean: mean2, stddev, min, p50, max } });
    }
  }
};

// src/formats/tools/iai.ts
var COUNTER = /^[ |] ([A-Z][\w +-]{0,40}): +([^\s|]+)(\|?)/;
var NOT_A_COUNTER = /^(?:Baselines|Command|Details|Logfile)$/;
var TOOL = /^[ |][ =]=+ ([A-Z-]+) =/;
var PATH = /^\w+::\w+::\w/;
var SHORT_PATH = /^\w+(?:::\w+)?$/;
var PART = /^[ |][ -](## pid|## Total|Comparison with )/;
var FOOTER = /^(?:Gungraun|Iai-Callgrind) result: /;
var LAST_COLUMN = "  Estimated Cycles: ".length + 15;
var iai = {
  name: "iai",
  sign: /^ {2}Instructions: +\d|^[ |] [A-Z][\w +-]{0,40}: {1,40}\d[\d.]{0,30}\|(?:N\/A|\d)/m,
  read(text5, results) {
    const targets = new CargoTargets(results);
    let [title, path, tool, part] = ["", "", "", ""];
    let current2;
    let hasCycles = false;
    for (const { text: line, number: number2, isOpen } of text5.lines()) {
      targets.take(line);
      if (/^[^\s|]/.test(line)) {
        title = line.trim();
        if (PATH.test(line) || current2 || FOOTER.test(line)) [path, tool] = [PATH.test(line) ? title : "", ""];
        [current2, part] = [void 0, ""];
      }
      const heading = TOOL.exec(line)?.[1];
      tool = heading ?? tool;
      part = PART.exec(line)?.[1] ?? (heading && part === "## pid" ? "" : part);
      const [counter, label = "", value, bar] = COUNTER.exec(line) ?? [];
      if (!counter && path && /\d\|(?:N\/A|[\d.]+) +\(/.test(line)) throw spliced(`at line ${number2}`);
      if (!counter || NOT_A_COUNTER.test(label) || part !== "" && part !== "## Total") continue;
      if (isOpen && counter === line && !bar && (current2?.isGungraun || path || line.length < LAST_COLUMN))
        throw cutOff(`in line ${number2}`);
      const name = bar ? path || SHORT_PATH.test(title) && title : label === "Instructions" && title;
      if (!current2 && name)
        current2 = { name, counts: new ValgrindCounts(targets.subjectFor(name), results), isGungraun: Boolean(bar) };
      if (!current2 && bar) results.skip(`line ${number2}`);
      if (!current2 || value === "N/A" || Boolean(bar) !== current2.isGungraun) continue;
      if (!current2.counts.add(tool, label, numberFrom(value)))
        throw spliced(`before line ${number2}, which counts "${label}" again`);
      hasCycles ||= label === "Estimated Cycles";
    }
    const lacksCycles = current2?.counts.has("instructions") && !current2.counts.has("estimated_cycles");
    if (lacksCycles && (hasCycles || !current2?.isGungraun)) throw cutOff(`inside the counts of "${current2?.name}"`);
  }
};

// node_modules/csv-parse/lib/api/CsvError.js
var CsvError = class _CsvError extends Error {
  constructor(code, message, options, ...contexts) {
    if (Array.isArray(message)) message = message.join(" ").trim();
    super(message);
    if (Error.captureStackTrace !== void 0) {
      Error.captureStackTrace(this, _CsvError);
    }
    this.code = code;
    for (const context of contexts) {
      for (const key in context) {
        const value = context[key];
        this[key] = Buffer.isBuffer(value) ? value.toString(options.encoding) : value == null ? value : JSON.parse(JSON.stringify(value));
      }
    }
  }
};

// node_modules/csv-parse/lib/utils/is_object.js
var is_object = function(obj) {
  return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};

// node_modules/csv-parse/lib/api/normalize_columns_array.js
var normalize_columns_array = function(columns) {
  const normalizedColumns = [];
  for (let i = 0, l = columns.length; i < l; i++) {
    const column = columns[i];
    if (column === void 0 || column === null || column === false) {
      normalizedColumns[i] = { disabled: true };
    } else if (typeof column === "string" || typeof column === "number") {
      normalizedColumns[i] = { name: `${column}` };
    } else if (is_object(column)) {
      if (typeof column.name !== "string") {
        throw new CsvError("CSV_OPTION_COLUMNS_MISSING_NAME", [
          "Option columns missing name:",
          `property "name" is required at position ${i}`,
          "when column is an object literal"
        ]);
      }
      normalizedColumns[i] = column;
    } else {
      throw new CsvError("CSV_INVALID_COLUMN_DEFINITION", [
        "Invalid column definition:",
        "expect a string or a literal object,",
        `got ${JSON.stringify(column)} at position ${i}`
      ]);
    }
  }
  return normalizedColumns;
};

// node_modules/csv-parse/lib/utils/ResizeableBuffer.js
var ResizeableBuffer = class {
  constructor(size = 100) {
    this.size = size;
    this.length = 0;
    this.buf = Buffer.allocUnsafe(size);
  }
  prepend(val) {
    if (Buffer.isBuffer(val)) {
      const length = this.length + val.length;
      if (length >= this.size) {
        this.resize();
        if (length >= this.size) {
          throw Error("INVALID_BUFFER_STATE");
        }
      }
      const buf = this.buf;
      this.buf = Buffer.allocUnsafe(this.size);
      val.copy(this.buf, 0);
      buf.copy(this.buf, val.length);
      this.length += val.length;
    } else {
      const length = this.length++;
      if (length === this.size) {
        this.resize();
      }
      const buf = this.clone();
      this.buf[0] = val;
      buf.copy(this.buf, 1, 0, length);
    }
  }
  append(val) {
    const length = this.length++;
    if (length === this.size) {
      this.resize();
    }
    this.buf[length] = val;
  }
  clone() {
    return Buffer.from(this.buf.slice(0, this.length));
  }
  resize() {
    const length = this.length;
    this.size = this.size * 2;
    const buf = Buffer.allocUnsafe(this.size);
    this.buf.copy(buf, 0, 0, length);
    this.buf = buf;
  }
  toString(encoding) {
    if (encoding) {
      return this.buf.toString(encoding, 0, this.length);
    } else {
      return Uint8Array.prototype.slice.call(this.buf.slice(0, this.length));
    }
  }
  toJSON() {
    return this.toString("utf8");
  }
  reset() {
    this.length = 0;
  }
};
var ResizeableBuffer_default = ResizeableBuffer;

// node_modules/csv-parse/lib/api/init_state.js
var init_state = function(options) {
  const timchars = [
    // Basic Latin
    32,
    // [Space](https://www.fileformat.info/info/unicode/char/0020/index.htm)
    9,
    // [CHARACTER TABULATION (HT)](https://www.fileformat.info/info/unicode/char/0009/index.htm)
    10,
    // [LINE FEED (LF)](https://www.fileformat.info/info/unicode/char/000a/index.htm)
    13,
    // [CARRIAGE RETURN (CR)](https://www.fileformat.info/info/unicode/char/000d/index.htm)
    12,
    // [FORM FEED (FF)](https://www.fileformat.info/info/unicode/char/000c/index.htm)
    11,
    // [LINE TABULATION (VT)](https://www.fileformat.info/info/unicode/char/000b/index.htm)
    // Latin-1 Supplement
    160,
    // [NO-BREAK SPACE (NBSP)](https://www.fileformat.info/info/unicode/char/00a0/index.htm)
    // Ogham
    5760,
    // [OGHAM SPACE MARK](https://www.fileformat.info/info/unicode/char/1680/index.htm)
    // General Punctuation
    8192,
    // [EN QUAD](https://www.fileformat.info/info/unicode/char/2000/index.htm)
    8193,
    // [EM QUAD](https://www.fileformat.info/info/unicode/char/2001/index.htm)
    8194,
    // [EN SPACE](https://www.fileformat.info/info/unicode/char/2002/index.htm)
    8195,
    // [EM SPACE](https://www.fileformat.info/info/unicode/char/2003/index.htm)
    8196,
    // [THREE-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2004/index.htm)
    8197,
    // [FOUR-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2005/index.htm)
    8198,
    // [SIX-PER-EM SPACE](https://www.fileformat.info/info/unicode/char/2006/index.htm)
    8199,
    // [FIGURE SPACE](https://www.fileformat.info/info/unicode/char/2007/index.htm)
    8200,
    // [PUNCTUATION SPACE](https://www.fileformat.info/info/unicode/char/2008/index.htm)
    8201,
    // [THIN SPACE](https://www.fileformat.info/info/unicode/char/2009/index.htm)
    8202,
    // [HAIR SPACE](https://www.fileformat.info/info/unicode/char/200a/index.htm)
    8232,
    // [LINE SEPARATOR](https://www.fileformat.info/info/unicode/char/2028/index.htm)
    8233,
    // [PARAGRAPH SEPARATOR](https://www.fileformat.info/info/unicode/char/2029/index.htm)
    8239,
    // [NARROW NO-BREAK SPACE (NNBSP)](https://www.fileformat.info/info/unicode/char/202f/index.htm)
    8287,
    // [MEDIUM MATHEMATICAL SPACE (MMSP)](https://www.fileformat.info/info/unicode/char/205f/index.htm)
    12288,
    // [IDEOGRAPHIC SPACE](https://www.fileformat.info/info/unicode/char/3000/index.htm)
    65279
    // [ZERO WIDTH NO-BREAK SPACE (BOM)](https://www.fileformat.info/info/unicode/char/feff/index.htm)
  ].reduce((acc, codepoint) => {
    const encoded = Buffer.from(
      String.fromCharCode(codepoint),
      options.encoding
    );
    if (codepoint !== 63 && encoded.length === 1 && encoded[0] === 63) {
      return acc;
    }
    acc.push(encoded);
    return acc;
  }, []);
  const timcharFirstBytes = new Uint8Array(256);
  for (const t of timchars) timcharFirstBytes[t[0]] = 1;
  return {
    bomSkipped: false,
    bufBytesStart: 0,
    castField: options.cast_function,
    commenting: false,
    delimiterBufPrevious: void 0,
    delimiterDiscovered: false,
    // Current error encountered by a record
    error: void 0,
    enabled: options.from_line === 1,
    escaping: false,
    escapeIsQuote: Buffer.isBuffer(options.escape) && Buffer.isBuffer(options.quote) && Buffer.compare(options.escape, options.quote) === 0,
    // columns can be `false`, `true`, `Array`
    expectedRecordLength: Array.isArray(options.columns) ? options.columns.length : void 0,
    field: new ResizeableBuffer_default(20),
    firstLineToHeaders: options.cast_first_line_to_header,
    needMoreDataSize: Math.max(
      // Skip if the remaining buffer smaller than comment
      options.comment !== null ? options.comment.length : 0,
      ...options.delimiter ? options.delimiter.map((delimiter) => delimiter.length) : [],
      // Auto discovery of delimiter is limited to 1 character
      options.delimiter_auto ? 1 : 0,
      // Skip if the remaining buffer can be escape sequence
      options.quote !== null ? options.quote.length : 0,
      ...timchars.map((t) => t.length)
    ),
    previousBuf: void 0,
    quoting: false,
    stop: false,
    rawBuffer: new ResizeableBuffer_default(100),
    record: [],
    recordHasError: false,
    record_length: 0,
    recordDelimiterMaxLength: options.record_delimiter.length === 0 ? 0 : Math.max(...options.record_delimiter.map((v) => v.length)),
    trimChars: [
      Buffer.from(" ", options.encoding)[0],
      Buffer.from("	", options.encoding)[0]
    ],
    wasQuoting: false,
    wasRowDelimiter: false,
    timchars,
    timcharFirstBytes
  };
};

// node_modules/csv-parse/lib/utils/underscore.js
var underscore = function(str) {
  return str.replace(/([A-Z])/g, function(_, match) {
    return "_" + match.toLowerCase();
  });
};

// node_modules/csv-parse/lib/api/normalize_options.js
var normalize_options = function(opts) {
  const options = {};
  for (const opt in opts) {
    options[underscore(opt)] = opts[opt];
  }
  if (options.encoding === void 0 || options.encoding === true) {
    options.encoding = "utf8";
  } else if (options.encoding === null || options.encoding === false) {
    options.encoding = null;
  } else if (typeof options.encoding !== "string" && options.encoding !== null) {
    throw new CsvError(
      "CSV_INVALID_OPTION_ENCODING",
      [
        "Invalid option encoding:",
        "encoding must be a string or null to return a buffer,",
        `got ${JSON.stringify(options.encoding)}`
      ],
      options
    );
  }
  if (options.bom === void 0 || options.bom === null || options.bom === false) {
    options.bom = false;
  } else if (options.bom !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_BOM",
      [
        "Invalid option bom:",
        "bom must be true,",
        `got ${JSON.stringify(options.bom)}`
      ],
      options
    );
  }
  options.cast_function = null;
  if (options.cast === void 0 || options.cast === null || options.cast === false || options.cast === "") {
    options.cast = void 0;
  } else if (typeof options.cast === "function") {
    options.cast_function = options.cast;
    options.cast = true;
  } else if (options.cast !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST",
      [
        "Invalid option cast:",
        "cast must be true or a function,",
        `got ${JSON.stringify(options.cast)}`
      ],
      options
    );
  }
  if (options.cast_date === void 0 || options.cast_date === null || options.cast_date === false || options.cast_date === "") {
    options.cast_date = false;
  } else if (options.cast_date === true) {
    options.cast_date = function(value) {
      const date = Date.parse(value);
      return !isNaN(date) ? new Date(date) : value;
    };
  } else if (typeof options.cast_date !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_CAST_DATE",
      [
        "Invalid option cast_date:",
        "cast_date must be true or a function,",
        `got ${JSON.stringify(options.cast_date)}`
      ],
      options
    );
  }
  options.cast_first_line_to_header = void 0;
  if (options.columns === true) {
    options.cast_first_line_to_header = void 0;
  } else if (typeof options.columns === "function") {
    options.cast_first_line_to_header = options.columns;
    options.columns = true;
  } else if (Array.isArray(options.columns)) {
    options.columns = normalize_columns_array(options.columns);
  } else if (options.columns === void 0 || options.columns === null || options.columns === false) {
    options.columns = false;
  } else {
    throw new CsvError(
      "CSV_INVALID_OPTION_COLUMNS",
      [
        "Invalid option columns:",
        "expect an array, a function or true,",
        `got ${JSON.stringify(options.columns)}`
      ],
      options
    );
  }
  if (options.group_columns_by_name === void 0 || options.group_columns_by_name === null || options.group_columns_by_name === false) {
    options.group_columns_by_name = false;
  } else if (options.group_columns_by_name !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "expect an boolean,",
        `got ${JSON.stringify(options.group_columns_by_name)}`
      ],
      options
    );
  } else if (options.columns === false) {
    throw new CsvError(
      "CSV_INVALID_OPTION_GROUP_COLUMNS_BY_NAME",
      [
        "Invalid option group_columns_by_name:",
        "the `columns` mode must be activated."
      ],
      options
    );
  }
  if (options.comment === void 0 || options.comment === null || options.comment === false || options.comment === "") {
    options.comment = null;
  } else {
    if (typeof options.comment === "string") {
      options.comment = Buffer.from(options.comment, options.encoding);
    }
    if (!Buffer.isBuffer(options.comment)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_COMMENT",
        [
          "Invalid option comment:",
          "comment must be a buffer or a string,",
          `got ${JSON.stringify(options.comment)}`
        ],
        options
      );
    }
  }
  if (options.comment_no_infix === void 0 || options.comment_no_infix === null || options.comment_no_infix === false) {
    options.comment_no_infix = false;
  } else if (options.comment_no_infix !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_COMMENT",
      [
        "Invalid option comment_no_infix:",
        "value must be a boolean,",
        `got ${JSON.stringify(options.comment_no_infix)}`
      ],
      options
    );
  }
  if (options.delimiter_auto === void 0 || options.delimiter_auto === null || options.delimiter_auto === false) {
    options.delimiter_auto = false;
  } else if (options.delimiter_auto === true) {
    options.delimiter_auto = {};
  } else if (!is_object(options.delimiter_auto)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_DELIMITER_AUTO",
      [
        "Invalid option delimiter_auto:",
        "delimiter_auto must be a boolean or a configuration object,",
        `got ${JSON.stringify(options.delimiter_auto)}`
      ],
      options
    );
  }
  if (options.delimiter_auto) {
    if (options.delimiter_auto.preferred === void 0)
      options.delimiter_auto.preferred = {
        [",".charCodeAt(0)]: 1.8,
        ["	".charCodeAt(0)]: 1.8,
        [";".charCodeAt(0)]: 1.6,
        [" ".charCodeAt(0)]: 1.6,
        [":".charCodeAt(0)]: 1.5,
        [".".charCodeAt(0)]: 1.4,
        ["/".charCodeAt(0)]: 1.4
      };
    else if (!is_object(options.delimiter_auto.preferred)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "preferred must be an object,",
          `got ${JSON.stringify(options.delimiter_auto.preferred)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.score === void 0)
      options.delimiter_auto.score = (info, options2) => {
        return (info.total - info.std) * (options2.preferred[info.char_code] || 1);
      };
    else if (typeof options.delimiter_auto.score !== "function") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "score must be a function,",
          `got ${JSON.stringify(options.delimiter_auto.score)}`
        ],
        options
      );
    }
    if (options.delimiter_auto.size === void 0)
      options.delimiter_auto.size = 2048;
    else if (typeof options.delimiter_auto.size !== "number") {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER_AUTO",
        [
          "Invalid option delimiter_auto:",
          "size must be a number,",
          `got ${JSON.stringify(options.delimiter_auto.size)}`
        ],
        options
      );
    }
  }
  const delimiter_json = JSON.stringify(options.delimiter);
  if (options.delimiter_auto !== false) {
    options.delimiter = [];
  }
  if (!Array.isArray(options.delimiter)) {
    if (options.delimiter === void 0 || options.delimiter === null || options.delimiter === false) {
      options.delimiter = Buffer.from(",", options.encoding);
    }
    options.delimiter = [options.delimiter];
  }
  options.delimiter = options.delimiter.map(function(delimiter) {
    if (typeof delimiter === "string") {
      delimiter = Buffer.from(delimiter, options.encoding);
    }
    if (!Buffer.isBuffer(delimiter) || delimiter.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_DELIMITER",
        [
          "Invalid option delimiter:",
          "delimiter must be a non empty string or buffer or array of string|buffer,",
          `got ${delimiter_json}`
        ],
        options
      );
    }
    return delimiter;
  });
  if (options.escape === void 0 || options.escape === true) {
    options.escape = Buffer.from('"', options.encoding);
  } else if (typeof options.escape === "string") {
    options.escape = Buffer.from(options.escape, options.encoding);
  } else if (options.escape === null || options.escape === false) {
    options.escape = null;
  }
  if (options.escape !== null) {
    if (!Buffer.isBuffer(options.escape)) {
      throw new Error(
        `Invalid Option: escape must be a buffer, a string or a boolean, got ${JSON.stringify(options.escape)}`
      );
    }
  }
  if (options.from === void 0 || options.from === null) {
    options.from = 1;
  } else {
    if (typeof options.from === "string" && /\d+/.test(options.from)) {
      options.from = parseInt(options.from);
    }
    if (Number.isInteger(options.from)) {
      if (options.from < 0) {
        throw new Error(
          `Invalid Option: from must be a positive integer, got ${JSON.stringify(opts.from)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from must be an integer, got ${JSON.stringify(options.from)}`
      );
    }
  }
  if (options.from_line === void 0 || options.from_line === null) {
    options.from_line = 1;
  } else {
    if (typeof options.from_line === "string" && /\d+/.test(options.from_line)) {
      options.from_line = parseInt(options.from_line);
    }
    if (Number.isInteger(options.from_line)) {
      if (options.from_line <= 0) {
        throw new Error(
          `Invalid Option: from_line must be a positive integer greater than 0, got ${JSON.stringify(opts.from_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: from_line must be an integer, got ${JSON.stringify(opts.from_line)}`
      );
    }
  }
  if (options.ignore_last_delimiters === void 0 || options.ignore_last_delimiters === null) {
    options.ignore_last_delimiters = false;
  } else if (typeof options.ignore_last_delimiters === "number") {
    options.ignore_last_delimiters = Math.floor(options.ignore_last_delimiters);
    if (options.ignore_last_delimiters === 0) {
      options.ignore_last_delimiters = false;
    }
  } else if (typeof options.ignore_last_delimiters !== "boolean") {
    throw new CsvError(
      "CSV_INVALID_OPTION_IGNORE_LAST_DELIMITERS",
      [
        "Invalid option `ignore_last_delimiters`:",
        "the value must be a boolean value or an integer,",
        `got ${JSON.stringify(options.ignore_last_delimiters)}`
      ],
      options
    );
  }
  if (options.ignore_last_delimiters === true && options.columns === false) {
    throw new CsvError(
      "CSV_IGNORE_LAST_DELIMITERS_REQUIRES_COLUMNS",
      [
        "The option `ignore_last_delimiters`",
        "requires the activation of the `columns` option"
      ],
      options
    );
  }
  if (options.info === void 0 || options.info === null || options.info === false) {
    options.info = false;
  } else if (options.info !== true) {
    throw new Error(
      `Invalid Option: info must be true, got ${JSON.stringify(options.info)}`
    );
  }
  if (options.max_record_size === void 0 || options.max_record_size === null || options.max_record_size === false) {
    options.max_record_size = 0;
  } else if (Number.isInteger(options.max_record_size) && options.max_record_size >= 0) {
  } else if (typeof options.max_record_size === "string" && /\d+/.test(options.max_record_size)) {
    options.max_record_size = parseInt(options.max_record_size);
  } else {
    throw new Error(
      `Invalid Option: max_record_size must be a positive integer, got ${JSON.stringify(options.max_record_size)}`
    );
  }
  if (options.objname === void 0 || options.objname === null || options.objname === false) {
    options.objname = void 0;
  } else if (Buffer.isBuffer(options.objname)) {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty buffer`);
    }
    if (options.encoding === null) {
    } else {
      options.objname = options.objname.toString(options.encoding);
    }
  } else if (typeof options.objname === "string") {
    if (options.objname.length === 0) {
      throw new Error(`Invalid Option: objname must be a non empty string`);
    }
  } else if (typeof options.objname === "number") {
  } else {
    throw new Error(
      `Invalid Option: objname must be a string or a buffer, got ${options.objname}`
    );
  }
  if (options.objname !== void 0) {
    if (typeof options.objname === "number") {
      if (options.columns !== false) {
        throw Error(
          "Invalid Option: objname index cannot be combined with columns or be defined as a field"
        );
      }
    } else {
      if (options.columns === false) {
        throw Error(
          "Invalid Option: objname field must be combined with columns or be defined as an index"
        );
      }
    }
  }
  if (options.on_record === void 0 || options.on_record === null) {
    options.on_record = void 0;
  } else if (typeof options.on_record !== "function") {
    throw new CsvError(
      "CSV_INVALID_OPTION_ON_RECORD",
      [
        "Invalid option `on_record`:",
        "expect a function,",
        `got ${JSON.stringify(options.on_record)}`
      ],
      options
    );
  }
  if (options.on_skip !== void 0 && options.on_skip !== null && typeof options.on_skip !== "function") {
    throw new Error(
      `Invalid Option: on_skip must be a function, got ${JSON.stringify(options.on_skip)}`
    );
  }
  if (options.quote === null || options.quote === false || options.quote === "") {
    options.quote = null;
  } else {
    if (options.quote === void 0 || options.quote === true) {
      options.quote = Buffer.from('"', options.encoding);
    } else if (typeof options.quote === "string") {
      options.quote = Buffer.from(options.quote, options.encoding);
    }
    if (!Buffer.isBuffer(options.quote)) {
      throw new Error(
        `Invalid Option: quote must be a buffer or a string, got ${JSON.stringify(options.quote)}`
      );
    }
  }
  if (options.raw === void 0 || options.raw === null || options.raw === false) {
    options.raw = false;
  } else if (options.raw !== true) {
    throw new Error(
      `Invalid Option: raw must be true, got ${JSON.stringify(options.raw)}`
    );
  }
  if (options.record_delimiter === void 0) {
    options.record_delimiter = [];
  } else if (typeof options.record_delimiter === "string" || Buffer.isBuffer(options.record_delimiter)) {
    if (options.record_delimiter.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer,",
          `got ${JSON.stringify(options.record_delimiter)}`
        ],
        options
      );
    }
    options.record_delimiter = [options.record_delimiter];
  } else if (!Array.isArray(options.record_delimiter)) {
    throw new CsvError(
      "CSV_INVALID_OPTION_RECORD_DELIMITER",
      [
        "Invalid option `record_delimiter`:",
        "value must be a string, a buffer or array of string|buffer,",
        `got ${JSON.stringify(options.record_delimiter)}`
      ],
      options
    );
  }
  options.record_delimiter = options.record_delimiter.map(function(rd, i) {
    if (typeof rd !== "string" && !Buffer.isBuffer(rd)) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a string, a buffer or array of string|buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    } else if (rd.length === 0) {
      throw new CsvError(
        "CSV_INVALID_OPTION_RECORD_DELIMITER",
        [
          "Invalid option `record_delimiter`:",
          "value must be a non empty string or buffer",
          `at index ${i},`,
          `got ${JSON.stringify(rd)}`
        ],
        options
      );
    }
    if (typeof rd === "string") {
      rd = Buffer.from(rd, options.encoding);
    }
    return rd;
  });
  if (typeof options.relax_column_count === "boolean") {
  } else if (options.relax_column_count === void 0 || options.relax_column_count === null) {
    options.relax_column_count = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count must be a boolean, got ${JSON.stringify(options.relax_column_count)}`
    );
  }
  if (typeof options.relax_column_count_less === "boolean") {
  } else if (options.relax_column_count_less === void 0 || options.relax_column_count_less === null) {
    options.relax_column_count_less = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_less must be a boolean, got ${JSON.stringify(options.relax_column_count_less)}`
    );
  }
  if (typeof options.relax_column_count_more === "boolean") {
  } else if (options.relax_column_count_more === void 0 || options.relax_column_count_more === null) {
    options.relax_column_count_more = false;
  } else {
    throw new Error(
      `Invalid Option: relax_column_count_more must be a boolean, got ${JSON.stringify(options.relax_column_count_more)}`
    );
  }
  if (typeof options.relax_quotes === "boolean") {
  } else if (options.relax_quotes === void 0 || options.relax_quotes === null) {
    options.relax_quotes = false;
  } else {
    throw new Error(
      `Invalid Option: relax_quotes must be a boolean, got ${JSON.stringify(options.relax_quotes)}`
    );
  }
  if (typeof options.skip_empty_lines === "boolean") {
  } else if (options.skip_empty_lines === void 0 || options.skip_empty_lines === null) {
    options.skip_empty_lines = false;
  } else {
    throw new Error(
      `Invalid Option: skip_empty_lines must be a boolean, got ${JSON.stringify(options.skip_empty_lines)}`
    );
  }
  if (typeof options.skip_records_with_empty_values === "boolean") {
  } else if (options.skip_records_with_empty_values === void 0 || options.skip_records_with_empty_values === null) {
    options.skip_records_with_empty_values = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_empty_values must be a boolean, got ${JSON.stringify(options.skip_records_with_empty_values)}`
    );
  }
  if (typeof options.skip_records_with_error === "boolean") {
  } else if (options.skip_records_with_error === void 0 || options.skip_records_with_error === null) {
    options.skip_records_with_error = false;
  } else {
    throw new Error(
      `Invalid Option: skip_records_with_error must be a boolean, got ${JSON.stringify(options.skip_records_with_error)}`
    );
  }
  if (options.rtrim === void 0 || options.rtrim === null || options.rtrim === false) {
    options.rtrim = false;
  } else if (options.rtrim !== true) {
    throw new Error(
      `Invalid Option: rtrim must be a boolean, got ${JSON.stringify(options.rtrim)}`
    );
  }
  if (options.ltrim === void 0 || options.ltrim === null || options.ltrim === false) {
    options.ltrim = false;
  } else if (options.ltrim !== true) {
    throw new Error(
      `Invalid Option: ltrim must be a boolean, got ${JSON.stringify(options.ltrim)}`
    );
  }
  if (options.trim === void 0 || options.trim === null || options.trim === false) {
    options.trim = false;
  } else if (options.trim !== true) {
    throw new Error(
      `Invalid Option: trim must be a boolean, got ${JSON.stringify(options.trim)}`
    );
  }
  if (options.trim === true && opts.ltrim !== false) {
    options.ltrim = true;
  } else if (options.ltrim !== true) {
    options.ltrim = false;
  }
  if (options.trim === true && opts.rtrim !== false) {
    options.rtrim = true;
  } else if (options.rtrim !== true) {
    options.rtrim = false;
  }
  if (options.to === void 0 || options.to === null) {
    options.to = -1;
  } else if (options.to !== -1) {
    if (typeof options.to === "string" && /\d+/.test(options.to)) {
      options.to = parseInt(options.to);
    }
    if (Number.isInteger(options.to)) {
      if (options.to <= 0) {
        throw new Error(
          `Invalid Option: to must be a positive integer greater than 0, got ${JSON.stringify(opts.to)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to must be an integer, got ${JSON.stringify(opts.to)}`
      );
    }
  }
  if (options.to_line === void 0 || options.to_line === null) {
    options.to_line = -1;
  } else if (options.to_line !== -1) {
    if (typeof options.to_line === "string" && /\d+/.test(options.to_line)) {
      options.to_line = parseInt(options.to_line);
    }
    if (Number.isInteger(options.to_line)) {
      if (options.to_line <= 0) {
        throw new Error(
          `Invalid Option: to_line must be a positive integer greater than 0, got ${JSON.stringify(opts.to_line)}`
        );
      }
    } else {
      throw new Error(
        `Invalid Option: to_line must be an integer, got ${JSON.stringify(opts.to_line)}`
      );
    }
  }
  return options;
};

// node_modules/csv-parse/lib/utils/delimiter_discover.js
var delimiter_discover = function(records, options) {
  if (!options) {
    ({ delimiter_auto: options } = normalize_options({ delimiter_auto: true }));
  }
  if (typeof records === "string") {
    records = Buffer.from(records);
  }
  if (Buffer.isBuffer(records)) {
    records = ((data) => {
      const records2 = [];
      const parser = transform({ delimiter: [] });
      const push = (record2) => records2.push(record2);
      const close = () => {
      };
      const error = parser.parse(data, true, push, close);
      if (error !== void 0) throw error;
      return records2;
    })(records);
  }
  const info = Array(127).fill().map(() => ({ lines: [] }));
  records.map(([record2], line) => {
    for (let i = 0, l = record2.length; i < l; i++) {
      const code = record2.charCodeAt(i);
      if (info[code].lines[line] === void 0) info[code].lines[line] = 0;
      info[code].lines[line]++;
    }
  });
  info.map((info2, i) => {
    info2.char_code = i;
    info2.std = std(info2.lines);
    info2.total = info2.lines.reduce((acc, val) => acc + val, 0);
    info2.preferred = !!options.preferred[i];
    info2.score = options.score(info2, options);
  });
  const result = info.reduce(
    (acc, info2) => acc.score > info2.score ? acc : info2,
    {}
  );
  return String.fromCharCode(result.char_code);
};
var std = function(array2) {
  const n = array2.length;
  if (n === 0) return 0;
  const mean2 = array2.reduce((a, b) => a + b) / n;
  return Math.sqrt(
    array2.map((x) => Math.pow(x - mean2, 2)).reduce((a, b) => a + b) / n
  );
};

// node_modules/csv-parse/lib/api/index.js
var isRecordEmpty = function(record2) {
  return record2.every(
    (field) => field == null || field.toString && field.toString().trim() === ""
  );
};
var cr = 13;
var nl = 10;
var boms = {
  // Note, the following are equals:
  // Buffer.from("\ufeff")
  // Buffer.from([239, 187, 191])
  // Buffer.from('EFBBBF', 'hex')
  utf8: Buffer.from([239, 187, 191]),
  // Note, the following are equals:
  // Buffer.from "\ufeff", 'utf16le
  // Buffer.from([255, 254])
  utf16le: Buffer.from([255, 254])
};
var transform = function(original_options = {}) {
  const info = {
    bytes: 0,
    bytes_records: 0,
    comment_lines: 0,
    empty_lines: 0,
    invalid_field_length: 0,
    lines: 1,
    records: 0
  };
  const options = normalize_options(original_options);
  return {
    info,
    original_options,
    options,
    state: init_state(options),
    __needMoreData: function(i, bufLen, end) {
      if (end) return false;
      const { encoding, escape, quote } = this.options;
      const { quoting, needMoreDataSize, recordDelimiterMaxLength } = this.state;
      const numOfCharLeft = bufLen - i - 1;
      const requiredLength = Math.max(
        needMoreDataSize,
        // Skip if the remaining buffer smaller than record delimiter
        // If "record_delimiter" is yet to be discovered:
        // 1. It is equals to `[]` and "recordDelimiterMaxLength" equals `0`
        // 2. We set the length to windows line ending in the current encoding
        // Note, that encoding is known from user or bom discovery at that point
        // recordDelimiterMaxLength,
        recordDelimiterMaxLength === 0 ? Buffer.from("\r\n", encoding).length : recordDelimiterMaxLength,
        // Skip if remaining buffer can be an escaped quote
        quoting ? (escape === null ? 0 : escape.length) + quote.length : 0,
        // Skip if remaining buffer can be record delimiter following the closing quote
        quoting ? quote.length + recordDelimiterMaxLength : 0
      );
      return numOfCharLeft < requiredLength;
    },
    // Central parser implementation
    parse: function(nextBuf, end, push, close) {
      const {
        bom,
        comment_no_infix,
        delimiter_auto,
        encoding,
        from_line,
        ltrim,
        max_record_size,
        raw,
        relax_quotes,
        rtrim,
        skip_empty_lines,
        to,
        to_line
      } = this.options;
      let { comment, escape, quote, record_delimiter } = this.options;
      const {
        bomSkipped,
        delimiterDiscovered,
        delimiterBufPrevious,
        rawBuffer,
        escapeIsQuote
      } = this.state;
      if (!delimiterDiscovered && delimiter_auto) {
        let delimiterBuf;
        if (delimiterBufPrevious === void 0) {
          delimiterBuf = nextBuf;
        } else if (delimiterBufPrevious !== void 0 && nextBuf === void 0) {
          delimiterBuf = delimiterBufPrevious;
        } else {
          delimiterBuf = Buffer.concat([delimiterBufPrevious, nextBuf]);
        }
        nextBuf = void 0;
        if (end || delimiterBuf.length > delimiter_auto.size) {
          this.options.delimiter = [
            Buffer.from(
              delimiter_discover(delimiterBuf, this.options.delimiter_auto)
            )
          ];
          this.state.previousBuf = delimiterBuf;
          this.state.delimiterBufPrevious = void 0;
          this.state.delimiterDiscovered = true;
        } else {
          this.state.delimiterBufPrevious = delimiterBuf;
          return;
        }
      }
      const { previousBuf } = this.state;
      let buf;
      if (previousBuf === void 0) {
        if (nextBuf === void 0) {
          close();
          return;
        } else {
          buf = nextBuf;
        }
      } else if (previousBuf !== void 0 && nextBuf === void 0) {
        buf = previousBuf;
      } else {
        buf = Buffer.concat([previousBuf, nextBuf]);
      }
      if (bomSkipped === false) {
        if (bom === false) {
          this.state.bomSkipped = true;
        } else if (buf.length < 3) {
          if (end === false) {
            this.state.previousBuf = buf;
            return;
          }
        } else {
          for (const encoding2 in boms) {
            if (boms[encoding2].compare(buf, 0, boms[encoding2].length) === 0) {
              const bomLength = boms[encoding2].length;
              this.state.bufBytesStart += bomLength;
              buf = buf.slice(bomLength);
              const options2 = normalize_options({
                ...this.original_options,
                encoding: encoding2
              });
              for (const key in options2) {
                this.options[key] = options2[key];
              }
              ({ comment, escape, quote } = this.options);
              break;
            }
          }
          this.state.bomSkipped = true;
        }
      }
      const bufLen = buf.length;
      let pos;
      for (pos = 0; pos < bufLen; pos++) {
        if (this.__needMoreData(pos, bufLen, end)) {
          break;
        }
        if (this.state.wasRowDelimiter === true) {
          this.info.lines++;
          this.state.wasRowDelimiter = false;
        }
        if (to_line !== -1 && this.info.lines > to_line) {
          this.state.stop = true;
          close();
          return;
        }
        if (this.state.quoting === false && record_delimiter.length === 0) {
          const record_delimiterCount = this.__autoDiscoverRecordDelimiter(
            buf,
            pos
          );
          if (record_delimiterCount) {
            record_delimiter = this.options.record_delimiter;
          }
        }
        const chr = buf[pos];
        if (raw === true) {
          rawBuffer.append(chr);
        }
        if ((chr === cr || chr === nl) && this.state.wasRowDelimiter === false) {
          this.state.wasRowDelimiter = true;
        }
        if (this.state.escaping === true) {
          this.state.escaping = false;
        } else {
          if (escape !== null && this.state.quoting === true && this.__isEscape(buf, pos, chr) && pos + escape.length < bufLen) {
            if (escapeIsQuote) {
              if (this.__isQuote(buf, pos + escape.length)) {
                this.state.escaping = true;
                pos += escape.length - 1;
                continue;
              }
            } else {
              this.state.escaping = true;
              pos += escape.length - 1;
              continue;
            }
          }
          if (this.state.commenting === false && this.__isQuote(buf, pos)) {
            if (this.state.quoting === true) {
              const nextChr = buf[pos + quote.length];
              const isNextChrTrimable = rtrim && this.__isCharTrimable(buf, pos + quote.length);
              const isNextChrComment = comment !== null && this.__compareBytes(comment, buf, pos + quote.length, nextChr);
              const isNextChrDelimiter = this.__isDelimiter(
                buf,
                pos + quote.length,
                nextChr
              );
              const isNextChrRecordDelimiter = record_delimiter.length === 0 ? this.__autoDiscoverRecordDelimiter(buf, pos + quote.length) : this.__isRecordDelimiter(nextChr, buf, pos + quote.length);
              if (escape !== null && this.__isEscape(buf, pos, chr) && this.__isQuote(buf, pos + escape.length)) {
                pos += escape.length - 1;
              } else if (!nextChr || isNextChrDelimiter || isNextChrRecordDelimiter || isNextChrComment || isNextChrTrimable) {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                pos += quote.length - 1;
                continue;
              } else if (relax_quotes === false) {
                const err = this.__error(
                  new CsvError(
                    "CSV_INVALID_CLOSING_QUOTE",
                    [
                      "Invalid Closing Quote:",
                      `got "${String.fromCharCode(nextChr)}"`,
                      `at line ${this.info.lines}`,
                      "instead of delimiter, record delimiter, trimable character",
                      "(if activated) or comment"
                    ],
                    this.options,
                    this.__infoField()
                  )
                );
                if (err !== void 0) return err;
              } else {
                this.state.quoting = false;
                this.state.wasQuoting = true;
                this.state.field.prepend(quote);
                pos += quote.length - 1;
              }
            } else {
              if (this.state.field.length !== 0) {
                if (relax_quotes === false) {
                  const info2 = this.__infoField();
                  const bom2 = Object.keys(boms).map(
                    (b) => boms[b].equals(this.state.field.toString()) ? b : false
                  ).filter(Boolean)[0];
                  const err = this.__error(
                    new CsvError(
                      "INVALID_OPENING_QUOTE",
                      [
                        "Invalid Opening Quote:",
                        `a quote is found on field ${JSON.stringify(info2.column)} at line ${info2.lines}, value is ${JSON.stringify(this.state.field.toString(encoding))}`,
                        bom2 ? `(${bom2} bom)` : void 0
                      ],
                      this.options,
                      info2,
                      {
                        field: this.state.field
                      }
                    )
                  );
                  if (err !== void 0) return err;
                }
              } else {
                this.state.quoting = true;
                pos += quote.length - 1;
                continue;
              }
            }
          }
          if (this.state.quoting === false) {
            const recordDelimiterLength = this.__isRecordDelimiter(
              chr,
              buf,
              pos
            );
            if (recordDelimiterLength !== 0) {
              const skipCommentLine = this.state.commenting && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0;
              if (skipCommentLine) {
                this.info.comment_lines++;
              } else {
                if (this.state.enabled === false && this.info.lines + (this.state.wasRowDelimiter === true ? 1 : 0) >= from_line) {
                  this.state.enabled = true;
                  this.__resetField();
                  this.__resetRecord();
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                if (skip_empty_lines === true && this.state.wasQuoting === false && this.state.record.length === 0 && this.state.field.length === 0) {
                  this.info.empty_lines++;
                  pos += recordDelimiterLength - 1;
                  continue;
                }
                this.info.bytes = this.state.bufBytesStart + pos;
                const errField = this.__onField();
                if (errField !== void 0) return errField;
                this.info.bytes = this.state.bufBytesStart + pos + recordDelimiterLength;
                const errRecord = this.__onRecord(push);
                if (errRecord !== void 0) return errRecord;
                if (to !== -1 && this.info.records >= to) {
                  this.state.stop = true;
                  close();
                  return;
                }
              }
              this.state.commenting = false;
              pos += recordDelimiterLength - 1;
              continue;
            }
            if (this.state.commenting) {
              continue;
            }
            if (comment !== null && (comment_no_infix === false || this.state.record.length === 0 && this.state.field.length === 0)) {
              const commentCount = this.__compareBytes(comment, buf, pos, chr);
              if (commentCount !== 0) {
                this.state.commenting = true;
                continue;
              }
            }
            const delimiterLength = this.__isDelimiter(buf, pos, chr);
            if (delimiterLength !== 0) {
              this.info.bytes = this.state.bufBytesStart + pos;
              const errField = this.__onField();
              if (errField !== void 0) return errField;
              pos += delimiterLength - 1;
              continue;
            }
          }
        }
        if (this.state.commenting === false) {
          if (max_record_size !== 0 && this.state.record_length + this.state.field.length > max_record_size) {
            return this.__error(
              new CsvError(
                "CSV_MAX_RECORD_SIZE",
                [
                  "Max Record Size:",
                  "record exceed the maximum number of tolerated bytes",
                  `of ${max_record_size}`,
                  `at line ${this.info.lines}`
                ],
                this.options,
                this.__infoField()
              )
            );
          }
        }
        const lappend = ltrim === false || this.state.quoting === true || this.state.field.length !== 0 || !this.__isCharTrimable(buf, pos);
        const rappend = rtrim === false || this.state.wasQuoting === false;
        if (lappend === true && rappend === true) {
          this.state.field.append(chr);
        } else if (rtrim === true && !this.__isCharTrimable(buf, pos)) {
          return this.__error(
            new CsvError(
              "CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE",
              [
                "Invalid Closing Quote:",
                "found non trimable byte after quote",
                `at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
        } else {
          if (lappend === false) {
            pos += this.__isCharTrimable(buf, pos) - 1;
          }
          continue;
        }
      }
      if (end === true) {
        if (this.state.quoting === true) {
          const err = this.__error(
            new CsvError(
              "CSV_QUOTE_NOT_CLOSED",
              [
                "Quote Not Closed:",
                `the parsing is finished with an opening quote at line ${this.info.lines}`
              ],
              this.options,
              this.__infoField()
            )
          );
          if (err !== void 0) return err;
        } else {
          if (this.state.wasQuoting === true || this.state.record.length !== 0 || this.state.field.length !== 0) {
            this.info.bytes = this.state.bufBytesStart + pos;
            const errField = this.__onField();
            if (errField !== void 0) return errField;
            const errRecord = this.__onRecord(push);
            if (errRecord !== void 0) return errRecord;
          } else if (this.state.wasRowDelimiter === true) {
            this.info.empty_lines++;
          } else if (this.state.commenting === true) {
            this.info.comment_lines++;
          }
        }
      } else {
        this.state.bufBytesStart += pos;
        this.state.previousBuf = buf.slice(pos);
      }
      if (this.state.wasRowDelimiter === true) {
        this.info.lines++;
        this.state.wasRowDelimiter = false;
      }
    },
    __onRecord: function(push) {
      const {
        columns,
        group_columns_by_name,
        encoding,
        info: info2,
        from,
        relax_column_count,
        relax_column_count_less,
        relax_column_count_more,
        raw,
        skip_records_with_empty_values
      } = this.options;
      const { enabled, record: record2 } = this.state;
      if (enabled === false) {
        return this.__resetRecord();
      }
      const recordLength = record2.length;
      if (columns === true) {
        if (skip_records_with_empty_values === true && isRecordEmpty(record2)) {
          this.__resetRecord();
          return;
        }
        return this.__firstLineToColumns(record2);
      }
      if (columns === false && this.info.records === 0) {
        this.state.expectedRecordLength = recordLength;
      }
      if (recordLength !== this.state.expectedRecordLength) {
        const err = columns === false ? new CsvError(
          "CSV_RECORD_INCONSISTENT_FIELDS_LENGTH",
          [
            "Invalid Record Length:",
            `expect ${this.state.expectedRecordLength},`,
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record: record2
          }
        ) : new CsvError(
          "CSV_RECORD_INCONSISTENT_COLUMNS",
          [
            "Invalid Record Length:",
            `columns length is ${columns.length},`,
            // rename columns
            `got ${recordLength} on line ${this.info.lines}`
          ],
          this.options,
          this.__infoField(),
          {
            record: record2
          }
        );
        if (relax_column_count === true || relax_column_count_less === true && recordLength < this.state.expectedRecordLength || relax_column_count_more === true && recordLength > this.state.expectedRecordLength) {
          this.info.invalid_field_length++;
          this.state.error = err;
        } else {
          const finalErr = this.__error(err);
          if (finalErr) return finalErr;
        }
      }
      if (skip_records_with_empty_values === true && isRecordEmpty(record2)) {
        this.__resetRecord();
        return;
      }
      if (this.state.recordHasError === true) {
        this.__resetRecord();
        this.state.recordHasError = false;
        return;
      }
      this.info.records++;
      if (from === 1 || this.info.records >= from) {
        const { objname } = this.options;
        if (columns !== false) {
          const obj = {};
          for (let i = 0, l = record2.length; i < l; i++) {
            if (columns[i] === void 0 || columns[i].disabled) continue;
            if (group_columns_by_name === true && Object.hasOwn(obj, columns[i].name)) {
              if (Array.isArray(obj[columns[i].name])) {
                obj[columns[i].name] = obj[columns[i].name].concat(record2[i]);
              } else {
                obj[columns[i].name] = [obj[columns[i].name], record2[i]];
              }
            } else {
              Object.defineProperty(obj, columns[i].name, {
                value: record2[i],
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
          }
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record: obj },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [obj[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? obj : [obj[objname], obj],
              push
            );
            if (err) {
              return err;
            }
          }
        } else {
          if (raw === true || info2 === true) {
            const extRecord = Object.assign(
              { record: record2 },
              raw === true ? { raw: this.state.rawBuffer.toString(encoding) } : {},
              info2 === true ? { info: this.__infoRecord() } : {}
            );
            const err = this.__push(
              objname === void 0 ? extRecord : [record2[objname], extRecord],
              push
            );
            if (err) {
              return err;
            }
          } else {
            const err = this.__push(
              objname === void 0 ? record2 : [record2[objname], record2],
              push
            );
            if (err) {
              return err;
            }
          }
        }
      }
      this.__resetRecord();
    },
    __firstLineToColumns: function(record2) {
      const { firstLineToHeaders } = this.state;
      try {
        const headers = firstLineToHeaders === void 0 ? record2 : firstLineToHeaders.call(null, record2);
        if (!Array.isArray(headers)) {
          return this.__error(
            new CsvError(
              "CSV_INVALID_COLUMN_MAPPING",
              [
                "Invalid Column Mapping:",
                "expect an array from column function,",
                `got ${JSON.stringify(headers)}`
              ],
              this.options,
              this.__infoField(),
              {
                headers
              }
            )
          );
        }
        const normalizedHeaders = normalize_columns_array(headers);
        this.state.expectedRecordLength = normalizedHeaders.length;
        this.options.columns = normalizedHeaders;
        this.__resetRecord();
        return;
      } catch (err) {
        return err;
      }
    },
    __resetRecord: function() {
      if (this.options.raw === true) {
        this.state.rawBuffer.reset();
      }
      this.state.error = void 0;
      this.state.record = [];
      this.state.record_length = 0;
    },
    __onField: function() {
      const { cast, encoding, rtrim, max_record_size } = this.options;
      const { enabled, wasQuoting } = this.state;
      if (enabled === false) {
        return this.__resetField();
      }
      let field = this.state.field.toString(encoding);
      if (rtrim === true && wasQuoting === false) {
        field = field.trimRight();
      }
      if (cast === true) {
        const [err, f] = this.__cast(field);
        if (err !== void 0) return err;
        field = f;
      }
      this.state.record.push(field);
      if (max_record_size !== 0 && typeof field === "string") {
        this.state.record_length += field.length;
      }
      this.__resetField();
    },
    __resetField: function() {
      this.state.field.reset();
      this.state.wasQuoting = false;
    },
    __push: function(record2, push) {
      const { on_record } = this.options;
      if (on_record !== void 0) {
        const info2 = this.__infoRecord();
        try {
          record2 = on_record.call(null, record2, info2);
        } catch (err) {
          return err;
        }
        if (record2 === void 0 || record2 === null) {
          return;
        }
      }
      this.info.bytes_records += this.info.bytes;
      push(record2);
    },
    // Return a tuple with the error and the casted value
    __cast: function(field) {
      const { columns, relax_column_count } = this.options;
      const isColumns = Array.isArray(columns);
      if (isColumns === true && relax_column_count && this.options.columns.length <= this.state.record.length) {
        return [void 0, void 0];
      }
      if (this.state.castField !== null) {
        try {
          const info2 = this.__infoField();
          return [void 0, this.state.castField.call(null, field, info2)];
        } catch (err) {
          return [err];
        }
      }
      if (this.__isFloat(field)) {
        return [void 0, parseFloat(field)];
      } else if (this.options.cast_date !== false) {
        const info2 = this.__infoField();
        return [void 0, this.options.cast_date.call(null, field, info2)];
      }
      return [void 0, field];
    },
    __compareBytes: function(sourceBuf, targetBuf, targetPos, firstByte) {
      if (sourceBuf[0] !== firstByte) return 0;
      const sourceLength = sourceBuf.length;
      for (let i = 1; i < sourceLength; i++) {
        if (sourceBuf[i] !== targetBuf[targetPos + i]) return 0;
      }
      return sourceLength;
    },
    // Helper to test if a character is trimable
    __isCharTrimable: function(buf, pos) {
      const { timchars, timcharFirstBytes } = this.state;
      const first = buf[pos];
      if (first === void 0 || timcharFirstBytes[first] === 0) return 0;
      loop1: for (let i = 0; i < timchars.length; i++) {
        const timchar = timchars[i];
        for (let j = 0; j < timchar.length; j++) {
          if (timchar[j] !== buf[pos + j]) continue loop1;
        }
        return timchar.length;
      }
      return 0;
    },
    __isDelimiter: function(buf, pos, chr) {
      const { delimiter, ignore_last_delimiters } = this.options;
      if (ignore_last_delimiters === true && this.state.record.length === this.options.columns.length - 1) {
        return 0;
      } else if (ignore_last_delimiters !== false && typeof ignore_last_delimiters === "number" && this.state.record.length === ignore_last_delimiters - 1) {
        return 0;
      }
      loop1: for (let i = 0; i < delimiter.length; i++) {
        const del = delimiter[i];
        if (del[0] === chr) {
          for (let j = 1; j < del.length; j++) {
            if (del[j] !== buf[pos + j]) continue loop1;
          }
          return del.length;
        }
      }
      return 0;
    },
    __isEscape: function(buf, pos, chr) {
      const { escape } = this.options;
      if (escape === null) return false;
      const l = escape.length;
      if (escape[0] === chr) {
        for (let i = 0; i < l; i++) {
          if (escape[i] !== buf[pos + i]) {
            return false;
          }
        }
        return true;
      }
      return false;
    },
    __isFloat: function(value) {
      return value - parseFloat(value) + 1 >= 0;
    },
    // Keep it in case we implement the `cast_int` option
    // __isInt(value){
    //   // return Number.isInteger(parseInt(value))
    //   // return !isNaN( parseInt( obj ) );
    //   return /^(\-|\+)?[1-9][0-9]*$/.test(value)
    // }
    __isQuote: function(buf, pos) {
      const { quote } = this.options;
      if (quote === null) return false;
      const l = quote.length;
      for (let i = 0; i < l; i++) {
        if (quote[i] !== buf[pos + i]) {
          return false;
        }
      }
      return true;
    },
    __isRecordDelimiter: function(chr, buf, pos) {
      const { record_delimiter } = this.options;
      const recordDelimiterLength = record_delimiter.length;
      loop1: for (let i = 0; i < recordDelimiterLength; i++) {
        const rd = record_delimiter[i];
        const rdLength = rd.length;
        if (rd[0] !== chr) {
          continue;
        }
        for (let j = 1; j < rdLength; j++) {
          if (rd[j] !== buf[pos + j]) {
            continue loop1;
          }
        }
        return rd.length;
      }
      return 0;
    },
    __autoDiscoverRecordDelimiter: function(buf, pos) {
      const { encoding } = this.options;
      const rds = [
        // Important, the windows line ending must be before mac os 9
        Buffer.from("\r\n", encoding),
        Buffer.from("\n", encoding),
        Buffer.from("\r", encoding)
      ];
      loop: for (let i = 0; i < rds.length; i++) {
        const l = rds[i].length;
        for (let j = 0; j < l; j++) {
          if (rds[i][j] !== buf[pos + j]) {
            continue loop;
          }
        }
        this.options.record_delimiter.push(rds[i]);
        this.state.recordDelimiterMaxLength = rds[i].length;
        return rds[i].length;
      }
      return 0;
    },
    __error: function(msg) {
      const { encoding, raw, skip_records_with_error } = this.options;
      const err = typeof msg === "string" ? new Error(msg) : msg;
      if (skip_records_with_error) {
        this.state.recordHasError = true;
        if (this.options.on_skip !== void 0) {
          try {
            this.options.on_skip(
              err,
              raw ? this.state.rawBuffer.toString(encoding) : void 0
            );
          } catch (err2) {
            return err2;
          }
        }
        return void 0;
      } else {
        return err;
      }
    },
    __infoDataSet: function() {
      return {
        ...this.info,
        columns: this.options.columns
      };
    },
    __infoRecord: function() {
      const { columns, raw, encoding } = this.options;
      return {
        ...this.__infoDataSet(),
        bytes_records: this.info.bytes,
        error: this.state.error,
        header: columns === true,
        index: this.state.record.length,
        raw: raw ? this.state.rawBuffer.toString(encoding) : void 0
      };
    },
    __infoField: function() {
      const { columns } = this.options;
      const isColumns = Array.isArray(columns);
      const bytes_records = this.info.bytes_records;
      return {
        ...this.__infoRecord(),
        bytes_records,
        column: isColumns === true ? columns.length > this.state.record.length ? columns[this.state.record.length].name : null : this.state.record.length,
        quoting: this.state.wasQuoting
      };
    }
  };
};

// node_modules/csv-parse/lib/sync.js
var parse = function(data, opts = {}) {
  if (typeof data === "string") {
    data = Buffer.from(data);
  }
  const records = opts && opts.objname ? /* @__PURE__ */ Object.create(null) : [];
  const parser = transform(opts);
  const push = (record2) => {
    if (parser.options.objname === void 0) records.push(record2);
    else {
      records[record2[0]] = record2[1];
    }
  };
  const close = () => {
  };
  const error = parser.parse(data, true, push, close);
  if (error !== void 0) throw error;
  return records;
};

// src/formats/csv-tables.ts
function headerSign(first, second) {
  const has = (column) => String.raw`(?=(?:.{0,1000}?[,;\t])? ?"?${column}"? ?(?:[,;\t]|$))`;
  const pattern = new RegExp(String.raw`^(?!"?\d+"?[,;\t])${has(first)}${has(second)}.*?([,;\t])`, "gim");
  const word = new RegExp(second, "i");
  return { pattern, test: (text5) => word.test(text5) && text5.search(pattern) >= 0 };
}
function visitTable(table, delimiter, firstLine, visit2) {
  let columns;
  const bytes = Buffer.byteLength(table);
  const onRecord = (cells, { lines, bytes: read }) => {
    if (!columns) {
      columns = cells.map((cell) => cell.trim().toLowerCase());
      return;
    }
    const names = columns;
    const text5 = (column) => cells[names.indexOf(column.toLowerCase())]?.replace(/ +$/, "") ?? "";
    const number2 = (column) => numberFrom(text5(column).replace(",", delimiter === ";" ? "." : "?"));
    const isOpen = read >= bytes && !/[\r\n]$/.test(table.slice(-1));
    visit2({ line: firstLine + lines - 1, isWhole: cells.length === names.length, isOpen, text: text5, number: number2 });
  };
  try {
    parse(table, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_empty_values: true,
      ltrim: true,
      on_record: onRecord
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === "CSV_QUOTE_NOT_CLOSED") throw cutOff(`inside a quoted cell of the table at line ${firstLine}`);
    throw new FormatError(
      `is not valid CSV at line ${firstLine + Number(error.lines) - 1}. Correct its quotes, or write the file again.`
    );
  }
}
function csvTables({ whole }, sign) {
  const headers = [...whole.matchAll(sign.pattern)].map(({ index, 1: delimiter = "," }) => ({
    index,
    delimiter
  }));
  let line = 1;
  return headers.map(({ index, delimiter }, at) => {
    line += whole.slice(headers[at - 1]?.index ?? 0, index).split("\n").length - 1;
    const firstLine = line;
    return (visit2) => visitTable(whole.slice(index, headers[at + 1]?.index), delimiter, firstLine, visit2);
  });
}
function requiredNumber(row7, column) {
  const value = row7.number(column);
  if (Number.isFinite(value)) return value;
  throw new FormatError(
    `has no plain number under "${column}" in line ${row7.line}. Give Pacenote the file as the tool wrote it.`
  );
}

// src/formats/tools/jmeter-timeline.ts
var SHORTEST_RESTART_MS = 1e3;
var SHORTEST_PAUSE_MS = 2e3;
var GAPS_IN_A_PAUSE = 100;
var LEAST_SHARE = 0.1;
function widened(span, start) {
  span.first = Math.min(span.first, start);
  span.last = Math.max(span.last, start);
  return span;
}
function outlasts({ first, last }, { after }) {
  return first < after.start && after.start <= last;
}
function append(bursts, next) {
  const latest = bursts.at(-1);
  const pause = latest && Math.max(next.first.start - latest.last.end, latest.first.start - next.last.end);
  if (!latest || Number(pause) >= SHORTEST_RESTART_MS) {
    bursts.push({ ...next });
    return;
  }
  if (next.first.start < latest.first.start) latest.first = next.first;
  if (next.last.end >= latest.last.end) latest.last = next.last;
  latest.requests += next.requests;
}
var Timeline = class {
  #bursts = [];
  #requests = 0;
  #labels = /* @__PURE__ */ new Map();
  #threads = /* @__PURE__ */ new Map();
  add(row7, start, elapsed) {
    const [label, name] = [row7.text("label"), row7.text("threadName")];
    this.#labels.set(label, widened(this.#labels.get(label) ?? { first: start, last: start }, start));
    if (name && !this.#threads.has(name))
      this.#threads.set(name, { first: start, last: start, group: name.replace(/-\d+$/, "") });
    const thread = this.#threads.get(name);
    const alive = Number(row7.text("grpThreads"));
    const end = start + elapsed + (Number(row7.text("IdleTime")) || 0);
    const request = { line: row7.line, start, end, thread: thread && widened(thread, start), alive };
    append(this.#bursts, { first: request, last: request, requests: 1 });
    this.#requests++;
  }
  get extent() {
    const whole = { first: Infinity, last: -Infinity };
    for (const { first, last } of this.#labels.values()) widened(widened(whole, first), last);
    return { requests: this.#requests, seconds: (whole.last - whole.first) / 1e3 };
  }
  /** A pause after which another run seems to start. */
  findRestart() {
    const pauses = this.#pauses();
    return this.#revival(pauses) ?? this.#outlier(pauses);
  }
  #pauses() {
    const bursts = [];
    for (const burst of this.#bursts.toSorted((a, b) => a.first.start - b.first.start)) append(bursts, burst);
    let earlierRequests = 0;
    return bursts.flatMap(({ last: before, requests }, index) => {
      const after = bursts[index + 1]?.first;
      earlierRequests += requests;
      return after ? { milliseconds: after.start - before.end, before, after, earlierRequests } : [];
    });
  }
  /** A thread that has ended sends nothing more. So if fewer were alive than go on after a pause, they are new ones. */
  #revival(pauses) {
    const changes = [...this.#threads.values()].flatMap(({ first, last, group: group2 }) => [
      { at: first, group: group2, by: 1 },
      { at: last, group: group2, by: -1 }
    ]).sort((a, b) => b.at - a.at);
    const goingOn = /* @__PURE__ */ new Map();
    return pauses.find(({ before, after }) => {
      for (let next = changes.at(-1); next && next.at < after.start; next = changes.at(-1)) {
        goingOn.set(next.group, (goingOn.get(next.group) ?? 0) + next.by);
        changes.pop();
      }
      const { line, alive, thread } = before;
      return line < after.line && alive > 0 && alive < (goingOn.get(thread?.group) ?? 0);
    });
  }
  /** The longest pause, if it is unlike the rest of the run, and the same work goes on after it. */
  #outlier(pauses) {
    const long = pauses.filter(({ milliseconds: milliseconds2 }) => milliseconds2 > SHORTEST_PAUSE_MS);
    const [pause, second] = long.sort((a, b) => b.milliseconds - a.milliseconds);
    if (!pause) return void 0;
    const { milliseconds, earlierRequests } = pause;
    const { requests, seconds: seconds3 } = this.extent;
    if (milliseconds <= GAPS_IN_A_PAUSE * (1e3 * seconds3 - milliseconds) / requests) return void 0;
    if (second && 2 * second.milliseconds > milliseconds && pause.before.alive > 1) return void 0;
    const threads = [...this.#threads.values()];
    if (threads.length > 0 && !threads.some((thread) => outlasts(thread, pause))) return void 0;
    const partsInTwo = !second && Math.min(earlierRequests, requests - earlierRequests) > LEAST_SHARE * requests;
    const breaks = (label) => outlasts(label, pause) && (partsInTwo || milliseconds > LEAST_SHARE * (label.last - label.first));
    return [...this.#labels.values()].some(breaks) ? pause : void 0;
  }
};

// src/formats/tools/jmeter.ts
var HEADER2 = headerSign("elapsed", "timeStamp");
var NO_THROUGHPUT = "JMeter's time stamps are not in whole milliseconds here, so the throughput is left out. A spreadsheet may have rounded them.";
function addRequest(row7, tally, timeline) {
  const elapsed = requiredNumber(row7, "elapsed");
  const success = row7.text("success").toLowerCase();
  if (success !== "true" && success !== "false")
    throw new FormatError(
      `has neither true nor false under "success" in line ${row7.line}. Give Pacenote the file as JMeter wrote it, with that column.`
    );
  if (success === "true") tally.times.push(elapsed);
  else tally.failed++;
  const start = /^\d+$/.test(row7.text("timeStamp")) ? row7.number("timeStamp") : Number.NaN;
  tally.start = Math.min(tally.start, start);
  tally.end = Math.max(tally.end, start + elapsed);
  if (!Number.isNaN(start)) timeline.add(row7, start, elapsed);
}
function addTally(name, { times, failed, start, end }, results) {
  const summary = times.length > 0 ? summarise(times) : void 0;
  const latency = { unit: "ms", summary: summary && summary.min < 0 ? { p50: summary.min } : summary };
  const throughput = end > start ? times.length * 1e3 / (end - start) : void 0;
  if (Number.isNaN(start)) results.note(NO_THROUGHPUT);
  addLoad(
    { name },
    { tool: "JMeter", succeeded: times.length, failed, timesFailures: false, latency, throughput },
    results
  );
}
function twoRuns({ after, milliseconds }) {
  return new FormatError(
    `seems to hold more than one run: the test starts again near line ${after.line}, after ${formatSpan(milliseconds / 1e3)} with no request. JMeter appends to an old file, so delete that first, or run it with -f. If this is one run, give Pacenote the statistics.json of its report.`
  );
}
var jmeter = {
  name: "jmeter",
  sign: HEADER2,
  read(text5, results) {
    for (const visitRows of csvTables(text5, HEADER2)) {
      const tallies = /* @__PURE__ */ new Map();
      const timeline = new Timeline();
      let stray;
      visitRows((row7) => {
        if (!row7.isWhole && row7.isOpen) throw cutOff(`in line ${row7.line}`);
        if (!row7.isWhole) stray ??= row7.line;
        if (!row7.isWhole && !/^\d/.test(row7.text("timeStamp"))) return;
        if (stray !== void 0 || row7.text("label").includes("\n")) throw spliced(`at line ${stray ?? row7.line}`);
        const tally = tallies.get(row7.text("label")) ?? { times: [], failed: 0, start: Infinity, end: -Infinity };
        tallies.set(row7.text("label"), tally);
        addRequest(row7, tally, timeline);
      });
      const restart = timeline.findRestart();
      if (restart) throw twoRuns(restart);
      const { extent } = timeline;
      for (const [label, tally] of tallies) {
        addTally(label || "jmeter", tally, results);
        if (extent.requests > 0) results.describe(label || "jmeter", { extent });
      }
    }
  }
};
var statistics = record(
  string(),
  looseObject({ transaction: string(), sampleCount: count, errorCount: count, throughput: number() })
);
var jmeterStatistics = {
  name: "jmeter",
  recognises: (document) => isRecord(document) && Object.values(document).some((row7) => hasKeys(row7, "meanResTime")),
  read(document, results) {
    for (const row7 of Object.values(shaped(statistics, document))) {
      const {
        sampleCount: n,
        errorCount: failed,
        meanResTime: mean2,
        minResTime: min,
        medianResTime: p50,
        maxResTime: max
      } = row7;
      const load = {
        tool: "JMeter",
        succeeded: n - failed,
        failed,
        timesFailures: failed > 0,
        latency: { unit: "ms", summary: { n, mean: mean2, min, p50, max } },
        throughput: row7.throughput * ((n - failed) / n)
      };
      addLoad({ name: row7.transaction }, load, results);
    }
  }
};

// src/formats/tools/jmh.ts
var metric = looseObject({
  scoreUnit: string(),
  scorePercentiles: record(string(), unknown()).optional(),
  /** One list for each fork. Since JMH 1.14, the mode `sample` has a histogram instead. */
  rawData: array(array(unknown())).optional()
});
var file8 = array(
  looseObject({
    benchmark: string(),
    mode: string(),
    threads: number().default(1),
    params: record(string(), unknown()).optional(),
    primaryMetric: metric,
    secondaryMetrics: record(string(), metric).default({})
  })
);
var TRAITS = ["jdkVersion", "vmName", "jvmArgs", "measurementBatchSize"];
function reported({ score, scoreUnit: unit, scorePercentiles: at = {}, rawData }, isSampled) {
  const summary = {
    mean: score,
    min: at["0.0"],
    p50: at["50.0"],
    p90: at["90.0"],
    p95: at["95.0"],
    p99: at["99.0"],
    max: at["100.0"]
  };
  return { unit, samples: isSampled ? void 0 : rawData?.flat(), summary };
}
var jmh = {
  name: "jmh",
  recognises: (document) => hasItemWith(document, "primaryMetric"),
  read(document, results) {
    const rows = shaped(file8, document).map((row7) => {
      const parameters = Object.entries(row7.params ?? {}).sort(([a], [b]) => a < b ? -1 : 1);
      if (row7.threads !== 1) parameters.push(["threads", row7.threads]);
      parameters.push(["mode", row7.mode]);
      const traits = Object.fromEntries(TRAITS.map((key) => [key, row7[key]]));
      return { ...row7, subject: { name: row7.benchmark, settings: parameters, traits } };
    });
    for (const { subject, mode, primaryMetric, secondaryMetrics } of rows) {
      results.add(subject, reported(primaryMetric, mode === "sample"));
      for (const [label, secondary] of Object.entries(secondaryMetrics)) {
        const key = label.replace(/^·/, "");
        if (/p[01]\.\d+$/.test(key) || typeof secondary.score !== "number") continue;
        const better = secondary.scoreUnit.endsWith("/op") ? void 0 : "unknown";
        const isProfiled = label.startsWith("\xB7") || key.includes(".");
        results.add(subject, {
          ...reported(secondary, mode === "sample" && !isProfiled),
          metric: key.replaceAll(".", "_"),
          better
        });
      }
    }
    results.formerlyCalled(
      rows.map(({ subject, benchmark: benchmark2, params }) => [
        subject,
        params ? `${benchmark2} ( ${JSON.stringify(params)} )` : benchmark2
      ])
    );
    results.formerlyCalled(rows.map(({ subject, benchmark: benchmark2 }) => [subject, benchmark2]));
  }
};

// src/formats/tools/julia.ts
function visit(node, path, results) {
  const [kind, fields3] = Array.isArray(node) ? node : [];
  const name = path || "benchmark";
  if (kind === "BenchmarkGroup" && isRecord(fields3) && isRecord(fields3.data)) {
    for (const [key, child] of Object.entries(fields3.data)) visit(child, path ? `${path}/${key}` : key, results);
  } else if ((kind === "Trial" || kind === "TrialEstimate") && isRecord(fields3)) {
    results.add(name, { unit: "ns", samples: Array.isArray(fields3.times) ? fields3.times : [fields3.time] });
    results.add(name, { unit: "B/op", samples: [fields3.memory] });
    results.add(name, { unit: "allocs/op", samples: [fields3.allocs] });
  } else results.skip(name);
}
var julia = {
  name: "julia",
  recognises: (document) => Array.isArray(document) && hasKeys(document[0], "Julia"),
  read(document, results) {
    const [, saved] = shaped(tuple([unknown(), array(unknown())]), document);
    for (const [index, node] of saved.entries()) {
      const isGroup = Array.isArray(node) && node[0] === "BenchmarkGroup";
      visit(node, isGroup || index === 0 ? "" : `benchmark ${index + 1}`, results);
    }
  }
};

// src/formats/tools/k6.ts
var NAME2 = "k6";
var figures2 = record(string(), unknown());
var entry = looseObject({ values: figures2.optional(), thresholds: figures2.optional() });
var BUILT_IN_TIME = /^(?:http_req_|ws_(?:connecting|ping)|browser_web_vital_(?!cls))|_duration$/;
function reported2(key, values, contains) {
  const [base = ""] = key.split("{");
  if ("passes" in values || "matches" in values) {
    const better = base === "checks" ? "higher" : base === "http_req_failed" ? "lower" : "unknown";
    return { metric: key, unit: RATIO, better, summary: { mean: values.rate ?? values.value } };
  }
  if ("count" in values && "rate" in values) {
    const summary = { mean: values.rate };
    if (base === "http_reqs") return { metric: key === base ? "throughput" : key, unit: "req/s", summary };
    const isData = contains === "data" || base.startsWith("data_");
    return {
      metric: key,
      unit: isData ? "B/s" : "ops/s",
      better: base === "iterations" ? "higher" : "unknown",
      summary
    };
  }
  if ("value" in values)
    return /^vus(?:_max)?$/.test(key) ? void 0 : { metric: key, unit: "", summary: { mean: values.value } };
  const percentiles = Object.fromEntries(
    [10, 25, 75, 90, 95, 99].map((rank) => [`p${rank}`, values[`p(${rank})`] ?? values[`p${rank}`]])
  );
  const { count: n, avg: mean2, min, med: p50 = values["p(50)"], max } = values;
  const isTime = contains === void 0 ? BUILT_IN_TIME.test(base) : contains === "time";
  return {
    metric: key === "http_req_duration" ? "latency" : key,
    unit: isTime ? "ms" : "",
    summary: { n, mean: mean2, min, p50, ...percentiles, max }
  };
}
function addMetrics(metrics2, results) {
  const read = (key, from = key) => {
    const metric2 = metrics2[from];
    return metric2 && reported2(key, metric2.values ?? metric2, metric2.contains);
  };
  const failed = Number(read("http_req_failed")?.summary?.mean);
  const successes = failed > 0 ? read("http_req_duration", "http_req_duration{expected_response:true}") : void 0;
  for (const [key, metric2] of Object.entries(metrics2).sort(([a], [b]) => a < b ? -1 : 1)) {
    const value = key === "http_req_duration" && successes || read(key);
    if (value) results.add(NAME2, value);
    for (const [rule, outcome] of Object.entries(metric2.thresholds ?? {})) {
      if (isRecord(outcome) ? outcome.ok === false : outcome === true)
        results.note(`k6's threshold \`${key}: ${rule}\` was crossed.`, NAME2);
    }
  }
  if (failed === 1) results.fail(NAME2, "k6 reports that every request failed.");
  else if (failed > 0) {
    const timings = successes ? "its timings other than `latency`" : "its timings";
    results.note(`${formatPercent(failed)} of the requests failed, and k6 counts them in ${timings}.`, NAME2);
  }
  results.markUnnamed(NAME2);
}
var k6 = {
  name: "k6",
  recognises: (document) => hasKeys(document, "metrics") && (hasKeys(document, "root_group") || hasKeys(document.metrics, "iteration_duration")),
  read: (document, results) => addMetrics(shaped(object({ metrics: record(string(), entry) }), document).metrics, results)
};
var listed = array(entry.extend({ name: string(), type: string(), values: figures2 }));
var summaryFile = object({
  config: object({ duration: number().positive() }),
  results: object({ metrics: listed, checks: object({ metrics: listed.nullish() }).nullish() })
});
var k6Summary = {
  name: "k6",
  recognises: (document) => hasKeys(document, "config", "results") && hasKeys(document.results, "metrics") && hasItemWith(document.results.metrics, "contains"),
  read(document, results) {
    const { config, results: measured } = shaped(summaryFile, document);
    const checks2 = measured.checks?.metrics?.find(
      ({ name, values }) => name === "checks_succeeded" && values.total !== 0
    );
    const metrics2 = [...measured.metrics, ...checks2 ? [{ ...checks2, name: "checks" }] : []].map((metric2) => {
      const { count: count2 } = metric2.values;
      const rate = metric2.type === "counter" && typeof count2 === "number" && { rate: count2 / config.duration };
      return [metric2.name, { ...metric2, values: { ...rate, ...metric2.values } }];
    });
    addMetrics(Object.fromEntries(metrics2), results);
  }
};

// src/formats/short-paths.ts
function shortPaths(paths) {
  const files = [...new Set(paths)].map((path) => ({ path, parts: path.split(/[/\\]/) }));
  const names = /* @__PURE__ */ new Map();
  for (const namesakes of groupBy(files, ({ parts }) => parts.at(-1) ?? "").values()) {
    const folders = namesakes[0]?.parts.slice(0, -1) ?? [];
    const fork = folders.findIndex((folder, at) => namesakes.some(({ parts }) => parts[at] !== folder));
    for (const { path, parts } of namesakes) names.set(path, parts.slice(fork < 0 ? folders.length : fork).join("/"));
  }
  return names;
}

// src/formats/tools/llama-bench.ts
var row6 = looseObject({
  model_filename: string(),
  n_prompt: number(),
  n_gen: number(),
  n_depth: number().default(0),
  samples_ts: array(unknown()).optional()
});
var NOT_A_SETTING = /^(?:build_|model_|avg_|stddev_|samples_|test|n_prompt$|n_gen$|n_depth$|[cg]pu_info$|backends$|(?:cuda|opencl|vulkan|kompute|metal|sycl|rpc|gpu_blas|blas)$)/;
var OFF = [false, 0, "", "0", "0.00", "0x0", "auto", "none", null];
var DEFAULTS = /* @__PURE__ */ new Map([
  ["n_batch", [2048]],
  ["n_ubatch", [512]],
  ["n_gpu_layers", [99, 999, -1]],
  ["poll", [50]],
  ["type_k", ["f16"]],
  ["type_v", ["f16"]],
  ["split_mode", ["layer"]],
  ["use_mmap", [true, 1]],
  ["f16_kv", [true, 1]],
  ["mul_mat_q", [true, 1]]
]);
var TRAITS2 = [
  ...["backends", "cuda", "opencl", "vulkan", "kompute", "metal", "sycl", "rpc", "gpu_blas", "blas"],
  ...["gpu_info", "cpu_info", "model_type", "model_size", "build_commit"]
];
function subjectFor(test2, model = "") {
  const { n_prompt: prompt, n_gen: generated, n_depth: depth } = test2;
  const work = [prompt > 0 && `pp${prompt}`, generated > 0 && `tg${generated}`].filter(Boolean).join("+");
  const settings2 = Object.entries(test2).filter(
    ([key, value]) => !NOT_A_SETTING.test(key) && !(DEFAULTS.get(key) ?? OFF).includes(value)
  );
  return {
    name: `${model} ${work}${depth > 0 ? ` @ d${depth}` : ""}`,
    settings: settings2.sort(([a], [b]) => a < b ? -1 : 1),
    traits: Object.fromEntries(TRAITS2.map((key) => [key, test2[key]]))
  };
}
var llamaBench = {
  name: "llama-bench",
  joinsLines: true,
  recognises: (document) => hasItemWith(document, "avg_ts") || hasKeys(document, "avg_ts"),
  read(document, results) {
    const tests = shaped(array(row6), [document].flat());
    const models = shortPaths(tests.map((test2) => test2.model_filename));
    for (const test2 of tests) {
      const subject = subjectFor(test2, models.get(test2.model_filename));
      const summary = { mean: test2.avg_ts, stddev: test2.stddev_ts };
      results.add(subject, { metric: "throughput", unit: "tokens/s", samples: test2.samples_ts, summary });
    }
  }
};

// src/formats/tools/locust.ts
var HEADER3 = headerSign("Request Count", "Failure Count");
var TOTAL = "Aggregated";
function addRow(row7, results) {
  const [requests, failed] = [requiredNumber(row7, "Request Count"), requiredNumber(row7, "Failure Count")];
  const time = (kind) => requiredNumber(row7, `${kind} Response Time`);
  const percentiles = Object.fromEntries([75, 90, 95, 99].map((rank) => [`p${rank}`, row7.number(`${rank}%`)]));
  const summary = {
    n: requests,
    mean: time("Average"),
    min: time("Min"),
    p50: time("Median"),
    ...percentiles,
    max: time("Max")
  };
  const load = {
    tool: "Locust",
    succeeded: requests - failed,
    failed,
    timesFailures: failed > 0,
    latency: { unit: "ms", summary },
    throughput: requiredNumber(row7, "Requests/s") * ((requests - failed) / requests)
  };
  addLoad({ name: `${row7.text("Type")} ${row7.text("Name")}`.trim(), isCommand: true }, load, results);
}
var locust = {
  name: "locust",
  sign: HEADER3,
  read(text5, results) {
    for (const visitRows of csvTables(text5, HEADER3)) {
      let requests = 0;
      let isFinished = false;
      visitRows((row7) => {
        if (isFinished) return;
        if (!row7.isWhole && row7.isOpen) throw cutOff(`in line ${row7.line}`);
        if (!row7.isWhole) return;
        isFinished = row7.text("Type") === "" && row7.text("Name") === TOTAL;
        const own = requiredNumber(row7, "Request Count");
        if (isFinished && own !== requests)
          throw spliced(`before line ${row7.line}, whose count of requests is not the sum of the others`);
        requests += own;
        addRow(row7, results);
      });
      if (!isFinished) throw cutOff(`before Locust's row "${TOTAL}"`);
    }
  }
};

// src/formats/tools/luau.ts
var FIGURES3 = /^ *([\d.]+)([a-z]+) \+\/- +\S+% on (\S+)/;
var luau = {
  name: "luau",
  sign: /^(?:SUCCESS: [^\n\r]{1,400}% on |FAILED: +')/m,
  read(text5, results) {
    const formerNames = [];
    const subjectFor2 = (name, source) => {
      const subject = { name, source, isFirstSourcePlain: true };
      formerNames.push([subject, name]);
      return subject;
    };
    for (const { text: line, number: number2, isOpen } of text5.lines()) {
      const [, failed, failedOn = ""] = /^FAILED: +'([^']+)'(?: on '([^']*)')?/.exec(line) ?? [];
      if (failed) results.fail(subjectFor2(failed, failedOn), "bench.py reports that it failed.");
      if (!line.startsWith("SUCCESS:")) continue;
      const [name = "", rest = ""] = splitAtLast(line.slice("SUCCESS: ".length), ": ") ?? [];
      const [, value, unit, driver = ""] = FIGURES3.exec(rest) ?? [];
      if (unit) results.add(subjectFor2(name.trim(), driver), { unit, summary: { mean: numberFrom(value) } });
      else if (isOpen) throw cutOff(`in line ${number2}`);
      else results.skip(`line ${number2}`);
    }
    results.formerlyCalled(formerNames);
  }
};

// src/formats/tools/mitata.ts
var HEADER4 = /benchmark +avg \(min … max\)/;
var RULE = /^-{30,} -{30,}\s*$/;
var TIME2 = String.raw`([\d.]{1,20}) ([pnµm]?s|m|h)\b`;
var ROW = new RegExp(` ${TIME2}/iter {1,9}${TIME2}(?: {1,9}${TIME2})?`);
var RANGE = new RegExp(String.raw`^\s+\(${TIME2} … ${TIME2}\) +${TIME2}`);
function secondsIn(match) {
  return [1, 3, 5].map((at) => normalise(numberFrom(match[at]), match[at + 1] ?? "").value);
}
function inGroup(group2, name) {
  return group2 ? `${group2} > ${name}` : name;
}
var mitata = {
  name: "mitata",
  sign: /benchmark {1,2000}avg \(min … max\)/,
  read(text5, results) {
    const lines = [...text5.lines()];
    let placeOf = placeCounter();
    let width;
    let group2;
    let heading;
    const subjectFor2 = (line) => {
      const name = inGroup(group2, line.slice(0, width).trim());
      return { name, serial: placeOf(name) };
    };
    for (const [index, { text: line, number: number2, isOpen }] of lines.entries()) {
      const header = HEADER4.exec(line);
      const row7 = ROW.exec(line);
      if (header) [width, placeOf, heading] = [header[0].indexOf("avg"), placeCounter(), void 0];
      else if (width === void 0) continue;
      else if (line.startsWith("\u2022 ")) heading = line.slice("\u2022 ".length).trim();
      else if (RULE.test(line)) [group2, heading] = [heading, void 0];
      else if (line.startsWith(" error: ", width))
        results.fail(subjectFor2(line), `mitata reports that it threw:${line.slice(width + " error:".length)}`);
      else if (isOpen && line.includes("/iter")) throw cutOff(`in line ${number2}`);
      else if (row7 && line.indexOf("/iter", row7.index) === width + 10) {
        const [mean2, p75, compactP99] = secondsIn(row7);
        const range = RANGE.exec(lines[index + 1]?.text ?? "");
        const [min, max, p99 = compactP99] = range ? secondsIn(range) : [];
        results.add(subjectFor2(line), { unit: "s", summary: { mean: mean2, min, p75, p99, max } });
      } else if (line.includes("/iter")) results.skip(`line ${number2}`);
    }
  }
};
var run = object({ name: string(), stats: looseObject({}).nullish(), error: unknown().optional() });
var file9 = object({
  layout: array(object({ name: string().nullish() })).default([]),
  benchmarks: array(object({ group: number().optional(), runs: array(run) })),
  context: looseObject({}).optional()
});
var mitataJson = {
  name: "mitata",
  recognises: (document) => hasKeys(document, "benchmarks") && hasItemWith(document.benchmarks, "alias", "runs"),
  read(document, results) {
    const { layout, benchmarks, context } = shaped(file9, document);
    const placeOf = placeCounter();
    for (const { group: group2 = -1, runs } of benchmarks) {
      for (const { name: title, stats: stats2, error } of runs) {
        const name = inGroup(layout[group2]?.name, title);
        const subject = {
          name,
          traits: { runtime: context?.runtime, version: context?.version },
          serial: placeOf(name)
        };
        const { avg: mean2, min, p25, p50, p75, p99, max, samples } = stats2 ?? {};
        if (!stats2) results.fail(subject, `mitata reports that it threw: ${isRecord(error) ? error.message : error}`);
        else
          results.add(subject, {
            unit: "ns",
            samples: Array.isArray(samples) ? samples : [],
            summary: { mean: mean2, min, p25, p50, p75, p99, max }
          });
      }
    }
  }
};

// src/formats/tools/oha.ts
var figures3 = record(string(), unknown());
var file10 = object({
  summary: looseObject({ total: number().positive() }),
  latencyPercentiles: figures3,
  /** With --stats-success-breakdown. It is of the answers of 2xx. */
  latencyPercentilesSuccessful: figures3.optional(),
  statusCodeDistribution: record(string().regex(/^\d{3}$/), count),
  errorDistribution: record(string(), count)
});
var DEADLINE = "aborted due to deadline";
var oha = {
  name: "oha",
  recognises: (document) => hasKeys(document, "latencyPercentiles", "statusCodeDistribution"),
  read(document, results) {
    const run2 = shaped(file10, document);
    const answers = Object.entries(run2.statusCodeDistribution);
    const succeeded = sum(answers.map(([status, times]) => Number(status) < 400 ? times : 0));
    const refused = sum(answers.map(([, times]) => times)) - succeeded;
    const errors = sum(Object.entries(run2.errorDistribution).map(([error, times]) => error === DEADLINE ? 0 : times));
    const ofSuccesses2 = refused > 0 ? run2.latencyPercentilesSuccessful : void 0;
    const { p10, p25, p50, p75, p90, p95, p99 } = ofSuccesses2 ?? run2.latencyPercentiles;
    const { average: mean2, fastest: min, slowest: max, total } = run2.summary;
    const summary = { ...!ofSuccesses2 && { mean: mean2, min, max }, p10, p25, p50, p75, p90, p95, p99 };
    const load = {
      tool: "oha",
      succeeded,
      failed: refused + errors,
      timesFailures: refused > 0 && !ofSuccesses2,
      latency: { unit: "s", summary },
      throughput: succeeded / total
    };
    addOnlyLoad({ name: "oha" }, load, results);
  }
};

// src/formats/tools/pytest.ts
var stats = looseObject({ data: array(unknown()).optional() });
var file11 = object({
  machine_info: looseObject({}).catch({}),
  benchmarks: array(object({ fullname: string(), stats: stats.nullish() }))
});
var pytest = {
  name: "pytest",
  recognises: (document) => hasKeys(document, "benchmarks") && (hasKeys(document, "machine_info") || hasItemWith(document.benchmarks, "fullname", "stats")),
  read(document, results) {
    const { machine_info: machine, benchmarks } = shaped(file11, document);
    const traits = {
      python: machine.python_version,
      implementation: machine.python_implementation,
      system: machine.system,
      machine: machine.machine
    };
    for (const { fullname, stats: stats2 } of benchmarks) {
      const { rounds: n, mean: mean2, stddev, min, q1: p25, median: p50, q3: p75, max, data } = stats2 ?? {};
      results.add(
        { name: fullname, traits },
        { unit: "s", samples: data, summary: { n, mean: mean2, stddev, min, p25, p50, p75, max } }
      );
    }
  }
};

// src/formats/tools/sglang.ts
function isSglang(document) {
  const signs = ["total_output_tokens_retokenized", "median_e2e_latency_ms", "successful_requests"];
  return signs.some((key) => hasKeys(document, key, "output_throughput"));
}
var SERVER_SETTINGS = [
  ...["model_path", "quantization", "dtype", "kv_cache_dtype", "tp_size", "dp_size", "pp_size", "ep_size"],
  ...["attention_backend", "speculative_algorithm", "disable_radix_cache", "version"]
];
function sglangAdder(results) {
  const [matchLength, matchRequests] = [lengthMatcher(), lengthMatcher()];
  return (fields3) => {
    const { successful_requests, completed = successful_requests, server_info: server } = fields3;
    const traits = {
      ...isRecord(server) && Object.fromEntries(SERVER_SETTINGS.map((key) => [key, server[key]])),
      requests: typeof completed === "number" ? matchRequests(completed) : void 0
    };
    addServing("SGLang", { ...fields3, completed }, results, matchLength, traits);
  };
}
var sglang = {
  name: "sglang",
  joinsLines: true,
  recognises: (document) => [document].flat().some(isSglang),
  read(document, results) {
    const add = sglangAdder(results);
    for (const fields3 of shaped(array(looseObject({ output_throughput: unknown() })), document)) add(fields3);
  }
};

// src/formats/tools/size-limit.ts
var checks = array(object({ name: string(), size: unknown().optional(), running: unknown().optional() }));
function isItsError(document) {
  return hasKeys(document, "error") && typeof document.error === "string" && /SizeLimitError|size-limit/.test(document.error);
}
var sizeLimit = {
  name: "size-limit",
  recognises: (document) => isItsError(document) || hasItemWith(document, "name", "size") && !hasItemWith(document, "value"),
  read(document, results) {
    if (isItsError(document)) throw new FormatError(`holds an error of size-limit: ${document.error.split("\n")[0]}`);
    for (const [index, { name, size, running }] of shaped(checks, document).entries()) {
      if (size === 0) {
        results.fail(
          name || `check ${index + 1}`,
          'size-limit found no file for it. Build first, or correct its "path".'
        );
        continue;
      }
      results.add(name, { metric: "size", unit: "B", better: "lower", exact: true, samples: [size] });
      if (running !== void 0) results.add(name, { metric: "running", unit: "s", samples: [running] });
    }
  }
};

// src/formats/tools/vegeta.ts
var file12 = object({
  latencies: record(string(), unknown()),
  requests: count,
  /** Of the requests that were sent, and of those that succeeded. */
  rate: number(),
  throughput: number(),
  success: number().min(0).max(1),
  /** Only when all the requests were sent at one moment is it 0, and then `throughput` is a count. */
  duration: number(),
  /** When the first request and the last were sent. */
  earliest: string().default("").transform(Date.parse),
  latest: string().default("").transform(Date.parse)
});
function isPartOf(report, next) {
  if (!next) return false;
  return report.requests === 0 || next.earliest <= report.earliest && next.latest >= report.latest;
}
var vegeta = {
  name: "vegeta",
  joinsLines: true,
  recognises: (document) => hasKeys(document, "latencies", "status_codes", "success"),
  read(document, results) {
    const attacks = shaped(array(file12), document).filter((report, index, all) => !isPartOf(report, all[index + 1]));
    for (const { latencies, requests, rate, throughput, success, duration } of attacks) {
      const { mean: mean2, min, "50th": p50, "90th": p90, "95th": p95, "99th": p99, max } = latencies;
      const succeeded = Math.round(requests * success);
      const load = {
        tool: "vegeta",
        succeeded,
        failed: requests - succeeded,
        timesFailures: succeeded < requests,
        latency: { unit: "ns", summary: { mean: mean2, min, p50, p90, p95, p99, max } },
        throughput: duration > 0 ? throughput : void 0
      };
      addOnlyLoad({ name: "vegeta", traits: { rate: Number(rate.toPrecision(2)) } }, load, results);
    }
  }
};

// src/formats/tools/vitest.ts
var benchmark = looseObject({ name: string(), samples: array(unknown()).optional() });
var group = object({ fullName: string(), benchmarks: array(benchmark) });
var file13 = object({ files: array(object({ groups: array(group) })) });
var vitest = {
  name: "vitest",
  recognises: (document) => hasKeys(document, "files") && hasItemWith(document.files, "groups"),
  read(document, results) {
    const placeOf = placeCounter();
    for (const { fullName, benchmarks } of shaped(file13, document).files.flatMap(({ groups }) => groups)) {
      for (const {
        name: title,
        samples,
        sampleCount: n,
        mean: mean2,
        sd: stddev,
        min,
        median: p50,
        p75,
        p99,
        max
      } of benchmarks) {
        const name = `${fullName} > ${title}`;
        const subject = { name, serial: placeOf(name) };
        if (mean2 === void 0) results.fail(subject, "Vitest has no timings for it, so it threw an error.");
        else results.add(subject, { unit: "ms", samples, summary: { n, mean: mean2, stddev, min, p50, p75, p99, max } });
      }
    }
  }
};

// src/formats/tools/vitest-report.ts
var task = looseObject({ name: string(), latency: looseObject({ samples: array(unknown()).nullish() }) });
var test = object({
  ancestorTitles: array(string()),
  title: string(),
  status: string(),
  failureMessages: array(string()).nullish(),
  benchmarks: array(object({ name: string(), tasks: array(task) })).default([])
});
var testFile = object({
  name: string(),
  status: string(),
  message: string().optional(),
  assertionResults: array(test)
});
function failure(message = "") {
  return `Vitest reports that it failed. ${message.split("\n", 1)[0]}`.trim();
}
function addTest(file15, entry3, results, placeOf) {
  const title = [...entry3.ancestorTitles, entry3.title].join(" > ");
  if (entry3.status === "failed") results.fail(`${file15} > ${title}`, failure(entry3.failureMessages?.[0]));
  for (const group2 of entry3.benchmarks) {
    const path = group2.name === title ? title : `${title} > ${group2.name}`;
    for (const { name, latency } of group2.tasks.filter(({ fromStore }) => !fromStore)) {
      const { samples, samplesCount: n, mean: mean2, sd: stddev, min, p50, p75, p99, max } = latency;
      const summary = { n, mean: mean2, stddev, min, p50, p75, p99, max };
      const full = `${file15} > ${path} > ${name}`;
      results.add({ name: full, serial: placeOf(full) }, { unit: "ms", samples: samples ?? [], summary });
    }
  }
}
var vitestReport = {
  name: "vitest",
  recognises: (document) => hasKeys(document, "testResults") && hasItemWith(document.testResults, "assertionResults"),
  read(document, results) {
    const files = shaped(object({ testResults: array(testFile) }), document).testResults;
    const paths = shortPaths(files.map(({ name }) => name));
    const names = numberRepeats(files.map(({ name }) => paths.get(name) ?? name));
    if (paths.size < files.length)
      results.note("Vitest does not name its projects here, so a file that several of them ran is numbered by order.");
    for (const [index, { status, message, assertionResults: tests }] of files.entries()) {
      const file15 = names[index] ?? "";
      if (status === "failed" && tests.every((one) => one.status !== "failed")) results.fail(file15, failure(message));
      const placeOf = placeCounter();
      for (const entry3 of tests) addTest(file15, entry3, results, placeOf);
    }
  }
};

// src/formats/tools/vllm.ts
function addLatency({ avg_latency: mean2, latencies, percentiles }, results) {
  const name = "vllm latency";
  const p50 = isRecord(percentiles) ? percentiles["50"] : void 0;
  results.add(name, { unit: "s", samples: Array.isArray(latencies) ? latencies : [], summary: { mean: mean2, p50 } });
  results.markUnnamed(name);
}
function addThroughput(fields3, results) {
  const subject = {
    name: "vllm throughput",
    traits: { requests: fields3.num_requests, tokens: fields3.total_num_tokens }
  };
  results.add(subject, { unit: "req/s", samples: [fields3.requests_per_second] });
  results.add(subject, { metric: "total_token_throughput", unit: "tokens/s", samples: [fields3.tokens_per_second] });
  results.markUnnamed(subject);
}
var SIGNS = ["avg_latency", "requests_per_second", "request_throughput"];
var vllm = {
  name: "vllm",
  joinsLines: true,
  recognises: (document) => hasKeys(document) && SIGNS.some((key) => key in document && !isRecord(document[key])),
  read(document, results) {
    const matchLength = lengthMatcher();
    const addSglang = sglangAdder(results);
    for (const fields3 of shaped(array(record(string(), unknown())), document)) {
      if ("avg_latency" in fields3) addLatency(fields3, results);
      if ("requests_per_second" in fields3) addThroughput(fields3, results);
      if (isSglang(fields3)) addSglang(fields3);
      else if ("request_throughput" in fields3) addServing("vLLM", fields3, results, matchLength);
    }
  }
};

// src/formats/tools/wrk.ts
var START = /Running (\w+) test @ (\S+)\s*$/m;
var REPORT_LINE = new RegExp(
  `^(?:${[
    String.raw`Thread Stats Avg Stdev Max \+/- Stdev`,
    String.raw`(?:Latency|Req/Sec)(?: \S+){3} \S+%`,
    String.raw`Latency Distribution(?: \(HdrHistogram - .*\))?`,
    String.raw`[\d.]+% [\d.]+[a-z]+`,
    String.raw`Detailed Percentile spectrum:|Value Percentile .*\)|[\d.]+ [\d.]+ \d+ \S+|#\[.*\]|-+`,
    String.raw`\d+ requests in \S+, \S+ read`,
    String.raw`Socket errors: connect \d+, read \d+, write \d+, timeout \d+`,
    String.raw`Non-2xx or 3xx responses: \d+`,
    String.raw`Requests/sec: [\d.]+|Transfer/sec:.*|`
  ].join("|")})$`
);
var SIGNS2 = [
  /Running \w{1,20} test @ \S{1,2000}\s{1,20}\d{1,9} threads and /,
  /Thread Stats(?<=^ {0,9}Thread Stats)\s{1,20}Avg\s/m
];
var WRK2 = /Thread calibration|sampling interval|HdrHistogram|^Req\/Sec -?nan /m;
var PERCENTILE = /^\s*(50|75|90|99)(?:\.000)?%\s+(\S+)\s*$/gm;
function seconds2(written = "") {
  const [, value, unit = ""] = /^([\d.]+)(us|ms|s|m|h)$/.exec(written) ?? [];
  return normalise(numberFrom(value), unit).value;
}
function addReport(report, firstLine, results) {
  const [, duration, url = ""] = START.exec(report) ?? [];
  const [, threads, connections] = /^\s*(\d+) threads and (\d+) connections/m.exec(report) ?? [];
  const [, mean2, stddev, max] = /^\s*Latency\s+(\S+)\s+(\S+)\s+(\S+)\s+\S+%/m.exec(report) ?? [];
  const answered = numberFrom(/^\s*(\d+) requests in /m.exec(report)?.[1]);
  const rate = numberFrom(/^Requests\/sec:\s+(\S+)\s*$/m.exec(report)?.[1]);
  if (connections === void 0 || mean2 === void 0 || Number.isNaN(answered + rate))
    throw spliced(`in the report that starts at line ${firstLine}`);
  const refused = Number(/^\s*Non-2xx or 3xx responses: (\d+)/m.exec(report)?.[1] ?? 0);
  const socketErrors = /^\s*Socket errors: (.*)/m.exec(report)?.[1]?.match(/\d+/g) ?? [];
  const [connect = 0, read = 0, write = 0, timeouts = 0] = socketErrors.map(Number);
  const late = WRK2.test(report) ? 0 : timeouts;
  const [corrected = ""] = report.split("Uncorrected Latency");
  const percentiles = [...corrected.matchAll(PERCENTILE)].map(([, rank, time]) => [`p${rank}`, seconds2(time)]);
  const summary = {
    mean: seconds2(mean2),
    stddev: seconds2(stddev),
    ...Object.fromEntries(percentiles),
    max: seconds2(max)
  };
  const succeeded = answered - Math.max(refused, late);
  const load = {
    tool: "wrk",
    succeeded,
    failed: answered - succeeded + connect + read + write,
    timesFailures: refused > 0,
    latency: { unit: "s", summary },
    throughput: rate * (succeeded / answered)
  };
  const subject = addressSubject("wrk", url, Number(connections), { threads, duration });
  addOnlyLoad(subject, load, results);
  if (timeouts > late)
    results.note("wrk2's timeouts are not counted as failures, because an idle connection also causes them.", subject);
  if (refused > 0 && late > 0)
    results.note(
      "wrk does not say whether its late answers are those with an error status, so more may have failed.",
      subject
    );
}
var wrk = {
  name: "wrk",
  sign: { test: (text5) => SIGNS2.some((sign) => sign.test(text5)) },
  read(text5, results) {
    let report;
    for (const { text: line, number: number2, isOpen } of text5.lines()) {
      if (START.test(line)) {
        if (report) throw cutOff(`inside the report that starts at line ${report.firstLine}`);
        report = { firstLine: number2, lines: [] };
      }
      if (report) {
        const plain = wordsOf(line).join(" ");
        report.lines.push(plain);
        report.isOver ||= plain.includes("Thread Stats");
        if (report.isOver && !REPORT_LINE.test(plain))
          throw isOpen ? cutOff(`in line ${number2}`) : spliced(`at line ${number2}`);
      }
      if (!line.startsWith("Transfer/sec:") || START.test(line)) continue;
      if (!report) throw spliced(`before line ${number2}`);
      addReport(report.lines.join("\n"), report.firstLine, results);
      report = void 0;
    }
    if (report) throw cutOff(`inside the report that starts at line ${report.firstLine}`);
  }
};

// src/formats/formats.ts
var FORMATS = [
  go,
  goEvents,
  cargo,
  criterion,
  iai,
  gungraun,
  divan,
  mitata,
  mitataJson,
  guidellm,
  pytest,
  asv,
  asvJson,
  googleBenchmark,
  catch2,
  jmh,
  benchmarkDotNet,
  benchmarkJs,
  vitest,
  vitestReport,
  julia,
  luau,
  hyperfine,
  k6,
  k6Summary,
  wrk,
  oha,
  autocannon,
  bombardier,
  vegeta,
  locust,
  jmeter,
  jmeterStatistics,
  llamaBench,
  sglang,
  vllm,
  sizeLimit,
  custom,
  customSmaller,
  customBigger,
  bencher
];
var OWN_FORMAT = "pacenote";
var HISTORY_FORMAT = "github-action-benchmark";
var FORMAT_NAMES = [
  "auto",
  ...new Set(FORMATS.map(({ name }) => name)),
  OWN_FORMAT,
  HISTORY_FORMAT
];

// src/formats/storable.ts
function storableBenchmarks(results) {
  return results.benchmarks().map((benchmark2) => ({
    ...withTypedNotes(benchmark2),
    metrics: benchmark2.metrics.map((metric2) => ({
      ...metric2,
      samples: metric2.samples && thinned(metric2.samples, MOST_SAMPLES_IN_RUN)
    }))
  }));
}

// src/formats/benchmark-action/go-benches.ts
function rowOf({ name: stored, unit, value, extra }) {
  const isSplit = stored.endsWith(` - ${unit}`);
  const title = isSplit ? stored.slice(0, -` - ${unit}`.length) : stored;
  const [name = title, pkg = ""] = title.endsWith(")") && splitAtLast(title.slice(0, -1), " (") || [];
  const procs = /^(\d+) procs?$/m.exec(extra)?.[1];
  const [first = "", ...rest] = wordsOf(unit);
  const values = [[first, value]];
  for (let index = 0; index < rest.length; index += 2) {
    const next = rest[index + 1];
    values.push([next ?? "", next === void 0 ? void 0 : numberFrom(rest[index])]);
  }
  return { name: procs ? `${name}-${procs}` : name, pkg, isSplit, values };
}
function stretchesOf(rows) {
  const stretches = [];
  for (const row7 of rows) {
    const last = stretches.at(-1);
    if (last?.[0]?.name === row7.name) last.push(row7);
    else stretches.push([row7]);
  }
  return stretches;
}
function addGoBenches(benches, results) {
  const bareNames = [];
  for (const [pkg, rows] of groupBy(benches.map(rowOf), (row7) => row7.pkg)) {
    const stable = stableNames(rows.map(({ name }) => name));
    const stretches = stretchesOf(rows);
    const bare = stretches.map(([row7]) => stable.get(row7?.name ?? "") ?? "");
    const names = pkg ? bare : numberRepeats(bare);
    for (const [index, stretch] of stretches.entries()) {
      const name = inPackage(names[index] ?? "", pkg);
      if (pkg) bareNames.push([name, bare[index] ?? ""]);
      const split2 = new Set(stretch.flatMap(({ isSplit, values }) => isSplit ? values.map(([unit]) => unit) : []));
      for (const { isSplit, values } of stretch) {
        for (const [unit, value] of values)
          if (isSplit || !split2.has(unit)) results.add(name, { ...goMetric(unit), summary: { p50: value } });
      }
    }
  }
  results.formerlyCalled(bareNames);
}

// src/formats/benchmark-action/benches.ts
function repeating(convert) {
  return (benches, results) => {
    for (const bench of benches) for (const reported3 of convert(bench)) results.add(bench.name, reported3);
  };
}
function distinct(convert) {
  return (benches, results) => {
    const names = numberRepeats(benches.map(({ name }) => name));
    repeating(convert)(
      benches.map((bench, index) => ({ ...bench, name: names[index] ?? "" })),
      results
    );
  };
}
var mean = ({ unit, value }) => [{ unit, summary: { mean: value } }];
function median(better) {
  return ({ unit, value }) => [{ unit, better, summary: { p50: customValue(value) } }];
}
var pytest2 = ({ value }) => [
  { unit: "s", summary: { mean: typeof value === "number" ? 1 / value : value } }
];
var julia2 = (bench) => [
  ...median()(bench),
  ...[...bench.extra.matchAll(/^(memory|allocs)=(\d+)$/gm)].map(([, key, value]) => ({
    unit: key === "memory" ? "B/op" : "allocs/op",
    summary: { p50: Number(value) }
  }))
];
var luau2 = (bench) => mean({ ...bench, unit: bench.unit.replace(/^\d+/, "") });
var googleBenchmark2 = (benches, results) => {
  const timed = benches.filter(({ name, value }) => value !== void 0 || !/_(?:BigO|RMS)$/.test(name));
  const rows = timed.map(({ name, unit, value, extra }) => {
    const [, cpu, cpuUnit] = /^cpu: (\S+) (\S+)$/m.exec(extra) ?? [];
    const [timeUnit] = unit.split("/");
    const cpuTime = cpuUnit === timeUnit ? { cpu_time: numberFrom(cpu) } : {};
    return { name, time_unit: timeUnit, real_time: value, ...cpuTime };
  });
  addGoogleRows(rows, results);
};
var ACTION_TOOLS = /* @__PURE__ */ new Map([
  ["cargo", { format: "cargo", read: repeating(median()) }],
  ["go", { format: "go", read: addGoBenches }],
  ["benchmarkjs", { format: "benchmarkjs", read: repeating(mean) }],
  ["benchmarkluau", { format: "luau", read: distinct(luau2) }],
  ["pytest", { format: "pytest", read: repeating(pytest2) }],
  ["googlecpp", { format: "googlebench", read: googleBenchmark2 }],
  ["catch2", { format: "catch2", read: distinct(mean) }],
  ["julia", { format: "julia", read: repeating(julia2) }],
  ["jmh", { format: "jmh", read: distinct(mean) }],
  ["benchmarkdotnet", { format: "benchmarkdotnet", read: distinct(mean) }],
  ["customBiggerIsBetter", { format: "custom-bigger", read: repeating(median("higher")) }],
  ["customSmallerIsBetter", { format: "custom-smaller", read: repeating(median("lower")) }]
]);
function guessTool(benches) {
  if (benches.some(({ unit }) => unit.startsWith("ns/op"))) return "go";
  return benches.some(({ unit }) => unit === "iter/sec") ? "pytest" : "";
}
function addBenches(tool, benches, results) {
  (ACTION_TOOLS.get(tool ?? guessTool(benches))?.read ?? repeating(median()))(benches, results);
}

// src/formats/masks.ts
var LONE_LABEL = /^(?:[Kk]ey|[Tt]oken|[Pp]ass|[Pp]at|[Aa]uth|[Ss]ig|[Ss]ignature|[Cc]ookie)$/;
var PAIR = /(?<![\w?&.-])(\w{1,64})(?=(=|":")([^\s"/,)\]]{0,16}))/g;
var ARGUMENT = /(?<=[(,{] ?)(\w{1,64}): ("[^"]*"|[^,)}]*)/g;
var ASSIGNED = /(?<![\w-])[\w.-]{1,64}(?==)/g;
function isSecretParameter(name, value) {
  const rest = /^(?:[Kk]ey|[Ss]ignature)(?![a-z])(.*)/.exec(name)?.[1];
  return isSecretArgument(rest !== void 0 && /^[\w.-]{1,15}$/.test(value) ? rest : name, value);
}
function maskTitle(title) {
  const cuts = [...title.matchAll(PAIR)].flatMap(({ index, 1: name = "", 2: sign, 3: value = "" }) => {
    const isLabel = isSecretName(name) && (!isSecretParameter(name, value) || sign === "=" && LONE_LABEL.test(name));
    return isLabel ? index + name.length : [];
  });
  return [0, ...cuts].map((start, at) => maskArguments(title.slice(start, cuts[at]))).join("").replace(
    ARGUMENT,
    (whole, name, value) => isSecretParameter(name, value) && !LONE_LABEL.test(name) ? `${name}: ${MASK}` : whole
  );
}
var Masks = class {
  #secrets;
  /** A history gives the same titles in every run. */
  #titles = /* @__PURE__ */ new Map();
  /** Failures often come in a row with one message. */
  #lastOutput = { given: "", masked: "" };
  constructor(secrets) {
    this.#secrets = secrets;
  }
  /** For command lines and addresses. */
  text(text5) {
    return this.#secrets.scrubCommand(text5);
  }
  /** For what a tool says of a failure. */
  output(text5) {
    if (text5 !== this.#lastOutput.given)
      this.#lastOutput = { given: text5, masked: this.#secrets.scrubOutput(this.text(text5)) };
    return this.#lastOutput.masked;
  }
  /** For names, and sentences that quote them. */
  title(title) {
    const known = this.#titles.get(title);
    if (known !== void 0) return known;
    const scrubbed = this.#secrets.scrub(title);
    const masked = this.#mayHoldSecret(scrubbed) ? maskTitle(scrubbed) : scrubbed;
    this.#titles.set(title, masked);
    return masked;
  }
  /** Most titles are ruled out at a glance: with no space or colon, only `name=value` can look like a secret. */
  #mayHoldSecret(title) {
    if (/[ :]/.test(title)) return true;
    return (title.match(ASSIGNED) ?? []).some(isSecretName);
  }
  /** A setting's value may also stand in the name, so what is a secret in either is masked in both. */
  subject({ name, isCommand }, settings2) {
    const masked = isCommand ? this.text(name) : this.title(name);
    if (settings2.length === 0) return [masked, []];
    const own = new Secrets();
    const shown = settings2.map(([key, given]) => {
      const value = settingText(given);
      const isNamedSecret = isSecretParameter(key, value);
      if (isNamedSecret) own.add(value);
      const isSecret = isNamedSecret || name.includes(value) && !masked.includes(value);
      return [key, isSecret ? MASK : this.text(value)];
    });
    return [own.scrub(masked), shown.map(([key, value]) => [key, own.scrub(value)])];
  }
};

// src/formats/results.ts
var LARGEST_VALUE = 1e100;
function isUsable(value) {
  return typeof value === "number" && Math.abs(value) < LARGEST_VALUE;
}
function scaledSummary(given = {}, factor) {
  const summary = {};
  for (const [name, value] of Object.entries(given))
    if (isUsable(value)) summary[name] = name === "n" ? value : scaled(value, factor);
  return summary.p50 === void 0 && summary.mean === void 0 ? void 0 : summary;
}
function toMetric(name, { unit, better, exact, reports, summary, samples, hasOwnSamples }) {
  if (reports === 1 && summary)
    return { name, unit, better, exact, summary, samples: hasOwnSamples ? samples : void 0 };
  return { name, unit, better, exact, summary: summarise(samples), samples };
}
function isImpossible(value, unit) {
  return value < 0 && isTimeOrRate(unit);
}
var Results = class {
  /** The values that could not be understood: how many, and where the first was. */
  skipped = { count: 0 };
  #notes = /* @__PURE__ */ new Set();
  #entries = /* @__PURE__ */ new Map();
  /** Each maps identities to former names, by one of the action's ways to name them. */
  #formerNamings = [];
  #meanings = /* @__PURE__ */ new Map();
  #masks;
  constructor(masks) {
    this.#masks = masks;
  }
  /** The tool measured one thing, and gave it no name of its own. */
  get isUnnamed() {
    return this.#entries.size === 1 && [...this.#entries.values()].every(({ isUnnamed }) => isUnnamed);
  }
  get isEmpty() {
    return this.#entries.size === 0;
  }
  add(subject, { unit, metric: metric2, better, exact, samples: raw = [], summary: given }) {
    const { name } = subjectOf(subject);
    if (unit.includes("\uFFFD")) {
      this.skip(name);
      return;
    }
    const meaning = this.#meanings.get(unit) ?? meaningOf(unit);
    this.#meanings.set(unit, meaning);
    const samples = raw.filter(isUsable).map((value) => scaled(value, meaning.factor));
    const stated = scaledSummary(given, meaning.factor);
    const summary = samples.length > 0 && samples.length >= (stated?.n ?? 0) ? void 0 : stated;
    const central = summary?.p50 ?? summary?.mean;
    const values = samples.length > 0 || central === void 0 ? samples : [central];
    this.skip(name, name === "" ? 1 : Math.max(raw.length - samples.length, values.length > 0 ? 0 : 1));
    if (values.length === 0 || name === "") return;
    const usual = metric2 ?? meaning.name;
    const impossible = values.find((value) => isImpossible(value, meaning.unit));
    if (impossible !== void 0) {
      const written = `${scaled(impossible, 1 / meaning.factor)} ${unit}`;
      this.fail(
        subject,
        `Its ${usual} is negative (${written}), which no time or rate can be. Check how the tool computes it.`
      );
      return;
    }
    const { series } = this.#entry(subject);
    const key = (series.get(usual)?.unit ?? meaning.unit) === meaning.unit ? usual : `${usual} (${meaning.unit})`;
    const found = series.get(key) ?? {
      name: key,
      unit: meaning.unit,
      better: better ?? meaning.better,
      exact,
      summary,
      samples: [],
      hasOwnSamples: samples.length > 0,
      reports: 0
    };
    series.set(key, found);
    found.reports++;
    for (const value of values) found.samples.push(value);
  }
  fail(subject, error) {
    this.#entry(subject).error ??= clipped(this.#masks.output(error), 1e3);
  }
  /** Counts values that cannot be understood. */
  skip(place, count2 = 1) {
    if (count2 === 0) return;
    this.skipped.count += count2;
    this.skipped.first ??= this.#masks.title(place);
  }
  /** On a benchmark that has been added, or else on the whole file. */
  note(text5, subject) {
    const entry3 = subject === void 0 ? void 0 : this.#entries.get(identityOf(subject));
    (entry3?.notes ?? this.#notes).add(this.#masks.title(text5));
  }
  /** Gives details to a benchmark that has been added. They are not masked, so they hold none of the file's text. */
  describe(subject, details) {
    const entry3 = this.#entries.get(identityOf(subject));
    if (entry3) entry3.details = details;
  }
  has(subject) {
    return this.#entries.has(identityOf(subject));
  }
  /** For a tool that measures one thing and gives it no name. */
  markUnnamed(subject) {
    const entry3 = this.#entries.get(identityOf(subject));
    if (entry3) entry3.isUnnamed = true;
  }
  /** Records what github-action-benchmark calls these benchmarks, given in the order of the tool's output. */
  formerlyCalled(pairs) {
    const formers = new Map(pairs.map(([subject, former]) => [identityOf(subject), former]));
    const names = numberRepeats(numberRepeats([...formers.values()]).map((name) => this.#masks.title(name)));
    this.#formerNamings.push(new Map([...formers.keys()].map((identity, index) => [identity, names[index] ?? ""])));
  }
  /** With all of their samples, and none of their secrets. */
  benchmarks() {
    const subjects = [...this.#entries.values()].map(({ subject }) => subject);
    const names = seriesNames(subjects, this.#masks);
    return [...this.#entries].map(([identity, { series, notes, error, details: own }], index) => {
      const name = names[index] ?? "";
      const formers = new Set(this.#formerNamings.flatMap((naming) => naming.get(identity) ?? []));
      formers.delete(name);
      const details = formers.size > 0 ? { ...own, formerNames: [...formers] } : own;
      if (error !== void 0) return { ...failedBenchmark(name, error), details };
      const metricNames = numberRepeats([...series.keys()].map((key) => this.#masks.title(key)));
      const metrics2 = [...series.values()].map((one, at) => toMetric(metricNames[at] ?? "", one));
      return { name, state: "ok", metrics: metrics2, details, notes: [...notes] };
    });
  }
  notes() {
    const { count: count2, first = "" } = this.skipped;
    return [...this.#notes, ...count2 > 0 ? [skippedNote(count2, first)] : []];
  }
  #entry(subject) {
    const identity = identityOf(subject);
    const known = this.#entries.get(identity);
    if (known) return known;
    const entry3 = { subject: subjectOf(subject), series: /* @__PURE__ */ new Map(), notes: /* @__PURE__ */ new Set() };
    this.#entries.set(identity, entry3);
    return entry3;
  }
};
function skippedNote(count2, first) {
  return `${counted(count2, "value")} could not be understood and ${count2 === 1 ? "was" : "were"} left out, first at \`${clipped(first, 200)}\`.`;
}

// src/formats/benchmark-action/history.ts
var text4 = string().optional().catch(void 0);
var file14 = object({ repoUrl: text4, entries: record(string(), array(unknown())) });
var entry2 = object({
  commit: object({ id: text4, message: text4, timestamp: text4, url: text4 }).catch({}),
  date: unknown().optional(),
  tool: text4,
  benches: array(unknown())
});
var LATEST_DATE = Date.UTC(9999, 0);
function isActionHistory(document) {
  return hasKeys(document, "entries") && isRecord(document.entries) && ("lastUpdate" in document || "repoUrl" in document);
}
function isoDate(value) {
  const time = typeof value === "string" ? Date.parse(value) : value;
  return typeof time === "number" && time >= 0 && time < LATEST_DATE ? new Date(time).toISOString() : void 0;
}
function benchOf(value) {
  if (!isRecord(value) || typeof value.name !== "string") return [];
  const { name, unit, extra } = value;
  return [
    {
      name: name.trim(),
      value: value.value,
      unit: typeof unit === "string" ? unit.trim() : "",
      extra: typeof extra === "string" ? extra : ""
    }
  ];
}
function runOf(suite, stored, repository, results, secrets) {
  const { commit = {}, date, tool, benches: rows = [] } = entry2.safeParse(stored).data ?? {};
  const committedAt = isoDate(commit.timestamp);
  const startedAt = isoDate(date) ?? committedAt;
  if (startedAt === void 0) {
    results.skip("an entry without a date or results", Math.max(1, rows.length));
    return void 0;
  }
  const benches = rows.flatMap(benchOf);
  results.skip("a value without a name", rows.length - benches.length);
  addBenches(tool, benches, results);
  if (results.isEmpty) return void 0;
  const pullRequest = /\/pull\/(\d{1,9})\/commits\//.exec(commit.url ?? "")?.[1];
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
    pullRequest: pullRequest === void 0 ? void 0 : Number(pullRequest),
    benchmarks: storableBenchmarks(results),
    notes: results.notes().map(readNote)
  };
}
function readActionHistory(document, secrets) {
  const { repoUrl, entries } = shaped(file14, document);
  const repository = /^https?:\/\//.test(repoUrl ?? "") ? repoUrl : void 0;
  const masks = new Masks(secrets);
  const runs = [];
  let skipped = 0;
  let firstSkipped;
  for (const [suite, list] of Object.entries(entries)) {
    for (const [index, stored] of list.entries()) {
      const results = new Results(masks);
      const run2 = runOf(suite, stored, repository, results, secrets);
      if (run2) runs.push(run2);
      skipped += results.skipped.count;
      if (results.skipped.count > 0) firstSkipped ??= `${suite}, entry ${index + 1}: ${results.skipped.first}`;
    }
  }
  const notes = firstSkipped === void 0 ? [] : [skippedNote(skipped, firstSkipped)];
  if (runs.length === 0) throw new FormatError(["is a history that holds no results.", ...notes].join(" "));
  return { runs, notes };
}

// src/formats/table-advice.ts
var TABLES = [
  ["hyperfine", /^ {2}Time \((?:mean|abs) /m, "--export-json FILE"],
  ["k6", /^ {1,9}iteration_duration\.{3}/m, "--summary-export FILE"],
  [
    "Vitest",
    /^ {1,9}name {1,400}hz {1,40}min /m,
    '--reporter=json --outputFile FILE" or, before version 5, "--outputJson FILE'
  ],
  ["pytest-benchmark", /^Name \(time in /m, "--benchmark-json FILE"],
  ["Google Benchmark", /^Benchmark {1,400}Time {1,40}CPU /m, "--benchmark_format=json"],
  ["JMH", /^# JMH version|^Benchmark [^\n]{1,400}Mode {1,9}Cnt /m, "-rf json -rff FILE"],
  ["BenchmarkDotNet", /^(?:\/\/ )?BenchmarkDotNet[ =]v/m, "--exporters json"],
  ["llama-bench", /^\| model [^\n]{1,400} t\/s \|/m, "-o json"],
  ["SGLang", /^={3,40} Serving Benchmark Result ={3,40}\s{1,9}Backend: /m, "--output-file FILE"],
  ["guidellm", /Run Summary Info|^Benchmarks Metadata:/m, "--output kind=json,path=FILE"],
  ["oha", /^ {2}Success rate:\s/m, "--output-format json"],
  ["autocannon", /^│ Stat {1,40}│ 2\.5% /m, "--json"],
  ["bombardier", /^Statistics {1,40}Avg {1,40}Stdev {1,40}Max/m, "--format json --print result --latencies"],
  ["vegeta", /^Requests {1,40}\[total, rate/m, "report -type json"],
  ["Locust", /^Type {1,40}Name {1,400}# reqs /m, "--csv PREFIX"],
  ["JMeter", /^summary [+=] {1,20}\d+ in /m, "-l FILE"],
  ["vLLM", /^={3,40} Serving Benchmark Result/m, "--save-result"]
];
var OTHER_FILES = [
  [
    /^"?Timestamp"?.{1,3}User Count\b/m,
    "is Locust's history over time. Give Pacenote the file that ends in _stats.csv."
  ],
  [/^<testResults version=/m, `is JMeter's XML. Run JMeter with "-Jjmeter.save.saveservice.output_format=csv".`],
  [/^\{"attack":"/m, `holds vegeta's single requests. Pass it through "vegeta report -type json".`],
  [
    /^\{"(?:type":"Metric|metric":"\w+","type":"Point)"/m,
    `holds k6's single points. Run k6 with "--summary-export FILE".`
  ],
  [
    /"callgrind_summary":/,
    "is the JSON of an iai-callgrind whose schema is older than 4. Give Pacenote its console output, or upgrade it."
  ]
];
function adviceForTable(text5) {
  const [tool, , option] = TABLES.find(([, sign]) => sign.test(text5)) ?? [];
  if (tool === void 0) return OTHER_FILES.find(([sign]) => sign.test(text5))?.[1];
  return `holds ${tool}'s table for people, whose figures are rounded. Run ${tool} with "${option}", and give Pacenote what it writes (in a config, a file goes in "result-file").`;
}

// src/formats/refusals.ts
function noResults(text5, format, notes) {
  const advice = adviceForTable(text5.whole);
  if (advice) return new FormatError(advice);
  if (format === void 0) {
    return new FormatError(
      'is not in a format that Pacenote knows; docs/formats.md lists them. If it holds the results of another tool, convert them to the format "custom": [{"name": "boot", "unit": "ms", "value": 12}].'
    );
  }
  return new FormatError([`holds no ${format} results.`, ...notes, "Check that the benchmarks ran."].join(" "));
}
function wrongFormat(text5, named) {
  if (!FORMATS.some(({ name }) => name === named)) return void 0;
  const { documents } = findJsonDocuments(text5.whole);
  const fits = (format) => "sign" in format ? format.sign.test(text5.whole) : documents.some((document) => format.recognises(document));
  const fitting = FORMATS.filter(fits).map(({ name }) => name);
  if (fitting.length === 0 || fitting.includes(named)) return void 0;
  return new FormatError(`holds no ${named} results, but looks like ${fitting[0]}'s. Name that format, or "auto".`);
}

// src/formats/parse-results.ts
function ownRunsIn(document) {
  if (hasKeys(document, "schema", "benchmarks") || hasKeys(document, "testbed", "benchmarks")) return [document];
  if (hasKeys(document, "run", "verdict")) return [document.run];
  const isExport = hasKeys(document, "runs") && Array.isArray(document.runs) && hasKeys(document.runs[0], "schema");
  return isExport ? document.runs : void 0;
}
function readRuns(documents, source, format, secrets) {
  const [first] = documents;
  if (first === void 0) return void 0;
  if (format === HISTORY_FORMAT || format === "auto" && isActionHistory(first))
    return { kind: "runs", ...readActionHistory(first, secrets) };
  if (format !== OWN_FORMAT && format !== "auto") return void 0;
  const found = documents.flatMap((document) => ownRunsIn(document) ?? []);
  if (found.length === 0 && format === "auto") return void 0;
  const runs = (found.length > 0 ? found : [first]).map((run2) => withoutSecrets(checkRun(run2, source), secrets));
  return { kind: "runs", runs, notes: [] };
}
function findPrinted(text5, formats, jsonSpans) {
  const textFormats = formats.filter(
    (format) => "sign" in format && format.sign.test(text5.whole)
  );
  if (textFormats.length === 0 || jsonSpans.length === 0) return { printed: text5, textFormats };
  return findPrinted(new Text(textAround(text5.whole, jsonSpans)), formats, []);
}
function parse2(text5, source, name, secrets) {
  if (!/\S/.test(text5.whole))
    throw new FormatError("is empty. Check that the tool ran, and where it writes its results.");
  const formats = FORMATS.filter((format) => name === "auto" || format.name === name);
  const jsonFormats = formats.filter((format) => "recognises" in format);
  const mayBeJson = jsonFormats.length > 0 || formats.length === 0;
  const { documents, spans, fault, isCutOff } = mayBeJson ? findJsonDocuments(text5.whole) : { documents: [], spans: [] };
  const runs = isCutOff ? void 0 : readRuns(documents, source, name, secrets);
  if (runs) return runs;
  const recognised = documents.map((document) => jsonFormats.find(({ recognises }) => recognises(document)));
  const jsonSpans = spans.filter((_, index) => recognised[index]);
  const { printed, textFormats } = findPrinted(text5, formats, jsonSpans);
  const results = new Results(new Masks(secrets));
  for (const format of textFormats) format.read(printed, results);
  if (!results.isEmpty) {
    const other = recognised.find(Boolean);
    if (other)
      results.note(`The ${other.name} JSON beside the printed results was left out. Give it a file of its own.`);
    return { kind: "results", results };
  }
  if (isCutOff) throw fault;
  let seen = name === "auto" ? textFormats[0]?.name : name;
  const lists = /* @__PURE__ */ new Map();
  for (const [index, document] of documents.entries()) {
    const isForced = name !== "auto" && documents.length === 1;
    const format = recognised[index] ?? (isForced ? jsonFormats[0] : void 0);
    if (format?.joinsLines) {
      const lines = lists.get(format) ?? [];
      lists.set(format, lines);
      lines.push(document);
    } else format?.read(document, results);
    seen = format?.name ?? seen;
  }
  for (const [format, lines] of lists) format.read(lines.flat(), results);
  if (results.isEmpty) throw fault ?? noResults(text5, seen, results.notes());
  if (fault) results.note(`A part was skipped that ${fault.message}`);
  return { kind: "results", results };
}
function parseResults(raw, source, format = "auto", secrets = new Secrets()) {
  const text5 = new Text(raw);
  try {
    return parse2(text5, source, format, secrets);
  } catch (error) {
    if (error instanceof FormatError)
      throw new InputError(`${source} ${new Masks(secrets).title((wrongFormat(text5, format) ?? error).message)}`);
    if (error instanceof RangeError) throw new InputError(`${source} is too deeply nested, or holds too many results.`);
    throw error;
  }
}
function parseResultFile(path, format, cwd, secrets) {
  return parseResults(readTextFile(path, MOST_RESULT_BYTES, cwd), path, format, secrets);
}

// src/formats/require-direction.ts
var FIX = 'Say which with the format "custom-smaller" or "custom-bigger" for custom JSON, or with "better" on the benchmark in a config';
function requireDirection(benchmarks, source, better = {}) {
  const metrics2 = benchmarks.flatMap((benchmark2) => benchmark2.metrics);
  const [first] = metrics2;
  if (!first || benchmarks.some(({ state }) => state === "failed")) return;
  if (metrics2.some((metric2) => metric2.better !== "unknown" || Object.hasOwn(better, metric2.name))) return;
  throw new InputError(
    `${source} holds nothing that can be judged: no unit of ${someNames(benchmarks.map(({ name }) => name))} says whether lower or higher is better. ${FIX}, such as better: {${JSON.stringify(first.name)}: lower}.`
  );
}

export {
  CsvError,
  parse,
  FormatError,
  isRecord,
  hasKeys,
  numberRepeats,
  subjectOf,
  placeCounter,
  seriesNames,
  Text,
  contentId,
  targetOf,
  cargo,
  divan,
  inPackage,
  findJsonDocuments,
  googleBenchmark,
  pytest,
  vitest,
  vitestReport,
  HISTORY_FORMAT,
  FORMAT_NAMES,
  Masks,
  Results,
  storableBenchmarks,
  ACTION_TOOLS,
  parseResults,
  parseResultFile,
  requireDirection
};
