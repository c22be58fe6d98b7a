import {
  costsIn
} from "./chunk-DTEU6L4W.js";
import {
  countCommand,
  operationsFor,
  withCaseCounter
} from "./chunk-YMCVC77B.js";
import {
  INSTALL_VALGRIND,
  callgrind
} from "./chunk-ECLTUSZS.js";
import "./chunk-CGM6K7UO.js";
import {
  withRepositoryPaths
} from "./chunk-3NQG62QW.js";
import {
  NO_SYMBOL,
  merged,
  scaled
} from "./chunk-SUDM6T4X.js";
import {
  casesOf,
  kindOf
} from "./chunk-TMAVJGV3.js";
import {
  dumpsOfCommand,
  instructionsIn
} from "./chunk-CYHSTXWS.js";
import "./chunk-R6YOUM7E.js";
import "./chunk-6PD7TWAJ.js";
import "./chunk-ZANITP7K.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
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
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
import "./chunk-3DMTHSMX.js";
import "./chunk-QOOZ3TE7.js";
import "./chunk-SP7OA36L.js";
import "./chunk-PIOBKB4T.js";
import "./chunk-O5MAI6I2.js";
import "./chunk-OUPQN6XV.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-TML4TVJL.js";
import "./chunk-4MS6EAZV.js";
import "./chunk-OHI2U2QE.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-BEKPMCH2.js";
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
import "./chunk-NL5Z7IYY.js";
import "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-E2NOL2PG.js";
import "./chunk-3ORVKH6F.js";
import "./chunk-4EL3SKE6.js";
import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";
import {
  groupBy
} from "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/probes/counters/callgrind-stacks.ts
var FOR_STACKS = [
  ...["--separate-callers=8", "--pop-on-jump=yes", "--compress-pos=no"],
  // V8's own calls go too deep for that, so their counts go to their callers.
  ...["--fn-skip=Builtins_*", "--fn-skip=*v8::internal::*"]
];
var LEAST_SHARE_FOR_CALLERS = 2e-5;
var UNKNOWN = "???";
var ADDRESS = /^0x[\da-f]+$/;
function chainsIn(dumps) {
  const chains = /* @__PURE__ */ new Map();
  for (const { path } of dumps) {
    for (const cost of costsIn(path)) {
      const chain = chains.get(cost.name) ?? { first: cost, instructions: 0, byLine: /* @__PURE__ */ new Map() };
      chains.set(cost.name, chain);
      if (chain.first.isInlined) chain.first = cost;
      const line = cost.isInlined ? 0 : cost.position;
      chain.instructions += cost.instructions;
      chain.byLine.set(line, (chain.byLine.get(line) ?? 0) + cost.instructions);
    }
  }
  return chains;
}
function nativeFrame(name, cost) {
  const file = [cost?.file, cost?.object].find((each) => each && each !== UNKNOWN) ?? "";
  const line = file === cost?.file && !cost.isInlined && cost.position > 0 ? cost.position : void 0;
  return { name: ADDRESS.test(name) ? NO_SYMBOL : name.replace(/::h[\da-f]{16}$/, ""), file, line };
}
function stacksOfProcess(dumps, scriptAt, least) {
  const chains = [...chainsIn(dumps)].map(([names, chain]) => ({ ...chain, names: names.split("'").reverse() }));
  const firstOf = new Map(chains.toReversed().map(({ names, first }) => [names.at(-1), first]));
  const known = /* @__PURE__ */ new Map();
  const frameOf2 = (name) => {
    const script = known.has(name) || !ADDRESS.test(name) ? void 0 : scriptAt(Number(name));
    const found = known.get(name) ?? { frame: script ?? nativeFrame(name, firstOf.get(name)), isScript: !!script };
    known.set(name, found);
    return found;
  };
  return chains.flatMap(({ names, instructions, byLine }) => {
    const chain = names.map(frameOf2);
    const ofScript = chain.flatMap(({ frame, isScript }) => isScript ? frame : []);
    if (ofScript.length > 0) return { frames: ofScript, amount: instructions };
    const frames = chain.map(({ frame }) => frame);
    const [callers, last] = [frames.slice(0, -1), frames.at(-1)];
    if (instructions < least) return { frames: [last], amount: instructions };
    if (last.line === void 0) return { frames, amount: instructions };
    return [...byLine].map(([line, amount]) => ({ frames: [...callers, line ? { ...last, line } : last], amount }));
  });
}
function stacksIn(dumps, scripts) {
  const least = LEAST_SHARE_FOR_CALLERS * instructionsIn(dumps);
  const byProcess = [...groupBy(dumps, ({ pid }) => pid)];
  return merged(byProcess.flatMap(([pid, own]) => stacksOfProcess(own, scripts.of(pid), least)));
}

// src/probes/counters/script-names.ts
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
var NAMING_NODE = [
  ...["--perf-basic-prof", "--interpreted-frames-native-stack"],
  ...["--no-logfile-per-isolate", "--logfile=+"]
];
var NAMING_PYTHON = { PYTHONPERFSUPPORT: "1" };
var OF_NODE = /^(?:JS|LazyCompile|Function|Eval|Script):[~^+*]?'?(.*?) ((?:\/|file:|node:).*):(\d+):\d+$/;
var OF_PYTHON = /^py::(.+?):(.+)$/;
function frameOf(label) {
  const [, name, file, line] = OF_NODE.exec(label) ?? OF_PYTHON.exec(label) ?? [];
  if (file === void 0) return void 0;
  const path = file.startsWith("file:") ? fileURLToPath(file) : file;
  return {
    name: name || "(anonymous)",
    file: path,
    line: line === void 0 ? lineOfDefinition(path, name) : Number(line)
  };
}
function lineOfDefinition(path, qualified = "") {
  if (!existsSync(path)) return void 0;
  const name = qualified.split(".").at(-1);
  const lines = readFileSync(path, "utf8").split("\n");
  return Math.max(
    0,
    lines.findIndex((line) => line.includes(`def ${name}(`))
  ) + 1;
}
function pathOf(pid) {
  return `/tmp/perf-${pid}.map`;
}
var ScriptNames = class {
  #since = Date.now();
  #pids = /* @__PURE__ */ new Set();
  /** Gives the function at an address of this process. Of several that have had it, the latest. */
  of(pid) {
    const text = this.#isOurs(pid) ? readFileSync(pathOf(pid), "utf8") : "";
    const entries = [...text.matchAll(/^(?:0x)?([\da-f]+) ([\da-f]+) (.+)$/gm)].map(
      ([, start = "", size = "", label = ""]) => ({
        start: Number.parseInt(start, 16),
        size: Number.parseInt(size, 16),
        label
      })
    );
    return (address) => frameOf(entries.findLast(({ start, size }) => address >= start && address < start + size)?.label ?? "");
  }
  note(pids) {
    for (const pid of pids) this.#pids.add(pid);
  }
  close() {
    for (const pid of this.#pids) if (this.#isOurs(pid)) rmSync(pathOf(pid), { force: true });
  }
  #isOurs(pid) {
    return (statSync(pathOf(pid), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= this.#since;
  }
};

// src/study/methods/counted/profiled-counts.ts
var DETAIL = { flags: FOR_STACKS, nodeFlags: NAMING_NODE, env: NAMING_PYTHON };
var ProfiledCounts = class {
  probe = { name: "callgrind" };
  concurrency = 1;
  #context;
  #task;
  #taken = /* @__PURE__ */ new Map();
  #operations;
  constructor(context, task) {
    this.#context = context;
    this.#task = task;
  }
  /** Each launch gives one. */
  async take(side) {
    const [{ benchmark }, { root, secrets }] = [this.#task, this.#context];
    const block = this.#taken.get(side) ?? 0;
    this.#taken.set(side, block + 1);
    const [slot, scripts] = [new ServerSlot(this.#context, side), new ScriptNames()];
    try {
      if (benchmark.usesServer) await slot.launch();
      if (slot.failure !== void 0) throw new MeasurementError(slot.failure);
      const target = side.targetFor(side.versionOf(benchmark), slot.server);
      const counter = callgrind(target, DETAIL.flags);
      if (!counter)
        throw new ProfilerUnavailable(
          `To see which functions added instructions, install Valgrind: ${INSTALL_VALGRIND}`
        );
      const counting = { side, benchmark, target, block, detail: DETAIL };
      const read = (dumps) => {
        scripts.note(dumps.map(({ pid }) => pid));
        return withRepositoryPaths(stacksIn(dumps, scripts), { tops: [side.top, root], cwd: target.cwd }, secrets);
      };
      return [
        kindOf(benchmark).hasHarness ? await this.#ofCase(counting, read) : await countCommand(counting, counter, (folder) => read(dumpsOfCommand(folder)))
      ];
    } finally {
      scripts.close();
      await slot.stop();
    }
  }
  async #ofCase(counting, read) {
    const [{ side, benchmark, target }, { name }] = [counting, this.#task];
    const workload = side.open(side.versionOf(benchmark), target);
    try {
      const cases = await casesOf(workload);
      const { marks, secondsPerRun, prepare } = cases;
      const suite = { marks, names: [name] };
      await prepare();
      const wanted = this.#operations ?? await withCaseCounter(
        { ...counting, detail: void 0 },
        suite,
        (count) => operationsFor(count, name, secondsPerRun)
      );
      this.#operations = wanted;
      return await withCaseCounter(counting, suite, async (count) => {
        const { error, operations, stretches } = await count(name, wanted);
        if (error !== void 0 || operations === 0) throw new MeasurementError(error ?? "It could not be counted.");
        return scaled(read(stretches.flat()), 1 / operations);
      });
    } finally {
      await workload.close();
    }
  }
};
export {
  ProfiledCounts
};
