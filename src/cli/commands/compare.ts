import type { Command } from 'commander';
import { addStoreFlags, addVerdictFlags, someText } from '../flags.ts';
import type { Invoke } from '../invocation.ts';

export function addCompare(program: Command, invoke: Invoke): void {
  const command = program
    .command('compare')
    .description('judge one result file against another, or against the history, and store nothing')
    .usage('[options] [base] <head>')
    .argument('<file>')
    .argument('[head]')
    .option('--format <name>', 'the format of the files (default: recognised from the content)', someText)
    .option('--testbed <label>', "the testbed's label, for another tool's results", someText)
    .option('--out <folder>', 'also write the report here and, in CI, publish it', someText);
  addStoreFlags(addVerdictFlags(command)).action(
    async (first: string, second: string | undefined, { json, verbose, ...options }) => {
      const { compareResults } = await import('../../app/compare.ts');
      const { printReport } = await import('../print-report.ts');
      const files = second === undefined ? { head: first } : { base: first, head: second };
      await invoke({
        json,
        perform: (context) => compareResults({ ...options, ...files }, context),
        print: (report, output) => printReport(report, output, verbose),
      });
    },
  );
}
