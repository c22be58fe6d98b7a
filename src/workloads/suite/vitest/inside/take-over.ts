// Makes tinybench hand each benchmark to Pacenote, at the point where it would run it. All around that stays Vitest's.
import type { Mark } from '../plan.ts';
import type { Result, Subject, Task, Tinybench } from './tinybench.ts';

/** Gives the mark for the task's result, and that result unless a placeholder will do. */
export type Visitor = (subject: Subject) => Promise<{ mark: Mark; result?: Result }>;

/** An environment such as jsdom replaces it later, with one that tinybench's tasks would refuse. */
const { Event } = globalThis;
const STATISTICS = 'aad critical df mad max mean min moe p50 p75 p99 p995 p999 rme samplesCount sd sem variance';
const ONES = Object.fromEntries(STATISTICS.split(' ').map((name) => [name, 1]));

function finish(task: Task, mark: Mark, given: Result | undefined): void {
  const placeholder = { state: 'completed', latency: ONES, throughput: ONES, period: 1, totalTime: 1, samples: [1] };
  const result = { ...placeholder, ...given };
  // Vitest 4 passes on the whole result, and Vitest 5 its `latency`.
  const value = { ...result, pacenote: mark, latency: { ...result.latency, pacenote: mark } };
  Object.defineProperty(task, 'result', { value, configurable: true });
  task.dispatchEvent(Object.assign(new Event('complete'), { task }));
}

export function takeOver({ Bench, Task }: Tinybench, visit: Visitor): void {
  const [{ add }, { warmup, run }] = [Bench.prototype, Task.prototype];
  const added = new WeakMap<Task, Pick<Subject, 'bench' | 'body' | 'options'>>();
  let queue: Promise<unknown> = Promise.resolve();

  Bench.prototype.add = function (name, body, options = {}) {
    // Version 6 would call the function here, to see whether it is asynchronous.
    add.call(this, name, () => {});
    added.set(this.getTask(name), { bench: this, body, options });
    return this;
  };
  Task.prototype.warmup = async () => {};
  Task.prototype.run = function () {
    const { bench, body, options } = added.get(this) ?? ({ bench: this.bench, body: this.fn, options: {} } as Subject);
    const runAsWritten = async (): Promise<Result> => {
      const task = new Task(bench, this.name, body, options);
      await warmup.call(task);
      return (await run.call(task)).result ?? {};
    };
    // Tasks that were meant to run at once take turns.
    const visited = queue.then(async () => {
      const { mark, result } = await visit({ task: this, bench, body, options, runAsWritten });
      finish(this, mark, result);
      return this;
    });
    queue = visited.catch(() => {});
    return visited;
  };
}
