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
} from "./chunk-WP34KE2W.js";
import {
  withRepositoryPaths
} from "./chunk-3NQG62QW.js";
import "./chunk-S42E72GJ.js";
import {
  cpuSecondsOf
} from "./chunk-BTXYBVEG.js";
import {
  amountIn
} from "./chunk-SUDM6T4X.js";
import {
  kindOf,
  runPrepare
} from "./chunk-P2XLWK24.js";
import "./chunk-ZAWZ77K3.js";
import "./chunk-6RF4ZRVU.js";
import "./chunk-6PD7TWAJ.js";
import "./chunk-LRSMN7N4.js";
import "./chunk-P5SIRSUR.js";
import "./chunk-MIO257XD.js";
import "./chunk-VC5CO4VC.js";
import "./chunk-25KYURO4.js";
import "./chunk-FP5W44WN.js";
import "./chunk-KFI25WWZ.js";
import "./chunk-OMS3BKHP.js";
import "./chunk-UTMRRUMK.js";
import "./chunk-C7FPBCGT.js";
import "./chunk-ORRHUD3G.js";
import "./chunk-GP2Q2LEV.js";
import "./chunk-EP36ANNL.js";
import "./chunk-XNG433MC.js";
import {
  withScratchFolder
} from "./chunk-G2AX23MN.js";
import "./chunk-SP7OA36L.js";
import "./chunk-JJIZLA7M.js";
import "./chunk-TCODVK5I.js";
import "./chunk-35SIKS4Z.js";
import "./chunk-LL3QKJ2M.js";
import "./chunk-E4CQPZBF.js";
import "./chunk-HIPR4ACX.js";
import "./chunk-QXRJ3FDT.js";
import "./chunk-6JWD7BQY.js";
import "./chunk-RN4VJIZ4.js";
import "./chunk-OVGRLGN3.js";
import "./chunk-4JK5CJOY.js";
import "./chunk-3MMEZVPH.js";
import "./chunk-X6YAAE4T.js";
import "./chunk-V5URTRPX.js";
import "./chunk-KQ22SBUT.js";
import "./chunk-BDRPTYNJ.js";
import {
  ServerSlot
} from "./chunk-323G4HZ6.js";
import "./chunk-WK62VT5O.js";
import {
  ProcessScope
} from "./chunk-LOTX7A2T.js";
import {
  hasProcessTable
} from "./chunk-MGU6FZEA.js";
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
import "./chunk-JTYNSRME.js";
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
