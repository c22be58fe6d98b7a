import type { Command } from 'commander';
import { DEFAULT_OUT_FOLDER } from '../../model/result-files.ts';
import {
  addMeasuringFlags,
  addOriginFlags,
  addStoreFlags,
  addVerdictFlags,
  collect,
  deadlineOption,
  shard,
  someText,
} from '../flags.ts';
import type { Invoke } from '../invocation.ts';

export function addRun(program: Command, invoke: Invoke): void {
  const command = addMeasuringFlags(program.command('run'))
    .description('measure, store, compare and report; in CI, also publish')
    .usage('[options] [-- command...]')
    .argument('[command...]', 'what to time instead of a config: one shell script, or a program and its arguments')
    .option(
      '--only <glob>',
      "only the benchmarks, or another tool's results, whose names match; may be repeated",
      collect,
    )
    .option('--shard <i/n>', 'only the Ith of N shares of the benchmarks', shard)
    .option(
      '--against <ref>',
      'measure this commit too, and compare with it; "base" is the base of the change, and "last-measured" the nearest earlier commit with a stored result',
      someText,
    )
    .addOption(deadlineOption())
    .option(
      '--confirm',
      'measure the base to check even a mere suspicion, until its verdict is clear; refuse a config whose base cannot be measured',
    )
    .option('--no-confirm', 'do not measure the base to check a result that looks worse than the stored runs')
    .option('--profile', 'after measuring, profile each benchmark to see where its time goes')
    .option('--no-profile', 'do not profile a regression that was found beside the base')
    .option('--same-config', "launch the base by the working tree's config, not by its own")
    .option('--out <folder>', 'where the results go', someText, DEFAULT_OUT_FOLDER);
  addStoreFlags(addOriginFlags(addVerdictFlags(command))).action(
    async (words: string[], { json, verbose, ...options }) => {
      const { runBenchmarks } = await import('../../app/run.ts');
      const { printReport } = await import('../print-report.ts');
      await invoke({
        json,
        perform: (context) => runBenchmarks({ ...options, command: words }, context),
        print: (report, output) => printReport(report, output, verbose),
      });
    },
  );
}
