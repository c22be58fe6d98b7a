import type { Amount, BenchmarkConfig, ProfilerConfig } from '../../../config/config.ts';
import { MeasurementError } from '../../../model/errors.ts';
import type { Measure } from '../../../model/profile-measures.ts';
import { SERVER } from '../../../model/services.ts';
import { amountIn, type Repeat } from '../../../model/stacks.ts';
import { probeFor, runtimeOfCommand, runtimeOfServer } from '../../../probes/profilers/choose.ts';
import { withJavaLines } from '../../../probes/profilers/jvm/jfr.ts';
import { nodeProbe, wasPreloaded, withNodePreload } from '../../../probes/profilers/node.ts';
import type { Runtime } from '../../../probes/profilers/processes.ts';
import type { Capture, ProfileProbe, RunCommand, Session } from '../../../probes/profilers/profile-probe.ts';
import type { Recording } from '../../../recording/recording.ts';
import type { RunContext } from '../../../subject/run-context.ts';
import type { Server } from '../../../subject/server/server.ts';
import { ServerSlot } from '../../../subject/server/slot.ts';
import type { Target } from '../../../subject/target.ts';
import { secondsSince } from '../../../system/clock.ts';
import { cpuSecondsOf } from '../../../system/process/cpu-clock.ts';
import { hasProcessTable } from '../../../system/process/process-table.ts';
import { type ExecOptions, ProcessScope } from '../../../system/process/scope.ts';
import { runPrepare } from '../../../system/process/script.ts';
import { withScratchFolder } from '../../../system/scratch-folder.ts';
import { kindOf } from '../../../workloads/kinds.ts';
import type { Side } from '../../side.ts';
import { sendPaced } from './paced-load.ts';
import { meanReading, ownAmong, perCounted, perReported, reportedSeconds } from './per-operation.ts';
import { withRepositoryPaths } from './repository-paths.ts';
import type { SteadyLoad } from './steady-load.ts';

const SHORTEST_INTERVAL = 0.001;
/** A long command is sampled less often, so that its profile stays small. */
const SAMPLES_IN_A_REPEAT = 2000;
/** A shorter command is run several times for one repeat. */
const SHORTEST_REPEAT_SECONDS = 0.1;
/** Another tool times its benchmark for a fraction of a second, and its repeats are few. perf can sample this much faster. */
const PERF_SPEED_UP = 5;
const MOST_RUNS_IN_A_REPEAT = 50;
const LOAD_SECONDS = 0.5;

/** What is to be profiled. */
export interface ProfileTask {
  /** The result's name. For another tool's result it is not the benchmark's. */
  name: string;
  benchmark: BenchmarkConfig;
  measure: Measure;
  profiler: Exclude<ProfilerConfig, 'none'>;
  /** Whether the launched server is profiled, or the command. */
  watchesServer: boolean;
  /** The service that is profiled in place of the server. */
  service?: string;
  /** For another tool's result: its metric that gives the time of one operation, or their rate. */
  timeMetric?: string;
  /** For a profile of memory: the metric that it explains. */
  memoryMetric?: string;
  /** What the head adds to one operation, in the profile's unit. */
  slowdown?: number;
  /** For a suite: the only case to run. */
  cases?: string[];
  /** Stands in for a search for capacity. */
  load?: SteadyLoad;
  /** How long a launch takes, where that is costly. One launch of each side then gives all repeats. */
  costlySeconds?: number;
  /**
   * Whether one launch gives several repeats, as no odd launch can explain the change: a soak has proved a leak, or the
   * CPU time of a program with services has doubled.
   */
  sharesLaunches?: boolean;
}

/** Takes the profiled repeats of one benchmark. The first one chooses the profiler. Throws a `MeasurementError`. */
export class Repeats {
  probe: ProfileProbe | undefined;
  /** How many requests are under way at once. */
  concurrency = 1;
  readonly #context: RunContext;
  readonly #task: ProfileTask;
  #interval = SHORTEST_INTERVAL;
  #runs = 1;

  constructor(context: RunContext, task: ProfileTask) {
    this.#context = context;
    this.#task = task;
  }

  /** A server can be slow for a whole launch, so `count` is usually 1. */
  async take(side: Side, count: number): Promise<Repeat[]> {
    const { env } = this.#context;
    const { benchmark, watchesServer, profiler } = this.#task;
    const mayUseNode = this.probe ? this.probe === nodeProbe : profiler === 'auto' || profiler === 'node';
    const taken = await withScratchFolder(env, async (folder) => {
      const slot = new ServerSlot(this.#context, side, (plain, service) => {
        if (!watchesServer || service !== this.#task.service) return plain;
        const options = withJavaLines(plain);
        return mayUseNode ? withNodePreload({ options, folder, interval: this.#interval }) : options;
      });
      try {
        if (benchmark.usesServer) await slot.launch();
        if (slot.failure !== undefined) throw new MeasurementError(slot.failure);
        const repeats: Repeat[] = [];
        while (repeats.length < count) {
          const takeIn = (own: string): Promise<Repeat> =>
            watchesServer ? this.#ofServer(side, slot.server, own) : this.#ofCommand(side, slot.server, own);
          // The preload stays in its folder, and other profilers need an empty one.
          const repeat = await (repeats.length === 0 || this.probe === nodeProbe
            ? takeIn(folder)
            : withScratchFolder(env, takeIn));
          if (!(amountIn(repeat) > 0)) throw new MeasurementError(`\`${this.probe?.name}\` took no sample of it.`);
          // The preload samples from the start, and another profiler would count that work as the server's.
          if (this.probe !== nodeProbe && wasPreloaded(folder)) return undefined;
          repeats.push(repeat);
        }
        return repeats;
      } finally {
        await slot.stop();
      }
    });
    return taken ?? this.take(side, count);
  }

  async #ofServer(side: Side, server: Server | undefined, folder: string): Promise<Repeat> {
    const { benchmark, profiler, timeMetric, load, cases, service = SERVER } = this.#task;
    const own = { ...side.versionOf(benchmark), ...load };
    const target = { ...side.targetFor(own, server), cases };
    const workload = side.open(own, target);
    try {
      const { leftoverWork } = target;
      const wave = kindOf(benchmark).canBeShortened(benchmark) && workload.warmUpInBursts && workload.wave?.iterations;
      const pace = wave && leftoverWork?.isPossible ? sendPaced.bind(undefined, leftoverWork, wave) : undefined;
      const warmUpSeconds = pace && own.warmup.seconds;
      const inTurn = (work: () => Promise<unknown>): Promise<unknown> => leftoverWork?.inTurn(work) ?? work();
      await inTurn(() => workload.warmUp(warmUpSeconds ? { iterations: 0 } : undefined));
      await pace?.(warmUpSeconds ?? 0, async (burst) => workload.warmUpInBursts?.(burst));
      const pids = server?.parts().find(({ name }) => name === service)?.pids ?? [];
      if (pids.length === 0 && hasProcessTable && typeof profiler !== 'object')
        throw new MeasurementError(
          'The server\'s process cannot be seen, as in a container. Give "profiler" a "command" that writes its profile.',
        );
      this.probe ??= probeFor(runtimeOfServer(pids), profiler, this.#task.measure);
      const amount: Amount =
        load?.amount ?? (kindOf(benchmark).canBeShortened(benchmark) ? { seconds: LOAD_SECONDS } : benchmark.amount);
      const [finishedBefore, cpuBefore] = [workload.finished, await cpuSecondsOf(target, pids)];
      const recordings: Recording[] = [];
      let loadSeconds = 0;
      const captures = await this.probe.watchServer(
        { options: target, folder, interval: this.#interval },
        pids,
        async () => {
          const startedAt = performance.now();
          const send = async (burst: Amount): Promise<number> => recordings.push(...(await workload.measure(burst)));
          if (pace) await pace(LOAD_SECONDS, send);
          else {
            // A few quick requests would be over before the first sample.
            do await inTurn(() => send(amount));
            while (amount.seconds === undefined && secondsSince(startedAt) < LOAD_SECONDS);
          }
          loadSeconds += secondsSince(startedAt);
        },
      );
      const cpuSeconds = ((await cpuSecondsOf(target, pids)) ?? loadSeconds) - (cpuBefore ?? 0);
      this.concurrency = workload.wave?.iterations ?? 1;
      const operations =
        timeMetric === undefined
          ? (workload.finished - finishedBefore) * (workload.requestsEach ?? 1)
          : loadSeconds / reportedSeconds(ownAmong(recordings, this.#task.name), timeMetric);
      return perCounted(this.#placed(captures, side, target), operations, cpuSeconds);
    } finally {
      await workload.close();
    }
  }

  async #ofCommand(side: Side, server: Server | undefined, folder: string): Promise<Repeat> {
    const { benchmark, timeMetric, cases } = this.#task;
    const own = side.versionOf(benchmark);
    const target: Target = { ...side.targetFor(own, server), cases, secondsPerCase: LOAD_SECONDS };
    let recordings: Recording[] = [];
    const preparing = new ProcessScope(target);
    const run: RunCommand = async (options: ExecOptions, command = own.command) => {
      await runPrepare(preparing, own);
      const workload = side.open({ ...own, command, prepare: undefined }, { ...target, ...options });
      recordings = await workload.measure({ iterations: 1 }).finally(() => workload.close());
    };
    try {
      this.probe ??= await this.#choose({ options: target, folder, interval: this.#interval }, run);
      const { probe } = this;
      const repeat: Repeat = [];
      for (let done = 0; done < this.#runs; done++) {
        const captures = await withScratchFolder(this.#context.env, async (folder) =>
          this.#placed(
            await probe.watchCommand({ options: target, folder, interval: this.#interval }, run),
            side,
            target,
          ),
        );
        const cpuSeconds = meanReading(recordings, 'cpu_time') ?? meanReading(recordings, 'latency') ?? 0;
        repeat.push(
          ...(timeMetric === undefined
            ? perCounted(captures, this.#runs, cpuSeconds)
            : perReported(captures, reportedSeconds(ownAmong(recordings, this.#task.name), timeMetric))),
        );
      }
      return repeat;
    } finally {
      await preparing.close();
    }
  }

  async #choose(session: Session, run: RunCommand): Promise<ProfileProbe> {
    let seconds = 0;
    const timedRun: RunCommand = async (options) => {
      const startedAt = performance.now();
      await run(options);
      seconds = secondsSince(startedAt);
    };
    const { profiler, timeMetric } = this.#task;
    let runtime: Runtime = 'native';
    if (typeof profiler === 'object') await timedRun(session.options);
    else runtime = await runtimeOfCommand(session, timedRun);
    this.#interval = Math.max(SHORTEST_INTERVAL, seconds / SAMPLES_IN_A_REPEAT);
    if (timeMetric === undefined)
      this.#runs = Math.min(MOST_RUNS_IN_A_REPEAT, Math.ceil(SHORTEST_REPEAT_SECONDS / seconds));
    const probe = probeFor(runtime, profiler, this.#task.measure);
    if (timeMetric !== undefined && probe.name === 'perf') this.#interval /= PERF_SPEED_UP;
    return probe;
  }

  #placed(captures: Capture[], { top }: Side, { cwd }: Target): Capture[] {
    const { root, secrets } = this.#context;
    const places = { tops: [top, root], cwd };
    return captures.map((capture) => ({ ...capture, stacks: withRepositoryPaths(capture.stacks, places, secrets) }));
  }
}
