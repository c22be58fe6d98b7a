import type { Amount } from '../../config/config.ts';
import { Recording } from '../../recording/recording.ts';
import type { Target } from '../../subject/target.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { runPrepare } from '../../system/process/script.ts';
import { type Timing, timeCommand } from '../../system/process/timed-command.ts';
import { allowance, type Workload } from '../workload.ts';
import { COMMAND_METRICS, type CommandBenchmark } from './settings.ts';

export class CommandWorkload implements Workload {
  finished = 0;
  readonly smallestBurst: Amount = { iterations: 1 };
  readonly #benchmark: CommandBenchmark;
  readonly #scope: ProcessScope;
  readonly #sharedCore: Target['sharedCore'];

  constructor(benchmark: CommandBenchmark, target: Target) {
    this.#benchmark = benchmark;
    this.#sharedCore = target.sharedCore;
    this.#scope = new ProcessScope(target);
  }

  async warmUp(): Promise<void> {
    for (const more = allowance(this.#benchmark.warmup); more(); ) await this.#iterate(true);
  }

  async measure(amount: Amount): Promise<Recording[]> {
    const recording = new Recording(this.#benchmark.name);
    const series = recording.open(COMMAND_METRICS);
    for (const more = allowance(amount); more(); ) {
      const { startedAt, seconds, usage } = await this.#iterate(false);
      const run = recording.addRequest(startedAt);
      series.latency.push(seconds, run);
      if (!usage) continue;
      series.cpu_time.push(Math.round((usage.userSeconds + usage.systemSeconds) * 1e6) / 1e6, run);
      series.user_time.push(usage.userSeconds, run);
      series.system_time.push(usage.systemSeconds, run);
      series.peak_memory.push(usage.peakBytes, run);
    }
    return [recording];
  }

  close(): Promise<void> {
    return this.#scope.close();
  }

  async #iterate(isWarmUp: boolean): Promise<Timing> {
    const { command, timeout } = this.#benchmark;
    await runPrepare(this.#scope, this.#benchmark);
    const timing = await timeCommand(this.#scope, { command, timeout, isWarmUp, sharedCore: this.#sharedCore?.() });
    this.finished++;
    return timing;
  }
}
