import {
  callgrind,
  flagsFor
} from "./chunk-ECLTUSZS.js";
import {
  onSide
} from "./chunk-CGM6K7UO.js";
import {
  casesOf,
  kindOf,
  runPrepare,
  supervise
} from "./chunk-TMAVJGV3.js";
import {
  dumpFiles,
  instructionsIn,
  timedStretches
} from "./chunk-CYHSTXWS.js";
import {
  withScratchFolder
} from "./chunk-QOOZ3TE7.js";
import {
  INSTRUCTIONS
} from "./chunk-OUPQN6XV.js";
import {
  nameMatcher
} from "./chunk-4MS6EAZV.js";
import {
  shellQuote
} from "./chunk-BEKPMCH2.js";
import {
  Recording
} from "./chunk-OGXVXYNW.js";
import {
  ProcessScope,
  findProgram,
  stoppingAtFailure
} from "./chunk-NL5Z7IYY.js";
import {
  caution
} from "./chunk-SBQJQ7A4.js";

// src/study/methods/counted/counted-runs.ts
import { rmSync } from "node:fs";

// src/probes/counters/counter.ts
async function runCounted(options, command, timeout) {
  options.signal.throwIfAborted();
  const scope = new ProcessScope(options);
  try {
    const args = [stoppingAtFailure(command, { isTimed: true })];
    const child = scope.spawn('(eval "shift; $1") >/dev/zero; exit $?', { args });
    await supervise(scope, child, { subject: "While its instructions were counted, the command", timeout });
  } finally {
    await scope.close();
  }
}

// src/probes/counters/repeatable.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
var REPEATABLE_NODE = ["--predictable", "--hash-seed=1", "--random-seed=1"];
var PADDING_STEP = 173;
var MOST_PADDING = 4096;
function pathWithNode(env, folder, flags) {
  const node = findProgram("node", env);
  if (!node) return env.PATH;
  const own = join(folder, "bin");
  mkdirSync(own);
  writeFileSync(join(own, "node"), `#!/bin/sh
exec ${[node, ...flags].map(shellQuote).join(" ")} "$@"
`, {
    mode: 493
  });
  return own + delimiter + env.PATH;
}
function repeatable(env, folder, block, nodeFlags = []) {
  return {
    PYTHONHASHSEED: "0",
    PERL_HASH_SEED: "0",
    ...env,
    PATH: pathWithNode(env, folder, [...REPEATABLE_NODE, ...nodeFlags]),
    // Go's signals come by the clock, and Callgrind cannot follow them.
    GODEBUG: ["asyncpreemptoff=1", ...env.GODEBUG ? [env.GODEBUG] : []].join(),
    PACENOTE_PADDING: ".".repeat(block * PADDING_STEP % MOST_PADDING)
  };
}

// src/study/methods/counted/counted-runs.ts
function countCommand({ side, benchmark, target, block, detail }, counter, read) {
  const own = side.versionOf(benchmark);
  return withScratchFolder(target.ownEnv, async (folder) => {
    const preparing = new ProcessScope(target);
    try {
      await runPrepare(preparing, own);
      const env = { ...repeatable(target.env, folder, block, detail?.nodeFlags), ...detail?.env };
      const options = { ...target, env, launcher: counter.launcher(folder) };
      await runCounted(options, own.command ?? "", own.timeout * counter.patience);
      return read(folder);
    } finally {
      await preparing.close();
    }
  });
}
function withCaseCounter({ side, benchmark, target, block, detail }, { marks, names }, work) {
  const counter = callgrind(target, [...flagsFor(marks), ...detail?.flags ?? []]);
  const own = side.versionOf(benchmark);
  return withScratchFolder(target.ownEnv, async (folder) => {
    const workload = side.open(
      { ...own, timeout: own.timeout * counter.patience },
      {
        ...target,
        env: { ...repeatable(target.env, folder, block, detail?.nodeFlags), ...detail?.env },
        launcher: counter.launcher(folder),
        countedNode: [...REPEATABLE_NODE, ...detail?.nodeFlags ?? []]
      }
    );
    const cases = await casesOf(workload);
    const runner = cases.open(names);
    try {
      return await work(async (name, wanted) => {
        for (const file of dumpFiles(folder)) rmSync(file, { force: true });
        const order = { purpose: "count", seconds: cases.secondsPerRun, operations: wanted };
        const { recording, operations } = await runner.run(name, { ...order, ready: async () => {
        } });
        const stretches = recording ? timedStretches(folder, marks) : [];
        return { error: recording?.error, operations: stretches.length > 0 ? operations : 0, stretches };
      });
    } finally {
      await runner.close().finally(() => workload.close());
    }
  });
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

// src/study/methods/counted/recording.ts
function recordingOf(name, instructions, unit) {
  const recording = new Recording(name);
  const series = recording.open({ [INSTRUCTIONS]: { unit, better: "lower" } });
  series[INSTRUCTIONS].push(instructions, recording.addRequest(performance.now()));
  return recording;
}

// src/study/methods/counted/wanted.ts
var COUNTED = "counted";
var SLOWDOWN = 10;
var MOST_COUNTS = 20;
var SELECTOR = new RegExp(`^(?:(.*\\S) *[ .])?${INSTRUCTIONS}$`);
function wantsCounts(benchmark, result) {
  const rules = (benchmark.judgedBy ?? [benchmark]).flatMap(({ policy: { gates = [], limits = [] } }) => [
    ...gates,
    ...limits
  ]);
  const asks = ({ metric }) => {
    const [isCount, glob] = SELECTOR.exec(metric) ?? [];
    return isCount !== void 0 && (glob === void 0 || result === void 0 || nameMatcher(glob)(result));
  };
  return kindOf(benchmark).canBeCounted === true && rules.some(asks);
}

// src/study/methods/counted/cases.ts
var INSTRUCTIONS_PER_SECOND = 5e8;
var MOST_STRETCHES = 32;
var MOST_GROWTH = 256;
var UNCOUNTABLE = caution(
  "not-counted",
  "Its instructions cannot be counted, because its tool does not show where the timed part starts and ends."
);
async function operationsFor(count, name, secondsPerRun) {
  const wanted = secondsPerRun * INSTRUCTIONS_PER_SECOND;
  for (let asked = 1; ; ) {
    const { operations, stretches } = await count(name, asked);
    const room = stretches.length > 2 ? MOST_STRETCHES / stretches.length : MOST_GROWTH;
    const growth = Math.min(room, wanted / Math.max(asked, instructionsIn(stretches.flat())));
    if (operations !== asked || growth < 2) return asked;
    asked *= 2 ** Math.floor(Math.log2(asked === 1 ? Math.min(growth, MOST_STRETCHES) : growth));
  }
}
function recordingFor(name, { error, operations, stretches }, unit) {
  if (error === void 0 && operations > 0)
    return recordingOf(name, instructionsIn(stretches.flat()) / operations, unit);
  const recording = new Recording(name);
  if (error === void 0) recording.notes.push(UNCOUNTABLE);
  else recording.error = `It failed while its instructions were counted. ${error}`;
  return recording;
}
var CaseCounts = class {
  #trial;
  #unit;
  /** The same for every side. */
  #operations = /* @__PURE__ */ new Map();
  #uncountable = /* @__PURE__ */ new Set();
  #takesTurns = false;
  constructor(trial, unit) {
    this.#trial = trial;
    this.#unit = unit;
  }
  /** No count is disturbed by the other side, so they run at once until a case fails for it. */
  async take(opened, block) {
    for (const side of this.#trial.sides)
      if (block === 0 && opened.has(side) && this.#namesOn(side).some((name) => !this.#operations.has(name)))
        await this.#plan(opened, side);
    for (const [side, { workload }] of opened) await onSide(side, async () => (await workload.cases?.())?.prepare());
    const count = async (side) => [side, await this.#count(opened, side, block)];
    if (!this.#takesTurns) {
      const together = new Map(await allEnded([...opened.keys()].map(count)));
      if (opened.size === 1 || [...together.values()].flat().every(({ error }) => !error)) return together;
      this.#takesTurns = true;
    }
    const recordings = /* @__PURE__ */ new Map();
    for (const side of opened.keys()) recordings.set(...await count(side));
    return recordings;
  }
  /** A tool such as iai reports its own counts, which stand. */
  #namesOn({ variant }) {
    const trial = this.#trial;
    return trial.results(variant.name).filter(({ name, state }) => state === "ok" && !this.#uncountable.has(name) && wantsCounts(trial.benchmark, name)).filter(
      ({ name, metrics }) => this.#operations.has(name) ? trial.isOpen(name, COUNTED) : !metrics.some((metric) => metric.name === INSTRUCTIONS)
    ).map(({ name }) => name);
  }
  #with(opened, side, block, work) {
    const { target, workload } = opened.get(side);
    return onSide(side, async () => {
      const cases = await casesOf(workload);
      const wanted = new Set(this.#namesOn(side));
      const names = cases.names.filter((name) => wanted.has(name));
      const counting = { side, benchmark: this.#trial.benchmark, target, block };
      return withCaseCounter(counting, { marks: cases.marks, names }, (count) => work(count, names, cases));
    });
  }
  #plan(opened, side) {
    return this.#with(opened, side, 0, async (count, names, { secondsPerRun, budgetPerCase, prepare }) => {
      await prepare();
      const limits = this.#trial.plan.apart?.[COUNTED];
      if (limits?.mostSeconds && !this.#trial.benchmark.budgetIsSet)
        limits.mostSeconds = Math.max(limits.mostSeconds, SLOWDOWN * budgetPerCase * names.length);
      for (const name of names)
        if (!this.#operations.has(name)) this.#operations.set(name, await operationsFor(count, name, secondsPerRun));
    });
  }
  #count(opened, side, block) {
    return this.#with(opened, side, block, async (count, names) => {
      const recordings = [];
      for (const name of names) {
        const operations = this.#operations.get(name);
        if (operations === void 0) continue;
        const counted = await count(name, operations);
        if (counted.operations === 0 && counted.error === void 0) this.#uncountable.add(name);
        recordings.push(recordingFor(name, counted, this.#unit));
      }
      return recordings;
    });
  }
};

export {
  Crew,
  allEnded,
  withCrew,
  runCounted,
  countCommand,
  withCaseCounter,
  recordingOf,
  COUNTED,
  SLOWDOWN,
  MOST_COUNTS,
  wantsCounts,
  operationsFor,
  CaseCounts
};
