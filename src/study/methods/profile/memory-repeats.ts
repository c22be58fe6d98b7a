import type { Amount, BenchmarkConfig } from '../../../config/config.ts';
import { MeasurementError } from '../../../model/errors.ts';
import { formatSpan } from '../../../model/format.ts';
import { HOW_TO_GET_LINES } from '../../../model/profile.ts';
import type { MemoryMeasure } from '../../../model/profile-measures.ts';
import { amountIn, merged, type Repeat, type Stack, scaled } from '../../../model/stacks.ts';
import { runtimeOfCommand, runtimeOfServer } from '../../../probes/profilers/choose.ts';
import { heapProfilerFor } from '../../../probes/profilers/memory/choose.ts';
import {
  ask,
  type HeapProfiler,
  type HeapSession,
  type Launch,
  type Snapshot,
} from '../../../probes/profilers/memory/heap-profiler.ts';
import type { Recording } from '../../../recording/recording.ts';
import type { RunContext } from '../../../subject/run-context.ts';
import type { Server } from '../../../subject/server/server.ts';
import { ServerSlot } from '../../../subject/server/slot.ts';
import { secondsSince } from '../../../system/clock.ts';
import { type ExecOptions, ProcessScope } from '../../../system/process/scope.ts';
import { runPrepare } from '../../../system/process/script.ts';
import { withScratchFolder } from '../../../system/scratch-folder.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import type { Side } from '../../side.ts';
import { isOwn, meanReading, ownAmong } from './per-operation.ts';
import type { ProfileTask } from './repeats.ts';
import { withRepositoryPaths } from './repository-paths.ts';

const LOAD_SECONDS = 1;
const MOST_LEAKED_BYTES = 200e6;
/** Allocations repeat far better than times do. */
const SECONDS_PER_CASE = 0.1;
/** A profiled run may take the benchmark's whole budget, or this many times as long as a plain one. */
const MOST_SLOWDOWN = 10;

function launched<Options extends ExecOptions>(options: Options, { env, launcher }: Launch): Options {
  return { ...options, env: { ...options.env, ...env }, launcher, isSlowed: launcher !== undefined };
}

/** Takes the memory profiles of one benchmark, as `Repeats` takes those of time. Throws a `MeasurementError`. */
export class MemoryRepeats {
  probe: HeapProfiler | undefined;
  readonly concurrency = 1;
  readonly #context: RunContext;
  readonly #task: ProfileTask;
  readonly #measure: MemoryMeasure;
  /** What a server holds may depend on how many requests it has had, so every repeat sends as many as the first. */
  #load: Amount | undefined;
  #plainSeconds = 0;

  constructor(context: RunContext, task: ProfileTask, measure: MemoryMeasure) {
    this.#context = context;
    this.#task = task;
    this.#measure = measure;
  }

  async take(side: Side, count: number): Promise<Repeat[]> {
    const repeats: Repeat[] = [];
    while (repeats.length < count) repeats.push(...(await this.#ofOneLaunch(side, count)));
    return repeats;
  }

  /** A launch has only one peak, but a leak shows in every stretch of it. */
  #ofOneLaunch(side: Side, wanted: number): Promise<Repeat[]> {
    const { benchmark, watchesServer, load, service } = this.#task;
    const { server } = side.variant.launch;
    const program = service === undefined ? server : server?.services?.find(({ name }) => name === service);
    const own = { ...side.versionOf(benchmark), ...load };
    return withScratchFolder(this.#context.env, (folder) => {
      const session: HeapSession = {
        measure: this.#measure,
        folder,
        top: side.top,
        script: (watchesServer ? program?.run : own.command) ?? '',
        target: side.targetFor(watchesServer ? { ...own, cwd: side.variant.launch.cwd, env: {} } : own),
        hasHarness: !watchesServer && kindOf(own).hasHarness === true,
      };
      if (watchesServer) return this.#ofServer(side, own, session, this.#measure === 'retained' ? wanted : 1);
      return this.#withServer(side, undefined, async (server) => [await this.#ofCommand(side, own, session, server)]);
    });
  }

  /** Gives a repeat for each of so many stretches of one launch. */
  async #ofServer(side: Side, own: BenchmarkConfig, session: HeapSession, stretches: number): Promise<Repeat[]> {
    this.probe ??= await this.#withServer(side, undefined, async (server) =>
      heapProfilerFor(runtimeOfServer(this.#pidsOf(side, own, server)), this.#task.profiler, this.#measure),
    );
    const requests: number[] = [];
    await this.#withServer(side, await this.probe.launch(session), async (server) => {
      const workload = side.open(own, { ...side.targetFor(own, server), cases: this.#task.cases });
      const leftovers = server?.leftoverWork.apart();
      const askAfter = async (load: () => Promise<unknown>, question: number): Promise<void> => {
        // Jobs that are still queued are no leak, and a worker has yet to keep anything of them.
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
    // The metric is the sum of all the server's processes.
    if (this.#measure === 'peak') return [merged(this.#required(session, 'peak').flat())];
    let before = this.#read(session, 0).flat();
    return requests.map((sent, at) => {
      const after = this.#required(session, at + 1).flat();
      const grown = merged([...after, ...scaled(before, -1)]).filter(({ amount }) => amount > 0);
      before = after;
      return scaled(grown, 1 / sent);
    });
  }

  /** A large leak gets fewer requests, so that it does not exhaust the machine. */
  #firstLoad(stretches: number): Amount {
    const leak = this.#measure === 'retained' ? this.#task.slowdown : undefined;
    return { seconds: LOAD_SECONDS, iterations: leak && Math.ceil(MOST_LEAKED_BYTES / stretches / leak) };
  }

  async #ofCommand(side: Side, own: BenchmarkConfig, plain: HeapSession, server: Server | undefined): Promise<Repeat> {
    const target = { ...side.targetFor(own, server), cases: this.#task.cases, secondsPerCase: SECONDS_PER_CASE };
    const session = { ...plain, target };
    const preparing = new ProcessScope(target);
    const run = async (options: ExecOptions, command = own.command): Promise<Recording[]> => {
      await runPrepare(preparing, own);
      const workload = side.open({ ...own, command, prepare: undefined }, { ...target, ...options });
      return workload.measure({ iterations: 1 }).finally(() => workload.close());
    };
    try {
      this.probe ??= await this.#choose(session, run);
      const launch = await this.probe.launch(session);
      const recordings = await this.#inTime(target, (timed) => run(launched(timed, launch), launch.script));
      return this.#measure === 'peak' ? this.#atPeak(session) : this.#forOneOperation(session, recordings);
    } finally {
      await preparing.close();
    }
  }

  async #choose(
    { target, folder }: HeapSession,
    run: (options: ExecOptions) => Promise<unknown>,
  ): Promise<HeapProfiler> {
    const runtime = await runtimeOfCommand({ options: target, folder }, async (options) => {
      const startedAt = performance.now();
      await run(options);
      this.#plainSeconds = secondsSince(startedAt);
    });
    return heapProfilerFor(runtime, this.#task.profiler, this.#measure);
  }

  /** Valgrind can make a program fifty times slower, and every repeat would be as long. */
  async #inTime<Result>(options: ExecOptions, work: (options: ExecOptions) => Promise<Result>): Promise<Result> {
    const seconds = Math.max(this.#task.benchmark.budget, MOST_SLOWDOWN * this.#plainSeconds);
    const overdue = new AbortController();
    const complaint = `One run under \`${this.probe?.name}\` took over ${formatSpan(seconds)}. Raise "budget" to wait for it.`;
    const timer = setTimeout(() => overdue.abort(new MeasurementError(complaint)), seconds * 1000);
    try {
      return await work({ ...options, signal: AbortSignal.any([options.signal, overdue.signal]) });
    } finally {
      clearTimeout(timer);
    }
  }

  /** The metric is that of the largest process. A shell or a package manager may have the larger heap, but not our code. */
  #atPeak(session: HeapSession): Repeat {
    const all = this.#required(session, 'peak');
    const ours = all.filter((stacks) => stacks.some(isOwn));
    return (ours.length > 0 ? ours : all).reduce((a, b) => (amountIn(b) > amountIn(a) ? b : a));
  }

  /** Where the profiler does not know the number of operations, the repository's stacks share out what the tool reports. */
  #forOneOperation(session: HeapSession, recordings: Recording[]): Repeat {
    const { name, memoryMetric = '' } = this.#task;
    const reported = meanReading(ownAmong(recordings, name), memoryMetric);
    const each = this.#read(session, 'each');
    if (each.length > 0) return each.flat();
    if (reported === undefined)
      throw new MeasurementError(`The profiled command did not report its "${memoryMetric}".`);
    const own = this.#required(session, 'total').flat().filter(isOwn);
    if (own.length === 0 && reported > 0)
      throw new MeasurementError(`No allocation was seen in the repository's code. ${HOW_TO_GET_LINES}`);
    return scaled(own, reported / amountIn(own));
  }

  #read(session: HeapSession, snapshot: Snapshot): Stack[][] {
    const { root, secrets } = this.#context;
    const places = { tops: [session.top, root], cwd: session.target.cwd };
    return (this.probe?.read(session, snapshot) ?? []).map((stacks) => withRepositoryPaths(stacks, places, secrets));
  }

  #required(session: HeapSession, snapshot: Snapshot): Stack[][] {
    const found = this.#read(session, snapshot);
    if (found.length === 0) throw new MeasurementError(`It left no memory profile. ${this.probe?.needs}`);
    return found;
  }

  #pidsOf(side: Side, own: BenchmarkConfig, server: Server | undefined): number[] {
    const { service } = this.#task;
    const pids =
      (service
        ? server?.parts().find(({ name }) => name === service)?.pids
        : side.targetFor(own, server).serverProcesses?.()) ?? [];
    if (pids.length === 0) throw new MeasurementError("The server's process cannot be seen, as in a container.");
    return pids;
  }

  async #withServer<Result>(
    side: Side,
    launch: Launch | undefined,
    work: (server: Server | undefined) => Promise<Result>,
  ): Promise<Result> {
    const slot = new ServerSlot(this.#context, side, (options, service) =>
      launch && service === this.#task.service ? { ...launched(options, launch), run: launch.script } : options,
    );
    try {
      if (this.#task.benchmark.usesServer) await slot.launch();
      if (slot.failure !== undefined) throw new MeasurementError(slot.failure);
      return await work(slot.server);
    } finally {
      await slot.stop();
    }
  }
}
