import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  shellQuote
} from "./chunk-LH7QSFKT.js";
import {
  suggest
} from "./chunk-TQTOGI7N.js";
import {
  maskSecretShapes
} from "./chunk-BFZRCQYW.js";
import {
  NEVER,
  _enum,
  array,
  boolean,
  number,
  record,
  strictObject,
  string,
  union,
  unknown
} from "./chunk-VFL47D3G.js";
import {
  MOST_ITERATIONS,
  RATIO,
  STATISTICS,
  parseDuration,
  parsePercentage,
  parseQuantity,
  unitFits
} from "./chunk-5OSLVOOU.js";

// src/config/config.ts
var ARRIVALS = ["constant", "poisson"];
var DIALECT_NAMES = ["llama.cpp", "vllm", "sglang", "koboldcpp", "ollama", "openai"];
var ConfigProblem = class extends Error {
  path;
  /** Whether to point at the key rather than at its value. */
  atKey;
  constructor(path, message, atKey = false) {
    super(message);
    this.path = path;
    this.atKey = atKey;
  }
};

// src/config/policy.ts
var EXAMPLE_BOUNDS = { s: "200ms", B: "10MB", [RATIO]: "99%" };
function readSelector(text2, path, known, atKey) {
  const dot = text2.lastIndexOf(".");
  const suffix = text2.slice(dot + 1).replace(/^median$/, "p50");
  const statistic = dot < 0 ? void 0 : STATISTICS.find((name) => name === suffix);
  const metric = statistic || known && dot >= 0 ? text2.slice(0, dot) : text2;
  if (known && !Object.hasOwn(known, metric)) {
    throw new ConfigProblem(
      path,
      `this benchmark has no metric "${metric}". ${suggest(metric, Object.keys(known))}`,
      atKey
    );
  }
  if (known && dot >= 0 && !statistic) {
    throw new ConfigProblem(path, `unknown statistic "${suffix}". Expected one of: ${STATISTICS.join(", ")}.`, atKey);
  }
  return { metric, statistic };
}
function readGates(entries, path, known) {
  return Object.entries(entries).map(([key, threshold]) => ({
    ...readSelector(key, [...path, key], known, true),
    threshold: threshold ?? void 0
  }));
}
function readLimit(text2, path, known) {
  const [left = "", operator, right = "", ...rest] = text2.split(/([<>]=?)/);
  const bound = parseQuantity(right);
  if (!bound || rest.length > 0 || left.trim() === "") {
    throw new ConfigProblem(path, `cannot read the limit "${text2}". Write it like: latency.p95 < 200ms`);
  }
  const selector = readSelector(left.trim(), path, known, false);
  const unit = known?.[selector.metric]?.unit;
  if (unit !== void 0 && !unitFits(bound, unit)) {
    const example = EXAMPLE_BOUNDS[unit] ?? (unit.endsWith("/s") ? "100/s" : "100");
    throw new ConfigProblem(
      path,
      `"${right.trim()}" does not fit ${selector.metric}. Give the bound a unit like this: ${example}`
    );
  }
  return { ...selector, operator, bound: bound.value, unit: bound.unit };
}

// src/config/variables.ts
var RUNTIME_VARIABLES = ["PORT", "PACENOTE_URL", "PACENOTE_ROOT", "PACENOTE_SIDE"];
var REFERENCE = /\$(?:\$|\{(\w+)\}|([A-Z_][A-Z0-9_]*)\b)/g;
function expand(text2, environment2) {
  return text2.replace(
    REFERENCE,
    (whole, braced, bare) => whole === "$$" ? "$" : environment2[braced ?? bare ?? ""] ?? ""
  );
}
function expandAll(values, environment2) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expand(value, environment2)]));
}
function requireVariables(text2, path, environment2) {
  for (const [, braced, bare] of text2?.matchAll(REFERENCE) ?? []) {
    const name = braced ?? bare;
    if (name !== void 0 && environment2[name] === void 0 && !RUNTIME_VARIABLES.includes(name)) {
      throw new ConfigProblem(path, `the variable ${name} is not set. Set it, or write $$ for a plain dollar sign.`);
    }
  }
}
function requireAllVariables(values, path, environment2) {
  for (const [name, value] of Object.entries(values ?? {})) requireVariables(value, [...path, name], environment2);
}
function requireAddress(address2, path, environment2) {
  if (address2 === void 0) return;
  requireVariables(address2, path, environment2);
  const launch = { ...environment2, PORT: "1", PACENOTE_URL: "http://127.0.0.1:1" };
  const example = expand(expand(address2, launch), launch);
  if (!example.startsWith("/") && !(/^https?:/.test(example) && URL.canParse(example))) {
    throw new ConfigProblem(path, "this is not a valid address. Write it like http://127.0.0.1:8080/path.");
  }
}

// src/model/metrics.ts
var COMMAND_METRICS = {
  latency: { unit: "s", better: "lower" },
  user_time: { unit: "s", better: "lower" },
  system_time: { unit: "s", better: "lower" },
  peak_memory: { unit: "B", better: "lower" }
};
var SERVER_METRICS = {
  server_user_time: COMMAND_METRICS.user_time,
  server_system_time: COMMAND_METRICS.system_time,
  server_peak_memory: COMMAND_METRICS.peak_memory
};
var HTTP_METRICS = {
  latency: { unit: "s", better: "lower" },
  throughput: { unit: "req/s", better: "higher" },
  checks: { unit: RATIO, better: "higher" },
  ttfb: { unit: "s", better: "lower" },
  connect: { unit: "s", better: "lower" },
  send: { unit: "s", better: "lower" },
  bytes_sent: { unit: "B", better: "lower" },
  bytes_received: { unit: "B", better: "lower" },
  dropped: { unit: "req", better: "lower" }
};
var TOKENS = { unit: "tokens", better: "lower" };
var TOKEN_RATE = { unit: "tokens/s", better: "higher" };
var LLM_METRICS = {
  latency: { unit: "s", better: "lower" },
  ttft: { unit: "s", better: "lower" },
  tpot: { unit: "s", better: "lower" },
  itl: { unit: "s", better: "lower" },
  prompt_tokens: TOKENS,
  output_tokens: TOKENS,
  prefill_rate: TOKEN_RATE,
  decode_rate: TOKEN_RATE,
  server_prefill_rate: TOKEN_RATE,
  server_decode_rate: TOKEN_RATE,
  throughput: HTTP_METRICS.throughput,
  goodput: HTTP_METRICS.throughput,
  output_throughput: TOKEN_RATE,
  total_throughput: TOKEN_RATE,
  total_prompt_tokens: TOKENS,
  total_output_tokens: TOKENS,
  total_tokens: TOKENS,
  events: { unit: "events", better: "lower" },
  bytes: { unit: "B", better: "lower" },
  succeeded: { unit: RATIO, better: "higher" },
  stopped: { unit: RATIO, better: "higher" },
  truncated: { unit: RATIO, better: "lower" },
  dropped: HTTP_METRICS.dropped
};
var COHORT_METRICS = {
  ...LLM_METRICS,
  jobs_per_hour: { unit: "jobs", better: "higher" }
};

// src/config/values.ts
var LONGEST_SECONDS = 24 * 24 * 3600;
function mapping(shape) {
  return strictObject(shape, {
    error: (issue) => {
      if (issue.code !== "unrecognized_keys") return void 0;
      const [key = ""] = issue.keys;
      return `unknown key "${key}". ${suggest(key, Object.keys(shape))}`;
    }
  });
}
function parsed(expected, parse) {
  const complaint = (input) => `expected ${expected}, but found ${describeValue(input)}.`;
  return string({ error: ({ input }) => input === void 0 ? void 0 : complaint(input) }).transform((input, context) => {
    const value = parse(input);
    if (value !== void 0) return value;
    context.addIssue({ code: "custom", message: complaint(input) });
    return NEVER;
  });
}
function describeValue(value) {
  if (value === null || value === void 0) return "nothing";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "a mapping" : JSON.stringify(value).slice(0, 80);
}
function wholeNumber(least, most) {
  const error = (issue) => `expected a whole number from ${least} to ${most.toLocaleString("en-US")}, but found ${describeValue(issue.input)}.`;
  return number({ error }).int({ error, abort: true }).min(least, { error }).max(most, { error });
}
function oneOf(words) {
  return _enum(words, {
    error: ({ input }) => `unknown value ${describeValue(input)}. ${suggest(String(input), words)}`
  });
}
function oneOrMore(item) {
  const list = array(item).min(1, "expected at least one item in this list.");
  return union([item.transform((value) => [value]), list]);
}
var text = string().regex(/\S/, "expected some text, but it is empty.");
var duration = parsed(
  "a duration with its unit, such as 500ms, 30s or 2m",
  (input) => {
    const seconds = parseDuration(input);
    return seconds && seconds <= LONGEST_SECONDS ? seconds : void 0;
  }
);
var rate = parsed(
  "a rate from 1/h to 1000000/s, such as 200/s or 30/min",
  (input) => {
    const { value = 0, unit = "" } = parseQuantity(input) ?? {};
    return /^(req|requests)?\/s$/.test(unit) && value >= 1 / 3601 && value <= 1e6 ? value : void 0;
  }
);
var percentage = parsed("a percentage, such as 5%", parsePercentage);
var script = oneOrMore(text).transform(
  (steps) => steps.length === 1 ? steps.join("") : steps.map((step) => `{ ${step}
}`).join(" && ")
);

// src/config/schema.ts
var MOST_BENCHMARKS = 5e3;
var MOST_CONCURRENCY = 1e4;
var MOST_TOKENS = 1e7;
var environment = record(
  string().regex(/^[A-Za-z_]\w*$/, 'expected a variable name of letters, digits and "_".'),
  string()
);
var headers = record(
  string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "expected a header name with no spaces or colon."),
  string()
);
var address = parsed(
  "a path such as /health, or an http:// or https:// URL",
  (input) => /^(\/|https?:\/\/|\$)/.test(input) ? input : void 0
);
var pattern = parsed("a valid regular expression", (input) => {
  try {
    return new RegExp(input, "m");
  } catch {
    return void 0;
  }
});
var server = mapping({
  run: script.optional().describe("The command that starts the server. $PORT is the port to listen on."),
  url: parsed("an http:// or https:// URL", (input) => /^(https?:\/\/|\$)/.test(input) ? input : void 0).optional().describe("Instead of run: the address of a server that something else starts."),
  port: wholeNumber(1, 65535).optional().describe("A fixed port. By default a free one is chosen."),
  ready: union([address, mapping({ log: pattern })]).optional().describe("A path or URL that answers once the server is ready, or {log: REGEX}."),
  timeout: duration.optional().describe("How long to wait until the server is ready."),
  stop: script.optional().describe("A command that stops a server which signals do not reach."),
  exclusive: boolean().optional().describe("Never run two of these servers at once."),
  metrics: address.optional().describe("A path or URL with Prometheus metrics, to sample while measuring."),
  dialect: oneOf(DIALECT_NAMES).optional().describe("Which LLM server this is. By default it is detected.")
});
var request = mapping({
  path: address,
  method: parsed(
    "an HTTP method, such as POST",
    (input) => /^[a-z]+$/i.test(input) ? input.toUpperCase() : void 0
  ).optional(),
  headers: headers.optional(),
  body: unknown().optional().describe("Text, or a mapping or list that is sent as JSON."),
  expect: mapping({
    status: oneOrMore(wholeNumber(200, 599)).optional(),
    contains: text.optional()
  }).optional()
});
var tokens = wholeNumber(1, MOST_TOKENS).optional();
var llm = mapping({
  api: oneOf(["chat", "completions"]).optional(),
  model: text.optional().describe("By default, the one model that the server lists."),
  "api-key": text.optional().describe("Sent as a bearer token, such as $API_KEY."),
  headers: headers.optional(),
  "prompt-tokens": tokens.describe("The size of each synthetic prompt, with its chat template."),
  dataset: text.optional().describe("Prompts from a file: ShareGPT .json, .jsonl, or text with one a line."),
  "max-prompt-tokens": tokens.describe("Leaves out the dataset's longer prompts."),
  "output-tokens": tokens.describe("Forces exactly this many output tokens."),
  "max-output-tokens": tokens.describe("A cap. The model may stop sooner."),
  seed: wholeNumber(0, 2 ** 32 - 1).optional().describe("Chooses other prompts."),
  goodput: mapping({ ttft: duration.optional(), tpot: duration.optional(), latency: duration.optional() }).optional().describe("The targets that a request must meet to count towards goodput."),
  "extra-body": record(string(), unknown()).optional().describe("More fields for each request. Null removes one.")
});
var cohort = mapping({
  jobs: wholeNumber(1, MOST_CONCURRENCY).optional().describe("Requests released together. By default, the slots."),
  slots: wholeNumber(1, MOST_CONCURRENCY).optional().describe("Requests that the server works on at once."),
  context: wholeNumber(1, 1e9).optional().describe("The tokens that the engine holds for all its slots together.")
});
var settings = {
  warmup: union([wholeNumber(0, MOST_ITERATIONS), duration.transform((seconds) => ({ seconds }))]).optional().describe("Iterations, or a duration, that are not counted."),
  iterations: wholeNumber(1, MOST_ITERATIONS).optional().describe("How many commands or requests to measure."),
  duration: duration.optional().describe("How long to measure. With iterations, a cap."),
  threshold: percentage.optional().describe("The smallest change that matters."),
  budget: duration.optional().describe("The time one benchmark may take when no count is set."),
  timeout: duration.optional().describe("The longest that one command or request may take."),
  prepare: script.optional().describe("Runs before each command, or each round of requests. Not timed."),
  env: environment.optional().describe("Variables for every command. Only their names are recorded."),
  cwd: text.optional().describe("Where commands run, from the config file's folder.")
};
var benchmark = mapping({
  command: script.optional().describe("A shell command to time."),
  format: text.optional().describe("Read the command's results in this format, or auto, instead of timing it."),
  "result-file": text.optional().describe("The file in which the command leaves its results."),
  prefix: text.optional().describe("Text to put before each of the tool's benchmark names."),
  exact: oneOrMore(text).optional().describe("The tool's metrics that have no noise."),
  better: record(string(), oneOf(["lower", "higher"])).optional().describe("The direction of the tool's own metrics."),
  http: union([address, request]).optional().describe("A path, a URL or a whole request."),
  llm: llm.optional().describe("Streamed requests to an OpenAI-compatible server."),
  cohort: cohort.optional().describe("Releases llm jobs together, to measure batching under overflow."),
  rate: oneOrMore(rate).optional().describe("Requests sent on a schedule, such as 200/s. A list makes one benchmark for each value."),
  arrivals: oneOf(ARRIVALS).optional().describe("How the requests of a rate are spaced."),
  concurrency: oneOrMore(wholeNumber(1, MOST_CONCURRENCY)).optional().describe("Requests in flight. A list makes one benchmark for each value."),
  "allow-failures": percentage.optional().describe("The share of requests that may fail. They are never timed."),
  "uses-server": boolean().optional().describe("Whether a command talks to the server."),
  gate: record(string(), percentage.nullable()).optional().describe("What to compare, such as {latency.p90: 10%}."),
  limits: oneOrMore(text).optional().describe("Absolute bounds, such as latency.p95 < 200ms."),
  ...settings
});
var configSchema = mapping({
  suite: text.optional().describe("The name under which runs are stored and compared."),
  setup: script.optional().describe("Runs once for each checkout, before anything is measured."),
  teardown: script.optional().describe("Runs at the end, also after a failure."),
  server: server.optional(),
  rounds: wholeNumber(1, 1e3).optional().describe("How many times the server is launched."),
  ...settings,
  benchmarks: record(text, benchmark)
});

// src/config/kinds.ts
var MEDIAN_LATENCY = { metric: "latency", statistic: "p50" };
var LOAD_KEYS = ["concurrency", "rate", "arrivals", "allow-failures"];
var KINDS = {
  command: {
    metrics: COMMAND_METRICS,
    gates: [MEDIAN_LATENCY],
    warmup: { iterations: 3, seconds: 5 },
    amount: { iterations: 30 },
    keys: ["uses-server", "format", "result-file", "prefix", "exact", "better"]
  },
  http: {
    metrics: HTTP_METRICS,
    gates: [MEDIAN_LATENCY],
    warmup: { seconds: 1 },
    amount: { seconds: 3 },
    keys: LOAD_KEYS
  },
  llm: {
    metrics: LLM_METRICS,
    gates: [
      MEDIAN_LATENCY,
      { metric: "ttft", statistic: "p50" },
      { metric: "tpot", statistic: "p50" },
      { metric: "output_throughput" }
    ],
    warmup: { iterations: 2 },
    amount: { iterations: 16 },
    keys: [...LOAD_KEYS, "cohort"]
  }
};
var FORMAT_DEFAULTS = { warmup: { iterations: 0 }, amount: { iterations: 1 }, keys: [] };
var COHORT_DEFAULTS = {
  ...KINDS.llm,
  metrics: COHORT_METRICS,
  warmup: { iterations: 1 },
  amount: { iterations: 1 }
};
function kindOf(entry, path) {
  const names = Object.keys(KINDS);
  const [kind, second] = names.filter((name) => entry[name] !== void 0);
  if (!kind)
    throw new ConfigProblem(
      path,
      `this benchmark does not say what to measure. Give it one of: ${names.join(", ")}.`,
      true
    );
  if (second)
    throw new ConfigProblem(
      [...path, second],
      `a benchmark has "${kind}" or "${second}", not both. Split it in two.`,
      true
    );
  const own = KINDS[kind].keys;
  for (const other of names) {
    const stray = KINDS[other].keys.find((key) => entry[key] !== void 0 && !own.includes(key));
    if (stray)
      throw new ConfigProblem(
        [...path, stray],
        `"${stray}" is for "${other}" benchmarks, and this one has "${kind}". Remove it.`,
        true
      );
  }
  return kind;
}

// src/config/resolve-llm.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";

// src/config/resolve-request.ts
var MANAGED_HEADERS = ["content-length", "transfer-encoding", "keep-alive", "upgrade", "expect"];
function resolveHeaders(headers2, path, environment2) {
  requireAllVariables(headers2, path, environment2);
  const entries = Object.entries(headers2 ?? {}).map(([name, value]) => {
    if (MANAGED_HEADERS.includes(name.toLowerCase())) {
      throw new ConfigProblem([...path, name], `Pacenote manages the header "${name}" itself. Remove it.`, true);
    }
    return [name.toLowerCase(), value.trim()];
  });
  return Object.fromEntries(entries);
}
function resolveRequest(http, path, environment2) {
  const entry = typeof http === "string" ? { path: http } : http;
  requireAddress(entry.path, [...path, "path"], environment2);
  const headers2 = resolveHeaders(entry.headers, [...path, "headers"], environment2);
  const given = entry.body ?? void 0;
  const isJson = given !== void 0 && typeof given !== "string";
  return {
    path: entry.path,
    method: entry.method ?? (given === void 0 ? "GET" : "POST"),
    headers: isJson ? { "content-type": "application/json", ...headers2 } : headers2,
    body: isJson ? JSON.stringify(given) : given,
    statuses: entry.expect?.status,
    contains: entry.expect?.contains
  };
}

// src/config/resolve-llm.ts
var DEFAULT_PROMPT_TOKENS = 256;
var DEFAULT_MAX_OUTPUT_TOKENS = 256;
var NOT_BESIDE_COHORT = {
  rate: 'a cohort releases all its jobs at once, so it has no rate. Remove "rate", or remove "cohort" to measure at a rate.',
  concurrency: 'all the jobs of a cohort are in flight together. Remove "concurrency", and set "cohort.jobs".',
  "allow-failures": 'a cohort passes only when every job does. Remove "allow-failures".'
};
var NOT_IN_COHORT = {
  dataset: 'the prompts of a cohort have one exact size, and those of a dataset do not. Use "prompt-tokens".',
  "max-output-tokens": 'the jobs of a cohort must all do the same work. Use "output-tokens".'
};
var MANAGED_FIELDS = {
  model: 'Use "model".',
  messages: 'Use "dataset" for prompts of your own.',
  prompt: 'Use "dataset" for prompts of your own.',
  max_tokens: 'Use "output-tokens" or "max-output-tokens".',
  stream: 'Remove it, or use "http" to measure without streaming.',
  n: "Remove it: the timings are those of one answer."
};
function refuseAny(entry, faults, path) {
  for (const [key, value] of Object.entries(entry)) {
    const fault = value === void 0 || value === null || !Object.hasOwn(faults, key) ? void 0 : faults[key];
    if (fault) throw new ConfigProblem([...path, key], fault, true);
  }
}
function refuseConflicts(entry, llm2, path) {
  const llmPath = [...path, "llm"];
  const extraBody = llm2["extra-body"] ?? {};
  if (entry.cohort) {
    refuseAny(entry, NOT_BESIDE_COHORT, path);
    refuseAny(llm2, NOT_IN_COHORT, llmPath);
    if ("temperature" in extraBody) {
      throw new ConfigProblem(
        [...llmPath, "extra-body", "temperature"],
        'a cohort samples greedily. Remove "temperature".',
        true
      );
    }
    if (!llm2["output-tokens"]) {
      throw new ConfigProblem(llmPath, 'a cohort needs an exact output length. Add "output-tokens".', true);
    }
  }
  refuseAny(
    llm2,
    {
      "max-output-tokens": llm2["output-tokens"] === void 0 ? void 0 : '"output-tokens" forces a length, and "max-output-tokens" lets the model stop. Keep one.',
      ...llm2.dataset === void 0 ? { "max-prompt-tokens": '"max-prompt-tokens" filters a dataset. Add "dataset", or use "prompt-tokens".' } : { "prompt-tokens": 'the prompts of a dataset have their own sizes. Use "max-prompt-tokens".' }
    },
    llmPath
  );
  const managed = Object.entries(MANAGED_FIELDS).map(([key, fix]) => [key, `Pacenote manages "${key}" itself. ${fix}`]);
  refuseAny(extraBody, Object.fromEntries(managed), [...llmPath, "extra-body"]);
  if (llm2.goodput && Object.keys(llm2.goodput).length === 0) {
    throw new ConfigProblem([...llmPath, "goodput"], "goodput needs a target. Add one, such as {ttft: 500ms}.", true);
  }
}
function resolveDataset(name, path, { environment: environment2, folder, hasSetup }) {
  requireVariables(name, path, environment2);
  const file = resolve(folder, expand(name, environment2));
  if (!hasSetup && !existsSync(file)) {
    throw new ConfigProblem(path, `there is no file "${name}". Give its path from the config's folder.`);
  }
  return { name, path: file };
}
function resolveLlm(entry, path, surroundings) {
  const { llm: llm2 = {} } = entry;
  const { environment: environment2 } = surroundings;
  const { dataset, model, "api-key": apiKey } = llm2;
  refuseConflicts(entry, llm2, path);
  requireVariables(apiKey, [...path, "llm", "api-key"], environment2);
  requireVariables(model, [...path, "llm", "model"], environment2);
  return {
    api: llm2.api ?? "chat",
    model,
    headers: {
      ...apiKey !== void 0 && { authorization: `Bearer ${apiKey.trim()}` },
      ...resolveHeaders(llm2.headers, [...path, "llm", "headers"], environment2)
    },
    extraBody: llm2["extra-body"] ?? {},
    promptTokens: llm2["prompt-tokens"] ?? (dataset !== void 0 || entry.cohort ? void 0 : DEFAULT_PROMPT_TOKENS),
    dataset: dataset === void 0 ? void 0 : resolveDataset(dataset, [...path, "llm", "dataset"], surroundings),
    maxPromptTokens: llm2["max-prompt-tokens"],
    outputTokens: llm2["output-tokens"] ?? llm2["max-output-tokens"] ?? DEFAULT_MAX_OUTPUT_TOKENS,
    exactOutput: llm2["output-tokens"] !== void 0,
    seed: llm2.seed ?? 0,
    targets: llm2.goodput
  };
}
function requireMeasurable(benchmark2, path) {
  const { request: request2, policy, amount, concurrency, rate: rate2 } = benchmark2;
  const { iterations = Number.POSITIVE_INFINITY } = amount;
  if (!rate2 && iterations < concurrency) {
    throw new ConfigProblem(
      [...path, "concurrency"],
      `with "iterations" at ${iterations}, ${concurrency} requests are never in flight. Raise "iterations" to ${concurrency} or more.`
    );
  }
  const forced = request2.exactOutput && 'needs a model that may stop. Use "max-output-tokens" instead of "output-tokens"';
  const obstacles = {
    stopped: forced,
    truncated: forced,
    goodput: !request2.targets && 'needs targets. Add them under "llm", such as goodput: {ttft: 500ms}'
  };
  for (const [key, checks = []] of [
    ["gate", policy.gates],
    ["limits", policy.limits]
  ]) {
    const metric = checks.find((check) => obstacles[check.metric])?.metric;
    if (metric) throw new ConfigProblem([...path, key], `"${metric}" ${obstacles[metric]}.`);
  }
  return benchmark2;
}

// src/config/resolve-load.ts
var MOST_IN_FLIGHT_AT_A_RATE = 1e3;
function resolveLoads(key, entry, path) {
  if (entry.arrivals && !entry.rate) {
    throw new ConfigProblem(
      [...path, "arrivals"],
      '"arrivals" spaces the requests of a rate. Add "rate", or remove it.',
      true
    );
  }
  const levels = entry.concurrency ?? [entry.rate ? MOST_IN_FLIGHT_AT_A_RATE : 1];
  const rates = entry.rate ?? [void 0];
  if (levels.length * rates.length > MOST_BENCHMARKS) {
    throw new ConfigProblem(path, `its lists make more than ${MOST_BENCHMARKS} benchmarks. Shorten them.`, true);
  }
  return levels.flatMap(
    (concurrency) => rates.map((perSecond) => ({
      name: [
        key,
        ...levels.length > 1 ? [`concurrency=${concurrency}`] : [],
        ...rates.length > 1 ? [`rate=${Number(perSecond?.toPrecision(6))}`] : []
      ].join("/"),
      concurrency,
      rate: perSecond === void 0 ? void 0 : { perSecond, arrivals: entry.arrivals ?? "constant" },
      allowedFailures: entry["allow-failures"] ?? 0
    }))
  );
}

// src/config/resolve-benchmark.ts
var DEFAULT_BUDGET_SECONDS = 60;
var DEFAULT_TIMEOUT_SECONDS = 300;
var LLM_REQUESTS_PER_CONNECTION = 4;
function chosenAmount(entry, { file, overrides }) {
  if (overrides.iterations !== void 0) return { iterations: overrides.iterations };
  const source = [entry, file].find(({ iterations, duration: duration2 }) => iterations !== void 0 || duration2 !== void 0);
  return source && { iterations: source.iterations, seconds: source.duration };
}
function resolvePolicy(entry, path, defaults, { file, overrides }) {
  const known = defaults.metrics && { ...defaults.metrics, ...file.server?.run !== void 0 && SERVER_METRICS };
  return {
    threshold: overrides.threshold ?? entry.threshold ?? file.threshold,
    gates: entry.gate ? readGates(entry.gate, [...path, "gate"], known) : defaults.gates,
    limits: entry.limits?.map((limit, index) => readLimit(limit, [...path, "limits", index], known))
  };
}
function commandUsesServer(command, file) {
  if (!file.server) return false;
  const onlyCommands = Object.values(file.benchmarks).every((entry) => entry.command !== void 0);
  return onlyCommands || /(?<![A-Z])PORT(?![A-Z])|PACENOTE_URL|localhost|127\.0\.0\.1/.test(command);
}
function formatOf(entry, path, formats) {
  const format = entry.format ?? (entry["result-file"] === void 0 ? void 0 : "auto");
  if (format !== void 0 && !formats.includes(format)) {
    throw new ConfigProblem([...path, "format"], `unknown format "${format}". ${suggest(format, formats)}`);
  }
  const stray = ["prefix", "exact", "better"].find(
    (key) => format === void 0 && entry[key] !== void 0
  );
  if (stray)
    throw new ConfigProblem(
      [...path, stray],
      `"${stray}" describes another tool's results. Add "format", or remove it.`,
      true
    );
  return format;
}
function defaultsFor(kind, entry, connections) {
  if (kind !== "llm") return KINDS[kind];
  const { warmup, amount, gates } = KINDS.llm;
  const defaults = entry.cohort ? COHORT_DEFAULTS : {
    ...KINDS.llm,
    warmup: { iterations: Math.max(warmup.iterations, connections) },
    amount: { iterations: Math.max(amount.iterations, LLM_REQUESTS_PER_CONNECTION * connections) }
  };
  const isOneToken = (entry.llm?.["output-tokens"] ?? entry.llm?.["max-output-tokens"]) === 1;
  return { ...defaults, gates: gates.filter(({ metric }) => !isOneToken || metric !== "tpot") };
}
function resolveCommon(key, entry, defaults, given) {
  const isWhole = defaults === FORMAT_DEFAULTS || entry.cohort !== void 0;
  const counts = isWhole ? { warmup: void 0, iterations: void 0, duration: void 0 } : {};
  const surroundings = { ...given, file: { ...given.file, ...counts } };
  const { file, overrides } = surroundings;
  const warmup = overrides.warmup ?? entry.warmup ?? file.warmup ?? defaults.warmup;
  const amount = chosenAmount(entry, surroundings);
  const budget = entry.budget ?? file.budget ?? DEFAULT_BUDGET_SECONDS;
  return {
    name: key,
    key,
    warmup: typeof warmup === "number" ? { iterations: warmup } : warmup,
    amount: amount ?? { ...defaults.amount, seconds: Math.min(defaults.amount.seconds ?? budget, budget) },
    amountIsSet: amount !== void 0,
    budget,
    timeout: entry.timeout ?? file.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    prepare: entry.prepare ?? file.prepare,
    env: entry.env ?? {},
    cwd: entry.cwd ?? file.cwd ?? ".",
    usesServer: file.server !== void 0,
    policy: resolvePolicy(entry, ["benchmarks", key], defaults, surroundings)
  };
}
function resolveCommand(key, entry, given) {
  const format = formatOf(entry, ["benchmarks", key], given.formats);
  const common = resolveCommon(key, entry, format === void 0 ? KINDS.command : FORMAT_DEFAULTS, given);
  const command = entry.command ?? "";
  const usesServer = common.usesServer && (entry["uses-server"] ?? commandUsesServer(command, given.file));
  if (format === void 0) return { ...common, kind: "command", command, usesServer };
  const { "result-file": resultFile, prefix, exact = [], better = {} } = entry;
  return { ...common, kind: "format", command, usesServer, format, resultFile, prefix, exact, better };
}
function resolveBenchmark(key, entry, given) {
  const path = ["benchmarks", key];
  const kind = kindOf(entry, path);
  requireAllVariables(entry.env, [...path, "env"], given.environment);
  if (kind === "command") return [resolveCommand(key, entry, given)];
  const { server: server2, folder, file } = given;
  const environment2 = { ...given.environment, ...entry.env };
  const loads = resolveLoads(key, entry, path).map((load) => ({
    ...resolveCommon(key, entry, defaultsFor(kind, entry, load.rate ? 1 : load.concurrency), given),
    ...load,
    serverMetrics: server2?.metrics
  }));
  if (entry.http !== void 0) {
    const request3 = resolveRequest(entry.http, [...path, "http"], environment2);
    if (!server2 && /^\/|\$\{?PACENOTE_URL/.test(request3.path)) {
      throw new ConfigProblem(
        [...path, "http"],
        'a path needs a server. Add "server" with "run" or "url", or give a whole URL here.'
      );
    }
    return loads.map((load) => ({ ...load, kind: "http", request: request3 }));
  }
  if (!server2)
    throw new ConfigProblem([...path, "llm"], '"llm" needs a server. Add "server" with "run" or "url".', true);
  const request2 = resolveLlm(entry, path, { environment: environment2, folder, hasSetup: file.setup !== void 0 });
  return loads.map((load) => requireMeasurable({ ...load, kind: "llm", request: request2, cohort: entry.cohort, server: server2 }, path));
}

// src/config/resolve-server.ts
var DEFAULT_READY_SECONDS = 120;
function portInUrl(ready) {
  const port = typeof ready === "string" && /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\]):(\d+)/.exec(ready)?.[1];
  return port ? Number(port) : void 0;
}
function resolveServer(entry, environment2, servesLlm) {
  if (entry.run !== void 0 && entry.url !== void 0) {
    const advice = 'Keep "run" to have Pacenote start the server (with "port" if it is fixed), or "url" if something else starts it.';
    throw new ConfigProblem(["server", "url"], `a server has "run" or "url", not both. ${advice}`, true);
  }
  if (entry.run === void 0 && entry.url === void 0) {
    throw new ConfigProblem(
      ["server"],
      'a server needs "run", the command that starts it, or "url", where it answers.',
      true
    );
  }
  const ready = typeof entry.ready === "object" ? entry.ready.log : entry.ready;
  if (entry.url !== void 0) {
    const misplaced = ["port", "stop"].find((key) => entry[key] !== void 0) ?? (ready instanceof RegExp ? "ready" : void 0);
    if (misplaced) {
      throw new ConfigProblem(
        ["server", misplaced],
        `this "${misplaced}" needs a server that Pacenote starts. Remove it, or use "run" instead of "url".`,
        true
      );
    }
  }
  requireAddress(entry.url, ["server", "url"], environment2);
  requireAddress(entry.metrics, ["server", "metrics"], environment2);
  if (typeof ready === "string") requireAddress(ready, ["server", "ready"], environment2);
  const usesChosenPort = entry.run === void 0 || /\$\{?PORT\b/.test(entry.run);
  const port = entry.port ?? (usesChosenPort ? void 0 : portInUrl(entry.ready));
  return {
    run: entry.run,
    url: entry.url,
    port,
    ready,
    timeout: entry.timeout ?? DEFAULT_READY_SECONDS,
    stop: entry.stop,
    exclusive: entry.exclusive ?? (servesLlm || port !== void 0),
    metrics: entry.metrics,
    dialect: entry.dialect
  };
}

// src/config/resolve.ts
var DEFAULT_SUITE = "default";
function resolveConfig(file, folder, overrides, inherited, formats) {
  requireAllVariables(file.env, ["env"], inherited);
  const environment2 = { ...inherited, ...file.env };
  const entries = Object.entries(file.benchmarks);
  if (entries.length === 0) {
    throw new ConfigProblem(
      ["benchmarks"],
      "there are no benchmarks. Add one, such as: startup: {command: ./app --version}",
      true
    );
  }
  if (entries.length > MOST_BENCHMARKS) {
    throw new ConfigProblem(
      ["benchmarks"],
      `there are ${entries.length} benchmarks, and the limit is ${MOST_BENCHMARKS}. Split them into suites.`,
      true
    );
  }
  const servesLlm = entries.some(([, entry]) => entry.llm !== void 0);
  const server2 = file.server && resolveServer(file.server, environment2, servesLlm);
  const benchmarks = entries.flatMap(
    ([key, entry]) => resolveBenchmark(key, entry, { file, folder, server: server2, overrides, environment: environment2, formats })
  );
  const names = /* @__PURE__ */ new Set();
  for (const { name, key } of benchmarks) {
    if (names.has(name))
      throw new ConfigProblem(["benchmarks", key], `two benchmarks are named "${name}". Remove or rename one.`, true);
    names.add(name);
  }
  return {
    folder,
    suite: overrides.suite ?? file.suite ?? DEFAULT_SUITE,
    setup: file.setup,
    teardown: file.teardown,
    env: file.env ?? {},
    cwd: file.cwd ?? ".",
    server: server2,
    rounds: file.rounds,
    benchmarks
  };
}
function configForCommand(words, folder, overrides) {
  const command = words.length === 1 ? words.join("") : words.map(shellQuote).join(" ");
  const { format } = overrides;
  const benchmarks = { [maskSecretShapes(command)]: { command, format } };
  return resolveConfig({ benchmarks }, folder, overrides, {}, format === void 0 ? [] : [format]);
}

export {
  ConfigProblem,
  readGates,
  expand,
  expandAll,
  COMMAND_METRICS,
  SERVER_METRICS,
  HTTP_METRICS,
  LLM_METRICS,
  COHORT_METRICS,
  describeValue,
  configSchema,
  DEFAULT_SUITE,
  resolveConfig,
  configForCommand
};
