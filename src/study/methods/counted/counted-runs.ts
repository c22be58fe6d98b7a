// Runs a command, or some cases of a suite, under a counter.
import { rmSync } from 'node:fs';
import type { BenchmarkConfig } from '../../../config/config.ts';
import { callgrind, flagsFor } from '../../../probes/counters/callgrind.ts';
import { type Dump, dumpFiles, type Marks, timedStretches } from '../../../probes/counters/callgrind-dumps.ts';
import { type Counter, runCounted } from '../../../probes/counters/counter.ts';
import { REPEATABLE_NODE, repeatable } from '../../../probes/counters/repeatable.ts';
import type { Target } from '../../../subject/target.ts';
import { ProcessScope } from '../../../system/process/scope.ts';
import { runPrepare } from '../../../system/process/script.ts';
import { withScratchFolder } from '../../../system/scratch-folder.ts';
import { casesOf } from '../../../workloads/workload.ts';
import type { Side } from '../../side.ts';

/** What a profile needs beyond the total. */
export interface Detail {
  flags: string[];
  nodeFlags: string[];
  env: Record<string, string>;
}

export interface Counting {
  side: Side;
  benchmark: BenchmarkConfig;
  target: Target;
  block: number;
  detail?: Detail;
}

/** `read` gets the folder with the counter's files. */
export function countCommand<Result>(
  { side, benchmark, target, block, detail }: Counting,
  counter: Counter,
  read: (folder: string) => Result,
): Promise<Result> {
  const own = side.versionOf(benchmark);
  return withScratchFolder(target.ownEnv, async (folder) => {
    const preparing = new ProcessScope(target);
    try {
      await runPrepare(preparing, own);
      const env = { ...repeatable(target.env, folder, block, detail?.nodeFlags), ...detail?.env };
      const options = { ...target, env, launcher: counter.launcher(folder) };
      await runCounted(options, own.command ?? '', own.timeout * counter.patience);
      return read(folder);
    } finally {
      await preparing.close();
    }
  });
}

export interface CountedCase {
  error?: string;
  /** 0 where it cannot be counted. */
  operations: number;
  /** Their files last until the next case is counted. */
  stretches: Dump[][];
}

export type CountCase = (name: string, operations: number) => Promise<CountedCase>;

/** Gives `work` one start of the suite's tool, which is to count `names` in this order. */
export function withCaseCounter<Result>(
  { side, benchmark, target, block, detail }: Counting,
  { marks, names }: { marks: Marks; names: string[] },
  work: (count: CountCase) => Promise<Result>,
): Promise<Result> {
  const counter = callgrind(target, [...flagsFor(marks), ...(detail?.flags ?? [])]) as Counter;
  const own = side.versionOf(benchmark);
  return withScratchFolder(target.ownEnv, async (folder) => {
    const workload = side.open(
      { ...own, timeout: own.timeout * counter.patience },
      {
        ...target,
        env: { ...repeatable(target.env, folder, block, detail?.nodeFlags), ...detail?.env },
        launcher: counter.launcher(folder),
        countedNode: [...REPEATABLE_NODE, ...(detail?.nodeFlags ?? [])],
      },
    );
    const cases = await casesOf(workload);
    const runner = cases.open(names);
    try {
      return await work(async (name, wanted) => {
        for (const file of dumpFiles(folder)) rmSync(file, { force: true });
        const order = { purpose: 'count', seconds: cases.secondsPerRun, operations: wanted } as const;
        const { recording, operations } = await runner.run(name, { ...order, ready: async () => {} });
        const stretches = recording ? timedStretches(folder, marks) : [];
        return { error: recording?.error, operations: stretches.length > 0 ? operations : 0, stretches };
      });
    } finally {
      await runner.close().finally(() => workload.close());
    }
  });
}
