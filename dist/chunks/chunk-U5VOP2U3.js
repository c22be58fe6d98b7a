import {
  configForCommand,
  exampleAddresses,
  findConfig,
  ignoredKey,
  loadConfig,
  readConfigSource,
  scriptOf
} from "./chunk-K7NFGVOK.js";
import {
  SMALLEST_DRIFT,
  isForeign,
  logListEntry,
  steadinessNotes
} from "./chunk-KFNHUXKH.js";
import {
  requireFormat
} from "./chunk-SYBVQF3D.js";
import {
  ASSUMED_FREEDOM,
  ASSUMED_NOISE,
  FEWEST_AGREEING,
  Observations,
  RUNS_FOR_OWN_NOISE,
  comparisonsOf,
  guardsBeside,
  isExact,
  judgeCapacityPairs,
  judgeExactly,
  levelStretches,
  noiseMargins,
  recentValues,
  restatements,
  scaleFor,
  stretchedTo,
  withAnswerHashes
} from "./chunk-Q3WGXRAU.js";
import {
  SQLITE_MAGIC,
  SparedFiles,
  standingOf
} from "./chunk-XC6M3CAJ.js";
import {
  inside,
  locate
} from "./chunk-7XME4STG.js";
import {
  allowingForModes,
  pairedInterval,
  pairsNeeded,
  smallestProvable,
  standardErrorOf
} from "./chunk-B5LHDBZ3.js";
import {
  POSSIBLE_FACTOR,
  alphaFor,
  withPossible
} from "./chunk-SDQLIT4J.js";
import {
  normalCritical,
  studentCritical
} from "./chunk-QRXIT3GK.js";
import {
  ELF,
  addTo,
  existingFiles,
  isCode,
  isDownload,
  isInstalledPackage,
  listsBehind,
  loadedIn,
  ownFilesOf,
  startsWith,
  tracing
} from "./chunk-6IJXTQXZ.js";
import {
  isForPullRequest
} from "./chunk-X5UF2KKA.js";
import {
  GitError,
  NO_HOOKS,
  WITHOUT_REPOSITORY_VARIABLES,
  accessTo,
  git,
  loginFor,
  remoteAccess,
  withSettings
} from "./chunk-HPTBQZRP.js";
import {
  COUNTED,
  CaseCounts,
  Crew,
  MOST_COUNTS,
  SLOWDOWN,
  allEnded,
  countCommand,
  recordingOf,
  runCounted,
  wantsCounts,
  withCrew
} from "./chunk-YMCVC77B.js";
import {
  INSTALL_VALGRIND,
  callgrind
} from "./chunk-ECLTUSZS.js";
import {
  gatedSeries,
  readStatistic
} from "./chunk-JFYYYABV.js";
import {
  secretsIn
} from "./chunk-ZZFAAPVP.js";
import {
  LOG_LIST,
  serviceLogName
} from "./chunk-XZX2H4OS.js";
import {
  labelsIn
} from "./chunk-XDQLKUDJ.js";
import {
  withoutEvents
} from "./chunk-WWCISFGK.js";
import {
  SideFailure,
  onSide
} from "./chunk-CGM6K7UO.js";
import {
  cpuSecondsOf
} from "./chunk-2VC6BCWW.js";
import {
  KINDS,
  LATE_MS,
  RemoteSampler,
  ScriptFailure,
  casesOf,
  describeEnding,
  endingOf,
  kindOf,
  lcg,
  learnSecretColumns,
  openTransport,
  pauseBetweenLooks,
  pinnableCores,
  requireSomeResult,
  resolveAddress,
  runCleanUp,
  runScript,
  sourcesOf,
  tryLock,
  whilePinned
} from "./chunk-TMAVJGV3.js";
import {
  EVENTS_FILE,
  countedLauncher,
  launchScripts,
  policyFor,
  preparesFiles,
  resultNames,
  withoutPreparation
} from "./chunk-CYHSTXWS.js";
import {
  max,
  mean,
  median,
  min,
  sampleStandardDeviation,
  sampleVariance,
  sum
} from "./chunk-6PD7TWAJ.js";
import {
  changedFiles,
  ignoredFiles,
  once,
  trackedFiles
} from "./chunk-ZANITP7K.js";
import {
  isInside,
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  globSync
} from "./chunk-P5SIRSUR.js";
import {
  CAPACITY,
  CAPACITY_BOUND,
  CAPACITY_METRICS,
  CAPACITY_RESOLUTION,
  isClientCause
} from "./chunk-MIO257XD.js";
import {
  askGit,
  isShallow,
  listChanges,
  readCommit,
  resolveCommit
} from "./chunk-EYIOZWDB.js";
import {
  isOlder,
  statusOfFile,
  writtenAt
} from "./chunk-F463BRNW.js";
import {
  isMemory
} from "./chunk-DDKWBQN6.js";
import {
  ScratchFolder,
  folderBeside,
  isOnSameFileSystem,
  removeFolder,
  withScratchFolder
} from "./chunk-QOOZ3TE7.js";
import {
  DEFAULT_THRESHOLD,
  keeps,
  stricterPolicy
} from "./chunk-PIOBKB4T.js";
import {
  latestFormerNames
} from "./chunk-O5MAI6I2.js";
import {
  GPU_LOAD_METRICS,
  GPU_METRICS,
  INSTRUCTIONS,
  MEMORY_GROWTH,
  SERVER_METRICS,
  SERVER_START_METRICS,
  SOAK_METRICS,
  SOAK_REQUESTS,
  TOTAL_CPU_TIME,
  cpuMetricOf,
  growthMetricOf,
  isOneCoreGate,
  memoryMetricOf,
  onOneCore,
  serviceMetrics
} from "./chunk-OUPQN6XV.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  Secrets,
  nameMatcher,
  secretVariablesIn
} from "./chunk-4MS6EAZV.js";
import {
  ClientFailure,
  Connection,
  RequestFailure,
  RequestTimeout,
  jsonRequest
} from "./chunk-ZXJV3HM3.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  causeIn,
  doubt,
  invalidates,
  someNames
} from "./chunk-XX6NGBJL.js";
import {
  MOST_SAMPLES_IN_RUN,
  PERCENTILES,
  STATISTICS,
  centralStatistic,
  failedBenchmark,
  findMetric
} from "./chunk-X6YAAE4T.js";
import {
  LARGE_CHANGE
} from "./chunk-3MMEZVPH.js";
import {
  Recording
} from "./chunk-OGXVXYNW.js";
import {
  expand,
  expandAddress,
  expandAll,
  variablesIn
} from "./chunk-KQ22SBUT.js";
import {
  joinSamples
} from "./chunk-YUEYTJ45.js";
import {
  ServerSlot
} from "./chunk-323G4HZ6.js";
import {
  CALLS,
  callsMetric
} from "./chunk-WK62VT5O.js";
import {
  MOST_LOG_BYTES,
  ProcessScope,
  abandonedHoldings,
  carriesMark,
  endProcesses,
  execaSync,
  findPerl,
  findProgram,
  hold,
  isAlive,
  markedProcesses,
  overwrittenIn,
  pathsIn,
  runProgram,
  sendSignal,
  stoppingAtFailure,
  withoutMiddle,
  wordsIn
} from "./chunk-NL5Z7IYY.js";
import {
  TICKS_PER_SECOND,
  hasProcessTable,
  orEmpty,
  readEntry,
  readProcFile
} from "./chunk-TE4LTQLW.js";
import {
  fileClock,
  inScratchFolder,
  openScratchFile,
  readStart,
  temporaryFolderOf
} from "./chunk-NIP62INW.js";
import {
  medianOf,
  quantilesOfSorted,
  summarise,
  summariseInPlace,
  thinned
} from "./chunk-E2NOL2PG.js";
import {
  SERVER,
  SETUP,
  addressIn,
  hostVariable,
  portVariable
} from "./chunk-3ORVKH6F.js";
import {
  secondsSince
} from "./chunk-4EL3SKE6.js";
import {
  DeadlineReached,
  InputError,
  MeasurementError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  caution,
  info,
  warning
} from "./chunk-SBQJQ7A4.js";
import {
  clipped,
  counted,
  formatPercent,
  formatSpan,
  formatValue,
  isTimeOrRate,
  unitFits
} from "./chunk-COGMZJGP.js";

// src/subject/build-cache.ts
var UnusableBuild = class extends Error {
};
async function withUsableBuilds({ buildCache }, work, discard) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof UnusableBuild)) throw error;
    buildCache?.distrust(error.message);
    await discard?.();
    return work();
  }
}

// src/subject/checkout.ts
import { closeSync as closeSync2 } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/subject/builds.ts
var Builds = class {
  restored = [];
  /** Of the harnesses' builds that the cache watched. A process has only one tracer, so no other saw them. */
  traces = [];
  #context;
  #site;
  #built = /* @__PURE__ */ new Map();
  #folders = [];
  constructor(context, site) {
    this.#context = context;
    this.#site = site;
  }
  /** `build` gets an empty folder. A failure is not kept, since it may have been the tracer's. */
  async once(key, build) {
    if (!this.#built.has(key)) {
      const folder = new ScratchFolder(this.#context.env);
      this.#folders.push(folder);
      this.#built.set(key, await build(folder.path));
    }
    return this.#built.get(key);
  }
  /** Runs the recipe, unless the build cache has its files. */
  async obtain(recipe) {
    const cache = this.#context.buildCache;
    if (!cache) return recipe.run();
    const { restored, trace } = await cache.obtain(this.#site, recipe);
    if (restored) this.restored.push(restored);
    if (trace && recipe.followsSetup) this.traces.push(trace);
  }
  async remove() {
    for (const { release } of this.restored) release();
    await Promise.all(this.#folders.splice(0).map((folder) => folder.remove()));
  }
};

// src/subject/server/leftover-work.ts
import { setImmediate as nextTurn } from "node:timers/promises";

// src/system/process/activity.ts
import { readdirSync } from "node:fs";
var AT_WORK = /\) [RD] [^)]*$/;
function reapedSecondsIn(stat) {
  const [user = 0, system = 0] = stat.slice(stat.lastIndexOf(")") + 2).split(" ").slice(13, 15).map(Number);
  return (user + system) / TICKS_PER_SECOND;
}
function activityOf(pids) {
  const activity = { isAtWork: false, seconds: 0, reapedSeconds: 0 };
  const family = new Set(pids);
  for (const pid of family) {
    for (const thread of orEmpty(() => readdirSync(`/proc/${pid}/task`).join(" ")).match(/\d+/g) ?? []) {
      const read = (file) => readProcFile(`${pid}/task/${thread}/${file}`);
      const stat = read("stat");
      activity.isAtWork ||= AT_WORK.test(stat);
      if (thread === String(pid)) activity.reapedSeconds += reapedSecondsIn(stat);
      activity.seconds += (Number.parseInt(read("schedstat"), 10) || 0) / 1e9;
      for (const child of read("children").match(/\d+/g) ?? []) family.add(Number(child));
    }
  }
  return activity;
}

// src/subject/server/parts.ts
import { readlinkSync as readlinkSync2 } from "node:fs";

// src/subject/server/listeners.ts
import { readdirSync as readdirSync2, readlinkSync } from "node:fs";
var LISTENING = "0A";
var LISTENING_UNIX = /^\S+ \S+ \S+ 00010000 \S+ \S+ +(\d+)/gm;
function listeningUnixSockets() {
  return [...readProcFile("net/unix").matchAll(LISTENING_UNIX)].map(([, inode]) => `socket:[${inode}]`);
}
function listeningSockets(port) {
  const suffix = port === void 0 ? "" : `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  return ["tcp", "tcp6"].flatMap((table) => readProcFile(`net/${table}`).split("\n")).filter((line) => line.includes(suffix)).map((line) => line.trim().split(/\s+/)).filter(([, local, , state]) => state === LISTENING && local?.endsWith(suffix)).map((fields) => `socket:[${fields[9]}]`).concat(port === void 0 ? listeningUnixSockets() : []);
}
function socketsOf(pid) {
  const descriptors = orEmpty(() => readdirSync2(`/proc/${pid}/fd`).join(" ")).split(" ");
  return descriptors.map((descriptor) => orEmpty(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`))).filter((file) => file.startsWith("socket:"));
}
var Listeners = class {
  #port;
  /** Whether each socket listened on the port when the kernel's table was last read, which takes milliseconds. */
  #listens = /* @__PURE__ */ new Map();
  constructor(port) {
    this.#port = port;
  }
  /**
   * Those of `members`, parents first, that listen on the port, and their descendants. That leaves out a wrapper such
   * as npm, and finds nothing for a server in a container, where we would only be measuring Docker's client.
   */
  among(members) {
    const serving = /* @__PURE__ */ new Set();
    let table;
    const holdsListener = (pid) => {
      const sockets = socketsOf(pid);
      const listens = (socket) => this.#listens.get(socket);
      if (!sockets.some(listens) && sockets.some((socket) => listens(socket) === void 0)) {
        table ??= listeningSockets(this.#port);
        for (const socket of sockets) this.#listens.set(socket, table.includes(socket));
      }
      return sockets.some(listens);
    };
    for (const pid of hasProcessTable ? members : []) {
      if (serving.has(readEntry(pid)?.parent ?? 0) || holdsListener(pid)) serving.add(pid);
    }
    return [...serving];
  }
};

// src/subject/server/parts.ts
function wrappersOf(serving) {
  const wrappers = /* @__PURE__ */ new Set();
  for (const pid of serving)
    for (let parent = readEntry(pid)?.parent; parent && !wrappers.has(parent); parent = readEntry(parent)?.parent)
      wrappers.add(parent);
  for (const pid of serving) wrappers.delete(pid);
  return wrappers;
}
function isContainerClient(pid) {
  return /^(docker|podman|nerdctl)(-compose)?$/.test(readProcFile(`${pid}/comm`).trim());
}
function hasNoInput(pid) {
  return orEmpty(() => readlinkSync2(`/proc/${pid}/fd/0`)) === "/dev/null";
}
function besideServer(pids, serving) {
  const hasInput = serving[0] !== void 0 && !hasNoInput(serving[0]);
  return pids.filter((pid) => !serving.includes(pid) || hasInput && hasNoInput(pid));
}
function withoutListeners(pids) {
  const listening = new Listeners().among(pids);
  return pids.filter((pid) => pid > 0 && !listening.includes(pid));
}

// src/subject/server/leftover-work.ts
var MOST_IDLE_USE = 0.1;
var PATIENCE_SECONDS = { atFirst: 10, later: 1 };
var SHORTEST_ABSENCE_SECONDS = 3;
var SHORTEST_PAUSE_MS = 1;
var WorkHabits = class {
  /** The names of the parts that did not become idle, or that worked outside the side's turns. */
  busy = /* @__PURE__ */ new Set();
  #strayCpuSeconds = /* @__PURE__ */ new Map();
  #absentSeconds = 0;
  /** Of a time between two of the side's turns. */
  addAbsence(seconds, cpuSeconds) {
    this.#absentSeconds += seconds;
    for (const [name, used] of cpuSeconds) {
      const sum2 = (this.#strayCpuSeconds.get(name) ?? 0) + used;
      this.#strayCpuSeconds.set(name, sum2);
      if (sum2 > MOST_IDLE_USE * Math.max(this.#absentSeconds, SHORTEST_ABSENCE_SECONDS)) this.busy.add(name);
    }
  }
};
function cpuBetween(first, second) {
  const used = (name, { seconds }) => Math.max(0, seconds - (first.parts.get(name)?.seconds ?? seconds));
  return new Map([...second.parts].map(([name, activity]) => [name, used(name, activity)]));
}
var LeftoverWork = class _LeftoverWork {
  #launch;
  #habits;
  #parts;
  /** What ran beside the server before its first request. */
  #firstCompanions;
  #pausable;
  #hasGivenUp = false;
  #isMeasuring = false;
  /** The end of its latest turn in this measurement. */
  #leftAt;
  constructor(launch, habits) {
    this.#launch = launch;
    this.#habits = habits;
  }
  /** As they were when a measurement last began or ended, since a search of all processes is slow. */
  get parts() {
    this.#parts ??= this.#launch.parts();
    return this.#parts;
  }
  /** Whether anything can work on once the server has answered. */
  get isPossible() {
    return this.#launch.idleChecks.size > 0 || this.parts.some(({ companions }) => companions.length > 0);
  }
  /** The names of the parts that have stayed busy on this side, in this launch or an earlier one. */
  get busyParts() {
    return [...this.#habits.busy];
  }
  /** How many processes `server.run` had started beside the server, and how many of them still run. */
  get background() {
    const first = this.#firstCompanions ?? [];
    return first.length > 0 ? { started: first.length, lasted: first.filter(isAlive).length } : void 0;
  }
  /** Runs `work`, and then waits until all is idle. Gives the seconds of that wait in which nothing used a CPU. */
  async inTurn(work) {
    this.#firstCompanions ??= this.parts.find(({ name }) => name === SERVER)?.companions ?? [];
    if (this.#leftAt) {
      const now = this.#look();
      this.#habits.addAbsence((now.at - this.#leftAt.at) / 1e3, cpuBetween(this.#leftAt, now));
    }
    await work();
    if (!this.isPossible || this.#hasGivenUp) return 0;
    const first = this.#look();
    const last = await this.#awaitIdle(first);
    this.#leftAt = this.#isMeasuring && !this.#hasGivenUp ? last : void 0;
    const used = [...cpuBetween(first, last).values()].reduce((sum2, seconds) => sum2 + seconds, 0);
    return Math.max(0, secondsSince(first.at) - used);
  }
  /** For a load that is not the benchmark's own, so that what it leaves behind is not held against the side. */
  apart() {
    return new _LeftoverWork(this.#launch, new WorkHabits());
  }
  beginMeasuring() {
    this.#forgetParts();
    this.#isMeasuring = true;
  }
  /** A side that is no longer waited for after each turn gets some time now, so that more of its work is counted. */
  async endMeasuring() {
    [this.#isMeasuring, this.#leftAt] = [false, void 0];
    if (this.#hasGivenUp) await this.#awaitIdle(this.#look());
    this.#launch.signal.throwIfAborted();
    this.#forgetParts();
  }
  /** Stops the side's services and workers where they are. Gives the function that lets them go on. */
  pause() {
    this.#pausable ??= this.parts.flatMap(
      ({ name, companions }) => name === SERVER || name === SETUP ? withoutListeners(companions) : companions
    );
    const paused = this.#pausable.filter((pid) => sendSignal(pid, "SIGSTOP"));
    return () => {
      for (const pid of paused) sendSignal(pid, "SIGCONT");
    };
  }
  #forgetParts() {
    [this.#parts, this.#pausable] = [void 0, void 0];
  }
  #look() {
    const watched = this.#launch.hasServices ? "pids" : "companions";
    return { at: performance.now(), parts: new Map(this.parts.map((part) => [part.name, activityOf(part[watched])])) };
  }
  /** Gives the last look. */
  async #awaitIdle(first) {
    const { signal, idleChecks } = this.#launch;
    const patience = PATIENCE_SECONDS[this.#habits.busy.size > 0 ? "later" : "atFirst"];
    let latest = first;
    const atWork = async () => {
      const before = latest;
      await nextTurn();
      signal.throwIfAborted();
      latest = this.#look();
      const most = MOST_IDLE_USE * (latest.at - before.at) / 1e3;
      return [...cpuBetween(before, latest)].flatMap(
        ([name, used]) => used > most || latest.parts.get(name)?.isAtWork ? name : []
      );
    };
    const withWorkLeft = async () => {
      for (const [name, isIdle2] of idleChecks) if (!await isIdle2()) return [name];
      return [];
    };
    for (const findBusy of idleChecks.size > 0 ? [atWork, withWorkLeft, atWork] : [atWork]) {
      for (let busy = await findBusy(); busy.length > 0; busy = await findBusy()) {
        signal.throwIfAborted();
        if (secondsSince(first.at) > patience) {
          this.#hasGivenUp = true;
          for (const name of busy) this.#habits.busy.add(name);
          return latest;
        }
        await pauseBetweenLooks(first.at, SHORTEST_PAUSE_MS);
      }
    }
    return latest;
  }
};

// src/subject/server/server.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/subject/server/program.ts
import { closeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

// src/system/process/silent-input.ts
import { randomUUID } from "node:crypto";
import { openSync, rmSync } from "node:fs";
import { resolve } from "node:path";
async function openSilentInput({ ownEnv: env }) {
  const folder = temporaryFolderOf(env);
  const path = resolve(folder, `pacenote-${randomUUID()}`);
  const mkfifo = findProgram("mkfifo", env, "/usr/bin", "/bin") ?? "mkfifo";
  const { failed, stderr, shortMessage } = await runProgram(mkfifo, ["-m", "600", path], { cwd: "/", env }, {});
  try {
    return inScratchFolder(folder, () => {
      if (failed) throw new Error(stderr || shortMessage);
      return openSync(path, "r+");
    });
  } finally {
    rmSync(path, { force: true });
  }
}

// src/subject/server/log-file.ts
import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
function appendToLog(path, text) {
  const [folder, name] = [dirname(path), basename(path)];
  mkdirSync(folder, { recursive: true });
  if (isForeign(folder, name))
    throw new Error("another program has written that file. Choose another folder with --out");
  appendFileSync(path, text);
  if (statSync(path).size > MOST_LOG_BYTES) writeFileSync(path, withoutMiddle(readFileSync(path)));
  appendFileSync(join(folder, LOG_LIST), logListEntry(name, statSync(path).size));
}

// src/subject/server/port.ts
import { randomInt } from "node:crypto";

// node_modules/get-port/index.js
import net from "node:net";
import os from "node:os";
var Locked = class extends Error {
  constructor(port) {
    super(`${port} is locked`);
  }
};
var lockedPorts = {
  old: /* @__PURE__ */ new Set(),
  young: /* @__PURE__ */ new Set()
};
var releaseOldLockedPortsIntervalMs = 1e3 * 15;
var reservedPorts = /* @__PURE__ */ new Set();
var timeout;
var getLocalHosts = () => {
  const interfaces = os.networkInterfaces();
  const results = /* @__PURE__ */ new Set([void 0, "0.0.0.0"]);
  for (const _interface of Object.values(interfaces)) {
    for (const config of _interface) {
      results.add(config.address);
    }
  }
  return results;
};
var checkAvailablePort = (options) => new Promise((resolve6, reject) => {
  const server = net.createServer();
  server.unref();
  server.on("error", reject);
  server.listen(options, () => {
    const { port } = server.address();
    server.close(() => {
      resolve6(port);
    });
  });
});
var getAvailablePort = async (options, hosts) => {
  if (options.host || options.port === 0) {
    return checkAvailablePort(options);
  }
  for (const host of hosts) {
    try {
      await checkAvailablePort({ port: options.port, host });
    } catch (error) {
      if (!["EADDRNOTAVAIL", "EINVAL"].includes(error.code)) {
        throw error;
      }
    }
  }
  return options.port;
};
var isLockedPort = (port) => lockedPorts.old.has(port) || lockedPorts.young.has(port) || reservedPorts.has(port);
var portCheckSequence = function* (ports) {
  if (ports) {
    yield* ports;
  }
  yield 0;
};
async function getPorts(options) {
  let ports;
  let exclude = /* @__PURE__ */ new Set();
  if (options) {
    if (options.port) {
      ports = typeof options.port === "number" ? [options.port] : options.port;
    }
    if (options.exclude) {
      const excludeIterable = options.exclude;
      if (typeof excludeIterable[Symbol.iterator] !== "function") {
        throw new TypeError("The `exclude` option must be an iterable.");
      }
      for (const element of excludeIterable) {
        if (typeof element !== "number") {
          throw new TypeError("Each item in the `exclude` option must be a number corresponding to the port you want excluded.");
        }
        if (!Number.isSafeInteger(element)) {
          throw new TypeError(`Number ${element} in the exclude option is not a safe integer and can't be used`);
        }
      }
      exclude = new Set(excludeIterable);
    }
  }
  const { reserve, ...netOptions } = options ?? {};
  if (timeout === void 0) {
    timeout = setTimeout(() => {
      timeout = void 0;
      lockedPorts.old = lockedPorts.young;
      lockedPorts.young = /* @__PURE__ */ new Set();
    }, releaseOldLockedPortsIntervalMs);
    if (timeout.unref) {
      timeout.unref();
    }
  }
  const hosts = getLocalHosts();
  for (const port of portCheckSequence(ports)) {
    try {
      if (exclude.has(port)) {
        continue;
      }
      let availablePort = await getAvailablePort({ ...netOptions, port }, hosts);
      while (isLockedPort(availablePort)) {
        if (port !== 0) {
          throw new Locked(port);
        }
        availablePort = await getAvailablePort({ ...netOptions, port }, hosts);
      }
      if (reserve) {
        reservedPorts.add(availablePort);
      } else {
        lockedPorts.young.add(availablePort);
      }
      return availablePort;
    } catch (error) {
      if (!["EADDRINUSE", "EACCES"].includes(error.code) && !(error instanceof Locked)) {
        throw error;
      }
    }
  }
  throw new Error("No available ports found");
}

// src/subject/server/reachability.ts
import { connect } from "node:net";
var CONNECT_TIMEOUT_MS = 1e3;
function accepts(host, port) {
  return new Promise((resolve6) => {
    const socket = connect({ host: host.replace(/^\[|\]$/g, ""), port, timeout: CONNECT_TIMEOUT_MS });
    const finish = (accepted) => () => {
      socket.destroy();
      resolve6(accepted);
    };
    socket.once("connect", finish(true)).once("error", finish(false)).once("timeout", finish(false));
  });
}
async function loopbackHostOf(port) {
  for (const host of ["127.0.0.1", "[::1]"]) if (await accepts(host, port)) return host;
  return void 0;
}
async function objectionFrom(address, timeout2, signal, transport) {
  const connection = new Connection(address.origin, timeout2, transport);
  const close = () => connection.close();
  signal.addEventListener("abort", close);
  let status = 0;
  try {
    await connection.exchange(jsonRequest(address), {
      onStatus(received) {
        status = received;
        throw new RequestFailure("The status is all that matters, and the body may never end.");
      },
      onData() {
      }
    });
  } catch (error) {
    if (!(error instanceof RequestFailure)) throw error;
    if (status === 0) return error instanceof RequestTimeout ? "it did not answer" : error.message;
  } finally {
    signal.removeEventListener("abort", close);
    await close();
  }
  if (status < 400) return void 0;
  return `it answered with status ${status}${status === 404 ? '. Check the path in "ready"' : ""}`;
}

// src/subject/server/port.ts
var CHOSEN_PORTS = [2e4, 3e4];
async function tryReserve(port) {
  const release = await tryLock(`port ${port}`);
  if (release && !await loopbackHostOf(port)) return { port, release };
  release?.();
  return void 0;
}
async function reserveFreePort() {
  for (; ; ) {
    const wanted = randomInt(...CHOSEN_PORTS);
    const reserved = await getPorts({ host: "127.0.0.1", port: wanted }) === wanted && await tryReserve(wanted);
    if (reserved) return reserved;
  }
}
async function reserveFixedPort(port, kind) {
  const reserved = await tryReserve(port);
  if (reserved) return reserved;
  throw new MeasurementError(
    `Something else already answers on port ${port}, or another run is starting a server there. It would be measured instead of your ${kind}. Stop it, or remove "port" and listen on $PORT.`
  );
}

// src/subject/server/readiness.ts
import { stripVTControlCharacters } from "node:util";
var QUIET_SECONDS = 5;
var LONGEST_PROBE_SECONDS = 30;
function describeReadiness(ready) {
  if (ready === void 0) return "its port accepted connections";
  return typeof ready === "string" ? `${ready} was ready` : `its log matched /${ready.source}/`;
}
async function findListener(expected) {
  if ("port" in expected) {
    const host2 = await loopbackHostOf(expected.port);
    if (host2) return { url: `http://${host2}:${expected.port}` };
    if (expected.hasSettled?.()) return { url: `http://127.0.0.1:${expected.port}` };
    if (expected.hasSettled)
      return { objection: `it is still busy, and nothing listens on port ${expected.port}. Set "ready"` };
    return {
      objection: `nothing listens on port ${expected.port}, its $PORT`,
      advice: ' If it has started, make it listen there, or set "port".'
    };
  }
  const address = addressIn(expected.url);
  const { host } = new URL(expected.url);
  return address && await accepts(address.host, address.port) ? expected : { objection: `nothing accepts connections at ${host}. Start the server, or correct "url"` };
}
async function attempt({ ready, transport }, expected, options, secondsLeft) {
  if (ready instanceof RegExp && "log" in expected) {
    if (!ready.test(stripVTControlCharacters(expected.log.raw())))
      return { objection: `no line of its log matches /${ready.source}/` };
    return { url: `http://${await loopbackHostOf(expected.port) ?? "127.0.0.1"}:${expected.port}` };
  }
  const listener = await findListener(expected);
  if (typeof ready !== "string" || "objection" in listener) return listener;
  const address = resolveAddress(ready, listener.url, { ...options.env, PACENOTE_URL: listener.url });
  const isServer = new URL(address.origin).port === new URL(listener.url).port;
  const way = openTransport({ ...transport, http2: isServer && transport.http2 }, options);
  const objection = await objectionFrom(address, Math.min(secondsLeft, LONGEST_PROBE_SECONDS), options.signal, way);
  if (objection) return { objection: `when asked for ${ready}, ${objection}` };
  const isOwnPort = "port" in expected && new URL(address.origin).port === String(expected.port);
  return isOwnPort ? { url: address.origin } : listener;
}
async function waitUntilReady(server, expected, options, onDelay) {
  const { timeout: timeout2, title, key } = server;
  const startedAt = performance.now();
  for (; ; ) {
    const result = await attempt(server, expected, options, Math.max(timeout2 - secondsSince(startedAt), 0.25));
    options.signal.throwIfAborted();
    if ("url" in result) return result.url;
    if (secondsSince(startedAt) >= timeout2) {
      throw new MeasurementError(
        `${title} was not ready after ${formatSpan(timeout2)}: ${result.objection}.${result.advice ?? ""} If it needs longer, raise "${key}.timeout".`
      );
    }
    if (secondsSince(startedAt) >= QUIET_SECONDS) onDelay(`${title} is not ready yet: ${result.objection}.`);
    await pauseBetweenLooks(startedAt);
  }
}

// src/subject/server/settling.ts
var SETTLED_SECONDS = 0.5;
function settlingOf(pids, look2 = activityOf) {
  const secondsIn = ({ seconds, reapedSeconds }) => seconds + reapedSeconds;
  let [busyAt, before] = [performance.now(), secondsIn(look2(pids))];
  return () => {
    const activity = look2(pids);
    const seconds = secondsIn(activity);
    if (Math.abs(seconds - before) > MOST_IDLE_USE * Math.max(secondsSince(busyAt), SETTLED_SECONDS))
      [busyAt, before] = [performance.now(), seconds];
    return !activity.isAtWork && secondsSince(busyAt) >= SETTLED_SECONDS;
  };
}

// src/subject/server/program.ts
var DAEMON_POLL_MS = 200;
var Program = class {
  url = "";
  startUp = { seconds: 0 };
  config;
  #role;
  #variables = {};
  #scope;
  /** Of its other scripts. */
  #scriptScope;
  #listeners;
  #isWorker = false;
  #stopping = false;
  constructor(config, role) {
    const { service } = role;
    const naming = service ? { title: `The service "${service}"`, key: `services.${service}` } : { title: "The server", key: "server" };
    this.config = { ...config, ...naming };
    this.#role = role;
  }
  /** Whether Pacenote started it. */
  get isLaunched() {
    return this.#scope !== void 0;
  }
  /** Every process that its launch started. */
  members() {
    return this.#scope?.members() ?? [];
  }
  /**
   * Its processes, where Pacenote started them and the system lists them. `serving` are those on its port, with their
   * descendants. `own` adds all else that `run` started, such as replicas, but no wrapper. A container has neither.
   */
  processes() {
    if (!this.#scope) return { own: [], serving: [] };
    this.#listeners ??= new Listeners(Number(new URL(this.url).port));
    const members = this.#scope.members().filter((pid) => pid > 0);
    const serving = this.#listeners.among(members);
    const wrappers = wrappersOf(serving);
    const isSeen = serving.length > 0 || this.#isWorker && !members.some(isContainerClient);
    return { own: isSeen ? members.filter((pid) => !wrappers.has(pid)) : [], serving };
  }
  /** Returns once it is ready. Call `stop` whether or not this succeeds. `port` is one that the side holds for it. */
  async start(onDelay, port, variables = {}) {
    const { run, url, port: fixed } = this.config;
    this.#variables = { ...variables, ...port && { PORT: String(port) } };
    if (run === void 0) {
      const options = this.#role.scriptOptions(this.#variables);
      const expected = { url: expandAddress(url ?? "", options.env).replace(/\/+$/, "") };
      this.url = await waitUntilReady(this.config, expected, options, onDelay);
      return;
    }
    if (port !== void 0 && fixed === void 0) return this.#launch(run, port, onDelay);
    const kind = this.#role.service ? "service" : "server";
    const reserved = await (fixed === void 0 ? reserveFreePort() : reserveFixedPort(fixed, kind));
    await this.#launch(run, reserved.port, onDelay).finally(reserved.release);
  }
  /** Runs one of its other scripts, with its variables. What that leaves running ends with the launch. */
  runScript(script, supervision) {
    this.#scriptScope ??= new ProcessScope(this.#role.scriptOptions(this.#variables));
    return runScript(this.#scriptScope, script, supervision);
  }
  async #launch(run, port, onDelay) {
    this.#variables.PORT = String(port);
    const options = this.#role.runOptions(this.#variables);
    const scope = new ProcessScope(options);
    this.#scope = scope;
    const stdin = await openSilentInput(scope.options);
    const startedAt = performance.now();
    try {
      endingOf(scope.spawn(stoppingAtFailure(options.run ?? run), { stdin })).then(
        (ending) => this.#onExit(scope, ending, startedAt),
        (error) => this.#role.onDeath(error)
      );
    } finally {
      closeSync(stdin);
    }
    const hasSettled = this.#mustListen() ? void 0 : settlingOf(scope.members());
    this.url = await waitUntilReady(this.config, { port, log: scope.log, hasSettled }, scope.options, onDelay);
    this.startUp.seconds = secondsSince(startedAt);
    this.#isWorker = this.#role.service !== void 0 && !await loopbackHostOf(port);
  }
  /** A worker has no use for its port. */
  #mustListen() {
    const { service } = this.#role;
    const { run = "", ready, port, protocol } = this.config;
    if (!service || (ready ?? port ?? protocol) !== void 0) return true;
    return variablesIn(run).some((name) => name === "PORT" || name === portVariable(service));
  }
  /** A failure's cause, with the end of this program's log. */
  withLastLines(cause) {
    if (!this.#scope) return cause;
    const { title } = this.config;
    const lines = this.#scope.log.lastLines();
    if (lines === "") return `${cause}
${title} printed nothing.`;
    const owner = this.#role.service ? "The service's" : "The server's";
    return `${cause}
${owner} last lines:
${lines}
The whole log is in ${this.#role.logFile.name}.`;
  }
  /** Returns once every process of this launch is gone. Gives a note on what went wrong. */
  async stop() {
    await this.#scriptScope?.close();
    const scope = this.#scope;
    if (!scope || this.#stopping) return void 0;
    this.#stopping = true;
    try {
      const { stop, key } = this.config;
      const note = stop && await runCleanUp(scope.options, stop, `"${key}.stop"`);
      await scope.stop();
      return [note, this.#saveLog(scope.log.text())].filter(Boolean).join("\n");
    } finally {
      await scope.close();
    }
  }
  /** Gives a note on failure, since a full disk must not cost the results. */
  #saveLog(text) {
    try {
      appendToLog(this.#role.logFile.path, text);
      return void 0;
    } catch (error) {
      return `The ${this.#role.service ? "service" : "server"}'s log could not be written to ${this.#role.logFile.name}: ${messageOf(error)}.`;
    }
  }
  async #onExit(scope, ending, startedAt) {
    if (ending.code === 0 && this.config.stop && scope.members().length === 0) return;
    let survivors = ending.code === 0 ? scope.members() : [];
    const wasDaemon = survivors.length > 0;
    while (survivors.length > 0 && !this.#stopping) {
      await sleep(DAEMON_POLL_MS, void 0, { ref: false });
      if (!survivors.every(isAlive)) survivors = scope.members();
    }
    if (this.#stopping) return;
    const how = wasDaemon ? "moved to the background, and then ended" : describeEnding(ending);
    const awaited = this.#mustListen() ? describeReadiness(this.config.ready) : "it was ready";
    const running = this.#role.service ? "while it was still needed" : "while it was being measured";
    const when = this.url ? running : `before ${awaited}`;
    this.#role.onDeath(
      new MeasurementError(`${this.config.title} ${how} after ${formatSpan(secondsSince(startedAt))}, ${when}.`)
    );
  }
};

// src/subject/server/server.ts
var DEATH_NOTICE_MS = 100;
var CANNOT_RUN = [126, 127];
async function isIdle(service) {
  const { idle = "", key, timeout: timeout2 } = service.config;
  try {
    await service.runScript(idle, { subject: `"${key}.idle"`, timeout: timeout2 });
    return true;
  } catch (error) {
    if (error instanceof ScriptFailure && !CANNOT_RUN.includes(error.ending.code)) return false;
    throw error;
  }
}
var Server = class {
  /** In the order in which they start. */
  services;
  main;
  /** Of all services together, as far as each launch takes it anew. */
  servicesStartUp = { seconds: 0 };
  /** Of the services that made data which later launches keep. */
  firstStartUp = { seconds: 0 };
  /** Aborts on an interrupt, and when the server or a service dies. */
  signal;
  leftoverWork;
  #site;
  #advertised;
  #death = new AbortController();
  /** The one whose log tells most about a failure: the first that died, or else the last that was started. */
  #suspect;
  constructor(config, site, adjust, advertised = {}) {
    this.#site = site;
    this.#advertised = advertised;
    this.signal = AbortSignal.any([site.optionsFor({}).signal, this.#death.signal]);
    const programFor = (own, service) => {
      const ofOthers = Object.fromEntries(Object.entries(advertised).filter(([name]) => name !== service));
      const program = new Program(own, {
        service,
        runOptions: (variables) => ({ ...adjust(site.optionsFor(variables, ofOthers), service), signal: this.signal }),
        scriptOptions: (variables) => ({ ...site.optionsFor(variables), signal: this.signal }),
        logFile: inside(site.outFolder, service ? serviceLogName(site.serverLog, service) : site.serverLog),
        onDeath: (cause) => {
          if (!this.hasDied) this.#suspect = program;
          this.#death.abort(cause);
        }
      });
      return program;
    };
    this.services = (config.services ?? []).map((service) => programFor(service, service.name));
    this.main = programFor(config);
    const checked = this.services.filter(({ config: config2 }) => config2.idle !== void 0);
    const idleChecks = new Map(checked.map((service) => [service.config.name, () => isIdle(service)]));
    const launch = {
      signal: this.signal,
      parts: () => this.parts(),
      hasServices: this.services.length > 0,
      idleChecks
    };
    this.leftoverWork = new LeftoverWork(launch, site.habits);
  }
  get url() {
    return this.main.url;
  }
  /** Of the server alone. */
  get startUp() {
    return this.main.startUp;
  }
  get hasDied() {
    return this.#death.signal.aborted;
  }
  /** Where commands run that talk to this launch. */
  get commandOptions() {
    const { port } = new URL(this.url);
    return this.#site.optionsFor({ PACENOTE_URL: this.url, ...port && { PORT: port } }, this.#advertised);
  }
  /** The server's processes, where Pacenote started them and the system lists them. */
  processes() {
    return this.main.processes().serving;
  }
  /** Returns once all is ready. Call `stop` whether or not this succeeds. */
  async start(onDelay) {
    for (const service of this.services) {
      const { name, keepsData } = service.config;
      const startUp = keepsData && !this.#site.places.seeded.has(name) ? this.firstStartUp : this.servicesStartUp;
      const startedAt = performance.now();
      await this.#startService(service, onDelay);
      startUp.seconds += secondsSince(startedAt);
    }
    this.#begin(this.main);
    await this.main.start(onDelay);
  }
  /** A failure's message, with a death as its cause if there was one, and the end of the log that belongs to it. */
  async explain(error) {
    if (!this.hasDied && [...this.services, this.main].some(({ isLaunched }) => isLaunched))
      await sleep2(DEATH_NOTICE_MS);
    const cause = this.hasDied ? messageOf(this.#death.signal.reason) : error.message;
    return this.#suspect?.withLastLines(cause) ?? cause;
  }
  /** Returns once every process of this launch is gone, the last started first. Gives a note on what went wrong. */
  async stop() {
    const stopAll = async ([first, ...rest]) => {
      if (!first) return;
      try {
        notes.push(await first.stop());
      } finally {
        await stopAll(rest);
      }
    };
    const notes = [];
    await stopAll([this.main, ...this.services.toReversed()]);
    return notes.filter(Boolean).join("\n");
  }
  /** The server, the services and what `setup` left running, as far as their processes can be seen. */
  parts() {
    const { own, serving } = this.main.processes();
    const inBackground = (name, pids) => ({ name, pids, companions: pids });
    return [
      { name: SERVER, pids: own, companions: besideServer(own, serving) },
      ...this.services.map((service) => inBackground(service.config.name, service.processes().own)),
      inBackground(SETUP, withoutListeners(this.#site.setupProcesses()))
    ].filter(({ pids }) => pids.length > 0);
  }
  #begin(program) {
    this.signal.throwIfAborted();
    this.#suspect = program;
  }
  async #startService(service, onDelay) {
    const { name, run, seed, keepsData } = service.config;
    const { places } = this.#site;
    const port = places.addresses.get(name)?.port;
    const data = run === void 0 ? {} : { PACENOTE_DATA: await places.dataFolder(name) };
    this.#begin(service);
    await service.start(onDelay, port, data);
    if (places.seeded.has(name)) return;
    if (seed !== void 0) await service.runScript(seed, { subject: `"services.${name}.seed"` });
    if (keepsData) places.seeded.add(name);
  }
};

// src/subject/server/service-places.ts
var LOOPBACK = "127.0.0.1";
var ServicePlaces = class {
  /** By the service's name. */
  addresses = /* @__PURE__ */ new Map();
  /** The services whose data is complete, and is to be used again. */
  seeded = /* @__PURE__ */ new Set();
  #ownEnv;
  #unlocks = [];
  #folders = /* @__PURE__ */ new Map();
  constructor(ownEnv) {
    this.#ownEnv = ownEnv;
  }
  /** `expand` fills in the side's variables. */
  async reserve(services, expand2) {
    for (const { name, url, port } of services) {
      const address = url === void 0 ? { host: LOOPBACK, port: port ?? await this.#freePort() } : addressIn(expand2(url));
      if (!address) throw new MeasurementError(`"services.${name}.url" needs a host and a port.`);
      this.addresses.set(name, address);
    }
  }
  /** `$NAME_HOST` and `$NAME_PORT`, for each service. */
  variables(advertised = {}) {
    const [hosts, ports] = [{}, {}];
    for (const [name, { host, port }] of this.addresses) {
      const other = Object.hasOwn(advertised, name) ? advertised[name] : void 0;
      hosts[hostVariable(name)] = other === void 0 ? host : LOOPBACK;
      ports[portVariable(name)] = String(other ?? port);
    }
    return { hosts, ports };
  }
  /** It is empty unless the service is `seeded`. */
  async dataFolder(name) {
    const kept = this.#folders.get(name);
    if (kept && this.seeded.has(name)) return kept.path;
    await kept?.remove();
    const folder = new ScratchFolder(this.#ownEnv);
    this.#folders.set(name, folder);
    return folder.path;
  }
  async release() {
    for (const unlock of this.#unlocks.splice(0)) unlock();
    await Promise.all([...this.#folders.values()].map((folder) => folder.remove()));
  }
  async #freePort() {
    const { port, release } = await reserveFreePort();
    this.#unlocks.push(release);
    return port;
  }
};

// src/subject/side-environment.ts
import { isAbsolute, join as join2, relative } from "node:path";
function startingFolder({ root, cwd, env, configFolder }, top) {
  const folders = [env.PWD ?? "", cwd, configFolder].filter(isAbsolute).map(realPathOf);
  const own = folders.find((folder) => isInside(realPathOf(root), folder));
  return own === void 0 ? cwd : join2(top, relative(realPathOf(root), own));
}
function sideEnvironment(context, side, top) {
  return {
    ...context.env,
    // The runner gives its own token to actions only, so the measured code must not get it through us.
    ACTIONS_RUNTIME_TOKEN: void 0,
    // Only `trend` needs this secret, but GitLab gives a variable to every job.
    PACENOTE_WEBHOOK: void 0,
    PACENOTE_ROOT: context.root,
    PACENOTE_SIDE: side,
    PWD: startingFolder(context, top)
  };
}

// src/subject/source-folder.ts
import { constants, realpathSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { basename as basename3, dirname as dirname3, join as join6, relative as relative2 } from "node:path";

// src/git/worktree.ts
import { basename as basename2, dirname as dirname2, join as join5 } from "node:path";

// src/git/lfs.ts
import { readFileSync as readFileSync2, rmSync as rmSync2, statSync as statSync2 } from "node:fs";
import { join as join3 } from "node:path";
var MOST_POINTER_BYTES = 1024;
var POINTER_START = "version https://git-lfs.github.com/spec/";
var WITHOUT_LFS_CONTENT = { GIT_LFS_SKIP_SMUDGE: "1" };
var WITH_CONTENT = [
  "filter.lfs.process=git-lfs filter-process",
  "filter.lfs.required=true",
  "lfs.fetchinclude=",
  "lfs.fetchexclude=",
  "core.hooksPath=/dev/null"
].flatMap((setting) => ["-c", setting]);
function lfsStateOf(path) {
  try {
    const status = statSync2(path);
    if (!status.isFile()) return "absent";
    const isPointer = status.size < MOST_POINTER_BYTES && readFileSync2(path, "latin1").startsWith(POINTER_START);
    return isPointer ? "pointer" : "content";
  } catch {
    return "absent";
  }
}
async function mirrorLfsContent(options, model) {
  const listed = await git(["ls-files", "-z", "--", ":(attr:filter=lfs)"], options);
  const files = listed.split("\0").filter((file) => file !== "" && lfsStateOf(join3(options.cwd, file)) === "pointer");
  if (files.length === 0) return;
  const states = files.map((file) => lfsStateOf(join3(model, file)));
  const othersGetContent = states.includes("content") || !states.includes("pointer") && await hasLfs(options);
  const wanted = files.filter((_, at) => states[at] === "content" || states[at] === "absent" && othersGetContent);
  if (wanted.length === 0) return;
  for (const file of wanted) rmSync2(join3(options.cwd, file));
  await git([...WITH_CONTENT, "checkout-index", "--index", "-z", "--stdin"], {
    ...options,
    extraEnv: { ...options.extraEnv, GIT_LFS_SKIP_SMUDGE: "0" },
    input: wanted.map((file) => `${file}\0`).join("")
  });
}
async function hasLfs(context) {
  return await askGit(context, "lfs", "version") !== void 0;
}

// src/git/submodules.ts
import { copyFileSync, existsSync, mkdirSync as mkdirSync2, readdirSync as readdirSync3, rmSync as rmSync3, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";
async function submodulesOf(context, env) {
  const options = { ...context, extraEnv: env };
  if (await git(["ls-tree", "HEAD", "--", ".gitmodules"], options) === "") return [];
  const settings = await git(["config", "--null", "--blob", "HEAD:.gitmodules", "--list"], options);
  const found = [];
  for (const entry of settings.split("\0")) {
    const [, name, path] = /^submodule\.(.+)\.path\n(.+)$/s.exec(entry) ?? [];
    if (!name || !path || `${name}/${path}`.split("/").includes("..") || !existsSync(join4(context.cwd, path))) continue;
    const [, commit] = /^160000 commit (\w+)/.exec(await git(["ls-tree", "HEAD", "--", path], options)) ?? [];
    if (commit) found.push({ name, path, commit });
  }
  return found;
}
async function storeOf(context, model, { name, path }) {
  const gitFolderOf = async (cwd) => existsSync(join4(cwd, ".git")) ? askGit({ ...context, cwd }, "rev-parse", "--absolute-git-dir") : void 0;
  const parent = await gitFolderOf(model);
  const named = parent && join4(parent, "modules", name);
  return named && existsSync(join4(named, "objects")) ? named : gitFolderOf(join4(model, path));
}
async function borrow(context, store, commit, login) {
  const atStore = { ...context, env: { ...context.env, GIT_DIR: store, GIT_WORK_TREE: context.cwd } };
  const access = await remoteAccess(atStore, login);
  const options = { ...context, extraEnv: { ...access?.env, ...WITHOUT_LFS_CONTENT } };
  await git(["init", "--quiet", "--template=", `--object-format=${commit.length > 40 ? "sha256" : "sha1"}`], context);
  const own = join4(context.cwd, ".git");
  mkdirSync2(join4(own, "objects/info"), { recursive: true });
  writeFileSync2(join4(own, "objects/info/alternates"), `${join4(store, "objects")}
`);
  if (existsSync(join4(store, "shallow"))) copyFileSync(join4(store, "shallow"), join4(own, "shallow"));
  const tags = await askGit(atStore, "for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags");
  if (tags) await git(["update-ref", "--stdin"], { ...context, input: `${tags}
` });
  if (access) await git(["remote", "add", "--", "origin", access.url], context);
  if (await askGit(atStore, "config", "--get", "remote.origin.promisor") === "true")
    await git(["config", "remote.origin.promisor", "true"], context);
  if (!await resolveCommit(context, commit)) await git(["fetch", "--quiet", "--depth=1", "origin", commit], options);
  await git([...NO_HOOKS, "checkout", "--quiet", "--detach", commit], options);
}
function empty(folder) {
  for (const name of readdirSync3(folder)) rmSync3(join4(folder, name), { recursive: true, force: true });
}
function overHttps({ server }) {
  const { hostname } = new URL(server);
  return [`git@${hostname}:`, `ssh://git@${hostname}/`].map((start) => `url.${server}/.insteadOf
${start}`);
}
async function fill(context, { folder, model }, submodule, env, login) {
  const { name, path, commit } = submodule;
  const store = await storeOf(context, model, submodule);
  const update = [...NO_HOOKS, "submodule", "--quiet", "update", "--init", "--", path];
  const clone = (settings) => () => git(update, { ...context, cwd: folder, extraEnv: { ...withSettings(env, settings), ...WITHOUT_LFS_CONTENT } });
  const ways = [
    ...store ? [() => borrow({ ...context, cwd: join4(folder, path) }, store, commit, login)] : [],
    clone([]),
    ...login ? [clone(overHttps(login))] : []
  ];
  const causes = /* @__PURE__ */ new Set();
  for (const way of ways) {
    try {
      return void await way();
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      causes.add(error.message);
      empty(join4(folder, path));
    }
  }
  const theirs = join4(model, path);
  if (existsSync(theirs) && readdirSync3(theirs).length === 0) return;
  throw new GitError(
    `the submodule "${name}" needs the commit ${commit}, which your checkout lacks and which could not be fetched. Fetch it in ${path} first.
${[...causes].join("\n")}`
  );
}
async function fillAll(context, pair, env, login) {
  for (const submodule of await submodulesOf({ ...context, cwd: pair.folder }, env)) {
    await fill(context, pair, submodule, env, login);
    const inner = { folder: join4(pair.folder, submodule.path), model: join4(pair.model, submodule.path) };
    if (!existsSync(join4(inner.folder, ".git"))) continue;
    await mirrorLfsContent({ ...context, cwd: inner.folder, extraEnv: env }, inner.model);
    await fillAll(context, inner, env, login);
  }
}
async function registeredSubmodules(atRoot) {
  const keys = await askGit(
    atRoot,
    "config",
    "--local",
    "--name-only",
    "--get-regexp",
    String.raw`^submodule\..*\.url$`
  );
  return keys ? keys.split("\n").map((key) => key.slice(0, -".url".length)) : [];
}
async function checkOutSubmodules(atRoot, folder, login) {
  const context = { ...atRoot, env: { ...atRoot.env, ...WITHOUT_REPOSITORY_VARIABLES } };
  if (!await askGit({ ...context, cwd: folder }, "ls-tree", "HEAD", "--", ".gitmodules")) return;
  const registered = await registeredSubmodules(context);
  const { env } = await remoteAccess(context, login) ?? accessTo(context, "");
  try {
    await fillAll(context, { folder, model: atRoot.cwd }, env, login);
  } finally {
    const cleaningUp = { ...context, signal: void 0 };
    for (const section of await registeredSubmodules(cleaningUp)) {
      if (!registered.includes(section)) await askGit(cleaningUp, "config", "--local", "--remove-section", section);
    }
  }
}

// src/git/worktree.ts
var lastChange = Promise.resolve();
function inTurn(change) {
  const result = lastChange.then(change);
  lastChange = result.catch(() => {
  });
  return result;
}
var REMOVE = ["worktree", "remove", "--force", "--force"];
async function unregisterWorktree({ cwd, env }, folder) {
  await inTurn(() => askGit({ cwd, env: { ...env, ...WITHOUT_REPOSITORY_VARIABLES } }, ...REMOVE, folder));
}
var Worktree = class {
  folder;
  #atRoot;
  #scratch;
  #withdrawLastResort;
  /** `atRoot` is the top of the user's checkout. Call `remove` whatever happens next. */
  constructor(atRoot) {
    this.#atRoot = atRoot;
    const bytes = Buffer.byteLength(dirname2(atRoot.cwd));
    this.#scratch = new ScratchFolder(atRoot.env, folderBeside(atRoot.cwd, atRoot.env), bytes);
    this.folder = join5(this.#scratch.path, basename2(atRoot.cwd));
    const [root, env] = [atRoot.cwd, { ...atRoot.env, ...WITHOUT_REPOSITORY_VARIABLES }];
    this.#withdrawLastResort = hold(
      { kind: "worktree", root, path: this.folder },
      env,
      () => execaSync("git", [...REMOVE, this.folder], { cwd: root, env, extendEnv: false, reject: false })
    );
  }
  /** Git LFS files are pointers or content as they are in the user's checkout, so that both sides read the same. */
  async checkOut(commit, login) {
    const add2 = [...NO_HOOKS, "worktree", "add", "--quiet", "--no-checkout", "--detach", this.folder, commit];
    await inTurn(() => git(add2, this.#atRoot));
    const inside2 = { ...this.#atRoot, cwd: this.folder };
    const reset = [...NO_HOOKS, "reset", "--quiet", "--hard", "--no-recurse-submodules"];
    const extraEnv = await loginFor(this.#atRoot, login);
    await git(reset, { ...inside2, extraEnv: { ...extraEnv, ...WITHOUT_LFS_CONTENT } });
    await mirrorLfsContent({ ...inside2, extraEnv }, this.#atRoot.cwd);
    await checkOutSubmodules(this.#atRoot, this.folder, login);
  }
  async remove() {
    await unregisterWorktree(this.#atRoot, this.folder);
    this.#withdrawLastResort();
    await this.#scratch.remove();
  }
};

// src/subject/source-folder.ts
var OTHER_FILE_SYSTEM = caution(
  "other-file-system",
  "The second checkout is on another file system than yours, so reading and writing files may take another time there. Set TMPDIR to a folder that is on the same one, and outside the checkout."
);
var SourceFolder = class {
  #context;
  /** The counterpart of the user's checkout, once it is made. */
  top;
  #made;
  constructor(context) {
    this.#context = context;
    this.top = context.root;
  }
  /** Gives the counterpart of the config's folder. */
  async create(source) {
    const { root, configFolder } = this.#context;
    if (source.kind === "working-tree") return configFolder;
    this.top = await (source.kind === "commit" ? this.#checkOut(source.commit) : this.#copyWorkingTree());
    if (!isOnSameFileSystem(this.top, root)) this.#context.notes.push(OTHER_FILE_SYSTEM);
    return join6(this.top, relative2(realpathSync(root), realpathSync(configFolder)));
  }
  async remove() {
    await this.#made?.remove();
  }
  async #checkOut(commit) {
    const worktree = new Worktree({ ...this.#context, cwd: this.#context.root });
    this.#made = worktree;
    await worktree.checkOut(commit, this.#context.gitLogin).catch((error) => {
      throw error instanceof GitError ? new MeasurementError(`Git could not check it out: ${error.message}`) : error;
    });
    return worktree.folder;
  }
  /** Ignored files stay behind, since an earlier build among them could pass for the variant's own. */
  async #copyWorkingTree() {
    const { root, env } = this.#context;
    const head = await resolveCommit(this.#context, "HEAD");
    if (head === void 0) {
      this.#made = new ScratchFolder(env, folderBeside(root, env));
      const top2 = join6(this.#made.path, basename3(root));
      await this.#copy(".", top2);
      return top2;
    }
    const top = await this.#checkOut(head);
    for (const { path } of await listChanges(this.#context)) await this.#copy(path, top);
    return top;
  }
  /** A file that the working tree no longer has is removed. */
  async #copy(path, top) {
    const { root, signal } = this.#context;
    const settings = { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE };
    const filter = (from) => !signal.aborted && basename3(from) !== ".git";
    try {
      await rm(join6(top, path), { recursive: true, force: true });
      await cp(join6(root, path), join6(top, path), { ...settings, filter });
    } catch (error) {
      if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return;
      throw new MeasurementError(
        `The working tree could not be copied: ${messageOf(error)}. Check the free space in ${dirname3(top)}.`
      );
    }
    signal.throwIfAborted();
  }
};

// src/subject/checkout.ts
var MOST_TRANSCRIPT_BYTES = 1e6;
var Checkout = class {
  variant;
  /** When its `build` and `setup` ran, by the `fileClock`. */
  setupTime = { from: Number.POSITIVE_INFINITY, until: Number.POSITIVE_INFINITY };
  /** The addresses are known once it is set up. */
  servicePlaces;
  builds;
  #context;
  #source;
  #spared;
  #inherited;
  #habits = new WorkHabits();
  #waitsExplained = /* @__PURE__ */ new Set();
  /** This checkout's counterpart of the config's folder, once its files are there. */
  #folder;
  #placing;
  #settingUp;
  #setupScope;
  #transcript = "";
  constructor(context, variant) {
    this.variant = variant;
    this.#context = context;
    this.#source = new SourceFolder(context);
    this.#spared = new SparedFiles(context);
    this.servicePlaces = new ServicePlaces(context.env);
    this.builds = new Builds(context, this);
    this.#inherited = sideEnvironment(context, variant.name, context.root);
  }
  /** The counterpart of the user's checkout. */
  get top() {
    return this.#source.top;
  }
  /** What its `setup` is given, as `NAME=value`. For a side that is compared, also the words of what `setup` ran. */
  get setupWords() {
    const variables = Object.entries(this.#execOptions().env).map(([name, value = ""]) => `${name}=${value}`);
    return [...variables, ...this.#transcript.split(/[\s'"]+/)];
  }
  /** For a side that is compared, the commands of `setup`, with their variables replaced. */
  get setupCommands() {
    return this.#transcript.split("\n").map((line) => line.replace(/^\++ /, ""));
  }
  /** Whether something that its `setup` started is still running. */
  get hasBackgroundProcesses() {
    return (this.#setupScope?.members().length ?? 0) > 0;
  }
  /** Gives each service its address, once. `setUp` does so too. Throws a `MeasurementError`. */
  placeServices() {
    this.#placing ??= this.servicePlaces.reserve(
      this.variant.launch.server?.services ?? [],
      (url) => this.expandAddress(url)
    );
    return this.#placing;
  }
  expandAddress(address) {
    return expandAddress(address, this.#execOptions().env);
  }
  /** Does its work once, however many trials use this checkout. Throws a `MeasurementError`. */
  setUp({ isCompared = false } = {}) {
    this.#settingUp ??= this.#setUp(isCompared);
    return this.#settingUp;
  }
  /** Says whether it worked. A failure is left for the study to report. */
  async trySetUp(purpose) {
    try {
      await this.setUp(purpose);
      return true;
    } catch (error) {
      if (error instanceof MeasurementError) return false;
      throw error;
    }
  }
  /** Puts back those of Pacenote's files that a script removed, and keeps safe all that are there now. */
  async spareOwnFiles() {
    this.#noteLosses(this.#spared.restore());
    await this.#spared.hold(ownFilesOf(this.#context));
  }
  /** Also ends what `setup` left in the background, such as a database. */
  async close() {
    const { teardown } = this.variant.launch;
    try {
      if (teardown) await this.spareOwnFiles();
      const failure = teardown && this.#folder && await runCleanUp(this.#execOptions(), teardown, '"teardown"');
      if (failure) this.#context.notes.push(caution("teardown-failed", failure));
    } finally {
      await this.#setupScope?.close();
      this.#noteLosses(await this.#spared.release());
      await this.servicePlaces.release();
      await this.builds.remove();
      await this.#source.remove();
    }
  }
  /** A launch that has not started yet. */
  newServer(adjust = (options) => options, advertised) {
    const { launch, serverLog } = this.variant;
    const { outFolder } = this.#context;
    const site = {
      optionsFor: this.#execOptions.bind(this),
      places: this.servicePlaces,
      habits: this.#habits,
      setupProcesses: () => this.#setupScope?.members() ?? [],
      outFolder,
      serverLog
    };
    return launch.server && new Server(launch.server, site, adjust, advertised);
  }
  /** Says each cause once, whatever its port, however many launches meet it. */
  explainWait(sentence) {
    const { onEvent, secrets } = this.#context;
    const cause = sentence.replace(/\d{4,}/g, "");
    if (this.#waitsExplained.has(cause)) return;
    this.#waitsExplained.add(cause);
    onEvent({ type: "message", text: secrets.scrub(sentence) });
  }
  versionOf(benchmark) {
    return this.variant.benchmarks.find(({ name }) => name === benchmark.name) ?? benchmark;
  }
  targetFor(benchmark, server) {
    const { env } = server?.commandOptions ?? this.#execOptions();
    const used = benchmark.usesServer ? server : void 0;
    return {
      cwd: resolve2(this.#folder ?? "", benchmark.cwd),
      env: { ...env, ...expandAll(benchmark.env, env) },
      ownEnv: this.#context.env,
      secrets: this.#context.secrets,
      signal: used?.signal ?? this.#context.signal,
      server: this.variant.launch.server,
      serverUrl: server?.url,
      serverProcesses: used && (() => used.processes()),
      leftoverWork: used?.leftoverWork,
      launchProcesses: used && (() => [used.main, ...used.services].flatMap((program) => program.members())),
      startUp: used?.startUp,
      builds: this.builds,
      setUpAt: this.setupTime.from,
      serverSeries: benchmark.serverSeries
    };
  }
  async #setUp(isCompared) {
    const { source, launch, title } = this.variant;
    await this.spareOwnFiles();
    this.#folder = await this.#source.create(source);
    this.#inherited = sideEnvironment(this.#context, this.variant.name, this.#source.top);
    await this.placeServices();
    this.setupTime.from = fileClock(this.#context.env);
    if (launch.build) await this.#build(launch.build);
    if (launch.setup) {
      this.#context.onEvent({ type: "step", text: title ? `Running setup for ${title}` : "Running setup" });
      this.#setupScope = new ProcessScope(this.#execOptions());
      const transcript = isCompared ? openScratchFile(void 0, this.#context.env) : void 0;
      try {
        await runScript(this.#setupScope, launch.setup, { subject: '"setup"' }, transcript);
        if (transcript !== void 0) this.#transcript = readStart(transcript, MOST_TRANSCRIPT_BYTES);
      } catch (error) {
        if (!(error instanceof ScriptFailure) || this.builds.restored.length === 0) throw error;
        throw new UnusableBuild(
          `"setup" failed with the cached build of ${title}. Check that "outputs" has all it needs.`
        );
      } finally {
        if (transcript !== void 0) closeSync2(transcript);
      }
    }
    this.setupTime.until = fileClock(this.#context.env);
  }
  #build({ run: script, outputs }) {
    const [options, { title }] = [this.#execOptions(), this.variant];
    const run = async (launcher) => {
      this.#context.onEvent({ type: "step", text: title ? `Building ${title}` : "Building" });
      const scope = new ProcessScope(options);
      await runScript(scope, script, { subject: '"build"', launcher }).finally(() => scope.close());
    };
    return this.builds.obtain({ ...options, name: '"build"', words: [script], outputs, run });
  }
  #noteLosses(sentences) {
    this.#context.notes.push(...sentences.map((text) => warning("file-lost", text)));
  }
  /** The config's `env` may refer to a launch's variables, so it is expanded anew for each. */
  #execOptions(launchVariables = {}, advertised) {
    const { secrets, signal } = this.#context;
    const { cwd, env } = this.variant.launch;
    const { hosts, ports } = this.servicePlaces.variables(advertised);
    const known = { ...this.#inherited, ...hosts, ...ports, ...launchVariables };
    return {
      cwd: resolve2(this.#folder ?? "", cwd),
      env: { ...known, ...expandAll(env, known), ...ports, ...launchVariables },
      ownEnv: this.#context.env,
      secrets,
      signal
    };
  }
};

// src/study/sides.ts
var CheckedOutSide = class extends Checkout {
  open = (benchmark, target) => kindOf(benchmark).open(benchmark, target);
};
var Sides = class {
  #context;
  #open = /* @__PURE__ */ new Set();
  constructor(context) {
    this.#context = context;
  }
  add(variant) {
    const side = new CheckedOutSide(this.#context, variant);
    this.#open.add(side);
    return side;
  }
  /** Puts back those of Pacenote's files that a script removed, and keeps safe all that are there now. */
  async spareOwnFiles() {
    for (const side of this.#open) await side.spareOwnFiles();
  }
  /** Tears these down and removes them, the last first. */
  async close(sides = [...this.#open]) {
    const last = sides.at(-1);
    if (!last) return;
    this.#open.delete(last);
    await last.close().finally(() => this.close(sides.slice(0, -1)));
  }
};
async function withSides(context, work) {
  const sides = new Sides(context);
  try {
    return await work(sides);
  } finally {
    await sides.close();
  }
}

// src/stats/launches.ts
var ASSUMED_LAUNCH_SPREAD = 0.04;
function spreadOfTurns(moves) {
  const variances = moves.flatMap(({ turns }) => turns.length > 1 ? sampleVariance(turns) : []);
  return variances.length > 0 ? Math.sqrt(mean(variances)) : 0;
}
function launchInterval(moves, expected, alpha) {
  const wholes = moves.map(({ whole }) => whole);
  const ofTurns = normalCritical(alpha) * spreadOfTurns(moves);
  const ofPairs = studentCritical(alpha, wholes.length - 1 + ASSUMED_FREEDOM) * sampleStandardDeviation(wholes);
  const [estimate, margin] = [mean(wholes), Math.max(expected, ofTurns, ofPairs) / Math.sqrt(wholes.length)];
  return { estimate, low: estimate - margin, high: estimate + margin };
}

// src/verdict/judge-pairs.ts
var FEWEST_PAIRS = 4;
var MOST_ADVISED_SECONDS = 15 * 60;
function settlingMargin(size, margin, threshold) {
  if (size >= threshold) return size;
  return margin > threshold ? 2 * threshold / 3 : Math.max(threshold - size, threshold / 3);
}
function settlingNote({ threshold }, { estimate, low, high }, pairs, pairing, alpha) {
  const margin = (high - low) / 2;
  const more = pairsNeeded(pairs, margin, settlingMargin(Math.abs(estimate), margin, threshold), alpha) - pairs;
  const seconds = more * pairing.seconds / pairs;
  const reach = formatPercent(Math.max(margin, threshold, Math.expm1(smallestProvable(pairs, alpha, pairing.swing))));
  if (!(seconds <= MOST_ADVISED_SECONDS) || pairs + more > (pairing.mostPairs ?? Number.POSITIVE_INFINITY)) {
    const text = `The noise hides changes below about ${reach} in ${counted(pairs, "pair")}, and a clear verdict would take too long.`;
    return info("too-noisy-to-settle", text);
  }
  return info(
    "more-pairs-needed",
    `With ${counted(pairs, "pair")}, this run could see a change of about ${reach}. About ${formatSpan(seconds)} more (${counted(more, "pair")}) would settle it: raise "${pairing.setting}".`
  );
}
function fromOneEstimate(series, base, scale, move, isRatio) {
  if (isRatio) return scale.judge(series, Number((series.head / Math.exp(move.estimate)).toPrecision(14)), move);
  return scale.judge(series, base, stretchedTo(scale.to(series.head) - scale.to(base), move));
}
function valuesIn(series, pairs) {
  const [before, after, bases, heads] = [[], [], [], []];
  for (const pair of pairs) {
    const [base, head] = [findMetric(pair.base, series.metric.name), findMetric(pair.head, series.metric.name)];
    const [was, is] = [base && readStatistic(base, series.statistic), head && readStatistic(head, series.statistic)];
    if (!base || !head || was === void 0 || is === void 0) continue;
    before.push(was);
    after.push(is);
    bases.push(base);
    heads.push(head);
  }
  return { before, after, isExact: isExact(series, bases, heads) };
}
function differencesOf({ before, after }, { to }) {
  return after.map((value, at) => to(value) - to(before[at]));
}
function isWorseInMost({ metric, threshold }, { before, after }) {
  const sign = { lower: 1, higher: -1, unknown: 0 }[metric.better];
  const worse = before.filter((was, at) => sign * (after[at] - was) > threshold * Math.abs(was));
  return 4 * worse.length >= 3 * before.length;
}
function movesIn(series, pairs) {
  const values = valuesIn(series, pairs);
  if (values.isExact || values.after.length === 0) return void 0;
  return differencesOf(values, scaleFor([...values.before, ...values.after]));
}
function swingIn(series, pairs) {
  const { before, after } = valuesIn(series, pairs);
  const swing = Math.max(...[before, after].map((side) => Math.log(Math.max(...side) / Math.min(...side))));
  return swing > 0 && Number.isFinite(swing) ? swing : void 0;
}
function judgePairs(series, base, pairing, alpha) {
  const { gates = 1, swing, setting } = pairing;
  const values = valuesIn(series, pairing.pairs);
  const pairs = values.after.length;
  if (values.isExact) return { ...judgeExactly(series, base), pairs };
  if (pairs < FEWEST_PAIRS) {
    const text = `${counted(pairs, "pair")} can never give a verdict. Set "${setting}" to at least ${FEWEST_PAIRS}, or remove it.`;
    return { verdict: "inconclusive", base, pairs, notes: [caution("too-few-pairs", text)] };
  }
  const all = [...values.before, ...values.after];
  const [scale, isRatio] = [scaleFor(all), all.every((value) => value > 0)];
  const differences = differencesOf(values, scale);
  const own = pairedInterval(differences, alpha);
  const leavesOutZero = own.low > 0 || own.high < 0;
  const corrected = leavesOutZero && gates > 1 ? pairedInterval(differences, alpha / gates) : own;
  const { low, high } = allowingForModes(corrected, pairs, alpha / gates, swing);
  const finding = fromOneEstimate(
    series,
    base,
    scale,
    low > 0 || high < 0 ? own : { ...stretchedTo(0, own), estimate: own.estimate },
    isRatio
  );
  if (isRatio) finding.standardError = standardErrorOf(own, pairs, alpha);
  if (finding.verdict === "inconclusive" && finding.change) {
    const isChange = Math.abs(finding.change.estimate) >= series.threshold;
    const needed = isChange ? alpha / gates : alpha;
    const { change = finding.change } = fromOneEstimate(
      series,
      base,
      scale,
      needed === alpha ? own : pairedInterval(differences, needed),
      isRatio
    );
    finding.notes.push(settlingNote(series, change, pairs, pairing, needed));
    finding.suspect = isWorseInMost(series, values) || void 0;
  }
  return { ...finding, pairs };
}

// src/verdict/judge-launches.ts
var FEWEST_LAUNCH_PAIRS = 2;
function expectedMargin(series, scale, { stored }, assumed) {
  const values = (stored?.comparable(series) ?? []).map(({ value }) => scale.to(value)).filter(Number.isFinite);
  const start = { name: "server_start_time", ...SERVER_START_METRICS.server_start_time, summary: {} };
  const counts = stored?.comparable({ ...series, metric: start, statistic: "p50" }) ?? [];
  const widening = Math.sqrt(counts.length > 0 ? medianOf(counts.map(({ metric }) => metric.summary.n ?? 1)) : 1);
  const stretches = values.length > 0 ? levelStretches(values.map((value) => widening * value)) : [[0]];
  const margins = noiseMargins({ stretches, levelRuns: 1, resolution: 0 }, assumed);
  return { runs: values.length, at: (alpha) => Math.max(...Object.values(margins(alpha))) };
}
function spreadNote({ seconds }, runs, assumed) {
  const start = `A launch takes ${formatSpan(seconds)}, so each side took many turns in few launches. The interval allows for the spread between launches,`;
  if (runs >= RUNS_FOR_OWN_NOISE) return info("launch-spread-learnt", `${start} as ${runs} stored runs show it.`);
  const text = `${start} which is assumed to be ${formatPercent(assumed)} until ${RUNS_FOR_OWN_NOISE} stored runs show it.`;
  return caution(`launch-spread-assumed-${assumed}`, text);
}
function isSuspect(series, pairs) {
  const heeded = series.threshold >= LARGE_CHANGE ? pairs.filter(({ wasWatched }) => !wasWatched) : pairs;
  return heeded.length > 0 && isWorseInMost(series, valuesIn(series, heeded)) || void 0;
}
function judgeLaunches(series, base, { pairs: given, gates = 1, setting }, launches, alpha) {
  const kept = given.filter((pair) => valuesIn(series, [pair]).after.length > 0);
  const [values, pairs] = [valuesIn(series, kept), kept.length];
  if (values.isExact) return { ...judgeExactly(series, base), pairs };
  if (pairs < FEWEST_LAUNCH_PAIRS) {
    const text = `${counted(pairs, "pair")} of launches can never give a verdict. Raise "${setting}".`;
    const suspect = isSuspect(series, kept);
    return { verdict: "inconclusive", base, pairs, suspect, notes: [caution("too-few-pairs", text)] };
  }
  const all = [...values.before, ...values.after];
  const [scale, isRatio] = [scaleFor(all), all.every((value) => value > 0)];
  const moves = differencesOf(values, scale).map(
    (whole, at) => ({
      whole,
      turns: differencesOf(valuesIn(series, kept[at]?.turns ?? []), scale).filter(Number.isFinite)
    })
  );
  const assumed = moves.some(({ turns }) => turns.length > 1) ? ASSUMED_LAUNCH_SPREAD : ASSUMED_NOISE;
  const expected = expectedMargin(series, scale, launches, assumed);
  const estimate = mean(moves.filter((_, at) => !kept[at]?.wasWatched).map(({ whole }) => whole));
  const own = launchInterval(moves, expected.at(alpha), alpha);
  const { low, high } = launchInterval(moves, expected.at(alpha / gates), alpha / gates);
  const swing = launches.areExclusive && swingIn(
    series,
    kept.flatMap((pair) => [pair, ...pair.turns ?? []])
  ) || 0;
  const isProved = (low > 0 || high < 0) && Math.abs(own.estimate) > swing;
  const move = stretchedTo(estimate, isProved ? own : stretchedTo(0, own));
  const finding = fromOneEstimate(series, base, scale, move, isRatio);
  if (isRatio) finding.standardError = (move.high - move.low) / 2 / normalCritical(alpha);
  finding.notes.push(spreadNote(launches, expected.runs, assumed));
  if (finding.verdict === "inconclusive") {
    const reach = formatPercent(Math.expm1(Math.max((high - low) / 2, swing)));
    const advice = setting === "rounds" ? 'set "rounds" to 8 or more' : `raise "${setting}"`;
    const text = `With ${counted(pairs, "pair")} of launches, this run could see a change of about ${reach}. To see a smaller one, ${advice}.`;
    finding.notes.push(info("more-launches-needed", text));
    finding.suspect = isSuspect(series, kept);
  }
  return { ...finding, pairs };
}

// src/verdict/paired.ts
function withoutBaseValue({ metric }, base) {
  if (!base) return { verdict: "new", notes: [] };
  if (base.error) return { verdict: "new", notes: [caution("failed-on-base", `It failed on the base: ${base.error}`)] };
  const verdict = metric.name in SERVER_METRICS || metric.name in GPU_METRICS || metric.name === TOTAL_CPU_TIME ? "inconclusive" : "new";
  const text = [`The base gave no ${metric.name}.`, ...base.notes.map(({ text: text2 }) => text2)].join(" ");
  return { verdict, notes: [caution("no-base-value", text)] };
}
function judgePaired(series, pairing, alpha) {
  const metric = findMetric(pairing.base, series.metric.name);
  const base = metric && readStatistic(metric, series.statistic);
  if (!metric || base === void 0) return withoutBaseValue(series, pairing.base);
  if (pairing.base?.workload !== series.benchmark.workload) {
    const text = 'The two servers sized the cohort differently. Set "jobs" and "prompt-tokens".';
    return { verdict: "incomparable", notes: [caution("cohort-sizes-differ", text)] };
  }
  if (metric.unit !== series.metric.unit) {
    const text = `The unit is ${metric.unit} on the base, and ${series.metric.unit} here.`;
    return { verdict: "incomparable", notes: [caution("unit-differs", text)] };
  }
  const { launches } = pairing;
  return launches ? judgeLaunches(series, base, pairing, launches, alpha) : judgePairs(series, base, pairing, alpha);
}
function withRecentValues(evidence, head, stored) {
  const observations = new Observations(head, stored);
  return {
    ...evidence,
    judge: (series) => ({ ...evidence.judge(series), recent: recentValues(series, observations.comparable(series)) })
  };
}

// src/study/block-order.ts
var BALANCED_PAIRS = 8;
function shuffled(items, random) {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}
function balancedOrders(items) {
  const { length } = items;
  const offsetAt = (position) => position % 2 === 1 ? (position + 1) / 2 : length - position / 2;
  const rows = items.map((_, row) => items.map((_2, position) => items[(row + offsetAt(position)) % length]));
  return length % 2 === 0 ? rows : rows.flatMap((row) => [row, row.toReversed()]);
}
function blockOrder(items, schedule, ...purpose) {
  const { seed, balancedBlocks = 0 } = schedule ?? {};
  const random = lcg(Number.parseInt(shortHash([seed, ...purpose]).slice(0, 8), 16));
  let planned = [];
  let blocks = 0;
  return () => {
    if (planned.length === 0 && blocks < balancedBlocks) planned = balancedOrders(shuffled(items, random));
    blocks++;
    return planned.shift() ?? shuffled(items, random);
  };
}

// src/study/looks.ts
var GROWTH = 1.4;
var SPARING = { share: 0.5, halfAfter: 4 };
var EAGER = { share: 0.8, halfAfter: 2 };
var AT_ONCE = { share: 0.75, halfAfter: 0.5 };
var Looks = class {
  /** The number of blocks at which the next look is due. */
  next;
  /** The share of the error rate for a verdict that is given when sampling has ended. */
  remainingShare = 1;
  #spending;
  #taken = 0;
  /** Without a `first`, there is no early look. */
  constructor(first = Number.POSITIVE_INFINITY, spending = SPARING) {
    this.next = first;
    this.#spending = spending;
  }
  /** Gives the share of the error rate for a look, if one is due. */
  take(blocks) {
    if (blocks < this.next) return void 0;
    const { share: whole, halfAfter } = this.#spending;
    const share = whole * halfAfter / ((this.#taken + halfAfter) * (this.#taken + halfAfter + 1));
    this.#taken++;
    this.remainingShare -= share;
    this.next = Math.ceil(blocks * GROWTH);
    return share;
  }
};

// src/probes/gpu/dcgm.ts
import { isDeepStrictEqual } from "node:util";

// src/probes/gpu/telemetry.ts
var MEBIBYTE = 2 ** 20;
var THERMAL_SLOWDOWNS = 32 | 64;
function onOwnClock(date) {
  return performance.now() - (Date.now() - date);
}
function isHot(clockEventReasons) {
  return clockEventReasons === void 0 ? void 0 : (clockEventReasons & THERMAL_SLOWDOWNS) !== 0;
}
function times(value, factor) {
  return value === void 0 ? void 0 : value * factor;
}

// src/probes/gpu/dcgm.ts
var PREFIX = "DCGM_FI_DEV_";
var FIELDS = [
  "FB_USED",
  "GPU_UTIL",
  "POWER_USAGE",
  "TOTAL_ENERGY_CONSUMPTION",
  "SM_CLOCK",
  "MEM_CLOCK",
  "CLOCKS_EVENT_REASONS",
  "CLOCK_THROTTLE_REASONS"
];
function valuesOf(uuid, samples) {
  const labels = labelsIn(samples[0]?.labels ?? "");
  const field = (name) => samples.find((sample) => sample.name === PREFIX + name)?.value;
  return {
    uuid,
    index: labels.get("gpu") ?? "",
    isSplit: samples.some((sample) => labelsIn(sample.labels).has("GPU_I_ID")),
    isHot: isHot(field("CLOCKS_EVENT_REASONS") ?? field("CLOCK_THROTTLE_REASONS")),
    bytes: times(field("FB_USED"), MEBIBYTE),
    utilization: times(field("GPU_UTIL"), 0.01),
    watts: field("POWER_USAGE"),
    joules: times(field("TOTAL_ENERGY_CONSUMPTION"), 1e-3),
    smClock: field("SM_CLOCK"),
    memoryClock: field("MEM_CLOCK")
  };
}
function readingsIn(pages) {
  const readings = [];
  const latest = /* @__PURE__ */ new Map();
  let before;
  for (const { askedAt, cameAt, samples } of pages) {
    for (const [uuid, own] of groupBy(samples, ({ labels }) => labelsIn(labels).get("UUID") ?? "")) {
      const [values, last] = [valuesOf(uuid, own), latest.get(uuid)];
      if (isDeepStrictEqual(values, last?.values)) continue;
      readings.push({ ...values, since: last?.changedAfter, until: onOwnClock(cameAt) });
      latest.set(uuid, { values, changedAfter: before });
    }
    before = onOwnClock(askedAt);
  }
  return readings;
}
async function recordDcgm(pages, signal) {
  const sampler = new RemoteSampler({ pages, named: [], kept: FIELDS.map((field) => PREFIX + field) }, signal);
  await sampler.call("start").catch((error) => {
    sampler.close();
    throw error;
  });
  return async () => {
    const { kept, fault } = await sampler.call("finish").finally(() => sampler.close());
    const cards = readingsIn(kept);
    const cause = fault ?? (cards.length === 0 ? `it has no series such as ${PREFIX}POWER_USAGE` : void 0);
    return { cards, processes: [], fault: cause && `the exporter of "server.gpu" could not be read: ${cause}` };
  };
}

// src/probes/gpu/turn.ts
var MEAN_MS = 1e3;
var SHORTEST_COUNTED_MS = 1e4;
function turnOf(recordings) {
  let [from, to] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { starts, readings } of recordings) {
    const latencies = readings.get("latency")?.samples;
    const [startOf, nextRequest] = [starts.reader(), latencies?.requestReader()];
    if (!latencies || !nextRequest) continue;
    for (const block of latencies.blocks()) {
      for (const seconds of block) {
        const start = startOf(nextRequest());
        [from, to] = [Math.min(from, start), Math.max(to, start + 1e3 * seconds)];
      }
    }
  }
  return from < to ? { from, to } : void 0;
}
function overlap(first, second) {
  return first !== void 0 && second !== void 0 && first.from < second.to && second.from < first.to;
}
function whollyWithin({ from, to }, readings) {
  return readings.filter(({ since, until }) => since !== void 0 && since - MEAN_MS >= from && until <= to);
}
function meanOver({ from, to }, readings, level) {
  const known = readings.filter((reading) => reading[level] !== void 0);
  let [sum2, start] = [0, from];
  for (const [index, reading] of known.entries()) {
    const next = known[index + 1];
    const end = next ? (reading.until + next.until - MEAN_MS) / 2 : to;
    sum2 += (reading[level] ?? 0) * (end - start);
    start = end;
  }
  return known.length > 0 ? sum2 / (to - from) : void 0;
}
function wattsOver(turn, readings) {
  const [first, last] = [readings[0], readings.at(-1)];
  const joules = (last?.joules ?? Number.NaN) - (first?.joules ?? Number.NaN);
  const ms = (last?.until ?? 0) - (first?.until ?? 0);
  return joules > 0 && ms >= SHORTEST_COUNTED_MS ? 1e3 * joules / ms : meanOver(turn, readings, "watts");
}

// src/probes/gpu/figures.ts
var UNREPORTED = "the card does not report it.";
var SPLIT = "MIG divides the card, and its figures are those of all its tenants.";
var OWN_CARD = "Give the server a card of its own with CUDA_VISIBLE_DEVICES.";
var STALE = "the exporter did not collect often enough during the requests. Start it with --collect-interval 1000, and measure for 5 s or more.";
function sumOf(values) {
  return values.every((value) => value !== void 0) ? values.reduce((sum2, value) => sum2 + value, 0) : UNREPORTED;
}
function divided(figure, by) {
  return typeof figure === "number" ? figure / by : figure;
}
function peakOf(readings) {
  const values = readings.flatMap(({ bytes }) => bytes ?? []);
  return values.length > 0 ? values.reduce((peak, bytes) => Math.max(peak, bytes)) : void 0;
}
function isSplit({ cards }) {
  return cards.some(([first]) => first?.isSplit);
}
function peakMemory(use) {
  const own = sumOf([...groupBy(use.processes, ({ uuid, pid }) => `${uuid} ${pid}`).values()].map(peakOf));
  if (use.processes.length > 0 && typeof own === "number") return own;
  if (isSplit(use)) return SPLIT;
  if (use.isShared)
    return `several sides' servers are up on the card, and its memory cannot be divided among them. Give each a card of its own with CUDA_VISIBLE_DEVICES, or use "server.run" with "exclusive: true".`;
  if (use.company?.isThere)
    return `another process holds memory on the card, which cannot be told from the server's. ${OWN_CARD}`;
  const fresh = use.cards.map((readings) => readings.filter(({ since }) => since !== void 0));
  return fresh.some(({ length }) => length === 0) ? STALE : sumOf(fresh.map(peakOf));
}
function tokensIn(recordings) {
  let sum2 = 0;
  for (const { readings } of recordings) {
    const tokens = readings.get("total_output_tokens") ?? readings.get("total_prompt_tokens");
    for (const block of tokens?.samples.blocks() ?? []) for (const count of block) sum2 += count;
  }
  return sum2;
}
function withoutLoad(reason) {
  return Object.fromEntries(Object.keys(GPU_LOAD_METRICS).map((name) => [name, reason]));
}
function loadOf(use) {
  const { turn } = use;
  if (isSplit(use)) return withoutLoad(SPLIT);
  if (use.company?.doubt) return withoutLoad(`another process may have worked on the card. ${OWN_CARD}`);
  if (!turn) return withoutLoad("the sides' requests alternated, and a card reports only its mean over a second.");
  const cards = use.cards.map((readings) => whollyWithin(turn, readings));
  if (cards.some(({ length }) => length === 0)) {
    const tooShort = 'a card reports its mean over a second, and no reading lay wholly within the requests. Measure for 2 s or more, with "duration" or "iterations".';
    return withoutLoad(use.isFromExporter ? STALE : tooShort);
  }
  const mean2 = (level) => divided(sumOf(cards.map((readings) => meanOver(turn, readings, level))), cards.length);
  const watts = sumOf(cards.map((readings) => wattsOver(turn, readings)));
  const joules = divided(watts, 1e3 / (turn.to - turn.from));
  const tokens = tokensIn(use.recordings);
  return {
    gpu_utilization: mean2("utilization"),
    gpu_power: watts,
    gpu_sm_clock: mean2("smClock"),
    gpu_memory_clock: mean2("memoryClock"),
    gpu_energy_per_request: divided(joules, use.requests),
    gpu_energy_per_token: tokens > 0 ? divided(joules, tokens) : "the server reported no counts of tokens."
  };
}
function figuresOf(use) {
  return { gpu_peak_memory: peakMemory(use), ...loadOf(use) };
}
function noFigures(reason) {
  return { gpu_peak_memory: reason, ...withoutLoad(reason) };
}

// src/probes/gpu/neighbours.ts
import { basename as basename4 } from "node:path";

// src/probes/gpu/owners.ts
var DEVICES = "CUDA_VISIBLE_DEVICES";
function descendsFromThisRun(pid) {
  const parent = readEntry(pid)?.parent;
  return parent !== void 0 && (parent === process.pid || descendsFromThisRun(parent));
}
var Owners = class {
  #targets;
  #known = /* @__PURE__ */ new Map();
  constructor(targets) {
    this.#targets = targets;
  }
  /** The target whose server it belongs to. Else it may be another process of this run, such as a service. */
  of(pid) {
    const owner = this.#known.get(pid) ?? this.#targets.find(({ launchProcesses }) => launchProcesses?.().includes(pid)) ?? (descendsFromThisRun(pid) ? "this run" : "unknown");
    this.#known.set(pid, owner);
    return owner;
  }
};
function hasLoadedCuda({ launchProcesses }) {
  return (launchProcesses?.() ?? []).some((pid) => readProcFile(`${pid}/maps`).includes("/libcuda.so"));
}
function devicesOf({ serverProcesses, env }) {
  const [pid] = serverProcesses?.() ?? [];
  const variables = pid === void 0 ? [] : readProcFile(`${pid}/environ`).split("\0");
  return variables.find((each) => each.startsWith(`${DEVICES}=`))?.slice(DEVICES.length + 1) ?? env[DEVICES];
}

// src/probes/gpu/visible-cards.ts
function visibleCards(cards, devices) {
  const uuidsOf = (some) => [...new Set(some.map(({ uuid }) => uuid))];
  if (devices === void 0) return uuidsOf(cards);
  const visible = /* @__PURE__ */ new Set();
  for (const entry of devices.split(",").map((each) => each.trim())) {
    const isUuid = entry.startsWith("GPU-");
    const matches = uuidsOf(cards.filter(({ uuid, index }) => isUuid ? uuid.startsWith(entry) : index === entry));
    if (matches.length === 0 || isUuid && matches.length > 1) break;
    for (const uuid of matches) visible.add(uuid);
  }
  return [...visible];
}

// src/probes/gpu/neighbours.ts
var LONGEST_NAME = 60;
var MPS_SERVER = "nvidia-cuda-mps-server";
var LEAST_WORK = 0.05;
function hasWorked({ uuid, pid }, { first, processes, last = first, work = [] }) {
  const isIt = (each) => each.uuid === uuid && each.pid === pid;
  if (!first.some(isIt) || !last.some(isIt)) return true;
  if (new Set(processes.filter(isIt).map(({ bytes }) => bytes)).size > 1) return true;
  if (work.some((each) => isIt(each) && each.share >= LEAST_WORK)) return true;
  const hasMps = processes.some((each) => each.uuid === uuid && each.name.endsWith(MPS_SERVER));
  return !hasMps && work.some((each) => each.uuid === uuid) ? false : void 0;
}
var Neighbours = class {
  #earlier;
  /** A warm server is on its card already, so what joins it there is another's. */
  #latecomers = /* @__PURE__ */ new Set();
  /** `earlier` were on the cards before any server was launched. */
  constructor(earlier) {
    this.#earlier = new Set(earlier.map(({ pid }) => pid));
  }
  /** Those that its processes are on, or else those that it can see, less any that it is plainly not on. */
  cardsOf(target, { cards, processes, owners }) {
    const own = processes.filter(({ pid }) => owners.of(pid) === target);
    if (own.length > 0) return [...new Set(own.map(({ uuid }) => uuid))];
    const visible = visibleCards(cards, devicesOf(target));
    const inUse = visible.filter((uuid) => this.#mayBeOn(uuid, target, processes));
    return inUse.length > 0 ? inUse : visible;
  }
  /** Whether a process that is listed now may be another's, on a card that this server may use. */
  mayBeStranger(target, { uuid, pid, name }, start) {
    const { first, owners, areOwnersSure } = start;
    if (owners.of(pid) !== "unknown" || name.endsWith(MPS_SERVER)) return false;
    const own = first.filter((each) => owners.of(each.pid) === target);
    if (own.length > 0 && !own.some((each) => each.uuid === uuid)) return false;
    if (this.#mayBeOn(uuid, target, first) && !first.some((each) => each.pid === pid)) this.#latecomers.add(pid);
    return areOwnersSure || this.#precedes(target, pid) || this.#latecomers.has(pid);
  }
  companyOn(uuids, target, scene) {
    const company = {};
    for (const uuid of uuids) {
      const readings = scene.cards.filter((card) => card.uuid === uuid);
      const title = `GPU ${readings[0]?.index ?? uuid}`;
      if (readings.some(({ isHot: isHot2 }) => isHot2)) return { disturbance: `heat throttled ${title}` };
      if (readings[0]?.isSplit) continue;
      const listed = new Map(scene.processes.flatMap((each) => each.uuid === uuid ? [[each.pid, each]] : []));
      for (const stranger of [...listed.values()].filter((each) => this.mayBeStranger(target, each, scene))) {
        const name = clipped(basename4(target.secrets.scrub(stranger.name)).replaceAll("`", "'"), LONGEST_NAME);
        const who = `${title}: \`${name}\`, with id ${stranger.pid}`;
        const works = hasWorked(stranger, scene);
        if (works) return { disturbance: `another process worked on ${who}` };
        company.isThere = true;
        if (works === void 0)
          company.doubt = `Another process is on ${who}. nvidia-smi does not tell whether it works.`;
      }
    }
    return company;
  }
  /** A server that something else runs is among the earlier processes itself. */
  #precedes({ server }, pid) {
    return server?.run !== void 0 && this.#earlier.has(pid);
  }
  #mayBeOn(uuid, target, processes) {
    return processes.some((each) => each.uuid === uuid && !this.#precedes(target, each.pid));
  }
};

// src/probes/gpu/nvidia-smi.ts
import { setTimeout as sleep3 } from "node:timers/promises";

// src/probes/gpu/pmon.ts
var TIMEOUT_MS = 2e4;
var ROW = /^\s*\d+\s+(\d+)\s+\S+\s+(\d+)\s/;
async function readWork(uuid, work, context, often) {
  const read = function* (line) {
    const [, pid, percent] = ROW.exec(String(line)) ?? [];
    if (pid !== void 0) work.push({ uuid, pid: Number(pid), share: Number(percent) / 100 });
    yield* [];
  };
  const isOnce = often === "once";
  await runProgram("nvidia-smi", ["pmon", "-i", uuid, "-s", "u", ...isOnce ? ["-c", "1"] : []], context, {
    stdin: "ignore",
    stdout: read,
    stderr: "ignore",
    buffer: false,
    timeout: isOnce ? TIMEOUT_MS : void 0
  });
}

// src/probes/gpu/nvidia-smi.ts
var PROGRAM = "nvidia-smi";
var INTERVAL_MS = 100;
var TIMEOUT_MS2 = 2e4;
var LONGEST_START_MS = 2e3;
var LONGEST_COMPLAINT = 200;
var CARDS = "--query-gpu=uuid,index,timestamp,mig.mode.current,clocks_throttle_reasons.active,memory.used,utilization.gpu,power.draw,clocks.current.sm,clocks.current.memory";
var PROCESSES = "--query-compute-apps=gpu_uuid,pid,used_gpu_memory,process_name";
function numberIn(cell = "") {
  return /^\d/.test(cell) && Number.isFinite(Number(cell)) ? Number(cell) : void 0;
}
function addCard({ cards }, [uuid = "", index = "", timestamp, mig, ...cells]) {
  const [reasons, memory, utilization, watts, smClock, memoryClock] = cells.map(numberIn);
  const until = onOwnClock(Date.parse(`${timestamp} UTC`));
  cards.push({
    uuid,
    index,
    since: until - INTERVAL_MS,
    until,
    isSplit: mig === "Enabled",
    isHot: isHot(reasons),
    bytes: times(memory, MEBIBYTE),
    utilization: times(utilization, 0.01),
    watts,
    smClock,
    memoryClock
  });
}
function addProcess({ processes }, [uuid = "", pid, memory, ...name]) {
  processes.push({ uuid, pid: Number(pid), name: name.join(", "), bytes: times(numberIn(memory), MEBIBYTE) });
}
async function query(fields, found, context, onRow) {
  let complaint = "";
  const read = function* (line) {
    const cells = String(line).split(", ");
    if (!cells[0]?.startsWith("GPU-")) complaint ||= String(line).trim();
    else {
      (fields === CARDS ? addCard : addProcess)(found, cells);
      onRow?.();
    }
    yield* [];
  };
  const { failed, timedOut } = await runProgram(
    PROGRAM,
    [fields, "--format=csv,noheader,nounits", ...onRow ? [`--loop-ms=${INTERVAL_MS}`] : []],
    { ...context, env: { ...context.env, TZ: "UTC" } },
    { stdin: "ignore", stdout: read, stderr: read, buffer: false, timeout: onRow ? void 0 : TIMEOUT_MS2 }
  );
  if (!failed && !onRow) return;
  const said = complaint && `, and said: ${clipped(complaint, LONGEST_COMPLAINT).replace(/\.$/, "")}`;
  found.fault ??= `${PROGRAM} ${timedOut ? "did not answer" : "failed"}${said}`;
}
async function look(fields, context, found) {
  if (findProgram(PROGRAM, context.env)) await Promise.all(fields.map((each) => query(each, found, context)));
  else found.fault = `${PROGRAM} is not in PATH`;
  return found;
}
function listGpuProcesses(context) {
  return look([PROCESSES], context, { cards: [], processes: [] });
}
async function recordNvidiaSmi(context, first, isStranger) {
  if (first.fault) return async () => first;
  const found = { cards: [], processes: [...first.processes] };
  const stop = new AbortController();
  const looping = { ...context, signal: stop.signal };
  const loops = [];
  const keep = (...more) => void loops.push(Promise.allSettled(more));
  const [shared, work] = [/* @__PURE__ */ new Set(), []];
  const meet = (listed) => {
    if (!isStranger(listed) || shared.has(listed.uuid) || stop.signal.aborted) return;
    shared.add(listed.uuid);
    keep(readWork(listed.uuid, work, looping, "until aborted"));
  };
  first.processes.forEach(meet);
  await new Promise((started) => {
    const onListed = () => meet(found.processes.at(-1));
    keep(query(CARDS, found, looping, started).finally(started), query(PROCESSES, found, looping, onListed));
    void sleep3(LONGEST_START_MS, void 0, { ref: false }).then(started);
  });
  return async () => {
    stop.abort();
    await Promise.all(loops);
    if (context.signal?.aborted) return found;
    const listed = found.processes.length;
    await Promise.all([
      look([CARDS, PROCESSES], context, found),
      ...[...shared].map((uuid) => readWork(uuid, work, context, "once"))
    ]);
    return { ...found, work, last: found.fault ? void 0 : found.processes.slice(listed) };
  };
}

// src/probes/gpu/gpu-watch.ts
var LOCAL = "nvidia-smi";
var UNREAD = { cards: [], processes: [], fault: "its reading broke off" };
var WHOLE_CARD = caution(
  "gpu-whole-card",
  "The server's processes cannot be told from others on the GPU, so the GPU's figures are those of the whole card, and another user of it may go unnoticed."
);
var HEAT_UNKNOWN = caution(
  "gpu-heat-unknown",
  "The GPU does not report whether heat throttled it. For a DCGM exporter, add DCGM_FI_DEV_CLOCKS_EVENT_REASONS to its counters."
);
function judged({ gates = [], limits = [] }, metrics) {
  return [...gates, ...limits].map(({ metric }) => metric).filter((metric) => Object.hasOwn(metrics, metric));
}
function judgesGpuLoad(policy) {
  return judged(policy, GPU_LOAD_METRICS).length > 0;
}
function sourceOf({ server, env }) {
  return Array.isArray(server?.gpu) ? server.gpu.map((url) => expandAddress(url, env)).join(" ") : LOCAL;
}
function mayUseNvidiaSmi(server) {
  return server?.gpu === LOCAL || server?.gpu === void 0 && server?.run !== void 0;
}
function addFigures(recording, figures, policy) {
  const series = recording.open(GPU_METRICS);
  const entries = Object.entries(figures);
  for (const [name, figure] of entries) if (typeof figure === "number") series[name].push(figure);
  const wanted = judged(policy, GPU_METRICS);
  const missing = entries.filter(([name, figure]) => typeof figure === "string" && wanted.includes(name));
  const reasons = [...groupBy(missing, ([, reason]) => String(reason))].map(
    ([reason, some]) => `${some.map(([name]) => `\`${name}\``).join(", ")} could not be measured: ${reason}`
  );
  if (reasons.length > 0) recording.notes.push(caution("gpu-not-measured", reasons.join(" ")));
}
var GpuWatch = class {
  #context;
  #policy;
  #neighbours;
  /** `earlier` were on the cards before any server was launched. */
  constructor(context, policy, earlier = []) {
    this.#context = context;
    this.#policy = policy;
    this.#neighbours = new Neighbours(earlier);
  }
  async during(targets, work, outcomesOf) {
    const owners = new Owners(targets);
    const local = targets.filter(({ server }) => mayUseNvidiaSmi(server));
    const first = local.length > 0 ? await listGpuProcesses(this.#context) : UNREAD;
    const isListed = (target) => first.processes.some(({ pid }) => owners.of(pid) === target);
    const isOnCard = (target) => !first.fault && (isListed(target) || hasLoadedCuda(target));
    const watched = targets.filter(
      (target) => Array.isArray(target.server?.gpu) || local.includes(target) && (this.#isAsked(target) || isOnCard(target))
    );
    if (watched.length === 0) return work();
    const areOwnersSure = targets.every(
      (target) => isListed(target) || !watched.includes(target) && target.serverProcesses?.().length
    );
    const start = { owners, first: first.processes, areOwnersSure };
    const isStranger = (listed) => watched.some((target) => this.#neighbours.mayBeStranger(target, listed, start));
    const seen = /* @__PURE__ */ new Map();
    const stops = /* @__PURE__ */ new Map();
    let result;
    try {
      for (const target of watched) {
        const [source, gpu] = [sourceOf(target), target.server?.gpu];
        if (stops.has(source)) continue;
        const recording = Array.isArray(gpu) ? recordDcgm(sourcesOf(gpu, target), this.#context.signal) : recordNvidiaSmi(this.#context, first, isStranger);
        stops.set(source, await recording);
      }
      result = await work();
    } finally {
      await Promise.allSettled([...stops].map(async ([source, stop]) => seen.set(source, await stop())));
    }
    this.#context.signal.throwIfAborted();
    const outcomes = outcomesOf(result).map((outcome) => ({ ...outcome, turn: turnOf(outcome.recordings) }));
    for (const outcome of outcomes.filter(({ target }) => watched.includes(target))) {
      const isAlone = outcomes.every((other) => other === outcome || !overlap(other.turn, outcome.turn));
      const scene = { ...seen.get(sourceOf(outcome.target)) ?? UNREAD, ...start };
      this.#record(outcome, isAlone ? outcome.turn : void 0, scene, seen);
    }
    return result;
  }
  #isAsked({ server }) {
    return server?.gpu !== void 0 || judged(this.#policy, GPU_METRICS).length > 0;
  }
  #record({ target, rivals, recordings, requests }, turn, scene, seen) {
    const recording = recordings.at(-1);
    if (!recording) return;
    const uuids = this.#neighbours.cardsOf(target, scene);
    const cards = uuids.map((uuid) => scene.cards.filter((card) => card.uuid === uuid));
    const processes = scene.processes.filter(({ pid }) => scene.owners.of(pid) === target);
    const fault = scene.fault ?? (uuids.length > 0 ? void 0 : "CUDA_VISIBLE_DEVICES names none of the cards that were found");
    const company = this.#neighbours.companyOn(uuids, target, scene);
    recording.spoiltBecause = company.disturbance;
    if (company.doubt) recording.notes.push(caution("gpu-shared", `${company.doubt} If it does, it slows every side.`));
    if (fault) recording.notes.push(caution("gpu-unread", `The GPU was not watched: ${fault}.`));
    else {
      if (processes.length === 0) recording.notes.push(WHOLE_CARD);
      if (cards.some((own) => own.every(({ isHot: isHot2 }) => isHot2 === void 0))) recording.notes.push(HEAT_UNKNOWN);
    }
    if (requests === void 0) return;
    const isShared = rivals.some(
      (rival) => visibleCards(seen.get(sourceOf(rival))?.cards ?? [], devicesOf(rival)).some((uuid) => uuids.includes(uuid))
    );
    const use = {
      cards,
      processes,
      company,
      isShared,
      turn,
      recordings,
      requests,
      isFromExporter: sourceOf(target) !== LOCAL
    };
    addFigures(recording, fault ? noFigures("the GPU was not watched.") : figuresOf(use), this.#policy);
  }
};

// src/probes/server-usage.ts
import { writeFileSync as writeFileSync3 } from "node:fs";
var FEWEST_TICKS = 10;
var TOO_LITTLE_TIME = caution(
  "too-little-cpu-time",
  `The server used under ${FEWEST_TICKS / TICKS_PER_SECOND} s of CPU time in a round, which is too little to count. Raise "duration" or "iterations".`
);
var RESET_PEAK_MEMORY = "5";
function ticksOf(pids) {
  const entries = pids.flatMap((pid) => readEntry(pid) ?? []);
  return [
    entries.reduce((sum2, { userTicks }) => sum2 + userTicks, 0),
    entries.reduce((sum2, { systemTicks }) => sum2 + systemTicks, 0)
  ];
}
function peakBytesOf(pid) {
  return 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(readProcFile(`${pid}/status`))?.[1] ?? 0);
}
function names({ gates = [], limits = [] }, ...metrics) {
  return [...gates, ...limits].some(({ metric }) => metrics.includes(metric));
}
function judgesServerTime(policy) {
  return names(policy, "server_user_time", "server_system_time");
}
async function usageOf(target) {
  const entries = (target.leftoverWork?.parts ?? []).map(async ({ name, pids }) => {
    const peakBytes = pids.reduce((sum2, pid) => sum2 + peakBytesOf(pid), 0);
    return [name, { ticks: ticksOf(pids), peakBytes, seconds: await cpuSecondsOf(target, pids) }];
  });
  return new Map(await Promise.all(entries));
}
function usedSince(before, { seconds = Number.NaN, ticks, peakBytes }) {
  const [user = 0, system = 0] = before?.ticks ?? [];
  const start = before ? before.seconds ?? Number.NaN : 0;
  return { seconds: seconds - start, ticks: [ticks[0] - user, ticks[1] - system], peakBytes };
}
function recordServer(recording, used, requests, policy) {
  const [user, system] = used.ticks;
  const series = recording.open(SERVER_METRICS);
  series.server_peak_memory.push(used.peakBytes);
  if (used.seconds > 0) series.server_cpu_time.push(used.seconds / requests);
  if (Math.min(user, system) < 0) return;
  if (user + system < FEWEST_TICKS) {
    if (judgesServerTime(policy)) recording.notes.push(TOO_LITTLE_TIME);
    return;
  }
  series.server_user_time.push(user / TICKS_PER_SECOND / requests);
  series.server_system_time.push(system / TICKS_PER_SECOND / requests);
}
function recordServices(recording, used, requests) {
  const services = [...used.keys()].filter((name) => name !== SERVER && name !== SETUP);
  const series = recording.open(serviceMetrics(services));
  let total = 0;
  for (const [name, { seconds, peakBytes }] of used) {
    total += seconds >= 0 ? seconds : Number.NaN;
    if (seconds >= 0) series[cpuMetricOf(name)]?.push(seconds / requests);
    series[memoryMetricOf(name)]?.push(peakBytes);
  }
  if (total > 0) series[TOTAL_CPU_TIME]?.push(total / requests);
  if (services.length > 0) recording.details = { ...recording.details, services };
}
var serverUsage = async (target, policy, hasServices) => {
  const { leftoverWork } = target;
  for (const pid of leftoverWork?.parts.flatMap(({ pids }) => pids) ?? [])
    orEmpty(() => String(writeFileSync3(`/proc/${pid}/clear_refs`, RESET_PEAK_MEMORY)));
  const before = await usageOf(target);
  return async (recordings, requests) => {
    const recording = recordings.at(-1);
    if (!recording || !leftoverWork) return;
    const used = new Map([...await usageOf(target)].map(([name, now]) => [name, usedSince(before.get(name), now)]));
    const ofServer = used.get(SERVER);
    if (ofServer) recordServer(recording, ofServer, requests, policy);
    if (hasServices || names(policy, TOTAL_CPU_TIME)) recordServices(recording, used, requests);
    const { busyParts: stayedBusy, background } = leftoverWork;
    if (background) recording.details = { ...recording.details, background };
    if (stayedBusy.length > 0) recording.details = { ...recording.details, stayedBusy };
  };
};

// src/study/plan.ts
var FEWEST_BLOCKS = 5;
var FIRST_LOOK = { commands: 16, launches: 8 };
var ROUND_SECONDS = 0.5;
var RUNS_FOR_A_TAIL = 20;
var COSTLY_SECONDS = 10;
function exactly(blocks, setting = "rounds") {
  return { fewestBlocks: blocks, mostBlocks: blocks, setting };
}
function untilClear({ budget }, firstLook) {
  return { fewestBlocks: FEWEST_BLOCKS, mostSeconds: budget, firstLook, setting: "budget" };
}
function costlySeconds({ launch }, server) {
  if (launch.server?.run === void 0 || !server) return void 0;
  const seconds = server.startUp.seconds + server.servicesStartUp.seconds;
  return launch.server.costly ?? seconds > COSTLY_SECONDS ? seconds : void 0;
}
function mayTakeFewLaunches({ inRounds, mostBlocks = 0 }) {
  return inRounds && mostBlocks < FEWEST_PAIRS;
}
function withFewLaunches(plan, rehearsed) {
  if (plan.mostBlocks !== void 0) return { ...plan, hasFewLaunches: true };
  const fewestBlocks = FEWEST_LAUNCH_PAIRS - rehearsed;
  const limits = { fewestBlocks, firstLook: fewestBlocks, mostBlocks: FIRST_LOOK.launches, mostSeconds: void 0 };
  return { ...plan, ...limits, spending: AT_ONCE, setting: "rounds", hasFewLaunches: true };
}
function planForLaunches(benchmark, rounds) {
  const { amount, amountIsSet, policy } = benchmark;
  const isShortened = !amountIsSet && !judgesServerTime(policy) && !judgesGpuLoad(policy) && kindOf(benchmark).canBeShortened(benchmark);
  const seconds = Math.min(amount.seconds ?? ROUND_SECONDS, ROUND_SECONDS);
  return {
    ...rounds === void 0 ? untilClear(benchmark, FIRST_LOOK.launches) : exactly(rounds),
    inRounds: true,
    amountAfter: (_done, methods) => isShortened ? { ...amount, seconds: seconds / methods } : amount
  };
}
function iterationsInBlock(benchmark) {
  const { policy, amount, amountIsSet } = benchmark;
  if (kindOf(benchmark).readsResults || (policy.gates ?? []).every(({ statistic = "p50" }) => statistic === "p50"))
    return 1;
  const affordable = amountIsSet && amount.iterations ? amount.iterations / FEWEST_BLOCKS : RUNS_FOR_A_TAIL;
  return Math.max(1, Math.min(RUNS_FOR_A_TAIL, Math.floor(affordable)));
}
function planForProcesses(benchmark, sides) {
  const { amount, amountIsSet } = benchmark;
  const size = iterationsInBlock(benchmark);
  const total = amountIsSet && amount.iterations || Number.POSITIVE_INFINITY;
  const common = {
    inRounds: false,
    spending: kindOf(benchmark).hasHarness ? EAGER : void 0,
    amountAfter: (done) => ({ iterations: Math.min(size, total - size * done) })
  };
  const isQuick = size === 1 && !kindOf(benchmark).readsResults;
  if (!amountIsSet) return { ...common, ...untilClear(benchmark, FIRST_LOOK[isQuick ? "commands" : "launches"]) };
  const mostBlocks = amount.iterations && Math.ceil(amount.iterations / size);
  const mostSeconds = amount.seconds && sides * amount.seconds;
  return {
    ...common,
    fewestBlocks: FEWEST_BLOCKS,
    mostBlocks,
    mostSeconds,
    setting: mostBlocks ? "iterations" : "duration"
  };
}
function planForTimes(benchmark, sides, rounds) {
  const { amount, usesServer } = benchmark;
  if (sides === 1) return { ...exactly(usesServer ? rounds ?? 1 : 1), inRounds: true, amountAfter: () => amount };
  if (kindOf(benchmark).isExact) return { ...exactly(1), inRounds: false, amountAfter: () => amount };
  const needsNoLaunch = kindOf(benchmark).startsProcesses && !usesServer;
  return needsNoLaunch ? planForProcesses(benchmark, sides) : planForLaunches(benchmark, rounds);
}
function limitsOfCounts(benchmark) {
  const mostSeconds = benchmark.budget * (benchmark.budgetIsSet ? 1 : SLOWDOWN);
  return { ...untilClear(benchmark, FEWEST_BLOCKS), mostBlocks: MOST_COUNTS, mostSeconds, spending: EAGER };
}
function planFor(benchmark, sides, rounds) {
  const plan = planForTimes(benchmark, sides, rounds);
  const passes = { ...untilClear(benchmark, FEWEST_BLOCKS), fewestBlocks: 0, mostBlocks: rounds, spending: EAGER };
  if (benchmark.countedServices?.length) plan.apart = { [CALLS]: passes };
  if (!wantsCounts(benchmark)) return plan;
  const counts = sides === 1 ? exactly(FEWEST_AGREEING) : limitsOfCounts(benchmark);
  return { ...plan, apart: { ...plan.apart, [COUNTED]: counts } };
}

// src/config/result-policy.ts
function pickOf({ metric: text, statistic }, results, elsewhere, matcherOf) {
  const metrics = [...new Set(results.flatMap((result) => result.metrics.map(({ name }) => name)))];
  if (metrics.includes(text)) return void 0;
  const withMetric = metrics.flatMap(
    (metric) => text.endsWith(metric) && /[ .]$/.test(text.slice(0, -metric.length)) ? { glob: text.slice(0, -metric.length - 1).trim(), metric, statistic } : []
  );
  const readings = [...withMetric, ...statistic ? [{ glob: `${text}.${statistic}` }] : [], { glob: text, statistic }];
  const picks = readings.map(({ glob, ...rest }) => ({ matches: matcherOf(glob), ...rest }));
  const found = picks.find(({ matches }) => results.some(({ name }) => matches(name)));
  if (found) return found;
  const matchers = [...picks.map(({ matches }) => matches), matcherOf(text.replace(/[ .]+[^ .]+$/, ""))];
  return elsewhere.some((name) => matchers.some((matches) => matches(name))) ? { matches: () => false } : void 0;
}
function gatesFor(result, gate, pick) {
  if (!pick) return [gate];
  if (!pick.matches(result.name)) return [];
  const directed = result.metrics.filter(({ better }) => better !== "unknown").map(({ name }) => name);
  return (pick.metric ? [pick.metric] : directed).map((metric) => ({ ...gate, metric, statistic: pick.statistic }));
}
function limitsFor(result, limit, pick) {
  if (!pick) return [limit];
  if (!pick.matches(result.name)) return [];
  const fits = ({ unit }) => unitFits({ value: limit.bound, unit: limit.unit }, unit);
  const metric = pick.metric ?? (result.metrics.find(fits) ?? result.metrics[0])?.name ?? limit.metric;
  return [{ ...limit, metric, statistic: pick.statistic }];
}
function resultPolicies({ policy, thresholds = {} }, results, offered = [], renames = []) {
  const measured = new Set(results.map(({ name }) => name));
  const elsewhere = offered.filter((name) => !measured.has(name));
  const formers = latestFormerNames([...measured, ...elsewhere], renames);
  const matcherOf = (glob) => {
    const matches = nameMatcher(glob);
    return (name) => matches(name) || renames.length > 0 && matches(formers.get(name) ?? name);
  };
  const gates = policy.gates?.map((gate) => ({ gate, pick: pickOf(gate, results, elsewhere, matcherOf) }));
  const off = policy.off?.map((gate) => ({ gate, pick: pickOf(gate, results, elsewhere, matcherOf) }));
  const limits = policy.limits?.map((limit) => ({ limit, pick: pickOf(limit, results, elsewhere, matcherOf) }));
  const byName = Object.entries(thresholds).map(([glob, threshold]) => ({ matches: matcherOf(glob), threshold }));
  return (result) => {
    const own = gates?.flatMap(({ gate, pick }) => gatesFor(result, gate, pick));
    return {
      threshold: byName.findLast(({ matches }) => matches(result.name))?.threshold ?? policy.threshold,
      gates: own && [...new Map(own.map((gate) => [`${gate.metric} ${gate.statistic ?? "p50"}`, gate])).values()],
      limits: limits?.flatMap(({ limit, pick }) => limitsFor(result, limit, pick)),
      off: off?.flatMap(({ gate, pick }) => gatesFor(result, gate, pick))
    };
  };
}

// src/study/combine-summaries.ts
var BEYOND_THE_MIDDLE = ["min", ...PERCENTILES.filter((name) => name !== "p50"), "max"];
function hasTails(summary) {
  return BEYOND_THE_MIDDLE.some((name) => summary[name] !== void 0);
}
function combineSummaries(summaries) {
  const centres = summaries.map((summary) => summary.mean ?? summary[centralStatistic(summary)] ?? 0);
  const centre = mean(centres);
  const stddev = (within) => Math.sqrt(mean(within.map((each, run) => each ** 2 + ((centres[run] ?? 0) - centre) ** 2)));
  const rules = { n: sum, mean, stddev, min, max };
  const combined = {};
  for (const name of ["n", ...STATISTICS]) {
    const values = summaries.flatMap((summary) => summary[name] ?? []);
    if (values.length === summaries.length) combined[name] = (rules[name] ?? medianOf)(values);
  }
  return combined;
}

// src/study/results.ts
function toMetric(readings, keepSamples) {
  const [first] = readings;
  const values = joinSamples(readings.map(({ samples: samples2 }) => samples2));
  if (!first || values.length === 0) return [];
  if (readings.length === 1 && first.reported) return [{ ...first.definition, summary: first.reported }];
  const samples = keepSamples ? thinned(values, MOST_SAMPLES_IN_RUN) : void 0;
  const reported = readings.flatMap(({ reported: reported2 }) => reported2 ?? []);
  const isSummarised = reported.length === readings.length && reported.every(hasTails);
  if (isSummarised) return [{ ...first.definition, summary: combineSummaries(reported), samples }];
  const summary = summariseInPlace(values);
  const quantiles = !keepSamples && first.definition.name === "latency" ? quantilesOfSorted(values) : void 0;
  return [{ ...first.definition, summary, samples, quantiles }];
}
function policiesOf(config, results, offered, renames) {
  if (!config.judgedBy)
    return kindOf(config).readsResults ? resultPolicies(config, results, offered, renames) : ({ name }) => policyFor(config, name);
  const own = policiesOf(config.judgedBy[0], results, offered);
  const base = policiesOf(config.judgedBy[1], results, offered, config.renames);
  return (result) => stricterPolicy({ ...result, policy: own(result) }, base(result) ?? {});
}
function summaryOf(config, name, recordings, secrets) {
  const error = recordings.find((recording) => recording.error !== void 0)?.error;
  if (error !== void 0) return failedBenchmark(name, secrets.scrub(error));
  const readings = [];
  const notes = /* @__PURE__ */ new Map();
  for (const recording of recordings) {
    readings.push(...recording.readings.values());
    for (const note of recording.notes) notes.set(note.topic, note);
  }
  const keepSamples = kindOf(config).startsProcesses && !config.usesServer;
  return {
    name,
    state: "ok",
    metrics: [...groupBy(readings, ({ definition }) => definition.name).values()].flatMap(
      (group) => toMetric(group, keepSamples)
    ),
    details: withAnswerHashes(
      recordings.findLast(({ details }) => details)?.details,
      recordings.flatMap(({ answers }) => answers)
    ),
    notes: secrets.scrubNotes([...notes.values()])
  };
}
function withIdentity(config, results, offered = []) {
  const [kind, policyOf] = [kindOf(config), policiesOf(config, results, offered)];
  return results.map((result) => ({
    ...result,
    workload: kind.workloadId(config, result),
    policy: policyOf(result),
    entry: kind.readsResults ? config.key : result.name === config.name ? void 0 : config.name
  }));
}
function withoutSharedTimes(recording) {
  if (recording.role !== "one-core") return recording;
  const kept = new Recording(recording.name);
  for (const [metric, reading] of recording.readings)
    if (!isTimeOrRate(reading.definition.unit)) kept.readings.set(metric, reading);
  return kept;
}
function failedResults(config, error) {
  return withIdentity(config, [failedBenchmark(config.name, error)]);
}
function resultsOf(config, units, secrets, offered = []) {
  const results = [...units].map(([name, observations]) => {
    const result = summaryOf(
      config,
      name,
      observations.flatMap(({ recordings }) => recordings.map(withoutSharedTimes)),
      secrets
    );
    if (name === config.name && !kindOf(config).readsResults)
      result.notes.push(...steadinessNotes(config, observations));
    return result;
  });
  const wanted = offered.length > 0 ? void 0 : config.only?.map(nameMatcher);
  return withIdentity(config, results, offered).filter(({ name }) => wanted?.some((matches) => matches(name)) ?? true);
}

// src/study/spoilage.ts
var FEWEST_TRIES = 3;
function spoiltIn(recordings) {
  return [...recordings.values()].flat().find(({ spoiltBecause }) => spoiltBecause !== void 0)?.spoiltBecause;
}
var Spoilage = class {
  #budget;
  /** By the method: the spoilt blocks since its last good one, and when the first of them ended. */
  #streaks = /* @__PURE__ */ new Map();
  #blocks = 0;
  #reason = "";
  constructor(budget) {
    this.#budget = budget;
  }
  get notes() {
    const text = `${counted(this.#blocks, "block was", "blocks were")} thrown away and measured again, because ${this.#reason}.`;
    return this.#blocks > 0 ? [caution("blocks-spoilt", text)] : [];
  }
  addGood(method) {
    this.#streaks.delete(method);
  }
  /** Also for a turn of a costly launch, which is taken again at once. */
  addRetaken(reason) {
    this.#blocks++;
    this.#reason = reason;
  }
  /** Gives a failure's message once the blocks have been spoilt for a whole budget of time. */
  addSpoilt(method, reason, now) {
    const { blocks: before = 0, since = now } = this.#streaks.get(method) ?? {};
    this.#streaks.set(method, { blocks: before + 1, since });
    this.addRetaken(reason);
    if (before + 1 < FEWEST_TRIES || now - since < this.#budget) return void 0;
    return `It could not be measured: ${before + 1} blocks in a row were thrown away, because ${reason}. Let the card cool, or give the server one of its own with CUDA_VISIBLE_DEVICES. To measure regardless, set "server.gpu" to off.`;
  }
};

// src/study/trial.ts
var Trial = class {
  design;
  benchmark;
  plan;
  study;
  /** By the method. */
  misfits = /* @__PURE__ */ new Map();
  /** The first failure on each side, by its name. */
  failures = /* @__PURE__ */ new Map();
  /** By the name of each side that was asked again. Nothing where that failed. */
  answers = /* @__PURE__ */ new Map();
  /** The side that could not be set up or kept running. */
  launchFailure;
  /** Whether the deadline took blocks from it. */
  isCutShort = false;
  /** Whether its last side has had its block, since it lost its rivals. */
  hasBlockAlone = false;
  demands = [];
  /** By the method, the units that its open questions are about. A method that needs all is absent. */
  openUnits = /* @__PURE__ */ new Map();
  /** The cases that its suite has, also those that are not measured. */
  offered = /* @__PURE__ */ new Set();
  seconds = 0;
  /** What slow launches took beyond their share of the budget. */
  loadingSeconds = 0;
  /** The part of `seconds` that later blocks will not take again. */
  oneOffSeconds = 0;
  /** The earlier runs of its results, once costly launches have called for them. */
  stored;
  /** How long a launch takes, where that is costly. */
  costlySeconds;
  #hasMetServers = false;
  /** The sides that have had a launch which was not costly. */
  #quick = /* @__PURE__ */ new Set();
  spoilage;
  #active;
  #counts = /* @__PURE__ */ new Map();
  #secondsApart = /* @__PURE__ */ new Map();
  #looks = /* @__PURE__ */ new Map();
  #orders = /* @__PURE__ */ new Map();
  #results = /* @__PURE__ */ new Map();
  constructor(study, design) {
    this.study = study;
    this.design = design;
    this.benchmark = design.benchmark;
    this.plan = design.plan;
    this.spoilage = new Spoilage(design.benchmark.budget);
    this.#active = new Set(design.sides);
    for (const { variant } of design.sides) study.log.claim(this, variant.name, design.benchmark.name);
  }
  /** Those that are still measured. */
  get sides() {
    return [...this.#active];
  }
  /** False also once all sides but one have failed. */
  get isComparing() {
    return this.#active.size > 1;
  }
  /** Its last side needs one more block for its numbers, and has nothing to be compared with. */
  get hasLostRivals() {
    return this.#active.size === 1 && this.design.sides.length > 1;
  }
  get secondsPerBlock() {
    const blocks = Math.max(0, ...[...this.#counts].map(([method, count]) => this.plan.apart?.[method] ? 0 : count));
    return blocks && (this.seconds - this.oneOffSeconds + this.loadingSeconds) / blocks;
  }
  /** Present while costly launches have given too few pairs for the usual rules. */
  fewLaunches(method = this.design.method) {
    const { plan, costlySeconds: seconds = 0, stored } = this;
    return plan.hasFewLaunches && !plan.apart?.[method] && this.blocks(method) < FEWEST_PAIRS ? { seconds, stored, areExclusive: this.design.sides.some(({ variant }) => variant.launch.server?.exclusive) } : void 0;
  }
  /** Its twin in the watched launches, if that has a block and the block counts. */
  get rehearsal() {
    const twin = this.design.rehearsals?.find(({ benchmark }) => benchmark === this.benchmark);
    return twin?.failures.size === 0 && twin.blocks() > 0 ? twin : void 0;
  }
  /** The first servers that are warm decide for all whether a launch is costly. */
  meetServers(slots) {
    for (const [side, { server }] of slots)
      if (server && costlySeconds(side.variant, server) === void 0) this.#quick.add(side);
    if (this.#hasMetServers || !this.benchmark.usesServer) return;
    this.#hasMetServers = true;
    const seconds = [...slots].flatMap(([{ variant }, { server }]) => costlySeconds(variant, server) ?? []);
    if (seconds.length === 0) return;
    this.costlySeconds = Math.max(...seconds);
    if (!this.isComparing || !mayTakeFewLaunches(this.plan)) return;
    this.plan = withFewLaunches(this.plan, this.rehearsal ? 1 : 0);
    this.#looks.clear();
  }
  /** A busy machine or a cold cache can slow one launch. The usual rules see more, so they return if nothing is judged yet. */
  #reconsiderCost() {
    const { plan, method } = this.design;
    if (!this.plan.hasFewLaunches || plan.mostBlocks !== void 0 || this.looks(method).remainingShare < 1) return;
    if (!this.sides.every((side) => this.#quick.has(side))) return;
    [this.plan, this.costlySeconds] = [plan, void 0];
    this.#looks.clear();
  }
  blocks(method = this.design.method) {
    return this.#counts.get(method) ?? 0;
  }
  isOpen(unit, method = this.design.method) {
    return this.openUnits.get(method)?.has(unit) ?? true;
  }
  looks(method) {
    const { firstLook, spending } = this.plan.apart?.[method] ?? this.plan;
    const looks = this.#looks.get(method) ?? new Looks(firstLook, spending);
    this.#looks.set(method, looks);
    return looks;
  }
  /** A method that stands apart leaves the others their budget. */
  charge(method, seconds) {
    if (this.plan.apart?.[method]) this.#secondsApart.set(method, (this.#secondsApart.get(method) ?? 0) + seconds);
    else this.seconds += seconds;
  }
  accountOf(method) {
    const plan = this.plan.apart?.[method];
    return plan && { plan, seconds: this.#secondsApart.get(method) ?? 0 };
  }
  /** How much each side does in a method's next block, when that many `methods` share it. */
  amountFor(method, methods) {
    return this.isComparing ? this.plan.amountAfter(this.blocks(method), methods) : this.benchmark.amount;
  }
  /** Each `purpose` has a sequence of orders of its own. */
  nextOrder(purpose) {
    const { sides, schedule } = this.design;
    const next = this.#orders.get(purpose) ?? blockOrder(sides, schedule, this.benchmark.name, purpose);
    this.#orders.set(purpose, next);
    return next().filter((side) => this.#active.has(side));
  }
  targetOn(side, server) {
    return { ...side.targetFor(side.versionOf(this.benchmark), server), cases: this.design.cases };
  }
  /** Recordings that lack a side, as when another's failure cut them short, make no block. Neither do spoilt ones. */
  add(method, recordings) {
    const { sides, isComparing, hasLostRivals, benchmark } = this;
    if (sides.length === 0 || !sides.every((side) => recordings.has(side))) return;
    const { log, context } = this.study;
    const block = this.blocks(method);
    const spoilt = spoiltIn(recordings);
    if (spoilt !== void 0) {
      const failure = this.spoilage.addSpoilt(method, spoilt, this.study.now());
      this.#results.clear();
      const isStuck = block < this.plan.fewestBlocks || this.plan.mostSeconds === void 0;
      if (failure !== void 0 && isStuck) for (const side of sides) this.fail(side, failure);
      return;
    }
    this.spoilage.addGood(method);
    this.#counts.set(method, block + 1);
    this.#results.clear();
    for (const side of sides) {
      const { name } = side.variant;
      for (const [unit, own] of groupBy(recordings.get(side) ?? [], (recording) => recording.name)) {
        const owner = log.claim(this, name, unit);
        if (owner !== void 0)
          this.fail(
            side,
            `Its result "${unit}" has a name that belongs to "${owner}". Set "prefix" to tell them apart.`
          );
        const paired = own.filter(({ role }) => role !== "value");
        const summary = isComparing && paired.length > 0 ? summaryOf(benchmark, unit, paired, context.secrets) : void 0;
        const turns = paired[0]?.turn === void 0 ? void 0 : [...groupBy(paired, ({ turn }) => String(turn)).values()].map(
          (each) => summaryOf(benchmark, unit, each, context.secrets)
        );
        log.add(this, { unit, method, block, side: name, recordings: own, summary, turns });
      }
    }
    if (hasLostRivals && method === this.design.method) this.hasBlockAlone = true;
    this.#reconsiderCost();
  }
  /** The benchmark failed on one side, and has no numbers there. The others go on, unless that was the subject. */
  fail(side, error) {
    const { name } = side.variant;
    if (!this.failures.has(name))
      this.failures.set(name, typeof error === "string" ? new MeasurementError(error) : error);
    this.#results.clear();
    if (side === this.design.subject) this.#active.clear();
    else this.#active.delete(side);
  }
  /** A side could not be set up or kept running. That fails the subject too, which would otherwise pass as `new`. */
  failLaunch(side, error) {
    const { name, title, mayNotLaunch, advice } = side.variant;
    this.launchFailure ??= { side: name, error };
    const subject = mayNotLaunch ? side : this.design.subject ?? side;
    const cause = subject === side ? error : `On ${title}: ${error}`;
    this.fail(subject, advice ? `${cause}
${advice}` : cause);
  }
  /** By the unit. There are none on a side that failed. */
  observations(side) {
    return this.failures.has(side) ? /* @__PURE__ */ new Map() : this.study.log.unitsOf(this, side);
  }
  /** One for each unit, over all blocks. */
  results(side) {
    const [failure, { secrets }] = [this.failures.get(side), this.study.context];
    const results = this.#results.get(side) ?? (failure ? failedResults(this.benchmark, secrets.scrub(failure.message)) : resultsOf(this.benchmark, this.observations(side), secrets, [...this.offered]));
    if (!failure && !this.#results.has(side)) results.at(-1)?.notes.push(...this.spoilage.notes);
    this.#results.set(side, results);
    return results;
  }
  pairs(unit, method, sides) {
    const [bases = [], heads = []] = sides.map((side) => this.observations(side).get(unit));
    const byBlock = [];
    for (const each of bases) if (each.method === method) byBlock[each.block] = each;
    const pairs = [];
    for (const { method: own, block, summary: head, turns } of heads) {
      const other = byBlock[block];
      if (own !== method || !other?.summary || !head) continue;
      const paired = turns?.flatMap((head2, at) => other.turns?.[at] ? { base: other.turns[at], head: head2 } : []);
      pairs.push({ base: other.summary, head, turns: paired });
    }
    const watched = this.fewLaunches(method) && pairs.length > 0 ? this.rehearsal?.pairs(unit, method, sides) : void 0;
    return watched ? [...watched.map((pair) => ({ ...pair, wasWatched: true })), ...pairs] : pairs;
  }
};
function resultsOn(trials, side) {
  return trials.flatMap((trial) => trial.results(side));
}

// src/git/fetch-commit.ts
async function ensurePresent(commit, options) {
  if (!await resolveCommit(options, commit)) {
    const depth = await isShallow(options) ? ["--depth=1"] : [];
    const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
    await git(["fetch", ...quietly, ...depth, "origin", commit], options);
  }
  return resolveCommit(options, commit);
}
async function findOnOrigin(ref, options) {
  const name = ref.replace(/^origin\//, "");
  const names2 = [`refs/tags/${name}`, `refs/heads/${name}`, name];
  const lines = (await git(["ls-remote", "--end-of-options", "origin", ...names2], options)).split("\n");
  const ids = new Map(lines.map((line) => line.split("	").reverse()));
  return names2.map((each) => ids.get(each)).find(Boolean);
}
async function obtain(ref, options) {
  const local = await resolveCommit(options, ref) ?? await resolveCommit(options, `refs/remotes/origin/${ref}`);
  if (local) return local;
  const [, child, steps = "1"] = /^(.+)(?:\^1?|~(\d+)?)$/.exec(ref) ?? [];
  if (child !== void 0) {
    let commit = await obtain(child, options);
    for (let step = 0; commit && step < Number(steps); step++) {
      const parent = (await readCommit(options, commit))?.parents[0];
      commit = parent && await ensurePresent(parent, options);
    }
    return commit;
  }
  const id = /^[0-9a-f]{40,64}$/.test(ref) ? ref : await findOnOrigin(ref, options);
  return id && ensurePresent(id, options);
}
async function obtainCommit(context, ref, login) {
  if (!await remoteAccess(context)) return resolveCommit(context, ref);
  const options = { ...context, extraEnv: await loginFor(context, login) };
  const commit = await obtain(ref, options);
  if (commit) await git(["ls-tree", "-r", "-d", "--name-only", commit], options);
  return commit;
}
async function requireCommit(context, ref, login) {
  const commit = await obtainCommit(context, ref, login).catch((error) => {
    if (!(error instanceof GitError)) throw error;
    throw new InputError(
      `"${ref}" is not in this clone, and could not be fetched from origin:
${error.message}
Check the name, or fetch it first.`
    );
  });
  if (commit) return commit;
  throw new InputError(`There is no commit "${ref}", here or on origin. Give a branch, a tag or a commit.`);
}

// src/study/require-separate-sides.ts
import { realpathSync as realpathSync2 } from "node:fs";
import { isAbsolute as isAbsolute2, relative as relative3, resolve as resolve3 } from "node:path";
function originsOf({ launch }, benchmark, inherited, [PACENOTE_SIDE, PORT]) {
  const given = { PACENOTE_SIDE, PORT, PACENOTE_URL: `http://127.0.0.1:${PORT}` };
  const ports = (launch.server?.services ?? []).map(({ name, run }) => [portVariable(name), run ? `1${PORT}` : "9"]);
  const known = {
    ...inherited,
    ...exampleAddresses(launch.server?.services?.map(({ name }) => name) ?? []),
    ...Object.fromEntries(ports),
    ...given
  };
  const shared = { ...known, ...expandAll(launch.env, known), ...given };
  const env = { ...shared, ...expandAll(benchmark.env, shared) };
  const addresses = kindOf(benchmark).addresses?.(benchmark) ?? [];
  return addresses.map((address) => resolveAddress(address, given.PACENOTE_URL, env).origin);
}
function requireOwnFolders({ folder: start, launch, benchmarks }, root, flag) {
  for (const { cwd } of [launch, ...benchmarks]) {
    const folder = resolve3(realpathSync2(start), cwd);
    if (isAbsolute2(cwd) || relative3(root, folder).split(/[\\/]/)[0] === "..") {
      throw new InputError(
        `${flag} runs commands in each commit's own checkout, but they are set to run in ${folder}. Keep the config in the repository, with a relative "cwd".`
      );
    }
  }
}
function requireRepository(root, flag) {
  if (root === void 0)
    throw new InputError(`${flag} checks out another commit, but this is not a git repository. Run it inside one.`);
}
function requireSeparateSides(config, root, flag, inherited) {
  const { server } = config.launch;
  if (server?.url !== void 0) {
    throw new InputError(
      `${flag} needs to start a server for each commit, but "server.url" names one that is already running. Use "server.run".`
    );
  }
  for (const benchmark of config.benchmarks) {
    if (!kindOf(benchmark).startsProcesses && !server) {
      throw new InputError(
        `${flag} needs to start a server for each commit, but "${benchmark.name}" goes to a fixed URL. Add "server.run", and give a path.`
      );
    }
    const ofBase = originsOf(config, benchmark, inherited, ["base", "1"]);
    const ofHead = originsOf(config, benchmark, inherited, ["head", "2"]);
    if (!server?.exclusive && ofHead.some((origin) => ofBase.includes(origin))) {
      throw new InputError(
        `${flag} runs two servers at once, but "${benchmark.name}" goes to a fixed URL, and so to the same one. Give a path, or set "server.port".`
      );
    }
  }
  requireOwnFolders(config, root, flag);
}
function hasSeparateSides(config, root, inherited) {
  try {
    requireRepository(root, "--against");
    requireSeparateSides(config, root, "--against", inherited);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

// src/subject/leftovers.ts
async function endMarked(mark, since) {
  const seen = /* @__PURE__ */ new Map();
  await endProcesses(() => {
    const members = markedProcesses(mark, since, ({ pid, startedAt }) => seen.get(pid) === startedAt);
    for (const { pid, startedAt } of members) seen.set(pid, startedAt);
    return members.map(({ pid }) => pid);
  });
  return seen.size;
}
function withoutOwnOrigin(abandoned) {
  const origins = abandoned.filter(({ holding }) => holding.kind === "processes" && carriesMark(process.pid, holding.mark)).map(({ run }) => run);
  return abandoned.filter(({ run }) => !origins.includes(run));
}
async function clearLeftovers({ env, onEvent }) {
  const abandoned = withoutOwnOrigin(abandonedHoldings(env));
  const ended = await Promise.all(
    abandoned.map(
      ({ holding, since }) => holding.kind === "processes" && hasProcessTable ? endMarked(holding.mark, since) : 0
    )
  );
  for (const { holding } of abandoned)
    if (holding.kind === "worktree") await unregisterWorktree({ cwd: holding.root, env }, holding.path);
  const folders = abandoned.flatMap(({ holding }) => holding.kind === "folder" ? holding.path : []);
  for (const folder of folders) await removeFolder(folder, env);
  for (const { forget } of abandoned) forget();
  const processes = ended.reduce((sum2, count) => sum2 + count, 0);
  if (processes + folders.length === 0) return;
  const text = `An earlier run was killed. Ended ${counted(processes, "process", "processes")} and removed ${counted(folders.length, "temporary folder")} that it had left.`;
  onEvent({ type: "message", text });
}

// src/app/steps/build-cache-access.ts
async function isJobOfDefaultBranch(context, ci) {
  if (isForPullRequest(ci) || ci.readOnly || ci.mentionedPullRequest !== void 0) return false;
  if (ci.defaultBranch && ci.branch && !ci.isPlacedByGit) return ci.branch === ci.defaultBranch;
  const commit = await resolveCommit(context, "HEAD") ?? null;
  return (await standingOf(context, { commit, branch: null })).kind === "default";
}
async function mayWrite(context, ci, source) {
  if (!ci) return true;
  if (!await isJobOfDefaultBranch(context, ci)) return false;
  if (source.kind !== "commit") return true;
  if (await askGit(context, "merge-base", "--is-ancestor", source.commit, "HEAD") !== void 0) return true;
  return (await standingOf(context, { commit: source.commit, branch: null })).kind === "default";
}
async function storeAt(context, address) {
  if (address.kind === "folder")
    return (await import("./folder-V45CNOUN.js")).folderStore(locate(context.cwd, address.path));
  if (address.kind === "s3")
    return (await import("./s3-5VAHCXU4.js")).s3Store(context, address.bucket, address.prefix);
  const store = (await import("./github-actions-LJNBWZT7.js")).actionsStore(context);
  const text = "This job cannot reach GitHub's cache, which is open only to actions, so no build is kept.";
  if (!store) context.onEvent({ type: "message", text });
  return store;
}
function useBuildCache(context, address, ci) {
  if (!address || address.kind === "none") return;
  if (address.kind === "ci" && context.env.GITHUB_ACTIONS !== "true") {
    throw new InputError(
      '"--build-cache ci" works only in GitHub Actions. Give s3://BUCKET/PREFIX, or a folder that your CI service keeps between jobs.'
    );
  }
  let opened;
  const open = once(async () => {
    const store = await storeAt(context, address);
    const folder = address.kind === "folder" ? locate(context.cwd, address.path).path : void 0;
    const { StoredBuilds } = await import("./cache-XNTYG7IP.js");
    opened = store && new StoredBuilds(context, { store, folder, mayWrite: (source) => mayWrite(context, ci, source) });
  });
  context.buildCache = {
    obtain: (site, recipe) => open().then(() => opened?.obtain(site, recipe) ?? recipe.run().then(() => ({}))),
    distrust: (cause) => opened?.distrust(cause)
  };
}

// src/probes/counters/hardware.ts
import { existsSync as existsSync2, readdirSync as readdirSync4, readFileSync as readFileSync3 } from "node:fs";
import { join as join7 } from "node:path";
var RETIRED_INSTRUCTIONS = { type: 0, config: 1 };
var COUNTING_UNITS = "/sys/bus/event_source/devices";
var PROBE = { command: "i=0; while [ $i -lt 2000 ]; do i=$((i + 1)); done", least: 1e6, spread: 1e-3, timeout: 60 };
function eventCounter({ ownEnv }, event) {
  return {
    unit: "retired instructions",
    patience: 1,
    launcher: (folder) => countedLauncher(ownEnv, folder, event) ?? [],
    total(folder) {
      const text = readFileSync3(join7(folder, EVENTS_FILE), "utf8");
      const [, tree, leader] = /^(\d+) 0\n(\d+) 0\n$/.exec(text) ?? [];
      if (tree !== void 0) return Number(tree) - Number(leader);
      throw new MeasurementError(
        "The processor's counter did not count all of the time. Stop the other programs that use it, such as perf."
      );
    }
  };
}
function hasSeveralKindsOfCore() {
  const units = existsSync2(COUNTING_UNITS) ? readdirSync4(COUNTING_UNITS) : [];
  return units.filter((unit) => existsSync2(join7(COUNTING_UNITS, unit, "cpus"))).length > 1;
}
async function hardwareCounter(options) {
  if (hasSeveralKindsOfCore()) return void 0;
  const counter = eventCounter(options, RETIRED_INSTRUCTIONS);
  const probe = () => withScratchFolder(options.ownEnv, async (folder) => {
    await runCounted({ ...options, launcher: counter.launcher(folder) }, PROBE.command, PROBE.timeout);
    return counter.total(folder);
  });
  try {
    const [first, second] = [await probe(), await probe()];
    return first > PROBE.least && Math.abs(second / first - 1) < PROBE.spread ? counter : void 0;
  } catch (error) {
    if (options.signal.aborted || !(error instanceof MeasurementError)) throw error;
    return void 0;
  }
}

// src/study/methods/counted/choose-counter.ts
async function counterFor(benchmark, { cwd, env, signal }) {
  const problem = `"${benchmark.name}" asks for its instructions to be counted`;
  if (!findPerl(env))
    throw new InputError(
      `${problem}, which needs Linux and Perl. Run it there, or remove "instructions" from its rules.`
    );
  const options = { cwd, env, ownEnv: env, signal, secrets: new Secrets() };
  const isSuite = kindOf(benchmark).hasHarness === true;
  const counter = (isSuite ? void 0 : await hardwareCounter(options)) ?? callgrind(options);
  if (counter) return counter;
  const lack = isSuite ? "which needs Valgrind for a suite" : "but this machine's processor gives no counter";
  throw new InputError(`${problem}, ${lack}. Install Valgrind: ${INSTALL_VALGRIND}`);
}

// src/app/steps/choose-config.ts
function readingFor({ env }, { suite, warmup, iterations, threshold, budget }) {
  return { kinds: KINDS, overrides: { suite, warmup, iterations, threshold, budget }, environment: env };
}
function chooseSource({ cwd }, { config, format }, commands, usage) {
  requireFormat(format);
  if (commands.length > 0) {
    if (config !== void 0) throw new InputError("Give a config or a command to time, not both.");
    if (commands.some((command) => command.trim() === ""))
      throw new InputError('The command to time is empty. Put it after "--".');
    return void 0;
  }
  if (format !== void 0)
    throw new InputError('--format goes with a command after "--". In a config, set "format" on the benchmark.');
  const chosen = config ?? findConfig(cwd);
  if (chosen !== void 0) return readConfigSource(chosen, cwd, KINDS);
  throw new InputError(`There is no pacenote.yml in this folder. Write one, name another with --config, or ${usage}`);
}
function chooseConfig(context, words, choice) {
  const command = words.join("").trim() === "" ? "" : scriptOf(words);
  const source = chooseSource(
    context,
    choice,
    words.length > 0 ? [command] : [],
    "time a command: pacenote run -- COMMAND"
  );
  const reading = readingFor(context, choice);
  if (source) {
    const config = loadConfig(source, reading);
    if (source.yaml.keysUnder("variants").length > 0)
      config.notes?.push(ignoredKey("variants", 'outside "pacenote versus"'));
    return { source, config };
  }
  return { config: configForCommand({ command, format: choice.format }, context.cwd, reading) };
}
function noMatch(glob, names2) {
  return new InputError(`--only: no benchmark matches "${glob}". ${suggest(glob, names2)}`);
}
function withOnly(config, globs) {
  if (!globs) return config;
  const found = globs.map(nameMatcher).map(
    (matches) => config.benchmarks.filter((benchmark) => [...resultNames(benchmark), benchmark.key].some((name) => matches(name)))
  );
  const only = globs.filter((_, at) => found[at]?.length === 0);
  const tools = only.length > 0 ? config.benchmarks.filter((benchmark) => kindOf(benchmark).readsResults) : [];
  if (only[0] !== void 0 && tools.length === 0)
    throw noMatch(
      only[0],
      config.benchmarks.map(({ name }) => name)
    );
  const picked = new Set(found.flat());
  const benchmarks = config.benchmarks.flatMap((benchmark) => {
    if (picked.has(benchmark)) return benchmark;
    return tools.includes(benchmark) ? { ...benchmark, only } : [];
  });
  return { ...config, benchmarks };
}
function requireOnlyMatched(trials, side) {
  const globs = new Set(trials.flatMap(({ benchmark }) => benchmark.only ?? []));
  if (globs.size === 0 || resultsOn(trials, side).some(({ state }) => state === "failed")) return;
  const names2 = trials.flatMap((trial) => [.../* @__PURE__ */ new Set([...trial.offered, ...trial.observations(side).keys()])]);
  for (const glob of globs) if (!names2.some(nameMatcher(glob))) throw noMatch(glob, names2);
}
function withShard(config, shard) {
  if (!shard) return config;
  const whole = config.benchmarks.filter((benchmark) => !kindOf(benchmark).hasHarness);
  const dealt = new Set(whole.filter((_, position) => position % shard.total === shard.index - 1));
  return withBenchmarks(
    config,
    config.benchmarks.flatMap((benchmark) => {
      if (kindOf(benchmark).hasHarness) return { ...benchmark, shard };
      return dealt.has(benchmark) ? benchmark : [];
    })
  );
}
function withBenchmarks(config, benchmarks) {
  if (benchmarks.length > 0) return { ...config, benchmarks };
  return {
    ...config,
    benchmarks,
    launch: { ...withoutPreparation(config.launch), server: void 0 }
  };
}
async function checkInputs({ launch, benchmarks }, context) {
  for (const benchmark of benchmarks) if (wantsCounts(benchmark)) await counterFor(benchmark, context);
  for (const benchmark of preparesFiles(launch) ? [] : benchmarks) await kindOf(benchmark).checkInputs?.(benchmark);
}

// src/workloads/secrets.ts
function maySecret(value) {
  return value.length >= 8 && !/^(-?[\d.,]+|production|development|(\/|\.\.?\/|~\/)[\w./:-]*|\w+:\/\/[\w.:-]+\/?)$/.test(value);
}
function learnSecrets(secrets, { launch, benchmarks }, inherited) {
  const { build, setup, teardown, server } = launch;
  const learn = (env, outer, texts) => {
    const values = expandAll(env, outer);
    const environment = Object.keys(values).length > 0 ? { ...outer, ...values } : outer;
    for (const [name, value] of Object.entries(values)) {
      secrets.addNamed(name, value);
      if (maySecret(value)) secrets.add(value);
      secrets.addFrom(value);
    }
    for (const text of texts) if (text !== void 0) secrets.addFrom(expand(text, environment));
    for (const text of [...texts, ...Object.values(env)]) {
      for (const name of secretVariablesIn(text ?? "")) secrets.add(environment[name] ?? "");
    }
    return environment;
  };
  const services = server?.services ?? [];
  const serverTexts = [
    ...(server ? [server, ...services] : []).flatMap(({ run, stop, url, metrics = [], gpu, ready }) => [
      run,
      stop,
      url,
      ...metrics,
      ...Array.isArray(gpu) ? gpu : [],
      typeof ready === "string" ? ready : void 0
    ]),
    ...services.flatMap(({ idle, seed }) => [idle, seed])
  ];
  const shared = learn(launch.env, inherited, [build?.run, setup, teardown, ...serverTexts]);
  for (const benchmark of benchmarks) {
    const { texts, headers = {}, data } = kindOf(benchmark).sensitiveParts(benchmark);
    if (data) learnSecretColumns(data, secrets);
    const profiling = typeof benchmark.profiler === "object" ? benchmark.profiler.command : void 0;
    const environment = learn(benchmark.env, shared, [benchmark.prepare, profiling, ...texts]);
    for (const [name, value] of Object.entries(expandAll(headers, environment))) secrets.addNamed(name, value);
  }
}

// src/app/steps/run-context.ts
function runContextFor(context, configs, { root, out, db, gitLogin }) {
  const { cwd, env, signal, onEvent } = context;
  const secrets = secretsIn(context);
  for (const config of configs) learnSecrets(secrets, config, env);
  const places = { root: root ?? cwd, configFolder: configs[0]?.folder ?? cwd, outFolder: locate(cwd, out) };
  return {
    cwd,
    env,
    signal,
    onEvent,
    secrets,
    ...places,
    database: db,
    gitLogin,
    notes: [...configs[0]?.notes ?? []]
  };
}

// src/study/methods/cases/fit.ts
var MOST_BLOCKED = 0.1;
var MOST_ELSEWHERE = 0.25;
function leastShares(usages) {
  const least = (part) => Math.max(0, Math.min(...usages.map((usage) => usage.wall > 0 ? usage[part] / usage.wall : 0)));
  return { blocked: least("blocked"), elsewhere: least("elsewhere") };
}
function obstacleIn(sides, threshold) {
  const blocked = sides.map((shares) => shares.blocked);
  const [least, most] = [Math.min(...blocked), Math.max(...blocked)];
  if (sides.some(({ elsewhere }) => elsewhere > MOST_ELSEWHERE)) return "it works on several cores at once";
  if (most > MOST_BLOCKED || most - least > threshold / 2)
    return `it waits, or hands its work to others, for ${formatPercent(Math.min(1, most))} of its time`;
  return void 0;
}

// src/study/methods/cases/first-runs.ts
var REPEATS = 3;
var MOST_PROBES = 10;
var MOST_SECONDS_TO_REPEAT = 1;
function timingsIn({ readings }) {
  return [...readings].flatMap(([metric, { definition }]) => isTimeOrRate(definition.unit) ? metric : []);
}
var NEVER_WAITING = { blocked: 0, elsewhere: 0 };
async function takeValues(crew, side, introduction) {
  const { name, isReported, seconds, now, keep } = introduction;
  const startedAt = now();
  let seen;
  for (let left = isReported(side) ? REPEATS : 1; left > 0; left--) {
    const order = { purpose: "value", seconds, operations: seen?.operations };
    const { recording, operations, usage } = await crew.alone(side, name, order);
    if (recording) keep(side, recording);
    if (!recording || recording.error !== void 0) return void 0;
    seen = { operations, usages: [seen?.usages ?? [], usage ?? []].flat(), timings: timingsIn(recording) };
    if (now() - startedAt > MOST_SECONDS_TO_REPEAT) break;
  }
  return seen;
}
async function findObstacle(crew, sides, { name, seconds, threshold, now }) {
  let obstacle;
  const mayRepeatUntil = now() + 2 * MOST_SECONDS_TO_REPEAT;
  for (let probes = 0; probes < (now() < mayRepeatUntil ? MOST_PROBES : REPEATS); probes++) {
    for (const [side, seen] of sides) {
      if (seen.usages.length > 0 && !obstacleIn([leastShares(seen.usages), NEVER_WAITING], threshold)) continue;
      const { usage, operations } = await crew.alone(side, name, {
        purpose: "probe",
        seconds,
        operations: seen.operations
      });
      if (!usage) return "the system does not tell whether it waits";
      seen.usages.push(usage);
      seen.operations = Math.max(seen.operations, operations);
    }
    obstacle = obstacleIn(
      [...sides.values()].map(({ usages }) => leastShares(usages)),
      threshold
    );
    if (obstacle === void 0) break;
  }
  return obstacle;
}
async function introduce(crew, introduction) {
  const sides = /* @__PURE__ */ new Map();
  for (const side of introduction.sides) {
    const seen = await takeValues(crew, side, introduction);
    if (seen) sides.set(side, seen);
  }
  const obstacle = sides.size > 1 ? introduction.obstacle ?? await findObstacle(crew, sides, introduction) : void 0;
  return {
    sides: [...sides.keys()],
    operations: Math.min(...[...sides.values()].map(({ operations }) => operations)),
    timings: [...sides.values()].flatMap(({ timings }) => timings),
    obstacle
  };
}

// src/study/methods/cases/sweeps.ts
var CASE_BY_CASE = "case-by-case";
var MOST_CORES = 4;
var SKIPPED_LATER = "It gave a result at first, and skipped itself in a later run. Make it run every time, or never.";
function add(block, side, recording) {
  block.get(side)?.push(recording);
}
function smallestThreshold({ policy, thresholds = {} }) {
  const ofGates = (policy.gates ?? []).flatMap(({ threshold }) => threshold ?? []);
  return Math.min(policy.threshold ?? DEFAULT_THRESHOLD, ...ofGates, ...Object.values(thresholds));
}
function obstacleToAll({ policy }, cores) {
  if (cores.length === 0) return "this machine cannot pin a process to a core, which needs Linux and taskset";
  const other = policy.gates?.find(({ statistic = "p50" }) => !["p50", "mean"].includes(statistic));
  return other && `a gate is on ${other.statistic}, which a shared core would distort`;
}
var Sweeps = class {
  #trial;
  #suites;
  #cores;
  #plans = /* @__PURE__ */ new Map();
  constructor(trial, suites, cores) {
    this.#trial = trial;
    this.#suites = suites;
    this.#cores = cores;
  }
  /** The cases of all sides, in the first one's order. */
  get names() {
    return [...new Set([...this.#suites.values()].flatMap(({ names: names2 }) => names2))];
  }
  /** Gives a block for each core, but not more than the next look needs. */
  async take() {
    const trial = this.#trial;
    const done = trial.blocks(CASE_BY_CASE);
    const wanted = Math.min(trial.looks(CASE_BY_CASE).next, trial.plan.mostBlocks ?? Number.POSITIVE_INFINITY) - done;
    const count = Math.max(1, Math.min(wanted, this.#cores.length, MOST_CORES));
    const blocks = Array.from({ length: count }, () => new Map(trial.sides.map((side) => [side, []])));
    for (const side of trial.sides) await onSide(side, async () => this.#suites.get(side)?.prepare());
    if (done === 0) await this.#introduceAll(blocks[0]);
    const open = [...this.#plans].filter(([name]) => trial.isOpen(name) && this.#sidesOf(name).length > 1);
    const sharing = open.flatMap(([name, { obstacle }]) => obstacle === void 0 ? name : []);
    await allEnded(
      blocks.map((block, index) => this.#onOneCore(sharing, block, this.#cores[(done + index) % this.#cores.length]))
    );
    for (const block of blocks) {
      const paired = new Set([...block.values()].flat().flatMap(({ name, role }) => role === "value" ? [] : name));
      await this.#inTurn(
        open.flatMap(([name]) => paired.has(name) ? [] : name),
        block
      );
    }
    return blocks;
  }
  get #seconds() {
    return Math.max(...[...this.#suites.values()].map(({ secondsPerRun }) => secondsPerRun));
  }
  #planOf(name) {
    return this.#plans.get(name);
  }
  /** Those on which it still runs, in this order. */
  #sidesOf(name, order = this.#trial.sides) {
    return order.filter((side) => this.#planOf(name).sides.includes(side));
  }
  async #introduceAll(block) {
    const trial = this.#trial;
    const { benchmark, design, study } = trial;
    const startedAt = study.now();
    const common = {
      isReported: (side) => side === (design.subject ?? side),
      seconds: this.#seconds,
      threshold: smallestThreshold(benchmark),
      obstacle: obstacleToAll(benchmark, this.#cores),
      now: study.now,
      keep: (side, recording) => add(block, side, Object.assign(recording, { role: "value" }))
    };
    await withCrew(new Crew(this.#suites, this.names), async (crew) => {
      for (const name of this.names) {
        const sides = trial.sides.filter((side) => this.#suites.get(side)?.names.includes(name));
        this.#plans.set(name, await introduce(crew, { ...common, name, sides }));
      }
    });
    for (const [side, recordings] of block)
      await onSide(side, async () => requireSomeResult(recordings, this.#suites.get(side)?.names ?? [], benchmark));
    trial.oneOffSeconds += study.now() - startedAt;
  }
  async #onOneCore(names2, block, core) {
    if (names2.length === 0) return;
    const order = this.#trial.nextOrder("one core");
    await withCrew(new Crew(this.#suites, names2, core), async (crew) => {
      for (const name of names2) {
        const plan = this.#planOf(name);
        const work = { purpose: "pair", seconds: this.#seconds, operations: plan.operations };
        const runs = [...await crew.together(this.#sidesOf(name, order), name, work)];
        const recordings = runs.flatMap(([, { recording }]) => recording?.error === void 0 && recording || []);
        const given = new Set(recordings.flatMap(timingsIn));
        const lacking = plan.timings.find((metric) => !given.has(metric));
        if (recordings.length < runs.length)
          plan.obstacle ??= "it failed when the sides ran at once, so they may share a file, a port or a lock";
        else if (lacking !== void 0) plan.obstacle ??= `its ${lacking} is by a clock of its own`;
        else
          for (const [index, [side]] of runs.entries())
            add(block, side, Object.assign(recordings[index], { role: "one-core" }));
      }
    });
  }
  async #inTurn(names2, block) {
    if (names2.length === 0) return;
    const order = this.#trial.nextOrder("in turn");
    await withCrew(new Crew(this.#suites, names2), async (crew) => {
      for (const name of names2) {
        const plan = this.#planOf(name);
        const work = { purpose: "value", seconds: this.#seconds, operations: plan.operations };
        const text = `The sides took turns, which is less precise than sharing one core, because ${plan.obstacle}.`;
        for (const side of this.#sidesOf(name, order)) {
          const { recording = Object.assign(new Recording(name), { error: SKIPPED_LATER }) } = await crew.alone(
            side,
            name,
            work
          );
          if (recording.error !== void 0) plan.sides = plan.sides.filter((each) => each !== side);
          recording.notes.push(info("not-on-one-core", text));
          add(block, side, recording);
        }
      }
    });
  }
};

// src/study/methods/calls/method.ts
var calls = {
  name: CALLS,
  measures: ({ countedServices = [] }, gate) => countedServices.some((name) => callsMetric(name) === gate?.metric),
  addsToResults: ({ benchmark, sides }) => benchmark.usesServer && // Another tool does not say how many requests it sent.
  !kindOf(benchmark).readsResults && sides.some(({ variant }) => variant.launch.server?.services?.some(({ protocol }) => protocol)),
  launchesItself: true,
  begin(trial) {
    let counter;
    return {
      async block() {
        counter ??= new (await import("./counter-2VDFGOYQ.js")).CallCounter(trial);
        return counter.block(trial.nextOrder(CALLS)).catch((error) => {
          if (!(error instanceof SideFailure)) throw error;
          const { notes, secrets } = trial.study.context;
          const reason = `the pass through the relays failed. ${causeIn(secrets.scrub(error.message))}`;
          const text = `The calls of \`${trial.benchmark.name}\` were not counted, because ${reason}`;
          notes.push(caution("calls-not-counted", text));
          return { reason, isUnmeasurable: true };
        });
      }
    };
  },
  judge: (series, { own, judge: judge2 }) => judge2(series, own)
};

// src/study/turns.ts
async function takeTurn(opened, side, work) {
  const leftovers = [...opened.values()].flatMap(({ target }) => target.leftoverWork ?? []);
  const own = opened.get(side)?.target.leftoverWork;
  const others = leftovers.some(({ busyParts }) => busyParts.length > 0) ? leftovers.filter((each) => each !== own) : [];
  const resumes = others.map((other) => other.pause());
  try {
    return await onSide(side, () => own?.inTurn(work) ?? work().then(() => 0));
  } finally {
    for (const resume of resumes) resume();
  }
}
async function inOwnTurn(opened, side, work) {
  let result;
  await takeTurn(opened, side, async () => {
    result = await work();
  });
  return result;
}

// src/study/watching-gpus.ts
var watches = /* @__PURE__ */ new WeakMap();
async function lookAtIdleGpus(trials) {
  const served = trials.filter(
    ({ benchmark, sides }) => benchmark.usesServer && sides.some(({ variant }) => mayUseNvidiaSmi(variant.launch.server))
  );
  const context = served[0]?.study.context;
  if (!context) return;
  const { processes } = await listGpuProcesses(context);
  for (const trial of served) watches.set(trial, new GpuWatch(context, trial.benchmark.policy, processes));
}
function rivalsOf(side, trial, opened) {
  const { sides } = trial.design;
  const isExclusive = sides.some(({ variant }) => variant.launch.server?.exclusive);
  return sides.filter((other) => other !== side && (!isExclusive || other.variant.launch.server?.url !== void 0)).map((other) => opened.get(other)?.target ?? trial.targetOn(other));
}
function watchingGpus(trial, opened, measure) {
  const { benchmark, study } = trial;
  if (!benchmark.usesServer) return measure();
  const watch = watches.get(trial) ?? new GpuWatch(study.context, benchmark.policy);
  watches.set(trial, watch);
  const hasFigures = !benchmark.capacity && !kindOf(benchmark).readsResults;
  const sides = [...opened].map(([side, own]) => ({ side, ...own, before: own.workload.finished }));
  return watch.during(
    sides.map(({ target }) => target),
    measure,
    (found) => sides.map(({ side, target, workload: { finished, requestsEach = 1 }, before }) => ({
      target,
      rivals: rivalsOf(side, trial, opened),
      recordings: (found.get(side) ?? []).filter(({ name }) => !hasFigures || name === benchmark.name),
      requests: hasFigures ? (finished - before) * requestsEach : void 0
    }))
  );
}

// src/study/methods/capacity/answer.ts
var MEASURES_OF_WORK = ["bytes_received", "output_tokens"];
var MOST_LATER_POINTS = 100;
var perSecond = (rate) => formatValue(rate, "/s");
function describeFailure({ point, firstFailure }, { conditions }) {
  const { cause, values, failed, requests } = point;
  if (cause === "failures")
    return `${failed} of ${counted(requests, "request")} failed. The first cause: ${firstFailure}`;
  if (cause === "concurrency") return 'every connection was in use. Raise "concurrency"';
  if (cause === "client")
    return firstFailure ?? "Pacenote could not send the requests on time. Give it a core of its own";
  const broken = conditions.flatMap((condition, at) => {
    const { metric, statistic, operator, bound, unit } = condition;
    const value = values[at] ?? null;
    if (value === null || keeps(condition, value)) return [];
    return `${metric}.${statistic} was ${formatValue(value, unit)}, and must be ${operator} ${formatValue(bound, unit)}`;
  });
  return [...broken, ...cause === "queue" ? ["the queue kept growing"] : []].join("; ");
}
function boundNote(name, held, stop, capacity2) {
  const start = `The capacity of \`${name}\` is at least ${perSecond(held)}. The server's own limit was not found, so it is not gated:`;
  if (!stop) return caution("capacity-at-least", `${start} that is "capacity.max-rate".`);
  return warning("capacity-at-least", `${start} at ${perSecond(stop.point.rate)}, ${describeFailure(stop, capacity2)}.`);
}
function answerOf({ name, capacity: capacity2, search: { held, limit }, outcomes, round, earlier }) {
  const atLimit = outcomes.filter(({ point }) => point.rate === limit);
  const stop = atLimit.findLast(({ point }) => !isClientCause(point.cause)) ?? atLimit.at(-1);
  const best = outcomes.findLast(({ point }) => point.rate === held && point.holds);
  if (held === void 0 || !best) {
    throw new MeasurementError(
      `No rate holds. At the lowest that was tried, ${perSecond(limit ?? 0)}, ${describeFailure(stop, capacity2)}. To try lower rates, set "capacity.min-rate".`
    );
  }
  const isBound = !stop || isClientCause(stop.point.cause);
  const recording = new Recording(name);
  recording.open(CAPACITY_METRICS)[isBound ? CAPACITY_BOUND : CAPACITY].push(held);
  for (const [metric, reading] of best.recording.readings)
    if (MEASURES_OF_WORK.includes(metric)) recording.readings.set(metric, reading);
  if (isBound) recording.notes.push(boundNote(name, held, stop, capacity2));
  recording.notes.push(...best.recording.notes);
  recording.answers.push(...best.recording.answers);
  const points = [...earlier, ...outcomes.map(({ point }) => ({ ...point, round }))];
  const curve = points.filter((point, at) => point.round === 1 || at >= points.length - MOST_LATER_POINTS);
  recording.details = { ...best.recording.details, conditions: capacity2.conditions, curve };
  return recording;
}

// src/study/methods/capacity/prober.ts
import { setTimeout as sleep4 } from "node:timers/promises";

// src/workloads/load/attempt.ts
var Attempt = class {
  rate;
  planned;
  /** Of the requests that passed. */
  timings = [];
  failed = 0;
  firstFailure;
  #allowedFailures;
  constructor(rate, planned, allowedFailures) {
    this.rate = rate;
    this.planned = planned;
    this.#allowedFailures = allowedFailures;
  }
  /** Once this is so, the rest need not be sent. */
  get hasTooManyFailures() {
    return this.failed === this.planned || this.failed / this.planned > this.#allowedFailures;
  }
  get hasClientFailed() {
    return this.firstFailure instanceof ClientFailure;
  }
  fail(failure) {
    this.failed++;
    this.firstFailure ??= failure;
  }
};

// src/study/methods/capacity/judge-attempt.ts
var STANDARD_ERRORS = 3;
var ERROR_OF_A_MEDIAN = 0.93;
var MOST_OWN_SHARE = 0.25;
var UNHURRIED = 1.5;
function isGrowing(timings, secondsOf) {
  const size = Math.floor(timings.length / 3);
  if (size < 2) return false;
  const inOrder = timings.toSorted((a, b) => a.dueAt - b.dueAt);
  const [first, middle, last] = [0, 1, 2].map((third) => {
    const part = inOrder.slice(third * size, (third + 1) * size);
    const { p25, p50, p75 } = summarise(part.map(secondsOf));
    const error = ERROR_OF_A_MEDIAN * (p75 - p25) / Math.sqrt(size);
    return { at: medianOf(part.map(({ dueAt }) => dueAt)), seconds: p50, error };
  });
  const rises = (from, to) => to.seconds - from.seconds > CAPACITY_RESOLUTION * (to.at - from.at);
  const isSure = last.seconds - first.seconds > STANDARD_ERRORS * Math.hypot(first.error, last.error);
  return rises(first, middle) && rises(middle, last) && isSure;
}
function causeOf(attempt2, conditions, values, aloneSeconds) {
  if (attempt2.hasTooManyFailures) return attempt2.hasClientFailed ? "client" : "failures";
  const { timings } = attempt2;
  const broken = conditions.filter((condition, at) => !keeps(condition, values[at] ?? null));
  if (broken.length === 0 && !isGrowing(timings, ({ delay, heldBack, service }) => delay + heldBack + service))
    return void 0;
  if (broken.some(({ unit }) => !isTimeOrRate(unit))) return "condition";
  const [delays, waits, services] = ["delay", "heldBack", "service"].map(
    (part) => summarise(timings.map((timing) => timing[part]))
  );
  if (delays.p50 > LATE_MS / 1e3) return "client";
  const explains = (own) => broken.every(({ unit, statistic, bound }) => unit === "s" && own[statistic] > MOST_OWN_SHARE * bound);
  if (waits.max > LATE_MS / 1e3 && services.p50 < UNHURRIED * aloneSeconds && explains(waits)) return "concurrency";
  if (isGrowing(timings, ({ heldBack, service }) => heldBack + service)) return "queue";
  return explains(delays) ? "client" : "condition";
}

// src/study/methods/capacity/prober.ts
var LONE_REQUESTS = 5;
var DRAIN_PAUSE_MS = 100;
var LONGEST_DRAIN_SECONDS = 70;
function statisticsOf(recording, metric) {
  const samples = recording.readings.get(metric)?.samples;
  return samples?.length ? summariseInPlace(joinSamples([samples])) : void 0;
}
var Prober = class {
  #workload;
  #capacity;
  #load;
  #signal;
  #aloneSeconds = 0;
  constructor(workload, benchmark, signal) {
    this.#workload = workload;
    this.#capacity = benchmark.capacity;
    this.#load = benchmark;
    this.#signal = signal;
  }
  /** Call it first. */
  async measureAlone() {
    const { conditions } = this.#capacity;
    const passed = [];
    let cause;
    for (let sent = 0; sent < LONE_REQUESTS; sent++) {
      const { attempt: attempt2, recording } = await this.#send(1, 1);
      const [timing] = attempt2.timings;
      cause ??= attempt2.firstFailure?.message;
      if (!timing) continue;
      const values = this.#valuesIn(recording);
      passed.push({
        latency: statisticsOf(recording, "latency")?.p50 ?? timing.service,
        seconds: timing.service,
        breaksConditions: conditions.some((each, at) => values[at] !== null && !keeps(each, values[at] ?? null))
      });
    }
    if (passed.length === 0)
      throw new MeasurementError(`All ${LONE_REQUESTS} requests failed, with no load. The first cause: ${cause}.`);
    this.#aloneSeconds = medianOf(passed.map(({ seconds }) => seconds));
    return {
      latency: medianOf(passed.map(({ latency }) => latency)),
      seconds: this.#aloneSeconds,
      breaksConditions: passed.every(({ breaksConditions }) => breaksConditions)
    };
  }
  async warmUp(rate) {
    const { iterations, seconds = 0 } = this.#capacity.warmup;
    const requests = iterations ?? Math.ceil(rate * seconds);
    if (requests === 0) return;
    await this.#send(rate, requests);
    await this.#drain();
  }
  /** Returns when the server has drained. */
  async try(rate, requests) {
    const { conditions } = this.#capacity;
    const { attempt: attempt2, recording } = await this.#send(rate, requests);
    const values = this.#valuesIn(recording);
    const lacking = conditions[values.indexOf(null)];
    if (lacking && !attempt2.hasTooManyFailures) {
      const said = recording.notes.map(({ text }) => text);
      throw new MeasurementError(
        [`"capacity.while" names ${lacking.metric}, which was not measured.`, ...said].join(" ")
      );
    }
    const cause = causeOf(attempt2, conditions, values, this.#aloneSeconds);
    if (cause || attempt2.failed > 0) await this.#drain();
    const { timings, failed, firstFailure } = attempt2;
    const point = { rate, holds: !cause, cause, values, requests: timings.length + failed, failed };
    return { point, recording, firstFailure: firstFailure?.message };
  }
  /**
   * Every response is in by now, but the server may still be at work on requests that timed out. It has drained when a
   * lone request passes, and is either about as quick as at the start or no quicker than the one before.
   */
  async #drain() {
    const startedAt = performance.now();
    for (let before = Number.POSITIVE_INFINITY; ; ) {
      const { attempt: attempt2 } = await this.#send(1, 1);
      const seconds = attempt2.timings[0]?.service;
      if (seconds !== void 0 && (seconds <= 2 * this.#aloneSeconds || seconds >= before)) return;
      if (seconds === void 0 && secondsSince(startedAt) > LONGEST_DRAIN_SECONDS) {
        throw new MeasurementError(
          `The server did not recover from the load. After ${formatSpan(LONGEST_DRAIN_SECONDS)}, a lone request still failed: ${attempt2.firstFailure?.message}. Set "capacity.max-rate" to keep the load lower.`
        );
      }
      before = seconds ?? Number.POSITIVE_INFINITY;
      await sleep4(DRAIN_PAUSE_MS);
      this.#signal.throwIfAborted();
    }
  }
  async #send(perSecond2, iterations) {
    const { rate, allowedFailures } = this.#load;
    const attempt2 = new Attempt({ perSecond: perSecond2, arrivals: rate?.arrivals ?? "constant" }, iterations, allowedFailures);
    const [recording] = await this.#workload.measure({ iterations }, attempt2);
    return { attempt: attempt2, recording };
  }
  #valuesIn(recording) {
    return this.#capacity.conditions.map(
      ({ metric, statistic }) => statisticsOf(recording, metric)?.[statistic] ?? null
    );
  }
};

// src/study/methods/capacity/search.ts
var LARGEST_STEP = 2;
var SMALLEST_STEP = 1 + 2 * CAPACITY_RESOLUTION - 1e-3;
var TRIES_AT_THE_LIMIT = 2;
var Search = class {
  /** The highest rate that has held. */
  held;
  #range;
  #failures = [];
  constructor(range) {
    this.#range = range;
  }
  /** The lowest rate above `held` that has failed. */
  get limit() {
    const above = this.#failures.filter((rate) => rate > (this.held ?? 0));
    return above.length > 0 ? Math.min(...above) : void 0;
  }
  add(rate, holds) {
    if (holds) this.held = Math.max(rate, this.held ?? 0);
    else this.#failures.push(rate);
  }
  /** Whether a rate would only build a long queue. */
  isFarAbove(rate) {
    return rate > LARGEST_STEP * (this.limit ?? rate);
  }
  /** The rate to try next. Nothing once the answer is known. */
  next() {
    const { held, limit } = this;
    const { lowest, start, highest } = this.#range;
    if (limit === void 0) {
      if (held === void 0) return this.#within(start);
      return held < highest ? this.#within(held * this.#stepFrom(held)) : void 0;
    }
    if (held === void 0 && limit > lowest) return this.#within(limit / this.#stepFrom(limit));
    if (held !== void 0 && limit > held * (1 + CAPACITY_RESOLUTION)) return rounded(Math.sqrt(held * limit));
    return this.#failures.filter((rate) => rate === limit).length < TRIES_AT_THE_LIMIT ? limit : void 0;
  }
  /** Near an earlier answer, each step doubles the distance from it. */
  #stepFrom(rate) {
    const { start, isNear } = this.#range;
    return isNear ? Math.min(LARGEST_STEP, Math.max(SMALLEST_STEP, rate / start, start / rate)) : LARGEST_STEP;
  }
  #within(rate) {
    return Math.min(this.#range.highest, Math.max(this.#range.lowest, rounded(rate)));
  }
};
function rounded(rate) {
  return Number(rate.toPrecision(4));
}

// src/study/methods/capacity/method.ts
var SECONDS_AT_A_RATE = { alone: 2, compared: 1 };
var SHORTEST_ATTEMPT = 10;
var FEWEST_REQUESTS = 30;
var HIGHEST_RATE = 1e6;
var GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
function rangeOf({ minRate, maxRate }, alone, round, earlier) {
  const known = (findMetric(earlier, CAPACITY) ?? findMetric(earlier, CAPACITY_BOUND))?.summary.p50;
  const shift = (1 + CAPACITY_RESOLUTION) ** (round * GOLDEN_RATIO % 1 - 0.5);
  const apart = rounded(1 / (4 * alone.seconds));
  const highest = maxRate ?? HIGHEST_RATE;
  const lowest = minRate ?? Math.min(highest, alone.breaksConditions ? apart : Math.min(1, apart));
  const start = known === void 0 ? 1 / (2 * alone.latency) : known * shift;
  return { lowest, start: Math.min(highest, Math.max(lowest, start)), highest, isNear: known !== void 0 };
}
function requestsAt(rate, { benchmark, isComparing }, sides) {
  const { seconds, iterations = 0 } = benchmark.capacity.amount;
  const shortest = SHORTEST_ATTEMPT * Math.max(...sides.map(({ alone }) => alone.seconds));
  const length = seconds ?? Math.max(shortest, SECONDS_AT_A_RATE[isComparing ? "compared" : "alone"]);
  return Math.max(FEWEST_REQUESTS, iterations, Math.round(rate * length));
}
async function searchCapacity(trial, opened) {
  const { benchmark } = trial;
  const config = benchmark.capacity;
  const round = trial.blocks() + 1;
  const sides = /* @__PURE__ */ new Map();
  const inTurn3 = async (work) => {
    for (const side of trial.nextOrder("burst")) {
      const searcher = sides.get(side);
      if (searcher) await takeTurn(opened, side, () => work(searcher));
    }
  };
  for (const [side, { workload, target }] of opened) {
    const prober = new Prober(workload, benchmark, target.signal);
    const alone = await inOwnTurn(opened, side, () => prober.measureAlone());
    const [earlier] = trial.results(side.variant.name);
    const range = rangeOf(config, alone, round, earlier);
    sides.set(side, { prober, alone, range, search: new Search(range), outcomes: [], earlier });
  }
  const all = [...sides.values()];
  await inTurn3(({ prober }) => prober.warmUp(Math.min(...all.map(({ range }) => range.start))));
  const nextRate = () => Math.min(...all.flatMap(({ search }) => search.next() ?? []));
  for (let rate = nextRate(); Number.isFinite(rate); rate = nextRate()) {
    if (trial.design.sides.length === 1)
      trial.study.context.onEvent({ type: "progress", describe: () => `trying ${formatValue(rate, "/s")}` });
    await inTurn3(async ({ prober, search, outcomes }) => {
      if (search.isFarAbove(rate)) return;
      const outcome = await prober.try(rate, requestsAt(rate, trial, all));
      outcomes.push(outcome);
      search.add(rate, outcome.point.holds);
    });
  }
  const recordings = /* @__PURE__ */ new Map();
  for (const [side, { search, outcomes, earlier }] of sides) {
    const curve = earlier?.details?.curve ?? [];
    const searched = { name: benchmark.name, capacity: config, search, outcomes, round, earlier: curve };
    recordings.set(side, [await onSide(side, async () => answerOf(searched))]);
  }
  return recordings;
}
var capacity = {
  name: "capacity",
  measures: (benchmark) => benchmark.capacity !== void 0,
  begin: (trial) => ({ block: (opened) => watchingGpus(trial, opened, () => searchCapacity(trial, opened)) }),
  judge: (series, { main, judge: judge2 }) => series.metric.name === CAPACITY ? judgeCapacityPairs(series, main, (pairing) => judge2(series, pairing)) : judge2(series, main)
};

// src/study/bursts.ts
var SHORTEST_BURST_SECONDS = 0.02;
function lengthened(burst, smallest, factor, left) {
  const bySpeed = Math.ceil((burst.iterations ?? smallest) * factor / smallest) * smallest;
  return { iterations: left < bySpeed + smallest ? Math.max(left, smallest) : bySpeed };
}
async function measureInBursts(workload, whole, pace) {
  if (workload.measureInBursts) return workload.measureInBursts(whole, pace);
  const recordings = [];
  await pace(async (amount) => void recordings.push(...await workload.measure(amount)));
  return recordings;
}
async function takeTurns(trial, opened, { whole, smallestBurst, canGrow }, bursts) {
  const { iterations = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY } = whole;
  const { now } = trial.study;
  const endsAt = now() + bursts.size * seconds;
  let amount = smallestBurst;
  for (let done = 0; ; ) {
    const startedAt = now();
    let waited = 0;
    for (const side of trial.nextOrder("burst"))
      waited += await takeTurn(opened, side, async () => bursts.get(side)?.(amount));
    done += amount.iterations ?? Number.POSITIVE_INFINITY;
    if (done >= iterations || now() >= endsAt) return;
    const secondsEach = (now() - startedAt - waited) / bursts.size;
    const shortest = canGrow === true ? SHORTEST_BURST_SECONDS : Math.min(SHORTEST_BURST_SECONDS, waited / bursts.size);
    if (canGrow === true || canGrow && waited > 0)
      amount = lengthened(amount, smallestBurst.iterations ?? 1, shortest / secondsEach, iterations - done);
  }
}
async function alternateBursts(trial, opened, turns, work) {
  const results = /* @__PURE__ */ new Map();
  const bursts = /* @__PURE__ */ new Map();
  const whileWorking = async ([first, ...rest]) => {
    if (!first) return takeTurns(trial, opened, turns, bursts);
    const [side, { workload }] = first;
    const pace = (burst) => {
      bursts.set(side, burst);
      return whileWorking(rest);
    };
    results.set(side, await onSide(side, () => work(workload, turns.whole, pace)));
  };
  await whileWorking([...opened]);
  return results;
}

// src/probes/server-start.ts
var serverStart = async ({ server, startUp }) => async (recordings) => {
  if (server?.run === void 0 || !startUp) return;
  recordings.at(-1)?.open(SERVER_START_METRICS).server_start_time.push(startUp.seconds);
};

// src/study/watching.ts
var PROBES = [serverUsage, serverStart];
async function watching({ benchmark, sides }, opened, measure) {
  if (!benchmark.usesServer || kindOf(benchmark).readsResults) return measure();
  const leftovers = [...opened].flatMap(
    ([side, { target }]) => target.leftoverWork ? { side, work: target.leftoverWork } : []
  );
  for (const { work } of leftovers) work.beginMeasuring();
  const hasServices = sides.some(({ variant }) => variant.launch.server?.services) || leftovers.some(({ work }) => work.isPossible);
  const watches2 = await Promise.all(
    [...opened].map(async ([side, { target, workload }]) => {
      const before = workload.finished;
      return {
        side,
        workload,
        before,
        ends: await onSide(
          side,
          () => Promise.all(PROBES.map((probe) => probe(target, benchmark.policy, hasServices)))
        )
      };
    })
  );
  const recordings = await measure();
  await Promise.all(leftovers.map(({ side, work }) => onSide(side, () => work.endMeasuring())));
  const endings = watches2.flatMap(({ side, workload: { finished, requestsEach = 1 }, before, ends }) => {
    const own = (recordings.get(side) ?? []).filter(({ name }) => name === benchmark.name);
    return ends.map((end) => onSide(side, () => end(own, (finished - before) * requestsEach)));
  });
  await Promise.all(endings);
  return recordings;
}

// src/study/methods/in-turn/many-turns.ts
var TURNS = { fewest: 3, most: 10 };
var ManyTurns = class {
  #trial;
  /** The first launch finds how many fit into the budget. All others take as many, so that the sides do equal work. */
  #count;
  constructor(trial) {
    this.#trial = trial;
  }
  async take(opened, takeOne) {
    const { plan, benchmark, sides, study, isComparing } = this.#trial;
    if (!plan.hasFewLaunches || !isComparing) return takeOne();
    const endsAt = study.now() + benchmark.budget / FEWEST_LAUNCH_PAIRS * (opened.size / sides.length);
    const all = /* @__PURE__ */ new Map();
    const takeGood = this.#retaking(takeOne);
    for (let turn = 0; turn < (this.#count ?? TURNS.most); turn++) {
      const taken = await takeGood();
      if (spoiltIn(taken) !== void 0) {
        if (turn < TURNS.fewest) return taken;
        this.#count ??= turn;
        break;
      }
      for (const [side, recordings] of taken) {
        for (const recording of recordings) recording.turn = turn;
        all.set(side, [...all.get(side) ?? [], ...recordings]);
      }
      if (turn + 1 >= (study.now() < endsAt ? TURNS.most : TURNS.fewest)) this.#count ??= turn + 1;
    }
    return all;
  }
  /** Takes spoilt turns again, until they have cost as much time as another launch would. */
  #retaking(takeOne) {
    const { study, spoilage, costlySeconds: costlySeconds2 = 0 } = this.#trial;
    let [retakes, lost] = [0, 0];
    return async () => {
      for (; ; ) {
        const startedAt = study.now();
        const taken = await takeOne();
        const reason = spoiltIn(taken);
        if (reason === void 0) return taken;
        lost += study.now() - startedAt;
        if (retakes++ >= TURNS.fewest && lost >= costlySeconds2) return taken;
        spoilage.addRetaken(reason);
      }
    };
  }
};

// src/study/methods/in-turn/method.ts
function canTakeSingleTurns({ benchmark: { policy }, plan }, workload) {
  const judgesThroughput = [...policy.gates ?? [], ...policy.limits ?? []].some(
    ({ metric }) => metric === "throughput"
  );
  const canBeCut = workload.measureInBursts ?? (plan.hasFewLaunches && workload.measureInPieces);
  return workload.wave?.iterations === 1 && Boolean(canBeCut) && !judgesThroughput;
}
async function measureInTurn(trial, opened, whole) {
  const [first] = opened;
  if (!first) return /* @__PURE__ */ new Map();
  const [side, { workload }] = first;
  const { smallestBurst } = workload;
  const needsWholeBursts = trial.isComparing && workload.measureInBursts && !trial.benchmark.amountIsSet;
  const canGrow = !kindOf(trial.benchmark).startsProcesses && smallestBurst.seconds === void 0;
  if (judgesGpuLoad(trial.benchmark.policy))
    return alternateBursts(trial, opened, { whole, smallestBurst: whole }, measureInBursts);
  if (opened.size > 1 && canTakeSingleTurns(trial, workload))
    return alternateBursts(
      trial,
      opened,
      { whole, smallestBurst: { iterations: 1 }, canGrow: "beside-waits" },
      (own, all, pace) => own.measureInPieces?.(all, pace) ?? measureInBursts(own, all, pace)
    );
  if (opened.size > 1 || needsWholeBursts)
    return alternateBursts(trial, opened, { whole, smallestBurst, canGrow }, measureInBursts);
  const amount = trial.isComparing && smallestBurst.seconds !== void 0 ? smallestBurst : whole;
  return /* @__PURE__ */ new Map([[side, await inOwnTurn(opened, side, () => workload.measure(amount))]]);
}
var inTurn2 = {
  name: "in-turn",
  measures: () => true,
  begin(trial) {
    const many = new ManyTurns(trial);
    return {
      block(opened, amount) {
        const finished = () => [...opened.values()].reduce((sum2, { workload }) => sum2 + workload.finished, 0);
        const [before, ofAll] = [finished(), amount.iterations ? ` of ${amount.iterations}` : ""];
        if (trial.design.sides.length === 1)
          trial.study.context.onEvent({ type: "progress", describe: () => `${finished() - before}${ofAll}` });
        const takeTurn2 = () => watchingGpus(trial, opened, () => measureInTurn(trial, opened, amount));
        return watching(trial, opened, () => many.take(opened, takeTurn2));
      }
    };
  }
};

// src/study/methods/cases/method.ts
async function suitesIn(opened) {
  const suites = /* @__PURE__ */ new Map();
  for (const [side, { workload }] of opened) suites.set(side, await onSide(side, () => casesOf(workload)));
  return suites;
}
function begin(trial) {
  const { benchmark, plan } = trial;
  let sweeps;
  return {
    async block(opened, amount) {
      if (!trial.isComparing) return inTurn2.begin(trial).block(opened, amount);
      if (!sweeps) {
        const suites = await suitesIn(opened);
        const { cores, budgetPerCase } = [...suites.values()][0];
        sweeps = new Sweeps(trial, suites, await cores());
        if (!benchmark.amountIsSet && !benchmark.budgetIsSet)
          plan.mostSeconds = Math.max(benchmark.budget, budgetPerCase * sweeps.names.length);
      }
      return sweeps.take();
    }
  };
}
function judgeCase(series, { main, judge: judge2 }) {
  const finding = judge2(series, main);
  if (finding.pairs === void 0 || !isTimeOrRate(series.metric.unit)) return finding;
  const tookTurns = series.benchmark.notes.some(({ code }) => code === "not-on-one-core");
  return { ...finding, method: tookTurns ? "in-turn" : "one-core" };
}
var caseByCase = {
  name: CASE_BY_CASE,
  measures: (benchmark) => kindOf(benchmark).hasHarness === true && !benchmark.usesServer,
  begin,
  judge: judgeCase
};

// src/study/methods/counted/method.ts
async function countCommands({ benchmark }, opened, block, counter) {
  const recordings = /* @__PURE__ */ new Map();
  for (const [side, { target }] of opened) {
    const total = await onSide(side, () => countCommand({ side, benchmark, target, block }, counter, counter.total));
    recordings.set(side, [recordingOf(benchmark.name, total, counter.unit)]);
  }
  return recordings;
}
function begin2(trial) {
  const { benchmark, study } = trial;
  let counter;
  let cases;
  return {
    async block(opened) {
      counter ??= await counterFor(benchmark, study.context);
      if (kindOf(benchmark).hasHarness) cases ??= new CaseCounts(trial, counter.unit);
      const blocks = [];
      if (trial.design.sides.length === 1)
        study.context.onEvent({ type: "progress", describe: () => "counting instructions" });
      do {
        const block = trial.blocks(COUNTED) + blocks.length;
        blocks.push(await (cases?.take(opened, block) ?? countCommands(trial, opened, block, counter)));
      } while (!trial.isComparing && blocks.length < FEWEST_AGREEING);
      return blocks;
    }
  };
}
function judgeCounts(series, { main, own, judge: judge2 }) {
  const hasCounts = own.pairs.length > 0;
  const finding = judge2(series, hasCounts ? { ...own, swing: void 0, mostPairs: MOST_COUNTS } : main);
  return hasCounts && finding.pairs !== void 0 ? { ...finding, method: COUNTED } : finding;
}
var counted2 = {
  name: COUNTED,
  measures: (benchmark, gate) => gate?.metric === INSTRUCTIONS && wantsCounts(benchmark),
  // Its limits, and the history, still need the count of a side whose rivals failed.
  addsToResults: (trial) => trial.hasLostRivals && trial.blocks() > 0 && wantsCounts(trial.benchmark),
  begin: begin2,
  judge: judgeCounts
};

// src/study/methods/one-core/commands.ts
import { constants as constants2 } from "node:os";

// src/system/process/wants-cpu.ts
import { existsSync as existsSync3, readdirSync as readdirSync5, readFileSync as readFileSync4 } from "node:fs";
var listsChildren = existsSync3("/proc/thread-self/children");
function wantsCpu(pid) {
  try {
    return readdirSync5(`/proc/${pid}/task`).some((thread) => {
      const read = (file) => readFileSync4(`/proc/${pid}/task/${thread}/${file}`, "utf8");
      const children = read("children").match(/\d+/g) ?? [];
      return children.map(Number).some(wantsCpu) || /\) R [^)]*$/.test(read("stat"));
    });
  } catch {
    return true;
  }
}

// src/study/methods/one-core/commands.ts
var PATIENCE = 10;
var SHORTEST_TIMEOUT_SECONDS = 5;
var LOOK_INTERVAL_MS = 20;
var CRASH_CODES = ["SIGSEGV", "SIGILL", "SIGFPE"].map((name) => 128 + constants2.signals[name]);
var StartingGate = class {
  /** The process groups of the commands that are at the gate or running. */
  groups = /* @__PURE__ */ new Map();
  isOpen = false;
  #order;
  #starts = /* @__PURE__ */ new Map();
  constructor(order) {
    this.#order = order;
  }
  arrive(side, group) {
    this.groups.set(side, group);
    return new Promise((start) => {
      this.#starts.set(side, start);
      if (this.isOpen || this.#starts.size === this.#order.length) this.#open();
    });
  }
  /** One that fails before it arrives must not hold up the others. */
  leave(side) {
    this.groups.delete(side);
    this.#open();
  }
  #open() {
    this.isOpen = true;
    for (const side of this.#order) this.#starts.get(side)?.();
  }
};
function lookAtStates(states, { isOpen, groups }) {
  if (!isOpen) return;
  for (const [side, leader] of groups) {
    if (isAlive(leader)) states.get(side)?.push(wantsCpu(leader));
  }
}
async function runCommandsOnOneCore(trial, core, states) {
  const order = trial.nextOrder("one core");
  const gate = new StartingGate(order);
  const looking = listsChildren && states ? setInterval(() => lookAtStates(states, gate), LOOK_INTERVAL_MS) : void 0;
  const timeout2 = Math.max(SHORTEST_TIMEOUT_SECONDS, PATIENCE * (trial.secondsPerBlock || trial.seconds));
  const recordings = /* @__PURE__ */ new Map();
  const run = async (side) => {
    const own = { ...side.versionOf(trial.benchmark), timeout: timeout2 };
    const sharedCore = () => ({ core, arrive: (group) => gate.arrive(side, group) });
    const workload = side.open(own, { ...side.targetFor(own), sharedCore });
    try {
      recordings.set(side, await workload.measure({ iterations: 1 }));
    } finally {
      gate.leave(side);
      await workload.close();
    }
  };
  const outcomes = await Promise.allSettled(order.map((side) => onSide(side, () => run(side))));
  clearInterval(looking);
  const failures = outcomes.flatMap((outcome) => {
    if (outcome.status === "fulfilled") return [];
    if (outcome.reason instanceof SideFailure) return outcome.reason;
    throw outcome.reason;
  });
  const [failure] = failures;
  if (!failure) return recordings;
  const crash = failures.find(
    ({ error }) => error instanceof ScriptFailure && CRASH_CODES.includes(error.ending.code ?? 0)
  );
  if (crash) throw crash;
  const cause = failure.message.split(/\.\s|\.$/)[0]?.replace(/^The /, "the ");
  const title = failure.side.variant.title ?? "the head";
  return {
    reason: `on ${title}, ${cause} when the sides ran at once, so they may share a file, a port or a lock`
  };
}

// src/study/methods/one-core/fit.ts
var BLOCKS_TO_JUDGE_FIT = 5;
var MOST_DISTORTION = 1.5;
var LEAST_BUSY_SHARE = 0.25;
var FEWEST_LOOKS = 10;
function overwrittenFiles(variant, { name }) {
  const { command = "", prepare = "" } = variant.benchmarks.find((own) => own.name === name) ?? {};
  const files = overwrittenIn(`${prepare}
${command}`);
  const isOutside = (file) => /^(\/|~|\$\{?(PACENOTE_ROOT|TMPDIR|HOME)\b)/.test(file);
  return files.filter(
    (file) => !/^\/dev\/|PACENOTE_SIDE|\$\$/.test(file) && (isOutside(file) || variant.source.kind === "working-tree")
  );
}
function foreseenMisfit(benchmark, metric, variants, cores) {
  if (cores.length === 0)
    return { reason: "this machine cannot pin a process to a core, which needs Linux and taskset" };
  if (benchmark.usesServer) {
    if (variants.some(({ launch }) => launch.server?.exclusive)) return { reason: "the servers are exclusive" };
    return benchmark.command === void 0 ? void 0 : { reason: "a command that talks to a server waits for it" };
  }
  if (metric !== "cpu_time") return { reason: "the benchmark does not use the server" };
  if (benchmark.prepare !== void 0 && variants.filter(({ source }) => source.kind === "working-tree").length > 1)
    return { reason: 'their "prepare" would work in one folder at the same time' };
  const files = variants.flatMap((variant) => [...new Set(overwrittenFiles(variant, benchmark))]);
  const shared = files.find((file, index) => files.indexOf(file) < index);
  return shared === void 0 ? void 0 : { reason: `the sides would write \`${shared}\` at the same time` };
}
function waitingMisfit(looks) {
  const shares = looks.filter(({ length }) => length >= FEWEST_LOOKS).map((own) => own.filter(Boolean).length / own.length);
  const least = Math.min(...shares);
  if (least >= LEAST_BUSY_SHARE) return void 0;
  return { reason: `the command mostly waits, and wanted a CPU for only ${formatPercent(least)} of its time` };
}
function distortionMisfit(sides) {
  for (const { alone, shared } of sides.filter(({ shared: shared2 }) => shared2.length > 0)) {
    const factors = shared.map((seconds, block) => seconds / (alone[block] ?? Number.NaN));
    if (Math.min(...factors) > MOST_DISTORTION || Math.max(...factors) < 1 / MOST_DISTORTION)
      return {
        reason: `it used ${medianOf(factors).toFixed(1)} times its usual CPU time there, as threads that spin while they wait do`
      };
  }
  return void 0;
}

// src/study/methods/one-core/servers.ts
import { setTimeout as sleep5 } from "node:timers/promises";
var IDLE_MS = 100;
var IDLE_SPELLS = 10;
function countedIn(metric, { leftoverWork }) {
  return (leftoverWork?.parts ?? []).flatMap(
    ({ name, pids }) => name === SERVER || metric === TOTAL_CPU_TIME ? pids : []
  );
}
async function spinsWhenIdle(target, metric) {
  const pids = countedIn(metric, target);
  for (let spell = 0; spell < IDLE_SPELLS; spell++) {
    const [before = 0, startedAt] = [await cpuSecondsOf(target, pids), performance.now()];
    await sleep5(IDLE_MS);
    const used = (await cpuSecondsOf(target, pids) ?? 0) - before;
    if (used < MOST_IDLE_USE * secondsSince(startedAt) && !activityOf(pids).isAtWork) return false;
  }
  return true;
}
async function idleMisfit(opened, metric) {
  const spins = await Promise.all([...opened.values()].map(({ target }) => spinsWhenIdle(target, metric)));
  return spins.includes(true) ? { reason: "the server keeps using the CPU when it has no request", isUnmeasurable: true } : void 0;
}
async function loadServersOnOneCore(trial, opened, whole, core, metric) {
  const [first] = opened.values();
  const wave = first?.workload.wave;
  if (!first || !wave) return { reason: "its requests cannot be sent to the sides in turn" };
  const families = [...opened.values()].map(({ target }) => countedIn(metric, target));
  const alternate = () => alternateBursts(trial, opened, { whole, smallestBurst: wave, canGrow: "beside-waits" }, measureInBursts);
  const measure = () => watching(trial, opened, () => watchingGpus(trial, opened, alternate));
  const areOurs = families.every((pids) => pids.length > 0);
  const recordings = areOurs && await whilePinned(first.target, families.flat(), core, measure);
  return recordings || { reason: "the servers' processes cannot be pinned, as in a container or under another user" };
}

// src/study/methods/one-core/method.ts
var NAME = "one-core";
function cpuTimeAlone(recordings, metric) {
  return recordings.flatMap(({ name, readings, spoiltBecause, details }) => {
    const reading = readings.get(metric);
    if (!reading) return [];
    const kept = new Recording(name);
    kept.spoiltBecause = spoiltBecause;
    if (details?.stayedBusy) kept.details = details;
    kept.readings.set(onOneCore(metric), {
      ...reading,
      definition: { ...reading.definition, name: onOneCore(metric) }
    });
    return kept;
  });
}
function begin3(trial) {
  const { benchmark, design, plan } = trial;
  const metric = benchmark.policy.gates?.find(isOneCoreGate)?.metric ?? "";
  const variants = design.sides.map(({ variant }) => variant);
  const states = new Map(design.sides.map((side) => [side, []]));
  let cores;
  return {
    async block(opened, amount) {
      const done = trial.blocks(NAME);
      cores ??= await pinnableCores(trial.study.context);
      const misfit = done === 0 && (metric !== "cpu_time" && await idleMisfit(opened, metric) || foreseenMisfit(benchmark, metric, variants, cores));
      if (misfit) return misfit;
      const core = cores[done % cores.length] ?? 0;
      const found = benchmark.usesServer ? await loadServersOnOneCore(trial, opened, amount, core, metric) : await runCommandsOnOneCore(trial, core, done < BLOCKS_TO_JUDGE_FIT ? states : void 0);
      return found instanceof Map ? new Map([...found].map(([side, own]) => [side, cpuTimeAlone(own, metric)])) : found;
    },
    misfit() {
      if (trial.blocks(NAME) !== Math.min(BLOCKS_TO_JUDGE_FIT, plan.mostBlocks ?? BLOCKS_TO_JUDGE_FIT))
        return void 0;
      const valuesOf2 = ({ variant }, name) => (trial.observations(variant.name).get(benchmark.name) ?? []).flatMap(
        ({ summary }) => findMetric(summary, name)?.summary.p50 ?? []
      );
      const values = trial.sides.map((side) => ({
        alone: valuesOf2(side, metric),
        shared: valuesOf2(side, onOneCore(metric))
      }));
      return waitingMisfit([...states.values()]) ?? distortionMisfit(values);
    }
  };
}
function contradict(first, second) {
  const [a, b] = [first.change, second.change];
  return a !== void 0 && b !== void 0 && first.verdict !== second.verdict && (a.low > b.high || b.low > a.high);
}
function judgeCpuTime(series, { misfit, main, own, judge: judge2 }) {
  const inTurn3 = judge2(series, main);
  if (inTurn3.pairs === void 0) return inTurn3;
  if (misfit?.isUnmeasurable) {
    const note = caution("cpu-time-unmeasurable", `CPU time cannot be judged, because ${misfit.reason}.`);
    return { verdict: "inconclusive", base: findMetric(main.base, series.metric.name)?.summary.p50, notes: [note] };
  }
  const metric = misfit ? void 0 : findMetric(series.benchmark, onOneCore(series.metric.name));
  const head = metric?.summary.p50;
  const precise = metric && head !== void 0 && judge2({ ...series, metric, head }, own);
  if (precise && !contradict(precise, inTurn3)) return { ...precise, head, method: NAME };
  const reason = precise ? "the two methods contradict each other, as when the sides disturb each other" : misfit?.reason;
  if (reason === void 0) return inTurn3;
  const text = `The sides took turns, which is less precise than sharing one core, because ${reason}.`;
  return { ...inTurn3, method: "in-turn", notes: [caution("not-on-one-core", text), ...inTurn3.notes] };
}
var oneCore = {
  name: NAME,
  measures: (benchmark, gate) => gate !== void 0 && isOneCoreGate(gate) && !kindOf(benchmark).readsResults && benchmark.policy.gates?.find(isOneCoreGate)?.metric === gate.metric,
  begin: begin3,
  judge: judgeCpuTime
};

// src/study/methods/profile/method.ts
async function repeatsFor(context, task) {
  if (isMemory(task.measure))
    return new (await import("./memory-repeats-XL7YNUBB.js")).MemoryRepeats(context, task, task.measure);
  return task.measure === "instructions" ? new (await import("./profiled-counts-5KL2RC3X.js")).ProfiledCounts(context, task) : new (await import("./repeats-JZ7TKIL3.js")).Repeats(context, task);
}
var profile = {
  name: "profile",
  measures: () => false,
  launchesItself: true,
  begin(trial) {
    const [{ context }, task] = [trial.study, trial.design.task];
    let repeats;
    return {
      async block() {
        repeats ??= await repeatsFor(withoutEvents(context, "step", "progress"), task);
        const { fewestBlocks, firstLook = fewestBlocks } = trial.plan;
        const count = task.costlySeconds === void 0 && !task.sharesLaunches ? 1 : firstLook;
        const blocks = Array.from({ length: count }, () => /* @__PURE__ */ new Map());
        for (const side of trial.nextOrder("profile")) {
          const taken = await repeats.take(side, count).catch((error) => {
            context.signal.throwIfAborted();
            throw new SideFailure(
              side,
              error instanceof MeasurementError ? error : new MeasurementError(messageOf(error))
            );
          });
          for (const [block, repeat] of taken.entries()) {
            const recording = new Recording(task.name);
            recording.profile = { repeat, profiler: repeats.probe?.name ?? "file", concurrency: repeats.concurrency };
            blocks[block]?.set(side, [recording]);
          }
        }
        return blocks;
      }
    };
  }
};

// src/stats/growth.ts
var FINEST_GROWTH = 50;
var SMALLEST_LEAK = 2 * FINEST_GROWTH;
var SMALLEST_LEAK_IN_ALL = 1e6;
var STEADY_SHARE = 2 / 3;
function keepsGrowingFaster(own, other, margin) {
  return own.min >= other.p50 + margin && own.min >= STEADY_SHARE * own.p50;
}

// src/verdict/growth.ts
var UNSETTLED = caution(
  "growth-unsettled",
  'Memory grew too little to tell, or unevenly, or ever more slowly, as when a cache fills. Raise "budget" for a longer soak.'
);
var LARGE_STEP_BYTES = 10 * SMALLEST_LEAK_IN_ALL;
function verdictOn(base, head, margin, requests) {
  const provable = Math.max(margin, SMALLEST_LEAK_IN_ALL / (requests / 2));
  if (keepsGrowingFaster(head, base, provable)) return "regressed";
  if (keepsGrowingFaster(base, head, provable)) return "improved";
  const hasLargeStep = (head.max - base.max) * (requests / 8) >= LARGE_STEP_BYTES;
  return Math.abs(head.p50 - base.p50) < margin && !hasLargeStep ? "unchanged" : "inconclusive";
}
function judgeGrowth({ metric, threshold }, { pairs: [pair] }) {
  const growthOf = (result) => findMetric(result, metric.name)?.summary;
  const [base, head] = [growthOf(pair?.base), growthOf(pair?.head)];
  if (!base || !head) return void 0;
  const requests = findMetric(pair?.head, SOAK_REQUESTS)?.summary.p50 ?? 0;
  const verdict = verdictOn(base, head, Math.max(SMALLEST_LEAK, threshold * base.p50), requests);
  const share = (added) => added / base.p50;
  const change = {
    estimate: share(head.p50 - base.p50),
    low: Math.max(-1, share(head.min - base.max)),
    high: share(head.max - base.min)
  };
  return {
    verdict,
    statistic: "p50",
    base: base.p50,
    head: head.p50,
    change: base.p50 >= SMALLEST_LEAK ? change : void 0,
    pairs: 1,
    method: "soak",
    notes: verdict === "inconclusive" ? [UNSETTLED] : []
  };
}

// src/study/methods/soak/soak.ts
var STRETCHES = 4;
var GROWTH2 = 2 ** (1 / STRETCHES);
var FIRST_STEP = 8;
var FIRST_READING = { iterations: 256, share: 1 / 8 };
var FEWEST_REQUESTS2 = 4e3;
var MOST_OVERTIME = 4;
var MOST_ADDED_BYTES = 5e8;
function addedBytes(program, from, to) {
  const before = from.programs.get(program);
  return sum([...to.programs.get(program) ?? []].map(([key, bytes]) => bytes - (before?.get(key) ?? bytes)));
}
function curveOf(points) {
  const [first, ...later] = points.slice(-STRETCHES - 1);
  const ratesOf = (program) => later.map((to, at) => {
    const from = later[at - 1] ?? first;
    return addedBytes(program, from, to) / Math.max(1, to.requests - from.requests);
  });
  const { requests, programs } = later.at(-1) ?? first;
  return { requests, rates: new Map([...programs.keys()].map((program) => [program, ratesOf(program)])) };
}
function isLevel(points) {
  const { requests, rates } = curveOf(points);
  const isFlat = (own) => Math.max(mean(own), median(own)) < FINEST_GROWTH;
  return requests >= FEWEST_REQUESTS2 && [...rates.values()].every(isFlat);
}
function addedInAll(points) {
  const [first, last] = [points[0], points.at(-1)];
  return sum([...last.programs.keys()].map((program) => addedBytes(program, first, last)));
}
function isTooEarlyToTell(sides) {
  const added = sides.map((points) => addedInAll(points.slice(-STRETCHES - 1)));
  const requests = sides[0]?.at(-1)?.requests ?? 0;
  return requests < FEWEST_REQUESTS2 && Math.max(...added) - Math.min(...added) >= SMALLEST_LEAK_IN_ALL;
}
var Soak = class {
  /** The iterations before each reading. */
  #steps = [];
  #now;
  #seconds;
  constructor(now, seconds) {
    this.#now = now;
    this.#seconds = seconds;
  }
  /**
   * Goes on until no side grows or the time is up, since only time tells a leak from a cache that fills. Sides that
   * could not be up together with the first ones repeat their steps.
   */
  async run(sides) {
    const points = sides.map(() => []);
    let sendingSeconds = 0;
    const send = async (step) => {
      const startedAt = this.#now();
      const requests = await allEnded(sides.map((side) => side.send(step)));
      sendingSeconds += this.#now() - startedAt;
      return requests;
    };
    const advance = async (step) => {
      const requests = await send(step);
      for (const [at, programs] of (await allEnded(sides.map((side) => side.read()))).entries())
        points[at]?.push({ requests: requests[at] ?? 0, programs });
    };
    if (this.#steps.length > 0) {
      for (const step of this.#steps) await advance(step);
      return points.map(curveOf);
    }
    const spent = () => sendingSeconds / this.#seconds;
    let sent = 0;
    while (2 * sent < FIRST_READING.iterations && 2 * spent() < FIRST_READING.share) {
      const step = sent || FIRST_STEP;
      await send(step);
      sent += step;
    }
    const unread = sent;
    const isOver = () => spent() * GROWTH2 > (isTooEarlyToTell(points) ? MOST_OVERTIME : 1) || points.every(isLevel) || points.some((own) => addedInAll(own) > MOST_ADDED_BYTES);
    for (let step = sent || FIRST_STEP; this.#steps.length <= STRETCHES || !isOver(); ) {
      await advance(step);
      this.#steps.push(this.#steps.length === 0 ? unread + step : step);
      sent += step;
      step = Math.ceil(sent * (GROWTH2 - 1));
    }
    return points.map(curveOf);
  }
};

// src/study/methods/soak/method.ts
var SHARE_OF_TIME = 1 / 2;
var AT_ONCE2 = 8;
function canBeSoaked(benchmark) {
  return benchmark.usesServer && !kindOf(benchmark).readsResults;
}
function recordingOf2(name, { requests, rates }) {
  const recording = new Recording(name);
  const series = recording.open(SOAK_METRICS)[MEMORY_GROWTH];
  recording.open({ [SOAK_REQUESTS]: { unit: "", better: "unknown" } })[SOAK_REQUESTS].push(requests);
  const programs = [...rates].map(([program, own]) => ({
    program,
    stretches: own.map((rate) => rate < FINEST_GROWTH ? 0 : Math.round(rate))
  }));
  for (const at of programs[0]?.stretches.keys() ?? [])
    series.push(sum(programs.map(({ stretches }) => stretches[at] ?? 0)));
  for (const { program, stretches } of programs.filter(({ program: program2 }) => program2 !== SERVER)) {
    const [own] = Object.values(recording.open({ [growthMetricOf(program)]: SOAK_METRICS[MEMORY_GROWTH] }));
    for (const rate of stretches) own?.push(rate);
  }
  const growing = programs.flatMap(
    ({ program, stretches }) => Math.min(...stretches) * (requests / 2) >= SMALLEST_LEAK_IN_ALL ? `${program === SERVER ? "The server" : `The service \`${program}\``} still grew by ${formatValue(medianOf(stretches), "B")} a request after ${counted(requests, "request")}.` : []
  );
  const advice = 'If that is a cache which fills later, raise "budget".';
  if (growing.length > 0) recording.notes.push(caution("still-growing", [...growing, advice].join(" ")));
  return recording;
}
async function soakSides(trial, load) {
  const { withLaunches } = await import("./launch-SAYIL27W.js");
  const { sides, benchmark, study } = trial;
  const isExclusive = sides.some(({ variant }) => variant.launch.server?.exclusive);
  const groups = isExclusive ? sides.map((side) => [side]) : [sides];
  const soak2 = new Soak(study.now, SHARE_OF_TIME * Math.min(benchmark.budget, study.secondsLeft / MOST_OVERTIME));
  const recordings = /* @__PURE__ */ new Map();
  for (const group of groups) {
    const curves = await withLaunches(trial, group, load, (soaked) => {
      study.context.onEvent({ type: "message", text: `Looking for leaks in ${benchmark.name}.` });
      return soak2.run(soaked);
    });
    for (const [at, curve] of curves.entries()) recordings.set(group[at], [recordingOf2(benchmark.name, curve)]);
  }
  return recordings;
}
async function soakQuickly(trial) {
  const { kind, rate, concurrency } = trial.benchmark;
  if (kind !== "http" || !rate && concurrency >= AT_ONCE2) return soakSides(trial, {});
  return soakSides(trial, { concurrency: AT_ONCE2, rate: void 0 }).catch((error) => {
    if (!(error instanceof SideFailure)) throw error;
    return soakSides(trial, {});
  });
}
var soak = {
  name: "soak",
  measures: (benchmark, gate) => gate?.metric === MEMORY_GROWTH && canBeSoaked(benchmark),
  addsToResults: ({ benchmark }) => {
    const rules = (benchmark.judgedBy ?? [benchmark]).flatMap(({ policy }) => [policy.gates, policy.limits].flat());
    return canBeSoaked(benchmark) && rules.some((rule) => rule?.metric === MEMORY_GROWTH);
  },
  isTakenOnce: true,
  launchesItself: true,
  begin: (trial) => ({ block: () => soakQuickly(trial) }),
  judge: (series, { own, judge: judge2 }) => judgeGrowth(series, own) ?? judge2(series, own)
};

// src/study/methods/methods.ts
var METHODS = [inTurn2, caseByCase, capacity, oneCore, counted2, calls, soak, profile];
function methodFor(benchmark, gate) {
  return METHODS.findLast((method) => method.measures(benchmark, gate)) ?? inTurn2;
}

// src/study/gates.ts
var LEAD_ALPHA = 1 / 6;
function keyOf({ benchmark, metric, statistic, threshold }) {
  return `${benchmark.name}
${metric.name}
${statistic}
${threshold}`;
}
function resultsByUnit(trial, side) {
  const results = trial.results(side);
  const byName = new Map(results.map((result) => [result.name, result]));
  const failedWhole = (unit) => results.find(({ name, state }) => state === "failed" && unit.startsWith(`${name}.`));
  return (unit) => trial.failures.has(side) ? results[0] : byName.get(unit) ?? failedWhole(unit);
}
function blocksFor({ trial, method: { name } }) {
  return trial.misfits.has(name) ? trial.design.method : name;
}
function pairsOf({ trial, series, sides }, method = trial.design.method) {
  return trial.pairs(series.benchmark.name, method, sides);
}
function judge(question, alpha, gates, swing) {
  const { trial, series, method, base } = question;
  const seconds = trial.seconds - trial.oneOffSeconds;
  const main = {
    base,
    pairs: pairsOf(question),
    seconds,
    setting: trial.isCutShort ? "--deadline" : trial.plan.setting,
    gates,
    swing,
    launches: trial.fewLaunches()
  };
  const byUsualRules = (each, pairing) => judgePaired(each, pairing, alpha);
  if (!method.judge) return { head: series.head, ...byUsualRules(series, main) };
  const own = { ...main, pairs: pairsOf(question, method.name), launches: trial.fewLaunches(method.name) };
  const apart = trial.accountOf(method.name);
  if (apart) [own.seconds, own.setting] = [apart.seconds, trial.isCutShort ? main.setting : apart.plan.setting];
  const misfit = trial.misfits.get(method.name);
  return { head: series.head, ...method.judge(series, { misfit, main, own, judge: byUsualRules }) };
}
function leadOf(question) {
  const { verdict, change, suspect } = judge(question, LEAD_ALPHA, 1);
  if (verdict !== "regressed") return suspect ? 1 : 0;
  return change ? Math.abs(2 * change.estimate / (change.high - change.low)) : 1;
}
var Gates = class {
  trials;
  title;
  followUpSeconds = 0;
  #asking;
  #questions = /* @__PURE__ */ new Map();
  /** How many of a trial's questions can be answered wrongly, and so take a share of the error rate. */
  #risks = /* @__PURE__ */ new Map();
  /** The trials in which no guard looked far worse at the latest look. */
  #guardsAtRest = /* @__PURE__ */ new Set();
  constructor(trials, asking) {
    const sides = trials[0]?.design.sides.length;
    this.trials = trials;
    this.title = asking.title ?? (sides === 2 ? "Measuring both sides" : `Measuring ${sides} variants`);
    this.#asking = asking;
  }
  /** How many gates the error rate is corrected for. */
  get count() {
    let count = 0;
    for (const risks of this.#risks.values()) count += risks;
    return Math.max(1, count) * (this.#asking.shares ?? 1);
  }
  open(trial) {
    const { benchmark, design, plan } = trial;
    if (trial.blocks() === 0)
      return (benchmark.policy.gates ?? []).map((gate) => ({ method: methodFor(benchmark, gate).name, lead: 0 }));
    if (this.#questions.has(trial)) this.#countRisks(trial);
    else this.#ask(trial);
    const worthMore = this.#undecided(trial).filter((question) => this.#isWorthABlock(question));
    const open = worthMore.map((question) => ({
      method: blocksFor(question),
      lead: leadOf(question),
      unit: question.series.benchmark.name
    }));
    if (this.#asking.areFollowUps)
      return open.filter(({ method, lead }) => lead > 0 || trial.blocks(method) < (plan.firstLook ?? 0));
    const areGuardsServed = this.#guardsAtRest.has(trial) || plan.hasFewLaunches && this.#hasRegression || open.some(({ method }) => method === design.method);
    return areGuardsServed ? open : [...open, { method: design.method, lead: 0 }];
  }
  look(trial, method, share) {
    for (const each of this.trials)
      if (each === trial || each.blocks() > 0 && (!this.#questions.has(each) || each.plan.apart)) this.#ask(each);
    const gates = this.count;
    const due = this.#undecided(trial).filter((question) => blocksFor(question) === method);
    for (const question of due) {
      const finding = judge(question, share * alphaFor(1), gates);
      if (finding.verdict !== "inconclusive") question.answer = finding;
    }
    if (method === trial.design.method && (trial.plan.hasFewLaunches || due.every(({ answer }) => answer)) && !this.#hasSuspectGuard(trial))
      this.#guardsAtRest.add(trial);
  }
  /** Call it when sampling has ended. Whatever is still open, or was never asked, gets the rest of its error rate. */
  evidence(sides, info2) {
    for (const trial of this.trials) this.#ask(trial);
    const hasFewPairs = (trial) => trial.blocks() < FIRST_LOOK.launches;
    const swings = this.trials.filter(hasFewPairs).flatMap((trial) => this.#questionsOf(trial).flatMap((each) => swingIn(each.series, pairsOf(each)) ?? []));
    const swing = swings.length > 0 ? medianOf(swings) : 0;
    const units = new Map(
      this.trials.flatMap((trial) => {
        const unit = {
          judge: this.#judgeOf(trial, sides, hasFewPairs(trial) ? swing : 0),
          bases: resultsByUnit(trial, sides[0])
        };
        return trial.results(sides[1]).map(({ name }) => [name, unit]);
      })
    );
    return {
      info: info2,
      latest: { benchmarks: resultsOn(this.trials, sides[0]) },
      judge: (series) => units.get(series.benchmark.name)?.judge(series) ?? { verdict: "new", notes: [] },
      baseMetric({ name, workload }, metric) {
        const base = units.get(name)?.bases(name);
        const found = findMetric(base, metric.name);
        return base?.workload === workload && found?.unit === metric.unit ? found : void 0;
      },
      notes: () => []
    };
  }
  /** Gives the verdicts that one trial would have if its sampling ended now. */
  #judgeOf(trial, sides, swing) {
    const [questionOf, gates] = [this.#asker(trial, sides), this.count];
    return (series) => {
      const question = questionOf(series);
      const { answer, restates } = question;
      const alpha = trial.looks(blocksFor(question)).remainingShare * alphaFor(1);
      const finding = judge(question, alpha, gates, swing);
      const isOverturned = finding.pairs === void 0 || answer?.verdict === "unchanged" && finding.verdict === "regressed";
      if (answer && !isOverturned) return { ...answer, restates };
      const suspect = finding.verdict === "inconclusive" && leadOf(question) > 0 || void 0;
      return {
        ...withPossible(finding, () => judge(question, POSSIBLE_FACTOR * alpha, gates, swing)),
        suspect,
        restates
      };
    };
  }
  /** Gives the question about a series, with the values of all blocks so far. */
  #asker(trial, sides) {
    const bases = resultsByUnit(trial, sides[0]);
    return (series) => {
      const method = methodFor(trial.benchmark, { metric: series.metric.name, statistic: series.statistic });
      const earlier = this.#questions.get(trial)?.get(sides + keyOf(series));
      return { ...earlier, trial, sides, series, method, base: bases(series.benchmark.name) };
    };
  }
  /** Asks about each gate that the blocks so far have shown. */
  #ask(trial) {
    const { duels, isWanted = () => true } = this.#asking;
    const questions = this.#questions.get(trial) ?? /* @__PURE__ */ new Map();
    this.#questions.set(trial, questions);
    for (const sides of duels) {
      const questionOf = this.#asker(trial, sides);
      for (const series of trial.results(sides[1]).flatMap(gatedSeries).filter(isWanted))
        questions.set(sides + keyOf(series), questionOf(series));
    }
    this.#countRisks(trial);
  }
  #questionsOf(trial) {
    return [...this.#questions.get(trial)?.values() ?? []];
  }
  get #hasRegression() {
    return this.trials.some((trial) => this.#questionsOf(trial).some(({ answer }) => answer?.verdict === "regressed"));
  }
  /** A costly launch is spent only on what could change the outcome: the first regression, or the order of a ranking. */
  #isWorthABlock(question) {
    const { trial } = question;
    if (!trial.plan.hasFewLaunches || trial.plan.firstLook === void 0) return true;
    const isRanking = trial.design.subject === void 0;
    if (!isRanking && this.#hasRegression) return false;
    if (pairsOf(question, blocksFor(question)).length < FEWEST_LAUNCH_PAIRS)
      return trial.blocks(blocksFor(question)) < FEWEST_LAUNCH_PAIRS;
    return leadOf(question) > 0 || isRanking && judge(question, LEAD_ALPHA, 1).verdict === "improved";
  }
  /** A metric of unknown direction has no verdict to wait for. */
  #undecided(trial) {
    const hasFailed = (side, unit) => trial.failures.has(side) || (trial.observations(side).get(unit) ?? []).some(({ summary }) => summary?.state === "failed");
    return this.#questionsOf(trial).filter(
      ({ answer, sides, series, method }) => !answer && series.metric.better !== "unknown" && !sides.some((side) => hasFailed(side, series.benchmark.name)) && !trial.misfits.get(method.name)?.isUnmeasurable && !method.isTakenOnce
    );
  }
  #countRisks(trial) {
    const questions = this.#questionsOf(trial);
    const { restated, risks } = restatements(
      questions.map((question) => {
        const { sides, series, method } = question;
        return {
          unit: sides + series.benchmark.name,
          metric: series.metric.name,
          moves: movesIn(series, pairsOf(question, trial.plan.apart?.[method.name] && method.name))
        };
      })
    );
    for (const [index, question] of questions.entries()) question.restates = restated[index];
    this.#risks.set(trial, risks);
  }
  #hasSuspectGuard(trial) {
    const [sides, other] = this.#asking.duels;
    if (!sides || other || this.#asking.isWanted) return false;
    const [benchmarks, evidence] = [trial.results(sides[1]), { judge: this.#judgeOf(trial, sides) }];
    const gated = comparisonsOf({ benchmarks }, evidence);
    return benchmarks.some((result) => guardsBeside(gated, result, evidence).some(({ suspect }) => suspect));
  }
};

// src/study/allocator.ts
var TURN_SECONDS = 2;
var NO_LIMIT = Number.POSITIVE_INFINITY;
function allowedOf(trial) {
  return trial.demands.filter(({ blocks, apart }) => {
    const { plan, seconds } = apart ?? trial;
    const { fewestBlocks, mostBlocks = NO_LIMIT, mostSeconds = NO_LIMIT } = plan;
    return blocks < mostBlocks && (blocks < fewestBlocks || seconds < mostSeconds);
  });
}
function dueOf(trial) {
  const due = allowedOf(trial);
  const [apart, others] = [due.filter(({ apart: apart2 }) => apart2), due.filter(({ apart: apart2 }) => !apart2)];
  const isOwed = ({ blocks }) => blocks < trial.plan.fewestBlocks;
  return apart.some(isOwed) || apart.length > 0 && !others.some(isOwed) ? apart : others;
}
function urgencyOf(trial) {
  let urgency;
  for (const { blocks, lead } of dueOf(trial)) {
    const own = blocks === 0 ? NO_LIMIT : blocks < trial.plan.fewestBlocks ? Number.MAX_VALUE : Math.min(lead, Number.MAX_SAFE_INTEGER);
    urgency = Math.max(urgency ?? 0, own);
  }
  return urgency;
}
function mostUrgent(trials, secondsLeft) {
  let [first, highest] = [void 0, -1];
  for (const trial of trials) {
    const urgency = urgencyOf(trial);
    if (urgency === void 0) continue;
    const isBefore = urgency > highest || urgency === highest && trial.seconds < (first?.seconds ?? 0);
    if (isBefore && trial.secondsPerBlock < secondsLeft) [first, highest] = [trial, urgency];
  }
  return first;
}
function nextJob(trials, secondsLeft) {
  const first = mostUrgent(trials, secondsLeft);
  if (!first) return void 0;
  const { plan, seconds, secondsPerBlock } = first;
  let spare = secondsLeft - secondsPerBlock;
  const joins = (trial) => {
    if (!trial.plan.inRounds || dueOf(trial).length === 0 || trial.secondsPerBlock >= spare) return false;
    spare -= trial.secondsPerBlock;
    return true;
  };
  const together = plan.inRounds ? trials.filter((trial) => trial === first || joins(trial)) : [first];
  const tasks = together.map((trial) => ({ trial, methods: dueOf(trial).map(({ method }) => method) }));
  const due = dueOf(first);
  if (plan.inRounds || secondsPerBlock === 0 || due[0]?.apart) return { tasks, blocks: 1, seconds: 0 };
  const { fewestBlocks, mostBlocks = NO_LIMIT, mostSeconds = NO_LIMIT } = plan;
  const isOwed = due.some(({ blocks }) => blocks < fewestBlocks);
  const [last, mostOfTurn] = isOwed ? [fewestBlocks, NO_LIMIT] : [NO_LIMIT, mostSeconds - seconds];
  const counts = due.map(({ blocks, nextLook }) => Math.min(last, mostBlocks, nextLook) - blocks);
  return { tasks, blocks: Math.max(1, Math.min(...counts)), seconds: Math.min(TURN_SECONDS, spare, mostOfTurn) };
}
function secondsToCome(trials) {
  let [least, most] = [0, 0];
  for (const trial of trials) {
    const { plan, seconds, oneOffSeconds, secondsPerBlock } = trial;
    const { fewestBlocks, mostBlocks = NO_LIMIT, mostSeconds = NO_LIMIT } = plan;
    for (const { apart, blocks, nextLook } of allowedOf(trial)) {
      if (!apart || blocks === 0) continue;
      const owed = (apart.plan.fewestBlocks - blocks) * apart.seconds / blocks;
      least += Math.max(owed, Number.isFinite(nextLook) ? (nextLook - blocks) * apart.seconds / blocks : 0);
      const byCount = ((apart.plan.mostBlocks ?? NO_LIMIT) - blocks) * apart.seconds / blocks || 0;
      most += Math.max(owed, Math.min(byCount, (apart.plan.mostSeconds ?? 0) - apart.seconds));
    }
    const due = allowedOf(trial).filter(({ apart }) => !apart);
    const done = Math.max(...due.map(({ blocks }) => blocks));
    if (!(done > 0)) continue;
    const last = Math.min(
      mostBlocks,
      Math.max(fewestBlocks, Math.ceil(done * (mostSeconds - oneOffSeconds) / (seconds - oneOffSeconds)))
    );
    least += (Math.min(last, Math.max(...due.map(({ nextLook }) => nextLook))) - done) * secondsPerBlock;
    most += (last - done) * secondsPerBlock;
  }
  return [Math.min(least, most), most];
}

// src/study/log.ts
var Log = class {
  /** By the trial, the side and then the unit. */
  #observations = /* @__PURE__ */ new Map();
  /** The entry of the config that each side's unit belongs to. */
  #owners = /* @__PURE__ */ new Map();
  /** Gives the other entry that already has a unit of this name. Two series would then become one. */
  claim({ benchmark }, side, unit) {
    const key = `${side}
${unit}`;
    const owner = this.#owners.get(key) ?? benchmark.name;
    this.#owners.set(key, owner);
    return owner === benchmark.name ? void 0 : owner;
  }
  add(trial, observation) {
    const units = this.unitsOf(trial, observation.side);
    const earlier = units.get(observation.unit);
    if (earlier) earlier.push(observation);
    else units.set(observation.unit, [observation]);
  }
  /** By the unit, oldest first. */
  unitsOf(trial, side) {
    const sides = this.#observations.get(trial) ?? /* @__PURE__ */ new Map();
    const units = sides.get(side) ?? /* @__PURE__ */ new Map();
    this.#observations.set(trial, sides.set(side, units));
    return units;
  }
};

// src/study/ask-answers.ts
async function askAnswers(trial, side, server, timed) {
  const { benchmark, design, answers, study } = trial;
  const { name, title } = side.variant;
  const own = timed.flatMap((recording) => recording.turn ? [] : recording.answers);
  if (!server || own.length === 0 || answers.has(name) || !trial.isComparing || !trial.sides.includes(side)) return;
  const prompts = ([...answers.values()].find(Boolean)?.underLoad ?? own).map(({ prompt }) => prompt);
  const isControl = side === design.sides.find((each) => each !== design.subject);
  answers.set(name, void 0);
  try {
    const target = trial.targetOn(side, server);
    answers.set(name, await kindOf(benchmark).askAgain?.(side.versionOf(benchmark), target, { prompts, isControl }));
  } catch (error) {
    if (!(error instanceof MeasurementError)) throw error;
    const text = `The answers of \`${benchmark.name}\` were not compared, because asking ${title} again failed. ${error.message}`;
    study.context.notes.push(warning("answers-not-compared", text));
  }
}

// src/study/warm-up.ts
async function sendSpell(trial, opened, seconds) {
  const send = async (workload, whole, pace) => await workload.warmUpInBursts?.(whole, pace) ?? Number.NaN;
  const [first] = opened.values();
  const wave = first?.workload.wave;
  if (wave && opened.size > 1)
    return alternateBursts(trial, opened, { whole: { seconds }, smallestBurst: wave, canGrow: true }, send);
  const latencies = /* @__PURE__ */ new Map();
  for (const [side, { workload }] of opened)
    latencies.set(side, await inOwnTurn(opened, side, () => send(workload, { seconds })));
  return latencies;
}
var SHARE_NEEDED = 1 / 4;
async function findNeed(trial, opened, leastSeconds) {
  const { benchmark, plan, design } = trial;
  const [budget, laterLaunches] = [benchmark.budget / design.sides.length, plan.fewestBlocks - 1];
  let spent = leastSeconds / 2;
  const best = await sendSpell(trial, opened, spent);
  do {
    let isFalling = false;
    for (const [side, latency] of await sendSpell(trial, opened, spent)) {
      const before = best.get(side) ?? latency;
      isFalling ||= latency < (1 - SMALLEST_DRIFT) * before;
      best.set(side, Math.min(before, latency));
    }
    spent *= 2;
    if (!isFalling) return { seconds: Math.max(leastSeconds, SHARE_NEEDED * spent), isSteady: true };
  } while (spent <= leastSeconds || 2 * spent * (1 + laterLaunches * SHARE_NEEDED) <= budget);
  return { seconds: Math.max(leastSeconds, (budget - spent) / Math.max(1, laterLaunches)), isSteady: false };
}
var WarmUp = class {
  #trial;
  #needs = /* @__PURE__ */ new Map();
  constructor(trial) {
    this.#trial = trial;
  }
  /** Says whether every side is warm, as far as that can be seen. Throws a `SideFailure`. */
  async run(opened) {
    const { benchmark, design, study } = this.#trial;
    const { iterations, seconds } = benchmark.warmup;
    const [first] = opened.values();
    const isInSpells = first?.workload.warmUpInBursts && iterations === void 0 && seconds !== void 0;
    for (const [side, { workload }] of opened)
      await takeTurn(opened, side, () => workload.warmUp(isInSpells ? { iterations: 0 } : void 0));
    if (!isInSpells) return true;
    if (benchmark.warmupIsSet) await sendSpell(this.#trial, opened, seconds);
    else if ([...opened.keys()].every((side) => this.#needs.has(side)))
      await sendSpell(this.#trial, opened, Math.max(...[...this.#needs.values()].map((need) => need.seconds)));
    else {
      const startedAt = study.now();
      const need = await findNeed(this.#trial, opened, seconds / design.sides.length);
      this.#trial.oneOffSeconds += Math.max(0, study.now() - startedAt - need.seconds * opened.size);
      for (const side of opened.keys()) this.#needs.set(side, need);
    }
    return [...this.#needs.values()].every(({ isSteady }) => isSteady);
  }
};

// src/study/rounds.ts
var MOST_CHARGED_SECONDS = 1;
function startUpSeconds(slots, least = 0) {
  let sum2 = 0;
  for (const { startUps } of slots.values()) for (const { seconds } of startUps) sum2 += Math.max(0, seconds - least);
  return sum2;
}
function partOf(turns, launchesItself) {
  return turns.flatMap(({ trial, taken }) => {
    const part = [...taken].filter(([method]) => (method.launchesItself ?? false) === launchesItself);
    return part.length > 0 ? { trial, taken: new Map(part) } : [];
  });
}
function crowdingAdvice(slots) {
  const isCrowded = [...slots].some(([{ variant }, { server }]) => costlySeconds(variant, server) !== void 0);
  return isCrowded ? `
Another side's server was up. If they do not fit together, set "server.exclusive" to true.` : "";
}
function labelOf(trial) {
  const { mostBlocks = 1 } = trial.plan;
  return trial.benchmark.name + (mostBlocks > 1 ? `, round ${trial.blocks() + 1} of ${mostBlocks}` : "");
}
var Rounds = class {
  #context;
  #now;
  /** Those that need no launch stay warm from one block to the next. */
  #opened = /* @__PURE__ */ new Map();
  #warmUps = /* @__PURE__ */ new Map();
  #measurers = /* @__PURE__ */ new Map();
  constructor(context, now) {
    this.#context = context;
    this.#now = now;
  }
  /** Gives each trial one block by each of its methods. Servers are launched in this `order`. A failure goes to its trial. */
  take(tasks, order) {
    return this.#gather(tasks, async (turns) => {
      const [shared, own] = [partOf(turns, false), partOf(turns, true)];
      const isLaunching = order.length > 0 && shared.length > 0;
      if (isLaunching) await this.#launchFor(shared, order);
      for (const turn of isLaunching ? own : [...shared, ...own])
        await this.#attempt(turn, turn.trial.sides, /* @__PURE__ */ new Map());
    });
  }
  /** As `take`, on servers that `lend` launches. It hands them over together, or one at a time. */
  takeOn(tasks, lend) {
    return this.#gather(
      tasks,
      (turns) => lend(async (slots) => {
        for (const turn of turns) {
          const sides = turn.trial.sides.filter((side) => slots.get(side)?.server);
          await this.#attempt(turn, sides, slots).finally(() => this.release([turn.trial]));
        }
      })
    );
  }
  async #gather(tasks, work) {
    const turns = tasks.map(({ trial, methods }) => ({
      trial,
      taken: new Map(METHODS.filter(({ name }) => methods.includes(name)).map((method) => [method, []]))
    }));
    try {
      return await work(turns);
    } finally {
      for (const { trial, taken } of turns) {
        for (const [method, blocks] of taken) {
          for (const recordings of blocks) trial.add(method.name, recordings);
          const misfit = this.#measurerOf(trial, method).misfit?.();
          if (misfit && !trial.misfits.has(method.name)) trial.misfits.set(method.name, misfit);
        }
      }
    }
  }
  async release(trials) {
    const open = trials.flatMap((trial) => [...this.#opened.get(trial)?.values() ?? []]);
    for (const trial of trials) this.#opened.delete(trial);
    await Promise.all(open.map(({ workload }) => workload.close()));
  }
  async #launchFor(turns, order) {
    const uncharged = () => turns.reduce((rest, { trial }) => rest - trial.seconds, this.#now());
    const before = uncharged();
    const lastToUseServer = turns.findLastIndex(({ trial }) => trial.benchmark.usesServer);
    let loading = 0;
    let asking = 0;
    const isExclusive = order.some(({ variant }) => variant.launch.server?.exclusive);
    for (const together of isExclusive ? order.map((side) => [side]) : [order]) {
      const slots = new Map(together.map((side) => [side, new ServerSlot(this.#context, side)]));
      try {
        for (const [index, turn] of turns.entries()) {
          const { trial } = turn;
          for (const [side, slot] of index <= lastToUseServer ? slots : []) {
            if (!trial.sides.includes(side)) continue;
            await slot.launch();
            if (slot.failure !== void 0 && trial.benchmark.usesServer)
              trial.failLaunch(side, slot.failure + crowdingAdvice(slots));
          }
          const sides = together.filter((side) => trial.sides.includes(side));
          await this.#attempt(turn, sides, slots).finally(() => this.release([trial]));
        }
        asking += await this.#askAnswers(turns, slots);
      } finally {
        await Promise.all([...slots.values()].map((slot) => slot.stop()));
      }
      loading += startUpSeconds(slots, MOST_CHARGED_SECONDS);
    }
    const launching = uncharged() - before - loading - asking;
    for (const { trial } of turns) {
      trial.seconds += launching / turns.length;
      trial.loadingSeconds += loading / turns.length;
    }
  }
  /** Gives the seconds that it took, which come out of no budget. */
  async #askAnswers(turns, slots) {
    const startedAt = this.#now();
    for (const { trial, taken } of turns) {
      for (const [side, { server }] of slots) {
        const timed = [...taken.values()].flat().flatMap((block) => block.get(side) ?? []);
        await askAnswers(trial, side, server, timed);
      }
    }
    return this.#now() - startedAt;
  }
  async #attempt(turn, sides, slots) {
    const { trial } = turn;
    try {
      if (sides.length > 0) await this.#measure(turn, sides, slots);
    } catch (failure) {
      if (!(failure instanceof SideFailure)) throw failure;
      await this.release([trial]);
      const { side, error } = failure;
      const slot = trial.benchmark.usesServer ? slots.get(side) : void 0;
      const server = slot?.server;
      const explanation = await slot?.explainAndRetire(error);
      if (explanation !== void 0 && server?.hasDied) trial.failLaunch(side, explanation);
      else trial.fail(side, explanation === void 0 ? error : new MeasurementError(explanation));
    }
  }
  async #measure({ trial, taken }, sides, slots) {
    const clock = () => this.#now() - startUpSeconds(slots);
    let startedAt = clock();
    const needsOpening = !this.#opened.has(trial) && ![...taken.keys()].every(({ launchesItself }) => launchesItself);
    const isWarm = !needsOpening || await this.#open(trial, sides, slots);
    if (!trial.plan.inRounds) startedAt = clock();
    const opened = new Map([...this.#opened.get(trial) ?? []].filter(([side]) => sides.includes(side)));
    trial.meetServers(slots);
    for (const [method, gathered] of taken) {
      const found = await this.#measurerOf(trial, method).block(opened, trial.amountFor(method.name, taken.size));
      if (!("reason" in found)) {
        for (const [index, block] of [found].flat().entries()) {
          gathered[index] = new Map([...gathered[index] ?? [], ...block]);
          if (!isWarm) for (const recording of [...block.values()].flat()) recording.wasStillWarming = true;
        }
      } else if (!trial.misfits.get(method.name)?.isUnmeasurable) trial.misfits.set(method.name, found);
      if (!method.isTakenOnce) trial.charge(method.name, clock() - startedAt);
      startedAt = clock();
    }
  }
  async #open(trial, sides, slots) {
    this.#context.onEvent({ type: "step", text: `Measuring ${labelOf(trial)}` });
    this.#context.onEvent({ type: "progress", describe: () => "warming up" });
    const opened = /* @__PURE__ */ new Map();
    this.#opened.set(trial, opened);
    for (const side of trial.plan.inRounds ? sides : trial.nextOrder("warm-up")) {
      await onSide(side, async () => {
        const target = trial.targetOn(side, slots.get(side)?.server);
        const workload = side.open(side.versionOf(trial.benchmark), target);
        opened.set(side, { target, workload });
        for (const name of (await workload.cases?.())?.offered ?? []) trial.offered.add(name);
      });
    }
    const warmUp = this.#warmUps.get(trial) ?? new WarmUp(trial);
    this.#warmUps.set(trial, warmUp);
    return warmUp.run(opened);
  }
  #measurerOf(trial, method) {
    const own = this.#measurers.get(trial) ?? /* @__PURE__ */ new Map();
    const measurer = own.get(method) ?? method.begin(trial);
    this.#measurers.set(trial, own.set(method, measurer));
    return measurer;
  }
};

// src/study/study.ts
function demandsOf(trial, questions) {
  const { plan, design } = trial;
  if (trial.sides.length === 0) return [];
  const owed = (design.method === methodFor(trial.benchmark).name ? METHODS : []).flatMap(
    ({ name, addsToResults }) => trial.blocks(name) === 0 && !trial.misfits.has(name) && addsToResults?.(trial) ? name : []
  );
  if (trial.hasLostRivals)
    return [...trial.hasBlockAlone ? [] : [design.method], ...owed].map((method) => ({
      method,
      blocks: 0,
      nextLook: 1,
      lead: 0
    }));
  const needsOwn = plan.firstLook === void 0 || trial.blocks() < plan.fewestBlocks;
  const leads = new Map([...needsOwn ? [design.method] : [], ...owed].map((method) => [method, 0]));
  const isWaiting = (method) => trial.blocks() === 0 && plan.apart?.[method] !== void 0;
  for (const [method, { fewestBlocks }] of Object.entries(plan.apart ?? {}))
    if (!isWaiting(method) && trial.blocks(method) < fewestBlocks) leads.set(method, 0);
  const needAll = new Set(leads.keys());
  const open = (questions.open?.(trial) ?? []).filter(({ method }) => !isWaiting(method));
  for (const { method, lead } of open) leads.set(method, Math.max(lead, leads.get(method) ?? 0));
  trial.openUnits.clear();
  for (const [method, own] of groupBy(open, (question) => question.method)) {
    const units = own.flatMap(({ unit }) => unit ?? []);
    if (!needAll.has(method) && units.length === own.length) trial.openUnits.set(method, new Set(units));
  }
  return [...leads].map(([method, lead]) => ({
    method,
    lead,
    blocks: trial.blocks(method),
    nextLook: trial.looks(method).next,
    apart: trial.accountOf(method)
  }));
}
var Study = class {
  context;
  now;
  log = new Log();
  /** Finds the stored runs of some results, which show how much launches differ. */
  recall;
  #deadline;
  constructor(context, { now, deadline = Number.POSITIVE_INFINITY }) {
    this.context = context;
    this.now = now;
    this.#deadline = deadline;
  }
  get secondsLeft() {
    return this.#deadline - this.now();
  }
  trialOf(benchmark, lineup, rounds, cases) {
    const plan = planFor(benchmark, lineup.sides.length, rounds);
    return new Trial(this, { ...lineup, benchmark, plan, method: methodFor(benchmark).name, cases });
  }
  /** Measures until every question is answered or out of time. A failure stays with its trial. An interrupt is thrown. */
  async pursue(questions) {
    const { trials, title } = questions;
    const rounds = new Rounds(title ? withoutEvents(this.context, "step", "progress") : this.context, this.now);
    try {
      await this.#setUp(trials);
      await lookAtIdleGpus(trials);
      await this.#loop(questions, rounds);
    } catch (error) {
      if (!(error instanceof DeadlineReached)) throw error;
    } finally {
      await rounds.release(trials);
    }
    for (const trial of trials) trial.demands = demandsOf(trial, questions);
    const unfinished = trials.filter((trial) => dueOf(trial).length > 0);
    for (const trial of unfinished) this.#cutShort(trial);
    const text = `The deadline ended the measuring of ${someNames(unfinished.map(({ benchmark }) => benchmark.name))} early. This report gives what was known by then.`;
    if (unfinished.length > 0) this.context.notes.push(caution("deadline", text));
  }
  async #setUp(trials) {
    const sides = trials[0]?.design.sides ?? [];
    for (const side of sides) {
      if (trials.every((trial) => trial.sides.length === 0)) return;
      try {
        await sides.find(({ variant }) => variant.name === side.variant.setUpBy)?.setUp();
        await side.setUp();
      } catch (error) {
        if (!(error instanceof MeasurementError)) throw error;
        for (const trial of trials) trial.failLaunch(side, error.message);
      }
    }
  }
  async #loop(questions, rounds) {
    const { trials, title } = questions;
    const launchOrder = blockOrder(trials[0]?.design.sides ?? [], trials[0]?.design.schedule);
    for (const trial of trials) trial.demands = demandsOf(trial, questions);
    let job = nextJob(trials, this.secondsLeft);
    let needsEstimate = job !== void 0 && title !== void 0;
    if (job && title) {
      this.context.onEvent({ type: "step", text: title });
      this.context.onEvent({ type: "progress", describe: () => this.#describe(trials) });
    }
    for (; job; job = nextJob(trials, this.secondsLeft)) {
      if (needsEstimate && job.tasks.every(({ trial, methods }) => methods.every((method) => trial.blocks(method) > 0))) {
        this.context.onEvent({ type: "message", text: this.#estimate(questions) });
        needsEstimate = false;
      }
      await this.#take(job, rounds, launchOrder);
      for (const { trial, methods } of job.tasks) {
        const { subject } = trial.design;
        if (subject && trial.fewLaunches()) trial.stored ??= await this.recall?.(trial.results(subject.variant.name));
        for (const method of trial.isComparing ? methods : []) {
          const share = trial.looks(method).take(trial.blocks(method));
          if (share !== void 0) questions.look?.(trial, method, share);
        }
      }
      for (const { trial } of job.tasks) {
        trial.demands = demandsOf(trial, questions);
        if (dueOf(trial).length === 0) await rounds.release([trial]);
      }
    }
  }
  async #take({ tasks, blocks, seconds }, rounds, launchOrder) {
    const { trial, methods } = tasks[0];
    const setbacks = () => trial.failures.size + trial.misfits.size;
    const [endsAt, before] = [this.now() + seconds, setbacks()];
    const last = trial.blocks(methods[0]) + blocks;
    for (let left = blocks; left > 0 && trial.blocks(methods[0]) < last; left--) {
      const followsRehearsal = trial.rehearsal && trial.blocks() === 0;
      await rounds.take(tasks, !trial.plan.inRounds ? [] : followsRehearsal ? trial.design.sides : launchOrder());
      if (this.now() >= endsAt || setbacks() > before) return;
    }
  }
  /** Too few blocks for any verdict are a failed measurement, so that a run that compared nothing cannot pass. */
  #cutShort(trial) {
    trial.isCutShort = true;
    const blocks = Math.min(...allowedOf(trial).map(({ method }) => trial.blocks(method)));
    if (blocks >= (trial.isComparing ? Math.min(FEWEST_PAIRS, trial.plan.fewestBlocks) : 1)) return;
    const when = blocks > 0 ? `after ${counted(blocks, "pair")}, which can give no verdict` : "before it was measured";
    for (const side of trial.sides) trial.fail(side, `The deadline came ${when}. Raise --deadline.`);
  }
  #describe(trials) {
    const blocks = trials.reduce((sum2, trial) => sum2 + trial.blocks(), 0);
    const open = trials.filter((trial) => dueOf(trial).length > 0).length;
    return `${counted(blocks, trials[0]?.design.sides.length === 2 ? "pair" : "block")}, ${open} of ${trials.length} still open`;
  }
  #estimate({ trials, followUpSeconds = 0 }) {
    const [soonest, latest] = secondsToCome(trials);
    const [least, most] = [soonest, latest + followUpSeconds].map((end) => formatSpan(Math.min(end, this.secondsLeft)));
    return `Estimated time left: ${least === most ? `about ${most}` : `${least} to ${most}, depending on how soon the answers are clear`}.`;
  }
};

// src/validity/named-files.ts
import { join as join8, relative as relative4, resolve as resolve4 } from "node:path";
var FROM_ROOT = /\$(?:PACENOTE_ROOT|\{PACENOTE_ROOT\})\//;
function namedThroughRoot({ launch, benchmarks }, root) {
  const words = [
    ...[...launchScripts(launch.server), ...benchmarks.map(({ command }) => command)].flatMap(
      (script) => wordsIn(script)
    ),
    ...[launch, ...benchmarks].flatMap(({ env }) => Object.values(env))
  ];
  const paths = words.filter((word) => word.includes("PACENOTE_ROOT")).flatMap((word) => [word, ...wordsIn(word)]).flatMap((word) => word.split(FROM_ROOT).slice(1));
  return new Set(paths.map((path) => realPathOf(join8(root, path))));
}
function filesNamedBy({ text, env, cwd }, root) {
  const paths = pathsIn(text).map((path) => resolve4(cwd, expand(path, env)));
  return fromTop(paths, root);
}
function inputFilesOf(benchmark, root) {
  return fromTop((kindOf(benchmark).inputFiles?.(benchmark) ?? []).map(realPathOf), root);
}
function fromTop(paths, root) {
  const top = realPathOf(root);
  return paths.filter((path) => isInside(top, path)).map((path) => relative4(top, path));
}

// src/validity/restored-build.ts
import { dirname as dirname4, join as join9, relative as relative5 } from "node:path";
function isLeftOut({ builds }, path) {
  return builds.restored.some(({ leftOut }) => leftOut.some((each) => `${path}/`.startsWith(`${each}/`)));
}
function missedIn({ leftOut }, top, { touched, loaded }) {
  if (leftOut.length === 0) return void 0;
  const fromTop2 = (paths) => [...paths].map((path) => relative5(top, realPathOf(path)) || ".");
  const [absent, opened] = [new Set(leftOut), new Set(fromTop2(loaded))];
  for (const path of fromTop2(touched)) {
    for (let each = path; each !== "." && each !== ".."; each = dirname4(each)) if (absent.has(each)) return each;
  }
  return leftOut.find((path) => opened.has(dirname4(path)));
}
function strayIn({ builtIn }, top, { touched }, named) {
  const strays = [...touched].filter((path) => isInside(builtIn, path) && !isInside(top, path) && !named.has(path));
  return strays.map((path) => relative5(builtIn, path)).find((path) => path !== ".git" && statusOfFile(join9(top, path)) !== void 0);
}
function requireUsableBuilds(root, checkout, trace, failures) {
  const [top, { title }] = [realPathOf(checkout.top), checkout.variant];
  for (const build of checkout.builds.restored) {
    const missed = missedIn(build, top, trace);
    if (missed !== void 0)
      throw new UnusableBuild(`The cached build of ${title} lacks \`${missed}\`. Add that to "outputs".`);
    const stray = strayIn(build, top, trace, namedThroughRoot(checkout.variant, root));
    if (stray !== void 0)
      throw new UnusableBuild(`The cached build of ${title} looks for \`${stray}\` in the folder where it was built.`);
  }
  requireNoFailure(checkout, failures[0]);
}
function requireNoFailure({ builds, variant }, failure) {
  if (failure !== void 0 && builds.restored.length > 0)
    throw new UnusableBuild(`A benchmark failed with the cached build of ${variant.title}: ${causeIn(failure)}`);
}

// src/validity/shared-databases.ts
import { basename as basename5 } from "node:path";

// src/validity/database-addresses.ts
import { existsSync as existsSync4 } from "node:fs";
import { dirname as dirname5 } from "node:path";
var SERVER_ADDRESS = /^(?:jdbc:)?(postgres|mysql|mariadb|mongodb|redis|valkey|mssql|sqlserver|clickhouse|cockroachdb)[\w+]*:\/\/[^/?]*\/?([^?]*)/;
var FILE_ADDRESS = /^(?:sqlite[\w+]*:(?:\/{4}|\/(?!\/))|(?:file:)?\/.*\.(?:db|sqlite3?|duckdb)(?:\?|$))/;
var FILE = "file";
var ANY_ENGINE = "any";
var NAMING_VARIABLES = /* @__PURE__ */ new Map([
  ["PGDATABASE", ["postgres", "PGHOST", "PGPORT"]],
  ["MYSQL_DATABASE", ["mysql", "MYSQL_HOST", "MYSQL_TCP_PORT"]],
  ["REDIS_DB", ["redis", "REDIS_HOST", "REDIS_PORT"]],
  ["DB_NAME", [ANY_ENGINE, "DB_HOST", "DB_PORT"]],
  ["DB_DATABASE", [ANY_ENGINE, "DB_HOST", "DB_PORT"]]
]);
var CLIENT = /^(?:\S*\/)?(?:(psql|pg_restore|pgbench)|mysql|mariadb)( .*)/;
var NAME_BY_FLAG = / (?:-[dD] ?|--(?:dbname|database)[= ])([\w-]+)(?= |$)/;
var NAME_BY_POSITION = /^ (\w[\w-]*)(?= |$)|(?<! -\w| --[\w-]+) (\w[\w-]*)$/;
var SERVER_FLAGS = / (?:-[hpPS] ?|--(?:host|port|socket)[= ])\S+/g;
function fileIn(address, variable) {
  const path = address.replace(/^(sqlite[\w+]*|file):\/*(?=\/)|\?.*/g, "");
  const isAbsolute3 = /^sqlite[\w+]*:\/{3}/.test(address) && dirname5(path) !== "/" && existsSync4(dirname5(path));
  const isFile = FILE_ADDRESS.test(address) || variable === "DATABASE_URL" && /^(file:)?\//.test(address);
  return isAbsolute3 || isFile ? path : void 0;
}
function databasesIn(words, commands = []) {
  const given = words.map((word) => /^(?:([A-Za-z_]\w*)=|--?[\w-]+=)?(.*)$/s.exec(word) ?? []);
  const valuesOf2 = (name) => given.flatMap(([, each, value = ""]) => each === name ? value : []);
  const named = (name, variable = "", flags = []) => {
    const [engine, ...others] = name !== "" && NAMING_VARIABLES.get(variable) || [];
    return engine ? [{ engine, name, address: [name, ...flags, ...new Set(others.flatMap(valuesOf2))].join(" ") }] : [];
  };
  const ofWords = given.flatMap(([, variable, value = ""]) => {
    const [database] = named(value, variable);
    if (database) return [{ ...database, variable }];
    const [[, engine, name] = [], file] = [SERVER_ADDRESS.exec(value) ?? void 0, fileIn(value, variable)];
    if (engine) return [{ engine, address: value, name, variable }];
    return file === void 0 ? [] : [{ engine: FILE, address: file, variable }];
  });
  const ofClients = commands.flatMap((command) => {
    const [, isPostgres, rest = ""] = CLIENT.exec(command) ?? [];
    const byPosition = / (-[ce]|--command|--execute)\b/.test(rest) ? rest.split(" -", 1).join("") : rest;
    const name = (NAME_BY_FLAG.exec(rest) ?? NAME_BY_POSITION.exec(byPosition))?.slice(1).join("") ?? "";
    return named(name, isPostgres ? "PGDATABASE" : "MYSQL_DATABASE", rest.match(SERVER_FLAGS) ?? []);
  });
  return [...ofWords, ...ofClients];
}

// src/validity/service-databases.ts
function servicesOn({ variant }) {
  return variant.launch.server?.services ?? [];
}
function outsideDatabases(side) {
  return servicesOn(side).flatMap(
    ({ name, url }) => url === void 0 ? [] : databasesIn([side.expandAddress(url)]).map((database) => ({ ...database, service: name }))
  );
}
function serviceBehind(side, database) {
  const { engine, address, name, service } = database;
  if (engine === FILE) return void 0;
  const numbers = address.match(/\d+/g) ?? [];
  return servicesOn(side).find((each) => {
    if (service !== void 0) return each.name === service;
    if (address === name) return each.protocol === engine || engine === ANY_ENGINE && each.protocol === "postgres";
    return numbers.includes(String(side.servicePlaces.addresses.get(each.name)?.port));
  });
}

// src/validity/shared-databases.ts
var MAINTENANCE_NAMES = ["postgres", "template1", "mysql", "admin", "master", "default", "defaultdb"];
function leadsTo(own, { engine, name }) {
  if (name === void 0 || own.name === void 0) return false;
  if (engine !== own.engine && ![engine, own.engine].includes(ANY_ENGINE)) return false;
  return MAINTENANCE_NAMES.includes(name) || own.name.startsWith(name);
}
function startOfSetups(base, head) {
  return Math.min(base.setupTime.from, head.setupTime.from);
}
function sharedAmong(base, head, [ofBase = [], ofHead = []]) {
  if ([base, head].every(({ variant: { launch } }) => !preparesFiles(launch) && !launch.server?.services)) return [];
  const [first, second] = [
    [...ofBase, ...outsideDatabases(base)],
    [...ofHead, ...outsideDatabases(head)]
  ];
  const since = startOfSetups(base, head);
  const { shared: declared = [] } = head.variant.launch;
  const isShared = ({ address: address2 }) => first.some((other) => other.address === address2);
  const allowed = /* @__PURE__ */ new Set([
    ...declared,
    ...second.flatMap(({ address: address2, variable = "" }) => declared.includes(variable) ? address2 : [])
  ]);
  const keptApart = second.filter((each) => !isShared(each));
  const isOnlyRead = ({ engine: engine2, address: address2 }) => engine2 === FILE && isOlder(address2, since);
  const isOwnOrDeclared = (service2) => service2 !== void 0 && (service2.run !== void 0 || declared.includes(service2.name));
  const found = second.filter(
    (each) => isShared(each) && ![each.address, each.name].some((word) => word && allowed.has(word)) && !keptApart.some((own) => leadsTo(own, each)) && !isOwnOrDeclared(serviceBehind(head, each)) && !isOnlyRead(each)
  );
  if (!found[0]) return [];
  const service = serviceBehind(head, found[0])?.name;
  if (service !== void 0) {
    const text2 = `Both sides use one database of the service \`${service}\`, so what one of them writes, caches or queues would reach the other. Give each side its own under "env", with $PACENOTE_SIDE in its name, or let Pacenote start the service with "run". If they are to share it, add \`shared: [${service}]\` to the config.`;
    return [doubt("shared-state", text2)];
  }
  const variables = found.flatMap(({ variable }) => variable ?? []);
  const [{ engine, address }] = found;
  const onServer = /^[\w-]+$/.exec(found[0].name ?? "")?.[0];
  const place = engine === FILE ? `the database \`${address}\`` : `the ${engine} database${onServer ? ` \`${onServer}\`` : ""}`;
  const name = variables[0] ?? (engine === FILE ? address : onServer || "ITS_ADDRESS");
  const text = `Both sides are set up with ${variables.length > 0 ? `the database in ${someNames(variables)}` : place}, so a change to its schema or data would reach both. Give each side its own under "env", with $PACENOTE_SIDE in its name or $PWD in its path. If they are to share it, add \`shared: [${name}]\` to the config.`;
  return [doubt("shared-state", text)];
}
async function sharedBeforeSetup(context, base, head) {
  for (const side of [base, head]) await side.placeServices().catch(() => {
  });
  const databases = [base, head].map(
    ({ setupWords }) => databasesIn(setupWords).filter(({ engine }) => engine !== FILE)
  );
  const doubts = sharedAmong(base, head, databases);
  if (doubts.length === 0 || JSON.stringify(head.variant.launch).includes("PACENOTE_SIDE")) return [];
  const mention = await askGit({ ...context, cwd: context.root }, "grep", "--untracked", "-qIF", "PACENOTE_SIDE");
  return mention === void 0 ? doubts : [];
}
function sharedDatabases(base, head, { env }) {
  const since = startOfSetups(base.checkout, head.checkout);
  const isCache = (file) => /cache/i.test(basename5(file)) || isDownload(file, env);
  const opened = [...base.touched].filter(
    (file) => head.touched.has(file) && !isOlder(file, since) && startsWith(file, SQLITE_MAGIC) && !isCache(file)
  ).map((address) => ({ engine: FILE, address }));
  const databases = [base, head].map(({ checkout: { setupWords, setupCommands }, trace }) => [
    ...databasesIn([...setupWords, ...trace.words], [...setupCommands, ...trace.commands]),
    ...opened
  ]);
  return sharedAmong(base.checkout, head.checkout, databases);
}

// src/study/untimed-run.ts
function tracedTimeout(timeout2) {
  return Math.min(10 * timeout2, timeout2 + 60);
}
async function runUntimed(context, checkout, benchmarks, launcher, casesOf2, whileUp) {
  const errors = /* @__PURE__ */ new Map();
  const slot = new ServerSlot(withoutEvents(context, "step"), checkout, (options) => ({ ...options, launcher }));
  const runOnce = async (benchmark) => {
    if (benchmark.usesServer) await slot.launch();
    if (benchmark.usesServer && slot.failure !== void 0) throw new MeasurementError(slot.failure);
    const version = checkout.versionOf(benchmark);
    const timeout2 = launcher ? tracedTimeout(version.timeout) : version.timeout;
    const own = { ...version, timeout: timeout2, warmup: { iterations: 1 } };
    const workload = kindOf(own).open(own, {
      ...checkout.targetFor(own, slot.server),
      launcher,
      cases: casesOf2?.(benchmark)
    });
    await workload.warmUp().finally(() => workload.close());
  };
  try {
    for (const benchmark of benchmarks) {
      await runOnce(benchmark).catch(async (error) => {
        if (!(error instanceof MeasurementError)) throw error;
        errors.set(benchmark.name, benchmark.usesServer ? await slot.explainAndRetire(error) : error.message);
      });
    }
    if (slot.server) await whileUp?.(slot);
  } finally {
    await slot.stop();
  }
  return errors;
}

// src/validity/watched-side.ts
var CANNOT_TRACE = "That needs Linux 5.3 on x64 or arm64, Perl, and the right to use ptrace.";
async function watchSide(context, checkout, benchmarks, casesOf2, whileUp) {
  const { title = "the head" } = checkout.variant;
  context.onEvent({ type: "step", text: `Watching what ${title} runs` });
  let errors = /* @__PURE__ */ new Map();
  const trace = await tracing(context.env, async (launcher) => {
    errors = await runUntimed(context, checkout, benchmarks, launcher, casesOf2, whileUp);
  });
  const running = benchmarks.filter((benchmark) => !kindOf(benchmark).measuredFiles);
  if (trace.loaded.size === 0) errors = new Map(running.map(({ name }) => [name, CANNOT_TRACE]));
  const measured = existingFiles(
    benchmarks.flatMap((each) => kindOf(each).measuredFiles?.(each, checkout.targetFor(each).cwd) ?? [])
  );
  for (const file of measured) for (const files of [trace.loaded, trace.touched]) files.add(file);
  for (const ofBuild of checkout.builds.traces) addTo(trace, ofBuild);
  requireUsableBuilds(context.root, checkout, trace, [...errors.values()]);
  const touched = existingFiles(trace.touched);
  return { checkout, top: realPathOf(checkout.top), title, trace, touched, measured, errors, ...loadedIn(trace) };
}

// src/validity/check-sides.ts
import { join as join13 } from "node:path";

// src/validity/change-files.ts
import { dirname as dirname6 } from "node:path";
async function changeFiles(context, from, to) {
  const atRoot = { ...context, cwd: context.root };
  const [edited, tracked] = await Promise.all([changedFiles(atRoot, from, to), trackedFiles(atRoot)]);
  const [editedSet, trackedSet] = [new Set(edited), new Set(tracked)];
  const isEdited = (file) => file !== "." && (editedSet.has(file) || isEdited(dirname6(file)));
  return {
    root: realPathOf(context.root),
    edited,
    isEdited,
    isIgnored: (file) => !trackedSet.has(file) && !editedSet.has(file) && !/(^|\/)\.git(\/|$)/.test(file)
  };
}

// src/validity/foreign-files.ts
import { relative as relative6 } from "node:path";
var OWN_INSTALL = `Build and install in "setup", into the checkout itself. Give programs a relative path, and set a variable such as PATH, PYTHONPATH or CARGO_TARGET_DIR under "env" with $PWD, which is each side's own folder.`;
var SHARED_TOOL = " For a tool that both sides are to share, write its path with $PACENOTE_ROOT.";
function foreignFiles(side, other, change, env) {
  const { root } = change;
  const named = namedThroughRoot(side.checkout.variant, root);
  const tops = [side.top, other.top, root].sort((a, b) => b.length - a.length);
  const found = { edited: [], built: [], installed: [], shared: [] };
  for (const file of [...side.code, ...side.data]) {
    const top = tops.find((each) => isInside(each, file));
    if (top === void 0 || top === side.top) continue;
    const path = relative6(top, file);
    const isOwnCode = side.code.has(file) && !named.has(file);
    if (change.isIgnored(path)) {
      if (isOwnCode && !isDownload(file, env, top))
        found[isInstalledPackage(file, top) ? "installed" : "built"].push(path);
    } else if (change.isEdited(path) && !(top === root && side.checkout.variant.source.kind === "copy"))
      found[isOwnCode ? "edited" : "shared"].push(path);
  }
  const subject = side.title.replace(/^t/, "T");
  const loads = (files, why, more = "") => doubt(
    "head-files",
    `${subject} loads ${someNames(files)} from a checkout that is not its own, and ${why}, so both sides would run the same code. ${OWN_INSTALL}${more}`
  );
  if (found.edited.length > 0) return [loads(found.edited, "this change edits that")];
  if (found.built.length > 0) return [loads(found.built, "that was built or installed there", SHARED_TOOL)];
  const outdated = found.installed.filter((path) => listsBehind(path, change.edited).length > 0);
  if (outdated[0]) return [loads(outdated, `this change edits ${someNames(listsBehind(outdated[0], change.edited))}`)];
  if (found.shared.length === 0) return [];
  const text = `This change edits ${someNames(found.shared)}, but both sides read the same copy, so that edit is not measured. To measure it, give the file a relative path.`;
  return [doubt("shared-change", text)];
}

// src/validity/head-leftovers.ts
import { join as join10, relative as relative7 } from "node:path";

// src/validity/file-contents.ts
import { createHash } from "node:crypto";
import { closeSync as closeSync3, openSync as openSync2, readSync } from "node:fs";
var PART_BYTES = 65536;
function readParts(path, visit) {
  let descriptor;
  try {
    descriptor = openSync2(path, "r");
    const buffer = Buffer.allocUnsafe(PART_BYTES);
    for (let count = readSync(descriptor, buffer); count > 0; count = readSync(descriptor, buffer))
      visit(buffer.toString("latin1", 0, count));
    return true;
  } catch {
    return false;
  } finally {
    if (descriptor !== void 0) closeSync3(descriptor);
  }
}
var asBytes = (text) => Buffer.from(text).toString("latin1");
function hashOf({ path, without = "" }) {
  const hash = createHash("sha256");
  const unwanted = asBytes(without);
  let undecided = "";
  const isRead = readParts(path, (part) => {
    const pieces = unwanted ? (undecided + part).split(unwanted) : [part];
    const last = pieces.pop() ?? "";
    const settled = Math.max(last.length - unwanted.length, 0);
    hash.update(pieces.join("") + last.slice(0, settled), "latin1");
    undecided = last.slice(settled);
  });
  return isRead ? hash.update(undecided, "latin1").digest("hex") : void 0;
}
function haveSameContent(one, other) {
  const hash = hashOf(one);
  return hash !== void 0 && hash === hashOf(other);
}
function holdsAnyOf(path, texts) {
  const wanted = texts.map(asBytes);
  const overlap2 = wanted.reduce((longest, { length }) => Math.max(longest, length), 1);
  let [window, isFound] = ["", false];
  readParts(path, (part) => {
    window = window.slice(-overlap2) + part;
    isFound ||= wanted.some((text) => window.includes(text));
  });
  return isFound;
}

// src/validity/head-leftovers.ts
var KEPT_BUILD = /(^|\/)target\/pacenote\//;
function headLeftovers(head, base, change, ignoredInHead, ownFiles) {
  const isOld = (path) => isOlder(join10(head.top, path), head.checkout.setupTime.from);
  const isInBase = (path) => statusOfFile(join10(base.top, path)) !== void 0 || isLeftOut(base.checkout, path);
  const contentIn = ({ top }, path) => ({ path: join10(top, path), without: top });
  const isAlike = (path) => isInBase(path) && (path.endsWith(".pyc") || haveSameContent(contentIn(head, path), contentIn(base, path)));
  const ours = new Set(ownFiles.map((file) => realPathOf(file)));
  const used = [...head.touched].filter((file) => !ours.has(file) && !base.touched.has(file) && isInside(head.top, file)).map((file) => relative7(head.top, file)).filter(change.isIgnored);
  const objects = ignoredInHead.filter(
    (path) => !isInstalledPackage(join10(head.top, path), head.top) && isInBase(path) && startsWith(join10(head.top, path), ELF)
  );
  const countsAlways = (path) => head.measured.has(join10(head.top, path));
  return [.../* @__PURE__ */ new Set([...used, ...objects])].filter(
    (path) => !KEPT_BUILD.test(path) && isOld(path) && (countsAlways(path) || !isAlike(path))
  );
}

// src/validity/installed-copies.ts
import { readFileSync as readFileSync5 } from "node:fs";
import { basename as basename6, dirname as dirname7, join as join11, resolve as resolve5 } from "node:path";
import { fileURLToPath } from "node:url";
var COMPILED_SOURCE = /\.(go|rs|zig|swift|cu|[ch](c|pp|xx)?)$/;
var sizeOf = (path) => String(statusOfFile(path)?.size);
function isCopy(file, original) {
  const [copy, source] = [statusOfFile(file), statusOfFile(original)];
  return copy !== void 0 && copy.size > 0 && copy.size === source?.size && writtenAt(copy) >= writtenAt(source) && haveSameContent({ path: file }, { path: original });
}
function installedByPython(files, root) {
  const folders = new Set(files.flatMap((file) => /^.*\/(site|dist)-packages(?=\/)/.exec(file)?.[0] ?? []));
  const origins = [...folders].flatMap((cwd) => globSync("*.dist-info/direct_url.json", { cwd, absolute: true }));
  return new Set(
    origins.flatMap((origin) => {
      const folder = orEmpty(() => {
        const { url, dir_info: info2 } = JSON.parse(readFileSync5(origin, "utf8"));
        return info2 && !info2.editable ? realPathOf(fileURLToPath(url)) : "";
      });
      if (folder === "" || !isInside(root, folder)) return [];
      const rows = orEmpty(() => readFileSync5(join11(dirname7(origin), "RECORD"), "utf8")).split("\n");
      return rows.map((row) => resolve5(origin, "../..", row.split(",", 1)[0] ?? ""));
    })
  );
}
async function compiledFromHead(context, base, files, edited) {
  const sources = edited.filter((path) => COMPILED_SOURCE.test(path));
  if (sources.length === 0) return [];
  const editedAt = Math.min(...sources.flatMap((path) => statusOfFile(path)?.mtimeMs ?? []));
  const hasOwnCode = [...base.code].some((file) => isInside(base.top, file));
  const marks = [...sources, await resolveCommit(context, "HEAD") ?? []].flat();
  const ran = existingFiles(base.trace.ran);
  return files.filter((file) => {
    if (!ran.has(file) || !startsWith(file, ELF)) return false;
    if (!hasOwnCode && (statusOfFile(file)?.mtimeMs ?? 0) >= editedAt) return true;
    return holdsAnyOf(file, marks);
  });
}
async function installedCopies(context, base, head, change, ignoredInHead) {
  const { root } = change;
  const isOutside = (file) => !isInside(base.top, file) && (!isInside(root, file) || isInstalledPackage(file, root));
  const files = [...base.code].filter((file) => head.code.has(file) && isOutside(file));
  const edited = change.edited.filter((path) => statusOfFile(join11(base.top, path))).map((path) => join11(head.top, path));
  const [bySize, byName] = [groupBy(edited, sizeOf), groupBy(ignoredInHead, (path) => basename6(path))];
  const builtAs = (file) => (byName.get(basename6(file)) ?? []).map((path) => join11(head.top, path)).filter((built) => realPathOf(built) !== file && !isInstalledPackage(built, head.top));
  const known = /* @__PURE__ */ new Set([...installedByPython(files, root), ...await compiledFromHead(context, base, files, edited)]);
  const copies = files.filter(
    (file) => known.has(file) || [...bySize.get(sizeOf(file)) ?? [], ...builtAs(file)].some((original) => isCopy(file, original))
  );
  if (copies.length === 0) return [];
  const text = `Both sides load ${someNames(copies)}, which was installed from the head's checkout, so they would run the same code. ${OWN_INSTALL}`;
  return [doubt("head-files", text)];
}

// src/validity/shared-writes.ts
import { join as join12 } from "node:path";
function sharedWrites(first, second, change, env) {
  const [since, { from, until }] = [first.checkout.setupTime.from, second.checkout.setupTime];
  const originals = [first, second].flatMap(({ top }) => change.edited.map((path) => join12(top, path)));
  const written = [...first.code, ...first.data].filter((file) => {
    const isOfBoth = second.code.has(file) || second.data.has(file);
    const status = isOfBoth && ![first, second].some(({ top }) => isInside(top, file)) && statusOfFile(file);
    if (!status || writtenAt(status) < since) return false;
    if (first.data.has(file)) return originals.some((original) => isCopy(file, original));
    if (writtenAt(status) >= from && writtenAt(status) <= until) return true;
    return status.mtimeMs >= since && !isDownload(file, env);
  });
  if (written.length === 0) return [];
  const text = `Both sides load ${someNames(written)}, which this run wrote, so they would run the same code. Build into each side's own checkout, or put $PACENOTE_SIDE in that path. A tool that both sides are to share must be installed before Pacenote starts.`;
  return [doubt("shared-state", text)];
}

// src/validity/check-sides.ts
function commitOf({ variant: { source } }) {
  return source.kind === "commit" ? source.commit : void 0;
}
function unreadCheckout({ checkout, touched, top }, { edited }) {
  if (preparesFiles(checkout.variant.launch) || [...touched].some((file) => isInside(top, file))) return [];
  const code = edited.filter((path) => isCode(join13(top, path)));
  if (code.length === 0) return [];
  const text = `The benchmarks open no file of their checkout, so the edit of ${someNames(code)} is not measured. If it should be, build it in "setup".`;
  return [doubt("shared-change", text)];
}
async function compareSides(context, base, head) {
  const [from, to] = [commitOf(base.checkout), commitOf(head.checkout)];
  const [change, ignored] = await Promise.all([
    changeFiles(context, from ?? "HEAD", to),
    ignoredFiles({ ...context, cwd: head.top })
  ]);
  const [first, second] = head.checkout.setupTime.from <= base.checkout.setupTime.from ? [head, base] : [base, head];
  const hasOneSource = from === void 0 && to === void 0;
  const foreign = hasOneSource ? [] : [...foreignFiles(base, head, change, context.env), ...foreignFiles(head, base, change, context.env)];
  const doubts = [...foreign, ...sharedWrites(first, second, change, context.env)];
  if (!hasOneSource && !doubts.some(invalidates))
    doubts.push(...await installedCopies(context, base, head, change, ignored));
  if (!hasOneSource && doubts.length === 0 && base.errors.size === 0) doubts.push(...unreadCheckout(base, change));
  const isInPlace = head.checkout.variant.source.kind === "working-tree";
  return {
    doubts: [...doubts, ...sharedDatabases(base, head, context)],
    watched: [base, head],
    leftovers: isInPlace ? headLeftovers(head, base, change, ignored, ownFilesOf(context)) : []
  };
}
async function checkSides(context, base, head, benchmarks, casesOf2, rehearse) {
  const unwatched = (doubts = []) => ({ doubts, watched: [], leftovers: [] });
  if (benchmarks.length === 0) return unwatched();
  const early = await sharedBeforeSetup(context, base, head);
  if (early.length > 0) return unwatched(early);
  if (!await head.trySetUp({ isCompared: true }) || !await base.trySetUp({ isCompared: true })) return unwatched();
  const watch = (side, watchOther) => watchSide(context, side, benchmarks, casesOf2, (slot) => rehearse?.(side, slot, watchOther));
  let watchedHead;
  const watchedBase = await watch(base, async () => {
    watchedHead = await watch(head);
  });
  return compareSides(context, watchedBase, watchedHead ?? await watch(head));
}
function requireValid(context, doubts, about) {
  const invalid = doubts.find(invalidates);
  const [refusal, lead] = about === void 0 ? ["", ""] : [`${about} cannot be compared. `, `For ${about}: `];
  if (invalid) throw new MeasurementError(context.secrets.scrub(refusal + invalid.text));
  context.notes.push(...doubts.map(({ code, text }) => warning(code, lead + text)));
}

export {
  withUsableBuilds,
  sideEnvironment,
  lfsStateOf,
  withSides,
  BALANCED_PAIRS,
  FEWEST_PAIRS,
  withRecentValues,
  calls,
  lookAtIdleGpus,
  CASE_BY_CASE,
  profile,
  FEWEST_BLOCKS,
  exactly,
  costlySeconds,
  mayTakeFewLaunches,
  failedResults,
  Trial,
  resultsOn,
  keyOf,
  Gates,
  Rounds,
  Study,
  filesNamedBy,
  inputFilesOf,
  haveSameContent,
  holdsAnyOf,
  requireNoFailure,
  sharedBeforeSetup,
  tracedTimeout,
  runUntimed,
  watchSide,
  compareSides,
  checkSides,
  requireValid,
  requireCommit,
  originsOf,
  requireOwnFolders,
  requireRepository,
  requireSeparateSides,
  hasSeparateSides,
  clearLeftovers,
  useBuildCache,
  readingFor,
  chooseSource,
  chooseConfig,
  withOnly,
  requireOnlyMatched,
  withShard,
  withBenchmarks,
  checkInputs,
  learnSecrets,
  runContextFor
};
