import type { Amount } from '../../config/config.ts';
import type { Recording } from '../../recording/recording.ts';
import type { Target } from '../../subject/target.ts';
import { ProcessScope } from '../../system/process/scope.ts';
import { runPrepare } from '../../system/process/script.ts';
import { allowance, type Workload } from '../workload.ts';
import { recordingOf, resultNamesOf } from './recordings.ts';
import type { ToolBenchmark } from './settings.ts';
import { runTool } from './tool-run.ts';

/** Runs another benchmark tool, and takes its results as our own. */
export class ToolWorkload implements Workload {
  finished = 0;
  readonly smallestBurst: Amount = { iterations: 1 };
  readonly #benchmark: ToolBenchmark;
  readonly #scope: ProcessScope;

  constructor(benchmark: ToolBenchmark, target: Target) {
    this.#benchmark = benchmark;
    this.#scope = new ProcessScope(target);
  }

  async warmUp(): Promise<void> {
    await this.measure(this.#benchmark.warmup);
  }

  async measure(amount: Amount): Promise<Recording[]> {
    const recordings: Recording[] = [];
    const { secrets } = this.#scope.options;
    for (const more = allowance(amount); more(); this.finished++) {
      await runPrepare(this.#scope, this.#benchmark);
      const { benchmarks, notes } = await runTool(this.#scope, this.#benchmark);
      // What concerns the whole output is said once, beside a benchmark that keeps its notes.
      benchmarks.find(({ state }) => state === 'ok')?.notes.push(...notes);
      const names = resultNamesOf(
        benchmarks.map(({ name }) => name),
        this.#benchmark,
        secrets,
      );
      for (const [index, benchmark] of benchmarks.entries())
        recordings.push(recordingOf({ ...benchmark, name: names[index] ?? '' }, this.#benchmark, secrets));
    }
    return recordings;
  }

  close(): Promise<void> {
    return this.#scope.close();
  }
}
