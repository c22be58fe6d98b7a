import {
  withoutEvents
} from "./chunk-WWCISFGK.js";
import {
  SideFailure
} from "./chunk-CGM6K7UO.js";
import {
  jdkFolderOf,
  runJdkTool,
  runtimeOf
} from "./chunk-4XG6H37P.js";
import "./chunk-OMS3BKHP.js";
import {
  withScratchFolder
} from "./chunk-QOOZ3TE7.js";
import {
  ServerSlot
} from "./chunk-323G4HZ6.js";
import {
  isAlive
} from "./chunk-NL5Z7IYY.js";
import {
  readProcFile
} from "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import {
  SERVER,
  SETUP
} from "./chunk-3ORVKH6F.js";
import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/probes/live-memory/live-memory.ts
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/probes/live-memory/node-preload.ts
var PRELOAD_FILE = "pacenote-live-memory.cjs";
var QUESTION = "read-";
var PRELOAD_SCRIPT = `'use strict';
const fs = require('node:fs');
const v8 = require('node:v8');
const { isMainThread, threadId } = require('node:worker_threads');
const own = (ending) => __dirname + '/' + process.pid + '-' + threadId + '.' + ending;

// A fault here must not end the program that is measured.
const safely = (work) => (...words) => {
  try {
    work(...words);
  } catch {}
};

let collect;
const answer = safely((question) => {
  collect();
  const spaces = v8.getHeapSpaceStatistics().filter((space) => !space.space_name.startsWith('code_'));
  const bytes = spaces.reduce((sum, space) => sum + space.space_used_size, v8.getHeapStatistics().external_memory);
  fs.writeFileSync(own('partial'), String(bytes));
  fs.renameSync(own('partial'), own(question));
});

const onFile = safely((event, name) => {
  if (event !== 'rename' || !name.startsWith('${QUESTION}')) return;
  collect();
  // What the first collection finalised is freed by the second.
  setImmediate(answer, name.slice(${QUESTION.length}));
});

safely(() => {
  if (isMainThread) v8.setFlagsFromString('--expose-gc --no-flush-bytecode');
  collect = require('node:vm').runInNewContext('gc');
  fs.watch(__dirname, { persistent: false }, onFile).on('error', () => {});
  fs.writeFileSync(own('loaded'), '');
  process.on('exit', safely(() => fs.rmSync(own('loaded'))));
})();
`;

// src/probes/live-memory/live-memory.ts
var POLL_MS = 5;
var ANSWER_MS = { main: 2e4, worker: 2e3 };
var GO_GARBAGE_PERCENT = "5";
function privateBytesOf(pid) {
  const sizes = [...readProcFile(`${pid}/status`).matchAll(/^(?:RssAnon|VmSwap):\s*(\d+)/gm)];
  return sizes.length > 0 ? sizes.reduce((sum, [, kibibytes]) => sum + 1024 * Number(kibibytes), 0) : void 0;
}
var LiveMemory = class {
  #folder;
  /** Not waited for again. */
  #silent = /* @__PURE__ */ new Set();
  #questions = 0;
  /** `folder` is new, and outlasts the launch. */
  constructor(folder) {
    this.#folder = folder;
  }
  /** The options with which a program must be launched. */
  launching(options) {
    const preload = join(this.#folder, PRELOAD_FILE);
    if (!existsSync(preload)) writeFileSync(preload, PRELOAD_SCRIPT);
    const NODE_OPTIONS = `--require ${JSON.stringify(preload)} ${options.env.NODE_OPTIONS ?? ""}`.trim();
    return { ...options, env: { ...options.env, NODE_OPTIONS, GOGC: GO_GARBAGE_PERCENT } };
  }
  /** One reading for each of these groups of processes. */
  read(groups, options) {
    const question = String(++this.#questions);
    const loaded = readdirSync(this.#folder).flatMap((name) => /^(.+)\.loaded$/.exec(name)?.[1] ?? []);
    if (loaded.length > 0) writeFileSync(join(this.#folder, QUESTION + question), "");
    const ofProcess = async (pid) => {
      const threads = loaded.filter((thread) => thread.startsWith(`${pid}-`));
      const heaps = await Promise.all(threads.map((thread) => this.#nodeHeap(thread, question, options)));
      if (threads.length > 0 && !this.#silent.has(`${pid}-0`)) return threads.map((thread, at) => [thread, heaps[at]]);
      const heap = runtimeOf(pid) === "java" ? await this.#javaHeap(pid, options) : void 0;
      return [heap === void 0 ? [`${pid} resident`, privateBytesOf(pid)] : [`${pid} heap`, heap]];
    };
    const ofGroup = async (pids) => {
      const entries = (await Promise.all(pids.map(ofProcess))).flat();
      return new Map(entries.flatMap(([key, bytes]) => bytes === void 0 ? [] : [[key, bytes]]));
    };
    return Promise.all(groups.map(ofGroup));
  }
  async #nodeHeap(thread, question, { signal }) {
    const file = join(this.#folder, `${thread}.${question}`);
    const deadline = performance.now() + ANSWER_MS[thread.endsWith("-0") ? "main" : "worker"];
    for (; !existsSync(file); await sleep(POLL_MS)) {
      signal.throwIfAborted();
      if (performance.now() > deadline) this.#silent.add(thread);
      if (this.#silent.has(thread) || !isAlive(Number.parseInt(thread, 10))) return void 0;
    }
    return Number(readFileSync(file, "utf8"));
  }
  /** The histogram is of a heap that was just collected. Nothing without a JDK. */
  async #javaHeap(pid, options) {
    try {
      const histogram = await runJdkTool(options, jdkFolderOf(pid), "jcmd", [String(pid), "GC.class_histogram"]);
      return Number(/^Total\s+\d+\s+(\d+)/m.exec(histogram)?.[1]) || void 0;
    } catch (error) {
      if (error instanceof MeasurementError) return void 0;
      throw error;
    }
  }
};

// src/study/methods/soak/launch.ts
var UNSEEN = 'server_memory_growth cannot be measured, because the processes of the server cannot be seen, as in a container. Launch it directly on Linux, or take the metric out of "gate" and "limits".';
async function withLaunch(trial, side, load, work) {
  const { context } = trial.study;
  return withScratchFolder(context.env, async (folder) => {
    const memory = new LiveMemory(folder);
    const slot = new ServerSlot(withoutEvents(context, "step"), side, (options) => memory.launching(options));
    const explained = async (step) => {
      try {
        return await step();
      } catch (error) {
        if (!(error instanceof MeasurementError)) throw error;
        throw new SideFailure(side, new MeasurementError(await slot.explainAndRetire(error)));
      }
    };
    try {
      await slot.launch();
      const { server } = slot;
      if (!server) throw new SideFailure(side, new MeasurementError(slot.failure ?? UNSEEN));
      const target = trial.targetOn(side, server);
      const workload = await explained(async () => side.open({ ...side.versionOf(trial.benchmark), ...load }, target));
      const leftovers = server.leftoverWork.apart();
      const send = async (iterations) => {
        await leftovers.inTurn(() => workload.warmUpInBursts?.({ iterations }) ?? workload.measure({ iterations }));
        return workload.finished * (workload.requestsEach ?? 1);
      };
      const read = async () => {
        const parts = server.parts().filter(({ name }) => name !== SETUP);
        const holdings = await memory.read(
          parts.map(({ pids }) => pids),
          target
        );
        const byName = new Map(parts.map(({ name }, at) => [name, holdings[at] ?? /* @__PURE__ */ new Map()]));
        if (!byName.get(SERVER)?.size) throw new MeasurementError(UNSEEN);
        return byName;
      };
      try {
        await explained(() => workload.warmUp({ iterations: 0 }));
        return await work({ send: (iterations) => explained(() => send(iterations)), read: () => explained(read) });
      } finally {
        await workload.close();
      }
    } finally {
      await slot.stop();
    }
  });
}
function withLaunches(trial, [first, ...others], load, work) {
  if (!first) return work([]);
  return withLaunch(trial, first, load, (own) => withLaunches(trial, others, load, (rest) => work([own, ...rest])));
}
export {
  withLaunches
};
