import type { Summary } from '../../../../model/run.ts';
import { profilerSwitch } from '../../../../probes/profilers/node-switch.ts';
import { summarise } from '../../../../stats/summary.ts';
import type { Outcome } from '../plan.ts';
import { collectGarbage, withoutHelpers } from './collector.ts';
import type { Order } from './connection.ts';
import { Stopwatch } from './stopwatch.ts';
import type { Phase, Subject } from './tinybench.ts';
import { ownSeconds, watchUsage } from './usage.ts';

/** Enough for V8 to note the types that a case uses, and too few for it to optimise much. */
const REHEARSAL = { calls: 32, seconds: 0.02 };

/** Runs one benchmark as often as it is asked to, with its own hooks around each run. */
export class TimedCase {
  readonly #subject: Subject;
  readonly #stopwatch: Stopwatch;
  #isWarm = false;

  constructor(subject: Subject) {
    this.#subject = subject;
    this.#stopwatch = new Stopwatch(subject);
  }

  /** Leaves the state and the JIT's type feedback that later cases find when the whole file runs. */
  async rehearse(purpose: Order['purpose']): Promise<void> {
    if (this.#isWarm) return;
    const calls = Math.min(REHEARSAL.calls, this.#ownCount ?? REHEARSAL.calls);
    // What a count finds must not depend on the clock.
    const call = (): Promise<void> =>
      purpose === 'count' ? this.#stopwatch.call(1, 'warmup') : this.#callFor(REHEARSAL.seconds, 'warmup', calls);
    await this.#within('warmup', call);
  }

  async run(order: Order, ready: () => Promise<void>): Promise<Outcome> {
    if (this.#subject.bench.concurrency === 'task') return this.#runAsWritten();
    if (!this.#isWarm) await this.#warmUp(order);
    const [stopwatch, count] = [this.#stopwatch, this.#ownCount ?? order.operations];
    const call = (): Promise<void> => (count ? stopwatch.call(count, 'run') : this.#callFor(order.seconds, 'run'));
    const usage = await this.#within('run', async () => {
      await ready();
      profilerSwitch()?.restart();
      const usageSoFar = watchUsage();
      stopwatch.isMarking = order.purpose === 'count';
      await (order.purpose === 'probe' ? withoutHelpers(call) : call());
      stopwatch.isMarking = false;
      const spent = usageSoFar();
      profilerSwitch()?.stop();
      return spent;
    });
    const { calls, cpuMilliseconds, isSelfTimed } = stopwatch;
    if (order.purpose === 'pair')
      return { summary: { n: 1, p50: cpuMilliseconds, mean: cpuMilliseconds }, operations: calls };
    // CPU time says nothing of a time that the case reports itself, and a case with no usage never shares a core.
    return { summary: summarise(stopwatch.samples), operations: calls, usage: isSelfTimed ? undefined : usage };
  }

  /** With `time: 0` its author has fixed the count, and it may not bear more calls. */
  get #ownCount(): number | undefined {
    const { time, iterations } = this.#subject.bench;
    return time === 0 ? Math.max(1, iterations) : undefined;
  }

  /** As long as a run. It is by a count where there is one, so that the JIT has seen the same on both sides. */
  async #warmUp({ operations, seconds }: Order): Promise<void> {
    const count = this.#ownCount ? this.#subject.bench.warmupIterations : operations;
    collectGarbage();
    await this.#within('warmup', () =>
      count === undefined ? this.#callFor(seconds, 'warmup') : this.#stopwatch.call(count, 'warmup'),
    );
    this.#isWarm = true;
  }

  async #callFor(seconds: number, phase: Phase, most = Number.POSITIVE_INFINITY): Promise<void> {
    const [stopwatch, start] = [this.#stopwatch, ownSeconds()];
    for (let step = 1; step > 0; ) {
      await stopwatch.call(step, phase);
      const fitting = Math.floor(stopwatch.calls * (seconds / Math.max(0, ownSeconds() - start) - 1));
      step = Math.min(stopwatch.calls, fitting, most - stopwatch.calls);
    }
  }

  async #within<Value>(phase: Phase, work: () => Promise<Value>): Promise<Value> {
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
  async #runAsWritten(): Promise<Outcome> {
    const { error, latency = {} } = await this.#subject.runAsWritten();
    if (error) throw error;
    const summary: Summary = { ...latency, n: latency.samplesCount, stddev: latency.sd };
    return { summary, operations: 1 };
  }
}
