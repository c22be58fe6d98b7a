import { resolve } from 'node:path';
import type { Amount, FormatBenchmark } from '../config/config.ts';
import { readRunFile } from '../formats/run-file.ts';
import { RESULT_FILES } from '../model/result-files.ts';
import { type Benchmark, centralStatistic } from '../model/run.ts';
import { ProcessScope } from './process/scope.ts';
import { runScript } from './process/script.ts';
import { Recording } from './recording.ts';
import { Samples } from './samples.ts';
import { allowance, type Target, type Workload } from './workload.ts';

/** Runs another benchmark tool, and takes its results as our own. */
export class FormatWorkload implements Workload {
  finished = 0;
  readonly smallestBurst: Amount = { iterations: 1 };
  readonly #benchmark: FormatBenchmark;
  readonly #scope: ProcessScope;

  constructor(benchmark: FormatBenchmark, target: Target) {
    this.#benchmark = benchmark;
    this.#scope = new ProcessScope(target);
  }

  async warmUp(): Promise<void> {
    await this.measure(this.#benchmark.warmup);
  }

  async measure(amount: Amount): Promise<Recording[]> {
    const { prepare, command, timeout, resultFile = RESULT_FILES.run } = this.#benchmark;
    const recordings: Recording[] = [];
    for (const more = allowance(amount); more(); this.finished++) {
      if (prepare) await runScript(this.#scope, prepare, { subject: '"prepare"', timeout });
      await runScript(this.#scope, command, { subject: 'The command', timeout });
      const { benchmarks } = readRunFile(resolve(this.#scope.place.cwd, resultFile));
      recordings.push(...benchmarks.map((benchmark) => this.#record(benchmark)));
    }
    return recordings;
  }

  close(): Promise<void> {
    return this.#scope.close();
  }

  #record({ name, error, metrics, notes }: Benchmark): Recording {
    const recording = new Recording(name);
    recording.error = error;
    recording.notes.push(...notes);
    for (const { summary, samples: values, ...given } of metrics) {
      const samples = new Samples();
      for (const value of values ?? [summary[centralStatistic(summary)] ?? Number.NaN]) samples.push(value);
      const better = this.#benchmark.better[given.name] ?? given.better;
      const exact = this.#benchmark.exact.includes(given.name) || given.exact;
      recording.readings.set(given.name, {
        definition: { ...given, better, exact },
        samples,
        reported: values ? undefined : summary,
      });
    }
    return recording;
  }
}
