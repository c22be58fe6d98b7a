import { type Command, Option } from 'commander';
import { DEFAULT_RECENT_COMMITS } from '../../model/trend.ts';
import { addFilterFlags, addStoreFlags, percentage, wholeNumberFrom } from '../flags.ts';
import type { Invoke } from '../invocation.ts';

/** For a command that searches the history for changes. */
export function addTrendFlags(command: Command): Command {
  addStoreFlags(addFilterFlags(command))
    .option('--threshold <percent>', 'the smallest change that matters (default: 5%)', percentage)
    .option(
      '--recent <commits>',
      `how many measured commits count as recent (default: ${DEFAULT_RECENT_COMMITS})`,
      wholeNumberFrom(1),
    );
  // One commit has no trend.
  for (const option of command.options)
    if (option.long === '--commit') option.description = 'end the history at this commit';
  return command;
}

export function addTrend(program: Command, invoke: Invoke): void {
  const command = program
    .command('trend')
    .description('find the commits where the history changed; in CI, also publish')
    .addHelpText(
      'after',
      '\nWith the variable PACENOTE_WEBHOOK set to a Slack-compatible address, it posts each new regression there, once.',
    )
    .option('--issues', 'keep a GitHub or GitLab issue for each recent regression')
    .addOption(new Option('--fail-on <what>', 'what exits 1 (default: regression)').choices(['regression', 'never']));
  addTrendFlags(command).action(async ({ json, ...options }) => {
    const { findTrend } = await import('../../app/trend.ts');
    const { renderTrendText } = await import('../../report/trend/terminal.ts');
    await invoke({
      json,
      perform: (context) => findTrend(options, context),
      print(report, output) {
        output.result(report, () => renderTrendText(report));
        output.notes(report.notes);
      },
    });
  });
}
