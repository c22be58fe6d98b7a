import type { Command } from 'commander';
import { DEFAULT_OUT_FOLDER } from '../../model/result-files.ts';
import { addMeasuringFlags, percentage, someText, THRESHOLD } from '../flags.ts';
import type { Invoke } from '../invocation.ts';

export function addBisect(program: Command, invoke: Invoke): void {
  addMeasuringFlags(program.command('bisect'))
    .description('find the commit at which a benchmark changed')
    .usage('[options] <good> <bad> [-- command...]')
    .argument('<good>', 'a commit at the old level')
    .argument('<bad>', 'a later commit, at the new level')
    .argument('[command...]', 'a command to time, instead of a config')
    .option('--benchmark <name>', 'the benchmark to follow (default: the one that changed most)', someText)
    .option('--gate <metric.statistic>', 'the value to follow, such as latency.p90', someText)
    .option('--threshold <percent>', THRESHOLD, percentage)
    .option('--same-config', "launch every commit by the working tree's config")
    .option('--out <folder>', "where the servers' logs go", someText, DEFAULT_OUT_FOLDER)
    .option('--json', 'print JSON')
    .action(async (good: string, bad: string, command: string[], { json, ...options }) => {
      const { bisect } = await import('../../app/bisect.ts');
      const { renderBisect } = await import('../../report/bisect.ts');
      await invoke({
        json,
        perform: (context) => bisect({ ...options, good, bad, command }, context),
        print(result, output) {
          output.result(result, () => renderBisect(result));
          output.notes(result.notes);
        },
      });
    });
}
