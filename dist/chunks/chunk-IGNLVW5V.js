import {
  configForCommand,
  findConfig,
  ignoredKey,
  loadConfig,
  readConfigSource,
  scriptOf
} from "./chunk-LWI3CSVC.js";
import {
  isForeign,
  logListEntry
} from "./chunk-V4EFKG24.js";
import {
  requireFormat
} from "./chunk-KNKVO4NW.js";
import {
  Observations,
  isExact,
  judgeCapacityPairs,
  judgeExactly,
  recentValues,
  scaleFor,
  stretchedTo
} from "./chunk-MPZ3L7KT.js";
import {
  SQLITE_MAGIC,
  SparedFiles
} from "./chunk-NBZPVA7R.js";
import {
  inside,
  locate
} from "./chunk-7XME4STG.js";
import {
  ClientFailure,
  KINDS,
  LATE_MS,
  Recording,
  ScriptFailure,
  ServerSlot,
  allowingForModes,
  blockOrder,
  cpuSecondsOf,
  describeEnding,
  describeReadiness,
  endingOf,
  findPerl,
  joinSamples,
  kindOf,
  learnSecretColumns,
  loopbackHostOf,
  openWorkload,
  pairedInterval,
  pairsNeeded,
  resolveAddress,
  runCleanUp,
  runScript,
  secondsSince,
  smallestProvable,
  standardErrorOf,
  tryLock,
  waitUntilReady,
  withoutEvents
} from "./chunk-576DBXGS.js";
import {
  expand,
  expandAddress,
  expandAll,
  policyFor,
  resultNames
} from "./chunk-IWADWYEQ.js";
import {
  max,
  mean,
  min,
  sum
} from "./chunk-RBN2PJPW.js";
import {
  isInside,
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  globSync,
  require_picomatch
} from "./chunk-KMRFYO6H.js";
import {
  readStatistic,
  seriesFor
} from "./chunk-7QBSUPIN.js";
import {
  SERVER_METRICS,
  SERVER_START_METRICS,
  isOneCoreGate,
  onOneCore
} from "./chunk-REMR6CMF.js";
import {
  gatesOf,
  keeps,
  stricterPolicy
} from "./chunk-K4KZS2RJ.js";
import {
  CAPACITY,
  CAPACITY_BOUND,
  CAPACITY_METRICS,
  CAPACITY_RESOLUTION,
  isClientCause
} from "./chunk-MIO257XD.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import {
  medianOf,
  quantilesOfSorted,
  summarise,
  summariseInPlace,
  thinned
} from "./chunk-E2NOL2PG.js";
import {
  GitError,
  NO_HOOKS,
  WITHOUT_REPOSITORY_VARIABLES,
  accessTo,
  git,
  loginFor,
  remoteAccess,
  withSettings
} from "./chunk-KVNPIPKS.js";
import {
  askGit,
  isShallow,
  listChanges,
  readCommit,
  resolveCommit
} from "./chunk-WENVUXNN.js";
import {
  suggest
} from "./chunk-OVGRLGN3.js";
import {
  secretsIn
} from "./chunk-6J53NU5U.js";
import {
  secretVariablesIn
} from "./chunk-TNJ6HU24.js";
import {
  doubt,
  invalidates,
  someNames
} from "./chunk-AYXYOZWD.js";
import {
  startOfFile
} from "./chunk-2U7L4RXY.js";
import {
  ScratchFolder,
  folderBeside,
  isOnSameFileSystem,
  removeFolder
} from "./chunk-VKUIXVS3.js";
import {
  MOST_LOG_BYTES,
  ProcessScope,
  abandonedHoldings,
  carriesMark,
  endProcesses,
  execaSync,
  fileClock,
  hold,
  isAlive,
  markedProcesses,
  openScratchFile,
  readStart,
  runProgram,
  stoppingAtFailure,
  withoutMiddle
} from "./chunk-BATI6RFQ.js";
import {
  TICKS_PER_SECOND,
  hasProcessTable,
  orEmpty,
  readEntry,
  readProcFile
} from "./chunk-TE4LTQLW.js";
import {
  BASELINES_FOLDER,
  DEFAULT_DATABASE,
  LOG_LIST,
  isResultFile
} from "./chunk-QTVSI6IQ.js";
import {
  MOST_SAMPLES_IN_RUN,
  PERCENTILES,
  STATISTICS,
  centralStatistic,
  failedBenchmark,
  findMetric
} from "./chunk-EDKGT7US.js";
import {
  caution,
  info,
  warning
} from "./chunk-SBQJQ7A4.js";
import {
  InputError,
  MeasurementError,
  messageOf
} from "./chunk-2XLSGKA4.js";
import {
  counted,
  formatPercent,
  formatSpan,
  formatValue,
  unitFits
} from "./chunk-QNODW7UM.js";
import {
  __toESM
} from "./chunk-SEWDMQ6Q.js";

// src/subject/checkout.ts
import { closeSync } from "node:fs";
import { resolve as resolve2 } from "node:path";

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
import { setTimeout as sleep } from "node:timers/promises";

// src/subject/server/listeners.ts
import { readdirSync, readlinkSync } from "node:fs";
var LISTENING = "0A";
function listeningSockets(port) {
  const suffix = `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  return ["tcp", "tcp6"].flatMap((table) => readProcFile(`net/${table}`).split("\n")).filter((line) => line.includes(suffix)).map((line) => line.trim().split(/\s+/)).filter(([, local, , state]) => state === LISTENING && local?.endsWith(suffix)).map((fields) => `socket:[${fields[9]}]`);
}
function holdsAny(pid, sockets) {
  const descriptors = orEmpty(() => readdirSync(`/proc/${pid}/fd`).join(" ")).split(" ");
  return descriptors.some(
    (descriptor) => sockets.includes(orEmpty(() => readlinkSync(`/proc/${pid}/fd/${descriptor}`)))
  );
}
function servingProcesses(members, port) {
  const sockets = hasProcessTable ? listeningSockets(port) : [];
  const serving = /* @__PURE__ */ new Set();
  for (const pid of sockets.length > 0 ? members : []) {
    if (serving.has(readEntry(pid)?.parent ?? 0) || holdsAny(pid, sockets)) serving.add(pid);
  }
  return [...serving];
}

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
var checkAvailablePort = (options) => new Promise((resolve5, reject) => {
  const server = net.createServer();
  server.unref();
  server.on("error", reject);
  server.listen(options, () => {
    const { port } = server.address();
    server.close(() => {
      resolve5(port);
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
    return this.#scope ? servingProcesses(this.#scope.members(), Number(new URL(this.url).port)) : [];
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
    const startedAt = performance.now();
    endingOf(scope.spawn(stoppingAtFailure(run))).then(
      (ending) => this.#onExit(scope, ending, startedAt),
      (error) => this.#death.abort(error)
    );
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
import { readFileSync as readFileSync2, rmSync, statSync as statSync2 } from "node:fs";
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
  const listed2 = await git(["ls-files", "-z", "--", ":(attr:filter=lfs)"], options);
  const files = listed2.split("\0").filter((file) => file !== "" && lfsStateOf(join4(options.cwd, file)) === "pointer");
  if (files.length === 0) return;
  const states = files.map((file) => lfsStateOf(join4(model, file)));
  const othersGetContent = states.includes("content") || !states.includes("pointer") && await hasLfs(options);
  const wanted = files.filter((_, at) => states[at] === "content" || states[at] === "absent" && othersGetContent);
  if (wanted.length === 0) return;
  for (const file of wanted) rmSync(join4(options.cwd, file));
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
import { copyFileSync, existsSync, mkdirSync as mkdirSync2, readdirSync as readdirSync2, rmSync as rmSync2, writeFileSync as writeFileSync2 } from "node:fs";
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
  for (const name of readdirSync2(folder)) rmSync2(join5(folder, name), { recursive: true, force: true });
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
    const add = [...NO_HOOKS, "worktree", "add", "--quiet", "--no-checkout", "--detach", this.folder, commit];
    await inTurn(() => git(add, this.#atRoot));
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
  #inherited;
  #waitsExplained = /* @__PURE__ */ new Set();
  /** This checkout's counterpart of the config's folder, once its files are there. */
  #folder;
  #settingUp;
  #setupScope;
  #transcript = "";
  #users = 1;
  constructor(context, variant) {
    this.variant = variant;
    this.#context = context;
    this.#source = new SourceFolder(context);
    this.#spared = new SparedFiles(context);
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
  /** Does its work once, however many experiments use this checkout. Throws a `MeasurementError`. */
  setUp({ isCompared = false } = {}) {
    this.#settingUp ??= this.#setUp(isCompared);
    return this.#settingUp;
  }
  /** Says whether it worked. A failure is left for the experiment to report. */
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
  /** It then stays set up until `close` has been called once more. */
  keepOpen() {
    this.#users++;
  }
  /** Also ends what `setup` left in the background, such as a database. */
  async close() {
    if (--this.#users > 0) return this.spareOwnFiles();
    const { teardown } = this.variant.launch;
    try {
      if (teardown) await this.spareOwnFiles();
      const failure = teardown && this.#folder && await runCleanUp(this.#execOptions(), teardown, '"teardown"');
      if (failure) this.#context.notes.push(caution("teardown-failed", failure));
    } finally {
      await this.#setupScope?.close();
      this.#noteLosses(await this.#spared.release());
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
      cwd: resolve2(this.#folder ?? "", benchmark.cwd),
      env: { ...env, ...expandAll(benchmark.env, env) },
      ownEnv: this.#context.env,
      secrets: this.#context.secrets,
      signal: used?.signal ?? this.#context.signal,
      server: this.variant.launch.server,
      serverUrl: server?.url,
      serverProcesses: used && (() => used.processes()),
      startUp: used?.startUp,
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
        if (transcript !== void 0) closeSync(transcript);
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
      cwd: resolve2(this.#folder ?? "", cwd),
      env: { ...known, ...expandAll(env, known), ...launchVariables },
      ownEnv: this.#context.env,
      secrets,
      signal
    };
  }
};
async function withCheckout(context, variant, work) {
  const checkout = new Checkout(context, variant);
  try {
    return await work(checkout);
  } finally {
    await checkout.close();
  }
}
function withCheckouts(context, [first, ...rest], work) {
  if (!first) return work([]);
  return withCheckout(
    context,
    first,
    (checkout) => withCheckouts(context, rest, (others) => work([checkout, ...others]))
  );
}

// src/system/process/cores.ts
function coreListOf(pid) {
  return /^Cpus_allowed_list:\s*(\S+)/m.exec(readProcFile(`${pid}/status`))?.[1] ?? "";
}
async function pinnableCores(context) {
  const cores = [...coreListOf("self").matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
    ([, first, last = first]) => Array.from({ length: Number(last) - Number(first) + 1 }, (_, offset) => Number(first) + offset)
  );
  if (cores.length === 0) return [];
  return (await runProgram("taskset", ["-c", String(cores[0]), "/bin/sh", "-c", ":"], context, {})).failed ? [] : cores;
}
async function setCores(context, pid, list) {
  return !(await runProgram("taskset", ["-a", "-p", "-c", list, String(pid)], context, {})).failed;
}
async function whilePinned(context, pids, core, work) {
  const before = pids.map((pid) => ({ pid, list: coreListOf(pid) }));
  try {
    const pinned = await Promise.all(pids.map((pid) => setCores(context, pid, String(core))));
    const isPinned = (pid, index) => pinned[index] || ["", String(core)].includes(coreListOf(pid));
    return pids.every(isPinned) ? await work() : void 0;
  } finally {
    await Promise.all(before.map(({ pid, list }) => setCores({ ...context, signal: void 0 }, pid, list)));
  }
}

// src/experiment/bursts.ts
var SHORTEST_BURST_SECONDS = 0.02;
var VariantFailure = class extends Error {
  entrant;
  error;
  constructor(entrant, error) {
    super(error.message);
    this.entrant = entrant;
    this.error = error;
  }
};
async function onVariant(entrant, work) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof MeasurementError ? new VariantFailure(entrant, error) : error;
  }
}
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
  const startedAt = performance.now();
  let amount = smallestBurst;
  for (let done = 0; ; ) {
    const burstStartedAt = performance.now();
    for (const entrant of trial.nextBurstOrder()) await onVariant(entrant, async () => bursts.get(entrant)?.(amount));
    done += amount.iterations ?? Number.POSITIVE_INFINITY;
    if (done >= iterations || secondsSince(startedAt) >= bursts.size * seconds) return;
    const secondsEach = secondsSince(burstStartedAt) / bursts.size;
    if (canGrow) amount = lengthened(amount, smallestBurst.iterations ?? 1, secondsEach, iterations - done);
  }
}
async function alternateBursts(trial, turns, workloads, work = measureInBursts) {
  const recordings = /* @__PURE__ */ new Map();
  const bursts = /* @__PURE__ */ new Map();
  const whileMeasuring = async ([first, ...rest]) => {
    if (!first) return takeTurns(trial, turns, bursts);
    const [entrant, workload] = first;
    const pace = (burst) => {
      bursts.set(entrant, burst);
      return whileMeasuring(rest);
    };
    recordings.set(entrant, await onVariant(entrant, () => work(workload, turns.whole, pace)));
  };
  await whileMeasuring([...workloads]);
  return recordings;
}
function alternateWaves(trial, whole, wave, workloads) {
  return alternateBursts(trial, { whole, smallestBurst: wave, canGrow: false }, workloads);
}
async function warmUpInWaves(trial, whole, wave, workloads) {
  const warmUp2 = async (workload, amount, pace) => {
    if (!workload.warmUpInBursts) return measureInBursts(workload, amount, pace);
    await workload.warmUpInBursts(amount, pace);
    return [];
  };
  await alternateBursts(trial, { whole, smallestBurst: wave, canGrow: false }, workloads, warmUp2);
}
function canTakeSingleTurns({ benchmark: { policy } }, { wave, measureInBursts: measureInBursts2 }) {
  const judgesThroughput = [...policy.gates ?? [], ...policy.limits ?? []].some(
    ({ metric }) => metric === "throughput"
  );
  return wave?.iterations === 1 && measureInBursts2 !== void 0 && !judgesThroughput;
}
async function measureBlock(trial, workloads) {
  const [first] = workloads;
  if (!first) return /* @__PURE__ */ new Map();
  const [entrant, workload] = first;
  const { smallestBurst } = workload;
  const needsWholeBursts = trial.isComparing && workload.measureInBursts && !trial.benchmark.amountIsSet;
  const canGrow = !kindOf(trial.benchmark).startsProcesses && smallestBurst.seconds === void 0;
  if (workloads.size > 1 && canTakeSingleTurns(trial, workload))
    return alternateWaves(trial, trial.amount, { iterations: 1 }, workloads);
  if (workloads.size > 1 || needsWholeBursts)
    return alternateBursts(trial, { whole: trial.amount, smallestBurst, canGrow }, workloads);
  const amount = trial.isComparing && smallestBurst.seconds !== void 0 ? smallestBurst : trial.amount;
  return /* @__PURE__ */ new Map([[entrant, await onVariant(entrant, () => workload.measure(amount))]]);
}

// src/experiment/one-core/commands.ts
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

// src/experiment/one-core/fit.ts
var BLOCKS_TO_JUDGE_FIT = 5;
var MOST_DISTORTION = 1.5;
var LEAST_BUSY_SHARE = 0.25;
var FEWEST_LOOKS = 10;
var OVERWRITTEN_FILE = /"[^"]*"|'[^']*'|(?<![>=-])>(?![>&=])\s*((?:"[^"]*"|'[^']*'|[^\s;&|)"'])+)/g;
function overwrittenFiles(variant, { name }) {
  const { command = "", prepare = "" } = variant.benchmarks.find((own) => own.name === name) ?? {};
  const files = [...`${prepare}
${command}`.matchAll(OVERWRITTEN_FILE)].flatMap(
    ([, file]) => file?.replace(/["']/g, "") ?? []
  );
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
function valueIn(block, variant, metric) {
  return findMetric(block?.get(variant)?.[0], metric)?.summary.p50 ?? Number.NaN;
}
function waitingMisfit(looks) {
  const shares = looks.filter(({ length }) => length >= FEWEST_LOOKS).map((own) => own.filter(Boolean).length / own.length);
  const least = Math.min(...shares);
  if (least >= LEAST_BUSY_SHARE) return void 0;
  return { reason: `the command mostly waits, and wanted a CPU for only ${formatPercent(least)} of its time` };
}
function distortionMisfit(metric, inTurn2, oneCore) {
  for (const variant of oneCore.at(-1)?.keys() ?? []) {
    const factors = oneCore.map(
      (block, index) => valueIn(block, variant, onOneCore(metric)) / valueIn(inTurn2[index], variant, metric)
    );
    if (Math.min(...factors) > MOST_DISTORTION || Math.max(...factors) < 1 / MOST_DISTORTION)
      return {
        reason: `it used ${medianOf(factors).toFixed(1)} times its usual CPU time there, as threads that spin while they wait do`
      };
  }
  return void 0;
}

// src/experiment/one-core/commands.ts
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
  arrive(entrant, group) {
    this.groups.set(entrant, group);
    return new Promise((start) => {
      this.#starts.set(entrant, start);
      if (this.isOpen || this.#starts.size === this.#order.length) this.#open();
    });
  }
  /** One that fails before it arrives must not hold up the others. */
  leave(entrant) {
    this.groups.delete(entrant);
    this.#open();
  }
  #open() {
    this.isOpen = true;
    for (const entrant of this.#order) this.#starts.get(entrant)?.();
  }
};
function lookAtStates(trial, { isOpen, groups }) {
  if (!isOpen) return;
  for (const [entrant, leader] of groups) {
    if (isAlive(leader)) trial.busyLooks.get(entrant)?.push(wantsCpu(leader));
  }
}
async function runCommandsOnOneCore(trial, secondsInTurn) {
  const order = trial.nextOneCoreOrder();
  const [core, gate] = [trial.nextCore(), new StartingGate(order)];
  const looking = listsChildren && trial.blockCount <= BLOCKS_TO_JUDGE_FIT ? setInterval(() => lookAtStates(trial, gate), LOOK_INTERVAL_MS) : void 0;
  const timeout2 = Math.max(SHORTEST_TIMEOUT_SECONDS, PATIENCE * secondsInTurn);
  const recordings = /* @__PURE__ */ new Map();
  const run = async (entrant) => {
    const own = { ...entrant.checkout.versionOf(trial.benchmark), timeout: timeout2 };
    const sharedCore = () => ({ core, arrive: (group) => gate.arrive(entrant, group) });
    const workload = kindOf(own).open(own, { ...entrant.checkout.targetFor(own), sharedCore });
    try {
      recordings.set(entrant, await workload.measure({ iterations: 1 }));
    } finally {
      gate.leave(entrant);
      await workload.close();
    }
  };
  const outcomes = await Promise.allSettled(order.map((entrant) => onVariant(entrant, () => run(entrant))));
  clearInterval(looking);
  const failures = outcomes.flatMap((outcome) => {
    if (outcome.status === "fulfilled") return [];
    if (outcome.reason instanceof VariantFailure) return outcome.reason;
    throw outcome.reason;
  });
  const [failure] = failures;
  if (!failure) return trial.addOneCoreBlock(recordings);
  const crash = failures.find(
    ({ error }) => error instanceof ScriptFailure && CRASH_CODES.includes(error.ending.code ?? 0)
  );
  if (crash) throw crash;
  const cause = failure.message.split(/\.\s|\.$/)[0]?.replace(/^The /, "the ");
  const side = failure.entrant.checkout.variant.title ?? "the head";
  trial.leaveOneCore({
    reason: `on ${side}, ${cause} when the sides ran at once, so they may share a file, a port or a lock`
  });
}

// src/experiment/command-turns.ts
var CommandTurns = class {
  #open = /* @__PURE__ */ new Map();
  #secondsInTurn = /* @__PURE__ */ new Map();
  async takeBlock(trial) {
    try {
      const workloads = this.#open.get(trial) ?? await this.#warmUp(trial);
      const startedAt = performance.now();
      if (trial.needsTurns) {
        trial.addBlock(await measureBlock(trial, new Map([...workloads].filter(([entrant]) => trial.has(entrant)))));
        this.#secondsInTurn.set(trial, secondsSince(startedAt));
      }
      if (trial.needsOneCore) await runCommandsOnOneCore(trial, this.#secondsInTurn.get(trial) ?? 0);
      trial.seconds += secondsSince(startedAt);
    } catch (error) {
      if (!(error instanceof VariantFailure)) throw error;
      trial.fail(error.entrant, error.message);
      await this.release(trial);
    }
  }
  async release(trial) {
    const workloads = [...this.#open.get(trial)?.values() ?? []];
    this.#open.delete(trial);
    await Promise.all(workloads.map((workload) => workload.close()));
  }
  async close() {
    await Promise.all([...this.#open.keys()].map((trial) => this.release(trial)));
  }
  async #warmUp(trial) {
    const workloads = /* @__PURE__ */ new Map();
    this.#open.set(trial, workloads);
    for (const entrant of trial.nextWarmUpOrder()) {
      await onVariant(entrant, () => {
        const { workload } = openWorkload(trial.benchmark, entrant.checkout);
        workloads.set(entrant, workload);
        return workload.warmUp();
      });
    }
    return workloads;
  }
};

// src/experiment/capacity/answer.ts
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
function boundNote(name, held, stop, capacity) {
  const start = `The capacity of \`${name}\` is at least ${perSecond(held)}. The server's own limit was not found, so it is not gated:`;
  if (!stop) return caution("capacity-at-least", `${start} that is "capacity.max-rate".`);
  return warning("capacity-at-least", `${start} at ${perSecond(stop.point.rate)}, ${describeFailure(stop, capacity)}.`);
}
function answerOf({ name, capacity, search: { held, limit }, outcomes, round, earlier }) {
  const atLimit = outcomes.filter(({ point }) => point.rate === limit);
  const stop = atLimit.findLast(({ point }) => !isClientCause(point.cause)) ?? atLimit.at(-1);
  const best = outcomes.findLast(({ point }) => point.rate === held && point.holds);
  if (held === void 0 || !best) {
    throw new MeasurementError(
      `No rate holds. At the lowest that was tried, ${perSecond(limit ?? 0)}, ${describeFailure(stop, capacity)}. To try lower rates, set "capacity.min-rate".`
    );
  }
  const isBound = !stop || isClientCause(stop.point.cause);
  const recording = new Recording(name);
  recording.open(CAPACITY_METRICS)[isBound ? CAPACITY_BOUND : CAPACITY].push(held);
  for (const [metric, reading] of best.recording.readings)
    if (MEASURES_OF_WORK.includes(metric)) recording.readings.set(metric, reading);
  if (isBound) recording.notes.push(boundNote(name, held, stop, capacity));
  recording.notes.push(...best.recording.notes);
  const points = [...earlier, ...outcomes.map(({ point }) => ({ ...point, round }))];
  const curve = points.filter((point, at) => point.round === 1 || at >= points.length - MOST_LATER_POINTS);
  recording.details = { ...best.recording.details, conditions: capacity.conditions, curve };
  return recording;
}

// src/experiment/capacity/prober.ts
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

// src/experiment/capacity/judge-attempt.ts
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
  if (broken.some(({ unit }) => unit !== "s" && !unit.endsWith("/s"))) return "condition";
  const [delays, waits, services] = ["delay", "heldBack", "service"].map(
    (part) => summarise(timings.map((timing) => timing[part]))
  );
  if (delays.p50 > LATE_MS / 1e3) return "client";
  const explains = (own) => broken.every(({ unit, statistic, bound }) => unit === "s" && own[statistic] > MOST_OWN_SHARE * bound);
  if (waits.max > LATE_MS / 1e3 && services.p50 < UNHURRIED * aloneSeconds && explains(waits)) return "concurrency";
  if (isGrowing(timings, ({ heldBack, service }) => heldBack + service)) return "queue";
  return explains(delays) ? "client" : "condition";
}

// src/experiment/capacity/prober.ts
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
      await sleep2(DRAIN_PAUSE_MS);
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

// src/experiment/capacity/search.ts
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

// src/experiment/capacity/search-capacity.ts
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
async function searchCapacity({ onEvent }, trial, opened) {
  const { benchmark } = trial;
  const capacity = benchmark.capacity;
  const round = trial.blockCount + 1;
  const sides = /* @__PURE__ */ new Map();
  const inTurn2 = async (work) => {
    for (const entrant of trial.nextBurstOrder()) {
      const side = sides.get(entrant);
      if (side) await onVariant(entrant, () => work(side));
    }
  };
  for (const [entrant, { workload, target }] of opened) {
    const prober = new Prober(workload, benchmark, target.signal);
    const alone = await onVariant(entrant, () => prober.measureAlone());
    const [earlier] = entrant.tally.benchmarksOf(benchmark);
    const range = rangeOf(capacity, alone, round, earlier);
    sides.set(entrant, { prober, alone, range, search: new Search(range), outcomes: [], earlier });
  }
  const all = [...sides.values()];
  await inTurn2(({ prober }) => prober.warmUp(Math.min(...all.map(({ range }) => range.start))));
  const nextRate = () => Math.min(...all.flatMap(({ search }) => search.next() ?? []));
  for (let rate = nextRate(); Number.isFinite(rate); rate = nextRate()) {
    onEvent({ type: "progress", describe: () => `trying ${formatValue(rate, "/s")}` });
    await inTurn2(async ({ prober, search, outcomes }) => {
      if (search.isFarAbove(rate)) return;
      const outcome = await prober.try(rate, requestsAt(rate, trial, all));
      outcomes.push(outcome);
      search.add(rate, outcome.point.holds);
    });
  }
  const recordings = /* @__PURE__ */ new Map();
  for (const [entrant, { search, outcomes, earlier }] of sides) {
    const curve = earlier?.details?.curve ?? [];
    const searched = { name: benchmark.name, capacity, search, outcomes, round, earlier: curve };
    recordings.set(entrant, [await onVariant(entrant, async () => answerOf(searched))]);
  }
  return recordings;
}

// src/experiment/one-core/servers.ts
import { setTimeout as sleep3 } from "node:timers/promises";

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

// src/experiment/watching.ts
var PROBES = [serverUsage, serverStart];
function workloadsOf(opened) {
  return new Map([...opened].map(([entrant, { workload }]) => [entrant, workload]));
}
async function watching({ benchmark }, opened, measure2) {
  const probes = kindOf(benchmark).readsResults ? [] : PROBES;
  const watches = await Promise.all(
    [...opened].flatMap(
      ([entrant, { target, workload }]) => probes.map(
        async (probe) => [
          entrant,
          workload,
          workload.finished,
          await probe(target, benchmark.policy)
        ]
      )
    )
  );
  const recordings = await measure2();
  await Promise.all(
    watches.map(
      ([entrant, { finished, requestsEach = 1 }, before, end]) => end(
        (recordings.get(entrant) ?? []).filter(({ name }) => name === benchmark.name),
        (finished - before) * requestsEach
      )
    )
  );
  return recordings;
}

// src/experiment/one-core/servers.ts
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
async function checkIdleUse(trial, opened) {
  if (trial.cpuMetric !== "server_cpu_time" || trial.blockCount > 0) return;
  const spins = await Promise.all([...opened.values()].map(({ target }) => spinsWhenIdle(target)));
  if (spins.includes(true))
    trial.leaveOneCore({ reason: "the server keeps using the CPU when it has no request", isUnmeasurable: true });
}
async function loadServersOnOneCore(trial, opened) {
  const [first] = opened.values();
  const wave = first?.workload.wave;
  if (!first || !wave) return trial.leaveOneCore({ reason: "its requests cannot be sent to the sides in turn" });
  const families = [...opened.values()].map(({ target }) => target.serverProcesses?.() ?? []);
  const measure2 = () => watching(trial, opened, () => alternateWaves(trial, trial.amount, wave, workloadsOf(opened)));
  const areOurs = families.every((pids) => pids.length > 0);
  const recordings = areOurs && await whilePinned(first.target, families.flat(), trial.nextCore(), measure2);
  if (recordings) trial.addOneCoreBlock(recordings);
  else
    trial.leaveOneCore({ reason: "the servers' processes cannot be pinned, as in a container or under another user" });
}

// src/experiment/warm-up.ts
function warmsUpInStep({ needsOneCore, benchmark }) {
  return needsOneCore && benchmark.warmup.iterations === void 0 && kindOf(benchmark).canBeShortened(benchmark);
}
function sender(trial, opened, wave) {
  let spent = 0;
  return async (share) => {
    const [seconds, startedAt] = [share * (trial.benchmark.warmup.seconds ?? 0) - spent, performance.now()];
    if (seconds > 0) await warmUpInWaves(trial, { seconds: seconds / opened.size }, wave, workloadsOf(opened));
    spent += secondsSince(startedAt);
  };
}
async function costsOf(opened, send) {
  const read = () => Promise.all(
    [...opened.values()].map(async ({ target, workload }) => [
      await cpuSecondsOf(target, target.serverProcesses?.() ?? []) ?? Number.NaN,
      workload.finished
    ])
  );
  const before = await read();
  await send();
  return (await read()).map(([seconds, requests], index) => {
    const [secondsBefore = 0, requestsBefore = 0] = before[index] ?? [];
    return requests > requestsBefore ? (seconds - secondsBefore) / (requests - requestsBefore) : Number.NaN;
  });
}
async function warmUpInStep(trial, opened) {
  const { benchmark, plan, coldCosts } = trial;
  const [first] = opened.values();
  const sendUntil = sender(trial, opened, first?.workload.wave ?? benchmark.warmup);
  if (benchmark.warmupIsSet || plan.blocks !== void 0) return sendUntil(1);
  if (trial.blockCount >= BLOCKS_TO_JUDGE_FIT) return sendUntil(!trial.needsTurns && trial.isWarmEarly ? 1 / 4 : 1);
  await sendUntil(1 / 4);
  const early = await costsOf(opened, () => sendUntil(1 / 2));
  const late = await costsOf(opened, () => sendUntil(1));
  for (const [index, entrant] of [...opened.keys()].entries())
    coldCosts.get(entrant)?.push((early[index] ?? Number.NaN) / (late[index] ?? Number.NaN));
}

// src/experiment/launch-round.ts
var MOST_CHARGED_SECONDS = 1;
function startUpSeconds(slots, least = 0) {
  return [...slots].flatMap(({ startUps }) => startUps).reduce((sum2, { seconds }) => sum2 + Math.max(0, seconds - least), 0);
}
function labelOf({ benchmark, plan, blockCount }) {
  const { blocks = 1 } = plan;
  return benchmark.name + (blocks > 1 ? `, round ${blockCount + 1} of ${blocks}` : "");
}
async function warmUp(trial, shift, opened) {
  const { benchmark } = trial;
  const isInStep = warmsUpInStep(trial);
  for (const [entrant, { server }] of shift) {
    await onVariant(entrant, () => {
      const one = openWorkload(benchmark, entrant.checkout, server, isInStep ? { warmup: { iterations: 0 } } : {});
      opened.set(entrant, one);
      return one.workload.warmUp();
    });
  }
  if (isInStep) await warmUpInStep(trial, opened);
}
async function measure({ onEvent }, trial, shift) {
  const startedAt = performance.now();
  const startUpBefore = startUpSeconds(shift.values());
  const opened = /* @__PURE__ */ new Map();
  const finished = () => [...opened.values()].reduce((sum2, { workload }) => sum2 + workload.finished, 0);
  try {
    onEvent({ type: "step", text: `Measuring ${labelOf(trial)}` });
    onEvent({ type: "progress", describe: () => "warming up" });
    await warmUp(trial, shift, opened);
    if (trial.benchmark.capacity) return await searchCapacity({ onEvent }, trial, opened);
    const [warmUps, { iterations }] = [finished(), trial.amount];
    onEvent({ type: "progress", describe: () => `${finished() - warmUps}${iterations ? ` of ${iterations}` : ""}` });
    const recordings = trial.needsTurns ? await watching(trial, opened, () => measureBlock(trial, workloadsOf(opened))) : /* @__PURE__ */ new Map();
    await checkIdleUse(trial, opened);
    if (trial.needsOneCore) await loadServersOnOneCore(trial, opened);
    return recordings;
  } finally {
    await Promise.all([...opened.values()].map(({ workload }) => workload.close()));
    trial.seconds += secondsSince(startedAt) - (startUpSeconds(shift.values()) - startUpBefore);
  }
}
function stillIn(trial, shift) {
  return new Map([...shift].filter(([entrant]) => trial.has(entrant)));
}
async function launchFor(trial, shift) {
  for (const [entrant, slot] of shift) {
    if (!trial.has(entrant)) continue;
    await slot.launch();
    if (slot.failure !== void 0 && trial.benchmark.usesServer) trial.failLaunch(entrant, slot.failure);
  }
}
async function attempt(context, trial, shift) {
  try {
    return shift.size > 0 ? await measure(context, trial, shift) : /* @__PURE__ */ new Map();
  } catch (failure) {
    if (!(failure instanceof VariantFailure)) throw failure;
    const { entrant, error } = failure;
    const slot = trial.benchmark.usesServer ? shift.get(entrant) : void 0;
    const server = slot?.server;
    const explanation = await slot?.explainAndRetire(error) ?? error.message;
    if (server?.hasDied) trial.failLaunch(entrant, explanation);
    else trial.fail(entrant, explanation);
    return /* @__PURE__ */ new Map();
  }
}
async function runRound(context, trials, order) {
  const startedAt = performance.now();
  const timeSoFar = () => trials.reduce((sum2, { seconds }) => sum2 + seconds, 0);
  const before = timeSoFar();
  const gathered = new Map(trials.map((trial) => [trial, /* @__PURE__ */ new Map()]));
  const lastToUseServer = trials.findLastIndex(({ benchmark }) => benchmark.usesServer);
  let loading = 0;
  const isExclusive = order.some(({ checkout }) => checkout.variant.launch.server?.exclusive);
  for (const entrants of isExclusive ? order.map((entrant) => [entrant]) : [order]) {
    const shift = new Map(entrants.map((entrant) => [entrant, new ServerSlot(context, entrant.checkout)]));
    try {
      for (const [index, trial] of trials.entries()) {
        if (index <= lastToUseServer) await launchFor(trial, shift);
        for (const [entrant, own] of await attempt(context, trial, stillIn(trial, shift)))
          gathered.get(trial)?.set(entrant, own);
      }
    } finally {
      await Promise.all([...shift.values()].map((slot) => slot.stop()));
    }
    loading += startUpSeconds(shift.values(), MOST_CHARGED_SECONDS);
  }
  const launching = secondsSince(startedAt) - (timeSoFar() - before) - loading;
  for (const [trial, recordings] of gathered) {
    trial.seconds += launching / trials.length;
    trial.loadingSeconds += loading / trials.length;
    trial.addBlock(recordings);
  }
}

// src/experiment/sampling.ts
var FEWEST_PAIRS = 4;
var FEWEST_CHOSEN_BLOCKS = 5;
var LOOK_GROWTH = 1.4;
var EARLY_SHARE = 0.5;
var Sampling = class {
  #plan;
  #looks = 0;
  #nextLook;
  #spent = 0;
  #settledShare;
  constructor(plan) {
    this.#plan = plan;
    this.#nextLook = plan.firstLook ?? Number.POSITIVE_INFINITY;
  }
  /** The share of the error rate at which the verdict is to be given, if sampling ended now. */
  get share() {
    return this.#settledShare ?? 1 - this.#spent;
  }
  /** Call after each block. `isSettled` says whether every verdict is clear at a share of the error rate. */
  isDone(blocks, seconds, isSettled2) {
    if (blocks >= (this.#plan.blocks ?? Number.POSITIVE_INFINITY)) return true;
    if (blocks >= FEWEST_CHOSEN_BLOCKS && seconds >= (this.#plan.seconds ?? Number.POSITIVE_INFINITY)) return true;
    if (blocks < this.#nextLook) return false;
    const share = EARLY_SHARE * 4 / ((this.#looks + 4) * (this.#looks + 5));
    this.#looks++;
    this.#spent += share;
    this.#nextLook = Math.ceil(blocks * LOOK_GROWTH);
    if (isSettled2(share)) this.#settledShare = share;
    return this.#settledShare !== void 0;
  }
  /** The least and the most time that the whole sampling will take. */
  estimate(secondsPerBlock) {
    const { blocks = Number.POSITIVE_INFINITY, seconds = Number.POSITIVE_INFINITY, firstLook = blocks } = this.#plan;
    const most = Math.min(blocks * secondsPerBlock, Math.max(seconds, FEWEST_CHOSEN_BLOCKS * secondsPerBlock));
    return [Math.min(firstLook * secondsPerBlock, most), most];
  }
};
var FIRST_LOOK = { commands: 16, launches: 8 };

// src/experiment/plan.ts
var DEFAULT_ROUND_SECONDS = 0.5;
var RUNS_FOR_A_TAIL = 20;
function planForOne({ amount, usesServer }, rounds = 1) {
  return { inRounds: true, blocks: usesServer ? rounds : 1, setting: "rounds", amountAfter: () => amount };
}
function planForLaunches(benchmark, rounds) {
  const { amount, amountIsSet, budget, policy } = benchmark;
  const isShortened = !amountIsSet && !judgesServerTime(policy) && kindOf(benchmark).canBeShortened(benchmark);
  const seconds = Math.min(amount.seconds ?? DEFAULT_ROUND_SECONDS, DEFAULT_ROUND_SECONDS);
  const common = {
    inRounds: true,
    amountAfter: (_done, methods) => isShortened ? { ...amount, seconds: seconds / methods } : amount
  };
  if (rounds !== void 0) return { ...common, blocks: rounds, setting: "rounds" };
  return { ...common, seconds: budget, firstLook: FIRST_LOOK.launches, setting: "budget" };
}
function iterationsInBlock(benchmark) {
  const { policy, amount, amountIsSet } = benchmark;
  if (kindOf(benchmark).readsResults || (policy.gates ?? []).every(({ statistic = "p50" }) => statistic === "p50"))
    return 1;
  const affordable = amountIsSet && amount.iterations ? Math.floor(amount.iterations / 5) : RUNS_FOR_A_TAIL;
  return Math.max(1, Math.min(RUNS_FOR_A_TAIL, affordable));
}
function planForProcesses(benchmark, variants) {
  const { amount, amountIsSet, budget } = benchmark;
  const size = iterationsInBlock(benchmark);
  const total = amountIsSet && amount.iterations || Number.POSITIVE_INFINITY;
  const common = {
    inRounds: false,
    amountAfter: (done) => ({ iterations: Math.min(size, total - size * done) })
  };
  if (amountIsSet) {
    const blocks = amount.iterations && Math.ceil(amount.iterations / size);
    const seconds = amount.seconds && variants * amount.seconds;
    return { ...common, blocks, seconds, setting: blocks ? "iterations" : "duration" };
  }
  const isQuick = size === 1 && !kindOf(benchmark).readsResults;
  const firstLook = isQuick ? FIRST_LOOK.commands : FIRST_LOOK.launches;
  return { ...common, seconds: budget, firstLook, setting: "budget" };
}
function planFor(benchmark, variants, rounds) {
  if (variants === 1) return planForOne(benchmark, rounds);
  const needsNoLaunch = kindOf(benchmark).startsProcesses && !benchmark.usesServer;
  return needsNoLaunch ? planForProcesses(benchmark, variants) : planForLaunches(benchmark, rounds);
}

// src/model/name-glob.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function nameMatcher(typed) {
  const glob = typed.normalize();
  const matches = glob === "" ? void 0 : (0, import_picomatch.default)(glob, { bash: true, dot: true });
  return (name) => name === glob || matches?.(name) === true;
}

// src/config/result-policy.ts
function pickOf({ metric: text, statistic }, results) {
  const metrics = [...new Set(results.flatMap((result) => result.metrics.map(({ name }) => name)))];
  if (metrics.includes(text)) return void 0;
  const withMetric = metrics.flatMap(
    (metric) => text.endsWith(metric) && /[ .]$/.test(text.slice(0, -metric.length)) ? { glob: text.slice(0, -metric.length - 1).trim(), metric, statistic } : []
  );
  const readings = [...withMetric, ...statistic ? [{ glob: `${text}.${statistic}` }] : [], { glob: text, statistic }];
  return readings.map(({ glob, ...rest }) => ({ matches: nameMatcher(glob), ...rest })).find(({ matches }) => results.some(({ name }) => matches(name)));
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
function resultPolicies({ policy, thresholds = {} }, results) {
  const gates = policy.gates?.map((gate) => ({ gate, pick: pickOf(gate, results) }));
  const off = policy.off?.map((gate) => ({ gate, pick: pickOf(gate, results) }));
  const limits = policy.limits?.map((limit) => ({ limit, pick: pickOf(limit, results) }));
  const byName2 = Object.entries(thresholds).map(([glob, threshold]) => ({ matches: nameMatcher(glob), threshold }));
  return (result) => {
    const own = gates?.flatMap(({ gate, pick }) => gatesFor(result, gate, pick));
    return {
      threshold: byName2.findLast(({ matches }) => matches(result.name))?.threshold ?? policy.threshold,
      gates: own && [...new Map(own.map((gate) => [`${gate.metric} ${gate.statistic ?? "p50"}`, gate])).values()],
      limits: limits?.flatMap(({ limit, pick }) => limitsFor(result, limit, pick)),
      off: off?.flatMap(({ gate, pick }) => gatesFor(result, gate, pick))
    };
  };
}

// src/experiment/combine-summaries.ts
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

// src/stats/settling.ts
var FEWEST_SAMPLES = 20;
var MOST_SAMPLES_READ = 5e3;
var SMALLEST_DRIFT = 0.1;
function driftIn(samples) {
  if (samples.length < FEWEST_SAMPLES) return 0;
  const early = summarise(thinned(samples.subarray(0, samples.length / 4), MOST_SAMPLES_READ));
  const late = summarise(thinned(samples.subarray(samples.length / 2), MOST_SAMPLES_READ));
  const drift = late.p50 / early.p50 - 1;
  const areApart = early.p25 > late.p75 || early.p75 < late.p25;
  return areApart && Number.isFinite(drift) && Math.abs(drift) >= SMALLEST_DRIFT ? drift : 0;
}

// src/experiment/drift.ts
function driftNotes(recorded) {
  const drifts = [...groupBy(recorded, ({ round }) => String(round)).values()].map(
    (round) => driftIn(joinSamples(round.flatMap(({ recording }) => recording.readings.get("latency")?.samples ?? [])))
  );
  const drift = drifts.length > 0 ? medianOf(drifts) : 0;
  if (drifts.filter((each) => each * drift > 0).length <= drifts.length / 2) return [];
  const start = `Latency was still drifting after the warm-up: it ${drift < 0 ? "fell" : "rose"} by ${formatPercent(drift)} while it was measured.`;
  return [
    caution(
      "drift",
      `${start} ${drift < 0 ? 'Raise "warmup".' : "Look for state that builds up, or other load on the machine."}`
    )
  ];
}

// src/experiment/tally.ts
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
function policiesOf(config, results) {
  if (!config.judgedBy)
    return kindOf(config).readsResults ? resultPolicies(config, results) : ({ name }) => policyFor(config, name);
  const [own, base] = config.judgedBy.map((each) => policiesOf(each, results));
  return (result) => stricterPolicy({ ...result, policy: own?.(result) }, base?.(result) ?? {});
}
var Tally = class {
  #configs;
  #secrets;
  #recordings = /* @__PURE__ */ new Map();
  /** Which entry of the config each name belongs to. */
  #owners = /* @__PURE__ */ new Map();
  #errors = /* @__PURE__ */ new Map();
  constructor(configs, secrets) {
    this.#configs = configs;
    this.#secrets = secrets;
    for (const config of configs) {
      this.#recordings.set(config, []);
      this.#owners.set(config.name, config);
    }
  }
  add(config, round, recordings) {
    if (this.errorOf(config) !== void 0) return;
    const clash = this.#claim(config, recordings);
    if (clash) this.fail(config, clash);
    else for (const recording of recordings) this.#recordings.get(config)?.push({ round, recording });
  }
  fail(config, error) {
    if (!this.#errors.has(config)) this.#errors.set(config, this.#secrets.scrub(error));
    this.#recordings.set(config, []);
  }
  errorOf(config) {
    return this.#errors.get(config);
  }
  /** The recordings of the benchmarks that passed. */
  recordings() {
    const byName2 = groupBy([...this.#recordings.values()].flat(), ({ recording }) => recording.name);
    return [...byName2.values()].filter((group) => group.every(({ recording }) => recording.error === void 0)).flat();
  }
  benchmarks() {
    return this.#configs.flatMap((config) => this.benchmarksOf(config));
  }
  /** Another tool's output gives many results for one entry of the config. */
  benchmarksOf(config) {
    const error = this.errorOf(config);
    const recorded = this.#recordings.get(config) ?? [];
    const results = error === void 0 ? this.summarise(
      config,
      recorded.map(({ recording }) => recording)
    ) : [failedBenchmark(config.name, error)];
    const kind = kindOf(config);
    const drift = kind.readsResults ? [] : driftNotes(recorded.filter(({ recording }) => recording.name === config.name));
    const policyOf = policiesOf(config, results);
    const wanted = error === void 0 ? config.only?.map(nameMatcher) : void 0;
    return results.filter(({ name }) => wanted?.some((matches) => matches(name)) ?? true).map((result) => ({
      ...result,
      workload: kind.workloadId(config, result),
      policy: policyOf(result),
      entry: kind.readsResults ? config.key : result.name === config.name ? void 0 : config.name,
      notes: [...result.notes, ...result.name === config.name ? drift : []]
    }));
  }
  summarise(config, recordings) {
    return [...groupBy(recordings, ({ name }) => name)].map(([name, group]) => this.#merge(config, name, group));
  }
  /** Another tool names its own results. Gives an error when a name is taken, as two series would become one. */
  #claim(config, recordings) {
    for (const { name } of recordings) {
      const owner = this.#owners.get(name) ?? config;
      if (owner !== config)
        return `Its result "${name}" has a name that belongs to "${owner.name}". Set "prefix" to tell them apart.`;
    }
    for (const { name } of recordings) this.#owners.set(name, config);
    return void 0;
  }
  #merge(config, name, recordings) {
    const error = recordings.find((recording) => recording.error !== void 0)?.error;
    if (error !== void 0) return failedBenchmark(name, this.#secrets.scrub(error));
    const readings = recordings.flatMap((recording) => [...recording.readings.values()]);
    const byMetric = groupBy(readings, ({ definition }) => definition.name);
    const keepSamples = kindOf(config).startsProcesses && !config.usesServer;
    const notes = groupBy(
      recordings.flatMap((recording) => recording.notes),
      ({ topic }) => topic
    );
    return {
      name,
      state: "ok",
      metrics: [...byMetric.values()].flatMap((group) => toMetric(group, keepSamples)),
      details: recordings.findLast(({ details }) => details)?.details,
      notes: this.#secrets.scrubNotes([...notes.values()].flatMap((group) => group.slice(-1)))
    };
  }
};

// src/experiment/one-core/warm-early.ts
var MOST_COST_WHEN_WARM = 1.2;
function areWarmEarly(servers) {
  const isColder = (own, other) => own.every((cost, round) => !(cost <= (other[round] ?? Number.NaN)));
  return servers.every(
    (own) => own.filter((cost) => cost <= MOST_COST_WHEN_WARM).length > own.length / 2 && !servers.some((other) => isColder(own, other))
  );
}

// src/experiment/stage.ts
var Stage = class {
  isOpen = true;
  blocks = [];
  sampling;
  constructor(plan) {
    this.sampling = new Sampling(plan);
  }
  /** Ends the stage if its count is reached, its time is up, or its verdicts are clear. */
  review(seconds, isSettled2) {
    const { blocks } = this;
    if (!this.isOpen) return;
    this.isOpen = !this.sampling.isDone(blocks.length, seconds, (share) => isSettled2({ blocks, share }));
  }
  result() {
    return { blocks: this.blocks, share: this.sampling.share };
  }
};

// src/experiment/trial.ts
var ROUNDS_FOR_EACH_IN_TURN = 3;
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
var Trial = class {
  benchmark;
  plan;
  /** The gated metric that is best measured on one core, if there is one. */
  cpuMetric;
  /** For a command: whether each variant wanted a CPU, each time that it was looked at on the shared core. */
  busyLooks;
  /** For a server, in each of the first rounds: a request's CPU time early in the warm-up, over that late in it. */
  coldCosts;
  /** As the budget counts them. */
  seconds = 0;
  /** The rest of the time: what slow launches took beyond their share of the budget. */
  loadingSeconds = 0;
  #field;
  #active;
  #inTurn;
  #oneCore;
  #misfit;
  #launchFailure;
  #warmUpOrder;
  #burstOrder;
  #oneCoreOrder;
  constructor(benchmark, plan, field) {
    const variants = field.entrants.map(({ checkout }) => checkout.variant);
    this.benchmark = benchmark;
    this.plan = plan;
    this.#field = field;
    this.#active = new Set(field.entrants);
    this.busyLooks = new Map(field.entrants.map((entrant) => [entrant, []]));
    this.coldCosts = new Map(field.entrants.map((entrant) => [entrant, []]));
    this.#inTurn = new Stage(plan);
    this.#warmUpOrder = field.ordersFor(benchmark.name, "warm-up");
    this.#burstOrder = field.ordersFor(benchmark.name);
    this.#oneCoreOrder = field.ordersFor(benchmark.name, "one core");
    this.cpuMetric = variants.length > 1 && !kindOf(benchmark).readsResults ? benchmark.policy.gates?.find(isOneCoreGate)?.metric : void 0;
    if (this.cpuMetric === void 0) return;
    this.#misfit = foreseenMisfit(benchmark, this.cpuMetric, variants, field.cores);
    if (!this.#misfit) this.#oneCore = new Stage(plan);
  }
  get isDone() {
    return this.#active.size === 0;
  }
  get blockCount() {
    return Math.max(this.#inTurn.blocks.length, this.#oneCore?.blocks.length ?? 0);
  }
  /** False also once all variants but one have failed. */
  get isComparing() {
    return this.#active.size > 1;
  }
  /** Whether a short warm-up is known to be enough for measuring CPU time. */
  get isWarmEarly() {
    return areWarmEarly([...this.#active].map((entrant) => this.coldCosts.get(entrant) ?? []));
  }
  get needsTurns() {
    const sinceFirstLook = this.blockCount - FIRST_LOOK.launches + 1;
    const isForOneCoreAlone = this.needsOneCore && this.isWarmEarly && sinceFirstLook > 0 && sinceFirstLook % ROUNDS_FOR_EACH_IN_TURN > 0;
    return this.#inTurn.isOpen && !isForOneCoreAlone || !this.isComparing;
  }
  get needsOneCore() {
    return this.isComparing && (this.#oneCore?.isOpen ?? false);
  }
  /** How much each variant does in the next block. */
  get amount() {
    if (!this.isComparing) return this.benchmark.amount;
    return this.plan.amountAfter(this.#inTurn.blocks.length, this.#oneCore ? 2 : 1);
  }
  has(entrant) {
    return this.#active.has(entrant);
  }
  nextWarmUpOrder() {
    return this.#warmUpOrder().filter((entrant) => this.has(entrant));
  }
  nextBurstOrder() {
    return this.#burstOrder();
  }
  nextOneCoreOrder() {
    return this.#oneCoreOrder().filter((entrant) => this.has(entrant));
  }
  /** Each block uses the next core, so that one slow core cannot affect them all. */
  nextCore() {
    const { cores } = this.#field;
    return cores[(this.#oneCore?.blocks.length ?? 0) % cores.length] ?? 0;
  }
  /** Recordings that lack a variant, as when another's failure cut them short, make no block. */
  addBlock(recordings) {
    if (this.isDone || ![...this.#active].every((entrant) => recordings.has(entrant))) return;
    const { benchmark, isComparing } = this;
    this.#record(this.#inTurn, recordings);
    if (!isComparing && this.#field.entrants.length > 1) this.#active.clear();
    for (const entrant of this.#active) if (entrant.tally.errorOf(benchmark) !== void 0) this.#retire(entrant);
  }
  addOneCoreBlock(recordings) {
    const { cpuMetric = "" } = this;
    const kept = new Map([...recordings].map(([entrant, own]) => [entrant, cpuTimeAlone(own, cpuMetric)]));
    if (this.#oneCore) this.#record(this.#oneCore, kept);
  }
  /** From now on CPU time is judged by the blocks in which the variants take turns. */
  leaveOneCore(misfit) {
    this.#oneCore = void 0;
    if (!this.#misfit?.isUnmeasurable) this.#misfit = misfit;
  }
  /** The benchmark failed on one variant. The others go on, unless that was the subject. */
  fail(entrant, error) {
    entrant.tally.fail(this.benchmark, error);
    this.#retire(entrant);
  }
  /** A variant could not be set up or kept running. That fails the subject too, which would otherwise pass as `new`. */
  failLaunch(entrant, error) {
    const { name, title, mayNotLaunch, advice } = entrant.checkout.variant;
    this.#launchFailure ??= { variant: name, error };
    const subject = mayNotLaunch ? entrant : this.#field.subject ?? entrant;
    const cause = subject === entrant ? error : `On ${title}: ${error}`;
    this.fail(subject, advice ? `${cause}
${advice}` : cause);
  }
  /** Ends each stage whose count is reached, whose time is up or whose verdicts are clear, and the trial with the last. */
  review(isSettled2) {
    if (!this.isComparing && this.#field.entrants.length > 1) return;
    const oneCore = this.#oneCore;
    oneCore?.review(this.seconds, (look) => isSettled2({ ...this.result(), oneCore: look, lookingAt: "one-core" }));
    if (oneCore && oneCore.blocks.length === Math.min(BLOCKS_TO_JUDGE_FIT, this.plan.blocks ?? BLOCKS_TO_JUDGE_FIT)) {
      const misfit = waitingMisfit([...this.busyLooks.values()]) ?? distortionMisfit(this.cpuMetric ?? "", this.#inTurn.blocks, oneCore.blocks);
      if (misfit) this.leaveOneCore(misfit);
    }
    this.#inTurn.review(this.seconds, (look) => isSettled2({ ...this.result(), ...look, lookingAt: "in-turn" }));
    if (!this.#inTurn.isOpen && !this.#oneCore?.isOpen) this.#active.clear();
  }
  /** The least and the most time still to come. */
  estimate() {
    if (!this.isComparing || this.blockCount === 0) return [0, 0];
    const wholes = this.#inTurn.sampling.estimate(this.seconds / this.blockCount);
    return wholes.map((whole) => Math.max(0, whole - this.seconds) * (1 + this.loadingSeconds / this.seconds));
  }
  result() {
    const { benchmark, seconds, plan } = this;
    const methods = { ...this.#inTurn.result(), oneCore: this.#oneCore?.result(), misfit: this.#misfit };
    return { benchmark, seconds, setting: plan.setting, launchFailure: this.#launchFailure, ...methods };
  }
  #record({ blocks }, recordings) {
    const { benchmark, isComparing } = this;
    const round = benchmark.usesServer ? blocks.length + 1 : 1;
    const block = /* @__PURE__ */ new Map();
    for (const entrant of this.#active) {
      const { checkout, tally } = entrant;
      const own = recordings.get(entrant) ?? [];
      tally.add(benchmark, round, own);
      if (isComparing) block.set(checkout.variant.name, tally.summarise(benchmark, own));
    }
    blocks.push(block);
  }
  #retire(entrant) {
    if (entrant === this.#field.subject) this.#active.clear();
    else this.#active.delete(entrant);
  }
};

// src/experiment/experiment.ts
var TURN_SECONDS = 2;
function tallyOf(tallies, variant) {
  return tallies.get(variant);
}
function estimateSentence(trials) {
  const estimates = trials.map((trial) => trial.estimate());
  const [least, most] = [0, 1].map(
    (end) => formatSpan(estimates.reduce((sum2, estimate) => sum2 + (estimate[end] ?? 0), 0))
  );
  return `Estimated time: ${least === most ? `about ${most}` : `${least} to ${most}, depending on how soon the verdicts are clear`}.`;
}
async function fieldOf(context, { checkouts, benchmarks, subject, schedule }) {
  const { secrets } = context;
  const wantsOneCore = checkouts.length > 1 && benchmarks.some(({ policy }) => policy.gates?.some(isOneCoreGate));
  const entrants = checkouts.map((checkout) => ({ checkout, tally: new Tally(benchmarks, secrets) }));
  return {
    entrants,
    cores: wantsOneCore ? await pinnableCores(context) : [],
    subject: entrants.find(({ checkout }) => checkout === subject),
    ordersFor: (...purpose) => blockOrder(entrants, [schedule?.seed, ...purpose], schedule?.balancedBlocks ?? 0)
  };
}
async function setUp(entrants, trials) {
  for (const entrant of entrants) {
    if (trials.every(({ isDone }) => isDone)) return;
    const { setUpBy } = entrant.checkout.variant;
    try {
      await entrants.find(({ checkout }) => checkout.variant.name === setUpBy)?.checkout.setUp();
      await entrant.checkout.setUp();
    } catch (error) {
      if (!(error instanceof MeasurementError)) throw error;
      for (const trial of trials) trial.failLaunch(entrant, error.message);
    }
  }
}
function showTotal(context, trials, variants) {
  const describe = () => {
    const blocks = trials.reduce((sum2, { blockCount }) => sum2 + blockCount, 0);
    const open = trials.filter(({ isDone }) => !isDone).length;
    return `${counted(blocks, variants === 2 ? "pair" : "block")}, ${open} of ${trials.length} still open`;
  };
  context.onEvent({ type: "step", text: variants === 2 ? "Measuring both sides" : `Measuring ${variants} variants` });
  context.onEvent({ type: "progress", describe });
  return withoutEvents(context, "step", "progress");
}
async function runExperiment(context, experiment) {
  const { benchmarks, rounds, stoppingRule = () => () => false } = experiment;
  const field = await fieldOf(context, experiment);
  const { entrants } = field;
  const tallies = new Map(entrants.map(({ checkout, tally }) => [checkout.variant.name, tally]));
  const trials = benchmarks.map(
    (benchmark) => new Trial(benchmark, planFor(benchmark, entrants.length, rounds), field)
  );
  const open = (inRounds) => trials.filter(({ isDone, plan }) => !isDone && plan.inRounds === inRounds);
  await setUp(entrants, trials);
  const isComparing = () => trials.some((trial) => trial.isComparing);
  const roundContext = isComparing() ? showTotal(context, trials, entrants.length) : context;
  const launchOrder = field.ordersFor();
  const nextRound = async () => {
    if (open(true).length > 0) await runRound(roundContext, open(true), launchOrder());
  };
  const commands = new CommandTurns();
  try {
    for (const trial of open(false)) await commands.takeBlock(trial);
    await nextRound();
    const isSettled2 = stoppingRule(tallies);
    for (const trial of trials) trial.review(isSettled2);
    if (isComparing()) context.onEvent({ type: "message", text: estimateSentence(trials) });
    while (trials.some(({ isDone }) => !isDone)) {
      for (const trial of open(false)) {
        for (const until = trial.seconds + TURN_SECONDS; !trial.isDone && trial.seconds < until; trial.review(isSettled2))
          await commands.takeBlock(trial);
        if (trial.isDone) await commands.release(trial);
      }
      await nextRound();
      for (const trial of open(true)) trial.review(isSettled2);
    }
  } finally {
    await commands.close();
  }
  return { tallies, trials: trials.map((trial) => trial.result()) };
}

// src/verdict/judge-pairs.ts
var MOST_ADVISED_SECONDS = 15 * 60;
function settlingMargin(size, margin, threshold) {
  if (size >= threshold) return size;
  return margin > threshold ? 0.75 * threshold : Math.max(threshold - size, threshold / 3);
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
function judgePairs(series, base, pairing, alpha) {
  const usable = pairing.pairs.flatMap((pair) => {
    const [baseMetric, headMetric] = [pair.base, pair.head].map(
      (benchmark) => findMetric(benchmark, series.metric.name)
    );
    if (!baseMetric || !headMetric) return [];
    const [before, after] = [baseMetric, headMetric].map((metric) => readStatistic(metric, series.statistic));
    return before === void 0 || after === void 0 ? [] : { baseMetric, headMetric, before, after };
  });
  const pairs = usable.length;
  const sides = [usable.map(({ baseMetric }) => baseMetric), usable.map(({ headMetric }) => headMetric)];
  if (isExact(series, ...sides)) return { ...judgeExactly(series, base), pairs };
  if (pairs < FEWEST_PAIRS) {
    const note = caution(
      "too-few-pairs",
      `${counted(pairs, "pair")} can never give a verdict. Set "${pairing.setting}" to at least ${FEWEST_PAIRS}, or remove it.`
    );
    return { verdict: "inconclusive", base, pairs, notes: [note] };
  }
  const values = usable.flatMap(({ before, after }) => [before, after]);
  const scale = scaleFor(values);
  const differences = usable.map(({ before, after }) => scale.to(after) - scale.to(before));
  const interval = pairedInterval(differences, alpha);
  const isRatio = values.every((value) => value > 0);
  const finding = fromOneEstimate(
    series,
    base,
    scale,
    allowingForModes(interval, pairs, alpha, pairing.swing),
    isRatio
  );
  if (isRatio) finding.standardError = standardErrorOf(interval, pairs, alpha);
  if (finding.verdict === "inconclusive" && finding.change)
    finding.notes.push(settlingNote(series, finding.change, pairs, pairing, alpha));
  return { ...finding, pairs };
}

// src/verdict/usual-swing.ts
function rangeOf2(results, { metric, statistic }) {
  const values = results.map((result) => {
    const found = findMetric(result, metric.name);
    return (found && readStatistic(found, statistic)) ?? Number.NaN;
  });
  return Math.log(Math.max(...values) / Math.min(...values));
}
function usualSwing(results) {
  const swings = results.flatMap(
    ({ head, pairs }) => gatesOf(head).flatMap((gate) => seriesFor(head, gate) ?? []).map(
      (series) => Math.max(
        ...["base", "head"].map(
          (side) => rangeOf2(
            pairs.map((pair) => pair[side]),
            series
          )
        )
      )
    )
  ).filter((swing) => swing > 0 && Number.isFinite(swing));
  return swings.length > 0 ? medianOf(swings) : 0;
}

// src/verdict/paired.ts
function withoutBaseValue({ metric }, base) {
  if (!base) return { verdict: "new", notes: [] };
  if (base.error) return { verdict: "new", notes: [caution("failed-on-base", `It failed on the base: ${base.error}`)] };
  const verdict = metric.name in SERVER_METRICS ? "inconclusive" : "new";
  return {
    verdict,
    notes: [
      caution("no-base-value", [`The base gave no ${metric.name}.`, ...base.notes.map(({ text }) => text)].join(" "))
    ]
  };
}
var SHARE_THAT_STANDS_OUT = 0.75;
function standsOut({ metric, statistic, threshold }, pairs) {
  const worse = pairs.filter((pair) => {
    const [before, after] = [pair.base, pair.head].map((side) => {
      const found = findMetric(side, metric.name);
      return (found && readStatistic(found, statistic)) ?? Number.NaN;
    });
    return (metric.better === "higher" ? before - after : after - before) > threshold * Math.abs(before);
  });
  return metric.better !== "unknown" && pairs.length >= FEWEST_PAIRS && worse.length >= SHARE_THAT_STANDS_OUT * pairs.length;
}
function judgeAndScreen(series, base, pairing, alpha) {
  const finding = judgePairs(series, base, pairing, alpha);
  return finding.verdict === "inconclusive" && standsOut(series, pairing.pairs) ? { ...finding, suspect: true } : finding;
}
function judgeOnOneCore(series, result, alpha) {
  const { oneCore } = result;
  const [before, after] = [result.base, series.benchmark].map(
    (side) => findMetric(side, onOneCore(series.metric.name))
  );
  const [base, head] = [before?.summary.p50, after?.summary.p50];
  if (!oneCore || !after || base === void 0 || head === void 0) return void 0;
  const finding = judgeAndScreen(
    { ...series, metric: after, head },
    base,
    { ...result, ...oneCore },
    alpha * oneCore.share
  );
  return { ...finding, head, method: "one-core" };
}
function contradict(first, second) {
  const [a, b] = [first.change, second.change];
  return a !== void 0 && b !== void 0 && first.verdict !== second.verdict && (a.low > b.high || b.low > a.high);
}
function judgeCpuTime(series, base, result, alpha) {
  const { misfit } = result;
  if (misfit?.isUnmeasurable) {
    const note = caution("cpu-time-unmeasurable", `CPU time cannot be judged, because ${misfit.reason}.`);
    return { verdict: "inconclusive", base, notes: [note] };
  }
  const inTurn2 = judgeAndScreen(series, base, result, alpha * result.share);
  const precise = judgeOnOneCore(series, result, alpha);
  if (precise && !contradict(precise, inTurn2)) return precise;
  const reason = precise ? "the two methods contradict each other, as when the sides disturb each other" : misfit?.reason;
  if (reason === void 0) return inTurn2;
  const text = `The sides took turns, which is less precise than sharing one core, because ${reason}.`;
  return { ...inTurn2, method: "in-turn", notes: [caution("not-on-one-core", text), ...inTurn2.notes] };
}
function judgeMeasured(series, result, alpha) {
  const metric = findMetric(result?.base, series.metric.name);
  const base = metric && readStatistic(metric, series.statistic);
  if (!result || !metric || base === void 0) return withoutBaseValue(series, result?.base);
  if (result.base?.workload !== series.benchmark.workload) {
    return {
      verdict: "incomparable",
      notes: [
        caution("cohort-sizes-differ", 'The two servers sized the cohort differently. Set "jobs" and "prompt-tokens".')
      ]
    };
  }
  if (metric.unit !== series.metric.unit) {
    return {
      verdict: "incomparable",
      notes: [caution("unit-differs", `The unit is ${metric.unit} on the base, and ${series.metric.unit} here.`)]
    };
  }
  return isOneCoreGate({ metric: metric.name, statistic: series.statistic }) ? judgeCpuTime(series, base, result, alpha) : judgeAndScreen(series, base, result, alpha * result.share);
}
function judgePaired(series, result, alpha) {
  if (!result || series.metric.name !== CAPACITY || !series.benchmark.details?.curve)
    return judgeMeasured(series, result, alpha);
  return judgeCapacityPairs(series, result, (each) => judgeMeasured(series, each, alpha));
}
function isSettled(head, result, alpha) {
  const { oneCore, misfit, lookingAt } = result;
  return gatesOf(head).every((gate) => {
    const method = oneCore && isOneCoreGate(gate) ? "one-core" : "in-turn";
    if (method !== lookingAt || misfit?.isUnmeasurable && isOneCoreGate(gate)) return true;
    const series = seriesFor(head, gate);
    return !series || series.metric.better === "unknown" || judgePaired(series, result, alpha).verdict !== "inconclusive";
  });
}
function withRecentValues(evidence, head, stored) {
  const observations = new Observations(head, stored);
  return {
    ...evidence,
    judge: (series, alpha) => ({
      ...evidence.judge(series, alpha),
      recent: recentValues(series, observations.comparable(series))
    })
  };
}
function byName(results = []) {
  return new Map(results.map((result) => [result.name, result]));
}
function pairsIn(blocks, [base, head]) {
  const pairs = blocks.flatMap((block) => {
    const bases = byName(block.get(base));
    return (block.get(head) ?? []).flatMap((after) => {
      const before = bases.get(after.name);
      return before ? { base: before, head: after } : [];
    });
  });
  return groupBy(pairs, (pair) => pair.head.name);
}
function pairedResults(tallies, { benchmark, blocks, oneCore, ...rest }, variants) {
  const [base, head] = variants.map((name) => tallyOf(tallies, name));
  const bases = base.benchmarksOf(benchmark);
  const wholeFailure = base.errorOf(benchmark) === void 0 ? void 0 : bases[0];
  const [baseByName, inTurn2, onCore] = [
    byName(bases),
    pairsIn(blocks, variants),
    pairsIn(oneCore?.blocks ?? [], variants)
  ];
  return head.benchmarksOf(benchmark).map((judged) => ({
    head: judged,
    result: {
      ...rest,
      base: wholeFailure ?? baseByName.get(judged.name),
      pairs: inTurn2.get(judged.name) ?? [],
      oneCore: oneCore && { pairs: onCore.get(judged.name) ?? [], share: oneCore.share }
    }
  }));
}
function isTrialSettled(tallies, trial, variants, alpha, isWanted = () => true) {
  return pairedResults(tallies, trial, variants).every(
    ({ head, result }) => head.state === "failed" || !isWanted(head) || isSettled(head, result, alpha)
  );
}
function pairedEvidence({ tallies, trials }, variants, info2) {
  const all = trials.flatMap((trial) => pairedResults(tallies, trial, variants));
  const few = all.filter(({ result }) => result.pairs.length < FIRST_LOOK.launches);
  const swing = usualSwing(few.map(({ head, result }) => ({ head, pairs: result.pairs })));
  for (const { result } of few) result.swing = swing;
  const results = new Map(all.map(({ head, result }) => [head.name, result]));
  return {
    info: info2,
    latest: { benchmarks: tallyOf(tallies, variants[0]).benchmarks() },
    judge: (series, alpha) => judgePaired(series, results.get(series.benchmark.name), alpha),
    baseMetric({ name, workload }, metric) {
      const base = results.get(name)?.base;
      const found = findMetric(base, metric.name);
      return base?.workload === workload && found?.unit === metric.unit ? found : void 0;
    },
    notes: () => []
  };
}

// src/experiment/require-separate-sides.ts
import { realpathSync as realpathSync2 } from "node:fs";
import { isAbsolute as isAbsolute2, relative as relative3, resolve as resolve3 } from "node:path";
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
function requireOnlyMatched({ benchmarks }, tally) {
  const globs = new Set(benchmarks.flatMap(({ only = [] }) => only));
  if (globs.size === 0 || tally.benchmarks().some(({ state }) => state === "failed")) return;
  const names = [...new Set(tally.recordings().map(({ recording }) => recording.name))];
  for (const glob of globs) if (!names.some(nameMatcher(glob))) throw noMatch(glob, names);
}
function withShard(config, shard) {
  if (!shard) return config;
  const { index, total } = shard;
  return withBenchmarks(
    config,
    config.benchmarks.filter((_, position) => position % total === index - 1)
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
    const environment = { ...outer, ...values };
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

// src/git/changed-files.ts
async function listed(atRoot, command, ...args) {
  return (await askGit(atRoot, command, "-z", ...args) ?? "").split("\0").filter(Boolean);
}
function trackedFiles(atRoot, ...patterns) {
  return listed(atRoot, "ls-files", ...patterns.length > 0 ? ["--", ...patterns] : ["--recurse-submodules"]);
}
function untrackedFiles(atRoot) {
  return listed(atRoot, "ls-files", "--others", "--exclude-standard");
}
function ignoredFiles(atRoot) {
  return listed(atRoot, "ls-files", "--others", "--ignored", "--exclude-standard");
}
async function changedFiles(atRoot, from, to) {
  const [committed, edited] = await Promise.all([
    listed(atRoot, "diff", "--name-only", "--no-renames", "--ignore-submodules=none", from, to ?? "HEAD", "--"),
    to === void 0 ? listChanges(atRoot) : []
  ]);
  return [.../* @__PURE__ */ new Set([...committed, ...edited.map(({ path }) => path)])];
}

// src/validity/code-files.ts
import { existsSync as existsSync3, readFileSync as readFileSync4, statSync as statSync3 } from "node:fs";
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
function statusOfFile(path) {
  try {
    const status = statSync3(path, { throwIfNoEntry: false });
    return status?.isFile() ? status : void 0;
  } catch {
    return void 0;
  }
}
function writtenAt({ mtimeMs, birthtimeMs, ctimeMs }) {
  return Math.min(Math.max(mtimeMs, birthtimeMs), ctimeMs);
}
function isOlder(path, time) {
  const status = statusOfFile(path);
  return status !== void 0 && writtenAt(status) < time;
}
function bytesOf(path) {
  return orEmpty(() => readFileSync4(path, "latin1"));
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

// src/validity/shared-databases.ts
import { basename as basename5 } from "node:path";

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

// src/experiment/untimed-run.ts
function tracedTimeout(timeout2) {
  return Math.min(10 * timeout2, timeout2 + 60);
}
async function runUntimed(context, checkout, benchmarks, launcher2) {
  const errors = /* @__PURE__ */ new Map();
  const slot = new ServerSlot(withoutEvents(context, "step"), checkout, (options) => ({ ...options, launcher: launcher2 }));
  const runOnce = async (benchmark) => {
    if (benchmark.usesServer) await slot.launch();
    if (benchmark.usesServer && slot.failure !== void 0) throw new MeasurementError(slot.failure);
    const version = checkout.versionOf(benchmark);
    const timeout2 = launcher2 ? tracedTimeout(version.timeout) : version.timeout;
    const own = { ...version, timeout: timeout2, focus: benchmark.focus, warmup: { iterations: 1 } };
    const workload = kindOf(own).open(own, { ...checkout.targetFor(own, slot.server), launcher: launcher2 });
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
import { closeSync as closeSync2, readFileSync as readFileSync5 } from "node:fs";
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
async function tracing(env, work) {
  const descriptor = openScratchFile(void 0, env);
  const log = `/proc/${process.pid}/fd/${descriptor}`;
  try {
    const launcher2 = tracingLauncher(log, env);
    if (launcher2) await work(launcher2);
    return readTrace(launcher2 ? readFileSync5(log, "utf8") : "");
  } finally {
    closeSync2(descriptor);
  }
}

// src/validity/watched-side.ts
var CANNOT_TRACE = "That needs Linux 5.3 on x64 or arm64, Perl, and the right to use ptrace.";
async function watchSide(context, checkout, benchmarks) {
  const { title = "the head" } = checkout.variant;
  context.onEvent({ type: "step", text: `Watching what ${title} runs` });
  let errors = /* @__PURE__ */ new Map();
  const trace = await tracing(context.env, async (launcher2) => {
    errors = await runUntimed(context, checkout, benchmarks, launcher2);
  });
  if (trace.loaded.size === 0) errors = new Map(benchmarks.map(({ name }) => [name, CANNOT_TRACE]));
  const touched = existingFiles(trace.touched);
  return { checkout, top: realPathOf(checkout.top), title, trace, touched, errors, ...loadedIn(trace) };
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
var ROOT_PATH = /\$(?:PACENOTE_ROOT|\{PACENOTE_ROOT\})"?\/([^\s"';&|)]+)/g;
var OWN_INSTALL = `Build and install in "setup", into the checkout itself. Give programs a relative path, and set a variable such as PATH, PYTHONPATH or CARGO_TARGET_DIR under "env" with $PWD, which is each side's own folder.`;
var SHARED_TOOL = " For a tool that both sides are to share, write its path with $PACENOTE_ROOT.";
function namedThroughRoot({ checkout: { variant } }, root) {
  const { launch, benchmarks } = variant;
  const texts = [
    launch.server?.run,
    ...benchmarks.map(({ command }) => command),
    ...[launch, ...benchmarks].flatMap(({ env }) => Object.values(env))
  ];
  return new Set([...texts.join("\n").matchAll(ROOT_PATH)].map(([, path = ""]) => realPathOf(join9(root, path))));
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
function headLeftovers(head, base, change, ignoredInHead) {
  const isOld = (path) => isOlder(join10(head.top, path), head.checkout.setupTime.from);
  const isInBase = (path) => statusOfFile(join10(base.top, path)) !== void 0;
  const contentIn = ({ top }, path) => bytesOf(join10(top, path)).replaceAll(top, "");
  const isAlike = (path) => isInBase(path) && (path.endsWith(".pyc") || contentIn(head, path) === contentIn(base, path));
  const used = [...head.touched].filter((file) => !base.touched.has(file) && isInside(head.top, file)).map((file) => relative5(head.top, file)).filter(change.isIgnored);
  const objects = ignoredInHead.filter(
    (path) => !isInstalledPackage(join10(head.top, path), head.top) && isInBase(path) && startsWith(join10(head.top, path), ELF)
  );
  return [.../* @__PURE__ */ new Set([...used, ...objects])].filter((path) => isOld(path) && !isAlike(path));
}

// src/validity/installed-copies.ts
import { basename as basename6, dirname as dirname8, join as join11, resolve as resolve4 } from "node:path";
import { fileURLToPath } from "node:url";
var COMPILED_SOURCE = /\.(go|rs|zig|swift|cu|[ch](c|pp|xx)?)$/;
var sizeOf = (path) => String(statusOfFile(path)?.size);
function isCopy(file, original) {
  const [copy, source] = [statusOfFile(file), statusOfFile(original)];
  return copy !== void 0 && copy.size > 0 && copy.size === source?.size && writtenAt(copy) >= writtenAt(source) && bytesOf(file) === bytesOf(original);
}
function installedByPython(files, root) {
  const folders = new Set(files.flatMap((file) => /^.*\/(site|dist)-packages(?=\/)/.exec(file)?.[0] ?? []));
  const origins = [...folders].flatMap((cwd) => globSync("*.dist-info/direct_url.json", { cwd, absolute: true }));
  return new Set(
    origins.flatMap((origin) => {
      const folder = orEmpty(() => {
        const { url, dir_info: info2 } = JSON.parse(bytesOf(origin));
        return info2 && !info2.editable ? realPathOf(fileURLToPath(url)) : "";
      });
      if (folder === "" || !isInside(root, folder)) return [];
      const rows = bytesOf(join11(dirname8(origin), "RECORD")).split("\n");
      return rows.map((row) => resolve4(origin, "../..", row.split(",", 1)[0] ?? ""));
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
    const content = bytesOf(file);
    return marks.some((mark) => content.includes(mark));
  });
}
async function installedCopies(context, base, head, change, ignoredInHead) {
  const { root } = change;
  const isOutside = (file) => !isInside(base.top, file) && (!isInside(root, file) || isInstalledPackage(file, root));
  const files = [...base.code].filter((file) => head.code.has(file) && isOutside(file));
  const edited = change.edited.filter((path) => statusOfFile(join11(base.top, path))).map((path) => join11(head.top, path));
  const [bySize, byName2] = [groupBy(edited, sizeOf), groupBy(ignoredInHead, (path) => basename6(path))];
  const builtAs = (file) => (byName2.get(basename6(file)) ?? []).map((path) => join11(head.top, path)).filter((built) => realPathOf(built) !== file && !isInstalledPackage(built, head.top));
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
    leftovers: isInPlace ? headLeftovers(head, base, change, ignored) : []
  };
}
async function checkSides(context, base, head, benchmarks) {
  const unwatched = (doubts = []) => ({ doubts, watched: [], leftovers: [] });
  if (benchmarks.length === 0) return unwatched();
  const early = await sharedBeforeSetup(context, base, head);
  if (early.length > 0) return unwatched(early);
  if (!await head.trySetUp({ isCompared: true }) || !await base.trySetUp({ isCompared: true })) return unwatched();
  return compareSides(context, await watchSide(context, base, benchmarks), await watchSide(context, head, benchmarks));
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
  withCheckout,
  withCheckouts,
  FEWEST_PAIRS,
  FEWEST_CHOSEN_BLOCKS,
  nameMatcher,
  Tally,
  tallyOf,
  runExperiment,
  trackedFiles,
  untrackedFiles,
  changedFiles,
  isDependencyList,
  statusOfFile,
  writtenAt,
  isCode,
  sharedBeforeSetup,
  runUntimed,
  watchSide,
  compareSides,
  checkSides,
  requireValid,
  withRecentValues,
  isTrialSettled,
  pairedEvidence,
  originsOf,
  requireOwnFolders,
  requireRepository,
  requireSeparateSides,
  hasSeparateSides,
  requireCommit,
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
