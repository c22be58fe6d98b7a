import {
  meanReading,
  nodeProbe,
  ownAmong,
  perCounted,
  perReported,
  probeFor,
  reportedSeconds,
  runtimeOfCommand,
  runtimeOfServer,
  wasPreloaded,
  withJavaLines,
  withNodePreload
} from "./chunk-AL4B5RNH.js";
import {
  withRepositoryPaths
} from "./chunk-3NQG62QW.js";
import "./chunk-4XG6H37P.js";
import {
  cpuSecondsOf
} from "./chunk-2VC6BCWW.js";
import {
  amountIn
} from "./chunk-SUDM6T4X.js";
import {
  kindOf,
  runPrepare
} from "./chunk-TMAVJGV3.js";
import "./chunk-CYHSTXWS.js";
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
import "./chunk-OMS3BKHP.js";
import "./chunk-AG7HF4QC.js";
import "./chunk-F6XXVIUW.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-OTH35Y5E.js";
import "./chunk-DDKWBQN6.js";
import "./chunk-EP36ANNL.js";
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
import {
  ProcessScope
} from "./chunk-NL5Z7IYY.js";
import {
  hasProcessTable
} from "./chunk-TE4LTQLW.js";
import "./chunk-NIP62INW.js";
import "./chunk-MRTZBVUU.js";
import "./chunk-E2NOL2PG.js";
import {
  SERVER
} from "./chunk-3ORVKH6F.js";
import {
  secondsSince
} from "./chunk-4EL3SKE6.js";
import {
  MeasurementError
} from "./chunk-I7TIJFRU.js";
import "./chunk-M5CVIPGK.js";
import "./chunk-SBQJQ7A4.js";
import "./chunk-COGMZJGP.js";
import "./chunk-SEWDMQ6Q.js";

// src/study/methods/profile/paced-load.ts
var SHORTEST_BURST_SECONDS = 0.05;
async function sendPaced(leftoverWork, wave, seconds, send) {
  for (let spent = 0, iterations = wave; spent < seconds; ) {
    const startedAt = performance.now();
    const waited = await leftoverWork.inTurn(() => send({ iterations }));
    const taken = secondsSince(startedAt) - waited;
    spent += taken;
    if (taken < SHORTEST_BURST_SECONDS) iterations *= 2;
  }
}

// src/study/methods/profile/repeats.ts
var SHORTEST_INTERVAL = 1e-3;
var SAMPLES_IN_A_REPEAT = 2e3;
var SHORTEST_REPEAT_SECONDS = 0.1;
var PERF_SPEED_UP = 5;
var MOST_RUNS_IN_A_REPEAT = 50;
var LOAD_SECONDS = 0.5;
var Repeats = class {
  probe;
  /** How many requests are under way at once. */
  concurrency = 1;
  #context;
  #task;
  #interval = SHORTEST_INTERVAL;
  #runs = 1;
  constructor(context, task) {
    this.#context = context;
    this.#task = task;
  }
  /** A server can be slow for a whole launch, so `count` is usually 1. */
  async take(side, count) {
    const { env } = this.#context;
    const { benchmark, watchesServer, profiler } = this.#task;
    const mayUseNode = this.probe ? this.probe === nodeProbe : profiler === "auto" || profiler === "node";
    const taken = await withScratchFolder(env, async (folder) => {
      const slot = new ServerSlot(this.#context, side, (plain, service) => {
        if (!watchesServer || service !== this.#task.service) return plain;
        const options = withJavaLines(plain);
        return mayUseNode ? withNodePreload({ options, folder, interval: this.#interval }) : options;
      });
      try {
        if (benchmark.usesServer) await slot.launch();
        if (slot.failure !== void 0) throw new MeasurementError(slot.failure);
        const repeats = [];
        while (repeats.length < count) {
          const takeIn = (own) => watchesServer ? this.#ofServer(side, slot.server, own) : this.#ofCommand(side, slot.server, own);
          const repeat = await (repeats.length === 0 || this.probe === nodeProbe ? takeIn(folder) : withScratchFolder(env, takeIn));
          if (!(amountIn(repeat) > 0)) throw new MeasurementError(`\`${this.probe?.name}\` took no sample of it.`);
          if (this.probe !== nodeProbe && wasPreloaded(folder)) return void 0;
          repeats.push(repeat);
        }
        return repeats;
      } finally {
        await slot.stop();
      }
    });
    return taken ?? this.take(side, count);
  }
  async #ofServer(side, server, folder) {
    const { benchmark, profiler, timeMetric, load, cases, service = SERVER } = this.#task;
    const own = { ...side.versionOf(benchmark), ...load };
    const target = { ...side.targetFor(own, server), cases };
    const workload = side.open(own, target);
    try {
      const { leftoverWork } = target;
      const wave = kindOf(benchmark).canBeShortened(benchmark) && workload.warmUpInBursts && workload.wave?.iterations;
      const pace = wave && leftoverWork?.isPossible ? sendPaced.bind(void 0, leftoverWork, wave) : void 0;
      const warmUpSeconds = pace && own.warmup.seconds;
      const inTurn = (work) => leftoverWork?.inTurn(work) ?? work();
      await inTurn(() => workload.warmUp(warmUpSeconds ? { iterations: 0 } : void 0));
      await pace?.(warmUpSeconds ?? 0, async (burst) => workload.warmUpInBursts?.(burst));
      const pids = server?.parts().find(({ name }) => name === service)?.pids ?? [];
      if (pids.length === 0 && hasProcessTable && typeof profiler !== "object")
        throw new MeasurementError(
          `The server's process cannot be seen, as in a container. Give "profiler" a "command" that writes its profile.`
        );
      this.probe ??= probeFor(runtimeOfServer(pids), profiler, this.#task.measure);
      const amount = load?.amount ?? (kindOf(benchmark).canBeShortened(benchmark) ? { seconds: LOAD_SECONDS } : benchmark.amount);
      const [finishedBefore, cpuBefore] = [workload.finished, await cpuSecondsOf(target, pids)];
      const recordings = [];
      let loadSeconds = 0;
      const captures = await this.probe.watchServer(
        { options: target, folder, interval: this.#interval },
        pids,
        async () => {
          const startedAt = performance.now();
          const send = async (burst) => recordings.push(...await workload.measure(burst));
          if (pace) await pace(LOAD_SECONDS, send);
          else {
            do
              await inTurn(() => send(amount));
            while (amount.seconds === void 0 && secondsSince(startedAt) < LOAD_SECONDS);
          }
          loadSeconds += secondsSince(startedAt);
        }
      );
      const cpuSeconds = (await cpuSecondsOf(target, pids) ?? loadSeconds) - (cpuBefore ?? 0);
      this.concurrency = workload.wave?.iterations ?? 1;
      const operations = timeMetric === void 0 ? (workload.finished - finishedBefore) * (workload.requestsEach ?? 1) : loadSeconds / reportedSeconds(ownAmong(recordings, this.#task.name), timeMetric);
      return perCounted(this.#placed(captures, side, target), operations, cpuSeconds);
    } finally {
      await workload.close();
    }
  }
  async #ofCommand(side, server, folder) {
    const { benchmark, timeMetric, cases } = this.#task;
    const own = side.versionOf(benchmark);
    const target = { ...side.targetFor(own, server), cases, secondsPerCase: LOAD_SECONDS };
    let recordings = [];
    const preparing = new ProcessScope(target);
    const run = async (options, command = own.command) => {
      await runPrepare(preparing, own);
      const workload = side.open({ ...own, command, prepare: void 0 }, { ...target, ...options });
      recordings = await workload.measure({ iterations: 1 }).finally(() => workload.close());
    };
    try {
      this.probe ??= await this.#choose({ options: target, folder, interval: this.#interval }, run);
      const { probe } = this;
      const repeat = [];
      for (let done = 0; done < this.#runs; done++) {
        const captures = await withScratchFolder(
          this.#context.env,
          async (folder2) => this.#placed(
            await probe.watchCommand({ options: target, folder: folder2, interval: this.#interval }, run),
            side,
            target
          )
        );
        const cpuSeconds = meanReading(recordings, "cpu_time") ?? meanReading(recordings, "latency") ?? 0;
        repeat.push(
          ...timeMetric === void 0 ? perCounted(captures, this.#runs, cpuSeconds) : perReported(captures, reportedSeconds(ownAmong(recordings, this.#task.name), timeMetric))
        );
      }
      return repeat;
    } finally {
      await preparing.close();
    }
  }
  async #choose(session, run) {
    let seconds = 0;
    const timedRun = async (options) => {
      const startedAt = performance.now();
      await run(options);
      seconds = secondsSince(startedAt);
    };
    const { profiler, timeMetric } = this.#task;
    let runtime = "native";
    if (typeof profiler === "object") await timedRun(session.options);
    else runtime = await runtimeOfCommand(session, timedRun);
    this.#interval = Math.max(SHORTEST_INTERVAL, seconds / SAMPLES_IN_A_REPEAT);
    if (timeMetric === void 0)
      this.#runs = Math.min(MOST_RUNS_IN_A_REPEAT, Math.ceil(SHORTEST_REPEAT_SECONDS / seconds));
    const probe = probeFor(runtime, profiler, this.#task.measure);
    if (timeMetric !== void 0 && probe.name === "perf") this.#interval /= PERF_SPEED_UP;
    return probe;
  }
  #placed(captures, { top }, { cwd }) {
    const { root, secrets } = this.#context;
    const places = { tops: [top, root], cwd };
    return captures.map((capture) => ({ ...capture, stacks: withRepositoryPaths(capture.stacks, places, secrets) }));
  }
};
export {
  Repeats
};
