import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ConfigProblem,
  MOST_BENCHMARKS,
  asSearch,
  kindOfEntry,
  parseSeries,
  readGates,
  readLimit,
  requireAddress,
  requireAllVariables,
  resolveTransport,
  resultNames,
  variablesIn,
  withoutJudging
} from "./chunk-ADTKWH5B.js";
import {
  SERVER_METRICS,
  SERVER_START_METRICS
} from "./chunk-DVFIB4UK.js";
import {
  require_mod
} from "./chunk-DDLMW4DK.js";
import {
  maskSecretShapes
} from "./chunk-B7BM4QXB.js";
import {
  shellQuote
} from "./chunk-LH7QSFKT.js";
import {
  someNames
} from "./chunk-JAD7SBMX.js";
import {
  STATISTICS
} from "./chunk-YLUWDXLB.js";
import {
  caution
} from "./chunk-V3H4J2JO.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/config/ignored-keys.ts
function ignoredKey(key, reason) {
  return caution("ignored-key", `"${key}" has no effect ${reason}.`);
}
function sharedCountNotes(file, benchmarks) {
  const replacedBy = {
    warmup: ["warmup"],
    iterations: ["iterations", "duration"],
    duration: ["iterations", "duration"]
  };
  return ["warmup", "iterations", "duration"].flatMap((count) => {
    const unreached = benchmarks.filter(
      ({ key, ignoresSharedCounts }) => ignoresSharedCounts && replacedBy[count].every((own) => file.benchmarks[key]?.[own] === void 0)
    );
    if (file[count] === void 0 || count === "warmup" && file.warmup === 0 && unreached.every(({ warmup }) => !warmup.iterations) || unreached.length === 0)
      return [];
    const names = someNames(unreached.map(({ key }) => key));
    return ignoredKey(
      count,
      `at the top of the config on ${names}, where one iteration is a whole suite or cohort. Set it there`
    );
  });
}
function serverNotes({ server, rounds }, benchmarks, kinds) {
  if (!server) return rounds === void 0 ? [] : [ignoredKey("rounds", 'without a "server". Use "iterations"')];
  const used = kinds.filter(({ name }) => benchmarks.some(({ kind }) => kind === name));
  const unread = ["metrics", "dialect"].filter(
    (key) => server[key] !== void 0 && !used.some(({ serverKeys }) => serverKeys?.includes(key))
  );
  return [
    ...unread.map((key) => ignoredKey(`server.${key}`, "on these kinds of benchmark")),
    ...server.better && server.metrics === void 0 ? [ignoredKey("server.better", 'without "server.metrics"')] : [],
    ...benchmarks.some(({ usesServer }) => usesServer) ? [] : [ignoredKey("server", "while no benchmark uses it")]
  ];
}
function obstaclesIn(entry, file, benchmark) {
  const { gates } = benchmark.policy;
  const counts = [entry, ...benchmark.ignoresSharedCounts ? [] : [file]];
  return {
    budget: counts.some(({ iterations, duration }) => iterations !== void 0 || duration !== void 0) && !benchmark.usesServer && 'beside "iterations" or "duration", which are kept',
    threshold: gates?.every(({ threshold }) => threshold !== void 0) === true && "when every gate has a threshold of its own"
  };
}
function settingNotes(file, benchmarks) {
  const byEntry = [...new Map(benchmarks.map((benchmark) => [benchmark.key, benchmark])).values()].map((benchmark) => {
    const entry = file.benchmarks[benchmark.key] ?? {};
    return { name: benchmark.key, entry, obstacles: obstaclesIn(entry, file, benchmark) };
  });
  const idleUsers = file.server ? [] : byEntry.filter(({ entry }) => entry["uses-server"] === true);
  return [
    ...["budget", "threshold"].flatMap((key) => {
      const blocked = byEntry.filter(({ obstacles }) => obstacles[key]);
      const isIdleAtTop = file[key] !== void 0 && blocked.length === byEntry.length;
      const idle = blocked.filter(({ entry }) => isIdleAtTop || entry[key] !== void 0);
      const names = someNames(idle.map(({ name }) => name));
      return idle[0] ? ignoredKey(key, `on ${names}: it counts for nothing ${idle[0].obstacles[key]}`) : [];
    }),
    ...idleUsers.length > 0 ? [ignoredKey("uses-server", 'without a "server"')] : []
  ];
}
function processNotes(file) {
  return Object.entries(file.benchmarks).flatMap(([key, { env = {}, cwd, ...entry }]) => {
    if ((entry.command ?? entry.prepare ?? file.prepare) !== void 0) return [];
    const used = variablesIn(JSON.stringify(entry));
    const unused = Object.keys(env).filter((name) => !used.includes(name));
    const idle = [...unused.map((name) => `env.${name}`), ...cwd === void 0 ? [] : ["cwd"]];
    const reason = `on \`${key}\`, which runs no command. For the server, set it at the top of the config`;
    return idle.map((name) => ignoredKey(name, reason));
  });
}
function ignoredKeyNotes(file, benchmarks, kinds) {
  return [
    ...sharedCountNotes(file, benchmarks),
    ...serverNotes(file, benchmarks, kinds),
    ...settingNotes(file, benchmarks),
    ...processNotes(file)
  ];
}

// src/config/server-series.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var STATISTIC_SUFFIX = new RegExp(`\\.(${[...STATISTICS, "median"].join("|")})$`);
var MOST_TYPOS = 2;
function isSeries(text, own) {
  const name = parseSeries(text)?.name ?? "";
  return /[:_]/.test(name) && Object.keys(own).every((metric) => (0, import_fastest_levenshtein.distance)(text, metric) > MOST_TYPOS);
}
function namedSeries({ gate = {}, limits = [] }, path, { better = {} }, own) {
  const metricIn = (selector) => selector.trim().replace(STATISTIC_SUFFIX, "");
  const named = [...Object.keys(gate), ...limits.map((limit) => limit.split(/[<>]/)[0] ?? "")].map(metricIn);
  const series = {};
  for (const text of named.filter((each) => isSeries(each, own)))
    series[text] = { unit: "", better: better[parseSeries(text)?.name ?? ""] ?? "unknown" };
  const undirected = Object.keys(gate).find((key) => series[metricIn(key)]?.better === "unknown");
  if (undirected === void 0) return series;
  const name = parseSeries(metricIn(undirected))?.name;
  throw new ConfigProblem(
    [...path, "gate", undirected],
    `"${name}" is taken for a series of "server.metrics", and a gate needs its direction. Under "server", add better: { "${name}": lower }, or higher.`,
    true
  );
}

// src/config/resolve-benchmark.ts
var DEFAULT_BUDGET_SECONDS = 60;
var DEFAULT_TIMEOUT_SECONDS = 300;
var LAUNCH_METRICS = { ...SERVER_METRICS, ...SERVER_START_METRICS };
function chosenAmount(entry, { file, overrides }) {
  if (overrides.iterations !== void 0) return { iterations: overrides.iterations };
  const source = [entry, file].find(({ iterations, duration }) => iterations !== void 0 || duration !== void 0);
  return source && { iterations: source.iterations, seconds: source.duration };
}
function resolvePolicy(entry, path, defaults, serverSeries, { file, overrides }) {
  const launched = file.server?.run !== void 0 && LAUNCH_METRICS;
  const known = defaults.metrics && { ...defaults.metrics, ...launched, ...serverSeries };
  return {
    threshold: overrides.threshold ?? (typeof entry.threshold === "number" ? entry.threshold : file.threshold),
    gates: entry.gate ? readGates(entry.gate, [...path, "gate"], known) : defaults.gates,
    limits: entry.limits?.map((limit, index) => readLimit(limit, [...path, "limits", index], known))
  };
}
function resultThresholds({ threshold }, path, defaults) {
  if (typeof threshold !== "object") return void 0;
  if (!defaults.metrics) return threshold;
  const complaint = `a mapping here picks another tool's results. Give one percentage, or one for each metric under "gate".`;
  throw new ConfigProblem([...path, "threshold"], complaint);
}
function resolveCommon(kind, key, entry, defaults, given) {
  const counts = defaults.ignoresSharedCounts ? { warmup: void 0, iterations: void 0, duration: void 0 } : {};
  const surroundings = { ...given, file: { ...given.file, ...counts } };
  const { file, overrides } = surroundings;
  const warmup = overrides.warmup ?? entry.warmup ?? file.warmup;
  const amount = chosenAmount(entry, surroundings);
  const budget = overrides.budget ?? entry.budget ?? file.budget ?? DEFAULT_BUDGET_SECONDS;
  const serverSeries = file.server?.metrics !== void 0 && kind.serverKeys?.includes("metrics") ? namedSeries(entry, ["benchmarks", key], file.server, { ...defaults.metrics, ...LAUNCH_METRICS }) : void 0;
  return {
    kind: kind.name,
    name: key,
    key,
    warmup: typeof warmup === "number" ? { iterations: warmup } : warmup ?? defaults.warmup,
    warmupIsSet: warmup !== void 0,
    amount: amount ?? { ...defaults.amount, seconds: Math.min(defaults.amount.seconds ?? budget, budget) },
    amountIsSet: amount !== void 0,
    budget,
    timeout: entry.timeout ?? file.timeout ?? DEFAULT_TIMEOUT_SECONDS,
    prepare: entry.prepare ?? file.prepare,
    env: entry.env ?? {},
    cwd: entry.cwd ?? file.cwd ?? ".",
    paths: entry.paths ?? file.paths,
    usesServer: file.server !== void 0,
    policy: resolvePolicy(entry, ["benchmarks", key], defaults, serverSeries, surroundings),
    serverSeries,
    profiler: entry.profiler ?? file.profiler,
    thresholds: resultThresholds(entry, ["benchmarks", key], defaults),
    ignoresSharedCounts: defaults.ignoresSharedCounts
  };
}
function resolveBenchmark(key, entry, given) {
  const path = ["benchmarks", key];
  const kind = kindOfEntry(entry, path, given.kinds);
  requireAllVariables(entry.env, [...path, "env"], given.environment);
  return kind.resolve(entry, {
    key,
    path,
    file: given.file,
    folder: given.folder,
    environment: { ...given.environment, ...entry.env },
    common: (defaults) => entry.capacity === void 0 ? resolveCommon(kind, key, entry, defaults, given) : asSearch(resolveCommon(kind, key, withoutJudging(entry), defaults, given), entry, defaults.metrics ?? {})
  });
}

// src/config/resolve-server.ts
var DEFAULT_READY_SECONDS = 120;
function portInUrl(ready) {
  const port = typeof ready === "string" && /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\]):(\d+)/.exec(ready)?.[1];
  return port ? Number(port) : void 0;
}
function resolveServer(entry, environment, isExclusive) {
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
  requireAddress(entry.url, ["server", "url"], environment);
  requireAddress(entry.metrics, ["server", "metrics"], environment);
  if (typeof ready === "string") requireAddress(ready, ["server", "ready"], environment);
  const usesChosenPort = entry.run === void 0 || /\$\{?PORT\b/.test(entry.run);
  const port = entry.port ?? (usesChosenPort ? void 0 : portInUrl(entry.ready));
  return {
    run: entry.run,
    url: entry.url,
    port,
    ready,
    timeout: entry.timeout ?? DEFAULT_READY_SECONDS,
    stop: entry.stop,
    exclusive: entry.exclusive ?? (isExclusive || port !== void 0),
    metrics: entry.metrics,
    dialect: entry.dialect,
    transport: resolveTransport(entry, ["server"], environment)
  };
}

// src/config/resolve.ts
var DEFAULT_SUITE = "default";
function resolveLaunch(file, inherited, isExclusive) {
  const { setup, teardown, env = {}, cwd = "." } = file;
  requireAllVariables(env, ["env"], inherited);
  const server = file.server && resolveServer(file.server, { ...inherited, ...env }, isExclusive);
  return { setup, teardown, env, cwd, server };
}
function resolveConfig(file, folder, reading) {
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
  const isExclusive = reading.kinds.some(
    ({ key, needsExclusiveServer }) => needsExclusiveServer && entries.some(([, entry]) => entry[key] !== void 0)
  );
  const launch = resolveLaunch(file, reading.environment, isExclusive);
  const environment = { ...reading.environment, ...file.env };
  const benchmarks = entries.flatMap(
    ([key, entry]) => resolveBenchmark(key, entry, { ...reading, file, folder, environment }).map((benchmark) => ({
      ...benchmark,
      name: benchmark.name.normalize()
    }))
  );
  const names = /* @__PURE__ */ new Set();
  for (const { name, key } of benchmarks.flatMap(
    (each) => resultNames(each).map((name2) => ({ name: name2, key: each.key }))
  )) {
    if (names.has(name))
      throw new ConfigProblem(["benchmarks", key], `two benchmarks are named "${name}". Remove or rename one.`, true);
    names.add(name);
  }
  const suite = (reading.overrides.suite ?? file.suite ?? DEFAULT_SUITE).normalize();
  return {
    folder,
    suite,
    launch,
    rounds: file.rounds,
    benchmarks,
    notes: ignoredKeyNotes(file, benchmarks, reading.kinds)
  };
}
function scriptOf(words) {
  return words.length === 1 ? words.join("") : words.map(shellQuote).join(" ");
}
function configForCommand(entry, folder, reading, name = maskSecretShapes(entry.command)) {
  return resolveConfig({ benchmarks: { [name]: entry } }, folder, reading);
}

export {
  ignoredKey,
  DEFAULT_SUITE,
  resolveLaunch,
  resolveConfig,
  scriptOf,
  configForCommand
};
