// Calls a benchmark and times each call, as tinybench does. Between two calls it does nothing else, so the CPU time of
// many calls is the sum of their times, without the waits for a core.
import { getPriority } from 'node:os';
import type { Body, Phase, Subject } from './tinybench.ts';
import { cpuSeconds } from './usage.ts';

/** The latest are kept. More would take longer to sort than to measure. */
const MOST_SAMPLES = 2 ** 18;
/** In seconds. */
const CPU_CLOCK_STEP = 1e-6;
const samples = new Float64Array(MOST_SAMPLES);

function callPlainly({ task, bench, body }: Subject, from: number, to: number): void {
  let last = bench.now();
  for (let call = from; call < to; call++) {
    body.call(task);
    const now = bench.now();
    samples[call % MOST_SAMPLES] = now - last;
    last = now;
  }
}

async function callAwaiting({ task, bench, body }: Subject, from: number, to: number): Promise<void> {
  let last = bench.now();
  for (let call = from; call < to; call++) {
    await body.call(task);
    const now = bench.now();
    samples[call % MOST_SAMPLES] = now - last;
    last = now;
  }
}

/** V8 would inline the first benchmark in these loops, and no later one. Once they have seen several, it inlines none. */
export async function primeLoops(subject: Subject): Promise<void> {
  const bodies: Body[] = [() => 0, () => 1, () => 2];
  for (const body of bodies) {
    callPlainly({ ...subject, body }, 0, 100);
    await callAwaiting({ ...subject, body }, 0, 100);
  }
}

export class Stopwatch {
  /** Since `reset`. */
  calls = 0;
  /** The benchmark returns an `overriddenDuration`. */
  isSelfTimed = false;
  /** Whether a counter of instructions is told where the calls start and end. */
  isMarking = false;
  #cpuSeconds = 0;
  #isAsync: boolean | undefined;
  readonly #subject: Subject;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  reset(): void {
    this.calls = 0;
    this.#cpuSeconds = 0;
  }

  /** In milliseconds. They last until any stopwatch calls again. */
  get samples(): Float64Array {
    const overhead = this.isSelfTimed ? 0 : (this.#subject.bench.timerOverhead ?? 0);
    return samples.subarray(0, Math.min(this.calls, MOST_SAMPLES)).map((sample) => Math.max(0, sample - overhead));
  }

  /** For one call. */
  get cpuMilliseconds(): number {
    return (this.#cpuSeconds * 1000) / this.calls;
  }

  async call(count: number, phase: Phase): Promise<void> {
    const [{ options }, end] = [this.#subject, this.calls + count];
    const hasHooks = options.beforeEach || options.afterEach;
    while (this.calls < end && (hasHooks || this.isSelfTimed || this.#isAsync === undefined))
      await this.#callOnce(phase);
    if (this.calls === end) return;
    const cpuAtStart = cpuSeconds();
    this.#mark();
    await (this.#isAsync ? callAwaiting : callPlainly)(this.#subject, this.calls, end);
    this.#mark();
    this.#cpuSeconds += cpuSeconds() - cpuAtStart;
    this.calls = end;
  }

  #mark(): void {
    if (this.isMarking) getPriority();
  }

  async #callOnce(phase: Phase): Promise<void> {
    const { task, bench, body, options } = this.#subject;
    await options.beforeEach?.call(task, phase);
    try {
      const [cpuAtStart, start] = [cpuSeconds(), bench.now()];
      this.#mark();
      let returned = body.call(task);
      this.#isAsync ??= typeof (returned as PromiseLike<unknown> | undefined)?.then === 'function';
      if (this.#isAsync) returned = await returned;
      this.#mark();
      const milliseconds = bench.now() - start;
      // The first is too long when the core was taken away, and the second by the time that it takes to read it.
      this.#cpuSeconds += Math.min(milliseconds / 1000, cpuSeconds() - cpuAtStart + CPU_CLOCK_STEP);
      // Only tinybench 6 reads it.
      const own = task.fn ? undefined : (returned as { overriddenDuration?: unknown } | undefined)?.overriddenDuration;
      this.isSelfTimed ||= typeof own === 'number';
      samples[this.calls++ % MOST_SAMPLES] = typeof own === 'number' ? own : milliseconds;
    } finally {
      await options.afterEach?.call(task, phase);
    }
  }
}
