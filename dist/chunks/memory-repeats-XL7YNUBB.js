import {
  SourceMaps,
  V8_FLAGS,
  frameOf,
  isOwn,
  meanReading,
  ownAmong,
  readFolded,
  requiring,
  runtimeOfCommand,
  runtimeOfServer
} from "./chunk-AL4B5RNH.js";
import {
  withRepositoryPaths
} from "./chunk-3NQG62QW.js";
import {
  isGoProgram
} from "./chunk-4XG6H37P.js";
import "./chunk-2VC6BCWW.js";
import {
  NO_SYMBOL,
  amountIn,
  merged,
  scaled
} from "./chunk-SUDM6T4X.js";
import {
  AGENT_NAME,
  PEAK_STEP,
  SAMPLE_BYTES,
  VARIABLES,
  ask,
  benchmarksWithAgent,
  kindOf,
  mainWithAgent,
  runPrepare,
  textsIn
} from "./chunk-TMAVJGV3.js";
import "./chunk-CYHSTXWS.js";
import "./chunk-R6YOUM7E.js";
import "./chunk-6PD7TWAJ.js";
import "./chunk-ZANITP7K.js";
import {
  isInside,
  realPathOf
} from "./chunk-LRSMN7N4.js";
import {
  glob
} from "./chunk-P5SIRSUR.js";
import "./chunk-FQN2MRL7.js";
import "./chunk-25KYURO4.js";
import "./chunk-JUFGCFKD.js";
import "./chunk-MIO257XD.js";
import "./chunk-EYIOZWDB.js";
import "./chunk-F463BRNW.js";
import {
  ProfilerUnavailable
} from "./chunk-OMS3BKHP.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import {
  TERMS
} from "./chunk-DDKWBQN6.js";
import {
  HOW_TO_GET_LINES
} from "./chunk-EP36ANNL.js";
import "./chunk-3DMTHSMX.js";
import {
  withScratchFolder
} from "./chunk-QOOZ3TE7.js";
import "./chunk-SP7OA36L.js";
import "./chunk-PIOBKB4T.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-OUPQN6XV.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-TML4TVJL.js";
import "./chunk-4MS6EAZV.js";
import "./chunk-OHI2U2QE.js";
import "./chunk-HIPR4ACX.js";
import {
  shellQuote
} from "./chunk-BEKPMCH2.js";
import "./chunk-ZXJV3HM3.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-OVGRLGN3.js";
import "./chunk-XX6NGBJL.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-OGXVXYNW.js";
import "./chunk-KQ22SBUT.js";
import "./chunk-YUEYTJ45.js";
import {
  ServerSlot
} from "./chunk-323G4HZ6.js";
import "./chunk-WK62VT5O.js";
import {
  ProcessScope,
  runProgram
} from "./chunk-NL5Z7IYY.js";
import {
  orEmpty
} from "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import {
  secondsSince
} from "./chunk-4EL3SKE6.js";
import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import {
  formatSpan
} from "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/probes/profilers/memory/dhat.ts
import { join } from "node:path";
var MISSING = "There is no memory profile, because Valgrind is not installed. Run `sudo apt-get install valgrind` in an earlier step.";
function frameOf2(text) {
  const [, name = "???", library, file, line] = /^0x\w+: (.+?)(?: \((?:in (\/.+)|([^()]+):(\d+))\))?$/.exec(text) ?? [];
  return { name: name === "???" ? NO_SYMBOL : name, file: file ?? library ?? "", line: Number(line) || void 0 };
}
var dhat = {
  name: "dhat",
  measures: ["allocated", "allocations", "peak"],
  needs: "It must run under Valgrind, and end by itself or on SIGTERM.",
  async launch({ folder, script, target }) {
    if ((await runProgram("valgrind", ["--tool=dhat", "--version"], target, {})).failed)
      throw new ProfilerUnavailable(MISSING);
    const own = join(folder.replaceAll("%", "%%"), "%p");
    const launcher = [
      ...["valgrind", "--tool=dhat", "--trace-children=yes", "--vgdb=no", "--num-callers=32"],
      ...["--read-inline-info=yes", "--fullpath-after=", `--dhat-out-file=${own}.dhat`, `--log-file=${own}.log`]
    ];
    return { script, launcher, env: { DEBUGINFOD_URLS: "" } };
  },
  read({ folder, measure }, snapshot) {
    if (snapshot !== "peak" && snapshot !== "total") return [];
    const column = snapshot === "peak" ? "gb" : measure === "allocations" ? "tbk" : "tb";
    const whole = textsIn(folder, "dhat").filter((text) => text.trimEnd().endsWith("}"));
    return whole.map((text) => {
      const { pps, ftbl } = JSON.parse(text);
      const frames = ftbl.map(frameOf2);
      return pps.map((point) => ({ frames: point.fs.flatMap((index) => frames[index] ?? []).reverse(), amount: point[column] })).filter(({ amount }) => amount > 0);
    });
  }
};

// src/probes/profilers/memory/go-builds.ts
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join as join2, resolve } from "node:path";
var BUILD_SETTING = /^\tbuild\t(-(?:tags|ldflags|gcflags)|CGO_ENABLED|GOEXPERIMENT|GOAMD64)=(.*)$/gm;
var WORD = /"[^"$`\\]*"|'[^']*'|[^\s;&|<>()"']+/g;
async function go(context, ...words) {
  const { failed, stdout, stderr } = await runProgram("go", words, context, {});
  if (failed)
    throw new MeasurementError(
      `A Go program is built again with a memory profiler, but \`go ${words[0]}\` failed. ${stderr || "Put `go` on the PATH."}`
    );
  return stdout;
}
async function writeOverlay({ top, target }, folder) {
  const Replace = {};
  const replace = (file2, edit) => {
    const [text, copy] = [edit(readFileSync(file2, "utf8")), join2(folder, `${Object.keys(Replace).length}.go`)];
    if (text === void 0) return false;
    writeFileSync(copy, text);
    Replace[file2] = copy;
    return true;
  };
  const ignore = ["**/{vendor,node_modules,testdata}/**", "**/*_test.go"];
  const sources = await glob("**/*.go", { cwd: realPathOf(top), absolute: true, ignore, followSymbolicLinks: false });
  const [root = "", modules = ""] = (await go(target, "env", "GOROOT", "GOMODCACHE")).split("\n");
  const isEditable = (file2) => !isInside(modules, file2);
  const mains = sources.filter(isEditable).filter((file2) => replace(file2, mainWithAgent));
  if (isEditable(root)) replace(join2(root, "src/testing/benchmark.go"), benchmarksWithAgent);
  const file = join2(folder, "overlay.json");
  writeFileSync(file, JSON.stringify({ Replace }));
  return { file, mains };
}
async function rebuild({ target, top }, program, overlay, copy) {
  const info = await go(target, "version", "-m", program);
  const [flags, env] = [[], { ...target.env }];
  for (const [, key = "", written = ""] of info.matchAll(BUILD_SETTING)) {
    const value = written.startsWith('"') ? JSON.parse(written) : written;
    if (key.startsWith("-")) flags.push(`${key}=${value}`);
    else env[key] = value;
  }
  const bytes = readFileSync(program);
  const path = /^\tpath\t(.+)$/m.exec(info)?.[1] ?? "";
  const main = overlay.mains.find((file) => bytes.includes(file)) ?? overlay.mains[0];
  const isTest = path.endsWith(".test");
  const source = path === "command-line-arguments" ? main : path.replace(/\.test$/, "");
  const near = isTest || !main ? dirname(program) : dirname(main);
  const cwd = isInside(realPathOf(top), near) ? near : target.cwd;
  const verb = isTest ? ["test", "-c", "-vet=off"] : ["build", "-buildvcs=false"];
  const files = source === main ? await glob("*.go", { cwd, ignore: ["*_test.go"] }) : [source ?? "."];
  await go({ ...target, cwd, env }, ...verb, ...flags, `-overlay=${overlay.file}`, "-o", copy, ...files);
}
async function withGoAgent(session, folder) {
  const { script, target, top } = session;
  const overlay = await writeOverlay(session, folder);
  const copies = /* @__PURE__ */ new Map();
  for (const word of new Set(script.match(WORD))) {
    const program = realPathOf(resolve(target.cwd, word.replace(/^["']|["']$/g, "")));
    const isBuiltHere = word.includes("/") && isInside(realPathOf(top), program) && isGoProgram(program);
    if (!isBuiltHere) continue;
    const copy = join2(folder, `copy-${copies.size}`, basename(program));
    await rebuild(session, program, overlay, copy);
    copies.set(word, shellQuote(copy));
  }
  return {
    script: script.replace(WORD, (word) => copies.get(word) ?? word),
    env: { GOFLAGS: `${await go(target, "env", "GOFLAGS")} '-overlay=${overlay.file}'`.trim() }
  };
}

// src/probes/profilers/memory/go.ts
var goHeap = {
  name: "go",
  measures: ["allocated", "allocations", "peak", "retained"],
  needs: "Its script must call `go run` or `go test`, or name a program that is built in the repository, as in `./app`.",
  async launch(session) {
    const { measure, folder, script, target, hasHarness } = session;
    const { env, ...launch } = hasHarness ? { script, env: {} } : await target.builds.once(
      JSON.stringify([AGENT_NAME, target.cwd, script]),
      (kept) => withGoAgent(session, kept)
    );
    const GODEBUG = [target.env.GODEBUG, `memprofilerate=${SAMPLE_BYTES}`, "gcstoptheworld=1"].filter(Boolean).join();
    return { ...launch, env: { ...env, GODEBUG, [VARIABLES.folder]: folder, [VARIABLES.measure]: measure } };
  },
  read: ({ folder }, snapshot) => textsIn(folder, snapshot).map(
    (text) => readFolded(text).filter(({ frames }) => !frames.some(({ name }) => name.includes(AGENT_NAME)))
  )
};

// src/probes/profilers/memory/node.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/probes/profilers/memory/node-agent.ts
var AGENT_FILE = "pacenote-heap.cjs";
var BALLAST = { name: "pacenoteBallast", factor: 8 };
var nodeAgent = (measure) => `'use strict';
const fs = require('node:fs');
const { Session } = require('node:inspector');
const { Worker, isMainThread, workerData } = require('node:worker_threads');
const MEASURE = '${measure}';
const own = (ending) => __dirname + '/' + process.pid + '.' + ending;

const bytesIn = ({ callFrame, selfSize, children }, factor = 1) => {
  if (callFrame.functionName === '${BALLAST.name}') factor = ${BALLAST.factor};
  return children.reduce((sum, child) => sum + bytesIn(child, factor), selfSize * factor);
};

function write(ending, head) {
  const partial = own(isMainThread ? 'main' : 'watcher');
  fs.writeFileSync(partial, JSON.stringify(head));
  fs.renameSync(partial, own(ending));
}

// Both threads keep the peak, so its size is in shared memory.
function keepIfPeak(most, head) {
  const bytes = bytesIn(head);
  if (bytes <= most[0]) return false;
  most[0] = bytes;
  write('peak', head);
  return true;
}

function weighBuffers() {
  const ballasts = new WeakMap();
  function ${BALLAST.name}(bytes) {
    // A longer array would be a dictionary, and take no room.
    const parts = [];
    for (let left = Math.ceil(bytes / 8 / ${BALLAST.factor}); left > 0; left -= 1e7) parts.push(new Array(Math.min(left, 1e7)));
    return parts;
  }
  const weighed = (made) => {
    // V8 keeps a small typed array in its heap.
    if (!(made?.byteLength > 64)) return made;
    const buffer = made.buffer ?? made;
    if (!ballasts.has(buffer)) ballasts.set(buffer, ${BALLAST.name}(buffer.byteLength));
    return made;
  };
  const traps = {
    apply: (make, self, words) => weighed(Reflect.apply(make, self, words)),
    construct: (make, words, as) => weighed(Reflect.construct(make, words, as)),
  };
  for (const name of ['alloc', 'allocUnsafe', 'allocUnsafeSlow', 'from', 'concat']) Buffer[name] = new Proxy(Buffer[name], traps);
  for (const name of Object.getOwnPropertyNames(globalThis).filter((name) => /^(ArrayBuffer|\\w+\\d(Clamped)?Array)$/.test(name)))
    globalThis[name].prototype.constructor = globalThis[name] = new Proxy(globalThis[name], traps);
}

function start() {
  require('node:v8').setFlagsFromString('${V8_FLAGS}');
  const isTotal = MEASURE === 'allocated';
  const shared = { most: new Float64Array(new SharedArrayBuffer(8)), state: new Int32Array(new SharedArrayBuffer(4)) };
  if (!isTotal) {
    new Worker(__filename, { env: {}, execArgv: [], stdout: true, stderr: true, workerData: { pacenote: shared } })
      .on('error', () => {})
      .unref();
    Atomics.wait(shared.state, 0, 0, 10000);
  }
  weighBuffers();
  const session = new Session();
  session.connect();
  // V8 forgets the file and lines of a script that it has collected. Coverage keeps every script.
  session.post('Profiler.enable');
  session.post('Profiler.startPreciseCoverage', { callCount: false });
  session.post('HeapProfiler.startSampling', {
    samplingInterval: ${SAMPLE_BYTES},
    includeObjectsCollectedByMajorGC: isTotal,
    includeObjectsCollectedByMinorGC: isTotal,
  });
  process.on('exit', () => {
    session.post('HeapProfiler.getSamplingProfile', (error, answer) => {
      if (error) return;
      if (isTotal) write('total', answer.profile.head);
      else keepIfPeak(shared.most, answer.profile.head);
    });
    session.disconnect();
  });
  fs.writeFileSync(own('loaded'), '');
}

async function watch({ most, state }) {
  setInterval(() => {}, 1e6);
  const session = new Session();
  session.connectToMainThread();
  const post = (method) => new Promise((resolve) => session.post(method, (_, answer) => resolve(answer)));
  const usedBytes = async () => (await post('Runtime.getHeapUsage')).usedSize;
  Atomics.store(state, 0, 1);
  Atomics.notify(state, 0);
  let [question, usedAtPeak, patience] = [0, 0, 0];
  for (;;) {
    const isAsked = fs.existsSync(__dirname + '/' + question);
    let pause = 1;
    if (isAsked || (MEASURE === 'peak' && (await usedBytes()) > usedAtPeak * ${PEAK_STEP})) {
      const startedAt = performance.now();
      // V8 collects the garbage first.
      const [answer, used] = await Promise.all([post('HeapProfiler.getSamplingProfile'), usedBytes()]);
      const isPeak = answer && keepIfPeak(most, answer.profile.head);
      if (isPeak) usedAtPeak = used;
      if (answer && isAsked) write(question++, answer.profile.head);
      // Mere garbage must not keep the program from running.
      patience = isPeak ? 0 : Math.min(1, patience + 0.1);
      pause = patience * (performance.now() - startedAt);
    }
    if (pause > 0) Atomics.wait(state, 0, 1, pause);
  }
}

if (isMainThread) start();
else if (workerData?.pacenote) watch(workerData.pacenote);
`;

// src/probes/profilers/memory/node.ts
var BUFFER = { name: "(buffer)", file: "" };
function stacksUnder({ callFrame, selfSize, children }, callers, maps) {
  const isAgent = callFrame.url.endsWith(AGENT_FILE);
  const frames = isAgent ? callers : [...callers, frameOf(callFrame, maps, void 0)];
  const called = children.flatMap((child) => stacksUnder(child, frames, maps));
  if (isAgent && callFrame.functionName === BALLAST.name) {
    const bytes = called.reduce((sum, { amount }) => sum + amount, selfSize);
    return [{ frames: [...callers, BUFFER], amount: bytes * BALLAST.factor }];
  }
  return selfSize > 0 && !isAgent ? [{ frames, amount: selfSize }, ...called] : called;
}
var nodeHeap = {
  name: "node",
  measures: ["allocated", "peak", "retained"],
  needs: "It must be a Node process on this machine that inherits NODE_OPTIONS.",
  async launch({ measure, folder, script, target }) {
    const agent = join3(folder, AGENT_FILE);
    writeFileSync2(agent, nodeAgent(measure));
    return { script, env: requiring(agent, target.env) };
  },
  read({ folder }, snapshot) {
    const maps = new SourceMaps();
    return textsIn(folder, snapshot).map(
      (text) => JSON.parse(text).children.flatMap((node) => stacksUnder(node, [], maps))
    );
  }
};

// src/probes/profilers/memory/python.ts
import { readFileSync as readFileSync2, writeFileSync as writeFileSync3 } from "node:fs";
import { delimiter, join as join4, resolve as resolve2 } from "node:path";

// src/probes/profilers/memory/python-agent.ts
var AGENT_FILE2 = "sitecustomize.py";
var pythonAgent = (measure) => `import _thread, _tracemalloc, atexit, os, sys, time

FOLDER = os.path.dirname(__file__)
DEPTH = 32
# A process may end with no warning, so a peak is written once it has stood for this many looks.
STANDING = 50


class Agent:
    def __init__(self):
        self.lock, self.most, self.unwritten, self.age, self.due = _thread.allocate_lock(), 0, None, 0, 0
        self.write("loaded", [])
        _thread.start_new_thread(self.watch, ())

    def write(self, ending, traces):
        # Equal tracebacks are one object. What a trace holds after its traceback depends on the version.
        sizes = {}
        for trace in traces:
            sizes.setdefault(id(trace[2]), [trace[2], 0])[1] += trace[1]
        own = os.path.join(FOLDER, "%d." % os.getpid())
        with open(own + "partial", "w", encoding="utf-8", errors="replace") as file:
            for frames, size in sizes.values():
                if all(name != __file__ for name, _ in frames):
                    file.write(";".join("? (%s:%d)" % (name, line or 0) for name, line in reversed(frames)) + " %d\\n" % size)
        os.replace(own + "partial", own + ending)

    def look(self, is_last=False):
        with self.lock:
            live, started_at = _tracemalloc.get_traced_memory()[0], time.monotonic()
            self.age += 1
            # Between two small steps, the program runs for at least half as long as a look took.
            if live > self.most * (1.001 if is_last or started_at > self.due else 1.1):
                self.unwritten = None
                self.most, self.unwritten, self.age = live, _tracemalloc._get_traces(), 0
                self.due = time.monotonic() + (time.monotonic() - started_at) / 2
            if self.unwritten and (is_last or self.age > STANDING):
                self.write("peak", self.unwritten)
                self.unwritten = None

    def watch(self, sleep=time.sleep):
        question = 0
        while True:
            sleep(0.001)
            is_asked = os.access(os.path.join(FOLDER, str(question)), os.F_OK)
            if ${measure === "peak" ? "True" : "False"}:
                self.look(is_asked)
            if is_asked:
                import gc

                gc.collect()
                with self.lock:
                    self.write(str(question), _tracemalloc._get_traces())
                question += 1


def start():
    global agent
    agent = Agent()


# The module that this one hides must still run.
sys.path[:] = [folder for folder in sys.path if folder != FOLDER]
this = sys.modules.pop("sitecustomize")
try:
    import sitecustomize
except ImportError:
    sys.modules["sitecustomize"] = this

sys.setswitchinterval(0.001)
start()
os.register_at_fork(after_in_child=start)
atexit.register(lambda: agent.look(True))
_tracemalloc.start(DEPTH)
`;

// src/probes/profilers/memory/python.ts
var TOP_LEVEL = "<module>";
var SAYS_NOTHING = /^\s*($|#|\))/;
function functionsByLine(source) {
  const open = [];
  let quotes;
  return source.split(/\r\n?|\n/).map((text) => {
    if (quotes === void 0 && !SAYS_NOTHING.test(text)) {
      const indent = text.search(/\S/);
      while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
      const name = /^\s*(?:async\s+)?def\s+([^\s([]+)/.exec(text)?.[1];
      if (name) open.push({ name, indent });
    }
    for (const [mark] of text.matchAll(/"""|'''/g)) quotes = quotes === mark ? void 0 : quotes ?? mark;
    return open.at(-1)?.name ?? TOP_LEVEL;
  });
}
var tracemalloc = {
  name: "tracemalloc",
  measures: ["peak", "retained"],
  needs: "It must be a Python process on this machine that inherits PYTHONPATH, and has none of the flags -E, -I and -S.",
  async launch({ measure, folder, script, target }) {
    writeFileSync3(join4(folder, AGENT_FILE2), pythonAgent(measure));
    return { script, env: { PYTHONPATH: [folder, target.env.PYTHONPATH].filter(Boolean).join(delimiter) } };
  },
  read({ folder, target }, snapshot) {
    const byFile = /* @__PURE__ */ new Map();
    const named = ({ file, line = 0 }) => {
      const names = byFile.get(file) ?? functionsByLine(orEmpty(() => readFileSync2(resolve2(target.cwd, file), "utf8")));
      byFile.set(file, names);
      return { name: names[line - 1] ?? TOP_LEVEL, file, line: line || void 0 };
    };
    return textsIn(folder, snapshot).map(
      (text) => readFolded(text).map(({ frames, amount }) => ({ frames: frames.map(named), amount }))
    );
  }
};

// src/probes/profilers/memory/choose.ts
var BY_RUNTIME = {
  node: nodeHeap,
  python: tracemalloc,
  go: goHeap,
  native: dhat
};
function runtimeFor(seen, wanted) {
  if (wanted === "node") return "node";
  if (wanted === "py-spy") return "python";
  return typeof wanted === "object" && seen === "native" ? void 0 : seen;
}
function heapProfilerFor(seen, wanted, measure) {
  const runtime = runtimeFor(seen, wanted);
  const profiler = runtime && BY_RUNTIME[runtime];
  if (profiler?.measures.includes(measure)) return profiler;
  throw new MeasurementError(`Pacenote has no profiler of ${TERMS[measure].noun} for its language.`);
}

// src/study/methods/profile/memory-repeats.ts
var LOAD_SECONDS = 1;
var MOST_LEAKED_BYTES = 2e8;
var SECONDS_PER_CASE = 0.1;
var MOST_SLOWDOWN = 10;
function launched(options, { env, launcher }) {
  return { ...options, env: { ...options.env, ...env }, launcher, isSlowed: launcher !== void 0 };
}
var MemoryRepeats = class {
  probe;
  concurrency = 1;
  #context;
  #task;
  #measure;
  /** What a server holds may depend on how many requests it has had, so every repeat sends as many as the first. */
  #load;
  #plainSeconds = 0;
  constructor(context, task, measure) {
    this.#context = context;
    this.#task = task;
    this.#measure = measure;
  }
  async take(side, count) {
    const repeats = [];
    while (repeats.length < count) repeats.push(...await this.#ofOneLaunch(side, count));
    return repeats;
  }
  /** A launch has only one peak, but a leak shows in every stretch of it. */
  #ofOneLaunch(side, wanted) {
    const { benchmark, watchesServer, load, service } = this.#task;
    const { server } = side.variant.launch;
    const program = service === void 0 ? server : server?.services?.find(({ name }) => name === service);
    const own = { ...side.versionOf(benchmark), ...load };
    return withScratchFolder(this.#context.env, (folder) => {
      const session = {
        measure: this.#measure,
        folder,
        top: side.top,
        script: (watchesServer ? program?.run : own.command) ?? "",
        target: side.targetFor(watchesServer ? { ...own, cwd: side.variant.launch.cwd, env: {} } : own),
        hasHarness: !watchesServer && kindOf(own).hasHarness === true
      };
      if (watchesServer) return this.#ofServer(side, own, session, this.#measure === "retained" ? wanted : 1);
      return this.#withServer(side, void 0, async (server2) => [await this.#ofCommand(side, own, session, server2)]);
    });
  }
  /** Gives a repeat for each of so many stretches of one launch. */
  async #ofServer(side, own, session, stretches) {
    this.probe ??= await this.#withServer(
      side,
      void 0,
      async (server) => heapProfilerFor(runtimeOfServer(this.#pidsOf(side, own, server)), this.#task.profiler, this.#measure)
    );
    const requests = [];
    await this.#withServer(side, await this.probe.launch(session), async (server) => {
      const workload = side.open(own, { ...side.targetFor(own, server), cases: this.#task.cases });
      const leftovers = server?.leftoverWork.apart();
      const askAfter = async (load, question) => {
        await (leftovers?.inTurn(load) ?? load());
        await ask(session, question, this.#pidsOf(side, own, server));
      };
      const isTimed = !this.#task.load && kindOf(own).canBeShortened(own);
      try {
        await askAfter(() => workload.warmUp(), 0);
        while (requests.length < stretches) {
          const finishedBefore = workload.finished;
          const amount = this.#load ?? (isTimed ? this.#firstLoad(stretches) : own.amount);
          await askAfter(() => workload.measure(amount), requests.length + 1);
          const iterations = workload.finished - finishedBefore;
          if (isTimed) this.#load ??= { iterations };
          requests.push(iterations * (workload.requestsEach ?? 1));
        }
      } finally {
        await workload.close();
      }
    });
    if (this.#measure === "peak") return [merged(this.#required(session, "peak").flat())];
    let before = this.#read(session, 0).flat();
    return requests.map((sent, at) => {
      const after = this.#required(session, at + 1).flat();
      const grown = merged([...after, ...scaled(before, -1)]).filter(({ amount }) => amount > 0);
      before = after;
      return scaled(grown, 1 / sent);
    });
  }
  /** A large leak gets fewer requests, so that it does not exhaust the machine. */
  #firstLoad(stretches) {
    const leak = this.#measure === "retained" ? this.#task.slowdown : void 0;
    return { seconds: LOAD_SECONDS, iterations: leak && Math.ceil(MOST_LEAKED_BYTES / stretches / leak) };
  }
  async #ofCommand(side, own, plain, server) {
    const target = { ...side.targetFor(own, server), cases: this.#task.cases, secondsPerCase: SECONDS_PER_CASE };
    const session = { ...plain, target };
    const preparing = new ProcessScope(target);
    const run = async (options, command = own.command) => {
      await runPrepare(preparing, own);
      const workload = side.open({ ...own, command, prepare: void 0 }, { ...target, ...options });
      return workload.measure({ iterations: 1 }).finally(() => workload.close());
    };
    try {
      this.probe ??= await this.#choose(session, run);
      const launch = await this.probe.launch(session);
      const recordings = await this.#inTime(target, (timed) => run(launched(timed, launch), launch.script));
      return this.#measure === "peak" ? this.#atPeak(session) : this.#forOneOperation(session, recordings);
    } finally {
      await preparing.close();
    }
  }
  async #choose({ target, folder }, run) {
    const runtime = await runtimeOfCommand({ options: target, folder }, async (options) => {
      const startedAt = performance.now();
      await run(options);
      this.#plainSeconds = secondsSince(startedAt);
    });
    return heapProfilerFor(runtime, this.#task.profiler, this.#measure);
  }
  /** Valgrind can make a program fifty times slower, and every repeat would be as long. */
  async #inTime(options, work) {
    const seconds = Math.max(this.#task.benchmark.budget, MOST_SLOWDOWN * this.#plainSeconds);
    const overdue = new AbortController();
    const complaint = `One run under \`${this.probe?.name}\` took over ${formatSpan(seconds)}. Raise "budget" to wait for it.`;
    const timer = setTimeout(() => overdue.abort(new MeasurementError(complaint)), seconds * 1e3);
    try {
      return await work({ ...options, signal: AbortSignal.any([options.signal, overdue.signal]) });
    } finally {
      clearTimeout(timer);
    }
  }
  /** The metric is that of the largest process. A shell or a package manager may have the larger heap, but not our code. */
  #atPeak(session) {
    const all = this.#required(session, "peak");
    const ours = all.filter((stacks) => stacks.some(isOwn));
    return (ours.length > 0 ? ours : all).reduce((a, b) => amountIn(b) > amountIn(a) ? b : a);
  }
  /** Where the profiler does not know the number of operations, the repository's stacks share out what the tool reports. */
  #forOneOperation(session, recordings) {
    const { name, memoryMetric = "" } = this.#task;
    const reported = meanReading(ownAmong(recordings, name), memoryMetric);
    const each = this.#read(session, "each");
    if (each.length > 0) return each.flat();
    if (reported === void 0)
      throw new MeasurementError(`The profiled command did not report its "${memoryMetric}".`);
    const own = this.#required(session, "total").flat().filter(isOwn);
    if (own.length === 0 && reported > 0)
      throw new MeasurementError(`No allocation was seen in the repository's code. ${HOW_TO_GET_LINES}`);
    return scaled(own, reported / amountIn(own));
  }
  #read(session, snapshot) {
    const { root, secrets } = this.#context;
    const places = { tops: [session.top, root], cwd: session.target.cwd };
    return (this.probe?.read(session, snapshot) ?? []).map((stacks) => withRepositoryPaths(stacks, places, secrets));
  }
  #required(session, snapshot) {
    const found = this.#read(session, snapshot);
    if (found.length === 0) throw new MeasurementError(`It left no memory profile. ${this.probe?.needs}`);
    return found;
  }
  #pidsOf(side, own, server) {
    const { service } = this.#task;
    const pids = (service ? server?.parts().find(({ name }) => name === service)?.pids : side.targetFor(own, server).serverProcesses?.()) ?? [];
    if (pids.length === 0) throw new MeasurementError("The server's process cannot be seen, as in a container.");
    return pids;
  }
  async #withServer(side, launch, work) {
    const slot = new ServerSlot(
      this.#context,
      side,
      (options, service) => launch && service === this.#task.service ? { ...launched(options, launch), run: launch.script } : options
    );
    try {
      if (this.#task.benchmark.usesServer) await slot.launch();
      if (slot.failure !== void 0) throw new MeasurementError(slot.failure);
      return await work(slot.server);
    } finally {
      await slot.stop();
    }
  }
};
export {
  MemoryRepeats
};
