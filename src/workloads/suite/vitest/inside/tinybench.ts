// The parts of tinybench 2 (up to Vitest 4) and tinybench 6 (Vitest 5) that Pacenote uses.

/** Names the module that Vitest loads as tinybench. */
export const TINYBENCH_VARIABLE = 'PACENOTE_TINYBENCH';

export type Phase = 'warmup' | 'run';
export type Body = (this: Task) => unknown;
type Hook = (this: Task, phase: Phase) => unknown;

export interface TaskOptions {
  beforeAll?: Hook;
  beforeEach?: Hook;
  afterEach?: Hook;
  afterAll?: Hook;
}

/** Times are in milliseconds. */
export interface Bench {
  time: number;
  iterations: number;
  warmupIterations: number;
  concurrency?: string | null;
  timerOverhead?: number;
  signal?: AbortSignal;
  now(): number;
  setup(task: Task, phase: Phase): unknown;
  teardown(task: Task, phase: Phase): unknown;
  add(name: string, body: Body, options?: TaskOptions): Bench;
  getTask(name: string): Task;
}

export interface Result {
  error?: unknown;
  latency?: Record<string, number>;
}

export interface Task extends EventTarget {
  name: string;
  result?: Result;
  /** These two are private in version 6. */
  bench?: Bench;
  fn?: Body;
  warmup(): Promise<void>;
  run(): Promise<Task>;
}

export interface Tinybench {
  Bench: { prototype: Bench };
  Task: { prototype: Task; new (bench: Bench, name: string, body: Body, options?: TaskOptions): Task };
}

/** One benchmark, as the user wrote it. */
export interface Subject {
  task: Task;
  bench: Bench;
  body: Body;
  options: TaskOptions;
  /** Has tinybench itself warm it up and run it. */
  runAsWritten(): Promise<Result>;
}
