"use strict";

// src/workloads/suite/vitest/inside/worker.ts
var import_node_fs2 = require("node:fs");
var import_node_url = require("node:url");
var import_node_worker_threads = require("node:worker_threads");

// src/model/errors.ts
function messageOf(error) {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}

// src/workloads/suite/vitest/plan.ts
var PLAN_VARIABLE = "PACENOTE_VITEST_PLAN";
function fileId(project, path) {
  return JSON.stringify([project ?? "", path]);
}

// src/workloads/suite/vitest/inside/connection.ts
var import_node_net = require("node:net");
var import_node_readline = require("node:readline");
var Connection = class {
  #socket;
  #lines;
  constructor(path) {
    this.#socket = (0, import_node_net.connect)(path);
    this.#lines = (0, import_node_readline.createInterface)({ input: this.#socket })[Symbol.asyncIterator]();
  }
  /** Undefined when there are no more cases. */
  async next() {
    const answer = await this.#ask("next");
    return answer.type === "run" ? answer : void 0;
  }
  async ready() {
    await this.#ask("ready");
  }
  /** It is sent before anything else runs, which might end the process. */
  pass() {
    return this.#send({ type: "pass" });
  }
  done(outcome) {
    return this.#send({ type: "done", ...outcome });
  }
  #send(message) {
    return new Promise((resolve) => this.#socket.write(`${JSON.stringify(message)}
`, () => resolve()));
  }
  async #ask(type) {
    this.#socket.ref();
    await this.#send({ type });
    const { value = '{"type":"end"}' } = await this.#lines.next();
    this.#socket.unref();
    return JSON.parse(value);
  }
};

// src/workloads/suite/vitest/inside/stopwatch.ts
var import_node_os = require("node:os");

// src/workloads/suite/vitest/inside/usage.ts
var import_node_fs = require("node:fs");
var [{ hrtime, cpuUsage }, THREADS] = [process, "/proc/self/task"];
function wallSeconds() {
  const [seconds, nanoseconds] = hrtime();
  return seconds + nanoseconds / 1e9;
}
function cpuSeconds() {
  const { user, system } = cpuUsage();
  return (user + system) / 1e6;
}
function orElse(read, fallback) {
  try {
    return read();
  } catch {
    return fallback;
  }
}
var NODES_THREADS = orElse(() => (0, import_node_fs.readdirSync)(THREADS), []);
function scheduleOf(thread) {
  const text = orElse(() => (0, import_node_fs.readFileSync)(`${THREADS}/${thread}/schedstat`, "latin1"), "0 0");
  return text.split(" ").map((nanoseconds) => Number(nanoseconds) / 1e9);
}
function ownSeconds() {
  const [, queued = 0] = scheduleOf(process.pid);
  return wallSeconds() - queued;
}
function totals() {
  const cpu = cpuSeconds();
  const [running = 0, queued = 0] = scheduleOf(process.pid);
  const wall = wallSeconds();
  if (scheduleOf(process.pid)[1] !== queued) return totals();
  const ofNode = NODES_THREADS.reduce((sum, thread) => sum + (scheduleOf(thread)[0] ?? 0), 0);
  return running > 0 ? { wall, blocked: wall - running - queued, elsewhere: cpu - ofNode } : void 0;
}
function sleepsSoFar() {
  const status = orElse(() => (0, import_node_fs.readFileSync)(`${THREADS}/${process.pid}/status`, "latin1"), "");
  return /^voluntary_ctxt_switches:.*/m.exec(status)?.[0];
}
function watchUsage() {
  const [sleeps, before] = [sleepsSoFar(), totals()];
  return () => {
    const after = totals();
    if (!before || !after) return void 0;
    const since = (part) => Math.max(0, after[part] - before[part]);
    const hasSlept = sleeps === void 0 || sleeps !== sleepsSoFar();
    return { wall: since("wall"), blocked: hasSlept ? since("blocked") : 0, elsewhere: since("elsewhere") };
  };
}

// src/workloads/suite/vitest/inside/stopwatch.ts
var MOST_SAMPLES = 2 ** 18;
var CPU_CLOCK_STEP = 1e-6;
var samples = new Float64Array(MOST_SAMPLES);
function callPlainly({ task, bench, body }, from, to) {
  let last = bench.now();
  for (let call = from; call < to; call++) {
    body.call(task);
    const now = bench.now();
    samples[call % MOST_SAMPLES] = now - last;
    last = now;
  }
}
async function callAwaiting({ task, bench, body }, from, to) {
  let last = bench.now();
  for (let call = from; call < to; call++) {
    await body.call(task);
    const now = bench.now();
    samples[call % MOST_SAMPLES] = now - last;
    last = now;
  }
}
async function primeLoops(subject) {
  const bodies = [() => 0, () => 1, () => 2];
  for (const body of bodies) {
    callPlainly({ ...subject, body }, 0, 100);
    await callAwaiting({ ...subject, body }, 0, 100);
  }
}
var Stopwatch = class {
  /** Since `reset`. */
  calls = 0;
  /** The benchmark returns an `overriddenDuration`. */
  isSelfTimed = false;
  /** Whether a counter of instructions is told where the calls start and end. */
  isMarking = false;
  #cpuSeconds = 0;
  #isAsync;
  #subject;
  constructor(subject) {
    this.#subject = subject;
  }
  reset() {
    this.calls = 0;
    this.#cpuSeconds = 0;
  }
  /** In milliseconds. They last until any stopwatch calls again. */
  get samples() {
    const overhead = this.isSelfTimed ? 0 : this.#subject.bench.timerOverhead ?? 0;
    return samples.subarray(0, Math.min(this.calls, MOST_SAMPLES)).map((sample) => Math.max(0, sample - overhead));
  }
  /** For one call. */
  get cpuMilliseconds() {
    return this.#cpuSeconds * 1e3 / this.calls;
  }
  async call(count, phase) {
    const [{ options }, end] = [this.#subject, this.calls + count];
    const hasHooks = options.beforeEach || options.afterEach;
    while (this.calls < end && (hasHooks || this.isSelfTimed || this.#isAsync === void 0))
      await this.#callOnce(phase);
    if (this.calls === end) return;
    const cpuAtStart = cpuSeconds();
    this.#mark();
    await (this.#isAsync ? callAwaiting : callPlainly)(this.#subject, this.calls, end);
    this.#mark();
    this.#cpuSeconds += cpuSeconds() - cpuAtStart;
    this.calls = end;
  }
  #mark() {
    if (this.isMarking) (0, import_node_os.getPriority)();
  }
  async #callOnce(phase) {
    const { task, bench, body, options } = this.#subject;
    await options.beforeEach?.call(task, phase);
    try {
      const [cpuAtStart, start] = [cpuSeconds(), bench.now()];
      this.#mark();
      let returned = body.call(task);
      this.#isAsync ??= typeof returned?.then === "function";
      if (this.#isAsync) returned = await returned;
      this.#mark();
      const milliseconds = bench.now() - start;
      this.#cpuSeconds += Math.min(milliseconds / 1e3, cpuSeconds() - cpuAtStart + CPU_CLOCK_STEP);
      const own = task.fn ? void 0 : returned?.overriddenDuration;
      this.isSelfTimed ||= typeof own === "number";
      samples[this.calls++ % MOST_SAMPLES] = typeof own === "number" ? own : milliseconds;
    } finally {
      await options.afterEach?.call(task, phase);
    }
  }
};

// src/workloads/suite/vitest/inside/take-over.ts
var { Event } = globalThis;
var STATISTICS = "aad critical df mad max mean min moe p50 p75 p99 p995 p999 rme samplesCount sd sem variance";
var ONES = Object.fromEntries(STATISTICS.split(" ").map((name) => [name, 1]));
function finish(task, mark, given) {
  const placeholder = { state: "completed", latency: ONES, throughput: ONES, period: 1, totalTime: 1, samples: [1] };
  const result = { ...placeholder, ...given };
  const value = { ...result, pacenote: mark, latency: { ...result.latency, pacenote: mark } };
  Object.defineProperty(task, "result", { value, configurable: true });
  task.dispatchEvent(Object.assign(new Event("complete"), { task }));
}
function takeOver({ Bench, Task }, visit2) {
  const [{ add }, { warmup, run }] = [Bench.prototype, Task.prototype];
  const added = /* @__PURE__ */ new WeakMap();
  let queue = Promise.resolve();
  Bench.prototype.add = function(name, body, options = {}) {
    add.call(this, name, () => {
    });
    added.set(this.getTask(name), { bench: this, body, options });
    return this;
  };
  Task.prototype.warmup = async () => {
  };
  Task.prototype.run = function() {
    const { bench, body, options } = added.get(this) ?? { bench: this.bench, body: this.fn, options: {} };
    const runAsWritten = async () => {
      const task = new Task(bench, this.name, body, options);
      await warmup.call(task);
      return (await run.call(task)).result ?? {};
    };
    const visited = queue.then(async () => {
      const { mark, result } = await visit2({ task: this, bench, body, options, runAsWritten });
      finish(this, mark, result);
      return this;
    });
    queue = visited.catch(() => {
    });
    return visited;
  };
}

// src/probes/profilers/node-switch.ts
var SWITCH_KEY = "pacenote.profiler";
function profilerSwitch() {
  return Reflect.get(globalThis, Symbol.for(SWITCH_KEY));
}

// src/stats/summary.ts
function quantileOfSorted(sorted, share) {
  const rank = (sorted.length - 1) * share;
  const below = sorted[Math.floor(rank)] ?? Number.NaN;
  const above = sorted[Math.ceil(rank)] ?? Number.NaN;
  return below + (above - below) * (rank - Math.floor(rank));
}
function summariseInPlace(values) {
  values.sort();
  const at = (share) => quantileOfSorted(values, share);
  const n = values.length;
  const median = at(0.5);
  let offsets = 0;
  for (let index = 0; index < n; index++) offsets += (values[index] ?? 0) - median;
  const mean = median + offsets / n;
  let squares = 0;
  for (let index = 0; index < n; index++) squares += ((values[index] ?? 0) - mean) ** 2;
  return {
    n,
    mean,
    stddev: n > 1 ? Math.sqrt(squares / (n - 1)) : 0,
    min: at(0),
    p10: at(0.1),
    p25: at(0.25),
    p50: median,
    p75: at(0.75),
    p90: at(0.9),
    p95: at(0.95),
    p99: at(0.99),
    max: at(1)
  };
}
function summarise(values) {
  return summariseInPlace(Float64Array.from(values));
}

// src/workloads/suite/vitest/inside/collector.ts
var import_node_v8 = require("node:v8");
var import_node_vm = require("node:vm");
var collect = globalThis.gc;
function collectGarbage() {
  if (!collect) {
    (0, import_node_v8.setFlagsFromString)("--expose-gc");
    collect = (0, import_node_vm.runInNewContext)("gc");
    (0, import_node_v8.setFlagsFromString)("--no-expose-gc");
  }
  collect();
}
async function withoutHelpers(work) {
  (0, import_node_v8.setFlagsFromString)("--no-parallel-scavenge");
  try {
    return await work();
  } finally {
    (0, import_node_v8.setFlagsFromString)("--parallel-scavenge");
  }
}

// src/workloads/suite/vitest/inside/timed-case.ts
var REHEARSAL = { calls: 32, seconds: 0.02 };
var TimedCase = class {
  #subject;
  #stopwatch;
  #isWarm = false;
  constructor(subject) {
    this.#subject = subject;
    this.#stopwatch = new Stopwatch(subject);
  }
  /** Leaves the state and the JIT's type feedback that later cases find when the whole file runs. */
  async rehearse(purpose) {
    if (this.#isWarm) return;
    const calls = Math.min(REHEARSAL.calls, this.#ownCount ?? REHEARSAL.calls);
    const call = () => purpose === "count" ? this.#stopwatch.call(1, "warmup") : this.#callFor(REHEARSAL.seconds, "warmup", calls);
    await this.#within("warmup", call);
  }
  async run(order, ready) {
    if (this.#subject.bench.concurrency === "task") return this.#runAsWritten();
    if (!this.#isWarm) await this.#warmUp(order);
    const [stopwatch, count] = [this.#stopwatch, this.#ownCount ?? order.operations];
    const call = () => count ? stopwatch.call(count, "run") : this.#callFor(order.seconds, "run");
    const usage = await this.#within("run", async () => {
      await ready();
      profilerSwitch()?.restart();
      const usageSoFar = watchUsage();
      stopwatch.isMarking = order.purpose === "count";
      await (order.purpose === "probe" ? withoutHelpers(call) : call());
      stopwatch.isMarking = false;
      const spent = usageSoFar();
      profilerSwitch()?.stop();
      return spent;
    });
    const { calls, cpuMilliseconds, isSelfTimed } = stopwatch;
    if (order.purpose === "pair")
      return { summary: { n: 1, p50: cpuMilliseconds, mean: cpuMilliseconds }, operations: calls };
    return { summary: summarise(stopwatch.samples), operations: calls, usage: isSelfTimed ? void 0 : usage };
  }
  /** With `time: 0` its author has fixed the count, and it may not bear more calls. */
  get #ownCount() {
    const { time, iterations } = this.#subject.bench;
    return time === 0 ? Math.max(1, iterations) : void 0;
  }
  /** As long as a run. It is by a count where there is one, so that the JIT has seen the same on both sides. */
  async #warmUp({ operations, seconds }) {
    const count = this.#ownCount ? this.#subject.bench.warmupIterations : operations;
    collectGarbage();
    await this.#within(
      "warmup",
      () => count === void 0 ? this.#callFor(seconds, "warmup") : this.#stopwatch.call(count, "warmup")
    );
    this.#isWarm = true;
  }
  async #callFor(seconds, phase, most = Number.POSITIVE_INFINITY) {
    const [stopwatch, start] = [this.#stopwatch, ownSeconds()];
    for (let step = 1; step > 0; ) {
      await stopwatch.call(step, phase);
      const fitting = Math.floor(stopwatch.calls * (seconds / Math.max(0, ownSeconds() - start) - 1));
      step = Math.min(stopwatch.calls, fitting, most - stopwatch.calls);
    }
  }
  async #within(phase, work) {
    const { task, bench, options } = this.#subject;
    await bench.setup(task, phase);
    try {
      await options.beforeAll?.call(task, phase);
      this.#stopwatch.reset();
      return await work().finally(() => options.afterAll?.call(task, phase));
    } finally {
      await bench.teardown(task, phase);
    }
  }
  /** Its calls overlap, so only tinybench's own schedule gives its figure. */
  async #runAsWritten() {
    const { error, latency = {} } = await this.#subject.runAsWritten();
    if (error) throw error;
    const summary = { ...latency, n: latency.samplesCount, stddev: latency.sd };
    return { summary, operations: 1 };
  }
};

// src/workloads/suite/vitest/inside/tinybench.ts
var TINYBENCH_VARIABLE = "PACENOTE_TINYBENCH";

// src/workloads/suite/vitest/inside/worker.ts
var STOPPED = "Its test was stopped while it ran. If the test has a timeout of its own, raise or remove it: it also counts the other sides' turns.";
var reached = /* @__PURE__ */ new Map();
function markHere() {
  const { filepath, config, current } = __vitest_worker__;
  const file = fileId(config.name, filepath);
  const count = (reached.get(file + current?.id) ?? 0) + 1;
  reached.set(file + current?.id, count);
  return { file, key: `${current?.id ?? ""}#${count}`, reachedAt: wallSeconds() };
}
async function outcomeOf(timed, { bench }, order, connection2) {
  try {
    const outcome = await timed.run(order, () => connection2.ready());
    return bench.signal?.aborted ? { error: STOPPED } : outcome;
  } catch (error) {
    return { error: `It threw an error: ${messageOf(error)}` };
  }
}
var connection;
async function serve(subject, own, later) {
  if (!connection) await primeLoops(subject);
  connection ??= new Connection(process.env.PACENOTE_SOCKET ?? "");
  const timed = new TimedCase(subject);
  let order = await connection.next();
  for (; order && order.name === own.name; order = await connection.next())
    await connection.done(await outcomeOf(timed, subject, order, connection));
  if (!order) return;
  await connection.pass();
  const { name, purpose } = order;
  if (!own.isAvoided && later.some((task) => task.name === name)) await timed.rehearse(purpose).catch(() => {
  });
}
async function visit({ list, serve: served }, subject) {
  const mark = markHere();
  if (list?.realFiles.includes(mark.file)) return { mark, result: await subject.runAsWritten() };
  const inFile = served?.tasks.filter(({ file }) => file === mark.file) ?? [];
  const at = inFile.findIndex(({ key }) => key === mark.key);
  const own = inFile[at];
  if (own) await serve(subject, own, inFile.slice(at + 1));
  return { mark, result: own?.result };
}
var tinybench = process.env[TINYBENCH_VARIABLE];
if (tinybench && import_node_worker_threads.isMainThread) {
  delete process.env[TINYBENCH_VARIABLE];
  process.execArgv = process.execArgv.filter((flag) => flag !== `--require=${__filename}`);
  const plan = JSON.parse((0, import_node_fs2.readFileSync)(process.env[PLAN_VARIABLE] ?? "", "utf8"));
  import((0, import_node_url.pathToFileURL)(tinybench).href).then((module2) => takeOver(module2, (subject) => visit(plan, subject)));
}
