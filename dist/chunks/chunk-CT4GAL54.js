import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  summarise,
  thinned
} from "./chunk-QST6SKEN.js";
import {
  isCi
} from "./chunk-ZLE5LXN5.js";
import {
  currentBranch,
  listChanges,
  readCommit,
  repositoryRoot,
  resolveCommit
} from "./chunk-4XRIFRKX.js";
import {
  execa
} from "./chunk-SZQQDSME.js";
import {
  MOST_RESULT_BYTES
} from "./chunk-NFWWD63M.js";
import {
  shortHash
} from "./chunk-MCOOWD3T.js";
import {
  MASK,
  isSecretName,
  maskSecretShapes
} from "./chunk-BFZRCQYW.js";
import {
  checkRun
} from "./chunk-YTLAUUQI.js";
import {
  array,
  looseObject,
  number,
  object,
  readTextFile,
  record,
  string,
  toDotPath,
  tuple,
  union,
  unknown
} from "./chunk-VFL47D3G.js";
import {
  BASELINES_FOLDER,
  RESULT_FILES
} from "./chunk-4N2TP5Z3.js";
import {
  InputError,
  messageOf
} from "./chunk-7667IPTE.js";
import {
  groupBy
} from "./chunk-5JFALPTW.js";
import {
  clipped,
  counted,
  formatPercent
} from "./chunk-3UPWIAOM.js";
import {
  MOST_SAMPLES_IN_RUN,
  PERCENTILES,
  RATIO,
  RUN_SCHEMA,
  UNKNOWN_TESTBED,
  failedBenchmark,
  normalise,
  scaled
} from "./chunk-5OSLVOOU.js";

// src/formats/content-id.ts
import { createHash } from "node:crypto";
function contentId(content) {
  return createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 32);
}

// src/commands/origin.ts
import { randomUUID } from "node:crypto";

// src/system/testbed.ts
import { availableParallelism, cpus, release } from "node:os";
async function detectGpus() {
  const query = ["--query-gpu=name,driver_version", "--format=csv,noheader"];
  const result = await execa("nvidia-smi", query, { reject: false, timeout: 2e4, stdin: "ignore", lines: true });
  const cards = result.failed ? [] : result.stdout.map((line) => line.split(", "));
  if (cards.length === 0) return {};
  return { gpu: cards.map(([name]) => name).join(", "), driver: cards[0]?.[1] };
}
async function detectTestbed(label) {
  const { gpu, driver } = await detectGpus();
  const identity = {
    arch: process.arch,
    os: process.platform,
    cpu: cpus()[0]?.model.replace(/\s+/g, " ").trim(),
    cores: availableParallelism(),
    gpu,
    label
  };
  return { id: shortHash(identity), ...identity, kernel: release(), driver };
}

// src/commands/dirty.ts
import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
var RESULT_NAMES = Object.values(RESULT_FILES);
function isOwn({ path, tracked }, root, own) {
  const absolute = join(root, path);
  const fromHere = (name) => resolve(realpathSync("."), name);
  if (absolute.replace(/-journal$/, "") === fromHere(own.db)) return true;
  if (basename(dirname(absolute)) === BASELINES_FOLDER && /\.(json|sqlite)$/.test(path)) return true;
  if (RESULT_NAMES.includes(basename(path)))
    return !tracked || own.out !== void 0 && dirname(absolute) === fromHere(own.out);
  return !tracked && [own.config ?? [], own.inputs ?? []].flat().some((name) => absolute === fromHere(name));
}
async function dirtyFiles(root, own) {
  const changes = await listChanges(root);
  return changes.filter((change) => (change.tracked || !isCi()) && !isOwn(change, root, own)).map(({ path }) => path);
}

// src/commands/origin.ts
var DIRTY_FILES_NAMED = 3;
async function startRun(suite, options, ci) {
  const [root, resolved, branch, testbed] = await Promise.all([
    repositoryRoot("."),
    resolveCommit(".", options.commit ?? "HEAD"),
    currentBranch("."),
    detectTestbed(options.testbed)
  ]);
  const commit = resolved ?? options.commit ?? ci?.commit ?? null;
  const facts = resolved === void 0 ? void 0 : await readCommit(".", resolved);
  const dirty = root === void 0 || resolved === void 0 ? [] : await dirtyFiles(root, options);
  const named = `${dirty.slice(0, DIRTY_FILES_NAMED).join(", ")}${dirty.length > DIRTY_FILES_NAMED ? ", \u2026" : ""}`;
  return {
    schema: RUN_SCHEMA,
    id: randomUUID(),
    suite,
    commit,
    branch: options.branch ?? ci?.branch ?? branch ?? null,
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    testbed,
    parents: facts?.parents,
    committedAt: facts?.committedAt,
    message: facts && clipped(facts.message, 200),
    repository: ci?.repository,
    dirty: dirty.length > 0,
    pullRequest: ci?.pullRequest?.number,
    shard: options.shard,
    url: ci?.url,
    benchmarks: [],
    notes: dirty.length > 0 ? [`The tree has uncommitted changes (\`${named}\`), so this run is no baseline for its commit.`] : []
  };
}

// src/formats/storable.ts
function storableBenchmarks(results) {
  return results.benchmarks().map((benchmark2) => ({
    ...benchmark2,
    metrics: benchmark2.metrics.map((metric2) => ({
      ...metric2,
      samples: metric2.samples && thinned(metric2.samples, MOST_SAMPLES_IN_RUN)
    }))
  }));
}

// src/formats/number-repeats.ts
function numberRepeats(names) {
  const totals = /* @__PURE__ */ new Map();
  const places = names.map((name) => {
    const place = (totals.get(name) ?? 0) + 1;
    totals.set(name, place);
    return place;
  });
  return names.map(
    (name, index) => totals.get(name) === 1 ? name : `${name} #${places[index]} of ${totals.get(name)}`
  );
}

// src/formats/text.ts
var LONGEST_LINE = 2e4;
var COLOUR_CODE = /\x1b(?:\[[\d;?]{0,64}[A-Za-z]|\(B)/g;
var NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
var Text = class {
  whole;
  constructor(raw) {
    this.whole = raw.replace(COLOUR_CODE, "");
  }
  /** Leaves out empty lines. A carriage return also ends a line, as progress bars use it. */
  *lines() {
    const { whole } = this;
    let number2 = 1;
    for (let start = 0, end = 0; end <= whole.length; end++) {
      const code = end < whole.length ? whole.charCodeAt(end) : 10;
      if (code !== 10 && code !== 13) continue;
      if (end > start && end - start <= LONGEST_LINE)
        yield { text: whole.slice(start, end), number: number2, isOpen: end === whole.length };
      if (code === 10) number2++;
      start = end + 1;
    }
  }
};
function wordsOf(text4) {
  return text4.trim().split(/\s+/);
}
function numberFrom(word = "") {
  const plain = /^\d{1,3}(?:,\d{3}){1,20}(?:\.\d*)?$/.test(word) ? word.replaceAll(",", "") : word;
  return NUMBER.test(plain) ? Number(plain) : Number.NaN;
}
function splitAtLast(text4, separator) {
  const index = text4.lastIndexOf(separator);
  return index < 0 ? void 0 : [text4.slice(0, index), text4.slice(index + separator.length)];
}

// src/formats/format.ts
var FormatError = class extends Error {
};
function cutOff(where) {
  return new FormatError(`is cut off ${where}. Let the tool finish, and keep all that it writes.`);
}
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
function withParameters(name, parameters) {
  const listed = parameters.map(
    ([key, value]) => `${key}=${typeof value === "string" ? value : JSON.stringify(value)}`
  );
  return listed.length > 0 ? `${name} (${listed.join(", ")})` : name;
}

// src/formats/unit-meaning.ts
var OPERATION = /^(?:ops?|operations?|it|iters?|iterations?)$/i;
var REQUEST = /^(?:reqs?|requests?)$/i;
var COST = /^(?:allocs|allocations|cycles|instructions)$/i;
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
  const better = COST.test(unit) || isPerOperation && unit === "B" ? "lower" : "unknown";
  return { name: isPerOperation ? `${unit}/op` : "value", unit, factor, better };
}

// src/formats/tools/custom.ts
var row = object({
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
      for (const entry3 of shaped(array(row), [document].flat())) {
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

// src/formats/tools/googlebench.ts
var text = string().optional();
var row2 = looseObject({ name: string(), run_name: text, run_type: text, aggregate_name: text, time_unit: text });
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
function addGoogleRows(rows, results) {
  for (const [name, group2] of groupBy(identify(rows), (entry3) => entry3.name)) {
    const repeats = group2.filter(({ aggregate }) => aggregate === void 0);
    for (const { row: row7 } of repeats) {
      if (row7.error_occurred) results.fail(name, `Google Benchmark reports: ${row7.error_message ?? "an error"}`);
      else if (row7.skipped) results.note(`\`${name}\` skipped itself.`);
      else for (const [key, value] of valuesOf(row7)) results.add(name, { ...metricOf(key, row7), samples: [value] });
    }
    const [mean2, median2, stddev] = ["mean", "median", "stddev"].map(
      (kind) => group2.find(({ aggregate }) => aggregate === kind)?.row
    );
    const central = mean2 ?? median2;
    if (repeats.length > 0 || !central) continue;
    for (const [key] of valuesOf(central)) {
      const summary = { n: central.repetitions, mean: mean2?.[key], p50: median2?.[key], stddev: stddev?.[key] };
      results.add(name, { ...metricOf(key, central), summary });
    }
  }
}
var googleBenchmark = {
  name: "googlebench",
  recognises: (document) => hasKeys(document, "benchmarks") && (hasKeys(document, "context") || ["real_time", "run_type"].some((key) => hasItemWith(document.benchmarks, key))),
  read: (document, results) => addGoogleRows(shaped(object({ benchmarks: array(row2) }), document).benchmarks, results)
};

// src/formats/tools/go-names.ts
function split(name) {
  const [tail, suffix] = /-(\d{1,9})$/.exec(name) ?? [];
  return { base: tail ? name.slice(0, -tail.length) : name, suffix };
}
function stableNames(printed) {
  const names = [...new Set(printed)].map((name) => ({ name, ...split(name) }));
  const certain = new Set(names.filter(({ base }) => !base.includes("/")).map(({ suffix }) => suffix));
  const isShared = names.every(({ suffix }) => suffix === names[0]?.suffix);
  const variants = groupBy(names, ({ base }) => base);
  return new Map(
    names.map(({ name, base, suffix }) => {
      if ((variants.get(base)?.length ?? 0) > 1) return [name, suffix === void 0 ? `${name}-1` : name];
      return [name, isShared || certain.has(suffix) ? base : name];
    })
  );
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
  if (measured === "s" || measured === "B") return { unit: last, metric: unit, better: "lower" };
  return { unit: measured === "B/s" ? last : unit, metric: unit };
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
var pytest = ({ value }) => [
  { unit: "s", summary: { mean: typeof value === "number" ? 1 / value : value } }
];
var julia = (bench) => [
  ...median()(bench),
  ...[...bench.extra.matchAll(/^(memory|allocs)=(\d+)$/gm)].map(([, key, value]) => ({
    unit: key === "memory" ? "B/op" : "allocs/op",
    summary: { p50: Number(value) }
  }))
];
var luau = (bench) => mean({ ...bench, unit: bench.unit.replace(/^\d+/, "") });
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
  ["benchmarkluau", { format: "luau", read: distinct(luau) }],
  ["pytest", { format: "pytest", read: repeating(pytest) }],
  ["googlecpp", { format: "googlebench", read: googleBenchmark2 }],
  ["catch2", { format: "catch2", read: distinct(mean) }],
  ["julia", { format: "julia", read: repeating(julia) }],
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

// src/formats/tools/asv-table.ts
function cellsOfTable(lines) {
  const spans = [...(lines[0] ?? "").matchAll(/=+/g)].map(({ 0: rule, index }) => [index, index + rule.length]);
  const columnsOf = (line = "") => spans.map(([start, end]) => line.slice(start, end).trim());
  const isAcross = /^\s*--\s/.test(lines[1] ?? "");
  const down = isAcross ? (lines[2]?.match(/-+/g)?.length ?? 1) - 1 : spans.length - 1;
  const across = columnsOf(lines[3]).slice(down);
  return lines.slice(isAcross ? 5 : 3, -1).flatMap((line) => {
    const columns = columnsOf(line);
    return columns.slice(down).map((text4, index) => ({
      parameters: [...columns.slice(0, down), ...isAcross ? (across[index] ?? "").split(" / ") : []],
      text: text4
    }));
  });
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
  read(text4, results) {
    const commits = /* @__PURE__ */ new Set();
    let environment = "";
    let benchmark2 = "";
    let table = [];
    let rules = 0;
    for (const { text: line, number: number2, isOpen } of text4.lines()) {
      const [progress = "", percent, dots] = PROGRESS.exec(line) ?? [];
      const rest = line.slice(progress.length);
      const [first = "", second = "", third] = wordsOf(rest);
      if (/^=+$/.test(first) || table.length > 0) {
        if (table.length === 0 && (dots !== "\xB7\xB7\xB7" || line.length > WIDEST_TABLE)) continue;
        table.push(" ".repeat(progress.length) + rest);
        if (/^=+$/.test(first) && ++rules === rulesOfTable(table)) {
          for (const cell of cellsOfTable(table))
            addCell(results, benchmark2, asvName(benchmark2, cell.parameters, environment), cell.text);
          table = [];
          rules = 0;
        }
      } else if (isOpen && line.startsWith("[") && !(Number(percent) === 100 && WHOLE_END.test(line)))
        throw cutOff(`in line ${number2}`);
      else if (dots === "\xB7" && first === "For")
        commits.add(/ (?:commit|hash) (?:hash )?([0-9a-f]+)/.exec(rest)?.[1] ?? "");
      else if (dots === "\xB7\xB7" && first === "Benchmarking") environment = second;
      else if (dots === "\xB7\xB7\xB7" && !["Running", "Setting", "Importing"].includes(first)) {
        benchmark2 = first;
        if (first.startsWith("...")) results.note(SHORTENED);
        const hasTable = second === "ok" || second === "" || third === "failed";
        if (!hasTable) addCell(results, benchmark2, asvName(benchmark2, [], environment), second);
      }
    }
    if (table.length > 0) throw cutOff(`inside the table of ${benchmark2}`);
    if (commits.size > 1)
      throw new FormatError('holds results of several commits. Run asv on one commit at a time, as with "HEAD^!".');
  }
};

// src/formats/tools/asv-json.ts
var file = object({
  env_name: string().default(""),
  result_columns: array(string()),
  results: record(string(), array(unknown()))
});
var row3 = object({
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
var asvJson = {
  name: "asv",
  recognises: (document) => hasKeys(document, "result_columns", "results"),
  read(document, results) {
    const { env_name: environment, result_columns: columns, results: rows } = shaped(file, document);
    for (const [benchmark2, values] of Object.entries(rows)) {
      const { result, params, samples } = shaped(
        row3,
        Object.fromEntries(values.map((value, index) => [columns[index], value]))
      );
      if ((params?.length ?? 0) > 100) throw new FormatError(`gives ${benchmark2} more than 100 parameters.`);
      for (const [place, value] of (result ?? [null]).entries()) {
        const name = asvName(benchmark2, result ? combination(params ?? [], place) : [], environment);
        if (value === null) results.fail(name, "asv reports that it failed.");
        else if (value !== "NaN")
          results.add(name, { ...asvMetric(benchmark2), samples: samples?.[place] ?? [], summary: { p50: value } });
      }
    }
  }
};

// src/formats/tools/bencher.ts
var MEASURES = /* @__PURE__ */ new Map([
  ["latency", { unit: "ns" }],
  ["throughput", { unit: "ops/s" }],
  ["build-time", { metric: "build-time", unit: "s" }],
  ["file-size", { metric: "file-size", unit: "B", better: "lower" }]
]);
var COSTS = /^(?:instructions|(?:l1|l2|ram|total)-accesses|estimated-cycles)$/;
var file2 = record(string(), record(string(), looseObject({})));
var bencher = {
  name: "bmf",
  recognises: (document) => isRecord(document) && Object.values(document).every(isRecord) && Object.values(document).some(
    (measures) => Object.values(measures).some((measure) => hasKeys(measure, "value"))
  ),
  read(document, results) {
    for (const [name, measures] of Object.entries(shaped(file2, document))) {
      for (const [measure, { value }] of Object.entries(measures)) {
        const slug = measure.toLowerCase().replaceAll(" ", "-");
        const kind = MEASURES.get(slug) ?? { metric: slug, unit: "", better: COSTS.test(slug) ? "lower" : "unknown" };
        results.add(name, { ...kind, samples: [value] });
      }
    }
  }
};

// src/formats/tools/benchmarkdotnet.ts
var text2 = string().nullish();
var figures = record(string(), unknown()).nullish();
var row4 = object({
  FullName: text2,
  Namespace: text2,
  Type: text2,
  Method: text2,
  Parameters: text2,
  DisplayInfo: text2,
  Statistics: looseObject({ OriginalValues: array(unknown()).nullish(), Percentiles: figures }).nullish(),
  Memory: figures
});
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
    const rows = shaped(object({ Benchmarks: array(row4) }), document).Benchmarks;
    const byName = groupBy(rows, fullNameOf);
    const names = rows.map((row7) => {
      const fullName2 = fullNameOf(row7);
      const name = byName.get(fullName2)?.length === 1 ? fullName2 : `${fullName2} [${jobOf(row7)}]`;
      if (!row7.Statistics) {
        results.fail(name, "BenchmarkDotNet has no statistics for it, so it failed to build or to run.");
        return [name, fullName2];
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
      results.add(name, { unit: "ns", samples: row7.Statistics.OriginalValues ?? [], summary });
      const bytes = row7.Memory?.BytesAllocatedPerOperation;
      if (typeof bytes === "number" && row7.Memory?.TotalOperations !== 0)
        results.add(name, { unit: "B/op", samples: [bytes] });
      return [name, fullName2];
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
  read(text4, results) {
    for (const { text: line, number: number2, isOpen } of text4.lines()) {
      const [name = "", rest = ""] = splitAtLast(line, " x ") ?? [];
      const [, value, unit, n] = FIGURES.exec(rest) ?? [];
      const [, failed, error] = FAILURE.exec(line) ?? [];
      if (unit !== void 0) results.add(name.trim(), { unit, summary: { mean: numberFrom(value), n: Number(n) } });
      else if (isOpen && /^\d/.test(rest)) throw cutOff(`in line ${number2}`);
      else if (rest.includes(" ops/sec")) results.skip(`line ${number2}`);
      else if (failed) results.fail(failed, error ?? "benchmark.js reports that it threw an error.");
    }
  }
};

// src/formats/sourced-names.ts
var SourcedNames = class {
  #firstSources = /* @__PURE__ */ new Map();
  #printed = [];
  nameOf(printed, source) {
    if (!this.#firstSources.has(printed)) this.#firstSources.set(printed, source);
    const name = this.#firstSources.get(printed) === source ? printed : `${printed} (${source})`;
    this.#printed.push([name, printed]);
    return name;
  }
  recordFormerNames(results) {
    results.formerlyCalled(this.#printed);
  }
};

// src/formats/tools/cargo.ts
var FIGURES2 = /^\s*(\S+) (\S+) \(\+\/- [^\s)]+\)(?: = (\S+) (\S+\/s))?\s*$/;
var cargo = {
  name: "cargo",
  sign: /^(?:running \d+ tests?\r?$|test [^\n\r]{1,2000} \.\.\. bench:|bench: +\d)/m,
  read(text4, results) {
    let target = "";
    let running;
    let unfinished;
    const names = new SourcedNames();
    for (const { text: line, number: number2, isOpen } of text4.lines()) {
      if (/^running \d+ tests?\s*$/.test(line)) unfinished = number2;
      if (line.startsWith("test result:")) unfinished = void 0;
      if (/^ +Running /.test(line))
        target = /deps[/\\](\w{1,200})-[0-9a-f]{16}/.exec(line)?.[1] ?? wordsOf(line)[1] ?? "";
      const [name, outcome = line] = line.startsWith("test ") && splitAtLast(line.slice("test ".length), " ... ") || [];
      running = name?.trim() ?? running;
      const figures3 = splitAtLast(outcome, "bench:")?.[1];
      const [, value, unit, rate, rateUnit] = FIGURES2.exec(figures3 ?? "") ?? [];
      if (running !== void 0 && unit !== void 0) {
        const series = names.nameOf(running, target);
        results.add(series, { unit, summary: { p50: numberFrom(value) } });
        if (rateUnit) results.add(series, { unit: rateUnit, summary: { p50: numberFrom(rate) } });
      } else if (running !== void 0 && /^FAILED\b/.test(outcome))
        results.fail(names.nameOf(running, target), "cargo reports that it failed.");
      else if (running !== void 0 && /^error: bench failed/.test(line)) {
        results.fail(names.nameOf(running, target), "cargo stopped while it ran.");
        unfinished = void 0;
      } else if (isOpen && /^test (?!result:)/.test(line) && !/^(?:ok|ignored)\b/.test(outcome))
        throw cutOff(`in line ${number2}`);
      else if (name !== void 0 && figures3 !== void 0) results.skip(`line ${number2}`);
      else if (!/^(?:ok|ignored)\b/.test(outcome)) continue;
      running = void 0;
    }
    if (unfinished !== void 0) throw cutOff(`before the end of the tests that start at line ${unfinished}`);
    names.recordFormerNames(results);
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
  #table;
  #row = { name: [], unpadded: [] };
  constructor(results) {
    this.#results = results;
  }
  take({ text: text4, number: number2 }) {
    if (/^-{40,}\s*$/.test(text4)) {
      this.#blocks = [this.#blocks[1] ?? [], []];
      this.#dropRow(number2);
    } else if (/^\.{40,}\s*$/.test(text4)) {
      this.#title = this.#blocks[0]?.slice(0, 20) ?? [];
      this.#table = void 0;
    } else if (/^benchmark name +samples +iterations /.test(text4)) {
      this.#table = text4.trimEnd().endsWith("mean") ? "plain" : "analysed";
      this.unfinished = number2;
    } else if (/^(?:={40,}|All tests passed|test cases: )/.test(text4)) {
      this.#dropRow(number2);
      this.#table = void 0;
      this.unfinished = void 0;
    } else if (text4.trim() !== "") {
      this.#blocks[1]?.push(text4.trim());
      if (this.#table) this.#inTable(text4, number2);
    }
  }
  #inTable(text4, number2) {
    const row7 = this.#row;
    const failure2 = text4.indexOf("Benchmark failed (");
    const estimates = row7.samples === void 0 ? null : ESTIMATES.exec(text4);
    const counts = COUNTS.exec(text4);
    if (failure2 >= 0 || text4.trimEnd().endsWith(": FAILED:")) {
      const cells = text4.slice(0, Math.max(failure2, 0));
      row7.name.push(cells.slice(0, BARE_COUNTS.exec(cells)?.index).trim());
      this.#results.fail(this.#finish(), `Catch2 reports: ${text4.slice(Math.max(failure2, 0)).trim()}`);
      this.#table = void 0;
    } else if (estimates) {
      row7.name.push(text4.slice(0, estimates.index).trim());
      const time = seconds(estimates[1], estimates[2]);
      if (row7.mean === void 0) row7.mean = time;
      else this.#add({ n: row7.samples, mean: row7.mean, stddev: time }, number2);
    } else if (counts) {
      if (row7.samples !== void 0) this.#dropRow(number2);
      else if (counts.index + counts[0].length === text4.length && row7.name.length === 0) row7.name = row7.unpadded;
      this.#row.name.push(text4.slice(0, counts.index).trim() || (this.#row.firstCell ?? ""));
      this.#row.samples = Number(counts[1]);
      if (this.#table === "plain") this.#add({ n: this.#row.samples, mean: seconds(counts[2], counts[3]) }, number2);
    } else if (BARE_COUNTS.test(text4)) this.#results.skip(`line ${number2}`);
    else if (row7.samples === void 0 && /^\S/.test(text4)) {
      if (text4.endsWith("  ")) row7.name.push(text4.trim());
      else if (text4.includes("  ")) row7.firstCell ??= text4.slice(0, text4.indexOf("  "));
      else if (text4.length <= WIDEST_NAME && row7.firstCell === void 0) row7.unpadded.push(text4);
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
  read(text4, results) {
    const output = new Catch2Output(results);
    for (const line of text4.lines()) output.take(line);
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
  read(text4, results) {
    let previous = "";
    let running;
    let measured;
    for (const { text: line, number: number2, isOpen } of text4.lines()) {
      const [before = "", time] = splitAtLast(line, "time:   ") ?? [];
      const rate = splitAtLast(line, "thrpt:  ")?.[1];
      const interval = time ?? rate;
      if (interval?.startsWith("[") && !interval.includes("%")) {
        if (time !== void 0) measured = before.trim() || previous;
        const estimate = estimateOf(interval);
        if (estimate && measured) results.add(measured, estimate);
        else if (isOpen) throw cutOff(`in line ${number2}`);
        else results.skip(`line ${number2}`);
        running = void 0;
      } else if (line.startsWith("Benchmarking ")) {
        running = splitAtLast(line.slice("Benchmarking ".length), ": Warming up for ")?.[0] ?? running;
      } else if (/^thread '[^']*' (?:\(\d+\) )?panicked at /.test(line)) {
        if (running) results.fail(running, line);
        else results.note(`The run panicked at line ${number2}, so later benchmarks may be missing.`);
        running = void 0;
      } else if (line.startsWith("test ") && line.includes("bench:")) running = void 0;
      else if (/^\S/.test(line)) previous = line.trim();
    }
    if (running) throw cutOff(`before the result of "${running}"`);
  }
};

// src/formats/tools/go.ts
var NAME = /^Benchmark(?![a-z])/;
var USUAL_UNITS = ["ns/op", "B/op", "allocs/op", "MB/s"];
function isResult(words) {
  const [iterations = "", value = ""] = words;
  return words.length >= 3 && words.length % 2 === 1 && /^\d+$/.test(iterations) && /^(?:[-+.\d]|NaN$)/.test(value);
}
var GoOutput = class {
  rows = [];
  declared = /* @__PURE__ */ new Map();
  #units = new Set(USUAL_UNITS);
  #results;
  #passed = /* @__PURE__ */ new Map();
  #pkg;
  /** A benchmark's own logging pushes its figures to a later line. */
  #running;
  /** Since the last package ended. The first benchmark can fail before its package is named. */
  #failures = [];
  #lastFailure;
  constructor(results) {
    this.#results = results;
  }
  take(line) {
    const { text: text4 } = line;
    const words = wordsOf(text4);
    const [first = "", second = ""] = words;
    const failed = /--- FAIL: (Benchmark\S*)/.exec(text4)?.[1];
    if (this.#lastFailure && /^\s+\S+\.go:\d+: /.test(text4)) this.#lastFailure.error += ` ${text4.trim()}`;
    this.#lastFailure = void 0;
    if (failed) this.#fail(failed, "go test reports that it failed.");
    else if (first === "pkg:" && words.length === 2) this.#enter(second);
    else if (first === "Unit") this.#declare(second, words.slice(2));
    else if (NAME.test(first)) this.#named(first, words.slice(1), line);
    else if (this.#running && isResult(words) && words.includes("ns/op")) this.#named(this.#running, words, line);
    else if (this.#running && text4.startsWith("panic: ")) this.#fail(this.#running, text4);
    else if (/^(?:ok|FAIL)\s+\S+\s+(?:\d[\d.]*s\b|[[(])/.test(text4)) this.#leave(second, first === "FAIL");
    else if (first === "PASS") this.#running = void 0;
  }
  #named(name, words, { number: number2, isOpen }) {
    if (isOpen && !(isResult(words) && this.#units.has(words.at(-1) ?? ""))) throw cutOff(`in line ${number2}`);
    this.#running = isResult(words) ? void 0 : name;
    if (isResult(words)) {
      this.#record(name, words);
      this.#units.add(words.at(-1) ?? "");
    } else if (/^\d+$/.test(words[0] ?? "")) this.#results.skip(`line ${number2}`);
  }
  #record(name, words) {
    const key = `${this.#pkg} ${name}`;
    const known = this.#passed.get(key);
    const row7 = known ?? { name, pkg: this.#pkg, samples: /* @__PURE__ */ new Map() };
    if (!known) this.rows.push(row7);
    this.#passed.set(key, row7);
    for (let index = 1; index < words.length; index += 2) {
      const unit = words[index + 1] ?? "";
      const samples = row7.samples.get(unit) ?? [];
      row7.samples.set(unit, samples);
      samples.push(numberFrom(words[index]));
    }
  }
  #fail(name, error) {
    this.#lastFailure = { name, pkg: this.#pkg, samples: /* @__PURE__ */ new Map(), error };
    this.rows.push(this.#lastFailure);
    this.#failures.push(this.#lastFailure);
    this.#running = void 0;
  }
  #declare(unit, settings) {
    const declared = this.declared.get(unit) ?? {};
    if (settings.includes("assume=exact")) declared.exact = true;
    if (settings.includes("better=lower")) declared.better = "lower";
    if (settings.includes("better=higher")) declared.better = "higher";
    this.declared.set(unit, declared);
  }
  #enter(pkg) {
    if (this.#pkg === void 0) for (const row7 of this.#failures) row7.pkg ??= pkg;
    this.#pkg = pkg;
  }
  #leave(pkg, failed) {
    this.#enter(pkg);
    if (failed && this.#failures.length === 0) this.#results.fail(pkg, "go test reports that this package failed.");
    this.#failures = [];
    this.#pkg = void 0;
    this.#running = void 0;
  }
};
function failuresOf(rows, names) {
  const stable = new Set(names.values());
  const procs = new Set([...names].flatMap(([printed, name]) => printed === name ? [] : printed.slice(name.length)));
  const failed = rows.filter(({ error }) => error !== void 0);
  const parents = new Set(failed.map(({ name }) => name.slice(0, Math.max(0, name.lastIndexOf("/")))));
  return failed.flatMap(({ name, error = "" }) => {
    if (parents.has(name)) return [];
    const base = withoutProcs(name);
    const hasProcs = !stable.has(name) && (!base.includes("/") || procs.has(name.slice(base.length)));
    return [[names.get(name) ?? (hasProcs ? base : name), error]];
  });
}
var go = {
  name: "go",
  sign: /^(?:Benchmark(?![a-z])\S*[ \t]+\d+[ \t]|goos: |--- FAIL: Benchmark|Benchmark\S* *\t)/m,
  read(text4, results) {
    const output = new GoOutput(results);
    for (const line of text4.lines()) output.take(line);
    const bareNames = [];
    for (const [pkg, rows] of groupBy(output.rows, (row7) => row7.pkg ?? "")) {
      const passed = rows.filter(({ error }) => error === void 0);
      const names = stableNames(passed.map(({ name }) => name));
      for (const row7 of passed) {
        const stable = inPackage(names.get(row7.name) ?? row7.name, pkg);
        for (const [unit, samples] of row7.samples)
          results.add(stable, { ...goMetric(unit), ...output.declared.get(unit), samples });
      }
      const failures = failuresOf(rows, names);
      for (const [name, error] of failures) results.fail(inPackage(name, pkg), error);
      for (const name of [...names.values(), ...failures.map(([name2]) => name2)])
        bareNames.push([inPackage(name, pkg), name]);
    }
    results.formerlyCalled(bareNames);
  }
};

// src/formats/json-documents.ts
var OPENING = /^[ \t]{0,80}(?:window\.BENCHMARK_DATA\s{0,9}=\s{0,9})?(?=\{\s*(?:["}]|\/\/|$(?![\s\S]))|\[\s*(?:[[{\]]|\/\/|$(?![\s\S])))/gm;
var NOT_FINITE = /-?(?:nan|inf(?:inity)?)\b/iy;
var MOST_FAULTS = 1e3;
function endOfString(text4, quote) {
  let index = quote + 1;
  while (index < text4.length && text4[index] !== '"' && text4[index] !== "\n") index += text4[index] === "\\" ? 2 : 1;
  return index;
}
function scan(text4, start) {
  const pieces = [];
  let copied = start;
  let depth = 0;
  for (let index = start; index < text4.length; index++) {
    const character = text4[index] ?? "";
    if (character === '"') {
      index = endOfString(text4, index);
      if (text4[index] === "\n") return { end: index, json: text4.slice(start, index + 1) };
    } else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") {
      if (--depth === 0) return { end: index + 1, json: pieces.join("") + text4.slice(copied, index + 1) };
    } else if (character === "-" || character > "9") {
      NOT_FINITE.lastIndex = index;
      if (!NOT_FINITE.test(text4)) continue;
      pieces.push(text4.slice(copied, index), '"NaN"');
      copied = NOT_FINITE.lastIndex;
      index = copied - 1;
    }
  }
  return { end: text4.length };
}
function lineAt(text4, position) {
  let line = 1;
  for (let index = text4.indexOf("\n"); index >= 0 && index < position; index = text4.indexOf("\n", index + 1)) line++;
  return line;
}
function invalid(text4, start, error) {
  const message = messageOf(error);
  const offset = /at position (\d+)/.exec(message)?.[1];
  const place = `${offset === void 0 ? "from" : "at"} line ${lineAt(text4, start + Number(offset ?? 0))}`;
  const cause = message.split(/ in JSON|, (?:\.\.\.)?"/)[0];
  return new FormatError(`is not valid JSON ${place}: ${cause}. Correct it, or write the file again.`);
}
function findJsonDocuments(text4) {
  const documents = [];
  const spans = [];
  const opening = new RegExp(OPENING);
  let largest;
  let faults = 0;
  while (faults < MOST_FAULTS && opening.test(text4)) {
    const start = opening.lastIndex;
    const { end, json } = scan(text4, start);
    if (json === void 0)
      return {
        documents,
        spans,
        isCutOff: true,
        fault: cutOff(`inside the JSON that starts at line ${lineAt(text4, start)}`)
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
  return { documents, spans, fault: largest && invalid(text4, largest.start, largest.error) };
}
function textAround(text4, spans) {
  const before = spans.map(
    ([start, end], index) => text4.slice(spans[index - 1]?.[1] ?? 0, start) + text4.slice(start, end).replace(/[^\n]+/g, "")
  );
  return before.join("") + text4.slice(spans.at(-1)?.[1] ?? 0);
}

// src/formats/tools/go-events.ts
var goEvents = {
  name: "go",
  sign: /^\{(?:"Time":"[^"\n]{1,60}",)?"Action":"output"/m,
  read(text4, results) {
    const { documents, isCutOff } = findJsonDocuments(text4.whole);
    if (isCutOff) throw cutOff("in its last event");
    const outputs = /* @__PURE__ */ new Map();
    for (const event of documents) {
      if (hasKeys(event, "Output") && typeof event.Output === "string")
        outputs.set(event.Package, (outputs.get(event.Package) ?? "") + event.Output);
    }
    go.read(new Text([...outputs.values()].join("")), results);
  }
};

// src/formats/tools/hyperfine.ts
var row5 = looseObject({
  command: string(),
  times: array(unknown()).nullish(),
  exit_codes: array(number().nullable()).default([]),
  parameters: record(string(), string()).default({})
});
function fullName({ command, parameters }) {
  return withParameters(command, Object.entries(parameters));
}
function maskedName({ command, parameters }) {
  const masked = maskSecretShapes(command);
  const shown = Object.entries(parameters).map(([key, value]) => {
    const isSecret = isSecretName(key) || command.includes(value) && !masked.includes(value);
    return [key, isSecret ? MASK : value];
  });
  return withParameters(masked, shown);
}
function namesOf(subjects) {
  const masked = new Map(subjects.map((subject) => [fullName(subject), maskedName(subject)]));
  const numbered = numberRepeats([...masked.values()]);
  return new Map([...masked.keys()].map((full, index) => [full, numbered[index]]));
}
var hyperfine = {
  name: "hyperfine",
  recognises: (document) => hasKeys(document, "results") && hasItemWith(document.results, "command"),
  read(document, results) {
    const { results: rows } = shaped(object({ results: array(row5) }), document);
    const names = namesOf(rows);
    for (const { command, parameters, times, exit_codes: codes, mean: mean2, stddev, min, median: p50, max } of rows) {
      const name = names.get(fullName({ command, parameters })) ?? "";
      const code = codes.find((code2) => code2 !== 0);
      if (code !== void 0)
        results.fail(name, `The command ${code === null ? "was killed" : `exited with code ${code}`} under hyperfine.`);
      else results.add(name, { unit: "s", samples: times ?? [], summary: { mean: mean2, stddev, min, p50, max } });
    }
  }
};

// src/formats/tools/iai.ts
var COUNTER = /^ {2}([A-Z][\w +]{0,40}): +([^\s|]+)/;
var PATH = /^\w+::\w+::\w/;
var ASIDE = /^ {2}(?:## pid|Comparison with )/;
var iai = {
  name: "iai",
  sign: /^ {2}Instructions: +\d/m,
  read(text4, results) {
    let title = "";
    let path = "";
    let name;
    let isWhole = true;
    let hasCycles = false;
    let isAside = false;
    for (const { text: line, number: number2, isOpen } of text4.lines()) {
      const [counter, label = "", value] = COUNTER.exec(line) ?? [];
      const isCallgrind = line[counter?.length ?? 0] === "|";
      if (label === "Instructions") name = isCallgrind && path || title;
      if (/^\S/.test(line)) {
        title = line.trim();
        if (PATH.test(line)) path = title;
        else if (name !== void 0) path = "";
        name = void 0;
        isWhole = true;
      }
      isAside = ASIDE.test(line) || isAside && !/^(?:\S| {2}## Total)/.test(line);
      if (!counter || isAside || !name || label === "Baselines") continue;
      if (label === "Estimated Cycles") [isWhole, hasCycles] = [true, true];
      else if (label === "Instructions") isWhole = isCallgrind && !hasCycles;
      if (isOpen && counter === line && line.length < "  Estimated Cycles: ".length + 15)
        throw cutOff(`in line ${number2}`);
      const metric2 = label.toLowerCase().replace(/\W+/g, "_");
      results.add(name, {
        metric: metric2,
        unit: "",
        better: /hit/.test(metric2) ? "unknown" : "lower",
        samples: [numberFrom(value)]
      });
    }
    if (!isWhole) throw cutOff(`inside the counts of "${name}"`);
  }
};

// src/formats/tools/jmh.ts
var metric = looseObject({
  scoreUnit: string(),
  scorePercentiles: record(string(), unknown()).optional(),
  /** One list for each fork. The mode `sample` has a histogram instead. */
  rawData: array(array(unknown())).optional()
});
var file3 = array(
  object({
    benchmark: string(),
    mode: string(),
    threads: number().default(1),
    params: record(string(), unknown()).optional(),
    primaryMetric: metric,
    secondaryMetrics: record(string(), metric).default({})
  })
);
function reported({ score, scoreUnit: unit, scorePercentiles: at = {}, rawData }) {
  const summary = {
    mean: score,
    min: at["0.0"],
    p50: at["50.0"],
    p90: at["90.0"],
    p95: at["95.0"],
    p99: at["99.0"],
    max: at["100.0"]
  };
  return { unit, samples: rawData?.flat(), summary };
}
var jmh = {
  name: "jmh",
  recognises: (document) => hasItemWith(document, "primaryMetric"),
  read(document, results) {
    const rows = shaped(file3, document).map((row7) => {
      const parameters = Object.entries(row7.params ?? {}).sort(([a], [b]) => a < b ? -1 : 1);
      if (row7.threads !== 1) parameters.push(["threads", row7.threads]);
      return { ...row7, name: withParameters(row7.benchmark, [...parameters, ["mode", row7.mode]]) };
    });
    for (const { name, primaryMetric, secondaryMetrics } of rows) {
      results.add(name, reported(primaryMetric));
      for (const [label, secondary] of Object.entries(secondaryMetrics)) {
        const key = label.replace(/^·/, "");
        if (/p[01]\.\d+$/.test(key) || typeof secondary.score !== "number") continue;
        const better = secondary.scoreUnit.endsWith("/op") ? void 0 : "unknown";
        results.add(name, { ...reported(secondary), metric: key.replaceAll(".", "_"), better });
      }
    }
    results.formerlyCalled(
      rows.map(({ name, benchmark: benchmark2, params }) => [
        name,
        params ? `${benchmark2} ( ${JSON.stringify(params)} )` : benchmark2
      ])
    );
    results.formerlyCalled(rows.map(({ name, benchmark: benchmark2 }) => [name, benchmark2]));
  }
};

// src/formats/tools/julia.ts
function visit(node, path, results) {
  const [kind, fields] = Array.isArray(node) ? node : [];
  const name = path || "benchmark";
  if (kind === "BenchmarkGroup" && isRecord(fields) && isRecord(fields.data)) {
    for (const [key, child] of Object.entries(fields.data)) visit(child, path ? `${path}/${key}` : key, results);
  } else if ((kind === "Trial" || kind === "TrialEstimate") && isRecord(fields)) {
    results.add(name, { unit: "ns", samples: Array.isArray(fields.times) ? fields.times : [fields.time] });
    results.add(name, { unit: "B/op", samples: [fields.memory] });
    results.add(name, { unit: "allocs/op", samples: [fields.allocs] });
  } else results.skip(name);
}
var julia2 = {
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
  if ("passes" in values) {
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
  const percentiles = Object.fromEntries([10, 25, 75, 90, 95, 99].map((rank) => [`p${rank}`, values[`p(${rank})`]]));
  const { count: n, avg: mean2, min, med: p50 = values["p(50)"], max } = values;
  const isTime = contains === void 0 ? BUILT_IN_TIME.test(base) : contains === "time";
  return {
    metric: key === "http_req_duration" ? "latency" : key,
    unit: isTime ? "ms" : "",
    summary: { n, mean: mean2, min, p50, ...percentiles, max }
  };
}
var k6 = {
  name: "k6",
  recognises: (document) => hasKeys(document, "metrics") && (hasKeys(document, "root_group") || hasKeys(document.metrics, "iteration_duration")),
  read(document, results) {
    const { metrics } = shaped(object({ metrics: record(string(), entry) }), document);
    for (const [key, metric2] of Object.entries(metrics).sort(([a], [b]) => a < b ? -1 : 1)) {
      const value = reported2(key, metric2.values ?? metric2, metric2.contains);
      if (value) results.add(NAME2, value);
      for (const [rule, outcome] of Object.entries(metric2.thresholds ?? {})) {
        if (isRecord(outcome) ? outcome.ok === false : outcome === true)
          results.note(`k6's threshold \`${key}: ${rule}\` was crossed.`, NAME2);
      }
      const failed = key === "http_req_failed" ? Number(value?.summary?.mean) : 0;
      if (failed === 1) results.fail(NAME2, "k6 reports that every request failed.");
      else if (failed > 0)
        results.note(`${formatPercent(failed)} of the requests failed, and k6 counts them in its timings.`, NAME2);
    }
    results.markUnnamed(NAME2);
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
function nameOf(test2, model = "") {
  const { n_prompt: prompt, n_gen: generated, n_depth: depth } = test2;
  const work = [prompt > 0 && `pp${prompt}`, generated > 0 && `tg${generated}`].filter(Boolean).join("+");
  const settings = Object.entries(test2).filter(
    ([key, value]) => !NOT_A_SETTING.test(key) && !(DEFAULTS.get(key) ?? OFF).includes(value)
  );
  return withParameters(
    `${model} ${work}${depth > 0 ? ` @ d${depth}` : ""}`,
    settings.sort(([a], [b]) => a < b ? -1 : 1)
  );
}
var llamaBench = {
  name: "llama-bench",
  joinsLines: true,
  recognises: (document) => hasItemWith(document, "avg_ts") || hasKeys(document, "avg_ts"),
  read(document, results) {
    const tests = shaped(array(row6), [document].flat());
    const models = shortPaths(tests.map((test2) => test2.model_filename));
    for (const test2 of tests) {
      const name = nameOf(test2, models.get(test2.model_filename));
      const summary = { mean: test2.avg_ts, stddev: test2.stddev_ts };
      results.add(name, { metric: "throughput", unit: "tokens/s", samples: test2.samples_ts, summary });
    }
  }
};

// src/formats/tools/luau.ts
var FIGURES3 = /^ *([\d.]+)([a-z]+) \+\/- +\S+% on (\S+)/;
var luau2 = {
  name: "luau",
  sign: /^(?:SUCCESS: [^\n\r]{1,400}% on |FAILED: +')/m,
  read(text4, results) {
    const names = new SourcedNames();
    for (const { text: line, number: number2, isOpen } of text4.lines()) {
      const [, failed, failedOn = ""] = /^FAILED: +'([^']+)'(?: on '([^']*)')?/.exec(line) ?? [];
      if (failed) results.fail(names.nameOf(failed, failedOn), "bench.py reports that it failed.");
      if (!line.startsWith("SUCCESS: ")) continue;
      const [name = "", rest = ""] = splitAtLast(line.slice("SUCCESS: ".length), ": ") ?? [];
      const [, value, unit, driver = ""] = FIGURES3.exec(rest) ?? [];
      if (unit) results.add(names.nameOf(name.trim(), driver), { unit, summary: { mean: numberFrom(value) } });
      else if (isOpen) throw cutOff(`in line ${number2}`);
      else results.skip(`line ${number2}`);
    }
    names.recordFormerNames(results);
  }
};

// src/formats/tools/pytest.ts
var stats = looseObject({ data: array(unknown()).optional() });
var file4 = object({ benchmarks: array(object({ fullname: string(), stats: stats.nullish() })) });
var pytest2 = {
  name: "pytest",
  recognises: (document) => hasKeys(document, "benchmarks") && (hasKeys(document, "machine_info") || hasItemWith(document.benchmarks, "fullname", "stats")),
  read(document, results) {
    for (const { fullname, stats: stats2 } of shaped(file4, document).benchmarks) {
      const { rounds: n, mean: mean2, stddev, min, q1: p25, median: p50, q3: p75, max, data } = stats2 ?? {};
      results.add(fullname, { unit: "s", samples: data, summary: { n, mean: mean2, stddev, min, p25, p50, p75, max } });
    }
  }
};

// src/formats/tools/vitest.ts
var benchmark = looseObject({ name: string(), samples: array(unknown()).optional() });
var group = object({ fullName: string(), benchmarks: array(benchmark) });
var file5 = object({ files: array(object({ groups: array(group) })) });
var vitest = {
  name: "vitest",
  recognises: (document) => hasKeys(document, "files") && hasItemWith(document.files, "groups"),
  read(document, results) {
    for (const { fullName: fullName2, benchmarks } of shaped(file5, document).files.flatMap(({ groups }) => groups)) {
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
        const name = `${fullName2} > ${title}`;
        if (mean2 === void 0) results.fail(name, "Vitest has no timings for it, so it threw an error.");
        else results.add(name, { unit: "ms", samples, summary: { n, mean: mean2, stddev, min, p50, p75, p99, max } });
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
function addTest(file7, entry3, results) {
  const title = [...entry3.ancestorTitles, entry3.title].join(" > ");
  if (entry3.status === "failed") results.fail(`${file7} > ${title}`, failure(entry3.failureMessages?.[0]));
  for (const group2 of entry3.benchmarks) {
    const path = group2.name === title ? title : `${title} > ${group2.name}`;
    for (const { name, latency } of group2.tasks.filter(({ fromStore }) => !fromStore)) {
      const { samples, samplesCount: n, mean: mean2, sd: stddev, min, p50, p75, p99, max } = latency;
      const summary = { n, mean: mean2, stddev, min, p50, p75, p99, max };
      results.add(`${file7} > ${path} > ${name}`, { unit: "ms", samples: samples ?? [], summary });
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
      const file7 = names[index] ?? "";
      if (status === "failed" && tests.every((one) => one.status !== "failed")) results.fail(file7, failure(message));
      for (const entry3 of tests) addTest(file7, entry3, results);
    }
  }
};

// src/formats/tools/vllm.ts
var SERVING_TIMES = { e2el: "latency", ttft: "ttft", tpot: "tpot", itl: "itl" };
function addLatency({ avg_latency: mean2, latencies, percentiles }, results) {
  const name = "vllm latency";
  const p50 = isRecord(percentiles) ? percentiles["50"] : void 0;
  results.add(name, { unit: "s", samples: Array.isArray(latencies) ? latencies : [], summary: { mean: mean2, p50 } });
  results.markUnnamed(name);
}
function addThroughput(fields, results) {
  const name = "vllm throughput";
  results.add(name, { unit: "req/s", samples: [fields.requests_per_second] });
  results.add(name, { metric: "total_token_throughput", unit: "tokens/s", samples: [fields.tokens_per_second] });
  results.markUnnamed(name);
}
function addServing(fields, results) {
  const { model_id: model, completed, num_prompts: sent } = fields;
  const load = ["request_rate", "max_concurrency"].map((key) => [key, fields[key]]);
  const name = withParameters(
    `vllm serving${typeof model === "string" ? ` ${model}` : ""}`,
    load.filter(([, value]) => typeof value === "number")
  );
  if (completed === 0) results.fail(name, "vLLM reports that no request was completed.");
  for (const [key, metric2] of Object.entries(SERVING_TIMES)) {
    const at = (statistic) => fields[`${statistic}_${key}_ms`];
    if (at("mean") === void 0 && at("median") === void 0) continue;
    const percentiles = Object.fromEntries(PERCENTILES.map((rank) => [rank, at(rank)]));
    results.add(name, {
      metric: metric2,
      unit: "ms",
      summary: { mean: at("mean"), stddev: at("std"), ...percentiles, p50: at("median") }
    });
  }
  results.add(name, { unit: "req/s", samples: [fields.request_throughput] });
  for (const metric2 of ["output_throughput", "total_token_throughput"])
    if (metric2 in fields) results.add(name, { metric: metric2, unit: "tokens/s", samples: [fields[metric2]] });
  if (typeof completed === "number" && typeof sent === "number" && completed < sent)
    results.note(`Only ${completed} of ${sent} requests were completed.`, name);
}
var KINDS = { avg_latency: addLatency, requests_per_second: addThroughput, request_throughput: addServing };
var vllm = {
  name: "vllm",
  recognises: (document) => hasKeys(document) && Object.keys(KINDS).some((key) => key in document && !isRecord(document[key])),
  read(document, results) {
    const fields = shaped(record(string(), unknown()), document);
    for (const [key, add] of Object.entries(KINDS)) if (key in fields) add(fields, results);
  }
};

// src/formats/formats.ts
var FORMATS = [
  go,
  goEvents,
  cargo,
  criterion,
  iai,
  pytest2,
  asv,
  asvJson,
  googleBenchmark,
  catch2,
  jmh,
  benchmarkDotNet,
  benchmarkJs,
  vitest,
  vitestReport,
  julia2,
  luau2,
  hyperfine,
  k6,
  llamaBench,
  vllm,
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
function toMetric({ reports, summary, samples, hasOwnSamples, ...definition }) {
  if (reports === 1 && summary) return { ...definition, summary, samples: hasOwnSamples ? samples : void 0 };
  return { ...definition, summary: summarise(samples), samples };
}
var Results = class {
  /** The values that could not be understood: how many, and where the first was. */
  skipped = { count: 0 };
  #notes = /* @__PURE__ */ new Set();
  #entries = /* @__PURE__ */ new Map();
  #formerNames = /* @__PURE__ */ new Map();
  #meanings = /* @__PURE__ */ new Map();
  get isEmpty() {
    return this.#entries.size === 0;
  }
  add(name, { unit, metric: metric2, better, exact, samples: raw = [], summary: given }) {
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
    const { series } = this.#entry(name);
    const usual = metric2 ?? meaning.name;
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
  fail(name, error) {
    this.#entry(name).error ??= clipped(error, 1e3);
  }
  /** Counts values that cannot be understood. */
  skip(place, count = 1) {
    if (count === 0) return;
    this.skipped.count += count;
    this.skipped.first ??= place;
  }
  /** On a benchmark that has been added, or else on the whole file. */
  note(text4, name) {
    ((name === void 0 ? void 0 : this.#entries.get(name)?.notes) ?? this.#notes).add(text4);
  }
  /** For a tool that measures one thing and gives it no name. */
  markUnnamed(name) {
    const entry3 = this.#entries.get(name);
    if (entry3) entry3.isUnnamed = true;
  }
  isUnnamed(name) {
    return this.#entries.get(name)?.isUnnamed === true;
  }
  /** Records what github-action-benchmark calls these benchmarks, given in the order of the tool's output. */
  formerlyCalled(pairs) {
    const formers = new Map(pairs);
    const numbered = numberRepeats([...formers.values()]);
    for (const [index, name] of [...formers.keys()].entries()) {
      const former = numbered[index] ?? name;
      if (former !== name) this.#formerNames.set(name, [...new Set(this.#formerNames.get(name)).add(former)]);
    }
  }
  /** With all of their samples. */
  benchmarks() {
    return [...this.#entries].map(([name, { series, notes, error }]) => {
      const formerNames = this.#formerNames.get(name);
      const details = formerNames && { formerNames };
      if (error !== void 0) return { ...failedBenchmark(name, error), details };
      return { name, state: "ok", metrics: [...series.values()].map(toMetric), details, notes: [...notes] };
    });
  }
  notes() {
    const { count, first = "" } = this.skipped;
    return [...this.#notes, ...count > 0 ? [skippedNote(count, first)] : []];
  }
  #entry(name) {
    const entry3 = this.#entries.get(name) ?? { series: /* @__PURE__ */ new Map(), notes: /* @__PURE__ */ new Set() };
    this.#entries.set(name, entry3);
    return entry3;
  }
};
function skippedNote(count, first) {
  return `${counted(count, "value")} could not be understood and ${count === 1 ? "was" : "were"} left out, first at \`${clipped(first, 200)}\`.`;
}

// src/formats/benchmark-action/history.ts
var text3 = string().optional().catch(void 0);
var file6 = object({ repoUrl: text3, entries: record(string(), array(unknown())) });
var entry2 = object({
  commit: object({ id: text3, message: text3, timestamp: text3, url: text3 }).catch({}),
  date: unknown().optional(),
  tool: text3,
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
function runOf(suite, stored, repository, results) {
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
    message: commit.message && clipped(commit.message.split(/\r?\n/, 1)[0] ?? "", 200),
    repository,
    pullRequest: pullRequest === void 0 ? void 0 : Number(pullRequest),
    benchmarks: storableBenchmarks(results),
    notes: results.notes()
  };
}
function readActionHistory(document) {
  const { repoUrl, entries } = shaped(file6, document);
  const repository = /^https?:\/\//.test(repoUrl ?? "") ? repoUrl : void 0;
  const runs = [];
  let skipped = 0;
  let firstSkipped;
  for (const [suite, list] of Object.entries(entries)) {
    for (const [index, stored] of list.entries()) {
      const results = new Results();
      const run = runOf(suite, stored, repository, results);
      if (run) runs.push(run);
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
  ["vLLM", /^={3,40} Serving Benchmark Result/m, "--save-result"]
];
function adviceForTable(text4) {
  const [tool, , option] = TABLES.find(([, sign]) => sign.test(text4)) ?? [];
  if (tool === void 0) return void 0;
  return `holds ${tool}'s table for people, whose figures are rounded. Run ${tool} with "${option}", and give Pacenote that JSON (in a config, a file goes in "result-file").`;
}

// src/formats/parse-results.ts
function ownRunsIn(document) {
  if (hasKeys(document, "schema", "benchmarks") || hasKeys(document, "testbed", "benchmarks")) return [document];
  if (hasKeys(document, "run", "verdict")) return [document.run];
  const isExport = hasKeys(document, "runs") && Array.isArray(document.runs) && hasKeys(document.runs[0], "schema");
  return isExport ? document.runs : void 0;
}
function readRuns(documents, source, format) {
  const [first] = documents;
  if (first === void 0) return void 0;
  if (format === HISTORY_FORMAT || format === "auto" && isActionHistory(first))
    return { kind: "runs", ...readActionHistory(first) };
  if (format !== OWN_FORMAT && format !== "auto") return void 0;
  const found = documents.flatMap((document) => ownRunsIn(document) ?? []);
  if (found.length === 0 && format === "auto") return void 0;
  return { kind: "runs", runs: (found.length > 0 ? found : [first]).map((run) => checkRun(run, source)), notes: [] };
}
function noResults(text4, format, results) {
  const advice = adviceForTable(text4.whole);
  if (advice) return new FormatError(advice);
  if (format === void 0) {
    return new FormatError(
      "holds no results in a format that Pacenote knows. Check that the benchmarks ran, or name the format with --format; docs/formats.md lists them."
    );
  }
  return new FormatError(
    [`holds no ${format} results.`, ...results.notes(), "Check that the benchmarks ran."].join(" ")
  );
}
function findPrinted(text4, formats, jsonSpans) {
  const textFormats = formats.filter(
    (format) => "sign" in format && format.sign.test(text4.whole)
  );
  if (textFormats.length === 0 || jsonSpans.length === 0) return { printed: text4, textFormats };
  return findPrinted(new Text(textAround(text4.whole, jsonSpans)), formats, []);
}
function parse(text4, source, name) {
  if (!/\S/.test(text4.whole))
    throw new FormatError("is empty. Check that the tool ran, and where it writes its results.");
  const formats = FORMATS.filter((format) => name === "auto" || format.name === name);
  const jsonFormats = formats.filter((format) => "recognises" in format);
  const mayBeJson = jsonFormats.length > 0 || formats.length === 0;
  const { documents, spans, fault, isCutOff } = mayBeJson ? findJsonDocuments(text4.whole) : { documents: [], spans: [] };
  const runs = isCutOff ? void 0 : readRuns(documents, source, name);
  if (runs) return runs;
  const recognised = documents.map((document) => jsonFormats.find(({ recognises }) => recognises(document)));
  const jsonSpans = spans.filter((_, index) => recognised[index]);
  const { printed, textFormats } = findPrinted(text4, formats, jsonSpans);
  const results = new Results();
  for (const format of textFormats) format.read(printed, results);
  if (!results.isEmpty) {
    const other = recognised.find(Boolean);
    if (other)
      results.note(`The ${other.name} JSON beside the printed results was left out. Give it a file of its own.`);
    return { kind: "results", results };
  }
  if (isCutOff) throw fault;
  let seen = name === "auto" ? textFormats[0]?.name : name;
  const lines = [];
  let ofLines;
  for (const [index, document] of documents.entries()) {
    const isForced = name !== "auto" && documents.length === 1;
    const format = recognised[index] ?? (isForced ? jsonFormats[0] : void 0);
    if (format?.joinsLines) {
      ofLines = format;
      lines.push(document);
    } else format?.read(document, results);
    seen = format?.name ?? seen;
  }
  ofLines?.read(lines.flat(), results);
  if (results.isEmpty) throw fault ?? noResults(text4, seen, results);
  if (fault) results.note(`A part was skipped that ${fault.message}`);
  return { kind: "results", results };
}
function parseResults(raw, source, format = "auto") {
  try {
    return parse(new Text(raw), source, format);
  } catch (error) {
    if (error instanceof FormatError) throw new InputError(`${source} ${error.message}`);
    if (error instanceof RangeError) throw new InputError(`${source} is too deeply nested, or holds too many results.`);
    throw error;
  }
}
function parseResultFile(path, format) {
  return parseResults(readTextFile(path, MOST_RESULT_BYTES), path, format);
}

export {
  numberRepeats,
  contentId,
  storableBenchmarks,
  ACTION_TOOLS,
  HISTORY_FORMAT,
  FORMAT_NAMES,
  parseResults,
  parseResultFile,
  startRun
};
