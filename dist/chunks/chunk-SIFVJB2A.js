import {
  configForCommand,
  findConfig,
  ignoredKey,
  loadConfig,
  readConfigSource,
  scriptOf
} from "./chunk-76VNODZ3.js";
import {
  SMALLEST_DRIFT,
  isForeign,
  logListEntry,
  steadinessNotes
} from "./chunk-OJD32DOD.js";
import {
  Observations,
  POSSIBLE_FACTOR,
  alphaFor,
  comparisonsOf,
  guardsBeside,
  isExact,
  judgeCapacityPairs,
  judgeExactly,
  recentValues,
  restatements,
  scaleFor,
  stretchedTo,
  withPossible
} from "./chunk-VRZIIXY5.js";
import {
  requireFormat
} from "./chunk-YJXNRQIN.js";
import {
  countWithin,
  normalCritical,
  studentCritical
} from "./chunk-IJ5SIJLY.js";
import {
  SQLITE_MAGIC,
  SparedFiles
} from "./chunk-UNWJOUSL.js";
import {
  inside,
  locate
} from "./chunk-7XME4STG.js";
import {
  gatedSeries,
  readStatistic
} from "./chunk-HOQJHMQA.js";
import {
  SERVER_METRICS,
  SERVER_START_METRICS,
  isOneCoreGate,
  onOneCore
} from "./chunk-REMR6CMF.js";
import {
  GitError,
  NO_HOOKS,
  WITHOUT_REPOSITORY_VARIABLES,
  accessTo,
  git,
  loginFor,
  remoteAccess,
  withSettings
} from "./chunk-IVFZMUSG.js";
import {
  secretsIn
} from "./chunk-LE3AJCHZ.js";
import {
  BASELINES_FOLDER,
  DEFAULT_DATABASE,
  LOG_LIST,
  isResultFile
} from "./chunk-QTVSI6IQ.js";
import {
  KINDS,
  LATE_MS,
  Recording,
  ScriptFailure,
  ServerSlot,
  changedFiles,
  cpuSecondsOf,
  describeEnding,
  describeReadiness,
  endingOf,
  ignoredFiles,
  isOlder,
  kindOf,
  lcg,
  learnSecretColumns,
  loopbackHostOf,
  pinnableCores,
  requireSomeResult,
  resolveAddress,
  runCleanUp,
  runScript,
  statusOfFile,
  trackedFiles,
  tryLock,
  waitUntilReady,
  whilePinned,
  writtenAt
} from "./chunk-DANVDZD4.js";
import {
  expand,
  expandAddress,
  expandAll,
  policyFor,
  resultNames
} from "./chunk-HLDHAOIM.js";
import {
  joinSamples
} from "./chunk-BDRPTYNJ.js";
import {
  max,
  mean,
  min,
  sampleStandardDeviation,
  sum
} from "./chunk-VW37XKI4.js";
import {
  isInside,
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  globSync
} from "./chunk-CQ777UE5.js";
import {
  CAPACITY,
  CAPACITY_BOUND,
  CAPACITY_METRICS,
  CAPACITY_RESOLUTION,
  isClientCause
} from "./chunk-MIO257XD.js";
import {
  DEFAULT_THRESHOLD,
  keeps,
  stricterPolicy
} from "./chunk-H4UOLIVC.js";
import {
  medianOf,
  quantilesOfSorted,
  summarise,
  summariseInPlace,
  thinned
} from "./chunk-E2NOL2PG.js";
import {
  askGit,
  isShallow,
  listChanges,
  readCommit,
  resolveCommit
} from "./chunk-XAAARJ3O.js";
import {
  ScratchFolder,
  folderBeside,
  isOnSameFileSystem,
  removeFolder
} from "./chunk-5HDT2BTT.js";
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
  runProgram,
  stoppingAtFailure,
  withoutMiddle,
  wordsIn
} from "./chunk-UYVXDR6Q.js";
import {
  TICKS_PER_SECOND,
  fileClock,
  hasProcessTable,
  inScratchFolder,
  openScratchFile,
  orEmpty,
  readEntry,
  readProcFile,
  readStart,
  temporaryFolderOf
} from "./chunk-MGU6FZEA.js";
import {
  startOfFile
} from "./chunk-4KEU7KZV.js";
import {
  shortHash
} from "./chunk-35SIKS4Z.js";
import {
  nameMatcher,
  secretVariablesIn
} from "./chunk-E4CQPZBF.js";
import {
  ClientFailure,
  secondsSince
} from "./chunk-TB3M2XAJ.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  doubt,
  invalidates,
  someNames
} from "./chunk-2DJRO7HM.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  MOST_SAMPLES_IN_RUN,
  PERCENTILES,
  STATISTICS,
  centralStatistic,
  failedBenchmark,
  findMetric
} from "./chunk-NFLHER4B.js";
import {
  caution,
  info,
  warning
} from "./chunk-SBQJQ7A4.js";
import {
  DeadlineReached,
  InputError,
  MeasurementError,
  messageOf
} from "./chunk-I7TIJFRU.js";
import {
  counted,
  formatPercent,
  formatSpan,
  formatValue,
  isTimeOrRate,
  unitFits
} from "./chunk-WQ6AIQIT.js";

// src/subject/checkout.ts
import { closeSync as closeSync2 } from "node:fs";
import { resolve as resolve3 } from "node:path";

// src/subject/builds.ts
var Builds = class {
  #env;
  #built = /* @__PURE__ */ new Map();
  #folders = [];
  constructor(env) {
    this.#env = env;
  }
  /** `build` gets an empty folder. A failure is not kept, since it may have been the tracer's. */
  async once(key, build) {
    if (!this.#built.has(key)) {
      const folder = new ScratchFolder(this.#env);
      this.#folders.push(folder);
      this.#built.set(key, await build(folder.path));
    }
    return this.#built.get(key);
  }
  async remove() {
    await Promise.all(this.#folders.splice(0).map((folder) => folder.remove()));
  }
};

// src/subject/own-files.ts
import { dirname, join, resolve } from "node:path";
function ownFilesOf({ cwd, database = DEFAULT_DATABASE, outFolder }) {
  const [history, pins] = [resolve(cwd, database), join(cwd, BASELINES_FOLDER)];
  const results = globSync("*", { cwd: outFolder.path }).filter(isResultFile);
  return [
    history,
    ...globSync("*.json", { cwd: pins, absolute: true }),
    ...[...results, LOG_LIST].map((name) => join(outFolder.path, name)),
    ...[dirname(history), outFolder.path].map((folder) => join(folder, ".gitignore"))
  ];
}

// src/subject/server/server.ts
import { closeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

// src/system/process/silent-input.ts
import { randomUUID } from "node:crypto";
import { openSync, rmSync } from "node:fs";
import { resolve as resolve2 } from "node:path";
async function openSilentInput({ ownEnv: env }) {
  const folder = temporaryFolderOf(env);
  const path = resolve2(folder, `pacenote-${randomUUID()}`);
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

// src/subject/server/listeners.ts
import { readdirSync, readlinkSync } from "node:fs";
var LISTENING = "0A";
function listeningSockets(port) {
  const suffix = `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  return ["tcp", "tcp6"].flatMap((table) => readProcFile(`net/${table}`).split("\n")).filter((line) => line.includes(suffix)).map((line) => line.trim().split(/\s+/)).filter(([, local, , state]) => state === LISTENING && local?.endsWith(suffix)).map((fields) => `socket:[${fields[9]}]`);
}
function socketsOf(pid) {
  const descriptors = orEmpty(() => readdirSync(`/proc/${pid}/fd`).join(" ")).split(" ");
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

// src/subject/server/log-file.ts
import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname as dirname2, join as join2 } from "node:path";
function appendToLog(path, text) {
  const [folder, name] = [dirname2(path), basename(path)];
  mkdirSync(folder, { recursive: true });
  if (isForeign(folder, name))
    throw new Error("another program has written that file. Choose another folder with --out");
  appendFileSync(path, text);
  if (statSync(path).size > MOST_LOG_BYTES) writeFileSync(path, withoutMiddle(readFileSync(path)));
  appendFileSync(join2(folder, LOG_LIST), logListEntry(name, statSync(path).size));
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
async function reserveFixedPort(port) {
  const reserved = await tryReserve(port);
  if (reserved) return reserved;
  throw new MeasurementError(
    `Something else already answers on port ${port}, or another run is starting a server there. It would be measured instead of your server. Stop it, or remove "port" and listen on $PORT.`
  );
}

// src/subject/server/server.ts
var DEATH_NOTICE_MS = 100;
var DAEMON_POLL_MS = 200;
var Server = class {
  url = "";
  startUp = { seconds: 0 };
  #config;
  #optionsFor;
  #logFile;
  #death = new AbortController();
  /** Aborts on an interrupt, and when the server dies. */
  signal;
  #scope;
  #listeners;
  #stopping = false;
  constructor(config, optionsFor, logFile) {
    this.#config = config;
    this.#optionsFor = optionsFor;
    this.#logFile = logFile;
    this.signal = AbortSignal.any([optionsFor({}).signal, this.#death.signal]);
  }
  get hasDied() {
    return this.#death.signal.aborted;
  }
  /** What commands need to reach this launch. */
  get env() {
    const { port } = new URL(this.url);
    return { PACENOTE_URL: this.url, ...port && { PORT: port } };
  }
  /** Its processes, where Pacenote started them and the system lists them. */
  processes() {
    if (!this.#scope) return [];
    this.#listeners ??= new Listeners(Number(new URL(this.url).port));
    return this.#listeners.among(this.#scope.members());
  }
  /** Returns once it is ready. Call `stop` whether or not this succeeds. */
  async start(onDelay) {
    const { run, url } = this.#config;
    if (run === void 0) {
      const options = this.#optionsFor({});
      this.url = await waitUntilReady(
        this.#config,
        { url: expandAddress(url ?? "", options.env).replace(/\/+$/, "") },
        options,
        onDelay
      );
      return;
    }
    const fixed = this.#config.port;
    const { port, release } = await (fixed === void 0 ? reserveFreePort() : reserveFixedPort(fixed));
    await this.#launch(run, port, onDelay).finally(release);
  }
  async #launch(run, port, onDelay) {
    const scope = new ProcessScope({ ...this.#optionsFor({ PORT: String(port) }), signal: this.signal });
    this.#scope = scope;
    const stdin = await openSilentInput(scope.options);
    const startedAt = performance.now();
    try {
      endingOf(scope.spawn(stoppingAtFailure(run), { stdin })).then(
        (ending) => this.#onExit(scope, ending, startedAt),
        (error) => this.#death.abort(error)
      );
    } finally {
      closeSync(stdin);
    }
    this.url = await waitUntilReady(this.#config, { port, log: scope.log }, scope.options, onDelay);
    this.startUp.seconds = secondsSince(startedAt);
  }
  /** A failure's message, with the server's death as its cause if it died, and the end of its log. */
  async explain(error) {
    if (!this.#scope) return error.message;
    if (!this.#death.signal.aborted) await sleep(DEATH_NOTICE_MS);
    const cause = this.#death.signal.aborted ? messageOf(this.#death.signal.reason) : error.message;
    const lines = this.#scope.log.lastLines();
    if (lines === "") return `${cause}
The server printed nothing.`;
    return `${cause}
The server's last lines:
${lines}
The whole log is in ${this.#logFile.name}.`;
  }
  /** Returns once every process of this launch is gone. Gives a note on what went wrong. */
  async stop() {
    const scope = this.#scope;
    if (!scope || this.#stopping) return void 0;
    this.#stopping = true;
    try {
      const note = this.#config.stop && await runCleanUp(scope.options, this.#config.stop, '"server.stop"');
      await scope.stop();
      return [note, this.#saveLog(scope.log.text())].filter(Boolean).join("\n");
    } finally {
      await scope.close();
    }
  }
  /** Gives a note on failure, since a full disk must not cost the results. */
  #saveLog(text) {
    try {
      appendToLog(this.#logFile.path, text);
      return void 0;
    } catch (error) {
      return `The server's log could not be written to ${this.#logFile.name}: ${messageOf(error)}.`;
    }
  }
  async #onExit(scope, ending, startedAt) {
    if (ending.code === 0 && this.#config.stop && scope.members().length === 0) return;
    let survivors = ending.code === 0 ? scope.members() : [];
    const wasDaemon = survivors.length > 0;
    while (survivors.length > 0 && !this.#stopping) {
      await sleep(DAEMON_POLL_MS, void 0, { ref: false });
      if (!survivors.every(isAlive)) survivors = scope.members();
    }
    if (this.#stopping) return;
    const how = wasDaemon ? "moved to the background, and then ended" : describeEnding(ending);
    const when = this.url ? "while it was being measured" : `before ${describeReadiness(this.#config.ready)}`;
    this.#death.abort(new MeasurementError(`The server ${how} after ${formatSpan(secondsSince(startedAt))}, ${when}.`));
  }
};

// src/subject/side-environment.ts
import { isAbsolute, join as join3, relative } from "node:path";
function startingFolder({ root, cwd, env, configFolder }, top) {
  const folders = [env.PWD ?? "", cwd, configFolder].filter(isAbsolute).map(realPathOf);
  const own = folders.find((folder) => isInside(realPathOf(root), folder));
  return own === void 0 ? cwd : join3(top, relative(realPathOf(root), own));
}
function sideEnvironment(context, side, top) {
  return {
    ...context.env,
    // The runner gives its own token to actions only, so the measured code must not get it through us.
    ACTIONS_RUNTIME_TOKEN: void 0,
    PACENOTE_ROOT: context.root,
    PACENOTE_SIDE: side,
    PWD: startingFolder(context, top)
  };
}

// src/subject/source-folder.ts
import { constants, realpathSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { basename as basename3, dirname as dirname4, join as join7, relative as relative2 } from "node:path";

// src/git/worktree.ts
import { basename as basename2, dirname as dirname3, join as join6 } from "node:path";

// src/git/lfs.ts
import { readFileSync as readFileSync2, rmSync as rmSync2, statSync as statSync2 } from "node:fs";
import { join as join4 } from "node:path";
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
  const files = listed.split("\0").filter((file) => file !== "" && lfsStateOf(join4(options.cwd, file)) === "pointer");
  if (files.length === 0) return;
  const states = files.map((file) => lfsStateOf(join4(model, file)));
  const othersGetContent = states.includes("content") || !states.includes("pointer") && await hasLfs(options);
  const wanted = files.filter((_, at) => states[at] === "content" || states[at] === "absent" && othersGetContent);
  if (wanted.length === 0) return;
  for (const file of wanted) rmSync2(join4(options.cwd, file));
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
import { copyFileSync, existsSync, mkdirSync as mkdirSync2, readdirSync as readdirSync2, rmSync as rmSync3, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join5 } from "node:path";
async function submodulesOf(context, env) {
  const options = { ...context, extraEnv: env };
  if (await git(["ls-tree", "HEAD", "--", ".gitmodules"], options) === "") return [];
  const settings = await git(["config", "--null", "--blob", "HEAD:.gitmodules", "--list"], options);
  const found = [];
  for (const entry of settings.split("\0")) {
    const [, name, path] = /^submodule\.(.+)\.path\n(.+)$/s.exec(entry) ?? [];
    if (!name || !path || `${name}/${path}`.split("/").includes("..") || !existsSync(join5(context.cwd, path))) continue;
    const [, commit] = /^160000 commit (\w+)/.exec(await git(["ls-tree", "HEAD", "--", path], options)) ?? [];
    if (commit) found.push({ name, path, commit });
  }
  return found;
}
async function storeOf(context, model, { name, path }) {
  const gitFolderOf = async (cwd) => existsSync(join5(cwd, ".git")) ? askGit({ ...context, cwd }, "rev-parse", "--absolute-git-dir") : void 0;
  const parent = await gitFolderOf(model);
  const named = parent && join5(parent, "modules", name);
  return named && existsSync(join5(named, "objects")) ? named : gitFolderOf(join5(model, path));
}
async function borrow(context, store, commit, login) {
  const atStore = { ...context, env: { ...context.env, GIT_DIR: store, GIT_WORK_TREE: context.cwd } };
  const access = await remoteAccess(atStore, login);
  const options = { ...context, extraEnv: { ...access?.env, ...WITHOUT_LFS_CONTENT } };
  await git(["init", "--quiet", "--template=", `--object-format=${commit.length > 40 ? "sha256" : "sha1"}`], context);
  const own = join5(context.cwd, ".git");
  mkdirSync2(join5(own, "objects/info"), { recursive: true });
  writeFileSync2(join5(own, "objects/info/alternates"), `${join5(store, "objects")}
`);
  if (existsSync(join5(store, "shallow"))) copyFileSync(join5(store, "shallow"), join5(own, "shallow"));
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
  for (const name of readdirSync2(folder)) rmSync3(join5(folder, name), { recursive: true, force: true });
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
    ...store ? [() => borrow({ ...context, cwd: join5(folder, path) }, store, commit, login)] : [],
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
      empty(join5(folder, path));
    }
  }
  const theirs = join5(model, path);
  if (existsSync(theirs) && readdirSync2(theirs).length === 0) return;
  throw new GitError(
    `the submodule "${name}" needs the commit ${commit}, which your checkout lacks and which could not be fetched. Fetch it in ${path} first.
${[...causes].join("\n")}`
  );
}
async function fillAll(context, pair, env, login) {
  for (const submodule of await submodulesOf({ ...context, cwd: pair.folder }, env)) {
    await fill(context, pair, submodule, env, login);
    const inner = { folder: join5(pair.folder, submodule.path), model: join5(pair.model, submodule.path) };
    if (!existsSync(join5(inner.folder, ".git"))) continue;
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
    const bytes = Buffer.byteLength(dirname3(atRoot.cwd));
    this.#scratch = new ScratchFolder(atRoot.env, folderBeside(atRoot.cwd, atRoot.env), bytes);
    this.folder = join6(this.#scratch.path, basename2(atRoot.cwd));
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
    return join7(this.top, relative2(realpathSync(root), realpathSync(configFolder)));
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
      const top2 = join7(this.#made.path, basename3(root));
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
      await rm(join7(top, path), { recursive: true, force: true });
      await cp(join7(root, path), join7(top, path), { ...settings, filter });
    } catch (error) {
      if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return;
      throw new MeasurementError(
        `The working tree could not be copied: ${messageOf(error)}. Check the free space in ${dirname4(top)}.`
      );
    }
    signal.throwIfAborted();
  }
};

// src/subject/checkout.ts
var MOST_TRANSCRIPT_BYTES = 1e6;
var Checkout = class {
  variant;
  /** When its `setup` ran, by the `fileClock`. */
  setupTime = { from: Number.POSITIVE_INFINITY, until: Number.POSITIVE_INFINITY };
  #context;
  #source;
  #spared;
  #builds;
  #inherited;
  #waitsExplained = /* @__PURE__ */ new Set();
  /** This checkout's counterpart of the config's folder, once its files are there. */
  #folder;
  #settingUp;
  #setupScope;
  #transcript = "";
  constructor(context, variant) {
    this.variant = variant;
    this.#context = context;
    this.#source = new SourceFolder(context);
    this.#spared = new SparedFiles(context);
    this.#builds = new Builds(context.env);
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
      await this.#builds.remove();
      await this.#source.remove();
    }
  }
  /** A launch that has not started yet. */
  newServer(adjust = (options) => options) {
    const { launch, serverLog } = this.variant;
    const logFile = inside(this.#context.outFolder, serverLog);
    return launch.server && new Server(launch.server, (variables) => adjust(this.#execOptions(variables)), logFile);
  }
  /** Says each cause once, whatever its port, however many launches meet it. */
  explainWait(objection) {
    const { onEvent, secrets } = this.#context;
    const cause = objection.replace(/\d{4,}/g, "");
    if (this.#waitsExplained.has(cause)) return;
    this.#waitsExplained.add(cause);
    onEvent({ type: "message", text: secrets.scrub(`The server is not ready yet: ${objection}.`) });
  }
  versionOf(benchmark) {
    return this.variant.benchmarks.find(({ name }) => name === benchmark.name) ?? benchmark;
  }
  targetFor(benchmark, server) {
    const { env } = this.#execOptions(server?.env);
    const used = benchmark.usesServer ? server : void 0;
    return {
      cwd: resolve3(this.#folder ?? "", benchmark.cwd),
      env: { ...env, ...expandAll(benchmark.env, env) },
      ownEnv: this.#context.env,
      secrets: this.#context.secrets,
      signal: used?.signal ?? this.#context.signal,
      server: this.variant.launch.server,
      serverUrl: server?.url,
      serverProcesses: used && (() => used.processes()),
      startUp: used?.startUp,
      builds: this.#builds,
      setUpAt: this.setupTime.from,
      serverSeries: benchmark.serverSeries
    };
  }
  async #setUp(isCompared) {
    const { source, launch, title } = this.variant;
    await this.spareOwnFiles();
    this.#folder = await this.#source.create(source);
    this.#inherited = sideEnvironment(this.#context, this.variant.name, this.#source.top);
    this.setupTime.from = fileClock(this.#context.env);
    if (launch.setup) {
      this.#context.onEvent({ type: "step", text: title ? `Running setup for ${title}` : "Running setup" });
      this.#setupScope = new ProcessScope(this.#execOptions());
      const transcript = isCompared ? openScratchFile(void 0, this.#context.env) : void 0;
      try {
        await runScript(this.#setupScope, launch.setup, { subject: '"setup"' }, transcript);
        if (transcript !== void 0) this.#transcript = readStart(transcript, MOST_TRANSCRIPT_BYTES);
      } finally {
        if (transcript !== void 0) closeSync2(transcript);
      }
    }
    this.setupTime.until = fileClock(this.#context.env);
  }
  #noteLosses(sentences) {
    this.#context.notes.push(...sentences.map((text) => warning("file-lost", text)));
  }
  /** The config's `env` may refer to a launch's variables, so it is expanded anew for each. */
  #execOptions(launchVariables = {}) {
    const { secrets, signal } = this.#context;
    const { cwd, env } = this.variant.launch;
    const known = { ...this.#inherited, ...launchVariables };
    return {
      cwd: resolve3(this.#folder ?? "", cwd),
      env: { ...known, ...expandAll(env, known), ...launchVariables },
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

// src/model/context.ts
function withoutEvents(context, ...types) {
  return { ...context, onEvent: (event) => types.includes(event.type) || context.onEvent(event) };
}

// src/stats/paired.ts
var MOST_PAIRS_FOR_EXACT = 100;
var MODE_GAP = Math.log(4 / 3);
var nullDistributions = /* @__PURE__ */ new Map();
function signedRankDistribution(pairs) {
  let chances = nullDistributions.get(pairs);
  if (chances) return chances;
  chances = new Float64Array(pairs * (pairs + 1) / 2 + 1);
  chances[0] = 1;
  for (let rank = 1; rank <= pairs; rank++) {
    for (let sum2 = rank * (rank + 1) / 2; sum2 >= 0; sum2--)
      chances[sum2] = ((chances[sum2] ?? 0) + (chances[sum2 - rank] ?? 0)) / 2;
  }
  nullDistributions.set(pairs, chances);
  return chances;
}
function signedRankDepth(pairs, alpha) {
  if (pairs <= MOST_PAIRS_FOR_EXACT) return countWithin(signedRankDistribution(pairs), alpha);
  const deviation = Math.sqrt(pairs * (pairs + 1) * (2 * pairs + 1) / 24);
  return Math.floor(pairs * (pairs + 1) / 4 - normalCritical(alpha) * deviation);
}
function walshAverage(sorted, rank) {
  let low = 2 * (sorted[0] ?? 0);
  let high = 2 * (sorted.at(-1) ?? 0);
  while (low < high) {
    const middle = low + (high - low) / 2 < high ? low + (high - low) / 2 : low;
    let [count, justBelow, justAbove] = [0, low, high];
    for (let first = 0, second = sorted.length - 1; first <= second; ) {
      const sum2 = (sorted[first] ?? 0) + (sorted[second] ?? 0);
      if (sum2 > middle) {
        justAbove = Math.min(justAbove, sum2);
        second--;
      } else {
        justBelow = Math.max(justBelow, sum2);
        count += second - first + 1;
        first++;
      }
    }
    if (count >= rank) high = justBelow;
    else low = justAbove;
  }
  return low / 2;
}
function pairsForModes(alpha) {
  return Math.ceil(Math.log(alpha) / Math.log(1 / 4));
}
function smallestProvable(pairs, alpha, seenGap = 0) {
  const lacking = pairsForModes(alpha) - pairs;
  return lacking > 0 ? Math.max(MODE_GAP * lacking, seenGap) : 0;
}
function allowingForModes(interval, pairs, alpha, seenGap = 0) {
  const { estimate, low, high } = interval;
  const mayBeMode = Math.abs(estimate) < smallestProvable(pairs, alpha, seenGap);
  return mayBeMode ? { estimate, low: Math.min(low, 0), high: Math.max(high, 0) } : interval;
}
function studentInterval(differences, alpha) {
  const estimate = mean(differences);
  const margin = studentCritical(alpha, differences.length - 1) * sampleStandardDeviation(differences) / Math.sqrt(differences.length);
  return { estimate, low: estimate - margin, high: estimate + margin };
}
function pairedInterval(differences, alpha) {
  const pairs = differences.length;
  const depth = signedRankDepth(pairs, alpha);
  if (depth <= pairs) return studentInterval(differences, alpha);
  const sorted = Float64Array.from(differences).sort();
  const averages = pairs * (pairs + 1) / 2;
  const at = (rank) => walshAverage(sorted, rank);
  const estimate = (at(Math.floor((averages + 1) / 2)) + at(Math.ceil((averages + 1) / 2))) / 2;
  return { estimate, low: at(depth), high: at(averages + 1 - depth) };
}
function standardErrorOf({ low, high }, pairs, alpha) {
  return (high - low) / 2 / studentCritical(alpha, pairs - 1);
}
function pairsNeeded(pairs, margin, wanted, alpha) {
  const reachWith = (count) => studentCritical(alpha, count - 1) / Math.sqrt(count);
  let needed = Math.max(pairs + 1, pairsForModes(alpha));
  while (needed < 1e9 && margin * reachWith(needed) / reachWith(pairs) > wanted) needed = Math.ceil(needed * 1.1);
  return needed;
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
  if (!(seconds <= MOST_ADVISED_SECONDS)) {
    const text = `The noise hides changes below about ${reach} in ${counted(pairs, "pair")}, and a clear verdict would take too long.`;
    return info("too-noisy-to-settle", text);
  }
  return info(
    "more-pairs-needed",
    `With ${counted(pairs, "pair")}, this run could see a change of about ${reach}. About ${formatSpan(seconds)} more (${counted(more, "pair")}) would settle it: raise "${pairing.setting}".`
  );
}
function fromOneEstimate(series, base, scale, move, isRatio) {
  if (isRatio) return scale.judge(series, Number((series.head / Math.exp(move.estimate)).toPrecision(12)), move);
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

// src/verdict/paired.ts
function withoutBaseValue({ metric }, base) {
  if (!base) return { verdict: "new", notes: [] };
  if (base.error) return { verdict: "new", notes: [caution("failed-on-base", `It failed on the base: ${base.error}`)] };
  const verdict = metric.name in SERVER_METRICS ? "inconclusive" : "new";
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
  return judgePairs(series, base, pairing, alpha);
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

// src/config/result-policy.ts
function pickOf({ metric: text, statistic }, results, elsewhere) {
  const metrics = [...new Set(results.flatMap((result) => result.metrics.map(({ name }) => name)))];
  if (metrics.includes(text)) return void 0;
  const withMetric = metrics.flatMap(
    (metric) => text.endsWith(metric) && /[ .]$/.test(text.slice(0, -metric.length)) ? { glob: text.slice(0, -metric.length - 1).trim(), metric, statistic } : []
  );
  const readings = [...withMetric, ...statistic ? [{ glob: `${text}.${statistic}` }] : [], { glob: text, statistic }];
  const picks = readings.map(({ glob, ...rest }) => ({ matches: nameMatcher(glob), ...rest }));
  const found = picks.find(({ matches }) => results.some(({ name }) => matches(name)));
  if (found) return found;
  const matchers = [...picks.map(({ matches }) => matches), nameMatcher(text.replace(/[ .]+[^ .]+$/, ""))];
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
function resultPolicies({ policy, thresholds = {} }, results, offered = []) {
  const measured = new Set(results.map(({ name }) => name));
  const elsewhere = offered.filter((name) => !measured.has(name));
  const gates = policy.gates?.map((gate) => ({ gate, pick: pickOf(gate, results, elsewhere) }));
  const off = policy.off?.map((gate) => ({ gate, pick: pickOf(gate, results, elsewhere) }));
  const limits = policy.limits?.map((limit) => ({ limit, pick: pickOf(limit, results, elsewhere) }));
  const byName = Object.entries(thresholds).map(([glob, threshold]) => ({ matches: nameMatcher(glob), threshold }));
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
function policiesOf(config, results, offered) {
  if (!config.judgedBy)
    return kindOf(config).readsResults ? resultPolicies(config, results, offered) : ({ name }) => policyFor(config, name);
  const [own, base] = config.judgedBy.map((each) => policiesOf(each, results, offered));
  return (result) => stricterPolicy({ ...result, policy: own?.(result) }, base?.(result) ?? {});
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
    details: recordings.findLast(({ details }) => details)?.details,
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
  /** The side that could not be set up or kept running. */
  launchFailure;
  /** Whether the deadline took blocks from it. */
  isCutShort = false;
  demands = [];
  /** The units that its open questions are about. Absent while all are needed. */
  openUnits;
  /** The cases that its suite has, also those that are not measured. */
  offered = /* @__PURE__ */ new Set();
  seconds = 0;
  /** What slow launches took beyond their share of the budget. */
  loadingSeconds = 0;
  /** The part of `seconds` that later blocks will not take again. */
  oneOffSeconds = 0;
  #active;
  #counts = /* @__PURE__ */ new Map();
  #looks = /* @__PURE__ */ new Map();
  #orders = /* @__PURE__ */ new Map();
  #results = /* @__PURE__ */ new Map();
  constructor(study, design) {
    this.study = study;
    this.design = design;
    this.benchmark = design.benchmark;
    this.plan = design.plan;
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
    return this.#counts.size && (this.seconds - this.oneOffSeconds + this.loadingSeconds) / Math.max(...this.#counts.values());
  }
  blocks(method = this.design.method) {
    return this.#counts.get(method) ?? 0;
  }
  isOpen(unit) {
    return this.openUnits?.has(unit) ?? true;
  }
  looks(method) {
    const looks = this.#looks.get(method) ?? new Looks(this.plan.firstLook, this.plan.spending);
    this.#looks.set(method, looks);
    return looks;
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
  /** Recordings that lack a side, as when another's failure cut them short, make no block. */
  add(method, recordings) {
    const { sides, isComparing, hasLostRivals, benchmark } = this;
    if (sides.length === 0 || !sides.every((side) => recordings.has(side))) return;
    const { log, context } = this.study;
    const block = this.blocks(method);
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
        log.add(this, { unit, method, block, side: name, recordings: own, summary });
      }
    }
    if (hasLostRivals) this.#active.clear();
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
    this.#results.set(side, results);
    return results;
  }
  pairs(unit, method, sides) {
    const [bases = [], heads = []] = sides.map((side) => this.observations(side).get(unit));
    const byBlock = [];
    for (const each of bases) if (each.method === method) byBlock[each.block] = each.summary;
    const pairs = [];
    for (const { method: own, block, summary: head } of heads) {
      const base = byBlock[block];
      if (own === method && base && head) pairs.push({ base, head });
    }
    return pairs;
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
  const names = [`refs/tags/${name}`, `refs/heads/${name}`, name];
  const lines = (await git(["ls-remote", "--end-of-options", "origin", ...names], options)).split("\n");
  const ids = new Map(lines.map((line) => line.split("	").reverse()));
  return names.map((each) => ids.get(each)).find(Boolean);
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
import { isAbsolute as isAbsolute2, relative as relative3, resolve as resolve4 } from "node:path";
function originsOf({ launch }, benchmark, inherited, [PACENOTE_SIDE, PORT]) {
  const given = { PACENOTE_SIDE, PORT, PACENOTE_URL: `http://127.0.0.1:${PORT}` };
  const known = { ...inherited, ...given };
  const shared = { ...known, ...expandAll(launch.env, known), ...given };
  const env = { ...shared, ...expandAll(benchmark.env, shared) };
  const addresses = kindOf(benchmark).addresses?.(benchmark) ?? [];
  return addresses.map((address) => resolveAddress(address, given.PACENOTE_URL, env).origin);
}
function requireOwnFolders({ folder: start, launch, benchmarks }, root, flag) {
  for (const { cwd } of [launch, ...benchmarks]) {
    const folder = resolve4(realpathSync2(start), cwd);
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
function noMatch(glob, names) {
  return new InputError(`--only: no benchmark matches "${glob}". ${suggest(glob, names)}`);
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
  const names = trials.flatMap((trial) => [.../* @__PURE__ */ new Set([...trial.offered, ...trial.observations(side).keys()])]);
  for (const glob of globs) if (!names.some(nameMatcher(glob))) throw noMatch(glob, names);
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
    launch: { ...config.launch, setup: void 0, teardown: void 0, server: void 0 }
  };
}
async function checkInputs({ launch, benchmarks }) {
  for (const benchmark of launch.setup === void 0 ? benchmarks : [])
    await kindOf(benchmark).checkInputs?.(benchmark);
}

// src/workloads/secrets.ts
function maySecret(value) {
  return value.length >= 8 && !/^(-?[\d.,]+|production|development|(\/|\.\.?\/|~\/)[\w./:-]*|\w+:\/\/[\w.:-]+\/?)$/.test(value);
}
function learnSecrets(secrets, { launch, benchmarks }, inherited) {
  const { setup, teardown, server } = launch;
  const ready = typeof server?.ready === "string" ? server.ready : void 0;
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
  const serverTexts = [server?.run, server?.stop, server?.url, server?.metrics, ready];
  const shared = learn(launch.env, inherited, [setup, teardown, ...serverTexts]);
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

// src/study/side.ts
var SideFailure = class extends Error {
  side;
  error;
  constructor(side, error) {
    super(error.message);
    this.side = side;
    this.error = error;
  }
};
async function onSide(side, work) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof MeasurementError ? new SideFailure(side, error) : error;
  }
}

// src/study/methods/cases/crew.ts
var Crew = class {
  #runners = /* @__PURE__ */ new Map();
  /** Each side gets those of `names` that it has. */
  constructor(suites, names, core) {
    for (const [side, cases] of suites) {
      const own = new Set(cases.names);
      this.#runners.set(
        side,
        cases.open(
          names.filter((name) => own.has(name)),
          core
        )
      );
    }
  }
  alone(side, name, order, ready = async () => {
  }) {
    return onSide(side, () => this.#runners.get(side).run(name, { ...order, ready }));
  }
  /** Holds each side until all are ready, and lets them go in this order. One that ends early holds up no other. */
  async together(sides, name, order) {
    const starts = /* @__PURE__ */ new Map();
    const arrive = (side) => new Promise((start) => {
      starts.set(side, start);
      if (starts.size === sides.length) for (const each of sides) starts.get(each)?.();
    });
    const runs = await allEnded(
      sides.map((side) => this.alone(side, name, order, () => arrive(side)).finally(() => void arrive(side)))
    );
    return new Map(sides.map((side, index) => [side, runs[index]]));
  }
  async close() {
    await Promise.all([...this.#runners.values()].map((runner) => runner.close()));
  }
};
async function allEnded(promises) {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
async function withCrew(crew, work) {
  try {
    return await work(crew);
  } finally {
    await crew.close();
  }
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
    return [...new Set([...this.#suites.values()].flatMap(({ names }) => names))];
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
  async #onOneCore(names, block, core) {
    if (names.length === 0) return;
    const order = this.#trial.nextOrder("one core");
    await withCrew(new Crew(this.#suites, names, core), async (crew) => {
      for (const name of names) {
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
  async #inTurn(names, block) {
    if (names.length === 0) return;
    const order = this.#trial.nextOrder("in turn");
    await withCrew(new Crew(this.#suites, names), async (crew) => {
      for (const name of names) {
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
  const points = [...earlier, ...outcomes.map(({ point }) => ({ ...point, round }))];
  const curve = points.filter((point, at) => point.round === 1 || at >= points.length - MOST_LATER_POINTS);
  recording.details = { ...best.recording.details, conditions: capacity2.conditions, curve };
  return recording;
}

// src/study/methods/capacity/prober.ts
import { setTimeout as sleep2 } from "node:timers/promises";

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
function causeOf(attempt, conditions, values, aloneSeconds) {
  if (attempt.hasTooManyFailures) return attempt.hasClientFailed ? "client" : "failures";
  const { timings } = attempt;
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
      const { attempt, recording } = await this.#send(1, 1);
      const [timing] = attempt.timings;
      cause ??= attempt.firstFailure?.message;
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
    const { attempt, recording } = await this.#send(rate, requests);
    const values = this.#valuesIn(recording);
    const lacking = conditions[values.indexOf(null)];
    if (lacking && !attempt.hasTooManyFailures) {
      const said = recording.notes.map(({ text }) => text);
      throw new MeasurementError(
        [`"capacity.while" names ${lacking.metric}, which was not measured.`, ...said].join(" ")
      );
    }
    const cause = causeOf(attempt, conditions, values, this.#aloneSeconds);
    if (cause || attempt.failed > 0) await this.#drain();
    const { timings, failed, firstFailure } = attempt;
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
      const { attempt } = await this.#send(1, 1);
      const seconds = attempt.timings[0]?.service;
      if (seconds !== void 0 && (seconds <= 2 * this.#aloneSeconds || seconds >= before)) return;
      if (seconds === void 0 && secondsSince(startedAt) > LONGEST_DRAIN_SECONDS) {
        throw new MeasurementError(
          `The server did not recover from the load. After ${formatSpan(LONGEST_DRAIN_SECONDS)}, a lone request still failed: ${attempt.firstFailure?.message}. Set "capacity.max-rate" to keep the load lower.`
        );
      }
      before = seconds ?? Number.POSITIVE_INFINITY;
      await sleep2(DRAIN_PAUSE_MS);
      this.#signal.throwIfAborted();
    }
  }
  async #send(perSecond2, iterations) {
    const { rate, allowedFailures } = this.#load;
    const attempt = new Attempt({ perSecond: perSecond2, arrivals: rate?.arrivals ?? "constant" }, iterations, allowedFailures);
    const [recording] = await this.#workload.measure({ iterations }, attempt);
    return { attempt, recording };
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
      if (searcher) await onSide(side, () => work(searcher));
    }
  };
  for (const [side, { workload, target }] of opened) {
    const prober = new Prober(workload, benchmark, target.signal);
    const alone = await onSide(side, () => prober.measureAlone());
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
  begin: (trial) => ({ block: (opened) => searchCapacity(trial, opened) }),
  judge: (series, { main, judge: judge2 }) => series.metric.name === CAPACITY ? judgeCapacityPairs(series, main, (pairing) => judge2(series, pairing)) : judge2(series, main)
};

// src/study/bursts.ts
var SHORTEST_BURST_SECONDS = 0.02;
function lengthened(burst, smallest, secondsTaken, left) {
  const bySpeed = Math.ceil((burst.iterations ?? smallest) * SHORTEST_BURST_SECONDS / secondsTaken / smallest) * smallest;
  return { iterations: left < bySpeed + smallest ? Math.max(left, smallest) : bySpeed };
}
async function measureInBursts(workload, whole, pace) {
  if (workload.measureInBursts) return workload.measureInBursts(whole, pace);
  const recordings = [];
  await pace(async (amount) => void recordings.push(...await workload.measure(amount)));
  return recordings;
}
async function takeTurns(trial, { whole, smallestBurst, canGrow }, bursts) {
  const { iterations = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY } = whole;
  const { now } = trial.study;
  const endsAt = now() + bursts.size * seconds;
  let amount = smallestBurst;
  for (let done = 0; ; ) {
    const startedAt = now();
    for (const side of trial.nextOrder("burst")) await onSide(side, async () => bursts.get(side)?.(amount));
    done += amount.iterations ?? Number.POSITIVE_INFINITY;
    if (done >= iterations || now() >= endsAt) return;
    const secondsEach = (now() - startedAt) / bursts.size;
    if (canGrow) amount = lengthened(amount, smallestBurst.iterations ?? 1, secondsEach, iterations - done);
  }
}
async function alternateBursts(trial, opened, turns, work) {
  const results = /* @__PURE__ */ new Map();
  const bursts = /* @__PURE__ */ new Map();
  const whileWorking = async ([first, ...rest]) => {
    if (!first) return takeTurns(trial, turns, bursts);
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
function judgesServerTime({ gates = [], limits = [] }) {
  return [...gates, ...limits].some(({ metric }) => metric === "server_user_time" || metric === "server_system_time");
}
var serverUsage = async (target, policy) => {
  const { serverProcesses: processes = () => [] } = target;
  const before = processes();
  for (const pid of before) orEmpty(() => String(writeFileSync3(`/proc/${pid}/clear_refs`, RESET_PEAK_MEMORY)));
  const [userBefore, systemBefore] = ticksOf(before);
  const secondsBefore = await cpuSecondsOf(target, before);
  return async (recordings, requests) => {
    const [after, recording] = [processes(), recordings.at(-1)];
    if (after.length === 0 || !recording) return;
    const [userAfter, systemAfter] = ticksOf(after);
    const [user, system] = [userAfter - userBefore, systemAfter - systemBefore];
    const series = recording.open(SERVER_METRICS);
    series.server_peak_memory.push(after.reduce((sum2, pid) => sum2 + peakBytesOf(pid), 0));
    const seconds = (await cpuSecondsOf(target, after) ?? Number.NaN) - (secondsBefore ?? Number.NaN);
    if (seconds > 0) series.server_cpu_time.push(seconds / requests);
    if (Math.min(user, system) < 0) return;
    if (user + system < FEWEST_TICKS) {
      if (judgesServerTime(policy)) recording.notes.push(TOO_LITTLE_TIME);
      return;
    }
    series.server_user_time.push(user / TICKS_PER_SECOND / requests);
    series.server_system_time.push(system / TICKS_PER_SECOND / requests);
  };
};

// src/study/watching.ts
var PROBES = [serverUsage, serverStart];
async function watching({ benchmark }, opened, measure) {
  if (!benchmark.usesServer || kindOf(benchmark).readsResults) return measure();
  const watches = await Promise.all(
    [...opened].map(async ([side, { target, workload }]) => {
      const before = workload.finished;
      return {
        side,
        workload,
        before,
        ends: await Promise.all(PROBES.map((probe) => probe(target, benchmark.policy)))
      };
    })
  );
  const recordings = await measure();
  const endings = watches.flatMap(({ side, workload: { finished, requestsEach = 1 }, before, ends }) => {
    const own = (recordings.get(side) ?? []).filter(({ name }) => name === benchmark.name);
    return ends.map((end) => end(own, (finished - before) * requestsEach));
  });
  await Promise.all(endings);
  return recordings;
}

// src/study/methods/in-turn/method.ts
function canTakeSingleTurns({ benchmark: { policy } }, { wave, measureInBursts: measureInBursts2 }) {
  const judgesThroughput = [...policy.gates ?? [], ...policy.limits ?? []].some(
    ({ metric }) => metric === "throughput"
  );
  return wave?.iterations === 1 && measureInBursts2 !== void 0 && !judgesThroughput;
}
async function measureInTurn(trial, opened, whole) {
  const [first] = opened;
  if (!first) return /* @__PURE__ */ new Map();
  const [side, { workload }] = first;
  const { smallestBurst } = workload;
  const needsWholeBursts = trial.isComparing && workload.measureInBursts && !trial.benchmark.amountIsSet;
  const canGrow = !kindOf(trial.benchmark).startsProcesses && smallestBurst.seconds === void 0;
  if (opened.size > 1 && canTakeSingleTurns(trial, workload))
    return alternateBursts(trial, opened, { whole, smallestBurst: { iterations: 1 } }, measureInBursts);
  if (opened.size > 1 || needsWholeBursts)
    return alternateBursts(trial, opened, { whole, smallestBurst, canGrow }, measureInBursts);
  const amount = trial.isComparing && smallestBurst.seconds !== void 0 ? smallestBurst : whole;
  return /* @__PURE__ */ new Map([[side, await onSide(side, () => workload.measure(amount))]]);
}
var inTurn2 = {
  name: "in-turn",
  measures: () => true,
  begin: (trial) => ({
    block(opened, amount) {
      const finished = () => [...opened.values()].reduce((sum2, { workload }) => sum2 + workload.finished, 0);
      const [before, ofAll] = [finished(), amount.iterations ? ` of ${amount.iterations}` : ""];
      if (trial.design.sides.length === 1)
        trial.study.context.onEvent({ type: "progress", describe: () => `${finished() - before}${ofAll}` });
      return watching(trial, opened, () => measureInTurn(trial, opened, amount));
    }
  })
};

// src/study/methods/cases/method.ts
async function suitesIn(opened) {
  const suites = /* @__PURE__ */ new Map();
  for (const [side, { workload }] of opened)
    suites.set(side, await onSide(side, async () => await workload.cases?.()));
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

// src/study/methods/one-core/commands.ts
import { constants as constants2 } from "node:os";

// src/system/process/wants-cpu.ts
import { existsSync as existsSync2, readdirSync as readdirSync3, readFileSync as readFileSync3 } from "node:fs";
var listsChildren = existsSync2("/proc/thread-self/children");
function wantsCpu(pid) {
  try {
    return readdirSync3(`/proc/${pid}/task`).some((thread) => {
      const read = (file) => readFileSync3(`/proc/${pid}/task/${thread}/${file}`, "utf8");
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
import { setTimeout as sleep3 } from "node:timers/promises";
var IDLE_MS = 100;
var MOST_IDLE_USE = 0.1;
var IDLE_SPELLS = 10;
async function spinsWhenIdle(target) {
  const pids = target.serverProcesses?.() ?? [];
  for (let spell = 0; spell < IDLE_SPELLS; spell++) {
    const [before = 0, startedAt] = [await cpuSecondsOf(target, pids), performance.now()];
    await sleep3(IDLE_MS);
    if ((await cpuSecondsOf(target, pids) ?? 0) - before < MOST_IDLE_USE * secondsSince(startedAt)) return false;
  }
  return true;
}
async function idleMisfit(opened) {
  const spins = await Promise.all([...opened.values()].map(({ target }) => spinsWhenIdle(target)));
  return spins.includes(true) ? { reason: "the server keeps using the CPU when it has no request", isUnmeasurable: true } : void 0;
}
async function loadServersOnOneCore(trial, opened, whole, core) {
  const [first] = opened.values();
  const wave = first?.workload.wave;
  if (!first || !wave) return { reason: "its requests cannot be sent to the sides in turn" };
  const families = [...opened.values()].map(({ target }) => target.serverProcesses?.() ?? []);
  const measure = () => watching(trial, opened, () => alternateBursts(trial, opened, { whole, smallestBurst: wave }, measureInBursts));
  const areOurs = families.every((pids) => pids.length > 0);
  const recordings = areOurs && await whilePinned(first.target, families.flat(), core, measure);
  return recordings || { reason: "the servers' processes cannot be pinned, as in a container or under another user" };
}

// src/study/methods/one-core/method.ts
var NAME = "one-core";
function cpuTimeAlone(recordings, metric) {
  return recordings.flatMap(({ name, readings }) => {
    const reading = readings.get(metric);
    if (!reading) return [];
    const kept = new Recording(name);
    kept.readings.set(onOneCore(metric), {
      ...reading,
      definition: { ...reading.definition, name: onOneCore(metric) }
    });
    return kept;
  });
}
function begin2(trial) {
  const { benchmark, design, plan } = trial;
  const metric = benchmark.policy.gates?.find(isOneCoreGate)?.metric ?? "";
  const variants = design.sides.map(({ variant }) => variant);
  const states = new Map(design.sides.map((side) => [side, []]));
  let cores;
  return {
    async block(opened, amount) {
      const done = trial.blocks(NAME);
      cores ??= await pinnableCores(trial.study.context);
      const misfit = done === 0 && (metric === "server_cpu_time" && await idleMisfit(opened) || foreseenMisfit(benchmark, metric, variants, cores));
      if (misfit) return misfit;
      const core = cores[done % cores.length] ?? 0;
      const found = benchmark.usesServer ? await loadServersOnOneCore(trial, opened, amount, core) : await runCommandsOnOneCore(trial, core, done < BLOCKS_TO_JUDGE_FIT ? states : void 0);
      return found instanceof Map ? new Map([...found].map(([side, own]) => [side, cpuTimeAlone(own, metric)])) : found;
    },
    misfit() {
      if (trial.blocks(NAME) !== Math.min(BLOCKS_TO_JUDGE_FIT, plan.mostBlocks ?? BLOCKS_TO_JUDGE_FIT))
        return void 0;
      const valuesOf = ({ variant }, name) => (trial.observations(variant.name).get(benchmark.name) ?? []).flatMap(
        ({ summary }) => findMetric(summary, name)?.summary.p50 ?? []
      );
      const values = trial.sides.map((side) => ({
        alone: valuesOf(side, metric),
        shared: valuesOf(side, onOneCore(metric))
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
  begin: begin2,
  judge: judgeCpuTime
};

// src/study/methods/profile/method.ts
var profile = {
  name: "profile",
  measures: () => false,
  launchesItself: true,
  begin(trial) {
    const [{ context }, task] = [trial.study, trial.design.task];
    let repeats;
    return {
      async block() {
        repeats ??= new (await import("./repeats-7WCMDYUX.js")).Repeats(withoutEvents(context, "step", "progress"), task);
        const recordings = /* @__PURE__ */ new Map();
        for (const side of trial.nextOrder("profile")) {
          const repeat = await repeats.take(side).catch((error) => {
            context.signal.throwIfAborted();
            throw new SideFailure(
              side,
              error instanceof MeasurementError ? error : new MeasurementError(messageOf(error))
            );
          });
          const recording = new Recording(task.name);
          recording.profile = { repeat, profiler: repeats.probe?.name ?? "file", concurrency: repeats.concurrency };
          recordings.set(side, [recording]);
        }
        return recordings;
      }
    };
  }
};

// src/study/methods/methods.ts
var METHODS = [inTurn2, caseByCase, capacity, oneCore, profile];
function methodFor(benchmark, gate) {
  return METHODS.findLast((method) => method.measures(benchmark, gate)) ?? inTurn2;
}

// src/study/plan.ts
var FEWEST_BLOCKS = 5;
var FIRST_LOOK = { commands: 16, launches: 8 };
var ROUND_SECONDS = 0.5;
var RUNS_FOR_A_TAIL = 20;
function exactly(blocks, setting = "rounds") {
  return { fewestBlocks: blocks, mostBlocks: blocks, setting };
}
function untilClear({ budget }, firstLook) {
  return { fewestBlocks: FEWEST_BLOCKS, mostSeconds: budget, firstLook, setting: "budget" };
}
function planForLaunches(benchmark, rounds) {
  const { amount, amountIsSet, policy } = benchmark;
  const isShortened = !amountIsSet && !judgesServerTime(policy) && kindOf(benchmark).canBeShortened(benchmark);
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
function planFor(benchmark, sides, rounds) {
  const { amount, usesServer } = benchmark;
  if (sides === 1) return { ...exactly(usesServer ? rounds ?? 1 : 1), inRounds: true, amountAfter: () => amount };
  if (kindOf(benchmark).isExact) return { ...exactly(1), inRounds: false, amountAfter: () => amount };
  const needsNoLaunch = kindOf(benchmark).startsProcesses && !usesServer;
  return needsNoLaunch ? planForProcesses(benchmark, sides) : planForLaunches(benchmark, rounds);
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
    swing
  };
  const byUsualRules = (each, pairing) => judgePaired(each, pairing, alpha);
  if (!method.judge) return { head: series.head, ...byUsualRules(series, main) };
  const [own, misfit] = [{ ...main, pairs: pairsOf(question, method.name) }, trial.misfits.get(method.name)];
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
    const open = this.#undecided(trial).map((question) => ({
      method: blocksFor(question),
      lead: leadOf(question),
      unit: question.series.benchmark.name
    }));
    if (this.#asking.areFollowUps)
      return open.filter(({ method, lead }) => lead > 0 || trial.blocks(method) < (plan.firstLook ?? 0));
    const areGuardsServed = this.#guardsAtRest.has(trial) || open.some(({ method }) => method === design.method);
    return areGuardsServed ? open : [...open, { method: design.method, lead: 0 }];
  }
  look(trial, method, share) {
    this.#ask(trial);
    const gates = this.count;
    const due = this.#undecided(trial).filter((question) => blocksFor(question) === method);
    for (const question of due) {
      const finding = judge(question, share * alphaFor(1), gates);
      if (finding.verdict !== "inconclusive") question.answer = finding;
    }
    if (method === trial.design.method && due.every(({ answer }) => answer) && !this.#hasSuspectGuard(trial))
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
  /** A metric of unknown direction has no verdict to wait for. */
  #undecided(trial) {
    const hasFailed = (side, unit) => trial.failures.has(side) || (trial.observations(side).get(unit) ?? []).some(({ summary }) => summary?.state === "failed");
    return this.#questionsOf(trial).filter(
      ({ answer, sides, series, method }) => !answer && series.metric.better !== "unknown" && !sides.some((side) => hasFailed(side, series.benchmark.name)) && !trial.misfits.get(method.name)?.isUnmeasurable
    );
  }
  #countRisks(trial) {
    const questions = this.#questionsOf(trial);
    const { restated, risks } = restatements(
      questions.map((question) => {
        const { sides, series } = question;
        return {
          unit: sides + series.benchmark.name,
          metric: series.metric.name,
          moves: movesIn(series, pairsOf(question))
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
function dueOf({ plan, seconds, demands }) {
  const { fewestBlocks, mostBlocks = NO_LIMIT, mostSeconds = NO_LIMIT } = plan;
  return demands.filter(({ blocks }) => blocks < mostBlocks && (blocks < fewestBlocks || seconds < mostSeconds));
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
    const urgency = urgencyOf(trial) ?? -1;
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
  if (plan.inRounds || secondsPerBlock === 0) return { tasks, blocks: 1, seconds: 0 };
  const { fewestBlocks, mostBlocks = NO_LIMIT, mostSeconds = NO_LIMIT } = plan;
  const due = dueOf(first);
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
    const due = dueOf(trial);
    const done = Math.max(...due.map(({ blocks }) => blocks));
    if (!(done > 0)) continue;
    const last = Math.min(
      mostBlocks,
      Math.max(fewestBlocks, Math.ceil(done * (mostSeconds - oneOffSeconds) / (seconds - oneOffSeconds)))
    );
    least += (Math.min(last, Math.max(...due.map(({ nextLook }) => nextLook))) - done) * secondsPerBlock;
    most += (last - done) * secondsPerBlock;
  }
  return [least, most];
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

// src/study/warm-up.ts
async function sendSpell(trial, opened, seconds) {
  const send = async (workload, whole, pace) => await workload.warmUpInBursts?.(whole, pace) ?? Number.NaN;
  const [first] = opened.values();
  const wave = first?.workload.wave;
  if (wave && opened.size > 1)
    return alternateBursts(trial, opened, { whole: { seconds }, smallestBurst: wave, canGrow: true }, send);
  const latencies = /* @__PURE__ */ new Map();
  for (const [side, { workload }] of opened) latencies.set(side, await onSide(side, () => send(workload, { seconds })));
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
      await onSide(side, () => workload.warmUp(isInSpells ? { iterations: 0 } : void 0));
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
  async take(tasks, order) {
    const turns = tasks.map(({ trial, methods }) => ({
      trial,
      taken: new Map(METHODS.filter(({ name }) => methods.includes(name)).map((method) => [method, []]))
    }));
    try {
      if (order.length > 0) await this.#launchFor(turns, order);
      else for (const turn of turns) await this.#attempt(turn, turn.trial.sides, /* @__PURE__ */ new Map());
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
    const isExclusive = order.some(({ variant }) => variant.launch.server?.exclusive);
    for (const together of isExclusive ? order.map((side) => [side]) : [order]) {
      const slots = new Map(together.map((side) => [side, new ServerSlot(this.#context, side)]));
      try {
        for (const [index, turn] of turns.entries()) {
          const { trial } = turn;
          for (const [side, slot] of index <= lastToUseServer ? slots : []) {
            if (!trial.sides.includes(side)) continue;
            await slot.launch();
            if (slot.failure !== void 0 && trial.benchmark.usesServer) trial.failLaunch(side, slot.failure);
          }
          const sides = together.filter((side) => trial.sides.includes(side));
          await this.#attempt(turn, sides, slots).finally(() => this.release([trial]));
        }
      } finally {
        await Promise.all([...slots.values()].map((slot) => slot.stop()));
      }
      loading += startUpSeconds(slots, MOST_CHARGED_SECONDS);
    }
    const launching = uncharged() - before - loading;
    for (const { trial } of turns) {
      trial.seconds += launching / turns.length;
      trial.loadingSeconds += loading / turns.length;
    }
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
    for (const [method, gathered] of taken) {
      const found = await this.#measurerOf(trial, method).block(opened, trial.amountFor(method.name, taken.size));
      if (!("reason" in found)) {
        for (const [index, block] of [found].flat().entries()) {
          gathered[index] = new Map([...gathered[index] ?? [], ...block]);
          if (!isWarm) for (const recording of [...block.values()].flat()) recording.wasStillWarming = true;
        }
      } else if (!trial.misfits.get(method.name)?.isUnmeasurable) trial.misfits.set(method.name, found);
      trial.seconds += clock() - startedAt;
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
  if (trial.hasLostRivals) return [{ method: design.method, blocks: 0, nextLook: 1, lead: 0 }];
  const needsOwn = plan.firstLook === void 0 || trial.blocks() < plan.fewestBlocks;
  const leads = new Map(needsOwn ? [[design.method, 0]] : []);
  const open = questions.open?.(trial) ?? [];
  for (const { method, lead } of open) leads.set(method, Math.max(lead, leads.get(method) ?? 0));
  const units = open.flatMap(({ unit }) => unit ?? []);
  trial.openUnits = needsOwn || units.length < open.length ? void 0 : new Set(units);
  return [...leads].map(([method, lead]) => ({
    method,
    lead,
    blocks: trial.blocks(method),
    nextLook: trial.looks(method).next
  }));
}
var Study = class {
  context;
  now;
  log = new Log();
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
      if (needsEstimate && job.tasks.every(({ trial }) => trial.blocks() > 0)) {
        this.context.onEvent({ type: "message", text: this.#estimate(questions) });
        needsEstimate = false;
      }
      await this.#take(job, rounds, launchOrder);
      for (const { trial, methods } of job.tasks) {
        for (const method of trial.isComparing ? methods : []) {
          const share = trial.looks(method).take(trial.blocks(method));
          if (share !== void 0) questions.look?.(trial, method, share);
        }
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
      await rounds.take(tasks, trial.plan.inRounds ? launchOrder() : []);
      if (this.now() >= endsAt || setbacks() > before) return;
    }
  }
  /** Too few blocks for any verdict are a failed measurement, so that a run that compared nothing cannot pass. */
  #cutShort(trial) {
    trial.isCutShort = true;
    const blocks = Math.min(...dueOf(trial).map(({ method }) => trial.blocks(method)));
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

// src/validity/shared-databases.ts
import { basename as basename5 } from "node:path";

// src/validity/code-files.ts
import { existsSync as existsSync3 } from "node:fs";
import { basename as basename4, dirname as dirname5, join as join8 } from "node:path";
var CODE_NAME = /\.([cm]?[jt]sx?|py[cx]?|pth|rb|p[lm]|php|(ba|z)?sh|lua|r|jl|exs?|beam|jar|class|java|kt|scala|cs|dll|go|rs|zig|swift|[ch](c|pp|xx)?|cu|sql)$/i;
var ELF = "\x7FELF";
var CODE_STARTS = [ELF, "\0asm", "#!"];
var COMPILED_PYTHON = /__pycache__\/([^./]+)\.[^/]+\.pyc$/;
var DOWNLOADS = /\/([^/]*cache[^/]*|pkg\/mod|registry\/src|rustup)\//i;
var BUILD_FOLDER_MARKS = [".rustc_info.json", "CMakeCache.txt"];
var PACKAGES = /\/(node_modules|site-packages|vendor)\//;
var ENVIRONMENT_MARKS = ["pyvenv.cfg", "conda-meta"];
var DEPENDENCY_LISTS = {
  node_modules: /^(package\.json|package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|(bun|deno)\.lockb?)$/,
  vendor: /^(go\.(mod|sum)|Gemfile(\.lock)?|composer\.(json|lock)|Cargo\.lock)$/,
  python: /^(requirements.*\.txt|pyproject\.toml|setup\.(py|cfg)|environment\.ya?ml|(uv|poetry|pdm|Pipfile|pixi)\.lock)$/
};
function isDependencyList(file) {
  return file.endsWith(".lock") || Object.values(DEPENDENCY_LISTS).some((list) => list.test(basename4(file)));
}
function listsBehind(installed, files) {
  const folder = PACKAGES.exec(`/${installed}`)?.[1];
  const list = DEPENDENCY_LISTS[folder === "node_modules" || folder === "vendor" ? folder : "python"];
  return files.filter((file) => list.test(basename4(file)));
}
function startsWith(path, ...starts) {
  const start = startOfFile(path, 16).toString("latin1");
  return starts.some((each) => start.startsWith(each));
}
function existingFiles(paths) {
  return new Set([...paths].filter(statusOfFile).map(realPathOf));
}
function isCode(file) {
  return CODE_NAME.test(file) || startsWith(file, ...CODE_STARTS);
}
function loadedIn({ ran, loaded }) {
  const programs = existingFiles(ran);
  const found = { code: /* @__PURE__ */ new Set(), data: /* @__PURE__ */ new Set() };
  for (const file of existingFiles([...loaded].map((path) => path.replace(COMPILED_PYTHON, "$1.py")))) {
    found[programs.has(file) || isCode(file) ? "code" : "data"].add(file);
  }
  return found;
}
function liesUnder(marks, file, top) {
  const folder = dirname5(file);
  if (folder === top || folder === file) return false;
  return marks.some((mark) => existsSync3(join8(folder, mark))) || liesUnder(marks, folder, top);
}
function isDownload(file, { HOME }, top = "") {
  const isHidden = top === "" && HOME !== void 0 && file.startsWith(`${realPathOf(HOME)}/.`);
  return (isHidden || DOWNLOADS.test(file.slice(top.length))) && !liesUnder(BUILD_FOLDER_MARKS, file, top);
}
function isInstalledPackage(file, top) {
  return PACKAGES.test(file.slice(top.length)) || liesUnder(ENVIRONMENT_MARKS, file, top);
}

// src/validity/database-addresses.ts
import { existsSync as existsSync4 } from "node:fs";
import { dirname as dirname6 } from "node:path";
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
  const isAbsolute4 = /^sqlite[\w+]*:\/{3}/.test(address) && dirname6(path) !== "/" && existsSync4(dirname6(path));
  const isFile = FILE_ADDRESS.test(address) || variable === "DATABASE_URL" && /^(file:)?\//.test(address);
  return isAbsolute4 || isFile ? path : void 0;
}
function databasesIn(words, commands = []) {
  const given = words.map((word) => /^(?:([A-Za-z_]\w*)=|--?[\w-]+=)?(.*)$/s.exec(word) ?? []);
  const valuesOf = (name) => given.flatMap(([, each, value = ""]) => each === name ? value : []);
  const named = (name, variable = "", flags = []) => {
    const [engine, ...others] = name !== "" && NAMING_VARIABLES.get(variable) || [];
    return engine ? [{ engine, name, address: [name, ...flags, ...new Set(others.flatMap(valuesOf))].join(" ") }] : [];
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
function sharedAmong(base, head, [first = [], second = []]) {
  if ([base, head].every(({ variant }) => variant.launch.setup === void 0)) return [];
  const since = startOfSetups(base, head);
  const { shared: declared = [] } = head.variant.launch;
  const isShared = ({ address: address2 }) => first.some((other) => other.address === address2);
  const allowed = /* @__PURE__ */ new Set([
    ...declared,
    ...second.flatMap(({ address: address2, variable = "" }) => declared.includes(variable) ? address2 : [])
  ]);
  const keptApart = second.filter((each) => !isShared(each));
  const isOnlyRead = ({ engine: engine2, address: address2 }) => engine2 === FILE && isOlder(address2, since);
  const found = second.filter(
    (each) => isShared(each) && ![each.address, each.name].some((word) => word && allowed.has(word)) && !keptApart.some((own) => leadsTo(own, each)) && !isOnlyRead(each)
  );
  if (!found[0]) return [];
  const variables = found.flatMap(({ variable }) => variable ?? []);
  const [{ engine, address }] = found;
  const onServer = /^[\w-]+$/.exec(found[0].name ?? "")?.[0];
  const place = engine === FILE ? `the database \`${address}\`` : `the ${engine} database${onServer ? ` \`${onServer}\`` : ""}`;
  const name = variables[0] ?? (engine === FILE ? address : onServer || "ITS_ADDRESS");
  const text = `Both sides are set up with ${variables.length > 0 ? `the database in ${someNames(variables)}` : place}, so a change to its schema or data would reach both. Give each side its own under "env", with $PACENOTE_SIDE in its name or $PWD in its path. If they are to share it, add \`shared: [${name}]\` to the config.`;
  return [doubt("shared-state", text)];
}
async function sharedBeforeSetup(context, base, head) {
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
async function runUntimed(context, checkout, benchmarks, launcher2, casesOf) {
  const errors = /* @__PURE__ */ new Map();
  const slot = new ServerSlot(withoutEvents(context, "step"), checkout, (options) => ({ ...options, launcher: launcher2 }));
  const runOnce = async (benchmark) => {
    if (benchmark.usesServer) await slot.launch();
    if (benchmark.usesServer && slot.failure !== void 0) throw new MeasurementError(slot.failure);
    const version = checkout.versionOf(benchmark);
    const timeout2 = launcher2 ? tracedTimeout(version.timeout) : version.timeout;
    const own = { ...version, timeout: timeout2, warmup: { iterations: 1 } };
    const workload = kindOf(own).open(own, {
      ...checkout.targetFor(own, slot.server),
      launcher: launcher2,
      cases: casesOf?.(benchmark)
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
  } finally {
    await slot.stop();
  }
  return errors;
}

// src/system/process/trace.ts
import { closeSync as closeSync3, readFileSync as readFileSync4 } from "node:fs";
import { isAbsolute as isAbsolute3 } from "node:path";

// src/system/process/tracer.ts
var RECORD = {
  ran: "x",
  read: "r",
  lookedAt: "s",
  argument: "a",
  command: "c",
  variable: "v",
  script: "i"
};
var MOST_RECORDS = 2e5;
var INTERPRETERS = "node|deno|bun|python[\\d.]*|ruby|perl|php|lua[\\d.]*|Rscript|(ba|da|k|z)?sh";
var PTRACE = { cont: 7, seize: 16902, listen: 16904, getSyscallInfo: 16910 };
var EVENT = { exec: 4, seccomp: 7, stop: 128 };
var OPTIONS = 2 | 4 | 8 | 16 | 128 | 1048576;
var PRCTL = { setSeccomp: 22, noNewPrivileges: 38, setTracer: 1499557217 };
var ALL_CHILDREN = 1073741824;
var AT_FDCWD = -100;
var NOT_READING = 2097729;
var CALL = { hasFolder: 1, runs: 2, opens: 4, hasFlags: 8 };
function traitsOf(call) {
  return (/at2?$|^statx$/.test(call) && !/^l?stat$/.test(call) ? CALL.hasFolder : 0) | (call.startsWith("exec") ? CALL.runs : 0) | (call.startsWith("open") ? CALL.opens : 0) | (/^open(at)?$/.test(call) ? CALL.hasFlags : 0);
}
function filterFor({ ofFiles }) {
  const [load, jumpIfEqual, give, trace, allow] = [32, 21, 6, 2146435072, 2147418112];
  const tests = Object.entries(ofFiles).flatMap(([call, number]) => [
    [jumpIfEqual, 0, 1, number],
    [give, 0, 0, trace | traitsOf(call)]
  ]);
  return [[load, 0, 0, 0], ...tests, [give, 0, 0, allow]];
}
var tracer = ({ ptrace }) => String.raw`
  ($log, $traced) = @ARGV;
  <STDIN>;
  open LOG, ">>", $log or exit;
  syscall(${ptrace}, ${PTRACE.seize}, $traced + 0, 0, ${OPTIONS}) and exit;
  print "."; close STDOUT;
  sub note { syswrite LOG, "$_[0]$_[1]\0" if keys %seen < ${MOST_RECORDS} && !$seen{"$_[0]$_[1]"}++ }
  sub words { local $/; open my $file, "<", "/proc/$pid/$_[0]"; split /\0/, <$file> }
  sub absolute { $_[0] =~ m{^/} ? $_[0] : readlink("/proc/$pid/$_[1]") . "/$_[0]" }
  while (($pid = waitpid(-1, ${ALL_CHILDREN})) > 0) {
    $status = ${"$"}{^CHILD_ERROR_NATIVE};
    next if ($status & 255) != 127;
    ($signal, $event) = ($status >> 8 & 255, $status >> 16);
    if ($event == ${EVENT.seccomp}) {
      $info = "\0" x 88;
      syscall(${ptrace}, ${PTRACE.getSyscallInfo}, $pid, 88, $info);
      ($call, @args) = unpack '@80 L @32 q6', $info;
      $folder = $call & ${CALL.hasFolder} ? unpack("l", pack "q", shift @args) : ${AT_FDCWD};
      open $memory, "<", "/proc/$pid/mem" and sysseek $memory, $args[0], 0 and sysread $memory, $bytes, 4096
        and length($path = unpack "Z*", $bytes) or $path = "";
      $isRead = $call & ${CALL.opens} && !($call & ${CALL.hasFlags} && $args[1] & ${NOT_READING});
      $kind = $call & ${CALL.runs} ? "${RECORD.ran}" : $isRead ? "${RECORD.read}" : "${RECORD.lookedAt}";
      note($kind, absolute($path, $folder == ${AT_FDCWD} ? "cwd" : "fd/$folder")) if length $path;
    } elsif ($event == ${EVENT.exec}) {
      ($program, @words) = words("cmdline");
      note("${RECORD.argument}", $_) for @words;
      note("${RECORD.command}", "$program @words");
      note("${RECORD.variable}", $_) for words("environ");
      ($script) = grep !/^-/, @words;
      note("${RECORD.script}", absolute($script, "cwd")) if $program =~ m{(^|/)(${INTERPRETERS})$};
    }
    $isPaused = $event == ${EVENT.stop} && $signal != 5;
    syscall(${ptrace}, $isPaused ? ${PTRACE.listen} : ${PTRACE.cont}, $pid, 0, $event ? 0 : $signal);
  }`;
var launcher = (calls) => `
  ($tracer, $log, $traced) = (shift, shift, $$);
  pipe ASKED, ASK; pipe HEAR, TELL;
  unless ($child = fork) {
    exit if fork;
    syscall(${calls.setsid});
    open STDIN, "<&ASKED"; open STDOUT, ">&TELL"; open STDERR, ">", "/dev/null";
    for (3 .. 9) { open my $inherited, "<&=", $_; close $inherited }
    syswrite STDOUT, "$$\\n";
    %ENV = ();
    exec $^X, "-e", $tracer, $log, $traced;
  }
  close ASKED; close TELL; waitpid $child, 0;
  syscall(${calls.prctl}, ${PRCTL.setTracer}, <HEAR> + 0, 0, 0, 0);
  syswrite ASK, "\\n"; close ASK;
  if (getc HEAR) {
    $filter = pack "(SCCL)*", ${filterFor(calls).flat().join()};
    $program = pack "S x6 P", length($filter) / 8, $filter;
    sub install { syscall(${calls.prctl}, ${PRCTL.setSeccomp}, 2, $program, 0, 0) == 0 }
    install() or syscall(${calls.prctl}, ${PRCTL.noNewPrivileges}, 1, 0, 0, 0), install();
  }
  exec @ARGV`;
function tracingLauncher(log, env) {
  const perl = findPerl(env);
  return perl && [...perl.wordsFor(launcher(perl.calls)), tracer(perl.calls), log];
}

// src/system/process/trace.ts
function readTrace(log) {
  const records = log.split("\0");
  const valuesOf = (...kinds) => records.filter((record) => kinds.includes(record[0] ?? "")).map((record) => record.slice(1));
  const pathsOf = (...kinds) => new Set(valuesOf(...kinds).filter((path) => isAbsolute3(path) && !/^\/(proc|sys|dev(?!\/shm))\//.test(path)));
  const read = pathsOf(RECORD.read);
  const ran = /* @__PURE__ */ new Set([...pathsOf(RECORD.ran), ...[...pathsOf(RECORD.script)].filter((path) => read.has(path))]);
  const loaded = /* @__PURE__ */ new Set([...ran, ...read]);
  const touched = /* @__PURE__ */ new Set([...loaded, ...pathsOf(RECORD.lookedAt)]);
  return {
    ran,
    loaded,
    touched,
    words: valuesOf(RECORD.argument, RECORD.variable),
    commands: valuesOf(RECORD.command)
  };
}
function mayBeCutShort({ touched, words, commands }) {
  return 4 * touched.size + 2 * words.length + commands.length >= MOST_RECORDS;
}
async function tracing(env, work) {
  const descriptor = openScratchFile(void 0, env);
  const log = `/proc/${process.pid}/fd/${descriptor}`;
  try {
    const launcher2 = tracingLauncher(log, env);
    if (launcher2) await work(launcher2);
    return readTrace(launcher2 ? readFileSync4(log, "utf8") : "");
  } finally {
    closeSync3(descriptor);
  }
}

// src/validity/watched-side.ts
var CANNOT_TRACE = "That needs Linux 5.3 on x64 or arm64, Perl, and the right to use ptrace.";
async function watchSide(context, checkout, benchmarks, casesOf) {
  const { title = "the head" } = checkout.variant;
  context.onEvent({ type: "step", text: `Watching what ${title} runs` });
  let errors = /* @__PURE__ */ new Map();
  const trace = await tracing(context.env, async (launcher2) => {
    errors = await runUntimed(context, checkout, benchmarks, launcher2, casesOf);
  });
  const running = benchmarks.filter((benchmark) => !kindOf(benchmark).measuredFiles);
  if (trace.loaded.size === 0) errors = new Map(running.map(({ name }) => [name, CANNOT_TRACE]));
  const measured = existingFiles(
    benchmarks.flatMap((each) => kindOf(each).measuredFiles?.(each, checkout.targetFor(each).cwd) ?? [])
  );
  for (const file of measured) for (const files of [trace.loaded, trace.touched]) files.add(file);
  const touched = existingFiles(trace.touched);
  return { checkout, top: realPathOf(checkout.top), title, trace, touched, measured, errors, ...loadedIn(trace) };
}

// src/validity/check-sides.ts
import { join as join13 } from "node:path";

// src/validity/change-files.ts
import { dirname as dirname7 } from "node:path";
async function changeFiles(context, from, to) {
  const atRoot = { ...context, cwd: context.root };
  const [edited, tracked] = await Promise.all([changedFiles(atRoot, from, to), trackedFiles(atRoot)]);
  const [editedSet, trackedSet] = [new Set(edited), new Set(tracked)];
  const isEdited = (file) => file !== "." && (editedSet.has(file) || isEdited(dirname7(file)));
  return {
    root: realPathOf(context.root),
    edited,
    isEdited,
    isIgnored: (file) => !trackedSet.has(file) && !editedSet.has(file) && !/(^|\/)\.git(\/|$)/.test(file)
  };
}

// src/validity/foreign-files.ts
import { join as join9, relative as relative4 } from "node:path";
var FROM_ROOT = /\$(?:PACENOTE_ROOT|\{PACENOTE_ROOT\})\//;
var OWN_INSTALL = `Build and install in "setup", into the checkout itself. Give programs a relative path, and set a variable such as PATH, PYTHONPATH or CARGO_TARGET_DIR under "env" with $PWD, which is each side's own folder.`;
var SHARED_TOOL = " For a tool that both sides are to share, write its path with $PACENOTE_ROOT.";
function namedThroughRoot({ checkout: { variant } }, root) {
  const { launch, benchmarks } = variant;
  const words = [
    ...[launch.server?.run, ...benchmarks.map(({ command }) => command)].flatMap((script) => wordsIn(script)),
    ...[launch, ...benchmarks].flatMap(({ env }) => Object.values(env))
  ];
  const paths = words.filter((word) => word.includes("PACENOTE_ROOT")).flatMap((word) => [word, ...wordsIn(word)]).flatMap((word) => word.split(FROM_ROOT).slice(1));
  return new Set(paths.map((path) => realPathOf(join9(root, path))));
}
function foreignFiles(side, other, change, env) {
  const { root } = change;
  const named = namedThroughRoot(side, root);
  const tops = [side.top, other.top, root].sort((a, b) => b.length - a.length);
  const found = { edited: [], built: [], installed: [], shared: [] };
  for (const file of [...side.code, ...side.data]) {
    const top = tops.find((each) => isInside(each, file));
    if (top === void 0 || top === side.top) continue;
    const path = relative4(top, file);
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
import { join as join10, relative as relative5 } from "node:path";

// src/validity/file-contents.ts
import { createHash } from "node:crypto";
import { closeSync as closeSync4, openSync as openSync2, readSync } from "node:fs";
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
    if (descriptor !== void 0) closeSync4(descriptor);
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
  const overlap = wanted.reduce((longest, { length }) => Math.max(longest, length), 1);
  let [window, isFound] = ["", false];
  readParts(path, (part) => {
    window = window.slice(-overlap) + part;
    isFound ||= wanted.some((text) => window.includes(text));
  });
  return isFound;
}

// src/validity/head-leftovers.ts
var KEPT_BUILD = /(^|\/)target\/pacenote\//;
function headLeftovers(head, base, change, ignoredInHead, ownFiles) {
  const isOld = (path) => isOlder(join10(head.top, path), head.checkout.setupTime.from);
  const isInBase = (path) => statusOfFile(join10(base.top, path)) !== void 0;
  const contentIn = ({ top }, path) => ({ path: join10(top, path), without: top });
  const isAlike = (path) => isInBase(path) && (path.endsWith(".pyc") || haveSameContent(contentIn(head, path), contentIn(base, path)));
  const ours = new Set(ownFiles.map((file) => realPathOf(file)));
  const used = [...head.touched].filter((file) => !ours.has(file) && !base.touched.has(file) && isInside(head.top, file)).map((file) => relative5(head.top, file)).filter(change.isIgnored);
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
import { basename as basename6, dirname as dirname8, join as join11, resolve as resolve5 } from "node:path";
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
      const rows = orEmpty(() => readFileSync5(join11(dirname8(origin), "RECORD"), "utf8")).split("\n");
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
  if (checkout.variant.launch.setup !== void 0 || [...touched].some((file) => isInside(top, file))) return [];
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
async function checkSides(context, base, head, benchmarks, casesOf) {
  const unwatched = (doubts = []) => ({ doubts, watched: [], leftovers: [] });
  if (benchmarks.length === 0) return unwatched();
  const early = await sharedBeforeSetup(context, base, head);
  if (early.length > 0) return unwatched(early);
  if (!await head.trySetUp({ isCompared: true }) || !await base.trySetUp({ isCompared: true })) return unwatched();
  const watch = (side) => watchSide(context, side, benchmarks, casesOf);
  return compareSides(context, await watch(base), await watch(head));
}
function requireValid(context, doubts, about) {
  const invalid = doubts.find(invalidates);
  const [refusal, lead] = about === void 0 ? ["", ""] : [`${about} cannot be compared. `, `For ${about}: `];
  if (invalid) throw new MeasurementError(context.secrets.scrub(refusal + invalid.text));
  context.notes.push(...doubts.map(({ code, text }) => warning(code, lead + text)));
}

export {
  ownFilesOf,
  sideEnvironment,
  lfsStateOf,
  withSides,
  withoutEvents,
  BALANCED_PAIRS,
  studentInterval,
  pairedInterval,
  FEWEST_PAIRS,
  withRecentValues,
  CASE_BY_CASE,
  profile,
  FEWEST_BLOCKS,
  exactly,
  failedResults,
  Trial,
  resultsOn,
  keyOf,
  Gates,
  Study,
  isDependencyList,
  isCode,
  haveSameContent,
  holdsAnyOf,
  sharedBeforeSetup,
  tracedTimeout,
  runUntimed,
  mayBeCutShort,
  tracing,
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
