import { type Command, Option } from 'commander';
import { FAIL_ON_LEVELS } from '../../model/fail-on.ts';
import { DEFAULT_OUT_FOLDER } from '../../model/result-files.ts';
import {
  addMeasuringFlags,
  collect,
  commentOption,
  deadlineOption,
  percentage,
  someText,
  THRESHOLD,
} from '../flags.ts';
import type { Invoke } from '../invocation.ts';

export function addVersus(program: Command, invoke: Invoke): void {
  addMeasuringFlags(program.command('versus'))
    .description("rank several commands, or the config's variants, and store nothing; in CI, also publish")
    .argument('[commands...]', 'shell commands, each in quotes; the first is the reference')
    .option(
      '--only <glob>',
      "only the benchmarks, or another tool's results, whose names match; may be repeated",
      collect,
    )
    .option('--threshold <percent>', THRESHOLD, percentage)
    .addOption(new Option('--fail-on <what>', 'what exits 1 (default: never)').choices(FAIL_ON_LEVELS))
    .addOption(commentOption())
    .addOption(deadlineOption())
    .option('--suite <name>', "the name in the report's title", someText)
    .option('--testbed <label>', 'a label for this kind of machine', someText)
    .option('--out <folder>', 'where the results go', someText, DEFAULT_OUT_FOLDER)
    .option('--json', 'print JSON')
    .action(async (commands: string[], { json, ...options }) => {
      const { rankVersus } = await import('../../app/versus.ts');
      const { printRanking } = await import('../print-report.ts');
      await invoke({ json, perform: (context) => rankVersus({ ...options, commands }, context), print: printRanking });
    });
}
