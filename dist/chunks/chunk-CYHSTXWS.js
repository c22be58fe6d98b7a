import {
  CAPACITY,
  CAPACITY_METRICS
} from "./chunk-MIO257XD.js";
import {
  startOfFile
} from "./chunk-3DMTHSMX.js";
import {
  isCoveredBy
} from "./chunk-PIOBKB4T.js";
import {
  GPU_METRICS
} from "./chunk-OUPQN6XV.js";
import {
  SPAN_FORM,
  parsePlainNumber,
  parseSpan
} from "./chunk-TML4TVJL.js";
import {
  shellQuote
} from "./chunk-BEKPMCH2.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  MOST_ITERATIONS,
  STATISTICS
} from "./chunk-X6YAAE4T.js";
import {
  expand,
  expandAddress,
  variablesIn
} from "./chunk-KQ22SBUT.js";
import {
  findPerl,
  joinSteps
} from "./chunk-NL5Z7IYY.js";
import {
  NEVER,
  _enum,
  array,
  boolean,
  number,
  object,
  preprocess,
  record,
  strictObject,
  string,
  union
} from "./chunk-MRTZBVUU.js";
import {
  PROTOCOLS,
  SERVICE_NAME
} from "./chunk-3ORVKH6F.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  RATIO,
  parsePercentage,
  parseQuantity,
  unitFits
} from "./chunk-COGMZJGP.js";

// src/config/config.ts
function launchScripts(server2) {
  return [...(server2?.services ?? []).flatMap(({ run, seed }) => [run, seed]), server2?.run];
}
var PROFILER_CHOICES = ["auto", "node", "perf", "py-spy", "jfr", "none"];
var DIALECT_NAMES = ["llama.cpp", "vllm", "sglang", "koboldcpp", "ollama", "openai"];
function resultNames({ name, parts = [] }) {
  return [name, ...parts.map((part) => part.name)];
}
var policiesByName = /* @__PURE__ */ new WeakMap();
function policyFor({ policy, parts }, result) {
  if (!parts) return policy;
  const byName = policiesByName.get(parts) ?? new Map(parts.map((part) => [part.name, part.policy]));
  policiesByName.set(parts, byName);
  return byName.get(result) ?? policy;
}
function preparesFiles({ build: build2, setup }) {
  return (build2 ?? setup) !== void 0;
}
function withoutPreparation(launch) {
  return { ...launch, build: void 0, setup: void 0, teardown: void 0 };
}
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
var EXAMPLE_BOUNDS = {
  s: "200ms",
  B: "10MB",
  [RATIO]: "99%",
  W: "300W",
  J: "0.5J",
  MHz: "1400MHz"
};
var SERIES_ADVICE = 'A Prometheus series needs "server.metrics" and a benchmark that sends requests. Write it like: name{label="value"}.max';
var GPU_ADVICE = 'The GPU is read for a server with "run", or with "gpu" set to nvidia-smi or an exporter. Only "llm" has tokens.';
function adviceOn(text2, metric, known) {
  if (Object.hasOwn(GPU_METRICS, metric)) return GPU_ADVICE;
  return /[:{]/.test(text2) ? SERIES_ADVICE : suggest(metric, Object.keys(known));
}
function readSelector(text2, path, known, atKey) {
  if (known && Object.hasOwn(known, text2)) return { metric: text2, statistic: void 0 };
  const dot = text2.lastIndexOf(".");
  const suffix = text2.slice(dot + 1).replace(/^median$/, "p50");
  const statistic = dot < 0 ? void 0 : STATISTICS.find((name) => name === suffix);
  const metric = statistic || known && dot >= 0 ? text2.slice(0, dot) : text2;
  if (known && !Object.hasOwn(known, metric)) {
    throw new ConfigProblem(path, `this benchmark has no metric "${metric}". ${adviceOn(text2, metric, known)}`, atKey);
  }
  if (known && dot >= 0 && !statistic) {
    throw new ConfigProblem(path, `unknown statistic "${suffix}". Expected one of: ${STATISTICS.join(", ")}.`, atKey);
  }
  return { metric, statistic };
}
var OFF = "off";
function readGate(key, path, known) {
  return readSelector(key, [...path, key], known, true);
}
function readGates(entries, defaults, path, known) {
  if (!entries) return { gates: defaults };
  const [gates2, off] = [[], []];
  for (const [key, threshold] of Object.entries(entries)) {
    if (threshold === OFF) off.push(readGate(key, path, known));
    else gates2.push({ ...readGate(key, path, known), threshold: threshold ?? void 0 });
  }
  if (off.length === 0) return { gates: gates2 };
  return { gates: gates2.length > 0 ? gates2 : defaults?.filter((gate) => !isCoveredBy(off, gate)), off };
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
      `"${right.trim()}" does not fit ${selector.metric}. ${unit ? "Give the bound a unit like this" : "Give a plain number, such as"}: ${example}`
    );
  }
  return { ...selector, operator, bound: bound.value, unit: bound.unit };
}

// src/probes/counters/callgrind-dumps.ts
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join as join2 } from "node:path";

// src/probes/counters/counted-launcher.ts
import { join } from "node:path";
var LEADER_FILE = "leader";
var EVENTS_FILE = "events";
var ATTRIBUTES = { size: 64, inherit: 2, userOnly: 32 | 64 };
var [ADDR_NO_RANDOMIZE, SET_CHILD_SUBREAPER] = [262144, 36];
function countedLauncher(env, folder, event) {
  const perl = findPerl(env);
  if (!perl) return void 0;
  const { personality, prctl, perf_event_open } = perl.calls;
  const { size, inherit, userOnly } = ATTRIBUTES;
  const flags = event ? [userOnly | inherit, userOnly] : [];
  const program = String.raw`
    ($leader, $events) = splice @ARGV, 0, 2;
    syscall(${personality}, ${ADDR_NO_RANDOMIZE});
    syscall(${prctl}, ${SET_CHILD_SUBREAPER}, 1, 0, 0, 0);
    pipe HELD, GO;
    unless ($pid = fork // die "Cannot fork: $!\n") { close GO; <HELD>; exec { $ARGV[0] } @ARGV; exit 127 }
    $SIG{TERM} = sub { kill TERM, $pid };
    @counters = map {
      $attributes = pack "LLQ5 x16", ${event?.type ?? 0}, ${size}, ${event?.config ?? 0}, 0, 0, 3, $_;
      open my $counter, "<&=", syscall(${perf_event_open}, $attributes, $pid, -1, -1, 0);
      $counter
    } (${flags.join()});
    open OUT, ">", $leader; print OUT $pid; close OUT; close GO;
    while (($ended = wait) > 0) { $code = $? & 127 ? 128 + ($? & 127) : $? >> 8 and last if $ended == $pid }
    open OUT, ">", $events;
    for (@counters) { sysread $_, $data, 24 or next; @read = unpack "Q3", $data; print OUT $read[0], " ", $read[1] - $read[2], "\n" }
    exit $code`;
  return [...perl.wordsFor(program), join(folder, LEADER_FILE), join(folder, EVENTS_FILE)];
}

// src/probes/counters/callgrind-dumps.ts
var DUMP_PREFIX = "callgrind.";
var MOST_HEADER_BYTES = 2 ** 18;
var PRIORITY_MARKS = { begin: ["getpriority"], end: ["getpriority"] };
function dumpAt(path) {
  const header = startOfFile(path, MOST_HEADER_BYTES).toString();
  const field = (name) => new RegExp(`^${name} *(.*)$`, "m").exec(header)?.[1] ?? "";
  if (field("summary:") === "") return [];
  const [instructions, part] = [Number(field("summary:")), Number(field("part:"))];
  const [pid, command, trigger] = [field("pid:"), field("cmd:"), field("desc: Trigger: --dump-before=")];
  return [{ path, pid, command, trigger, instructions, part, writtenAt: statSync(path).mtimeMs }];
}
function dumpFiles(folder) {
  return readdirSync(folder).flatMap((name) => name.startsWith(DUMP_PREFIX) ? join2(folder, name) : []);
}
function dumpsIn(folder) {
  const dumps = dumpFiles(folder).flatMap(dumpAt).sort((a, b) => a.writtenAt - b.writtenAt || a.part - b.part);
  const byProcess = groupBy(dumps, ({ pid }) => pid);
  return dumps.filter(({ pid, command }) => command === byProcess.get(pid)?.at(-1)?.command);
}
function dumpsOfCommand(folder) {
  const shell = readFileSync(join2(folder, LEADER_FILE), "utf8");
  return dumpsIn(folder).filter(({ pid }) => pid !== shell);
}
function timedStretches(folder, { begin, end, reset = [] }) {
  const isAmong = (names, { trigger }) => names.includes(trigger);
  const all = dumpsIn(folder);
  const timer = all.find((dump) => isAmong(begin, dump))?.pid;
  const dumps = all.sort((a, b) => a.writtenAt - b.writtenAt || Number(a.pid === timer) - Number(b.pid === timer));
  let stretches = [];
  let running;
  for (const dump of dumps) {
    running?.push(dump);
    if (dump.pid !== timer) continue;
    if (isAmong(reset, dump)) [stretches, running] = [[], running && []];
    if (running && isAmong(end, dump)) {
      stretches.push(running);
      running = void 0;
    } else if (isAmong(begin, dump)) running ??= [];
  }
  return stretches;
}
function instructionsIn(dumps) {
  return dumps.reduce((sum, { instructions }) => sum + instructions, 0);
}

// src/config/values.ts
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
function quotable(number2) {
  return preprocess((value) => typeof value === "string" ? parsePlainNumber(value) ?? value : value, number2);
}
function wholeNumber(least, most) {
  const error = ({ input }) => input === void 0 ? void 0 : `expected a whole number from ${least} to ${most.toLocaleString("en-US")}, but found ${describeValue(input)}.`;
  return quotable(number({ error }).int({ error, abort: true }).min(least, { error }).max(most, { error }));
}
var trueOrFalse = preprocess(
  (value) => value === "true" || value === "false" ? value === "true" : value,
  boolean()
);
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
var PROTO = "__proto__";
var PROTO_STAND_IN = `${PROTO}\0`;
function renamingKey(entries, from, to) {
  if (typeof entries !== "object" || entries === null || !Object.hasOwn(entries, from)) return entries;
  return Object.fromEntries(Object.entries(entries).map(([key, value]) => [key === from ? to : key, value]));
}
function named(value) {
  return preprocess(
    (entries) => renamingKey(entries, PROTO, PROTO_STAND_IN),
    record(text, value)
  ).nonoptional().transform((entries) => renamingKey(entries, PROTO_STAND_IN, PROTO));
}
var duration = parsed(SPAN_FORM, parseSpan);
var rate = parsed(
  "a rate from 1/h to 1000000/s, such as 200/s or 30/min",
  (input) => {
    const { value = 0, unit = "" } = parseQuantity(input) ?? {};
    return /^(req|requests)?\/s$/.test(unit) && value >= 1 / 3601 && value <= 1e6 ? value : void 0;
  }
);
var percentage = parsed("a percentage, such as 5%", parsePercentage);
var script = oneOrMore(text).transform(joinSteps);

// src/config/variables.ts
var RUNTIME_VARIABLES = ["PORT", "PACENOTE_URL", "PACENOTE_ROOT", "PACENOTE_SIDE", "PWD"];
function requireVariables(text2, path, environment2) {
  for (const name of variablesIn(text2 ?? "")) {
    if (environment2[name] === void 0 && !RUNTIME_VARIABLES.includes(name)) {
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
  const example = expand(expandAddress(address2, launch), launch);
  if (!example.startsWith("/") && !(/^https?:/.test(example) && URL.canParse(example))) {
    throw new ConfigProblem(path, "this is not a valid address. Write it like http://127.0.0.1:8080/path.");
  }
}

// src/config/transport.ts
var TRANSPORT_KEYS = {
  http2: trueOrFalse.optional().describe("Speak only HTTP/2: over TLS for https, and in cleartext for http."),
  "ca-file": text.optional().describe("A PEM file with the only authorities to trust, from `cwd` in each side's checkout."),
  insecure: trueOrFalse.optional().describe("Accept any certificate, such as a self-signed one.")
};
function resolveTransport({ http2, "ca-file": caFile, insecure }, path, environment2) {
  if (insecure && caFile !== void 0) {
    const complaint = '"insecure" accepts any certificate, so "ca-file" would not be used. Keep one.';
    throw new ConfigProblem([...path, "insecure"], complaint, true);
  }
  requireVariables(caFile, [...path, "ca-file"], environment2);
  return { http2, caFile, insecure };
}

// src/config/schema.ts
var MOST_BENCHMARKS = 5e3;
var environment = record(
  string().regex(/^[A-Za-z_]\w*$/, 'expected a variable name of letters, digits and "_".'),
  string()
);
var ADDRESS_START = /^(\/|https?:\/\/|\$)/;
var address = parsed(
  "a path such as /health, or an http:// or https:// URL",
  (input) => ADDRESS_START.test(input) ? input : void 0
);
var pattern = parsed("a valid regular expression", (input) => {
  try {
    return new RegExp(input, "m");
  } catch {
    return void 0;
  }
});
var URL_START = /^(https?:\/\/|\$)/;
var httpUrl = parsed("an http:// or https:// URL", (input) => URL_START.test(input) ? input : void 0);
var gpuSource = parsed("nvidia-smi, off, or the URL of a DCGM exporter", (input) => {
  if (input === "nvidia-smi" || input === OFF) return input;
  return URL_START.test(input) ? [input] : void 0;
});
var serverKeys = {
  run: script.optional().describe("The command that starts it, to listen on $PORT. It may move to the background."),
  url: httpUrl.optional().describe("Instead of run: the address of a server that something else starts."),
  port: wholeNumber(1, 65535).optional().describe("A fixed port, on which nothing else may answer. By default, a free one."),
  ready: union([address, mapping({ log: pattern })]).optional().describe(
    "A path or URL that answers 2xx or 3xx once it is ready, or {log: REGEX}. By default, its port must accept."
  ),
  timeout: duration.optional().describe("How long to wait until it is ready. By default 2m, or 30m with llm."),
  stop: script.optional().describe("A command that stops it where signals cannot, such as `docker rm -f bench`."),
  exclusive: trueOrFalse.optional().describe("Never run the base's and the head's at once. By default, true with a fixed port or llm."),
  metrics: oneOrMore(address).optional().describe("Paths or URLs with Prometheus metrics, which are sampled and added up."),
  better: record(text, oneOf(["lower", "higher"])).optional().describe("The direction of each Prometheus series that a gate names."),
  dialect: oneOf(DIALECT_NAMES).optional().describe("Which LLM server this is. By default it is detected."),
  ...TRANSPORT_KEYS
};
var server = mapping({
  ...serverKeys,
  costly: trueOrFalse.optional().describe("Whether to take many turns from few launches. By default, if one takes over 10 s."),
  gpu: union([gpuSource, array(httpUrl).min(1, "expected at least one item in this list.")]).optional().describe(
    "Where its NVIDIA cards are read: nvidia-smi, DCGM exporters' URLs, or off. By default, nvidia-smi if it uses a card."
  )
});
var service = mapping({
  ...serverKeys,
  url: parsed(
    "a URL, such as postgres://localhost:5432",
    (input) => /^([a-z][\w+.-]*:\/\/|\$)/i.test(input) ? input : void 0
  ).optional().describe("Instead of run: the address of a service that something else starts."),
  protocol: oneOf(PROTOCOLS).optional().describe("What it speaks, so that calls to it are counted."),
  idle: script.optional().describe("A command that succeeds once the service has no work left."),
  seed: script.optional().describe("Fills the service with data once it is ready, before the next one starts."),
  "keep-data": trueOrFalse.optional().describe("Keep $PACENOTE_DATA from one round to the next, and seed once for each side.")
});
var services = record(
  string().regex(SERVICE_NAME, 'expected a short name of small letters, digits, "-" and "_".'),
  service
);
var profilerName = string().meta({ enum: [...PROFILER_CHOICES] }).pipe(oneOf(PROFILER_CHOICES));
var ownProfiler = mapping({
  file: text.describe("The pprof, .cpuprofile or folded stacks that the command writes."),
  command: script.optional().describe("Runs in place of the benchmark's command, or beside the load on a server.")
});
var settings = {
  warmup: union([wholeNumber(0, MOST_ITERATIONS), duration.transform((seconds) => ({ seconds }))]).optional().describe(
    "Iterations, or a duration, that are not counted. By default, 3 runs of a command within 5s, or requests until latency is steady."
  ),
  iterations: wholeNumber(1, MOST_ITERATIONS).optional().describe(
    "How many commands or requests to measure, over all connections. For a command, by default 30 within the budget."
  ),
  duration: duration.optional().describe("How long to measure. With iterations, a cap. For http, by default 3s."),
  threshold: percentage.optional().describe("The smallest change that matters. By default, 5%."),
  budget: duration.optional().describe("The time one benchmark may take when no count is set. By default 1m, or more for a large suite."),
  timeout: duration.optional().describe("The longest that one command or request may take. By default, 5m."),
  prepare: script.optional().describe("Runs before each command, or each round of requests. Not timed."),
  env: environment.optional().describe("Variables for every command. Only their names are recorded."),
  paths: oneOrMore(text).optional().describe("Files, folders or globs. A pull request that changes none of them is not measured."),
  cwd: text.optional().describe("Where commands run. By default, the config's folder."),
  profiler: union([profilerName, ownProfiler]).optional().describe("What takes the profiles: auto (the default), node, perf, py-spy, jfr, none, or {file: PATH}.")
};
var gates = record(
  string(),
  parsed("a percentage, such as 5%", (input) => input === OFF ? OFF : parsePercentage(input)).nullable()
);
var commonKeys = {
  gate: gates.optional().describe("What to compare, each with its threshold, null or off, as in {latency.p90: 10%}."),
  limits: oneOrMore(text).optional().describe("Fixed bounds, such as `latency.p95 < 200ms`."),
  formerly: union([oneOrMore(text), record(text, oneOrMore(text))]).optional().describe(
    "Its former name, or several from the newest, so that it keeps its history; for another tool's results, `{NEW: OLD}`."
  ),
  ...settings,
  threshold: union([percentage, record(text, percentage)]).optional().describe(
    "The smallest change that matters, by default 5%. For another tool's results, a benchmark may give one for each glob of their names."
  )
};
var build = mapping({
  run: script.describe("Installs and builds, into the checkout. It leaves no process running."),
  outputs: oneOrMore(string().regex(/^[^/~$!]/, "expected a path or glob in the checkout, such as dist.")).optional().describe(
    'The files, folders or globs that the build cache keeps, relative to cwd. By default, all that "run" makes.'
  )
});
var launchKeys = {
  build: union([script.transform((run) => ({ run })), build]).optional().describe('Runs before "setup", unless the build cache has its outputs. A script, or {run, outputs}.'),
  setup: script.optional().describe("Runs once for each checkout, untimed. Its background processes run until the end."),
  teardown: script.optional().describe("Runs at the end, also after a failure or an interrupt, for at most a minute."),
  services: services.optional().describe("What the server needs, such as a database, by name. They start in this order for each side."),
  server: server.optional().describe("The server that the benchmarks use.")
};
var variant = mapping({
  ref: text.optional().describe("A branch, tag or commit to measure, instead of the working tree."),
  env: environment.optional().describe("Variables that are added to `env`, or replace its own."),
  ...launchKeys
});
var topKeys = {
  suite: text.optional().describe('The name under which runs are stored and compared. By default, "default".'),
  ...launchKeys,
  shared: oneOrMore(text).optional().describe("The databases that both sides share on purpose, each by its variable, name or address."),
  rounds: wholeNumber(1, 1e3).optional().describe("How many times the server is launched and measured. By default 1, or as many as a comparison needs."),
  ...settings,
  variants: named(variant.nullable()).optional().describe("What `pacenote versus` ranks, by name. The first is the reference.")
};
var launchSchema = object({
  ...launchKeys,
  env: settings.env,
  cwd: settings.cwd,
  benchmarks: named(object({ env: settings.env }))
});
function configSchemaFor(kinds) {
  const kindKeys = Object.assign({}, ...kinds.map(({ keys }) => keys));
  const benchmarks = named(mapping({ ...kindKeys, ...commonKeys }));
  return mapping({ ...topKeys, benchmarks: benchmarks.describe("What to measure, by name.") });
}

// src/config/kind.ts
var MEDIAN_LATENCY = { metric: "latency", statistic: "p50" };
function kindOfEntry(entry, path, kinds) {
  const present = kinds.filter(({ key }) => entry[key] !== void 0);
  const kind = present.find(({ claims }) => claims?.(entry) ?? true);
  if (!kind) {
    const keys = [...new Set(kinds.map(({ key }) => key))].join(", ");
    throw new ConfigProblem(path, `this benchmark does not say what to measure. Give it one of: ${keys}.`, true);
  }
  const second = present.find(({ key }) => key !== kind.key);
  if (second) {
    const complaint = `a benchmark has "${kind.key}" or "${second.key}", not both. Split it in two.`;
    throw new ConfigProblem([...path, second.key], complaint, true);
  }
  for (const other of kinds) {
    const stray = Object.keys(other.keys).find((key) => entry[key] !== void 0 && !(key in kind.keys));
    if (stray) {
      const complaint = `"${stray}" is for "${other.key}" benchmarks, and this one has "${kind.key}". Remove it.`;
      throw new ConfigProblem([...path, stray], complaint, true);
    }
  }
  return kind;
}

// src/config/room.ts
function requireRoom(count, path) {
  if (count <= MOST_BENCHMARKS) return;
  const complaint = `this makes at least ${count} benchmarks, and the limit is ${MOST_BENCHMARKS}. Each value of a list and each step counts as one. Shorten them, or split the config into suites.`;
  throw new ConfigProblem(path, complaint, true);
}

// src/workloads/suite/vitest/calls.ts
var DROPPED = {
  alone: /^--(run|no-watch|watch=false|(no-)?(color|cache)|silent)$/,
  withValue: /^--(outputJson|outputFile(\.\w+)?|reporter|compare)$/
};
var KEPT = {
  alone: /^--(globals|dom|allowOnly|(no-)?isolate|no-file-parallelism)$/,
  withValue: /^(-[tcr]|--(testNamePattern|config|root|dir|project|mode|environment|exclude|pool))$/
};
var FETCHED = "(?:npx --yes --package \\S+ )?";
var DIRECT_CALL = new RegExp(
  `^(?:npx (?:--no |--no-install |--yes |-y )?|bunx |npm exec -- |${FETCHED}(?:pnpm|yarn|bun) (?:exec |run )?)?(?:\\S*/)?vitest bench$`
);
var SCRIPT_CALL = new RegExp(`^(?:npm run (?:-s |--silent )?\\S+ --|${FETCHED}(?:pnpm|yarn|bun) run [^-\\s]\\S*)$`);
function argumentsAmong(words) {
  const [kept, left] = [[], [...words]];
  for (let word = left.shift(); word !== void 0; word = left.shift()) {
    const [flag = ""] = word.split("=", 1);
    const takesValue = DROPPED.withValue.test(flag) || KEPT.withValue.test(flag);
    const value = takesValue && flag === word ? left.splice(0, 1) : [];
    if (!word.startsWith("-") || KEPT.alone.test(word) || KEPT.withValue.test(flag)) kept.push(word, ...value);
    else if (!takesValue && !DROPPED.alone.test(word)) return void 0;
  }
  return kept;
}
function isForVitest(words) {
  return words.includes("--run") && /(^| )--(outputJson[ =]|reporter[ =]json( |$))/.test(words.join(" "));
}
function vitestCallIn(words) {
  for (let length = 1; length <= words.length; length++) {
    const [program, rest] = [words.slice(0, length).map(shellQuote).join(" "), words.slice(length)];
    if (!DIRECT_CALL.test(program) && !(SCRIPT_CALL.test(program) && isForVitest(rest) && !program.endsWith(" vitest")))
      continue;
    const args = argumentsAmong(rest);
    return args && { program, args };
  }
  return void 0;
}

// src/config/capacity.ts
var capacitySchema = mapping({
  while: oneOrMore(text).describe("What must hold at a rate, such as `latency.p99 < 50ms`."),
  "min-rate": rate.optional().describe("The lowest rate to try, usually 1/s by default."),
  "max-rate": rate.optional().describe("The highest rate to try. Set it for a server that others depend on.")
});
var JUDGED = { [CAPACITY]: CAPACITY_METRICS[CAPACITY] };
var SET_BY_THE_RATE = /throughput|goodput|^total_|^(dropped|events|bytes)$/;
function readCondition(written, path, metrics) {
  const { statistic = "p50", ...limit } = readLimit(written, path, metrics);
  if (SET_BY_THE_RATE.test(limit.metric)) {
    const complaint = `${limit.metric} follows from the rate that is tried. Bound a time, such as: latency.p99 < 50ms`;
    throw new ConfigProblem(path, complaint);
  }
  return { ...limit, statistic, unit: metrics[limit.metric]?.unit ?? limit.unit };
}
function withoutJudging(entry) {
  return { ...entry, gate: void 0, limits: void 0 };
}
function asSearch(benchmark, entry, metrics) {
  const path = ["benchmarks", benchmark.key];
  const {
    while: written,
    "min-rate": minRate,
    "max-rate": maxRate
  } = entry.capacity;
  if (minRate && maxRate && minRate > maxRate)
    throw new ConfigProblem([...path, "capacity", "min-rate"], '"min-rate" is above "max-rate". Swap them.');
  const conditions = written.map((each, at) => readCondition(each, [...path, "capacity", "while", at], metrics));
  const { warmup, amount, amountIsSet, policy } = benchmark;
  return {
    ...benchmark,
    capacity: { conditions, minRate, maxRate, warmup, amount: amountIsSet ? amount : {} },
    warmup: { iterations: 0 },
    amount: {},
    amountIsSet: false,
    policy: {
      threshold: policy.threshold,
      ...readGates(entry.gate, [{ metric: CAPACITY }], [...path, "gate"], JUDGED),
      limits: entry.limits?.map((limit, at) => readLimit(limit, [...path, "limits", at], JUDGED))
    }
  };
}

export {
  launchScripts,
  resultNames,
  policyFor,
  preparesFiles,
  withoutPreparation,
  ConfigProblem,
  MEDIAN_LATENCY,
  kindOfEntry,
  mapping,
  parsed,
  describeValue,
  quotable,
  wholeNumber,
  trueOrFalse,
  oneOf,
  oneOrMore,
  text,
  duration,
  rate,
  percentage,
  script,
  requireVariables,
  requireAllVariables,
  requireAddress,
  TRANSPORT_KEYS,
  resolveTransport,
  OFF,
  readGate,
  readGates,
  readLimit,
  MOST_BENCHMARKS,
  ADDRESS_START,
  commonKeys,
  launchSchema,
  configSchemaFor,
  capacitySchema,
  withoutJudging,
  asSearch,
  requireRoom,
  EVENTS_FILE,
  countedLauncher,
  DUMP_PREFIX,
  PRIORITY_MARKS,
  dumpFiles,
  dumpsOfCommand,
  timedStretches,
  instructionsIn,
  argumentsAmong,
  vitestCallIn
};
